//! A worker's arithmetic in applying a factored panel to other columns.

use std::ops::Range;

use super::product::Product;
use super::solve::substitute;
use super::worker::Worker;
use crate::backend::{Op, Stream};
use crate::error::Result;
use crate::matrix::{Direction, Triangle, View};

/// Columns of A on a worker, with all their rows.
#[derive(Clone, Copy)]
pub struct Columns {
    pub view: View,
    /// Which column of A the first is.
    pub start: usize,
}

impl Columns {
    /// Which columns of A they are, if they are adjacent there. Also the rows of their diagonal.
    pub fn range(self) -> Range<usize> {
        self.start..self.start + self.view.columns()
    }

    pub fn cut(self, count: usize) -> [Self; 2] {
        let right = Self { view: self.view.block(.., count..), start: self.start + count };
        [Self { view: self.view.block(.., ..count), ..self }, right]
    }

    /// What is left of applying this panel to `target` once U12 is there: A22 -= L21 U12.
    pub fn product(self, target: View) -> Product {
        let (rows, below) = (self.range(), self.range().end..);
        Product {
            c: target.block(below.clone(), ..),
            l: self.view.block(below, ..),
            u: target.block(rows, ..),
        }
    }
}

impl Worker<'_> {
    /// Applies the swaps of these `rows` to `a`.
    pub(super) fn swap(&self, line: Stream, rows: Range<usize>, a: View) -> Result<()> {
        let pivots = self.pivots.of_rows(rows);
        line.submit(Op::SwapRows { a, pivots, direction: Direction::Forwards })
    }

    /// U12 = L11⁻¹ A12. Returns what is left to do.
    pub(super) fn solve_for_u(&self, panel: Columns, target: View) -> Result<Product> {
        let product = panel.product(target);
        substitute(
            self.arithmetic,
            Triangle::lower(panel.view.block(panel.range(), ..)),
            product.u,
        )?;
        Ok(product)
    }

    /// Applies `panel`'s swaps and diagonal block to `target`, and returns what is left to do.
    pub(super) fn begin_elimination(&self, panel: Columns, target: View) -> Result<Product> {
        self.swap(self.arithmetic, panel.range(), target)?;
        self.solve_for_u(panel, target)
    }
}
