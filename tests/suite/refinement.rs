//! dsystem and zsystem from single-precision factors are as accurate as from double ones, or fall back.

use std::sync::Arc;

use gpu_solve::private::*;
use gpu_solve::{Complex64, ErrorKind, Scalar, Solver};
use gpu_solve_cli::testbed::*;
use proptest::prelude::*;

use crate::support::{MIB, anti_diagonal, assert_close, assert_ones, gpu, on, seeded, sim, with};

fn is_refined(ending: Option<Refinement>) -> bool {
    matches!(ending, Some(Refinement::Converged(_)))
}

fn slow_in_double() -> Solver {
    on(&Arc::new(Sim::new(1, 64 * MIB).with_cards(crate::support::slow_double)), "")
}

/// Singular values from 1 to 1 / `condition`, between two reflections.
fn conditioned<T: Scalar>(n: usize, condition: f64, seed: u64) -> Dense<T> {
    let [u, v] = [seed, seed + 1].map(|seed| {
        let entries: Vec<_> = Dense::<T>::of(Family::Random, n, 1, seed)
            .data
            .iter()
            .map(|entry| entry.widen())
            .collect();
        let length = entries.iter().map(Complex64::norm_sqr).sum::<f64>().sqrt();
        entries.into_iter().map(|entry| entry / length).collect::<Vec<_>>()
    });
    let s: Vec<f64> = (0..n).map(|i| condition.powf(-(i as f64) / n as f64)).collect();
    let middle: Complex64 = (0..n).map(|k| u[k].conj() * s[k] * v[k]).sum();
    Dense::from_fn(n, n, 0, |i, j, _| {
        f64::from(i == j) * s[i] - 2.0 * (u[i] * u[j].conj() * s[j] + s[i] * v[i] * v[j].conj())
            + 4.0 * u[i] * middle * v[j].conj()
    })
}

/// Returns how refinement ended.
fn within_twice<T: Scalar>(solver: &Solver, a: &Dense<T>, nrhs: usize) -> Option<Refinement> {
    let b = Dense::<T>::from_fn(a.rows, nrhs, 5, |i, j, rng| {
        let size: f64 = [0, i].map(|k| a.column(k)[i].pivot_size()).iter().sum();
        Complex64::new(rng.f64() - 0.5, rng.f64())
            * size
            * if j == 1 && size > 1e-100 { 1e-50 } else { 1.0 }
    });
    let [(error, ending), (allowed, plain)] = ["", "refine=off"].map(|options| {
        let mut x = b.clone();
        let report = with(solver, options).system(a.clone().matrix(), x.matrix()).unwrap();
        (solve_error(a, &x, &b), report.details.refinement)
    });
    println!("{:?}: {:.2} times the error; {ending:?}", T::ELEMENT, error / allowed);
    assert!(error <= 2.0 * allowed && plain.is_none(), "{error:e} against {allowed:e}: {ending:?}");
    ending
}

fn conditions<T: Scalar>(solver: &Solver, n: usize) {
    for exponent in (2..=14).step_by(2) {
        let ending = within_twice(solver, &conditioned::<T>(n, 10f64.powi(exponent), 1), 1);
        assert!(exponent > 4 || is_refined(ending), "1e{exponent}: {ending:?}");
        assert!(
            exponent < 12 || (ending.is_some() && !is_refined(ending)),
            "1e{exponent}: {ending:?}"
        );
    }
}

fn families<T: Scalar>(solver: &Solver, n: usize) {
    for &family in Family::all() {
        let ending = within_twice(solver, &Dense::<T>::of(family, n, n, 1), 2);
        match family {
            Family::NearOverflow | Family::NearUnderflow => {
                assert_eq!(ending, Some(Refinement::OutOfRange))
            }
            Family::Random | Family::BoundaryElement | Family::Decaying | Family::ScaledColumns => {
                assert!(is_refined(ending), "{ending:?}")
            }
            _ => {}
        }
    }
}

#[test]
fn sim_refinement_is_accurate_or_falls_back() {
    conditions::<f64>(&sim(""), 300);
    conditions::<Complex64>(&sim(""), 300);
    families::<f64>(&sim(""), 512);
    families::<Complex64>(&with(&slow_in_double(), "getrf=fast"), 512);
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_refinement_is_accurate_or_falls_back() {
    // That card has an H100's engines in single precision, and nothing quick in double.
    conditions::<Complex64>(&gpu("profile=b300"), 3000);
    families::<Complex64>(&gpu("profile=b300"), 5000);
    assert!(is_refined(within_twice(
        &gpu(""),
        &Dense::<f64>::of(Family::Random, 14_000, 14_000, 1),
        2
    )));
}

#[test]
fn only_system_refines_and_only_where_it_pays() {
    let ending = |solver: &Solver, n, nrhs| {
        within_twice(solver, &Dense::<f64>::of(Family::Random, n, n, 1), nrhs)
    };
    assert_eq!(ending(&sim("memory_limit=900KiB"), 300, 1), Some(Refinement::NoRoom));
    for (options, n, nrhs) in
        [("getrf=legacy", 300, 1), ("profile=h100", 300, 1), ("", 200, 1), ("", 300, 12)]
    {
        assert_eq!(ending(&sim(options), n, nrhs), None, "{options} {n} {nrhs}");
    }
    assert!(is_refined(ending(&slow_in_double(), 300, 12)));
    let (mut a, mut b) = anti_diagonal::<f64>(300);
    assert_eq!(
        sim("").gesv(a.matrix(), &mut [0; 300], b.matrix()).unwrap().details.refinement,
        None
    );
}

#[test]
fn special_values_end_as_they_do_in_double_precision() {
    let solve = |change: fn(&mut [f64], &mut [f64])| {
        let (mut a, mut b) = anti_diagonal::<f64>(300);
        change(&mut a.data, &mut b.data);
        (sim("").system(a.matrix(), b.matrix()).map_err(|error| error.kind()), b.data)
    };
    assert!(solve(|a, _| a[7] = f64::NAN).1.iter().any(|x| x.is_nan()));
    assert!(solve(|_, b| b[7] = f64::NAN).1.iter().any(|x| x.is_nan()));
    assert_eq!(solve(|_, b| b.fill(0.0)).1, [0.0; 300]);
    let (outcome, b) = solve(|a, _| a[300..600].fill(0.0));
    assert_eq!((outcome.err(), b), (Some(ErrorKind::Singular(2)), vec![600.0; 300]));
}

/// A few singular values near single precision's limit make the residual fall by fits and starts.
#[test]
fn an_erratic_iteration_is_not_taken_for_converged() {
    for seed in 0..150 {
        let mut a = Dense::<f64>::from_fn(256, 256, 0, |i, j, _| {
            (f64::from(i == j) * if i < 2 + seed % 7 { 2e-7 } else { 1.0 }).into()
        });
        for turn in 0..8 {
            let u = Dense::<f64>::of(Family::Random, 256, 1, (16 * seed + turn) as u64).data;
            let dot = |column: &[f64]| column.iter().zip(&u).map(|(x, u)| x * u).sum::<f64>();
            let shares: Vec<f64> = (0..256).map(|j| 2.0 * dot(a.column(j)) / dot(&u)).collect();
            a = Dense::from_fn(256, 256, 0, |i, j, _| (a.column(i)[j] - shares[i] * u[j]).into());
        }
        within_twice(&sim(""), &a, 1);
    }
}

#[test]
fn a_first_solve_may_be_enough_but_not_for_some_rows_only() {
    let nearly_identity = Dense::<f64>::from_fn(300, 300, 1, |i, j, rng| {
        (f64::from(i == j) + 1e-12 * rng.f64()).into()
    });
    let mut b = Dense::<f64>::from_fn(300, 1, 0, |_, _, _| 1.0.into());
    let report = sim("").system(nearly_identity.clone().matrix(), b.matrix()).unwrap();
    assert!(is_refined(report.details.refinement));

    let a = Dense::<f64>::from_fn(300, 300, 1, |i, j, rng| {
        if i * j == 0 { f64::from(i == j) } else { rng.f64() }.into()
    });
    let [refined, plain] = ["", "refine=off"].map(|options| {
        let mut b = Dense::<f64>::from_fn(300, 1, 0, |i, _, _| {
            if i == 0 { 2f64.powi(600) } else { 1.0 }.into()
        });
        sim(options).system(a.clone().matrix(), b.matrix()).unwrap();
        b
    });
    assert_close(&refined, &plain, 1e6);
}

#[test]
fn a_fault_at_any_call_leaves_the_answer_or_the_inputs() {
    let trial = |fault| {
        let (sim, (mut a, mut b)) = (Arc::new(Sim::new(1, 512 * MIB)), anti_diagonal::<f64>(256));
        sim.control(|controls| controls.fault = fault);
        let outcome = on(&sim, "").system(a.matrix(), b.matrix());
        match &outcome {
            Ok(_) => assert_ones(&b),
            Err(error) => assert!((a, b) == anti_diagonal(256), "{error}"),
        }
        assert_eq!(sim.live_bytes(), 0);
        assert_eq!(sim.control(|controls| controls.violations.clone()), [""; 0]);
        (outcome, sim.control(|controls| controls.calls))
    };
    let (outcome, calls) = trial(None);
    assert!(is_refined(outcome.unwrap().details.refinement));
    for call in 1..=calls {
        let fault = [Fault::Death, Fault::Error, Fault::OutOfMemory][call % 3];
        // Only a lack of memory can be got round without the CPU.
        match (trial(Some((call, fault))).0.map_err(|error| error.kind()), fault) {
            (Ok(_) | Err(ErrorKind::OutOfMemory), Fault::OutOfMemory) => {}
            (outcome, _) => assert_eq!(outcome.err(), Some(ErrorKind::DeviceFailed), "call {call}"),
        }
    }
}

#[test]
fn the_simulator_refuses_kernels_that_were_not_prepared() {
    let sim = Sim::new(1, MIB);
    let device = sim.open(0).unwrap();
    let (shape, how) = (Shape::new(Element::D, 4, 4), Adjustment::Zero);
    device.prepare(Element::S, &[Kernels::Matrix]).unwrap();
    let memory = Buffer::new(&device, Memory::Device, shape.storage()).unwrap();
    let clear = || {
        Stream::main(&*device).submit(Op::Adjust { a: View::within(memory.region(), shape), how })
    };
    assert!(clear().unwrap_err().to_string().contains("not prepared"));
    device.prepare(Element::D, &[Kernels::Swaps]).unwrap();
    assert!(clear().unwrap_err().to_string().contains("not prepared"));
    device.prepare(Element::D, &[Kernels::Matrix]).unwrap();
    clear().unwrap();
}

/// Solves G + 2√n I + i H with a random real b. `scale` gives the sizes of G's and H's entries, and
/// `given` those of b's parts. Each part of each unknown must be as from FP64 factors, beside the
/// largest of that part among the rows of its parity. Returns how refinement ended.
fn parts_agree(
    solver: &Solver,
    n: usize,
    scale: impl Fn(usize, usize) -> [f64; 2] + Sync,
    given: impl Fn(usize) -> [f64; 2] + Sync,
) -> Option<Refinement> {
    let a = Dense::<Complex64>::from_fn(n, n, 1, |i, j, rng| {
        let (diagonal, [re, im]) = (f64::from(i == j) * 2.0 * (n as f64).sqrt(), scale(i, j));
        Complex64::new((diagonal + rng.f64() - 0.5) * re, (rng.f64() - 0.5) * im)
    });
    let b = Dense::<Complex64>::from_fn(n, 1, 2, |i, _, rng| {
        let [re, im] = given(i).map(|size| size * (rng.f64() - 0.5));
        Complex64::new(re, im)
    });
    let [(x, ending), (plain, _)] = ["", "refine=off"].map(|options| {
        let mut x = b.clone();
        let report = with(solver, options).system(a.clone().matrix(), x.matrix()).unwrap();
        (x.data, report.details.refinement)
    });
    for (parity, part) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let parts = |x: &[Complex64]| -> Vec<f64> {
            x[parity..].iter().step_by(2).map(|x| [x.re, x.im][part]).collect()
        };
        let (found, expected) = (parts(&x), parts(&plain));
        let largest = expected.iter().fold(0.0, |largest, x| x.abs().max(largest));
        let is_near = |(found, expected): (&f64, &f64)| {
            (found - expected).abs() <= (n as f64).sqrt() * 3e-16 * largest
        };
        assert!(found.iter().zip(&expected).all(is_near), "rows {parity}, part {part}: {ending:?}");
    }
    ending
}

fn small_parts(solver: &Solver, n: usize, sizes: &[f64]) {
    let (real, is_odd) = (|_| [1.0, 0.0], |i: usize| i % 2 == 1);
    assert!(is_refined(parts_agree(solver, n, |_, _| [1.0, 0.0], real)));
    for &h in sizes {
        let weak = |i, j| if is_odd(i + j) { [h; 2] } else { [1.0; 2] };
        let apart =
            |i, j| if is_odd(i + j) { [0.0; 2] } else { [1.0, if is_odd(i) { h } else { 1.0 }] };
        let endings = [
            parts_agree(solver, n, |_, _| [1.0, h], real),
            // Here it is the real part of x that is small.
            parts_agree(solver, n, |_, _| [1.0, h], |_| [0.0, 1.0]),
            parts_agree(solver, n, |_, _| [1.0, 0.0], |_| [1.0, h]),
            parts_agree(solver, n, weak, |i| [f64::from(is_odd(i)), 0.0]),
            parts_agree(solver, n, apart, real),
        ];
        println!("{h:e}: {endings:#?}");
        assert!(h < 1e-5 || endings.into_iter().all(is_refined), "{endings:?}");
    }
}

#[test]
fn sim_small_parts_converge_or_fall_back() {
    let sizes = [1e-4, 1e-10, 1e-20, 1e-40, 1e-100, 1e-200];
    small_parts(&sim(""), 260, &sizes);
    small_parts(&with(&slow_in_double(), "getrf=fast"), 260, &sizes);
    parts_agree(&sim(""), 260, |_, _| [1.0, 0.0], |_| [1e140, 1e-200]);
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_small_parts_converge_or_fall_back() {
    small_parts(&gpu(""), 6200, &[1e-4, 1e-20, 1e-100]);
}

proptest! {
    #![proptest_config(seeded(12))]
    #[test]
    fn any_condition_is_within_twice(n in 256..340usize, exponent in 0.0..14.0f64, seed in 0..1000u64) {
        within_twice(&sim(""), &conditioned::<f64>(n, 10f64.powf(exponent), seed), 1);
    }
}
