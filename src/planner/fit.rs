//! Fits a job into its budgets.

use super::budget::CardBudget;
use super::candidates::{Candidate, Chooser};
use super::layout::Layout;
use super::method::Method;
use super::plan::{Plan, WorkerMemory};
use super::problem::Problem;
use crate::backend::Kernels;
use crate::error::{Error, ErrorKind, Result};
use crate::matrix::Shape;
use crate::planner::tuning;
use crate::settings::{Products, Settings};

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
    problem: Problem,
    method: Method,
    strip_workspace: usize,
    /// The part of the workspace that does not depend on the columns held.
    workspace: usize,
}

impl Sizer {
    fn new(problem: Problem, method: Method, budget: CardBudget) -> Result<Self> {
        let workspace =
            if problem.factors { method.workspace(budget.device, problem.a)? } else { 0 };
        Ok(Self::with_workspace(problem, method, budget, workspace))
    }

    fn with_workspace(
        problem: Problem,
        method: Method,
        budget: CardBudget,
        workspace: usize,
    ) -> Self {
        let strip_workspace = if problem.factors && problem.pattern.has_pivots {
            budget.device.strip_workspace()
        } else {
            0
        };
        Self { problem, method, strip_workspace, workspace }
    }

    /// The columns in the widest block.
    fn block(self) -> usize {
        self.method.width.min(self.problem.a.columns)
    }

    /// A share with all of A if it is `whole`, and else with these `columns`.
    fn share(self, whole: bool, columns: usize, batch: usize) -> WorkerMemory {
        let shape = self.problem.a;
        let columns = if whole { shape.columns } else { columns };
        WorkerMemory {
            problem: self.problem,
            columns: if self.problem.ld_in_place.is_some() { 0 } else { columns },
            panel_columns: if whole { 0 } else { self.method.width.min(shape.order()) },
            batch,
            strip_workspace: self.strip_workspace,
            workspace: self.workspace.max(self.method.update_workspace(self.problem, columns)),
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

impl Problem {
    /// The quickest way that fits, among those `allowed`. The roomiest card works alone if the job
    /// cannot be shared.
    pub fn choose(
        self,
        settings: &Settings,
        budgets: &[CardBudget],
        allowed: impl Fn(&Candidate) -> bool,
    ) -> Result<Option<Plan>> {
        let is_shared = budgets.iter().map(|budget| budget.workers).sum::<usize>() > 1;
        if is_shared && self.factors && self.may_spread {
            let fit = self.first_to_fit(settings, budgets, &allowed)?;
            if fit.is_some() {
                return Ok(fit);
            }
        }
        let (chosen, mut alone) = (self.roomiest(budgets), budgets.to_vec());
        (0..)
            .zip(&mut alone)
            .for_each(|(index, budget)| budget.workers = usize::from(index == chosen));
        self.first_to_fit(settings, &alone, &allowed)
    }

    /// The budget of the card that would work alone. Arrays that are not on the host go to the
    /// first.
    fn roomiest(self, budgets: &[CardBudget]) -> usize {
        let indices = (0..budgets.len()).rev().filter(|_| self.may_spread);
        indices.max_by_key(|&index| budgets[index].bytes()).unwrap_or(0)
    }

    /// A lack of memory for cuSOLVER only rules out its own candidates.
    fn first_to_fit<'a>(
        self,
        settings: &Settings,
        budgets: &[CardBudget<'a>],
        allowed: impl Fn(&Candidate) -> bool,
    ) -> Result<Option<Plan>> {
        let workers =
            |budget: &CardBudget<'a>| std::iter::repeat_n(budget.device.card(), budget.workers);
        let cards: Vec<_> = budgets.iter().flat_map(workers).collect();
        let first = budgets.iter().find(|budget| budget.workers > 0).expect("a card takes part");
        let chooser = Chooser { cards: &cards, profile: first.profile, settings, problem: self };
        let (mut candidates, mut vendor_failure) = (chooser.candidates(), None);
        candidates.retain(allowed);
        let others = candidates
            .split_off(candidates.partition_point(|candidate| candidate.method.int8.is_some()));
        let int8 = self.quickest_to_fit(candidates, budgets)?;
        let beats = |seconds: f64| {
            int8.as_ref().is_some_and(|plan| {
                settings.products == Products::Int8 || plan.seconds() <= seconds
            })
        };
        for candidate in others {
            if int8.is_some() && beats(chooser.cost(candidate.method).seconds()) {
                break;
            }
            if vendor_failure.is_none() || !candidate.method.uses_vendor() {
                match self.attempt(candidate, budgets) {
                    Ok(None) => {}
                    Ok(Some(plan)) if int8.is_some() && beats(plan.seconds()) => break,
                    Err(error) if error.kind() == ErrorKind::OutOfMemory => {
                        vendor_failure = Some(error)
                    }
                    outcome => return outcome,
                }
            }
        }
        vendor_failure.filter(|_| int8.is_none()).map_or(Ok(int8), Err)
    }

    /// The first of the `candidates` with INT8 that fits in core, or else the one that streams quickest.
    /// There is none if a card's cuBLAS turns out to have no INT8 products.
    fn quickest_to_fit(
        self,
        candidates: Vec<Candidate>,
        budgets: &[CardBudget],
    ) -> Result<Option<Plan>> {
        let mut plans = Vec::new();
        for candidate in candidates {
            let is_in_core = candidate.is_in_core();
            plans.extend(self.attempt(candidate, budgets)?);
            if is_in_core && !plans.is_empty() {
                break;
            }
        }
        let has_int8 =
            |index: usize| budgets[index].device.prepare(self.a.element, &[Kernels::Int8]).is_ok();
        let quickest = plans.into_iter().min_by(|a, b| a.seconds().total_cmp(&b.seconds()));
        Ok(quickest.filter(|plan| plan.workers().into_iter().all(has_int8)))
    }

    fn attempt(self, candidate: Candidate, budgets: &[CardBudget]) -> Result<Option<Plan>> {
        let (method, streams) = (candidate.method, !candidate.is_in_core());
        let mut workers: Vec<(usize, usize)> = Vec::new();
        for (index, budget) in budgets.iter().enumerate() {
            let bytes = budget.for_arena(method.uses_vendor()) / budget.workers.max(1);
            workers.extend(std::iter::repeat_n((index, bytes), budget.workers));
        }
        // B goes to the roomiest.
        workers.sort_by_key(|worker| std::cmp::Reverse(worker.1));
        let (offered, alone) = (workers.len(), workers.len() == 1);
        let may_spread = self.may_spread && (streams || !alone);
        let least_batch = if streams { self.copied_columns.min(1) } else { self.copied_columns };

        let (mut batch, mut sizers, mut capacities) = (0, Vec::new(), Vec::new());
        for (index, bytes) in workers {
            let least_batch = if sizers.is_empty() { least_batch } else { 0 };
            let least = |sizer: Sizer, batch| sizer.least(alone, may_spread, batch);
            // Asking cuSOLVER opens it, so first see whether there is any hope.
            if least(Sizer::with_workspace(self, method, budgets[index], 0), least_batch) > bytes {
                continue;
            }
            let sizer = Sizer::new(self, method, budgets[index])?;
            let Some(spare) = bytes.checked_sub(least(sizer, least_batch)) else { continue };
            let mut own_batch = 0;
            if sizers.is_empty() {
                let most = bytes - spare + spare / tuning::BATCH_SHARE;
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
        let wanted = blocks.saturating_mul(method.width).saturating_mul(capacities.len());
        if capacities.is_empty() || total < wanted.min(self.a.columns) {
            return Ok(None);
        }
        let (layout, too_small) = (
            Layout::new(self.a, self.pattern, method.width, &capacities),
            offered - capacities.len(),
        );
        let share = |(worker, (&held, (index, sizer))): (usize, (&usize, (usize, Sizer)))| {
            (index, sizer.share(layout.is_whole(), held, if worker == 0 { batch } else { 0 }))
        };
        let profile = budgets[sizers[0].0].profile;
        let shares = layout.held.iter().zip(sizers).enumerate().map(share).collect();
        Ok((streams || layout.slabs.len() == 1).then_some(Plan {
            candidate,
            layout,
            shares,
            too_small,
            profile,
        }))
    }

    /// The error for a job that nothing fits. It names the least that the last candidate would
    /// need, since that has the narrowest panels.
    pub fn refusal(self, settings: &Settings, budgets: &[CardBudget]) -> Error {
        let budget = budgets[self.roomiest(budgets)];
        let candidates = Chooser {
            cards: &[budget.device.card()],
            profile: budget.profile,
            settings,
            problem: self,
        }
        .candidates();
        let method = candidates[candidates.len() - 1].method;
        // If cuSOLVER cannot be asked, this covers the most that any release has wanted.
        let workspace = budget.device.strip_workspace() + Shape { columns: 1, ..self.a }.storage();
        let may_ask = !method.uses_vendor() || budget.for_arena(true) > 0;
        let asked = may_ask.then(|| Sizer::new(self, method, budget).ok()).flatten();
        let sizer = asked.unwrap_or(Sizer::with_workspace(self, method, budget, workspace));
        let least = sizer.least(true, self.may_spread, self.copied_columns.min(1));
        budget.too_small(least, method.uses_vendor())
    }
}
