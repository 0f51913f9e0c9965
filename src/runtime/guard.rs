//! A call's turn at its cards, in which it gets all of its memory before it writes any array.
//!
//! Beside other calls it plans as if memory had no end, so that they cannot change its bits. If that plan
//! does not fit, it starts again when it has the card to itself.

use std::sync::{Arc, MutexGuard};

use super::buffers::Buffers;
use super::device_set::{DeviceSet, crowded, describe};
use super::devices::OpenDevices;
use super::executor::Executor;
use super::origin::Origin;
use super::residents::Replica;
use super::state::Runtime;
use super::stream::Stream;
use crate::backend::{Card, Device, Kernels, Library, Op};
use crate::error::{Error, ErrorKind, Result};
use crate::matrix::{Element, Region, Shape};
use crate::os::threads::Team;
use crate::planner::{CardBudget, tuning};
use crate::report::Report;
use crate::settings::{Limit, Settings};

/// Cards are numbered here as they were first named.
pub struct DeviceGuard<'a> {
    device_set: &'a DeviceSet,
    pub settings: &'a Settings,
    /// The vendor's library that the routine may use.
    pub library: Option<Library>,
    pub devices: Vec<&'a Arc<dyn Device>>,
    buffers: Vec<MutexGuard<'a, Buffers>>,
    /// What failed allocations have shown of each card.
    ceilings: Vec<usize>,
    /// Bytes of managed arrays that will come to the first card.
    pub visiting: usize,
    /// Whether kept matrices stay on the cards, unless no plan fits beside them.
    pub spares_residents: bool,
    /// Whether other calls may come once it has its memory.
    shares: bool,
    /// Whether it has stopped because other calls hold memory that it needs.
    is_crowded: bool,
}

/// What a call says of itself before it has a turn.
#[derive(Clone, Copy)]
pub struct Visit {
    /// The vendor's library that it may use.
    pub library: Option<Library>,
    /// The bytes of its arrays that are on the host.
    pub bytes: usize,
    /// Free memory does not show the room that managed arrays will take, so no other call may count on it.
    pub has_managed: bool,
}

/// What a plan needs.
pub struct Needs {
    pub element: Element,
    /// Bytes on each card.
    pub arenas: Vec<usize>,
    /// Whether it uses cuSOLVER or cuFFT.
    pub vendor: bool,
    pub kernels: Vec<Kernels>,
    /// Whether a cached arena that is larger than needed will not do.
    pub exact: bool,
    /// The caller's arrays that pass through staging buffers.
    pub staged: Vec<Region>,
}

/// What a plan has got.
pub struct Arenas {
    /// Empty on cards that take no part.
    pub arenas: Vec<Region>,
    /// The threads for staging.
    pub team: Team,
}

impl<'a> DeviceGuard<'a> {
    /// Waits for a turn at the cards of `device_set`, and runs `work`.
    pub fn during(
        runtime: &Runtime,
        devices: &OpenDevices,
        mut device_set: DeviceSet,
        visit: Visit,
        mut work: impl FnMut(&mut DeviceGuard) -> Result<()>,
    ) -> Result<()> {
        announce(runtime, &device_set);
        let settings = &runtime.settings;
        let mut attempt = |device_set: &DeviceSet, shares| {
            DeviceGuard::new(device_set, settings, visit.library, shares).run(&mut work)
        };
        if device_set.may_share(settings) && !visit.has_managed {
            device_set = device_set.beside(devices, settings, visit.bytes);
            if let Some(outcome) = attempt(&device_set, true) {
                return outcome;
            }
            device_set = device_set.alone();
            if let Some(outcome) = attempt(&device_set, true) {
                return outcome;
            }
        }
        attempt(&device_set.alone(), false).expect("no other call can come")
    }

    fn new(
        device_set: &'a DeviceSet,
        settings: &'a Settings,
        library: Option<Library>,
        shares: bool,
    ) -> Self {
        let devices: Vec<_> = device_set.devices().collect();
        let (buffers, ceilings) = (device_set.lock(), vec![usize::MAX; devices.len()]);
        let (visiting, spares_residents, is_crowded) = Default::default();
        Self {
            device_set,
            settings,
            library,
            devices,
            buffers,
            ceilings,
            visiting,
            spares_residents,
            shares,
            is_crowded,
        }
    }

    /// The outcome of `work`, unless other calls were in its way.
    fn run(mut self, work: impl FnOnce(&mut DeviceGuard) -> Result<()>) -> Option<Result<()>> {
        self.obey_limit();
        let outcome = self.evict_past_limit().and_then(|()| work(&mut self));
        if outcome.is_err() {
            // Protects the libraries, the buffers and the caller's arrays from work that is still queued.
            self.finish();
            // Planning may have opened a library that the limit has no room for.
            self.obey_limit();
        }
        self.buffers.iter_mut().for_each(|buffers| buffers.staging.trim());
        (!self.is_crowded).then_some(outcome)
    }

    /// The error that ends this turn. No routine handles its kind, and no caller sees it.
    fn give_way(&mut self) -> Error {
        self.is_crowded = true;
        ErrorKind::Internal.because("other calls hold the memory.")
    }

    /// Waits until each card is idle, or has failed.
    pub fn finish(&self) {
        self.devices.iter().for_each(|device| _ = device.finish_all());
    }

    /// The vendor's library that the budgets allow for. A routine that needs neither leaves cuSOLVER open
    /// for the next solve.
    fn vendor(&self) -> Library {
        self.library.unwrap_or(Library::Solver)
    }

    /// Gives up what earlier calls left, if the limit has no room for it beside what planning
    /// opens.
    fn obey_limit(&mut self) {
        let library = self.vendor();
        for (card, (device, buffers)) in self.devices.iter().zip(&mut self.buffers).enumerate() {
            let Some(limit) = self.settings.memory_limit.on(device.card().total_bytes) else {
                return;
            };
            // The overhead covers one library, and not both.
            let others = Library::ALL.into_iter().filter(|&other| other != library);
            others.for_each(|other| device.close(other));
            let [without_vendor, with_vendor] = device.overheads(library);
            if limit < with_vendor {
                device.close(library);
            }
            let overhead = if limit < with_vendor { without_vendor } else { with_vendor };
            buffers.shed(limit.saturating_sub(overhead + self.device_set.residents(card).bytes()));
        }
    }

    /// The same for kept matrices.
    fn evict_past_limit(&self) -> Result<()> {
        for (card, device) in self.devices.iter().enumerate() {
            let Some(limit) = self.settings.memory_limit.on(device.card().total_bytes) else {
                break;
            };
            let (residents, room) = (
                self.device_set.residents(card),
                limit.saturating_sub(device.overheads(self.vendor())[1]),
            );
            residents
                .evict_while(|| Ok(residents.bytes() > room - room / tuning::SOLVING_SHARE))?;
        }
        Ok(())
    }

    /// Evicts kept matrices from a `card`, until `bytes` fit there beside the libraries.
    fn make_room(&self, card: usize, bytes: usize, with_vendor: bool) -> Result<()> {
        let (residents, mut last) = (self.device_set.residents(card), None);
        let is_crowded = || {
            let budget = *last.insert(self.budgets_if(false)?[card]);
            Ok(bytes > budget.for_arena(with_vendor))
        };
        match residents.bytes() == 0 || residents.evict_while(is_crowded)? {
            true => Ok(()),
            false => Err(last.expect("it was asked").too_small(bytes, with_vendor)),
        }
    }

    /// Memory on the first card for a kept matrix of this `shape`, if that leaves a `share` of the budget.
    pub(super) fn admit(&mut self, shape: Shape, share: usize) -> Result<Option<Arc<Replica>>> {
        if !self.device_set.turn().try_alone() {
            return Err(self.give_way());
        }
        let (bytes, room) = (Replica::bytes_for(shape), self.budgets()?[0].for_arena(true));
        let staying = if self.spares_residents { self.device_set.residents(0).bytes() } else { 0 };
        if bytes.saturating_add((room + staying) / share) > room {
            return Ok(None);
        }
        self.buffers[0].shed(0);
        self.make_room(0, bytes + (room + staying) / share, true)?;
        Replica::on_card(self.devices[0], self.device_set.residents(0), shape).map(Some)
    }

    /// The card of each worker.
    pub fn cards(&self) -> Vec<&'a Card> {
        self.device_set.cards()
    }

    /// Budgets of only what is held already, which take no call to the driver.
    pub fn held(&self) -> Vec<CardBudget<'a>> {
        self.narrowed(self.device_set.held(self.settings, &self.buffers))
    }

    /// What the call may take of each card now.
    pub fn budgets(&self) -> Result<Vec<CardBudget<'a>>> {
        self.budgets_if(!self.spares_residents)
    }

    fn budgets_if(&self, evicts: bool) -> Result<Vec<CardBudget<'a>>> {
        Ok(self.narrowed(self.device_set.budgets(self.settings, &self.buffers, evicts)?))
    }

    fn narrowed(&self, mut budgets: Vec<CardBudget<'a>>) -> Vec<CardBudget<'a>> {
        if !self.device_set.turn().is_alone() {
            budgets[0] = budgets[0].unbounded();
        }
        budgets[0].room = budgets[0].room.saturating_sub(self.visiting);
        for (budget, &most) in budgets.iter_mut().zip(&self.ceilings) {
            (budget.room, budget.library) = (budget.room.min(most), self.vendor());
        }
        budgets
    }

    /// Moves a managed matrix off the card, for the host to copy from now on.
    pub fn send_to_host(&self, origin: &mut Origin) -> Result<()> {
        *origin = origin.left_on_host();
        Stream::main(&**self.devices[0])
            .submit(Op::Prefetch { region: origin.view().region(), to_card: false })?;
        self.devices[0].finish_all()
    }

    /// That of a `worker`, counted among those of this `card`.
    pub fn executor<'b>(
        &'b self,
        devices: &'b OpenDevices,
        held: &'b Arenas,
        card: usize,
        worker: usize,
    ) -> Executor<'b> {
        Executor::on_card(
            devices,
            &held.team,
            &**self.devices[card],
            &self.buffers[card].staging,
            worker,
        )
    }

    /// Gets what `plan` needs. It plans again if a library turns out to take more than was allowed for.
    /// If an allocation fails although memory seemed free, it plans again with a quarter less.
    pub fn acquire<P>(
        &mut self,
        mut plan: impl FnMut(&mut Self) -> Result<(P, Needs)>,
    ) -> Result<(P, Arenas)> {
        let (device_set, settings) = (self.device_set, self.settings);
        let is_alone = device_set.turn().try_alone();
        // Planning may open a library.
        if !is_alone && !device_set.reserve(settings, 0, self.buffers[0].cached_bytes()) {
            return Err(self.give_way());
        }
        let (mut failure, held) =
            (None, self.devices.iter().map(|device| device.overhead()).collect::<Vec<_>>());
        loop {
            let overheads = self.devices.iter().map(|device| device.overheads(self.vendor()));
            let assumed: Vec<_> = overheads.collect();
            let (planned, needs) = match plan(self) {
                Err(error) if error.kind() != ErrorKind::OutOfMemory => return Err(error),
                Err(_) if !is_alone => return Err(self.give_way()),
                Err(_) if std::mem::take(&mut self.spares_residents) => continue,
                planned => planned.map_err(|error| failure.take().unwrap_or(error))?,
            };
            if !is_alone
                && !device_set.reserve(settings, needs.arenas[0], self.buffers[0].cached_bytes())
            {
                return Err(self.give_way());
            }
            let (mut arenas, mut threads) = (Vec::new(), 1);
            for (card, &held) in held.iter().enumerate() {
                self.close_unused(card, &needs, held)?;
                match self.allocate(card, &needs, assumed[card]) {
                    Ok(Some((arena, useful))) => {
                        arenas.push(arena);
                        threads = threads.max(useful);
                    }
                    Ok(None) => {}
                    Err(error) if error.kind() == ErrorKind::OutOfMemory => {
                        if !is_alone {
                            return Err(self.give_way());
                        }
                        let overhead = assumed[card][usize::from(needs.vendor)];
                        self.ceilings[card] = overhead + needs.arenas[card] / 4 * 3;
                        failure = Some(crowded(self.devices[card].card(), error));
                    }
                    Err(error) => return Err(error),
                }
            }
            if arenas.len() == self.devices.len() {
                if self.shares {
                    device_set.turn().share(self.buffers[0].cached_bytes());
                }
                // The threads that copy serve every card.
                let cores =
                    if let [device] = self.devices[..] { device.card().near_cores() } else { &[] };
                return Ok((planned, Arenas { arenas, team: Team::near(threads, cores) }));
            }
            self.buffers.iter_mut().for_each(|buffers| buffers.shed(0));
        }
    }

    /// Closes a vendor's library that the plan does without, if only planning opened it, or if the
    /// plan has counted on its memory. The libraries `held` so much before the call.
    fn close_unused(&self, card: usize, needs: &Needs, held: usize) -> Result<()> {
        let (device, bytes) = (self.devices[card], needs.arenas[card]);
        if needs.vendor || device.overhead() <= device.overheads(self.vendor())[0] {
            return Ok(());
        }
        let may_crowd = bytes > self.buffers[card].cached_bytes() || self.visiting > 0;
        if device.overhead() > held
            || (may_crowd && bytes > self.budgets_if(false)?[card].for_arena(true))
        {
            Library::ALL.into_iter().for_each(|library| device.close(library));
        }
        Ok(())
    }

    /// Gets a card's arena, and the number of threads that its staging can use. It gets nothing if the
    /// libraries take more than the plan `assumed`.
    fn allocate(
        &mut self,
        card: usize,
        needs: &Needs,
        assumed: [usize; 2],
    ) -> Result<Option<(Region, usize)>> {
        let (device, bytes, which) =
            (self.devices[card], needs.arenas[card], usize::from(needs.vendor));
        if bytes == 0 {
            return Ok(Some((Region::NONE, 0)));
        }
        if bytes > self.buffers[card].cached_bytes() || self.visiting > 0 {
            self.make_room(card, bytes, needs.vendor)?;
        }
        device.prepare(needs.element, &needs.kernels)?;
        if device.overheads(self.vendor())[which] > assumed[which] {
            return Ok(None);
        }
        let most = if needs.exact || self.visiting > 0 { bytes } else { usize::MAX };
        let (buffers, callers) = (&mut self.buffers[card], self.device_set.turn().callers());
        Ok(Some((
            buffers.arena(device, bytes, most)?,
            buffers.staging.reserve_among(&needs.staged, callers)?,
        )))
    }

    /// Fills in where a call runs, given the card of each of its `workers`.
    pub fn report(&self, workers: &[usize], held: &Arenas, report: &mut Report) {
        let cards: Vec<_> = workers.iter().map(|&card| self.devices[card].card()).collect();
        (report.device, report.place) = (Some(cards[0].index), describe(&cards));
        report.peak_bytes = held.arenas.iter().map(|arena| arena.bytes()).max().unwrap_or(0);
    }
}

/// Says once which cards a rank has, and which cards are of no use.
fn announce(runtime: &Runtime, device_set: &DeviceSet) {
    device_set.left_out.iter().for_each(|(card, why)| runtime.leave_out(card, why));
    if device_set.launch.is_some() {
        let sharing = match (device_set.sharers, runtime.settings.memory_limit) {
            (1, _) => String::new(),
            (ranks, Limit::Auto) => format!(", where {ranks} ranks divide the free memory"),
            (ranks, limit) => format!(", where {ranks} ranks may each hold {limit}"),
        };
        runtime.notice("rank", &format!("using {}{sharing}.", describe(&device_set.cards())));
    }
}
