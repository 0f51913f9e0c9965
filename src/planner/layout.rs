//! Which columns of A are where, and when.
//!
//! A is cut into blocks of columns. A slab is as many blocks as the workers can hold together, and
//! its blocks are dealt out among them. A matrix that fits on one card is one slab on one worker.

use std::ops::Range;

use super::problem::Pattern;
use crate::matrix::{Shape, pieces};
use crate::planner::tuning;

/// Columns of A, and their place while their slab is on the cards.
#[derive(Clone, Debug)]
pub struct Block {
    pub columns: Range<usize>,
    pub worker: usize,
    /// Where they start among the worker's columns.
    pub offset: usize,
}

impl Block {
    /// Their place among the worker's columns.
    pub fn slot(&self) -> Range<usize> {
        self.offset..self.offset + self.columns.len()
    }
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub shape: Shape,
    pub pattern: Pattern,
    /// From left to right. Those that start left of the diagonal's end are the panels.
    pub blocks: Vec<Block>,
    /// The blocks of each slab. A worker's share of one is adjacent, and ends at its last column.
    pub slabs: Vec<Range<usize>>,
    /// The most columns that each worker holds. Workers that would get none are left out.
    pub held: Vec<usize>,
}

impl Layout {
    /// Blocks of `width` on workers with room for `capacities` columns, each at least one block.
    ///
    /// Blocks are dealt from the right. That leaves the narrow slab first, where it costs least:
    /// each slab must fetch all of L to its left. Each goes to the worker with the least work so
    /// far, which on equal cards is a cyclic order that turns back at the ends.
    pub fn new(shape: Shape, pattern: Pattern, width: usize, capacities: &[usize]) -> Self {
        let (order, count) = (shape.order(), capacities.len());
        let mut blocks: Vec<Block> = pieces(0..order, width)
            .chain(pieces(order..shape.columns, width))
            .map(|columns| Block { columns, worker: 0, offset: 0 })
            .collect();
        let (mut starts, mut held) = (vec![blocks.len()], vec![0; count]);
        let (mut taken, mut work) = (vec![0; count], vec![0.0f64; count]);
        for (index, block) in blocks.iter_mut().enumerate().rev() {
            let length = block.columns.len();
            let with_room =
                (0..count).filter(|&worker| taken[worker] + length <= capacities[worker]);
            block.worker =
                with_room.min_by(|&a, &b| work[a].total_cmp(&work[b])).unwrap_or_else(|| {
                    starts.push(index + 1);
                    (taken, work) = (vec![0; count], vec![0.0; count]);
                    0
                });
            let steps = (block.columns.start as f64 + length as f64 / 2.0).min(order as f64);
            // Each step updates the rows below its panel, or in a half those below the block's top.
            let above = if pattern.half.is_some() { steps } else { steps / 2.0 };
            work[block.worker] += length as f64 * steps * (shape.rows as f64 - above);
            taken[block.worker] += length;
            held[block.worker] = held[block.worker].max(taken[block.worker]);
            block.offset = taken[block.worker];
        }
        starts.push(0);
        blocks.iter_mut().for_each(|block| block.offset = held[block.worker] - block.offset);
        held.retain(|&columns| columns > 0);
        let slabs = starts.windows(2).rev().map(|pair| pair[1]..pair[0]).collect();
        Self { shape, pattern, blocks, slabs, held }
    }

    /// Whether all of A is on one worker, so that no panel has to travel.
    pub fn is_whole(&self) -> bool {
        self.slabs.len() == 1 && self.held.len() == 1
    }

    /// For a whole layout whose columns are still to arrive: ranges of blocks to take as if they
    /// were slabs. Each is half of the next, so that its work lasts about as long as that one's copy.
    pub fn stages(&self) -> Vec<Range<usize>> {
        let halves = |&end: &usize| (end >= 2 * tuning::LEAST_STAGE).then_some(end / 2);
        let ends: Vec<usize> =
            std::iter::successors(Some(self.blocks.len()), halves).chain([0]).collect();
        ends.windows(2).rev().map(|pair| pair[1]..pair[0]).collect()
    }

    /// Whether the panel of this `step` is on its worker while `slab` is.
    pub fn is_resident(&self, step: usize, slab: &Range<usize>) -> bool {
        slab.contains(&step) || self.is_whole()
    }

    /// The number of blocks that are panels.
    pub fn panels(&self) -> usize {
        self.blocks.partition_point(|block| block.columns.start < self.shape.order())
    }

    /// The blocks that stay on the cards at the end.
    pub fn last_slab(&self) -> Range<usize> {
        self.slabs[self.slabs.len() - 1].clone()
    }

    /// The columns to the left of the last slab, which go home as soon as they are factored.
    pub fn columns_sent_early(&self) -> usize {
        self.blocks[self.last_slab().start].columns.start
    }

    /// The first of `blocks` that `worker` holds.
    pub fn first_on(&self, worker: usize, blocks: Range<usize>) -> Option<&Block> {
        self.blocks[blocks].iter().find(|block| block.worker == worker)
    }

    /// The place of `worker`'s share of `blocks`, which are of one slab, unless it has none.
    pub fn slots(&self, worker: usize, blocks: Range<usize>) -> Option<Range<usize>> {
        let last = self.blocks[blocks.clone()].iter().rfind(|block| block.worker == worker)?;
        Some(self.first_on(worker, blocks)?.offset..last.slot().end)
    }

    /// The workers that apply the panel of this `step` while `slab` is on the cards. If it `carries`
    /// B, the first worker applies every panel to that with the last slab.
    pub fn users(&self, step: usize, slab: &Range<usize>, carries: bool) -> Vec<usize> {
        let (right, carries) =
            ((step + 1).max(slab.start)..slab.end, carries && *slab == self.last_slab());
        let uses = |&worker: &usize| {
            (carries && worker == 0) || self.first_on(worker, right.clone()).is_some()
        };
        (0..self.held.len()).filter(uses).collect()
    }

    /// The parts of `worker`'s share of `blocks` that each take one update. Columns that use all
    /// the same rows are joined, even if they are not adjacent in A.
    pub fn targets(&self, worker: usize, blocks: Range<usize>) -> Vec<Block> {
        let mut runs: Vec<_> = self.runs(blocks).filter(|run| run.worker == worker).collect();
        if self.pattern.half.is_none() && runs.len() > 1 {
            let joined: usize = runs.drain(1..).map(|run| run.columns.len()).sum();
            runs[0].columns.end += joined;
        }
        runs
    }

    /// The rows that are used of the `columns` of A.
    pub fn rows_of(&self, columns: &Range<usize>) -> Range<usize> {
        self.pattern.half.map_or(0, |_| columns.start)..self.shape.rows
    }

    /// The rows of the panel of this `step` that are needed while `slab` is on the cards.
    pub fn panel_rows(&self, step: usize, slab: &Range<usize>, carries: bool) -> Range<usize> {
        let is_all_needed = carries && *slab == self.last_slab();
        let top =
            if is_all_needed { 0 } else { self.rows_of(&self.blocks[slab.start].columns).start };
        self.blocks[step].columns.start.max(top)..self.shape.rows
    }

    /// `blocks`, of one slab, with neighbours on the same worker joined.
    pub fn runs(&self, blocks: Range<usize>) -> impl Iterator<Item = Block> {
        self.blocks[blocks].chunk_by(|left, right| left.worker == right.worker).map(|run| Block {
            columns: run[0].columns.start..run[run.len() - 1].columns.end,
            ..run[0]
        })
    }

    /// The operations on elements in applying the panel of this `step` to `slab`.
    pub fn work_of(&self, step: usize, slab: &Range<usize>) -> f64 {
        let panel = &self.blocks[step].columns;
        let middle = (panel.start + panel.end) as f64 / 2.0;
        let left = middle.max(self.blocks[slab.start].columns.start as f64);
        let columns = self.blocks[slab.end - 1].columns.end as f64 - left;
        let top = if self.pattern.half.is_some() { left + columns / 2.0 } else { middle };
        2.0 * panel.len() as f64 * (self.shape.rows as f64 - top) * columns
    }
}
