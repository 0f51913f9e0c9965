//! Which card and which method a call gets, and the memory that it takes. All on the simulator.

use std::sync::Arc;

use gpu_solve::private::{Buffer, Choice, Memory, Platform, Sim, Stream};
use gpu_solve::{ErrorKind, MatrixMut, Report, Result, Solver};
use gpu_solve_cli::testbed::{Dense, Family};

use crate::support::{MIB, anti_diagonal, assert_ones, on, sim, solve};

/// Solves with A in `memory` of `card`.
fn solve_in(
    sim: &Sim,
    solver: &Solver,
    card: usize,
    memory: Memory,
    n: usize,
    times: usize,
) -> Result<Report> {
    let device = sim.open(card).unwrap();
    let buffer = Buffer::new(&device, memory, 4 * n * n).unwrap();
    let once = |_| {
        let (mut a, mut b) = anti_diagonal::<f32>(n);
        let host = a.view().region();
        Stream::main(&*device).copy_now(buffer.region().shaped_like(host), host).unwrap();
        // SAFETY: the buffer holds the matrix.
        let placed =
            unsafe { MatrixMut::from_raw(buffer.region().address() as *mut f32, n, n, n) }.unwrap();
        solver.system(placed, b.matrix()).inspect(|_| assert_ones(&b))
    };
    (0..times).map(once).reduce(Result::and).unwrap()
}

/// An order at which our LU is the quickest.
const LARGE: usize = 1024;

#[test]
fn auto_takes_the_quickest_method_that_fits() {
    let greedy = Arc::new(Sim::new(1, 256 * MIB));
    greedy.control(|controls| controls.greedy_vendor = true);
    let choice = |solver: Solver| {
        let report = solve(&solver, LARGE).unwrap();
        (report.method, report.details.choice == Choice::QuickestThatFits)
    };
    assert_eq!(choice(on(&greedy, "")), ("tensor", false));
    assert_eq!(choice(on(&greedy, "memory_limit=5500KiB")), ("tensor", true));
    assert_eq!(choice(sim("memory_limit=4200KiB")), ("fast", true));
    assert_eq!(choice(on(&greedy, "memory_limit=4200KiB")), ("legacy", true));
    assert_eq!(solve(&sim(""), 100).unwrap().method, "fast");
}

#[test]
fn a_card_without_tensor_cores_gets_cusolver() {
    let pascal = Arc::new(Sim::new(1, 64 * MIB).with_cards(|card| card.tensor_cores = false));
    assert_eq!(solve(&on(&pascal, ""), LARGE).unwrap().method, "fast");
    assert_eq!(solve(&on(&pascal, "getrf=tensor"), 50).unwrap().method, "fast");
}

#[test]
fn a_method_whose_workspace_does_not_fit_takes_narrower_panels() {
    let greedy = Arc::new(Sim::new(1, 6 * MIB));
    greedy.control(|controls| controls.greedy_vendor = true);
    let report = solve(&on(&greedy, "getrf=fast"), 1024).unwrap();
    assert_eq!((report.method, report.slabs), ("fast", 1));
    assert!(solve(&on(&greedy, "getrf=legacy"), 1024).unwrap().peak_bytes < 4 * MIB + MIB / 32);
}

#[test]
fn auto_keeps_only_small_host_problems_on_the_cpu() {
    let cards = Arc::new(Sim::new(1, 64 * MIB));
    let solver = on(&cards, "backend=auto");
    assert_eq!(solve(&solver, 100).unwrap().device, None);
    assert_eq!(cards.control(|controls| controls.calls), 0, "the card is not even opened");
    assert_eq!(solve(&solver, 1000).unwrap().device, Some(0));
    assert_eq!(solve_in(&cards, &solver, 0, Memory::Device, 10, 1).unwrap().device, Some(0));
}

#[test]
fn a_slow_card_gets_no_work_that_the_cpu_does_sooner() {
    let slow = Arc::new(Sim::new(1, 64 * MIB).with_cards(|card| card.rates.fp64 = 1e8));
    let solver = on(&slow, "backend=auto products=native");
    let report = solver
        .getrf(Dense::<f64>::of(Family::Random, 900, 900, 1).matrix(), &mut [0; 900])
        .unwrap();
    assert_eq!(report.details.choice, Choice::CpuIsQuicker);
    assert_eq!(slow.control(|controls| controls.calls), 0, "the card is not even opened");
    assert_eq!(solve(&solver, 1000).unwrap().device, Some(0));
}

#[test]
fn cards_are_chosen_in_order_and_no_other_is_opened() {
    let cards = Arc::new(Sim::new(4, MIB));
    let chosen = |options| {
        let solver = on(&cards, options);
        cards.control(|controls| controls.opened.clear());
        let device = solve(&solver, 10).unwrap().device;
        assert_eq!(solver.device().unwrap(), device);
        assert_eq!(cards.control(|controls| controls.opened.clone()), [device.unwrap()]);
        device.unwrap()
    };
    assert_eq!(chosen(""), 0);
    cards.control(|controls| controls.current_card = Some(1));
    assert_eq!(
        [chosen(""), chosen("device=2"), chosen("device=3,3"), chosen("device=GPU-00000002"),],
        [1, 2, 3, 2]
    );
    for (list, place) in [("3,0", "GPUs 3, 0 (simulator)"), ("all", "GPUs 0, 1, 2, 3 (simulator)")]
    {
        let solver = on(&cards, &format!("device={list}"));
        let report = solve(&solver, 200).unwrap();
        assert_eq!((report.place.as_str(), report.device), (place, solver.device().unwrap()));
    }
    assert_eq!(
        solve_in(&cards, &on(&cards, "device=2"), 3, Memory::Device, 10, 1).unwrap().device,
        Some(3)
    );
    assert_eq!(solve(&on(&cards, "device=4"), 10).unwrap_err().kind(), ErrorKind::NoDevice);
    assert_eq!(
        solve(&on(&cards, "device=GPU-0000"), 10).unwrap_err().kind(),
        ErrorKind::BadSetting
    );
}

#[test]
fn a_busy_card_is_passed_over_unless_it_was_chosen() {
    let cards = Arc::new(Sim::new(3, 64 * MIB).with_cards(|card| card.exclusive = true));
    cards.control(|controls| controls.busy = [0].into());
    assert_eq!(on(&cards, "").device().unwrap(), Some(1));
    assert_eq!(solve(&on(&cards, "device=all"), 300).unwrap().place, "GPUs 1, 2 (simulator)");
    assert_eq!(solve(&on(&cards, "device=0"), 10).unwrap_err().kind(), ErrorKind::NoDevice);
    let solver = on(&cards, "backend=auto");
    assert_eq!(solve(&solver, 1000).unwrap().device, Some(1));

    // The program stays where it is, and leaves the first card to others.
    cards.control(|controls| controls.busy.clear());
    assert_eq!(solve(&solver, 1000).unwrap().device, Some(1));
    assert_eq!(solver.device().unwrap(), Some(1));

    cards.control(|controls| controls.busy = [0, 1, 2].into());
    let solver = on(&cards, "backend=auto");
    assert_eq!((solve(&solver, 1000).unwrap().device, solver.device().unwrap()), (None, None));
}

#[test]
fn managed_arrays_never_oversubscribe_the_card() {
    let card = Arc::new(Sim::new(1, MIB));
    // The second time, the array is already on the card, and free memory no longer shows room for it.
    assert_eq!(
        solve_in(&card, &on(&card, ""), 0, Memory::Managed, 450, 2).unwrap().device,
        Some(0)
    );
    // A larger one is streamed like an ordinary array, and so is one that several cards share.
    for options in ["", "backend=auto", "device=0,0"] {
        let report = solve_in(&card, &on(&card, options), 0, Memory::Managed, 600, 2).unwrap();
        assert!(report.device == Some(0) && report.slabs > 1, "{report}");
    }
    assert_eq!(card.control(|controls| controls.violations.clone()), [""; 0]);

    let windows = Arc::new(Sim::new(1, MIB).with_cards(|card| card.concurrent_managed = false));
    assert_eq!(
        solve_in(&windows, &on(&windows, ""), 0, Memory::Managed, 100, 1).unwrap().device,
        Some(0)
    );
}

#[test]
fn an_array_shorter_than_its_sizes_is_refused() {
    let card = Arc::new(Sim::new(1, MIB));
    let buffer = Buffer::new(&card.open(0).unwrap(), Memory::Device, 4 * 99).unwrap();
    // SAFETY: the call is refused before the matrix is read.
    let a =
        unsafe { MatrixMut::from_raw(buffer.region().address() as *mut f32, 10, 10, 10) }.unwrap();
    assert_eq!(on(&card, "").getrf(a, &mut [0; 10]).unwrap_err().kind(), ErrorKind::BadArgument(1));
}

#[test]
fn shapes_that_disagree_are_refused() {
    let matrix = |rows, columns| Dense::<f64>::of(Family::Random, rows, columns, 1);
    let position = |outcome: Result<Report>| outcome.unwrap_err().kind();
    assert_eq!(
        position(sim("").system(matrix(3, 2).matrix(), matrix(3, 1).matrix())),
        ErrorKind::BadArgument(1)
    );
    assert_eq!(
        position(sim("").system(matrix(3, 3).matrix(), matrix(2, 1).matrix())),
        ErrorKind::BadArgument(2)
    );
    assert_eq!(
        position(sim("").getrf(matrix(3, 3).matrix(), &mut [0; 2])),
        ErrorKind::BadArgument(2)
    );
    assert!(
        MatrixMut::new(&mut [0.0; 5], 2, 3).is_err()
            && MatrixMut::new(&mut [0.0; 5], usize::MAX, 3).is_err()
    );
}

#[test]
fn release_gives_everything_back() {
    let card = Arc::new(Sim::new(1, 64 * MIB));
    let solver = on(&card, "");
    solve(&solver, 500).unwrap();
    assert!(card.live_bytes() > 0, "the pinned pool is kept for the next call");
    solver.release();
    assert_eq!(card.live_bytes(), 0);
    solve(&solver, 500).unwrap();
}
