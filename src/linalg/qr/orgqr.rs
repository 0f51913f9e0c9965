//! orgqr: the first columns of Q, in place of the reflections that make it.

use super::reflections::{Blocks, KERNELS};
use crate::error::Result;
use crate::matrix::{
    Adjustment, Arithmetic, Element, Region, View, geqrf_flops, pieces, with_type,
};
use crate::planner::{Work, reflections_product};
use crate::runtime::{
    Argument, Budget, Call, Description, RawMatrix, RawVector, Request, Resources, Routine, Vector,
};

struct Orgqr {
    a: Argument<View>,
    tau: Argument<Region>,
    count: usize,
}

pub fn orgqr(
    element: Element,
    m: Argument<i64>,
    n: Argument<i64>,
    k: Argument<i64>,
    a: Argument<RawMatrix>,
    tau: Argument<RawVector>,
) -> Result<impl Routine> {
    let rows = m.dimension()?;
    let columns = n.within(0, rows)?;
    let tau = tau.vector(k.within(0, columns)?);
    orgqr_of(a.matrix(element, rows, columns)?, tau)
}

/// There are as many reflections as `tau` has elements.
pub fn orgqr_of(a: Argument<View>, tau: Argument<Vector>) -> Result<impl Routine> {
    let (rows, columns, count) = (a.bounded()?.rows(), a.columns(), tau.0.bytes() / tau.1);
    if columns > rows {
        return Err(
            a.refusal(format!("is {rows} x {columns}, and Q has only {rows} columns. Pass those"))
        );
    } else if count > columns {
        return Err(tau.refusal(format!("has {count} elements, and a has only {columns} columns")));
    }
    Ok(Orgqr { a, tau: tau.leading(count)?, count })
}

impl Orgqr {
    fn flops(&self) -> f64 {
        let rest = self.a.block(self.count.., self.count..);
        geqrf_flops(self.a.shape()) - geqrf_flops(rest.shape())
    }
}

impl Routine for Orgqr {
    fn describe(&self) -> Description {
        let name = if self.a.element().parts() == 1 { "orgqr" } else { "ungqr" };
        let described =
            Description::of(name, self.a, Work::Reflections(0), self.flops()).with([self.tau]);
        Description { is_lapack_quicker: true, ..described }
    }

    fn run(&self, call: &mut Call) -> Result<()> {
        let (shape, asked) = (self.a.shape(), call.runtime.settings.block_size.0);
        let taus = with_type!(shape.element, T => {
            Vec::from_iter(call.devices.read::<T>(self.tau.value)?.into_iter().map(T::widen))
        });
        let request = Request {
            kernels: KERNELS,
            product: Some(reflections_product(shape)),
            ..Request::new("orgqr", [self.a.value], self.flops())
        };
        let plan = |budget: Budget| {
            let copy = budget.copy_bytes(shape);
            let blocks = Blocks::new(shape, shape.columns, asked, budget, &[copy]);
            Ok((blocks, [copy, blocks.bytes()]))
        };
        call.execute(request, plan, |resources, blocks, progress| {
            let Resources { executor, parts: [copy, memory], origins: [origin] } = resources;
            let (a, q) = (origin.place(copy), blocks.on(executor, memory));
            let make_identity = |columns: std::ops::Range<usize>| {
                executor.adjust(a.block(..columns.start, columns.clone()), Adjustment::Zero)?;
                executor.adjust(a.block(columns.start.., columns), Adjustment::Identity)
            };
            executor.bring(a, origin)?;
            progress.a.in_doubt = copy.bytes() == 0;
            // Q = H₁ … Hₖ I, from the last block. Each changes only its own rows and columns, and later ones.
            // A reflection that is not finite spoils the columns from its own on, and no earlier one of its block.
            let sound = taus.iter().take_while(|tau| tau.is_finite()).count();
            make_identity(sound..shape.columns)?;
            if sound < self.count {
                executor.adjust(a.block(sound.., sound..), Adjustment::Scale(f64::NAN.into()))?;
            }
            for own in pieces(0..sound, q.width).rev() {
                let block = q.take(a.block(own.start.., own.clone()), &taus[own.clone()])?;
                make_identity(own.clone())?;
                q.apply_block(block, a.block(own.start.., own.start..))?;
            }
            // Protects Q, which is about to be written back.
            executor.finish()?;
            progress.a.in_doubt = true;
            executor.send(origin, a)
        })
    }
}
