//! gesvd and gesdd. A wide matrix is transposed, which exchanges the roles of U and Vᴴ.

use super::attempt;
use super::attempt::{decompose, write_values};
use super::ways::{Way, try_in_turn};
use crate::backend::{Decomposition, Library, Op};
use crate::error::Result;
use crate::matrix::{Element, Region, Shape, View};
use crate::planner::{Work, tuning};
use crate::runtime::{
    Argument, Budget, Call, Description, DeviceGuard, Progress, RawMatrix, RawVector, Request,
    Resources, Routine, Vector,
};

pub struct Singular {
    name: &'static str,
    a: Argument<View>,
    s: Argument<Region>,
    /// These two are empty if they are not wanted. One may be the start of A.
    u: Argument<View>,
    vt: Argument<View>,
}

/// LAPACK's job letters.
#[derive(Clone, Copy, PartialEq)]
enum Vectors {
    All,
    Thin,
    OverA,
    None,
}

const LETTERS: [(u8, Vectors); 4] =
    [(b'A', Vectors::All), (b'S', Vectors::Thin), (b'O', Vectors::OverA), (b'N', Vectors::None)];

#[allow(clippy::too_many_arguments, reason = "they are LAPACK's")]
pub fn gesvd(
    element: Element,
    jobu: Argument<u8>,
    jobvt: Argument<u8>,
    m: Argument<i64>,
    n: Argument<i64>,
    a: Argument<RawMatrix>,
    s: Argument<RawVector>,
    u: Argument<RawMatrix>,
    vt: Argument<RawMatrix>,
) -> Result<Singular> {
    let (left, right) = (jobu.choice(&LETTERS)?, jobvt.choice(&LETTERS)?);
    if (left, right) == (Vectors::OverA, Vectors::OverA) {
        return Err(jobvt.refusal("is 'O', as jobu is, and a has room for only one of them"));
    }
    let (m, n) = (m.dimension()?, n.dimension()?);
    let (a, order) = (a.matrix(element, m, n)?, m.min(n));
    let count = |job, all| match job {
        Vectors::All => all,
        Vectors::Thin => order,
        _ => 0,
    };
    let u = u.matrix(
        element,
        if matches!(left, Vectors::All | Vectors::Thin) { m } else { 0 },
        count(left, m),
    )?;
    let vt = vt.matrix(element, count(right, n), n)?;
    let u = if left == Vectors::OverA { u.with(a.block(.., ..order)) } else { u };
    let vt = if right == Vectors::OverA { vt.with(a.block(..order, ..)) } else { vt };
    Ok(Singular { name: "gesvd", a, s: s.vector(order).leading(order)?, u, vt })
}

/// With 'O', the vectors that have A's shape replace it.
#[allow(clippy::too_many_arguments, reason = "they are LAPACK's")]
pub fn gesdd(
    element: Element,
    jobz: Argument<u8>,
    m: Argument<i64>,
    n: Argument<i64>,
    a: Argument<RawMatrix>,
    s: Argument<RawVector>,
    u: Argument<RawMatrix>,
    vt: Argument<RawMatrix>,
) -> Result<Singular> {
    let [jobu, jobvt] = match jobz.choice(&LETTERS)? {
        Vectors::OverA if *m >= *n => [jobz, jobz.with(b'S')],
        Vectors::OverA => [jobz.with(b'S'), jobz],
        _ => [jobz; 2],
    };
    Ok(Singular { name: "gesdd", ..gesvd(element, jobu, jobvt, m, n, a, s, u, vt)? })
}

/// The sizes of `u` and `vt` say whether the vectors are full or thin.
pub fn gesvd_of(
    a: Argument<View>,
    s: Argument<Vector>,
    u: Option<Argument<View>>,
    vt: Option<Argument<View>>,
) -> Result<impl Routine> {
    let (m, n, order) = (a.bounded()?.rows(), a.columns(), a.shape().order());
    let check = |given: Option<Argument<View>>, allowed: [(usize, usize); 2]| {
        let Some(given) = given else { return Ok(a.with(a.block(..0, ..0))) };
        let (rows, columns) = (given.rows(), given.columns());
        let mut sizes = allowed.map(|(rows, columns)| format!("{rows} x {columns}")).to_vec();
        sizes.dedup();
        let refusal =
            || given.refusal(format!("is {rows} x {columns}, and must be {}", sizes.join(" or ")));
        allowed.contains(&(rows, columns)).then_some(given).ok_or_else(refusal)
    };
    Ok(Singular {
        name: "gesvd",
        a,
        s: s.leading(order)?,
        u: check(u, [(m, m), (m, order)])?,
        vt: check(vt, [(n, n), (order, n)])?,
    })
}

impl Singular {
    /// The caller's A, U and Vᴴ, in the order of the decomposition that is really made.
    fn callers(&self) -> [View; 3] {
        if self.is_wide() { [self.a, self.vt, self.u] } else { [self.a, self.u, self.vt] }
            .map(|matrix| matrix.value)
    }

    fn has_vectors(&self) -> bool {
        !(self.u.is_empty() && self.vt.is_empty())
    }

    fn is_wide(&self) -> bool {
        self.a.rows() < self.a.columns()
    }

    fn flops(&self) -> f64 {
        let entries =
            [self.a, self.u, self.vt].map(|matrix| matrix.rows() as f64 * matrix.columns() as f64);
        4.0 * entries.iter().sum::<f64>()
            * (self.a.shape().order() * self.a.element().flop_weight()) as f64
    }

    /// Those, with their shapes in that decomposition.
    fn matrices(&self, way: Way) -> [(View, Shape); 3] {
        let turned = |shape: Shape| if self.is_wide() { shape.transposed() } else { shape };
        let mut matrices = self.callers().map(|matrix| (matrix, turned(matrix.shape())));
        let a = matrices[0].1;
        for ((caller, shape), rows) in matrices.iter_mut().zip([a.rows, a.rows, a.columns]) {
            if caller.is_empty() && way == Way::Polar {
                *shape = Shape { rows, ..a };
            }
            shape.element = way.element(a.element);
        }
        matrices
    }

    /// The sizes of those three, of two places to pass through, and of what [`decompose`] needs.
    fn sizes(&self, budget: Budget, way: Way) -> Result<[usize; 8]> {
        let matrices = self.matrices(way);
        let [a, u, vt] = matrices.map(|matrix| View::unplaced(matrix.1));
        let what = Decomposition::Singular { a, u, vt, by: way.svd() };
        let [values, statistics, workspace] = attempt::sizes(budget, what)?;
        let passage = |index: usize| {
            let shapes = matrices.iter().filter_map(|&(caller, last)| {
                stages(caller.shape(), last, self.is_wide()).get(index).copied()
            });
            shapes.map(Shape::storage).max().unwrap_or(0)
        };
        let [a, u, vt] = matrices.map(|matrix| matrix.1.storage());
        Ok([a, u, vt, passage(0), passage(1), values, statistics, workspace])
    }

    fn decompose(
        &self,
        resources: Resources<8, 3>,
        way: Way,
        progress: &mut Progress,
    ) -> Result<()> {
        let Resources { executor, parts: [first, second, third, near, far, parts @ ..], origins } =
            resources;
        let matrices = self.matrices(way);
        let [a, u, vt] = std::array::from_fn(|index| {
            View::within([first, second, third][index], matrices[index].1)
        });
        let stops = |caller: View, last: View| -> Vec<View> {
            let shapes = stages(caller.shape(), last.shape(), self.is_wide());
            [near, far]
                .into_iter()
                .zip(shapes)
                .map(|(place, shape)| View::within(place, shape))
                .chain([last])
                .collect()
        };
        let pass = |to: View, from: View| match to.element() == from.element() {
            true => executor.run(Op::Transpose { to, from }),
            false => executor.run(Op::Convert { to, from }),
        };
        let inwards = stops(self.a.value, a);
        executor.bring(inwards[0], origins[0])?;
        inwards.windows(2).try_for_each(|pair| pass(pair[1], pair[0]))?;
        let values = decompose(
            executor,
            Decomposition::Singular { a, u, vt, by: way.svd() },
            self.a,
            parts,
        )?;
        write_values(executor, self.s.value, self.a.element(), &values, progress)?;
        for (last, &caller) in
            [u, vt].into_iter().zip(&origins[1..]).filter(|pair| !pair.1.view().is_empty())
        {
            let outwards = stops(caller.view(), last);
            outwards.windows(2).rev().try_for_each(|pair| pass(pair[0], pair[1]))?;
            // Protects the vectors, which are about to be written back.
            executor.finish()?;
            progress.a.in_doubt |= caller.view().address() == self.a.address();
            executor.send(caller, outwards[0])?;
        }
        Ok(())
    }
}

/// The shapes that a matrix of the `caller`'s has before its `last`, if it is turned or widened.
fn stages(caller: Shape, last: Shape, turns: bool) -> Vec<Shape> {
    let steps = usize::from(turns) + usize::from(caller.element != last.element);
    [caller, caller.transposed()][..steps].to_vec()
}

impl Routine for Singular {
    fn describe(&self) -> Description {
        let work = if self.has_vectors() { Work::Spectrum } else { Work::SingularValues };
        let others =
            [self.s, self.u.bytes(), self.vt.bytes()].into_iter().filter(|_| !self.a.is_empty());
        let described = Description::of(self.name, self.a, work, self.flops())
            .with(others)
            .titled(if self.has_vectors() { " with vectors" } else { "" });
        Description {
            library: Some(Library::Solver),
            is_lapack_quicker: self.name == "gesdd",
            ..described
        }
    }

    fn run(&self, call: &mut Call) -> Result<()> {
        let suits = |guard: &DeviceGuard| {
            guard.held().iter().all(|budget| budget.profile.card.has_fast_double())
        };
        let is_polar = self.a.shape().order() >= tuning::LEAST_POLAR_ORDER
            && call.guard.as_deref().is_some_and(suits);
        let usual = Way::usual(self.a.element(), call.guard.as_deref()).iter().copied();
        try_in_turn(is_polar.then_some(Way::Polar).into_iter().chain(usual), call, |way, call| {
            let method = if way == Way::Polar { "gesvdp" } else { "gesvd" };
            let request =
                Request { may_stay: false, ..Request::new(method, self.callers(), self.flops()) };
            let plan = |budget: Budget| Ok(((), self.sizes(budget, way)?));
            call.execute(request, plan, |resources, (), progress| {
                self.decompose(resources, way, progress)
            })
        })
    }
}
