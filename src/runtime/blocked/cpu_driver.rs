//! Drives a factorisation on the CPU. The matrix is cut into blocks of columns, and each thread takes
//! the most urgent step that is ready, so the next panel is factored while others apply the last.

use std::ops::Range;
use std::sync::{Condvar, Mutex, PoisonError};

use super::step::{Columns, Driver, Factorization, PanelStep, Step};
use crate::backend::Op;
use crate::error::Result;
use crate::matrix::{Direction, Operand, Pivots, Region, pieces};
use crate::os::threads;
use crate::os::threads::{Team, Tickets, lock};
use crate::planner::{Panels, tuning};
use crate::runtime::meter::Meter;
use crate::runtime::products::Product;
use crate::runtime::{Executor, OpenDevices};

/// What the threads share.
pub struct Board<'a> {
    factorization: Factorization<'a>,
    a: Operand,
    pivots: Pivots,
    blocks: Vec<Range<usize>>,
    /// How many of those are panels.
    panels: usize,
    meter: Meter<'a>,
    /// The operations on elements that were left at the start.
    work: f64,
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    /// For each block, the panels that have been applied to it, or `None` while a thread has it.
    applied: Vec<Option<usize>>,
    factored: usize,
    breakdown: Option<usize>,
    is_abandoned: bool,
}

/// Apply panel `step` to `blocks`; or factor it, if it is the block itself.
struct Task {
    step: usize,
    blocks: Range<usize>,
}

/// One thread's view of the board.
struct CpuDriver<'a> {
    board: &'a Board<'a>,
    executor: Executor<'a>,
    threads: usize,
    task: Option<Task>,
}

impl<'a> Board<'a> {
    /// For blocks of `width`, after so many columns that are `done`, which count as one panel.
    pub fn new(
        factorization: Factorization<'a>,
        a: Operand,
        [done, width]: [usize; 2],
        pivots: &'a mut [i64],
        meter: Meter<'a>,
    ) -> Self {
        let (order, factored) = (a.shape().order(), usize::from(done > 0));
        let mut blocks: Vec<_> = pieces(0..done.min(order), order)
            .chain(pieces(done.min(order)..order, width))
            .collect();
        let panels = blocks.len();
        blocks.extend(pieces(done.max(order)..a.columns(), width));
        let applied = (0..blocks.len()).map(|block| Some(usize::from(block < factored))).collect();
        let state = Mutex::new(State { applied, factored, breakdown: None, is_abandoned: false });
        // SAFETY: the pivots are borrowed for as long as the board lives.
        let pivots = Pivots::new(unsafe { Region::of(std::ptr::from_mut(pivots)) });
        let work = factorization.pattern.work_after(a.shape(), done.min(order));
        Self {
            factorization,
            a,
            pivots,
            blocks,
            panels,
            meter,
            work,
            state,
            changed: Condvar::new(),
        }
    }

    /// Returns where the factorisation broke down, if it did.
    pub fn run(&self, devices: &OpenDevices, threads: usize) -> Result<Option<usize>> {
        // Swaps to the left of a panel wait until the end, when each column takes them all in one pass.
        let earlier =
            self.blocks[..self.panels - 1].iter().filter(|_| self.factorization.pattern.has_pivots);
        let late: Vec<_> = earlier
            .flat_map(|panel| {
                pieces(panel.clone(), tuning::SWAPPED_TOGETHER).map(|columns| (columns, panel.end))
            })
            .collect();
        let tickets = Tickets::new(late.len());
        let outcomes = threads::crew(threads.min(self.blocks.len()), |_| {
            let team = Team::new(1);
            let executor = Executor::on_cpu(devices, &team);
            (self.factorization.factor)(&mut CpuDriver {
                board: self,
                executor,
                threads,
                task: None,
            })?;
            (&tickets).take_while(|_| !lock(&self.state).is_abandoned).try_for_each(|index| {
                let (columns, first) = late[index].clone();
                let (a, pivots) = (
                    self.a.view.block(.., columns),
                    self.pivots.of_rows(first..self.pivots.rows().end),
                );
                executor.run(Op::SwapRows { a, pivots, direction: Direction::Forwards })
            })
        });
        outcomes.into_iter().collect::<Result<()>>().map(|()| lock(&self.state).breakdown)
    }

    fn columns(&self, blocks: Range<usize>) -> Columns {
        let start = self.blocks[blocks.start].start;
        Columns { matrix: self.a.block(.., start..self.blocks[blocks.end - 1].end), start }
    }
}

impl State {
    fn claim(&mut self, panels: usize, threads: usize) -> Option<Task> {
        let next = self.factored;
        let task = match self.applied.get(next) {
            Some(&Some(step)) if next < panels => Task { step, blocks: next..next + 1 },
            _ => {
                let waiting = (next..self.applied.len())
                    .filter_map(|block| Some((self.applied[block]?, block)));
                let (step, first) = waiting.min().filter(|&(step, _)| step < self.factored)?;
                // Neighbours go together, to share one packing of the panel, while all threads
                // still have work.
                let share = ((self.applied.len() - next) / (2 * threads - 1)).max(1);
                let alike = self.applied[first..]
                    .iter()
                    .take(share)
                    .take_while(|&&other| other == Some(step));
                Task { step, blocks: first..first + alike.count() }
            }
        };
        self.applied[task.blocks.clone()].fill(None);
        Some(task)
    }

    fn is_over(&self, panels: usize) -> bool {
        self.is_abandoned
            || self.breakdown.is_some()
            || self.applied[panels - 1..].iter().all(|&applied| applied == Some(panels))
    }
}

impl CpuDriver<'_> {
    /// Notes that its task is done.
    fn complete(&mut self) -> Result<()> {
        let (board, mut found) = (self.board, None);
        let Some(Task { step, blocks }) = &self.task else { return Ok(()) };
        let (panel, is_panel) = (board.columns(*step..step + 1), *step == blocks.start);
        if is_panel {
            found = board
                .factorization
                .is_breakdown
                .map_or(Ok(None), |test| panel.breakdown(self.executor, test))?;
            board.meter.reach(
                1.0 - board.factorization.pattern.work_after(board.a.shape(), panel.range().end)
                    / board.work,
            );
        }
        let mut state = lock(&board.state);
        (state.factored, state.breakdown) =
            (state.factored + usize::from(is_panel), state.breakdown.or(found));
        state.applied[blocks.clone()].fill(Some(step + 1));
        self.task = None;
        board.changed.notify_all();
        Ok(())
    }
}

impl<'a> Driver<'a> for CpuDriver<'a> {
    fn next_step(&mut self) -> Result<Option<Step<'a>>> {
        self.complete()?;
        let (board, executor, pivots) = (self.board, self.executor, self.board.pivots);
        let mut state = lock(&board.state);
        let task = loop {
            if state.is_over(board.panels) {
                return Ok(None);
            }
            match state.claim(board.panels, self.threads) {
                Some(task) => break self.task.insert(task),
                None => state = board.changed.wait(state).unwrap_or_else(PoisonError::into_inner),
            }
        };
        let (panel, target) =
            (board.columns(task.step..task.step + 1), board.columns(task.blocks.clone()));
        if task.step != task.blocks.start {
            return Ok(Some(Step::Update { executor, panel, pivots, target, is_prepared: false }));
        }
        let (right, workspaces) = (panel.cut(panel.matrix.columns())[1], [Region::NONE; 3]);
        Ok(Some(Step::Factor(PanelStep {
            executor,
            panel,
            pivots,
            panels: Panels::Own,
            right,
            side: executor,
            is_beside_update: false,
            workspaces,
        })))
    }

    fn update(&mut self, product: Product) -> Result<()> {
        self.executor.multiply(product)
    }
}

/// Releases the other threads if this one fails or panics in a step.
impl Drop for CpuDriver<'_> {
    fn drop(&mut self) {
        if self.task.is_some() {
            lock(&self.board.state).is_abandoned = true;
            self.board.changed.notify_all();
        }
    }
}
