//! Solvers for each backend, and small matrices written by hand.

use std::sync::{Arc, LazyLock};

use gpu_solve::private::{Card, Choice, Cuda, Fault, Library, Sim, UpdateKernel};
use gpu_solve::{Complex64, Error, Half, Report, Result, Scalar, Solver};
use gpu_solve_cli::testbed::Dense;
use proptest::test_runner::{Config, RngSeed};

pub const MIB: usize = 1 << 20;

pub const HALVES: [Half; 2] = [Half::Lower, Half::Upper];

/// Gives a simulated `card` a GeForce card's double precision.
pub fn slow_double(card: &mut Card) {
    card.rates.fp64 = card.rates.fp32 / 64.0;
    card.rates.int8 = card.rates.fp64;
}

/// A copy of `solver` with options such as `"getrf=fast block_size=3"`.
pub fn with(solver: &Solver, options: &str) -> Solver {
    let mut solver = solver.clone();
    for (name, value) in options.split_whitespace().map(|option| option.split_once('=').unwrap()) {
        solver.set_option(name, value).unwrap();
    }
    solver
}

const DEFAULTS: &str =
    "backend=gpu device=auto getrf=auto memory_limit=auto block_size=auto log=off";

pub fn cpu(options: &str) -> Solver {
    with(&Solver::new(), &format!("{DEFAULTS} backend=cpu {options}"))
}

/// A solver on `sim`, which counts as its real GPUs.
pub fn on(sim: &Arc<Sim>, options: &str) -> Solver {
    with(&cpu("").on_platform(sim.clone()), &format!("backend=gpu {options}"))
}

pub fn sim(options: &str) -> Solver {
    on(&Arc::new(Sim::new(1, 64 * MIB)), options)
}

pub fn gpu(options: &str) -> Solver {
    static SHARED: LazyLock<Solver> = LazyLock::new(|| cpu("backend=gpu"));
    with(&SHARED, options)
}

/// A simulated card so small that most of the tests' matrices pass through in slabs.
pub fn small_sim(options: &str) -> Solver {
    on(&Arc::new(Sim::new(1, 64 << 10)), options)
}

/// Three simulated cards, of which the first is the smallest.
pub fn three_sims(options: &str) -> Solver {
    let sizes = [24 << 10, 80 << 10, 48 << 10];
    let cards = Sim::new(3, 0).with_cards(|card| card.total_bytes = sizes[card.index]);
    on(&Arc::new(cards), &format!("device=all {options}"))
}

/// A copy of `solver` that has only so many `bytes`, beside what the libraries take.
pub fn limited(solver: &Solver, bytes: usize) -> Solver {
    let with_vendor = solver.option("getrf").unwrap() != "tensor";
    limited_beside(solver, with_vendor.then_some(Library::Solver), bytes)
}

/// The same beside cuBLAS and this `library`.
pub fn limited_beside(solver: &Solver, library: Option<Library>, bytes: usize) -> Solver {
    with(solver, &format!("memory_limit={}B", solver.overhead(library).unwrap() + bytes))
}

/// A GPU solver that closes cuSOLVER when a limit calls for it, at no cost to other tests.
pub fn own_gpu(options: &str) -> Solver {
    with(&cpu("backend=gpu"), options)
}

/// As [`small_sim`], on a GPU. Most of the limit is the strip kernel's workspace.
pub fn small_gpu(options: &str) -> Solver {
    limited(&own_gpu(options), 290 << 10)
}

/// A GPU solver with the update kernel that every card can run.
pub fn portable_gpu(options: &str) -> Solver {
    static SHARED: LazyLock<Solver> = LazyLock::new(|| gpu_with(UpdateKernel::Turing));
    with(&SHARED, options)
}

fn gpu_with(kernel: UpdateKernel) -> Solver {
    gpu("").on_platform(Arc::new(Cuda::with_kernel(kernel)))
}

/// A GPU solver for each update kernel that the card can run.
pub fn every_kernel(options: &str) -> Vec<Solver> {
    let mut solvers = vec![gpu(options), portable_gpu(options)];
    if gpu("").platform().cards().unwrap()[0].capability == (9, 0) {
        solvers.push(with(&gpu_with(UpdateKernel::Ampere), options));
    }
    solvers
}

/// Runs a `trial`, which returns its number of device calls, with no fault and then with each fault at each call.
pub fn with_each_fault(trial: impl Fn(Option<(usize, Fault)>) -> usize) {
    for call in 1..=trial(None) {
        for fault in [Fault::OutOfMemory, Fault::Error, Fault::Death] {
            trial(Some((call, fault)));
        }
    }
}

/// Declares each function, generic over the type and taking a solver, as a test of all four types
/// on every backend and method.
macro_rules! everywhere {
    ($($test:ident),* $(,)?) => {
        $crate::support::everywhere!(@on cpu, cpu, ["", "block_size=3"], [$($test)*]);
        $crate::support::everywhere!(@on sim_tensor, sim, ["getrf=tensor", "getrf=tensor block_size=1", "getrf=tensor block_size=7"], [$($test)*]);
        $crate::support::everywhere!(@on sim_cusolver, sim, ["getrf=fast", "getrf=legacy", "getrf=fast block_size=5"], [$($test)*]);
        $crate::support::everywhere!(@on sim_slabs, small_sim, ["getrf=tensor", "getrf=tensor block_size=5", "getrf=legacy"], [$($test)*]);
        $crate::support::everywhere!(@on sim_cards, three_sims, ["getrf=tensor block_size=3", "getrf=fast"], [$($test)*]);
        $crate::support::everywhere!(@on sim_int8, sim, ["products=int8 block_size=24"], [$($test)*]);
        $crate::support::everywhere!(@on gpu_int8, gpu, ["products=int8 block_size=24", "profile=rtx4090", "profile=gtx1080ti"], [$($test)*], ignore = "needs a GPU");
        $crate::support::everywhere!(@on gpu_slabs, small_gpu, ["getrf=tensor block_size=9"], [$($test)*], ignore = "needs a GPU");
        $crate::support::everywhere!(@on gpu_workers, own_gpu, ["device=0,0 getrf=tensor block_size=9", "device=0,0,0 getrf=fast"], [$($test)*], ignore = "needs a GPU");
        $crate::support::everywhere!(@on gpu_tensor, gpu, ["getrf=tensor", "getrf=tensor block_size=1", "getrf=tensor block_size=40"], [$($test)*], ignore = "needs a GPU");
        $crate::support::everywhere!(@on gpu_portable, portable_gpu, ["getrf=tensor block_size=7"], [$($test)*], ignore = "needs a GPU");
        $crate::support::everywhere!(@on gpu_cusolver, gpu, ["getrf=fast", "getrf=legacy", "getrf=fast block_size=33"], [$($test)*], ignore = "needs a GPU");
    };
    (@on $name:ident, $solver:ident, $options:tt, $tests:tt $(, $attribute:meta)?) => {
        $crate::support::everywhere!(@each $name, $options.into_iter().map(|options| {
            println!("With {options:?}:");
            $crate::support::$solver(options)
        }), $tests $(, $attribute)?);
    };
    (@each $name:ident, $solvers:expr, $tests:tt) => {
        $crate::support::everywhere!(@each $name, $solvers, $tests, cfg(test));
    };
    (@each $name:ident, $solvers:expr, [$($test:ident)*], $attribute:meta) => {
        mod $name {
            $(#[test]
            #[$attribute]
            fn $test() {
                for solver in $solvers {
                    for element in gpu_solve::private::Element::ALL {
                        println!("{element:?}");
                        gpu_solve::with_type!(element, T => super::$test::<T>(&solver));
                    }
                }
            })*
        }
    };
}
pub(crate) use everywhere;

/// A matrix written by rows.
pub fn rows<T: Scalar, V: Into<Complex64> + Copy + Sync, const N: usize>(
    rows: &[[V; N]],
) -> Dense<T> {
    Dense::from_fn(rows.len(), N, 0, |i, j, _| rows[i][j].into())
}

/// All ones plus n on the anti-diagonal, and a right-hand side for which x is all ones.
pub fn anti_diagonal<T: Scalar>(n: usize) -> (Dense<T>, Dense<T>) {
    let a =
        Dense::from_fn(n, n, 0, |i, j, _| if i + j + 1 == n { n as f64 + 1.0 } else { 1.0 }.into());
    (a, Dense::from_fn(n, 1, 0, |_, _, _| (2.0 * n as f64).into()))
}

/// The unit roundoff.
pub fn epsilon<T: Scalar>() -> f64 {
    T::ELEMENT.epsilon() / 2.0
}

#[track_caller]
pub fn assert_close<T: Scalar>(actual: &Dense<T>, expected: &Dense<T>, roundings: f64) {
    for (index, (actual, expected)) in actual.data.iter().zip(&expected.data).enumerate() {
        let allowed = roundings * epsilon::<T>() * expected.widen().norm().max(1.0);
        assert!(
            (actual.widen() - expected.widen()).norm() <= allowed,
            "entry {index} is {actual:?}, not {expected:?}"
        );
    }
}

#[track_caller]
pub fn assert_ones<T: Scalar>(x: &Dense<T>) {
    assert_close(
        x,
        &Dense::from_fn(x.rows, x.columns, 0, |_, _, _| 1.0.into()),
        30.0 * x.rows as f64,
    );
}

/// Solves [`anti_diagonal`] in single precision. After a failure, the inputs must be intact.
pub fn solve(solver: &Solver, n: usize) -> Result<Report> {
    let (mut a, mut b) = anti_diagonal::<f32>(n);
    let outcome = solver.system(a.matrix(), b.matrix());
    match outcome {
        Ok(_) => assert_ones(&b),
        Err(_) => assert!((a, b) == anti_diagonal(n)),
    }
    outcome
}

/// Why the GPU could not do a call that the CPU then did.
pub fn refusal(report: &Report) -> Option<&Error> {
    let Choice::Refused(error) = &report.details.choice else { return None };
    Some(error)
}

/// The bits of `values`, which tell one NaN from another.
pub fn bits<T: Scalar>(values: &[T]) -> &[u8] {
    bytemuck::cast_slice(values)
}

/// A quick, repeatable property test.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
