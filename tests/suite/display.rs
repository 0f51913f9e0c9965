//! On a card that drives a display, no operation is long enough to wake the watchdog.

use std::collections::BTreeMap;
use std::sync::Arc;

use gpu_solve::private::{Card, Refinement, Sim};
use gpu_solve::{Complex32, Complex64, Half, Matrix, Norm, Scalar, Solver, Transpose};
use gpu_solve_cli::testbed::{Dense, Family, Probe, solve_error};

use crate::cholesky::check_solves;
use crate::others::given;
use crate::support::{HALVES, MIB, epsilon, on, refusal, solve};

const N: usize = 900;

/// Rates at which these tests' matrices take as long as large ones on a small GeForce card.
const FLOPS: [f64; 2] = [3e9, 2e8];

/// Runs `work`, and returns the seconds of the longest operation of each kind.
fn seconds(display: bool, options: &str, work: impl Fn(&Solver)) -> BTreeMap<&'static str, f64> {
    let describe = |card: &mut Card| {
        (card.display, [card.rates.fp32, card.rates.fp64]) = (display, FLOPS);
        (card.rates.fp16, card.rates.int8) = (12.0 * FLOPS[0], FLOPS[1]);
    };
    let card = Arc::new(Sim::new(1, 8192 * MIB).with_cards(describe));
    work(&on(&card, options));
    card.control(|controls| controls.longest.clone())
}

/// Each of these `kinds` is too long without the display, so the test shows that it is cut.
fn assert_cut(options: &str, kinds: &[&str], work: impl Fn(&Solver)) {
    let [whole, cut] = [false, true].map(|display| seconds(display, options, &work));
    assert!(kinds.iter().all(|kind| whole[kind] > 0.1), "{options}: {whole:?}");
    assert!(cut.values().all(|&seconds| seconds <= 0.1), "{options}: {cut:?}");
}

fn factor_and_solve<T: Scalar>(solver: &Solver, nrhs: usize) {
    let (a, b) = (Dense::<T>::of(Family::Random, N, N, 1), Dense::of(Family::Random, N, nrhs, 2));
    let (mut factors, mut pivots, allowed) =
        (a.clone(), vec![0; N], 30.0 * N as f64 * epsilon::<T>());
    solver.getrf(factors.matrix(), &mut pivots).unwrap();
    assert!(Probe::of(&factors, &pivots).error(&a) < allowed);
    let adjoint = Dense::<T>::from_fn(N, N, 0, |i, j, _| a.column(i)[j].widen().conj());
    for (transpose, a) in [(Transpose::No, &a), (Transpose::Conjugate, &adjoint)] {
        let mut x = b.clone();
        solver
            .getrs(Matrix::new(&factors.data, N, N).unwrap(), &pivots, x.matrix(), transpose)
            .unwrap();
        assert!(solve_error(a, &x, &b) < allowed);
    }
}

#[test]
fn products_and_triangular_solves_are_cut() {
    assert_cut("getrf=tensor products=native block_size=200", &["gemm", "trsm"], |solver| {
        factor_and_solve::<Complex64>(solver, 30)
    });
    assert_cut("getrf=tensor products=native", &["gemm", "trsm"], |solver| {
        factor_and_solve::<f64>(solver, 1500)
    });
}

#[test]
fn tensor_updates_are_cut() {
    assert_cut("getrf=tensor block_size=100", &["tensor update"], |solver| {
        factor_and_solve::<Complex32>(solver, 1)
    });
}

#[test]
fn int8_tiles_are_short() {
    let longest = |display| {
        let describe = |card: &mut Card| {
            (card.display, card.rates.fp32, card.rates.fp64, card.rates.int8) =
                (display, 7e7, 7e7, 3e8)
        };
        let card = Arc::new(Sim::new(1, 256 * MIB).with_cards(describe));
        factor_and_solve::<f64>(&on(&card, "products=int8"), 1);
        card.control(|controls| controls.longest["INT8 gemm"])
    };
    let [whole, cut] = [false, true].map(longest);
    assert!(whole > 0.1 && cut <= 0.1, "{whole} and {cut}");
}

#[test]
fn cholesky_is_cut() {
    for half in HALVES {
        assert_cut("getrf=tensor products=native block_size=200", &["herk", "trsm"], |solver| {
            check_solves::<Complex64>(solver, N, 30, half);
        });
        assert_cut("getrf=tensor block_size=64", &["tensor update"], |solver| {
            check_solves::<Complex32>(solver, 1600, 1, half);
        });
    }
}

#[test]
fn residuals_are_cut() {
    assert_cut("getrf=tensor block_size=100", &["residual"], |solver| {
        let [a, b] = [N, 9].map(|columns| Dense::<Complex64>::of(Family::Random, N, columns, 1));
        let mut x = b.clone();
        let report = solver.system(a.clone().matrix(), x.matrix()).unwrap();
        let is_refined = matches!(report.details.refinement, Some(Refinement::Converged(_)));
        assert!(is_refined && solve_error(&a, &x, &b) < 1e-14, "{report}");
    });
}

#[test]
fn a_norm_that_is_cut_is_the_same() {
    let a = Dense::<Complex32>::of(Family::Random, N, N - 7, 1);
    for norm in [Norm::One, Norm::Infinity, Norm::Frobenius] {
        let sizes = std::cell::RefCell::new(Vec::new());
        let [whole, cut] = [false, true].map(|display| {
            seconds(display, "", |solver| {
                sizes
                    .borrow_mut()
                    .push(solver.lange(norm, Matrix::new(&a.data, N, N - 7).unwrap()).unwrap().0)
            })["norm"]
        });
        assert!(cut < whole / 2.0 && sizes.borrow()[0] == sizes.borrow()[1]);
    }
}

/// cuSOLVER's own updates cannot be cut.
#[test]
fn cusolver_gets_only_panels_of_a_large_matrix() {
    let share_of_whole = |n| {
        let [whole, cut] = [false, true].map(|display| {
            seconds(display, "getrf=fast", |solver| _ = solve(solver, n).unwrap())["cuSOLVER getrf"]
        });
        cut / whole
    };
    assert_eq!([share_of_whole(1024), share_of_whole(520)], [0.25, 1.0]);
}

/// Nor can its SVD and eigensolver, so the CPU takes those whose products would be too long.
#[test]
fn cusolver_gets_no_long_decomposition() {
    for (display, n, vectors, stays) in [
        (false, 400, true, true),
        (true, 300, true, true),
        (true, 400, true, false),
        (true, 400, false, true),
        (true, 640, false, false),
    ] {
        let describe = |card: &mut Card| (card.display, card.rates.fp64) = (display, 1e8);
        let solver = on(&Arc::new(Sim::new(1, 256 * MIB).with_cards(describe)), "");
        let a = Dense::<f64>::of(Family::Random, n, n, 1).hermitian_part();
        let (mut w, mut s, mut u) = (vec![0.0; n], vec![0.0; n], a.clone());
        for report in [
            solver.eigh(a.clone().matrix(), &mut w, vectors, Half::Lower).unwrap(),
            solver.svd(given(&a), &mut s, vectors.then(|| u.matrix()), None).unwrap(),
        ] {
            let is_refused =
                refusal(&report).is_some_and(|why| why.to_string().contains("display"));
            assert_eq!([report.device.is_some(), !is_refused], [stays; 2], "{n}: {report}");
        }
        assert!((s[0] - w[n - 1].max(-w[0])).abs() < 1e-12 * s[0]);
    }
}
