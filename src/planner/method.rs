//! The ways to factor a matrix, quickest first.

use super::Demand;
use crate::backend::{Algorithm, Card};
use crate::lu::Plan;
use crate::matrix::{Element, Shape};
use crate::settings::{Getrf, Keyword, Settings};

/// A plan, under the name that users know it by.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub method: &'static str,
    pub plan: Plan,
    /// Whether nothing would be chosen over it, whatever the memory.
    pub is_first: bool,
    pub reason: &'static str,
    /// `None` if all of A and B must be on the cards at once. Otherwise they may pass through, if
    /// each card has room for this many blocks.
    pub least_blocks: Option<usize>,
}

impl Candidate {
    pub fn is_in_core(&self) -> bool {
        self.least_blocks.is_none()
    }
}

/// Panel widths to fall back on, since narrower ones need less memory.
const WIDTHS: [usize; 13] = [1024, 768, 512, 384, 256, 128, 64, 32, 16, 8, 4, 2, 1];
const NARROWEST_IN_CORE: usize = 128;
/// The split pads a narrower panel to about this.
const NARROWEST_SPLIT: usize = 32;
/// For cuSOLVER's panels, and for ours in the least memory.
const WIDEST_PLAIN: usize = 512;
/// Several cards stay evenly busy if each has this many blocks. Narrower blocks than a strip are
/// not worth sharing.
const BLOCKS_PER_SEAT: usize = 8;
const NARROWEST_SHARED: usize = 32;

/// By `gpu-solve bench --set block_size=N` on an H100. A wider panel makes quicker updates, but has
/// more work of its own. For c, a wider one would also take more than 8% of A as workspace.
fn quickest_width(a: Shape) -> usize {
    let widths = match a.element {
        Element::S => [384, 768, 1152],
        Element::C => [384, 768, 768],
        Element::D | Element::Z => [256, 1024, 1536],
    };
    let least = if a.element.is_single() { 10_000 } else { 6_000 };
    widths[usize::from(a.order() >= least) + usize::from(a.order() >= 30_000)]
}

/// Buffers and workspace take about four blocks from a slab, and narrow slabs mean more traffic. So
/// a wide panel must leave room for many blocks. These are estimates.
fn least_blocks(width: usize) -> usize {
    match width {
        1 => 1,
        ..=NARROWEST_IN_CORE => 4,
        _ => 16,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Family {
    Tensor,
    Vendor(Algorithm),
    /// Our panels with plain updates: the least memory, since cuSOLVER stays closed.
    Plain,
}

/// The families that the options and the cards allow, and why the first is first.
fn families(cards: &[&Card], getrf: Getrf, demand: Demand) -> (&'static str, &'static [Family]) {
    use Family::{Plain, Tensor, Vendor};
    const ALL: [Family; 4] = [Tensor, Vendor(Algorithm::Fast), Vendor(Algorithm::Legacy), Plain];
    let is_small = |card: &&Card| demand.a.order() < card.crossover[demand.a.element as usize];
    match getrf {
        _ if !demand.factors => ("the factors were given", &[Plain]),
        _ if demand.a.element.is_single() && cards.iter().any(|card| card.vendor_uses_tf32) => {
            let is_tensor =
                getrf == Getrf::Tensor || (getrf == Getrf::Auto && !cards.iter().any(is_small));
            let ours: &[Family] = if is_tensor { &[Tensor, Plain] } else { &[Plain] };
            ("NVIDIA_TF32_OVERRIDE would lower cuSOLVER's precision", ours)
        }
        Getrf::Fast => ("as asked", &ALL[1..2]),
        Getrf::Legacy => ("minimal workspace, as asked", &ALL[2..3]),
        _ if cards.iter().any(|card| !card.tensor_cores) => {
            ("this card lacks the cores for our own LU", &ALL[1..])
        }
        Getrf::Tensor => ("as asked", &[Tensor, Plain]),
        Getrf::Auto if cards.iter().any(is_small) => ("the quickest at this size", &ALL[1..]),
        Getrf::Auto => ("the quickest at this size", &ALL),
    }
}

/// The candidates for `cards`, which has one entry for each seat. Those that keep the arrays on the
/// cards come first, unless only streaming leaves room for the tensor cores. A `block_size` is
/// narrowed only if it does not fit.
pub fn candidates(cards: &[&Card], settings: &Settings, demand: Demand) -> Vec<Candidate> {
    let (shape, asked, shared) = (demand.a, settings.block_size.0, cards.len() > 1);
    let (first_reason, families) = families(cards, settings.getrf, demand);
    let even = (shape.columns / (BLOCKS_PER_SEAT * cards.len())).max(NARROWEST_SHARED);
    let widest = |family| {
        let widest = if family == Family::Tensor { quickest_width(shape) } else { WIDEST_PLAIN };
        asked.unwrap_or(if shared { widest.min(even) } else { widest })
    };
    let ladder = |family| {
        let below = WIDTHS.into_iter().filter(move |&width| width < widest(family));
        std::iter::once(widest(family)).chain(below).map(move |width| (family, width))
    };
    // cuSOLVER's own updates cannot be cut for a display, so there a large matrix takes panels.
    let update =
        2.0 * shape.rows as f64 * shape.columns as f64 * shape.order().min(WIDTHS[0]) as f64;
    let whole = if cards[0].allows(shape.element, update) { usize::MAX } else { WIDEST_PLAIN };
    let in_core = families.iter().flat_map(|&family| match family {
        Family::Vendor(_) if !shared => vec![(family, asked.unwrap_or(whole))],
        _ => {
            let narrows = asked.is_none() && (shared || family == Family::Tensor);
            let least =
                if narrows { NARROWEST_IN_CORE.min(widest(family)) } else { widest(family) };
            ladder(family).filter(|&(_, width)| width >= least).collect()
        }
    });
    let mut streamed: Vec<_> = families.iter().copied().flat_map(ladder).collect();
    streamed.retain(|&(family, width)| {
        family != Family::Tensor || width >= NARROWEST_SPLIT || Some(width) == asked
    });
    streamed.sort_by_key(|&(family, width)| (family != Family::Tensor, std::cmp::Reverse(width)));

    let in_core = in_core.map(|choice| (choice, None));
    let streamed = streamed.into_iter().map(|(family, width)| {
        ((family, width), Some(if Some(width) == asked { 1 } else { least_blocks(width) }))
    });
    let ld = demand.ld_in_place.unwrap_or(shape.padded_rows());
    let candidate = |(index, ((family, width), least_blocks))| {
        let (method, plan) = match family {
            Family::Tensor => (Getrf::Tensor, Plan::tensor(shape.element, width)),
            Family::Plain => (Getrf::Tensor, Plan::plain(width)),
            Family::Vendor(algorithm) => (
                if algorithm == Algorithm::Fast { Getrf::Fast } else { Getrf::Legacy },
                Plan::vendor(algorithm, ld, width),
            ),
        };
        let is_forced = !demand.factors || families.len() == 1;
        Candidate {
            method: if demand.factors { method.word() } else { "getrs" },
            plan,
            is_first: index == 0,
            reason: if index == 0 || is_forced {
                first_reason
            } else {
                "the quickest that fits in memory"
            },
            least_blocks,
        }
    };
    let mut all: Vec<_> = in_core.chain(streamed).collect();
    all.sort_by_key(|&((family, width), least_blocks)| {
        let pays = shape.element.is_single() && asked.is_none() && width > NARROWEST_IN_CORE;
        !(family == Family::Tensor && (least_blocks.is_none() || pays))
    });
    all.into_iter().enumerate().map(candidate).collect()
}
