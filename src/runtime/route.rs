//! Copies between the caller's matrices and a card, in the way that suits their kind of memory.

use super::{Card, Location, Memory, Op, Staging, Stream};
use crate::error::Result;
use crate::matrix::{MAX_DIMENSION, Region, View};
use crate::os::threads::Team;

/// How one of the caller's matrices reaches the card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// It is there already, or there is nothing to prefetch it with.
    InPlace,
    /// It is prefetched, and used in place.
    Managed,
    /// It is on a card, but kernels cannot use it as it lies.
    Copied,
    /// The card copies it by itself. If it is `guarded`, it comes back through the pinned pool all
    /// the same, since a copy that fails leaves no telling what it wrote.
    Pinned {
        /// Whether the CPU may have to finish the work.
        guarded: bool,
    },
    /// It goes through the pinned pool.
    Staged,
}

impl Route {
    /// The route to `card` of a `matrix` that lies at `location`.
    pub fn of(matrix: View, location: Option<Location>, card: &Card, guarded: bool) -> Self {
        let kernels_take_it = matrix.address().is_multiple_of(matrix.element().bytes())
            && matrix.ld() <= MAX_DIMENSION;
        match location.map(|found| (found.memory, found.card)) {
            _ if matrix.is_empty() => Self::InPlace,
            None => Self::Staged,
            Some((Memory::Pinned, _)) => Self::Pinned { guarded },
            Some((Memory::Managed, _)) if card.concurrent_managed => {
                if kernels_take_it {
                    Self::Managed
                } else {
                    Self::Staged
                }
            }
            Some((Memory::Managed, _)) if kernels_take_it => Self::InPlace,
            Some((Memory::Device, holder)) if kernels_take_it && holder == card.index => {
                Self::InPlace
            }
            Some(_) => Self::Copied,
        }
    }

    /// Whether kernels can use it as it lies.
    pub fn is_in_place(self) -> bool {
        matches!(self, Self::InPlace | Self::Managed)
    }

    /// Whether the host may work on it while the cards do.
    pub fn is_on_host(self) -> bool {
        matches!(self, Self::Pinned { .. } | Self::Staged)
    }

    /// Whether it needs the pinned pool, one way or both.
    pub fn uses_pool(self) -> bool {
        matches!(self, Self::Pinned { guarded: true } | Self::Staged)
    }
}

/// What a seat copies with.
#[derive(Clone, Copy)]
pub struct Carrier<'a> {
    /// Takes prefetches, so that they come before the work that needs them.
    pub arithmetic: Stream<'a>,
    /// Takes the copies that the card makes by itself.
    pub copies: Stream<'a>,
    /// It must have been reserved for each matrix whose route [uses it](Route::uses_pool).
    pub staging: &'a Staging,
    /// The threads for staging.
    pub team: &'a Team,
}

impl Carrier<'_> {
    /// Copies `part` of a caller's matrix to a place that nothing is using, unless it is there.
    pub fn bring(self, route: Route, to: Region, part: Region) -> Result<()> {
        match route {
            Route::Managed if to.address() == part.address() => {
                self.arithmetic.submit(Op::Prefetch { region: part, to_card: true })
            }
            _ if is_needless(to, part) => Ok(()),
            Route::Staged => self.staging.upload(self.team, to, part),
            _ => self.copies.copy_now(to, part),
        }
    }

    /// Copies a finished result to `part` of a caller's matrix, unless it is there. Also returns
    /// how many of the first columns have arrived. After a failure, the others are as they were
    /// only if the route [uses the pool](Route::uses_pool).
    pub fn send(self, route: Route, part: Region, from: Region) -> (usize, Result<()>) {
        let outcome = match route {
            _ if is_needless(part, from) => Ok(()),
            _ if route.uses_pool() => return self.staging.download(self.team, part, from),
            _ => self.copies.copy_now(part, from),
        };
        (if outcome.is_ok() { part.count() } else { 0 }, outcome)
    }
}

fn is_needless(to: Region, from: Region) -> bool {
    to.address() == from.address() || from.bytes() == 0
}
