//! Assessing and splitting operands, and the updates from them.

use gpu_solve::private::*;
use gpu_solve::{Half, Scalar, Solver, Transpose};
use gpu_solve_cli::testbed::*;

use super::bench::*;
use crate::support::{assert_close, every_kernel, rows};

const UNIT: usize = Split::COLUMN_UNIT;

/// L's first row is (8, 1/2, 0, 2), and its second zero. U's column is (1, 1, 1, 2⁻⁴).
fn assessments<T: Scalar>(solver: &Solver) {
    if !T::ELEMENT.is_single() {
        return;
    }
    let mut bench = Bench::new(solver);
    let l = bench.send(&rows::<T, _, _>(&[[8.0, 0.5, 0.0, -2.0], [0.0; 4]]));
    let u = bench.send(&rows::<T, _, _>(&[[1.0], [1.0], [-1.0], [0.0625]]));
    let operands = bench.assess(l, u).0;
    let expected =
        [[3.0, 4.0, 11.5, 2.625f32.log2() + 8.5], [0.0, 4.0, 1.0, 0.765625f32.log2() + 1.0]];
    for (found, expected) in bench.statistics(operands).into_iter().zip(expected) {
        let found =
            [found.top - OperandStatistics::TOP_BIAS, found.range, found.depth, found.spread];
        let is_near = |(found, expected): (&f32, f32)| (found - expected).abs() < 1e-3;
        assert!(found.iter().zip(expected).all(is_near), "{found:?}, not {expected:?}");
    }
}

/// The bits of a product do not depend on how its operands are stored.
fn split_updates<T: Scalar>(solver: &Solver) {
    let mut bench = Bench::new(solver);
    let sizes = [(1, 1, 1), (130, 200, 33), (2100, 390, 8), (257, 193, 200), (300, 900, 130)];
    for (m, n, k) in sizes.into_iter().filter(|_| T::ELEMENT.is_single()) {
        let (c, l, u) = (random::<T>(m, n, 1), random::<T>(m, k, 2), random::<T>(k, n, 3));
        let exact = product(&l, &u);
        let mut results = |transl, transu| {
            let (l, u) = (bench.operand(&l, transl), bench.operand(&u, transu));
            let (operands, engines) = bench.assess(l, u);
            assert!(engines.contains(&Engine::Fp16) && engines.contains(&Engine::WideFp16));
            let update = |engine| bench.change(&c, |bench, c| bench.subtract(c, operands, engine));
            let results: Vec<_> = engines.into_iter().map(update).collect();
            (results, bytemuck::bytes_of(&bench.statistics(operands)).to_vec())
        };
        let plain = results(Transpose::No, Transpose::No);
        let expected = tabulate(m, n, |i, j| at(&c, i, j) - at(&exact, i, j));
        plain.0.iter().for_each(|result| assert_close(result, &expected, 20.0 + 2.0 * k as f64));
        let [no, yes, conjugate] = TRANSPOSES;
        for (transl, transu) in
            [(no, conjugate), (conjugate, no), (yes, yes)].into_iter().filter(|_| m < 300)
        {
            assert!(results(transl, transu) == plain, "{m} x {n} x {k}, {transl:?} and {transu:?}");
        }
    }
}

/// A block of a product: its first row and column, its rows and columns, and the multiprocessors to spare.
type Block = ([usize; 2], [usize; 2], usize);

/// Each half of each block of A Aᴴ gets the bits of the whole update, which `split_updates` tests. Each
/// is stored as Cholesky has it, so the upper half is turned and has A's adjoint.
fn update_halves<T: Scalar>(solver: &Solver, [order, terms]: [usize; 2], blocks: &[Block]) {
    if !T::ELEMENT.is_single() {
        return;
    }
    let mut bench = Bench::new(solver);
    let (a, c) = (random::<T>(order, terms, 1), random::<T>(order, order, 2));
    for (half, transpose) in [(Half::Lower, Transpose::No), (Half::Upper, Transpose::Conjugate)] {
        let a = bench.operand(&a, transpose);
        let (operands, engines) = bench.assess(a, a.adjoint());
        assert!(engines.contains(&Engine::Fp16));
        for engine in engines {
            let whole = bench.send(&c);
            bench.subtract(whole, operands, engine);
            let whole = bench.fetch::<T>(whole);
            for &(mut block) in blocks {
                if half == Half::Upper {
                    block.0.reverse();
                    block.1.reverse();
                }
                let (corner, [m, n], spare) = block;
                let part = |all: &Dense<T>| {
                    tabulate::<T>(m, n, |i, j| at(all, corner[0] + i, corner[1] + j))
                };
                let after = bench.change(&half_of(&part(&c), half, 5.0), |bench, c| {
                    for split in Split::passes(operands, engine) {
                        bench.run(Op::Split(split));
                        bench.run(Op::SplitUpdate { c, split, corner, half: Some(half), spare });
                    }
                });
                assert!(
                    after == half_of(&part(&whole), half, 5.0),
                    "{engine:?}, {half:?}, {block:?}"
                );
            }
        }
        bench.clear();
    }
}

fn half_updates<T: Scalar>(solver: &Solver) {
    update_halves::<T>(solver, [1, 1], &[([0, 0], [1, 1], 0)]);
    let blocks = [
        ([0, 0], [530, 530], 0),
        // One pair of blocks takes every tile.
        ([0, 0], [530, UNIT], 1000),
        ([UNIT, UNIT], [146, 146], 20),
        ([UNIT, 0], [129, 300], 0),
    ];
    update_halves::<T>(solver, [530, 130], &blocks);
}

on_each_device!(assessments, split_updates, half_updates);

/// In several bands of tiles, and with more tiles than a card has multiprocessors.
#[test]
#[ignore = "needs a GPU"]
fn gpu_large_half_updates() {
    let blocks = [([0, 0], [4300, 4300], 0), ([UNIT, UNIT], [3916, 2 * UNIT], 37)];
    for solver in every_kernel("") {
        update_halves::<f32>(&solver, [4300, 130], &blocks);
        update_halves::<gpu_solve::Complex32>(&solver, [4300, 130], &blocks);
    }
}
