//! Checks vectors on a card in O(n²), by multiplying both sides of each identity by random probes.
//!
//! For a matrix of errors E and a probe x whose entries have variance 1, ‖E x‖ estimates E's
//! Frobenius norm. A's side is found before cuSOLVER destroys it, so no copy of A is kept.

use num_complex::Complex64;

use super::ways::rejection;
use crate::backend::cpu::{Scaling, collected, filled};
use crate::backend::{Decomposition, carve, carved_bytes};
use crate::error::Result;
use crate::matrix::{Arithmetic, Gemm, Operand, Region, Shape, View, with_type};
use crate::runtime::Executor;

/// With so many, an error looks ten times smaller than it is about once in 5,000 times.
const PROBES: usize = 4;

/// [`PROBES`] columns, on the host.
type Block = Vec<Complex64>;

/// The sizes of a product's two blocks, for a matrix `a` that is not wide.
fn parts(a: Shape) -> [usize; 2] {
    [Shape { columns: PROBES, ..a }.packed_bytes(); 2]
}

/// The memory that a [`Sketch`] needs on the card.
pub fn bytes(a: Shape) -> usize {
    carved_bytes(&parts(a))
}

/// What a matrix M does to probes, where M = L diag(values)ᵖ Rᴴ is to be found. M is A itself, or
/// with only one side of an SVD, A Aᴴ or Aᴴ A.
pub struct Sketch<'a> {
    executor: Executor<'a>,
    places: [Region; 2],
    /// Each set of vectors that will be found, as columns. The first is L, and the last R.
    bases: Vec<Operand>,
    power: i32,
    probes: Block,
    image: Block,
}

impl<'a> Sketch<'a> {
    /// That of the matrix of `what`, if it will have vectors.
    pub fn of(
        executor: Executor<'a>,
        what: Decomposition,
        scaling: &Scaling,
        memory: Region,
    ) -> Result<Option<Self>> {
        let a = Operand::from(what.a());
        // M is the product of these factors, with the last first.
        let (bases, factors) = match what {
            _ if what.vectors().is_empty() => return Ok(None),
            Decomposition::Eigen { .. } => (vec![a], vec![a]),
            Decomposition::Singular { u, vt, .. } => {
                let [left, right] = [Operand::from(u), Operand::from(vt).adjoint()];
                match (u.is_empty(), vt.is_empty()) {
                    (true, _) => (vec![right], vec![a, a.adjoint()]),
                    (_, true) => (vec![left], vec![a.adjoint(), a]),
                    _ => (vec![left, right], vec![a]),
                }
            }
        };
        let (places, probes) =
            (carve(memory, parts(a.shape())), random(factors[0].shape().columns)?);
        let power = factors.len() as i32;
        let mut sketch = Self { executor, places, bases, power, probes, image: Block::new() };
        let mut image = sketch.times(factors[0], &sketch.probes)?;
        if let Some(&second) = factors.get(1) {
            image = sketch.times(second, &image)?;
        }
        if let Decomposition::Eigen { .. } = what {
            // The card holds one triangle H, and A = H + Hᴴ - diag(H).
            let terms = sketch.times(a.adjoint(), &sketch.probes)?;
            let terms = terms.iter().zip(&sketch.probes).zip(scaling.diagonal.iter().cycle());
            image
                .iter_mut()
                .zip(terms)
                .for_each(|(sum, ((term, probe), own))| *sum += term - probe * own);
        }
        sketch.image = image;
        Ok(Some(sketch))
    }

    /// Refuses vectors that are not orthonormal, or that do not make M with these `values`. The
    /// Frobenius norm of the error in so many vectors may be `allowed(count)`.
    pub fn check(&self, values: &[f64], allowed: impl Fn(usize) -> f64) -> Result<()> {
        let require = |error: f64, allowed: f64, flaw: &str| match error <= allowed {
            true => Ok(()),
            false => Err(rejection(format!(
                "cuSOLVER's vectors {flaw}, by {:.1e} times what rounding allows.",
                error / allowed
            ))),
        };
        for &basis in &self.bases {
            let (count, probes) = (basis.shape().columns, random(basis.shape().columns)?);
            let returned = self.times(basis.adjoint(), &self.times(basis, &probes)?)?;
            require(distance(&returned, &probes), allowed(count), "were not orthonormal")?;
        }
        // A full U has more vectors than there are values.
        let n = values.len();
        let [left, right] = [self.bases[0], self.bases[self.bases.len() - 1]]
            .map(|basis| Operand { view: basis.view.block(.., ..n), ..basis });
        let mut weights = self.times(right.adjoint(), &self.probes)?;
        let powers = values.iter().map(|value| value.powi(self.power)).cycle();
        weights.iter_mut().zip(powers).for_each(|(weight, power)| *weight *= power);
        let size = values[0].abs().max(values[n - 1].abs()).powi(self.power);
        let error = distance(&self.times(left, &weights)?, &self.image);
        require(error, f64::from(self.power) * allowed(n) * size, "did not fit the matrix")
    }

    fn times(&self, operator: Operand, block: &[Complex64]) -> Result<Block> {
        let (Shape { element, rows, columns }, executor) = (operator.shape(), self.executor);
        let [b, c] = [(self.places[0], columns), (self.places[1], rows)]
            .map(|(place, rows)| View::packed(place, Shape::new(element, rows, PROBES)));
        let [from, to] = [(self.places[0], b), (self.places[1], c)]
            .map(|(place, view)| place.part(..view.region().bytes(), ..));
        with_type!(element, T => {
            executor.write(from, &collected(block.iter().map(|&entry| T::narrow(entry)))?)?;
            executor.multiply(Gemm::assign(c, operator, b))?;
            collected(executor.read::<T>(to)?.iter().map(|entry| entry.widen()))
        })
    }
}

/// Probes of this `length`, which single precision holds exactly. They are the same in every call,
/// so that the same input takes the same way.
fn random(length: usize) -> Result<Block> {
    let (mut rng, mut probes) =
        (fastrand::Rng::with_seed(1), filled(length * PROBES, Complex64::ZERO)?);
    probes.fill_with(|| f64::from((rng.f32() - 0.5) * 12f32.sqrt()).into());
    Ok(probes)
}

/// The root mean square distance between the columns of two blocks: NaN if either holds one.
fn distance(first: &[Complex64], second: &[Complex64]) -> f64 {
    let squares = first.iter().zip(second).map(|(first, second)| (first - second).norm_sqr());
    (squares.sum::<f64>() / PROBES as f64).sqrt()
}
