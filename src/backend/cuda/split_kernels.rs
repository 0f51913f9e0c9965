//! Launches the split and the tensor-core update. The constants here repeat the kernels'.

use std::ffi::CStr;
use std::ops::Range;

use cudarc::driver::sys::CUstream;

use super::lines::{self, Lines};
use super::lu_kernels::DeviceProperties;
use super::module::{Grid, Module, arguments, ptx};
use crate::backend::{Engine, Operands, Split, SplitLayout};
use crate::error::Result;
use crate::matrix::{Region, View};

/// The kernels that split and update for each of `Engine::ALL`.
const KERNELS: [[&CStr; 2]; 4] = [
    [c"split_gauss", c"update_gauss"],
    [c"split_fp16", c"update_fp16"],
    [c"split_wide_fp16", c"update_wide_fp16"],
    [c"split_tf32", c"update_tf32"],
];
const SPLIT_THREADS: usize = 256;
const SPLIT_CHUNKS: usize = 8;
const GROUP_LINES: usize = 8;
const GROUP_BYTES: usize = GROUP_LINES * SplitLayout::CHUNK_BYTES;
/// Holds the ring and the shelf, for any engine.
const HOPPER_SHARED_BYTES: u32 = 226 << 10;
/// Hopper's blocks work in pairs.
const PAIR: usize = 2;
/// The entries of C, real or complex, that one of an H100's multiprocessors updates while a panel
/// is factored. Both times grow with the panel's width.
const ENTRIES_PER_PANEL: [usize; 2] = [3_600_000, 2_400_000];

/// `Operand` in `split_layout.cuh`.
#[derive(Clone, Copy)]
#[repr(C)]
struct Operand {
    halves: usize,
    factors: usize,
    lines: i32,
    groups: i32,
}

/// `Form` there.
#[derive(Clone, Copy)]
#[repr(C)]
struct Form {
    l: Operand,
    u: Operand,
    chunks: i32,
}

impl Form {
    /// For these `columns` of U.
    fn new(split: Split, columns: &Range<usize>) -> Self {
        let (layout, [l_factors, u_factors, l_halves, u_halves]) = (split.layout(), split.parts());
        let lines = split.operands.l.rows() * lines_per_row(split);
        let operand =
            |halves: Region, factors: Region, lines: &Range<usize>, padded: usize| Operand {
                halves: halves.part(lines.start / GROUP_LINES * GROUP_BYTES.., ..).address(),
                factors: factors.part(lines.start * size_of::<f32>().., ..).address(),
                lines: lines.len() as i32,
                groups: (padded / GROUP_LINES) as i32,
            };
        Self {
            l: operand(l_halves, l_factors, &(0..lines), layout.rows),
            u: operand(u_halves, u_factors, columns, layout.columns),
            chunks: layout.chunks as i32,
        }
    }
}

/// Gauss's kernel sees C as complex, and the others see a real matrix.
fn lines_per_row(split: Split) -> usize {
    if split.engine == Engine::Gauss { 1 } else { split.operands.l.element().parts() }
}

/// A build of the update kernel, named for the first cards that run it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UpdateKernel {
    /// Compute capability 7.5 and later.
    Turing,
    /// Compute capability 8.0 and later.
    Ampere,
    /// Compute capability 9.0 only.
    Hopper,
}

impl UpdateKernel {
    /// The quickest for a card. Hopper's is PTX of CUDA 12.0, which older drivers refuse.
    pub(super) fn best_for(capability: (i32, i32), driver_version: i32) -> Self {
        match capability {
            (9, 0) if driver_version >= 12_000 => Self::Hopper,
            (8.., _) => Self::Ampere,
            _ => Self::Turing,
        }
    }

    /// Whether it has this `engine`.
    pub(super) fn has(self, engine: Engine) -> bool {
        match engine {
            Engine::Gauss => self == Self::Hopper,
            Engine::Fp16 | Engine::WideFp16 => true,
            Engine::Tf32 => self != Self::Turing,
        }
    }
}

pub struct SplitKernels {
    module: Module,
    hopper: bool,
    chip: DeviceProperties,
}

impl SplitKernels {
    pub fn load(kernel: UpdateKernel, chip: DeviceProperties) -> Result<Self> {
        let hopper = kernel == UpdateKernel::Hopper;
        let engines = Engine::ALL.into_iter().filter(|&engine| kernel.has(engine));
        let pairs: Vec<_> = engines.map(|engine| KERNELS[engine as usize]).collect();
        let names = [&[c"assess"], pairs.as_flattened()].concat();
        let text =
            [ptx!("update_turing"), ptx!("update_ampere"), ptx!("update_hopper")][kernel as usize];
        let mut module = Module::load(text, &names)?;
        if hopper {
            pairs
                .iter()
                .try_for_each(|[_, update]| module.reserve_shared(update, HOPPER_SHARED_BYTES))?;
        }
        Ok(Self { module, hopper, chip })
    }

    pub fn assess(&self, stream: CUstream, operands: Operands) -> Result<()> {
        lines::assess(&self.module, stream, operands)
    }

    pub fn split(&self, stream: CUstream, split: Split) -> Result<()> {
        let ([l, u], form) =
            (Lines::of(split.operands), Form::new(split, &(0..split.operands.u.columns())));
        // Each chunk of Gauss's terms is written as three.
        let chunks = split.layout().chunks / if split.engine == Engine::Gauss { 3 } else { 1 };
        let blocks = ((form.l.groups + form.u.groups) as usize, chunks.div_ceil(SPLIT_CHUNKS));
        let grid = Grid { blocks, ..Grid::new(1, SPLIT_THREADS) };
        let kernel = self.module.kernel(KERNELS[split.engine as usize][0]);
        // SAFETY: the arguments follow the kernel's signature, and the views are valid on this card.
        unsafe { kernel.launch(stream, grid, arguments![l, u, form]) }
    }

    pub fn update(&self, stream: CUstream, c: View, split: Split, first: usize) -> Result<()> {
        let (spare, shared) = if self.hopper && first > 0 { self.room(c) } else { (0, 0) };
        for (columns, spare) in [(0..shared, spare), (shared..c.columns(), 0)] {
            let (first, c) = (first + columns.start, c.block(.., columns));
            if !c.is_empty() {
                self.launch_update(stream, c, split, first, spare)?;
            }
        }
        Ok(())
    }

    /// Hopper's blocks stay until their launch ends, so they must leave a panel its multiprocessors
    /// from the start. Returns how many, and the columns of `c` that take as long as the panel.
    fn room(&self, c: View) -> (usize, usize) {
        let spare = self.chip.strip_multiprocessors(c.rows());
        let columns =
            self.hopper_blocks(spare) * ENTRIES_PER_PANEL[c.element().parts() - 1] / c.rows();
        let units = (columns + Split::COLUMN_UNIT / 2) / Split::COLUMN_UNIT;
        (spare, (units * Split::COLUMN_UNIT).min(c.columns()))
    }

    /// The blocks of a launch that leaves `spare` multiprocessors free.
    fn hopper_blocks(&self, spare: usize) -> usize {
        self.chip.multiprocessors.saturating_sub(spare) / PAIR * PAIR
    }

    fn launch_update(
        &self,
        stream: CUstream,
        c: View,
        split: Split,
        first: usize,
        spare: usize,
    ) -> Result<()> {
        let form = Form::new(split, &(first..first + c.columns()));
        let grid = if self.hopper {
            Grid::new(self.hopper_blocks(spare), 384)
        } else {
            let down = (form.l.lines as usize).div_ceil(SplitLayout::TILE_ROWS);
            Grid::new(down * c.columns().div_ceil(SplitLayout::TILE_COLUMNS), 256)
        };
        let kernel = self.module.kernel(KERNELS[split.engine as usize][1]);
        let ld = c.ld() * lines_per_row(split);
        // SAFETY: as in `split`.
        unsafe { kernel.launch(stream, grid, arguments![c.address(), ld, form]) }
    }
}
