//! A = Q B Pᴴ, with B real and bidiagonal, for an A that is not wide.

use faer::linalg::matmul::matmul;
use faer::perm::{swap_cols_idx, swap_rows_idx};
use faer::{Accum, Mat, MatMut, Par};
use num_complex::Complex64;

use super::band::{Band, Kind, Spectrum};
use super::kernels::{Entry, GeneralPass, column_of, padded, threads_for};
use super::reflectors::{Reflectors, embed, phase, pivot, reflector};
use super::storage::{collected, filled, zeros};
use super::triangularize::Triangular;
use crate::error::Result;
use crate::os::threads::Team;

/// From this ratio of rows to columns, a QR factorisation first saves work.
const TALL: f64 = 1.6;

/// Above this [`range_of_lines`](super::Scaling::range_of_lines), one with column pivoting comes first.
const SCALED: f64 = 64.0;

pub struct Bidiagonal<T> {
    pub band: Band,
    /// The Q of a QR factorisation, if one came first. The rest is then of its R.
    outer: Option<Reflectors<T>>,
    /// Q and P are each the product of reflections and a diagonal of phases.
    left: (Reflectors<T>, Vec<Complex64>),
    right: (Reflectors<T>, Vec<Complex64>),
    /// Whether B is the transpose of `band`.
    is_transposed: bool,
}

impl<T: Entry> Bidiagonal<T> {
    /// Reduces the matrix in the first `m` rows of the padded `a`, whose `columns` are those of A.
    pub fn of(
        a: Mat<T>,
        m: usize,
        mut columns: Vec<usize>,
        range_of_lines: f64,
        team: &Team,
    ) -> Result<Self> {
        let (n, is_scaled) = (a.ncols(), range_of_lines > SCALED);
        if !is_scaled && (m as f64) < TALL * n as f64 {
            return Self::directly(a, m, columns, team);
        }
        let Triangular { q, r } = Triangular::of(a, m, is_scaled.then_some(&mut columns), team)?;
        if !is_scaled {
            return Ok(Self { outer: Some(q), ..Self::directly(r, n, columns, team)? });
        }
        // Reducing Rᴴ amounts to a step of the QR iteration, which parts the large values from the
        // small. Reducing R would mix several stiff unknowns into the others.
        let mut adjoint = zeros::<T>(padded(n), n)?;
        adjoint.get_mut(..n, ..).copy_from(r.get(..n, ..).adjoint());
        drop(r);
        let Self { band, left: mut right, right: left, .. } =
            Self::directly(adjoint, n, collected(0..n)?, team)?;
        right.0.order.iter_mut().for_each(|row| *row = columns[*row]);
        Ok(Self { band, outer: Some(q), left, right, is_transposed: true })
    }

    fn directly(mut a: Mat<T>, m: usize, mut columns: Vec<usize>, team: &Team) -> Result<Self> {
        let (n, height) = (a.ncols(), a.nrows());
        let (mut band, mut right) = (Band::zeros(Kind::Bidiagonal, n)?, zeros::<T>(n, n - 1)?);
        let (mut left_taus, mut right_taus) = (filled(n, 0.0)?, filled(n - 1, 0.0)?);
        let mut rows = collected(0..m)?;
        let mut left_phases = filled(n, Complex64::ONE)?;
        let mut right_phases = filled(n, Complex64::ONE)?;
        // Each step leaves A -= u yᵀ + z gᵀ to the next, which saves two passes over A.
        let (mut u, mut z) = (zeros::<T>(height, 1)?, zeros::<T>(height, 1)?);
        let (u, z) = (u.col_as_slice_mut(0), z.col_as_slice_mut(0));
        let (mut y, mut g) = (filled(n, T::zero())?, filled(n, T::zero())?);
        let (sums, mut is_pending) = (zeros::<T>(n, team.size())?, false);
        // 1 / ‖column k of B⁻¹‖₁, over B(k, k).
        let mut damping = 1.0;
        for k in 0..n {
            // The reflection from the left, by x, which clears column k.
            let (next, column) = (k + 1, a.col_as_slice_mut(k));
            for i in k..m {
                column[i] -= u[i] * y[k] + z[i] * g[k];
            }
            let row = k + pivot(&column[k..m]);
            swap_rows_idx(a.as_mut(), k, row);
            u.swap(k, row);
            z.swap(k, row);
            rows.swap(k, row);
            let (head, tau) = reflector(&mut a.col_as_slice_mut(k)[k..m]);
            (band.diagonal[k], left_taus[k]) = (head.widen().norm(), tau);
            left_phases[k] = phase(right_phases[k] * phase(head.widen()));
            if next == n {
                break;
            }

            // y = τ xᴴ A
            let threads = threads_for((m - k) * (n - next), team);
            if is_pending || tau != 0.0 {
                let edge = |share: usize| next + (n - next) * share / threads;
                let (x, a, shares) = (a.col_as_slice(k), a.as_ref(), sums.as_ref());
                // SAFETY: each thread has its own columns of A, all after x's, and its own of `sums`.
                team.run(threads, |share| unsafe {
                    let (columns, sums) = (edge(share)..edge(share + 1), column_of(shares, share));
                    GeneralPass { a, first_row: k, columns, u, y: &y, z, g: &g, x, sums }.run();
                });
                for share in 0..threads {
                    let found = y[edge(share)..edge(share + 1)].iter_mut();
                    found.zip(sums.col_as_slice(share)).for_each(|(y, sum)| *y = sum.scaled(tau));
                }
            }
            u[next..].copy_from_slice(&a.col_as_slice(k)[next..]);
            (u[k], z[k]) = (T::zero(), T::zero());

            // The reflection from the right, by the conjugate of g, which clears row k.
            for j in next..n {
                g[j] = std::mem::replace(&mut a[(k, j)], T::zero()) - y[j];
            }
            let least = damping * band.diagonal[k];
            // Dropping so small a row changes every value by a few roundings of its own at most. Reflecting it
            // would mix columns, however far apart their sizes are.
            if g[next..].iter().all(|entry| entry.pivot_size() <= T::ELEMENT.epsilon() * least) {
                g[next..].fill(T::zero());
            }
            let column = next + pivot(&g[next..]);
            swap_cols_idx(a.get_mut(next.., ..), next, column);
            swap_rows_idx(right.get_mut(.., ..k), next, column);
            y.swap(next, column);
            g.swap(next, column);
            columns.swap(next, column);
            let (head, right_tau) = reflector(&mut g[next..]);
            (band.beside[k], right_taus[k]) = (head.widen().norm(), right_tau);
            damping = if band.beside[k] > 0.0 { least / (least + band.beside[k]) } else { 1.0 };
            right_phases[next] = phase(left_phases[k] * phase(head.widen()).conj());
            is_pending = tau != 0.0 || right_tau != 0.0;
            if right_tau == 0.0 {
                z.fill(T::zero());
                continue;
            }

            // z = τ (A - u yᵀ) conj(g)
            let (mut inner, h) = (T::zero(), right.col_as_slice_mut(k));
            for j in next..n {
                h[j] = g[j].conjugate();
                inner += y[j] * h[j];
            }
            let product = MatMut::from_column_major_slice_mut(&mut z[next..m], m - next, 1);
            let par = if threads > 1 { Par::rayon(threads) } else { Par::Seq };
            let h = right.get(next.., k..next);
            matmul(product, Accum::Replace, a.get(next..m, next..), h, T::one(), par);
            for i in next..m {
                z[i] = (z[i] - u[i] * inner).scaled(right_tau);
            }
        }
        let left = Reflectors { vectors: a, taus: left_taus, first_row: 0, order: rows };
        let right = Reflectors { vectors: right, taus: right_taus, first_row: 1, order: columns };
        Ok(Self {
            band,
            outer: None,
            left: (left, left_phases),
            right: (right, right_phases),
            is_transposed: false,
        })
    }

    /// Makes A's left vectors from B's. Any further columns of `to` complete them to a basis.
    pub fn left_vectors(&self, of_band: &Spectrum, mut to: MatMut<T>, team: &Team) -> Result<()> {
        let (inner, phases) = &self.left;
        embed(if self.is_transposed { &of_band.right } else { &of_band.left }, phases, to.as_mut());
        let (rows, columns) = (inner.order.len(), to.ncols());
        inner.apply(to.as_mut().get_mut(..rows, ..columns.min(rows)), team)?;
        self.outer.as_ref().map_or(Ok(()), |outer| outer.apply(to, team))
    }

    /// Makes A's right vectors from B's.
    pub fn right_vectors(&self, of_band: &Spectrum, mut to: MatMut<T>, team: &Team) -> Result<()> {
        embed(
            if self.is_transposed { &of_band.left } else { &of_band.right },
            &self.right.1,
            to.as_mut(),
        );
        self.right.0.apply(to, team)
    }
}
