//! Plans a job on the cards of a lease, and decides whether its managed arrays go there.

use super::job::Job;
use crate::backend::{Op, Route};
use crate::error::Result;
use crate::matrix::Region;
use crate::planner::{Budget, Candidate, Demand, Fit};
use crate::settings::Getrf;
use crate::solver::lease::{DeviceGuard, Needs};
use crate::solver::seating::crowded;

pub struct Fitting {
    pub job: Job,
    /// For A and for B. Managed arrays that do not fit become staged.
    pub routes: [Route; 2],
}

impl Fitting {
    pub fn plan(&mut self, lease: &mut DeviceGuard) -> Result<(Fit, Needs)> {
        let fit = self.fit(lease)?;
        let needs = Needs {
            element: self.job.a.element(),
            arenas: (0..lease.devices.len()).map(|card| fit.bytes_on(card)).collect(),
            vendor: fit.uses_vendor(),
            split: fit.candidate.plan.split,
            exact: lease.settings.getrf == Getrf::Legacy,
            pooled: self.matrices(Route::uses_pool),
        };
        Ok((fit, needs))
    }

    fn demand(&self) -> Demand {
        let (job, [a, b]) = (self.job, self.routes);
        Demand {
            a: job.a.shape(),
            factors: job.factors(),
            estimates: job.estimates(),
            ld_in_place: a.is_in_place().then_some(job.a.ld()),
            may_spread: a.is_on_host(),
            copied_columns: if b.is_in_place() { 0 } else { job.b.columns() },
        }
    }

    /// Those of the caller's matrices whose route is `chosen`.
    fn matrices(&self, chosen: impl Fn(Route) -> bool) -> Vec<Region> {
        let matrices = [self.job.a, self.job.b].into_iter().zip(self.routes);
        matrices.filter(|(_, route)| chosen(*route)).map(|(matrix, _)| matrix.region()).collect()
    }

    fn fit(&mut self, lease: &mut DeviceGuard) -> Result<Fit> {
        let (settings, held) = (lease.settings, lease.held());
        let is_alone = matches!(held[..], [Budget { seats: 1, .. }]);
        if self.routes.contains(&Route::Managed) {
            if let Some(fit) = self.fit_managed(lease, is_alone)? {
                return Ok(fit);
            }
            self.routes = self
                .routes
                .map(|route| if route == Route::Managed { Route::Staged } else { route });
            lease.visiting = 0;
        } else if is_alone {
            // A large enough cache spares small problems a call to the driver.
            if let Ok(Some(fit)) =
                self.demand().choose(settings, &held, |candidate| candidate.is_first)
            {
                return Ok(fit);
            }
        }
        let (demand, budgets) = (self.demand(), lease.budgets()?);
        let fit = demand.choose(settings, &budgets, |_| true);
        let fit = fit.map_err(|error| crowded(budgets[0].device.card(), error))?;
        fit.ok_or_else(|| demand.refusal(settings, &budgets))
    }

    /// A fit with the managed arrays on the card. If there is none, it leaves them on the host.
    fn fit_managed(&self, lease: &mut DeviceGuard, is_alone: bool) -> Result<Option<Fit>> {
        let (demand, managed) = (self.demand(), self.matrices(|route| route == Route::Managed));
        let visiting: usize = managed.iter().map(|region| region.span().len()).sum();
        lease.visiting = 0;
        let budgets = lease.budgets()?;
        lease.visiting = visiting;
        if is_alone {
            let taken = |fit: &Fit| fit.bytes_on(0) + budgets[0].overhead(fit.uses_vendor());
            let fit = demand.choose(lease.settings, &budgets, |_| true)?;
            if let Some(fit) = fit.filter(|fit| taken(fit) + visiting <= budgets[0].room) {
                return Ok(Some(fit));
            }
        }
        // Free memory may already exclude them. Only sending them away shows whether they fit.
        let line = lease.devices[0].main();
        managed
            .iter()
            .try_for_each(|&region| line.submit(Op::Prefetch { region, to_card: false }))?;
        line.device.finish_all()?;
        if !is_alone {
            return Ok(None);
        }
        demand.choose(lease.settings, &lease.budgets()?, Candidate::is_in_core)
    }
}
