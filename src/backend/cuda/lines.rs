//! Operands as the kernels of `kernels/assess.cuh` see them. The constants here repeat its own.

use cudarc::driver::sys::CUstream;

use super::module::{Grid, Module, arguments, clear};
use crate::backend::{OperandStatistics, Operands};
use crate::error::Result;

const BLOCK_LINES: usize = 32;
const THREADS: usize = 512;

/// `Lines` there.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Lines {
    entries: usize,
    line_step: usize,
    term_step: usize,
    tops: usize,
    count: i32,
    terms: i32,
    parts: i32,
    least_top: i32,
}

impl Lines {
    /// The rows of L, and the columns of U.
    pub fn of(operands: Operands) -> [Self; 2] {
        let (Operands { l, u, .. }, element) = (operands, operands.l.element());
        let tops =
            if element.is_single() { operands.tops().map(|tops| tops.address()) } else { [0; 2] };
        let sides = [(l, l.rows(), 1, l.ld()), (u, u.columns(), u.ld(), 1)];
        std::array::from_fn(|side| {
            let (view, count, line_step, term_step) = sides[side];
            Self {
                entries: view.address(),
                line_step: line_step * element.parts(),
                term_step: term_step * element.parts(),
                tops: tops[side],
                count: count as i32,
                terms: l.columns() as i32,
                parts: element.parts() as i32,
                least_top: OperandStatistics::least_tops(element)[side],
            }
        })
    }
}

/// Queues the `assess` kernel of a `module` for this precision.
pub fn assess(module: &Module, stream: CUstream, operands: Operands) -> Result<()> {
    let [l, u] = Lines::of(operands);
    let blocks = |lines: Lines| (lines.count as usize * lines.parts as usize).div_ceil(BLOCK_LINES);
    clear(stream, operands.statistics())?;
    // SAFETY: the arguments follow the kernel's signature, and the views are valid on this card.
    unsafe {
        module.kernel(c"assess").launch(
            stream,
            Grid::new(blocks(l) + blocks(u), THREADS),
            arguments![l, u, operands.statistics().address()],
        )
    }
}
