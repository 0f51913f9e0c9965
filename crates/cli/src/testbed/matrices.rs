//! Families of matrices. Each entry follows from the seed, whatever the number of threads.

use std::f64::consts::PI;

use fastrand::Rng;
use gpu_solve::private::{Region, Shape, View, threads};
use gpu_solve::{Complex64, MatrixMut, Scalar};

/// A column-major matrix in host memory, with no gaps.
#[derive(Clone, Debug, PartialEq)]
pub struct Dense<T> {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub columns: usize,
    /// The entries.
    pub data: Vec<T>,
}

/// A kind of matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Family {
    /// Uniform in (-1, 1).
    Random,
    /// Uniform in (0, 1).
    Positive,
    /// A Markov covariance, whose L and U are both positive: rounding errors cannot cancel.
    PositiveFactors,
    /// Scattering by a sphere, collocated at scattered points.
    BoundaryElement,
    /// The same in a lossy medium: entries fall from 1 to 1e-36.
    Decaying,
    /// A smooth kernel of low numerical rank, plus noise of 1e-5.
    IllConditioned,
    /// Random, with rows scaled over 24 decades.
    ScaledRows,
    /// Random, with columns scaled over 24 decades.
    ScaledColumns,
    /// Random, with about eight entries of 1e12.
    HugeEntries,
    /// Random, near the top of the exponent range.
    NearOverflow,
    /// Random, near the bottom of the exponent range.
    NearUnderflow,
    /// Odd and even unknowns, coupled by entries of 1e-12.
    WeakCouplings,
    /// Random with a heavy diagonal, and imaginary parts of 1e-20.
    SmallImaginary,
    /// Two such systems, interleaved and not coupled. Only the first has small imaginary parts.
    Interleaved,
}

impl Family {
    /// Every family.
    pub fn all() -> &'static [Self] {
        clap::ValueEnum::value_variants()
    }
}

impl<T: Scalar> Dense<T> {
    /// The matrix whose entry (i, j) is `entry(i, j, rng)`. Each column has its own generator.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        seed: u64,
        entry: impl Fn(usize, usize, &mut Rng) -> Complex64 + Sync,
    ) -> Self {
        let mut matrix = Self::zeros(rows, columns);
        matrix.fill(seed, entry);
        matrix
    }

    /// A matrix of zeros.
    pub fn zeros(rows: usize, columns: usize) -> Self {
        Self { rows, columns, data: bytemuck::zeroed_vec(rows * columns) }
    }

    pub(super) fn fill(
        &mut self,
        seed: u64,
        entry: impl Fn(usize, usize, &mut Rng) -> Complex64 + Sync,
    ) {
        let (rows, columns, view) = (self.rows, self.columns, self.view());
        threads::for_each(threads_for(rows * columns), if rows == 0 { 0 } else { columns }, |j| {
            let mut rng = Rng::with_seed(Rng::with_seed(seed << 32 | j as u64).u64(..));
            // SAFETY: each column goes to one thread.
            let column = unsafe { view.column::<T>(j) };
            column
                .iter_mut()
                .enumerate()
                .for_each(|(i, value)| *value = T::narrow(entry(i, j, &mut rng)));
        });
    }

    /// A member of `family`.
    pub fn of(family: Family, rows: usize, columns: usize, seed: u64) -> Self {
        let mut matrix = Self::zeros(rows, columns);
        matrix.become_member(family, seed);
        matrix
    }

    /// Overwrites the entries with those of a member of `family`.
    pub fn become_member(&mut self, family: Family, seed: u64) {
        let (rows, columns) = (self.rows, self.columns);
        let n = rows.max(columns);
        let unknowns = Unknowns::new(n, seed);
        let Unknowns { marks, scales, .. } = &unknowns;
        let distance = |i, j| unknowns.distance(i, j);
        let (top, bottom) = extremes::<T>();
        self.fill(seed, |i, j, rng| {
            let positive = Complex64::new(rng.f64(), rng.f64());
            let random = 2.0 * positive - Complex64::new(1.0, 1.0);
            let diagonal = f64::from(i == j) * 2.0 * (n as f64).sqrt();
            let scattering = |wavenumber: Complex64| {
                let phase = Complex64::i() * wavenumber * distance(i, j);
                if i == j {
                    (1.0 + 0.1 * marks[i]).into()
                } else {
                    (1.0 - phase) * phase.exp() / (2.0 * n as f64 * distance(i, j))
                }
            };
            match family {
                Family::Random => random,
                Family::Positive => positive,
                Family::PositiveFactors => ((i.min(j) as f64 + 1.0 + 0.5 * marks[i.min(j)])
                    * (1.0 + marks[j])
                    / (i as f64 + 1.0).sqrt())
                .into(),
                Family::BoundaryElement => scattering(20.0.into()),
                Family::Decaying => scattering(Complex64::new(20.0, 38.0)),
                Family::IllConditioned => {
                    1e-5 * random + 1.0 / (1.0 + 25.0 * (marks[i] - marks[j]).powi(2))
                }
                Family::ScaledRows => random * scales[i],
                Family::ScaledColumns => random * scales[j],
                Family::HugeEntries => {
                    random * if rng.usize(..rows * columns) < 8 { 1e12 } else { 1.0 }
                }
                Family::NearOverflow => random * top,
                Family::NearUnderflow => random * bottom,
                Family::WeakCouplings if i == j => 1.0.into(),
                Family::WeakCouplings => {
                    -positive / n as f64 * if (i + j) % 2 == 1 { 1e-12 } else { 1.0 }
                }
                Family::Interleaved if (i + j) % 2 == 1 => Complex64::ZERO,
                Family::Interleaved if i % 2 == 1 => random + diagonal,
                Family::SmallImaginary | Family::Interleaved => {
                    Complex64::new(random.re + diagonal, random.im * 1e-20)
                }
            }
        })
    }

    /// Right-hand sides for this member of `family`, with the size of each equation's
    /// coefficients. The first leaves x with whatever small entries the family can give it.
    pub fn right_hand_sides(&self, family: Family, count: usize) -> Self {
        let size =
            |i| [0, i, self.columns - 1].map(|j| self.column(j)[i].pivot_size()).iter().sum();
        let sizes: Vec<f64> = (0..self.rows).map(size).collect();
        Self::from_fn(self.rows, count, 2, |i, j, rng| {
            let random = Complex64::new(rng.f64() - 0.5, rng.f64() - 0.5) * sizes[i];
            match (family, j) {
                (Family::Decaying, 0) => f64::from(i == 0).into(),
                (Family::WeakCouplings, 0) => f64::from(i % 2 == 0).into(),
                (Family::SmallImaginary | Family::Interleaved, 0) => random.re.into(),
                _ => random,
            }
        })
    }

    /// (A + Aᴴ) / 2, of a square matrix.
    pub fn hermitian_part(&self) -> Self {
        let half = |i: usize, j: usize| self.column(j)[i].widen() / 2.0;
        Self::from_fn(self.rows, self.rows, 0, |i, j, _| half(i, j) + half(j, i).conj())
    }

    /// A view of the entries, valid until they move or are borrowed again.
    pub fn view(&mut self) -> View {
        let shape = Shape::new(T::ELEMENT, self.rows, self.columns);
        // SAFETY: users of this private API keep to the stated lifetime.
        View::packed(unsafe { Region::of(std::ptr::from_mut(&mut self.data[..])) }, shape)
    }

    /// The matrix, as the API takes it.
    pub fn matrix(&mut self) -> MatrixMut<'_, T> {
        MatrixMut::new(&mut self.data, self.rows, self.columns).expect("the entries fill the shape")
    }

    /// Column `j`.
    pub fn column(&self, j: usize) -> &[T] {
        &self.data[j * self.rows..][..self.rows]
    }
}

pub(super) fn threads_for(entries: usize) -> usize {
    if entries < 1 << 18 { 1 } else { threads::available() }
}

/// Sizes near the top and the bottom of the exponent range.
pub(super) fn extremes<T: Scalar>() -> (f64, f64) {
    if T::ELEMENT.is_single() { (1e34, 1e-36) } else { (1e304, 1e-305) }
}

/// What the families know of each unknown.
pub(super) struct Unknowns {
    /// Uniform in (0, 1).
    pub marks: Vec<f64>,
    /// From 1e-12 to 1e12.
    pub scales: Vec<f64>,
    /// On the unit sphere.
    pub points: Vec<[f64; 3]>,
}

impl Unknowns {
    pub fn new(n: usize, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let marks: Vec<f64> = (0..n).map(|_| rng.f64()).collect();
        let scales = marks.iter().map(|mark| 10f64.powf(24.0 * mark - 12.0)).collect();
        Self { marks, scales, points: (0..n).map(|i| sphere_point(i, n)).collect() }
    }

    pub fn distance(&self, i: usize, j: usize) -> f64 {
        let (from, to) = (self.points[i], self.points[j]);
        (0..3).map(|axis| (from[axis] - to[axis]).powi(2)).sum::<f64>().sqrt()
    }
}

/// Point `i` of `n`, spread evenly over the unit sphere.
fn sphere_point(i: usize, n: usize) -> [f64; 3] {
    let z = 1.0 - (2 * i + 1) as f64 / n as f64;
    let around = Complex64::from_polar((1.0 - z * z).sqrt(), PI * (3.0 - 5f64.sqrt()) * i as f64);
    [around.re, around.im, z]
}
