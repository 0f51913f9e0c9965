//! QR and least squares. LAPACK's own tests, in tests/programs, cover gelsd and compare Q with its ormqr.

use std::sync::Arc;

use gpu_solve::private::Sim;
use gpu_solve::{Complex64, ErrorKind, Scalar, Solver, Transpose};
use gpu_solve_cli::testbed::{Dense, Family};
use proptest::prelude::*;

use crate::others::given;
use crate::ratios::{assert_padding, at, inside, norm, padded};
use crate::support::{
    MIB, assert_close, assert_ones, cpu, epsilon, everywhere, on, rows, seeded, sim,
    with_each_fault,
};

macro_rules! on_each_backend {
    ($($test:ident),*) => {
        everywhere!(@on on_cpu, cpu, ["", "block_size=3"], [$($test)*]);
        everywhere!(@on on_sim, sim, ["", "block_size=40 products=int8"], [$($test)*]);
        everywhere!(@on on_gpu, gpu, ["", "block_size=40 products=int8", "profile=rtx4090"], [$($test)*], ignore = "needs a GPU");
    };
}
on_each_backend!(
    factors_make_the_matrix,
    reflections_are_the_cpus,
    fits,
    small_parts_are_kept,
    a_zero_column_is_named
);

/// Q is orthonormal, and Q R is A to within the rounding of each column.
fn check<T: Scalar>(solver: &Solver, a: &Dense<T>) {
    let (m, n, order) = (a.rows, a.columns, a.rows.min(a.columns));
    let (mut factors, mut tau) = (padded(a), vec![T::zero(); order]);
    solver.geqrf(inside(&mut factors), &mut tau).unwrap();
    let mut q = padded(&Dense::<T>::from_fn(m, m.min(n + 5), 0, |i, j, _| {
        if j < order { at(&factors, i, j) } else { f64::NAN.into() }
    }));
    solver.orgqr(inside(&mut q), &tau).unwrap();
    [&factors, &q].into_iter().for_each(assert_padding);
    let allowed = 30.0 * m as f64 * epsilon::<T>();
    let gram = |i, j| (0..m).map(|k| at(&q, k, i).conj() * at(&q, k, j)).sum::<Complex64>();
    assert!(norm(q.columns, q.columns, |i, j| gram(i, j) - f64::from(i == j)) <= allowed);
    for j in 0..n {
        let product =
            |i| (0..order.min(j + 1)).map(|k| at(&q, i, k) * at(&factors, k, j)).sum::<Complex64>();
        assert!(
            norm(m, 1, |i, _| product(i) - at(a, i, j)) <= allowed * norm(m, 1, |i, _| at(a, i, j)),
            "{m} x {n}: {j}"
        );
    }
}

fn factors_make_the_matrix<T: Scalar>(solver: &Solver) {
    for &family in Family::all().iter().filter(|&&family| family != Family::NearOverflow) {
        [(1, 1), (70, 45), (33, 50)]
            .into_iter()
            .for_each(|(m, n)| check(solver, &Dense::<T>::of(family, m, n, 1)));
    }
    check(solver, &Dense::<T>::of(Family::Random, 210, 170, 1));
    // What is left of each column is the rounding of the one before, and soon underflows.
    for value in [0.0, 1.0, 0.3, if T::ELEMENT.is_single() { 1e30 } else { 1e300 }] {
        check(solver, &Dense::<T>::from_fn(130, 120, 0, |_, _, _| value.into()));
    }
}

/// Programs pass them to their own ormqr, and expect LAPACK's signs in R.
fn reflections_are_the_cpus<T: Scalar>(solver: &Solver) {
    let [ours, expected] = [solver, &cpu("")].map(|solver| {
        let (mut a, mut tau) = (Dense::<T>::of(Family::Random, 700, 600, 1), Dense::zeros(600, 1));
        solver.geqrf(a.matrix(), &mut tau.data).unwrap();
        [a, tau]
    });
    ours.iter().zip(&expected).for_each(|(ours, expected)| assert_close(ours, expected, 3000.0));
    let (mut a, mut tau) = (rows::<T, _, 1>(&[[3.0], [4.0]]), Dense::<T>::zeros(1, 1));
    solver.geqrf(a.matrix(), &mut tau.data).unwrap();
    assert_close(&a, &rows(&[[-5.0], [0.5]]), 4.0);
    assert_close(&tau, &rows(&[[1.6]]), 4.0);
}

fn fitted<T: Scalar>(solver: &Solver, a: &Dense<T>, b: &Dense<T>) -> gpu_solve::Result<Dense<T>> {
    let mut x = Dense::from_fn(a.columns, b.columns, 0, |_, _, _| f64::NAN.into());
    solver.least_squares(given(a), given(b), x.matrix()).map(|_| x)
}

fn fits<T: Scalar>(solver: &Solver) {
    assert_ones(&fitted::<T>(solver, &rows(&[[1.0, 1.0]]), &rows(&[[2.0]])).unwrap());
    assert_ones(&fitted::<T>(solver, &rows(&[[1.0], [1.0]]), &rows(&[[-2.0], [4.0]])).unwrap());
    let tiny = if T::ELEMENT.is_single() { 2f64.powi(-140) } else { f64::MIN_POSITIVE / 1024.0 };
    assert_ones(
        &fitted::<T>(solver, &rows(&[[tiny], [tiny]]), &rows(&[[-2.0 * tiny], [4.0 * tiny]]))
            .unwrap(),
    );
    // The widest spread of columns that LAPACK's own scaling allows.
    let [high, low] = if T::ELEMENT.is_single() { [119, -111] } else { [1000, -993] }
        .map(|power| 2f64.powi(power));
    let x = fitted::<T>(solver, &rows(&[[high, 0.0], [0.0, low]]), &rows(&[[1.0], [1.0]])).unwrap();
    assert_eq!([at(&x, 0, 0) * high, at(&x, 1, 0) * low], [Complex64::ONE; 2]);
    for m in [0, 3] {
        assert!(
            fitted::<T>(solver, &Dense::zeros(m, 2), &Dense::of(Family::Random, m, 1, 1)).unwrap()
                == Dense::zeros(2, 1)
        );
    }
    let (mut a, mut b) = (rows::<T, _, 2>(&[[1.0, 1.0]]), rows::<T, _, 1>(&[[-2.0], [4.0]]));
    solver.gels(a.matrix(), b.matrix(), Transpose::Conjugate).unwrap();
    assert!(
        (at(&b, 0, 0) - 1.0).norm() + (at(&b, 1, 0).norm() - 18f64.sqrt()).abs()
            < 30.0 * epsilon::<T>()
    );
    let refused = solver.least_squares(given(&a), given(&b), Dense::<T>::zeros(2, 1).matrix());
    assert_eq!(refused.unwrap_err().kind(), ErrorKind::BadArgument(2));
}

/// Odd unknowns are driven only through weak couplings, and imaginary parts are small.
fn small_parts_are_kept<T: Scalar>(solver: &Solver) {
    let (m, n, is_complex) = (300, 200, T::ELEMENT.parts() == 2);
    let small = |index: usize| if index % 2 == 1 { 1e-12 } else { 1.0 };
    let a = Dense::<T>::from_fn(m, n, 1, |i, j, rng| {
        Complex64::new(f64::from(i == j) - rng.f64() / m as f64, 1e-10 * rng.f64() / m as f64)
            * small(i + j)
    });
    let x = Dense::<T>::from_fn(n, 1, 0, |i, _, _| Complex64::new(1.0, 1e-10) * small(i));
    let b =
        Dense::<T>::from_fn(m, 1, 0, |i, _, _| (0..n).map(|k| at(&a, i, k) * at(&x, k, 0)).sum());
    let found = fitted(solver, &a, &b).unwrap();
    for i in 0..n {
        let (error, exact) = (at(&found, i, 0) - at(&x, i, 0), at(&x, i, 0));
        let allowed = 200.0 * epsilon::<T>();
        assert!(
            error.re.abs() <= allowed * exact.re
                && (!is_complex || error.im.abs() <= allowed * exact.im),
            "{i}: {error}"
        );
    }
}

fn a_zero_column_is_named<T: Scalar>(solver: &Solver) {
    let mut a = Dense::<T>::from_fn(60, 50, 1, |_, j, rng| (rng.f64() * f64::from(j != 44)).into());
    let mut b = Dense::<T>::of(Family::Random, 60, 2, 2);
    assert_eq!(
        solver.gels(a.matrix(), b.matrix(), Transpose::No).unwrap_err().kind(),
        ErrorKind::Singular(45)
    );
    assert!(b == Dense::of(Family::Random, 60, 2, 2));
    a.data[7] = T::narrow(f64::NAN.into());
    let mut tau = vec![T::zero(); 50];
    solver.geqrf(a.matrix(), &mut tau).unwrap();
    assert!(tau[0].widen().is_nan());
    let mut a = rows::<T, _, 2>(&[[3.0, 1.0], [4.0, f64::NAN], [0.0, 1.0]]);
    solver.geqrf(a.matrix(), &mut tau).and_then(|_| solver.orgqr(a.matrix(), &tau[..2])).unwrap();
    assert!((at(&a, 1, 0) + 0.8).norm() < 1e-6 && at(&a, 1, 1).is_nan());
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_shape_and_width_factor(m in 1..60usize, n in 1..60usize, width in 1..20usize, seed in 0..99u64) {
        for solver in [cpu, sim].map(|solver| solver(&format!("block_size={width}"))) {
            check(&solver, &Dense::<Complex64>::of(Family::Random, m, n, seed));
        }
    }
}

#[test]
fn a_fault_at_any_device_call_gives_the_answer_or_an_error() {
    with_each_fault(|fault| {
        let sim = Arc::new(Sim::new(1, MIB));
        sim.control(|controls| controls.fault = fault);
        let start = [
            rows::<f64, _, 2>(&[[3.0, 0.0], [4.0, 0.0], [0.0, 2.0]]),
            rows(&[[3.0], [4.0], [2.0]]),
        ];
        let ([mut a, mut b], solver) = (start.clone(), on(&sim, "block_size=1"));
        match solver.gels(a.matrix(), b.matrix(), Transpose::No) {
            Ok(_) => assert_close(&b, &rows(&[[1.0], [1.0], [0.0]]), 30.0),
            Err(error) => {
                assert!([a, b] == start || error.to_string().contains("half way"), "{error}")
            }
        }
        let (mut q, mut tau) = (start[0].clone(), [0.0; 2]);
        if solver.geqrf(q.matrix(), &mut tau).and_then(|_| solver.orgqr(q.matrix(), &tau)).is_ok() {
            assert_close(&q, &rows(&[[-0.6, 0.0], [-0.8, 0.0], [0.0, -1.0]]), 30.0);
        }
        sim.control(|controls| {
            assert_eq!(controls.violations, [""; 0]);
            controls.calls
        })
    });
}
