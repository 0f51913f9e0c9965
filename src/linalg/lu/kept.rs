//! LU factors that the library keeps, and solves with them.

use std::cell::Cell;
use std::sync::{Arc, Weak};

use super::factor::with_lu;
use crate::backend::{Library, cpu};
use crate::error::Result;
use crate::matrix::{Shape, Transpose, View};
use crate::report::Report;
use crate::runtime::blocked::{self, System};
use crate::runtime::{Argument, Call, Description, Kept, OpenDevices, Progress, Routine, Runtime};

pub struct Factors {
    pub shape: Shape,
    /// `None` if it is empty.
    matrix: Option<Arc<Kept>>,
    pivots: Vec<i64>,
    /// The card that made them, to which they return.
    home: Option<usize>,
    /// No other cards could tell where they lie.
    devices: Weak<OpenDevices>,
}

struct Keep {
    a: Argument<View>,
    made: Cell<Option<(Arc<Kept>, Vec<i64>)>>,
}

struct Use<'a> {
    factors: Argument<&'a Factors>,
    b: Argument<View>,
    transpose: Transpose,
}

/// Factors a copy of `a`, through `run`. A singular matrix is an error, and nothing is kept.
pub fn keep_factors(
    runtime: &Runtime,
    a: Argument<View>,
    run: impl FnOnce(&dyn Routine) -> Result<Report>,
) -> Result<(Factors, Report)> {
    let keep = Keep { a: a.square()?, made: Cell::default() };
    let (report, (matrix, pivots)) = (run(&keep)?.checked()?, keep.made.take().unzip());
    let (pivots, devices) = (pivots.unwrap_or_default(), Arc::downgrade(&runtime.devices()));
    Ok((Factors { shape: a.shape(), matrix, pivots, home: report.device, devices }, report))
}

pub fn use_factors<'a>(
    runtime: &Runtime,
    factors: Argument<&'a Factors>,
    b: Argument<View>,
    transpose: Transpose,
) -> Result<impl Routine + use<'a>> {
    let order = factors.shape.rows;
    if !factors.devices.ptr_eq(&Arc::downgrade(&runtime.devices())) {
        Err(factors.refusal(
            "names factors that were kept on other GPUs, real or simulated. Keep them again",
        ))
    } else if b.rows() != order {
        Err(b.refusal(format!("has {} rows, and must have {order}, as the factors do", b.rows())))
    } else {
        Ok(Use { factors, b: b.bounded()?, transpose })
    }
}

impl Keep {
    fn factor(&self, call: &mut Call) -> Result<()> {
        let replica = call.replicate(self.a.value)?;
        let a = replica.view();
        let (outcome, stood_in) =
            with_lu(|lu| blocked::run(call, System::new(lu, a, a.block(.., ..0))));
        // Protects the replica, which a failure frees, from work that is still queued.
        outcome.inspect_err(|_| call.guard.iter().for_each(|guard| guard.finish()))?;
        let Progress { report, pivots, .. } = &mut *call.progress;
        report.details.stood_in = stood_in;
        report.note_factors(replica.card_bytes());
        self.made.set(Some((Kept::new(replica), std::mem::take(pivots))));
        Ok(())
    }
}

impl Routine for Keep {
    fn describe(&self) -> Description {
        let a = self.a;
        let (described, _) = with_lu(|lu| {
            System::new(lu, a.value, a.block(.., ..0)).describe("keep_factors", a, None)
        });
        Description { library: Some(Library::Solver), ..described }
    }

    fn run(&self, call: &mut Call) -> Result<()> {
        // Only a copy has been written, so the CPU may start afresh.
        self.factor(call).inspect_err(|_| call.progress.a = Default::default())
    }
}

impl Use<'_> {
    fn system<R>(&self, a: View, work: impl FnOnce(System) -> R) -> R {
        let (b, transpose) = (self.b.value, self.transpose);
        with_lu(|lu| {
            work(System {
                factors: false,
                returns_factors: false,
                transpose,
                ..System::new(lu, a, b)
            })
        })
        .0
    }
}

impl Routine for Use<'_> {
    fn describe(&self) -> Description {
        let Factors { shape, matrix, home, .. } = self.factors.value;
        let a = View::unplaced(*shape);
        let mut described = self
            .system(a, |system| system.describe("use_factors", self.factors.with(a), Some(self.b)));
        described.arrays.retain(|array| array.position == self.b.position);
        Description {
            home: matrix.as_ref().and_then(|matrix| matrix.holder()).or(*home),
            library: Some(Library::Solver),
            ..described
        }
    }

    fn begin(&self, call: &mut Call) -> Result<()> {
        call.progress.pivots = cpu::collected(self.factors.pivots.iter().copied())?;
        Ok(())
    }

    fn run(&self, call: &mut Call) -> Result<()> {
        let replica = call.fetch(self.factors.matrix.as_ref().expect("it is not empty"))?;
        self.system(replica.view(), |system| blocked::run(call, system))?;
        call.progress.report.note_factors(replica.card_bytes());
        Ok(())
    }
}
