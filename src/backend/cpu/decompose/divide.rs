//! The values and vectors of a band by divide and conquer, with errors of the size of its rounding.
//!
//! In the bases of its two halves' vectors, a tridiagonal block is diag(d) + z zᵀ. A bidiagonal one
//! is diag(d) with one row replaced by zᵀ, so that its Gram matrix is diag(d²) + z zᵀ. Either way
//! the values are the roots of a secular equation, and most of the work is matrix products.

use std::ops::Range;

use faer::linalg::matmul::matmul;
use faer::{Accum, Mat, MatMut};

use super::band::{Band, Kind, Spectrum};
use super::kernels::threads_for;
use super::reflectors::parallelism;
use super::rotations::Rotation;
use super::secular::{Root, Secular};
use super::storage::{collected, tabulate, zeros};
use crate::error::Result;
use crate::matrix::{normalizer, pieces};
use crate::os::threads::Team;

/// What may be neglected in a band whose largest entry is between 1 and 2.
const TOLERANCE: f64 = 2.0 * f64::EPSILON;

/// So many of a merge's vectors are made at a time.
const PANEL: usize = 512;

/// The halves of a block in which a column of the vectors is not zero. Products skip the others.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Support {
    Upper,
    Both,
    Lower,
}

/// A column of the vectors, in a merge.
#[derive(Clone, Copy)]
struct Pole {
    column: usize,
    value: f64,
    z: f64,
    support: Support,
}

struct Division<'a> {
    /// The diagonal of a block that is solved holds its values.
    band: Band,
    left: Mat<f64>,
    right: Mat<f64>,
    /// The columns that a merge combines, and some of its combinations.
    sources: Mat<f64>,
    weights: Mat<f64>,
    team: &'a Team,
}

/// The values and vectors, in no order.
pub fn decompose(band: &Band, team: &Team) -> Result<Spectrum> {
    let (n, entries) = (band.diagonal.len(), band.diagonal.iter().chain(&band.beside));
    let scale = normalizer(entries.fold(0.0, |most, entry| entry.abs().max(most)));
    let identity = |order| {
        zeros(order, order).map(|mut matrix| {
            matrix.diagonal_mut().fill(1.0);
            matrix
        })
    };
    let mut division = Division {
        band: band.times(scale)?,
        left: identity(band.kind.left_order(n))?,
        right: identity(n)?,
        sources: zeros(n, n)?,
        weights: zeros(n, n.min(PANEL))?,
        team,
    };
    match band.kind {
        Kind::Tridiagonal => division.solve_tridiagonal(0..n),
        Kind::Bidiagonal => division.solve_bidiagonal(0..n),
    }?;
    let Division { band: Band { diagonal: mut values, .. }, left, right, .. } = division;
    values.iter_mut().for_each(|value| *value /= scale);
    Ok(Spectrum { values, left, right })
}

impl Division<'_> {
    fn solve_tridiagonal(&mut self, block: Range<usize>) -> Result<()> {
        if block.len() < 2 {
            return Ok(());
        }
        let cut = block.start.midpoint(block.end);
        let coupling = self.band.beside[cut - 1];
        self.band.diagonal[cut - 1] -= coupling;
        self.band.diagonal[cut] -= coupling;
        self.solve_tridiagonal(block.start..cut)?;
        self.solve_tridiagonal(cut..block.end)?;
        let poles = self.poles(block.clone(), cut, [coupling.sqrt(); 2])?;
        self.merge(poles, [block.clone(), block], cut, (2.0 * coupling).sqrt())
    }

    /// Solves these `rows`. They have one more column unless they are the last, and its place among
    /// the right vectors gets their null vector.
    fn solve_bidiagonal(&mut self, rows: Range<usize>) -> Result<()> {
        if rows.is_empty() {
            return Ok(());
        }
        let (middle, end) = (rows.start.midpoint(rows.end), rows.end);
        let (cut, columns) = (middle + 1, rows.start..self.right.ncols().min(end + 1));
        self.solve_bidiagonal(rows.start..middle)?;
        self.solve_bidiagonal(cut..end)?;
        let row = [std::mem::take(&mut self.band.diagonal[middle]), self.band.beside[middle]];
        let mut poles = self.poles(rows.clone(), cut, row)?;
        // The upper half's null vector is the pole at zero. It takes over the lower half's share of z.
        poles.swap(0, middle - rows.start);
        if columns.end > end {
            let rotation;
            (rotation, poles[0].z) =
                Rotation::clearing(poles[0].z, row[1] * self.right[(cut, end)]);
            poles[0].support = Support::Both;
            rotate(&mut self.right, columns.clone(), [middle, end], rotation);
        }
        self.merge(poles, [rows, columns], cut, 1.0)
    }

    /// The poles of a `block`. Their z are the two rows of the right vectors beside the `cut`, times
    /// these `factors`.
    fn poles(&self, block: Range<usize>, cut: usize, factors: [f64; 2]) -> Result<Vec<Pole>> {
        collected(block.map(|column| {
            let half = usize::from(column >= cut);
            Pole {
                column,
                value: self.band.diagonal[column],
                z: factors[half] * self.right[(cut - 1 + half, column)],
                support: [Support::Upper, Support::Lower][half],
            }
        }))
    }

    /// Keeps, in rising order, the poles that the merge must combine. Each of the others has a z
    /// that is negligible at this `weight`, or gives its z to a pole of nearly the same value.
    fn deflate(
        &mut self,
        mut poles: Vec<Pole>,
        rows: &[Range<usize>; 2],
        weight: f64,
    ) -> Vec<Pole> {
        // A bidiagonal block's first pole has the row of z for its left vector, and must stay.
        let fixed = usize::from(self.band.kind == Kind::Bidiagonal);
        poles[fixed..].sort_unstable_by(|first, second| first.value.total_cmp(&second.value));
        let mut kept = fixed;
        for index in fixed..poles.len() {
            let pole = poles[index];
            if weight * pole.z.abs() <= TOLERANCE {
                continue;
            }
            match poles[..kept].last_mut() {
                Some(last) if pole.value - last.value <= TOLERANCE => {
                    let (rotation, columns);
                    (rotation, last.z) = Rotation::clearing(last.z, pole.z);
                    columns = [last.column, pole.column];
                    last.support =
                        if last.support == pole.support { pole.support } else { Support::Both };
                    rotate(&mut self.right, rows[1].clone(), columns, rotation);
                    if fixed == 1 && kept > 1 {
                        rotate(&mut self.left, rows[0].clone(), columns, rotation);
                    }
                }
                _ => (poles[kept], kept) = (pole, kept + 1),
            }
        }
        poles.truncate(kept);
        if fixed == 1 && poles[0].z.abs() < TOLERANCE * TOLERANCE {
            poles[0].z = TOLERANCE * TOLERANCE;
        }
        poles
    }

    /// Joins two solved halves, whose left and right vectors fill these `rows` on either side of
    /// the `cut`.
    fn merge(
        &mut self,
        poles: Vec<Pole>,
        rows: [Range<usize>; 2],
        cut: usize,
        weight: f64,
    ) -> Result<()> {
        let (poles, kind, team) = (self.deflate(poles, &rows, weight), self.band.kind, self.team);
        let values = collected(poles.iter().map(|pole| pole.value))?;
        let z = collected(poles.iter().map(|pole| pole.z))?;
        let (secular, count) = (Secular { kind, values: &values, z: &z }, poles.len());
        let threads = threads_for(count * count, team);
        let roots = tabulate(count, threads, team, |j| secular.root(j))?;
        let z = tabulate(count, threads, team, |i| secular.exact_z(i, &roots))?;
        for (pole, &root) in poles.iter().zip(&roots) {
            self.band.diagonal[pole.column] = secular.value(root);
        }

        let mut sorted = collected(poles.iter().zip(z).map(|(&pole, z)| Pole { z, ..pole }))?;
        sorted.sort_unstable_by_key(|pole| (pole.support, pole.column));
        let upper = 0..sorted.partition_point(|pole| pole.support != Support::Lower);
        let lower = sorted.partition_point(|pole| pole.support == Support::Upper)..count;
        let sides = [(&mut self.left, true), (&mut self.right, false)].into_iter().zip(rows);
        for ((vectors, is_left), rows) in sides.skip(usize::from(kind == Kind::Tridiagonal)) {
            for (to, pole) in sorted.iter().enumerate() {
                let from = &vectors.col_as_slice(pole.column)[rows.clone()];
                self.sources.col_as_slice_mut(to)[rows.clone()].copy_from_slice(from);
            }
            for panel in pieces(0..count, PANEL) {
                for (to, &root) in roots[panel.clone()].iter().enumerate() {
                    let weights = &mut self.weights.col_as_slice_mut(to)[..count];
                    fill_vector(weights, &secular, &sorted, root, is_left);
                }
                // Each new vector takes the place of one that it is made from.
                let mut made = zeros::<f64>(rows.len(), panel.len())?;
                let (above, below) = made.as_mut().split_at_row_mut(cut - rows.start);
                let product = |to: MatMut<f64>, rows: Range<usize>, terms: &Range<usize>| {
                    let par = parallelism(rows.len() * terms.len() * panel.len(), team);
                    let sources = self.sources.get(rows, terms.clone());
                    let weights = self.weights.get(terms.clone(), ..panel.len());
                    matmul(to, Accum::Replace, sources, weights, 1.0, par);
                };
                product(above, rows.start..cut, &upper);
                product(below, cut..rows.end, &lower);
                for (from, pole) in poles[panel].iter().enumerate() {
                    vectors.col_as_slice_mut(pole.column)[rows.clone()]
                        .copy_from_slice(made.col_as_slice(from));
                }
            }
        }
        Ok(())
    }
}

/// Fills `to` with the left or right vector of a `root`, in the basis of `poles`.
fn fill_vector(to: &mut [f64], secular: &Secular, poles: &[Pole], root: Root, is_left: bool) {
    for (entry, pole) in to.iter_mut().zip(poles) {
        let right = pole.z / secular.distance(pole.value, root);
        *entry = match is_left {
            true if pole.value == 0.0 => -1.0,
            true => pole.value * right,
            false => right,
        };
    }
    let scale = 1.0 / faer::ColRef::from_slice(to).squared_norm_l2().sqrt();
    to.iter_mut().for_each(|entry| *entry *= scale);
}

fn rotate(vectors: &mut Mat<f64>, rows: Range<usize>, columns: [usize; 2], rotation: Rotation) {
    let [first, second] = columns;
    for i in rows {
        (vectors[(i, first)], vectors[(i, second)]) =
            rotation.of(vectors[(i, first)], vectors[(i, second)]);
    }
}
