//! LAPACK's residual ratios, which must be under 30, over a grid of shapes.

use gpu_solve::{Complex64, Matrix, MatrixMut, Report, Scalar, Solver, Transpose};
use gpu_solve_cli::testbed::{Dense, Family};
use proptest::prelude::*;

use crate::support::{cpu, epsilon, everywhere, seeded, sim};

everywhere!(factors_over_a_grid, solves_over_a_grid);

/// Rows of padding under each column, which no call may touch.
pub const PADDING: usize = 3;
const MARKER: f64 = -77.0;

pub fn padded<T: Scalar>(a: &Dense<T>) -> Dense<T> {
    Dense::from_fn(a.rows + PADDING, a.columns, 0, |i, j, _| {
        a.column(j).get(i).map_or(MARKER.into(), |entry| entry.widen())
    })
}

pub fn inside<T: Scalar>(a: &mut Dense<T>) -> MatrixMut<'_, T> {
    MatrixMut::with_ld(&mut a.data, a.rows - PADDING, a.columns, a.rows).unwrap()
}

pub fn assert_padding<T: Scalar>(a: &Dense<T>) {
    assert!(
        (0..a.columns)
            .flat_map(|j| &a.column(j)[a.rows - PADDING..])
            .all(|entry| entry.widen() == MARKER.into())
    );
}

/// The 1-norm, which is NaN if any entry is.
pub fn norm(rows: usize, columns: usize, entry: impl Fn(usize, usize) -> Complex64) -> f64 {
    (0..columns)
        .map(|j| (0..rows).map(|i| entry(i, j).l1_norm()).sum::<f64>().abs())
        .max_by(f64::total_cmp)
        .unwrap()
}

pub fn at<T: Scalar>(a: &Dense<T>, i: usize, j: usize) -> Complex64 {
    a.column(j)[i].widen()
}

/// ‖L U − P A‖ / (n ‖A‖ ε), with INFO and the size of L checked on the way.
pub fn check_factors<T: Scalar>(
    solver: &Solver,
    a: &Dense<T>,
    zero_pivot: Option<usize>,
) -> Report {
    let (m, n) = (a.rows, a.columns);
    let (mut factors, mut pivots) = (padded(a), vec![0; m.min(n)]);
    let report = solver.getrf(inside(&mut factors), &mut pivots).unwrap();
    assert_eq!(report.zero_pivot, zero_pivot);
    assert_padding(&factors);
    let mut order: Vec<usize> = (0..m).collect();
    pivots.iter().enumerate().for_each(|(row, &pivot)| order.swap(row, pivot as usize - 1));
    let l = |i, k| if i == k { 1.0.into() } else { at(&factors, i, k) };
    assert!((0..m.min(n)).all(|k| (k..m).all(|i| l(i, k).norm() < 1.42)), "pivoting is partial");
    let residual = norm(m, n, |i, j| {
        (0..=i.min(j)).map(|k| l(i, k) * at(&factors, k, j)).sum::<Complex64>() - at(a, order[i], j)
    });
    assert!(
        residual <= 30.0 * n as f64 * norm(m, n, |i, j| at(a, i, j)) * epsilon::<T>(),
        "{m} x {n}: {residual:e}"
    );
    report
}

fn factors_over_a_grid<T: Scalar>(solver: &Solver) {
    let sizes = [1, 2, 5, 32, 33, 70, 131];
    for (m, n) in sizes.iter().flat_map(|&m| sizes.map(|n| (m, n))) {
        check_factors(solver, &Dense::<T>::of(Family::Random, m, n, 1), None);
    }
    for family in [
        Family::PositiveFactors,
        Family::Decaying,
        Family::IllConditioned,
        Family::ScaledRows,
        Family::ScaledColumns,
        Family::HugeEntries,
        Family::NearOverflow,
        Family::NearUnderflow,
    ] {
        check_factors(solver, &Dense::<T>::of(family, 90, 75, 2), None);
    }
}

/// ‖B − op(A) X‖ / (‖A‖ ‖X‖ ε).
fn solves_over_a_grid<T: Scalar>(solver: &Solver) {
    for (n, nrhs) in [(1, 1), (2, 3), (33, 1), (70, 15), (131, 40)] {
        let (a, b) =
            (Dense::<T>::of(Family::Random, n, n, 5), Dense::<T>::of(Family::Random, n, nrhs, 6));
        let check = |x: &Dense<T>, transpose| {
            let entry = |i, k| match transpose {
                Transpose::No => at(&a, i, k),
                Transpose::Yes => at(&a, k, i),
                Transpose::Conjugate => at(&a, k, i).conj(),
            };
            let residual = norm(n, nrhs, |i, j| {
                at(&b, i, j) - (0..n).map(|k| entry(i, k) * at(x, k, j)).sum::<Complex64>()
            });
            assert!(
                residual
                    < 30.0 * norm(n, n, entry) * norm(n, nrhs, |i, j| at(x, i, j)) * epsilon::<T>(),
                "n = {n}, {transpose:?}"
            );
            assert_padding(x);
        };
        let (mut factors, mut pivots, mut x) = (padded(&a), vec![0; n], padded(&b));
        solver.gesv(inside(&mut factors), &mut pivots, inside(&mut x)).unwrap();
        check(&x, Transpose::No);
        let mut x = padded(&b);
        solver.system(inside(&mut padded(&a)), inside(&mut x)).unwrap();
        check(&x, Transpose::No);
        for transpose in [Transpose::No, Transpose::Yes, Transpose::Conjugate] {
            let mut x = padded(&b);
            solver
                .getrs(
                    Matrix::with_ld(&factors.data, n, n, n + PADDING).unwrap(),
                    &pivots,
                    inside(&mut x),
                    transpose,
                )
                .unwrap();
            check(&x, transpose);
        }
    }
}

#[test]
fn the_threaded_cpu_schedule_at_full_size() {
    for (m, n, options) in [(450, 450, ""), (300, 620, "block_size=16"), (620, 300, "block_size=7")]
    {
        check_factors(&cpu(options), &Dense::<f64>::of(Family::Random, m, n, 1), None);
    }
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_strips_of_every_height() {
    for m in [600, 5_000, 40_000, 100_000, 400_000] {
        check_factors(
            &crate::support::gpu("getrf=tensor block_size=24"),
            &Dense::<f32>::of(Family::Random, m, 40, 1),
            None,
        );
        check_factors(
            &crate::support::gpu("getrf=tensor"),
            &Dense::<Complex64>::of(Family::Random, m, 20, 1),
            None,
        );
    }
}

proptest! {
    #![proptest_config(seeded(200))]
    #[test]
    fn any_shape_block_size_and_zero_column(m in 1..120usize, n in 1..120usize, width in 1..70usize, zero in 0..200usize, method in 0..4usize, seed in 0..1000u64) {
        let options = format!("block_size={width} getrf={}", ["auto", "tensor", "fast", "legacy"][method]);
        let mut a = Dense::<gpu_solve::Complex32>::of(Family::Random, m, n, seed);
        a.data.chunks_mut(m).nth(zero).into_iter().for_each(|column| column.fill(0.0.into()));
        check_factors(&if method == 0 { cpu(&options) } else { sim(&options) }, &a, (zero < m.min(n)).then_some(zero + 1));
    }
}
