//! What a call would do, without doing it.

use super::job::Job;
use crate::backend::Card;
use crate::error::Result;
use crate::matrix::Element;
use crate::planner::Demand;
use crate::settings::Backend;
use crate::solver::seating::{describe, is_unavailable};
use crate::solver::session::OpenDevices;
use crate::solver::task::TOO_SMALL;
use crate::solver::{Argument, PivotArgument, Solver, Task};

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
    /// The caller's A and B.
    pub host_bytes: usize,
    /// Each card that takes part, our allocation there, the libraries' overhead, and the budget.
    pub cards: Vec<(Card, [usize; 3])>,
    /// Bytes to the cards and back, pivots aside.
    pub host_traffic: [f64; 2],
    /// Bytes between seats.
    pub peer_traffic: f64,
}

impl Solver {
    /// The plan as the cards' memory and the options are now.
    #[doc(hidden)]
    pub fn forecast(&self, element: Element, n: i64, nrhs: i64) -> Result<Forecast> {
        let (matrix, pivots) = (Argument(1, n.max(1)), PivotArgument(1, size_of::<i32>()));
        // SAFETY: the job is never run, so its arrays are never used.
        let job = unsafe { Job::gesv(element, n, nrhs, matrix, pivots, matrix) }?;
        let [a_bytes, b_bytes] = [job.a, job.b].map(|matrix| matrix.region().bytes());
        let forecast = Forecast {
            call: job.to_string(),
            host_bytes: a_bytes + b_bytes,
            ..Forecast::default()
        };
        let on_cpu = |reason: &str| {
            let (place, reason) = ("the CPU".to_owned(), reason.to_owned());
            Ok(Forecast { place, method: "cpu", reason, ..forecast.clone() })
        };
        let (site, backend) = (self.site(), self.settings.backend);
        self.settings.check()?;
        if backend == Backend::Cpu {
            return on_cpu("as asked");
        }
        let seating = match self.seat(&site, None, OpenDevices::visit) {
            Err(error) if backend == Backend::Auto && is_unavailable(&error) => {
                return on_cpu(&error.as_reason());
            }
            seating => seating?,
        };
        if job.is_empty() || (backend == Backend::Auto && job.is_small()) {
            return on_cpu(TOO_SMALL);
        }
        let budgets = seating.budgets(&self.settings, &seating.lock())?;
        let (demand, nrhs) = (Demand::on_host(job.a.shape(), job.b.columns()), job.b.columns());
        let choose = || demand.choose(&self.settings, &budgets, |_| true);
        // The first choice may open cuSOLVER, which shows what that takes.
        let Some(fit) = choose().and_then(|_| choose())? else {
            let error = demand.refusal(&self.settings, &budgets);
            return match backend {
                Backend::Auto => on_cpu(&error.as_reason()),
                _ => Err(error.kind().because(format!("{job} cannot run: {error}"))),
            };
        };

        let (layout, mut seats) = (&fit.layout, fit.seats());
        let traffic = layout.traffic(nrhs.div_ceil(fit.batch().max(1)), fit.carries(nrhs));
        let place =
            describe(&seats.iter().map(|&index| budgets[index].device.card()).collect::<Vec<_>>());
        seats.dedup();
        let card = |index: usize| {
            let budget = budgets[index];
            let sizes = [fit.bytes_on(index), budget.overhead(fit.uses_vendor()), budget.bytes()];
            (budget.device.card().clone(), sizes)
        };
        let arrays = forecast.host_bytes as f64;
        Ok(Forecast {
            place,
            method: fit.candidate.method,
            reason: fit.reason(true, nrhs),
            slabs: layout.slab_count(),
            cards: seats.into_iter().map(card).collect(),
            host_traffic: [arrays + traffic.from_host, arrays],
            peer_traffic: traffic.between_workers,
            ..forecast
        })
    }
}
