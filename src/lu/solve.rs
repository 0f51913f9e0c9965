//! Triangular solves on the first worker, with factors that may be anywhere.

use super::home::Home;
use super::layout::Block;
use super::placement::Placement;
use crate::backend::{MatrixStatistics, Op, Stream};
use crate::error::Result;
use crate::matrix::{Direction, Factor, Halves, Transpose, Triangle, View};

/// B = op(A)⁻¹ B. The last slab of the factors is on the cards, and the others are at home.
pub struct Solve<'a> {
    pub placement: Placement<'a>,
    pub a: &'a Home<'a>,
    pub transpose: Transpose,
    /// The survey of U's diagonal.
    pub diagonal: MatrixStatistics,
    /// On the first worker.
    pub b: View,
}

/// Columns of the factors that are used together.
enum Part {
    Here(Block),
    OnPeer(Block),
    AtHome(Block),
}

impl Solve<'_> {
    /// Queues the whole solve. The first worker must have the pivots.
    pub fn run(&self) -> Result<()> {
        let (worker, a) = (&self.placement.workers[0], self.b);
        let swap = |direction| {
            worker.arithmetic.submit(Op::SwapRows { a, pivots: worker.pivots, direction })
        };
        if self.transpose == Transpose::No {
            swap(Direction::Forwards)?;
        }
        self.run_without_swaps()?;
        if self.transpose != Transpose::No {
            swap(Direction::Backwards)?;
        }
        Ok(())
    }

    /// Queues B = op(L U)⁻¹ B.
    pub fn run_without_swaps(&self) -> Result<()> {
        Triangle::both(self.a.matrix, self.transpose)
            .into_iter()
            .try_for_each(|triangle| self.sweep(triangle))
    }

    /// Queues B = U⁻¹ B, for a B that rode along with the factorisation.
    pub fn run_with_u(&self) -> Result<()> {
        self.sweep(Triangle::both(self.a.matrix, Transpose::No)[1])
    }

    fn parts(&self) -> Vec<Part> {
        let (layout, last) = (self.placement.layout, self.placement.layout.last_slab());
        let mut parts: Vec<Part> =
            layout.blocks[..last.start].iter().cloned().map(Part::AtHome).collect();
        for block in layout.blocks[last].iter().cloned() {
            match parts.last_mut() {
                _ if block.worker != 0 => parts.push(Part::OnPeer(block)),
                Some(Part::Here(run)) => run.columns.end = block.columns.end,
                _ => parts.push(Part::Here(block)),
            }
        }
        parts
    }

    /// B = whole⁻¹ B. Each part is fetched while the one before is in use.
    fn sweep(&self, whole: Triangle) -> Result<()> {
        let (worker, mut parts) = (&self.placement.workers[0], self.parts());
        if !whole.runs_forwards() {
            parts.reverse();
        }
        for (step, part) in parts.iter().enumerate() {
            let (Part::Here(block) | Part::OnPeer(block) | Part::AtHome(block)) = part;
            let columns = block.columns.clone();
            let (rows, beside) = match whole.factor {
                Factor::L => (columns.start..self.b.rows(), columns.end..self.b.rows()),
                Factor::U => (0..columns.end, 0..columns.start),
            };
            let view = if let Part::Here(_) = part {
                self.placement.find(block).1
            } else {
                let buffer = worker.buffer(step, columns.len());
                // Protects the buffer's last part until it has been used.
                worker.await_released(step)?;
                if let Part::OnPeer(_) = part {
                    let [to, from] = [buffer, self.placement.find(block).1]
                        .map(|side| side.block(rows.clone(), ..).region());
                    worker.copies.copy_now(to, from)?;
                } else {
                    self.a.fetch(worker, buffer, rows, columns.clone())?;
                }
                buffer
            };
            let triangle = Triangle { block: view.block(columns.clone(), ..), ..whole };
            let (own, others) = (self.b.block(columns, ..), self.b.block(beside.clone(), ..));
            self.apply(triangle, view.block(beside, ..), own, others)?;
            worker.release(step)?;
        }
        Ok(())
    }

    /// Solves for the `own` rows of B, which `coupling` ties to the `others`.
    fn apply(&self, triangle: Triangle, coupling: View, own: View, others: View) -> Result<()> {
        let (line, transpose) = (self.placement.workers[0].arithmetic, self.transpose);
        let update = |c, b| match coupling.is_empty() {
            true => Ok(()),
            false => line.submit(Op::Update { c, a: coupling, transpose, b }),
        };
        if transpose != Transpose::No {
            update(own, others)?;
        }
        if self.diagonal.is_moderate(own.element()) {
            line.submit(Op::SolveTriangle { triangle, b: own })?;
        } else {
            substitute(line, triangle, own)?;
        }
        if transpose == Transpose::No {
            update(others, own)?;
        }
        Ok(())
    }
}

/// Queues B = triangle⁻¹ B as updates and small substitutions. Nothing is inverted, so pivots may
/// be of any size.
pub fn substitute(line: Stream, triangle: Triangle, b: View) -> Result<()> {
    if b.rows() <= Op::SUBSTITUTE_ORDER {
        return line.submit(Op::Substitute { triangle, b });
    }
    let Halves { first, coupling, second } = triangle.halve(b, Op::SUBSTITUTE_ORDER);
    substitute(line, first.0, first.1)?;
    line.submit(Op::Update {
        c: second.1,
        a: coupling,
        transpose: triangle.transpose,
        b: first.1,
    })?;
    substitute(line, second.0, second.1)
}
