//! The vendor's routines that only the benchmark calls.

use gpu_solve::Half;
use gpu_solve::private::{Algorithm, Buffer, Region, View};

use crate::outcome::Outcome;

/// One routine, with its arrays, which are all on the card. Pivots are `i64`.
#[derive(Clone, Copy)]
pub enum Call {
    Getrf {
        algorithm: Algorithm,
        a: View,
        pivots: Region,
    },
    Getrs {
        a: View,
        pivots: Region,
        b: View,
    },
    /// Solves so many systems, which lie side by side, by cuBLAS's batched routines.
    GesvBatch {
        a: View,
        b: View,
        count: usize,
    },
    /// Solves A X = B in double precision, by refinement from FP32 factors.
    Refine {
        a: View,
        b: View,
        x: View,
    },
    Potrf {
        a: View,
        half: Half,
    },
    Potrs {
        a: View,
        half: Half,
        b: View,
    },
    Geqrf {
        a: View,
        tau: Region,
    },
    Orgqr {
        a: View,
        tau: Region,
    },
    Gels {
        a: View,
        tau: Region,
        b: View,
    },
    /// With vectors, from the lower halves.
    Sygvd {
        a: View,
        b: View,
        w: Region,
    },
    /// C = A B.
    Gemm {
        a: View,
        b: View,
        c: View,
    },
    /// The forward transform in both dimensions.
    Fft2 {
        a: View,
    },
}

pub type Run<'a> = Box<dyn FnMut() -> Outcome + 'a>;

/// A [`Call`] that has its plan and its workspace.
pub struct Prepared<'a> {
    /// Makes the call, and waits for the card.
    pub run: Run<'a>,
    pub workspace: Buffer,
}

pub trait Vendor {
    /// Whether it has only the LU, Cholesky and the transform.
    fn is_simulated(&self) -> bool {
        false
    }

    /// Does all that a program would do once, before it makes the same call many times.
    fn prepare(&self, call: Call) -> Outcome<Prepared<'_>>;
}
