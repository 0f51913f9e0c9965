//! What the vendor's SVD and eigensolver are asked for.

use crate::error::{Error, ErrorKind};
use crate::matrix::{Half, Region, View};

/// One of cuSOLVER's ways to find singular values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Svd {
    /// `gesvd`: QR iteration, as in LAPACK.
    Qr,
    /// `gesvdp`: a polar decomposition, which needs room for both kinds of vector. It changes a
    /// matrix that it finds ill-conditioned: see [`Decomposition::perturbation`].
    Polar,
}

/// What [`Op::Decompose`](super::Op::Decompose) finds, of a finite matrix `a`, which it destroys.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each variant's text names its fields")]
pub enum Decomposition {
    /// The singular values of an `a` that is not wide. `u` and `vt` get as many vectors as they
    /// have room for: none, as many as there are values, or all.
    Singular { a: View, u: View, vt: View, by: Svd },
    /// The eigenvalues of the Hermitian matrix in one `half` of `a`. Any `vectors` replace it.
    Eigen { a: View, half: Half, vectors: bool },
}

impl Decomposition {
    /// LAPACK's INFO takes so much of the workspace's start, which keeps the rest aligned.
    pub const INFO_BYTES: usize = 256;

    /// The `i32` that is not zero if the values did not converge.
    pub fn info(workspace: Region) -> Region {
        workspace.part(..size_of::<i32>(), ..)
    }

    /// The `f64` by which [`Svd::Polar`] may have moved the values.
    pub fn perturbation(workspace: Region) -> Region {
        workspace.part(size_of::<f64>()..2 * size_of::<f64>(), ..)
    }

    /// The error for a `status` with which cuSOLVER gave up, on a card that still works.
    pub fn failure(status: i32) -> Error {
        ErrorKind::NoConvergence(1).because(format!("cuSOLVER failed with status {status}."))
    }

    /// Where the vectors that are wanted go.
    pub fn vectors(self) -> Vec<View> {
        match self {
            Self::Singular { u, vt, .. } => {
                [u, vt].into_iter().filter(|view| !view.is_empty()).collect()
            }
            Self::Eigen { a, vectors, .. } => vectors.then_some(a).into_iter().collect(),
        }
    }

    /// The matrix.
    pub fn a(self) -> View {
        let (Self::Singular { a, .. } | Self::Eigen { a, .. }) = self;
        a
    }
}
