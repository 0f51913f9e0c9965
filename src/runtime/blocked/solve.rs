//! Triangular solves on the first worker, with factors that may be anywhere.

use super::slabs::Slabs;
use super::step::{Columns, Sweep};
use crate::backend::MatrixStatistics;
use crate::error::Result;
use crate::matrix::{Gemm, Half, Transpose, View};
use crate::planner::{Block, Layout};

/// Columns of the factors that are used together.
enum Part {
    Here(Block),
    OnPeer(Block),
    OnHost(Block),
}

fn parts(layout: &Layout) -> Vec<Part> {
    let last = layout.last_slab();
    let mut parts: Vec<Part> =
        layout.blocks[..last.start].iter().cloned().map(Part::OnHost).collect();
    for block in layout.blocks[last].iter().cloned() {
        match parts.last_mut() {
            _ if block.worker != 0 => parts.push(Part::OnPeer(block)),
            Some(Part::Here(run)) => run.columns.end = block.columns.end,
            _ => parts.push(Part::Here(block)),
        }
    }
    parts
}

/// Queues a solve with a whole triangle, whose `diagonal` has these statistics. Each part is fetched
/// while the one before is in use.
pub fn sweep(slabs: Slabs, sweep: Sweep, diagonal: MatrixStatistics, b: View) -> Result<()> {
    let (worker, mut parts, is_plain) =
        (&slabs.workers[0], parts(slabs.layout), sweep.transpose == Transpose::No);
    if (sweep.half == Half::Lower) != is_plain {
        parts.reverse();
    }
    for (step, part) in parts.iter().enumerate() {
        let (Part::Here(block) | Part::OnPeer(block) | Part::OnHost(block)) = part;
        let columns = block.columns.clone();
        let (rows, beside) = match sweep.half {
            Half::Lower => (columns.start..b.rows(), columns.end..b.rows()),
            Half::Upper => (0..columns.end, 0..columns.start),
        };
        let factor = if let Part::Here(_) = part {
            slabs.find(block).1.matrix
        } else {
            let matrix = worker.buffer(step, columns.len());
            // Protects the buffer's last part until it has been used.
            worker.await_released(step)?;
            if let Part::OnPeer(_) = part {
                let [to, from] = [matrix, slabs.find(block).1.matrix]
                    .map(|side| side.block(rows.clone(), ..).view.region());
                worker.copies.copy_now(to, from)?;
            } else {
                slabs.fetch(worker, Columns { matrix, start: columns.start }, rows)?;
            }
            matrix
        };
        // The coupling ties the part's own rows of B to the others.
        let (own, others) = (b.block(columns.clone(), ..), b.block(beside.clone(), ..));
        let (trsm, coupling) =
            (sweep.trsm(factor.block(columns, ..), own), sweep.operand(factor.block(beside, ..)));
        if !is_plain {
            worker.executor.multiply(Gemm::subtract(own, coupling, others))?;
        }
        worker.executor.trsm_given(trsm, diagonal)?;
        if is_plain {
            worker.executor.multiply(Gemm::subtract(others, coupling, own))?;
        }
        worker.release(step)?;
    }
    Ok(())
}
