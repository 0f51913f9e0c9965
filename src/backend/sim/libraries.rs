//! What a simulated card has loaded: the vendor's libraries, and our kernels.

use crate::backend::{Library, Op};
use crate::matrix::Element;

/// cuBLAS's place among the libraries. The others follow it.
pub const BLAS: usize = 0;

pub fn place_of(library: Library) -> usize {
    1 + library as usize
}

#[derive(Default)]
pub struct Loaded {
    /// For each library that is open, the allocation of its handle, unless that takes nothing.
    pub handles: [Option<Option<usize>>; 3],
    /// The same for its kernels, which stay when it is closed.
    pub kernels: [Option<Option<usize>>; 3],
    /// Our kernels for each of [`Element::ALL`].
    pub elements: [bool; 4],
    pub has_split: bool,
}

impl Loaded {
    /// Refuses an operation that would load something, which takes memory that no plan has counted. A
    /// card that was never prepared is a test's own or a benchmark's, and loads as it goes.
    pub fn check(&self, op: Op) -> Result<(), String> {
        let has = |element: Element| self.elements[element as usize];
        let is_open = |library| self.handles[place_of(library)].is_some();
        let is_ready = match op {
            _ if self.handles[BLAS].is_none() => true,
            Op::Assess(_) | Op::GaussUpdate { .. } | Op::Split(_) | Op::SplitUpdate { .. } => {
                self.has_split
            }
            Op::Fft { .. } => is_open(Library::Fft),
            Op::VendorFactor { .. } | Op::Decompose { .. } => is_open(Library::Solver),
            Op::OffsetPivots { panel, .. } => has(panel.element),
            Op::Statistics { a, .. }
            | Op::FactorStrip { strip: a, .. }
            | Op::SwapRows { a, .. }
            | Op::GatherRows { to: a, .. }
            | Op::SolveTriangle { b: a, .. }
            | Op::Substitute { b: a, .. }
            | Op::Update { c: a, .. }
            | Op::Residual { a, .. }
            | Op::Convert { to: a, .. }
            | Op::Transpose { to: a, .. }
            | Op::Adjust { a, .. }
            | Op::Measure { a, .. } => has(a.element()),
            _ => true,
        };
        is_ready.then_some(()).ok_or("its kernels were not prepared before the allocation".into())
    }
}
