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

#[derive(Clone, Copy, Debug)]
enum Way {
    Engine(Engine),
    Int8(Int8Kernel),
    Native,
}

const RANDOM: Kind = &|x, _, _| x;

/// The quickest engine but INT8 that holds a product.
fn check<T: Scalar>(solver: &Solver, sizes: [usize; 3], kinds: [Kind; 2]) -> Option<Engine> {
    check_each::<T>(solver, sizes, kinds).0
}

/// Σ x y, with one rounding that counts.
fn exact_sum(pairs: impl Iterator<Item = (f64, f64)>) -> f64 {
    let (sum, lost) = pairs.fold((0.0, 0.0), |(sum, lost): (f64, f64), (x, y)| {
        let (term, next) = (x * y, sum + x * y);
        (next, lost + x.mul_add(y, -term) + (sum - (next - (next - sum))) + (term - (next - sum)))
    });
    sum + lost
}

/// Checks C -= L U, within a larger matrix, by each engine that holds it. Each part of an entry must be
/// accurate for its own terms, with no help from C.
fn check_each<T: Scalar>(
    solver: &Solver,
    [m, n, k]: [usize; 3],
    kinds: [Kind; 2],
) -> (Option<Engine>, Option<Moduli>) {
    let [l, u] = [0, 1].map(|side| {
        let random = Dense::<T>::of(Family::Random, k, PERIODS[side], side as u64);
        Dense::<T>::from_fn(k, PERIODS[side], 0, |term, line, _| {
            kinds[side](random.column(line)[term].widen(), line, term)
        })
    });
    let (row, column) = (|i| l.column(i % PERIODS[0]), |j| u.column(j % PERIODS[1]));
    let product = |i, j| {
        let terms = || row(i).iter().zip(column(j)).map(|(x, y)| (x.widen(), y.widen()));
        let re = || terms().flat_map(|(x, y)| [(x.re, y.re), (-x.im, y.im)]);
        let im = || terms().flat_map(|(x, y)| [(x.re, y.im), (x.im, y.re)]);
        let size = |(x, y): (f64, f64)| (x * y).abs();
        [
            Complex64::new(exact_sum(re()), exact_sum(im())),
            Complex64::new(re().map(size).sum(), im().map(size).sum()),
        ]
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
    let (native, mut moduli) = (engines.is_empty().then_some(Way::Native), None);
    let int8 = bench.int8_kernels().into_iter().map(Way::Int8);
    for engine in engines.iter().copied().map(Way::Engine).chain(native).chain(int8) {
        let all = bench.send(&before);
        let c = all.block(1..=m, 1..=n);
        match engine {
            Way::Engine(engine) => bench.subtract(c, operands, engine),
            Way::Native => bench.run(Op::Gemm(Gemm::subtract(c, a, b))),
            Way::Int8(kernel) => moduli = bench.subtract_by_int8(kernel, [c, a, b]),
        }
        let roundings = match engine {
            Way::Engine(_) => 32.0,
            // A plain sum of constants errs in proportion to its length.
            Way::Native if T::ELEMENT == Element::Z => 2.0 * k as f64,
            Way::Native => k as f64,
            Way::Int8(_) if moduli.is_some() => 8.0,
            Way::Int8(_) => break,
        };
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
    (engines.first().copied(), moduli)
}

/// Every other entry is smaller by this factor, in a pattern that differs between adjacent lines.
fn coupled(factor: f64) -> impl Fn(Complex64, usize, usize) -> Complex64 + Sync {
    move |x, line, term| x * if (line + term) % 2 == 1 { factor } else { 1.0 }
}

fn nearly_real(factor: f64) -> impl Fn(Complex64, usize, usize) -> Complex64 + Sync {
    move |x, _, _| Complex64::new(x.re, x.im * factor)
}

fn singles(solver: &Solver, sizes: [usize; 3]) {
    let offered = |engine| solver.platform().cards().unwrap()[0].has(engine).then_some(engine);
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

/// Parts of very different sizes, near both ends of the exponent range.
fn double_complex(solver: &Solver, sizes: [usize; 3]) {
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
    ] {
        assert!(check_each::<Complex64>(solver, sizes, kinds).1.is_some());
    }
    assert_eq!(check_each::<Complex64>(solver, sizes, [infinite, RANDOM]).1, None);
}

/// INT8 takes as many moduli as the data need, and leaves what it cannot hold.
fn moduli(solver: &Solver, sizes: [usize; 3]) {
    let planes = |kinds: [Kind; 2]| {
        Element::ALL.map(|element| gpu_solve::with_type!(element, T => check_each::<T>(solver, sizes, kinds).1.map(Moduli::planes)))
    };
    let typical = Element::ALL.map(|element| Some(Moduli::typical(element).planes()));
    let units: Kind = &|x, line, _| x * 10f64.powi(3 * line as i32 - 20);
    let constant: Kind = &|_, _, _| Complex64::new(0.7, 0.9);
    for kind in [RANDOM, units, constant] {
        let found = planes([kind; 2]);
        assert!(
            (0..4).all(|index| found[index].is_some() && found[index] <= typical[index]),
            "{found:?}"
        );
    }
    let banded: Kind = &|x, line, term| x * f64::from(term.abs_diff(9 * line) < 20);
    for kind in [banded, &coupled(1e-5), &coupled(0.0), &nearly_real(1e-3), &nearly_real(1e-9)] {
        assert!(planes([kind; 2]).iter().all(Option::is_some));
    }
    let infinite: Kind = &|x, line, term| if (line, term) == (5, 30) { x / 0.0 } else { x };
    for kinds in [[infinite, RANDOM], [&coupled(1e-25), &coupled(1e-25)]] {
        assert_eq!(planes(kinds), [None; 4]);
    }
    // The operands, or the results, are subnormal or nearly overflow.
    for [l, u] in [[1e-310, 1e300], [1e-160, 1e-155], [1e300, 1e4]] {
        assert!(
            check_each::<Complex64>(solver, sizes, [&|x, _, _| x * l, &|x, _, _| x * u])
                .1
                .is_some()
        );
    }

    let whole = |rows, columns, seed| {
        Dense::<Complex64>::from_fn(rows, columns, seed, |_, _, rng| {
            Complex64::new(rng.i32(-99..99).into(), rng.i32(-9..9).into())
        })
    };
    let (bench, [m, n, k]) = (&mut Bench::new(solver), sizes);
    let (l, u) = (whole(m, k, 1), whole(k, n, 2));
    let exact = Dense::<Complex64>::from_fn(m, n, 0, |i, j, _| {
        (0..k).map(|term| l.column(term)[i] * u.column(j)[term]).sum()
    });
    for kernel in bench.int8_kernels() {
        let matrices = [&exact, &l, &u].map(|matrix| bench.send(matrix));
        assert!(bench.subtract_by_int8(kernel, matrices).is_some());
        assert!(
            bench.fetch::<Complex64>(matrices[0]) == Dense::zeros(m, n),
            "small integers must come out exact"
        );
    }
}

#[test]
fn sim_int8_products() {
    moduli(&sim(""), [30, 20, 300]);
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_int8_products() {
    moduli(&gpu(""), [301, 275, 300]);
    check::<Complex64>(&gpu(""), [40, 30, 8192], [RANDOM; 2]);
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
    for element in Element::ALL {
        gpu_solve::with_type!(element, T => check::<T>(solver, [13, 11, 130], [&l, &u]));
    }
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
#[ignore = "needs a GPU"]
fn gpu_double_complex_products() {
    double_complex(&gpu(""), [2300, 1301, 272]);
}
