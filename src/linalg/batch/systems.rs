//! system_batch: deals a batch out to threads, each of which makes its own calls.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering};
use std::sync::{Mutex, OnceLock};

use super::group::{Group, UNSOLVED, slot_bytes};
use crate::backend::{Card, cpu};
use crate::error::Result;
use crate::linalg::lu::system_of;
use crate::matrix::{Element, Region, Shape, Stack, getrf_flops, getrs_flops, pieces};
use crate::os::threads::{self, Tickets, lock};
use crate::planner::{Chooser, Problem, Work, tuning};
use crate::report::{Choice, Report, counted};
use crate::runtime::{
    Argument, Call, Description, OpenDevices, RawStack, RawVector, Routine, Runtime, Vector,
    describe,
};
use crate::settings::{CardName, Devices};

struct Systems {
    a: Argument<Stack>,
    b: Argument<Stack>,
    /// It is empty if the caller wants none.
    infos: Argument<Region>,
    /// Each system's INFO so far, once the work has begun.
    found: OnceLock<Vec<AtomicI32>>,
    /// Whether a part has failed after it had begun to write.
    is_spoilt: AtomicBool,
}

/// What one card's threads share, or the CPU's.
struct Station {
    runtime: Runtime,
    /// Why it is the CPU, if it is.
    reason: Option<Choice>,
    systems: Range<usize>,
    /// How many of them make a group.
    group: usize,
    tickets: Tickets,
    /// The report of its first part, or of one that a GPU could not do, with the peak of all its threads.
    report: Mutex<Option<Report>>,
}

pub fn system_batch(
    element: Element,
    n: Argument<i64>,
    nrhs: Argument<i64>,
    a: Argument<RawStack>,
    b: Argument<RawStack>,
    count: Argument<i64>,
    infos: Argument<RawVector>,
) -> Result<impl Routine> {
    let (n, nrhs, count) = (n.dimension()?, nrhs.dimension()?, count.dimension()?);
    let (a, b) =
        (a.stack(Shape::new(element, n, n), count)?, b.stack(Shape::new(element, n, nrhs), count)?);
    system_batch_of(a, b, Some(infos.vector(count)).filter(|infos| infos.0.address() != 0))
}

pub fn system_batch_of(
    a: Argument<Stack>,
    b: Argument<Stack>,
    infos: Option<Argument<Vector>>,
) -> Result<impl Routine + use<>> {
    let [first_a, first_b] = [a, b].map(|stack| stack.with(stack.first()));
    first_b.beside(first_a.square()?)?;
    if b.count() != a.count() {
        return Err(b.refusal(format!(
            "is for {}, and a for {}",
            counted(b.count(), "system"),
            a.count()
        )));
    }
    let infos = infos.map_or(Ok(a.with(Region::NONE)), |infos| infos.leading(a.count()))?;
    Ok(Systems { a, b, infos, found: OnceLock::new(), is_spoilt: false.into() })
}

impl Systems {
    fn problem(&self) -> Problem {
        Problem::on_host(self.a.shape(), self.b.shape().columns)
    }

    fn flops(&self) -> f64 {
        let Problem { a, nrhs, .. } = self.problem();
        (getrf_flops(a.rows, a.rows) + getrs_flops(a.rows, nrhs))
            * (a.element.flop_weight() * self.a.count()) as f64
    }

    fn found(&self) -> &[AtomicI32] {
        self.found.get().map_or(&[], |found| found)
    }

    fn infos(&self) -> impl Iterator<Item = i32> {
        self.found().iter().map(|info| info.load(Ordering::Relaxed))
    }

    /// Solves these `systems` as a group if they are several, and then any that are left, one by one.
    fn solve(
        &self,
        devices: &OpenDevices,
        station: &Station,
        systems: Range<usize>,
        peak: &mut usize,
    ) -> Result<()> {
        let mut run = |routine: &dyn Routine| -> Result<Option<usize>> {
            let (progress, outcome) =
                station.runtime.run_part(devices, routine, station.reason.clone());
            outcome.inspect_err(|_| {
                _ = self.is_spoilt.fetch_or(!progress.is_untouched(), Ordering::Relaxed)
            })?;
            let (mut kept, report) = (lock(&station.report), progress.report);
            let (zero_pivot, more) = (report.zero_pivot, report.peak_bytes.saturating_sub(*peak));
            let peak_bytes = kept.as_ref().map_or(0, |kept| kept.peak_bytes) + more;
            *peak += more;
            // One that ran on a GPU is the most telling, and a group that solved nothing the least.
            let rank = |report: &Report| {
                (report.device.is_some(), report.details.choice != Choice::NothingToDo)
            };
            let best = kept.take().filter(|kept| rank(kept) >= rank(&report)).unwrap_or(report);
            *kept = Some(Report { peak_bytes, ..best });
            Ok(zero_pivot)
        };
        if systems.len() > 1 {
            let (a, b) = (self.a.with(self.a.part(systems.clone())), self.b.part(systems.clone()));
            run(&Group::new(a, b, &self.found()[systems.clone()]))?;
        }
        for index in
            systems.filter(|&index| self.found()[index].load(Ordering::Relaxed) == UNSOLVED)
        {
            let [a, b] = [self.a, self.b].map(|stack| stack.with(stack.get(index)));
            let zero_pivot = run(&system_of(a, b)?)?;
            self.found()[index].store(zero_pivot.map_or(0, |k| k as i32), Ordering::Relaxed);
        }
        Ok(())
    }

    /// Runs so many `threads` at each of the `stations`. Each thread may use a `share` of the host's.
    fn run_at(
        &self,
        call: &mut Call,
        stations: &[Station],
        threads: usize,
        share: usize,
    ) -> Result<()> {
        let (devices, has_failed) = (call.devices, AtomicBool::new(false));
        // A thread that could not start leaves its station to the first, which visits all of them.
        let work = |thread: usize| {
            let own = stations.iter().cycle().skip(thread).take(if thread == 0 {
                stations.len()
            } else {
                1
            });
            own.into_iter().try_for_each(|station| {
                let mut peak = 0;
                (&station.tickets).take_while(|_| !has_failed.load(Ordering::Relaxed)).try_for_each(
                    |ticket| {
                        let systems = pieces(station.systems.clone(), station.group)
                            .nth(ticket)
                            .expect("it has a ticket");
                        threads::with_share(share, || {
                            self.solve(devices, station, systems, &mut peak)
                        })
                        .inspect_err(|_| has_failed.store(true, Ordering::Relaxed))
                    },
                )
            })
        };
        let outcomes = match threads * stations.len() {
            1 => vec![work(0)],
            // An exit would not wait for this thread while that works on the CPU, and the others may be using CUDA.
            all => threads::elsewhere(|| threads::crew(all, work)),
        };
        outcomes.into_iter().collect::<Result<()>>().inspect_err(|_| {
            if self.is_spoilt.load(Ordering::Relaxed) || self.infos().any(|info| info != UNSOLVED) {
                (call.progress.a.in_doubt, call.progress.b.in_doubt) = (true, true);
                let _ = self.write_infos(devices);
            }
        })
    }

    fn write_infos(&self, devices: &OpenDevices) -> Result<()> {
        if self.infos.value.bytes() == 0 {
            return Ok(());
        }
        let mut all = cpu::filled(self.a.count(), 0)?;
        all.iter_mut().zip(self.infos().map(i64::from)).for_each(|(to, info)| *to = info);
        devices.write_integers(self.infos.value, &all)
    }
}

impl Station {
    fn new(runtime: Runtime, reason: Option<Choice>, systems: Range<usize>, group: usize) -> Self {
        let tickets = Tickets::new(systems.len().div_ceil(group));
        Self { runtime, reason, systems, group, tickets, report: Mutex::default() }
    }
}

impl Routine for Systems {
    fn describe(&self) -> Description {
        let (first, count) = (self.a.with(self.a.first()), self.a.count());
        let described = Description::of(
            "system_batch",
            first,
            Work::Batch(self.problem(), count),
            self.flops(),
        );
        let more = format!(
            ", {}, with {} each",
            counted(count, "system"),
            counted(self.b.shape().columns, "right-hand side")
        );
        let arrays = vec![self.a.with(self.a.ends()), self.b.with(self.b.ends()), self.infos];
        Description {
            arrays,
            is_empty: described.is_empty || count == 0,
            ..described.titled(&more)
        }
    }

    fn begin(&self, _: &mut Call) -> Result<()> {
        let found = cpu::collected((0..self.a.count()).map(|_| AtomicI32::new(UNSOLVED)))?;
        self.found.get_or_init(|| found);
        Ok(())
    }

    fn run_in_parts(&self, call: &mut Call, cards: &[&Card]) -> Option<Result<()>> {
        let (Problem { a, nrhs, .. }, count, mut cards) =
            (self.problem(), self.a.count(), cards.to_vec());
        cards.dedup_by_key(|card| card.index);
        let lanes = tuning::MOST_LANES.min(count.div_ceil(cards.len()));
        let station = |(card, systems): (&&Card, Range<usize>)| {
            let mut runtime = call.runtime.clone();
            runtime.settings.device = Devices::List(vec![CardName::Index(card.index)]);
            let (profile, settings) = (runtime.profile(card), &runtime.settings);
            let most = Chooser { cards: &[card], profile, settings, problem: self.problem() }
                .group_size(slot_bytes(a, nrhs, true));
            // Even groups, which are not cut so fine that their launches would count.
            let least_groups =
                (systems.len() * a.packed_bytes() / tuning::LEAST_GROUP_BYTES).clamp(1, lanes);
            let group = systems.len().div_ceil(systems.len().div_ceil(most).max(least_groups));
            Station::new(runtime, None, systems, group)
        };
        let stations: Vec<_> =
            cards.iter().zip(pieces(0..count, count.div_ceil(cards.len()))).map(station).collect();
        let lanes = lanes.min(stations[0].systems.len().div_ceil(stations[0].group));
        let outcome =
            self.run_at(call, &stations, lanes, threads::available().div_ceil(stations.len()));
        let reports: Vec<_> =
            stations.iter().filter_map(|station| lock(&station.report).take()).collect();
        cards.retain(|card| reports.iter().any(|report| report.device == Some(card.index)));
        let peak_bytes = reports.iter().map(|report| report.peak_bytes).max().unwrap_or(0);
        if let Some(first) = reports.into_iter().min_by_key(|report| report.device.is_none()) {
            let place = if cards.is_empty() { first.place.clone() } else { describe(&cards) };
            let report = &mut call.progress.report;
            *report = Report { call: report.call.clone(), place, peak_bytes, ..first };
        }
        Some(outcome)
    }

    fn run(&self, call: &mut Call) -> Result<()> {
        let (Problem { a, nrhs, .. }, count) = (self.problem(), self.a.count());
        // A tiny system takes longer than its operations would say.
        let all = tuning::threads_for(self.flops() + 1e4 * count as f64);
        let group =
            (tuning::GROUP_BYTES[1] / slot_bytes(a, nrhs, false)).clamp(1, count.div_ceil(all));
        let station = Station::new(call.runtime.clone(), Some(Choice::AsAsked), 0..count, group);
        call.progress.report.on_cpu(all);
        self.run_at(call, &[station], all.min(count), all / all.min(count))
    }

    fn end(&self, call: &mut Call) -> Result<()> {
        let first = self.infos().enumerate().find(|&(_, info)| info > 0);
        let report = &mut call.progress.report;
        (report.singular_system, report.zero_pivot) =
            first.map(|(index, k)| (index + 1, k as usize)).unzip();
        self.write_infos(call.devices)
    }
}
