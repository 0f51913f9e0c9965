//! Each engine keeps the accuracy contract for all that its rule lets it take, and the rules are not
//! timid. On a GPU, the products are so large that each block has several tiles.

use fastrand::Rng;
use gpu_solve::private::Engine::{Fp16, Gauss, Tf32, WideFp16};
use gpu_solve::private::*;
use gpu_solve::{Complex32, Complex64, Scalar, Solver};
use gpu_solve_cli::testbed::*;
use proptest::prelude::*;

use crate::operations::Bench;
use crate::support::{epsilon, every_kernel, gpu, seeded, sim};

/// L's rows and U's columns repeat, with periods that no tile shares. That makes L U cheap to
/// check.
const PERIODS: [usize; 2] = [13, 11];

/// Makes an entry of L or U from a random one, its line and its term.
type Kind<'a> = &'a (dyn Fn(Complex64, usize, usize) -> Complex64 + Sync);

const RANDOM: Kind = &|x, _, _| x;

/// Checks C -= L U, within a larger matrix, by each engine that holds it, and returns the quickest.
/// Each part of an entry must be accurate for its own terms, with no help from C.
fn check<T: Scalar>(solver: &Solver, [m, n, k]: [usize; 3], kinds: [Kind; 2]) -> Option<Engine> {
    let [l, u] = [0, 1].map(|side| {
        let random = Dense::<T>::of(Family::Random, k, PERIODS[side], side as u64);
        Dense::<T>::from_fn(k, PERIODS[side], 0, |term, line, _| {
            kinds[side](random.column(line)[term].widen(), line, term)
        })
    });
    let (row, column) = (|i| l.column(i % PERIODS[0]), |j| u.column(j % PERIODS[1]));
    let product = |i, j| {
        row(i).iter().zip(column(j)).fold([Complex64::ZERO; 2], |[sum, size], (x, y)| {
            let (x, y) = (x.widen(), y.widen());
            let re = (x.re * y.re).abs() + (x.im * y.im).abs();
            let im = (x.re * y.im).abs() + (x.im * y.re).abs();
            [sum + x * y, size + Complex64::new(re, im)]
        })
    };
    let products: Vec<Vec<_>> =
        (0..PERIODS[1]).map(|j| (0..PERIODS[0]).map(|i| product(i, j)).collect()).collect();
    let product = |i: usize, j: usize| match (1..=m).contains(&i) && (1..=n).contains(&j) {
        true => Some(products[(j - 1) % PERIODS[1]][(i - 1) % PERIODS[0]]),
        false => None,
    };
    let before = Dense::<T>::from_fn(m + 2, n + 2, 0, |i, j, _| match product(i, j) {
        Some([_, size]) if size.is_finite() => size * ((i + 3 * j) % 7) as f64 / 8.0,
        _ => 1.0.into(),
    });

    let bench = &mut Bench::new(solver);
    let a = bench.send(&Dense::<T>::from_fn(m, k, 0, |i, term, _| row(i)[term].widen()));
    let b = bench.send(&Dense::<T>::from_fn(k, n, 0, |term, j, _| column(j)[term].widen()));
    let (operands, engines) = bench.assess(a, b);
    // The type's own arithmetic loses this much to underflow.
    let floor = k as f64 * if T::ELEMENT.is_single() { 2f64.powi(-149) } else { 5e-324 };
    let native = engines.is_empty().then_some(None);
    for engine in engines.iter().copied().map(Some).chain(native) {
        // A plain sum of constants errs in proportion to its length.
        let roundings = if engine.is_some() { 32.0 } else { k as f64 };
        let all = bench.send(&before);
        let c = all.block(1..=m, 1..=n);
        match engine {
            Some(engine) => bench.subtract(c, operands, engine),
            None => bench.run(Op::Gemm(Gemm::subtract(c, a, b))),
        }
        let after = bench.fetch::<T>(all);
        for j in 0..n + 2 {
            for (i, actual) in after.column(j).iter().map(|entry| entry.widen()).enumerate() {
                let [sum, size] = product(i, j).unwrap_or_default();
                let expected = before.column(j)[i].widen() - sum;
                let is_near = |error: f64, size: f64| {
                    error.abs()
                        <= size * (roundings * epsilon::<T>()) + floor * f64::from(size > 0.0)
                };
                let error = actual - expected;
                let is_right = match expected.is_finite() {
                    true => is_near(error.re, size.re) && is_near(error.im, size.im),
                    false => !actual.is_finite(),
                };
                assert!(is_right, "{engine:?}: entry ({i}, {j}) is {actual:e}, not {expected:e}");
            }
        }
    }
    engines.first().copied()
}

/// Every other entry is smaller by this factor, in a pattern that differs between adjacent lines.
fn coupled(factor: f64) -> impl Fn(Complex64, usize, usize) -> Complex64 + Sync {
    move |x, line, term| x * if (line + term) % 2 == 1 { factor } else { 1.0 }
}

fn nearly_real(factor: f64) -> impl Fn(Complex64, usize, usize) -> Complex64 + Sync {
    move |x, _, _| Complex64::new(x.re, x.im * factor)
}

fn singles(solver: &Solver, sizes: [usize; 3]) {
    let offered = |engine| {
        let device = solver.platform().open(0).unwrap();
        device
            .offers(engine, Shape::new(Element::C, sizes[0], sizes[1]), sizes[2])
            .then_some(engine)
    };
    let (gauss, tf32) = (offered(Gauss).or(Some(Fp16)), offered(Tf32));
    let both =
        |kinds| [check::<f32>(solver, sizes, kinds), check::<Complex32>(solver, sizes, kinds)];
    assert_eq!(both([RANDOM; 2]), [Some(Fp16), gauss]);
    let units: Kind = &|x, line, _| x * 10f64.powi(3 * line as i32 - 20);
    assert_eq!(both([units; 2]), [Some(Fp16), gauss]);
    let [weak, weaker, uncoupled] = [1e-5, 1e-12, 0.0].map(coupled);
    assert_eq!(both([&weak; 2]), [Some(WideFp16); 2]);
    assert_eq!(both([&weaker; 2]), [tf32; 2]);
    assert!(
        both([&uncoupled; 2]).iter().all(|engine| [Some(Fp16), Some(WideFp16)].contains(engine))
    );
    // These reach the subnormal numbers.
    let decay: Kind =
        &|x, line, term| x * 0.5f64.powi((term as i32 - 9 * line as i32).abs().min(145));
    assert_eq!(both([decay; 2]), [tf32; 2]);
    assert_eq!(both([&|x, _, _| x * 1e-38, &|x, _, _| x * 1e20]), [tf32; 2]);
    assert_eq!(both([&|x, _, _| x * 1e38, &|x, _, _| x * 1e-30]), [None; 2]);
    let infinite: Kind = &|x, line, term| if (line, term) == (5, 30) { x / 0.0 } else { x };
    let nan: Kind = &|x, line, term| if (line, term) == (5, 30) { x * f64::NAN } else { x };
    for spoilt in [infinite, nan] {
        assert_eq!([both([spoilt, RANDOM]), both([RANDOM, spoilt])], [[None; 2]; 2]);
    }
    let [real, slight, small, tiny] = [0.0, 1e-2, 1e-6, 1e-20].map(nearly_real);
    for (kind, engine) in
        [(&real, Some(Fp16)), (&slight, Some(Fp16)), (&small, Some(WideFp16)), (&tiny, tf32)]
    {
        assert_eq!(check::<Complex32>(solver, sizes, [kind; 2]), engine);
    }
}

/// Three real products will do only for the first of these.
fn double_complex(solver: &Solver, sizes: [usize; 3]) {
    assert_eq!(check::<Complex64>(solver, sizes, [RANDOM; 2]), Some(Gauss));
    let one_real_line: Kind = &|x, line, _| if line == 4 { x.re.into() } else { x };
    let real_later: Kind = &|x, _, term| if term < 100 { x } else { (x.re * 1e6).into() };
    let huge: Kind = &|x, _, _| Complex64::new(1.0 + x.re / 4.0, 1.0) * 1.2e308;
    let infinite: Kind = &|x, line, term| if (line, term) == (5, 40) { x / 0.0 } else { x };
    let subnormal: Kind = &|x, _, _| Complex64::new(x.re * 1e-309, x.im * 1e-315);
    for kinds in [
        [&nearly_real(1e-6) as Kind; 2],
        [one_real_line; 2],
        [real_later; 2],
        [huge, &|x, _, _| x * 1e-300],
        [subnormal, &|x, _, _| x * 1e300],
        [infinite, RANDOM],
    ] {
        assert_eq!(check::<Complex64>(solver, sizes, kinds), None);
    }
}

/// An operand with some of the structures that real ones have: lines and terms in other units,
/// spikes, zeros, small parts, and constants, whose rounding errors do not cancel.
fn structured(seed: u64) -> impl Fn(Complex64, usize, usize) -> Complex64 + Sync {
    let mut rng = Rng::with_seed(seed);
    let mut bits = |most: f64| if rng.u8(..3) == 0 { most * rng.f64() } else { 0.0 };
    let [whole, lines, terms, spikes, imaginary, real] =
        [60.0, 3.0, 0.2, 36.0, 24.0, 4.0].map(&mut bits);
    let (period, zeros, is_constant) = (rng.usize(2..200), rng.usize(2..400), rng.u8(..3) == 0);
    move |x, line, term| {
        let x = if is_constant { Complex64::new(0.7, 0.9) } else { x };
        let fall = whole + lines * line as f64 + terms * term as f64;
        let fall = fall + spikes * f64::from((line + term) % period != 0);
        Complex64::new(x.re / real.exp2(), x.im / imaginary.exp2()) / fall.exp2()
            * f64::from(zeros > 100 || (line + term) % zeros != 0)
    }
}

fn check_structured(solver: &Solver, seed: u64) {
    let (l, u) = (structured(seed), structured(!seed));
    check::<f32>(solver, [13, 11, 130], [&l, &u]);
    check::<Complex32>(solver, [13, 11, 130], [&l, &u]);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn sim_engines_hold_what_their_rules_accept(seed: u64) {
        check_structured(&sim(""), seed);
    }
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_engines_hold_what_their_rules_accept() {
    for solver in every_kernel("") {
        (0..300).for_each(|seed| check_structured(&solver, seed));
    }
}

#[test]
fn sim_products() {
    singles(&sim(""), [30, 400, 130]);
    double_complex(&sim(""), [30, 20, 272]);
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_split_products() {
    for solver in every_kernel("") {
        singles(&solver, [300, 503, 130]);
        check::<f32>(&solver, [2900, 5003, 160], [RANDOM; 2]);
        check::<Complex32>(&solver, [2900, 5003, 160], [RANDOM; 2]);
    }
}

/// A strip this tall leaves an H100 only a few multiprocessors, so the update takes two launches.
/// The second leaves too few to use.
#[test]
#[ignore = "needs a GPU"]
fn gpu_product_beside_a_tall_panel() {
    check::<f32>(&gpu(""), [63_000, 1300, 40], [RANDOM; 2]);
    check::<f32>(&gpu(""), [67_000, 500, 40], [RANDOM; 2]);
}

#[test]
#[ignore = "needs a Hopper GPU"]
fn gpu_double_complex_products() {
    double_complex(&gpu(""), [4100, 4001, 272]);
}
