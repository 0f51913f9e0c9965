//! Launches the split and the tensor-core update. The constants here repeat the kernels'.

use std::ops::Range;

use cudarc::driver::sys::CUstream;

use super::lu_kernels::Chip;
use super::module::{Grid, Module, arguments, clear, ptx};
use crate::device::{Split, SplitLayout};
use crate::error::Result;
use crate::view::{Region, View};

const MEASURE_THREADS: usize = 256;
const SPLIT_THREADS: usize = 1024;
const GROUP_LINES: usize = 8;
const GROUP_BYTES: usize = GROUP_LINES * SplitLayout::CHUNK_TERMS * 4;
/// Holds the ring and the shelf, in either form.
const HOPPER_SHARED_BYTES: u32 = 226 << 10;
/// Hopper's blocks work in pairs.
const PAIR: usize = 2;
/// The entries of C, real or complex, that one of an H100's multiprocessors updates while a panel
/// is factored. Both times grow with the panel's width.
const ENTRIES_PER_PANEL: [usize; 2] = [3_600_000, 2_400_000];

/// `Operand` in `split_layout.cuh`.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Operand {
    halves: usize,
    factors: usize,
    lines: i32,
    groups: i32,
}

/// `Form` there.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Form {
    l: Operand,
    u: Operand,
    chunks: i32,
}

impl Form {
    /// For these `columns` of U, with so many `lines` of L.
    fn new(split: Split, layout: SplitLayout, lines: usize, columns: &Range<usize>) -> Self {
        let [_, l_factors, u_factors, l_halves, u_halves] = layout.parts(split.workspace);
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
            chunks: (layout.terms / SplitLayout::CHUNK_TERMS) as i32,
        }
    }
}

/// A build of the update kernel, named for the first cards that run it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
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
}

pub struct SplitKernels {
    module: Module,
    hopper: bool,
    chip: Chip,
}

impl SplitKernels {
    pub fn load(kernel: UpdateKernel, chip: Chip) -> Result<Self> {
        let hopper = kernel == UpdateKernel::Hopper;
        let updates = &[c"update", c"gauss_update"][..1 + usize::from(hopper)];
        let names =
            [&[c"measure_rows", c"split_u", c"split_real_l", c"split_complex_l"], updates].concat();
        let text =
            [ptx!("update_turing"), ptx!("update_ampere"), ptx!("update_hopper")][kernel as usize];
        let mut module = Module::load(text, &names)?;
        if hopper {
            updates.iter().try_for_each(|name| module.reserve_shared(name, HOPPER_SHARED_BYTES))?;
        }
        Ok(Self { module, hopper, chip })
    }

    /// The real form, and Gauss's if it is on offer. The kernels choose by the data.
    fn forms(&self, split: Split, columns: Range<usize>) -> [Form; 2] {
        let (l, all) = (split.l.shape(), split.u.columns());
        let gauss = SplitLayout::gauss(l, all).filter(|_| self.hopper);
        [
            Form::new(split, SplitLayout::real(l, all), l.rows * l.element.parts(), &columns),
            gauss.map(|layout| Form::new(split, layout, l.rows, &columns)).unwrap_or_default(),
        ]
    }

    pub fn split(&self, stream: CUstream, split: Split) -> Result<()> {
        let Split { l, u, witnesses, workspace } = split;
        let ([real, gauss], parts) = (self.forms(split, 0..u.columns()), l.element().parts());
        let verdict = SplitLayout::real(l.shape(), u.columns()).parts(workspace)[0];
        // `Witnesses` in `split.cuh`.
        let witnesses = [witnesses.address(), witnesses.ld() * parts, witnesses.columns()];
        let (terms, u_ld) = (u.rows() * parts, u.ld() * parts);
        let down = terms.div_ceil(MEASURE_THREADS);
        let across = (8 * self.chip.multiprocessors).div_ceil(down).min(u.columns().div_ceil(16));
        let measuring = Grid { blocks: (down, across), ..Grid::new(1, MEASURE_THREADS) };
        let by_group = |groups: i32| Grid::new(groups as usize, SPLIT_THREADS);
        let split_l = if parts == 1 { c"split_real_l" } else { c"split_complex_l" };
        clear(stream, verdict)?;
        let (terms, verdict) = (terms as i32, verdict.address());
        // SAFETY: the arguments follow the kernels' signatures, and the views are valid on this card.
        unsafe {
            self.module.kernel(c"measure_rows").launch(
                stream,
                measuring,
                arguments![u.address(), u_ld, terms, real.u.lines, parts as i32, verdict],
            )?;
            self.module.kernel(c"split_u").launch(
                stream,
                by_group(real.u.groups.max(gauss.u.groups)),
                arguments![u.address(), u_ld, terms, real, gauss, verdict],
            )?;
            self.module.kernel(split_l).launch(
                stream,
                by_group(real.l.groups),
                arguments![
                    l.address(),
                    l.ld(),
                    l.columns() as i32,
                    real,
                    gauss,
                    witnesses,
                    verdict
                ],
            )
        }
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
        let [real, gauss] = self.forms(split, first..first + c.columns());
        let grid = if self.hopper {
            Grid::new(self.hopper_blocks(spare), 384)
        } else {
            let down = (real.l.lines as usize).div_ceil(SplitLayout::TILE_ROWS);
            Grid::new(down * c.columns().div_ceil(SplitLayout::TILE_COLUMNS), 256)
        };
        let kernels = [(c"gauss_update", c.ld()), (c"update", c.ld() * c.element().parts())];
        kernels[usize::from(gauss.chunks == 0)..].iter().try_for_each(|&(name, ld)| {
            // SAFETY: as in `split`.
            unsafe {
                self.module.kernel(name).launch(
                    stream,
                    grid,
                    arguments![c.address(), ld, real, gauss, split.workspace.address()],
                )
            }
        })
    }
}
