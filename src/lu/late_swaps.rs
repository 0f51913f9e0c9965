//! Applies to each panel of the last slab, once the factorisation is over, the swaps of later panels.
//!
//! Swapping as we go touches a whole memory sector for each entry that moves, again and again.
//! Left until the end, a panel's swaps add up to one permutation, and one pass applies it.

use super::layout::Block;
use super::placement::Placement;
use super::plan::Plan;
use crate::backend::Op;
use crate::error::Result;
use crate::matrix::{Shape, View, pieces};

/// The columns that pass through the workspace together. Short ones go in larger batches if there
/// is room, up to a size at which launches no longer count.
const LEAST_BATCH: usize = 128;
const MOST_BATCH_BYTES: usize = 64 << 20;

/// The permutation takes the start of the workspace, and a batch the rest.
fn permutation_bytes(shape: Shape) -> usize {
    (shape.rows * size_of::<i32>()).next_multiple_of(256)
}

/// Bytes of workspace for a plan that gathers, and a matrix with more than one panel.
pub fn workspace(plan: Plan, shape: Shape) -> usize {
    let batch = Shape::new(shape.element, shape.rows - plan.width, plan.width.min(LEAST_BATCH));
    permutation_bytes(shape) + batch.storage()
}

/// Returns with the cards idle.
pub fn apply_late_swaps(placement: Placement, plan: Plan, pivots: &[i64]) -> Result<()> {
    let layout = placement.layout;
    // The last panel has had all the swaps.
    let Some(panels @ [_, ..]) = layout.blocks.get(layout.last_slab().start..layout.panels() - 1)
    else {
        return Ok(());
    };
    if plan.gathers {
        gather(placement, panels, pivots)?;
    } else {
        for worker in placement.workers {
            worker.arithmetic.write(worker.pivots.region(), pivots)?;
        }
        for panel in panels {
            let (worker, view) = placement.find(panel);
            worker.swap(worker.arithmetic, panel.columns.end..pivots.len(), view)?;
        }
    }
    // Protects L, which other queues are about to read.
    placement.finish()
}

fn gather(placement: Placement, panels: &[Block], pivots: &[i64]) -> Result<()> {
    let shape = placement.layout.shape;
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
        let (worker, view) = placement.find(panel);
        let (line, on_card) = (worker.arithmetic, worker.workspace.part(..4 * sources.len(), ..));
        let (scratch, all) =
            (worker.workspace.part(permutation_bytes(shape).., ..), view.block(below.., ..));
        let column_bytes = all.shape().padded_rows() * shape.element.bytes();
        let batch = (scratch.bytes().min(MOST_BATCH_BYTES) / column_bytes).max(LEAST_BATCH);
        line.write(on_card, &sources)?;
        for columns in pieces(0..all.columns(), batch) {
            let l = all.block(.., columns);
            let permuted = View::within(scratch, l.shape());
            line.submit(Op::GatherRows { to: permuted, from: l, sources: Some(on_card) })?;
            line.submit(Op::GatherRows { to: l, from: permuted, sources: None })?;
        }
    }
    Ok(())
}
