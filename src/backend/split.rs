//! The operands of a split-precision update, and the workspace that holds them.

use std::ops::Range;

use super::constants::{CHUNK_BYTES, NARROW_TILE_COLUMNS, TILE_COLUMNS, TILE_ROWS};
use super::{Engine, OperandStatistics};
use crate::matrix::{Operand, Region, Shape, pieces};

/// The operands of C -= L U.
#[derive(Clone, Copy, Debug)]
pub struct Operands {
    /// The left one.
    pub l: Operand,
    /// The right one.
    pub u: Operand,
    /// At least [`Operands::bytes`]. It has the statistics, each line's top, and then a split.
    pub workspace: Region,
    /// Unless it is empty, it gets the [norms](super::Residues::norms) of L's rows, and then of U's columns.
    pub norms: Region,
}

/// What the parts of a workspace are aligned to.
const ALIGNMENT: usize = 128;

impl Operands {
    /// Bytes of workspace for any engine, for an L of this shape against `columns` columns of U.
    pub fn bytes(l: Shape, columns: usize) -> usize {
        let splits = |engine: &Engine| engine.takes(l.element, l.columns);
        let split = |engine| {
            let pass = Shape { columns: Split::pass_terms(engine, l.columns), ..l };
            SplitLayout::new(engine, pass, columns)
                .sizes()
                .into_iter()
                .fold(0, usize::saturating_add)
        };
        let largest = Engine::ALL.into_iter().filter(splits).map(split).max();
        Self::heading_bytes(l, columns).saturating_add(largest.unwrap_or(0))
    }

    /// The bytes before the split. Only lines that may be split keep their tops.
    pub fn heading_bytes(l: Shape, columns: usize) -> usize {
        let tops = if l.element.is_single() { l.rows + columns } else { 0 };
        (size_of::<[OperandStatistics; 2]>() + tops * size_of::<i32>()).next_multiple_of(ALIGNMENT)
    }

    /// The [`OperandStatistics`] of L, and then of U.
    pub fn statistics(self) -> Region {
        self.workspace.part(..size_of::<[OperandStatistics; 2]>(), ..)
    }

    /// Any norms of L's rows, and of U's columns.
    pub fn norms(self) -> [Region; 2] {
        let rows = self.norms.bytes().min(self.l.rows() * size_of::<i32>());
        [self.norms.part(..rows, ..), self.norms.part(rows.., ..)]
    }

    /// The top of each row of L, and of each column of U, as `i32`. They must be single precision.
    pub fn tops(self) -> [Region; 2] {
        let rest = self.workspace.part(self.statistics().bytes().., ..);
        let [rows, columns] =
            [self.l.rows(), self.u.columns()].map(|lines| lines * size_of::<i32>());
        [rest.part(..rows, ..), rest.part(rows..rows + columns, ..)]
    }
}

/// Single-precision operands that have been assessed, as an engine that holds them splits them.
#[derive(Clone, Copy, Debug)]
pub struct Split {
    /// Those of one of [`Split::passes`].
    pub operands: Operands,
    /// The engine.
    pub engine: Engine,
}

impl Split {
    /// An update may start at any multiple of this among L's rows and U's columns: tiles of every
    /// engine end there.
    pub const COLUMN_UNIT: usize = 384;

    /// The splits that make up a product. They take turns in the workspace.
    pub fn passes(operands: Operands, engine: Engine) -> Vec<Self> {
        let Operands { l, u, .. } = operands;
        let pass = |terms: Range<usize>| {
            let (l, u) = (l.block(.., terms.clone()), u.block(terms, ..));
            Self { operands: Operands { l, u, ..operands }, engine }
        };
        pieces(0..l.columns(), Self::pass_terms(engine, l.columns())).map(pass).collect()
    }

    /// A term in TF32 takes twice the room, so only half of them are split at a time.
    fn pass_terms(engine: Engine, terms: usize) -> usize {
        if engine == Engine::Tf32 { terms.div_ceil(2) } else { terms }
    }

    /// Its padded sizes.
    pub fn layout(self) -> SplitLayout {
        SplitLayout::new(self.engine, self.operands.l.shape(), self.operands.u.columns())
    }

    /// Its parts of the workspace: L's factors, U's factors, L's pairs and U's pairs.
    pub fn parts(self) -> [Region; 4] {
        let Operands { l, u, workspace, .. } = self.operands;
        let mut end = Operands::heading_bytes(l.shape(), u.columns());
        self.layout().sizes().map(|bytes| {
            end += bytes;
            workspace.part(end - bytes..end, ..)
        })
    }
}

/// The padded sizes of split operands, which `split_layout.cuh` describes.
#[derive(Clone, Copy, Debug)]
pub struct SplitLayout {
    /// Lines of L, in whole tiles.
    pub rows: usize,
    /// Columns of U, in whole tiles.
    pub columns: usize,
    /// In each line. The tensor cores sum one before FP32 takes over.
    pub chunks: usize,
}

impl SplitLayout {
    fn new(engine: Engine, l: Shape, columns: usize) -> Self {
        let [wide, narrow] =
            [TILE_COLUMNS, NARROW_TILE_COLUMNS].map(|tile| columns.next_multiple_of(tile));
        let parts = l.element.parts();
        let (lines, columns, chunks) = match engine {
            Engine::Gauss => (l.rows, narrow, 3 * l.columns.div_ceil(32)),
            Engine::Fp16 => (l.rows * parts, wide, (l.columns * parts).div_ceil(32)),
            // Its tiles are narrow only on Hopper.
            Engine::WideFp16 => {
                (l.rows * parts, wide.max(narrow), (l.columns * parts).div_ceil(32))
            }
            Engine::Tf32 => (l.rows * parts, wide, (l.columns * parts).div_ceil(16)),
        };
        Self { rows: lines.next_multiple_of(TILE_ROWS), columns, chunks }
    }

    fn sizes(self) -> [usize; 4] {
        let Self { rows, columns, chunks } = self;
        let line = chunks.saturating_mul(CHUNK_BYTES);
        [4 * rows, 4 * columns, rows.saturating_mul(line), columns.saturating_mul(line)]
    }
}
