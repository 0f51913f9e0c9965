//! Plans a system on the cards of a guard, and decides whether its managed arrays go there.

use super::system::System;
use crate::error::Result;
use crate::planner::{Candidate, CardBudget, Plan, Problem};
use crate::runtime::{DeviceGuard, Needs, Origin, crowded, staged};
use crate::settings::Getrf;

/// `origins` are A and B. Managed ones that do not fit are left on the host.
pub fn plan(
    guard: &mut DeviceGuard,
    system: System,
    origins: &mut [Origin; 2],
) -> Result<(Plan, Needs)> {
    let plan = fit(guard, system, origins)?;
    let needs = Needs {
        element: system.a.element(),
        arenas: (0..guard.devices.len()).map(|card| plan.bytes_on(card)).collect(),
        vendor: plan.uses_vendor(),
        kernels: system.kernels(plan.candidate.method),
        exact: guard.settings.getrf == Getrf::Legacy,
        staged: staged(origins),
    };
    Ok((plan, needs))
}

fn problem(system: System, [a, b]: [Origin; 2]) -> Problem {
    Problem {
        ld_in_place: a.is_in_place().then_some(system.a.ld()),
        may_spread: a.is_on_host(),
        copied_columns: if b.is_in_place() { 0 } else { system.b.columns() },
        ..system.problem()
    }
}

fn fit(guard: &mut DeviceGuard, system: System, origins: &mut [Origin; 2]) -> Result<Plan> {
    let (settings, held) = (guard.settings, guard.held());
    let is_alone = matches!(held[..], [CardBudget { workers: 1, .. }]);
    if origins.iter().any(|origin| origin.visiting_bytes() > 0) {
        if let Some(plan) = fit_managed(guard, problem(system, *origins), *origins, is_alone)? {
            return Ok(plan);
        }
        (*origins, guard.visiting) = (origins.map(Origin::left_on_host), 0);
    } else if is_alone {
        // A large enough cache spares small problems a call to the driver.
        if let Ok(Some(plan)) =
            problem(system, *origins).choose(settings, &held, |candidate| candidate.is_first)
        {
            return Ok(plan);
        }
    }
    let (problem, budgets) = (problem(system, *origins), guard.budgets()?);
    let plan = problem.choose(settings, &budgets, |_| true);
    let plan = plan.map_err(|error| crowded(budgets[0].device.card(), error))?;
    plan.ok_or_else(|| problem.refusal(settings, &budgets))
}

/// A plan with the managed arrays on the card. If there is none, it leaves them on the host.
fn fit_managed(
    guard: &mut DeviceGuard,
    problem: Problem,
    origins: [Origin; 2],
    is_alone: bool,
) -> Result<Option<Plan>> {
    guard.visiting = 0;
    let budgets = guard.budgets()?;
    guard.visiting = origins.iter().map(|origin| origin.visiting_bytes()).sum();
    if is_alone {
        let taken = |plan: &Plan| plan.bytes_on(0) + budgets[0].overhead(plan.uses_vendor());
        let plan = problem.choose(guard.settings, &budgets, |_| true)?;
        if let Some(plan) = plan.filter(|plan| taken(plan) + guard.visiting <= budgets[0].room) {
            return Ok(Some(plan));
        }
    }
    // Free memory may already exclude them. Only sending them away shows whether they fit.
    let mut managed = origins.into_iter().filter(|origin| origin.visiting_bytes() > 0);
    managed.try_for_each(|mut origin| guard.send_to_host(&mut origin))?;
    if is_alone {
        problem.choose(guard.settings, &guard.budgets()?, Candidate::is_in_core)
    } else {
        Ok(None)
    }
}
