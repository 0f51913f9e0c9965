//! The ways to factor a matrix, quickest first.

use super::cost::Cost;
use super::int8::Int8;
use super::method::Method;
use super::problem::Problem;
use super::profile::Profile;
use super::{products, tuning};
use crate::backend::{Algorithm, Card};
use crate::matrix::Shape;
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

/// A family, a panel width, and [`Candidate::least_blocks`].
type Way = (Family, usize, Option<usize>);

/// What the choice of a method depends on, apart from memory.
#[derive(Clone, Copy)]
pub struct Chooser<'a> {
    /// One entry for each worker.
    pub cards: &'a [&'a Card],
    /// That of the first card.
    pub profile: Profile,
    pub settings: &'a Settings,
    pub problem: Problem,
}

impl Chooser<'_> {
    pub fn cost(self, method: Method) -> Cost {
        Cost { problem: self.problem, method, rates: self.profile.card, workers: self.cards.len() }
    }

    /// The seconds of arithmetic, given all the memory that it could use.
    pub fn seconds(self) -> f64 {
        self.cost(self.candidates()[0].method).seconds()
    }

    /// Those with INT8 come first, if it gains. Of the others, those that keep the arrays on the cards
    /// come first, unless only streaming leaves room for the tensor cores. A `block_size` is narrowed only
    /// if it does not fit.
    pub fn candidates(self) -> Vec<Candidate> {
        let (Self { problem, settings, .. }, width) = (self, self.tensor_width());
        let (first_choice, families) = self.families(width);
        let others = self.without_int8(families, width);
        let candidate = |(index, (family, width, least_blocks)): (usize, Way)| Candidate {
            name: match (problem.pattern.has_pivots, problem.factors, family) {
                (true, true, Family::Vendor(Algorithm::Fast)) => Getrf::Fast.word(),
                (true, true, Family::Vendor(Algorithm::Legacy)) => Getrf::Legacy.word(),
                (true, true, _) => Getrf::Tensor.word(),
                (true, false, _) => "getrs",
                (false, true, _) => "potrf",
                (false, false, _) => "potrs",
            },
            method: self.method(family, width),
            is_first: index == 0,
            choice: match family {
                Family::Int8(int8) if problem.factors => match index {
                    0 if int8.is_asked || settings.getrf == Getrf::Tensor => Choice::AsAsked,
                    0 => Choice::Quickest,
                    _ => Choice::QuickestThatFits,
                },
                _ if index == 0 || families.len() == 1 => first_choice.clone(),
                _ => Choice::QuickestThatFits,
            },
            least_blocks,
        };
        self.with_int8(others[0]).into_iter().chain(others).enumerate().map(candidate).collect()
    }

    fn method(self, family: Family, width: usize) -> Method {
        let Self { problem, profile, .. } = self;
        match family {
            Family::Int8(int8) => Method::int8(problem, width, int8),
            Family::Tensor => Method::tensor(problem, width, profile.card, self.splits()),
            Family::Plain => Method::plain(width),
            Family::Vendor(algorithm) => Method::vendor(
                algorithm,
                problem.ld_in_place.unwrap_or(problem.a.padded_rows()),
                width,
            ),
        }
    }

    fn seconds_by(self, family: Family, width: usize) -> f64 {
        self.cost(self.method(family, width)).seconds()
    }

    /// Whether our factorisation takes the split engines: if it was asked for, or they beat FP32.
    fn splits(self) -> bool {
        let (rates, Settings { getrf, products, .. }) = (self.profile.card, self.settings);
        let is_asked = *getrf == Getrf::Tensor && rates.fp16 > 0.0;
        *products != Products::Native
            && (is_asked || products::do_splits_gain(rates, self.problem.a.element))
    }

    /// `width`, or less if that would share the columns unevenly, or else the one that was asked for.
    fn narrowed(self, width: usize) -> usize {
        let even = tuning::widest_shared(self.problem.a.columns, self.cards.len());
        self.settings.block_size.0.unwrap_or(if self.cards.len() > 1 {
            width.min(even)
        } else {
            width
        })
    }

    /// Each of `widths` that could serve, once it is narrowed.
    fn widths(self, widths: &[usize]) -> Vec<usize> {
        let is_useful =
            |&&width: &&usize| width == widths[0] || 4 * width <= self.problem.a.order();
        let mut widths: Vec<_> =
            widths.iter().filter(is_useful).map(|&width| self.narrowed(width)).collect();
        widths.dedup();
        widths
    }

    fn tensor_width(self) -> usize {
        let timed = |width| (width, self.seconds_by(Family::Tensor, width));
        let all = self.widths(tuning::widths(self.problem.a.element)).into_iter().map(timed);
        all.min_by(|a, b| a.1.total_cmp(&b.1)).expect("there is a width").0
    }

    /// The families that the options and the cards allow, and why the first is first.
    fn families(self, tensor_width: usize) -> (Choice, &'static [Family]) {
        use Family::{Plain, Tensor, Vendor};
        const ALL: [Family; 4] =
            [Tensor, Vendor(Algorithm::Fast), Vendor(Algorithm::Legacy), Plain];
        let (Self { cards, problem, .. }, getrf) = (self, self.settings.getrf);
        let (is_single, has_cores) =
            (problem.a.element.is_single(), cards.iter().all(|card| card.tensor_cores));
        let beats = |rival| {
            problem.a.order() >= tuning::LEAST_MODELLED_ORDER
                && self.seconds_by(Tensor, tensor_width)
                    < self.seconds_by(rival, self.widest(rival))
        };
        match getrf {
            _ if !problem.factors => (Choice::FactorsGiven, &[Plain]),
            // Only the LU has panels by cuSOLVER.
            _ if !problem.pattern.has_pivots => match getrf {
                Getrf::Legacy => (Choice::MinimalWorkspace, &[Plain]),
                Getrf::Fast => (Choice::AsAsked, &[Plain]),
                Getrf::Tensor if has_cores => (Choice::AsAsked, &[Tensor, Plain]),
                // Without an engine, the first family differs only by its wider panels.
                _ if !is_single || (has_cores && beats(Plain)) => {
                    (Choice::Quickest, &[Tensor, Plain])
                }
                _ => (Choice::Quickest, &[Plain]),
            },
            _ if is_single && cards.iter().any(|card| card.vendor_uses_tf32) => {
                let is_tensor = matches!(getrf, Getrf::Tensor | Getrf::Auto);
                (Choice::Tf32Override, if is_tensor { &[Tensor, Plain] } else { &[Plain] })
            }
            Getrf::Fast => (Choice::AsAsked, &ALL[1..2]),
            Getrf::Legacy => (Choice::MinimalWorkspace, &ALL[2..3]),
            _ if !has_cores => (Choice::NoTensorCores, &ALL[1..]),
            Getrf::Tensor => (Choice::AsAsked, &[Tensor, Plain]),
            Getrf::Auto => (Choice::Quickest, if beats(ALL[1]) { &ALL } else { &ALL[1..] }),
        }
    }

    /// The width in core of a family that has no engine.
    fn widest(self, family: Family) -> usize {
        let a = self.problem.a;
        // cuSOLVER's own updates cannot be cut for a display, so there a large matrix takes panels.
        let update =
            2.0 * a.rows as f64 * a.columns as f64 * a.order().min(tuning::WIDTHS[0]) as f64;
        let is_whole = matches!(self.cards, [card] if card.allows(a.element, update));
        self.narrowed(if family != Family::Plain && is_whole {
            usize::MAX
        } else {
            tuning::WIDEST_PLAIN
        })
    }

    fn without_int8(self, families: &[Family], tensor_width: usize) -> Vec<Way> {
        let (asked, is_shared) = (self.settings.block_size.0, self.cards.len() > 1);
        let ladder = |family| {
            let widest = if family == Family::Tensor {
                tensor_width
            } else {
                self.narrowed(tuning::WIDEST_PLAIN)
            };
            std::iter::once(widest)
                .chain(tuning::WIDTHS.into_iter().filter(move |&width| width < widest))
        };
        let (mut ways, mut streamed) = (Vec::new(), Vec::new());
        for &family in families {
            let is_tensor = family == Family::Tensor;
            ways.push((family, if is_tensor { tensor_width } else { self.widest(family) }, None));
            if asked.is_none() && (is_shared || is_tensor) {
                let narrower =
                    ladder(family).skip(1).filter(|&width| width >= tuning::NARROWEST_IN_CORE);
                ways.extend(narrower.map(|width| (family, width, None)));
            }
            streamed.extend(ladder(family).filter_map(|width| match Some(width) == asked {
                true => Some((family, width, Some(1))),
                false if is_tensor && width < tuning::NARROWEST_SPLIT => None,
                false => Some((family, width, Some(tuning::least_blocks(width)))),
            }));
        }
        streamed.sort_by_key(|&(family, width, _)| {
            (family != Family::Tensor, std::cmp::Reverse(width))
        });
        ways.extend(streamed);
        let splits = self.problem.a.element.is_single() && self.splits();
        ways.sort_by_key(|&(family, width, least_blocks)| {
            let is_worth_streaming = splits && asked.is_none() && width > tuning::NARROWEST_IN_CORE;
            !(family == Family::Tensor && (least_blocks.is_none() || is_worth_streaming))
        });
        ways
    }

    /// Each workspace and width with which INT8 beats the best `other` way: in core, and then streamed.
    fn with_int8(self, (other, other_width, _): Way) -> Vec<Way> {
        let Self { cards, profile, settings, problem: Problem { a, factors, nrhs, .. } } = self;
        let mut choices = Int8::choices(cards, profile, settings.products, a);
        // It must gain on a product at least as large as any that there will be.
        let largest = Shape { columns: if factors { a.columns.max(nrhs) } else { nrhs }, ..a };
        let is_allowed = matches!(settings.getrf, Getrf::Auto | Getrf::Tensor);
        choices.retain(|int8| is_allowed && int8.takes(largest, a.order() / 4).is_some());
        if choices.is_empty() {
            return Vec::new();
        }
        // A solve's width is that of the parts in which it fetches factors that do not fit.
        let widths = if factors {
            self.widths(&tuning::INT8_WIDTHS)
        } else {
            self.widths(&tuning::INT8_WIDTHS[2..3])
        };
        let (limit, mut timed) = (self.seconds_by(other, other_width), Vec::new());
        for (int8, width) in
            choices.iter().flat_map(|&int8| widths.iter().map(move |&width| (int8, width)))
        {
            let seconds = self.seconds_by(Family::Int8(int8), width);
            let share = if int8.falls_to_splits { tuning::MOST_INT8_OVER_SPLITS } else { 1.0 };
            timed.extend((int8.is_asked || seconds < share * limit).then_some((
                Family::Int8(int8),
                width,
                seconds,
            )));
        }
        timed.sort_by(|a, b| a.2.total_cmp(&b.2));
        let blocks = if settings.block_size.0.is_some() { 1 } else { tuning::LEAST_INT8_BLOCKS };
        let ways = |least_blocks| {
            timed.iter().map(move |&(family, width, _)| (family, width, least_blocks))
        };
        ways(None).chain(ways(Some(blocks))).collect()
    }
}
