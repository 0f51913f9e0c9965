//! Launches the kernel of `kernels/update_z.cu`. The constants here repeat its own.

use cudarc::driver::sys::CUstream;

use super::lines;
use super::module::{Grid, Module, arguments, ptx};
use crate::backend::Operands;
use crate::error::Result;
use crate::matrix::{Shape, View};

const TILE_ROWS: usize = 128;
const TILE_COLUMNS: usize = 48;
const STAGE_TERMS: usize = 16;
/// Three stages of two padded planes.
const SHARED_BYTES: usize =
    3 * 2 * size_of::<f64>() * (STAGE_TERMS * (TILE_ROWS + 2) + TILE_COLUMNS * 24 + 8);
/// On an H100, smaller products gain nothing over cuBLAS.
const LEAST_TERMS: usize = 256;
const LEAST_ENTRIES: usize = 16_000_000;

pub struct ZKernel(Module);

impl ZKernel {
    pub fn load() -> Result<Self> {
        let mut module = Module::load(ptx!("update_z_hopper"), &[c"assess", c"update_z"])?;
        module.reserve_shared(c"update_z", SHARED_BYTES as u32)?;
        Ok(Self(module))
    }

    /// Whether it can do a product of so many `terms`, and is quicker than cuBLAS.
    pub fn takes(c: Shape, terms: usize) -> bool {
        terms.is_multiple_of(STAGE_TERMS)
            && terms >= LEAST_TERMS
            && c.order() >= TILE_ROWS
            && c.rows * c.columns >= LEAST_ENTRIES
    }

    pub fn assess(&self, stream: CUstream, operands: Operands) -> Result<()> {
        lines::assess(&self.0, stream, operands)
    }

    /// C -= L U, for a product that it takes.
    pub fn update(&self, stream: CUstream, c: View, l: View, u: View) -> Result<()> {
        let tiles = c.rows().div_ceil(TILE_ROWS) * c.columns().div_ceil(TILE_COLUMNS);
        let [rows, columns, terms] = [c.rows(), c.columns(), u.rows()].map(|size| size as i32);
        let [c, l, u] = [c, l, u].map(|view| (view.address(), view.ld()));
        // SAFETY: the arguments follow the kernel's signature, and the views are valid on this
        // card.
        unsafe {
            self.0.kernel(c"update_z").launch(
                stream,
                Grid::new(tiles, 256),
                arguments![c.0, c.1, l.0, l.1, u.0, u.1, rows, columns, terms],
            )
        }
    }
}
