//! Fits a job into its budgets: what each worker holds, in bytes, before anything is allocated.

use super::Budget;
use super::method::{Candidate, candidates};
use crate::error::{Error, ErrorKind, Result};
use crate::lu::{Layout, Plan, Share};
use crate::matrix::Shape;
use crate::report::counted;
use crate::settings::Settings;

/// When B passes through in batches, they take this fraction of the memory that is to spare.
const BATCH_DIVISOR: usize = 4;

/// What planning needs to know of a job.
#[derive(Clone, Copy, Debug)]
pub struct Demand {
    pub a: Shape,
    /// Whether A is to be factored.
    pub factors: bool,
    /// Whether its condition is to be estimated.
    pub estimates: bool,
    /// A's leading dimension, if it is used where it lies.
    pub ld_in_place: Option<usize>,
    /// Whether A is in host memory, and so may be in slabs or on several cards.
    pub may_spread: bool,
    /// The columns of B, unless it is used where it lies.
    pub copied_columns: usize,
}

/// A candidate that fits.
#[derive(Clone, Debug)]
pub struct Fit {
    pub candidate: Candidate,
    pub layout: Layout,
    /// For each worker, the index of its card's budget, and what it holds. The first has B.
    pub shares: Vec<(usize, Share)>,
    /// Seats that have too little memory for a share.
    too_small: usize,
}

/// The largest of `least..=most` that `fits`, given that `least` does.
pub fn largest(least: usize, most: usize, fits: impl Fn(usize) -> Result<bool>) -> Result<usize> {
    let (mut fitting, mut too_large) = (least, most + 1);
    while too_large - fitting > 1 {
        let middle = fitting.midpoint(too_large);
        *(if fits(middle)? { &mut fitting } else { &mut too_large }) = middle;
    }
    Ok(fitting)
}

/// The sizes of one plan's shares on one card.
#[derive(Clone, Copy)]
struct Sizer {
    demand: Demand,
    plan: Plan,
    strip_workspace: usize,
    /// The part of the workspace that does not depend on the columns held.
    workspace: usize,
}

impl Sizer {
    fn new(demand: Demand, plan: Plan, budget: Budget) -> Result<Self> {
        let workspace = if demand.factors { plan.workspace(budget.device, demand.a)? } else { 0 };
        Ok(Self::with_workspace(demand, plan, budget, workspace))
    }

    fn with_workspace(demand: Demand, plan: Plan, budget: Budget, workspace: usize) -> Self {
        let strip_workspace = if demand.factors { budget.device.strip_workspace() } else { 0 };
        Self { demand, plan, strip_workspace, workspace }
    }

    /// The columns in the widest block.
    fn block(self) -> usize {
        self.plan.width.min(self.demand.a.columns)
    }

    /// A share with all of A if it is `whole`, and else with these `columns`.
    fn share(self, whole: bool, columns: usize, batch: usize) -> Share {
        let shape = self.demand.a;
        let columns = if whole { shape.columns } else { columns };
        Share {
            shape,
            columns: if self.demand.ld_in_place.is_some() { 0 } else { columns },
            panel_columns: if whole { 0 } else { self.plan.width.min(shape.order()) },
            batch,
            estimates: self.demand.estimates,
            strip_workspace: self.strip_workspace,
            workspace: self.workspace.max(self.plan.update_workspace(shape, columns)),
        }
    }

    /// The bytes of the smallest share with this `batch`. It is all of A if `alone`, and that is
    /// smaller or A may not spread.
    fn least(self, alone: bool, may_spread: bool, batch: usize) -> usize {
        let options = [(alone, true), (may_spread, false)].into_iter().filter(|option| option.0);
        let sizes = options.map(|(_, whole)| self.share(whole, self.block(), batch).bytes());
        sizes.min().unwrap_or(usize::MAX)
    }
}

impl Demand {
    /// A factorisation and solve in ordinary host arrays.
    pub fn on_host(a: Shape, nrhs: usize) -> Self {
        Self {
            a,
            factors: true,
            estimates: false,
            ld_in_place: None,
            may_spread: true,
            copied_columns: nrhs,
        }
    }

    /// The quickest way that fits, among those `allowed`. The roomiest card works alone if the job
    /// cannot be shared.
    pub fn choose(
        self,
        settings: &Settings,
        budgets: &[Budget],
        allowed: impl Fn(&Candidate) -> bool,
    ) -> Result<Option<Fit>> {
        let is_shared = budgets.iter().map(|budget| budget.seats).sum::<usize>() > 1;
        if is_shared && self.factors && self.may_spread {
            let fit = self.first_to_fit(settings, budgets, &allowed)?;
            if fit.is_some() {
                return Ok(fit);
            }
        }
        let (chosen, mut alone) = (self.roomiest(budgets), budgets.to_vec());
        (0..)
            .zip(&mut alone)
            .for_each(|(index, budget)| budget.seats = usize::from(index == chosen));
        self.first_to_fit(settings, &alone, &allowed)
    }

    /// The budget of the card that would work alone. Arrays that are not on the host go to the
    /// first.
    fn roomiest(self, budgets: &[Budget]) -> usize {
        let indices = (0..budgets.len()).rev().filter(|_| self.may_spread);
        indices.max_by_key(|&index| budgets[index].bytes()).unwrap_or(0)
    }

    /// A lack of memory for cuSOLVER only rules out its own candidates.
    fn first_to_fit<'a>(
        self,
        settings: &Settings,
        budgets: &[Budget<'a>],
        allowed: impl Fn(&Candidate) -> bool,
    ) -> Result<Option<Fit>> {
        let seats = |budget: &Budget<'a>| std::iter::repeat_n(budget.device.card(), budget.seats);
        let cards: Vec<_> = budgets.iter().flat_map(seats).collect();
        let mut vendor_failure = None;
        for candidate in candidates(&cards, settings, self).into_iter().filter(allowed) {
            if vendor_failure.is_none() || !candidate.plan.uses_vendor() {
                match self.attempt(candidate, budgets) {
                    Ok(None) => {}
                    Err(error) if error.kind() == ErrorKind::OutOfMemory => {
                        vendor_failure = Some(error)
                    }
                    outcome => return outcome,
                }
            }
        }
        vendor_failure.map_or(Ok(None), Err)
    }

    fn attempt(self, candidate: Candidate, budgets: &[Budget]) -> Result<Option<Fit>> {
        let (plan, streams) = (candidate.plan, !candidate.is_in_core());
        let mut seats: Vec<(usize, usize)> = Vec::new();
        for (index, budget) in budgets.iter().enumerate() {
            let bytes = budget.for_arena(plan.uses_vendor()) / budget.seats.max(1);
            seats.extend(std::iter::repeat_n((index, bytes), budget.seats));
        }
        // B goes to the roomiest.
        seats.sort_by_key(|seat| std::cmp::Reverse(seat.1));
        let (offered, alone) = (seats.len(), seats.len() == 1);
        let may_spread = self.may_spread && (streams || !alone);
        let least_batch = if streams { self.copied_columns.min(1) } else { self.copied_columns };

        let (mut batch, mut sizers, mut capacities) = (0, Vec::new(), Vec::new());
        for (index, bytes) in seats {
            let least_batch = if sizers.is_empty() { least_batch } else { 0 };
            let least = |sizer: Sizer, batch| sizer.least(alone, may_spread, batch);
            // Asking cuSOLVER opens it, so first see whether there is any hope.
            if least(Sizer::with_workspace(self, plan, budgets[index], 0), least_batch) > bytes {
                continue;
            }
            let sizer = Sizer::new(self, plan, budgets[index])?;
            let Some(spare) = bytes.checked_sub(least(sizer, least_batch)) else { continue };
            let mut own_batch = 0;
            if sizers.is_empty() {
                let most = bytes - spare + spare / BATCH_DIVISOR;
                batch = largest(least_batch, self.copied_columns, |batch| {
                    Ok(least(sizer, batch) <= most)
                })?;
                own_batch = batch;
            }
            let fits = |whole, columns| sizer.share(whole, columns, own_batch).bytes() <= bytes;
            capacities.push(match alone && fits(true, 0) {
                true => self.a.columns,
                false => {
                    largest(sizer.block(), self.a.columns, |columns| Ok(fits(false, columns)))?
                }
            });
            sizers.push((index, sizer));
        }

        let total: usize = capacities.iter().sum();
        let blocks = candidate.least_blocks.unwrap_or(usize::MAX);
        let wanted = blocks.saturating_mul(plan.width).saturating_mul(capacities.len());
        if capacities.is_empty() || total < wanted.min(self.a.columns) {
            return Ok(None);
        }
        let (layout, too_small) =
            (Layout::new(self.a, plan.width, &capacities), offered - capacities.len());
        let share = |(worker, (&held, (index, sizer))): (usize, (&usize, (usize, Sizer)))| {
            (index, sizer.share(layout.is_whole(), held, if worker == 0 { batch } else { 0 }))
        };
        let shares = layout.held.iter().zip(sizers).enumerate().map(share).collect();
        Ok((streams || layout.slab_count() == 1).then_some(Fit {
            candidate,
            layout,
            shares,
            too_small,
        }))
    }

    /// The error for a job that nothing fits. It names the least that the last candidate would
    /// need, since that has the narrowest panels.
    pub fn refusal(self, settings: &Settings, budgets: &[Budget]) -> Error {
        let budget = budgets[self.roomiest(budgets)];
        let candidates = candidates(&[budget.device.card()], settings, self);
        let plan = candidates[candidates.len() - 1].plan;
        // If cuSOLVER cannot be asked, this covers the most that any release has wanted.
        let workspace = budget.device.strip_workspace() + Shape { columns: 1, ..self.a }.storage();
        let may_ask = !plan.uses_vendor() || budget.for_arena(true) > 0;
        let asked = may_ask.then(|| Sizer::new(self, plan, budget).ok()).flatten();
        let sizer = asked.unwrap_or(Sizer::with_workspace(self, plan, budget, workspace));
        let least = sizer.least(true, self.may_spread, self.copied_columns.min(1));
        budget.too_small(least, plan.uses_vendor())
    }
}

impl Fit {
    /// The arena on the card of this budget.
    pub fn bytes_on(&self, budget: usize) -> usize {
        self.shares.iter().filter(|share| share.0 == budget).map(|share| share.1.bytes()).sum()
    }

    /// The budget of each worker, in the order in which the cards were named.
    pub fn seats(&self) -> Vec<usize> {
        let mut seats: Vec<usize> = self.shares.iter().map(|share| share.0).collect();
        seats.sort_unstable();
        seats
    }

    /// Whether it opens cuSOLVER.
    pub fn uses_vendor(&self) -> bool {
        self.candidate.plan.uses_vendor()
    }

    /// The columns of B that are on the card together, unless it is used where it lies.
    pub fn batch(&self) -> usize {
        self.shares[0].1.batch
    }

    /// Whether a B of `nrhs` columns takes each panel with the last slab of a factorisation.
    pub fn carries(&self, nrhs: usize) -> bool {
        !self.layout.is_whole() && nrhs > 0 && self.batch() == nrhs
    }

    /// Why this method, and how the arrays are cut.
    pub fn reason(&self, factors: bool, nrhs: usize) -> String {
        let (Candidate { plan, reason, .. }, layout) = (self.candidate, &self.layout);
        let mut text = reason.to_owned();
        if factors && (!plan.uses_vendor() || !layout.is_whole()) {
            text += &format!("; panels of {}", plan.width);
        }
        if factors && layout.shape.element.is_single() && !plan.split && !plan.uses_vendor() {
            text += ", without the tensor cores";
        }
        if self.too_small > 0 {
            text += &format!("; too little memory on {}", counted(self.too_small, "GPU"));
        }
        if layout.slab_count() > 1 {
            let widest: usize = layout.held.iter().sum();
            text += &format!(
                "; out of core, in {} slabs of up to {widest} columns",
                layout.slab_count()
            );
        }
        if (1..nrhs).contains(&self.batch()) {
            text += &format!("; right-hand sides in batches of {}", self.batch());
        }
        text
    }
}
