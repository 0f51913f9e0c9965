//! Eigenvalues and singular values that are small, hard to find, or found wrongly by cuSOLVER.

use std::f64::consts::PI;
use std::sync::Arc;

use gpu_solve::private::{Choice, Flaw, Rejection, Sim};
use gpu_solve::{Complex64, Half, Report, Scalar, Solver};
use gpu_solve_cli::testbed::{Dense, Family};
use proptest::prelude::*;

use crate::others::{assert_orthonormal, check_svd, given, reals};
use crate::ratios::{at, norm};
use crate::support::{HALVES, MIB, cpu, epsilon, everywhere, on, refusal, rows, seeded, sim};

macro_rules! on_each_backend {
    ($($test:ident),* $(,)?) => {
        everywhere!(@on on_cpu, cpu, [""], [$($test)*]);
        everywhere!(@on on_sim, sim, [""], [$($test)*]);
        everywhere!(@on on_gpu, gpu, [""], [$($test)*], ignore = "needs a GPU");
    };
}
on_each_backend!(
    rank_one_matrices_have_orthonormal_vectors,
    tiny_couplings_converge,
    graded_strings_converge,
    small_values_beside_large_ones,
    stiff_springs,
    moderately_stiff_springs,
    blocks_in_any_order,
    bidiagonals,
    kahans_matrix,
    dense_graded_matrices,
    rows_and_columns_scaled_in_no_order,
    several_stiff_springs,
    ordinary_matrices_stay_where_they_are_sent,
);

/// The real matrix of these entries, with its rows and columns turned by the same phases if `T` is
/// complex. That changes no value.
fn turned<T: Scalar>(m: usize, n: usize, entry: impl Fn(usize, usize) -> f64 + Sync) -> Dense<T> {
    let quarter_turns = |i: usize| if T::ELEMENT.parts() == 2 { (i * i / 3) as i32 } else { 0 };
    Dense::from_fn(m, n, 0, |i, j, _| {
        Complex64::i().powi((quarter_turns(i) - quarter_turns(j)).rem_euclid(4)) * entry(i, j)
    })
}

fn transposed<T: Scalar>(a: &Dense<T>) -> Dense<T> {
    Dense::from_fn(a.columns, a.rows, 0, |i, j, _| at(a, j, i))
}

/// tridiag(-1, 2, -1).
fn string(i: usize, j: usize) -> f64 {
    [2.0, -1.0, 0.0][i.abs_diff(j).min(2)]
}

fn widened<T: Scalar>(values: Vec<T::Real>) -> Vec<f64> {
    values.into_iter().map(Into::into).collect()
}

fn eigh<T: Scalar>(
    solver: &Solver,
    a: &Dense<T>,
    vectors: bool,
    half: Half,
) -> (Vec<f64>, Dense<T>, Report) {
    let (mut z, mut w) = (a.clone(), reals::<T>(a.rows));
    let report = solver.eigh(z.matrix(), &mut w, vectors, half).unwrap();
    (widened::<T>(w), z, report)
}

/// Checks by LAPACK's ratios, and returns the values found with vectors and without, and the vectors.
fn check_eigh<T: Scalar>(solver: &Solver, a: &Dense<T>, half: Half) -> ([Vec<f64>; 2], Dense<T>) {
    let (n, (w, z, _), alone) =
        (a.rows, eigh(solver, a, true, half), eigh(solver, a, false, half).0);
    let allowed = 30.0 * n as f64 * epsilon::<T>() * norm(n, n, |i, j| at(a, i, j));
    assert!(w.is_sorted() && w.iter().zip(&alone).all(|(w, alone)| (w - alone).abs() <= allowed));
    // Every column of a small matrix, and a sample of a large one's.
    for k in (0..n).step_by(n.div_ceil(40)) {
        let image = |i| (0..n).map(|j| at(a, i, j) * at(&z, j, k)).sum::<Complex64>();
        assert!(norm(n, 1, |i, _| image(i) - at(&z, i, k) * w[k]) <= allowed, "vector {k} of {n}");
    }
    let step = n.div_ceil(200);
    assert_orthonormal::<T>(n, n / step, |i, k| at(&z, i, k * step));
    ([w, alone], z)
}

/// The singular values of A and of its transpose, each with vectors and without.
fn all_singular_values<T: Scalar>(solver: &Solver, a: &Dense<T>) -> Vec<Vec<f64>> {
    let both = |a: &Dense<T>| {
        let mut alone = reals::<T>(a.rows.min(a.columns));
        solver.svd(given(a), &mut alone, None, None).unwrap();
        [check_svd(solver, a, true), widened::<T>(alone)]
    };
    [both(a), both(&transposed(a))].concat()
}

/// Whether the CPU took over from a GPU, after an error with these `words`.
fn on_cpu_because(report: &Report, words: &str) -> bool {
    report.device.is_none()
        && refusal(report).is_some_and(|error| error.to_string().contains(words))
}

/// The same for double precision taking over from single.
fn in_double_because(report: &Report, words: &str) -> bool {
    report.details.rejections.iter().any(|rejection| {
        matches!(rejection, Rejection::SinglePrecision(error) if error.to_string().contains(words))
    })
}

#[track_caller]
fn assert_near<T: Scalar>(found: &[f64], expected: &[f64], roundings: f64) {
    let is_near = |(found, expected): (&f64, &f64)| {
        (found - expected).abs() <= roundings * epsilon::<T>() * expected.abs()
    };
    assert!(found.iter().zip(expected).all(is_near), "{found:?}, not {expected:?}");
}

/// The product of the values is the determinant, which a wrong small one spoils as a large one would.
#[track_caller]
fn assert_product<T: Scalar>(values: &[f64], factors: impl Iterator<Item = f64>) {
    let mut factors: Vec<f64> = factors.collect();
    factors.sort_by(f64::total_cmp);
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let ratio: f64 = sorted.iter().zip(factors).map(|(value, factor)| value / factor).product();
    assert_near::<T>(&[ratio], &[1.0], 100.0 * values.len() as f64);
}

fn rank_one_matrices_have_orthonormal_vectors<T: Scalar>(solver: &Solver) {
    // The milder gradings are left to cuSOLVER.
    for (n, decades, half) in [
        (200, 6.0, Half::Lower),
        (513, 6.0, Half::Upper),
        (200, 3.0, Half::Upper),
        (200, 0.5, Half::Lower),
    ] {
        let g = |i: usize| 10f64.powf(-decades * (i + 1) as f64 / n as f64) * f64::from(i % 3 != 2);
        let (_, z) = check_eigh(solver, &turned::<T>(n, n, |i, j| g(i) * g(j)), half);
        // Vᴴ V 1 = 1 takes in every pair of vectors.
        let sums: Vec<Complex64> = (0..n).map(|i| (0..n).map(|k| at(&z, i, k)).sum()).collect();
        let returned = |k| (0..n).map(|i| at(&z, i, k).conj() * sums[i]).sum::<Complex64>();
        assert!(norm(n, 1, |k, _| returned(k) - 1.0) < 300.0 * n as f64 * epsilon::<T>());
    }
}

fn tiny_couplings_converge<T: Scalar>(solver: &Solver) {
    let tiny = if T::ELEMENT.is_single() { 1e-25 } else { 1e-170 };
    for beside in [[tiny, tiny, 1.0], [1.0, tiny, tiny]] {
        let a = turned::<T>(4, 4, |i, j| if i.abs_diff(j) == 1 { beside[i.min(j)] } else { 0.0 });
        for values in HALVES.iter().flat_map(|&half| check_eigh(solver, &a, half).0) {
            assert_near::<T>(&values, &[-1.0, -tiny, tiny, 1.0], 8.0);
        }
    }
}

fn graded_strings_converge<T: Scalar>(solver: &Solver) {
    let n = if T::ELEMENT.letter() == 's' { 1000 } else { 100 };
    for (rises, half) in [(true, Half::Lower), (false, Half::Lower), (true, Half::Upper)] {
        // Powers of two leave the entries exact.
        let d = |i: usize| 0.5f64.powi((43 * if rises { n - 1 - i } else { i } / n) as i32);
        let a = turned::<T>(n, n, |i, j| d(i) * string(i, j) * d(j));
        for values in check_eigh(solver, &a, half).0 {
            let pivots = (0..n).map(|i| d(i) * d(i) * (i + 2) as f64 / (i + 1) as f64);
            assert_product::<T>(&values, pivots);
        }
    }
}

fn small_values_beside_large_ones<T: Scalar>(solver: &Solver) {
    let extreme = if T::ELEMENT.is_single() { 1e25 } else { 1e170 };
    for (entries, expected) in [
        ([[1.0, 0.0], [0.0, 1e-8]], [1e-8, 1.0]),
        ([[1e-4, 0.0], [0.0, 1e4]], [1e-4, 1e4]),
        ([[1e16, 1.0], [1.0, 1.0]], [1.0, 1e16]),
        ([[1.0, 1.0], [1.0, 1e16]], [1.0, 1e16]),
        ([[extreme, 0.0], [0.0, 1.0 / extreme]], [1.0 / extreme, extreme]),
    ] {
        let a = rows::<T, _, _>(&entries);
        for values in HALVES.iter().flat_map(|&half| check_eigh(solver, &a, half).0) {
            assert_near::<T>(&values, &expected, 8.0);
        }
        for values in all_singular_values(solver, &a) {
            assert_near::<T>(&values, &[expected[1], expected[0]], 8.0);
        }
    }
}

/// A spring of 1e16 holds its node still, which leaves a shorter string on either side.
fn stiff_springs<T: Scalar>(solver: &Solver) {
    for (n, held, half) in
        [(400, 0, Half::Lower), (90, 0, Half::Upper), (90, 89, Half::Lower), (90, 30, Half::Upper)]
    {
        let a = turned::<T>(n, n, |i, j| if (i, j) == (held, held) { 1e16 } else { string(i, j) });
        let free = if held < n / 2 { held + 1..n } else { 0..held };
        let (angle, (values, z)) = (PI / (free.len() + 1) as f64, check_eigh(solver, &a, half));
        let allowed = 4.0 * epsilon::<T>() + 1e-10;
        for values in values {
            assert!((values[0] / (2.0 * (angle / 2.0).sin()).powi(2) - 1.0).abs() < allowed);
        }
        // A sweep must cross a spring in the middle, and then loses the vectors, as LAPACK's does.
        for (step, i) in free.enumerate().filter(|_| held % (n - 1) == 0) {
            let mode = (2.0 * angle / PI).sqrt() * (angle * (step + 1) as f64).sin();
            assert!((at(&z, i, 0).norm() - mode).abs() < allowed, "entry {i}, held at {held}");
        }
    }
}

/// In single precision this stays on a card, where gesvdp may raise the small values.
fn moderately_stiff_springs<T: Scalar>(solver: &Solver) {
    const N: usize = 100;
    let a = turned::<T>(N, N, |i, j| if i + j == 0 { 4e8 } else { string(i, j) });
    // The spring all but fixes the first node, which leaves a string of N - 1.
    let least = 4.0 * (PI / (2.0 * N as f64)).sin().powi(2);
    for values in all_singular_values(solver, &a) {
        assert!((values[N - 1] / least - 1.0).abs() < 2e-3, "{}, not {least}", values[N - 1]);
    }
}

fn blocks_in_any_order<T: Scalar>(solver: &Solver) {
    let a = rows::<T, _, _>(&[[1e17, 0.0, 0.0], [0.0, 2.0, 1.0], [0.0, 1.0, 2.0]]);
    for values in all_singular_values(solver, &a) {
        assert_near::<T>(&values, &[1e17, 3.0, 1.0], 8.0);
    }
    // Three blocks of I + ones, whose values are 1 and the order plus 1.
    const ORDER: usize = 13;
    let scales = [1.0, 2f64.powi(60), 0.5f64.powi(50)];
    let mut expected: Vec<f64> = (0..3 * ORDER)
        .map(|i| scales[i / ORDER] * if i % ORDER == 0 { ORDER as f64 + 1.0 } else { 1.0 })
        .collect();
    expected.sort_by(f64::total_cmp);
    let blocks = |i: usize, j: usize| {
        f64::from(i / ORDER == j / ORDER) * scales[i / ORDER] * (1.0 + f64::from(i == j))
    };
    let (n, place) = (3 * ORDER, |i: usize, stride: usize| i * stride % (3 * ORDER));
    for stride in [1, 14, 38] {
        let a = turned::<T>(n, n, |i, j| blocks(place(i, stride), place(j, stride)));
        for values in HALVES.iter().flat_map(|&half| check_eigh(solver, &a, half).0) {
            assert_near::<T>(&values, &expected, 200.0);
        }
        let rectangle = |i, j| if i < n { blocks(place(i, stride), place(j, 7)) } else { 0.0 };
        for m in [n, 2 * n] {
            for mut values in all_singular_values(solver, &turned::<T>(m, n, rectangle)) {
                values.reverse();
                assert_near::<T>(&values, &expected, 200.0);
            }
        }
    }
}

fn bidiagonals<T: Scalar>(solver: &Solver) {
    // The last is only nearly bidiagonal.
    let long = if T::ELEMENT.is_single() { 34 } else { 81 };
    for (n, diagonal, rest) in [(20, 0.1, 0.0), (60, 0.25, 0.0), (long, 2.0 / 3.0, 1e-33)] {
        let entry =
            |i: usize, j: usize| f64::from(i == j) * diagonal + f64::from(i + 1 == j) + rest;
        let a = turned::<T>(n, n, entry);
        let diagonal = at(&a, 0, 0).re;
        let least = diagonal.powi(n as i32) * (1.0 - diagonal * diagonal);
        for values in all_singular_values(solver, &a) {
            assert_near::<T>(&values[n - 1..], &[least], 10.0 * n as f64);
        }
    }
}

/// The least value is 6e-9 of the largest. In dgesvd it errs by 8e4 roundings, and by 7e5 in the transpose.
fn kahans_matrix<T: Scalar>(solver: &Solver) {
    let scale = |i: usize| 0.875f64.powi(i as i32);
    let a = turned::<T>(34, 34, |i, j| scale(i) * [0.0, 1.0, -0.5][(j.cmp(&i) as i8 + 1) as usize]);
    for (values, allowed) in all_singular_values(solver, &a).iter().zip([3e5, 3e5, 3e6, 3e6]) {
        let ratio: f64 = (0..34).map(|i| values[i] / at(&a, i, i).re).product();
        assert_near::<T>(&[ratio], &[1.0], allowed);
    }
}

/// D B D and D B, where B(i, j) = 2^-|i - j| has the pivots 1, 3/4, 3/4 and so on.
fn dense_graded_matrices<T: Scalar>(solver: &Solver) {
    const N: usize = 40;
    let b = |i: usize, j: usize| 0.5f64.powi(i.abs_diff(j) as i32);
    let pivot = |i: usize| if i == 0 { 1.0 } else { 0.75 };
    for rises in [false, true] {
        let d = |i: usize| 0.5f64.powi(if rises { N - 1 - i } else { i } as i32);
        let a = turned::<T>(N, N, |i, j| d(i) * b(i, j) * d(j));
        for values in HALVES.iter().flat_map(|&half| check_eigh(solver, &a, half).0) {
            assert_product::<T>(&values, (0..N).map(|i| d(i) * d(i) * pivot(i)));
        }
        // Four copies, one under another, have twice the values.
        for (copies, factor) in [(1, 1.0), (4, 2.0)] {
            let a = turned::<T>(copies * N, N, |i, j| b(i % N, j) * d(j));
            for values in all_singular_values(solver, &a) {
                assert_product::<T>(&values, (0..N).map(|i| factor * d(i) * pivot(i)));
            }
        }
    }
}

/// D₁ T D₂ for a tridiagonal T, whose pivots are known, alone and with columns of zeros after it.
fn rows_and_columns_scaled_in_no_order<T: Scalar>(solver: &Solver) {
    let cases = [([0, 26, 0], [0, 9, 17]), ([0, 53, 0], [0, 10, 20])];
    for ((rows, columns), repeats) in cases.into_iter().flat_map(|case| [(case, 1), (case, 12)]) {
        let n = rows.len() * repeats;
        let scale =
            |i: usize, j: usize| 0.5f64.powi(rows[i % rows.len()] + columns[j % rows.len()]);
        let entry =
            |i, j| if j < n { scale(i, j) * (string(i, j) + 2.0 * f64::from(i == j)) } else { 0.0 };
        let pivots = || std::iter::successors(Some(4.0), |pivot| Some(4.0 - 1.0 / pivot));
        for width in [n, 2 * n] {
            for values in all_singular_values(solver, &turned::<T>(n, width, entry)) {
                assert_product::<T>(
                    &values,
                    (0..n).zip(pivots()).map(|(i, pivot)| scale(i, i) * pivot),
                );
            }
        }
    }
}

/// Springs of one stiffness hold their unknowns still, which leaves the values of the others.
fn several_stiff_springs<T: Scalar>(solver: &Solver) {
    const N: usize = 12;
    let random = Dense::<T>::of(Family::Random, N, 2 * N, 1);
    let springs = [([0, 1, 2], 1e20), ([0, 5, 11], 1e12), ([3, 7, 9], 1e30)];
    for ((held, stiffness), band) in springs.into_iter().flat_map(|case| [(case, 2), (case, 2 * N)])
    {
        let entry = |i: usize, j: usize| {
            at(&random, i, j) * f64::from(i.abs_diff(j) <= band) + 4.0 * f64::from(i == j)
        };
        let free: Vec<usize> = (0..2 * N).filter(|i| !held.contains(i)).collect();
        for width in [N, 2 * N] {
            let rest = Dense::<T>::from_fn(N - 3, width - 3, 0, |i, j, _| entry(free[i], free[j]));
            let expected = check_svd(&cpu(""), &rest, true);
            let a = Dense::<T>::from_fn(N, width, 0, |i, j, _| {
                if i == j && held.contains(&i) { stiffness.into() } else { entry(i, j) }
            });
            for values in all_singular_values(solver, &a) {
                assert_near::<T>(
                    &values[3..],
                    &expected,
                    200.0 + 10.0 / stiffness / epsilon::<T>(),
                );
            }
        }
    }
}

/// On a GPU, this also shows that sound results pass the checks.
fn ordinary_matrices_stay_where_they_are_sent<T: Scalar>(solver: &Solver) {
    const N: usize = 96;
    let random = Dense::<T>::of(Family::Random, N, N, 1);
    let covariance = |samples: usize, decades: f64| {
        let scale = |i: usize| 10f64.powf(decades * i as f64 / N as f64);
        Dense::<T>::from_fn(N, N, 0, |i, j, _| {
            let terms = (0..samples).map(|k| at(&random, i, k) * at(&random, j, k).conj());
            terms.sum::<Complex64>() * (scale(i) * scale(j))
        })
    };
    let ring = |i: usize, j: usize| string(i, j) - f64::from(i.abs_diff(j) == N - 1);
    let matrices = [
        random.hermitian_part(),
        Dense::of(Family::Positive, N, N, 1).hermitian_part(),
        covariance(N, 0.0),
        covariance(N / 3, 0.0),
        covariance(N / 3, 1.0),
        turned(N, N, string),
        turned(N, N, ring),
        turned(N, N, |i, j| (-(i.abs_diff(j) as f64 / 10.0).powi(2)).exp()),
        turned(N, N, |i, j| f64::from(i == j)),
    ];
    let is_cpu = solver.option("backend").unwrap() == "cpu";
    for (index, a) in matrices.iter().enumerate() {
        let (mut s, mut u, mut vt) = (reals::<T>(N), a.clone(), a.clone());
        let reports = [
            eigh(solver, a, true, Half::Lower).2,
            eigh(solver, a, false, Half::Upper).2,
            solver.svd(given(a), &mut s, None, None).unwrap(),
            solver.svd(given(a), &mut s, Some(u.matrix()), Some(vt.matrix())).unwrap(),
        ];
        for report in reports {
            let failed_a_check = in_double_because(&report, "rounding allows")
                || on_cpu_because(&report, "rounding allows");
            assert!(
                report.device.is_none() == is_cpu && !failed_a_check,
                "matrix {index}: {report}"
            );
        }
    }
}

#[test]
fn the_cpu_shares_large_matrices_among_its_threads() {
    let a = Dense::<Complex64>::of(Family::Random, 240, 230, 1);
    check_svd(&cpu(""), &a, true);
    check_eigh(
        &cpu(""),
        &Dense::<f64>::of(Family::Random, 600, 600, 1).hermitian_part(),
        Half::Upper,
    );
}

/// The roundings of equal entries do not cancel, so a sum over the rows must not take each in turn.
#[test]
fn the_cpu_keeps_a_tall_matrix_of_equal_entries_orthogonal() {
    let (m, n) = (6000, 30);
    let a = Dense::<f64>::from_fn(m, n, 0, |i, j, _| (f64::from(i == j) * 6000.0 - 1.37).into());
    let mut u = a.clone();
    cpu("").svd(given(&a), &mut vec![0.0; n], Some(u.matrix()), None).unwrap();
    for (j, k) in (0..n).flat_map(|j| (0..=j).map(move |k| (j, k))) {
        let dot: f64 = u.column(j).iter().zip(u.column(k)).rev().map(|(x, y)| x * y).sum();
        assert!((dot - f64::from(j == k)).abs() < 60.0 * f64::EPSILON, "{j}, {k}: {dot:e}");
    }
}

#[test]
fn single_precision_keeps_out_of_a_cusolver_that_would_use_tf32() {
    let card = Arc::new(Sim::new(1, 64 * MIB).with_cards(|card| card.vendor_uses_tf32 = true));
    let a = Dense::<f32>::of(Family::Random, 20, 20, 1).hermitian_part();
    let expected = eigh(&cpu(""), &a, false, Half::Lower).0;
    let (values, _, report) = eigh(&on(&card, ""), &a, true, Half::Lower);
    let plain = eigh(&sim(""), &a, true, Half::Lower).2;
    assert!(report.device.is_some() && report.peak_bytes > plain.peak_bytes, "{report}");
    assert!(values.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 1e-5));
    for method in ["auto", "fast", "legacy"] {
        let solver = on(&card, &format!("getrf={method}"));
        let report = solver.getrf(a.clone().matrix(), &mut [0; 20]).unwrap();
        assert!(report.method == "tensor" && report.details.choice == Choice::Tf32Override);
    }
    let mut double = Dense::<f64>::of(Family::Random, 20, 20, 1);
    assert_eq!(
        on(&card, "getrf=fast").getrf(double.matrix(), &mut [0; 20]).unwrap().method,
        "fast"
    );
}

/// A card whose cuSOLVER has this `flaw`, or else never converges.
fn flawed(flaw: Option<Flaw>, fast_double: bool) -> Solver {
    let card = Arc::new(Sim::new(1, 64 * MIB).with_cards(|card| {
        if !fast_double {
            crate::support::slow_double(card)
        }
    }));
    card.control(|controls| (controls.flaw, controls.never_converges) = (flaw, flaw.is_none()));
    on(&card, "")
}

fn survives_every_flaw<T: Scalar>() {
    const N: usize = 34;
    let g = |i: usize| 1.0 + i as f64 / N as f64;
    let square = [Dense::<T>::of(Family::Random, N, N, 1), turned(N, N, |i, j| g(i) * g(j))];
    for (flaw, words, needs_vectors) in [
        (None, "did not converge", false),
        (Some(Flaw::Status), "status 6", false),
        (Some(Flaw::NotOrthogonal), "not orthonormal", true),
        (Some(Flaw::MisplacedVectors), "did not fit", true),
        (Some(Flaw::WrongValue), "did not fit", false),
        (Some(Flaw::NotANumber), "were not", false),
    ] {
        let assert_caught = |report: Report, has_vectors: bool| {
            let is_caught = on_cpu_because(&report, words);
            assert!(is_caught || (needs_vectors && !has_vectors), "{flaw:?}: {report}");
        };
        for solver in [flawed(flaw, true), flawed(flaw, false)] {
            for a in square.iter().map(Dense::hermitian_part) {
                check_eigh(&solver, &a, Half::Upper);
                for vectors in [false, true] {
                    assert_caught(eigh(&solver, &a, vectors, Half::Lower).2, vectors);
                }
            }
            for (m, n) in [(N + 9, N), (N, N + 9)] {
                let a = Dense::<T>::of(Family::Random, m, n, 1);
                check_svd(&solver, &a, true);
                for [left, right] in [[false, false], [true, false], [false, true], [true, true]] {
                    let [mut u, mut vt] =
                        [(m, N), (N, n)].map(|(m, n)| Dense::of(Family::Random, m, n, 0));
                    let (u, vt) = (left.then(|| u.matrix()), right.then(|| vt.matrix()));
                    assert_caught(
                        solver.svd(given(&a), &mut reals::<T>(N), u, vt).unwrap(),
                        left || right,
                    );
                }
            }
        }
    }
}

#[test]
fn each_flaw_of_cusolver_is_caught_and_the_cpu_answers() {
    for element in gpu_solve::private::Element::ALL {
        gpu_solve::with_type!(element, T => survives_every_flaw::<T>());
    }
}

#[test]
fn one_side_of_a_sound_svd_passes_the_checks() {
    for (m, n) in [(20, 9), (9, 20), (20, 20)] {
        let (a, k) = (Dense::<Complex64>::of(Family::Random, m, n, 1), m.min(n));
        for (left, right) in [(m, 0), (k, 0), (0, n), (0, k)] {
            let [mut u, mut vt] =
                [(m, left), (right, n)].map(|(m, n)| Dense::of(Family::Random, m, n, 0));
            let (u, vt) = ((left > 0).then(|| u.matrix()), (right > 0).then(|| vt.matrix()));
            let details = sim("").svd(given(&a), &mut vec![0.0; k], u, vt).unwrap().details;
            assert_eq!((details.choice, details.rejections), (Choice::InCore, vec![]));
        }
    }
}

#[test]
fn single_precision_tries_double_on_the_card_before_the_cpu() {
    let random = Dense::<f32>::of(Family::Random, 30, 30, 1).hermitian_part();
    let d = |i: usize| 0.8f64.powi(i as i32);
    let graded = turned::<f32>(30, 30, |i, j| d(i) * string(i, j) * d(j));
    let expected = eigh(&cpu(""), &graded, false, Half::Lower).0;
    assert_near::<f32>(&check_eigh(&sim(""), &graded, Half::Lower).0[0], &expected, 4.0);
    for (solver, a, words) in [
        (flawed(Some(Flaw::NotOrthogonalInSingle), false), &random, "not orthonormal"),
        (sim(""), &graded, "small values"),
    ] {
        check_eigh(&solver, a, Half::Lower);
        check_svd(&solver, a, false);
        let svd = solver.svd(given(a), &mut [0.0; 30], Some(a.clone().matrix()), None).unwrap();
        for report in [eigh(&solver, a, true, Half::Lower).2, svd] {
            assert!(report.device.is_some() && in_double_because(&report, words), "{report}");
        }
    }
    // With no room for a copy in double, the CPU takes it even under backend=gpu.
    let (values, _, report) = eigh(&sim("memory_limit=12KiB"), &graded, true, Half::Lower);
    assert!(report.device.is_none(), "{report}");
    assert_near::<f32>(&values, &expected, 4.0);
}

/// Entries of any size in a band of some `width`, of which a share are zero or repeat.
fn wild<T: Scalar>(m: usize, n: usize, width: usize, decades: f64, seed: u64) -> Dense<T> {
    let decades = decades * if T::ELEMENT.is_single() { 34.0 } else { 300.0 };
    Dense::from_fn(m, n, seed, |i, j, rng| match rng.u64(..2 + seed % 7) {
        _ if i.abs_diff(j) > width || (i == j && seed.is_multiple_of(3)) => Complex64::ZERO,
        0 if i + j > 1 => ((seed / 7 % 2) as f64).into(),
        _ => Complex64::from_polar(10f64.powf(decades * (2.0 * rng.f64() - 1.0)), 7.0 * rng.f64()),
    })
}

proptest! {
    #![proptest_config(seeded(120))]
    #[test]
    fn any_finite_matrix_is_decomposed(
        m in 2..80usize,
        n in 2..80usize,
        width in prop::sample::select(vec![1usize, 2, 80]),
        decades in prop::sample::select(vec![0.0, 0.003, 0.05, 0.5, 1.0]),
        seed in 0..1000u64,
        element in 0..4usize,
        is_cpu: bool,
    ) {
        let solver = if is_cpu { cpu("") } else { sim("") };
        gpu_solve::with_type!(gpu_solve::private::Element::ALL[element], T => {
            check_svd(&solver, &wild::<T>(m, n, width, decades, seed), seed % 2 == 0);
            check_eigh(&solver, &wild::<T>(n, n, width, decades, seed).hermitian_part(), HALVES[m % 2]);
        });
    }
}
