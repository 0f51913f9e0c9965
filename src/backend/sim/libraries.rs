//! What a simulated card has loaded: the vendor's libraries, and our kernels.

use std::collections::HashSet;

use crate::backend::{Kernels, Library, Op};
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
    /// Our own kernels.
    pub families: HashSet<(Kernels, Element)>,
}

impl Loaded {
    /// Refuses an operation that would load something, which takes memory that no plan has counted. A
    /// card that was never prepared is a test's own or a benchmark's, and loads as it goes.
    pub fn check(&self, op: Op) -> Result<(), String> {
        let is_open = |library| self.handles[place_of(library)].is_some();
        let has_library = match op {
            Op::Fft { .. } => is_open(Library::Fft),
            Op::Getrf { .. } | Op::Geqrf { .. } | Op::Decompose { .. } => is_open(Library::Solver),
            _ => true,
        };
        let has_kernels = op.kernels().is_none_or(|(family, element)| {
            let has = |family| self.families.contains(&(family, element));
            let is_shared = element.is_single() && matches!(op, Op::Assess(_) | Op::Split(_));
            has(family) || (is_shared && has(Kernels::HerkEngines))
        });
        let is_ready = self.handles[BLAS].is_none() || (has_library && has_kernels);
        is_ready.then_some(()).ok_or("its kernels were not prepared before the allocation".into())
    }
}
