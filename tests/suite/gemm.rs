//! gemm, entry by entry. BLAS's own tests, and tests/programs/blas.py, cover syrk, herk and trsm.

use std::sync::Arc;

use gpu_solve::private::{Buffer, Choice, Memory, Sim, Stream};
use gpu_solve::{Complex64, ErrorKind, Matrix, MatrixMut, Scalar, Solver, Transpose};
use gpu_solve_cli::testbed::{Dense, Family};

use crate::others::given;
use crate::ratios::{assert_padding, at, inside, padded};
use crate::support::{MIB, bits, cpu, epsilon, everywhere, limited_beside, on};

everywhere!(@on on_cpu, cpu, [""], [entries_keep_the_contract an_infinity_stays_in_its_part]);
everywhere!(@on on_sim, sim, ["", "products=int8"], [entries_keep_the_contract an_infinity_stays_in_its_part tiles_fit_the_limit device_arrays_stay]);
everywhere!(@on on_gpu, own_gpu, ["", "products=int8", "profile=rtx4090"], [entries_keep_the_contract an_infinity_stays_in_its_part tiles_fit_the_limit device_arrays_stay long_products_keep_the_contract], ignore = "needs a GPU");

const TRANSPOSES: [Transpose; 3] = [Transpose::No, Transpose::Yes, Transpose::Conjugate];

fn entry<T: Scalar>(a: &Dense<T>, transpose: Transpose, i: usize, j: usize) -> Complex64 {
    match transpose {
        Transpose::No => at(a, i, j),
        Transpose::Yes => at(a, j, i),
        Transpose::Conjugate => at(a, j, i).conj(),
    }
}

/// Each part of some entries is within a few roundings of the magnitudes of its own terms.
fn check<T: Scalar>(
    solver: &Solver,
    family: Family,
    [m, n, k]: [usize; 3],
    [transa, transb]: [Transpose; 2],
    [alpha, beta]: [f64; 2],
) -> Choice {
    let stored = |transpose, rows, columns, seed| match transpose {
        Transpose::No => Dense::<T>::of(family, rows, columns, seed),
        _ => Dense::of(family, columns, rows, seed),
    };
    let (a, b, old) =
        (stored(transa, m, k, 1), stored(transb, k, n, 2), Dense::<T>::of(family, m, n, 3));
    let mut c = padded(&Dense::from_fn(m, n, 0, |i, j, _| {
        if beta == 0.0 { f64::NAN.into() } else { at(&old, i, j) }
    }));
    let [own_alpha, own_beta] = [alpha, beta].map(|value| T::narrow(value.into()));
    let report = solver
        .gemm(own_alpha, (given(&a), transa), (given(&b), transb), own_beta, inside(&mut c))
        .unwrap();
    assert_padding(&c);
    let least = if T::ELEMENT.is_single() { f32::MIN_POSITIVE.into() } else { f64::MIN_POSITIVE };
    for (i, j) in (0..m * n).step_by((m * n / 3000) | 1).map(|index| (index % m, index / m)) {
        let mut exact = beta * at(&old, i, j);
        let mut sizes = [exact.re.abs(), exact.im.abs()];
        for (l, u) in (0..k).map(|t| (alpha * entry(&a, transa, i, t), entry(&b, transb, t, j))) {
            exact += l * u;
            sizes[0] += (l.re * u.re).abs() + (l.im * u.im).abs();
            sizes[1] += (l.re * u.im).abs() + (l.im * u.re).abs();
        }
        let (error, allowed) = (at(&c, i, j) - exact, (8 + 3 * k.isqrt()) as f64 * epsilon::<T>());
        let is_right = [error.re, error.im]
            .iter()
            .zip(sizes)
            .all(|(error, size)| error.abs() <= allowed * (size + least));
        assert!(is_right, "{family:?} {transa:?} {transb:?} ({i}, {j}): {error} beside {sizes:?}");
    }
    report.details.choice
}

const FAMILIES: [Family; 6] = [
    Family::Random,
    Family::WeakCouplings,
    Family::SmallImaginary,
    Family::Interleaved,
    Family::Decaying,
    Family::BoundaryElement,
];

fn entries_keep_the_contract<T: Scalar>(solver: &Solver) {
    for case in 0..9 {
        let (transposes, factors) = (
            [TRANSPOSES[case / 3], TRANSPOSES[case % 3]],
            [[1.0, 0.0], [-1.0, 1.0], [0.75, -2.5], [3.0, 0.0]],
        );
        check::<T>(solver, FAMILIES[case % 6], [45, 38, 130], transposes, factors[case % 4]);
    }
    check::<T>(solver, Family::Random, [5, 4, 0], [Transpose::No; 2], [1.0, 2.0]);
}

/// These are large enough for the cost model to take each engine, and to be cut into stages.
fn long_products_keep_the_contract<T: Scalar>(solver: &Solver) {
    for (case, family) in FAMILIES.into_iter().enumerate() {
        let transposes = [TRANSPOSES[case % 3], TRANSPOSES[(case / 2 + 1) % 3]];
        check::<T>(
            solver,
            family,
            [2301, 2050 + 300 * case, 1027],
            transposes,
            [[1.0, 0.0], [0.75, -2.5]][case % 2],
        );
    }
}

fn an_infinity_stays_in_its_part<T: Scalar>(solver: &Solver) {
    for n in [3, 200] {
        let ones = Dense::<T>::from_fn(n, n, 0, |_, _, _| 1.0.into());
        let start = |i| Complex64::new([f64::INFINITY, f64::NAN, 1.0][i % 3], 2.0);
        let mut c = Dense::<T>::from_fn(n, n, 0, |i, _, _| start(i));
        let ones = (given(&ones), Transpose::No);
        solver.gemm(T::one(), ones, ones, T::one(), c.matrix()).unwrap();
        for i in [0, 2] {
            assert_eq!(at(&c, i, n - 1), T::narrow(start(i) + n as f64).widen());
        }
    }
}

fn tiles_fit_the_limit<T: Scalar>(solver: &Solver) {
    let solver = limited_beside(solver, None, 20 << 10);
    for transa in TRANSPOSES {
        let choice = check::<T>(
            &solver,
            Family::Random,
            [70, 90, 61],
            [transa, Transpose::Yes],
            [0.75, -2.5],
        );
        assert!(matches!(choice, Choice::Tiles(_)));
    }
}

fn device_arrays_stay<T: Scalar>(solver: &Solver) {
    const N: usize = 100;
    let (device, mut a) = (
        solver.platform().open(0).unwrap(),
        Dense::<T>::from_fn(N, N, 0, |i, _, _| (i as f64).into()),
    );
    let [left, c] =
        [0; 2].map(|_| Buffer::new(&device, Memory::Device, N * N * size_of::<T>()).unwrap());
    let stream = Stream::main(&*device);
    stream.write(left.region(), &a.data).unwrap();
    // SAFETY: each buffer holds such a matrix.
    let (own, result) = unsafe {
        (
            Matrix::from_raw(left.region().address() as *const T, N, N, N),
            MatrixMut::from_raw(c.region().address() as *mut T, N, N, N),
        )
    };
    let own = (own.unwrap(), Transpose::No);
    solver.gemm(T::one(), own, own, T::zero(), result.unwrap()).unwrap();
    stream.read(c.region(), &mut a.data).unwrap();
    assert!(a == Dense::from_fn(N, N, 0, |i, _, _| (4950.0 * i as f64).into()));
}

#[test]
fn the_split_engines_take_a_long_product_in_parts() {
    let sim = Arc::new(Sim::new(1, 64 * MIB).with_cards(|card| card.rates.fp32 = 1e9));
    for transpose in TRANSPOSES {
        check::<gpu_solve::Complex32>(
            &on(&sim, "products=auto profile=auto"),
            Family::Random,
            [40, 30, 2100],
            [transpose; 2],
            [1.0, 1.0],
        );
    }
    assert!(sim.control(
        |controls| controls.violations.is_empty() && !controls.longest.contains_key("gemm")
    ));
}

#[test]
fn sizes_that_do_not_agree_are_refused() {
    let (a, mut c) =
        (Dense::<f64>::of(Family::Random, 3, 2, 1), Dense::<f64>::of(Family::Random, 2, 2, 2));
    let before = c.clone();
    for (transb, position) in [(Transpose::No, 3), (Transpose::Yes, 5)] {
        let outcome =
            cpu("").gemm(1.0, (given(&a), Transpose::No), (given(&a), transb), 0.0, c.matrix());
        assert_eq!(outcome.unwrap_err().kind(), ErrorKind::BadArgument(position));
    }
    assert_eq!(bits(&c.data), bits(&before.data));
}
