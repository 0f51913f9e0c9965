//! The Hermitian positive definite members of the families. Each is made in O(n²), from sums and
//! entrywise products of matrices that are known to be positive definite.

use fastrand::Rng;
use gpu_solve::{Complex64, Scalar};

use super::matrices::{Dense, Family, Unknowns, extremes};

impl Family {
    /// The families that have a positive definite member. That of `ScaledRows` has its columns
    /// scaled too.
    pub const POSITIVE_DEFINITE: [Self; 12] = [
        Self::Random,
        Self::Positive,
        Self::PositiveFactors,
        Self::BoundaryElement,
        Self::Decaying,
        Self::IllConditioned,
        Self::ScaledRows,
        Self::NearOverflow,
        Self::NearUnderflow,
        Self::WeakCouplings,
        Self::SmallImaginary,
        Self::Interleaved,
    ];
}

impl<T: Scalar> Dense<T> {
    /// The member of one of [`Family::POSITIVE_DEFINITE`], with both triangles filled.
    pub fn positive_definite(family: Family, n: usize, seed: u64) -> Self {
        let mut matrix = Self::zeros(n, n);
        matrix.become_positive_definite(family, seed);
        matrix
    }

    /// Overwrites the entries of a square matrix with those of [`Dense::positive_definite`].
    pub fn become_positive_definite(&mut self, family: Family, seed: u64) {
        let n = self.rows;
        let (unknowns, root) = (Unknowns::new(n, seed), (n as f64).sqrt());
        let Unknowns { marks, scales, points } = &unknowns;
        let (top, bottom) = extremes::<T>();
        // By Wigner's law, the eigenvalues of a random Hermitian matrix end near ±2 σ √n. The
        // constant term covers their scatter at small n. The condition number stays under 100.
        let shift = (T::ELEMENT.parts() as f64 / 3.0).sqrt() * (2.05 * root + 3.0);
        let waves: Vec<_> = points
            .iter()
            .map(|point| [point[0], point[2]].map(|along| Complex64::cis(20.0 * along)))
            .collect();
        // A smoothed single-layer potential, weighted by the correlation of two plane waves.
        let potential = |i: usize, j: usize, absorption: f64| {
            if i == j {
                return Complex64::from(1.1 + 0.1 * marks[i]);
            }
            let r = unknowns.distance(i, j);
            let correlation = waves[i][0] * waves[j][0].conj() + waves[i][1] * waves[j][1].conj();
            correlation * ((-absorption * r).exp() / (2.0 * (1.0 + n as f64 * r * r).sqrt()))
        };
        let noise = T::ELEMENT.epsilon().sqrt();
        let lower = |i: usize, j: usize| {
            // Seeded by position, so that the two triangles agree without reading each other.
            let position = seed << 40 ^ (j * n + i) as u64;
            let mut rng = Rng::with_seed(Rng::with_seed(position).u64(..));
            let positive = Complex64::new(rng.f64(), rng.f64());
            let random = match i == j {
                true => (shift + positive.re).into(),
                false => 2.0 * positive - Complex64::new(1.0, 1.0),
            };
            match family {
                Family::Random => random,
                Family::Positive => (random + 1.0) / 2.0,
                // Brownian motion seen through white noise, which keeps it definite in FP32.
                Family::PositiveFactors => ((j as f64 + 1.0 + 0.5 * marks[j])
                    * (1.0 + f64::from(i == j) / 16.0)
                    * ((1.0 + marks[i]) * (1.0 + marks[j]))
                    / ((i as f64 + 1.0) * (j as f64 + 1.0)).sqrt())
                .into(),
                Family::BoundaryElement => potential(i, j, 0.0),
                Family::Decaying => potential(i, j, 38.0),
                Family::IllConditioned => {
                    noise * random + 1.0 / (1.0 + 25.0 * (marks[i] - marks[j]).powi(2))
                }
                Family::ScaledRows => random * (scales[i] * scales[j]),
                Family::NearOverflow => random * top,
                Family::NearUnderflow => random * bottom,
                Family::WeakCouplings if i == j => 1.0.into(),
                Family::WeakCouplings => {
                    -positive / n as f64 * if (i + j) % 2 == 1 { 1e-12 } else { 1.0 }
                }
                Family::Interleaved if (i + j) % 2 == 1 => Complex64::ZERO,
                Family::Interleaved if i % 2 == 1 => random,
                Family::SmallImaginary | Family::Interleaved => {
                    Complex64::new(random.re, random.im * 1e-20)
                }
                Family::ScaledColumns | Family::HugeEntries => {
                    panic!("{family:?} has no positive definite member")
                }
            }
        };
        self.fill(seed, |i, j, _| {
            let entry = lower(i.max(j), i.min(j));
            if i < j { entry.conj() } else { entry }
        });
    }
}
