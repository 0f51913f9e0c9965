//! Generalised eigenproblems. LAPACK's own tests, in tests/programs, cover the other two forms and the ranges.

use std::sync::Arc;

use gpu_solve::private::Sim;
use gpu_solve::{Complex64, ErrorKind, Half, Scalar, Solver};
use gpu_solve_cli::testbed::{Dense, Family};

use crate::others::reals;
use crate::ratios::{assert_padding, at, inside, norm, padded};
use crate::support::{HALVES, MIB, bits, epsilon, everywhere, on, with_each_fault};

everywhere!(@on on_cpu, cpu, [""], [residuals_are_small an_indefinite_b_changes_nothing small_values_are_kept]);
everywhere!(@on on_sim, sim, [""], [residuals_are_small an_indefinite_b_changes_nothing small_values_are_kept]);
everywhere!(@on on_gpu, gpu, [""], [residuals_are_small an_indefinite_b_changes_nothing small_values_are_kept], ignore = "needs a GPU");

fn is_in(half: Half, i: usize, j: usize) -> bool {
    i == j || (i < j) == (half == Half::Upper)
}

/// What lies outside the `half` must not be read.
fn stored<T: Scalar>(a: &Dense<T>, half: Half) -> Dense<T> {
    let entry = |i, j| if is_in(half, i, j) { at(a, i, j) } else { f64::NAN.into() };
    padded(&Dense::from_fn(a.rows, a.rows, 0, |i, j, _| entry(i, j)))
}

fn diagonal<T: Scalar>(entries: &[f64]) -> Dense<T> {
    let n = entries.len();
    Dense::from_fn(n, n, 0, |i, j, _| (entries[i] * f64::from(i == j)).into())
}

fn residuals_are_small<T: Scalar>(solver: &Solver) {
    for (n, half) in [1, 2, 33, 150].into_iter().flat_map(|n| HALVES.map(|half| (n, half))) {
        let a = Dense::<T>::of(Family::Random, n, n, 1).hermitian_part();
        let b = Dense::<T>::positive_definite(Family::Random, n, 2);
        let (mut x, mut factor, mut w) = (stored(&a, half), stored(&b, half), reals::<T>(n));
        solver.sygv(inside(&mut x), inside(&mut factor), &mut w, true, half).unwrap();
        [&x, &factor].into_iter().for_each(assert_padding);
        let w: Vec<f64> = w.into_iter().map(Into::into).collect();
        let [ax, bx] = [&a, &b].map(|m| {
            Dense::<Complex64>::from_fn(n, n, 0, |i, j, _| {
                (0..n).map(|k| at(m, i, k) * at(&x, k, j)).sum()
            })
        });
        let [of_a, of_b, of_x] = [&a, &b, &x].map(|m| norm(n, n, |i, j| at(m, i, j)));
        let allowed = 30.0 * n as f64 * epsilon::<T>();
        assert!(w.is_sorted());
        assert!(norm(n, n, |i, j| at(&ax, i, j) - w[j] * at(&bx, i, j)) <= allowed * of_a * of_x);
        let gram = |i, j| (0..n).map(|k| at(&x, k, i).conj() * at(&bx, k, j)).sum::<Complex64>();
        assert!(norm(n, n, |i, j| gram(i, j) - f64::from(i == j)) <= allowed);

        let mut expected = stored(&b, half);
        solver.potrf(inside(&mut expected), half).unwrap();
        for (i, j) in (0..n * n).map(|index| (index % n, index / n)) {
            let error = (at(&factor, i, j) - at(&expected, i, j)).norm();
            assert!(if is_in(half, i, j) {
                error <= allowed * of_b.sqrt()
            } else {
                at(&factor, i, j).is_nan()
            });
        }
    }
}

fn an_indefinite_b_changes_nothing<T: Scalar>(solver: &Solver) {
    for (bad, k) in [(0.0, 1), (-1.0, 140), (f64::NAN, 150)] {
        let entries: Vec<_> = (1..=150).map(|row| if row == k { bad } else { 4.0 }).collect();
        let given = [diagonal::<T>(&[2.0; 150]), diagonal(&entries)];
        let [mut a, mut b] = given.clone();
        let outcome = solver.sygv(a.matrix(), b.matrix(), &mut reals::<T>(150), true, Half::Lower);
        assert_eq!(outcome.unwrap_err().kind(), ErrorKind::NotPositiveDefinite(150 + k));
        assert!(bits(&a.data) == bits(&given[0].data) && bits(&b.data) == bits(&given[1].data));
    }
}

/// Masses over many decades, on separate springs.
fn small_values_are_kept<T: Scalar>(solver: &Solver) {
    let masses: Vec<_> = (0..40).map(|index| 4f64.powi(20 - index)).collect();
    let (mut a, mut b, mut w) = (diagonal::<T>(&[3.0; 40]), diagonal(&masses), reals::<T>(40));
    solver.sygv(a.matrix(), b.matrix(), &mut w, false, Half::Upper).unwrap();
    let is_right = |(value, mass): (T::Real, f64)| {
        (Into::<f64>::into(value) * mass - 3.0).abs() < 30.0 * epsilon::<T>()
    };
    assert!(w.into_iter().zip(masses).all(is_right));
}

#[test]
fn a_fault_at_any_device_call_gives_the_answer_or_an_error() {
    with_each_fault(|fault| {
        let sim = Arc::new(Sim::new(1, MIB));
        sim.control(|controls| controls.fault = fault);
        let (mut a, mut b, mut w) =
            (diagonal::<f64>(&[2.0, 12.0]), diagonal(&[1.0, 4.0]), [0.0; 2]);
        let given = [a.clone(), b.clone()];
        match on(&sim, "").sygv(a.matrix(), b.matrix(), &mut w, true, Half::Lower) {
            Ok(_) => assert_eq!((w, a.data[3].abs(), b.data[3]), ([2.0, 3.0], 0.5, 2.0)),
            Err(error) => {
                assert!([a, b] == given || error.to_string().contains("half way"), "{error}")
            }
        }
        sim.control(|controls| {
            assert_eq!(controls.violations, [""; 0]);
            controls.calls
        })
    });
}
