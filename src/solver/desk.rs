//! A place to run operations one after another: a seat on a card, or the CPU. Routines that are
//! written against it run on both.

use super::lease::{DeviceGuard, Needs};
use super::progress::Progress;
use super::scratch::Scratch;
use super::session::OpenDevices;
use super::task::Call;
use crate::backend::{
    Carrier, MatrixStatistics, Op, Queue, Route, Stream, carved_bytes, cpu, run_on_host,
    workspace_on_host,
};
use crate::error::Result;
use crate::lu;
use crate::matrix::{Region, View};
use crate::os::threads::{self, Team};
use crate::planner::Budget;

/// What a routine says of itself before it plans.
pub struct Request<'a> {
    /// For the report.
    pub method: &'static str,
    /// The caller's matrices. If there is one, it may be used in place if `may_stay`.
    pub matrices: &'a [View],
    pub may_stay: bool,
    pub flops: f64,
}

/// What one card, or the CPU, has to offer.
#[derive(Clone, Copy)]
pub struct Room<'a> {
    budget: Option<Budget<'a>>,
    /// Its place among the cards.
    pub card: usize,
    /// For all of its desks together.
    pub bytes: usize,
    pub seats: usize,
    /// Whether the first matrix is used where it lies.
    pub stays: bool,
}

impl Room<'_> {
    pub fn is_cpu(self) -> bool {
        self.budget.is_none()
    }

    /// Bytes of workspace for `op`. If there is no room to open its library, that counts as none.
    pub fn workspace(self, op: Op) -> Result<usize> {
        match self.budget {
            Some(budget) if self.bytes > 0 => {
                // A decomposition may work in another type than the caller's.
                if let Op::Decompose { what, .. } = op {
                    budget.device.prepare(what.a().element(), false)?;
                }
                budget.device.workspace(op)
            }
            Some(_) => Ok(0),
            None => Ok(workspace_on_host(op)),
        }
    }
}

/// A plan, and for each of its desks the card and the sizes of its parts.
pub type Planned<P, const N: usize> = (P, Vec<(usize, [usize; N])>);

pub struct Executor<'a> {
    site: &'a OpenDevices,
    team: &'a Team,
    /// `None` on the CPU.
    card: Option<Carrier<'a>>,
    routes: &'a [(View, Route)],
    pub memory: Region,
}

impl Call<'_> {
    /// As [`Call::at_desks`], for a routine that needs one desk, in the best room.
    pub fn at_desk<P, const N: usize>(
        &self,
        lease: Option<&mut DeviceGuard>,
        request: Request,
        progress: &mut Progress,
        plan: impl Fn(Room) -> Result<(P, [usize; N])>,
        work: impl FnOnce(&Executor, [usize; N], P, &mut Progress) -> Result<()>,
    ) -> Result<()> {
        let plan = |rooms: &[Room]| {
            plan(rooms[0]).map(|(planned, sizes)| (planned, vec![(rooms[0].card, sizes)]))
        };
        self.at_desks(lease, request, progress, plan, |desks, sizes, planned, progress| {
            work(&desks[0], sizes, planned, progress)
        })
    }

    /// Gets the desks that `plan` asks for, given the rooms with the best first, and runs `work` at
    /// them. A plan that asks for too much is refused as the least that would do.
    pub fn at_desks<P, const N: usize>(
        &self,
        lease: Option<&mut DeviceGuard>,
        request: Request,
        progress: &mut Progress,
        plan: impl Fn(&[Room]) -> Result<Planned<P, N>>,
        work: impl FnOnce(&[Executor], [usize; N], P, &mut Progress) -> Result<()>,
    ) -> Result<()> {
        let (site, first) = (self.site, request.matrices[0]);
        let Some(lease) = lease else {
            let stays = request.may_stay && site.is_usable_on_host(first);
            let (planned, desks) =
                plan(&[Room { budget: None, card: 0, bytes: usize::MAX, seats: 1, stays }])?;
            let (mut scratch, team) = (
                Scratch::new(carved_bytes(&desks[0].1))?,
                &Team::new(threads::for_flops(request.flops)),
            );
            progress.report.on_cpu(team.size());
            let desk = Executor { site, team, card: None, routes: &[], memory: scratch.region() };
            return work(&[desk], desks[0].1, planned, progress);
        };
        let routes = &self.routes(lease, &request)?;
        let stays = request.may_stay && routes[0].1.is_in_place();
        let ((planned, desks), holding) = lease.acquire(|lease| {
            let (planned, arenas) = plan_on_cards(lease, stays, &plan)?;
            let pooled = routes.iter().filter(|(_, route)| route.uses_pool());
            let pooled = pooled.map(|(matrix, _)| matrix.region()).collect();
            let (element, vendor) = (first.element(), lease.library.is_some());
            Ok((planned, Needs { element, arenas, vendor, split: false, exact: false, pooled }))
        })?;
        let mut seats: Vec<usize> = desks.iter().map(|desk| desk.0).collect();
        let desk = |(index, &(card, sizes)): (usize, &(usize, [usize; N]))| {
            let (device, seat) = (
                &**lease.devices[card],
                seats[..index].iter().filter(|&&other| other == card).count(),
            );
            let [arithmetic, copies] = [Queue::Arithmetic(seat), Queue::Copies(seat)]
                .map(|queue| Stream { device, queue });
            let memory = holding.arenas[card].part(seat * carved_bytes(&sizes).., ..);
            let (staging, team) = (lease.staging(card), &holding.team);
            let card = Some(Carrier { arithmetic, copies, staging, team });
            Executor { site, team, card, routes, memory }
        };
        let ready: Vec<Executor> = desks.iter().enumerate().map(desk).collect();
        seats.sort_unstable();
        let report = &mut progress.report;
        lease.report(&seats, &holding, report);
        (report.method, report.reason, report.slabs) = (request.method, "in core".to_owned(), 1);
        work(&ready, desks[0].1, planned, progress)
    }

    /// A managed matrix goes to the card only to be used in place, and only if half of the room is
    /// left. Otherwise the host copies it.
    fn routes(&self, lease: &mut DeviceGuard, request: &Request) -> Result<Vec<(View, Route)>> {
        let (device, guarded) = (lease.devices[0], lease.settings.may_fall_back());
        let route = |&matrix: &View| {
            let (region, location) = (matrix.region(), self.site.location(matrix.region()));
            let route = Route::of(matrix, location, device.card(), guarded);
            if route != Route::Managed {
                return Ok((matrix, route));
            }
            if request.may_stay && region.span().len() <= lease.budgets()?[0].room / 2 {
                lease.visiting += region.span().len();
                return Ok((matrix, route));
            }
            device.main().submit(Op::Prefetch { region, to_card: false })?;
            device.finish_all().map(|()| (matrix, Route::Staged))
        };
        request.matrices.iter().map(route).collect()
    }
}

/// Plans in the rooms that the cards have now. Also returns the bytes that this takes of each.
fn plan_on_cards<P, const N: usize>(
    lease: &DeviceGuard,
    stays: bool,
    plan: impl Fn(&[Room]) -> Result<Planned<P, N>>,
) -> Result<(Planned<P, N>, Vec<usize>)> {
    let (budgets, vendor, mut rooms) = (lease.budgets()?, lease.library.is_some(), Vec::new());
    for (card, &budget) in budgets.iter().enumerate() {
        let (bytes, seats) = (budget.for_arena(vendor), budget.seats);
        rooms.push(Room { budget: Some(budget), card, bytes, seats, stays });
    }
    rooms.sort_by_key(|room| std::cmp::Reverse(if stays { 0 } else { room.bytes }));
    let (planned, mut arenas) = (plan(&rooms)?, vec![0usize; budgets.len()]);
    for (card, sizes) in &planned.1 {
        arenas[*card] = arenas[*card].saturating_add(carved_bytes(sizes));
    }
    match rooms.iter().find(|room| arenas[room.card] > room.bytes) {
        Some(room) => Err(budgets[room.card].too_small(arenas[room.card], vendor)),
        None => Ok((planned, arenas)),
    }
}

impl Executor<'_> {
    pub fn is_cpu(&self) -> bool {
        self.card.is_none()
    }

    /// Its queue for arithmetic, or `None` on the CPU.
    fn line(&self) -> Option<Stream<'_>> {
        self.card.map(|card| card.arithmetic)
    }

    /// Runs or queues `op`. A triangular solve takes pivots of any size.
    pub fn run(&self, op: Op) -> Result<()> {
        match (self.line(), op) {
            (Some(line), Op::SolveTriangle { triangle, b }) => lu::substitute(line, triangle, b),
            (Some(line), _) => line.submit(op),
            (None, _) => cpu::with_buffers(|| run_on_host(op, self.team)),
        }
    }

    /// The route of the caller's matrix that `part` starts in.
    fn route(&self, part: View) -> Route {
        let holds = |(matrix, _): &&(View, Route)| matrix.region().span().contains(&part.address());
        self.routes.iter().find(holds).expect("the request names every matrix").1
    }

    /// Copies the caller's `part` to a place that nothing is using, unless it is there.
    pub fn bring(&self, to: View, part: View) -> Result<()> {
        match self.card {
            Some(card) => card.bring(self.route(part), to.region(), part.region()),
            None if to.address() == part.address() => Ok(()),
            None => self.site.copy(to.region(), part.region()),
        }
    }

    /// Waits for all that is queued.
    pub fn finish(&self) -> Result<()> {
        // Protects the results, which are about to go home.
        self.line().map_or(Ok(()), |line| line.finish())
    }

    /// Copies a finished result to the caller's `part`, unless it is there.
    pub fn send(&self, part: View, from: View) -> Result<()> {
        match self.card {
            Some(card) => card.send(self.route(part), part.region(), from.region()).1,
            None if part.address() == from.address() => Ok(()),
            None => self.site.copy(part.region(), from.region()),
        }
    }

    /// Reads a few values, after all that is queued.
    pub fn read<T: bytemuck::Pod>(&self, from: Region) -> Result<Vec<T>> {
        let mut values = cpu::filled(from.bytes() / size_of::<T>(), T::zeroed())?;
        match self.line() {
            Some(line) => line.read(from, &mut values)?,
            None => from.copy_to(bytemuck::cast_slice_mut(&mut values)),
        }
        Ok(values)
    }

    /// Writes a few values, after all that is queued.
    pub fn write<T: bytemuck::Pod>(&self, to: Region, values: &[T]) -> Result<()> {
        match self.line() {
            Some(line) => line.write(to, values),
            None => self.site.write(to, values),
        }
    }

    /// Surveys `a`, with the help of [`MatrixStatistics::BYTES`] in `result`.
    pub fn survey(&self, a: View, result: Region) -> Result<MatrixStatistics> {
        self.line().map_or_else(
            || Ok(MatrixStatistics::on_host(a)),
            |line| MatrixStatistics::of(line, a, result),
        )
    }
}
