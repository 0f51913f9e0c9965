//! Some systems of a batch, solved by the same launches.
//!
//! Each is copied to a slot, and every operation is done for all the slots. So A is only read, and B is
//! written only once its X is known to be wanted.

use std::cell::Cell;
use std::ops::Range;
use std::sync::atomic::{AtomicI32, Ordering};

use crate::backend::{Batch, Kernels, MatrixStatistics, Op, carve, carved_bytes};
use crate::error::{ErrorKind, Result};
use crate::linalg::lu::with_lu;
use crate::matrix::{Diagonal, Pivots, Region, Shape, Stack, Triangle, Trsm, View, pieces};
use crate::planner::{Work, tuning};
use crate::report::Choice;
use crate::runtime::blocked::InOrder;
use crate::runtime::{
    Argument, Budget, Call, Description, Executor, Origin, OwnedMatrix, Progress, Request,
    Resources, Routine,
};

/// The INFO of a system that has not been solved: `GPU_SOLVE_DEVICE_FAILED`.
pub const UNSOLVED: i32 = -104;

/// It leaves unsolved any system that a card cannot take in this way.
pub struct Group<'a> {
    a: Argument<Stack>,
    b: Stack,
    infos: &'a [AtomicI32],
    /// The systems that it has dealt with, should the CPU take over.
    done: Cell<usize>,
}

/// The sizes in a slot: of A with B on its right, two statistics, the pivots and a workspace.
fn slot_sizes(a: Shape, nrhs: usize, is_on_card: bool) -> [usize; 4] {
    let both = Shape { columns: a.columns + nrhs, ..a }.storage();
    let workspace = if is_on_card { Op::strip_workspace(a.rows) } else { 0 };
    [both, 2 * MatrixStatistics::BYTES, a.rows * Pivots::BYTES, workspace]
}

/// The bytes of a slot.
pub fn slot_bytes(a: Shape, nrhs: usize, is_on_card: bool) -> usize {
    carved_bytes(&slot_sizes(a, nrhs, is_on_card))
}

/// The pairs of matrices to copy, in order to copy the caller's `given` stack to one of ours or back. They
/// are few, and their columns fit a staging buffer.
fn transfers(given: Stack, ours: Stack) -> impl Iterator<Item = [View; 2]> {
    let (shape, is_packed) = (given.shape(), given.is_packed() && ours.is_packed());
    let (whole, across) = match shape.packed_bytes() {
        bytes if is_packed && bytes <= tuning::PIECE_BYTES => {
            (0, pieces(0..shape.columns, shape.columns.max(1)))
        }
        bytes if bytes <= tuning::PIECE_BYTES / 8 => (0, pieces(0..shape.columns, 1)),
        _ => (given.count(), pieces(0..0, 1)),
    };
    let whole = (0..whole).map(move |index| [given, ours].map(|stack| stack.get(index)));
    whole.chain(across.map(move |columns| [given, ours].map(|stack| stack.across(columns.clone()))))
}

impl<'a> Group<'a> {
    pub fn new(a: Argument<Stack>, b: Stack, infos: &'a [AtomicI32]) -> Self {
        Self { a, b, infos, done: Cell::new(0) }
    }

    /// Solves these `systems`, for each of which `memory` has a slot.
    fn solve(
        &self,
        executor: Executor,
        memory: Region,
        origins: [Origin; 2],
        systems: Range<usize>,
        progress: &mut Progress,
    ) -> Result<()> {
        let (shape, nrhs, is_on_card) =
            (self.a.shape(), self.b.shape().columns, executor.device().is_some());
        let (n, sizes) = (shape.rows, slot_sizes(shape, nrhs, is_on_card));
        let batch @ Batch { count, stride } =
            Batch { count: systems.len(), stride: carved_bytes(&sizes) };
        let [both, statistics, pivots, workspace] = carve(memory, sizes);
        let both = View::within(both, Shape { columns: n + nrhs, ..shape });
        let (a, b) = (both.block(.., ..n), both.block(.., n..));
        for ((given, first), origin) in [(self.a.value, a), (self.b, b)].into_iter().zip(origins) {
            let slots = Stack::within(memory, first, stride, count);
            for [given, slots] in transfers(given.part(systems.clone()), slots) {
                executor.bring(slots, origin.moved_to(given))?;
            }
        }

        let [of_a, of_diagonal] = [0, 1].map(|index| {
            statistics
                .part(index * MatrixStatistics::BYTES.., ..)
                .part(..MatrixStatistics::BYTES, ..)
        });
        // cuBLAS would turn an infinity in a complex matrix into NaN.
        let (each, minds_infinity) =
            (executor.for_each(batch), is_on_card && shape.element.parts() == 2);
        if minds_infinity {
            each.run(Op::Statistics { a, result: of_a })?;
        }
        // P [A B] = L [U Y], and X = U⁻¹ Y
        let width = tuning::GROUP_WIDTHS[usize::from(!is_on_card)];
        with_lu(|lu| {
            (lu.factor)(&mut InOrder::new(each, both, width, Pivots::new(pivots), workspace))
        })
        .0?;
        each.run(Op::Statistics { a: a.diagonal(), result: of_diagonal })?;
        each.trsm(Trsm::left(Triangle::upper(a, Diagonal::Any), b))?;

        let in_each_slot = |region: Region| region.in_slots(memory, stride, count);
        let found = executor.read::<[[u64; 3]; 2]>(in_each_slot(statistics))?;
        let info = |&[of_a, of_diagonal]: &[[u64; 3]; 2]| {
            if minds_infinity && MatrixStatistics::decode(of_a).largest.is_infinite() {
                return UNSOLVED;
            }
            MatrixStatistics::decode(of_diagonal).zero_pivot().map_or(0, |k| k as i32)
        };
        if nrhs > 0 {
            let on_host = OwnedMatrix::on_host(Shape::new(shape.element, b.ld() * nrhs, count))?;
            let x =
                View::packed(on_host.bytes(), Shape { rows: b.ld(), ..b.shape() }).block(..n, ..);
            let (bytes, slot_bytes) = (x.region().span().len(), on_host.view().region().pitch());
            let from =
                in_each_slot(memory.part(b.address() - memory.address().., ..).part(..bytes, ..));
            executor.copy_now(on_host.view().region().part(..bytes, ..), from)?;
            let (x, mut start) = (Stack::within(on_host.bytes(), x, slot_bytes, count), 0);
            progress.b.in_doubt = true;
            for run in found.chunk_by(|first, second| (info(first) == 0) == (info(second) == 0)) {
                let own = start..start + run.len();
                start = own.end;
                let given = self.b.part(systems.start + own.start..systems.start + own.end);
                for [given, x] in transfers(given, x.part(own)).filter(|_| info(&run[0]) == 0) {
                    executor.devices.copy(given.region(), x.region())?;
                }
            }
            progress.b.in_doubt = false;
        }
        self.infos[systems]
            .iter()
            .zip(&found)
            .for_each(|(to, words)| to.store(info(words), Ordering::Relaxed));
        Ok(())
    }
}

impl Routine for Group<'_> {
    fn describe(&self) -> Description {
        Description::of("system_batch", self.a.with(self.a.get(0)), Work::Products, 0.0)
            .with([self.a.with(self.b.get(0).region())])
    }

    fn run(&self, call: &mut Call) -> Result<()> {
        let (shape, nrhs, is_on_card) =
            (self.a.shape(), self.b.shape().columns, call.guard.is_some());
        let (bytes, rest) = (slot_bytes(shape, nrhs, is_on_card), self.done.get()..self.a.count());
        // Staging is reserved for these, so they must have the widest columns that a transfer can have.
        let widest = [self.a.value, self.b]
            .map(|stack| transfers(stack, stack).next().map_or(stack.get(0), |pair| pair[0]));
        let kernels = &[Kernels::Matrix, Kernels::Strips, Kernels::Swaps, Kernels::Triangular];
        let request = Request { may_stay: false, kernels, ..Request::new("batch", widest, 0.0) };
        let plan = |budget: Budget| {
            let count = (budget.bytes / bytes).clamp(1, rest.len());
            Ok((count, [count * bytes]))
        };
        let outcome = call.execute(
            request,
            plan,
            |Resources { executor, parts: [memory], origins }, count, progress| {
                if is_on_card {
                    progress.report.details.choice = Choice::Together(count);
                }
                pieces(rest.clone(), count).try_for_each(|systems| {
                    self.solve(executor, memory, origins, systems.clone(), progress)?;
                    self.done.set(systems.end);
                    Ok(())
                })
            },
        );
        match outcome {
            // As calls of their own, the systems may be streamed.
            Err(error) if error.kind() == ErrorKind::OutOfMemory && call.progress.can_resume() => {
                // Protects the slots from work that is still queued.
                call.guard.iter().for_each(|guard| guard.finish());
                Ok(())
            }
            outcome => outcome,
        }
    }
}
