//! Launches the kernels of `int8.cu`.

use super::engines::Lines;
use super::launcher::{Launcher, launch};
use super::moduli::Table;
use crate::backend::constants::{INT8_THREADS, RESIDUE_LINES, RESIDUE_TERMS};
use crate::backend::cuda::module::Grid;
use crate::backend::{Moduli, Residues, Tile};
use crate::error::Result;
use crate::matrix::{Half, Operand, Region, View};

/// `Target` in `int8.cu`.
#[repr(C)]
struct Target {
    c: usize,
    ld: usize,
    norms: [usize; 2],
    bits: [i32; 2],
    rows: i32,
    side: i32,
    shift: i32,
}

/// Whether an operand's integers need three words.
fn is_wide(moduli: Moduli) -> bool {
    moduli.bits.iter().any(|&bits| bits >= 63 * Moduli::BIT_PARTS)
}

impl Launcher<'_> {
    pub fn residues(self, to: Residues, from: Operand, seed: u32) -> Result<()> {
        let (lines, bits) = (Lines::new(from, to.side, to.norms), to.moduli.bits[to.side]);
        let blocks = (to.lines().div_ceil(RESIDUE_LINES), to.terms.div_ceil(RESIDUE_TERMS));
        let (name, grid) = (
            ["residues_2", "residues_3"][usize::from(is_wide(to.moduli))],
            Grid::plane(blocks, INT8_THREADS),
        );
        let (planes, words) = (to.memory.address(), to.plane_bytes() / size_of::<u32>());
        // SAFETY: the arguments follow the kernel's signature, and the memory is valid on this card.
        unsafe {
            launch!(self, name, grid, lines, bits, seed, planes, words, *Table::of(to.moduli))
        }
    }

    pub fn rebuild(self, c: View, tile: Tile, half: Option<(Half, isize)>) -> Result<()> {
        let (moduli, [rows, columns]) = (tile.l.moduli, tile.padded());
        let (side, shift) = half.map_or((0, 0), |(half, shift)| {
            (if half == Half::Lower { 1 } else { -1 }, shift as i32)
        });
        let norms = tile.norms().map(Region::address);
        let to = Target {
            c: c.address(),
            ld: c.ld(),
            norms,
            bits: moduli.bits,
            rows: c.rows() as i32,
            side,
            shift,
        };
        let name = ["rebuild_2", "rebuild_3"][usize::from(is_wide(moduli))];
        let grid = Grid::plane((c.columns(), c.rows().div_ceil(INT8_THREADS)), INT8_THREADS);
        // SAFETY: as above.
        unsafe {
            launch!(
                self,
                name,
                grid,
                to,
                tile.products.address(),
                rows,
                rows * columns,
                *Table::of(moduli)
            )
        }
    }
}
