//! Factorisations on the INT8 engine, and when the planner chooses it.

use std::sync::Arc;

use gpu_solve::private::{Element, Sim, suppose};
use gpu_solve::{Complex64, Scalar, Solver, with_type};
use gpu_solve_cli::testbed::{Dense, Family, entry_error};

use crate::accuracy::within_twice;
use crate::cholesky::as_accurate_as;
use crate::support::{MIB, cpu, gpu, limited, on, own_gpu, sim, with};

/// Every kind of matrix is factored as accurately as by the `peer`, in norm and entry by entry.
fn lu<T: Scalar>(ours: &Solver, peer: &Solver, n: usize) {
    within_twice::<T>(ours, peer, n);
    for &family in Family::all() {
        let a = Dense::<T>::of(family, n, n, 1);
        let b = a.right_hand_sides(family, 4);
        let [(error, report), (allowed, _)] = [ours, peer].map(|solver| {
            let mut x = b.clone();
            let report = solver.gesv(a.clone().matrix(), &mut vec![0; n], x.matrix()).unwrap();
            (entry_error(&a, &x, &b), report)
        });
        let is_plain =
            matches!(family, Family::Random | Family::BoundaryElement | Family::ScaledRows);
        assert!(error <= 4.0 * allowed, "{family:?}: {error:e} against {allowed:e}; {report}");
        assert!(report.details.engines.int8 > 0 || !is_plain, "{family:?}: {report}");
    }
}

#[test]
fn sim_factors_keep_the_accuracy() {
    let ours = sim("products=int8 block_size=48");
    for element in Element::ALL {
        with_type!(element, T => {
            lu::<T>(&ours, &sim("getrf=fast"), 200);
            as_accurate_as::<T>(&cpu(""), std::slice::from_ref(&ours), &Family::POSITIVE_DEFINITE, 200);
        });
    }
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_factors_keep_the_accuracy() {
    let (ours, peer) = (gpu("products=int8"), gpu("getrf=fast"));
    for element in Element::ALL {
        with_type!(element, T => {
            lu::<T>(&ours, &peer, 1500);
            as_accurate_as::<T>(&peer, std::slice::from_ref(&ours), &Family::POSITIVE_DEFINITE, 1100);
        });
    }
}

/// In slabs, on two workers, and with enough right-hand sides for the solve to take the engine.
fn shared_and_streamed(solver: &Solver, n: usize, bytes: usize) {
    for solver in [limited(solver, bytes), with(solver, "device=0,0")] {
        let (a, b) = (
            Dense::<Complex64>::of(Family::Random, n, n, 1),
            Dense::of(Family::Random, n, n / 3, 2),
        );
        let mut x = b.clone();
        let report = solver.gesv(a.clone().matrix(), &mut vec![0; n], x.matrix()).unwrap();
        let (engines, is_shared) =
            (report.details.engines, solver.option("device").unwrap() == "0,0");
        assert!(
            engines.int8 == engines.assessed && engines.int8 > 0 && (report.slabs > 1) != is_shared,
            "{report}"
        );
        assert!(entry_error(&a, &x, &b) < n as f64 * f64::EPSILON, "{report}");
        as_accurate_as::<Complex64>(&cpu(""), &[solver], &[Family::Random], n);
    }
}

#[test]
fn sim_slabs_and_workers() {
    shared_and_streamed(&sim("getrf=tensor products=int8 block_size=40"), 330, 2 * MIB);
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_slabs_and_workers() {
    shared_and_streamed(&own_gpu("getrf=tensor products=int8 block_size=256"), 1700, 32 * MIB);
}

#[test]
fn the_model_takes_it_where_it_pays() {
    let h100 = Arc::new(Sim::new(1, 0).with_cards(|card| suppose(card, 80 << 30)));
    let takes_it = |options: &str, element, n: i64| {
        let [plan, native] = [options, "products=native"]
            .map(|options| on(&h100, options).forecast(element, n, 1).unwrap());
        assert!(
            !native.has_int8 && plan.cards[0].1[0] as f64 <= 1.15 * native.cards[0].1[0] as f64,
            "{plan:?}"
        );
        plan.has_int8
    };
    assert!(
        takes_it("profile=h100", Element::Z, 36_000) && !takes_it("profile=h100", Element::Z, 6000)
    );
    assert!(
        !takes_it("profile=h100", Element::D, 36_000)
            && !takes_it("profile=h100 getrf=legacy", Element::Z, 36_000)
    );
    assert!(!takes_it("", Element::Z, 36_000));
    for profile in ["profile=RTX-4090", "profile=gtx1080ti"] {
        assert!(takes_it(profile, Element::Z, 4000) && takes_it(profile, Element::D, 8000));
        assert!(!takes_it(profile, Element::C, 8000));
    }
    h100.control(|controls| controls.lacks_int8 = true);
    assert!(
        !takes_it("profile=h100", Element::Z, 36_000)
            && !takes_it("products=int8", Element::Z, 4000)
    );
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_as_a_geforce_card_would() {
    for options in ["profile=rtx4090", "profile=gtx1080ti"] {
        let (a, b) = (
            Dense::<Complex64>::of(Family::BoundaryElement, 4000, 4000, 1),
            Dense::of(Family::Random, 4000, 300, 2),
        );
        let [(error, report), (allowed, _)] = [options, "getrf=fast"].map(|options| {
            let mut x = b.clone();
            let report =
                gpu(options).gesv(a.clone().matrix(), &mut vec![0; 4000], x.matrix()).unwrap();
            (entry_error(&a, &x, &b), report)
        });
        assert!(
            error <= 2.0 * allowed && report.details.engines.int8 > 0,
            "{error:e} against {allowed:e}; {report}"
        );
    }
}
