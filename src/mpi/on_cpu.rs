//! The solve by the program's own ScaLAPACK.

use std::ffi::c_int;

use super::axis::{Axis, blocks};
use super::grid::Grid;
use super::system::{SharedSystem, Solution, Source, host_matrix};
use crate::backend::MatrixStatistics;
use crate::error::{ErrorKind, Result};
use crate::matrix::{Shape, View};
use crate::os::exit;
use crate::os::headroom::Claim;
use crate::runtime::OpenDevices;

/// Solves `system`. `spoilt` is set once the caller's A may have changed.
pub fn solve(
    grid: &Grid,
    devices: &OpenDevices,
    system: SharedSystem,
    spoilt: &mut bool,
) -> Result<Solution> {
    let share = system.share();
    let in_place = match system.a {
        Source::Array(a) => devices.usable_on_host(a),
        _ => None,
    };
    let shape = if in_place.is_some() { Shape { columns: 0, ..share } } else { share };
    let copy = host_matrix(grid, shape)?;
    grid.agree(check_size("A", shape).and(check_size("B", system.b.shape())))?;
    let _workspace = grid.agree(Claim::new(workspace_bytes(&system)))?;
    let a = in_place.unwrap_or(copy.view());
    let copied = match system.a {
        Source::Fill(fill) => {
            blocks(system.rows, system.columns, a).for_each(|(corner, block)| fill(corner, block));
            None
        }
        Source::Array(given) => in_place.is_none().then_some(given.region()),
    };
    grid.agree(copied.map_or(Ok(()), |given| devices.copy(a.region(), given)))?;

    *spoilt = matches!(system.a, Source::Array(_));
    let mut pivots = vec![0; share.rows + 2 * system.rows.block];
    let info = gesv(grid, &system, a, &mut pivots);
    grid.agree(match info {
        0.. => copied.map_or(Ok(()), |given| devices.copy(given, a.region())),
        _ => Err(ErrorKind::Internal.because(format!(
            "ScaLAPACK returned INFO = {info}. Link a ScaLAPACK with 32-bit integers."
        ))),
    })?;
    // ScaLAPACK's INFO misses the zero of a 1 x 1 matrix.
    let mut diagonal = blocks(system.rows, system.columns, a).filter(|([i, j], _)| i == j);
    let zero = diagonal.find_map(|([start, _], block)| {
        Some(start + MatrixStatistics::on_host(block.diagonal()).zero_pivot()?)
    });
    let (zero, refused) = (grid.least(zero), grid.least((info > 0).then_some(info as usize)));
    let zero_pivot = zero.into_iter().chain(refused).min();
    Ok(Solution {
        zero_pivot,
        is_zero: zero_pivot == zero,
        pivots: pivots[..share.rows].iter().map(|&pivot| pivot.into()).collect(),
    })
}

/// An estimate of what ScaLAPACK allocates: a few panels of A and B, and BLACS's copies of them.
/// It ends the job if it cannot.
fn workspace_bytes(system: &SharedSystem) -> usize {
    const PANELS: usize = 4;
    let lines = system.rows.held() + system.columns.held() + system.b.columns();
    PANELS * lines * system.rows.block.min(system.rows.count) * system.element.bytes()
}

/// ScaLAPACK finds entries with 32-bit arithmetic.
fn check_size(name: &str, Shape { rows, columns, .. }: Shape) -> Result<()> {
    if rows * columns <= c_int::MAX as usize {
        return Ok(());
    }
    Err(ErrorKind::Unsupported.because(format!(
        "its {rows} x {columns} part of {name} is past ScaLAPACK's {} entries. Start more ranks.",
        c_int::MAX
    )))
}

fn gesv(grid: &Grid, system: &SharedSystem, a: View, pivots: &mut [c_int]) -> c_int {
    let SharedSystem { rows, columns, b_columns, b, .. } = *system;
    let descriptor = |across: Axis, view: View| {
        let source = |axis: Axis, place| (place + axis.processes - axis.turn) % axis.processes;
        let (row, column) = (source(rows, grid.place[0]), source(across, grid.place[1]));
        let [m, n, mb, nb, row, column, ld] = [
            rows.count,
            across.skip + across.count,
            rows.block,
            across.block,
            row,
            column,
            view.ld(),
        ]
        .map(|number| number as c_int);
        [1, grid.context, m, n, mb, nb, row, column, ld]
    };
    let (of_a, of_b) = (descriptor(columns, a), descriptor(b_columns, b));
    // Columns of B's first block that come before its own are counted, but never touched.
    let skipped = if b_columns.turn == 0 { b_columns.skip } else { 0 };
    let start = b.address().wrapping_sub(skipped * b.region().pitch());
    let [n, nrhs, jb] = [rows.count, b_columns.count, b_columns.skip + 1].map(|x| x as c_int);
    let (gesv, pivots, mut info) = (grid.scalapack.gesv, pivots.as_mut_ptr(), 0);
    // SAFETY: the descriptors describe the views, and the pivots have the room that it asks for.
    exit::allowed(|| unsafe {
        gesv(&n, &nrhs, a.address(), &1, &1, &of_a, pivots, start, &1, &jb, &of_b, &mut info)
    });
    info
}
