//! Runs an operation on the host.

use num_complex::Complex64;

use super::memory::spoil;
use super::{decompose, int8, split};
use crate::backend::{Algorithm, MatrixStatistics, Op, Split, cpu};
use crate::matrix::{Arithmetic, Direction, Pivots, Shape, Trsm, View, with_type};
use crate::os::threads::Team;

pub const STRIP_WORKSPACE: usize = 256;

/// Like a real card's, the width falls as the strip grows, but at sizes that tests reach.
pub fn strip_width(rows: usize) -> usize {
    if rows <= 100 { 32 } else { 8 }
}

/// The shares of the matrix that cuSOLVER asks for: all of it in CUDA 11.2, and very little in 13.
pub fn vendor_workspace(algorithm: Algorithm, panel: Shape, greedy: bool) -> usize {
    let share = match algorithm {
        Algorithm::Fast if greedy => 1,
        Algorithm::Fast => 2_000,
        Algorithm::Legacy => 10_000,
    };
    256 + panel.storage() / share
}

/// cuFFT and cuSOLVER's decompositions ask for about as much again as the matrix.
pub fn workspace(op: Op) -> usize {
    match op {
        Op::Fft { a, .. } => a.region().bytes(),
        Op::Decompose { what, .. } => cpu::workspace(op) + what.a().region().bytes(),
        Op::Geqrf { a, .. } => 256 + a.region().bytes() / 100,
        _ => 0,
    }
}

pub fn run(op: Op, greedy_vendor: bool) -> Result<(), String> {
    let require =
        |condition: bool, problem: &str| condition.then_some(()).ok_or_else(|| problem.to_owned());
    let on_cpu = |op| cpu::run(op, &Team::new(1)).map_err(|error| error.to_string());
    match op {
        Op::Prefetch { .. } => {}
        Op::FactorStrip { strip, pivots, workspace, .. } => {
            require(
                strip.columns() <= strip_width(strip.rows())
                    && workspace.bytes() >= STRIP_WORKSPACE,
                "the strip is too wide for the card or its workspace",
            )?;
            spoil(workspace);
            on_cpu(Op::Getrf { algorithm: Algorithm::Fast, panel: strip, pivots, workspace })?;
            undo_swaps(strip, pivots);
        }
        Op::Getrf { algorithm, panel, workspace, .. } => {
            require(
                workspace.bytes() >= vendor_workspace(algorithm, panel.shape(), greedy_vendor),
                "the workspace is too small",
            )?;
            spoil(workspace);
            on_cpu(op)?;
            // cuSOLVER can lose NaNs, so a schedule that trusts it must fail its tests.
            cpu::replace(panel, |_, _, z| if z.is_nan() { Complex64::ZERO } else { z });
        }
        Op::Geqrf { a, workspace: given, .. } => {
            require(
                a.rows() >= a.columns() && given.bytes() >= workspace(op),
                "the matrix is wide, or the workspace is too small",
            )?;
            spoil(given);
            let range = MatrixStatistics::on_host(a);
            on_cpu(op)?;
            // Like cuSOLVER's, it fails where the entries' squares overflow or underflow.
            let size = MatrixStatistics { smallest: range.largest, ..range };
            if range.largest != 0.0 && !size.is_moderate(a.element()) {
                spoil(a.region());
            }
        }
        Op::Potrf { a, .. } => {
            require(
                a.rows() == a.columns() && a.rows() <= Op::POTRF_ORDER,
                "the matrix is too large or not square",
            )?;
            on_cpu(op)?;
        }
        Op::Gemm(gemm) if gemm.c.element().parts() == 2 => {
            on_cpu(op)?;
            // cuBLAS multiplies C by a complex beta, even if that is 1.
            cpu::replace(gemm.c, |_, _, z| if z.is_finite() { z } else { z * Complex64::ONE });
        }
        Op::Herk(herk) => {
            require(herk.c.rows() == herk.c.columns(), "C is not square")?;
            on_cpu(op)?;
        }
        Op::GatherRows { to, from, sources: None } => to.region().copy_from(from.region()),
        Op::GatherRows { to, from, sources: Some(sources) } => {
            // SAFETY: any bits are valid, and nothing else refers to the sources.
            for (i, &source) in unsafe { sources.values::<i32>() }.iter().enumerate() {
                let source = source as usize;
                to.block(i..=i, ..).region().copy_from(from.block(source..=source, ..).region());
            }
        }
        Op::Substitute(trsm @ Trsm { alpha, .. }) => {
            require(
                trsm.order() <= Op::SUBSTITUTE_ORDER && alpha == Complex64::ONE,
                "the triangle is too large, or alpha is not 1",
            )?;
            on_cpu(Op::Trsm(trsm))?;
        }
        Op::Residual { r, a, x, sizes } => {
            with_type!(r.element(), T => residual::<T>([r, a, x, sizes]))
        }
        Op::Assess(operands) => split::assess(operands),
        Op::Residues { to, from, seed } => {
            require(
                to.plane_bytes() * to.moduli.planes() <= to.memory.bytes(),
                "the residues do not fit",
            )?;
            int8::residues(to, from, seed);
        }
        Op::Int8Gemm { tile, element } => {
            let bytes = tile.padded().iter().product::<usize>()
                * tile.l.moduli.planes()
                * tile.l.kernel.sum_bytes();
            require(bytes <= tile.products.bytes(), "the products do not fit")?;
            require(
                tile.columns[0].is_multiple_of(tile.l.kernel.line_unit()),
                "the columns are not aligned",
            )?;
            int8::multiply(tile, element)?;
        }
        Op::Rebuild { c, tile } => int8::rebuild(c, tile),
        Op::Split(operands) => split::split(operands),
        Op::SplitUpdate { c, split, corner, half, .. } => {
            require(
                corner.iter().all(|line| line.is_multiple_of(Split::COLUMN_UNIT)),
                "the corner is inside a tile",
            )?;
            split::update(c, split, corner, half);
        }
        _ => {
            if let Op::Fft { workspace: given, .. } | Op::Decompose { workspace: given, .. } = op {
                require(given.bytes() >= workspace(op), "the workspace is too small")?;
                spoil(given);
            }
            match op {
                Op::Decompose { what, values, workspace } => {
                    decompose::run(what, values, workspace)?
                }
                _ => on_cpu(op)?,
            }
        }
    }
    Ok(())
}

fn residual<T: Arithmetic>([r, a, x, sizes]: [View; 4]) {
    for j in 0..r.columns() {
        // SAFETY: nothing else refers to these columns.
        let [r, sizes] = [r, sizes].map(|matrix| unsafe { matrix.column::<T>(j) });
        for (i, (entry, size)) in r.iter_mut().zip(sizes).enumerate() {
            let (mut lost, mut squares) = (T::zero(), Complex64::ZERO);
            for (a, x) in (0..x.rows()).map(|k| (a.get::<T>(i, k), x.get::<T>(k, j))) {
                let (term, a, x) = (T::zero() - a * x, a.widen(), x.widen());
                squares.re += (a.re * x.re).powi(2) + (a.im * x.im).powi(2);
                squares.im += (a.re * x.im).powi(2) + (a.im * x.re).powi(2);
                let next = *entry + term;
                let taken = next - *entry;
                lost += (*entry - (next - taken)) + (term - taken);
                *entry = next;
            }
            (*entry, *size) =
                (*entry + lost, T::narrow(Complex64::new(squares.re.sqrt(), squares.im.sqrt())));
        }
    }
}

fn undo_swaps(strip: View, pivots: Pivots) {
    // SAFETY: any bits are valid, and nothing writes the pivots meanwhile.
    let values: &[i64] = unsafe { pivots.region().shared_values() };
    let own: Vec<_> = values.iter().map(|pivot| pivot - pivots.rows().start as i64).collect();
    cpu::swap_rows(strip, 0, &own, Direction::Backwards);
}
