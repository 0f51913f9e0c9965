//! What a call did.

use std::fmt;
use std::time::Duration;

use crate::error::{Bytes, Error, ErrorKind, Result};
use crate::os;

/// What a call did. It prints as the text of `gpu_solve_last_report`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The routine and its sizes, such as `cgesv of 100 x 100 with 1 right-hand side`.
    pub call: String,
    /// `cpu`; `tensor`, `fast` or `legacy` for an LU on a GPU; or the routine that ran there.
    pub method: &'static str,
    /// Why that method, and anything unusual about its run.
    pub reason: String,
    /// The GPU, or the first of several, or `None` for the CPU.
    pub device: Option<usize>,
    /// Where it ran, in words.
    pub place: String,
    /// The most memory that the library allocated on any one GPU, copies of host arrays included.
    /// NVIDIA's libraries take theirs besides.
    pub peak_bytes: usize,
    /// The slabs in which A passed through the GPUs. It is 1 if A stayed there, and 0 on the CPU.
    pub slabs: usize,
    /// The time from entry to return.
    pub elapsed: Duration,
    /// The first k, counted from 1, for which the factorisation found U(k, k) exactly zero.
    pub zero_pivot: Option<usize>,
    /// The order of the first leading minor that Cholesky found not positive definite.
    pub(crate) breakdown: Option<usize>,
    /// In a batch, the first singular system, counted from 1. `zero_pivot` is that system's.
    pub(crate) singular_system: Option<usize>,
    /// What `reason` is the text of.
    #[doc(hidden)]
    pub details: Details,
}

/// Why a call ran as it did, and what was unusual about it.
#[derive(Clone, Debug, Default)]
pub struct Details {
    /// Why that method.
    pub choice: Choice,
    /// Where the CPU took over from a GPU, if not at the start.
    pub resumption: Option<Resumption>,
    /// The columns in a panel, if A was factored in several or by our own code.
    pub panel_width: Option<usize>,
    /// Whether our own factorisation in single precision had no engines.
    pub is_without_tensor_cores: bool,
    /// Workers that were left out for want of memory.
    pub workers_too_small: usize,
    /// If A was streamed, the number of slabs and the columns of the widest.
    pub streamed: Option<(usize, usize)>,
    /// The right-hand sides that were solved together, if not all.
    pub batch: Option<usize>,
    /// Whether our panels stood in for cuSOLVER's.
    pub stood_in: bool,
    /// Where the trailing updates ran.
    pub engines: EngineCounts,
    /// If the call made or used kept factors, whether they are on a GPU.
    pub are_factors_on_gpu: Option<bool>,
    /// How refinement ended, if it was tried.
    pub refinement: Option<Refinement>,
    /// The ways to a decomposition that were tried first.
    pub rejections: Vec<Rejection>,
}

/// Why a method was chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "`Display` has each one's words")]
pub enum Choice {
    #[default]
    NothingToDo,
    AsAsked,
    AskedOnRank(String),
    MinimalWorkspace,
    TooSmall,
    CpuIsQuicker,
    NotWorthOpening,
    Quickest,
    QuickestThatFits,
    NoTensorCores,
    Tf32Override,
    FactorsGiven,
    InCore,
    /// The most systems of a batch that one launch took.
    Together(usize),
    Strips(usize),
    Tiles([usize; 3]),
    /// With the version of the vendor's solver.
    EveryRankHasGpu(String),
    /// A GPU could not do it.
    Refused(Error),
}

/// What a GPU had finished when it failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resumption {
    /// So many columns of the factors.
    Columns(usize),
    /// So many columns of X.
    Solutions(usize),
}

/// How an attempt at refinement ended. All but the first leave the solve to FP64 factors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "`Display` has each one's words")]
pub enum Refinement {
    /// After so many corrections.
    Converged(usize),
    NoRoom,
    OutOfRange,
    Singular,
    Stalled,
}

/// Why one of cuSOLVER's ways to a decomposition was given up for the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// gesvdp's result failed a check.
    PolarInaccurate,
    /// gesvdp needs too much memory.
    PolarTooLarge,
    /// The result in single precision failed a check.
    SinglePrecision(Error),
}

/// How many updates were assessed, how many took INT8, and where those went that the quickest engine
/// could not hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "`Display` has each one's words")]
pub struct EngineCounts {
    pub assessed: usize,
    pub int8: usize,
    pub most_moduli: usize,
    pub four_products: usize,
    pub wide_fp16: usize,
    pub tf32: usize,
    pub fp32: usize,
    pub fp64: usize,
}

impl Report {
    /// The report of a call that has done nothing yet.
    pub(crate) fn new(call: String, method: &'static str, place: String) -> Self {
        let (reason, device, peak_bytes, slabs, elapsed, zero_pivot, breakdown, details) =
            Default::default();
        Self {
            call,
            method,
            reason,
            device,
            place,
            peak_bytes,
            slabs,
            elapsed,
            zero_pivot,
            breakdown,
            singular_system: None,
            details,
        }
    }

    /// Such as `cgesv`.
    pub(crate) fn routine(&self) -> &str {
        self.call.split(' ').next().unwrap_or_default()
    }

    /// Makes a zero pivot or a breakdown an error.
    pub(crate) fn checked(self) -> Result<Self> {
        let call = &self.call;
        match (self.zero_pivot, self.breakdown) {
            (_, Some(k)) => Err(ErrorKind::NotPositiveDefinite(k).because(format!(
                "{call} found the matrix not positive definite: pivot {k} is zero, negative or NaN. Check row {k}, and that the right triangle is filled. gesv solves any matrix that is not singular."
            ))),
            (Some(k), _) if let Some(system) = self.singular_system => Err(ErrorKind::Singular(system).because(format!(
                "{call} found system {system} singular: its pivot {k} is exactly zero. Every system that is not singular has been solved."
            ))),
            (Some(k), _) => Err(ErrorKind::Singular(k).because(format!(
                "{call} found the matrix singular: pivot {k} is exactly zero. Look for a row or column that is all zero, or that repeats others."
            ))),
            _ => Ok(self),
        }
    }

    /// Notes that the call runs on so many `threads` of the CPU.
    pub(crate) fn on_cpu(&mut self, threads: usize) {
        (self.method, self.device, self.peak_bytes, self.slabs) = ("cpu", None, 0, 0);
        self.place = format!("the CPU ({})", counted(threads, "thread"));
    }

    /// Notes that the call made or used kept factors, which take so many `bytes` on a GPU.
    pub(crate) fn note_factors(&mut self, bytes: usize) {
        self.details.are_factors_on_gpu = Some(bytes > 0);
        self.peak_bytes += bytes;
    }

    /// Notes that A passes through a GPU in `count` strips of columns, if it does.
    pub(crate) fn in_strips(&mut self, count: usize) {
        if self.device.is_some() && count > 1 {
            (self.slabs, self.details.choice) = (count, Choice::Strips(count));
        }
    }
}

impl From<Choice> for Details {
    fn from(choice: Choice) -> Self {
        Self { choice, ..Self::default() }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { call, method, reason, place, .. }, seconds) =
            (self, self.elapsed.as_secs_f64());
        write!(out, "{call} ran on {place} in {seconds:.4} s; method {method} ({reason})")?;
        write!(out, "; peak device memory {}", Bytes(self.peak_bytes))?;
        self.breakdown.map_or(Ok(()), |k| write!(out, "; pivot {k} is not positive"))?;
        self.zero_pivot.map_or(Ok(()), |k| write!(out, "; pivot {k} is zero"))?;
        self.singular_system.map_or(Ok(()), |system| write!(out, " in system {system}"))
    }
}

impl fmt::Display for Details {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.resumption.map_or(Ok(()), |resumption| write!(out, "{resumption}, "))?;
        write!(out, "{}", self.choice)?;
        self.panel_width.map_or(Ok(()), |width| write!(out, "; panels of {width}"))?;
        if self.is_without_tensor_cores {
            write!(out, ", without the tensor cores")?;
        }
        if self.workers_too_small > 0 {
            write!(out, "; too little memory on {}", counted(self.workers_too_small, "GPU"))?;
        }
        if let Some((slabs, widest)) = self.streamed {
            write!(out, "; out of core, in {slabs} slabs of up to {widest} columns")?;
        }
        self.batch
            .map_or(Ok(()), |batch| write!(out, "; right-hand sides in batches of {batch}"))?;
        if self.stood_in {
            write!(
                out,
                "; our own panels stood in for cuSOLVER's, since entries are tiny, huge or not finite"
            )?;
        }
        let EngineCounts {
            assessed,
            int8,
            most_moduli,
            four_products,
            wide_fp16,
            tf32,
            fp32,
            fp64,
        } = self.engines;
        if int8 > 0 {
            write!(out, "; {int8} of {assessed} updates in INT8, with up to {most_moduli} moduli")?;
        }
        let ways = ["with four real products", "in wide FP16", "in TF32", "in FP32", "in FP64"];
        let mut used = [four_products, wide_fp16, tf32, fp32, fp64]
            .into_iter()
            .zip(ways)
            .filter(|pair| pair.0 > 0);
        used.try_for_each(|(count, way)| write!(out, "; {count} of {assessed} updates {way}"))?;
        if let Some(are_on_gpu) = self.are_factors_on_gpu {
            write!(
                out,
                "; the factors are kept on the {}",
                if are_on_gpu { "GPU" } else { "host" }
            )?;
        }
        self.refinement.map_or(Ok(()), |refinement| write!(out, "; {refinement}"))?;
        self.rejections.iter().try_for_each(|rejection| match rejection {
            Rejection::PolarInaccurate => {
                write!(out, "; the quicker gesvdp was not accurate on this matrix")
            }
            Rejection::PolarTooLarge => write!(out, "; the quicker gesvdp does not fit"),
            Rejection::SinglePrecision(error) => {
                write!(out, "; in double precision, {}", error.as_reason())
            }
        })
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NothingToDo => write!(out, "nothing to do"),
            Self::AsAsked => write!(out, "as asked"),
            Self::AskedOnRank(rank) => write!(out, "as asked on {rank}"),
            Self::MinimalWorkspace => write!(out, "minimal workspace, as asked"),
            Self::TooSmall => write!(out, "too small to gain from a GPU"),
            Self::CpuIsQuicker => write!(out, "the CPU should be quicker than this GPU"),
            Self::NotWorthOpening => write!(out, "too little work so far to repay opening a GPU"),
            Self::Quickest => write!(out, "the quickest at this size"),
            Self::QuickestThatFits => write!(out, "the quickest that fits in memory"),
            Self::NoTensorCores => write!(out, "this card lacks the cores for our own LU"),
            Self::Tf32Override => {
                write!(out, "NVIDIA_TF32_OVERRIDE would lower cuSOLVER's precision")
            }
            Self::FactorsGiven => write!(out, "the factors were given"),
            Self::InCore => write!(out, "in core"),
            Self::Together(count) => write!(out, "up to {} at a time", counted(*count, "system")),
            Self::Strips(count) => write!(out, "out of core, in {count} strips"),
            Self::Tiles([m, n, k]) => write!(out, "in tiles of {m} x {n} x {k}"),
            Self::EveryRankHasGpu(version) => {
                write!(out, "every rank has a GPU that holds its share; {version}")
            }
            Self::Refused(error) => write!(out, "{}", error.as_reason()),
        }
    }
}

impl fmt::Display for Resumption {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let finished = match *self {
            Self::Columns(count) => counted(count, "column"),
            Self::Solutions(count) => counted(count, "solution"),
        };
        write!(out, "after the GPU's first {finished}")
    }
}

impl fmt::Display for Refinement {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let obstacle = match *self {
            Self::Converged(count) => {
                return write!(
                    out,
                    "refined from single precision in {}",
                    counted(count, "iteration")
                );
            }
            Self::NoRoom => "a single-precision copy does not fit",
            Self::OutOfRange => "the matrix is out of single precision's range",
            Self::Singular => "the matrix is singular in single precision",
            Self::Stalled => "refinement did not converge",
        };
        write!(out, "FP64 factors, since {obstacle}")
    }
}

/// A count and its noun, such as "1 thread" or "2 threads".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Writes a line to stderr.
pub fn say(message: impl fmt::Display) {
    os::write_stderr(&format!("gpu_solve: {message}\n"));
}
