//! Queues a product on the INT8 engine, tile by tile.

use std::ops::Range;

use super::executor::Executor;
use crate::backend::{Moduli, Op, Residues, Tile, carve};
use crate::error::Result;
use crate::matrix::{Gemm, Half, Region, pieces};
use crate::planner::Tiling;

/// Tells the dither of U's terms from that of L's.
const SEEDS: [u32; 2] = [0, 1 << 31];

/// A product whose operands have been assessed, and the way that it is to be cut.
#[derive(Clone, Copy)]
pub(super) struct Tiled {
    pub moduli: Moduli,
    pub tiling: Tiling,
    /// Those of L's rows, and of U's columns.
    pub norms: [Region; 2],
    pub workspace: Region,
}

impl Tiled {
    /// Queues C -= L U, in all of C or in the `half` on one side of its diagonal.
    pub fn queue(self, executor: Executor, product: Gemm, half: Option<Half>) -> Result<()> {
        let (Gemm { a: l, b: u, c, .. }, Self { moduli, tiling, .. }) = (product, self);
        let memory = carve(self.workspace, tiling.sizes(moduli));
        let residues = |side: usize, lines: Range<usize>, terms: Range<usize>| {
            let [start, end] = [lines.start, lines.end].map(|line| line * size_of::<i32>());
            let to = Residues {
                kernel: tiling.kernel,
                moduli,
                side,
                norms: self.norms[side].part(start..end, ..),
                terms: terms.len(),
                memory: memory[side],
            };
            let seed = SEEDS[side] + terms.start as u32;
            let from = if side == 0 { l.block(lines, terms) } else { u.block(terms, lines) };
            executor.run(Op::Residues { to, from, seed }).map(|()| to)
        };
        for strip in pieces(0..c.columns(), tiling.columns) {
            let all_rows = match half {
                None => 0..c.rows(),
                Some(Half::Lower) => strip.start..c.rows(),
                Some(Half::Upper) => 0..c.rows().min(strip.end),
            };
            for terms in pieces(0..product.terms(), tiling.terms) {
                let u = residues(1, strip.clone(), terms.clone())?;
                for rows in pieces(all_rows.clone(), tiling.rows) {
                    let columns = match half {
                        None => strip.clone(),
                        Some(Half::Lower) => strip.start..strip.end.min(rows.end),
                        Some(Half::Upper) => strip.start.max(rows.start)..strip.end,
                    };
                    let half =
                        half.map(|half| (half, rows.start as isize - columns.start as isize));
                    let l = residues(0, rows.clone(), terms.clone())?;
                    let tile = Tile {
                        l,
                        u,
                        columns: [columns.start - strip.start, columns.len()],
                        products: memory[2],
                        half,
                    };
                    executor.run(Op::Int8Gemm { tile, element: c.element() })?;
                    executor.run(Op::Rebuild { c: c.block(rows, columns), tile })?;
                }
            }
        }
        Ok(())
    }
}
