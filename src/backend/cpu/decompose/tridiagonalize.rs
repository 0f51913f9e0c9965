//! A = Q T Qᴴ, with T real and tridiagonal.

use faer::perm::swap_rows_idx;
use faer::{Mat, MatMut};
use num_complex::Complex64;

use super::band::{Band, Kind};
use super::kernels::{Entry, HermitianPass, column_of, threads_for};
use super::reflectors::{Reflectors, embed, phase, pivot, reflector};
use super::storage::{filled, zeros};
use crate::error::Result;
use crate::os::threads::Team;

pub struct Tridiagonal<T> {
    pub band: Band,
    /// Q is the product of these and diag(`phases`).
    reflectors: Reflectors<T>,
    phases: Vec<Complex64>,
}

impl<T: Entry> Tridiagonal<T> {
    /// Reduces the padded lower triangle `a`, whose rows and columns are A's in this `order`.
    pub fn of(mut a: Mat<T>, mut order: Vec<usize>, team: &Team) -> Result<Self> {
        let (n, height) = (a.ncols(), a.nrows());
        let (mut band, mut taus) = (Band::zeros(Kind::Tridiagonal, n)?, filled(n - 1, 0.0)?);
        let mut phases = filled(n, Complex64::ONE)?;
        // Each step leaves A -= u wᴴ + w uᴴ to the next, which then passes over A only once.
        let (mut u, mut w) = (zeros::<T>(height, 1)?, zeros::<T>(height, 1)?);
        let (u, w, mut is_pending) = (u.col_as_slice_mut(0), w.col_as_slice_mut(0), false);
        let shares = zeros::<T>(height, team.size())?;
        for k in 0..n {
            let column = a.col_as_slice_mut(k);
            for i in k..n {
                column[i] -= u[i] * w[k].conjugate() + w[i] * u[k].conjugate();
            }
            band.diagonal[k] = std::mem::replace(&mut column[k], T::zero()).widen().re;
            let next = k + 1;
            if next == n {
                break;
            }
            let row = next + pivot(&column[next..n]);
            exchange(a.get_mut(..n, ..), next, row);
            u.swap(next, row);
            w.swap(next, row);
            order.swap(next, row);
            let (head, tau) = reflector(&mut a.col_as_slice_mut(k)[next..n]);
            (band.beside[k], taus[k]) = (head.widen().norm(), tau);
            phases[next] = phase(phases[k] * phase(head.widen()));
            if tau == 0.0 && !is_pending {
                continue;
            }

            // y = A v, of which each thread finds a share from an equal area of the triangle.
            let threads = threads_for((n - next).pow(2) / 2, team);
            let edge = |share: usize| {
                n - ((n - next) as f64 * (1.0 - share as f64 / threads as f64).sqrt()) as usize
            };
            let (v, matrix, sums) = (a.col_as_slice(k), a.as_ref(), shares.as_ref());
            // SAFETY: each thread has its own columns of A, all after v's, and its own of `shares`.
            team.run(threads, |share| unsafe {
                let (columns, y) = (edge(share)..edge(share + 1), column_of(sums, share));
                y[next..].fill(T::zero());
                HermitianPass { a: matrix, columns, u, w, v, y }.run();
            });

            // w = τ y - τ² (vᴴ y) v / 2
            w[next..].copy_from_slice(&shares.col_as_slice(0)[next..]);
            for share in 1..threads {
                let share = &shares.col_as_slice(share)[next..];
                w[next..].iter_mut().zip(share).for_each(|(sum, &term)| *sum += term);
            }
            let inner: f64 = (next..n).map(|i| (v[i].widen().conj() * w[i].widen()).re).sum();
            for i in next..n {
                w[i] = T::narrow((w[i].widen() - v[i].widen() * (0.5 * tau * inner)) * tau);
            }
            u[next..].copy_from_slice(&v[next..]);
            is_pending = tau != 0.0;
        }
        Ok(Self { band, reflectors: Reflectors { vectors: a, taus, first_row: 1, order }, phases })
    }

    /// Makes A's eigenvectors from T's.
    pub fn vectors(&self, of_band: &Mat<f64>, mut to: MatMut<T>, team: &Team) -> Result<()> {
        embed(of_band, &self.phases, to.as_mut());
        self.reflectors.apply(to, team)
    }
}

/// Exchanges two rows, and the same two columns, of a Hermitian matrix in its lower triangle.
fn exchange<T: Entry>(mut a: MatMut<T>, first: usize, second: usize) {
    if first == second {
        return;
    }
    swap_rows_idx(a.as_mut().get_mut(.., ..first), first, second);
    (a[(first, first)], a[(second, second)]) = (a[(second, second)], a[(first, first)]);
    a[(second, first)] = a[(second, first)].conjugate();
    for i in first + 1..second {
        (a[(i, first)], a[(second, i)]) = (a[(second, i)].conjugate(), a[(i, first)].conjugate());
    }
    for i in second + 1..a.nrows() {
        (a[(i, first)], a[(i, second)]) = (a[(i, second)], a[(i, first)]);
    }
}
