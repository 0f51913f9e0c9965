//! Passes tiles of the caller's matrices through an executor. While a card works on one stage, the last
//! result goes home and the next operands arrive.

use std::cell::Cell;

use super::executor::Executor;
use super::origin::Origin;
use super::progress::Progress;
use crate::error::{ErrorKind, Result};
use crate::matrix::{Region, Shape, Transpose, View};

/// One piece of arithmetic.
pub struct Stage<S, const N: usize> {
    pub what: S,
    /// The tiles that it works on. The first is its result, which the stages just after it may share.
    pub tiles: [Origin; N],
}

/// Where the tiles of one matrix go: two places that take turns, or none if it is used where it lies.
struct Slots {
    places: [Region; 2],
    /// The last tile's address and shape, and its copy.
    last: Option<((usize, Shape), View)>,
}

impl Slots {
    /// Gives a `tile` a place, and brings it there if it `is_read`. Also returns whether it is new.
    fn take(&mut self, executor: Executor, tile: Origin, is_read: bool) -> Result<(View, bool)> {
        let identity = (tile.view().address(), tile.view().shape());
        if let Some((_, copy)) = self.last.filter(|last| last.0 == identity) {
            return Ok((copy, false));
        }
        let copy = tile.place(self.places[0]);
        self.places.reverse();
        self.last = Some((identity, copy));
        if is_read {
            executor.bring(copy, tile)?;
        }
        Ok((copy, true))
    }
}

/// How far a routine's results have got. If a card fails, the CPU takes the same stages from there.
#[derive(Default)]
pub struct Pipeline {
    /// The sizes that the tiles had when the first result was written.
    tiling: Cell<Option<[usize; 3]>>,
    /// The results that are home, and the columns of the next that are.
    written: Cell<(usize, usize)>,
    is_in_doubt: Cell<bool>,
}

impl Pipeline {
    /// The sizes that the tiles must have if the work has been begun. The results may not then stay in place.
    pub fn tiling(&self) -> Option<[usize; 3]> {
        self.tiling.get()
    }

    /// Refuses to go on if an input has been lost. That may be so if a result is partly written, and
    /// `mixes_columns` as it is found.
    pub fn check_resumable(&self, name: &str, mixes_columns: bool) -> Result<()> {
        if self.is_in_doubt.get() || (mixes_columns && self.written.get().1 > 0) {
            return Err(ErrorKind::DeviceFailed.because(format!(
                "the GPU failed after changing part of {name}, so the CPU cannot take over."
            )));
        }
        Ok(())
    }

    /// Has `work` do each of the `stages` of this `tiling`, given its tiles' copies and whether each is new.
    /// A result starts as the caller's tile only if it `is_read`.
    pub fn run<S, const N: usize>(
        &self,
        (executor, progress): (Executor, &mut Progress),
        (tiling, places): ([usize; 3], [[Region; 2]; N]),
        is_read: bool,
        stages: impl Iterator<Item = Stage<S, N>>,
        work: impl Fn(&S, [(View, bool); N]) -> Result<()>,
    ) -> Result<()> {
        let (mut results, mut last, home) = (0, None, self.written.get().0);
        let mut stages = stages.filter(|stage| {
            let address = Some(stage.tiles[0].view().address());
            results += usize::from(std::mem::replace(&mut last, address) != address);
            results > home
        });
        let (stays, mut slots) =
            (places[0][0].bytes() == 0, places.map(|places| Slots { places, last: None }));
        let mut fetch = || {
            let Some(stage) = stages.next() else { return Ok(None) };
            let mut copies = [(stage.tiles[0].view(), true); N];
            for (index, copy) in copies.iter_mut().enumerate() {
                *copy = slots[index].take(
                    executor,
                    stage.tiles[index],
                    is_read || stays || index > 0,
                )?;
            }
            Result::Ok(Some((stage, copies)))
        };
        let (mut next, mut finished) = (fetch()?, None);
        while let Some((stage, copies)) = next {
            progress.has_output |= stays;
            self.is_in_doubt.set(stays && is_read);
            work(&stage.what, copies)?;
            finished
                .take()
                .map_or(Ok(()), |result| self.send(executor, progress, tiling, result))?;
            next = fetch()?;
            // Protects the result, which may be about to go home, and the places that the next fetch takes.
            executor.finish()?;
            if !stays && next.as_ref().is_none_or(|(_, copies)| copies[0].1) {
                finished = Some((stage.tiles[0], copies[0].0, is_read));
            }
        }
        finished.map_or(Ok(()), |result| self.send(executor, progress, tiling, result))
    }

    fn send(
        &self,
        executor: Executor,
        progress: &mut Progress,
        tiling: [usize; 3],
        (to, from, is_read): (Origin, View, bool),
    ) -> Result<()> {
        let (results, columns) = self.written.get();
        let rest = to.block_of(Transpose::No, 0..from.rows(), columns..from.columns());
        let (sent, outcome) = executor.send_counted(rest, from.block(.., columns..));
        self.written.set(if outcome.is_ok() {
            (results + 1, 0)
        } else {
            (results, columns + sent)
        });
        self.is_in_doubt.set(outcome.is_err() && is_read && !to.uses_staging());
        if sent > 0 || !to.uses_staging() {
            progress.has_output = true;
            self.tiling.set(Some(tiling));
        }
        outcome
    }
}
