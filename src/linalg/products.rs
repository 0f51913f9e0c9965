//! gemm: C = alpha op(A) op(B) + beta C, in tiles that fit the budget.
//!
//! alpha enters where it does in reference BLAS, so the same values overflow and underflow: it scales
//! B if A is not transposed, and otherwise the finished sums.

use std::ops::Range;

use num_complex::Complex64;

use crate::backend::{Op, carved_bytes};
use crate::error::{ErrorKind, Result};
use crate::matrix::{
    Adjustment, Arithmetic, Element, Gemm, Operand, Shape, Transpose, View, pieces, with_type,
};
use crate::planner::{Work, tuning};
use crate::report::Choice;
use crate::runtime::{
    Argument, Budget, Call, Description, Origin, RawMatrix, Request, Resources, Routine,
};

struct Tiled {
    /// A and B are empty if alpha is zero, since BLAS does not read them then.
    gemm: Gemm,
    /// C, A and B.
    arrays: [Argument<View>; 3],
}

#[allow(clippy::too_many_arguments, reason = "they are BLAS's")]
pub fn gemm(
    element: Element,
    transa: Argument<u8>,
    transb: Argument<u8>,
    m: Argument<i64>,
    n: Argument<i64>,
    k: Argument<i64>,
    alpha: Argument<Complex64>,
    a: Argument<RawMatrix>,
    b: Argument<RawMatrix>,
    beta: Argument<Complex64>,
    c: Argument<RawMatrix>,
) -> Result<impl Routine> {
    let (transa, transb) = (transa.transpose()?, transb.transpose()?);
    let (m, n, k) = (m.dimension()?, n.dimension()?, k.dimension()?);
    let operand = |given: Argument<RawMatrix>, transpose, rows, columns| {
        let (rows, columns) =
            if transpose == Transpose::No { (rows, columns) } else { (columns, rows) };
        given.matrix(element, rows, columns).map(|stored| Operand { view: stored.value, transpose })
    };
    let (left, right, c) =
        (operand(a, transa, m, k)?, operand(b, transb, k, n)?, c.matrix(element, m, n)?);
    let gemm = Gemm { alpha: alpha.value, a: left, b: right, beta: beta.value, c: c.value };
    let gemm = gemm.with_terms(0..if gemm.alpha == Complex64::ZERO { 0 } else { k });
    Ok(Tiled { gemm, arrays: [c, a.with(gemm.a.view), b.with(gemm.b.view)] })
}

impl Tiled {
    fn sizes(&self) -> [usize; 3] {
        [self.gemm.c.rows(), self.gemm.c.columns(), self.gemm.terms()]
    }

    fn flops(&self) -> f64 {
        self.sizes().iter().map(|&size| size as f64).product::<f64>()
            * (2 * self.gemm.c.element().flop_weight()) as f64
    }

    /// A tile's m, n and k, and the sizes of A's, B's and C's tiles, of the sums', and of alpha.
    fn plan(&self, budget: Budget) -> ([usize; 3], [usize; 5]) {
        let sizes = |[m, n, k]: [usize; 3]| {
            let sums = if self.gemm.a.is_transposed() { m * n } else { 0 };
            [m * k, k * n, m * n, sums, 1]
                .map(|entries| entries.saturating_mul(self.gemm.c.element().bytes()))
        };
        let mut tile = self.sizes().map(|size| size.max(1));
        while carved_bytes(&sizes(tile)) > budget.bytes.min(budget.pick(tuning::TILE_BYTES))
            && tile != [1; 3]
        {
            let longest = tile.iter_mut().max().expect("there are three");
            *longest = longest.div_ceil(2);
        }
        (tile, sizes(tile))
    }

    /// Finds these `rows` and `columns` of C, so many terms at a time.
    fn multiply(
        &self,
        resources: Resources<5, 3>,
        [rows, columns]: [Range<usize>; 2],
        depth: usize,
    ) -> Result<View> {
        let Resources {
            executor,
            parts: [for_a, for_b, for_c, for_sums, for_alpha],
            origins: [of_c, of_a, of_b],
        } = resources;
        let (Gemm { alpha, a, b, beta, .. }, terms) = (self.gemm, self.gemm.terms());
        let fetch =
            |memory, origin: Origin, transpose, rows: Range<usize>, columns: Range<usize>| {
                let part = if transpose == Transpose::No {
                    origin.block(rows, columns)
                } else {
                    origin.block(columns, rows)
                };
                let view = View::packed(memory, part.view().shape());
                executor.bring(view, part).map(|()| Operand { view, transpose })
            };
        let scale = |a, factor| executor.run(Op::Adjust { a, how: Adjustment::Scale(factor) });
        let c = View::packed(for_c, Shape::new(self.gemm.c.element(), rows.len(), columns.len()));
        // BLAS does not read C if beta is zero.
        match beta {
            Complex64::ZERO => executor.run(Op::Adjust { a: c, how: Adjustment::Zero })?,
            _ => fetch(for_c, of_c, Transpose::No, rows.clone(), columns.clone())
                .and_then(|_| scale(c, beta))?,
        }
        let sums = if a.is_transposed() { View::packed(for_sums, c.shape()) } else { c };
        for part in pieces(0..terms, depth) {
            // Protects the tiles that are in use from the next ones.
            executor.finish()?;
            let left = fetch(for_a, of_a, a.transpose, rows.clone(), part.clone())?;
            let right = fetch(for_b, of_b, b.transpose, part.clone(), columns.clone())?;
            if !a.is_transposed() {
                scale(
                    right.view,
                    if b.transpose == Transpose::Conjugate { alpha.conj() } else { alpha },
                )?;
            }
            let beta = f64::from(part.start > 0 || !a.is_transposed()).into();
            executor.multiply(Gemm { beta, ..Gemm::assign(sums, left, right) })?;
        }
        if a.is_transposed() && terms > 0 {
            // C += alpha sums, as the product of one long column with a 1 x 1 matrix.
            with_type!(c.element(), T => executor.write(for_alpha, &[T::narrow(alpha)]))?;
            let column = |memory, length| View::packed(memory, Shape::new(c.element(), length, 1));
            let [c, sums] = [for_c, for_sums].map(|memory| column(memory, c.rows() * c.columns()));
            executor.multiply(Gemm {
                beta: Complex64::ONE,
                ..Gemm::assign(c, sums, column(for_alpha, 1))
            })?;
        }
        Ok(c)
    }
}

impl Routine for Tiled {
    fn describe(&self) -> Description {
        let ([c, a, b], terms) = (self.arrays, self.gemm.terms());
        let mut described = Description::of("gemm", c, Work::Products, self.flops())
            .with([a.bytes(), b.bytes()])
            .titled(&format!(" x {terms}"));
        described.is_empty |= terms == 0 && self.gemm.beta == Complex64::ONE;
        described.arrays.retain(|_| !described.is_empty);
        described
    }

    fn run(&self, call: &mut Call) -> Result<()> {
        if call.progress.has_output && self.gemm.beta != Complex64::ZERO {
            return Err(ErrorKind::DeviceFailed.because(
                "the GPU failed after changing part of C, so the CPU cannot start again.",
            ));
        }
        let request = Request {
            may_stay: false,
            ..Request::new("gemm", self.arrays.map(|array| array.value), self.flops())
        };
        call.execute(
            request,
            |budget| Ok(self.plan(budget)),
            |resources, tile @ [height, width, depth], progress| {
                let sizes @ [m, n, _] = self.sizes();
                if tile.iter().zip(sizes).any(|(&part, whole)| part < whole)
                    && progress.report.device.is_some()
                {
                    progress.report.details.choice = Choice::Tiles(tile);
                }
                for columns in pieces(0..n, width) {
                    for rows in pieces(0..m, height) {
                        let c = self.multiply(resources, [rows.clone(), columns.clone()], depth)?;
                        // Protects the tile, which is about to be written back.
                        resources.executor.finish()?;
                        progress.has_output = true;
                        resources
                            .executor
                            .send(resources.origins[0].block(rows, columns.clone()), c)?;
                    }
                }
                Ok(())
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::backend::sim::{Fault, Sim};
    use crate::report::Report;
    use crate::runtime::Runtime;

    /// The arrays must have these sizes.
    fn run<T: Arithmetic>(
        runtime: &Runtime,
        letters: [u8; 2],
        sizes: [usize; 3],
        scalars: [Complex64; 2],
        arrays: [(*const T, usize); 3],
    ) -> Result<Report> {
        fn named<V>(value: V) -> Argument<V> {
            Argument::new(1, "any", value)
        }
        let ([transa, transb], [alpha, beta]) = (letters.map(named), scalars.map(named));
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

    /// No tile of C may be updated twice, as it would be if the CPU started again after the GPU.
    #[test]
    fn a_fault_at_any_call_gives_the_right_product_or_an_error() {
        const N: usize = 12;
        let trial = |beta: f64, fault| {
            let sim = Arc::new(Sim::new(1, 1 << 20));
            sim.control(|controls| controls.fault = fault);
            let mut runtime = Runtime::new(Default::default(), Some(sim.clone()));
            for (name, value) in [("backend", "gpu"), ("memory_limit", "2KiB"), ("log", "off")] {
                runtime.settings.set(name, value.as_ref()).unwrap();
            }
            runtime.settings.fallback = crate::settings::Fallback::Always;
            let (ones, mut c) = ([1.0f64; N * N], [1.0f64; N * N]);
            let arrays = [ones.as_ptr(), ones.as_ptr(), c.as_mut_ptr()];
            let outcome = run(
                &runtime,
                *b"NT",
                [N; 3],
                [2.0.into(), beta.into()],
                arrays.map(|array| (array, N)),
            );
            assert!(outcome.is_err() || c == [2.0 * N as f64 + beta; N * N], "{fault:?}");
            (outcome, sim.control(|controls| controls.calls))
        };
        for beta in [0.0, 3.0] {
            let (report, calls) = trial(beta, None);
            assert!(matches!(report.unwrap().details.choice, Choice::Tiles(_)));
            let errors: Vec<_> = (1..=calls)
                .filter_map(|at| trial(beta, Some((at, Fault::Death))).0.err())
                .collect();
            assert_eq!(errors.is_empty(), beta == 0.0, "{errors:?}");
            assert!(errors.iter().all(|error| error.to_string().contains("part of C")));
        }
    }
}
