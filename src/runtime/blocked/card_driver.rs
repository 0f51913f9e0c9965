//! Carries out the schedule on cards.

use std::ops::Range;

use super::broadcast::broadcast;
use super::exchange::Exchange;
use super::schedule::{Action, schedule};
use super::slabs::Slabs;
use super::step::{Columns, Driver, PanelStep, Step};
use super::system::System;
use super::worker::Worker;
use crate::backend::{Queue, Split};
use crate::error::Result;
use crate::matrix::View;
use crate::planner::{Method, tuning};
use crate::runtime::Progress;
use crate::runtime::meter::Meter;
use crate::runtime::products::{Assessed, Chosen, Product};

pub struct CardDriver<'a, 'b> {
    slabs: Slabs<'a>,
    method: Method,
    is_breakdown: Option<fn(f64) -> bool>,
    /// Right-hand sides on the first worker, which take each panel with the last slab.
    carried: Option<View>,
    /// Whether each panel is written back once it is factored, even if its place is not needed.
    writes_early: bool,
    progress: &'b mut Progress,
    meter: Meter<'a>,
    /// The operations on elements so far.
    work: f64,
    actions: Box<dyn Iterator<Item = Action> + 'a>,
    slab: Range<usize>,
    exchange: Exchange,
    /// The step and the worker of the latest [`Step::Update`].
    updating: (usize, usize),
    /// For each worker, an update that waits for its operands' statistics.
    pending: Vec<Option<Assessed>>,
}

impl<'a, 'b> CardDriver<'a, 'b> {
    /// Brings the first slab. When the steps end, the cards are idle and still have the last, and no
    /// column has had the swaps of panels to its right.
    pub fn new(
        slabs: Slabs<'a>,
        method: Method,
        system: System,
        carried: Option<View>,
        progress: &'b mut Progress,
        meter: Meter<'a>,
    ) -> Result<Self> {
        let (Slabs { layout, workers, origin }, is_breakdown) =
            (slabs, system.factorization.is_breakdown);
        let is_large = layout.shape.storage()
            >= workers[0].arithmetic.device.card().total_bytes / tuning::STAGED_SHARE;
        let is_staged =
            layout.is_whole() && origin.is_on_host() && !method.uses_vendor() && is_large;
        let order = if is_staged { layout.stages() } else { layout.slabs.clone() };
        slabs.load(order[0].clone())?;
        progress.pivots = vec![0; layout.pattern.pivots(layout.shape)];
        Ok(Self {
            slabs,
            method,
            is_breakdown,
            carried,
            writes_early: system.returns_factors
                && origin.is_on_host()
                && !layout.pattern.has_pivots,
            progress,
            meter,
            work: 0.0,
            actions: Box::new(schedule(layout, order, carried.is_some(), method.int8.is_some())),
            slab: 0..0,
            exchange: Exchange::default(),
            updating: (0, 0),
            pending: vec![None; workers.len()],
        })
    }

    /// Does an action, unless it is arithmetic, which it returns.
    fn act(&mut self, action: Action) -> Result<Option<Step<'a>>> {
        let (slabs @ Slabs { layout, workers, .. }, slab) = (self.slabs, &self.slab);
        let Progress { a: written, pivots, .. } = &mut *self.progress;
        match action {
            Action::Factor(step) => return Ok(Some(Step::Factor(self.panel_step(step)))),
            Action::Update(step, block) => {
                let ((worker, target), panel) =
                    (slabs.find(&block), slabs.panel(block.worker, step, slab));
                let (executor, is_prepared) = (worker.factoring(None, false), self.has_side(step));
                self.updating = (step, block.worker);
                return Ok(Some(Step::Update {
                    executor,
                    panel,
                    pivots: worker.pivots,
                    target,
                    is_prepared,
                }));
            }
            Action::Substitute(step) => {
                let (executor, panel, pivots) = (
                    workers[0].factoring(None, false),
                    slabs.panel(0, step, slab),
                    workers[0].pivots,
                );
                return Ok(self.carried.map(|b| Step::Substitute { executor, panel, pivots, b }));
            }
            Action::Begin(slab, arriving) => {
                slabs.check_finite(slab.clone())?;
                written.in_doubt |= slabs.origin.is_in_place();
                let is_replaced = !layout.is_whole() && !arriving.is_empty();
                let leaving = if is_replaced || self.writes_early { slab.clone() } else { 0..0 };
                (self.slab, self.exchange) = (slab, Exchange { leaving, arriving });
            }
            Action::Announce(step) => workers[layout.blocks[step].worker].announce(step)?,
            Action::Broadcast(step) => {
                broadcast(slabs, step, slab, self.carried.is_some(), pivots)?
            }
            Action::Exchange(step) => self.exchange.advance(slabs, step, written, pivots)?,
            Action::Complete { step, worker, is_last } => self.complete(step, worker, is_last)?,
            Action::Conclude(step) => self.conclude(step)?,
            Action::End => {
                // Protects the slab and its pivots, which are about to be read.
                slabs.finish()?;
                std::mem::take(&mut self.exchange).complete(slabs, written, pivots)?;
                if slab.end == layout.blocks.len() {
                    slabs.read_pivots(layout.last_slab(), pivots)?;
                }
            }
        }
        Ok(None)
    }

    fn panel_step(&self, step: usize) -> PanelStep<'a> {
        let (layout, slab) = (self.slabs.layout, &self.slab);
        let (worker, panel) = self.slabs.find(&layout.blocks[step]);
        let right = layout
            .slots(layout.blocks[step].worker, step + 1..slab.end)
            .filter(|_| self.has_side(step));
        // A wait would hold up other workers, or the copies that go on beside earlier slabs.
        let may_wait = right.is_some() && slab.end == layout.blocks.len();
        let has_engines = self.method.has_engines && may_wait;
        let is_beside_update = self.overlaps(step);
        PanelStep {
            executor: worker.factoring(None, has_engines && !is_beside_update),
            panel,
            pivots: worker.pivots,
            panels: self.method.panels,
            right: Columns {
                matrix: worker.area.block(.., right.unwrap_or_default()),
                start: panel.range().end,
            },
            side: worker.factoring(Some(Queue::Side), has_engines),
            is_beside_update,
            workspaces: [worker.statistics, worker.strip_workspace, worker.workspace],
        }
    }

    /// Whether the panel of this `step` is factored here and now, by a worker that has a side stream.
    fn has_side(&self, step: usize) -> bool {
        !self.method.uses_vendor()
            && self.method.int8.is_none()
            && self.slabs.workers.len() == 1
            && self.slab.contains(&step)
    }

    /// Whether the panel of this `step` is factored beside the update of the step before.
    fn overlaps(&self, step: usize) -> bool {
        let layout = self.slabs.layout;
        step > self.slab.start
            && self.has_side(step)
            && layout.is_whole()
            && layout.shape.rows - layout.blocks[step].columns.start <= self.method.look_ahead
    }

    /// Queues a worker's pending update, if it has one.
    fn complete(&mut self, step: usize, index: usize, is_last: bool) -> Result<()> {
        let worker = &self.slabs.workers[index];
        let release = |is_due: bool| if is_last && is_due { worker.release(step) } else { Ok(()) };
        let Some(assessed) = self.pending[index].take() else { return release(true) };
        let chosen = assessed
            .choose(worker.factoring(None, true), &mut self.progress.report.details.engines)?;
        // An update that reads only the split lets the panel's place be filled while it runs.
        release(chosen.is_split())?;
        self.queue(worker, step, chosen)?;
        release(!chosen.is_split())
    }

    /// Queues an update. If it overlaps the next panel, that one's columns come first, and the others
    /// run while it is factored.
    fn queue(&self, worker: &Worker, step: usize, update: Chosen) -> Result<()> {
        let [main, side] = [None, Some(Queue::Side)].map(|queue| worker.factoring(queue, false));
        let (unit, all) =
            (if update.is_split() { Split::COLUMN_UNIT } else { 1 }, update.product.width());
        let first = self.method.width.next_multiple_of(unit);
        if first >= all || !self.overlaps(step + 1) {
            return update.queue(main, 0..all, false);
        }
        // Protects the operands from the side stream's update until they are written.
        side.follow(main)?;
        update.queue(main, 0..first, false)?;
        update.queue(side, first..all, true)
    }

    /// Counts a step's work, and ends the schedule if the factorisation broke down in its panel.
    fn conclude(&mut self, step: usize) -> Result<()> {
        let layout = self.slabs.layout;
        self.work += layout.work_of(step, &self.slab);
        self.meter.reach(self.work / layout.pattern.work_after(layout.shape, 0));
        let Some(is_breakdown) = self.is_breakdown.filter(|_| self.slab.contains(&step)) else {
            return Ok(());
        };
        let (worker, panel) = self.slabs.find(&layout.blocks[step]);
        // Protects the diagonal from being read before it is factored.
        worker.await_factored(step)?;
        self.progress.report.breakdown =
            panel.breakdown(worker.factoring(Some(worker.copies.queue), false), is_breakdown)?;
        if self.progress.report.breakdown.is_some() {
            (self.exchange, self.actions) =
                (Exchange::default(), Box::new([Action::End].into_iter()));
        }
        Ok(())
    }
}

impl<'a> Driver<'a> for CardDriver<'a, '_> {
    fn next_step(&mut self) -> Result<Option<Step<'a>>> {
        while let Some(action) = self.actions.next() {
            if let Some(step) = self.act(action)? {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    fn update(&mut self, product: Product) -> Result<()> {
        let (step, index) = self.updating;
        let worker = &self.slabs.workers[index];
        self.pending[index] = product.assess(worker.factoring(None, self.method.has_engines))?;
        if self.pending[index].is_some() {
            Ok(())
        } else {
            self.queue(worker, step, product.native())
        }
    }
}
