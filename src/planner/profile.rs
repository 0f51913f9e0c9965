//! Every number that decides where work runs and how it is cut. Unless it says otherwise, each was
//! measured with `gpu-solve bench` on an H100 beside 16 cores.

use crate::backend::{Card, Thresholds, UpdateKernel};
use crate::matrix::{Element, Shape};
use crate::os::threads;

// The CPU or a GPU, for arrays on the host. `tools/bench_lapack.py` measures these.

/// Below this many operations, copies and launches cost more than a GPU saves: for an LU, below
/// about n = 770, or 480 for complex.
pub const LEAST_GPU_FLOPS: f64 = 3e8;
/// The same for eigenproblems and SVDs. Singular values alone are quick on the CPU, and need more.
pub const LEAST_SPECTRAL_FLOPS: f64 = 3e7;
pub const LEAST_SINGULAR_VALUES_FLOPS: f64 = 9e8;
/// An estimate.
pub const LEAST_FFT_ELEMENTS: usize = 1 << 20;

/// Whether the CPU is quicker at so many `flops` of a solve with given `factors`. That must also pay
/// for moving them, unless they are so large that several threads send them sooner than one reads them.
pub fn is_small_solve(factors: Shape, nrhs: usize, flops: f64) -> bool {
    match nrhs {
        16.. => flops < LEAST_GPU_FLOPS,
        _ => factors.packed_bytes() < 72 << 20 || threads::available() < 3,
    }
}

// The CPU.

/// The threads for so many operations. Each must repay its start, by this estimate.
pub fn threads_for(flops: f64) -> usize {
    let useful = (flops / 1e7) as usize;
    if useful < 2 { 1 } else { useful.min(threads::available()) }
}

/// Wide panels make quick updates, and narrow ones keep many threads busy. Chosen on 2 and 16 cores.
pub fn cpu_panel_width(order: usize, threads: usize) -> usize {
    (order / (3 * threads).max(16)).next_multiple_of(32).clamp(64, 384)
}

/// The order below which the CPU's Cholesky goes column by column.
pub const CPU_UNBLOCKED_ORDER: usize = 16;
/// With fewer right-hand sides, a thread is limited by reading the factors, not by arithmetic.
pub const LEAST_THREAD_SYSTEMS: usize = 8;
/// The columns that a thread swaps at a time.
pub const SWAPPED_TOGETHER: usize = 16;

// Methods.

const NEVER: usize = usize::MAX;

/// The sizes from which each of our methods pays on `card`.
pub fn thresholds(card: &Card) -> Thresholds {
    let is_hopper = card.architecture == UpdateKernel::Hopper;
    card.thresholds.unwrap_or(Thresholds {
        // Other cards' are the H100's with `--kernel turing`.
        crossover: match card.capability {
            _ if is_hopper => [2_000; 4],
            // By their data sheets, these do FP16 products with FP32 sums at most four times as fast
            // as FP32 ones, and the split needs three.
            (8, 6..) | (12.., _) => [NEVER; 4],
            _ => [16_000, NEVER, 16_000, NEVER],
        },
        // A tall update in c takes all the power that the card may draw, so an LU's panel beside it
        // only slows it down.
        look_ahead: [NEVER, NEVER, 22_000, NEVER],
        // With fast double precision, only Hopper's update outruns it. With slow, this is an estimate.
        refines_from: match card.fast_double {
            false => [500; 2],
            true if is_hopper => [11_000, 5_000],
            true => [NEVER; 2],
        },
        least_gauss: [256, 16_000_000],
    })
}

/// Whether refinement of `b`'s columns is quicker than double precision throughout. It `has_rival` if
/// other cards would stand idle, or the tensor cores are not to be used.
pub fn refinement_pays(card: &Card, b: Shape, has_rival: bool) -> bool {
    // Estimates. With slow double precision, eight residuals then cost half of an LU in it.
    let is_narrow = match card.fast_double {
        true => !has_rival && b.columns <= 2 + b.rows / 2048,
        false => b.columns <= b.rows / 72,
    };
    is_narrow && b.rows >= thresholds(card).refines_from[b.element.parts() - 1]
}

/// Below this, either of cuSOLVER's SVDs takes a millisecond or two.
pub const LEAST_POLAR_ORDER: usize = 32;

// The INT8 engine. These are estimates, from timings of cuBLAS on an H200.

/// The shares of its peak rates that a card sustains in cuBLAS's products, and in a pass over memory.
pub const NATIVE_EFFICIENCY: f64 = 0.78;
pub const INT8_EFFICIENCY: f64 = 0.55;
pub const MEMORY_EFFICIENCY: f64 = 0.8;
/// What each product costs for the wait for its statistics, and each tile for its launches and last wave.
pub const INT8_PRODUCT_SECONDS: f64 = 80e-6;
pub const INT8_TILE_SECONDS: f64 = 30e-6;
/// What the other methods save by working beside a panel.
pub const OVERLAP_SECONDS_PER_COLUMN: f64 = 2.5e-6;
/// The workspace takes the first of these fractions of A that fits.
pub const INT8_SHARES: [usize; 3] = [7, 28, 112];
/// Room for the smallest tiles with the most moduli, and the size past which larger tiles gain nothing.
pub const LEAST_INT8_BYTES: usize = 1 << 20;
pub const MOST_INT8_BYTES: usize = 6 << 30;
/// A large tile's sides are multiples of this, as cuBLAS's own are.
pub const INT8_TILE: usize = 256;
/// These keep INT32's sums, and cuBLAS's sizes, in range.
pub const MOST_INT8_TERMS: usize = 8192;
pub const MOST_INT8_LINES: usize = 32_768;

/// The panel is factored recursively on the same engine, so a wide one costs little.
pub fn int8_width(a: Shape) -> usize {
    (a.order() / 6).next_power_of_two().clamp(256, 4096)
}

// Panels.

/// A wider panel makes quicker updates, but has more work of its own. For c, a wider one would also
/// take more than 8% of A as workspace.
pub fn quickest_width(a: Shape) -> usize {
    let widths = match a.element {
        Element::S => [384, 768, 1152],
        Element::C => [384, 768, 768],
        Element::D | Element::Z => [256, 1024, 1536],
    };
    let least = if a.element.is_single() { 10_000 } else { 6_000 };
    widths[usize::from(a.order() >= least) + usize::from(a.order() >= 30_000)]
}

/// Widths to fall back on, since narrower panels need less memory.
pub const WIDTHS: [usize; 13] = [1024, 768, 512, 384, 256, 128, 64, 32, 16, 8, 4, 2, 1];
pub const NARROWEST_IN_CORE: usize = 128;
/// The split pads a narrower panel to about this.
pub const NARROWEST_SPLIT: usize = 32;
/// For cuSOLVER's panels, and for ours in the least memory.
pub const WIDEST_PLAIN: usize = 512;

/// Several cards stay evenly busy if each has eight blocks. Narrower blocks than a strip are not
/// worth sharing.
pub fn widest_shared(columns: usize, workers: usize) -> usize {
    (columns / (8 * workers)).max(32)
}

/// Buffers and workspace take about four blocks from a slab, and narrow slabs mean more traffic. So
/// a wide panel must leave room for many blocks. These are estimates.
pub fn least_blocks(width: usize) -> usize {
    match width {
        1 => 1,
        ..=NARROWEST_IN_CORE => 4,
        _ => 16,
    }
}

/// Work on this many of the widest strips at once is large enough to swap in one pass, and to repay
/// the wait for an engine.
pub const BATCH_STRIPS: usize = 3;
/// With fewer rows, a strip takes longer than the update beside it, and so should have the room.
pub const PACKED_STRIP_ROWS: usize = 9600;
/// The entries of C, real or complex, that one multiprocessor updates while an LU's panel is
/// factored. Both times grow with the panel's width.
pub const ENTRIES_PER_PANEL: [usize; 2] = [3_600_000, 2_400_000];
/// The multiprocessors that an update leaves for Cholesky's next diagonal block.
pub const DIAGONAL_MULTIPROCESSORS: usize = 4;
/// The columns of L that take their late swaps together. Short ones go in larger batches if there is
/// room, up to a size at which launches no longer count.
pub const LEAST_GATHERED_COLUMNS: usize = 128;
pub const MOST_GATHERED_BYTES: usize = 64 << 20;

// Copies.

/// A host matrix that fills this fraction of a card is begun before all of it has arrived.
pub const STAGED_SHARE: usize = 256;
/// Blocks in the first stage of such a matrix, at least.
pub const LEAST_STAGE: usize = 3;
/// Blocks of the next slab that arrive in one step: more than one, to catch up where a slab is wider
/// than the last; and few, so that the cards do not run out of work meanwhile.
pub const MOST_ARRIVALS: usize = 2;
/// When B passes through in batches, they take this fraction of the memory that is to spare.
pub const BATCH_SHARE: usize = 4;
/// An arena above this fraction of the card is large enough for the caller to miss, and is not kept.
pub const CACHED_SHARE: usize = 256;

/// Pieces of 1 or 2 MiB were quickest, and more staging buffers gained little.
pub const PIECE_BYTES: usize = 2 << 20;
pub const MOST_STAGING_BUFFERS: usize = 12;
pub const STAGING_BYTES: usize = 96 << 20;
/// The bus idles while the first pieces are filled, so a short transfer is cut finer, but not so
/// fine that calls to the driver count.
pub const PIECES_PER_BUFFER: usize = 6;
pub const FINEST_CUT: usize = 2;

// The other routines. These are estimates. Each pair is for a card, and for the CPU.

pub const INVERSE_WIDTHS: [usize; 2] = [512, 192];
/// The CPU's strips should stay near its cache.
pub const FFT_STRIP_BYTES: [usize; 2] = [512 << 20, 16 << 20];
/// An array that stays on the card leaves room for strips of at least this fraction of the largest.
pub const LEAST_FFT_STRIP_SHARE: usize = 64;
pub const NORM_STRIP_BYTES: usize = 256 << 20;
/// For all of gemm's tiles. It keeps a tile's length as one column within cuBLAS's integers.
pub const TILE_BYTES: [usize; 2] = [2 << 30, 256 << 20];

/// The side of a block of the distributed solve on GPUs, for `n` unknowns on so many grid `columns`.
pub fn distributed_block(n: usize, columns: usize) -> usize {
    (n / (4 * columns)).next_power_of_two().clamp(64, 1024)
}

/// The same on the CPU, as the ScaLAPACK Users' Guide suggests.
pub const SCALAPACK_BLOCK: usize = 64;
