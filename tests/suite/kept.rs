//! Kept factors: their answers, and their moves between a card and the host.

use std::sync::Arc;

use gpu_solve::private::{Buffer, Fault, Memory, Platform, Sim};
use gpu_solve::{ErrorKind, Factors, Matrix, Report, Result, Scalar, Solver, Transpose};
use gpu_solve_cli::testbed::{Dense, Family, solve_error};
use proptest::prelude::*;

use crate::operations::{TRANSPOSES, transposed};
use crate::support::{
    MIB, cpu, epsilon, everywhere, limited_beside, on, own_gpu, rows, seeded, solve, with,
    with_each_fault,
};

everywhere!(every_transpose_is_solved, nothing_singular_is_kept);

fn keep<T: Scalar>(solver: &Solver, a: &Dense<T>) -> Result<(Factors<T>, Report)> {
    solver.keep_factors(Matrix::new(&a.data, a.rows, a.columns)?)
}

fn every_transpose_is_solved<T: Scalar>(solver: &Solver) {
    for (n, nrhs) in [(1, 1), (37, 5), (150, 1)] {
        let (a, b) =
            (Dense::<T>::of(Family::Random, n, n, 1), Dense::of(Family::Random, n, nrhs, 2));
        let (factors, _) = keep(solver, &a).unwrap();
        for transpose in TRANSPOSES {
            let mut x = b.clone();
            let report = solver.use_factors(&factors, x.matrix(), transpose).unwrap();
            assert!(
                solve_error(&transposed(&a, transpose), &x, &b) < 4.0 * n as f64 * epsilon::<T>(),
                "{report}"
            );
        }
    }
}

fn nothing_singular_is_kept<T: Scalar>(solver: &Solver) {
    let outcome = keep(solver, &rows::<T, _, _>(&[[1.0; 3]; 3]));
    assert_eq!(outcome.err().unwrap().kind(), ErrorKind::Singular(2));
}

/// A random matrix, and its kept factors.
struct Case(Dense<f64>, Factors<f64>);

impl Case {
    fn new(solver: &Solver, n: usize) -> Result<Self> {
        let a = Dense::of(Family::Random, n, n, n as u64);
        keep(solver, &a).map(|(factors, _)| Self(a, factors))
    }

    /// Checks a solve, and tells whether the factors were on a GPU for it.
    fn solve(&self, solver: &Solver) -> Result<bool> {
        let b = Dense::of(Family::Random, self.0.rows, 2, 0);
        let mut x = b.clone();
        let report = solver.use_factors(&self.1, x.matrix(), Transpose::No)?;
        assert!(solve_error(&self.0, &x, &b) < 1e-10, "{report}");
        Ok(report.details.are_factors_on_gpu.unwrap())
    }
}

fn assert_clean(sim: &Sim) {
    assert_eq!(
        (sim.control(|controls| controls.violations.clone()), sim.live_bytes()),
        (vec![], 0)
    );
}

/// The budget holds one matrix of order `n`, and not two.
fn moves(solver: &Solver, n: usize) {
    let first = Case::new(solver, n).unwrap();
    solver.release();
    solve(solver, n / 8).unwrap();
    assert!(first.solve(solver).unwrap());
    let second = Case::new(solver, n - 1).unwrap();
    for _ in 0..2 {
        assert_eq!([&first, &second].map(|case| case.solve(solver).unwrap()), [false, true]);
    }
    drop(second);
    assert_eq!(solve(solver, n * 5 / 4).unwrap().slabs, 1);
    assert!(first.solve(solver).unwrap() && first.solve(&with(solver, "backend=cpu")).unwrap());
    assert_eq!(solve(solver, n * 5 / 4).unwrap().slabs, 1);
    assert!(!first.solve(&with(solver, "backend=cpu")).unwrap() && first.solve(solver).unwrap());
}

#[test]
fn sim_factors_make_way_and_return() {
    for (bytes, options) in [(MIB, ""), (64 * MIB, "memory_limit=1MiB")] {
        let sim = Arc::new(Sim::new(1, bytes));
        moves(&on(&sim, options), 290);
        assert!(sim.control(|controls| controls.peak_bytes[&0]) <= MIB);
        assert_clean(&sim);
    }
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_factors_make_way_and_return() {
    // Our own LU would also have the room that is allowed for cuSOLVER.
    moves(
        &limited_beside(
            &own_gpu("getrf=fast"),
            Some(gpu_solve::private::Library::Solver),
            16 * MIB,
        ),
        1160,
    );
}

#[test]
fn only_the_right_hand_sides_cross_the_bus() {
    let sim = Arc::new(Sim::new(1, 64 * MIB));
    let solver = on(&sim, "backend=auto");
    let [small, large] = [100, 900].map(|n| Case::new(&solver, n).unwrap());
    sim.control(|controls| controls.host_traffic = 0);
    assert_eq!([small, large].map(|case| case.solve(&solver).unwrap()), [false, true]);
    assert!(sim.control(|controls| controls.host_traffic) < 900 * 8 * 8);
}

#[test]
fn a_matrix_on_the_card_is_left_as_it_is() {
    let (sim, mut a) = (Arc::new(Sim::new(1, MIB)), Dense::<f64>::of(Family::Random, 90, 90, 1));
    let host = a.view().region();
    for (memory, backend) in [Memory::Device, Memory::Managed, Memory::Pinned]
        .into_iter()
        .flat_map(|memory| [(memory, "gpu"), (memory, "cpu")])
    {
        let buffer = Buffer::new(&sim.open(0).unwrap(), memory, host.bytes()).unwrap();
        // SAFETY: a simulated card's memory is the host's, and holds the matrix until the buffer is dropped.
        let (placed, region) = unsafe {
            (
                Matrix::from_raw(buffer.region().address() as *const f64, 90, 90, 90).unwrap(),
                buffer.region().shaped_like(host).on_host(),
            )
        };
        region.copy_from(host);
        let solver = on(&sim, &format!("backend={backend}"));
        let (factors, _) = solver.keep_factors(placed).unwrap();
        host.copy_from(region);
        assert_eq!(Case(a.clone(), factors).solve(&solver), Ok(backend == "gpu"));
    }
    assert_clean(&sim);
}

#[test]
fn lost_and_foreign_factors_are_refused() {
    let sim = Arc::new(Sim::new(1, MIB));
    let solver = on(&sim, "backend=auto");
    let case = Case::new(&with(&solver, "backend=gpu"), 50).unwrap();
    assert_eq!(case.solve(&cpu("")).unwrap_err().kind(), ErrorKind::BadArgument(1));
    sim.control(|controls| controls.resets += 1);
    assert!(case.solve(&solver).unwrap_err().to_string().contains("reset"));
}

/// Each solve gives the answer or an error, and only the card's death loses the factors.
#[test]
fn a_fault_at_any_device_call_loses_nothing() {
    let trial = |fault: Option<(usize, Fault)>| {
        let sim = Arc::new(Sim::new(1, 48 << 10));
        let solver = on(&sim, "getrf=tensor block_size=16");
        sim.control(|controls| controls.fault = fault);
        let mut cases: Vec<_> =
            [60, 59].into_iter().filter_map(|n| Case::new(&solver, n).ok()).collect();
        let mut places = Vec::new();
        while let Some(case) = cases.pop() {
            let place = case.solve(&solver).or_else(|_| case.solve(&solver));
            assert!(
                place.is_ok() || matches!(fault, Some((_, Fault::Death))),
                "{fault:?}: {place:?}"
            );
            places.extend(place);
        }
        assert!(fault.is_some() || places == [true; 2]);
        drop(solver);
        assert_clean(&sim);
        sim.control(|controls| controls.calls)
    };
    with_each_fault(trial);
}

#[test]
fn threads_share_factors_that_keep_moving() {
    let sim = Arc::new(Sim::new(1, 64 * MIB));
    let solver = on(&sim, "memory_limit=256KiB");
    let case = Case::new(&solver, 140).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| (0..20).for_each(|_| _ = solve(&solver, 150).unwrap()));
        for options in ["", "", "backend=cpu"] {
            let (case, solver) = (&case, with(&solver, options));
            scope.spawn(move || (0..40).for_each(|_| _ = case.solve(&solver).unwrap()));
        }
    });
    assert!(sim.control(|controls| controls.peak_bytes[&0]) <= 256 << 10);
    drop((case, solver));
    assert_clean(&sim);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_sequence_keeps_the_limit(steps in prop::collection::vec((0..5, 1..150usize, 60..400usize), 1..25)) {
        let (sim, mut cases) = (Arc::new(Sim::new(1, 64 * MIB)), Vec::new());
        let (mut solver, mut limit) = (on(&sim, "memory_limit=200KiB"), 200);
        for (step, n, new_limit) in steps {
            sim.control(|controls| controls.peak_bytes.clear());
            match (step, n.checked_rem(cases.len())) {
                (0, Some(index)) => _ = Case::solve(&cases[index], &solver).unwrap(),
                (1, Some(index)) => drop(cases.remove(index)),
                (2, _) => _ = solve(&solver, n).unwrap(),
                (3, _) => (solver, limit) = (with(&solver, &format!("memory_limit={new_limit}KiB")), new_limit),
                _ => cases.push(Case::new(&solver, n).unwrap()),
            }
            prop_assert!(sim.control(|controls| controls.peak_bytes.values().all(|&peak| peak <= limit << 10)));
        }
        drop((cases, solver));
        assert_clean(&sim);
    }
}
