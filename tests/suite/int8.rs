//! Factorisations on the INT8 engine, and when the planner chooses it.

use std::sync::Arc;

use gpu_solve::private::{Element, Sim, Specification, suppose};
use gpu_solve::{Complex64, Half, Matrix, Scalar, Solver, Transpose, with_type};
use gpu_solve_cli::testbed::{Dense, Family, entry_error, solve_error};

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

/// Hopper's own kernel needs the workspace of a large matrix.
fn in_both_forms<T: Scalar>(ours: &Solver) {
    let peer = gpu("getrf=fast");
    lu::<T>(ours, &peer, 2300);
    lu::<T>(&with(ours, "profile=rtx4090"), &peer, 900);
    as_accurate_as::<T>(&peer, std::slice::from_ref(ours), &Family::POSITIVE_DEFINITE, 2300);
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_factors_keep_the_accuracy() {
    let ours = &gpu("products=int8");
    std::thread::scope(|scope| {
        for element in Element::ALL {
            scope.spawn(move || with_type!(element, T => in_both_forms::<T>(ours)));
        }
    });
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
        let native = with(&solver, "products=native");
        as_accurate_as::<Complex64>(&native, &[solver], &[Family::Random], n);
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
    let h100 = Arc::new(
        Sim::new(1, 0)
            .with_cards(|card| suppose(card, Specification::named("h100").unwrap(), 80 << 30)),
    );
    let takes_it = |options: &str, element, n: i64| {
        let [plan, native] = [options, "products=native"]
            .map(|options| on(&h100, options).forecast(element, n, 1).unwrap());
        assert!(
            !native.has_int8 && plan.cards[0].1[0] as f64 <= 1.15 * native.cards[0].1[0] as f64,
            "{plan:?}"
        );
        plan.has_int8
    };
    assert!(takes_it("", Element::Z, 36_000) && !takes_it("", Element::Z, 3000));
    assert!(!takes_it("", Element::S, 36_000) && !takes_it("getrf=legacy", Element::Z, 36_000));
    for profile in ["profile=RTX-4090", "profile=gtx1080ti"] {
        assert!(takes_it(profile, Element::Z, 4000) && takes_it(profile, Element::D, 8000));
    }
    assert!(
        takes_it("profile=rtx4090", Element::C, 36_000)
            && !takes_it("profile=gtx1080ti", Element::C, 36_000)
    );
    assert!(
        !takes_it("profile=b300", Element::C, 36_000)
            && !takes_it("profile=v100", Element::Z, 36_000)
    );
    h100.control(|controls| controls.lacks_int8 = true);
    assert!(!takes_it("", Element::Z, 36_000) && !takes_it("products=int8", Element::Z, 4000));
}

/// A band, in blocks on the diagonal that the panels cut across. Its zeros stay zero, and are not multiplied.
fn banded<T: Scalar>(solver: &Solver, n: usize) {
    let dense = Dense::<T>::positive_definite(Family::Random, n, 1);
    let is_zero = |i: usize, j: usize| i.abs_diff(j) > n / 7 || 3 * i / n != 3 * j / n;
    let a = Dense::<T>::from_fn(n, n, 0, |i, j, _| {
        dense.column(j)[i].widen() * f64::from(!is_zero(i, j))
    });
    let b = Dense::<T>::of(Family::Random, n, 2, 2);
    for half in [None, Some(Half::Lower), Some(Half::Upper)] {
        let (mut factors, mut x) = (a.clone(), b.clone());
        let report = match half {
            Some(half) => solver.posv(factors.matrix(), x.matrix(), half).unwrap(),
            None => solver.gesv(factors.matrix(), &mut vec![0; n], x.matrix()).unwrap(),
        };
        assert!(
            entry_error(&a, &x, &b) < 30.0 * T::ELEMENT.epsilon()
                && report.details.engines.int8 > 0,
            "{report}"
        );
        assert!(
            (0..n * n)
                .all(|at| !is_zero(at % n, at / n) || factors.data[at].widen() == Complex64::ZERO)
        );
    }
}

#[test]
fn sim_bands_and_blocks_cost_little() {
    for element in Element::ALL {
        with_type!(element, T => banded::<T>(&sim("products=int8 block_size=50"), 330));
    }
    let longest = |work: &dyn Fn(&Solver)| {
        let card = Arc::new(Sim::new(1, 256 * MIB));
        work(&on(&card, "products=int8 block_size=50 profile=rtx4090"));
        card.control(|controls| controls.longest["INT8 gemm"])
    };
    let dense = longest(&|solver| {
        _ = solver.getrf(Dense::<f64>::of(Family::Random, 330, 330, 1).matrix(), &mut [0; 330])
    });
    assert!(longest(&|solver| banded::<f64>(solver, 330)) < dense / 2.0);
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_bands_and_blocks() {
    banded::<f64>(&gpu("products=int8 block_size=700"), 5000);
    banded::<Complex64>(&gpu("products=int8 block_size=700"), 4000);
}

/// getrs, potrs and both inverses, each of which must then solve A X = B.
fn solves_and_inverses<T: Scalar>(solver: &Solver, n: usize, has_run: impl Fn()) {
    let (a, b) = (
        Dense::<T>::positive_definite(Family::BoundaryElement, n, 1),
        Dense::of(Family::Random, n, n / 2, 2),
    );
    let (mut lu, mut l, mut pivots) = (a.clone(), a.clone(), vec![0; n]);
    cpu("").getrf(lu.matrix(), &mut pivots).unwrap();
    cpu("").potrf(l.matrix(), Half::Lower).unwrap();
    let check = |x: &Dense<T>, b: &Dense<T>| {
        has_run();
        assert!(solve_error(&a, x, b) < 30.0 * T::ELEMENT.epsilon() * (n as f64).sqrt());
    };
    let (mut x, mut y) = (b.clone(), b.clone());
    solver.getrs(Matrix::new(&lu.data, n, n).unwrap(), &pivots, x.matrix(), Transpose::No).unwrap();
    check(&x, &b);
    solver.potrs(Matrix::new(&l.data, n, n).unwrap(), y.matrix(), Half::Lower).unwrap();
    check(&y, &b);
    let some = |entry: &(dyn Fn(usize, usize) -> Complex64 + Sync)| {
        Dense::<T>::from_fn(n, 8, 0, |i, j, _| entry(i, j * n / 8))
    };
    let identity = some(&|i, j| f64::from(i == j).into());
    solver.getri(lu.matrix(), &pivots).unwrap();
    check(&some(&|i, j| lu.column(j)[i].widen()), &identity);
    solver.potri(l.matrix(), Half::Lower).unwrap();
    check(
        &some(&|i, j| if i >= j { l.column(j)[i].widen() } else { l.column(i)[j].widen().conj() }),
        &identity,
    );
}

#[test]
fn sim_solves_and_inverses_take_it() {
    let card = Arc::new(Sim::new(1, 64 * MIB));
    let has_run =
        || assert!(card.control(|controls| controls.longest.remove("INT8 gemm")).is_some());
    solves_and_inverses::<f64>(&on(&card, "products=int8 block_size=64"), 300, has_run);
    solves_and_inverses::<Complex64>(&on(&card, "products=int8 block_size=64"), 150, has_run);
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_solves_and_inverses() {
    solves_and_inverses::<f64>(&gpu("profile=rtx4090"), 3000, || {});
    solves_and_inverses::<Complex64>(&gpu("products=int8"), 2500, || {});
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
