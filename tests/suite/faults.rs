//! A fault at every device call in turn, and each wait removed in turn.

use std::collections::BTreeSet;
use std::sync::Arc;

use gpu_solve::private::{Buffer, Fault, Memory, Platform, Sim};
use gpu_solve::{Complex32, ErrorKind, Half, MatrixMut, Report, Result, Scalar, Solver};
use gpu_solve_cli::testbed::{Dense, Family, cholesky_error, factor_error, solve_error};

use crate::cholesky::{assert_rest_untouched, check_breakdown, stored};
use crate::support::{HALVES, MIB, anti_diagonal, assert_ones, bits, on, refusal, solve};

/// A gesv or posv of a random matrix, on cards so small that both matrices are staged in many pieces.
#[derive(Clone, Copy, Debug)]
struct Scene {
    options: &'static str,
    /// Where A is.
    memory: Option<Memory>,
    /// The half that posv takes.
    half: Option<Half>,
    n: usize,
    nrhs: usize,
    cards: (usize, usize),
}

const IN_CORE: Scene = Scene {
    options: "getrf=tensor block_size=16",
    memory: None,
    half: None,
    n: 48,
    nrhs: 16,
    cards: (1, MIB / 4),
};
/// So wide that most of the first update runs beside the next panel.
const LOOKING_AHEAD: Scene = Scene {
    options: "getrf=tensor block_size=32",
    n: 430,
    nrhs: 1,
    cards: (1, 256 * MIB),
    ..IN_CORE
};
const IN_SLABS: Scene =
    Scene { options: "getrf=tensor block_size=8 memory_limit=9KiB", n: 56, nrhs: 2, ..IN_CORE };
const IN_BATCHES: Scene =
    Scene { options: "getrf=legacy block_size=4 memory_limit=9KiB", nrhs: 20, ..IN_CORE };
const ON_CARDS: Scene =
    Scene { options: "device=all getrf=tensor block_size=8", cards: (3, MIB / 4), ..IN_CORE };
const IN_SLABS_ON_CARDS: Scene = Scene {
    options: "device=all getrf=fast block_size=6 memory_limit=7KiB",
    n: 60,
    nrhs: 3,
    ..ON_CARDS
};

struct Trial {
    outcome: Result<Report>,
    /// Whether A and B are as they were.
    intact: [bool; 2],
    sim: Arc<Sim>,
    calls: usize,
}

impl Scene {
    fn in_memory(self, memory: Memory) -> Self {
        Self { memory: Some(memory), ..self }
    }

    /// As an LU, and as a Cholesky factorisation of each half.
    fn in_every_form(self) -> [Self; 3] {
        [None, Some(HALVES[0]), Some(HALVES[1])].map(|half| Self { half, ..self })
    }

    fn sim(self) -> Arc<Sim> {
        let sim = Sim::new(self.cards.0, self.cards.1);
        // With such quick tensor cores, every panel is factored beside an update.
        Arc::new(sim.with_cards(|card| card.rates.fp16 = 1e18))
    }

    /// A success must have the right factors and the right answer.
    fn trial<T: Scalar>(self, backend: &str, fault: Option<(usize, Fault)>) -> Trial {
        self.trial_on::<T>(self.sim(), backend, fault)
    }

    fn trial_on<T: Scalar>(
        self,
        sim: Arc<Sim>,
        backend: &str,
        fault: Option<(usize, Fault)>,
    ) -> Trial {
        let (n, solver) = (self.n, on(&sim, &format!("backend={backend} {}", self.options)));
        let a = match self.half {
            None => Dense::<T>::of(Family::Random, n, n, 1),
            Some(_) => Dense::positive_definite(Family::Random, n, 1),
        };
        let given = self.half.map_or_else(|| a.clone(), |half| stored(&a, half, 0));
        let b = Dense::<T>::of(Family::Random, n, self.nrhs, 2);
        let (mut factors, mut pivots, mut x) = (given.clone(), vec![0; n], b.clone());
        let host = factors.view().region();
        let buffer = self
            .memory
            .map(|memory| Buffer::new(&sim.open(0).unwrap(), memory, host.bytes()).unwrap());
        let region = buffer.as_ref().map_or(host, |buffer| buffer.region().shaped_like(host));
        // SAFETY: a simulated card's memory is the host's, and is readable even after the card dies.
        let region = unsafe { region.on_host() };
        region.copy_from(host);
        sim.control(|controls| (controls.calls, controls.fault) = (0, fault));

        // SAFETY: the region holds the matrix until the buffer is dropped.
        let placed = unsafe { MatrixMut::from_raw(region.address() as *mut T, n, n, n) }.unwrap();
        let outcome = match self.half {
            None => solver.gesv(placed, &mut pivots, x.matrix()),
            Some(half) => solver.posv(placed, x.matrix(), half),
        };
        let calls = sim.control(|controls| controls.calls);
        host.copy_from(region);
        drop((solver, buffer));
        let context = format!("{self:?} with {fault:?}: {outcome:?}");
        assert_eq!(sim.live_bytes(), 0, "a leak after {context}");
        assert!(sim.control(|controls| controls.links.is_empty()), "links left by {context}");
        if let Some(half) = self.half.filter(|_| outcome.is_ok() || self.memory.is_none()) {
            assert_rest_untouched(&factors, half);
        }
        if outcome.is_ok() {
            let error = match self.half {
                None => factor_error(&a, &factors, &pivots),
                Some(half) => cholesky_error(&a, &factors, half),
            };
            assert!(error < 1e-4, "{context}");
            let column =
                |m: &Dense<T>, j| Dense { rows: n, columns: 1, data: m.column(j).to_vec() };
            let mut errors = (0..self.nrhs).step_by(self.nrhs.div_ceil(20));
            assert!(
                errors.all(|j| solve_error(&a, &column(&x, j), &column(&b, j)) < 1e-3),
                "{context}"
            );
        }
        Trial { outcome, intact: [bits(&factors.data) == bits(&given.data), x == b], sim, calls }
    }
}

#[test]
fn every_fault_gives_the_answer_or_an_honest_error() {
    let with_cusolver = Scene { options: "getrf=auto", ..IN_CORE };
    let in_place = [IN_CORE, with_cusolver]
        .into_iter()
        .flat_map(|scene| [Memory::Device, Memory::Managed].map(|memory| scene.in_memory(memory)));
    let streamed =
        [IN_SLABS, IN_SLABS.in_memory(Memory::Pinned), IN_BATCHES, ON_CARDS, IN_SLABS_ON_CARDS];
    let by_int8 = Scene { options: "products=int8 block_size=16", cards: (1, 4 * MIB), ..IN_CORE };
    let scenes =
        [IN_CORE, with_cusolver, by_int8].into_iter().chain(streamed).map(|scene| (scene, "gpu"));
    let scenes = scenes.chain(in_place.flat_map(|scene| [(scene, "gpu"), (scene, "auto")]));
    for (scene, backend) in
        scenes.flat_map(|(scene, backend)| scene.in_every_form().map(|form| (form, backend)))
    {
        let Trial { outcome, calls, .. } = scene.trial::<f32>(backend, None);
        let (report, is_limited) = (outcome.unwrap(), scene.options.contains("memory_limit"));
        assert!(report.device.is_some() && calls > 0, "{scene:?}");
        assert_eq!(report.slabs > 1, is_limited, "{scene:?}");
        for fault in [Fault::OutOfMemory, Fault::Error, Fault::Death] {
            for call in 1..=calls {
                let Trial { outcome, intact, sim, .. } =
                    scene.trial::<f32>(backend, Some((call, fault)));
                let context = format!("{scene:?}, {fault:?} at call {call}: {outcome:?}");
                assert_eq!(
                    sim.control(|controls| controls.violations.clone()),
                    [""; 0],
                    "{context}"
                );
                let Err(error) = outcome else { continue };
                if error.kind() == ErrorKind::OutOfMemory {
                    assert_eq!(intact, [true; 2], "{context}");
                    continue;
                }
                assert_eq!(error.kind(), ErrorKind::DeviceFailed, "{context}");
                // A dying card may spoil its own memory, but never the host's.
                let may_be_spoilt = fault == Fault::Death
                    && scene.memory.is_some_and(|memory| memory != Memory::Pinned);
                let admits =
                    |name| error.to_string().contains(&format!("{name} is partly overwritten"));
                assert!(intact[0] || may_be_spoilt || admits("A"), "{context}");
                assert!(intact[1] || admits("B"), "{context}");
            }
        }
    }
}

/// `auto` keeps small problems off the card, so these are large, and take faults at intervals.
#[test]
fn the_cpu_finishes_whatever_a_failing_card_began() {
    let large =
        |options, nrhs, cards| Scene { options, memory: None, half: None, n: 580, nrhs, cards };
    let scenes = [
        large("getrf=fast", 40, (1, 4 * MIB)),
        large("getrf=tensor block_size=48", 2, (1, 2 * MIB)),
        large("getrf=fast block_size=64", 90, (1, 2 * MIB)).in_memory(Memory::Pinned),
        large("getrf=fast block_size=40 device=all", 2, (3, MIB * 3 / 4)),
    ];
    // Cholesky has half of the work, so it needs more unknowns.
    let sized =
        |scene: Scene| Scene { n: if scene.half.is_some() { 640 } else { scene.n }, ..scene };
    for scene in scenes.into_iter().flat_map(Scene::in_every_form).map(sized) {
        let (calls, mut reports) = (scene.trial::<Complex32>("auto", None).calls, Vec::new());
        // The first call waits for the caller's own work on a pinned array, and must not fail.
        for (turn, call) in (3..calls).step_by(calls / 24).chain([calls - 2]).enumerate() {
            let fault = [Fault::Death, Fault::Error][turn % 2];
            let report = scene.trial::<Complex32>("auto", Some((call, fault))).outcome.unwrap();
            reports.push(report);
        }
        let resumed = reports.iter().filter(|report| report.details.resumption.is_some());
        let starts_afresh =
            refusal(&reports[0]).is_some() && reports[0].details.resumption.is_none();
        assert!(resumed.count() >= 8 && starts_afresh, "{scene:?}: {reports:#?}");
    }
}

#[test]
fn the_cpu_finishes_tall_wide_and_singular_matrices() {
    for (m, n) in [(1100, 420), (420, 1100)] {
        let mut a = Dense::<Complex32>::of(Family::Random, m, n, 3);
        for zero in [100, 400] {
            a.data[zero * m..][..m].fill(0.0.into());
        }
        let run = |fault| {
            let sim = Arc::new(Sim::new(1, 2 * MIB));
            sim.control(|controls| controls.fault = fault);
            let (mut factors, mut pivots) = (a.clone(), vec![0; m.min(n)]);
            let solver = on(&sim, "backend=auto getrf=fast block_size=32");
            let report = solver.getrf(factors.matrix(), &mut pivots).unwrap();
            assert_eq!((report.zero_pivot, report.device.is_none()), (Some(101), fault.is_some()));
            assert!(factor_error(&a, &factors, &pivots) < 1e-4, "{report}");
            sim.control(|controls| controls.calls)
        };
        let calls = run(None);
        (1..12).for_each(|twelfth| _ = run(Some((calls * twelfth / 12, Fault::Death))));
    }
}

#[test]
fn the_cpu_finds_the_breakdown_that_a_failing_card_would_have() {
    const N: usize = 640;
    for half in HALVES {
        let run = |fault| {
            let sim = Arc::new(Sim::new(1, 2 * MIB));
            sim.control(|controls| controls.fault = fault);
            check_breakdown::<Complex32>(
                &on(&sim, "backend=auto block_size=32"),
                N,
                500,
                -1.0,
                half,
            );
            sim.control(|controls| controls.calls)
        };
        let calls = run(None);
        assert!(calls > 100);
        (1..12).for_each(|twelfth| _ = run(Some((calls * twelfth / 12, Fault::Death))));
    }
}

#[test]
fn a_failed_allocation_is_planned_again() {
    let sim = Arc::new(Sim::new(1, MIB));
    assert_eq!(solve(&on(&sim, ""), 400).unwrap().slabs, 1);
    sim.control(|controls| controls.snatched_bytes = MIB * 3 / 4);
    let report = solve(&on(&sim, ""), 400).unwrap();
    assert!(report.slabs > 1 && report.peak_bytes <= MIB / 4, "{report}");
    sim.control(|controls| controls.snatched_bytes = MIB);
    let error = solve(&on(&sim, ""), 400).unwrap_err();
    assert!(
        error.kind() == ErrorKind::OutOfMemory && error.to_string().contains("too full"),
        "{error}"
    );
}

#[test]
fn a_missing_wait_is_a_race() {
    let many_batches =
        Scene { options: "device=all block_size=8 memory_limit=14KiB", nrhs: 60, ..ON_CARDS };
    let scenes =
        [IN_CORE, IN_SLABS, IN_BATCHES, ON_CARDS, IN_SLABS_ON_CARDS, many_batches, LOOKING_AHEAD];
    let mut scenes = scenes.map(Scene::in_every_form).concat();
    // So wide that the solve below Cholesky's diagonal block uses an engine.
    let wide = Scene { options: "getrf=tensor block_size=256", n: 800, ..LOOKING_AHEAD };
    scenes.push(wide.in_memory(Memory::Device).in_every_form()[1]);
    let waits_of = |scene: Scene| {
        scene.trial::<f32>("gpu", None).sim.control(|controls| controls.waits.clone())
    };
    let waits: BTreeSet<_> = scenes.iter().copied().flat_map(waits_of).collect();
    for &wait in &waits {
        let races = |scene: &Scene| {
            // In single precision, the wait for an engine's statistics stands in for some others.
            [Scene::trial_on::<f32>, Scene::trial_on::<f64>].iter().any(|trial| {
                let sim = scene.sim();
                sim.control(|controls| controls.removed_wait = Some(wait));
                let outcome = trial(*scene, sim, "gpu", None).outcome;
                outcome.is_err_and(|error| error.to_string().contains("race"))
            })
        };
        assert!(scenes.iter().any(races), "nothing missed the wait at {wait}");
    }
    assert_eq!(waits.len(), 19, "the scenes must reach every wait: {waits:#?}");
}

#[test]
fn a_reset_card_is_opened_again() {
    let sim = Arc::new(Sim::new(1, MIB));
    let solver: Solver = on(&sim, "");
    for resets in [0, 0, 1] {
        sim.control(|controls| controls.resets = resets);
        let (mut a, mut b) = anti_diagonal::<f64>(48);
        solver.system(a.matrix(), b.matrix()).unwrap();
        assert_ones(&b);
    }
    assert_eq!(sim.control(|controls| controls.opened.clone()), [0, 0]);
}
