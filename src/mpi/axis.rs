//! ScaLAPACK's block-cyclic layout, one dimension at a time.

use std::ops::Range;

use crate::matrix::View;

/// `count` rows or columns, dealt in blocks to `processes` in turn.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub count: usize,
    pub block: usize,
    /// How much of the first block lies before the first index.
    pub skip: usize,
    pub processes: usize,
    /// This process's turn, where 0 holds the first block.
    pub turn: usize,
}

/// Consecutive indices of one block: in the whole matrix, and in this process's part.
pub struct Run {
    pub global: Range<usize>,
    pub local: Range<usize>,
}

impl Axis {
    /// How many of the indices before `end` this process holds.
    pub fn held_before(self, end: usize) -> usize {
        let from_block_start = |end: usize| {
            let (cycle, start) = (self.block * self.processes, self.block * self.turn);
            end / cycle * self.block + (end % cycle).saturating_sub(start).min(self.block)
        };
        from_block_start(self.skip + end) - from_block_start(self.skip)
    }

    /// How many this process holds.
    pub fn held(self) -> usize {
        self.held_before(self.count)
    }

    /// The axis of these `indices` alone.
    pub fn part(self, indices: Range<usize>) -> Self {
        let start = self.skip + indices.start;
        let turn =
            (self.turn + self.processes - start / self.block % self.processes) % self.processes;
        Self { count: indices.len(), skip: start % self.block, turn, ..self }
    }

    /// What this process holds, in order.
    pub fn runs(self) -> impl Iterator<Item = Run> {
        let blocks = (self.skip + self.count).div_ceil(self.block);
        let runs = (self.turn..blocks).step_by(self.processes).map(move |index| {
            let [start, end] = [index, index + 1]
                .map(|edge| (edge * self.block).saturating_sub(self.skip).min(self.count));
            Run { global: start..end, local: self.held_before(start)..self.held_before(end) }
        });
        runs.filter(|run| !run.global.is_empty())
    }
}

/// The corner in the whole matrix of each of this process's blocks, and the block within its
/// `part`.
pub fn blocks(rows: Axis, columns: Axis, part: View) -> impl Iterator<Item = ([usize; 2], View)> {
    columns.runs().flat_map(move |across| {
        rows.runs().map(move |down| {
            ([down.global.start, across.global.start], part.block(down.local, across.local.clone()))
        })
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]
        #[test]
        fn a_part_holds_what_was_dealt(
            start in 0..30usize, count in 0..30usize, block in 1..9usize, processes in 1..5usize, turn in 0..4usize,
        ) {
            let whole = Axis { count: start + count, block, skip: 0, processes, turn: turn % processes };
            let dealt: Vec<_> = (0..count).filter(|i| (start + i) / block % processes == whole.turn).collect();
            let part = whole.part(start..start + count);
            let held: Vec<_> = part.runs().flat_map(|run| run.local.zip(run.global)).collect();
            prop_assert_eq!(part.held(), dealt.len());
            prop_assert_eq!(held, dealt.into_iter().enumerate().collect::<Vec<_>>());
        }
    }
}
