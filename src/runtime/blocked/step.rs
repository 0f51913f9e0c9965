//! What a factorisation and its driver give each other.

use std::ops::Range;

use crate::backend::{Kernels, Op};
use crate::error::Result;
use crate::matrix::{
    Diagonal, Direction, Half, Operand, Pivots, Region, Transpose, Triangle, Trsm, View,
};
use crate::planner::{Panels, Pattern};
use crate::runtime::Executor;
use crate::runtime::products::Product;

/// A blocked factorisation.
#[derive(Clone, Copy)]
pub struct Factorization<'a> {
    pub pattern: Pattern,
    /// Its main loop, which takes steps from the driver until there are none. On the CPU, each
    /// thread runs it.
    pub factor: &'a (dyn Fn(&mut dyn Driver) -> Result<()> + Sync),
    /// The two triangular solves that make up one with op(A).
    pub sweeps: fn(Transpose) -> [Sweep; 2],
    /// Tells a real part on a panel's finished diagonal after which it cannot go on, if any does.
    pub is_breakdown: Option<fn(f64) -> bool>,
    /// The kernels of its panels, and those of its engines.
    pub kernels: [&'static [Kernels]; 2],
}

pub trait Driver<'a> {
    /// Does whatever copies and waits are due, and gives the next piece of arithmetic.
    fn next_step(&mut self) -> Result<Option<Step<'a>>>;

    /// Takes the product that ends a [`Step::Update`], and runs it when and where that is best.
    fn update(&mut self, product: Product) -> Result<()>;
}

/// All that a step names is in its executor's memory. `pivots` are those of the whole matrix.
#[expect(clippy::large_enum_variant, reason = "one exists at a time, on the stack")]
pub enum Step<'a> {
    /// Factor a panel, which has had all earlier updates.
    Factor(PanelStep<'a>),
    /// Apply a factored panel to columns on its right. They are `is_prepared` if they were the
    /// [`PanelStep::right`] of that panel.
    Update {
        executor: Executor<'a>,
        panel: Columns,
        pivots: Pivots,
        target: Columns,
        is_prepared: bool,
    },
    /// Apply a factored panel to right-hand sides, as a step of the first sweep.
    Substitute { executor: Executor<'a>, panel: Columns, pivots: Pivots, b: View },
}

#[derive(Clone, Copy)]
pub struct PanelStep<'a> {
    /// It has engines only if it may wait for them, and no update is using their workspace.
    pub executor: Executor<'a>,
    pub panel: Columns,
    pub pivots: Pivots,
    pub panels: Panels,
    /// Columns that the step may prepare for their update. There are none unless one worker has the
    /// whole slab.
    pub right: Columns,
    /// A second stream, for work on those. The step must [`join`](PanelStep::join) it if there are any.
    pub side: Executor<'a>,
    /// Whether the last update may still be running on that stream.
    pub is_beside_update: bool,
    /// Memory for [`Executor::statistics`], for strips, and for the vendor's panels.
    pub workspaces: [Region; 3],
}

impl<'a> PanelStep<'a> {
    /// Holds the executor back until the side stream is idle.
    #[track_caller]
    pub fn join(self) -> Result<()> {
        if self.right.matrix.columns() > 0 { self.executor.follow(self.side) } else { Ok(()) }
    }

    /// The executor with any engines that the side stream has. Without them it need not wait.
    pub fn with_engines(self) -> Result<Executor<'a>> {
        let mut executor = self.executor;
        executor.engine_workspace = self.side.engine_workspace;
        if executor.engine_workspace.bytes() > 0 {
            // Protects the engines' workspace until the last update has done with it.
            self.join()?;
        }
        Ok(executor)
    }
}

/// Columns of A, with all their rows. A Hermitian matrix is seen as its lower half.
#[derive(Clone, Copy)]
pub struct Columns {
    pub matrix: Operand,
    /// Which column of A the first is.
    pub start: usize,
}

impl Columns {
    /// Which columns of A they are, if they are adjacent there. Also the rows of their diagonal.
    pub fn range(self) -> Range<usize> {
        self.start..self.start + self.matrix.columns()
    }

    /// The first `count`, and the others.
    pub fn cut(self, count: usize) -> [Self; 2] {
        let right = Self { matrix: self.matrix.block(.., count..), start: self.start + count };
        [Self { matrix: self.matrix.block(.., ..count), ..self }, right]
    }

    /// Their rows from `first` down.
    pub fn rows_from(self, first: usize) -> Operand {
        self.matrix.block(first.., ..)
    }

    /// The order of the first minor at which a factorisation broke down in them, if it did.
    pub(super) fn breakdown(
        self,
        executor: Executor,
        is_breakdown: fn(f64) -> bool,
    ) -> Result<Option<usize>> {
        Ok(breakdown(executor, self.rows_from(self.start).view, is_breakdown)?
            .map(|k| self.start + k))
    }

    /// The rows of `other` beside their diagonal block, and those below. Of themselves, A11 and A21.
    pub fn partition(self, other: impl Into<Operand>) -> [Operand; 2] {
        let (other, rows): (Operand, _) = (other.into(), self.range());
        [other.block(rows.clone(), ..), other.block(rows.end.., ..)]
    }
}

/// A solve with one triangle of the factors.
#[derive(Clone, Copy)]
pub struct Sweep {
    /// Where that lies, as the driver sees A.
    pub half: Half,
    pub diagonal: Diagonal,
    pub transpose: Transpose,
}

impl Sweep {
    /// A block of the factors as it enters.
    pub(super) fn operand(self, block: Operand) -> Operand {
        match self.transpose {
            Transpose::No => block,
            Transpose::Yes => Operand { transpose: Transpose::Yes, ..block },
            Transpose::Conjugate => block.adjoint(),
        }
    }

    /// The solve with a `block` on the diagonal.
    pub(super) fn trsm(self, block: Operand, b: View) -> Trsm {
        Trsm::left(
            Triangle {
                a: self.operand(block),
                half: block.stored(self.half),
                diagonal: self.diagonal,
            },
            b,
        )
    }
}

/// The first place on the diagonal of `a`, counted from 1, at which a factorisation broke down. This reads it
/// after all that `executor` has queued.
pub fn breakdown(
    executor: Executor,
    a: View,
    is_breakdown: fn(f64) -> bool,
) -> Result<Option<usize>> {
    let diagonal = executor.entries(a.diagonal())?;
    Ok(diagonal.iter().position(|entry| is_breakdown(entry.re)).map(|index| index + 1))
}

/// Queues B = op(A)⁻¹ B by `sweep`, between any swaps that `pivots` call for.
pub(super) fn solve_between_swaps(
    executor: Executor,
    pivots: Pivots,
    sweeps: [Sweep; 2],
    b: View,
    sweep: impl Fn(Sweep) -> Result<()>,
) -> Result<()> {
    let swap = |direction, is_due: bool| match is_due && !pivots.rows().is_empty() {
        true => executor.run(Op::SwapRows { a: b, pivots, direction }),
        false => Ok(()),
    };
    swap(Direction::Forwards, sweeps[0].transpose == Transpose::No)?;
    sweeps.into_iter().try_for_each(sweep)?;
    swap(Direction::Backwards, sweeps[0].transpose != Transpose::No)
}
