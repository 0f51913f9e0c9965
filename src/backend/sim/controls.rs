//! What a test may change in the simulator, and what it can observe.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::Location as Source;

use super::decompose::Flaw;
use crate::backend::{Card, Habits, Location, Memory, Op};
use crate::matrix::{Half, Region};

/// What an injected fault does to the call that it strikes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The call fails for want of memory.
    OutOfMemory,
    /// The call fails, and later ones work.
    Error,
    /// The card dies. An operation seems to be queued but leaves rubbish, and all later calls fail.
    Death,
}

/// What a test may change, and what it can observe.
#[derive(Clone, Debug, Default)]
pub struct Controls {
    /// A fault, and the value of `calls` at which it strikes.
    pub fault: Option<(usize, Fault)>,
    /// Whether `Algorithm::Fast` wants a workspace as large as the matrix, as in CUDA 11.2.
    pub greedy_vendor: bool,
    /// Whether cuBLAS refuses INT8 products.
    pub lacks_int8: bool,
    /// The most columns that its SVD and eigensolver take.
    pub largest_order: Option<usize>,
    /// Whether those two always report three values that did not converge.
    pub never_converges: bool,
    /// Cards that another process has to itself.
    pub busy: BTreeSet<usize>,
    /// What the handles of cuBLAS, cuSOLVER and cuFFT take beyond their allowances.
    pub extra_handle_bytes: [usize; 3],
    /// What their kernels take, from each library's first use until the card is closed.
    pub kernel_bytes: [usize; 3],
    /// What the platform tells of those libraries.
    pub habits: Habits,
    /// Bytes that another program holds at each of the next looks at free memory, last first.
    pub others_bytes: Vec<usize>,
    /// What the platform says that opening takes.
    pub opening_seconds: f64,
    /// What else is wrong with their results.
    pub flaw: Option<Flaw>,
    /// The card that the caller has made current.
    pub current_card: Option<usize>,
    /// Device calls so far.
    pub calls: usize,
    /// The place in the source of each wait so far.
    pub waits: BTreeSet<&'static Source<'static>>,
    /// The wait in this place does nothing, as if the schedule had left it out.
    pub removed_wait: Option<&'static Source<'static>>,
    /// Bytes that another program takes just after each look at free memory.
    pub snatched_bytes: usize,
    /// The cards that have been opened, in order.
    pub opened: Vec<usize>,
    /// Each rule that was broken: a race, an access out of bounds, oversubscription, or kernels that
    /// were not prepared.
    pub violations: Vec<String>,
    /// How often the caller has reset the cards.
    pub resets: usize,
    /// The most that has been allocated on each card, its libraries included.
    pub peak_bytes: BTreeMap<usize, usize>,
    /// Each card's operations on elements.
    pub work: BTreeMap<usize, usize>,
    /// The seconds that the longest operation of each kind would take at its card's best rate.
    pub longest: BTreeMap<&'static str, f64>,
    /// Bytes copied between the host and the cards.
    pub host_traffic: usize,
    /// Bytes copied from one card to another.
    pub peer_traffic: usize,
    /// Each card that copies directly from another now, with that other.
    pub links: BTreeSet<(usize, usize)>,
}

impl Controls {
    /// Counts an operation's arithmetic, or its bytes if it copies to or from a card.
    pub(super) fn count(
        &mut self,
        card: &Card,
        op: Op,
        locate: impl Fn(usize) -> Option<Location>,
    ) {
        let holder = |region: Region| {
            locate(region.address()).filter(|at| at.memory == Memory::Device).map(|at| at.card)
        };
        let (c, terms) = match op {
            Op::Copy { to, from } => {
                match (holder(to), holder(from)) {
                    (Some(_), None) | (None, Some(_)) => self.host_traffic += to.bytes(),
                    (first, second) if first != second => self.peer_traffic += to.bytes(),
                    _ => {}
                }
                return;
            }
            Op::Int8Gemm { tile, .. } => {
                // At the rate of the slowest cards, which have only dp4a.
                let terms = tile.l.moduli.planes() * tile.l.line_bytes();
                let operations = 2 * terms * tile.padded().iter().product::<usize>();
                let longest = self.longest.entry(op.name()).or_default();
                *longest = longest.max(operations as f64 / (4.0 * card.rates.fp32));
                return;
            }
            Op::Gemm(gemm) => (gemm.c, 2 * gemm.terms()),
            Op::Herk(herk) => (herk.c, herk.a.columns()),
            Op::SplitUpdate { c, split, .. } => (c, 2 * split.operands.u.rows()),
            Op::Trsm(trsm) | Op::Substitute(trsm) => (trsm.b, trsm.order()),
            Op::FactorStrip { strip: a, .. } | Op::Getrf { panel: a, .. } => (a, a.columns()),
            Op::Potrf { a, .. } => (a, a.columns().div_ceil(3)),
            Op::Residual { r, x, .. } => (r, 2 * x.rows()),
            Op::Measure { a, .. } => (a, 1),
            _ => return,
        };
        let order = c.shape().order();
        let entries = match op {
            Op::SplitUpdate { half: Some(half), .. } => {
                let length = if half == Half::Lower { c.rows() } else { c.columns() };
                order * length - order * (order - 1) / 2
            }
            _ => c.rows() * c.columns(),
        };
        let work = entries * terms;
        let longest = self.longest.entry(op.name()).or_default();
        *longest = longest.max(work as f64 / card.rates.native(c.element()));
        *self.work.entry(card.index).or_default() += work;
    }
}
