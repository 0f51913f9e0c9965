//! Threaded LU. The matrix is cut into blocks of columns, and each thread takes the most urgent
//! step that is ready, so the next panel is factored while others still apply the last.

use std::ops::Range;
use std::sync::{Condvar, Mutex, OnceLock};

use super::blas::swap_rows;
use super::panel::{eliminate, factor_from};
use crate::matrix::{Direction, View, pieces};
use crate::os::threads::{self, Tickets, lock};

/// Factors `a`, with panels of `width` columns if one is given, and returns the pivots.
/// `on_panel` hears how many columns are factored.
pub fn getrf(
    a: View,
    width: Option<usize>,
    threads: usize,
    on_panel: &(dyn Fn(usize) + Sync),
) -> Vec<i64> {
    let order = a.shape().order();
    let width = width.unwrap_or_else(|| default_width(order, threads));
    let blocks: Vec<_> = pieces(0..order, width).chain(pieces(order..a.columns(), width)).collect();
    let panels = order.div_ceil(width);
    let board = Board {
        progress: vec![Some(0); blocks.len()],
        factored: 0,
        panels,
        threads,
        abandoned: false,
    };
    let work = Work {
        a,
        on_panel,
        pivots: vec![OnceLock::new(); panels],
        blocks,
        board: Mutex::new(board),
        changed: Condvar::new(),
    };
    let finished_panels = Tickets::new(panels - 1);
    threads::crew(threads.min(work.blocks.len()), |_| {
        work.take_part();
        (&finished_panels).for_each(|panel| work.swap_left(panel));
    });
    work.pivots.into_iter().filter_map(OnceLock::into_inner).flatten().collect()
}

/// Wide panels make quick updates, and narrow ones keep many threads busy. Chosen with
/// `gpu-solve bench --set backend=cpu` on 2 and 16 cores.
fn default_width(order: usize, threads: usize) -> usize {
    (order / (3 * threads).max(16)).next_multiple_of(32).clamp(64, 384)
}

struct Work<'a> {
    a: View,
    on_panel: &'a (dyn Fn(usize) + Sync),
    blocks: Vec<Range<usize>>,
    pivots: Vec<OnceLock<Vec<i64>>>,
    board: Mutex<Board>,
    changed: Condvar,
}

struct Board {
    /// For each block, the panels that have been applied to it, or `None` while a thread has it.
    progress: Vec<Option<usize>>,
    factored: usize,
    panels: usize,
    threads: usize,
    abandoned: bool,
}

/// Apply panel `step` to `blocks`; or factor it, if it is the block itself.
struct Task {
    step: usize,
    blocks: Range<usize>,
}

impl Board {
    fn claim(&mut self) -> Option<Task> {
        let next = self.factored;
        let task = match self.progress.get(next) {
            Some(&Some(step)) if next < self.panels => Task { step, blocks: next..next + 1 },
            _ => {
                let waiting = (next..self.progress.len())
                    .filter_map(|block| Some((self.progress[block]?, block)));
                let (step, first) = waiting.min().filter(|&(step, _)| step < self.factored)?;
                // Neighbours go together, to share one packing of the panel, while all threads
                // still have work.
                let share = ((self.progress.len() - next) / (2 * self.threads - 1)).max(1);
                let alike = self.progress[first..]
                    .iter()
                    .take(share)
                    .take_while(|&&other| other == Some(step));
                Task { step, blocks: first..first + alike.count() }
            }
        };
        self.progress[task.blocks.clone()].fill(None);
        Some(task)
    }

    fn complete(&mut self, task: Task) {
        self.factored += usize::from(task.step == task.blocks.start);
        self.progress[task.blocks].fill(Some(task.step + 1));
    }

    fn is_over(&self) -> bool {
        let finished = |progress: &Option<usize>| *progress == Some(self.panels);
        self.abandoned || self.progress[self.panels - 1..].iter().all(finished)
    }
}

impl Work<'_> {
    fn take_part(&self) {
        let _on_panic = Abandon(self);
        let mut board = lock(&self.board);
        while !board.is_over() {
            let Some(task) = board.claim() else {
                board = self.changed.wait(board).unwrap_or_else(std::sync::PoisonError::into_inner);
                continue;
            };
            drop(board);
            self.perform(&task);
            board = lock(&self.board);
            board.complete(task);
            self.changed.notify_all();
        }
    }

    /// Swaps to the left of a panel wait until the end, when each column takes them all in one
    /// pass.
    fn swap_left(&self, panel: usize) {
        let columns = self.blocks[panel].clone();
        let later: Vec<i64> =
            self.pivots[panel + 1..].iter().filter_map(OnceLock::get).flatten().copied().collect();
        swap_rows(self.a.block(.., columns.clone()), columns.end, &later, Direction::Forwards);
    }

    fn perform(&self, task: &Task) {
        let columns = self.blocks[task.step].clone();
        let panel = self.a.block(.., columns.clone());
        if task.step == task.blocks.start {
            let mut pivots = vec![0; columns.len()];
            factor_from(panel, columns.start, &mut pivots);
            self.pivots[task.step].get_or_init(|| pivots);
            (self.on_panel)(columns.end);
        } else {
            let target = self.blocks[task.blocks.start].start..self.blocks[task.blocks.end - 1].end;
            eliminate(
                panel,
                columns.start,
                self.pivots[task.step].wait(),
                self.a.block(.., target),
            );
        }
    }
}

/// Releases the other threads if this one panics.
struct Abandon<'a>(&'a Work<'a>);

impl Drop for Abandon<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            lock(&self.0.board).abandoned = true;
            self.0.changed.notify_all();
        }
    }
}
