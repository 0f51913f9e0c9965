//! Launches the kernels that assess and split operands, and the engines' updates.

use std::ops::Range;

use super::launcher::{Launcher, launch};
use crate::backend::constants::*;
use crate::backend::cuda::module::{Grid, clear};
use crate::backend::{Engine, OperandStatistics, Operands, Split, UpdateKernel};
use crate::error::Result;
use crate::matrix::{self, Half, Region, Transpose, View};

/// The kernels that split and update for each of `Engine::ALL`.
const KERNELS: [[&str; 2]; 4] = [
    ["split_gauss", "update_gauss"],
    ["split_fp16", "update_fp16"],
    ["split_wide_fp16", "update_wide_fp16"],
    ["split_tf32", "update_tf32"],
];

/// `Lines` in `assess.cuh`.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Lines {
    entries: usize,
    line_step: usize,
    term_step: usize,
    tops: usize,
    norms: usize,
    count: i32,
    terms: i32,
    parts: i32,
    least_top: i32,
    conjugated: i32,
}

impl Lines {
    /// The rows of `a` on `side` 0, or its columns on side 1.
    pub fn new(a: matrix::Operand, side: usize, norms: Region) -> Self {
        let (element, sizes) = (a.view.element(), [a.rows(), a.columns()]);
        let are_stored_rows = a.is_transposed() == (side == 1);
        let (line_step, term_step) =
            if are_stored_rows { (1, a.view.ld()) } else { (a.view.ld(), 1) };
        Self {
            entries: a.view.address(),
            line_step: line_step * element.parts(),
            term_step: term_step * element.parts(),
            tops: 0,
            norms: if norms.bytes() > 0 { norms.address() } else { 0 },
            count: sizes[side] as i32,
            terms: sizes[1 - side] as i32,
            parts: element.parts() as i32,
            least_top: OperandStatistics::least_tops(element)[side],
            conjugated: (a.transpose == Transpose::Conjugate).into(),
        }
    }

    /// The rows of L, and the columns of U.
    fn of(operands: Operands) -> [Self; 2] {
        let Operands { l, u, .. } = operands;
        let tops = if l.view.element().is_single() {
            operands.tops().map(Region::address)
        } else {
            [0; 2]
        };
        [0, 1].map(|side| Self {
            tops: tops[side],
            ..Self::new([l, u][side], side, operands.norms()[side])
        })
    }
}

/// `Operand` in `split_layout.cuh`.
#[derive(Clone, Copy)]
#[repr(C)]
struct Operand {
    halves: usize,
    factors: usize,
    lines: i32,
    groups: i32,
}

/// `Form` there.
#[derive(Clone, Copy)]
#[repr(C)]
struct Form {
    l: Operand,
    u: Operand,
    chunks: i32,
    /// `Half` in `tiles.cuh`.
    half: [i32; 2],
}

impl Form {
    /// For these `rows` of L and `columns` of U.
    fn new(split: Split, rows: Range<usize>, columns: Range<usize>, half: Option<Half>) -> Self {
        let (layout, [l_factors, u_factors, l_halves, u_halves]) = (split.layout(), split.parts());
        let each = lines_per_row(split);
        let operand =
            |halves: Region, factors: Region, lines: Range<usize>, padded: usize| Operand {
                halves: halves.part(lines.start / GROUP_LINES * GROUP_BYTES.., ..).address(),
                factors: factors.part(lines.start * size_of::<f32>().., ..).address(),
                lines: lines.len() as i32,
                groups: (padded / GROUP_LINES) as i32,
            };
        Self {
            l: operand(l_halves, l_factors, rows.start * each..rows.end * each, layout.rows),
            u: operand(u_halves, u_factors, columns, layout.columns),
            chunks: layout.chunks as i32,
            half: [if half == Some(Half::Upper) { -1 } else { 1 }, each.ilog2() as i32],
        }
    }
}

/// Gauss's kernel sees C as complex, and the others see a real matrix.
fn lines_per_row(split: Split) -> usize {
    if split.engine == Engine::Gauss { 1 } else { split.operands.l.view.element().parts() }
}

impl Launcher<'_> {
    pub fn assess(self, operands: Operands) -> Result<()> {
        let ([l, u], statistics) = (Lines::of(operands), operands.statistics());
        // A block has a lane for each of its real lines.
        let blocks = |lines: Lines| (lines.count as usize * lines.parts as usize).div_ceil(32);
        let grid = Grid::new(blocks(l) + blocks(u), ASSESS_THREADS);
        clear(self.stream, statistics, self.batch)?;
        // SAFETY: the arguments follow the kernel's signature, and the views are valid on this card.
        unsafe { launch!(self, "assess", grid, l, u, statistics.address()) }
    }

    pub fn split(self, split: Split) -> Result<()> {
        let Split { operands, engine } = split;
        let form = Form::new(split, 0..operands.l.rows(), 0..operands.u.columns(), None);
        // Each chunk of Gauss's terms is written as three.
        let chunks = split.layout().chunks / if engine == Engine::Gauss { 3 } else { 1 };
        let blocks = ((form.l.groups + form.u.groups) as usize, chunks.div_ceil(SPLIT_CHUNKS));
        let ([l, u], grid) = (Lines::of(operands), Grid::plane(blocks, SPLIT_THREADS));
        // SAFETY: as above.
        unsafe { launch!(self, KERNELS[engine as usize][0], grid, l, u, form) }
    }

    pub fn split_update(
        self,
        c: View,
        split: Split,
        [row, column]: [usize; 2],
        half: Option<Half>,
        spare: usize,
    ) -> Result<()> {
        // Each row and column that is left has an entry in the half.
        let (rows, columns) = match half {
            None => (c.rows(), c.columns()),
            Some(Half::Lower) => (c.rows(), c.shape().order()),
            Some(Half::Upper) => (c.shape().order(), c.columns()),
        };
        assert!(
            row + rows <= split.operands.l.rows() && column + columns <= split.operands.u.columns()
        );
        let form = Form::new(split, row..row + rows, column..column + columns, half);
        let grid = if self.card.architecture == UpdateKernel::Hopper {
            Grid::wgmma(self.card.multiprocessors.saturating_sub(spare), WGMMA_THREADS)
        } else {
            let down = (form.l.lines as usize).div_ceil(TILE_ROWS);
            Grid::new(down * columns.div_ceil(TILE_COLUMNS), MMA_THREADS)
        };
        let ld = c.ld() * lines_per_row(split);
        // SAFETY: as above.
        unsafe { launch!(self, KERNELS[split.engine as usize][1], grid, c.address(), ld, form) }
    }
}
