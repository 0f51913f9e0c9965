//! gels: the X with the least residual, or the least X, for an A of full rank. A wide A is factored as Aᴴ.

use super::factor::{Plan, Qr};
use super::reflections::KERNELS;
use crate::backend::{Library, Op};
use crate::error::Result;
use crate::matrix::{
    Adjustment, Diagonal, Element, Operand, Region, Shape, Transpose, Triangle, Trsm, View,
    geqrf_flops, normalizer,
};
use crate::planner::{Work, reflections_product};
use crate::report::counted;
use crate::runtime::{
    Argument, Budget, Call, Description, Executor, RawMatrix, Request, Resources, Routine,
};

pub struct Gels {
    pub a: Argument<View>,
    pub is_adjoint: bool,
    pub b: Argument<View>,
    /// Gets X. Any rows after those get the residual, turned by Qᴴ.
    pub x: Argument<View>,
    /// Whether A gets its factors.
    pub writes_factors: bool,
}

/// The solve with R or Rᴴ, which another routine may take over.
pub struct Step<'a> {
    pub executor: Executor<'a>,
    /// What that routine has asked for.
    pub memory: Region,
    /// Only the upper triangle of what is stored is R.
    pub r: Operand,
    pub y: View,
    /// What A has been multiplied by.
    pub scale: f64,
}

pub fn gels(
    element: Element,
    trans: Argument<u8>,
    m: Argument<i64>,
    n: Argument<i64>,
    nrhs: Argument<i64>,
    a: Argument<RawMatrix>,
    b: Argument<RawMatrix>,
) -> Result<impl Routine> {
    let turn = if element.parts() == 1 { Transpose::Yes } else { Transpose::Conjugate };
    let transpose = trans.with(trans.transpose_as(turn, false)?);
    let (m, n, nrhs) = (m.dimension()?, n.dimension()?, nrhs.dimension()?);
    gels_of(a.matrix(element, m, n)?, b.matrix(element, m.max(n), nrhs)?, transpose)
}

pub fn gels_of(
    a: Argument<View>,
    b: Argument<View>,
    transpose: Argument<Transpose>,
) -> Result<impl Routine> {
    let (m, n, is_adjoint) = (a.bounded()?.rows(), a.columns(), *transpose != Transpose::No);
    if b.bounded()?.rows() != m.max(n) {
        return Err(b.refusal(format!(
            "has {} rows, and must have {}, to hold both B and X",
            b.rows(),
            m.max(n)
        )));
    } else if *transpose == Transpose::Yes && a.element().parts() == 2 {
        return Err(transpose
            .refusal("is a plain transpose, and a complex matrix has only the conjugate one"));
    }
    let given = b.with(b.block(..if is_adjoint { n } else { m }, ..));
    Ok(Gels { a, is_adjoint, b: given, x: b, writes_factors: true })
}

/// The same for A X = B, which leaves `a` and `b` as they are.
pub fn least_squares_of(
    a: Argument<View>,
    b: Argument<View>,
    x: Argument<View>,
) -> Result<impl Routine> {
    let (b, [rows, columns]) = (b.beside(a.bounded()?)?, [a.columns(), b.columns()]);
    if [x.rows(), x.columns()] != [rows, columns] {
        return Err(x.refusal(format!(
            "is {} x {}, and must be {rows} x {columns}: a row for each column of a, and as many columns as b",
            x.rows(),
            x.columns()
        )));
    }
    Ok(Gels { a, is_adjoint: false, b, x, writes_factors: false })
}

impl Gels {
    fn is_wide(&self) -> bool {
        self.a.rows() < self.a.columns()
    }

    /// That of A or of Aᴴ.
    fn tall(&self) -> Shape {
        if self.is_wide() { self.a.shape().transposed() } else { self.a.shape() }
    }

    fn flops(&self) -> f64 {
        let Shape { rows, columns, element } = self.tall();
        geqrf_flops(self.tall())
            + 4.0 * rows as f64 * columns as f64 * (self.b.columns() * element.flop_weight()) as f64
    }

    /// Factors `a`, which is tall, and turns the B at the top of `x` into X. Returns R's first zero instead,
    /// if it has one. `take_over` gets R, Y and A's scale, and returns whether it has solved with them.
    fn solve(
        &self,
        qr: &Qr,
        [a, x]: [View; 2],
        take_over: impl FnOnce(Operand, View, f64) -> Result<bool>,
    ) -> Result<Option<usize>> {
        let (executor, order) = (qr.q.executor, a.columns());
        let measure = |a: View| (!a.is_empty()).then(|| executor.statistics(a, qr.statistics));
        let found = [measure(a).transpose()?, measure(x.block(..self.b.rows(), ..)).transpose()?];
        let sizes = found.map(|found| found.map_or(0.0, |found| found.largest));
        if sizes[0] == 0.0 {
            return executor.adjust(x, Adjustment::Zero).map(|()| None);
        }
        // As in LAPACK, data near either end of the exponent range are moved to where rounding has room.
        let bound = 2f64.powi(if a.element().is_single() { 102 } else { 969 });
        let scale = |size: f64, most| normalizer(size) / normalizer(size.clamp(1.0 / bound, most));
        // A is made no smaller than LAPACK makes it, or the scaled X could overflow sooner.
        let [of_a, of_b] = [scale(sizes[0], 2.0 * bound), scale(sizes[1], bound)];
        executor.adjust(x.block(self.b.rows().., ..), Adjustment::Zero)?;
        executor.adjust(a, Adjustment::Scale(of_a.into()))?;
        executor.adjust(x, Adjustment::Scale(of_b.into()))?;

        let taus = qr.factor(a, found[0].filter(|_| of_a == 1.0))?;
        // X = R⁻¹ Qᴴ B, or X = Q R⁻ᴴ B
        let (r, y) = (Triangle::upper(a.block(..order, ..), Diagonal::Any), x.block(..order, ..));
        let (has_residual, mut zero_pivot) = (self.is_wide() == self.is_adjoint, None);
        let r = if has_residual { qr.q.apply(a, &taus, true, x).map(|()| r)? } else { r.adjoint() };
        if !take_over(r.a, y, of_a)? {
            let diagonal = executor.statistics(a.diagonal(), qr.statistics)?;
            zero_pivot = diagonal.zero_pivot();
            executor.trsm_given(Trsm::left(r, y), diagonal)?;
        }
        if !has_residual {
            qr.q.apply(a, &taus, false, x)?;
        }
        let unknowns = if has_residual { order } else { x.rows() };
        executor.adjust(x.block(..unknowns, ..), Adjustment::Scale((of_a / of_b).into()))?;
        executor.adjust(x.block(unknowns.., ..), Adjustment::Scale((1.0 / of_b).into()))?;
        executor.adjust(a, Adjustment::ScaleUpper(1.0 / of_a)).map(|()| zero_pivot)
    }

    /// Runs it by this `method`. Another routine may have a `plan` with some bytes, and `take_over` the solve with R.
    pub fn run_with<P>(
        &self,
        call: &mut Call,
        method: &'static str,
        plan: impl Fn(Budget) -> Result<(P, usize)>,
        take_over: impl FnOnce(P, Step) -> Result<bool>,
    ) -> Result<()> {
        let (tall, asked) = (self.tall(), call.runtime.settings.block_size.0);
        let (sides, turns) =
            (Shape { columns: self.b.columns(), ..tall }, self.is_wide() && !self.a.is_empty());
        let request = Request {
            may_stay: false,
            kernels: KERNELS,
            product: Some(reflections_product(tall)),
            ..Request::new(method, [self.a.value, self.b.value, self.x.value], self.flops())
        };
        let plan = |budget: Budget| {
            let ((other, more), wide) =
                (plan(budget)?, if turns { self.a.shape().storage() } else { 0 });
            let sizes @ [a, _, x, _] = [tall.storage(), wide, sides.storage(), more];
            Plan::new(tall, sides.columns, asked, budget, &sizes)
                .map(|own| ((own, other), [a, wide, x, more, own.bytes()]))
        };
        call.execute(request, plan, |resources, (plan, other), progress| {
            let Resources {
                executor,
                parts: [a, wide, x, memory, own],
                origins: [of_a, of_b, of_x],
            } = resources;
            let a = if tall.order() == 0 { View::unplaced(tall) } else { View::within(a, tall) };
            let (given, x) = (
                if turns { View::within(wide, self.a.shape()) } else { a },
                View::within(x, sides),
            );
            let turn = |to, from| {
                if turns {
                    executor.run(Op::Transpose { to, from, conjugates: true })
                } else {
                    Ok(())
                }
            };
            executor.bring(given, of_a)?;
            executor.bring(x.block(..self.b.rows(), ..), of_b)?;
            turn(a, given)?;
            let take_over = |r, y, scale| take_over(other, Step { executor, memory, r, y, scale });
            progress.report.zero_pivot = self.solve(&plan.on(executor, own), [a, x], take_over)?;
            turn(given, a)?;
            // Protects the results, which are about to be written back.
            executor.finish()?;
            progress.has_output = true;
            if self.writes_factors {
                progress.a.in_doubt = true;
                executor.send(of_a, given)?;
            }
            progress.b.in_doubt = self.x.address() == self.b.address();
            match progress.report.zero_pivot {
                None => executor.send(of_x, x.block(..self.x.rows(), ..)),
                Some(_) => Ok(()),
            }
        })
    }
}

impl Routine for Gels {
    fn describe(&self) -> Description {
        let described =
            Description::of("gels", self.a, Work::Reflections(self.tall().columns), self.flops())
                .with([self.b.bytes(), self.x.bytes()])
                .titled(&format!(" with {}", counted(self.b.columns(), "right-hand side")));
        Description {
            is_empty: self.x.is_empty(),
            library: Some(Library::Solver),
            is_lapack_quicker: true,
            ..described
        }
    }

    fn run(&self, call: &mut Call) -> Result<()> {
        self.run_with(call, "gels", |_| Ok(((), 0)), |(), _| Ok(false))
    }
}
