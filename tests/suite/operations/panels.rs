//! The factorisations of a panel, and row swaps.

use gpu_solve::private::*;
use gpu_solve::{Complex64, Direction, Half, Scalar, Solver, Transpose};
use gpu_solve_cli::testbed::*;

use super::bench::*;
use crate::support::{assert_close, epsilon, every_kernel};

fn swaps<T: Scalar>(solver: &Solver) {
    let mut bench = Bench::new(solver);
    // Many swaps of long rows have their own kernel.
    for (first, count, columns) in [(0, 1, 21), (5, 33, 21), (40, 600, 21), (9, 260, 2050)] {
        // Any row may be named, again and again, as getrs allows.
        let mut rng = fastrand::Rng::with_seed(1);
        let values: Vec<i64> =
            (0..first + count).map(|_| rng.i64(first as i64 + 1..=700)).collect();
        let all = bench.memory(size_of_val(&values[..]));
        // SAFETY: `values` outlives the copy.
        bench.copy(all, unsafe { Region::of(&values[..]) });
        let original = random::<T>(700, columns, 1);
        let (a, pivots, mut expected) = (
            bench.send(&original),
            Pivots::new(all).of_rows(first..first + count),
            original.clone(),
        );
        expected.data.chunks_mut(700).for_each(|column| {
            (first..first + count).for_each(|row| column.swap(row, values[row] as usize - 1))
        });
        bench.run(Op::SwapRows { a, pivots, direction: Direction::Forwards });
        assert!(bench.fetch(a) == expected);
        bench.run(Op::SwapRows { a, pivots, direction: Direction::Backwards });
        assert!(bench.fetch(a) == original);

        let sources: Vec<i32> = values.iter().map(|&value| value as i32 - 1).collect();
        let (to, on_card) = (
            bench.send(&random::<T>(sources.len(), columns, 2)),
            all.part(..size_of_val(&sources[..]), ..),
        );
        // SAFETY: `sources` outlives the copy.
        bench.copy(on_card, unsafe { Region::of(&sources[..]) });
        bench.run(Op::GatherRows { to, from: a, sources: Some(on_card) });
        assert!(
            bench.fetch::<T>(to)
                == Dense::from_fn(sources.len(), columns, 0, |i, j, _| original.column(j)
                    [sources[i] as usize]
                    .widen())
        );
    }
}

fn strips<T: Scalar>(solver: &Solver) {
    strips_of::<T>(solver, &[3, 100, 700]);
}

fn strips_of<T: Scalar>(solver: &Solver, heights: &[usize]) {
    let mut bench = Bench::new(solver);
    for &m in heights {
        let width = bench.device.strip_width(m).min(m);
        let original = random::<T>(m, width, 1);
        let [spread, packed] = [false, true].map(|is_packed| {
            let (strip, pivots) =
                (bench.send(&original), Pivots::new(bench.memory(width * Pivots::BYTES)));
            let workspace = bench.memory(bench.device.strip_workspace());
            bench.run(Op::FactorStrip { strip, pivots, workspace, is_packed });
            bench.run(Op::SwapRows { a: strip, pivots, direction: Direction::Forwards });
            let values = bench.read::<i64>(pivots.region());
            let values: Vec<i32> = values.into_iter().map(|pivot| pivot as i32).collect();
            (bench.fetch::<T>(strip), values)
        });
        assert!(factor_error(&original, &spread.0, &spread.1) < 30.0 * epsilon::<T>());
        assert!(spread == packed, "packing a strip of {m} rows changed its bits");
    }
}

/// The panel starts at row 11 of a matrix, from whose first row the pivots count.
fn vendor_panels<T: Scalar>(solver: &Solver) {
    let (mut bench, original) = (Bench::new(solver), random::<T>(90, 40, 1));
    for algorithm in [Algorithm::Fast, Algorithm::Legacy] {
        let panel = bench.send(&original);
        let pivots = Pivots::new(bench.memory(51 * Pivots::BYTES)).of_rows(11..51);
        let workspace =
            bench.memory(bench.device.vendor_workspace(algorithm, panel.shape()).unwrap());
        bench.run(Op::Getrf { algorithm, panel, pivots, workspace });
        let own: Vec<_> =
            bench.read::<i64>(pivots.region()).into_iter().map(|row| row as i32 - 11).collect();
        assert!(factor_error(&original, &bench.fetch(panel), &own) < 30.0 * epsilon::<T>());
    }
}

/// A well-conditioned L, and L Lᴴ with rubbish in the diagonal's imaginary parts.
fn factor_and_matrix<T: Scalar>(order: usize) -> [Dense<T>; 2] {
    let entries = random::<T>(order, order, 1);
    let entry = |i, j| match i == j {
        true => (2.0 + at(&entries, i, j).re).into(),
        false => at(&entries, i, j) / (order as f64).sqrt(),
    };
    let l = half_of::<T>(&tabulate(order, order, entry), Half::Lower, 0.0);
    let a = product(&l, &transposed(&l, Transpose::Conjugate));
    [
        l,
        tabulate(order, order, |i, j| {
            if i == j { Complex64::new(at(&a, i, j).re, f64::NAN) } else { at(&a, i, j) }
        }),
    ]
}

/// What Potrf leaves in one `half` of `a`, as a lower triangle.
fn potrf<T: Scalar>(bench: &mut Bench, a: &Dense<T>, half: Half, filler: f64) -> Dense<T> {
    let after =
        bench.change(&half_of(a, half, filler), |bench, a| bench.run(Op::Potrf { a, half }));
    assert_other_half_is(&after, half, filler);
    let transpose = if half == Half::Lower { Transpose::No } else { Transpose::Conjugate };
    transposed(&half_of(&after, half, 0.0), transpose)
}

fn cholesky_blocks<T: Scalar>(solver: &Solver) {
    let mut bench = Bench::new(solver);
    for order in [1, 2, 15, 16, 17, 100, 127, Op::POTRF_ORDER] {
        let [l, a] = factor_and_matrix::<T>(order);
        for (half, filler) in pairs(HALVES, FILLERS) {
            let found = potrf(&mut bench, &a, half, filler);
            assert_close(&found, &l, 40.0);
            assert!((0..order).all(|j| at(&found, j, j).im == 0.0));
        }
    }
}

fn bad_pivots<T: Scalar>(solver: &Solver) {
    let (mut bench, order) = (Bench::new(solver), 70);
    let [l, a] = factor_and_matrix::<T>(order);
    for ((bad, pivot), half) in
        pairs(pairs([0, 5, 16, 47, 69], [-3.0, f64::NAN]).chain([(0, 0.0)]), HALVES)
    {
        let mut a = a.clone();
        let earlier: f64 = (0..bad).map(|k| at(&l, bad, k).norm_sqr()).sum();
        a.data[bad * (order + 1)] = T::narrow((earlier + pivot).into());
        let found = potrf(&mut bench, &a, half, 5.0);
        let [finished, expected] =
            [&found, &l].map(|l| tabulate::<T>(order, bad, |i, j| at(l, i, j)));
        assert_close(&finished, &expected, 40.0);
        let left = at(&found, bad, bad).re;
        let is_pivot = (left - pivot).abs() <= 100.0 * epsilon::<T>() * pivot.abs();
        assert!(
            is_pivot || (left.is_nan() && pivot.is_nan()),
            "{left} is not pivot {bad}, {pivot}"
        );
    }
}

on_each_device!(swaps, strips, vendor_panels, cholesky_blocks, bad_pivots);

/// Packed in fewer blocks, with several rows to a thread, and with more than the registers
/// hold.
#[test]
#[ignore = "needs a GPU"]
fn gpu_tall_strips() {
    for solver in every_kernel("") {
        for element in Element::ALL {
            gpu_solve::with_type!(element, T => strips_of::<T>(&solver, &[3_000, 7_000, 10_000, 70_000, 400_000]));
        }
    }
}
