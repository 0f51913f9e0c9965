//! Each array in each kind of memory.

use gpu_solve::private::{Buffer, Memory, Stream, View};
use gpu_solve::{Complex32, MatrixMut, Solver};
use gpu_solve_cli::testbed::{Dense, Family};

use crate::support::{MIB, anti_diagonal, assert_ones, gpu, limited, own_gpu, sim, with};

pub const KINDS: [Option<Memory>; 4] =
    [None, Some(Memory::Pinned), Some(Memory::Managed), Some(Memory::Device)];

/// Solves with every pair of kinds, with gaps between columns, at addresses `offset` bytes off.
fn mixed_kinds(solver: &Solver, offset: usize) {
    const N: usize = 100;
    let device = solver.platform().open(0).unwrap();
    assert!(
        device.free_bytes().unwrap() > 16 * MIB,
        "managed memory must be free before it is taken"
    );
    for (a_kind, b_kind) in KINDS.into_iter().flat_map(|a| KINDS.map(|b| (a, b))) {
        let (mut a, mut b) = anti_diagonal::<Complex32>(N);
        let place = |matrix: &mut Dense<Complex32>, kind: Option<Memory>| {
            let Some(kind) = kind else { return (None, matrix.view()) };
            let buffer = Buffer::new(&device, kind, MIB / 8).unwrap();
            // SAFETY: the buffer is large enough, and is returned with the view.
            let view = unsafe {
                View::new(buffer.region().address() + offset, matrix.view().shape(), N + 3)
            }
            .unwrap();
            Stream::main(&*device).copy_now(view.region(), matrix.view().region()).unwrap();
            (Some(buffer), view)
        };
        let ((_a, placed_a), (_b, placed_b)) = (place(&mut a, a_kind), place(&mut b, b_kind));
        // SAFETY: the views are valid until the end of this turn.
        let [raw_a, raw_b] = [placed_a, placed_b].map(|view| {
            unsafe {
                MatrixMut::<Complex32>::from_raw(view.address() as _, N, view.columns(), view.ld())
            }
            .unwrap()
        });
        let mut pivots = [0; N];
        solver.gesv(raw_a, &mut pivots, raw_b).unwrap();
        let [mut factors, mut x] = [a.clone(), b.clone()];
        Stream::main(&*device).copy_now(factors.view().region(), placed_a.region()).unwrap();
        Stream::main(&*device).copy_now(x.view().region(), placed_b.region()).unwrap();
        assert_ones(&x);
        assert!(
            gpu_solve_cli::testbed::factor_error(&anti_diagonal(N).0, &factors, &pivots) < 1e-5,
            "{a_kind:?}"
        );
    }
}

fn every_method_and_kind(solver: &Solver) {
    for options in
        ["getrf=tensor block_size=32", "getrf=fast", "getrf=legacy", "backend=cpu", "backend=auto"]
    {
        mixed_kinds(&with(solver, options), 0);
        // Fortran aligns a complex number only to its parts.
        mixed_kinds(&with(solver, options), 4);
    }
}

#[test]
fn sim_mixed_kinds() {
    every_method_and_kind(&sim(""));
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_managed_and_other_kinds() {
    every_method_and_kind(&gpu(""));
}

/// A unit lower triangle with small entries is its own LU, so only the copies can go wrong.
fn staged_round_trip(solver: &Solver, rows: usize, columns: usize) {
    let noise = Dense::<f32>::of(Family::Random, rows + 1, columns, 1);
    let entry = |i: usize, j: usize| {
        if i == j {
            1.0
        } else if i > j {
            noise.column(j)[i] / 2.0
        } else {
            0.0
        }
    };
    let original =
        Dense::<f32>::from_fn(rows + 1, columns, 0, |i, j, _| f64::from(entry(i, j)).into());
    let mut a = original.clone();
    solver
        .getrf(
            MatrixMut::with_ld(&mut a.data, rows, columns, rows + 1).unwrap(),
            &mut vec![0; columns],
        )
        .unwrap();
    assert!(a == original);
}

#[test]
fn sim_staging_moves_short_and_long_columns() {
    staged_round_trip(&sim(""), 1500, 400);
    staged_round_trip(&sim(""), 200_000, 3);
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_staging_moves_short_and_long_columns() {
    staged_round_trip(&gpu("getrf=tensor"), 30_001, 1000);
    staged_round_trip(&gpu("getrf=tensor"), 3_000_001, 3);
}

fn many_threads(solver: &Solver) {
    std::thread::scope(|scope| {
        for n in 150..158 {
            scope.spawn(move || {
                let (mut a, mut b) = anti_diagonal::<f64>(n);
                solver.system(a.matrix(), b.matrix()).unwrap();
                assert_ones(&b);
            });
        }
    });
}

#[test]
fn sim_threads_wait_for_a_budget_that_holds_one() {
    many_threads(&sim("memory_limit=250KiB"));
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_threads_wait_for_a_budget_that_holds_one() {
    many_threads(&limited(&own_gpu("getrf=tensor"), 600 << 10));
}
