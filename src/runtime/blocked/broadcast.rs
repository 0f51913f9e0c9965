//! Gets a factored panel, with any pivots, to each worker that needs it.

use std::ops::Range;

use super::slabs::Slabs;
use crate::backend::Op;
use crate::error::Result;

/// Brings the panel of this `step` to its users, and returns when they have it. It comes from its
/// owner if it is on a card, and else from the host, once. Each round doubles those who have it.
pub fn broadcast(
    slabs: Slabs,
    step: usize,
    slab: &Range<usize>,
    carries: bool,
    pivots: &[i64],
) -> Result<()> {
    let (Slabs { layout, workers, .. }, block) = (slabs, &slabs.layout.blocks[step]);
    let (mut users, is_resident) =
        (layout.users(step, slab, carries), layout.is_resident(step, slab));
    users.retain(|&user| !is_resident || user != block.worker);
    if users.is_empty() {
        return Ok(());
    }
    for &user in &users {
        // Protects the buffer's last panel until the user has applied it.
        workers[user].await_released(step)?;
    }
    let rows = layout.panel_rows(step, slab, carries);
    let pivots_on = |worker: usize| {
        layout
            .pattern
            .has_pivots
            .then(|| workers[worker].pivots.of_rows(block.columns.clone()).region())
    };
    let parts = |worker| {
        pivots_on(worker).into_iter().chain([slabs
            .panel(worker, step, slab)
            .rows_from(rows.start)
            .view
            .region()])
    };
    let mut holders = if is_resident {
        // Protects the panel from being copied before it is factored.
        workers[block.worker].await_factored(step)?;
        vec![block.worker]
    } else {
        let first = users.remove(step % users.len());
        slabs.fetch(&workers[first], slabs.panel(first, step, slab), rows.clone())?;
        pivots_on(first)
            .map_or(Ok(()), |to| workers[first].copies.write(to, &pivots[block.columns.clone()]))?;
        vec![first]
    };
    while !users.is_empty() {
        let round: Vec<usize> = users.drain(..holders.len().min(users.len())).collect();
        for (&holder, &user) in holders.iter().zip(&round) {
            for (to, from) in parts(user).zip(parts(holder)) {
                workers[user].copies.submit(Op::Copy { to, from })?;
            }
        }
        for &user in &round {
            // Protects the user's copy until it is there, and the holder's until it is read.
            workers[user].copies.finish()?;
        }
        holders.extend(round);
    }
    Ok(())
}
