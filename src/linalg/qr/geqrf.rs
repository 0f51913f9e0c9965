//! geqrf. A card works on a copy, so that the CPU can take a matrix that it refuses.

use super::factor::Plan;
use super::reflections::KERNELS;
use crate::backend::Library;
use crate::error::Result;
use crate::matrix::{Arithmetic, Region, View, geqrf_flops, with_type};
use crate::planner::{Work, reflections_product};
use crate::runtime::{Argument, Budget, Call, Description, Request, Resources, Routine, Vector};

struct Geqrf {
    a: Argument<View>,
    tau: Argument<Region>,
}

pub fn geqrf_of(a: Argument<View>, tau: Argument<Vector>) -> Result<impl Routine> {
    Ok(Geqrf { a: a.bounded()?, tau: tau.leading(a.shape().order())? })
}

impl Routine for Geqrf {
    fn describe(&self) -> Description {
        let (a, work) = (self.a, Work::Reflections(self.a.shape().order()));
        let described = Description::of("geqrf", a, work, geqrf_flops(a.shape())).with([self.tau]);
        Description { library: Some(Library::Solver), is_lapack_quicker: true, ..described }
    }

    fn run(&self, call: &mut Call) -> Result<()> {
        let (shape, asked) = (self.a.shape(), call.runtime.settings.block_size.0);
        let request = Request {
            may_stay: call.guard.is_none(),
            kernels: KERNELS,
            product: Some(reflections_product(shape)),
            ..Request::new("geqrf", [self.a.value], geqrf_flops(shape))
        };
        let plan = |budget: Budget| {
            let copy = budget.copy_bytes(shape);
            Plan::new(shape, 0, asked, budget, &[copy]).map(|plan| (plan, [copy, plan.bytes()]))
        };
        call.execute(request, plan, |resources, plan, progress| {
            let Resources { executor, parts: [copy, memory], origins: [origin] } = resources;
            let a = origin.place(copy);
            executor.bring(a, origin)?;
            progress.a.in_doubt = copy.bytes() == 0;
            let taus = plan.on(executor, memory).factor(a, None)?;
            // Protects the factors, which are about to be written back.
            executor.finish()?;
            progress.has_output = true;
            with_type!(shape.element, T => {
                executor.devices.write(self.tau.value, &Vec::from_iter(taus.into_iter().map(T::narrow)))?
            });
            progress.a.in_doubt = true;
            executor.send(origin, a)
        })
    }
}
