//! `memory_limit` holds when NVIDIA's libraries take more than their allowances.

use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use gpu_solve::private::{Bytes, Habits, Library, Sim};
use gpu_solve::{Complex32, Direction, ErrorKind, Half};
use gpu_solve_cli::testbed::{Dense, Family};

use crate::support::{MIB, anti_diagonal, assert_ones, on, own_gpu, solve, with};

const KIB: usize = 1 << 10;
/// A takes 625 KiB.
const N: usize = 400;

/// The allowances are 20 KiB, and 50 with cuSOLVER or cuFFT.
fn card(extra_handle_bytes: [usize; 3], kernel_bytes: [usize; 3], habits: Habits) -> Arc<Sim> {
    let card = Sim::new(1, 64 * MIB).with_cards(|card| card.overheads = [20 * KIB, 50 * KIB]);
    card.control(|controls| {
        (controls.extra_handle_bytes, controls.kernel_bytes) = (extra_handle_bytes, kernel_bytes);
        controls.habits = habits;
    });
    Arc::new(card)
}

fn peak(card: &Sim) -> usize {
    card.control(|controls| controls.peak_bytes[&0])
}

const EAGER: Habits = Habits { loads_eagerly: true, least_solver_excess: 0 };

#[test]
fn large_handles_and_eager_kernels_count_against_the_limit() {
    for (handles, kernels, habits) in [
        ([0, 200 * KIB, 200 * KIB], [0; 3], Habits::default()),
        ([0; 3], [100 * KIB, 200 * KIB, 0], EAGER),
        ([60 * KIB; 3], [60 * KIB; 3], EAGER),
    ] {
        for method in ["auto", "tensor", "fast", "legacy"] {
            let card = card(handles, kernels, habits);
            let solver = on(&card, &format!("memory_limit=720KiB getrf={method}"));
            for _ in 0..2 {
                assert_eq!(solve(&solver, N).unwrap().device, Some(0));
                let mut a = Dense::<Complex32>::of(Family::Random, 300, 300, 1);
                assert!(solver.fft2(a.matrix(), Direction::Forwards).unwrap().slabs > 1);
            }
            assert!(peak(&card) <= 720 * KIB, "{method} {handles:?} {kernels:?}: {}", peak(&card));
        }
    }
}

#[test]
fn a_cusolver_that_is_known_to_be_large_stays_closed_under_a_small_limit() {
    let habits = Habits { least_solver_excess: 400 * KIB, ..Habits::default() };
    let card = card([0, 380 * KIB, 0], [0; 3], habits);
    assert_eq!(solve(&on(&card, "memory_limit=300KiB"), 200).unwrap().method, "tensor");
    let error = solve(&on(&card, "memory_limit=300KiB getrf=fast"), 200).unwrap_err();
    assert!(error.to_string().contains("libraries take 450 KiB"), "{error}");
    assert!(peak(&card) <= 300 * KIB);
}

#[test]
fn a_refusal_gives_back_the_cusolver_that_did_not_fit() {
    let card = card([0, 400 * KIB, 0], [0; 3], Habits::default());
    let solver = on(&card, "memory_limit=300KiB getrf=fast");
    assert_eq!(solve(&solver, 200).unwrap_err().kind(), ErrorKind::OutOfMemory);
    assert!(card.live_bytes() <= 20 * KIB, "{}", card.live_bytes());
}

#[test]
fn the_plan_shows_what_was_measured() {
    let solver =
        on(&card([0, 200 * KIB, 0], [0; 3], Habits::default()), "memory_limit=720KiB getrf=fast");
    let n = solver.max_unknowns::<f32>(1).unwrap();
    let [_, libraries, _] =
        solver.forecast(gpu_solve::private::Element::S, 100, 1).unwrap().cards[0].1;
    assert!((250 * KIB..270 * KIB).contains(&libraries));
    assert!(n > 300 && solve(&solver, n).unwrap().slabs == 1, "{n}");
}

#[test]
fn what_another_process_takes_meanwhile_is_not_charged() {
    let card = card([0; 3], [0; 3], Habits::default());
    // It takes its memory between the two looks around the opening of cuSOLVER, and keeps it.
    card.control(|controls| controls.others_bytes = [vec![MIB; 99], vec![0]].concat());
    assert_eq!(on(&card, "").overhead(Some(Library::Solver)).unwrap(), 50 * KIB);
    assert!(card.control(|controls| controls.others_bytes.len()) < 95, "it measured again");
}

const CASE: &str = "GPU_SOLVE_TEST_CASE";

/// Each case runs in a process of its own, since libraries that are loaded already would not show.
/// Other work on the card does show, so no other test may run beside it.
#[test]
#[ignore = "needs a GPU"]
fn gpu_memory_limit_holds_by_the_drivers_account() {
    if let Ok(case) = std::env::var(CASE) {
        return sample(&case);
    }
    let name = "overhead::gpu_memory_limit_holds_by_the_drivers_account";
    for case in ["2048 fast", "2048 legacy", "2048 auto", "1024 auto", "2048 others"] {
        let mut run = Command::new(std::env::current_exe().unwrap());
        let ran = run.args([name, "--exact", "--ignored", "--nocapture"]).env(CASE, case).output();
        let ran = ran.unwrap();
        let said = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned();
        said.lines().filter(|line| line.contains("sampled")).for_each(|line| println!("{line}"));
        assert!(ran.status.success() && said.contains("sampled"), "{case}: {said}");
    }
}

/// Runs a `case`, of a limit in MiB and what to do, while another thread watches free memory.
fn sample(case: &str) {
    let (limit, work) = case.split_once(' ').unwrap();
    let solver = own_gpu(&format!("memory_limit={limit}MiB"));
    // The context, which is outside the limit.
    let card = solver.platform().open(solver.device().unwrap().unwrap()).unwrap();
    let (before, is_done) = (card.free_bytes().unwrap(), AtomicBool::new(false));
    let watch = || {
        let mut least = before;
        while !is_done.load(Ordering::Relaxed) {
            least = least.min(card.free_bytes().unwrap());
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        before - least
    };
    // Each LU and transform is larger than the limit, so it fills all that it may.
    let run = || {
        if work == "others" {
            let mut a = Dense::<f64>::of(Family::Random, 2000, 2000, 1);
            solver.eigh(a.matrix(), &mut [0.0; 2000], true, Half::Upper).unwrap();
            let mut a = Dense::<Complex32>::of(Family::Random, 16_384, 16_384, 1);
            return solver.fft2(a.matrix(), Direction::Forwards).unwrap();
        }
        let (mut a, mut b) = anti_diagonal::<Complex32>(17_000);
        let report = with(&solver, &format!("getrf={work}")).system(a.matrix(), b.matrix());
        report.inspect(|_| assert_ones(&b)).unwrap()
    };
    let (taken, report) = std::thread::scope(|scope| {
        let (watcher, report) = (scope.spawn(watch), scope.spawn(run).join());
        is_done.store(true, Ordering::Relaxed);
        (watcher.join().unwrap(), report.unwrap())
    });
    println!("{case}: sampled {}; {report}", Bytes(taken));
    assert!((report.peak_bytes..=limit.parse::<usize>().unwrap() * MIB).contains(&taken));
}
