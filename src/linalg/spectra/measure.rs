//! The norms of the rows and columns of a matrix on a card.

use crate::backend::cpu::{LineNorms, Scaling, collected, filled};
use crate::backend::{Decomposition, MatrixStatistics, Op, carve, carved_bytes};
use crate::error::Result;
use crate::matrix::{Arithmetic, Norm, Region, Shape, View, pieces, with_type};
use crate::runtime::Executor;

const NORMS: [Norm; 3] = [Norm::Largest, Norm::One, Norm::Frobenius];
const LINE_BYTES: usize = NORMS.len() * size_of::<f64>();

/// Rows are measured as the columns of a transposed copy, in at most so many strips.
const MOST_STRIPS: usize = 8;

/// The sizes of the copy of a strip of so many `rows`, and of the norms.
fn parts(a: Shape, rows: usize) -> [usize; 2] {
    [Shape::new(a.element, a.columns, rows).storage(), rows.max(a.columns) * LINE_BYTES]
}

/// The least memory that [`scaling`] can work in.
pub fn least_bytes(a: Shape) -> usize {
    carved_bytes(&parts(a, a.rows.div_ceil(MOST_STRIPS)))
}

/// Measures the matrix of `what`, which had these `statistics` before it was multiplied by `scale`.
pub fn scaling(
    executor: Executor,
    what: Decomposition,
    statistics: MatrixStatistics,
    scale: f64,
    memory: Region,
) -> Result<Scaling> {
    let (a, is_hermitian) = (what.a(), matches!(what, Decomposition::Eigen { .. }));
    let height = (1..=MOST_STRIPS)
        .map(|strips| a.rows().div_ceil(strips))
        .find(|&rows| carved_bytes(&parts(a.shape(), rows)) <= memory.bytes())
        .expect("the plan has the least bytes");
    let [copy, results] = carve(memory, parts(a.shape(), height));
    let turned = |from: View| {
        let to = View::within(copy, from.shape().transposed());
        executor.run(Op::Transpose { to, from, conjugates: false }).map(|()| to)
    };
    let mut columns = filled(a.columns(), LineNorms::default())?;
    let mut rows = filled(a.rows(), LineNorms::default())?;
    measure_columns(executor, a, results, &mut columns)?;
    for strip in pieces(0..a.rows(), height) {
        measure_columns(executor, turned(a.block(strip.clone(), ..))?, results, &mut rows[strip])?;
    }
    let diagonal = with_type!(a.element(), T => {
        let entries = executor.read::<T>(turned(a.diagonal())?.region())?;
        let entries = entries.iter().map(|entry| entry.widen());
        collected(entries.map(|entry| if is_hermitian { entry.re } else { entry.norm() }))?
    });
    let least_normal =
        if a.element().is_single() { f32::MIN_POSITIVE.into() } else { f64::MIN_POSITIVE };
    let scaling = Scaling {
        unit: 1.0 / scale,
        columns,
        rows,
        diagonal,
        least: statistics.smallest / statistics.largest,
        has_underflow: statistics.smallest * scale < least_normal,
    };
    Ok(if is_hermitian { scaling.mirrored() } else { scaling })
}

fn measure_columns(
    executor: Executor,
    a: View,
    results: Region,
    to: &mut [LineNorms],
) -> Result<()> {
    let (count, bytes) = (a.columns(), a.columns() * size_of::<f64>());
    for (index, norm) in NORMS.into_iter().enumerate() {
        let sizes = results.part(index * bytes..(index + 1) * bytes, ..);
        executor.run(Op::Measure { a, norm, sizes })?;
    }
    let found = executor.read::<f64>(results.part(..count * LINE_BYTES, ..))?;
    for (j, norms) in to.iter_mut().enumerate() {
        let [largest, sum, length] = [0, 1, 2].map(|index| found[index * count + j]);
        *norms = LineNorms { largest, sum, squares: length * length };
    }
    Ok(())
}
