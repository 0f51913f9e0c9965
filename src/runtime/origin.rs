//! One of the caller's matrices, and the way to a card that suits its kind of memory.

use std::ops::{Range, RangeBounds};

use super::devices::OpenDevices;
use super::trapezoid::Trapezoid;
use crate::backend::{Card, Location, Memory};
use crate::matrix::{Half, MAX_DIMENSION, Operand, Region, Transpose, View};

/// How one of the caller's matrices reaches the card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// It is there already, or there is nothing to prefetch it with.
    InPlace,
    /// It is prefetched, and used in place.
    Managed,
    /// It is on a card, but kernels cannot use it as it lies.
    Copied,
    /// The card copies it by itself. If it is `guarded`, it comes back through staging buffers all
    /// the same, since a copy that fails leaves no telling what it wrote.
    Pinned {
        /// Whether the CPU may have to finish the work.
        guarded: bool,
    },
    /// It goes through staging buffers.
    Staged,
}

impl Route {
    /// The route to `card` of a `matrix` that lies at `location`.
    fn of(matrix: View, location: Option<Location>, card: &Card, guarded: bool) -> Self {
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
}

/// A matrix of the caller's, or a block of one.
#[derive(Clone, Copy)]
pub struct Origin {
    /// If only a half is used, that is seen as the lower one.
    pub matrix: Operand,
    route: Route,
    /// That half as it is stored, and the shift of [`Trapezoid::new`].
    half: Option<Half>,
    shift: isize,
}

impl Origin {
    /// `matrix`, of which perhaps only a `half` is used, as an executor on `card` or on the CPU
    /// finds it. It is `guarded` if the CPU may have to finish the card's work.
    pub fn new(
        devices: &OpenDevices,
        matrix: View,
        half: Option<Half>,
        card: Option<&Card>,
        guarded: bool,
    ) -> Self {
        let (route, usable) = match card {
            Some(card) => {
                (Route::of(matrix, devices.location(matrix.region()), card, guarded), None)
            }
            None => devices
                .usable_on_host(matrix)
                .map_or((Route::Copied, None), |view| (Route::InPlace, Some(view))),
        };
        // The card cannot copy a triangle by itself.
        let route = if half.is_some() && matches!(route, Route::Pinned { .. }) {
            Route::Staged
        } else {
            route
        };
        let matrix = Operand::lower(usable.unwrap_or(matrix), half.unwrap_or(Half::Lower));
        Self { matrix, route, half, shift: 0 }.by(route)
    }

    /// A matrix that is in an executor's own memory.
    pub fn in_place(matrix: View) -> Self {
        Self { matrix: matrix.into(), route: Route::InPlace, half: None, shift: 0 }
    }

    /// The same, but copied by the host if it is managed.
    pub fn left_on_host(self) -> Self {
        if self.route == Route::Managed { self.by(Route::Staged) } else { self }
    }

    fn by(mut self, route: Route) -> Self {
        self.route = route;
        if self.is_on_host() {
            // SAFETY: device memory takes no such route.
            self.matrix.view = unsafe { self.matrix.view.on_host() };
        }
        self
    }

    /// The block of these rows and columns of [`Origin::matrix`].
    pub fn block(self, rows: impl RangeBounds<usize>, columns: impl RangeBounds<usize>) -> Self {
        let (whole, matrix) = (self.view(), self.matrix.block(rows, columns));
        let offset = (matrix.view.address() - whole.address()) / whole.element().bytes();
        let shift = self.shift + (offset / whole.ld()) as isize - (offset % whole.ld()) as isize;
        Self { matrix, shift, ..self }
    }

    /// The block of these rows and columns of op(A), where A is the matrix as it is stored.
    pub fn block_of(self, transpose: Transpose, rows: Range<usize>, columns: Range<usize>) -> Self {
        let is_turned = self.matrix.is_transposed() != (transpose != Transpose::No);
        if is_turned { self.block(columns, rows) } else { self.block(rows, columns) }
    }

    /// Another part of the same array.
    pub fn moved_to(self, matrix: View) -> Self {
        Self { matrix: matrix.into(), ..self }.by(self.route)
    }

    /// It as it is stored.
    pub fn view(self) -> View {
        self.matrix.view
    }

    /// Where an executor works on it: where it lies if there is no memory for a `copy`.
    pub fn place(self, copy: Region) -> View {
        if copy.bytes() == 0 { self.view() } else { View::within(copy, self.view().shape()) }
    }

    pub(super) fn trapezoid(self) -> Trapezoid {
        Trapezoid::new(self.view(), self.half, self.shift)
    }

    pub(super) fn route(self) -> Route {
        self.route
    }

    /// Whether arithmetic can use it as it lies.
    pub fn is_in_place(self) -> bool {
        matches!(self.route, Route::InPlace | Route::Managed)
    }

    /// The memory that comes to the card if it is used in place.
    pub fn visiting_bytes(self) -> usize {
        if self.route == Route::Managed { self.view().region().span().len() } else { 0 }
    }

    /// Whether the host may work on it while the cards do.
    pub fn is_on_host(self) -> bool {
        matches!(self.route, Route::Pinned { .. } | Route::Staged)
    }

    /// Whether it passes through staging buffers, one way or both.
    pub fn uses_staging(self) -> bool {
        matches!(self.route, Route::Pinned { guarded: true } | Route::Staged)
    }
}

/// The memory of those of `origins` that staging must be reserved for.
pub fn staged(origins: &[Origin]) -> Vec<Region> {
    origins
        .iter()
        .filter(|origin| origin.uses_staging())
        .map(|origin| origin.view().region())
        .collect()
}
