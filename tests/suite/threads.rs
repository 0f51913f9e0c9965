//! Calls from several threads at one card, and what the first call of all costs.

use std::sync::{Arc, Barrier};

use gpu_solve::private::{Choice, Fault, Node, Sim};
use gpu_solve::{Complex32, Complex64, Half, Result, Scalar, Solver};
use gpu_solve_cli::testbed::{Dense, Family};

use crate::others::{given, reals};
use crate::support::{MIB, bits, gpu, limited, on, own_gpu, portable_gpu, solve};

const THREADS: usize = 8;

/// The bits of one of several kinds of call.
fn outcome<T: Scalar>(solver: &Solver, n: usize, kind: usize) -> Result<Vec<u8>> {
    let mut x = Dense::<T>::of(Family::Random, n, 1 + kind % 3, 2);
    let mut a = Dense::<T>::positive_definite(Family::Random, n, 1);
    match kind % 5 {
        0 => solver.posv(a.matrix(), x.matrix(), Half::Lower),
        1 => solver.use_factors(
            &solver.keep_factors(given(&a))?.0,
            x.matrix(),
            gpu_solve::Transpose::No,
        ),
        2 => {
            x = Dense::positive_definite(Family::Random, n / 8, 1);
            solver.eigh(x.matrix(), &mut reals::<T>(n / 8), true, Half::Upper)
        }
        3 => solver.system(a.matrix(), x.matrix()),
        _ => solver.gesv(Dense::of(Family::Random, n, n, 1).matrix(), &mut vec![0; n], x.matrix()),
    }?;
    Ok(bits(&x.data).to_vec())
}

fn together(work: impl Fn(usize) + Sync) {
    let (start, work) = (&Barrier::new(THREADS), &work);
    std::thread::scope(|scope| {
        for thread in 0..THREADS {
            scope.spawn(move || {
                start.wait();
                work(thread)
            });
        }
    });
}

/// Each call has the bits that it has alone. Kept factors make way for others, so they take part only
/// if there `is_room`.
fn same_bits<T: Scalar>(solver: &Solver, n: usize, is_room: bool) {
    let kinds: Vec<usize> = (0..10).filter(|kind| is_room || kind % 5 != 1).collect();
    let call = |index: usize| outcome::<T>(solver, n - n / 16 * index, kinds[index]).unwrap();
    let alone: Vec<_> = (0..kinds.len()).map(call).collect();
    together(|thread| {
        for index in (thread..thread + 4).map(|index| index % kinds.len()) {
            assert!(call(index) == alone[index], "kind {}", kinds[index]);
        }
    });
}

#[test]
fn sim_neighbours_change_no_bit_and_keep_the_budget() {
    for (bytes, limit) in
        [(64 * MIB, 64 * MIB), (64 * MIB, 2 * MIB), (64 * MIB, 600 << 10), (MIB, MIB)]
    {
        let card =
            Arc::new(Sim::new(1, bytes).with_cards(|card| card.overheads = [20 << 10, 50 << 10]));
        same_bits::<Complex32>(&on(&card, &format!("memory_limit={limit}B")), 280, limit > 2 * MIB);
        assert!(card.control(|controls| controls.peak_bytes[&0]) <= limit);
        assert_eq!(
            (card.control(|controls| controls.violations.clone()), card.live_bytes()),
            (vec![], 0)
        );
    }
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_neighbours_change_no_bit() {
    same_bits::<Complex64>(&gpu(""), 2200, true);
    same_bits::<f32>(&limited(&own_gpu(""), 1024 * MIB), 3000, false);
}

/// Together their strips want more blocks than the card holds.
#[test]
#[ignore = "needs a GPU"]
fn gpu_cooperative_kernels_do_not_block_each_other() {
    for (solver, rows) in [
        (gpu("getrf=tensor"), 8000),
        (gpu("getrf=tensor"), 60_000),
        (portable_gpu("getrf=tensor"), 20_000),
    ] {
        let a = Dense::<f32>::of(Family::Random, rows, 600, 1);
        let factors = || {
            let mut factors = a.clone();
            solver.getrf(factors.matrix(), &mut [0; 600]).unwrap();
            factors
        };
        let alone = factors();
        together(|_| assert!((0..3).all(|_| factors() == alone)));
    }
}

#[test]
fn calls_overlap_until_a_release() {
    let card = Arc::new(Sim::new(1, 256 * MIB));
    let (solver, lanes) = (on(&card, ""), || card.control(|controls| controls.opened.len()));
    (0..3).for_each(|_| _ = solve(&solver, 200).unwrap());
    assert_eq!(lanes(), 1);
    together(|_| (0..5).for_each(|_| _ = solve(&solver, 300).unwrap()));
    assert!((2..=8).contains(&lanes()), "{}", lanes());
    solver.release();
    assert_eq!(card.live_bytes(), 0);
}

#[test]
fn a_fault_in_one_lane_loses_nothing() {
    for (call, fault) in (1..900)
        .step_by(7)
        .zip([Fault::OutOfMemory, Fault::Error, Fault::Death].into_iter().cycle())
    {
        let card = Arc::new(Sim::new(1, MIB / 4));
        card.control(|controls| controls.fault = Some((call, fault)));
        let (solver, failures) =
            (on(&card, "getrf=tensor block_size=32"), std::sync::Mutex::new(0));
        together(|thread| {
            *failures.lock().unwrap() += usize::from(solve(&solver, 60 + 20 * thread).is_err())
        });
        drop(solver);
        assert!(fault == Fault::Death || *failures.lock().unwrap() <= 1);
        assert_eq!(
            (card.control(|controls| controls.violations.clone()), card.live_bytes()),
            (vec![], 0)
        );
    }
}

#[test]
fn the_card_is_opened_once_the_work_would_have_repaid_it() {
    let places = |opening: f64, options: &str, is_current: bool| {
        let card = Arc::new(Sim::new(1, 64 * MIB));
        let solver = on(&card, &format!("backend=auto {options}"));
        let each = solver.forecast(gpu_solve::private::Element::S, 800, 1).unwrap().cpu_seconds;
        card.control(|controls| {
            (controls.opening_seconds, controls.current_card) =
                (opening * each, is_current.then_some(0))
        });
        [0; 4].map(|_| {
            let report = solve(&solver, 800).unwrap();
            assert_eq!(report.device.is_none(), report.details.choice == Choice::NotWorthOpening);
            report.device.is_some()
        })
    };
    assert_eq!(places(2.1, "", false), [false, false, true, true]);
    assert_eq!(places(0.1, "", false), [true; 4]);
    assert_eq!([places(9.0, "backend=gpu", false), places(9.0, "", true)], [[true; 4]; 2]);
}

#[test]
fn a_cards_node_leaves_the_callers_cores_as_they_were() {
    let cores = || std::thread::available_parallelism().unwrap();
    let before = cores();
    for near in [vec![0], vec![0, 1], vec![5000]] {
        let card = Sim::new(1, MIB)
            .with_cards(|card| card.node = Some(Node { number: 1, cores: near.clone() }));
        solve(&on(&Arc::new(card), ""), 300).unwrap();
        assert_eq!(cores(), before);
    }
}
