//! The bytes of a block of a matrix, of which a copy may have to skip those beyond a diagonal.

use std::ops::Range;

use crate::matrix::{Half, Region, View, pieces};

/// A region, and perhaps the diagonal that bounds the part which may be touched.
#[derive(Clone, Copy, Debug)]
pub struct Trapezoid {
    /// The whole rectangle.
    pub region: Region,
    boundary: Option<Boundary>,
}

#[derive(Clone, Copy, Debug)]
struct Boundary {
    half: Half,
    /// The diagonal crosses run j at element j + `shift`.
    shift: isize,
    element_bytes: usize,
}

impl From<Region> for Trapezoid {
    fn from(region: Region) -> Self {
        Self { region, boundary: None }
    }
}

impl Trapezoid {
    /// The part of `block` that is in a `half` of its matrix, if only one is used. The block's first
    /// column is `shift` further from the matrix's first than its first row is.
    pub(super) fn new(block: View, half: Option<Half>, shift: isize) -> Self {
        let element_bytes = block.element().bytes();
        Self {
            region: block.region(),
            boundary: half.map(|half| Boundary { half, shift, element_bytes }),
        }
    }

    /// The bytes of a run that may be touched.
    fn across(self, run: usize) -> Range<usize> {
        let width = self.region.width();
        let Some(Boundary { half, shift, element_bytes }) = self.boundary else { return 0..width };
        let at = |row: isize| (row.max(0) as usize * element_bytes).min(width);
        let diagonal = run as isize + shift;
        if half == Half::Lower { at(diagonal)..width } else { 0..at(diagonal + 1) }
    }

    /// These `runs`, and those of its `twin` of the same shape, without the rows that none uses.
    pub(super) fn piece(self, twin: Region, runs: Range<usize>) -> (Self, Region) {
        let across = self.across(runs.start).start..self.across(runs.end - 1).end;
        let moved = |old: Boundary| Boundary {
            shift: old.shift + runs.start as isize - (across.start / old.element_bytes) as isize,
            ..old
        };
        let [region, twin] =
            [self.region, twin].map(|side| side.part(across.clone(), runs.clone()));
        (Self { region, boundary: self.boundary.map(moved) }, twin)
    }

    /// Rectangles that cover it, each with the same of its `twin`.
    pub(super) fn rectangles(self, twin: Region) -> impl Iterator<Item = [Region; 2]> {
        let (count, all) = (self.region.count(), 0..self.region.width());
        let is_whole = self.across(0) == all && self.across(count.saturating_sub(1)) == all;
        pieces(0..count, if is_whole { count.max(1) } else { 1 })
            .map(move |runs| {
                [self.region, twin].map(|side| side.part(self.across(runs.start), runs.clone()))
            })
            .filter(|[own, _]| own.bytes() > 0)
    }
}
