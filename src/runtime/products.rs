//! Chooses the engine for a product, and queues the product on it.

use std::ops::Range;

use num_complex::Complex64;

use super::executor::Executor;
use super::int8::Tiled;
use crate::backend::{
    Card, Device, Engine, Moduli, Op, OperandStatistics, Operands, Split, UpdateKernel,
    carved_bytes,
};
use crate::error::Result;
use crate::matrix::{Adjustment, Gemm, Half, Herk, Operand, Region, Shape, pieces};
use crate::planner::{Int8, tuning};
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

    /// The part of it that these `rows` of L and `columns` of U make, and where that begins among both.
    fn crop(self, rows: Range<usize>, columns: Range<usize>) -> (Self, [usize; 2]) {
        match self {
            Self::Gemm(gemm) => {
                (gemm.block(rows.clone(), columns.clone()).into(), [rows.start, columns.start])
            }
            Self::Herk(herk) => {
                // One operand has all of A's rows, and the other the first so many.
                let lines = if herk.half == Half::Lower { rows } else { columns };
                let [start, end] = [lines.start, lines.end].map(|line| line.min(self.width()));
                let c = Operand::lower(herk.c, herk.half).block(lines.clone(), start..end).view;
                (Herk { a: herk.a.block(lines, ..), c, ..herk }.into(), [start; 2])
            }
        }
    }

    /// The split engines that `card` has for it, quickest first.
    fn engines(self, card: &Card) -> impl Iterator<Item = Engine> {
        let (gemm, subtracts) = (self.as_gemm(), self.subtracts());
        let serves = move |&engine: &Engine| {
            subtracts && engine.takes(gemm.c.element(), gemm.terms()) && card.has(engine)
        };
        Engine::ALL.into_iter().filter(serves)
    }

    /// Queues the measuring of its operands, if `executor` has an engine for it, and the room.
    pub(super) fn assess(self, executor: Executor) -> Result<Option<Assessed>> {
        let gemm @ Gemm { a: l, b: u, c, .. } = self.as_gemm();
        let (norms, workspace) = match (executor.int8, executor.device()) {
            (Some((int8, memory)), _)
                if self.subtracts() && int8.takes(c.shape(), gemm.terms()).is_some() =>
            {
                let norms = (c.rows() + c.columns()) * size_of::<i32>();
                if carved_bytes(&[norms, Operands::heading_bytes(l.shape(), c.columns())])
                    > memory.bytes()
                {
                    return Ok(None);
                }
                (memory.part(..norms, ..), memory.part(carved_bytes(&[norms]).., ..))
            }
            (_, Some(device))
                if executor.engine_workspace.bytes() > 0
                    && self.engines(device.card()).next().is_some()
                    && Operands::bytes(l.shape(), u.columns())
                        <= executor.engine_workspace.bytes() =>
            {
                (Region::NONE, executor.engine_workspace)
            }
            _ => return Ok(None),
        };
        let operands = Operands { l, u, workspace, norms };
        executor.run(Op::Assess(operands))?;
        Ok(Some(Assessed { product: self, operands }))
    }

    /// The same for some of its `terms`.
    fn with_terms(self, terms: Range<usize>) -> Self {
        match self {
            Self::Gemm(gemm) => gemm.with_terms(terms).into(),
            Self::Herk(herk) => {
                let beta = if terms.start == 0 { herk.beta } else { 1.0 };
                Herk { a: herk.a.block(.., terms), beta, ..herk }.into()
            }
        }
    }

    /// Queues a long product on the split engines, in parts that fit their workspace. The last part is
    /// returned, and is the one that counts.
    pub(super) fn split_in_parts(
        self,
        executor: Executor,
        counts: &mut EngineCounts,
    ) -> Result<Chosen> {
        let gemm @ Gemm { c, .. } = self.as_gemm();
        let fits = |&terms: &usize| {
            let l = Shape { columns: terms.min(gemm.terms()), ..c.shape() };
            Operands::bytes(l, c.columns()) <= executor.engine_workspace.bytes()
        };
        let longest =
            tuning::WIDTHS.into_iter().find(fits).filter(|&terms| terms >= tuning::NARROWEST_SPLIT);
        let (before, mut last) = (*counts, None::<Chosen>);
        for terms in pieces(0..gemm.terms(), longest.unwrap_or(gemm.terms())) {
            last.map_or(Ok(()), |earlier| earlier.queue_all(executor))?;
            *counts = before;
            let part = self.with_terms(terms);
            last = Some(match part.assess(executor)? {
                Some(assessed) => assessed.choose(executor, counts)?,
                None => {
                    counts.fp32 += 1;
                    part.native()
                }
            });
            counts.assessed = before.assessed;
        }
        Ok(last.expect("a product has terms"))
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
        sums.try_for_each(|terms| match self.with_terms(terms) {
            Self::Herk(herk) if !herk.c.is_empty() => {
                let (square, rectangle) = herk.part(0..self.width());
                executor.run(Op::Herk(square))?;
                run(rectangle)
            }
            part => run(part.as_gemm()),
        })
    }
}

/// A product whose operands' statistics are on their way.
#[derive(Clone, Copy)]
pub(super) struct Assessed {
    product: Product,
    operands: Operands,
}

impl Assessed {
    /// Waits for the statistics, chooses an engine, and queues all that comes before the update.
    pub fn choose(self, executor: Executor, counts: &mut EngineCounts) -> Result<Chosen> {
        let (Self { product, operands }, card) =
            (self, executor.device().expect("a card assessed it").card());
        let mut statistics = [OperandStatistics::default(); 2];
        executor.read_into(operands.statistics(), &mut statistics)?;
        counts.assessed += 1;
        if let Some((int8, _)) = executor.int8 {
            return self.choose_int8(executor, int8, statistics, counts);
        }
        let engine =
            product.engines(card).find(|engine| engine.holds(operands.l.columns(), statistics));
        *match engine {
            Some(Engine::WideFp16) => &mut counts.wide_fp16,
            Some(Engine::Tf32) => &mut counts.tf32,
            Some(_) => &mut counts.four_products,
            None => &mut counts.fp32,
        } += usize::from(engine != product.engines(card).next());

        let Some(engine) = engine else { return Ok(product.native()) };
        let passes = Split::passes(operands, engine)
            .into_iter()
            .map(|split| (split, Chosen { product, way: Way::Split(split) }));
        let mut last: Option<Chosen> = None;
        for (split, pass) in passes {
            last.replace(pass).map_or(Ok(()), |earlier| earlier.queue_all(executor))?;
            executor.run(Op::Split(split))?;
        }
        Ok(last.expect("a product has terms"))
    }

    /// Leaves out the lines of zeros at the operands' ends, as a band or blocks give. The rest goes to
    /// INT8 if that holds it and is quicker.
    fn choose_int8(
        self,
        executor: Executor,
        int8: Int8,
        statistics @ [l, u]: [OperandStatistics; 2],
        counts: &mut EngineCounts,
    ) -> Result<Chosen> {
        let (Self { product: whole, operands }, c) = (self, self.product.as_gemm().c);
        // Zero times infinity is NaN.
        let (product, corner) = match l.is_finite() && u.is_finite() {
            true => whole.crop(l.extent(c.rows()), u.extent(c.columns())),
            false => (whole, [0; 2]),
        };
        let (gemm, workspace) = (product.as_gemm(), operands.workspace);
        if !product.subtracts() {
            counts.assessed -= 1;
            return Ok(product.native());
        }
        let moduli = Moduli::holding(c.element(), statistics);
        let tiling = moduli.and_then(|moduli| {
            int8.tiling(gemm.c.shape(), gemm.terms(), moduli, workspace.bytes())
        });
        let Some((moduli, (tiling, _))) = moduli.zip(tiling) else {
            if int8.falls_to_splits {
                return product.split_in_parts(executor.splitting(workspace), counts);
            }
            *(if c.element().is_single() { &mut counts.fp32 } else { &mut counts.fp64 }) += 1;
            return Ok(product.native());
        };
        (counts.int8, counts.most_moduli) = (counts.int8 + 1, counts.most_moduli.max(moduli.count));
        let norms =
            [0, 1].map(|side| operands.norms()[side].part(corner[side] * size_of::<i32>().., ..));
        Ok(Chosen { product, way: Way::Int8(Tiled { moduli, tiling, norms, workspace }) })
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
    Split(Split),
    Int8(Tiled),
}

impl Chosen {
    /// Whether its operands have been split, and so are no longer read.
    pub fn is_split(self) -> bool {
        matches!(self.way, Way::Split(_))
    }

    /// Queues all of it.
    pub fn queue_all(self, executor: Executor) -> Result<()> {
        self.queue(executor, 0..self.product.width(), false)
    }

    /// Queues it for some `columns` of C, as [`Product::width`] counts them. A split's must start at
    /// a multiple of [`Split::COLUMN_UNIT`]. If it `is_beside_panel`, it leaves that room on the card.
    pub fn queue(
        self,
        executor: Executor,
        columns: Range<usize>,
        is_beside_panel: bool,
    ) -> Result<()> {
        if columns.is_empty() {
            return Ok(());
        }
        let (part, _) = self.product.part(columns.clone());
        let (c, half) = (part.as_gemm().c, part.half());
        let make_diagonal_real = || match half.is_some() && c.element().parts() == 2 {
            true => executor.run(Op::Adjust { a: c.diagonal(), how: Adjustment::Real }),
            false => Ok(()),
        };
        match (self.way, executor.device()) {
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
        Product::Herk(_) => (tuning::DIAGONAL_MULTIPROCESSORS, product.width()),
        Product::Gemm(Gemm { c, .. }) => {
            let spare =
                device.strip_multiprocessors(c.rows(), c.rows() >= tuning::PACKED_STRIP_ROWS);
            let busy = device.card().multiprocessors.saturating_sub(spare) / 2 * 2;
            let columns = busy * tuning::ENTRIES_PER_PANEL[c.element().parts() - 1] / c.rows();
            let units = (columns + Split::COLUMN_UNIT / 2) / Split::COLUMN_UNIT;
            (spare, (units * Split::COLUMN_UNIT).min(c.columns()))
        }
    }
}
