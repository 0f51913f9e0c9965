//! Gets a routine its executors and their memory, on cards or on the CPU.

use super::call::Call;
use super::executor::Executor;
use super::guard::{DeviceGuard, Needs};
use super::origin::{Origin, staged};
use super::progress::Progress;
use super::scratch::Scratch;
use crate::backend::{Kernels, Op, Rates, carve, carved_bytes, cpu};
use crate::error::Result;
use crate::matrix::{Half, Region, Shape, View};
use crate::os::threads::Team;
use crate::planner::{CardBudget, Engines, TypicalProduct, tuning};
use crate::report::Choice;

/// What a routine says of itself before it plans.
pub struct Request<const M: usize> {
    /// For the report.
    pub method: &'static str,
    /// The caller's matrices.
    pub matrices: [View; M],
    /// The half of the first that is used, unless all of it is.
    pub half: Option<Half>,
    /// Whether they may be used where they lie.
    pub may_stay: bool,
    pub kernels: &'static [Kernels],
    pub flops: f64,
    /// A typical product, if its one executor should have an engine for such.
    pub product: Option<TypicalProduct>,
}

impl<const M: usize> Request<M> {
    /// One for whole matrices, which may stay, and for passes over them.
    pub fn new(method: &'static str, matrices: [View; M], flops: f64) -> Self {
        Self {
            method,
            matrices,
            half: None,
            may_stay: true,
            kernels: &[Kernels::Matrix],
            flops,
            product: None,
        }
    }

    /// The engines for its products, if any gain and fit on a `card` beside what is `taken`.
    fn engines(&self, guard: &DeviceGuard, card: usize, taken: usize) -> Result<Option<Engines>> {
        let Some(product) = self.product else { return Ok(None) };
        let budget @ CardBudget { device, profile, .. } = guard.budgets()?[card];
        let room = budget.for_arena(guard.library.is_some()).saturating_sub(taken);
        let best = product.engines(device.card(), profile, guard.settings, room);
        Ok(best
            .map(|(engines, _)| engines)
            .filter(|engines| device.prepare(product.c.element, &engines.kernels()).is_ok()))
    }
}

/// What one card, or the CPU, has to offer.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    on_card: Option<CardBudget<'a>>,
    /// Its place among the cards.
    pub card: usize,
    /// For all of its executors together.
    pub bytes: usize,
    pub workers: usize,
    /// Whether each matrix can be used where it lies.
    pub stays: &'a [bool],
}

impl Budget<'_> {
    pub fn is_cpu(self) -> bool {
        self.on_card.is_none()
    }

    /// How quick its card is taken to be.
    pub fn rates(self) -> Option<Rates> {
        self.on_card.map(|budget| budget.profile.card)
    }

    /// The one of a pair of tuning numbers that is meant for it.
    pub fn pick<T: Copy>(self, pair: [T; 2]) -> T {
        pair[usize::from(self.is_cpu())]
    }

    /// The memory for a copy of the first matrix, which has this `shape`.
    pub fn copy_bytes(self, shape: Shape) -> usize {
        if self.stays[0] { 0 } else { shape.storage() }
    }

    /// Bytes of workspace for `op`. If there is no room to open its library, that counts as none.
    pub fn workspace(self, op: Op) -> Result<usize> {
        match self.on_card {
            Some(budget) if self.bytes > 0 => {
                if let Op::Decompose { what, .. } = op {
                    what.check_duration(budget.device.card())?;
                    // It may work in another type than the caller's.
                    budget.device.prepare(what.a().element(), &[Kernels::Matrix])?;
                }
                budget.device.workspace(op)
            }
            Some(_) => Ok(0),
            None => Ok(cpu::workspace(op)),
        }
    }
}

/// A plan, and for each of its executors the card and the sizes of its parts.
pub type Planned<P, const N: usize> = (P, Vec<(usize, [usize; N])>);

/// An executor, the parts of its memory, and the request's matrices.
#[derive(Clone, Copy)]
pub struct Resources<'a, const N: usize, const M: usize> {
    pub executor: Executor<'a>,
    pub parts: [Region; N],
    pub origins: [Origin; M],
}

impl Call<'_, '_> {
    /// As [`Call::execute_on_several`], for a routine that needs one executor, in the best budget.
    pub fn execute<P, const N: usize, const M: usize>(
        &mut self,
        request: Request<M>,
        plan: impl Fn(Budget) -> Result<(P, [usize; N])>,
        work: impl FnOnce(Resources<N, M>, P, &mut Progress) -> Result<()>,
    ) -> Result<()> {
        let plan = |budgets: &[Budget]| {
            plan(budgets[0]).map(|(planned, sizes)| (planned, vec![(budgets[0].card, sizes)]))
        };
        self.execute_on_several(request, plan, |all, planned, progress| {
            work(all[0], planned, progress)
        })
    }

    /// Gets the executors that `plan` asks for, given the budgets with the best first, and runs `work`
    /// on them. A plan that asks for too much is refused as the least that would do.
    pub fn execute_on_several<P, const N: usize, const M: usize>(
        &mut self,
        request: Request<M>,
        plan: impl Fn(&[Budget]) -> Result<Planned<P, N>>,
        work: impl FnOnce(&[Resources<N, M>], P, &mut Progress) -> Result<()>,
    ) -> Result<()> {
        let (devices, origins) = (self.devices, self.origins(&request)?);
        let stays = &origins.map(|origin| request.may_stay && origin.is_in_place());
        let Some(guard) = &mut self.guard else {
            let (planned, wanted) =
                plan(&[Budget { on_card: None, card: 0, bytes: usize::MAX, workers: 1, stays }])?;
            let mut scratch = Scratch::new(carved_bytes(&wanted[0].1))?;
            let team = Team::new(tuning::threads_for(request.flops));
            self.progress.report.on_cpu(team.size());
            let (executor, parts) =
                (Executor::on_cpu(devices, &team), carve(scratch.region(), wanted[0].1));
            return work(&[Resources { executor, parts, origins }], planned, self.progress);
        };
        let (((planned, wanted), engines), held) = guard.acquire(|guard| {
            let (planned, mut arenas) = plan_on_cards(guard, stays, &plan)?;
            let card = planned.1[0].0;
            let engines = request.engines(guard, card, arenas[card])?;
            arenas[card] += engines.map_or(0, Engines::bytes);
            let (element, vendor) = (request.matrices[0].element(), guard.library.is_some());
            let (kernels, staged) = (request.kernels.to_vec(), staged(&origins));
            Ok((
                (planned, engines),
                Needs { element, arenas, vendor, kernels, exact: false, staged },
            ))
        })?;
        let mut cards: Vec<usize> = wanted.iter().map(|(card, _)| *card).collect();
        let resources = |(index, &(card, sizes)): (usize, &(usize, [usize; N]))| {
            let worker = cards[..index].iter().filter(|&&other| other == card).count();
            let parts = carve(held.arenas[card].part(worker * carved_bytes(&sizes).., ..), sizes);
            let mut executor = guard.executor(devices, &held, card, worker);
            if let Some(engines) = engines {
                let workspace =
                    held.arenas[card].part(carved_bytes(&sizes).., ..).part(..engines.bytes(), ..);
                match engines {
                    Engines::Int8(int8) => executor.int8 = Some((int8, workspace)),
                    Engines::Splits(_) => {
                        (executor.engine_workspace, executor.splits_in_parts) = (workspace, true)
                    }
                }
            }
            Resources { executor, parts, origins }
        };
        let all: Vec<_> = wanted.iter().enumerate().map(resources).collect();
        cards.sort_unstable();
        let report = &mut self.progress.report;
        guard.report(&cards, &held, report);
        (report.method, report.details, report.slabs) = (request.method, Choice::InCore.into(), 1);
        work(&all, planned, self.progress)
    }

    /// A matrix of the caller's, of which perhaps only a `half` is used, as this call finds it.
    pub fn origin(&self, matrix: View, half: Option<Half>) -> Origin {
        let card = self.guard.as_ref().map(|guard| guard.devices[0].card());
        Origin::new(self.devices, matrix, half, card, self.runtime.settings.may_fall_back())
    }

    /// A managed matrix goes to the card only to be used in place, and only if half of the room is
    /// left. Otherwise the host copies it.
    fn origins<const M: usize>(&mut self, request: &Request<M>) -> Result<[Origin; M]> {
        let mut origins = std::array::from_fn(|index| {
            self.origin(request.matrices[index], request.half.filter(|_| index == 0))
        });
        let Some(guard) = &mut self.guard else { return Ok(origins) };
        for origin in origins.iter_mut().filter(|origin| origin.visiting_bytes() > 0) {
            if request.may_stay && origin.visiting_bytes() <= guard.budgets()?[0].room / 2 {
                guard.visiting += origin.visiting_bytes();
            } else {
                guard.send_to_host(origin)?;
            }
        }
        Ok(origins)
    }
}

/// Plans in the budgets that the cards have now. Also returns the bytes that this takes of each.
fn plan_on_cards<P, const N: usize>(
    guard: &DeviceGuard,
    stays: &[bool],
    plan: impl Fn(&[Budget]) -> Result<Planned<P, N>>,
) -> Result<(Planned<P, N>, Vec<usize>)> {
    let (cards, vendor, mut budgets) = (guard.budgets()?, guard.library.is_some(), Vec::new());
    for (card, &on_card) in cards.iter().enumerate() {
        let (bytes, workers) = (on_card.for_arena(vendor), on_card.workers);
        budgets.push(Budget { on_card: Some(on_card), card, bytes, workers, stays });
    }
    budgets.sort_by_key(|budget| std::cmp::Reverse(if stays[0] { 0 } else { budget.bytes }));
    let (planned, mut arenas) = (plan(&budgets)?, vec![0usize; cards.len()]);
    for (card, sizes) in &planned.1 {
        arenas[*card] = arenas[*card].saturating_add(carved_bytes(sizes));
    }
    match budgets.iter().find(|budget| arenas[budget.card] > budget.bytes) {
        Some(budget) => Err(cards[budget.card].too_small(arenas[budget.card], vendor)),
        None => Ok((planned, arenas)),
    }
}
