//! Puts a kept matrix on a call's card if the budget allows, and otherwise on the host.

use std::sync::Arc;

use super::call::Call;
use super::request::{Request, Resources};
use super::residents::{Kept, Replica};
use crate::backend::Device;
use crate::error::{ErrorKind, Result};
use crate::matrix::View;
use crate::planner::tuning;

impl Call<'_, '_> {
    /// A copy of `matrix`, to be factored where it lies. Several workers can share only one on the host.
    pub fn replicate(&mut self, matrix: View) -> Result<Arc<Replica>> {
        let is_alone = self.guard.as_ref().is_some_and(|guard| guard.cards().len() == 1);
        if is_alone && let Some(replica) = self.upload(matrix, tuning::FACTORING_SHARE)? {
            return Ok(replica);
        }
        let replica = Replica::on_host(matrix.shape())?;
        self.devices.copy(replica.view().region(), matrix.region())?;
        Ok(replica)
    }

    /// The copy of a `kept` matrix that the call is to use. One on the host returns to the card if it fits
    /// beside the others. None of those makes way for it, or two that do not fit together would change
    /// places at every call.
    pub fn fetch(&mut self, kept: &Arc<Kept>) -> Result<Arc<Replica>> {
        let replica = kept.replica();
        replica.check_intact()?;
        self.guard.iter_mut().for_each(|guard| guard.spares_residents = true);
        if replica.card().is_none()
            && let Some(on_card) = self.upload(replica.view(), tuning::SOLVING_SHARE)?
        {
            kept.move_to(on_card.clone());
            return Ok(on_card);
        }
        Ok(replica)
    }

    /// A copy of `matrix` on the first card, if that leaves this `share` of the budget to work in.
    fn upload(&mut self, matrix: View, share: usize) -> Result<Option<Arc<Replica>>> {
        let Some(guard) = &mut self.guard else { return Ok(None) };
        let uploaded = guard.admit(matrix.shape(), share).and_then(|admitted| {
            let Some(replica) = admitted else { return Ok(None) };
            let request =
                Request { may_stay: false, kernels: &[], ..Request::new("copy", [matrix], 0.0) };
            // A card gets staging buffers only if it has an arena.
            self.execute(
                request,
                |_| Ok(((), [1])),
                |Resources { executor, origins, .. }, (), _| {
                    // Protects the replica, which a failure frees, from copies that are still queued.
                    executor
                        .bring(replica.view(), origins[0])
                        .inspect_err(|_| _ = executor.device().map(Device::finish_all))
                },
            )?;
            Ok(Some(replica))
        });
        match uploaded {
            Err(error) if error.kind() == ErrorKind::OutOfMemory => Ok(None),
            uploaded => uploaded,
        }
    }
}
