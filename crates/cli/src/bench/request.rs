//! The benchmark's command line.

use clap::{Args, ValueEnum};
use gpu_solve::Half;
use gpu_solve::private::{Element, UpdateKernel};
use gpu_solve_cli::testbed::Family;

use crate::values::{count, element, half, kernel, size};

#[derive(Args)]
pub struct Request {
    /// What to time
    #[arg(long, default_value = "getrf", ignore_case = true)]
    pub routine: Routine,
    /// Element types, from s, d, c and z
    #[arg(long, alias = "type", value_delimiter = ',', default_value = "s,d,c,z", value_parser = element)]
    pub types: Vec<Element>,
    /// Numbers of unknowns
    #[arg(long, short = 'n', alias = "size", value_delimiter = ',', default_value = "2048,4096", value_parser = size)]
    pub sizes: Vec<usize>,
    /// Kinds of matrix
    #[arg(long, value_delimiter = ',', default_value = "random", ignore_case = true)]
    pub matrix: Vec<Family>,
    /// The triangles that potrf and posv use, from lower and upper
    #[arg(long, value_delimiter = ',', default_value = "lower", value_parser = half)]
    pub uplo: Vec<Half>,
    /// Right-hand sides
    #[arg(long, default_value_t = 4, value_parser = size)]
    pub nrhs: usize,
    /// The length of gemm's sums, if that is not the size
    #[arg(long, short = 'k', value_parser = size)]
    pub terms: Option<usize>,
    /// The systems in a batch
    #[arg(long, default_value_t = 16, value_parser = size)]
    pub count: usize,
    /// Timed runs of each contender, after one to warm up. The quickest counts. With 0, the warm-up is timed
    #[arg(long, default_value_t = 3, value_parser = count)]
    pub repeats: usize,
    /// Run gpu_solve under each of these values of memory_limit, as in auto,10GiB
    #[arg(long, value_delimiter = ',')]
    pub limits: Vec<String>,
    /// Leave out cuSOLVER's ALG_1
    #[arg(long)]
    pub no_legacy: bool,
    /// Use the update kernel of an older card
    #[arg(long, value_parser = kernel)]
    pub kernel: Option<UpdateKernel>,
    /// Also time each kind of operation of ours, waiting after every one
    #[arg(long)]
    pub profile: bool,
    /// Print JSON instead of a table
    #[arg(long)]
    pub json: bool,
    /// Makes this the process that `--routine first` times: a type, a size, a matrix and a backend
    #[arg(long, hide = true, num_args = 4)]
    pub once: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Routine {
    /// Factor a matrix that is already on the GPU
    Getrf,
    /// Solve from ordinary host arrays. The peers use plain copies
    Gesv,
    /// Solve with a matrix that is on the GPU, where d and z may refine. cuSOLVER's IRS is a peer too
    System,
    /// Solve a batch from ordinary host arrays, and also by gesv from 8 threads. The peer is a loop with plain copies
    Batch,
    /// Solve a batch that is on the GPU. The peers are a loop, and cuBLAS's batched LU
    DeviceBatch,
    /// Time a new process's only solve, with no cache of kernels. The peer is our CPU code
    First,
    /// Solve with factors that are on the GPU
    Getrs,
    /// Solve with kept factors. The peer is our getrs, from factors in an ordinary host array
    Kept,
    /// Invert factors that are on the GPU. The peer solves with an identity
    Getri,
    /// Factor a positive definite matrix that is already on the GPU, by Cholesky
    Potrf,
    /// Solve a positive definite system from ordinary host arrays. The peer uses plain copies
    Posv,
    /// Find all singular values and vectors of a matrix that is on the GPU
    Svd,
    /// Find all eigenvalues and vectors of a Hermitian matrix that is on the GPU
    Eigh,
    /// The same with a positive definite B
    Sygv,
    /// Factor a matrix that is on the GPU as Q R
    Geqrf,
    /// Form Q from reflections that are on the GPU
    Orgqr,
    /// Solve by Q R, with a matrix that is on the GPU. The peer is geqrf, ormqr and trsm
    Gels,
    /// Multiply matrices that are on the GPU
    Gemm,
    /// Transform an ordinary host array, of the complex types only. The peer uses plain copies
    Fft2,
}

impl Routine {
    pub fn is_cholesky(self) -> bool {
        matches!(self, Self::Potrf | Self::Posv)
    }

    /// Whether its time includes a solve after the factorisation.
    pub fn is_driver(self) -> bool {
        matches!(self, Self::Gesv | Self::Posv | Self::System)
    }

    /// Whether A starts and ends in an ordinary host array, even where there is a GPU.
    pub fn starts_on_host(self) -> bool {
        matches!(self, Self::Gesv | Self::Posv | Self::Fft2)
    }
}

pub fn name_of(value: impl ValueEnum) -> String {
    value.to_possible_value().expect("no value is hidden").get_name().to_owned()
}
