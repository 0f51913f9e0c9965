//! The order of a factorisation's work on cards, as data.
//!
//! Each slab takes every panel up to its own last, in turn. Those of earlier slabs come from the host,
//! and its own are factored as their turn comes. One host thread drives all the workers. It copies
//! only after it has queued arithmetic, so the two overlap, and in the same order on every run.

use std::collections::VecDeque;
use std::ops::Range;

use crate::planner::{Block, Layout};

/// Each number is that of a step, which is also that of its panel.
pub enum Action {
    /// This slab has arrived, and those blocks are the next.
    Begin(Range<usize>, Range<usize>),
    Factor(usize),
    /// Marks a panel as factored.
    Announce(usize),
    Broadcast(usize),
    /// Applies a panel to the right-hand sides.
    Substitute(usize),
    /// Queues all of an update of these columns that needs no wait.
    Update(usize, Block),
    /// Queues the rest of a worker's update. After its last, the worker has done with the panel.
    Complete {
        step: usize,
        worker: usize,
        is_last: bool,
    },
    /// Writes back and prefetches.
    Exchange(usize),
    /// All of a step is queued.
    Conclude(usize),
    /// All of the slab's work is queued.
    End,
}

/// The actions for `slabs`. If the layout `carries` B, that takes each panel with the last slab. If
/// `panels_wait` for the card as they are queued, the other workers get their updates first.
pub fn schedule(
    layout: &Layout,
    slabs: Vec<Range<usize>>,
    carries: bool,
    panels_wait: bool,
) -> impl Iterator<Item = Action> {
    (0..slabs.len()).flat_map(move |index| {
        let (slab, next) =
            (slabs[index].clone(), slabs.get(index + 1).cloned().unwrap_or_default());
        let first =
            [Action::Factor(0), Action::Announce(0)].into_iter().filter(move |_| index == 0);
        let start = [Action::Begin(slab.clone(), next)]
            .into_iter()
            .chain(first)
            .chain([Action::Broadcast(0)]);
        let steps = (0..layout.panels().min(slab.end))
            .flat_map(move |step| actions_of(layout, step, &slab, carries, panels_wait));
        start.chain(steps).chain([Action::End])
    })
}

/// Applies the panel of this `step`, which its users have, and gets them the next.
fn actions_of(
    layout: &Layout,
    step: usize,
    slab: &Range<usize>,
    carries: bool,
    panels_wait: bool,
) -> Vec<Action> {
    let (next, mut actions) = (step + 1, Vec::new());
    let (has_next, right) = (next < layout.panels().min(slab.end), next.max(slab.start)..slab.end);
    let mut leader = (has_next && slab.contains(&next)).then(|| layout.blocks[next].worker);
    // Among several workers, the next panel's owner sees to that block before its others.
    let looks_ahead = leader.is_some() && layout.held.len() > 1;
    let targets = |user| match looks_ahead && leader == Some(user) {
        true => [layout.targets(user, next..next + 1), layout.targets(user, next + 1..slab.end)]
            .concat(),
        false => layout.targets(user, right.clone()),
    };
    let users = layout.users(step, slab, carries).into_iter();
    let mut users: Vec<(usize, VecDeque<Block>)> =
        users.map(|user| (user, targets(user).into())).collect();
    // Those who factored lately are behind, so their statistics are asked for last.
    users.sort_by_key(|(_, targets)| targets.front().map(|block| block.columns.start));
    users.sort_by_key(|&(user, _)| panels_wait && leader == Some(user));

    for (user, targets) in &mut users {
        if *user == 0 && carries && *slab == layout.last_slab() {
            actions.push(Action::Substitute(step));
        }
        actions.extend(targets.pop_front().map(|target| Action::Update(step, target)));
    }
    // The cards are busy with that, and with the last step's update.
    actions.push(if has_next && !layout.is_resident(next, slab) {
        Action::Broadcast(next)
    } else {
        Action::Exchange(step)
    });
    while !users.is_empty() {
        users.retain_mut(|(worker, targets)| {
            let is_last = targets.is_empty();
            actions.push(Action::Complete { step, worker: *worker, is_last });
            if leader.take_if(|leader| leader == worker).is_some() {
                actions.extend([Action::Factor(next), Action::Announce(next)]);
            }
            actions.extend(targets.pop_front().map(|target| Action::Update(step, target)));
            !is_last
        });
    }
    actions.extend(looks_ahead.then_some(Action::Broadcast(next)));
    actions.push(Action::Conclude(step));
    actions
}
