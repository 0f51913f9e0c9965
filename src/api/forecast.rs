//! What a call would do, without doing it.

use super::solver::Solver;
use crate::backend::Card;
use crate::error::Result;
use crate::linalg;
use crate::matrix::{Element, Shape};
use crate::planner::{Problem, copying_seconds};
use crate::report::Choice;
use crate::runtime::{
    Argument, OpenDevices, RawMatrix, RawVector, Routine, describe, is_unavailable,
};
use crate::settings::Backend;

/// The plan for a gesv in ordinary host arrays. On the CPU, it has no cards and no traffic.
#[derive(Clone, Debug, Default)]
pub struct Forecast {
    /// As in a [`Report`](crate::Report).
    pub call: String,
    /// As in a report.
    pub place: String,
    /// As in a report.
    pub method: &'static str,
    /// As in a report.
    pub reason: String,
    /// As in a report.
    pub slabs: usize,
    /// Whether it has the INT8 engine.
    pub has_int8: bool,
    /// Whether it has the split engines.
    pub has_split: bool,
    /// The estimated seconds on the CPU.
    pub cpu_seconds: f64,
    /// Those on the cards if they could take it: with the copies, and without.
    pub gpu_seconds: Option<[f64; 2]>,
    /// The caller's A and B.
    pub host_bytes: usize,
    /// Each card that takes part, our allocation there, the libraries' overhead, and the budget.
    pub cards: Vec<(Card, [usize; 3])>,
    /// Bytes to the cards and back, pivots aside.
    pub host_traffic: [f64; 2],
    /// Bytes between workers.
    pub peer_traffic: f64,
}

impl Solver {
    /// The plan as the cards' memory and the options are now.
    #[doc(hidden)]
    pub fn forecast(&self, element: Element, n: i64, nrhs: i64) -> Result<Forecast> {
        // SAFETY: the routine is never run, so its arrays are never used.
        let (matrix, pivots) =
            unsafe { (RawMatrix::new(1, n.max(1)), RawVector::new(1, size_of::<i32>())) };
        let (a, b, pivots) = (
            Argument::new(3, "a", matrix),
            Argument::new(6, "b", matrix),
            Argument::new(5, "ipiv", pivots),
        );
        let described = linalg::gesv(
            element,
            Argument::new(1, "n", n),
            Argument::new(2, "nrhs", nrhs),
            a,
            pivots,
            b,
        )?
        .describe();
        let (n, nrhs) = (n as usize, nrhs as usize);
        let host_bytes = n * (n + nrhs) * element.bytes();
        let (job, title) = (described.job, &described.title);
        let cpu_seconds = job.cpu_seconds(self.runtime.host_rates());
        let forecast =
            Forecast { call: title.clone(), host_bytes, cpu_seconds, ..Forecast::default() };
        let on_cpu = |choice: Choice| Forecast {
            place: "the CPU".to_owned(),
            method: "cpu",
            reason: choice.to_string(),
            ..forecast.clone()
        };
        let (devices, backend) = (self.runtime.devices(), self.runtime.settings.backend);
        self.runtime.settings.check()?;
        if backend == Backend::Cpu {
            return Ok(on_cpu(Choice::AsAsked));
        }
        let device_set = match self.runtime.open_cards(&devices, None, OpenDevices::visit) {
            Err(error) if backend == Backend::Auto && is_unavailable(&error) => {
                return Ok(on_cpu(Choice::Refused(error)));
            }
            device_set => device_set?,
        };
        if described.is_empty || (backend == Backend::Auto && job.is_small()) {
            return Ok(on_cpu(Choice::TooSmall));
        }
        let device_set = device_set.alone();
        let budgets = device_set.budgets(&self.runtime.settings, &device_set.lock(), true)?;
        let problem = Problem::on_host(Shape::new(element, n, n), nrhs);
        let choose = || problem.choose(&self.runtime.settings, &budgets, |_| true);
        // The first choice may open cuSOLVER, which shows what that takes.
        let Some(fit) = choose().and_then(|_| choose())? else {
            let error = problem.refusal(&self.runtime.settings, &budgets);
            return match backend {
                Backend::Auto => Ok(on_cpu(Choice::Refused(error))),
                _ => Err(error.kind().because(format!("{title} cannot run: {error}"))),
            };
        };

        let copying = copying_seconds(problem, budgets[0].device.card(), fit.profile);
        let gpu_seconds = Some([fit.seconds() + copying, fit.seconds()]);
        if backend == Backend::Auto && self.runtime.is_cpu_quicker(&devices, job) {
            return Ok(Forecast { gpu_seconds, ..on_cpu(Choice::CpuIsQuicker) });
        }
        let (layout, mut workers, traffic) = (&fit.layout, fit.workers(), fit.traffic());
        let place = describe(
            &workers.iter().map(|&index| budgets[index].device.card()).collect::<Vec<_>>(),
        );
        workers.dedup();
        let card = |index: usize| {
            let budget = budgets[index];
            let sizes = [fit.bytes_on(index), budget.overhead(fit.uses_vendor()), budget.bytes()];
            (budget.device.card().clone(), sizes)
        };
        let arrays = forecast.host_bytes as f64;
        Ok(Forecast {
            place,
            method: fit.candidate.name,
            reason: fit.details(nrhs).to_string(),
            slabs: layout.slabs.len(),
            has_int8: fit.candidate.method.int8.is_some(),
            has_split: fit.candidate.method.has_engines,
            gpu_seconds,
            cards: workers.into_iter().map(card).collect(),
            host_traffic: [arrays + traffic.from_host, arrays],
            peer_traffic: traffic.between_workers,
            ..forecast
        })
    }
}
