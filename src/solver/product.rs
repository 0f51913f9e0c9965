//! gemm: C = alpha op(A) op(B) + beta C, in tiles that fit the budget.
//!
//! alpha enters where it does in reference BLAS, so the same values overflow and underflow: it scales
//! B if A is not transposed, and otherwise the finished sums.
//!
//! A card's only product is C -= op(A) B. So B's tile is transposed beforehand, and scaling is
//! itself a product: that of a tile, taken as one long column, with a 1 x 1 matrix.

use std::fmt;
use std::ops::Range;

use num_complex::Complex64;

use super::arguments::{Argument, TRANSPOSES, choice, dimension, matrix};
use super::desk::{Executor, Request, Room};
use super::lease::DeviceGuard;
use super::progress::Progress;
use super::task::{Array, Call, LEAST_GPU_FLOPS, Task};
use crate::backend::{Op, carve, carved_bytes};
use crate::error::{ErrorKind, Result};
use crate::matrix::{Adjustment, Arithmetic, Element, Shape, Transpose, View, pieces, with_type};

/// The most that all tiles take, on a card and on the CPU. It is not tuned, but keeps a tile's
/// length as one column within cuBLAS's integers.
const MOST_BYTES: [usize; 2] = [2 << 30, 256 << 20];

/// A matrix as it is stored, and how it enters the product.
#[derive(Clone, Copy)]
struct Operand(View, Transpose);

impl Operand {
    /// What is stored of these rows and columns of op(X).
    fn part(self, rows: Range<usize>, columns: Range<usize>) -> View {
        match self.1 {
            Transpose::No => self.0.block(rows, columns),
            _ => self.0.block(columns, rows),
        }
    }
}

pub struct Product {
    /// These two are empty if alpha is zero, since BLAS does not read them then.
    a: Operand,
    b: Operand,
    c: View,
    /// The length of each sum.
    terms: usize,
    alpha: Complex64,
    beta: Complex64,
}

impl Product {
    /// # Safety
    /// Each array must be valid for the sizes given, and C have no other user until the call has
    /// run.
    pub unsafe fn gemm(
        element: Element,
        [transa, transb]: [u8; 2],
        [m, n, k]: [i64; 3],
        [alpha, beta]: [Complex64; 2],
        [a, b, c]: [Argument; 3],
    ) -> Result<Self> {
        let (transa, transb) =
            (choice(1, "transa", transa, &TRANSPOSES)?, choice(2, "transb", transb, &TRANSPOSES)?);
        let (m, n, k) = (dimension(3, "m", m)?, dimension(4, "n", n)?, dimension(5, "k", k)?);
        let operand = |position, name, argument, transpose, rows, columns| {
            let shape = Shape::new(element, rows, columns);
            let shape = if transpose == Transpose::No { shape } else { shape.transposed() };
            // SAFETY: passed on to the caller.
            unsafe { matrix(position, name, argument, shape) }.map(|view| Operand(view, transpose))
        };
        let (a, b) = (operand(7, "a", a, transa, m, k)?, operand(9, "b", b, transb, k, n)?);
        let c = operand(12, "c", c, Transpose::No, m, n)?.0;
        let terms = if alpha == Complex64::ZERO { 0 } else { k };
        let (a, b) =
            (Operand(a.part(0..m, 0..terms), transa), Operand(b.part(0..terms, 0..n), transb));
        Ok(Self { a, b, c, terms, alpha, beta })
    }

    fn flops(&self) -> f64 {
        let entries = self.c.rows() as f64 * self.c.columns() as f64;
        2.0 * entries * (self.terms * self.c.element().flop_weight()) as f64
    }

    /// A tile's m, n and k, and the sizes of A's, B's and C's tiles, a spare one and three scalars.
    fn plan(&self, room: Room) -> ([usize; 3], [usize; 5]) {
        let bytes = self.c.element().bytes();
        let sizes = |[m, n, k]: [usize; 3]| {
            let [a, b, c] = [m * k, k * n, m * n].map(|entries| entries.saturating_mul(bytes));
            [a, b, c, b.max(c), 3 * bytes]
        };
        let most = room.bytes.min(MOST_BYTES[usize::from(room.is_cpu())]);
        let mut tile = [self.c.rows(), self.c.columns(), self.terms.max(1)];
        while carved_bytes(&sizes(tile)) > most && tile != [1; 3] {
            let longest = tile.iter_mut().max().expect("there are three");
            *longest = longest.div_ceil(2);
        }
        (tile, sizes(tile))
    }

    fn multiply(
        &self,
        desk: &Executor,
        sizes: [usize; 5],
        [height, width, depth]: [usize; 3],
        progress: &mut Progress,
    ) -> Result<()> {
        let element = self.c.element();
        let [for_a, for_b, for_c, spare, scalars] = carve(desk.memory, sizes);
        let values = [self.alpha, -self.beta, -Complex64::ONE];
        with_type!(element, T => desk.write(scalars, &values.map(T::narrow)))?;
        let scalars = View::packed(scalars, Shape::new(element, values.len(), 1));
        let [alpha, minus_beta, minus_one] = [0, 1, 2].map(|row| scalars.block(row..=row, ..));
        let fetch = |memory, part: View| {
            let tile = View::packed(memory, part.shape());
            desk.bring(tile, part).map(|()| tile)
        };
        // C -= op(A) B, with B = -factor op(B), or op(B) if there is no factor.
        let subtract_products = |c, rows: &Range<usize>, columns: &Range<usize>, factor| {
            for terms in pieces(0..self.terms, depth) {
                // Protects the tiles that are in use from the next ones.
                desk.finish()?;
                let (part, shape) = (
                    self.b.part(terms.clone(), columns.clone()),
                    Shape::new(element, terms.len(), columns.len()),
                );
                let mut b = View::packed(spare, shape);
                match self.b.1 {
                    Transpose::No => desk.bring(b, part)?,
                    _ => desk.run(Op::Transpose { to: b, from: fetch(for_b, part)? })?,
                }
                if let Some(factor) = factor {
                    let plain = std::mem::replace(&mut b, View::packed(for_b, shape));
                    clear(desk, b)?;
                    subtract_multiple(desk, b, plain, factor, self.b.1 == Transpose::Conjugate)?;
                }
                let a = fetch(for_a, self.a.part(rows.clone(), terms))?;
                desk.run(Op::Update { c, a, transpose: self.a.1, b })?;
            }
            Result::Ok(())
        };
        for (columns, rows) in pieces(0..self.c.columns(), width).flat_map(|columns| {
            pieces(0..self.c.rows(), height).map(move |rows| (columns.clone(), rows))
        }) {
            let home = self.c.block(rows.clone(), columns.clone());
            let [first, second] = [for_c, spare].map(|memory| View::packed(memory, home.shape()));
            // BLAS does not read C if beta is zero.
            let add_beta_c = |c, memory| match self.beta {
                Complex64::ZERO => Ok(()),
                _ => subtract_multiple(desk, c, fetch(memory, home)?, minus_beta, false),
            };
            let c = if self.a.1 == Transpose::No || self.terms == 0 {
                // C = beta C + A (alpha op(B))
                if self.beta == Complex64::ONE {
                    desk.bring(first, home)?;
                } else {
                    clear(desk, first)?;
                    add_beta_c(first, spare)?;
                }
                subtract_products(first, &rows, &columns, Some(alpha))?;
                first
            } else {
                // C = alpha (op(A) op(B)) + beta C. Only a scaling can conjugate B.
                let factor = (self.b.1 == Transpose::Conjugate).then_some(minus_one);
                clear(desk, first)?;
                subtract_products(first, &rows, &columns, factor)?;
                clear(desk, second)?;
                subtract_multiple(desk, second, first, alpha, false)?;
                // Protects the sums from C, which takes their place.
                desk.finish()?;
                add_beta_c(second, for_c)?;
                second
            };
            // Protects the tile, which is about to go home.
            desk.finish()?;
            progress.has_output = true;
            desk.send(home, c)?;
        }
        Ok(())
    }
}

fn clear(desk: &Executor, a: View) -> Result<()> {
    desk.run(Op::Adjust { a, how: Adjustment::Zero })
}

/// `to` -= `factor` `from`, or the same of `from`'s conjugate. Both are packed, and `factor` is 1 x 1.
fn subtract_multiple(
    desk: &Executor,
    to: View,
    from: View,
    factor: View,
    conjugate: bool,
) -> Result<()> {
    let column = Shape::new(to.element(), to.rows() * to.columns(), 1);
    let (a, transpose) = match conjugate {
        true => (View::packed(from.region(), column.transposed()), Transpose::Conjugate),
        false => (View::packed(from.region(), column), Transpose::No),
    };
    desk.run(Op::Update { c: View::packed(to.region(), column), a, transpose, b: factor })
}

impl Task for Product {
    fn name(&self) -> String {
        format!("{}gemm", self.c.element().letter())
    }

    fn arrays(&self) -> Vec<Array> {
        let arrays = [(7, "a", self.a.0), (9, "b", self.b.0), (12, "c", self.c)];
        let arrays = arrays.into_iter().filter(|_| !self.is_empty());
        arrays.map(|(position, name, view)| (position, name, view.region())).collect()
    }

    fn is_empty(&self) -> bool {
        self.c.is_empty() || (self.terms == 0 && self.beta == Complex64::ONE)
    }

    fn is_small(&self) -> bool {
        self.flops() < LEAST_GPU_FLOPS
    }

    fn perform(
        &self,
        call: &Call,
        lease: Option<&mut DeviceGuard>,
        progress: &mut Progress,
    ) -> Result<()> {
        if progress.has_output && self.beta != Complex64::ZERO {
            return Err(ErrorKind::DeviceFailed.because(
                "the GPU failed after changing part of C, so the CPU cannot start again.",
            ));
        }
        let request = Request {
            method: "gemm",
            matrices: &[self.c, self.a.0, self.b.0],
            may_stay: false,
            flops: self.flops(),
        };
        let plan = |room: Room| Ok(self.plan(room));
        call.at_desk(lease, request, progress, plan, |desk, sizes, tile, progress| {
            let [m, n, k] = tile;
            let is_cut = m < self.c.rows() || n < self.c.columns() || k < self.terms;
            if is_cut && progress.report.device.is_some() {
                progress.report.reason = format!("in tiles of {m} x {n} x {k}");
            }
            self.multiply(desk, sizes, tile, progress)
        })
    }
}

impl fmt::Display for Product {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (m, n) = (self.c.rows(), self.c.columns());
        write!(formatter, "{} of {m} x {n} x {}", self.name(), self.terms)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::backend::sim::{Fault, Sim};
    use crate::solver::Solver;

    /// Checks each pair of transposes on matrices of small integers times these powers of two, whose
    /// products are exact. The powers are those of A, B and alpha, as shares of the type's range.
    fn check_scales<T: Arithmetic>(solver: &Solver, transa: u8, shares: [f64; 3], beta: f64) {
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
            let arrays = arrays.map(|(array, ld)| Argument(array as usize, ld as i64));
            let (sizes, scalars) = (SIZES.map(|size| size as i64), [alpha * units[2], beta.into()]);
            // SAFETY: the arrays have these sizes, and outlive the call.
            let task =
                unsafe { Product::gemm(T::ELEMENT, [transa, transb], sizes, scalars, arrays) };
            solver.run(&task.unwrap()).unwrap();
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
            let mut solver = Solver::new();
            solver.set_option("backend", backend).unwrap();
            solver.set_option("memory_limit", limit).unwrap();
            for (element, beta, sign) in Element::ALL.into_iter().flat_map(|element| {
                [(element, 0.0, 1.0), (element, 1.0, -1.0), (element, -3.0, 1.0)]
            }) {
                // Only A B is in range, or only alpha B.
                let (sums_first, alpha_first) = ([-0.8, 0.4, 0.8], [0.8, 0.4, -0.8]);
                for (transa, shares) in
                    [(b'N', alpha_first), (b'T', sums_first), (b'C', sums_first)]
                {
                    let shares = shares.map(|share| sign * share);
                    with_type!(element, T => check_scales::<T>(&solver, transa, shares, beta));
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
            let mut solver = Solver::new().on_platform(sim.clone());
            for (name, value) in [("backend", "gpu"), ("memory_limit", "2KiB"), ("log", "off")] {
                solver.set_option(name, value).unwrap();
            }
            solver.settings.fallback = crate::settings::Fallback::Always;
            let (ones, mut c) = ([1.0f64; N * N], [1.0f64; N * N]);
            let arrays = [ones.as_ptr(), ones.as_ptr(), c.as_mut_ptr()];
            let arrays = arrays.map(|array| Argument(array as usize, N as i64));
            let scalars = [2.0.into(), beta.into()];
            // SAFETY: the arrays have these sizes, and outlive the call.
            let task = unsafe { Product::gemm(Element::D, *b"NT", [N as i64; 3], scalars, arrays) };
            let outcome = solver.run(&task.unwrap());
            assert!(outcome.is_err() || c == [2.0 * N as f64 + beta; N * N], "{fault:?}");
            (outcome, sim.control(|controls| controls.calls))
        };
        for beta in [0.0, 3.0] {
            let (report, calls) = trial(beta, None);
            assert!(report.unwrap().reason.contains("tiles"));
            let errors: Vec<_> = (1..=calls)
                .filter_map(|at| trial(beta, Some((at, Fault::Death))).0.err())
                .collect();
            assert_eq!(errors.is_empty(), beta == 0.0, "{errors:?}");
            assert!(errors.iter().all(|error| error.to_string().contains("part of C")));
        }
    }
}
