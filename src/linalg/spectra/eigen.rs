//! Hermitian eigenproblems, standard and generalised. It finds all the values, and keeps those that are wanted.

use std::cell::Cell;
use std::ops::Range;

use super::attempt;
use super::attempt::{decompose, write_values};
use super::pencil::{Form, Pencil};
use super::ways::{Way, rejection, try_in_turn};
use crate::backend::{Decomposition, Library, Op, cpu};
use crate::error::Result;
use crate::matrix::{Adjustment, Element, Half, Region, Shape, View};
use crate::planner::Work;
use crate::runtime::{
    Argument, Budget, Call, Description, Executor, Request, Resources, Routine, Vector,
};

pub struct Eigen {
    /// The driver's name after `sy` or `he`.
    pub name: &'static str,
    pub a: Argument<View>,
    pub b: Option<(Form, Argument<View>)>,
    pub half: Half,
    pub w: Argument<Region>,
    /// Where the vectors go, which may be A. It is empty if there are to be none.
    pub z: Argument<View>,
    pub selection: Option<Selection>,
}

/// What the drivers that take a range have beside.
pub struct Selection {
    pub wanted: Wanted,
    /// Gets the number of values.
    pub m: Argument<Region>,
    pub found: Cell<usize>,
    /// ISUPPZ or IFAIL, of which each vector has these integers.
    pub notes: (Argument<Vector>, Vec<i64>),
}

#[derive(Clone)]
pub enum Wanted {
    Indices(Range<usize>),
    /// Above the first, and up to the second.
    Values(f64, f64),
}

impl Wanted {
    /// Its places among rising `values`, as they will be once they are rounded for the `element`.
    fn among(&self, values: &[f64], element: Element) -> Range<usize> {
        let rounded =
            |value: f64| if element.is_single() { f64::from(value as f32) } else { value };
        let up_to = |bound: f64| values.partition_point(|&value| rounded(value) <= bound);
        match *self {
            Self::Indices(ref indices) => indices.clone(),
            // A value that has overflowed is still above that bound.
            Self::Values(f64::NEG_INFINITY, high) => 0..up_to(high),
            Self::Values(low, high) => up_to(low)..up_to(high),
        }
    }

    /// Whether rounding could decide if one of the `values` is wanted.
    fn is_in_doubt(&self, values: &[f64], element: Element) -> bool {
        let Self::Values(low, high) = *self else { return false };
        let largest = values.iter().fold(0.0, |largest, value| value.abs().max(largest));
        let error = 10.0 * (values.len() + 4) as f64 * element.epsilon() * largest;
        values.iter().any(|value| (value - low).abs().min((value - high).abs()) <= error)
    }
}

impl Eigen {
    /// All the values of a standard problem, whose `vectors` replace A.
    pub fn new(a: Argument<View>, w: Argument<Vector>, vectors: bool, half: Half) -> Result<Self> {
        let z = a.with(a.block(.., ..if vectors { a.columns() } else { 0 }));
        Ok(Self {
            name: "ev",
            a: a.square()?,
            b: None,
            half,
            w: w.leading(a.rows())?,
            z,
            selection: None,
        })
    }

    fn has_vectors(&self) -> bool {
        !self.z.is_empty()
    }

    /// A caller may count such values in one call, and size Z by that count for the next. So the count
    /// must not depend on whether vectors are wanted: both calls run alike, and only the CPU decides a doubt.
    fn is_by_value(&self) -> bool {
        matches!(self.selection, Some(Selection { wanted: Wanted::Values(..), .. }))
    }

    /// Those of LAPACK, which finds only the vectors that are wanted.
    fn flops(&self) -> f64 {
        let vectors = if self.is_by_value() { 0 } else { self.z.columns() };
        let (n, pencil) = (self.a.rows() as f64, if self.b.is_some() { 1.5 } else { 0.0 });
        ((1.5 + pencil) * n + 3.5 * vectors as f64) * n * n * self.a.element().flop_weight() as f64
    }

    /// The values of `a`, which gets any vectors. With room for a `twin`, they are those of a call without vectors.
    fn decompose(
        &self,
        executor: Executor,
        a: View,
        twin: Option<View>,
        parts: [Region; 3],
    ) -> Result<Vec<f64>> {
        let find = |a, vectors| {
            decompose(executor, Decomposition::Eigen { a, half: self.half, vectors }, self.a, parts)
        };
        let Some(twin) = twin else { return find(a, self.has_vectors()) };
        executor.run(Op::Copy { to: twin.region(), from: a.region() })?;
        let values = find(twin, false)?;
        find(a, true).map(|_| values)
    }

    /// The places of the wanted `values`, which it counts.
    fn select(&self, values: &[f64], is_on_card: bool) -> Result<Range<usize>> {
        let Some(Selection { wanted, found, .. }) = &self.selection else {
            return Ok(0..values.len());
        };
        if is_on_card && wanted.is_in_doubt(values, self.a.element()) {
            return Err(rejection("an eigenvalue is within rounding of an end of the range."));
        }
        let kept = wanted.among(values, self.a.element());
        found.set(kept.len());
        Ok(kept)
    }

    fn run_by(&self, way: Way, call: &mut Call) -> Result<()> {
        let (shape, half, vectors) = (self.a.shape(), self.half, self.has_vectors());
        let (working, widens) =
            (Shape { element: way.element(shape.element), ..shape }, way == Way::Widened);
        let b = self.b.map_or(self.a.block(..0, ..0), |(_, b)| b.value);
        let plain = Request::new("syevd", [b, self.a.value, self.z.value], self.flops());
        let kernels = if self.b.is_some() { Pencil::KERNELS } else { plain.kernels };
        let request = Request { may_stay: false, half: self.b.map(|_| half), kernels, ..plain };
        let counts_first = vectors && self.is_by_value() && call.guard.is_none();
        let plan = |budget: Budget| {
            let what = Decomposition::Eigen { a: View::unplaced(working), half, vectors };
            let [values, statistics, workspace] = attempt::sizes(budget, what)?;
            let wide = if widens || counts_first { working.storage() } else { 0 };
            let factor = b.shape().storage();
            Ok(((), [shape.storage(), wide, factor, factor, values, statistics, workspace]))
        };
        call.execute(request, plan, |resources, (), progress| {
            let Resources { executor, parts, origins: [of_b, of_a, of_z] } = resources;
            let [copy, wide, factor, spare, parts @ ..] = parts;
            let copy = View::within(copy, shape);
            let a = if widens { View::within(wide, working) } else { copy };
            let pencil = |(form, _)| Pencil::new(executor, form, half, of_b, [factor, spare]);
            let pencil = self.b.map(pencil).transpose()?;
            executor.bring(copy, of_a)?;
            executor.run(Op::Adjust { a: copy, how: Adjustment::Keep(half) })?;
            pencil.iter().try_for_each(|pencil| pencil.reduce(executor, copy))?;
            if widens {
                executor.run(Op::Convert { to: a, from: copy })?;
            }
            let twin = counts_first.then(|| View::within(wide, shape));
            let values = self.decompose(executor, a, twin, parts)?;
            let kept = self.select(&values, executor.device().is_some())?;
            let mut x = copy.block(.., if vectors { kept.clone() } else { 0..0 });
            if widens && !x.is_empty() {
                executor.run(Op::Convert { to: x, from: a.block(.., kept.clone()) })?;
            }
            if let Some(pencil) = pencil.as_ref().filter(|_| !x.is_empty()) {
                x = pencil.vectors(executor, x)?;
            }
            // Protects the vectors, which are about to be written back.
            executor.finish()?;
            let w = self.w.part(..kept.len() * shape.element.real().bytes(), ..);
            write_values(executor, w, shape.element, &values[kept], progress)?;
            progress.a.in_doubt = vectors && self.selection.is_none();
            if !x.is_empty() {
                executor.send(of_z.block(.., ..x.columns()), x)?;
            }
            progress.b.in_doubt = pencil.is_some();
            pencil.map_or(Ok(()), |pencil| pencil.send_factor(executor, of_b))
        })
    }
}

impl Routine for Eigen {
    fn describe(&self) -> Description {
        let kind = if self.a.element().parts() == 1 { "sy" } else { "he" };
        let name = format!("{kind}{}", self.name);
        let described = Description::of(&name, self.a, Work::Eigenvalues, self.flops())
            .with(self.b.map(|(_, b)| b.bytes()))
            .with([self.w, self.z.bytes()])
            .with(self.selection.as_ref().map(|selection| selection.m))
            .titled(if self.has_vectors() { " with vectors" } else { "" });
        // In LAPACK, those two take the slow QR iteration.
        let is_lapack_quicker = !matches!(self.name, "ev" | "gv");
        Description { library: Some(Library::Solver), is_lapack_quicker, ..described }
    }

    /// As in LAPACK, a call that fails has found no values.
    fn begin(&self, call: &mut Call) -> Result<()> {
        self.selection
            .iter()
            .try_for_each(|selection| call.devices.write_integers(selection.m.value, &[0]))
    }

    fn run(&self, call: &mut Call) -> Result<()> {
        let ways = Way::usual(self.a.element(), call.guard.as_deref()).iter().copied();
        try_in_turn(ways, call, |way, call| self.run_by(way, call))
    }

    fn end(&self, call: &mut Call) -> Result<()> {
        let Some(Selection { m, found, notes: (to, each), .. }) = &self.selection else {
            return Ok(());
        };
        let count = found.get() * each.len();
        let notes = cpu::collected((0..count).map(|index| each[index % each.len()]))?;
        call.devices.write_integers(to.leading(count)?.value, &notes)?;
        call.devices.write_integers(m.value, &[found.get() as i64])
    }
}
