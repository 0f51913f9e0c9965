//! Operations, as data.

use super::{Decomposition, Operands, Split};
use crate::matrix::{
    Adjustment, Direction, Norm, Pivots, Region, Shape, Transpose, Triangle, View,
};

/// One of cuSOLVER's two LU algorithms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    /// `CUSOLVER_ALG_0`.
    Fast,
    /// `CUSOLVER_ALG_1`, which needs the least workspace.
    Legacy,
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
    /// LU with partial pivoting of a narrow `strip`, whose first row is the one that `pivots` start
    /// at. Every row's results stay in that row: the swaps are still to be applied to the strip.
    /// If it `is_beside_update`, it should take up little of the card; the bits are the same.
    FactorStrip { strip: View, pivots: Pivots, workspace: Region, is_beside_update: bool },
    /// The vendor's LU of a `panel`. Its swaps are applied, and `pivots` count from its first row.
    VendorFactor { algorithm: Algorithm, panel: View, pivots: Pivots, workspace: Region },
    /// Makes the vendor's `pivots`, of a `panel`, count from the matrix's first row.
    OffsetPivots { pivots: Pivots, panel: Shape },
    /// The vendor's getrs, as the benchmark's peer.
    VendorSolve { factors: View, pivots: Pivots, b: View, workspace: Region },
    /// The vendor's solver that refines from single precision, as the benchmark's peer.
    VendorRefine { a: View, b: View, x: View, workspace: Region },
    /// Applies `pivots` to `a`, which starts at the matrix's first row. None may name a row above
    /// the first of theirs.
    SwapRows { a: View, pivots: Pivots, direction: Direction },
    /// Row i of `to` becomes row `sources[i]` of `from`. The sources are `i32`, counted from 0.
    /// Without them it is a copy, and quicker than the driver's.
    GatherRows { to: View, from: View, sources: Option<Region> },
    /// B = triangle⁻¹ B by the vendor's trsm, for pivots of moderate size.
    SolveTriangle { triangle: Triangle, b: View },
    /// The same by true division, for any pivots, up to [`Op::SUBSTITUTE_ORDER`].
    Substitute { triangle: Triangle, b: View },
    /// C -= op(A) B in the elements' own precision.
    Update { c: View, a: View, transpose: Transpose, b: View },
    /// R -= A X, with sums whose error does not grow with their length. Each part of each of
    /// `sizes` becomes the root sum of squares of all that was rounded for that part of that entry.
    Residual { r: View, a: View, x: View, sizes: View },
    /// Finds the [`OperandStatistics`](super::OperandStatistics) of L and U, by which an engine is chosen.
    Assess(Operands),
    /// C -= L U in z, by [`Engine::Gauss`](super::Engine::Gauss), which must hold it.
    GaussUpdate { c: View, l: View, u: View },
    /// Splits L and U into pairs.
    Split(Split),
    /// C -= L U from the pairs, on tensor cores, for as many of U's columns as C has. They start at
    /// `first`, a multiple of [`Split::COLUMN_UNIT`]. Unless that is 0, it leaves room on the card
    /// to factor a panel of C's height.
    SplitUpdate { c: View, split: Split, first: usize },
    /// `to` becomes `from`, which has the other precision.
    Convert { to: View, from: View },
    /// `to` becomes the transpose of `from`, with no conjugation.
    Transpose { to: View, from: View },
    /// Changes `a` entry by entry.
    Adjust { a: View, how: Adjustment },
    /// Fills `sizes` with an `f64` for each of [`Norm::lines`].
    Measure { a: View, norm: Norm, sizes: Region },
    /// The unscaled Fourier transform of each column of `a`, or of `both` its dimensions.
    Fft { a: View, both: bool, direction: Direction, workspace: Region },
    /// The vendor's SVD or eigensolver. The `values` are real.
    Decompose { what: Decomposition, values: Region, workspace: Region },
}

impl Op {
    /// The largest triangle that [`Op::Substitute`] takes.
    pub const SUBSTITUTE_ORDER: usize = 128;

    /// The regions that it only reads, and those that it writes.
    pub fn accesses(self) -> (Vec<Region>, Vec<Region>) {
        match self {
            Self::Copy { to, from } => (vec![from], vec![to]),
            Self::Prefetch { .. } => (vec![], vec![]),
            Self::Statistics { a, result } => (vec![a.region()], vec![result]),
            Self::FactorStrip { strip: a, pivots, workspace, .. }
            | Self::VendorFactor { panel: a, pivots, workspace, .. } => {
                (vec![], vec![a.region(), pivots.region(), workspace])
            }
            Self::OffsetPivots { pivots, .. } => (vec![], vec![pivots.region()]),
            Self::VendorSolve { factors, pivots, b, workspace } => {
                (vec![factors.region(), pivots.region()], vec![b.region(), workspace])
            }
            Self::GatherRows { to, from, sources } => {
                (sources.into_iter().chain([from.region()]).collect(), vec![to.region()])
            }
            Self::VendorRefine { a, b, x, workspace } => {
                (vec![b.region()], vec![a.region(), x.region(), workspace])
            }
            Self::SwapRows { a, pivots, .. } => {
                (vec![pivots.region()], vec![a.block(pivots.rows().start.., ..).region()])
            }
            Self::SolveTriangle { triangle, b } | Self::Substitute { triangle, b } => {
                (vec![triangle.block.region()], vec![b.region()])
            }
            Self::Update { c, a, b, .. } | Self::GaussUpdate { c, l: a, u: b } => {
                (vec![a.region(), b.region()], vec![c.region()])
            }
            Self::Residual { r, a, x, sizes } => {
                (vec![a.region(), x.region()], vec![r.region(), sizes.region()])
            }
            Self::Assess(operands) | Self::Split(Split { operands, .. }) => {
                (vec![operands.l.region(), operands.u.region()], vec![operands.workspace])
            }
            Self::SplitUpdate { c, split, .. } => {
                (vec![split.operands.workspace], vec![c.region()])
            }
            Self::Transpose { to, from } | Self::Convert { to, from } => {
                (vec![from.region()], vec![to.region()])
            }
            Self::Adjust { a, .. } => (vec![], vec![a.region()]),
            Self::Measure { a, sizes, .. } => (vec![a.region()], vec![sizes]),
            Self::Fft { a, workspace, .. } => (vec![], vec![a.region(), workspace]),
            Self::Decompose { what, values, workspace } => {
                let mut writes = vec![what.a().region(), values, workspace];
                writes.extend(what.vectors().into_iter().map(View::region));
                (vec![], writes)
            }
        }
    }

    /// A name for messages and profiles.
    pub fn name(self) -> &'static str {
        match self {
            Self::Copy { .. } => "copy",
            Self::Prefetch { .. } => "prefetch",
            Self::Statistics { .. } => "survey",
            Self::FactorStrip { .. } => "strip",
            Self::VendorFactor { .. } => "cuSOLVER getrf",
            Self::OffsetPivots { .. } => "pivot offset",
            Self::VendorSolve { .. } => "cuSOLVER getrs",
            Self::VendorRefine { .. } => "cuSOLVER IRS",
            Self::Convert { .. } => "conversion",
            Self::GatherRows { .. } => "late swaps",
            Self::SwapRows { .. } => "swaps",
            Self::SolveTriangle { .. } => "trsm",
            Self::Substitute { .. } => "substitution",
            Self::Update { .. } => "gemm",
            Self::Residual { .. } => "residual",
            Self::Assess(_) => "assessment",
            Self::GaussUpdate { .. } => "Gauss update",
            Self::Split(_) => "split",
            Self::SplitUpdate { .. } => "tensor update",
            Self::Transpose { .. } => "transpose",
            Self::Adjust { .. } => "adjustment",
            Self::Measure { .. } => "norm",
            Self::Fft { .. } => "cuFFT",
            Self::Decompose { .. } => "cuSOLVER decomposition",
        }
    }
}
