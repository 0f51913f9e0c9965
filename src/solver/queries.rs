//! Questions about the cards.

use super::Solver;
use super::seating::Seating;
use super::session::Site;
use crate::device::Card;
use crate::error::{ErrorKind, Result};
use crate::scalar::{Element, Scalar};
use crate::select::{self, Candidate, Demand};
use crate::settings::{Backend, CardName, Devices};
use crate::view::Shape;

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
        let cards = self.cards_for_large(&site)?;
        if cards.is_empty() {
            return Ok(0);
        }
        let seating = Seating::new(&site, &cards, Site::visit)?;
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
        select::largest(0, (total / element.bytes()).isqrt(), fits)
    }

    /// A visible card.
    pub(crate) fn card(&self, index: usize) -> Result<Card> {
        self.settings.check()?;
        select::card(&*self.site().platform, &Devices::List(vec![CardName::Index(index)])).cloned()
    }

    /// The cards that a large problem would go to, or none for the CPU.
    pub(super) fn cards_for_large<'a>(&self, site: &'a Site) -> Result<Vec<&'a Card>> {
        self.settings.check()?;
        if self.settings.backend == Backend::Cpu {
            return Ok(Vec::new());
        }
        match self.usable_cards(site, None) {
            Err(error)
                if self.settings.backend == Backend::Auto
                    && error.kind() == ErrorKind::NoDevice =>
            {
                Ok(Vec::new())
            }
            cards => cards,
        }
    }

    /// The chosen cards, with their libraries loaded. Any that has none is left out, unless all
    /// are.
    pub(super) fn usable_cards<'a>(
        &self,
        site: &'a Site,
        holder: Option<usize>,
    ) -> Result<Vec<&'a Card>> {
        let (mut usable, mut failures) = (Vec::new(), Vec::new());
        for card in select::cards(&*site.platform, holder, &self.settings.device)? {
            match site.platform.libraries(card.index, self.settings.cuda_path.as_deref()) {
                Ok(libraries) => {
                    for why in &libraries.passed_over {
                        self.notice(why, &format!("{why}. Using {} instead.", libraries.found));
                    }
                    usable.push(card);
                }
                Err(error) => failures.push((card, error)),
            }
        }
        for (card, error) in failures {
            if usable.is_empty() {
                return Err(error);
            }
            self.leave_out(card, error);
        }
        Ok(usable)
    }

    /// Warns that one of several cards takes no part.
    pub(super) fn leave_out(&self, card: &Card, why: impl std::fmt::Display) {
        self.notice(&card.to_string(), &format!("leaving out {card}, because {why}"));
    }
}
