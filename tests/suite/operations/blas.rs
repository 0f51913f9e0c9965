//! Products and triangular solves in the elements' own arithmetic.

use gpu_solve::private::threads::Team;
use gpu_solve::private::*;
use gpu_solve::{Complex64, Half, Scalar, Solver, Transpose};
use gpu_solve_cli::testbed::*;

use super::bench::*;
use crate::support::{assert_close, rows};

/// A factor that `T` holds exactly.
fn factor<T: Scalar>(re: f64, im: f64) -> Complex64 {
    T::narrow(Complex64::new(re, im)).widen()
}

fn general_products<T: Scalar>(solver: &Solver) {
    let mut bench = Bench::new(solver);
    for (m, n, k) in [(1, 1, 1), (37, 9, 21), (5, 1, 300), (1, 40, 3), (200, 45, 70)] {
        let (a, b, c) = (random::<T>(m, k, 1), random::<T>(k, n, 2), random::<T>(m, n, 3));
        let (exact, nans) = (product(&a, &b), tabulate::<T>(m, n, |_, _| f64::NAN.into()));
        for (transa, transb) in pairs(TRANSPOSES, TRANSPOSES) {
            let (a, b) = (bench.operand(&a, transa), bench.operand(&b, transb));
            for (alpha, beta) in [
                (-Complex64::ONE, Complex64::ONE),
                (factor::<T>(0.5, -0.25), factor::<T>(-0.75, 0.5)),
                (Complex64::ONE, Complex64::ZERO),
            ] {
                let before = if beta == Complex64::ZERO { &nans } else { &c };
                let after = bench
                    .change(before, |bench, c| bench.run(Op::Gemm(Gemm { alpha, a, b, beta, c })));
                let expected =
                    tabulate(m, n, |i, j| alpha * at(&exact, i, j) + beta * at(&c, i, j));
                assert_close(&after, &expected, 20.0 + 2.0 * k as f64);
            }
            bench.clear();
        }
    }
}

fn hermitian_products<T: Scalar>(solver: &Solver) {
    let mut bench = Bench::new(solver);
    for (n, k) in [(1, 1), (16, 40), (150, 33)] {
        let (a, c) = (random::<T>(n, k, 1), random::<T>(n, n, 2));
        let exact = product(&a, &transposed(&a, Transpose::Conjugate));
        let nans = tabulate::<T>(n, n, |_, _| f64::NAN.into());
        for ((half, transpose), filler) in
            pairs(pairs(HALVES, [Transpose::No, Transpose::Conjugate]), FILLERS)
        {
            let a = bench.operand(&a, transpose);
            for (alpha, beta) in [(-1.0, 1.0), (0.5, -0.75), (1.0, 0.0)] {
                let before = half_of(if beta == 0.0 { &nans } else { &c }, half, filler);
                let after = bench.change(&before, |bench, c| {
                    bench.run(Op::Herk(Herk { half, alpha, a, beta, c }))
                });
                let expected = tabulate(n, n, |i, j| {
                    let entry = alpha * at(&exact, i, j) + beta * at(&c, i, j);
                    if i == j { entry.re.into() } else { entry }
                });
                assert_other_half_is(&after, half, filler);
                assert_close(
                    &half_of(&after, half, 0.0),
                    &half_of(&expected, half, 0.0),
                    20.0 + 2.0 * k as f64,
                );
                assert!((0..n).all(|j| at(&after, j, j).im == 0.0));
            }
            bench.clear();
        }
    }
}

/// A well-conditioned triangle as it is stored, with NaN wherever it may not be read, and what it
/// stands for.
fn triangle<T: Scalar>(order: usize, half: Half, diagonal: Diagonal) -> [Dense<T>; 2] {
    let entries = random::<T>(order, order, 1);
    [f64::NAN, 0.0].map(|filler| {
        let entry = |i, j| match diagonal {
            _ if i != j => at(&entries, i, j) * (2.0 / order.max(20) as f64),
            Diagonal::Unit => (1.0 + filler).into(),
            Diagonal::Any => at(&entries, i, j) / 2.0 + 1.5,
            Diagonal::Roots => (at(&entries, i, j).re / 2.0 + 1.5).into(),
        };
        half_of(&tabulate(order, order, entry), half, filler)
    })
}

/// Solves with every kind of triangle on each side, for each order and number of systems.
fn solve_all<T: Scalar>(
    solver: &Solver,
    sizes: &[(usize, usize)],
    alpha: Complex64,
    op: fn(Trsm) -> Op,
) {
    let (mut bench, diagonals) =
        (Bench::new(solver), [Diagonal::Unit, Diagonal::Any, Diagonal::Roots]);
    for (&(order, systems), (half, diagonal)) in
        sizes.iter().flat_map(|size| pairs([size], pairs(HALVES, diagonals).collect::<Vec<_>>()))
    {
        let [stored, meant] = triangle::<T>(order, half, diagonal);
        let view = bench.send(&stored);
        for (side, transpose) in pairs([Side::Left, Side::Right], TRANSPOSES) {
            println!(
                "Order {order}, {systems} systems, {side:?}, {half:?}, {transpose:?}, {diagonal:?}"
            );
            let (m, n) = if side == Side::Left { (order, systems) } else { (systems, order) };
            let (t, b) =
                (Triangle { a: Operand { view, transpose }, half, diagonal }, random::<T>(m, n, 2));
            let x = bench.change(&b, |bench, b| bench.run(op(Trsm { side, alpha, t, b })));
            let t = transposed(&meant, transpose);
            let found = if side == Side::Left { product(&t, &x) } else { product(&x, &t) };
            assert_close::<T>(
                &tabulate(m, n, |i, j| at(&found, i, j)),
                &tabulate(m, n, |i, j| alpha * at(&b, i, j)),
                30.0 + order.saturating_sub(32) as f64 / 2.0,
            );
        }
        bench.clear();
    }
}

/// One or two systems have their own kernel, and cuBLAS gets a large triangle in blocks.
fn triangular_solves<T: Scalar>(solver: &Solver) {
    solve_all::<T>(
        solver,
        &[(1, 1), (19, 2), (97, 70), (333, 1), (1100, 2)],
        Complex64::ONE,
        Op::Trsm,
    );
    solve_all::<T>(solver, &[(7, 1), (530, 5)], factor::<T>(-0.5, 0.25), Op::Trsm);
}

/// Systems that fill a card have their own kernels.
fn substitutions<T: Scalar>(solver: &Solver) {
    let sizes = [(1, 1), (19, 70), (32, 3), (97, 9), (128, 70), (37, 2500)];
    solve_all::<T>(solver, &sizes, Complex64::ONE, Op::Substitute);
}

/// An entry of U over its pivot would overflow, though the solution does not.
fn lopsided_triangles<T: Scalar>(solver: &Solver) {
    let mut bench = Bench::new(solver);
    let u = bench.send(&rows::<T, _, _>(&[[0.5f64.powi(40), 2f64.powi(100)], [0.0, 1.0]]));
    for op in [Op::Trsm, Op::Substitute] {
        let b = bench.send(&rows::<T, _, _>(&[[1.0], [0.0]]));
        bench.run(op(Trsm::left(Triangle::upper(u, Diagonal::Any), b)));
        assert!(bench.fetch::<T>(b) == rows(&[[2f64.powi(40)], [0.0]]));
    }
}

on_each_device!(
    general_products,
    hermitian_products,
    triangular_solves,
    substitutions,
    lopsided_triangles
);

#[test]
#[ignore = "needs a GPU"]
fn gpu_many_large_substitutions() {
    for element in Element::ALL {
        gpu_solve::with_type!(element, T => solve_all::<T>(&crate::support::gpu(""), &[(128, 2500), (113, 2201)], Complex64::ONE, Op::Substitute));
    }
}

#[test]
fn a_team_computes_what_one_thread_does() {
    let (mut a, [mut t, _]) =
        (random::<Complex64>(300, 40, 1), triangle::<Complex64>(300, Half::Lower, Diagonal::Any));
    let (a, t) = (Operand::from(a.view()), Triangle::lower(t.view(), Diagonal::Any));
    let ops = |c: View| {
        [
            Op::Gemm(Gemm::subtract(c, a, a.adjoint())),
            Op::Gemm(Gemm::subtract(c.block(..50, ..), a.block(..50, ..), a.adjoint())),
            Op::Herk(Herk::subtract(Operand::lower(c, Half::Lower), a)),
            Op::Herk(Herk::subtract(Operand::lower(c, Half::Upper), a)),
            Op::Trsm(Trsm::left(t, c)),
            Op::Trsm(Trsm::right(t, c)),
        ]
    };
    let [alone, together] = [1, 3].map(|threads| {
        let (mut c, team) = (random::<Complex64>(300, 300, 2), Team::new(threads));
        ops(c.view()).into_iter().for_each(|op| cpu::run(op, &team).unwrap());
        c
    });
    assert_close(&together, &alone, 1000.0);
}
