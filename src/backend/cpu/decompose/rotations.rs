//! Plane rotations, and their product.

use faer::Mat;
use faer::traits::pulp::{Arch, Simd, WithSimd};

use super::kernels::{column_of, threads_for};
use super::storage::zeros;
use crate::error::Result;
use crate::matrix::normalizer;
use crate::os::headroom;
use crate::os::threads::Team;

/// The rows of a strip, which stays in the cache while many rotations pass over it.
const STRIP_ROWS: usize = 32;
const ROTATIONS_PER_PASS: usize = 1 << 15;

/// The product starts as `ONE` on the diagonal and `FLOOR` elsewhere. The tails of decaying vectors
/// then never become subnormal, which would slow each rotation a hundredfold.
const ONE: f64 = f64::from_bits((1023 + 900) << 52);
const FLOOR: f64 = f64::from_bits((1023 - 200) << 52);

#[derive(Clone, Copy)]
pub struct Rotation {
    pub cos: f64,
    pub sin: f64,
}

impl Rotation {
    /// The rotation that takes (`x`, `y`) to (r, 0), and r.
    pub fn clearing(x: f64, y: f64) -> (Self, f64) {
        if y == 0.0 {
            return (Self { cos: 1.0, sin: 0.0 }, x);
        }
        let is_moderate = (1e-290..1e305).contains(&(x * x + y * y));
        let scale = if is_moderate { 1.0 } else { normalizer(x.abs().max(y.abs())) };
        let (x, y) = (x * scale, y * scale);
        let length = (x * x + y * y).sqrt();
        (Self { cos: x / length, sin: y / length }, length / scale)
    }

    #[inline(always)]
    pub fn of(self, x: f64, y: f64) -> (f64, f64) {
        (self.cos * x + self.sin * y, self.cos * y - self.sin * x)
    }
}

/// The identity, with its columns rotated two at a time.
pub struct Product<'a> {
    order: usize,
    /// Each column of this holds one strip of the product, column after column.
    strips: Mat<f64>,
    waiting: Vec<([usize; 2], Rotation)>,
    team: &'a Team,
}

impl<'a> Product<'a> {
    pub fn identity(order: usize, team: &'a Team) -> Result<Self> {
        let mut strips = zeros(order * STRIP_ROWS, order.div_ceil(STRIP_ROWS))?;
        strips.fill(FLOOR);
        (0..order).for_each(|i| strips[(i * STRIP_ROWS + i % STRIP_ROWS, i / STRIP_ROWS)] = ONE);
        Ok(Self {
            order,
            strips,
            waiting: headroom::vector(ROTATIONS_PER_PASS.min(order * order))?,
            team,
        })
    }

    pub fn rotate(&mut self, columns: [usize; 2], rotation: Rotation) {
        if self.waiting.len() == self.waiting.capacity() {
            self.catch_up();
        }
        self.waiting.push((columns, rotation));
    }

    fn catch_up(&mut self) {
        let (count, strips, waiting) = (self.strips.ncols(), self.strips.as_ref(), &self.waiting);
        let threads = threads_for(self.order * waiting.len(), self.team).min(count).max(1);
        self.team.run(threads, |share| {
            for strip in (share..count).step_by(threads) {
                // SAFETY: each strip goes to one thread.
                let strip = unsafe { column_of(strips, strip) }.as_chunks_mut::<STRIP_ROWS>().0;
                Arch::new().dispatch(Pass { strip, rotations: waiting });
            }
        });
        self.waiting.clear();
    }

    pub fn finish(mut self) -> Result<Mat<f64>> {
        self.catch_up();
        let mut product = zeros(self.order, self.order)?;
        for j in 0..self.order {
            for (strip, rows) in product.col_as_slice_mut(j).chunks_mut(STRIP_ROWS).enumerate() {
                let found = &self.strips.col_as_slice(strip)[j * STRIP_ROWS..];
                for (to, &from) in rows.iter_mut().zip(found) {
                    *to = if from.abs() < ONE * f64::MIN_POSITIVE { 0.0 } else { from } / ONE;
                }
            }
        }
        Ok(product)
    }
}

/// Rotates the columns of one strip.
struct Pass<'a> {
    strip: &'a mut [[f64; STRIP_ROWS]],
    rotations: &'a [([usize; 2], Rotation)],
}

impl WithSimd for Pass<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        for &(columns, Rotation { cos, sin }) in self.rotations {
            let (cos, sin, minus_sin) =
                (simd.splat_f64s(cos), simd.splat_f64s(sin), simd.splat_f64s(-sin));
            let [first, second] = self.strip.get_disjoint_mut(columns).expect("they differ");
            for (x, y) in S::as_mut_simd_f64s(first).0.iter_mut().zip(S::as_mut_simd_f64s(second).0)
            {
                (*x, *y) = (
                    simd.mul_add_e_f64s(sin, *y, simd.mul_f64s(cos, *x)),
                    simd.mul_add_e_f64s(minus_sin, *x, simd.mul_f64s(cos, *y)),
                );
            }
        }
    }
}
