//! `memory_limit` and free memory: what a call takes, and what it says when that is too little.

use std::sync::Arc;

use gpu_solve::private::{Buffer, Element, Library, Memory, Platform, Sim, suppose};
use gpu_solve::{ErrorKind, Solver};
use proptest::prelude::*;

use crate::support::{MIB, on, own_gpu, seeded, sim, solve, with};

const METHODS: [&str; 4] = ["auto", "tensor", "fast", "legacy"];

/// Cards whose libraries take 20 KiB, and 50 with cuSOLVER.
fn with_libraries(count: usize) -> Arc<Sim> {
    Arc::new(Sim::new(count, 64 * MIB).with_cards(|card| card.overheads = [20 << 10, 50 << 10]))
}

fn take_peak(sim: &Sim) -> usize {
    sim.control(|controls| {
        std::mem::take(&mut controls.peak_bytes).into_values().max().unwrap_or(0)
    })
}

/// Follows the remedy of a refusal, and returns the limit that it names.
fn least_limit(solver: &Solver, n: usize) -> String {
    let error = solve(&with(solver, "memory_limit=100B"), n).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::OutOfMemory);
    let message = error.to_string();
    let least = message.split("Set memory_limit=").nth(1).unwrap().split(' ').next().unwrap();
    assert!(message.contains(&format!("needs at least {least} on GPU 0")), "{message}");
    solve(&with(solver, &format!("memory_limit={least}")), n).unwrap();
    least.to_owned()
}

#[test]
fn a_budget_too_small_names_the_least() {
    for method in METHODS {
        for devices in ["0", "0,0", "all"] {
            let solver = on(&with_libraries(2), &format!("getrf={method} device={devices}"));
            let least: usize =
                least_limit(&solver, 100).strip_suffix("KiB").unwrap().parse().unwrap();
            assert!(solve(&with(&solver, &format!("memory_limit={}KiB", least - 2)), 100).is_err());
        }
    }
    assert_eq!(solve(&sim("backend=auto memory_limit=1KiB"), 1000).unwrap().method, "cpu");
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_budget_too_small_names_the_least() {
    for (options, library, n) in [("", None, 500), ("getrf=legacy", Some(Library::Solver), 100)] {
        let solver = own_gpu(options);
        let libraries = solver.overhead(library).unwrap();
        let least: usize = least_limit(&solver, n).strip_suffix("MiB").unwrap().parse().unwrap();
        assert!((libraries + 1..libraries + 2 * MIB).contains(&(least * MIB)), "{least}");
    }
}

#[test]
fn what_earlier_calls_left_counts_against_a_new_limit() {
    let card = with_libraries(1);
    let solver = on(&card, "");
    for (limit, options) in [(130, ""), (100, "getrf=tensor"), (45, "")] {
        solve(&with(&solver, "getrf=fast"), 240).unwrap();
        take_peak(&card);
        solve(&with(&solver, &format!("memory_limit={limit}KiB {options}")), 100).unwrap();
        // Any allocation makes the simulator count all that is live.
        drop(Buffer::new(&card.open(0).unwrap(), Memory::Pinned, 1).unwrap());
        assert!(take_peak(&card) <= limit << 10);
    }
}

#[test]
fn auto_works_from_free_memory_and_leaves_room_for_a_display() {
    let left_free = |display: bool| {
        let card = Arc::new(Sim::new(1, MIB).with_cards(|card| card.display = display));
        let _others = Buffer::new(&card.open(0).unwrap(), Memory::Device, MIB / 2).unwrap();
        assert!(solve(&on(&card, "block_size=2"), 400).unwrap().slabs > 1);
        MIB - take_peak(&card)
    };
    assert!((MIB / 128..MIB / 64).contains(&left_free(false)));
    assert!((MIB / 32..MIB / 16).contains(&left_free(true)));
}

#[test]
fn a_full_card_among_several_is_left_out() {
    let cards = Arc::new(Sim::new(3, MIB));
    let _others = Buffer::new(&cards.open(0).unwrap(), Memory::Device, MIB - 256).unwrap();
    assert_eq!(solve(&on(&cards, "device=all"), 300).unwrap().place, "GPUs 1, 2 (simulator)");
}

#[test]
fn an_11_gb_card_keeps_36000_unknowns_in_core() {
    let h100 = Arc::new(Sim::new(1, 0).with_cards(|card| {
        suppose(card, gpu_solve::private::Specification::named("h100").unwrap(), 80 << 30)
    }));
    let plan = |limit| {
        on(&h100, &format!("memory_limit={limit}")).forecast(Element::C, 36_000, 128).unwrap()
    };
    assert_eq!((plan("10GiB").method, plan("10GiB").slabs), ("tensor", 1));
    assert_eq!((plan("2560MiB").method, plan("2560MiB").slabs), ("tensor", 6));
}

proptest! {
    #![proptest_config(seeded(60))]
    #[test]
    fn max_unknowns_is_the_last_size_in_core(limit in 60_000..600_000usize, method in 0..4usize, cards in 1..4usize) {
        let options = format!("device=all block_size=16 memory_limit={limit}B getrf={}", METHODS[method]);
        let solver = on(&with_libraries(cards), &options);
        let n = solver.max_unknowns::<f32>(1).unwrap();
        prop_assert_eq!(solve(&solver, n).unwrap().slabs, 1);
        prop_assert!(solve(&solver, n + 1 + n / 8 + 8).unwrap().slabs > 1);
    }
}
