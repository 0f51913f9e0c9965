//! gesvd and gesdd. A wide matrix is replaced by its adjoint, which exchanges the roles of U and Vᴴ.

use super::attempt;
use super::attempt::{decompose, write_values};
use super::passage::Passage;
use super::ways::{Way, try_in_turn};
use crate::backend::{Decomposition, Library};
use crate::error::Result;
use crate::matrix::{Element, Region, Shape, View};
use crate::planner::Work;
use crate::runtime::{
    Argument, Budget, Call, Description, Progress, RawMatrix, RawVector, Request, Resources,
    Routine, Vector,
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

    /// The ways of those three to that decomposition.
    fn passages(&self, way: Way) -> [Passage; 3] {
        let turns = self.is_wide();
        let mut passages = self.callers().map(|matrix| matrix.shape()).map(|caller| Passage {
            caller,
            last: if turns { caller.transposed() } else { caller },
            turns,
        });
        let a = passages[0].last;
        for (Passage { caller, last, .. }, rows) in
            passages.iter_mut().zip([a.rows, a.rows, a.columns])
        {
            if caller.order() == 0 && way == Way::Polar {
                *last = Shape { rows, ..a };
            }
            last.element = way.element(a.element);
        }
        passages
    }

    /// The sizes of those three, of two places to pass through, and of what [`decompose`] needs.
    fn sizes(&self, budget: Budget, way: Way) -> Result<[usize; 8]> {
        let passages = self.passages(way);
        let [a, u, vt] = passages.map(|passage| View::unplaced(passage.last));
        let what = Decomposition::Singular { a, u, vt, by: way.svd() };
        let [values, statistics, workspace] = attempt::sizes(budget, what)?;
        let ([a, u, vt], [near, far]) =
            (passages.map(|passage| passage.last.storage()), Passage::sizes(&passages));
        Ok([a, u, vt, near, far, values, statistics, workspace])
    }

    fn decompose(
        &self,
        resources: Resources<8, 3>,
        way: Way,
        progress: &mut Progress,
    ) -> Result<()> {
        let Resources { executor, parts: [first, second, third, near, far, parts @ ..], origins } =
            resources;
        let passages = self.passages(way);
        let views @ [a, u, vt] =
            [0, 1, 2].map(|at| View::within([first, second, third][at], passages[at].last));
        passages[0].bring(executor, [near, far], a, origins[0])?;
        let what = Decomposition::Singular { a, u, vt, by: way.svd() };
        let values = decompose(executor, what, self.a, parts)?;
        write_values(executor, self.s.value, self.a.element(), &values, progress)?;
        for at in [1, 2].into_iter().filter(|&at| !origins[at].view().is_empty()) {
            let vectors = passages[at].restore(executor, [near, far], views[at])?;
            progress.a.in_doubt |= origins[at].view().address() == self.a.address();
            executor.send(origins[at], vectors)?;
        }
        Ok(())
    }
}

impl Routine for Singular {
    fn describe(&self) -> Description {
        let work = Work::SingularValues(self.has_vectors());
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
        try_in_turn(Way::for_svd(self.a.shape(), call.guard.as_deref()), call, |way, call| {
            let request = Request {
                may_stay: false,
                ..Request::new(way.method(), self.callers(), self.flops())
            };
            let plan = |budget: Budget| Ok(((), self.sizes(budget, way)?));
            call.execute(request, plan, |resources, (), progress| {
                self.decompose(resources, way, progress)
            })
        })
    }
}
