//! syev and heev.

use std::fmt;

use super::attempt::{self, decompose, write_values};
use super::{LEAST_GPU_FLOPS, Way, try_in_turn};
use crate::backend::{Decomposition, Library, Op, carve};
use crate::error::Result;
use crate::matrix::{Adjustment, Element, Half, Region, Shape, View};
use crate::solver::arguments::{
    Argument, Vector, check_square, choice, dimension, half_from, leading, matrix,
};
use crate::solver::desk::{Request, Room};
use crate::solver::lease::DeviceGuard;
use crate::solver::progress::Progress;
use crate::solver::task::{Array, Call, Task};

pub struct Eigen {
    a: View,
    half: Half,
    vectors: bool,
    w: Region,
    /// Where A and w stand among the caller's arguments.
    positions: [u8; 2],
}

impl Eigen {
    /// # Safety
    /// Each array must be valid for the sizes given, and have no other user until the call has run.
    pub unsafe fn syev(
        element: Element,
        jobz: u8,
        uplo: u8,
        n: i64,
        a: Argument,
        w: usize,
    ) -> Result<Self> {
        let vectors = choice(1, "jobz", jobz, &[(b'N', false), (b'V', true)])?;
        let (half, n) = (half_from(2, uplo)?, dimension(3, "n", n)?);
        // SAFETY: passed on to the caller.
        let (a, w) = unsafe {
            (
                matrix(4, "a", a, Shape::new(element, n, n))?,
                Region::new(w, n * element.real().bytes()),
            )
        };
        Ok(Self { a, half, vectors, w, positions: [4, 6] })
    }

    /// The same for arrays that carry their sizes.
    pub fn of(a: View, w: Vector, vectors: bool, half: Half) -> Result<Self> {
        check_square(a)?;
        Ok(Self { a, half, vectors, w: leading("w", w, a.rows())?, positions: [1, 2] })
    }

    fn flops(&self) -> f64 {
        let passes = if self.vectors { 5.0 } else { 1.5 };
        passes * (self.a.rows() as f64).powi(3) * self.a.element().flop_weight() as f64
    }

    fn perform_by(
        &self,
        way: Way,
        call: &Call,
        lease: Option<&mut DeviceGuard>,
        progress: &mut Progress,
    ) -> Result<()> {
        let (shape, half, vectors) = (self.a.shape(), self.half, self.vectors);
        let (working, widens) =
            (Shape { element: way.element(shape.element), ..shape }, way == Way::Widened);
        let request =
            Request { method: "syevd", matrices: &[self.a], may_stay: false, flops: self.flops() };
        let plan = |room: Room| {
            let what = Decomposition::Eigen { a: View::unplaced(working), half, vectors };
            let [values, survey, workspace] = attempt::sizes(room, what)?;
            let wide = if widens { working.storage() } else { 0 };
            Ok(((), [shape.storage(), wide, values, survey, workspace]))
        };
        call.at_desk(lease, request, progress, plan, |desk, sizes, (), progress| {
            let [copy, wide, parts @ ..] = carve(desk.memory, sizes);
            let copy = View::within(copy, shape);
            let a = if widens { View::within(wide, working) } else { copy };
            desk.bring(copy, self.a)?;
            desk.run(Op::Adjust { a: copy, how: Adjustment::Keep(half) })?;
            if widens {
                desk.run(Op::Convert { to: a, from: copy })?;
            }
            let what = Decomposition::Eigen { a, half, vectors };
            let values = decompose(desk, what, (self.positions[0], shape.element), parts)?;
            if widens && vectors {
                desk.run(Op::Convert { to: copy, from: a })?;
                desk.finish()?;
            }
            write_values(call, self.w, shape.element, &values, progress)?;
            progress.a.in_doubt = vectors;
            if vectors { desk.send(self.a, copy) } else { Ok(()) }
        })
    }
}

impl Task for Eigen {
    fn name(&self) -> String {
        let element = self.a.element();
        format!("{}{}", element.letter(), if element.parts() == 1 { "syev" } else { "heev" })
    }

    fn arrays(&self) -> Vec<Array> {
        vec![(self.positions[0], "a", self.a.region()), (self.positions[1], "w", self.w)]
    }

    fn is_empty(&self) -> bool {
        self.a.is_empty()
    }

    fn is_small(&self) -> bool {
        self.flops() < LEAST_GPU_FLOPS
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
        let ways = Way::usual(self.a.element(), lease.as_deref()).iter().copied();
        try_in_turn(ways, progress, |way, progress| {
            self.perform_by(way, call, lease.as_deref_mut(), progress)
        })
    }
}

impl fmt::Display for Eigen {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let vectors = if self.vectors { " with vectors" } else { "" };
        write!(formatter, "{} of {n} x {n}{vectors}", self.name(), n = self.a.rows())
    }
}
