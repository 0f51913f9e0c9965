//! The inverse, norms and condition numbers, the SVD and eigenvalues, by LAPACK's test ratios; and
//! the FFT, against its definition.

use std::f64::consts::TAU;
use std::sync::Arc;

use gpu_solve::private::{Buffer, Choice, Memory, Rejection, Sim, Stream};
use gpu_solve::{
    Complex32, Complex64, Direction, ErrorKind, Half, Matrix, MatrixMut, Norm, Report, Result,
    Scalar, Solver,
};
use gpu_solve_cli::testbed::{Dense, Family};
use proptest::prelude::*;

use crate::ratios::{assert_padding, at, inside, norm, padded};
use crate::support::{
    HALVES, MIB, anti_diagonal, assert_close, assert_ones, epsilon, everywhere, gpu,
    limited_beside, on, own_gpu, refusal, rows, seeded, sim, small_sim, three_sims, with,
    with_each_fault,
};

macro_rules! on_each_backend {
    ($($test:ident),* $(,)?) => {
        everywhere!(@on on_cpu, cpu, ["", "block_size=3"], [$($test)*]);
        everywhere!(@on on_sim, sim, ["", "block_size=7"], [$($test)*]);
        everywhere!(@on on_gpu, gpu, ["block_size=40"], [$($test)*], ignore = "needs a GPU");
    };
}
on_each_backend!(
    inverses,
    norms,
    condition_numbers,
    singular_values,
    eigenvalues,
    bad_entries_end_at_once,
    transforms
);

const FAMILIES: [Family; 5] = [
    Family::Random,
    Family::IllConditioned,
    Family::ScaledColumns,
    Family::NearOverflow,
    Family::NearUnderflow,
];

pub fn given<T: Scalar>(a: &Dense<T>) -> Matrix<'_, T> {
    Matrix::new(&a.data, a.rows, a.columns).unwrap()
}

pub fn reals<T: Scalar>(count: usize) -> Vec<T::Real> {
    bytemuck::zeroed_vec(count)
}

fn one_norm<T: Scalar>(n: usize, a: &Dense<T>) -> f64 {
    (0..n).map(|j| (0..n).map(|i| at(a, i, j).norm()).sum()).fold(0.0, f64::max)
}

/// ‖I − Qᴴ Q‖ / (length ε) < 30, where `entry(i, k)` is entry i of vector k.
pub fn assert_orthonormal<T: Scalar>(
    length: usize,
    count: usize,
    entry: impl Fn(usize, usize) -> Complex64,
) {
    let gram = |j, k| (0..length).map(|i| entry(i, j).conj() * entry(i, k)).sum::<Complex64>();
    assert!(
        norm(count, count, |j, k| gram(j, k) - f64::from(j == k))
            < 30.0 * length as f64 * epsilon::<T>()
    );
}

/// ‖I − A⁻¹ A‖ / (n ‖A‖ ‖A⁻¹‖ ε).
fn inverses<T: Scalar>(solver: &Solver) {
    let sizes = [1, 2, 33, 70].map(|n| (Family::Random, n));
    for (family, n) in sizes.into_iter().chain(FAMILIES[..4].iter().map(|&family| (family, 45))) {
        let a = Dense::<T>::of(family, n, n, 1);
        let mut x = padded(&a);
        solver.inverse(inside(&mut x)).unwrap();
        assert_padding(&x);
        let residual = norm(n, n, |i, j| {
            (0..n).map(|k| at(&x, i, k) * at(&a, k, j)).sum::<Complex64>() - f64::from(i == j)
        });
        assert!(
            residual < 30.0 * n as f64 * (one_norm(n, &a) * one_norm(n, &x)) * epsilon::<T>(),
            "{family:?}, n = {n}"
        );
    }
    let factors = rows::<T, _, _>(&[[2.0, 1.0], [0.5, 0.0]]);
    let mut a = factors.clone();
    assert_eq!(solver.getri(a.matrix(), &[1, 2]).unwrap_err().kind(), ErrorKind::Singular(2));
    assert_eq!(solver.getri(a.matrix(), &[1, 3]).unwrap_err().kind(), ErrorKind::BadArgument(2));
    assert!(a == factors);
}

fn norms<T: Scalar>(solver: &Solver) {
    for (family, m, n) in
        [(FAMILIES[0], 1, 1), (FAMILIES[0], 300, 70), (FAMILIES[3], 40, 131), (FAMILIES[4], 33, 9)]
    {
        let mut a = Dense::<T>::of(family, m, n, 1);
        let size = |i, j| at(&a, i, j).norm();
        let entries = || (0..m).flat_map(|i| (0..n).map(move |j| size(i, j)));
        let expected = [
            (Norm::Largest, entries().fold(0.0, f64::max)),
            (Norm::One, (0..n).map(|j| (0..m).map(|i| size(i, j)).sum()).fold(0.0, f64::max)),
            (Norm::Infinity, (0..m).map(|i| (0..n).map(|j| size(i, j)).sum()).fold(0.0, f64::max)),
            (Norm::Frobenius, entries().fold(0.0, f64::hypot)),
        ];
        let value = |a: &Dense<T>, norm| Into::<f64>::into(solver.lange(norm, given(a)).unwrap().0);
        for (norm, expected) in expected {
            assert!(
                (value(&a, norm) / expected - 1.0).abs() < 200.0 * epsilon::<T>(),
                "{norm:?} of {family:?}"
            );
        }
        a.data[m * n / 2] = T::narrow(f64::NAN.into());
        assert!(expected.iter().all(|&(norm, _)| value(&a, norm).is_nan()));
        assert_eq!(value(&Dense::of(family, 0, n, 1), Norm::One), 0.0);
    }
}

/// An estimate is never below the truth, and seldom far above it.
fn condition_numbers<T: Scalar>(solver: &Solver) {
    for (family, n) in [
        (FAMILIES[0], 1),
        (FAMILIES[0], 90),
        (FAMILIES[2], 30),
        (FAMILIES[3], 50),
        (FAMILIES[4], 50),
    ] {
        let a = Dense::<T>::of(family, n, n, 2);
        let mut exact =
            Dense::<Complex64>::from_fn(n, n, 0, |i, j, _| at(&a, i, j) / a.data[0].pivot_size());
        let scaled = exact.clone();
        crate::support::cpu("").inverse(exact.matrix()).unwrap();
        let mut factors = a.clone();
        solver.getrf(factors.matrix(), &mut vec![0; n]).unwrap();
        let check = |norm, estimate: T::Real| {
            let size = |matrix| crate::support::cpu("").lange(norm, given(matrix)).unwrap().0;
            let ratio = Into::<f64>::into(estimate) * size(&scaled) * size(&exact);
            assert!((0.98..5.0).contains(&ratio), "{family:?}, n = {n}, {norm:?}: {ratio}");
        };
        for norm in [Norm::One, Norm::Infinity] {
            let size = solver.lange(norm, given(&a)).unwrap().0;
            check(norm, solver.gecon(norm, given(&factors), size).unwrap().0);
        }
        check(
            Norm::One,
            solver.system_rcond(a.clone().matrix(), Dense::of(family, n, 2, 3).matrix()).unwrap().0,
        );
    }
    let (mut a, mut b) = anti_diagonal::<T>(100);
    assert!(Into::<f64>::into(solver.system_rcond(a.matrix(), b.matrix()).unwrap().0) > 0.1);
    assert_ones(&b);
    let singular = rows::<T, _, _>(&[[2.0, 1.0], [0.5, 0.0]]);
    let size = solver.lange(Norm::One, given(&singular)).unwrap().0;
    assert_eq!(Into::<f64>::into(solver.gecon(Norm::One, given(&singular), size).unwrap().0), 0.0);
    assert_eq!(
        solver.gecon(Norm::One, given(&singular), -size).unwrap_err().kind(),
        ErrorKind::BadArgument(3)
    );
}

pub fn check_svd<T: Scalar>(solver: &Solver, a: &Dense<T>, full: bool) -> Vec<f64> {
    let (m, n, k) = (a.rows, a.columns, a.rows.min(a.columns));
    let (left, right) = if full { (m, n) } else { (k, k) };
    let [mut u, mut vt] =
        [(m, left), (right, n)].map(|(m, n)| padded(&Dense::<T>::of(Family::Random, m, n, 0)));
    let [mut s, mut alone] = [reals::<T>(k), reals::<T>(k)];
    solver.svd(given(a), &mut s, Some(inside(&mut u)), Some(inside(&mut vt))).unwrap();
    solver.svd(given(a), &mut alone, None, None).unwrap();
    [&u, &vt].into_iter().for_each(assert_padding);
    let s: Vec<f64> = s.into_iter().map(Into::into).collect();
    assert!(s.is_sorted_by(|a, b| a >= b) && s[k - 1] >= 0.0);
    let allowed = 30.0 * m.max(n) as f64 * epsilon::<T>();
    assert!(
        s.iter()
            .zip(&alone)
            .all(|(value, &alone)| (value - Into::<f64>::into(alone)).abs() <= allowed * s[0]),
        "{m} x {n}: {s:?} with vectors, and {alone:?} without"
    );
    let residual = norm(m, n, |i, j| {
        at(a, i, j) - (0..k).map(|l| at(&u, i, l) * s[l] * at(&vt, l, j)).sum::<Complex64>()
    });
    assert!(residual <= allowed * norm(m, n, |i, j| at(a, i, j)), "{m} x {n}");
    assert_orthonormal::<T>(m, left, |i, l| at(&u, i, l));
    assert_orthonormal::<T>(n, right, |j, l| at(&vt, l, j));
    s
}

fn singular_values<T: Scalar>(solver: &Solver) {
    for (m, n) in [(1, 1), (1, 4), (5, 1), (33, 33), (70, 20), (20, 70), (90, 40), (40, 90)] {
        for full in [false, true] {
            check_svd(solver, &Dense::<T>::of(Family::Random, m, n, 1), full);
        }
    }
    for (&family, m) in FAMILIES[1..].iter().flat_map(|family| [(family, 30), (family, 44)]) {
        check_svd(solver, &Dense::<T>::of(family, m, 36, 2), true);
    }
    for entry in [0.0, 1.0] {
        check_svd(solver, &Dense::<T>::from_fn(150, 140, 0, |_, _, _| entry.into()), false);
    }
    let tall =
        Dense::<T>::from_fn(50_000, 10, 0, |i, j, _| (f64::from(i == j) * (j + 1) as f64).into());
    let s = check_svd(solver, &tall, false);
    assert!(
        s.iter()
            .zip((1..=10).rev())
            .all(|(value, exact)| (value - f64::from(exact)).abs() < 100.0 * epsilon::<T>())
    );
    let (a, mut wrong) =
        (Dense::<T>::of(Family::Random, 4, 2, 1), Dense::of(Family::Random, 4, 3, 1));
    let error = solver.svd(given(&a), &mut reals::<T>(2), Some(wrong.matrix()), None).unwrap_err();
    assert!(
        error.kind() == ErrorKind::BadArgument(3) && error.to_string().contains("4 x 4 or 4 x 2")
    );
}

#[test]
fn gesvd_takes_over_where_gesvdp_will_not_do() {
    let run = |solver: &Solver, rank: usize| {
        let a =
            Dense::<f64>::from_fn(60, 60, 1, |_, j, rng| (rng.f64() * f64::from(j < rank)).into());
        check_svd(solver, &a, true);
        solver
            .svd(given(&a), &mut [0.0; 60], None, None)
            .inspect(|report| assert_eq!(report.details.choice, Choice::InCore))
            .map(|report| (report.method, report.details.rejections))
            .unwrap()
    };
    assert_eq!(run(&sim(""), 60).0, "gesvdp");
    assert_eq!(run(&sim(""), 50), ("gesvd", vec![Rejection::PolarInaccurate]));
    let slow = Arc::new(Sim::new(1, MIB).with_cards(crate::support::slow_double));
    assert_eq!(run(&on(&slow, ""), 60), ("gesvd", vec![]));
    let (a, tight) = (Dense::<f32>::of(Family::Random, 60, 60, 1), sim("memory_limit=70KiB"));
    check_svd(&tight, &a, true);
    let report = tight.svd(given(&a), &mut [0.0; 60], None, None).unwrap();
    assert_eq!(report.details.rejections, [Rejection::PolarTooLarge]);
}

fn eigenvalues<T: Scalar>(solver: &Solver) {
    let matrices = [1, 2, 33, 140].map(|n| Dense::<T>::of(Family::Random, n, n, 1)).into_iter();
    let matrices = matrices.chain(FAMILIES[1..].iter().map(|&family| Dense::of(family, 30, 30, 2)));
    let flat = [0.0, 1.0].map(|entry| Dense::from_fn(140, 140, 0, |_, _, _| entry.into()));
    for (a, half) in matrices
        .chain(flat)
        .flat_map(|a| [Half::Upper, Half::Lower].map(|half| (a.hermitian_part(), half)))
    {
        // What lies outside the half must not be read.
        let n = a.rows;
        let stored = padded(&Dense::<T>::from_fn(n, n, 0, |i, j, _| {
            match i == j || (i < j) == (half == Half::Upper) {
                true => at(&a, i, j) + Complex64::i() * f64::from(i == j),
                false => f64::NAN.into(),
            }
        }));
        let ([mut z, mut kept], [mut w, mut alone]) =
            ([stored.clone(), stored.clone()], [reals::<T>(n), reals::<T>(n)]);
        solver.eigh(inside(&mut z), &mut w, true, half).unwrap();
        solver.eigh(inside(&mut kept), &mut alone, false, half).unwrap();
        assert_eq!(
            bytemuck::cast_slice::<T, u8>(&kept.data),
            bytemuck::cast_slice::<T, u8>(&stored.data)
        );
        assert_padding(&z);
        let w: Vec<f64> = w.into_iter().map(Into::into).collect();
        let allowed = 30.0 * n as f64 * epsilon::<T>() * norm(n, n, |i, j| at(&a, i, j));
        assert!(
            w.is_sorted()
                && w.iter()
                    .zip(alone)
                    .all(|(value, alone)| (value - Into::<f64>::into(alone)).abs() <= allowed)
        );
        let residual = norm(n, n, |i, j| {
            at(&a, i, j)
                - (0..n).map(|k| at(&z, i, k) * w[k] * at(&z, j, k).conj()).sum::<Complex64>()
        });
        assert!(residual <= allowed, "n = {n}, {half:?}");
        assert_orthonormal::<T>(n, n, |i, k| at(&z, i, k));
    }
}

fn bad_entries_end_at_once<T: Scalar>(solver: &Solver) {
    for bad in [f64::NAN, f64::INFINITY] {
        let mut a = Dense::<T>::of(Family::Random, 40, 40, 1);
        a.data[40 * 30 + 5] = T::narrow(bad.into());
        let outcomes = [
            solver.svd(given(&a), &mut reals::<T>(40), None, None),
            solver.eigh(a.clone().matrix(), &mut reals::<T>(40), true, Half::Upper),
        ];
        for error in outcomes.map(Result::unwrap_err) {
            assert!(
                error.kind() == ErrorKind::BadArgument(1)
                    && error.to_string().contains("NaN or infinity")
            );
        }
        let rcond: f64 = solver
            .system_rcond(a.matrix(), Dense::of(Family::Random, 40, 1, 1).matrix())
            .unwrap()
            .0
            .into();
        assert!(rcond.is_nan() || (rcond == 0.0 && bad.is_infinite()));
    }
}

fn fft2<T: Scalar>(
    solver: &Solver,
    a: &mut [T],
    [m, n, ld]: [usize; 3],
    direction: Direction,
) -> Result<Report> {
    match T::ELEMENT.is_single() {
        true => solver.fft2(
            MatrixMut::<Complex32>::with_ld(bytemuck::cast_slice_mut(a), m, n, ld)?,
            direction,
        ),
        false => solver.fft2(
            MatrixMut::<Complex64>::with_ld(bytemuck::cast_slice_mut(a), m, n, ld)?,
            direction,
        ),
    }
}

/// The sums of the definition, over columns and then rows.
fn check_fft<T: Scalar>(solver: &Solver, m: usize, n: usize, direction: Direction) -> Report {
    let (a, sign) = (
        Dense::<T>::of(Family::Random, m, n, 1),
        if direction == Direction::Forwards { -TAU } else { TAU },
    );
    let [down, across] = [m, n].map(|length| {
        (0..length).map(|k| Complex64::cis(sign * k as f64 / length as f64)).collect::<Vec<_>>()
    });
    let half = Dense::<Complex64>::from_fn(m, n, 0, |k, j, _| {
        (0..m).map(|i| at(&a, i, j) * down[i * k % m]).sum()
    });
    let mut x = padded(&a);
    let report = fft2(solver, &mut x.data, [m, n, x.rows], direction).unwrap();
    assert_padding(&x);
    let error = |(k, l)| {
        (at(&x, k, l) - (0..n).map(|j| at(&half, k, j) * across[j * l % n]).sum::<Complex64>())
            .norm()
    };
    let allowed = 60.0 * epsilon::<T>() * ((m * n) as f64).sqrt();
    assert!(
        (0..m).flat_map(|k| (0..n).map(move |l| (k, l))).all(|entry| error(entry) < allowed),
        "{report}"
    );
    report
}

fn transforms<T: Scalar>(solver: &Solver) {
    if T::ELEMENT.parts() == 1 {
        return;
    }
    let (mut a, root) =
        (rows::<T, _, _>(&[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]), Complex64::new(-3.0, 3f64.sqrt()));
    fft2(solver, &mut a.data, [2, 3, 2], Direction::Forwards).unwrap();
    assert_close(
        &a,
        &rows(&[[21.0.into(), root, root.conj()], [-9.0, 0.0, 0.0].map(Complex64::from)]),
        30.0,
    );
    for (turn, (m, n)) in [(1, 1), (1, 7), (64, 1), (131, 60)].into_iter().enumerate() {
        check_fft::<T>(solver, m, n, [Direction::Forwards, Direction::Backwards][turn % 2]);
    }
}

/// Their many equal and zero values try the deflation in divide and conquer.
#[test]
fn sparse_matrices_get_accurate_singular_values_on_the_cpu() {
    for seed in 0..40 {
        let a = Dense::<f64>::from_fn(140, 140, seed, |_, _, rng| {
            f64::from(rng.usize(..140) == 0).into()
        });
        check_svd(&crate::support::cpu(""), &a, false);
    }
}

#[test]
fn small_cards_stream_norms_and_condition_numbers() {
    for solver in [small_sim(""), three_sims("")] {
        norms::<Complex64>(&solver);
        condition_numbers::<Complex64>(&solver);
    }
}

#[test]
fn a_large_transform_goes_in_strips_over_every_card() {
    let report = check_fft::<Complex64>(&three_sims(""), 100, 90, Direction::Forwards);
    assert!(report.slabs > 3 && report.place.starts_with("GPUs 0, 1, 2"), "{report}");
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_transforms_go_in_strips() {
    for (options, m, n) in [("", 512, 384), ("device=0,0", 300, 521)] {
        let library = Some(gpu_solve::private::Library::Fft);
        let solver = limited_beside(&own_gpu(options), library, MIB);
        let report = check_fft::<Complex32>(&solver, m, n, Direction::Backwards);
        assert!(report.slabs > 3, "{report}");
    }
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_transforms_an_impulse_of_2_to_the_31_elements() {
    use gpu_solve::private::{Adjustment, Element, MatrixStatistics, Op, Shape, View};
    let (solver, shape) = (gpu(""), Shape::new(Element::C, 65_536, 32_768));
    let device = solver.platform().open(solver.device().unwrap().unwrap()).unwrap();
    let [memory, statistics] = [shape.storage(), MatrixStatistics::BYTES]
        .map(|bytes| Buffer::new(&device, Memory::Device, bytes).unwrap());
    let (a, stream) = (View::within(memory.region(), shape), Stream::main(&*device));
    stream.submit(Op::Adjust { a, how: Adjustment::Zero }).unwrap();
    stream.write(a.block(..1, ..1).region(), &[Complex32::ONE]).unwrap();
    // SAFETY: the buffer holds the matrix.
    let matrix = || {
        unsafe { MatrixMut::<Complex32>::from_raw(a.address() as _, a.rows(), a.columns(), a.ld()) }
            .unwrap()
    };
    solver.fft2(matrix(), Direction::Forwards).unwrap();
    let (found, mut last) = (stream.statistics(a, statistics.region()).unwrap(), [Complex32::ZERO]);
    stream.read(a.block(65_535.., 32_767..).region(), &mut last).unwrap();
    assert_eq!(
        (found.smallest, found.largest, found.zero_column, last),
        (1.0, 1.0, None, [Complex32::ONE])
    );
}

/// Each routine on a matrix in `memory`, reduced to one number that it must reproduce.
fn results(solver: &Solver, memory: Option<Memory>) -> Vec<Result<f64>> {
    const N: usize = 24;
    let original = Dense::<Complex64>::of(Family::Random, N, N, 1);
    let device = memory.map(|_| solver.platform().open(0).unwrap());
    assert!(device.as_ref().is_none_or(|device| device.free_bytes().unwrap() > 16 * N * N));
    let buffer = device
        .as_ref()
        .zip(memory)
        .map(|(device, memory)| Buffer::new(device, memory, 16 * N * N).unwrap());
    let routine = |which: usize| {
        let (mut a, mut w) = (original.clone(), [0.0; N]);
        if let 5 | 6 = which {
            a.data.iter_mut().step_by(N + 1).for_each(|entry| *entry = 3.0.into());
        }
        let host = a.view().region();
        let region = buffer.as_ref().map_or(host, |buffer| buffer.region().shaped_like(host));
        device.iter().try_for_each(|device| Stream::main(&**device).copy_now(region, host))?;
        // SAFETY: the region holds the matrix, and only one of the two is used.
        let (input, output) = unsafe {
            (
                Matrix::<Complex64>::from_raw(region.address() as _, N, N, N)?,
                MatrixMut::<Complex64>::from_raw(region.address() as _, N, N, N)?,
            )
        };
        let mut u = original.clone();
        match which {
            0 => solver.inverse(output),
            1 => solver.fft2(output, Direction::Forwards),
            2 => solver.eigh(output, &mut w, true, Half::Lower),
            3 => solver.svd(input, &mut w, Some(u.matrix()), None),
            4 => return Ok(solver.lange(Norm::Infinity, input)?.0),
            5 | 6 => solver.potri(output, HALVES[which - 5]),
            _ => return Ok(solver.system_rcond(output, u.matrix())?.0),
        }?;
        device.iter().try_for_each(|device| Stream::main(&**device).copy_now(host, region))?;
        Ok(a.data.iter().chain(&u.data).map(|entry| entry.norm()).chain(w).sum())
    };
    (0..8).map(routine).collect()
}

fn assert_agree(found: &Result<f64>, expected: &Result<f64>) {
    assert!(
        (found.as_ref().unwrap() / expected.as_ref().unwrap() - 1.0).abs() < 1e-9,
        "{found:?}, not {expected:?}"
    );
}

fn every_kind_of_memory(solver: &Solver) {
    let expected = results(&crate::support::cpu(""), None);
    for backend in ["gpu", "cpu"] {
        for memory in [Memory::Pinned, Memory::Managed, Memory::Device] {
            let found = results(&with(solver, &format!("backend={backend}")), Some(memory));
            found.iter().zip(&expected).for_each(|(found, expected)| assert_agree(found, expected));
        }
    }
}

#[test]
fn sim_takes_every_kind_of_memory() {
    every_kind_of_memory(&sim(""));
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_takes_managed_and_every_other_kind_of_memory() {
    every_kind_of_memory(&gpu(""));
}

#[test]
fn every_fault_gives_the_answer_or_an_error() {
    let expected = results(&crate::support::cpu(""), None);
    let trial = |fault| {
        let card = Arc::new(Sim::new(1, MIB / 16));
        card.control(|controls| controls.fault = fault);
        for (found, expected) in results(&on(&card, ""), None).iter().zip(&expected) {
            match found {
                Ok(_) => assert_agree(found, expected),
                Err(error) => assert!(
                    fault.is_some()
                        && matches!(error.kind(), ErrorKind::OutOfMemory | ErrorKind::DeviceFailed),
                    "{error}"
                ),
            }
        }
        assert_eq!(card.live_bytes(), 0);
        card.control(|controls| controls.calls)
    };
    with_each_fault(trial);
}

#[test]
fn what_the_gpu_cannot_do_is_refused_or_goes_to_the_cpu() {
    const N: usize = 480;
    let a = Dense::<Complex32>::of(Family::Random, N, N, 1);
    let eigh = |solver: &Solver| solver.eigh(a.clone().matrix(), &mut [0.0; N], true, Half::Upper);
    let (small, refusing) = (Arc::new(Sim::new(1, MIB)), Arc::new(Sim::new(1, 64 * MIB)));
    refusing.control(|controls| controls.largest_order = Some(400));
    for (card, kind, words) in [
        (small, ErrorKind::OutOfMemory, "needs at least"),
        (refusing, ErrorKind::Unsupported, "at most 400"),
    ] {
        let error = eigh(&on(&card, "")).unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(words), "{error}");
        let report = eigh(&on(&card, "backend=auto")).unwrap();
        let refusal = refusal(&report).unwrap();
        assert!(
            report.device.is_none()
                && refusal.kind() == kind
                && refusal.to_string().contains(words),
            "{report}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(150))]
    #[test]
    fn any_transform_on_any_cards_keeps_its_limit(m in 1..70usize, n in 1..70usize, limit in 4_000..60_000usize, devices in 0..4usize) {
        let cards = Arc::new(Sim::new(3, MIB).with_cards(|card| card.overheads = [256, 512]));
        let solver = on(&cards, &format!("memory_limit={limit}B device={}", ["0", "all", "0,0", "2,1,2"][devices]));
        check_fft::<Complex32>(&solver, m, n, Direction::Forwards);
        prop_assert!(cards.control(|controls| controls.peak_bytes.values().all(|&peak| peak <= limit)));
    }
}
