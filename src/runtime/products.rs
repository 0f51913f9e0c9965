//! Chooses the engine for a product, and queues the product on it.

use std::ops::Range;

use num_complex::Complex64;

use super::executor::Executor;
use super::int8::Tiled;
use crate::backend::{
    Device, Engine, Moduli, Op, OperandStatistics, Operands, Split, UpdateKernel, carved_bytes,
};
use crate::error::Result;
use crate::matrix::{Adjustment, Gemm, Half, Herk, Operand, Region, pieces};
use crate::planner::profile;
use crate::report::EngineCounts;

/// The error of a plain sum grows with its length. At 768 terms it was twice cuSOLVER's on
/// row-scaled matrices, so a factorisation's longer FP32 sums are cut.
const MOST_FP32_TERMS: usize = 256;

#[derive(Clone, Copy)]
pub enum Product {
    Gemm(Gemm),
    Herk(Herk),
}

impl From<Gemm> for Product {
    fn from(gemm: Gemm) -> Self {
        Self::Gemm(gemm)
    }
}

impl From<Herk> for Product {
    fn from(herk: Herk) -> Self {
        Self::Herk(herk)
    }
}

impl Product {
    pub(super) fn as_gemm(self) -> Gemm {
        match self {
            Self::Gemm(gemm) => gemm,
            Self::Herk(herk) => herk.as_gemm(),
        }
    }

    fn half(self) -> Option<Half> {
        if let Self::Herk(herk) = self { Some(herk.half) } else { None }
    }

    /// The columns of C, where an upper half is seen as a lower one.
    pub(super) fn width(self) -> usize {
        Operand::lower(self.as_gemm().c, self.half().unwrap_or(Half::Lower)).columns()
    }

    /// The same for some of those `columns`, and the row and column of C at which they start.
    fn part(self, columns: Range<usize>) -> (Self, [usize; 2]) {
        let first = columns.start;
        match self {
            Self::Gemm(gemm) => (gemm.block(0..gemm.c.rows(), columns).into(), [0, first]),
            Self::Herk(herk) => {
                let c = Operand::lower(herk.c, herk.half).block(first.., columns).view;
                (Herk { a: herk.a.block(first.., ..), c, ..herk }.into(), [first; 2])
            }
        }
    }

    /// Whether it is C -= A B, and has something to do. Engines do nothing else.
    fn subtracts(self) -> bool {
        let Gemm { alpha, a, beta, c, .. } = self.as_gemm();
        !c.is_empty() && !a.view.is_empty() && (alpha, beta) == (-Complex64::ONE, Complex64::ONE)
    }

    /// How the INT8 engine of `executor` would do it with these `moduli`, if that fits and pays.
    fn tiled(self, executor: Executor, moduli: Moduli) -> Option<Tiled> {
        let ((int8, memory), gemm) = (executor.int8.filter(|_| self.subtracts())?, self.as_gemm());
        let bytes = (gemm.c.rows() + gemm.c.columns()) * size_of::<i32>();
        let rest = memory.bytes().checked_sub(carved_bytes(&[bytes]))?;
        let tiling = int8.tiling(gemm.c.shape(), gemm.terms(), moduli, rest)?;
        let (norms, workspace) =
            (memory.part(..bytes, ..), memory.part(memory.bytes() - rest.., ..));
        (Operands::heading_bytes(gemm.a.shape(), gemm.c.columns()) <= rest).then_some(Tiled {
            moduli,
            tiling,
            norms,
            workspace,
        })
    }

    /// The other engines that `device` has for it, quickest first.
    fn engines(self, device: &dyn Device) -> impl Iterator<Item = Engine> {
        let (Gemm { a, b, c, .. }, terms) = (self.as_gemm(), self.as_gemm().terms());
        let [least_terms, least_entries] = profile::thresholds(device.card()).least_gauss;
        let is_plain = self.half().is_none() && !a.is_transposed() && !b.is_transposed();
        let gains = c.element().is_single()
            || (is_plain && terms >= least_terms && c.rows() * c.columns() >= least_entries);
        let suits = gains && self.subtracts();
        Engine::ALL.into_iter().filter(move |&engine| {
            suits && engine.takes(c.element(), terms) && device.offers(engine, c.shape(), terms)
        })
    }

    /// Queues the measuring of its operands, if `executor` has an engine for it, and the room.
    pub(super) fn assess(self, executor: Executor) -> Result<Option<Assessed>> {
        let (Gemm { a: l, b: u, .. }, workspace) = (self.as_gemm(), executor.engine_workspace);
        let has_engine = workspace.bytes() > 0
            && executor.device().is_some_and(|device| self.engines(device).next().is_some())
            && Operands::bytes(l.shape(), u.columns()) <= workspace.bytes();
        let tiled =
            executor.int8.and_then(|_| self.tiled(executor, Moduli::typical(l.view.element())));
        let operands = match tiled {
            Some(Tiled { norms, workspace, .. }) => Operands { l, u, workspace, norms },
            None if has_engine => Operands { l, u, workspace, norms: Region::NONE },
            None => return Ok(None),
        };
        executor.run(Op::Assess(operands))?;
        Ok(Some(Assessed { product: self, operands, has_engine }))
    }

    /// In the elements' own arithmetic.
    pub(super) fn native(self) -> Chosen {
        Chosen { product: self, way: Way::Native }
    }

    fn queue_natively(self, executor: Executor) -> Result<()> {
        let gemm = self.as_gemm();
        let is_cut = executor.cuts_sums && gemm.c.element().is_single();
        let mut sums =
            pieces(0..gemm.terms(), if is_cut { MOST_FP32_TERMS } else { gemm.terms().max(1) });
        let run =
            |gemm: Gemm| if gemm.c.is_empty() { Ok(()) } else { executor.run(Op::Gemm(gemm)) };
        sums.try_for_each(|terms| match self {
            Self::Herk(herk) if !herk.c.is_empty() => {
                let beta = if terms.start == 0 { herk.beta } else { 1.0 };
                let (square, rectangle) =
                    Herk { a: herk.a.block(.., terms), beta, ..herk }.part(0..self.width());
                executor.run(Op::Herk(square))?;
                run(rectangle)
            }
            _ => run(gemm.with_terms(terms)),
        })
    }
}

/// A product whose operands' statistics are on their way.
#[derive(Clone, Copy)]
pub(super) struct Assessed {
    product: Product,
    operands: Operands,
    /// Whether there is one besides INT8.
    has_engine: bool,
}

impl Assessed {
    /// Waits for the statistics, chooses an engine, and queues all that comes before the update.
    pub fn choose(self, executor: Executor, counts: &mut EngineCounts) -> Result<Chosen> {
        let (Self { product, operands, has_engine }, device) =
            (self, executor.device().expect("a card assessed it"));
        let mut statistics = [OperandStatistics::default(); 2];
        executor.read_into(operands.statistics(), &mut statistics)?;
        let (element, terms) = (operands.l.view.element(), operands.l.columns());
        counts.assessed += 1;
        let moduli = Moduli::holding(element, statistics).filter(|_| operands.norms.bytes() > 0);
        if let Some(tiled) = moduli.and_then(|moduli| product.tiled(executor, moduli)) {
            (counts.int8, counts.most_moduli) =
                (counts.int8 + 1, counts.most_moduli.max(tiled.moduli.count));
            return Ok(Chosen { product, way: Way::Int8(tiled) });
        }
        let engines = || product.engines(device).filter(|_| has_engine);
        let engine = engines().find(|engine| engine.holds(element, terms, statistics));
        *match engine {
            Some(Engine::WideFp16) => &mut counts.wide_fp16,
            Some(Engine::Tf32) => &mut counts.tf32,
            None if element.is_single() => &mut counts.fp32,
            _ => &mut counts.four_products,
        } += usize::from(engine != engines().next());

        let Some(engine) = engine else { return Ok(product.native()) };
        if !element.is_single() {
            return Ok(Chosen { product, way: Way::Gauss });
        }
        let passes = Split::passes(operands, engine)
            .into_iter()
            .map(|split| (split, Chosen { product, way: Way::Split(split) }));
        let mut last: Option<Chosen> = None;
        for (split, pass) in passes {
            last.replace(pass)
                .map_or(Ok(()), |earlier| earlier.queue(executor, 0..product.width(), false))?;
            executor.run(Op::Split(split))?;
        }
        Ok(last.expect("a product has terms"))
    }
}

/// What is left of a product once its engine is chosen.
#[derive(Clone, Copy)]
pub(super) struct Chosen {
    pub product: Product,
    way: Way,
}

#[derive(Clone, Copy)]
enum Way {
    Native,
    Gauss,
    Split(Split),
    Int8(Tiled),
}

impl Chosen {
    /// Whether its operands have been split, and so are no longer read.
    pub fn is_split(self) -> bool {
        matches!(self.way, Way::Split(_))
    }

    /// Queues it for some `columns` of C, as [`Product::width`] counts them. A split's must start at
    /// a multiple of [`Split::COLUMN_UNIT`]. If it `is_beside_panel`, it leaves that room on the card.
    pub fn queue(
        self,
        executor: Executor,
        columns: Range<usize>,
        is_beside_panel: bool,
    ) -> Result<()> {
        let (part, _) = self.product.part(columns.clone());
        let (Gemm { a, b, c, .. }, half) = (part.as_gemm(), part.half());
        let make_diagonal_real = || match half.is_some() && c.element().parts() == 2 {
            true => executor.run(Op::Adjust { a: c.diagonal(), how: Adjustment::Real }),
            false => Ok(()),
        };
        match (self.way, executor.device()) {
            // A few of a product's columns are quicker by cuBLAS.
            (Way::Gauss, Some(device)) if part.engines(device).next().is_some() => {
                executor.run(Op::GaussUpdate { c, l: a.view, u: b.view })
            }
            (Way::Split(split), Some(device)) => {
                let (spare, shared) =
                    if is_beside_panel { room_for_panel(device, part) } else { (0, 0) };
                let cut = columns.start + shared;
                for (columns, spare) in [(columns.start..cut, spare), (cut..columns.end, 0)] {
                    let (part, corner) = self.product.part(columns);
                    if part.width() > 0 {
                        executor.run(Op::SplitUpdate {
                            c: part.as_gemm().c,
                            split,
                            corner,
                            half,
                            spare,
                        })?;
                    }
                }
                make_diagonal_real()
            }
            (Way::Int8(tiled), _) => {
                assert!(columns.len() == self.product.width() && !is_beside_panel);
                tiled.queue(executor, part.as_gemm(), half)?;
                make_diagonal_real()
            }
            _ => part.queue_natively(executor),
        }
    }
}

/// Hopper's blocks stay until their launch ends, so they must leave a panel its multiprocessors from
/// the start. Returns how many, and the columns of the `product` that take as long as the panel.
fn room_for_panel(device: &dyn Device, product: Product) -> (usize, usize) {
    match product {
        _ if device.card().architecture != UpdateKernel::Hopper => (0, 0),
        Product::Herk(_) => (profile::DIAGONAL_MULTIPROCESSORS, product.width()),
        Product::Gemm(Gemm { c, .. }) => {
            let spare =
                device.strip_multiprocessors(c.rows(), c.rows() >= profile::PACKED_STRIP_ROWS);
            let busy = device.card().multiprocessors.saturating_sub(spare) / 2 * 2;
            let columns = busy * profile::ENTRIES_PER_PANEL[c.element().parts() - 1] / c.rows();
            let units = (columns + Split::COLUMN_UNIT / 2) / Split::COLUMN_UNIT;
            (spare, (units * Split::COLUMN_UNIT).min(c.columns()))
        }
    }
}
