//! Questions about the cards.

use super::Solver;
use super::session::OpenDevices;
use crate::backend::{Algorithm, Card, Library, Op};
use crate::error::Result;
use crate::matrix::{Direction, Element, Region, Scalar, Shape, View};
use crate::os::threads::lock;
use crate::planner::{self, Candidate, Demand};
use crate::settings::{CardName, Devices};

impl Solver {
    /// The number of visible GPUs, which is 0 if there is no driver.
    pub fn device_count(&self) -> Result<usize> {
        self.settings.check()?;
        Ok(self.site().platform.cards().map_or(0, <[Card]>::len))
    }

    /// The GPU that a large problem in host arrays would go to, or the first of several, or `None`
    /// for the CPU.
    pub fn device(&self) -> Result<Option<usize>> {
        Ok(self.cards_for_large(&self.site())?.first().map(|card| card.index))
    }

    /// A GPU's model.
    pub fn device_name(&self, device: usize) -> Result<String> {
        Ok(self.card(device)?.name)
    }

    /// A GPU's free and total memory, in bytes.
    pub fn device_memory(&self, device: usize) -> Result<(usize, usize)> {
        let total = self.card(device)?.total_bytes;
        Ok((self.site().visit(device)?.device.free_bytes()?, total))
    }

    /// The largest system in host arrays, with `nrhs` right-hand sides, that stays on the GPUs as
    /// their memory and the options are now. A larger one is streamed. It is 0 if no GPU is in use.
    pub fn max_unknowns<T: Scalar>(&self, nrhs: usize) -> Result<usize> {
        self.max_unknowns_of(T::ELEMENT, nrhs)
    }

    /// [`Solver::max_unknowns`] for a type given at run time.
    #[doc(hidden)]
    pub fn max_unknowns_of(&self, element: Element, nrhs: usize) -> Result<usize> {
        let site = self.site();
        let Some(seating) = self.unless_on_cpu(|| self.seat(&site, None, OpenDevices::visit))?
        else {
            return Ok(0);
        };
        let budgets = seating.budgets(&self.settings, &seating.lock())?;
        let fits = |n: usize| -> Result<bool> {
            let demand = Demand::on_host(Shape::new(element, n, n), nrhs);
            // Only the tensor cores can make streaming quicker than staying.
            let rivals = |candidate: &Candidate| {
                candidate.is_in_core() || (candidate.plan.split && element.is_single())
            };
            let fit = demand.choose(&self.settings, &budgets, rivals)?;
            Ok(fit.is_some_and(|fit| fit.candidate.is_in_core()))
        };
        let total: usize = budgets.iter().map(|budget| budget.bytes()).sum();
        let largest = || planner::largest(0, (total / element.bytes()).isqrt(), fits);
        // The first search may open cuSOLVER, which shows what that takes.
        largest().and_then(|_| largest())
    }

    /// A visible card.
    pub(crate) fn card(&self, index: usize) -> Result<Card> {
        self.settings.check()?;
        planner::card(&*self.site().platform, &Devices::List(vec![CardName::Index(index)])).cloned()
    }

    /// What the first GPU's libraries are charged against `memory_limit`: cuBLAS, and the vendor's
    /// `library` if there is one. This opens them, to measure them.
    #[doc(hidden)]
    pub fn overhead(&self, library: Option<Library>) -> Result<usize> {
        let site = self.site();
        let session =
            site.session(self.seat(&site, None, OpenDevices::session)?.cards()[0].index)?;
        let (device, _turn) = (&session.device, lock(&session.buffers));
        let (shape, direction) = (Shape::new(Element::C, 64, 64), Direction::Forwards);
        let (a, workspace) = (View::unplaced(shape), Region::NONE);
        device.prepare(shape.element, false)?;
        Library::ALL.into_iter().for_each(|library| device.close(library));
        match library {
            Some(Library::Solver) => device.vendor_workspace(Algorithm::Fast, shape)?,
            Some(Library::Fft) => {
                device.workspace(Op::Fft { a, both: false, direction, workspace })?
            }
            None => 0,
        };
        Ok(device.overhead())
    }
}
