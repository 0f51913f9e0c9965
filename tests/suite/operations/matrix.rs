//! Passes over a whole matrix.

use gpu_solve::private::*;
use gpu_solve::{Complex64, Norm, Scalar, Solver, Transpose};
use gpu_solve_cli::testbed::*;

use super::bench::*;
use crate::support::{assert_close, epsilon};

/// Each small term alone would be lost beside the first.
fn residuals<T: Scalar>(solver: &Solver) {
    let mut bench = Bench::new(solver);
    let small = epsilon::<T>() / 32.0;
    let a = Dense::<T>::from_fn(45, 8195, 0, |i, k, _| {
        (if k == 0 { 1.0 } else { small * (i % 2) as f64 }).into()
    });
    let [r, x] = [45, 8195].map(|rows| {
        bench.send(&Dense::<T>::from_fn(rows, 6, 0, |_, j, _| (1.0 + (j % 2) as f64).into()))
    });
    let a = bench.send(&a);
    let sizes = bench.send(&random::<T>(45, 6, 1));
    bench.run(Op::Residual { r, a, x, sizes });
    let is_right = |size: Complex64| (1.0..6.0).contains(&size.re) && size.im == 0.0;
    assert!(bench.fetch::<T>(sizes).data.iter().all(|size| is_right(size.widen())));
    let exact = Dense::<T>::from_fn(45, 6, 0, |i, j, _| {
        (-8194.0 * small * (i % 2 * (1 + j % 2)) as f64).into()
    });
    assert_close(&bench.fetch(r), &exact, 2.0);
}

fn conversions<T: Scalar>(solver: &Solver) {
    let mut bench = Bench::new(solver);
    let (a, other) = (random::<T>(300, 270, 1), T::ELEMENT.in_precision(!T::ELEMENT.is_single()));
    let (from, back, shape) =
        (bench.send(&a), bench.send(&random::<T>(300, 270, 2)), Shape::new(other, 300, 270));
    let to = View::within(bench.memory(shape.storage()), shape);
    bench.run(Op::Convert { to, from });
    bench.run(Op::Convert { to: back, from: to });
    assert!(
        bench.fetch::<T>(back)
            == Dense::from_fn(300, 270, 0, |i, j, _| {
                let entry = a.column(j)[i].widen();
                Complex64::new((entry.re as f32).into(), (entry.im as f32).into())
            })
    );
}

/// The second has more tiles than an H100 is given blocks.
fn transposes<T: Scalar>(solver: &Solver) {
    let mut bench = Bench::new(solver);
    for (m, n) in [(70, 45), (3, 140_000)] {
        let a = random::<T>(m, n, 1);
        let (from, to) = (bench.send(&a), bench.send(&random::<T>(n, m, 2)));
        for (conjugates, transpose) in [(false, Transpose::Yes), (true, Transpose::Conjugate)] {
            bench.run(Op::Transpose { to, from, conjugates });
            assert!(bench.fetch::<T>(to) == transposed(&a, transpose));
        }
    }
}

fn statistics<T: Scalar>(solver: &Solver) {
    let mut bench = Bench::new(solver);
    let mut a = Dense::<T>::from_fn(600, 40, 0, |_, _, _| 1.0.into());
    for (index, value) in [(599, -8.0), (3000, 0.25), (600 * 17 + 5, 0.0), (600 * 30, -0.0)] {
        a.data[index] = T::narrow(value.into());
    }
    let mut of = |a: &Dense<T>| {
        let (a, result) = (bench.send(a), bench.memory(MatrixStatistics::BYTES));
        bench.run(Op::Statistics { a, result });
        MatrixStatistics::decode(bench.read(result).try_into().unwrap())
    };
    let found = of(&a);
    assert_eq!((found.largest, found.smallest, found.zero_column), (8.0, 0.25, Some(17)));
    a.data[1234] = T::narrow(f64::NAN.into());
    assert!(of(&a).largest.is_nan());
}

/// The sums are of whole numbers, and so exact in any order.
fn norms<T: Scalar>(solver: &Solver) {
    let mut bench = Bench::new(solver);
    let size = |i: usize, j: usize| ((i + 3 * j) % 11) as f64;
    let a = bench.send(&Dense::<T>::from_fn(70, 45, 0, |i, j, _| (-size(i, j)).into()));
    let by_row = (0..70).map(|i| (0..45).map(|j| size(i, j)).sum()).collect::<Vec<f64>>();
    let by_column = (0..45).map(|j| (0..70).map(|i| size(i, j)).sum()).collect();
    for (norm, expected) in [(Norm::Infinity, by_row), (Norm::One, by_column)] {
        let sizes = bench.memory(size_of_val(&expected[..]));
        bench.run(Op::Measure { a, norm, sizes });
        assert_eq!(bench.read::<f64>(sizes), expected);
    }
}

/// The factors are powers of two, so that only a complex product is rounded.
fn adjustments<T: Scalar>(solver: &Solver) {
    let (mut bench, a) = (Bench::new(solver), random::<T>(300, 20, 1));
    let factors = [Complex64::from(-0.5), T::narrow(Complex64::new(0.25, -2.0)).widen()];
    let plain = [
        Adjustment::Zero,
        Adjustment::Identity,
        Adjustment::Real,
        Adjustment::UnitLower,
        Adjustment::ScaleUpper(4.0),
    ];
    for how in [&plain[..], &HALVES.map(Adjustment::Keep), &factors.map(Adjustment::Scale)].concat()
    {
        let expected = tabulate(a.rows, a.columns, |i, j| match how {
            Adjustment::Zero => Complex64::ZERO,
            Adjustment::Identity => f64::from(i == j).into(),
            Adjustment::Keep(half) if i != j => at(&a, i, j) * f64::from(is_in(half, i, j)),
            Adjustment::Keep(_) | Adjustment::Real => at(&a, i, j).re.into(),
            Adjustment::UnitLower if i <= j => f64::from(i == j).into(),
            Adjustment::ScaleUpper(factor) if i <= j => at(&a, i, j) * factor,
            Adjustment::UnitLower | Adjustment::ScaleUpper(_) => at(&a, i, j),
            Adjustment::Scale(factor) => at(&a, i, j) * factor,
        });
        assert!(
            bench.change(&a, |bench, a| bench.run(Op::Adjust { a, how })) == expected,
            "{how:?}"
        );
    }
}

fn sums<T: Scalar>(solver: &Solver) {
    let (mut bench, [a, b]) = (Bench::new(solver), [1, 2].map(|seed| random::<T>(300, 1100, seed)));
    let from = bench.send(&b);
    let expected = tabulate(a.rows, a.columns, |i, j| at(&a, i, j) + at(&b, i, j));
    assert!(bench.change(&a, |bench, to| bench.run(Op::Add { to, from })) == expected);
}

fn copies_of_a_half<T: Scalar>(solver: &Solver) {
    let (mut bench, [a, b]) =
        (Bench::new(solver), [1, 2].map(|seed| random::<T>(1100, 1100, seed)));
    let from = bench.send(&b);
    for half in HALVES {
        let expected =
            tabulate(a.rows, a.rows, |i, j| at(if is_in(half, i, j) { &b } else { &a }, i, j));
        assert!(
            bench.change(&a, |bench, to| bench.run(Op::CopyHalf { to, from, half })) == expected
        );
    }
}

on_each_device!(
    copies_of_a_half,
    sums,
    statistics,
    norms,
    residuals,
    conversions,
    transposes,
    adjustments
);
