//! Factors on cards: the last slab is there, and any others are on the host.

use super::card_driver::CardDriver;
use super::late_swaps;
use super::slabs::Slabs;
use super::solve::sweep;
use super::step::{Sweep, solve_between_swaps};
use super::system::System;
use crate::backend::MatrixStatistics;
use crate::error::Result;
use crate::matrix::{Pivots, Region, Transpose, View};
use crate::os::threads;
use crate::planner::Method;
use crate::runtime::meter::Meter;
use crate::runtime::{Progress, Runtime};

pub struct Factors<'a> {
    pub(super) slabs: Slabs<'a>,
    method: Method,
    sweeps: fn(Transpose) -> [Sweep; 2],
    /// Those of the diagonal.
    pub diagonal: MatrixStatistics,
}

impl<'a> Factors<'a> {
    /// Factors A, or brings the factors that were given. Any right-hand sides that are `carried` take
    /// the first sweep meanwhile. After a breakdown there are no factors.
    pub fn new(
        runtime: &'a Runtime,
        slabs: Slabs<'a>,
        method: Method,
        system: System,
        carried: Option<View>,
        progress: &mut Progress,
    ) -> Result<Option<Self>> {
        if system.factors {
            let meter = Meter::new(runtime, progress.report.call.clone());
            (system.factorization.factor)(&mut CardDriver::new(
                slabs, method, system, carried, progress, meter,
            )?)?;
        } else {
            slabs.load(slabs.layout.last_slab())?;
        }
        if progress.report.breakdown.is_some() {
            return Ok(None);
        }
        Ok(Some(Self {
            slabs,
            method,
            sweeps: system.factorization.sweeps,
            diagonal: slabs.diagonal_statistics()?,
        }))
    }

    /// Gives the columns of L any swaps that they lack, as LAPACK's layout wants: on the cards, and
    /// on the host.
    pub fn put_in_order(&self, Progress { pivots, a: written, .. }: &mut Progress) -> Result<()> {
        if !pivots.is_empty() {
            late_swaps::on_cards(self.slabs, self.method, pivots)?;
            late_swaps::on_host(
                self.slabs.origin.view(),
                &mut written.runs,
                pivots,
                pivots.len(),
                threads::available,
            );
        }
        Ok(())
    }

    /// Queues B = op(A)⁻¹ B on the first worker, with its pivots if it `swaps`.
    pub fn solve(&self, transpose: Transpose, b: View, swaps: bool) -> Result<()> {
        let worker = &self.slabs.workers[0];
        let pivots = if swaps { worker.pivots } else { Pivots::new(Region::NONE) };
        solve_between_swaps(worker.executor, pivots, (self.sweeps)(transpose), b, |each| {
            sweep(self.slabs, each, self.diagonal, b)
        })
    }

    /// Queues the rest of the solve for a B that was carried.
    pub(super) fn solve_carried(&self, b: View) -> Result<()> {
        sweep(self.slabs, (self.sweeps)(Transpose::No)[1], self.diagonal, b)
    }
}
