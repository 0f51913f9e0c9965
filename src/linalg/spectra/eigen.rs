//! syev and heev.

use super::attempt;
use super::attempt::{decompose, write_values};
use super::ways::{Way, try_in_turn};
use crate::backend::{Decomposition, Library, Op};
use crate::error::Result;
use crate::matrix::{Adjustment, Half, Region, Shape, View};
use crate::planner::Work;
use crate::runtime::{Argument, Budget, Call, Description, Request, Resources, Routine, Vector};

struct Eigen {
    a: Argument<View>,
    half: Half,
    vectors: bool,
    w: Argument<Region>,
}

pub fn syev_of(
    a: Argument<View>,
    w: Argument<Vector>,
    vectors: bool,
    half: Half,
) -> Result<impl Routine> {
    Ok(Eigen { a: a.square()?, half, vectors, w: w.leading(a.rows())? })
}

impl Eigen {
    fn flops(&self) -> f64 {
        let passes = if self.vectors { 5.0 } else { 1.5 };
        passes * (self.a.rows() as f64).powi(3) * self.a.element().flop_weight() as f64
    }

    fn run_by(&self, way: Way, call: &mut Call) -> Result<()> {
        let (shape, half, vectors) = (self.a.shape(), self.half, self.vectors);
        let (working, widens) =
            (Shape { element: way.element(shape.element), ..shape }, way == Way::Widened);
        let request =
            Request { may_stay: false, ..Request::new("syevd", [self.a.value], self.flops()) };
        let plan = |budget: Budget| {
            let what = Decomposition::Eigen { a: View::unplaced(working), half, vectors };
            let [values, statistics, workspace] = attempt::sizes(budget, what)?;
            let wide = if widens { working.storage() } else { 0 };
            Ok(((), [shape.storage(), wide, values, statistics, workspace]))
        };
        call.execute(request, plan, |resources, (), progress| {
            let Resources { executor, parts: [copy, wide, parts @ ..], origins: [origin] } =
                resources;
            let copy = View::within(copy, shape);
            let a = if widens { View::within(wide, working) } else { copy };
            executor.bring(copy, origin)?;
            executor.run(Op::Adjust { a: copy, how: Adjustment::Keep(half) })?;
            if widens {
                executor.run(Op::Convert { to: a, from: copy })?;
            }
            let what = Decomposition::Eigen { a, half, vectors };
            let values = decompose(executor, what, self.a, parts)?;
            if widens && vectors {
                executor.run(Op::Convert { to: copy, from: a })?;
                // Protects the vectors, which are about to be written back.
                executor.finish()?;
            }
            write_values(executor, self.w.value, shape.element, &values, progress)?;
            progress.a.in_doubt = vectors;
            if vectors { executor.send(origin, copy) } else { Ok(()) }
        })
    }
}

impl Routine for Eigen {
    fn describe(&self) -> Description {
        let name = if self.a.element().parts() == 1 { "syev" } else { "heev" };
        let described = Description::of(name, self.a, Work::Spectrum, self.flops())
            .with([self.w])
            .titled(if self.vectors { " with vectors" } else { "" });
        Description { library: Some(Library::Solver), ..described }
    }

    fn run(&self, call: &mut Call) -> Result<()> {
        let ways = Way::usual(self.a.element(), call.guard.as_deref()).iter().copied();
        try_in_turn(ways, call, |way, call| self.run_by(way, call))
    }
}
