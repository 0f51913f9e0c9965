//! `gpu-solve bench`: every contender gets the same matrices, in the same run.

mod contender;
mod cusolver;
mod openblas;
mod others;
mod ours;
mod profile;
mod table;

use std::io::Write;
use std::sync::Arc;
use std::time::Instant;

use clap::{Args, ValueEnum};
use gpu_solve::private::{
    Algorithm, Cuda, Element, Shape, UpdateKernel, available_threads, getrf_flops,
};
use gpu_solve::{ErrorKind, Scalar, Solver, with_type};
use gpu_solve_cli::testbed::Family;

use self::contender::{Contender, Gpu, Problem, Summary};
use self::cusolver::{Cusolver, Irs};
use self::openblas::OpenBlas;
use self::ours::Ours;
use self::profile::Profiled;
use self::table::{Results, Row};
use crate::Outcome;
use crate::values::{count, element, kernel, size};

#[derive(Args)]
pub struct Request {
    /// What to time
    #[arg(long, default_value = "getrf", ignore_case = true)]
    routine: Routine,
    /// Element types, from s, d, c and z
    #[arg(long, alias = "type", value_delimiter = ',', default_value = "s,d,c,z", value_parser = element)]
    types: Vec<Element>,
    /// Numbers of unknowns
    #[arg(long, short = 'n', alias = "size", value_delimiter = ',', default_value = "2048,4096", value_parser = size)]
    sizes: Vec<usize>,
    /// Kinds of matrix
    #[arg(long, value_delimiter = ',', default_value = "random", ignore_case = true)]
    matrix: Vec<Family>,
    /// Right-hand sides
    #[arg(long, default_value_t = 4, value_parser = size)]
    nrhs: usize,
    /// Timed runs of each contender, after one to warm up. The quickest counts. With 0, the warm-up is timed
    #[arg(long, default_value_t = 3, value_parser = count)]
    repeats: usize,
    /// Run gpu_solve under each of these values of memory_limit, as in auto,10GiB
    #[arg(long, value_delimiter = ',')]
    limits: Vec<String>,
    /// Leave out cuSOLVER's ALG_1
    #[arg(long)]
    no_legacy: bool,
    /// Use the update kernel of an older card
    #[arg(long, value_parser = kernel)]
    kernel: Option<UpdateKernel>,
    /// Also time each kind of operation of ours, waiting after every one
    #[arg(long)]
    profile: bool,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Routine {
    /// Factor a matrix that is already on the GPU
    Getrf,
    /// Solve from ordinary host arrays. The peers use plain copies
    Gesv,
    /// Solve with a matrix that is on the GPU, where d and z may refine. cuSOLVER's IRS is a peer too
    System,
    /// Solve with factors that are on the GPU
    Getrs,
    /// Invert factors that are on the GPU. The peer solves with an identity
    Getri,
    /// Find all singular values and vectors of a matrix that is on the GPU
    Svd,
    /// Find all eigenvalues and vectors of a Hermitian matrix that is on the GPU
    Eigh,
    /// Transform an ordinary host array, of the complex types only. The peer uses plain copies
    Fft2,
}

fn name_of(value: impl ValueEnum) -> String {
    value.to_possible_value().expect("no value is hidden").get_name().to_owned()
}

pub fn run(solver: &Solver, request: &Request, out: &mut dyn Write) -> Outcome {
    let mut types = request.types.clone();
    types.retain(|element| request.routine != Routine::Fft2 || element.parts() == 2);
    if types.is_empty() {
        return Err("fft2 takes complex arrays. Add c or z to --types.".into());
    }
    let with_kernel = |kernel| solver.on_platform(Arc::new(Cuda::with_kernel(kernel)));
    let mut solver = request.kernel.map_or_else(|| solver.clone(), with_kernel);
    let platform = solver.platform();
    let gpu = solver.device()?.map(|card| platform.open(card).map(Gpu::new)).transpose()?;
    if solver.option("backend")? == "auto" {
        solver.set_option("backend", if gpu.is_some() { "gpu" } else { "cpu" })?;
    }
    let mut results = Results {
        version: env!("CARGO_PKG_VERSION"),
        routine: name_of(request.routine),
        threads: available_threads(),
        device: "CPU".to_owned(),
        libraries: String::new(),
        cusolver_handle_bytes: None,
        rows: Vec::new(),
    };
    let limited = |limit: &String| {
        let mut solver = solver.clone();
        solver.set_option("memory_limit", limit).map(|()| solver)
    };
    let solvers = match &request.limits[..] {
        [] => vec![solver.clone()],
        limits => limits.iter().map(limited).collect::<Result<_, _>>()?,
    };
    let mut bench = Bench { request, solvers, gpu, openblas: None };
    match &bench.gpu {
        Some(gpu) => {
            results.device = gpu.device.card().to_string();
            results.libraries = platform.libraries(gpu.device.card().index, None)?.found;
            let query = || {
                Ok(gpu
                    .device
                    .vendor_workspace(Algorithm::Fast, Shape::new(Element::S, 1, 1))
                    .map(drop)?)
            };
            results.cusolver_handle_bytes = Some(gpu.sample_during(query)?);
        }
        None => match OpenBlas::load() {
            Ok(openblas) => {
                (results.libraries, bench.openblas) = (openblas.description.clone(), Some(openblas))
            }
            Err(why) => {
                results.libraries = format!("no peer, since OpenBLAS could not be loaded: {why}")
            }
        },
    }
    if !request.json {
        results.write_heading(out)?;
    }
    for element in types {
        for &family in &request.matrix {
            for &n in &request.sizes {
                let rows = with_type!(element, T => match request.routine {
                    Routine::Getrf | Routine::Gesv | Routine::System | Routine::Getrs => bench.compare::<T>(family, n),
                    _ => bench.compare_others::<T>(family, n),
                })?;
                if !request.json {
                    rows.iter().try_for_each(|row| row.write(out))?;
                }
                results.rows.extend(rows);
            }
        }
    }
    if request.json {
        writeln!(out, "{}", serde_json::to_string_pretty(&results)?)?;
    }
    Ok(())
}

struct Bench<'a> {
    request: &'a Request,
    /// One for each memory limit.
    solvers: Vec<Solver>,
    gpu: Option<Gpu>,
    openblas: Option<OpenBlas>,
}

impl Bench<'_> {
    /// One row for each contender. The first is the peer that the others are measured against,
    /// unless the matrix is too large for any.
    fn compare<T: Scalar>(&self, family: Family, n: usize) -> Outcome<Vec<Row>> {
        let mut problem = Problem::<T>::new(
            family,
            n,
            self.request.nrhs,
            self.request.routine,
            self.gpu.as_ref(),
        )?;
        let mut rows = Vec::new();
        if let Some(gpu) = &self.gpu {
            // ALG_1 is not safe on entries that may overflow: it returns pivots outside the matrix.
            let with_legacy = !self.request.no_legacy && problem.is_moderate();
            for &algorithm in &[Algorithm::Fast, Algorithm::Legacy][..1 + usize::from(with_legacy)]
            {
                match Cusolver::new(gpu, algorithm, &mut problem) {
                    Ok(mut peer) => rows.push(self.measure(&mut problem, &mut peer)?),
                    Err(error) if error.kind() == ErrorKind::OutOfMemory => {
                        eprintln!("gpu-solve: n = {n} is too large for cuSOLVER: {error}");
                        break;
                    }
                    Err(error) => return Err(error.into()),
                }
            }
            if problem.routine == Routine::System && !T::ELEMENT.is_single() {
                match Irs::new(gpu, &mut problem) {
                    Ok(mut peer) => rows.push(self.measure(&mut problem, &mut peer)?),
                    Err(error) => eprintln!("gpu-solve: leaving out cuSOLVER's IRS: {error}"),
                }
            }
        }
        if let Some(mut openblas) = self.openblas.as_ref() {
            rows.push(self.measure(&mut problem, &mut openblas)?);
        }
        let peer = rows.first().cloned();
        for solver in &self.solvers {
            rows.push(self.measure_ours(&mut problem, solver)?);
        }
        if let Some(peer) = peer {
            rows.iter_mut().for_each(|row| row.compare_with(&peer));
        }
        Ok(rows)
    }

    fn measure_ours<T: Scalar>(&self, problem: &mut Problem<T>, solver: &Solver) -> Outcome<Row> {
        // With nothing cached, the peak is this problem's own.
        solver.release();
        let mut row = self.measure(problem, &mut Ours::new(solver))?;
        row.memory_limit = Some(solver.option("memory_limit")?).filter(|limit| limit != "auto");
        if self.request.profile && self.gpu.is_some() {
            let platform = Arc::new(Profiled::new(solver.platform()));
            let solver = solver.on_platform(platform.clone());
            for _warm_up_then_count in 0..2 {
                problem.reset()?;
                platform.take();
                Ours::new(&solver).run(problem)?;
            }
            row.profile = platform.take();
        }
        Ok(row)
    }

    /// The least seconds that `run` takes after `reset`, and the memory sampled in its first run.
    fn time<S>(
        &self,
        state: &mut S,
        reset: fn(&mut S) -> Outcome,
        mut run: impl FnMut(&mut S) -> Outcome,
    ) -> Outcome<(f64, usize)> {
        reset(state)?;
        let start = Instant::now();
        // The warm-up is also when memory is sampled, which would slow a timed run.
        let sampled_bytes = match &self.gpu {
            Some(gpu) => gpu.sample_during(|| run(state))?,
            None => run(state).map(|()| 0)?,
        };
        let mut seconds =
            if self.request.repeats == 0 { start.elapsed().as_secs_f64() } else { f64::INFINITY };
        for _ in 0..self.request.repeats {
            reset(state)?;
            let start = Instant::now();
            run(state)?;
            seconds = seconds.min(start.elapsed().as_secs_f64());
        }
        Ok((seconds, sampled_bytes))
    }

    fn measure<T: Scalar>(
        &self,
        problem: &mut Problem<T>,
        contender: &mut dyn Contender<T>,
    ) -> Outcome<Row> {
        let (seconds, sampled_bytes) = if problem.routine == Routine::Getrs {
            problem.reset()?;
            contender.run(problem)?;
            self.time(problem, Problem::reset_x, |problem| contender.solve(problem))?
        } else {
            self.time(problem, Problem::reset, |problem| contender.run(problem))?
        };
        contender.fetch_pivots(problem)?;
        if problem.routine == Routine::Getrf {
            contender.solve(problem)?;
        }
        let (factor_error, solve_error, entry_error) = problem.errors()?;
        let (n, nrhs) =
            (problem.a.rows, if problem.routine == Routine::Getrf { 0 } else { problem.b.columns });
        let factoring = if problem.routine == Routine::Getrs { 0.0 } else { getrf_flops(n, n) };
        let flops = (factoring + 2.0 * (n * n * nrhs) as f64) * T::ELEMENT.flop_weight() as f64;
        let copies = if problem.routine == Routine::Gesv && self.gpu.is_some() {
            n * (n + nrhs) * size_of::<T>()
        } else {
            0
        };
        let Summary { name, detail, peak_bytes } = contender.summary();
        Ok(Row {
            element: T::ELEMENT.letter(),
            n,
            matrix: name_of(problem.family),
            contender: name,
            detail,
            seconds,
            tflops: Some(flops / seconds / 1e12),
            peak_bytes,
            sampled_peak_bytes: sampled_bytes,
            extra_device_bytes: peak_bytes.checked_sub(copies),
            sampled_device_bytes: peak_bytes
                .checked_sub(copies)
                .map(|_| sampled_bytes.saturating_sub(copies)),
            factor_error,
            solve_error: Some(solve_error),
            entry_error: Some(entry_error),
            ..Row::default()
        })
    }
}
