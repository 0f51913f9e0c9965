//! Many systems in one call.

use std::sync::Arc;

use gpu_solve::private::{Buffer, Choice, Fault, Sim, Stream, View};
use gpu_solve::{Complex64, ErrorKind, MatrixMut, Report, Result, Scalar, Solver};
use gpu_solve_cli::testbed::{Dense, Family, entry_error};
use proptest::prelude::*;

use crate::memory::KINDS;
use crate::support::{
    MIB, bits, cpu, epsilon, everywhere, gpu, on, portable_gpu, seeded, sim, with, with_each_fault,
};

macro_rules! on_each_backend {
    ($($test:ident),* $(,)?) => {
        everywhere!(@on on_cpu, sim, ["backend=cpu"], [$($test)*]);
        everywhere!(@on on_sim, sim, ["", "getrf=fast", "memory_limit=40KiB"], [$($test)*]);
        everywhere!(@on on_sims, three_sims, [""], [$($test)*]);
        everywhere!(@on on_gpu, gpu, ["", "getrf=tensor"], [$($test)*], ignore = "needs a GPU");
        everywhere!(@on on_portable_gpu, portable_gpu, [""], [$($test)*], ignore = "needs a GPU");
    };
}
on_each_backend!(every_shape_is_solved, a_bad_system_affects_only_itself, every_kind_of_memory);

/// The matrices and the right-hand sides, each side by side.
#[derive(Clone)]
struct Systems<T> {
    a: Dense<T>,
    b: Dense<T>,
    count: usize,
}

impl<T: Scalar> Systems<T> {
    fn of(family: Family, n: usize, nrhs: usize, count: usize) -> Self {
        let all: Vec<_> =
            (0..count).map(|seed| Dense::<T>::of(family, n, n, seed as u64)).collect();
        let b = all.iter().flat_map(|a| a.right_hand_sides(family, nrhs).data).collect();
        let a = all.into_iter().flat_map(|a| a.data).collect();
        let [a, b] = [(a, n), (b, nrhs)].map(|(data, columns)| Dense {
            rows: n,
            columns: columns * count,
            data,
        });
        Self { a, b, count }
    }

    fn part(&self, all: &Dense<T>, index: usize) -> Dense<T> {
        let (rows, columns) = (all.rows, all.columns / self.count);
        Dense { rows, columns, data: all.data[index * rows * columns..][..rows * columns].to_vec() }
    }

    fn solve(&self, solver: &Solver) -> (Result<Report>, Dense<T>, Vec<i32>) {
        let (mut x, mut infos) = (self.b.clone(), vec![77; self.count]);
        (solver.system_batch(self.a.clone().matrix(), x.matrix(), &mut infos), x, infos)
    }

    fn error(&self, x: &Dense<T>, index: usize) -> f64 {
        entry_error(&self.part(&self.a, index), &self.part(x, index), &self.part(&self.b, index))
    }

    #[track_caller]
    fn assert_solved(&self, x: &Dense<T>, index: usize) {
        let error = self.error(x, index);
        assert!(
            error <= (100.0 + 2.0 * self.a.rows as f64) * epsilon::<T>(),
            "system {index} errs by {error:e}"
        );
    }

    #[track_caller]
    fn check(&self, solver: &Solver) -> Report {
        let (outcome, x, infos) = self.solve(solver);
        let report = outcome.unwrap();
        assert_eq!(infos, vec![0; self.count]);
        (0..self.count).for_each(|index| self.assert_solved(&x, index));
        report
    }
}

fn every_shape_is_solved<T: Scalar>(solver: &Solver) {
    for (n, nrhs, count) in
        [(1, 1, 9), (2, 3, 1), (7, 0, 4), (17, 20, 30), (33, 1, 5), (70, 2, 3), (5, 2, 0)]
    {
        Systems::<T>::of(Family::Random, n, nrhs, count).check(solver);
    }
}

fn a_bad_system_affects_only_itself<T: Scalar>(solver: &Solver) {
    const N: usize = 20;
    let mut systems = Systems::<T>::of(Family::Random, N, 2, 8);
    let place = |system: usize, i: usize, j: usize| (system * N + j) * N + i;
    systems.a.data[place(1, 3, 4)] = T::narrow(f64::NAN.into());
    systems.a.data[place(2, 0, 5)..][..N].fill(T::zero());
    systems.a.data[place(4, 9, 0)] = T::narrow(f64::INFINITY.into());
    systems.a.data[place(7, 0, 0)..].fill(T::zero());
    let (outcome, x, infos) = systems.solve(solver);
    assert_eq!(
        (outcome.unwrap_err().kind(), infos),
        (ErrorKind::Singular(3), vec![0, 0, 6, 0, 0, 0, 0, 1])
    );
    [0, 3, 5, 6].into_iter().for_each(|index| systems.assert_solved(&x, index));
    assert!([2, 7].iter().all(|&index| systems.part(&x, index) == systems.part(&systems.b, index)));
    assert!(systems.part(&x, 1).data.iter().all(|x| x.widen().is_nan()));
    let pinned = systems.part(&x, 4).data;
    assert!(pinned[0].is_zero() && pinned.iter().all(|x| x.widen().is_finite()));
}

/// With gaps between the columns, and aligned only as Fortran would.
fn every_kind_of_memory<T: Scalar>(solver: &Solver) {
    let (systems, device) =
        (Systems::<T>::of(Family::Random, 6, 2, 5), solver.platform().open(0).unwrap());
    assert!(
        device.free_bytes().unwrap() > 16 << 10,
        "managed memory must be free before it is taken"
    );
    for (kinds, gap) in KINDS.into_iter().zip(KINDS.into_iter().cycle().skip(1)).zip([0, 1, 3, 0]) {
        let Systems { mut a, b: mut x, .. } = systems.clone();
        let [(_a, placed_a), (_b, placed_b)] =
            [(&mut a, kinds.0), (&mut x, kinds.1)].map(|(matrix, kind)| {
                let Some(kind) = kind else { return (None, matrix.view()) };
                let buffer = Buffer::new(&device, kind, 6 << 10).unwrap();
                let address = buffer.region().address() + T::ELEMENT.real().bytes();
                // SAFETY: the buffer is large enough, and is returned with the view.
                let view = unsafe { View::new(address, matrix.view().shape(), 6 + gap) }.unwrap();
                Stream::main(&*device).copy_now(view.region(), matrix.view().region()).unwrap();
                (Some(buffer), view)
            });
        // SAFETY: the views are valid until the end of this turn.
        let [raw_a, raw_b] = [placed_a, placed_b].map(|view| {
            unsafe { MatrixMut::<T>::from_raw(view.address() as _, 6, view.columns(), view.ld()) }
                .unwrap()
        });
        solver.system_batch(raw_a, raw_b, &mut [0; 5]).unwrap();
        let mut found = systems.b.clone();
        Stream::main(&*device).copy_now(found.view().region(), placed_b.region()).unwrap();
        (0..5).for_each(|index| systems.assert_solved(&found, index));
    }
}

/// More than one launch has room for.
fn many_tiny_systems(solver: &Solver) {
    const COUNT: usize = 65_537;
    let mut a =
        Dense::<f32>::from_fn(2, 2 * COUNT, 0, |i, j, _| (2.0 * f64::from(i == j % 2)).into());
    let mut x = Dense::<f32>::from_fn(2, COUNT, 0, |_, _, _| 2.0.into());
    solver.system_batch(a.matrix(), x.matrix(), &mut vec![0; COUNT]).unwrap();
    assert!(x.data.iter().all(|&x| x == 1.0));
}

/// Each entry is as right as when the `solver` takes the systems one by one.
fn as_right_as_single_calls<T: Scalar>(solver: &Solver, n: usize) {
    for &family in Family::all() {
        let systems = Systems::<T>::of(family, n, 2, 3);
        let [(error, report), (allowed, _)] =
            [solver, &with(solver, "getrf=fast refine=off")].map(|solver| {
                let (outcome, x, _) = systems.solve(solver);
                ((0..3).map(|index| systems.error(&x, index)).fold(0.0, f64::max), outcome.unwrap())
            });
        assert!(
            error <= 4.0 * allowed && report.method == "batch",
            "{family:?}: {error:e} against {allowed:e}; {report}"
        );
    }
}

/// A card whose launches are so slow that every batch is factored together.
fn slow_to_launch(count: usize, bytes: usize) -> Arc<Sim> {
    Arc::new(Sim::new(count, bytes).with_cards(|card| card.rates.launch = 1e-3))
}

#[test]
fn sim_large_batches() {
    [cpu(""), on(&slow_to_launch(1, 64 * MIB), "")].iter().for_each(many_tiny_systems);
    as_right_as_single_calls::<f32>(&on(&slow_to_launch(1, 64 * MIB), ""), 270);
    Systems::<f64>::of(Family::Random, 300, 1, 3).check(&cpu(""));
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_large_batches() {
    for solver in [gpu(""), portable_gpu("")] {
        many_tiny_systems(&solver);
        as_right_as_single_calls::<f32>(&solver, 700);
        as_right_as_single_calls::<Complex64>(&solver, 530);
        // More than one cooperative launch can hold.
        Systems::<f32>::of(Family::Random, 520, 1, 300).check(&solver);
        Systems::<f64>::of(Family::Random, 2100, 40, 9).check(&solver);
    }
}

#[test]
fn the_model_chooses_the_place() {
    let (card, [tiny, large]) = (
        sim("backend=auto"),
        [(4, 10), (200, 80)].map(|(n, count)| Systems::<f64>::of(Family::Random, n, 1, count)),
    );
    assert_eq!(tiny.check(&card).details.choice, Choice::TooSmall);
    assert_eq!(large.check(&card).device, Some(0));
}

#[test]
fn cards_share_a_batch_within_the_limit() {
    let cards = slow_to_launch(3, 64 * MIB);
    let report = Systems::<f64>::of(Family::Random, 60, 1, 45)
        .check(&on(&cards, "device=all memory_limit=1MiB"));
    assert!(report.place.starts_with("GPUs 0, 1, 2") && report.method == "batch", "{report}");
    let (work, peaks) =
        cards.control(|controls| (controls.work.clone(), controls.peak_bytes.clone()));
    assert!(
        work[&0] == work[&1] && work[&1] == work[&2] && peaks.values().all(|&peak| peak <= MIB)
    );
}

#[test]
fn a_display_gets_short_launches() {
    let card =
        Arc::new(Sim::new(1, 64 * MIB).with_cards(|card| {
            (card.display, card.rates.fp64, card.rates.launch) = (true, 5e7, 1.0)
        }));
    assert_eq!(
        Systems::<f64>::of(Family::Random, 20, 1, 30).check(&on(&card, "")).details.choice,
        Choice::Together(3)
    );
}

/// Each system is solved, or else is marked and has its B. The CPU finishes where it may.
#[test]
fn a_fault_at_any_device_call_loses_nothing() {
    let systems = Systems::<Complex64>::of(Family::Random, 9, 2, 7);
    with_each_fault(|fault: Option<(usize, Fault)>| {
        let card = slow_to_launch(1, 96 << 10);
        card.control(|controls| controls.fault = fault);
        let (outcome, x, infos) = systems.solve(&on(&card, ""));
        for (index, &info) in infos.iter().enumerate() {
            match info {
                0 => systems.assert_solved(&x, index),
                _ => assert!(
                    outcome.is_err() && systems.part(&x, index) == systems.part(&systems.b, index),
                    "{fault:?}"
                ),
            }
        }
        assert!(
            outcome.is_ok() || infos == [77; 7] || infos.contains(&-104),
            "{fault:?}: {outcome:?}"
        );
        assert_eq!(
            (card.control(|controls| controls.violations.clone()), card.live_bytes()),
            (vec![], 0)
        );
        card.control(|controls| controls.calls)
    });
    let systems = Systems::<Complex64>::of(Family::Random, 110, 1, 90);
    for call in [1, 5, 100, 300] {
        let card = Arc::new(Sim::new(1, 16 * MIB).with_cards(|card| card.rates.launch = 1e-6));
        card.control(|controls| controls.fault = Some((call, Fault::Death)));
        systems.check(&on(&card, "backend=auto"));
        assert!(card.control(|controls| controls.calls) >= call);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_batch_keeps_the_limit_and_its_bits(n in 1..50usize, nrhs in 1..4usize, count in 1..40usize, limit in 20..900usize) {
        let (card, systems) = (slow_to_launch(1, 64 * MIB), Systems::<f32>::of(Family::Random, n, nrhs, count));
        let solver = on(&card, &format!("memory_limit={limit}KiB"));
        systems.check(&solver);
        let [first, second] = [0, 1].map(|_| systems.solve(&solver).1);
        prop_assert!(bits(&first.data) == bits(&second.data));
        prop_assert!(card.control(|controls| controls.peak_bytes[&0] <= limit << 10 && controls.violations.is_empty()));
    }
}
