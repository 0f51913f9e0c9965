//! The numbers that decide how work is cut, and that do not follow from a profile. Unless it says
//! otherwise, each was measured with `gpu-solve bench` on an H100 beside 16 cores.

use crate::matrix::Element;
use crate::os::threads;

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

/// A factorisation of a lower order is little but launches, and takes the plainest method on any card.
pub const LEAST_MODELLED_ORDER: usize = 256;

/// Below this, either of cuSOLVER's SVDs takes a millisecond or two.
pub const LEAST_POLAR_ORDER: usize = 32;

// The INT8 engine.

/// The workspace is one of these fractions of A.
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
pub const INT8_WIDTHS: [usize; 6] = [256, 512, 1024, 2048, 4096, 8192];
/// The engine gains so much from wide panels that a slab of only this many may repay its traffic.
pub const LEAST_INT8_BLOCKS: usize = 2;
/// It must take no more than this part of the splits' time. The model flatters it by about 10% beside them, and
/// its workspace is twice theirs.
pub const MOST_INT8_OVER_SPLITS: f64 = 0.85;

// Panels.

/// The widths that the cost model chooses among, for the other engines. A split's are whole tiles. For c,
/// a wider one would take more than 8% of A as workspace.
pub fn widths(element: Element) -> &'static [usize] {
    match element {
        Element::S => &[384, 768, 1152],
        Element::C => &[384, 768],
        Element::D | Element::Z => &[256, 512, 1024, 1536],
    }
}

/// A split update that lasts longer than finding the pivots of so many panels takes all the power that
/// the card may draw. A panel beside it would only slow it down.
pub const MOST_PANELS_PER_UPDATE: f64 = 9.0;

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
/// The same while other calls are at the card.
pub const BUSY_CACHED_SHARE: usize = 16;
/// The most calls that use one card at once. The driver has this many queues to the card.
pub const MOST_LANES: usize = 8;

/// Kept factors leave this fraction of a card's budget for their factorisation, and this for any solve.
pub const FACTORING_SHARE: usize = 8;
pub const SOLVING_SHARE: usize = 16;

/// Pieces of 1 or 2 MiB were quickest, and more staging buffers gained little.
pub const PIECE_BYTES: usize = 2 << 20;
pub const MOST_STAGING_BUFFERS: usize = 12;
pub const STAGING_BYTES: usize = 96 << 20;
/// The bus idles while the first pieces are filled, so a short transfer is cut finer, but not so
/// fine that calls to the driver count.
pub const PIECES_PER_BUFFER: usize = 6;
pub const FINEST_CUT: usize = 2;

// Batches. Each pair is for a card, and for the CPU.

/// The bytes of the systems that are solved together.
pub const GROUP_BYTES: [usize; 2] = [288 << 20, 512 << 10];
pub const LEAST_GROUP_BYTES: usize = 16 << 20;
pub const GROUP_WIDTHS: [usize; 2] = [256, 64];

// The other routines. These are estimates. Each pair is for a card, and for the CPU.

pub const INVERSE_WIDTHS: [usize; 2] = [512, 192];
/// The CPU's strips should stay near its cache.
pub const FFT_STRIP_BYTES: [usize; 2] = [512 << 20, 16 << 20];
/// An array that stays on the card leaves room for strips of at least this fraction of the largest.
pub const LEAST_FFT_STRIP_SHARE: usize = 64;
pub const NORM_STRIP_BYTES: usize = 256 << 20;
/// For all of the tiles of a BLAS routine.
pub const TILE_BYTES: [usize; 2] = [12 << 30, 256 << 20];
/// No factorisation that the engines' kernels were tried on has longer sides.
pub const MOST_TILE_SIDE: usize = 1 << 16;
/// So that copies overlap the arithmetic, BLAS is cut into up to so many stages, of at least this side.
pub const STAGES: usize = 8;
pub const LEAST_STAGE_SIDE: usize = 1024;
/// The reflections that are applied together.
pub const REFLECTION_WIDTHS: [usize; 2] = [512, 128];
/// The same for few columns. On a card, each block costs several launches and a wait.
pub const LEAST_REFLECTION_WIDTHS: [usize; 2] = [512, 32];
/// The columns for which the CPU finds reflections one by one.
pub const CPU_UNBLOCKED_COLUMNS: usize = 8;

/// The side of a block of the distributed solve on GPUs, for `n` unknowns on so many grid `columns`.
pub fn distributed_block(n: usize, columns: usize) -> usize {
    (n / (4 * columns)).next_power_of_two().clamp(64, 1024)
}

/// The same on the CPU, as the ScaLAPACK Users' Guide suggests.
pub const SCALAPACK_BLOCK: usize = 64;
