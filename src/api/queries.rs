//! Questions about the cards.

use super::solver::Solver;
use crate::backend::{Algorithm, Card, Kernels, Library, Op};
use crate::error::Result;
use crate::matrix::{Direction, Element, Region, Scalar, Shape, View};
use crate::planner;
use crate::planner::{Candidate, Chooser, Problem, Profile, copying_seconds};
use crate::runtime::OpenDevices;
use crate::settings::{CardName, Devices};

impl Solver {
    /// The number of visible GPUs, which is 0 if there is no driver.
    pub fn device_count(&self) -> Result<usize> {
        self.runtime.settings.check()?;
        Ok(self.runtime.devices().platform.cards().map_or(0, <[Card]>::len))
    }

    /// The GPU that a large problem in host arrays would go to, or the first of several, or `None`
    /// for the CPU.
    pub fn device(&self) -> Result<Option<usize>> {
        Ok(self.runtime.cards_for_large(&self.runtime.devices())?.first().map(|card| card.index))
    }

    /// A GPU's model.
    pub fn device_name(&self, device: usize) -> Result<String> {
        Ok(self.card(device)?.name)
    }

    /// A GPU's free and total memory, in bytes.
    pub fn device_memory(&self, device: usize) -> Result<(usize, usize)> {
        let total = self.card(device)?.total_bytes;
        Ok((self.runtime.devices().visit(device)?.device.free_bytes()?, total))
    }

    /// The largest system in host arrays, with `nrhs` right-hand sides, that stays on the GPUs as
    /// their memory and the options are now. A larger one is streamed. It is 0 if no GPU is in use.
    pub fn max_unknowns<T: Scalar>(&self, nrhs: usize) -> Result<usize> {
        self.max_unknowns_of(T::ELEMENT, nrhs)
    }

    /// [`Solver::max_unknowns`] for a type given at run time.
    #[doc(hidden)]
    pub fn max_unknowns_of(&self, element: Element, nrhs: usize) -> Result<usize> {
        let devices = self.runtime.devices();
        let Some(device_set) = self
            .runtime
            .unless_on_cpu(|| self.runtime.open_cards(&devices, None, OpenDevices::visit))?
        else {
            return Ok(0);
        };
        let device_set = device_set.alone();
        let budgets = device_set.budgets(&self.runtime.settings, &device_set.lock(), true)?;
        let fits = |n: usize| -> Result<bool> {
            let problem = Problem::on_host(Shape::new(element, n, n), nrhs);
            // Only the tensor cores can make streaming quicker than staying.
            let rivals = |candidate: &Candidate| {
                candidate.is_in_core()
                    || candidate.method.int8.is_some()
                    || candidate.method.has_engines
            };
            let fit = problem.choose(&self.runtime.settings, &budgets, rivals)?;
            Ok(fit.is_some_and(|fit| fit.candidate.is_in_core()))
        };
        let total: usize = budgets.iter().map(|budget| budget.bytes()).sum();
        let largest = || planner::largest(0, (total / element.bytes()).isqrt(), fits);
        // The first search may open cuSOLVER, which shows what that takes.
        largest().and_then(|_| largest())
    }

    /// The file of the saved profile that the options mean.
    #[doc(hidden)]
    pub fn profile_path(&self) -> Option<std::path::PathBuf> {
        self.runtime.profile_path()
    }

    /// The cost model's seconds for getrf of `a` under these options, on a `card` with this
    /// `profile`. A is there unless it `is_copied`.
    #[doc(hidden)]
    pub fn estimate(&self, card: &Card, profile: Profile, a: Shape, is_copied: bool) -> f64 {
        let problem = Problem::on_host(a, 0);
        Chooser { cards: &[card], profile, settings: &self.runtime.settings, problem }.seconds()
            + if is_copied { copying_seconds(problem, card, profile) } else { 0.0 }
    }

    /// A visible card.
    pub(crate) fn card(&self, index: usize) -> Result<Card> {
        self.runtime.settings.check()?;
        planner::card(
            &*self.runtime.devices().platform,
            &Devices::List(vec![CardName::Index(index)]),
        )
        .cloned()
    }

    /// What the first GPU's libraries are charged against `memory_limit`: cuBLAS, and the vendor's
    /// `library` if there is one. This opens them, to measure them.
    #[doc(hidden)]
    pub fn overhead(&self, library: Option<Library>) -> Result<usize> {
        let devices = self.runtime.devices();
        let context = devices.context(
            self.runtime.open_cards(&devices, None, OpenDevices::context)?.cards()[0].index,
        )?;
        let (device, _turn) = (&context.device, context.lanes.alone());
        let (shape, direction) = (Shape::new(Element::C, 64, 64), Direction::Forwards);
        let (a, workspace) = (View::unplaced(shape), Region::NONE);
        device.prepare(shape.element, &[Kernels::Matrix])?;
        Library::ALL.into_iter().for_each(|library| device.close(library));
        match library {
            Some(Library::Solver) => device.vendor_workspace(Algorithm::Fast, shape)?,
            Some(Library::Fft) => device.workspace(Op::Fft { a, direction, workspace })?,
            None => 0,
        };
        Ok(device.overhead())
    }
}
