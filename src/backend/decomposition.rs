//! What the vendor's SVD and eigensolver are asked for.

use super::Card;
use crate::error::{Error, ErrorKind, Result};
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

    /// Refuses a `card` whose display could not wait for cuSOLVER's largest product. The CPU then takes
    /// the call, on any backend.
    pub fn check_duration(self, card: &Card) -> Result<()> {
        /// An estimate of the columns that a reduction takes at a time.
        const BLOCK: usize = 128;
        let (element, [m, n]) = (self.a().element(), [self.a().rows(), self.a().columns()]);
        let check = |element, sides: [usize; 3]| {
            let terms: f64 = sides.iter().map(|&side| side as f64).product();
            card.check_vendor_product(element, 2.0 * terms)
                .map_err(|error| ErrorKind::NoConvergence(1).because(error))
        };
        check(element, [m, n, n.min(BLOCK)])?;
        match self {
            Self::Singular { by: Svd::Qr, .. } | Self::Eigen { .. }
                if self.vectors().is_empty() =>
            {
                Ok(())
            }
            Self::Singular { u, .. } => {
                check(element, [m, n, n]).and(check(element, [m, u.columns(), n.min(BLOCK)]))
            }
            // Divide and conquer merges the vectors of a real matrix.
            Self::Eigen { .. } => check(element.real(), [n; 3]),
        }
    }

    /// The matrix.
    pub fn a(self) -> View {
        let (Self::Singular { a, .. } | Self::Eigen { a, .. }) = self;
        a
    }
}
