//! potrf, potrs, posv and potri, in both halves. All that they must not read is a signalling NaN,
//! which spoils any result that it enters, and which any arithmetic in its place would change.

use std::sync::Arc;

use gpu_solve::private::{Buffer, Element, Engine, EngineCounts, Sim, Stream, View};
use gpu_solve::{
    Complex32, Complex64, ErrorKind, Half, Matrix, MatrixMut, Norm, Report, Scalar, Solver,
    with_type,
};
use gpu_solve_cli::testbed::{Dense, Family, cholesky_error, entry_error, solve_error};
use proptest::prelude::*;

use crate::memory::KINDS;
use crate::others::given;
use crate::ratios::{PADDING, assert_padding, at, inside, norm, padded};
use crate::streaming::{machine, machines};
use crate::support::{
    HALVES, MIB, assert_close, bits, cpu, epsilon, every_kernel, everywhere, gpu, limited, on,
    own_gpu, rows, seeded, sim, with,
};

everywhere!(
    small_cases,
    factors_and_solves_over_a_grid,
    breakdowns_have_lapacks_info,
    zeros_stay_exactly_zero,
    an_infinite_diagonal_entry_gives_a_zero,
);
everywhere!(@on on_cpu, cpu, [""], [inverses]);
everywhere!(@on on_sim, sim, ["", "block_size=32", "products=int8 block_size=32"], [inverses]);
everywhere!(@on on_gpu, gpu, ["", "block_size=32", "products=int8 block_size=32"], [inverses], ignore = "needs a GPU");

/// Where entry (i, j) of L, or of A's lower half, is stored.
fn place(half: Half, i: usize, j: usize) -> (usize, usize) {
    if half == Half::Lower { (i, j) } else { (j, i) }
}

/// Entry (i, j) of L, for i ≥ j.
fn lower<T: Scalar>(factor: &Dense<T>, half: Half, i: usize, j: usize) -> Complex64 {
    if half == Half::Lower { at(factor, i, j) } else { at(factor, j, i).conj() }
}

/// Makes the parts of `entry` from this one on signalling NaNs.
fn poison<T: Scalar>(entry: &mut T, first_part: usize) {
    let (single, double) = (0x7fa0_0001u32.to_ne_bytes(), 0x7ff4_0000_0000_0001u64.to_ne_bytes());
    let nan: &[u8] = if T::ELEMENT.is_single() { &single } else { &double };
    let parts = bytemuck::bytes_of_mut(entry).chunks_mut(nan.len());
    parts.skip(first_part).for_each(|part| part.copy_from_slice(nan));
}

fn is_outside(half: Half, n: usize, i: usize, j: usize) -> bool {
    i >= n || (i != j && (i < j) == (half == Half::Lower))
}

/// One `half` of `a`, above so many rows of `padding`. The rest is NaN, as are the imaginary parts
/// of the diagonal.
pub fn stored<T: Scalar>(a: &Dense<T>, half: Half, padding: usize) -> Dense<T> {
    let (n, mut stored) = (a.rows, Dense::<T>::zeros(a.rows + padding, a.rows));
    for (j, column) in stored.data.chunks_mut((n + padding).max(1)).enumerate() {
        column[..n].copy_from_slice(a.column(j));
        (0..n + padding)
            .filter(|&i| is_outside(half, n, i, j))
            .for_each(|i| poison(&mut column[i], 0));
        poison(&mut column[j], 1);
    }
    stored
}

/// The other half and the padding are as [`stored`] left them.
#[track_caller]
pub fn assert_rest_untouched<T: Scalar>(a: &Dense<T>, half: Half) {
    let mut nan = [T::zero()];
    poison(&mut nan[0], 0);
    for j in 0..a.columns {
        let is_written = |&i: &usize| {
            is_outside(half, a.columns, i, j) && bits(&a.column(j)[i..=i]) != bits(&nan)
        };
        assert_eq!((0..a.rows).find(is_written), None, "a row of column {j}, {half:?}");
    }
}

#[track_caller]
fn assert_real_positive_diagonal<T: Scalar>(a: &Dense<T>, count: usize) {
    assert_eq!((0..count).find(|&j| !(at(a, j, j).re > 0.0 && at(a, j, j).im == 0.0)), None);
}

/// LAPACK's po_t01, ‖L Lᴴ − A‖ / (n ‖A‖ ε), over the first `rows` and `columns`.
fn assert_product<T: Scalar>(
    a: &Dense<T>,
    factor: &Dense<T>,
    half: Half,
    [rows, columns]: [usize; 2],
) {
    let l = |i, j| lower(factor, half, i, j);
    let residual = norm(rows, columns, |i, j| {
        (0..=i.min(j)).map(|k| l(i, k) * l(j, k).conj()).sum::<Complex64>() - at(a, i, j)
    });
    let allowed = 30.0 * rows as f64 * epsilon::<T>() * norm(rows, columns, |i, j| at(a, i, j));
    assert!(residual <= allowed, "n = {}, {half:?}: {residual:e}", a.rows);
    assert_real_positive_diagonal(factor, columns);
}

fn factored<T: Scalar>(solver: &Solver, a: &Dense<T>, half: Half) -> (Dense<T>, Report) {
    let mut factor = stored(a, half, PADDING);
    let report = solver.potrf(inside(&mut factor), half).unwrap();
    assert_rest_untouched(&factor, half);
    assert!(["cpu", "potrf"].contains(&report.method), "{report}");
    (factor, report)
}

fn leading<T: Scalar>(a: &Dense<T>) -> Matrix<'_, T> {
    Matrix::with_ld(&a.data, a.columns, a.columns, a.rows).unwrap()
}

fn small_cases<T: Scalar>(solver: &Solver) {
    let info = |mut a: Dense<T>, half| {
        solver.potrf(a.matrix(), half).map(drop).map_err(|error| error.kind())
    };
    let random = |rows, columns| Dense::<T>::of(Family::Random, rows, columns, 0);
    for half in HALVES {
        assert_eq!(info(rows(&[[f64::NAN; 2]; 2]), half), Err(ErrorKind::NotPositiveDefinite(1)));
        assert_eq!(info(rows(&[[1.0; 2]; 2]), half), Err(ErrorKind::NotPositiveDefinite(2)));
        assert_eq!(info(rows(&[[0.0]]), half), Err(ErrorKind::NotPositiveDefinite(1)));
        assert_eq!(info(random(3, 2), half), Err(ErrorKind::BadArgument(1)));
        assert_eq!(info(random(0, 0), half), Ok(()));
        let error = solver.posv(random(3, 3).matrix(), random(2, 1).matrix(), half).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::BadArgument(2));

        // As in LAPACK, no right-hand side still means a factorisation. The scales reach the
        // subnormal numbers and the largest ones.
        let exponents = if T::ELEMENT.is_single() { [0, -70, 62] } else { [0, -530, 510] };
        for root in exponents.map(|exponent| 2f64.powi(exponent)) {
            let mut a =
                rows::<T, _, _>(&[[4.0, 2.0], [2.0, 5.0]].map(|row| row.map(|x| x * root * root)));
            solver.posv(a.matrix(), random(2, 0).matrix(), half).unwrap();
            let l = [(0, 0), (1, 0), (1, 1)].map(|(i, j)| lower(&a, half, i, j) / root);
            assert_eq!(l, [2.0, 1.0, 2.0].map(Complex64::from), "{root:e}");
        }
    }
}

/// LAPACK's po_t01 and po_t02, which is ‖B − A X‖ / (‖A‖ ‖X‖ ε).
fn check_ratios<T: Scalar>(solver: &Solver, family: Family, n: usize, nrhs: usize, half: Half) {
    let a = Dense::<T>::positive_definite(family, n, n as u64);
    let b = a.right_hand_sides(family, nrhs);
    let (factor, mut again) = (factored(solver, &a, half).0, stored(&a, half, PADDING));
    let mut solutions = [padded(&b), padded(&b)];
    solver.potrs(leading(&factor), inside(&mut solutions[0]), half).unwrap();
    solver.posv(inside(&mut again), inside(&mut solutions[1]), half).unwrap();
    assert_rest_untouched(&again, half);
    for (factor, x) in [factor, again].iter().zip(&solutions) {
        assert_product(&a, factor, half, [n, n]);
        assert_padding(x);
        let residual = norm(n, nrhs, |i, j| {
            at(&b, i, j) - (0..n).map(|k| at(&a, i, k) * at(x, k, j)).sum::<Complex64>()
        });
        let sizes =
            norm(n, n, |i, j| at(&a, i, j)) * epsilon::<T>() * norm(n, nrhs, |i, j| at(x, i, j));
        assert!(residual < 30.0 * sizes, "{family:?}, n = {n}, {half:?}");
    }
}

fn factors_and_solves_over_a_grid<T: Scalar>(solver: &Solver) {
    for (n, nrhs) in [(1, 1), (2, 3), (5, 1), (32, 2), (33, 1), (70, 15), (131, 40)] {
        HALVES
            .into_iter()
            .for_each(|half| check_ratios::<T>(solver, Family::Random, n, nrhs, half));
    }
    for (turn, family) in Family::POSITIVE_DEFINITE.into_iter().enumerate().skip(1) {
        check_ratios::<T>(solver, family, 50, 2, HALVES[(turn + T::ELEMENT as usize) % 2]);
    }
}

/// posv of a matrix whose entry (k, k), counted from 1, is `spoilt`. NaN goes in row k's first entry.
pub fn check_breakdown<T: Scalar>(solver: &Solver, n: usize, k: usize, spoilt: f64, half: Half) {
    let (mut a, b) =
        (Dense::<T>::positive_definite(Family::Random, n, 1), Dense::of(Family::Random, n, 2, 2));
    // A later breakdown must not hide it.
    a.data[n * n - 1] = T::narrow((-1.0).into());
    let (i, j) = place(half, k - 1, if spoilt.is_nan() { 0 } else { k - 1 });
    a.data[i + n * j] = T::narrow(spoilt.into());
    let (mut factor, mut x) = (stored(&a, half, PADDING), b.clone());
    let error = solver.posv(inside(&mut factor), x.matrix(), half).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::NotPositiveDefinite(k), "n = {n}, {half:?}: {error}");
    assert!(x == b);
    assert_rest_untouched(&factor, half);
    if k > 1 {
        assert_product(&a, &factor, half, [k - usize::from(spoilt.is_nan()), k - 1]);
    }
}

fn breakdowns_have_lapacks_info<T: Scalar>(solver: &Solver) {
    let cases = [
        (1, -1.0),
        (1, f64::NAN),
        (2, 0.0),
        (33, f64::NAN),
        (64, -1.0),
        (129, 0.0),
        (131, f64::NAN),
    ];
    for ((k, spoilt), half) in cases.into_iter().flat_map(|case| HALVES.map(|half| (case, half))) {
        check_breakdown::<T>(solver, 131, k, spoilt, half);
    }
}

/// An infinite penalty pins its unknown at zero, as in LAPACK.
fn an_infinite_diagonal_entry_gives_a_zero<T: Scalar>(solver: &Solver) {
    let a = rows::<T, _, _>(&[[4.0, 1.0, 1.0], [1.0, f64::INFINITY, 1.0], [1.0, 1.0, 4.0]]);
    for half in [None, Some(Half::Lower), Some(Half::Upper)] {
        let (mut a, mut x) = (a.clone(), rows(&[[5.0]; 3]));
        match half {
            Some(half) => solver.posv(a.matrix(), x.matrix(), half).unwrap(),
            None => solver.system(a.matrix(), x.matrix()).unwrap(),
        };
        assert_close(&x, &rows(&[[1.0], [0.0], [1.0]]), 4.0);
    }
}

/// Two interleaved systems, each in a band, of which only the first has a right-hand side.
fn zeros_stay_exactly_zero<T: Scalar>(solver: &Solver) {
    const N: usize = 100;
    let dense = Dense::<T>::positive_definite(Family::Interleaved, N, 1);
    let is_zero = |i: usize, j: usize| (i + j) % 2 == 1 || i.abs_diff(j) > 40;
    let a = Dense::<T>::from_fn(N, N, 0, |i, j, _| at(&dense, i, j) * f64::from(!is_zero(i, j)));
    for half in HALVES {
        let mut factor = stored(&a, half, 0);
        let mut x = Dense::<T>::from_fn(N, 1, 0, |i, _, _| f64::from(i % 2 == 0).into());
        solver.posv(factor.matrix(), x.matrix(), half).unwrap();
        for i in 0..N {
            assert!(
                (0..=i).all(|j| (lower(&factor, half, i, j) == Complex64::ZERO) == is_zero(i, j)),
                "row {i}"
            );
            assert_eq!(x.data[i].is_zero(), i % 2 == 1);
        }
    }
}

/// LAPACK's po_t03, ‖I − A⁻¹ A‖ / (n ‖A‖ ‖A⁻¹‖ ε).
fn inverses<T: Scalar>(solver: &Solver) {
    let sizes = [1, 2, 17, 33, 70, 200].map(|n| (Family::Random, n));
    // The inverse of the matrix near underflow would overflow.
    let families =
        Family::POSITIVE_DEFINITE.into_iter().filter(|&family| family != Family::NearUnderflow);
    let members = sizes.into_iter().chain(families.map(|family| (family, 45)));
    let members =
        members.map(|(family, n)| (Some(family), Dense::<T>::positive_definite(family, n, 1)));
    // The covariance of a smooth process, with little more noise than keeps it definite.
    let smooth = [40, 300].map(|n| {
        let entry = |i: usize, j: usize| (-(5.0 * i.abs_diff(j) as f64 / n as f64).powi(2)).exp();
        (
            None,
            Dense::from_fn(n, n, 0, |i, j, _| {
                (entry(i, j) + f64::from(i == j) * 1e3 * epsilon::<T>()).into()
            }),
        )
    });
    for (family, a) in members.chain(smooth) {
        let n = a.rows;
        for half in HALVES {
            let (mut x, _) = factored(solver, &a, half);
            let mut singular = x.clone();
            solver.potri(inside(&mut x), half).unwrap();
            assert_rest_untouched(&x, half);
            assert_real_positive_diagonal(&x, n);
            let inverse =
                |i, j| if i >= j { lower(&x, half, i, j) } else { lower(&x, half, j, i).conj() };
            let residual = norm(n, n, |i, j| {
                (0..n).map(|k| inverse(i, k) * at(&a, k, j)).sum::<Complex64>() - f64::from(i == j)
            });
            let condition = norm(n, n, |i, j| at(&a, i, j)) * norm(n, n, inverse);
            assert!(
                residual < 30.0 * n as f64 * condition * epsilon::<T>(),
                "{family:?}, n = {n}, {half:?}"
            );

            [n / 2, n - 1]
                .into_iter()
                .for_each(|k| singular.data[k * (n + PADDING + 1)] = T::zero());
            let mut after = singular.clone();
            let error = solver.potri(inside(&mut after), half).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Singular(n / 2 + 1));
            assert!(bits(&after.data) == bits(&singular.data));
        }
    }
}

/// posv and potrs of a random system, checked in O(n²). Returns posv's report.
pub fn check_solves<T: Scalar>(solver: &Solver, n: usize, nrhs: usize, half: Half) -> Report {
    let (a, b) = (
        Dense::<T>::positive_definite(Family::Random, n, 1),
        Dense::of(Family::Random, n, nrhs, 2),
    );
    let (mut factor, mut solutions) = (stored(&a, half, 0), [b.clone(), b.clone()]);
    let report = solver.posv(factor.matrix(), solutions[0].matrix(), half).unwrap();
    solver.potrs(given(&factor), solutions[1].matrix(), half).unwrap();
    assert_rest_untouched(&factor, half);
    assert_real_positive_diagonal(&factor, n);
    let allowed = 30.0 * (n as f64).sqrt() * epsilon::<T>();
    assert!(cholesky_error(&a, &factor, half) < allowed, "{half:?}: {report}");
    let last = |m: &Dense<T>| Dense { rows: n, columns: 1, data: m.column(nrhs - 1).to_vec() };
    for x in &solutions {
        let errors = [solve_error(&a, x, &b), solve_error(&a, &last(x), &last(&b))];
        assert!(errors.iter().all(|&error| error < allowed), "{half:?}: {report}");
    }
    report
}

/// The worst entry of A − L Lᴴ in a sample of columns, over the sum of the magnitudes of that
/// entry's own terms. Real and imaginary parts are judged apart.
fn worst_entry<T: Scalar>(a: &Dense<T>, factor: &Dense<T>, half: Half) -> f64 {
    let (n, mut worst) = (a.rows, 0.0);
    // Any term may have underflowed.
    let floor = n as f64
        * if T::ELEMENT.is_single() { f32::MIN_POSITIVE.into() } else { f64::MIN_POSITIVE };
    for j in (n / 2..n).step_by(n / 16 + 1) {
        let row: Vec<_> = (0..=j).map(|k| lower(factor, half, j, k).conj()).collect();
        for i in j..n {
            // The large terms come last, and are the only ones that round against A's entry.
            let (mut sum, mut size) = (Complex64::ZERO, Complex64::new(floor, floor));
            for (k, y) in row.iter().enumerate() {
                let x = lower(factor, half, i, k);
                sum += x * y;
                size.re += (x.re * y.re).abs() + (x.im * y.im).abs();
                size.im += (x.re * y.im).abs() + (x.im * y.re).abs();
            }
            let error = sum - at(a, i, j);
            worst = [error.re.abs() / size.re, error.im.abs() / size.im]
                .into_iter()
                .fold(worst, Norm::larger);
        }
    }
    worst
}

/// The factor's error in norm is within twice that of a `peer` that uses the type's own arithmetic,
/// and the worst entries of the factor and of X within four times. The engines take what they should.
pub fn as_accurate_as<T: Scalar>(peer: &Solver, solvers: &[Solver], families: &[Family], n: usize) {
    for (&family, half) in families.iter().flat_map(|family| HALVES.map(|half| (family, half))) {
        let a = Dense::<T>::positive_definite(family, n, 1);
        let b = a.right_hand_sides(family, 4);
        let errors = |solver: &Solver| {
            let (mut factor, mut x) = (stored(&a, half, 0), b.clone());
            let report = solver.posv(factor.matrix(), x.matrix(), half).unwrap();
            assert_rest_untouched(&factor, half);
            let errors = [
                cholesky_error(&a, &factor, half),
                worst_entry(&a, &factor, half),
                entry_error(&a, &x, &b),
            ];
            (errors.map(|error| error / epsilon::<T>()), report)
        };
        let (plain, report) = errors(peer);
        assert_eq!(report.details.engines, EngineCounts::default());
        for solver in solvers {
            let (found, report) = errors(solver);
            println!("{family:?}, {half:?}: {found:.1?} roundings against {plain:.1?}; {report}");
            assert!((0..3).all(|index| found[index] <= [2.0, 4.0, 4.0][index] * plain[index]));
            let EngineCounts { assessed, int8, wide_fp16, tf32, fp32, .. } = report.details.engines;
            let has_tf32 = solver.platform().cards().unwrap()[0].has(Engine::Tf32);
            let has_int8 = solver.option("products").unwrap() == "int8";
            assert_eq!(assessed > 0, T::ELEMENT.is_single() || has_int8);
            assert!(match family {
                Family::Random | Family::BoundaryElement if has_int8 => int8 == assessed,
                _ if assessed == 0 || has_int8 => true,
                Family::Random | Family::BoundaryElement => tf32 + fp32 == 0,
                Family::WeakCouplings | Family::Decaying =>
                    wide_fp16 + tf32 + fp32 > 0 && (fp32 == 0 || !has_tf32),
                _ => true,
            });
        }
    }
}

#[test]
fn sim_entries_are_as_right_as_the_cpus() {
    for element in Element::ALL {
        let streamed = format!("block_size=32 memory_limit={}KiB", 115 * element.bytes());
        let options = ["block_size=128", "block_size=32 device=0,0", &streamed];
        let solvers = options.map(|options| sim(&format!("getrf=tensor {options}")));
        let families =
            if element.is_single() { &Family::POSITIVE_DEFINITE[..] } else { &STRUCTURED };
        with_type!(element, T => as_accurate_as::<T>(&cpu(""), &solvers, families, 400));
    }
}

const STRUCTURED: [Family; 3] = [Family::WeakCouplings, Family::Decaying, Family::Interleaved];

#[test]
#[ignore = "needs a GPU"]
fn gpu_entries_are_as_right_as_in_native_arithmetic() {
    let (peer, solvers) = (gpu("getrf=fast"), every_kernel("getrf=tensor"));
    as_accurate_as::<f32>(&peer, &solvers, &Family::POSITIVE_DEFINITE, 1500);
    as_accurate_as::<Complex32>(&peer, &solvers, &Family::POSITIVE_DEFINITE, 1500);
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_every_update_kernel_at_4000_unknowns() {
    let (peer, solvers) = (gpu("getrf=fast"), every_kernel("getrf=tensor"));
    as_accurate_as::<f32>(&peer, &solvers, &[Family::Random], 4001);
    as_accurate_as::<Complex32>(&peer, &solvers, &[Family::Random], 4001);
}

#[test]
fn options_choose_the_arithmetic() {
    let without_cores =
        Arc::new(Sim::new(1, 64 * MIB).with_cards(|card| card.tensor_cores = false));
    for (solver, n, has_engines) in [
        (sim("block_size=64"), 400, true),
        (sim("block_size=64"), 200, false),
        (sim("block_size=64 getrf=fast"), 400, false),
        (sim("block_size=64 getrf=legacy"), 400, false),
        (on(&without_cores, "block_size=64 getrf=tensor"), 400, false),
    ] {
        let Report { method, details, .. } = check_solves::<f32>(&solver, n, 1, Half::Lower);
        assert_eq!(
            (method, details.panel_width, details.engines.assessed > 0),
            ("potrf", Some(64), has_engines)
        );
    }
}

/// posv with every pair of kinds of memory, at addresses that Fortran would align only to the parts.
fn every_kind_of_memory(solver: &Solver) {
    const N: usize = 100;
    let device = solver.platform().open(0).unwrap();
    assert!(
        device.free_bytes().unwrap() > 16 * MIB,
        "managed memory must be free before it is taken"
    );
    let a = Dense::<Complex32>::positive_definite(Family::Random, N, 1);
    let ones = Dense::<Complex32>::from_fn(N, 1, 0, |_, _, _| 1.0.into());
    let b = Dense::<Complex32>::from_fn(N, 1, 0, |i, _, _| (0..N).map(|j| at(&a, i, j)).sum());
    let kinds = KINDS.into_iter().flat_map(|a| KINDS.map(|b| [a, b]));
    let cases = kinds
        .flat_map(|kinds| [0, 4].map(|offset| HALVES.map(|half| (kinds, offset, half))).concat());
    for (kinds, offset, half) in cases {
        for options in ["getrf=tensor block_size=32", "getrf=fast", "backend=cpu", "backend=auto"] {
            let mut arrays = [stored(&a, half, PADDING), b.clone()];
            let hosts = arrays.each_mut().map(Dense::view);
            let buffers =
                kinds.map(|kind| kind.map(|kind| Buffer::new(&device, kind, MIB / 8).unwrap()));
            let placed = [0, 1].map(|index| {
                let (host, Some(buffer)) = (hosts[index], &buffers[index]) else {
                    return hosts[index];
                };
                // SAFETY: the buffer is large enough, and outlives the view.
                unsafe { View::new(buffer.region().address() + offset, host.shape(), host.rows()) }
                    .unwrap()
            });
            let copy = |to: [View; 2], from: [View; 2]| {
                let moved = (0..2).filter(|&index| kinds[index].is_some());
                Stream::main(&*device)
                    .copy_all(moved.map(|index| [to[index].region(), from[index].region()]))
                    .unwrap();
            };
            copy(placed, hosts);
            // SAFETY: the views are valid, and nothing else uses them during the call.
            let [raw_a, raw_b] = placed.map(|view| unsafe {
                MatrixMut::<Complex32>::from_raw(view.address() as _, N, view.columns(), view.ld())
                    .unwrap()
            });
            with(solver, options).posv(raw_a, raw_b, half).unwrap();
            copy(hosts, placed);
            println!("{kinds:?}, {offset} bytes off, with {options}");
            assert_rest_untouched(&arrays[0], half);
            assert_product(&a, &arrays[0], half, [N, N]);
            assert_close(&arrays[1], &ones, 300.0);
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
fn the_threaded_cpu_schedule_at_full_size() {
    for (half, options) in
        HALVES.into_iter().flat_map(|half| ["", "block_size=7"].map(|options| (half, options)))
    {
        check_solves::<Complex64>(&cpu(options), 620, 40, half);
        check_breakdown::<f32>(&cpu(options), 620, 333, -1.0, half);
    }
}

#[test]
fn the_next_panel_is_factored_beside_the_update() {
    let card = Arc::new(Sim::new(1, 256 * MIB));
    for (element, half) in
        Element::ALL.into_iter().flat_map(|element| HALVES.map(|half| (element, half)))
    {
        let solver = on(&card, "getrf=tensor block_size=48");
        with_type!(element, T => {
            check_solves::<T>(&solver, 500, 1, half);
            check_breakdown::<T>(&solver, 500, 100, f64::NAN, half);
        });
    }
}

#[test]
fn slabs_and_batches_on_one_card_or_several() {
    for (n, cards, slabs) in [(60, 1, 1..2), (500, 1, 2..20), (200, 2, 1..2), (700, 3, 2..20)] {
        for half in HALVES {
            let solver = on(&Arc::new(Sim::new(cards, MIB / 2)), "device=all");
            let report = check_solves::<f64>(&solver, n, 2000, half);
            assert!(report.details.batch.is_some() && slabs.contains(&report.slabs), "{report}");
            // In the last slab.
            check_breakdown::<f64>(&solver, n, n - 3, 0.0, half);
        }
    }
}

#[test]
fn eight_cards_share_the_work_evenly() {
    for (half, (bytes, slabs)) in HALVES.into_iter().zip([(4 * MIB, 1..2), (MIB * 5 / 8, 2..6)]) {
        let cards = Arc::new(Sim::new(8, bytes));
        let a = Dense::<f32>::positive_definite(Family::Random, 1536, 1);
        let (_, report) = factored(&on(&cards, "device=all block_size=8 getrf=fast"), &a, half);
        assert!(slabs.contains(&report.slabs), "{report}");
        let work: Vec<usize> = cards.control(|controls| controls.work.values().copied().collect());
        let (least, most) = (*work.iter().min().unwrap(), *work.iter().max().unwrap());
        assert!(work.len() == 8 && most as f64 <= 1.2 * least as f64, "{work:?}");
    }
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_slabs_batches_and_workers_in_every_type() {
    const N: usize = 2500;
    let solver = own_gpu("getrf=tensor");
    for (element, half) in
        Element::ALL.into_iter().flat_map(|element| HALVES.map(|half| (element, half)))
    {
        let (third, workers) = (N * N * element.bytes() / 3, with(&solver, "device=0,0"));
        for (solver, nrhs, streams) in [
            (solver.clone(), 3, false),
            (limited(&solver, third), 900, true),
            (limited(&workers, 2 * third), 3, true),
            (workers, 3, false),
        ] {
            let report = with_type!(element, T => check_solves::<T>(&solver, N, nrhs, half));
            assert_eq!((report.method, report.slabs > 1), ("potrf", streams), "{report}");
        }
    }
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_breakdown_in_a_later_panel_or_slab() {
    let solver = own_gpu("getrf=tensor block_size=256");
    for (solver, half) in [limited(&solver, 8 * MIB), solver]
        .iter()
        .flat_map(|solver| HALVES.map(|half| (solver, half)))
    {
        check_breakdown::<Complex32>(solver, 1500, 700, f64::NAN, half);
    }
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_gives_the_same_bits_every_time() {
    let a = Dense::<Complex32>::positive_definite(Family::Random, 5000, 1);
    for (half, options) in
        HALVES.into_iter().flat_map(|half| ["", "device=0,0"].map(|options| (half, options)))
    {
        let solver = with(&gpu("getrf=tensor"), options);
        let [first, second] = [0; 2].map(|_| factored(&solver, &a, half).0);
        assert!(bits(&first.data) == bits(&second.data), "{half:?} with {options:?}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]
    #[test]
    fn any_size_on_any_cards_keeps_its_limit(
        (sizes, options, limit) in machines(),
        n in 1..150usize,
        nrhs in 1..60usize,
        spoilt in 1..300usize,
        element in 0..4usize,
        half in prop::sample::select(&HALVES[..]),
    ) {
        let cards = machine(&sizes);
        with_type!(Element::ALL[element], T => {
            check_solves::<T>(&on(&cards, &options), n, nrhs, half);
            if spoilt <= n {
                check_breakdown::<T>(&on(&cards, &options), n, spoilt, [0.0, f64::NAN][nrhs % 2], half);
            }
        });
        prop_assert!(cards.control(|controls| controls.peak_bytes.values().all(|&peak| peak <= limit)));
    }
}
