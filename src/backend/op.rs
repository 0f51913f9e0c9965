//! Operations, as data.

use super::{Decomposition, Int8Kernel, Operands, Residues, Split, Tile, constants};
use crate::matrix::{
    Adjustment, Direction, Element, Gemm, Half, Herk, Norm, Operand, Pivots, Region, Triangle,
    Trsm, View,
};

/// A family of our kernels, which a card loads together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kernels {
    /// Statistics, transposes, conversions, adjustments, sums and norms.
    Matrix,
    /// [`Op::Residual`].
    Residual,
    /// [`Op::Substitute`], and [`Op::Trsm`] for one or two systems.
    Triangular,
    /// [`Op::SwapRows`], [`Op::GatherRows`], and the pivots of [`Op::Getrf`].
    Swaps,
    /// [`Op::FactorStrip`].
    Strips,
    /// [`Op::Potrf`].
    Cholesky,
    /// The INT8 engine's, and assessing in any type.
    Int8,
    /// [`Op::Int8Gemm`] and [`Op::Rebuild`] for [`Int8Kernel::Hopper`].
    HopperInt8,
    /// Assessing, splitting, and the other engines' updates of all of C, in s and c.
    GemmEngines,
    /// The same for one half of C.
    HerkEngines,
}

/// One of cuSOLVER's two LU algorithms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    /// `CUSOLVER_ALG_0`.
    Fast,
    /// `CUSOLVER_ALG_1`, which needs the least workspace.
    Legacy,
}

/// The systems for which an operation is done. Each has all of its memory `stride` bytes after that of
/// the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the text above names them")]
pub struct Batch {
    pub count: usize,
    pub stride: usize,
}

impl Batch {
    /// A single system.
    pub const ONE: Self = Self { count: 1, stride: 0 };
    /// A launch has no room for more.
    pub const MOST: usize = 65_535;

    /// What `op`, which is the first system's, is for each.
    pub fn each(self, op: Op) -> impl Iterator<Item = Op> {
        (0..self.count).map(move |index| {
            let mut op = op;
            if index > 0 {
                op.memory()
                    .into_iter()
                    .flatten()
                    .for_each(|region| *region = region.shifted(index * self.stride));
            }
            op
        })
    }
}

/// A step for a device. No matrix in it is empty, except for vectors that are not wanted.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each variant's text names its fields")]
pub enum Op {
    /// Copies between regions of one shape, in any kind of memory.
    Copy { to: Region, from: Region },
    /// Moves managed memory to this card, or back to the host.
    Prefetch { region: Region, to_card: bool },
    /// Writes the [`MatrixStatistics`](super::MatrixStatistics) of `a` to `result`.
    Statistics { a: View, result: Region },
    /// A product in the elements' own arithmetic.
    Gemm(Gemm),
    /// The same in one half of a square C. The other half is neither read nor written.
    Herk(Herk),
    /// A triangular solve of any order, for a diagonal of moderate size.
    Trsm(Trsm),
    /// Our own, for any diagonal, up to [`Op::SUBSTITUTE_ORDER`]. Alpha must be 1.
    Substitute(Trsm),
    /// Cholesky in one `half` of `a` alone, up to [`Op::POTRF_ORDER`]. The diagonal's imaginary parts
    /// are ignored, and become zero. The first pivot that is not positive stays on the diagonal in
    /// place of its root. The columns of L before it are finished, and the rest is unspecified.
    Potrf { a: View, half: Half },
    /// The vendor's LU of a `panel`, whose first row is the one that `pivots` start at. The swaps are
    /// applied to the panel, and the pivots count from the matrix's first row.
    Getrf { algorithm: Algorithm, panel: View, pivots: Pivots, workspace: Region },
    /// A = Q R in LAPACK's form, for an `a` that is not wide. The vendor's squares the entries as they are.
    Geqrf { a: View, taus: Region, workspace: Region },
    /// Our own LU of a narrow `strip`, with such pivots. Every row's results stay in that row: the
    /// swaps are still to be applied. If it `is_packed`, it takes as few multiprocessors as it can;
    /// the bits are the same.
    FactorStrip { strip: View, pivots: Pivots, workspace: Region, is_packed: bool },
    /// Applies `pivots` to `a`, which starts at the matrix's first row. None may name a row above
    /// the first of theirs.
    SwapRows { a: View, pivots: Pivots, direction: Direction },
    /// Row i of `to` becomes row `sources[i]` of `from`. The sources are `i32`, counted from 0.
    /// Without them it is a copy, and quicker than the driver's.
    GatherRows { to: View, from: View, sources: Option<Region> },
    /// R -= A X, with sums whose error does not grow with their length. Each part of each of
    /// `sizes` becomes the root sum of squares of all that was rounded for that part of that entry.
    Residual { r: View, a: View, x: View, sizes: View },
    /// Finds the [`OperandStatistics`](super::OperandStatistics) of L and U, by which an engine is chosen.
    Assess(Operands),
    /// Splits L and U into pairs.
    Split(Split),
    /// C -= L U from the pairs, on tensor cores, for the block of the product whose first row and
    /// column are `corner`. Both are multiples of [`Split::COLUMN_UNIT`].
    ///
    /// With a `half`, only the entries on that side of this C's own diagonal are read or written, and
    /// the diagonal's imaginary parts may become anything. Hopper's blocks stay until the launch ends,
    /// so it leaves `spare` multiprocessors free for other work.
    SplitUpdate { c: View, split: Split, corner: [usize; 2], half: Option<Half>, spare: usize },
    /// Rounds the lines of `from` to integers, and finds their residues. The dither of each term
    /// follows from its place plus the `seed`.
    Residues { to: Residues, from: Operand, seed: u32 },
    /// Multiplies each plane of a `tile` whose operands had this `element`.
    Int8Gemm { tile: Tile, element: Element },
    /// Subtracts a multiplied `tile` from `c`. Entries outside its half are neither read nor written.
    Rebuild { c: View, tile: Tile },
    /// `to` becomes `from`, which has the other precision.
    Convert { to: View, from: View },
    /// `to` becomes the transpose of `from`, or its adjoint if it `conjugates`.
    Transpose { to: View, from: View, conjugates: bool },
    /// Copies one `half` of a square matrix. The other is neither read nor written.
    CopyHalf { to: View, from: View, half: Half },
    /// Adds `from` to `to`.
    Add { to: View, from: View },
    /// Changes `a` entry by entry.
    Adjust { a: View, how: Adjustment },
    /// Fills `sizes` with an `f64` for each of [`Norm::lines`].
    Measure { a: View, norm: Norm, sizes: Region },
    /// The unscaled Fourier transform of each column of `a`.
    Fft { a: View, direction: Direction, workspace: Region },
    /// The vendor's SVD or eigensolver. The `values` are real.
    Decompose { what: Decomposition, values: Region, workspace: Region },
}

impl Op {
    /// The largest triangle that [`Op::Substitute`] takes.
    pub const SUBSTITUTE_ORDER: usize = constants::SUBSTITUTE_ORDER;
    /// The largest matrix that [`Op::Potrf`] takes.
    pub const POTRF_ORDER: usize = constants::POTRF_ORDER;

    /// The most workspace that [`Op::FactorStrip`] uses for so many `rows`.
    pub fn strip_workspace(rows: usize) -> usize {
        let blocks = rows.div_ceil(constants::LEAST_STRIP_THREADS);
        blocks.min(constants::STRIP_BLOCKS) * constants::BLOCK_MAIL_BYTES
    }

    /// The memory that it only reads, and that which it writes.
    fn memory(&mut self) -> [Vec<&mut Region>; 2] {
        match self {
            Self::Copy { to, from } => [vec![from], vec![to]],
            Self::Prefetch { .. } => [vec![], vec![]],
            Self::Statistics { a, result } | Self::Measure { a, sizes: result, .. } => {
                [vec![a.region_mut()], vec![result]]
            }
            Self::FactorStrip { strip: a, pivots, workspace, .. }
            | Self::Getrf { panel: a, pivots, workspace, .. } => {
                [vec![], vec![a.region_mut(), pivots.region_mut(), workspace]]
            }
            Self::GatherRows { to, from, sources } => {
                [sources.iter_mut().chain([from.region_mut()]).collect(), vec![to.region_mut()]]
            }
            Self::SwapRows { a, pivots, .. } => [vec![pivots.region_mut()], vec![a.region_mut()]],
            Self::Gemm(Gemm {
                a: Operand { view: l, .. }, b: Operand { view: u, .. }, c, ..
            }) => [vec![l.region_mut(), u.region_mut()], vec![c.region_mut()]],
            Self::Herk(Herk { a, c: b, .. })
            | Self::Trsm(Trsm { t: Triangle { a, .. }, b, .. })
            | Self::Substitute(Trsm { t: Triangle { a, .. }, b, .. }) => {
                [vec![a.view.region_mut()], vec![b.region_mut()]]
            }
            Self::Residual { r, a, x, sizes } => {
                [vec![a.region_mut(), x.region_mut()], vec![r.region_mut(), sizes.region_mut()]]
            }
            Self::Assess(Operands { l, u, workspace, norms })
            | Self::Split(Split { operands: Operands { l, u, workspace, norms }, .. }) => {
                let norms = Some(norms).filter(|norms| norms.bytes() > 0);
                [
                    vec![l.view.region_mut(), u.view.region_mut()],
                    norms.into_iter().chain([workspace]).collect(),
                ]
            }
            Self::Residues { to, from, .. } => {
                [vec![from.view.region_mut(), &mut to.norms], vec![&mut to.memory]]
            }
            Self::Int8Gemm { tile: Tile { l, u, products, .. }, .. } => {
                [vec![&mut l.memory, &mut u.memory, &mut l.norms, &mut u.norms], vec![products]]
            }
            Self::Rebuild { c, tile: Tile { l, u, products, .. }, .. } => {
                [vec![&mut l.norms, &mut u.norms, products], vec![c.region_mut()]]
            }
            Self::SplitUpdate { c, split, .. } => {
                [vec![&mut split.operands.workspace], vec![c.region_mut()]]
            }
            Self::Geqrf { a, taus, workspace } => [vec![], vec![a.region_mut(), taus, workspace]],
            Self::Transpose { to, from, .. }
            | Self::Convert { to, from }
            | Self::CopyHalf { to, from, .. }
            | Self::Add { to, from } => [vec![from.region_mut()], vec![to.region_mut()]],
            Self::Adjust { a, .. } | Self::Potrf { a, .. } => [vec![], vec![a.region_mut()]],
            Self::Fft { a, workspace, .. } => [vec![], vec![a.region_mut(), workspace]],
            Self::Decompose { what, values, workspace } => {
                let views = match what {
                    Decomposition::Singular { a, u, vt, .. } => vec![a, u, vt],
                    Decomposition::Eigen { a, .. } => vec![a],
                };
                let wanted = views.into_iter().filter(|view| !view.is_empty());
                [vec![], wanted.map(View::region_mut).chain([values, workspace]).collect()]
            }
        }
    }

    /// The regions that it only reads, and those that it writes.
    pub fn accesses(mut self) -> [Vec<Region>; 2] {
        if let Self::SwapRows { a, pivots, .. } = &mut self {
            *a = a.block(pivots.rows().start.., ..);
        }
        self.memory().map(|regions| regions.into_iter().map(|region| *region).collect())
    }

    /// The family of our kernels that it may run on a card, and their type. [`Kernels::HerkEngines`]
    /// can assess and split too.
    pub fn kernels(self) -> Option<(Kernels, Element)> {
        let (kernels, a) = match self {
            Self::Int8Gemm { tile, element } if tile.l.kernel == Int8Kernel::Hopper => {
                return Some((Kernels::HopperInt8, element));
            }
            Self::Rebuild { c, tile } if tile.l.kernel == Int8Kernel::Hopper => {
                (Kernels::HopperInt8, c)
            }
            Self::Copy { .. }
            | Self::Prefetch { .. }
            | Self::Gemm(_)
            | Self::Int8Gemm { .. }
            | Self::Geqrf { .. }
            | Self::Fft { .. } => {
                return None;
            }
            Self::Statistics { a, .. }
            | Self::Herk(Herk { c: a, .. })
            | Self::Transpose { to: a, .. }
            | Self::Convert { to: a, .. }
            | Self::CopyHalf { to: a, .. }
            | Self::Add { to: a, .. }
            | Self::Adjust { a, .. }
            | Self::Measure { a, .. } => (Kernels::Matrix, a),
            Self::Decompose { what, .. } => (Kernels::Matrix, what.a()),
            Self::Residual { a, .. } => (Kernels::Residual, a),
            Self::Trsm(Trsm { b, .. }) | Self::Substitute(Trsm { b, .. }) => {
                (Kernels::Triangular, b)
            }
            Self::SwapRows { a, .. }
            | Self::GatherRows { to: a, .. }
            | Self::Getrf { panel: a, .. } => (Kernels::Swaps, a),
            Self::FactorStrip { strip, .. } => (Kernels::Strips, strip),
            Self::Potrf { a, .. } => (Kernels::Cholesky, a),
            Self::Residues { from: Operand { view: a, .. }, .. } | Self::Rebuild { c: a, .. } => {
                (Kernels::Int8, a)
            }
            Self::Assess(Operands { l, norms, .. }) if norms.bytes() > 0 => (Kernels::Int8, l.view),
            Self::Assess(operands) | Self::Split(Split { operands, .. }) => {
                (Kernels::GemmEngines, operands.l.view)
            }
            Self::SplitUpdate { c, half: None, .. } => (Kernels::GemmEngines, c),
            Self::SplitUpdate { c, .. } => (Kernels::HerkEngines, c),
        };
        Some((kernels, a.element()))
    }

    /// The same operation, with all its memory marked as the host's.
    ///
    /// # Safety
    /// As for [`Region::on_host`].
    pub unsafe fn on_host(mut self) -> Self {
        // SAFETY: passed on to the caller.
        self.memory()
            .into_iter()
            .flatten()
            .for_each(|region| *region = unsafe { region.on_host() });
        self
    }

    /// A name for messages and profiles.
    pub fn name(self) -> &'static str {
        match self {
            Self::Copy { .. } | Self::CopyHalf { .. } => "copy",
            Self::Prefetch { .. } => "prefetch",
            Self::Statistics { .. } => "statistics",
            Self::FactorStrip { .. } => "strip",
            Self::Getrf { .. } => "cuSOLVER getrf",
            Self::Geqrf { .. } => "cuSOLVER geqrf",
            Self::Potrf { .. } => "potrf",
            Self::Add { .. } => "sum",
            Self::Convert { .. } => "conversion",
            Self::GatherRows { .. } => "late swaps",
            Self::SwapRows { .. } => "swaps",
            Self::Trsm(_) => "trsm",
            Self::Substitute(_) => "substitution",
            Self::Gemm(_) => "gemm",
            Self::Herk(_) => "herk",
            Self::Residual { .. } => "residual",
            Self::Assess(_) => "assessment",
            Self::Split(_) => "split",
            Self::SplitUpdate { .. } => "tensor update",
            Self::Residues { .. } => "residues",
            Self::Int8Gemm { .. } => "INT8 gemm",
            Self::Rebuild { .. } => "rebuilding",
            Self::Transpose { .. } => "transpose",
            Self::Adjust { .. } => "adjustment",
            Self::Measure { .. } => "norm",
            Self::Fft { .. } => "cuFFT",
            Self::Decompose { .. } => "cuSOLVER decomposition",
        }
    }
}
