//! C -= L U, by the quickest engine that holds it.

use std::fmt;
use std::ops::Range;

use crate::backend::{Engine, Op, OperandStatistics, Operands, Split, Stream};
use crate::error::Result;
use crate::matrix::{Region, Transpose, View, pieces};

/// The error of a plain sum grows with its length. At 768 terms it was twice cuSOLVER's on
/// row-scaled matrices, so longer FP32 updates are cut.
const MOST_FP32_TERMS: usize = 256;

/// C -= L U.
#[derive(Clone, Copy)]
pub struct Product {
    pub c: View,
    pub l: View,
    pub u: View,
}

impl Product {
    /// Queues it in the elements' own precision.
    pub fn subtract(self, line: Stream) -> Result<()> {
        Update::Native(self).queue(line, 0..self.c.columns())
    }

    /// The engines that the card has for it, quickest first.
    fn engines(self, line: Stream<'_>) -> impl Iterator<Item = Engine> {
        let (c, terms) = (self.c.shape(), self.u.rows());
        Engine::ALL.into_iter().filter(move |&engine| {
            engine.takes(c.element, terms) && line.device.offers(engine, c, terms)
        })
    }

    /// Queues the measuring of its operands, if there is an engine for it, and room in `workspace`.
    pub fn assess(self, line: Stream, workspace: Region) -> Result<Option<Assessed>> {
        let Self { c, l, u } = self;
        let has_room = Operands::bytes(l.shape(), u.columns()) <= workspace.bytes();
        if c.is_empty() || !has_room || self.engines(line).next().is_none() {
            return Ok(None);
        }
        let operands = Operands { l, u, workspace };
        line.submit(Op::Assess(operands))?;
        Ok(Some(Assessed { product: self, operands }))
    }
}

/// A product whose statistics are on their way.
#[derive(Clone, Copy)]
pub struct Assessed {
    pub product: Product,
    operands: Operands,
}

impl Assessed {
    /// Waits for the statistics, chooses an engine, and queues all that comes before the update.
    pub fn choose(self, line: Stream, tally: &mut Engines) -> Result<Update> {
        let (Self { product, operands }, mut statistics) =
            (self, [OperandStatistics::default(); 2]);
        line.read(operands.statistics(), &mut statistics)?;
        let (c, terms) = (product.c, product.u.rows());
        let engine = product.engines(line).find(|each| each.holds(c.element(), terms, statistics));
        tally.count(engine, engine == product.engines(line).next(), c.element().is_single());
        let Some(engine) = engine else { return Ok(Update::Native(product)) };
        if !c.element().is_single() {
            return Ok(Update::Gauss(product));
        }
        let passes = Split::passes(operands, engine);
        let (&last, earlier) = passes.split_last().expect("a product has terms");
        for &split in earlier {
            line.submit(Op::Split(split))?;
            line.submit(Op::SplitUpdate { c, split, first: 0 })?;
        }
        line.submit(Op::Split(last))?;
        Ok(Update::Split(c, last))
    }
}

/// What is left of a product once its engine is chosen.
#[derive(Clone, Copy)]
pub enum Update {
    Native(Product),
    Gauss(Product),
    /// This no longer reads L or U.
    Split(View, Split),
}

impl Update {
    /// Queues it for some `columns` of C. A split's must start at a multiple of [`Split::COLUMN_UNIT`].
    pub fn queue(self, line: Stream, columns: Range<usize>) -> Result<()> {
        let part = |view: View| view.block(.., columns.clone());
        match self {
            Self::Split(c, split) => {
                line.submit(Op::SplitUpdate { c: part(c), split, first: columns.start })
            }
            Self::Gauss(Product { c, l, u }) => {
                line.submit(Op::GaussUpdate { c: part(c), l, u: part(u) })
            }
            Self::Native(Product { c, l, u }) => {
                let (c, u) = (part(c), part(u));
                let most = if c.element().is_single() { MOST_FP32_TERMS } else { u.rows().max(1) };
                pieces(0..u.rows(), most).filter(|_| !c.is_empty()).try_for_each(|terms| {
                    let (a, b) = (l.block(.., terms.clone()), u.block(terms, ..));
                    line.submit(Op::Update { c, a, transpose: Transpose::No, b })
                })
            }
        }
    }
}

/// How many updates were assessed, and where those went that the quickest engine could not hold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Engines {
    assessed: usize,
    /// For each of [`Engines::WAYS`].
    passed_on: [usize; 4],
}

impl Engines {
    const WAYS: [&str; 4] = ["with four real products", "in wide FP16", "in TF32", "in FP32"];

    fn count(&mut self, engine: Option<Engine>, is_quickest: bool, is_single: bool) {
        let way = match engine {
            Some(Engine::WideFp16) => 1,
            Some(Engine::Tf32) => 2,
            None if is_single => 3,
            _ => 0,
        };
        self.assessed += 1;
        self.passed_on[way] += usize::from(!is_quickest);
    }
}

/// Notes for a report, each after a semicolon.
impl fmt::Display for Engines {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut used = self.passed_on.iter().zip(Self::WAYS).filter(|(count, _)| **count > 0);
        used.try_for_each(|(count, way)| {
            write!(formatter, "; {count} of {} updates {way}", self.assessed)
        })
    }
}
