//! Jobs from arrays that carry their own sizes, as Rust's and Fortran's do. Positions are those of
//! these calls: A, the pivots if any, B, and `trans`.

use super::job::{Job, Routine, check_size};
use crate::error::{Result, bad_argument};
use crate::matrix::{Norm, Region, View};
use crate::solver::arguments::{Vector, check_sizes, check_square, leading, transpose_from};

fn check_system(a: View, b: View, b_position: u8) -> Result<()> {
    check_square(a)?;
    if b.rows() != a.rows() {
        let problem = format!("has {} rows, and must have {}, as a does", b.rows(), a.rows());
        return Err(bad_argument(b_position, "b", problem));
    }
    check_sizes(b_position, "b", b)
}

fn pivots_for(a: View, pivots: Vector) -> Result<Region> {
    leading("pivots", pivots, a.shape().order())
}

/// The B of a routine that has none.
fn no_b(a: View) -> View {
    a.block(.., ..0)
}

impl Job {
    pub fn system_of(a: View, b: View) -> Result<Self> {
        check_system(a, b, 2)?;
        Ok(Self::new(Routine::System, a, Region::NONE, b, [1, 0, 2]))
    }

    pub fn gesv_of(a: View, pivots: Vector, b: View) -> Result<Self> {
        check_system(a, b, 3)?;
        Ok(Self::new(Routine::Gesv, a, pivots_for(a, pivots)?, b, [1, 2, 3]))
    }

    pub fn getrf_of(a: View, pivots: Vector) -> Result<Self> {
        check_sizes(1, "a", a)?;
        Ok(Self::new(Routine::Getrf, a, pivots_for(a, pivots)?, no_b(a), [1, 2, 0]))
    }

    /// Its positions are the norm, A and the size.
    pub fn gecon_of(norm: Norm, a: View, size: f64, rcond: Region) -> Result<Self> {
        if !matches!(norm, Norm::One | Norm::Infinity) {
            return Err(bad_argument(1, "norm", "must be the one or the infinity norm"));
        }
        check_square(a).map_err(|_| bad_argument(2, "factors", "must be square"))?;
        check_size(3, size)?;
        let job = Self::new(Routine::Gecon(norm, size), a, Region::NONE, no_b(a), [2, 0, 0]);
        Ok(job.estimating(rcond, 0))
    }

    pub fn getrs_of(a: View, pivots: Vector, b: View, trans: u8) -> Result<Self> {
        check_system(a, b, 3)?;
        let pivots = pivots_for(a, pivots)?;
        Ok(Self::new(Routine::Getrs(transpose_from(4, trans)?), a, pivots, b, [1, 2, 3]))
    }
}
