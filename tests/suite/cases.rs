//! Inputs that have broken other solvers.

use gpu_solve::{Complex64, ErrorKind, Matrix, MatrixMut, Scalar, Solver, Transpose};
use gpu_solve_cli::testbed::{Dense, Family, factor_error};

use crate::support::{anti_diagonal, assert_close, assert_ones, cpu, epsilon, everywhere, rows};

everywhere!(
    singular_matrices_have_lapacks_factors,
    a_singular_solve_leaves_b,
    the_first_of_two_zero_columns_is_named,
    nan_is_never_lost,
    an_infinite_pivot_gives_a_zero,
    pivots_follow_lapacks_rule,
    tiny_and_huge_pivots_divide_exactly,
    huge_unknowns_do_not_overflow,
    transposes,
    pivots_out_of_range_are_refused,
    empty_problems_succeed,
);

fn factored<T: Scalar>(solver: &Solver, mut a: Dense<T>) -> (Dense<T>, Vec<i32>, Option<usize>) {
    let mut pivots = vec![-1; a.rows.min(a.columns)];
    let report = solver.getrf(a.matrix(), &mut pivots).unwrap();
    (a, pivots, report.zero_pivot)
}

fn singular_matrices_have_lapacks_factors<T: Scalar>(solver: &Solver) {
    let a = rows::<T, _, _>(&[[0.0, 1.0], [0.0, 0.0]]);
    assert_eq!(factored(solver, a.clone()), (a, vec![1, 2], Some(1)));
    let factors = rows::<T, _, _>(&[[1.0, 1.0, 1.0], [1.0, 0.0, 0.0], [1.0, 0.0, 0.0]]);
    assert_eq!(factored(solver, rows(&[[1.0; 3]; 3])), (factors, vec![1, 2, 3], Some(2)));
}

fn a_singular_solve_leaves_b<T: Scalar>(solver: &Solver) {
    let (mut a, mut b) = (rows::<T, _, _>(&[[0.0; 2]; 2]), rows(&[[1.0], [2.0]]));
    let error = solver.gesv(a.matrix(), &mut [0; 2], b.matrix()).unwrap_err();
    assert_eq!((error.kind(), b), (ErrorKind::Singular(1), rows(&[[1.0], [2.0]])));
}

fn the_first_of_two_zero_columns_is_named<T: Scalar>(solver: &Solver) {
    let mut a = Dense::<T>::of(Family::Random, 90, 90, 3);
    [47, 70].into_iter().for_each(|j| a.data[90 * j..][..90].fill(T::zero()));
    let (factors, pivots, zero_pivot) = factored(solver, a.clone());
    assert_eq!(zero_pivot, Some(48));
    assert!(factor_error(&a, &factors, &pivots) < 90.0 * epsilon::<T>());
}

fn nan_is_never_lost<T: Scalar>(solver: &Solver) {
    let small = rows::<T, _, _>(&[[1.0, 2.0, 3.0], [f64::NAN, 5.0, 6.0], [7.0, 8.0, 10.0]]);
    let with_nan_at = |(i, j): (usize, usize)| {
        let mut a = Dense::<T>::of(Family::Random, 70, 70, 4);
        a.data[i + 70 * j] = T::narrow(f64::NAN.into());
        a
    };
    for mut a in
        [(0, 0), (69, 0), (0, 69), (69, 69), (33, 41)].map(with_nan_at).into_iter().chain([small])
    {
        let n = a.rows;
        let (mut x, mut pivots) = (Dense::<T>::from_fn(n, 1, 0, |_, _, _| 1.0.into()), vec![0; n]);
        solver.gesv(a.matrix(), &mut pivots, x.matrix()).unwrap();
        assert!(x.data.iter().all(|x| x.widen().is_nan()), "{x:?}");
        assert!(
            (1..).zip(&pivots).all(|(row, pivot)| (row..=n as i32).contains(pivot)),
            "{pivots:?}"
        );
    }
}

/// Its row has had updates by then. In slabs, the CPU takes a complex matrix over half way.
fn an_infinite_pivot_gives_a_zero<T: Scalar>(solver: &Solver) {
    const N: usize = 100;
    for column in [0, 38, N - 1] {
        let (mut a, _) = anti_diagonal::<T>(N);
        a.data[N - 1 - column + N * column] = T::narrow(f64::INFINITY.into());
        let mut x = Dense::<T>::from_fn(N, 1, 0, |_, _, _| (2.0 * N as f64 - 1.0).into());
        solver.gesv(a.matrix(), &mut [0; N], x.matrix()).unwrap();
        assert_close(&x, &Dense::from_fn(N, 1, 0, |i, _, _| f64::from(i != column).into()), 100.0);
    }
}

fn pivots_follow_lapacks_rule<T: Scalar>(solver: &Solver) {
    let pivots_of = |a: Dense<T>| factored(solver, a).1;
    assert_eq!(pivots_of(rows(&[[1.0, 2.0], [3.0, 4.0]])), [2, 2]);
    // LAPACK takes the first among equals. cuSOLVER 12.4's ALG_0 may take another.
    let mut tie = [0];
    let report = solver.getrf(rows::<T, _, _>(&[[1.0], [-2.0], [2.0]]).matrix(), &mut tie).unwrap();
    assert!(tie == [2] || (report.method == "fast" && tie == [3]), "{tie:?}");
    assert_eq!(pivots_of(rows(&[[1.0], [f64::NAN], [2.0]])), [3]);
    assert_eq!(pivots_of(rows(&[[f64::NAN], [1.0], [2.0]])), [1]);
    if T::ELEMENT.parts() == 2 {
        assert_eq!(
            pivots_of(rows(&[[5.0.into(), 1.0.into()], [Complex64::new(3.0, 3.0), 1.0.into()]])),
            [2, 2]
        );
    }
}

fn tiny_and_huge_pivots_divide_exactly<T: Scalar>(solver: &Solver) {
    let exponents =
        if T::ELEMENT.is_single() { [-140, -100, 100, 125] } else { [-1060, -800, 800, 1021] };
    for exponent in exponents {
        let p =
            Complex64::new(1.0, 1.0) * 2f64.powi(exponent / 2) * 2f64.powi(exponent - exponent / 2);
        let (mut a, mut x) =
            (rows::<T, _, _>(&[[p, 2.0 * p], [2.0 * p, 2.0 * p]]), rows(&[[3.0 * p], [4.0 * p]]));
        solver.gesv(a.matrix(), &mut [0; 2], x.matrix()).unwrap();
        assert_eq!(a, rows(&[[2.0 * p, 2.0 * p], [0.5.into(), p]]), "2^{exponent}");
        assert_eq!(x, rows(&[[1.0], [1.0]]), "2^{exponent}");
    }
}

fn huge_unknowns_do_not_overflow<T: Scalar>(solver: &Solver) {
    let (largest, tiny) = if T::ELEMENT.is_single() { (3.4e38, 1e-30) } else { (1.7e308, 1e-300) };
    for (pivot, share) in [(0.9, 0.4), (0.99, 0.9), (tiny, 0.9)] {
        let (mut a, mut x) = (rows::<T, _, _>(&[[pivot]]), rows(&[[share * largest * pivot]]));
        solver.gesv(a.matrix(), &mut [0], x.matrix()).unwrap();
        let error = (x.data[0].widen() - share * largest).unscale(largest).norm();
        assert!(error < 4.0 * epsilon::<T>(), "{x:?}");
    }
}

fn transposes<T: Scalar>(solver: &Solver) {
    if T::ELEMENT.parts() == 1 {
        return;
    }
    let (i, [zero, one, two]) = (Complex64::i(), [0.0, 1.0, 2.0].map(Complex64::from));
    let (factors, pivots, _) = factored::<T>(solver, rows(&[[i, one], [zero, two]]));
    for (transpose, expected) in [
        (Transpose::No, [[zero], [one]]),
        (Transpose::Yes, [[-i], [one + 0.5 * i]]),
        (Transpose::Conjugate, [[i], [one - 0.5 * i]]),
    ] {
        let mut x = rows(&[[1.0], [2.0]]);
        solver
            .getrs(Matrix::new(&factors.data, 2, 2).unwrap(), &pivots, x.matrix(), transpose)
            .unwrap();
        assert_close(&x, &rows(&expected), 2.0);
    }
}

fn pivots_out_of_range_are_refused<T: Scalar>(solver: &Solver) {
    let (mut a, mut b) = anti_diagonal::<T>(3);
    let error = solver
        .getrs(Matrix::new(&a.data, 3, 3).unwrap(), &[0, 7, 7], b.matrix(), Transpose::No)
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::BadArgument(2));
    solver.system(a.matrix(), b.matrix()).unwrap();
    assert_ones(&b);
}

fn empty_problems_succeed<T: Scalar>(solver: &Solver) {
    let random = |rows, columns| Dense::<T>::of(Family::Random, rows, columns, 0);
    for (m, n) in [(0, 0), (0, 3), (3, 0)] {
        assert_eq!(factored(solver, random(m, n)).2, None);
    }
    solver.system(random(0, 0).matrix(), random(0, 2).matrix()).unwrap();
    // As in LAPACK, no right-hand side still means a factorisation.
    let (mut a, mut pivots) = (random(4, 4), vec![0; 4]);
    solver.gesv(a.matrix(), &mut pivots, random(4, 0).matrix()).unwrap();
    assert_eq!((a, pivots, None), factored(solver, random(4, 4)));
}

#[test]
#[ignore = "needs a GPU with 12 GiB"]
fn gpu_more_than_two_to_the_31_elements() {
    let (mut a, b) = anti_diagonal::<f32>(50_000);
    for method in ["tensor", "fast", "legacy"] {
        // A GPU's `system` leaves a host matrix as it was.
        let mut x = b.clone();
        let report =
            crate::support::gpu(&format!("getrf={method}")).system(a.matrix(), x.matrix()).unwrap();
        assert_eq!(report.method, method);
        assert_close(&x, &Dense::from_fn(50_000, 1, 0, |_, _, _| 1.0.into()), 20_000.0);
    }
}

#[test]
fn too_many_right_hand_sides_are_blamed_on_b() {
    let [a, b] = [0, 1 << 31].map(|columns| MatrixMut::<f32>::new(&mut [], 0, columns).unwrap());
    let error = cpu("").system(a, b).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::BadArgument(2), "{error}");
}
