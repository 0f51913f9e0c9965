//! The ways to factor a matrix, quickest first.

use super::int8::Int8;
use super::method::Method;
use super::problem::Problem;
use crate::backend::{Algorithm, Card};
use crate::planner::profile;
use crate::report::Choice;
use crate::settings::{Getrf, Keyword, Products, Settings};

/// A method, under the name that users know it by.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub name: &'static str,
    pub method: Method,
    /// Whether nothing would be chosen over it, whatever the memory.
    pub is_first: bool,
    pub choice: Choice,
    /// `None` if all of A and B must be on the cards at once. Otherwise they may pass through, if
    /// each card has room for this many blocks.
    pub least_blocks: Option<usize>,
}

impl Candidate {
    pub fn is_in_core(&self) -> bool {
        self.least_blocks.is_none()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Family {
    Int8(Int8),
    Tensor,
    Vendor(Algorithm),
    /// Our panels with plain updates: the least memory, since cuSOLVER stays closed.
    Plain,
}

/// The families that the options and the cards allow, and why the first is first.
fn families(cards: &[&Card], getrf: Getrf, problem: Problem) -> (Choice, &'static [Family]) {
    use Family::{Plain, Tensor, Vendor};
    const ALL: [Family; 4] = [Tensor, Vendor(Algorithm::Fast), Vendor(Algorithm::Legacy), Plain];
    let is_small = |card: &&Card| {
        problem.a.order() < profile::thresholds(card).crossover[problem.a.element as usize]
    };
    match getrf {
        _ if !problem.factors => (Choice::FactorsGiven, &[Plain]),
        // Only the LU has panels by cuSOLVER.
        _ if !problem.pattern.has_pivots => {
            let has_cores = cards.iter().all(|card| card.tensor_cores);
            // Without an engine, the first family differs only by its wider panels.
            let gains =
                !problem.a.element.is_single() || (has_cores && !cards.iter().any(is_small));
            match getrf {
                Getrf::Legacy => (Choice::MinimalWorkspace, &[Plain]),
                Getrf::Fast => (Choice::AsAsked, &[Plain]),
                Getrf::Tensor if has_cores => (Choice::AsAsked, &[Tensor, Plain]),
                _ => (Choice::Quickest, if gains { &[Tensor, Plain] } else { &[Plain] }),
            }
        }
        _ if problem.a.element.is_single() && cards.iter().any(|card| card.vendor_uses_tf32) => {
            let is_tensor =
                getrf == Getrf::Tensor || (getrf == Getrf::Auto && !cards.iter().any(is_small));
            let ours: &[Family] = if is_tensor { &[Tensor, Plain] } else { &[Plain] };
            (Choice::Tf32Override, ours)
        }
        Getrf::Fast => (Choice::AsAsked, &ALL[1..2]),
        Getrf::Legacy => (Choice::MinimalWorkspace, &ALL[2..3]),
        _ if cards.iter().any(|card| !card.tensor_cores) => (Choice::NoTensorCores, &ALL[1..]),
        Getrf::Tensor => (Choice::AsAsked, &[Tensor, Plain]),
        Getrf::Auto if cards.iter().any(is_small) => (Choice::Quickest, &ALL[1..]),
        Getrf::Auto => (Choice::Quickest, &ALL),
    }
}

/// The candidates for `cards`, which has one entry for each worker. Those that keep the arrays on the
/// cards come first, unless only streaming leaves room for the tensor cores. A `block_size` is
/// narrowed only if it does not fit.
pub fn candidates(cards: &[&Card], settings: &Settings, problem: Problem) -> Vec<Candidate> {
    let (shape, asked, shared) = (problem.a, settings.block_size.0, cards.len() > 1);
    let (first_choice, families) = families(cards, settings.getrf, problem);
    let even = profile::widest_shared(shape.columns, cards.len());
    let widest = |family| {
        let widest = if family == Family::Tensor {
            profile::quickest_width(shape)
        } else {
            profile::WIDEST_PLAIN
        };
        asked.unwrap_or(if shared { widest.min(even) } else { widest })
    };
    let ladder = |family| {
        let below = profile::WIDTHS.into_iter().filter(move |&width| width < widest(family));
        std::iter::once(widest(family)).chain(below).map(move |width| (family, width))
    };
    // cuSOLVER's own updates cannot be cut for a display, so there a large matrix takes panels.
    let update = 2.0
        * shape.rows as f64
        * shape.columns as f64
        * shape.order().min(profile::WIDTHS[0]) as f64;
    let whole =
        if cards[0].allows(shape.element, update) { usize::MAX } else { profile::WIDEST_PLAIN };
    let in_core = families.iter().flat_map(|&family| match family {
        Family::Vendor(_) if !shared => vec![(family, asked.unwrap_or(whole))],
        _ => {
            let narrows = asked.is_none() && (shared || family == Family::Tensor);
            let least = if narrows {
                profile::NARROWEST_IN_CORE.min(widest(family))
            } else {
                widest(family)
            };
            ladder(family).filter(|&(_, width)| width >= least).collect()
        }
    });
    let mut streamed: Vec<_> = families.iter().copied().flat_map(ladder).collect();
    streamed.retain(|&(family, width)| {
        family != Family::Tensor || width >= profile::NARROWEST_SPLIT || Some(width) == asked
    });
    streamed.sort_by_key(|&(family, width)| (family != Family::Tensor, std::cmp::Reverse(width)));

    let in_core = in_core.map(|choice| (choice, None));
    let streamed = streamed.into_iter().map(|(family, width)| {
        ((family, width), Some(if Some(width) == asked { 1 } else { profile::least_blocks(width) }))
    });
    let ld = problem.ld_in_place.unwrap_or(shape.padded_rows());
    let candidate = |(index, ((family, width), least_blocks))| {
        let (getrf, method) = match family {
            Family::Int8(int8) => (Getrf::Tensor, Method::int8(problem, width, int8)),
            Family::Tensor => {
                let tensor = Method::tensor(problem, width);
                (
                    Getrf::Tensor,
                    Method {
                        has_engines: tensor.has_engines && settings.products != Products::Native,
                        ..tensor
                    },
                )
            }
            Family::Plain => (Getrf::Tensor, Method::plain(width)),
            Family::Vendor(algorithm) => (
                if algorithm == Algorithm::Fast { Getrf::Fast } else { Getrf::Legacy },
                Method::vendor(algorithm, ld, width),
            ),
        };
        let is_forced = !problem.factors || families.len() == 1;
        Candidate {
            name: match (problem.pattern.has_pivots, problem.factors) {
                (true, true) => getrf.word(),
                (true, false) => "getrs",
                (false, true) => "potrf",
                (false, false) => "potrs",
            },
            method,
            is_first: index == 0,
            choice: if let (0, Family::Int8(int8)) = (index, family) {
                if int8.is_asked || settings.getrf == Getrf::Tensor {
                    Choice::AsAsked
                } else {
                    Choice::Quickest
                }
            } else if index == 0 || is_forced {
                first_choice.clone()
            } else {
                Choice::QuickestThatFits
            },
            least_blocks,
        }
    };
    let int8 = with_int8(cards, settings, problem);
    let [int8_in_core, int8_streamed] = [false, true].map(|streams| {
        let blocks = move |width| {
            streams.then(|| if Some(width) == asked { 1 } else { profile::least_blocks(width) })
        };
        int8.iter().map(move |&(int8, width)| ((Family::Int8(int8), width), blocks(width)))
    });
    let mut all: Vec<_> =
        int8_in_core.chain(in_core).chain(int8_streamed).chain(streamed).collect();
    all.sort_by_key(|&((family, width), least_blocks)| {
        let pays =
            shape.element.is_single() && asked.is_none() && width > profile::NARROWEST_IN_CORE;
        match family {
            Family::Int8(int8)
                if least_blocks.is_none() || int8.is_asked || int8.rates.has_slow_double() =>
            {
                0
            }
            Family::Tensor if least_blocks.is_none() || pays => 1,
            _ => 2,
        }
    });
    all.into_iter().enumerate().map(candidate).collect()
}

/// Each workspace and panel width with which the INT8 engine pays, quickest first.
fn with_int8(cards: &[&Card], settings: &Settings, problem: Problem) -> Vec<(Int8, usize)> {
    if !problem.factors || !matches!(settings.getrf, Getrf::Auto | Getrf::Tensor) {
        return Vec::new();
    }
    let even = if cards.len() > 1 {
        profile::widest_shared(problem.a.columns, cards.len())
    } else {
        usize::MAX
    };
    let widest = settings.block_size.0.unwrap_or(profile::int8_width(problem.a).min(even));
    let narrower = |&width: &usize| {
        (settings.block_size.0.is_none() && width >= 2 * profile::NARROWEST_IN_CORE)
            .then_some(width / 2)
    };
    let choices = Int8::choices(cards, settings, problem);
    let all = std::iter::successors(Some(widest), narrower)
        .flat_map(|width| choices.iter().map(move |&int8| (int8, width)));
    all.filter(|&(int8, width)| int8.pays(problem, width, cards.len())).collect()
}
