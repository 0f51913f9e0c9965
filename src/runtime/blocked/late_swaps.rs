//! Applies to each panel, once the factorisation is over, the swaps of later panels.
//!
//! Swapping as we go touches a whole memory sector for each entry that moves, again and again.
//! Left until the end, a panel's swaps add up to one permutation, and one pass applies it.

use std::ops::Range;

use super::slabs::Slabs;
use crate::backend::{Op, cpu};
use crate::error::Result;
use crate::matrix::{Direction, View, pieces};
use crate::os::threads;
use crate::planner::{Block, Method, permutation_bytes, tuning};

/// Each of `runs` is some columns of `a`, and how many of the swaps they have had. This applies or
/// undoes swaps until all have had `wanted`.
pub fn on_host(
    a: View,
    runs: &mut [(Range<usize>, usize)],
    pivots: &[i64],
    wanted: usize,
    threads: impl Fn() -> usize,
) {
    let mut tasks = Vec::new();
    for (columns, had) in runs {
        let (rows, direction) = match std::mem::replace(had, wanted) {
            had if had <= wanted => (had..wanted, Direction::Forwards),
            had => (wanted..had, Direction::Backwards),
        };
        // Many matrices never pivot, and need no pass over their memory.
        if rows.clone().any(|row| pivots[row] != row as i64 + 1) {
            let parts = pieces(columns.clone(), tuning::SWAPPED_TOGETHER);
            tasks.extend(parts.map(|part| (a.block(.., part), rows.clone(), direction)));
        }
    }
    if !tasks.is_empty() {
        threads::for_each(threads(), tasks.len(), |task| {
            let (columns, rows, direction) = tasks[task].clone();
            cpu::swap_rows(columns, rows.start, &pivots[rows], direction);
        });
    }
}

/// The same for the last slab. Returns with the cards idle.
pub fn on_cards(slabs: Slabs, method: Method, pivots: &[i64]) -> Result<()> {
    let layout = slabs.layout;
    // The last panel has had all the swaps.
    let Some(panels @ [_, ..]) = layout.blocks.get(layout.last_slab().start..layout.panels() - 1)
    else {
        return Ok(());
    };
    if method.gathers {
        gather(slabs, panels, pivots)?;
    } else {
        for worker in slabs.workers {
            worker.arithmetic.write(worker.pivots.region(), pivots)?;
        }
        for panel in panels {
            let (worker, l) = slabs.find(panel);
            let pivots = worker.pivots.of_rows(panel.columns.end..pivots.len());
            worker.executor.run(Op::SwapRows {
                a: l.matrix.view,
                pivots,
                direction: Direction::Forwards,
            })?;
        }
    }
    // Protects L, which other queues are about to read.
    slabs.finish()
}

fn gather(slabs: Slabs, panels: &[Block], pivots: &[i64]) -> Result<()> {
    let shape = slabs.layout.shape;
    // Where each row ends up, under the swaps from `first_swap` on.
    let mut destinations: Vec<usize> = (0..shape.rows).collect();
    let mut first_swap = pivots.len();
    for panel in panels.iter().rev() {
        let below = panel.columns.end;
        (below..first_swap).rev().for_each(|row| destinations.swap(row, pivots[row] as usize - 1));
        first_swap = below;
        let mut sources = vec![0i32; shape.rows - below];
        (0..).zip(&destinations[below..]).for_each(|(source, row)| sources[row - below] = source);
        if sources.is_sorted() {
            continue;
        }
        let (worker, columns) = slabs.find(panel);
        let (stream, on_card) = (worker.arithmetic, worker.workspace.part(..4 * sources.len(), ..));
        let (scratch, all) =
            (worker.workspace.part(permutation_bytes(shape).., ..), columns.rows_from(below).view);
        let column_bytes = all.shape().padded_rows() * shape.element.bytes();
        let batch = (scratch.bytes().min(tuning::MOST_GATHERED_BYTES) / column_bytes)
            .max(tuning::LEAST_GATHERED_COLUMNS);
        stream.write(on_card, &sources)?;
        for columns in pieces(0..all.columns(), batch) {
            let l = all.block(.., columns);
            let permuted = View::within(scratch, l.shape());
            stream.submit(Op::GatherRows { to: permuted, from: l, sources: Some(on_card) })?;
            stream.submit(Op::GatherRows { to: l, from: permuted, sources: None })?;
        }
    }
    Ok(())
}
