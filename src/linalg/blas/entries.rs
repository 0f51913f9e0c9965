//! Checks BLAS's arguments, in its order.

#![allow(clippy::too_many_arguments, reason = "they are BLAS's")]

use num_complex::Complex64;

use super::product::Product;
use super::triangular::Triangular;
use crate::error::Result;
use crate::matrix::{Diagonal, Element, Gemm, Operand, Side, Transpose, Triangle, Trsm, View};
use crate::runtime::{Argument, RawMatrix, Routine};

type Integer = Argument<i64>;
type Letter = Argument<u8>;
type Matrix = Argument<RawMatrix>;
/// `None` for a null pointer.
type Scalar = Argument<Option<Complex64>>;

fn value_of(scalar: Scalar) -> Result<Complex64> {
    scalar.value.ok_or_else(|| scalar.refusal("is a null pointer. Pass the number's address"))
}

/// The stored A, for an op(A) of these sizes.
fn stored(
    a: Matrix,
    element: Element,
    transpose: Transpose,
    [rows, columns]: [usize; 2],
) -> Result<Argument<View>> {
    if transpose == Transpose::No {
        a.matrix(element, rows, columns)
    } else {
        a.matrix(element, columns, rows)
    }
}

pub fn gemm(
    element: Element,
    transa: Letter,
    transb: Letter,
    m: Integer,
    n: Integer,
    k: Integer,
    alpha: Scalar,
    a: Matrix,
    b: Matrix,
    beta: Scalar,
    c: Matrix,
) -> Result<impl Routine> {
    let transposes @ [transa, transb] = [transa.transpose()?, transb.transpose()?];
    let (m, n, k, alpha) = (m.dimension()?, n.dimension()?, k.dimension()?, value_of(alpha)?);
    let (a, b) = (stored(a, element, transa, [m, k])?, stored(b, element, transb, [k, n])?);
    let factors = [alpha, value_of(beta)?];
    gemm_of(a, b, c.matrix(element, m, n)?, transposes, factors)
}

pub fn gemm_of(
    a: Argument<View>,
    b: Argument<View>,
    c: Argument<View>,
    transposes: [Transpose; 2],
    [alpha, beta]: [Complex64; 2],
) -> Result<impl Routine> {
    let left = Operand { view: a.bounded()?.value, transpose: transposes[0] };
    let right = Operand { view: b.bounded()?.value, transpose: transposes[1] };
    let [m, k, n] = [left.rows(), left.columns(), right.columns()];
    if right.rows() != k {
        let problem = format!(
            "enters with {} rows, and must have {k}, since a enters as {m} x {k}",
            right.rows()
        );
        return Err(b.refusal(problem));
    } else if [c.rows(), c.columns()] != [m, n] {
        return Err(c.refusal(format!("is {} x {}, and must be {m} x {n}", c.rows(), c.columns())));
    }
    Ok(Product::new("gemm", Gemm { alpha, a: left, b: right, beta, c: c.value }, [c, a, b], None))
}

pub fn syrk(
    element: Element,
    uplo: Letter,
    trans: Letter,
    n: Integer,
    k: Integer,
    alpha: Scalar,
    a: Matrix,
    beta: Scalar,
    c: Matrix,
) -> Result<impl Routine> {
    let factors = [value_of(alpha)?, value_of(beta)?];
    update(("syrk", Transpose::Yes), element, [uplo, trans], [n, k], factors, [a, c])
}

pub fn herk(
    element: Element,
    uplo: Letter,
    trans: Letter,
    n: Integer,
    k: Integer,
    alpha: Argument<f64>,
    a: Matrix,
    beta: Argument<f64>,
    c: Matrix,
) -> Result<impl Routine> {
    let factors = [alpha.value.into(), beta.value.into()];
    update(("herk", Transpose::Conjugate), element, [uplo, trans], [n, k], factors, [a, c])
}

/// C = alpha op(A) op(A)′ + beta C in one half, where the prime is this `turn`.
fn update(
    (name, turn): (&'static str, Transpose),
    element: Element,
    [uplo, trans]: [Letter; 2],
    [n, k]: [Integer; 2],
    [alpha, beta]: [Complex64; 2],
    [a, c]: [Matrix; 2],
) -> Result<Product> {
    let (half, transpose) = (uplo.half()?, trans.transpose_as(turn, element.parts() == 1)?);
    let (n, k) = (n.dimension()?, k.dimension()?);
    let (a, c) = (stored(a, element, transpose, [n, k])?, c.matrix(element, n, n)?);
    let other = if transpose == Transpose::No { turn } else { Transpose::No };
    let [left, right] = [transpose, other].map(|transpose| Operand { view: a.value, transpose });
    Ok(Product::new(
        name,
        Gemm { alpha, a: left, b: right, beta, c: c.value },
        [c, a, a],
        Some(half),
    ))
}

pub fn trsm(
    element: Element,
    side: Letter,
    uplo: Letter,
    transa: Letter,
    diag: Letter,
    m: Integer,
    n: Integer,
    alpha: Scalar,
    a: Matrix,
    b: Matrix,
) -> Result<impl Routine> {
    let side = side.choice(&[(b'L', Side::Left), (b'R', Side::Right)])?;
    let (half, transpose) = (uplo.half()?, transa.transpose()?);
    let diagonal = diag.choice(&[(b'U', Diagonal::Unit), (b'N', Diagonal::Any)])?;
    let (m, n, alpha) = (m.dimension()?, n.dimension()?, value_of(alpha)?);
    let order = if side == Side::Left { m } else { n };
    let (a, b) = (a.matrix(element, order, order)?, b.matrix(element, m, n)?);
    let t = Triangle { a: Operand { view: a.value, transpose }, half, diagonal };
    Ok(Triangular::new(Trsm { side, alpha, t, b: b.value }, b, a))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::backend::sim::{Fault, Sim};
    use crate::matrix::{Arithmetic, with_type};
    use crate::report::{Choice, Report};
    use crate::runtime::Runtime;

    fn named<V>(value: V) -> Argument<V> {
        Argument::new(1, "any", value)
    }

    /// The arrays must have these sizes.
    fn run<T: Arithmetic>(
        runtime: &Runtime,
        letters: [u8; 2],
        sizes: [usize; 3],
        scalars: [Complex64; 2],
        arrays: [(*const T, usize); 3],
    ) -> Result<Report> {
        let ([transa, transb], [alpha, beta]) = (letters.map(named), scalars.map(Some).map(named));
        let [m, n, k] = sizes.map(|size| named(size as i64));
        // SAFETY: the arrays outlive the call.
        let [a, b, c] =
            arrays.map(|(array, ld)| named(unsafe { RawMatrix::new(array as usize, ld as i64) }));
        runtime.run(&gemm(T::ELEMENT, transa, transb, m, n, k, alpha, a, b, beta, c)?)
    }

    /// Checks each pair of transposes on matrices of small integers times these powers of two, whose
    /// products are exact. The powers are those of A, B and alpha, as shares of the type's range.
    fn check_scales<T: Arithmetic>(runtime: &Runtime, transa: u8, shares: [f64; 3], beta: f64) {
        const SIZES: [usize; 3] = [7, 9, 11];
        let range = if T::ELEMENT.is_single() { 126.0 } else { 1022.0 };
        let powers = shares.map(|share| (share * range) as i32);
        let (units, unit) = (powers.map(|power| 2f64.powi(power)), 2f64.powi(powers.iter().sum()));
        let whole = |seed: usize| {
            let [re, im] = [seed % 7, seed % 5].map(|part| part as f64 - 2.0);
            T::narrow(Complex64::new(re, im)).widen()
        };
        let (alpha, [m, n, k]) = (whole(3), SIZES);
        let entry = |letter, i: usize, j: usize, [rows, columns]: [usize; 2]| match letter {
            b'N' => whole(i + j * rows),
            b'T' => whole(j + i * columns),
            _ => whole(j + i * columns).conj(),
        };
        for transb in *b"NTC" {
            let filled = |length, unit: f64| -> Vec<T> {
                (0..length).map(|index| T::narrow(whole(index) * unit)).collect()
            };
            let (a, b) = (filled(m * k, units[0]), filled(k * n, units[1]));
            let mut c = filled(m * n, if beta == 0.0 { f64::NAN } else { unit });
            let leading = [if transa == b'N' { m } else { k }, if transb == b'N' { k } else { n }];
            let arrays = [(a.as_ptr(), leading[0]), (b.as_ptr(), leading[1]), (c.as_mut_ptr(), m)];
            run(runtime, [transa, transb], SIZES, [alpha * units[2], beta.into()], arrays).unwrap();
            for (index, found) in c.iter().enumerate() {
                let term =
                    |t| entry(transa, index % m, t, [m, k]) * entry(transb, t, index / m, [k, n]);
                let exact = alpha * (0..k).map(term).sum::<Complex64>() + beta * whole(index);
                assert_eq!(found.widen(), exact * unit, "{transa} {transb} {shares:?} {beta}");
            }
        }
    }

    #[test]
    fn alpha_overflows_and_underflows_only_where_it_does_in_blas() {
        for (backend, limit) in [("cpu", "auto"), ("sim:1x1MiB", "auto"), ("sim:1x1MiB", "2KiB")] {
            let mut runtime = Runtime::new(Default::default(), None);
            runtime.settings.set("backend", backend.as_ref()).unwrap();
            runtime.settings.set("memory_limit", limit.as_ref()).unwrap();
            for (element, beta, sign) in Element::ALL.into_iter().flat_map(|element| {
                [(element, 0.0, 1.0), (element, 1.0, -1.0), (element, -3.0, 1.0)]
            }) {
                // Only A B is in range, or only alpha B.
                let (sums_first, alpha_first) = ([-0.8, 0.4, 0.8], [0.8, 0.4, -0.8]);
                for (transa, shares) in
                    [(b'N', alpha_first), (b'T', sums_first), (b'C', sums_first)]
                {
                    let shares = shares.map(|share| sign * share);
                    with_type!(element, T => check_scales::<T>(&runtime, transa, shares, beta));
                }
            }
        }
    }

    /// No entry may be updated twice, as it would be if the CPU started again after the GPU.
    #[test]
    fn after_a_fault_at_any_call_the_cpu_finishes() {
        const N: usize = 14;
        let trial = |routine: &str, fault, removed_wait| {
            let sim = Arc::new(Sim::new(1, 1 << 16));
            sim.control(|controls| (controls.fault, controls.removed_wait) = (fault, removed_wait));
            let mut runtime = Runtime::new(Default::default(), Some(sim.clone()));
            for (name, value) in [("backend", "gpu"), ("memory_limit", "2KiB"), ("log", "off")] {
                runtime.settings.set(name, value.as_ref()).unwrap();
            }
            runtime.settings.fallback = crate::settings::Fallback::Always;
            let mut arrays = [[1.0f64; N * N]; 2];
            // SAFETY: the arrays outlive the call.
            let [a, c] = arrays.each_mut().map(|array| {
                named(unsafe { RawMatrix::new(array.as_mut_ptr() as usize, N as i64) })
            });
            let ([alpha, beta], n, d) =
                ([2.0, 3.0].map(|value| named(Some(value.into()))), named(N as i64), Element::D);
            let [l, r, t, u] = b"LRTU".map(named);
            let (outcome, exact): (_, fn(usize, usize) -> f64) = match routine {
                "gemm" => {
                    (runtime.run(&gemm(d, t, t, n, n, n, alpha, a, a, beta, c).unwrap()), |_, _| {
                        31.0
                    })
                }
                "syrk" => {
                    (runtime.run(&syrk(d, u, t, n, n, alpha, a, beta, c).unwrap()), |i, j| {
                        if i <= j { 31.0 } else { 1.0 }
                    })
                }
                "left" => {
                    (runtime.run(&trsm(d, l, u, t, u, n, n, alpha, a, c).unwrap()), |i, _| {
                        2.0 * f64::from(i == 0)
                    })
                }
                _ => (runtime.run(&trsm(d, r, u, t, u, n, n, alpha, a, c).unwrap()), |_, j| {
                    2.0 * f64::from(j == N - 1)
                }),
            };
            match &outcome {
                Ok(_) => assert!(
                    (0..N * N).all(|at| arrays[1][at] == exact(at % N, at / N)),
                    "{routine} {fault:?}"
                ),
                Err(error) if removed_wait.is_some() => {
                    assert!(error.to_string().contains("race"), "{error}")
                }
                // Each row of B is a system, and so is lost if only its first columns come home.
                Err(error) => assert!(
                    routine == "right" && error.to_string().contains("part of B"),
                    "{error}"
                ),
            }
            (outcome, sim.control(|controls| controls.clone()))
        };
        for routine in ["gemm", "syrk", "left", "right"] {
            let (report, controls) = trial(routine, None, None);
            assert!(
                matches!(report.unwrap().details.choice, Choice::Tiles(_))
                    && controls.violations.is_empty()
            );
            for (at, fault) in
                (1..=controls.calls).flat_map(|at| [(at, Fault::Error), (at, Fault::Death)])
            {
                let _ = trial(routine, Some((at, fault)), None);
            }
            let wait = controls.waits.into_iter().find(|wait| wait.file().ends_with("pipeline.rs"));
            assert!(!trial(routine, None, Some(wait.unwrap())).1.violations.is_empty());
        }
    }
}
