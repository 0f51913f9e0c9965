//! Launches the kernels of `int8.cu` and `int8_wgmma.cu`.

use super::engines::Lines;
use super::launcher::{Launcher, launch};
use super::moduli::{Weights, tables};
use crate::backend::constants::*;
use crate::backend::cuda::module::Grid;
use crate::backend::{Int8Kernel, Moduli, Residues, Tile};
use crate::error::Result;
use crate::matrix::{Half, Operand, Region, View};

const WORD: usize = size_of::<u32>();

/// `Planes` in `int8.cu`.
#[repr(C)]
struct Planes {
    words: usize,
    plane_step: usize,
    steps: [i32; 2],
    swizzle: i32,
    are_rows: i32,
}

/// `Target` in `int8.cuh`.
#[repr(C)]
struct Target {
    c: usize,
    ld: usize,
    norms: [usize; 2],
    bits: [i32; 2],
    rows: i32,
    half: [i32; 2],
}

/// `Product` in `int8_wgmma.cu`.
#[repr(C)]
struct Product {
    operands: [[usize; 2]; 2],
    residues: usize,
    sizes: [i32; 5],
    half: [i32; 2],
    moduli: [u32; MOST_MODULI],
}

/// Whether an operand's integers need three words.
fn is_wide(moduli: Moduli) -> bool {
    moduli.bits.iter().any(|&bits| bits >= 63 * Moduli::BIT_PARTS)
}

/// The `side` and `shift` of a tile's half.
fn half(tile: Tile) -> [i32; 2] {
    tile.half
        .map_or([0; 2], |(half, shift)| [if half == Half::Lower { 1 } else { -1 }, shift as i32])
}

impl Launcher<'_> {
    pub fn residues(self, to: Residues, from: Operand, seed: u32) -> Result<()> {
        let (lines, bits) = (Lines::new(from, to.side, to.norms), to.moduli.bits[to.side]);
        let blocks = (to.lines().div_ceil(RESIDUE_LINES), to.terms.div_ceil(RESIDUE_TERMS));
        let (name, grid) = (
            ["residues_2", "residues_3"][usize::from(is_wide(to.moduli))],
            Grid::plane(blocks, INT8_THREADS),
        );
        let (steps, swizzle) = match to.kernel {
            Int8Kernel::Vendor => ([RESIDUE_TERMS, to.line_bytes()], 0),
            Int8Kernel::Hopper => ([to.padded_lines() * RESIDUE_TERMS, RESIDUE_TERMS], 7),
        };
        let planes = Planes {
            words: to.memory.address(),
            plane_step: to.plane_bytes() / WORD,
            steps: steps.map(|bytes| (bytes / WORD) as i32),
            swizzle,
            are_rows: (to.kernel == Int8Kernel::Hopper && to.side == 0).into(),
        };
        // SAFETY: the arguments follow the kernel's signature, and the memory is valid on this card.
        unsafe { launch!(self, name, grid, lines, bits, seed, planes, tables(to.moduli).0) }
    }

    pub fn multiply_residues(self, tile @ Tile { l, u, .. }: Tile) -> Result<()> {
        let ([rows, columns], moduli) = (tile.padded(), l.moduli);
        let product = Product {
            operands: [(l, 0), (u, tile.columns[0])].map(|(all, first)| {
                [all.memory.address() + first * RESIDUE_TERMS, all.padded_lines() * RESIDUE_TERMS]
            }),
            residues: tile.products.address(),
            sizes: [
                rows,
                columns,
                l.line_bytes() / RESIDUE_TERMS,
                moduli.planes(),
                moduli.form as usize,
            ]
            .map(|size| size as i32),
            half: half(tile),
            moduli: tables(moduli).1.moduli,
        };
        let grid = Grid::wgmma(self.card.multiprocessors, INT8_WGMMA_THREADS);
        // SAFETY: as above.
        unsafe { launch!(self, "multiply_residues", grid, product) }
    }

    pub fn rebuild(self, c: View, tile: Tile) -> Result<()> {
        let (Residues { kernel, moduli, .. }, [rows, columns]) = (tile.l, tile.padded());
        let to = Target {
            c: c.address(),
            ld: c.ld(),
            norms: tile.norms().map(Region::address),
            bits: moduli.bits,
            rows: c.rows() as i32,
            half: half(tile),
        };
        let (words, products) = (rows * kernel.sum_bytes() / WORD, tile.products.address());
        let grid = Grid::plane((c.columns(), words.div_ceil(INT8_THREADS)), INT8_THREADS);
        // SAFETY: as above.
        unsafe {
            if kernel == Int8Kernel::Hopper {
                let name = ["rebuild_3", "rebuild_4", "rebuild_5"][Weights::limbs(moduli) - 3];
                launch!(self, name, grid, to, products, words, words * columns, tables(moduli).1)
            } else {
                let name = ["rebuild_2", "rebuild_3"][usize::from(is_wide(moduli))];
                launch!(self, name, grid, to, products, words, words * columns, tables(moduli).0)
            }
        }
    }
}
