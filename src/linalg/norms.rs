//! lange: a norm of a matrix.

use crate::backend::{Op, carved_bytes};
use crate::error::Result;
use crate::matrix::{Element, Norm, Region, View, pieces};
use crate::planner::{Work, tuning};
use crate::runtime::{Argument, Budget, Call, Description, Request, Resources, Routine, Vector};
use crate::settings::{Backend, Log};

struct Lange {
    norm: Norm,
    a: Argument<View>,
    /// It is written in the precision of its size.
    value: Argument<Region>,
}

pub fn lange_of(a: Argument<View>, value: Argument<Vector>, norm: Norm) -> Result<impl Routine> {
    Ok(Lange { norm, a: a.bounded()?, value: value.leading(1)? })
}

/// The norm of another call's matrix, by whichever of the CPU and its card has it.
pub fn quiet_norm(call: &Call, a: Argument<View>, norm: Norm) -> Result<f64> {
    let (mut runtime, mut value) = (call.runtime.clone(), [0.0]);
    runtime.settings.log = Log::Off;
    if call.devices.location(a.region()).is_none() {
        runtime.settings.backend = Backend::Cpu;
    }
    // SAFETY: `value` outlives the call.
    runtime.run(&Lange { norm, a, value: a.with(unsafe { Region::of(&raw mut value[..]) }) })?;
    Ok(value[0])
}

impl Routine for Lange {
    /// Sending a matrix takes longer than measuring it, so it counts as no work.
    fn describe(&self) -> Description {
        Description::of("lange", self.a, Work::Products, 0.0).with([self.value])
    }

    /// A matrix that is not where it is measured passes through in strips.
    fn run(&self, call: &mut Call) -> Result<()> {
        let (norm, a) = (self.norm, self.a.value);
        let plan = |budget: Budget| {
            let (sizes, mut strip) = (
                |strip| [budget.copy_bytes(strip), norm.lines(strip) * size_of::<f64>()],
                a.shape(),
            );
            while strip.columns > 1
                && carved_bytes(&sizes(strip)) > budget.bytes.min(tuning::NORM_STRIP_BYTES)
            {
                strip.columns = strip.columns.div_ceil(2);
            }
            Ok((strip.columns, sizes(strip)))
        };
        call.execute(
            Request::new("lange", [a], a.region().bytes() as f64),
            plan,
            |resources, width, progress| {
                let Resources { executor, parts: [copy, results], origins: [origin] } = resources;
                let mut lines = vec![0.0; if norm == Norm::Infinity { a.rows() } else { 1 }];
                for part in pieces(0..a.columns(), width).map(|columns| origin.block(.., columns)) {
                    let a = part.place(copy);
                    let sizes = results.part(..norm.lines(a.shape()) * size_of::<f64>(), ..);
                    executor.bring(a, part)?;
                    executor.run(Op::Measure { a, norm, sizes })?;
                    for (line, size) in executor.read::<f64>(sizes)?.into_iter().enumerate() {
                        match norm {
                            Norm::Infinity => lines[line] += size,
                            _ => lines[0] = norm.combine(lines[0], size),
                        }
                    }
                }
                progress.report.in_strips(a.columns().div_ceil(width));
                progress.norm = lines.into_iter().fold(0.0, Norm::larger);
                Ok(())
            },
        )
    }

    fn end(&self, call: &mut Call) -> Result<()> {
        let precision = Element::D.in_precision(self.value.bytes() == size_of::<f32>());
        call.devices.write(self.value.value, &precision.encode(&[call.progress.norm]))
    }
}
