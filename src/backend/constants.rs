//! The numbers on which the kernels and the code that launches them must agree.
//!
//! `make generate` gives each line to the kernels as `constants.cuh`. So each constant takes one
//! line, and its value must read the same in C++.

// Passes over a whole matrix.
pub const MATRIX_THREADS: usize = 256;
pub const ADJUST_ZERO: i32 = 0;
pub const ADJUST_IDENTITY: i32 = 1;
pub const ADJUST_KEEP_UPPER: i32 = 2;
pub const ADJUST_KEEP_LOWER: i32 = 3;
pub const ADJUST_REAL: i32 = 4;
pub const ADJUST_SCALE: i32 = 5;
pub const ADJUST_SCALE_UPPER: i32 = 6;
pub const ADJUST_UNIT_LOWER: i32 = 7;
pub const NORM_LARGEST: i32 = 0;
pub const NORM_ONE: i32 = 1;
pub const NORM_INFINITY: i32 = 2;
pub const NORM_FROBENIUS: i32 = 3;
pub const RESIDUAL_THREADS: usize = 256;
pub const RESIDUAL_COLUMNS: usize = 4;

// Row swaps.
pub const SWAP_THREADS: usize = 512;
/// The rows that each thread moves in `swap_long_rows`.
pub const LONG_ROW_MOVES: usize = 4;

// Strips of the LU.
pub const STRIP_THREADS: usize = 512;
pub const LEAST_STRIP_THREADS: usize = 128;
/// The most rows in a block that has room for a further warp, to carry its messages.
pub const SHORT_STRIP_ROWS: usize = 256;
pub const STRIP_BLOCKS: usize = 160;
/// The most blocks of a strip that runs as one of Hopper's clusters.
pub const CLUSTER_BLOCKS: usize = 16;
pub const STRIP_COLUMNS: usize = 128;
/// The rows that each thread holds in `tall_strip`.
pub const TALL_STRIP_ROWS: usize = 4;
/// The 8-byte words in which a block posts a row.
pub const ROW_WORDS: usize = 64;
/// Each block posts two bids of 16 bytes, and two rows.
pub const BLOCK_MAIL_BYTES: usize = 2 * (16 + 8 * ROW_WORDS);

// Triangular solves, and Cholesky.
pub const SUBSTITUTE_ORDER: usize = 128;
pub const SUBSTITUTE_THREADS: usize = 256;
/// The systems that a block solves, in the kernels for few of them and in those for many.
pub const FEW_SYSTEMS: usize = 8;
pub const MANY_SYSTEMS: usize = 32;
pub const SWEEP_THREADS: usize = 256;
/// The rows that a block solves for. In z it is half as many.
pub const SWEEP_BAND: usize = 64;
pub const POTRF_ORDER: usize = 128;
/// The block is a square of threads with this side.
pub const POTRF_SIDE: usize = 16;

// Assessing and splitting operands.
pub const ASSESS_THREADS: usize = 512;
pub const ZERO_DEPTH: f32 = 40.0;
pub const TOP_BIAS: f32 = 2048.0;
pub const SPLIT_THREADS: usize = 256;
/// The chunks that a block splits, of one group of lines.
pub const SPLIT_CHUNKS: usize = 8;
/// The bytes of one line's pairs in a chunk.
pub const CHUNK_BYTES: usize = 128;
pub const GROUP_LINES: usize = 8;
pub const GROUP_BYTES: usize = GROUP_LINES * CHUNK_BYTES;

// Updates from split operands.
pub const TILE_ROWS: usize = 128;
pub const TILE_COLUMNS: usize = 192;
/// For kernels that keep three sums of each entry.
pub const NARROW_TILE_COLUMNS: usize = 128;
pub const MMA_THREADS: usize = 256;
pub const WGMMA_THREADS: usize = 384;
/// Holds the ring and the shelf, for any engine.
pub const WGMMA_SHARED_BYTES: usize = 226 << 10;
/// Hopper's blocks work in pairs.
pub const PAIR: usize = 2;

// The INT8 engine.
pub const INT8_THREADS: usize = 256;
pub const MOST_MODULI: usize = 24;
/// The lines and terms whose residues a block finds.
pub const RESIDUE_LINES: usize = 16;
pub const RESIDUE_TERMS: usize = 128;
/// The side of a square that a pair of Hopper's blocks multiplies.
pub const HOPPER_RESIDUE_LINES: usize = 256;
pub const INT8_WGMMA_THREADS: usize = 288;
/// Logarithms of norms are whole numbers of this part of a bit.
pub const BIT_PARTS_LOG: i32 = 6;
pub const BIT_PARTS: i32 = 1 << BIT_PARTS_LOG;
/// The bits of a weight's share of the product of the moduli.
pub const FRACTION_BITS: i32 = 18;
/// On Hopper, a weight is a sum of so many FP64 numbers at most, which are multiplied by two to this power.
pub const MOST_LIMBS: usize = 5;
pub const WEIGHT_EXPONENT: i32 = 800;
