//! gesvd. A wide matrix is transposed, which exchanges the roles of U and Vᴴ.

use std::fmt;

use super::attempt::{self, decompose, write_values};
use super::{LEAST_GPU_FLOPS, LEAST_GPU_FLOPS_FOR_VALUES, Way, try_in_turn};
use crate::backend::{Decomposition, Library, Op, carve};
use crate::error::{Result, bad_argument};
use crate::matrix::{Element, Region, Shape, View};
use crate::solver::arguments::{Argument, Vector, check_sizes, choice, dimension, leading, matrix};
use crate::solver::desk::{Executor, Request, Room};
use crate::solver::lease::DeviceGuard;
use crate::solver::progress::Progress;
use crate::solver::task::{Array, Call, Task};

/// Below this, either method takes a millisecond or two.
const LEAST_POLAR_ORDER: usize = 32;

pub struct Singular {
    a: View,
    s: Region,
    /// These two are empty if they are not wanted. One may be the start of A.
    u: View,
    vt: View,
    /// Where A, s, U and Vᴴ stand among the caller's arguments.
    positions: [u8; 4],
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

impl Singular {
    /// # Safety
    /// Each array must be valid for the sizes given, and have no other user until the call has run.
    pub unsafe fn gesvd(
        element: Element,
        [jobu, jobvt]: [u8; 2],
        [m, n]: [i64; 2],
        s: usize,
        [a, u, vt]: [Argument; 3],
    ) -> Result<Self> {
        let (jobu, jobvt) =
            (choice(1, "jobu", jobu, &LETTERS)?, choice(2, "jobvt", jobvt, &LETTERS)?);
        if (jobu, jobvt) == (Vectors::OverA, Vectors::OverA) {
            return Err(bad_argument(
                2,
                "jobvt",
                "is 'O', as jobu is, and a has room for only one of them",
            ));
        }
        let (m, n) = (dimension(3, "m", m)?, dimension(4, "n", n)?);
        let order = m.min(n);
        let count = |job, all| match job {
            Vectors::All => all,
            Vectors::Thin => order,
            _ => 0,
        };
        let u_rows = if matches!(jobu, Vectors::All | Vectors::Thin) { m } else { 0 };
        // SAFETY: passed on to the caller.
        let (a, s, u, vt) = unsafe {
            (
                matrix(5, "a", a, Shape::new(element, m, n))?,
                Region::new(s, order * element.real().bytes()),
                matrix(8, "u", u, Shape::new(element, u_rows, count(jobu, m)))?,
                matrix(10, "vt", vt, Shape::new(element, count(jobvt, n), n))?,
            )
        };
        let u = if jobu == Vectors::OverA { a.block(.., ..order) } else { u };
        let vt = if jobvt == Vectors::OverA { a.block(..order, ..) } else { vt };
        Ok(Self { a, s, u, vt, positions: [5, 7, 8, 10] })
    }

    /// The same for arrays that carry their sizes, which say whether the vectors are full or thin.
    pub fn of(a: View, s: Vector, u: Option<View>, vt: Option<View>) -> Result<Self> {
        check_sizes(1, "a", a)?;
        let (m, n, order) = (a.rows(), a.columns(), a.shape().order());
        let s = leading("s", s, order)?;
        let check = |position, name, given: Option<View>, [full, thin]: [(usize, usize); 2]| {
            let Some(given) = given else { return Ok(a.block(..0, ..0)) };
            let (rows, columns) = (given.rows(), given.columns());
            if [full, thin].contains(&(rows, columns)) {
                return Ok(given);
            }
            let mut allowed: Vec<_> =
                [full, thin].iter().map(|(rows, columns)| format!("{rows} x {columns}")).collect();
            allowed.dedup();
            Err(bad_argument(
                position,
                name,
                format!("is {rows} x {columns}, and must be {}", allowed.join(" or ")),
            ))
        };
        let (u, vt) =
            (check(3, "u", u, [(m, m), (m, order)])?, check(4, "vt", vt, [(n, n), (order, n)])?);
        Ok(Self { a, s, u, vt, positions: [1, 2, 3, 4] })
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

    /// The caller's A, U and Vᴴ, in the order of the decomposition that is really made, with their
    /// shapes there.
    fn matrices(&self, way: Way) -> [(View, Shape); 3] {
        let mut matrices = match self.is_wide() {
            true => [self.a, self.vt, self.u].map(|matrix| (matrix, matrix.shape().transposed())),
            false => [self.a, self.u, self.vt].map(|matrix| (matrix, matrix.shape())),
        };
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
    fn sizes(&self, room: Room, way: Way) -> Result<[usize; 8]> {
        let matrices = self.matrices(way);
        let [a, u, vt] = matrices.map(|matrix| View::unplaced(matrix.1));
        let what = Decomposition::Singular { a, u, vt, by: way.svd() };
        let [values, survey, workspace] = attempt::sizes(room, what)?;
        let passage = |index: usize| {
            let shapes = matrices.iter().filter_map(|&(caller, last)| {
                stages(caller.shape(), last, self.is_wide()).get(index).copied()
            });
            shapes.map(Shape::storage).max().unwrap_or(0)
        };
        let [a, u, vt] = matrices.map(|matrix| matrix.1.storage());
        Ok([a, u, vt, passage(0), passage(1), values, survey, workspace])
    }

    fn run(
        &self,
        call: &Call,
        desk: &Executor,
        way: Way,
        sizes: [usize; 8],
        progress: &mut Progress,
    ) -> Result<()> {
        let ([first, second, third, near, far, parts @ ..], matrices) =
            (carve(desk.memory, sizes), self.matrices(way));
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
            true => desk.run(Op::Transpose { to, from }),
            false => desk.run(Op::Convert { to, from }),
        };
        let inwards = stops(self.a, a);
        desk.bring(inwards[0], self.a)?;
        inwards.windows(2).try_for_each(|pair| pass(pair[1], pair[0]))?;
        let values = decompose(
            desk,
            Decomposition::Singular { a, u, vt, by: way.svd() },
            (self.positions[0], self.a.element()),
            parts,
        )?;
        write_values(call, self.s, self.a.element(), &values, progress)?;
        for (last, &(caller, _)) in
            [u, vt].into_iter().zip(&matrices[1..]).filter(|pair| !pair.1.0.is_empty())
        {
            let outwards = stops(caller, last);
            outwards.windows(2).rev().try_for_each(|pair| pass(pair[0], pair[1]))?;
            desk.finish()?;
            progress.a.in_doubt |= caller.address() == self.a.address();
            desk.send(caller, outwards[0])?;
        }
        Ok(())
    }

    fn perform_by(
        &self,
        way: Way,
        call: &Call,
        lease: Option<&mut DeviceGuard>,
        progress: &mut Progress,
    ) -> Result<()> {
        let request = Request {
            method: if way == Way::Polar { "gesvdp" } else { "gesvd" },
            matrices: &[self.a, self.u, self.vt],
            may_stay: false,
            flops: self.flops(),
        };
        let plan = |room: Room| Ok(((), self.sizes(room, way)?));
        call.at_desk(lease, request, progress, plan, |desk, sizes, (), progress| {
            self.run(call, desk, way, sizes, progress)
        })
    }
}

/// The shapes that a matrix of the `caller`'s has before its `last`, if it is turned or widened.
fn stages(caller: Shape, last: Shape, turns: bool) -> Vec<Shape> {
    let steps = usize::from(turns) + usize::from(caller.element != last.element);
    [caller, caller.transposed()][..steps].to_vec()
}

impl Task for Singular {
    fn name(&self) -> String {
        format!("{}gesvd", self.a.element().letter())
    }

    fn arrays(&self) -> Vec<Array> {
        let arrays = [
            ("a", self.a.region()),
            ("s", self.s),
            ("u", self.u.region()),
            ("vt", self.vt.region()),
        ];
        let arrays = self.positions.into_iter().zip(arrays).filter(|_| !self.is_empty());
        arrays.map(|(position, (name, region))| (position, name, region)).collect()
    }

    fn is_empty(&self) -> bool {
        self.a.is_empty()
    }

    fn is_small(&self) -> bool {
        let has_vectors = !(self.u.is_empty() && self.vt.is_empty());
        self.flops() < if has_vectors { LEAST_GPU_FLOPS } else { LEAST_GPU_FLOPS_FOR_VALUES }
    }

    fn library(&self) -> Option<Library> {
        Some(Library::Solver)
    }

    fn perform(
        &self,
        call: &Call,
        mut lease: Option<&mut DeviceGuard>,
        progress: &mut Progress,
    ) -> Result<()> {
        let suits =
            |lease: &DeviceGuard| lease.devices.iter().all(|device| device.card().fast_double);
        let is_polar =
            self.a.shape().order() >= LEAST_POLAR_ORDER && lease.as_deref().is_some_and(suits);
        let usual = Way::usual(self.a.element(), lease.as_deref()).iter().copied();
        try_in_turn(
            is_polar.then_some(Way::Polar).into_iter().chain(usual),
            progress,
            |way, progress| self.perform_by(way, call, lease.as_deref_mut(), progress),
        )
    }
}

impl fmt::Display for Singular {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let vectors = if self.u.is_empty() && self.vt.is_empty() { "" } else { " with vectors" };
        write!(formatter, "{} of {} x {}{vectors}", self.name(), self.a.rows(), self.a.columns())
    }
}
