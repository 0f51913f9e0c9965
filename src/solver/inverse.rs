//! getri: the inverse from LU factors.

use std::fmt;

use super::Solver;
use super::arguments::{Argument, PivotArgument, Vector, check_square, dimension, leading, matrix};
use super::desk::{Executor, Request, Room};
use super::lease::DeviceGuard;
use super::progress::Progress;
use super::systems::Job;
use super::task::{Array, Call, LEAST_GPU_FLOPS, Task};
use crate::backend::{MatrixStatistics, carve, carved_bytes};
use crate::error::Result;
use crate::lu::Inversion;
use crate::matrix::{Element, Pivots, Region, Shape, View};
use crate::os::headroom;
use crate::report::Report;

/// Block widths for a card and for the CPU. They are those of the plain LU, and not tuned.
const WIDTHS: [usize; 2] = [512, 192];

pub struct Inverse {
    a: View,
    pivots: Region,
    /// Where A and the pivots stand among the caller's arguments.
    positions: [u8; 2],
}

impl Inverse {
    /// # Safety
    /// Each array must be valid for the sizes given, and have no other user until the call has run.
    pub unsafe fn getri(
        element: Element,
        n: i64,
        a: Argument,
        PivotArgument(address, bytes): PivotArgument,
    ) -> Result<Self> {
        let n = dimension(1, "n", n)?;
        // SAFETY: passed on to the caller.
        let (a, pivots) = unsafe {
            (matrix(2, "a", a, Shape::new(element, n, n))?, Region::new(address, n * bytes))
        };
        Ok(Self { a, pivots, positions: [2, 4] })
    }

    /// The same for arrays that carry their sizes.
    pub fn of(a: View, pivots: Vector) -> Result<Self> {
        check_square(a)?;
        Ok(Self { a, pivots: leading("pivots", pivots, a.rows())?, positions: [1, 2] })
    }

    fn flops(&self) -> f64 {
        4.0 / 3.0 * (self.a.rows() as f64).powi(3) * self.a.element().flop_weight() as f64
    }

    /// The block width, and the sizes of A's copy, the two workspaces, the pivots and a survey.
    fn plan(&self, room: Room, asked: Option<usize>) -> (usize, [usize; 5]) {
        let (shape, n) = (self.a.shape(), self.a.rows());
        let sizes = |columns| {
            let (copy, tall) =
                (if room.stays { 0 } else { shape.storage() }, Shape { columns, ..shape });
            [
                copy,
                tall.storage(),
                tall.transposed().storage(),
                n * Pivots::BYTES,
                MatrixStatistics::BYTES,
            ]
        };
        let widest = asked.unwrap_or(WIDTHS[usize::from(room.is_cpu())]).min(n);
        let mut widths =
            std::iter::successors(Some(widest), |&width| (width > 1).then_some(width / 2));
        let width = widths.find(|&width| carved_bytes(&sizes(width)) <= room.bytes).unwrap_or(1);
        (width, sizes(width))
    }

    fn invert(
        &self,
        desk: &Executor,
        sizes: [usize; 5],
        width: usize,
        progress: &mut Progress,
    ) -> Result<()> {
        let [copy, tall, wide, pivots, survey] = carve(desk.memory, sizes);
        let (stays, block) = (copy.bytes() == 0, Shape { columns: width, ..self.a.shape() });
        let a = if stays { self.a } else { View::within(copy, self.a.shape()) };
        desk.bring(a, self.a)?;
        progress.report.zero_pivot = desk.survey(a.diagonal(), survey)?.zero_pivot();
        if progress.report.zero_pivot.is_some() {
            return Ok(());
        }
        desk.write(pivots, &progress.pivots)?;
        progress.a.in_doubt = stays;
        let (tall, wide) = (View::within(tall, block), View::within(wide, block.transposed()));
        Inversion { run: &|op| desk.run(op), a, pivots: Pivots::new(pivots), tall, wide }.run()?;
        desk.finish()?;
        progress.a.in_doubt = true;
        desk.send(self.a, a)
    }
}

impl Task for Inverse {
    fn name(&self) -> String {
        format!("{}getri", self.a.element().letter())
    }

    fn arrays(&self) -> Vec<Array> {
        vec![(self.positions[0], "a", self.a.region()), (self.positions[1], "ipiv", self.pivots)]
    }

    fn is_empty(&self) -> bool {
        self.a.is_empty()
    }

    fn is_small(&self) -> bool {
        self.flops() < LEAST_GPU_FLOPS
    }

    fn begin(&self, call: &Call, progress: &mut Progress) -> Result<()> {
        progress.pivots = call.site.read_pivots(self.positions[1], self.pivots, self.a.rows())?;
        Ok(())
    }

    fn perform(
        &self,
        call: &Call,
        lease: Option<&mut DeviceGuard>,
        progress: &mut Progress,
    ) -> Result<()> {
        let request =
            Request { method: "getri", matrices: &[self.a], may_stay: true, flops: self.flops() };
        let plan = |room: Room| Ok(self.plan(room, call.solver.settings.block_size.0));
        call.at_desk(lease, request, progress, plan, |desk, sizes, width, progress| {
            self.invert(desk, sizes, width, progress)
        })
    }
}

impl fmt::Display for Inverse {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} of {n} x {n}", self.name(), n = self.a.rows())
    }
}

impl Solver {
    /// getrf and then getri, each through `run`. A singular matrix is left as its factors.
    pub(crate) fn factor_and_invert(
        a: View,
        run: impl Fn(&dyn Task) -> Result<Report>,
    ) -> Result<Report> {
        check_square(a)?;
        let mut pivots = headroom::vector(a.rows())?;
        pivots.resize(a.rows(), 0i32);
        // SAFETY: `pivots` outlives both calls.
        let pivots = (unsafe { Region::of(&raw mut pivots[..]) }, size_of::<i32>());
        run(&Job::getrf_of(a, pivots)?)?.check_pivots()?;
        run(&Inverse::of(a, pivots)?)
    }
}
