//! The meaning of the general operations: what they do to host memory. The simulator runs them so too.

use super::buffers::reserve_buffers;
use super::decompose::{eigenvalues, singular_values};
use super::fft::fft;
use super::householder::geqrf;
use super::matrix::{add, adjust, convert, copy_half, measure, swap_rows, transpose};
use super::panel::{getrf, potrf};
use super::products::{gemm, herk};
use super::triangular::trsm;
use crate::backend::{Decomposition, MatrixStatistics, Op};
use crate::error::Result;
use crate::matrix::{Arithmetic, Norm, pieces, with_type};
use crate::os::threads::Team;

/// Threads take turns at so many rows and columns of a Hermitian product, which evens their shares.
const HERK_TURN: usize = 64;

/// Runs `op` at once. It must not be one that only a card runs.
pub fn run(op: Op, team: &Team) -> Result<()> {
    match op {
        Op::Copy { to, from } => to.copy_from(from),
        // SAFETY: here and below, any bits are valid, and nothing else refers to the values.
        Op::Statistics { a, result } => {
            unsafe { result.values() }.copy_from_slice(&MatrixStatistics::words_of(a))
        }
        Op::SwapRows { a, pivots, direction } => {
            // SAFETY: any bits are valid, and nothing writes the pivots meanwhile.
            let values: &[i64] = unsafe { pivots.region().shared_values() };
            team.share(a.columns(), |columns| {
                swap_rows(a.block(.., columns), pivots.rows().start, values, direction);
            });
        }
        Op::Gemm(all) if team.size() > 1 && all.c.columns() > all.c.rows() => {
            team.share(all.c.columns(), |columns| gemm(all.block(0..all.c.rows(), columns)));
        }
        Op::Gemm(all) => team.share(all.c.rows(), |rows| gemm(all.block(rows, 0..all.c.columns()))),
        Op::Herk(all) if team.size() == 1 => herk(all),
        Op::Herk(all) => team.run(team.size(), |thread| {
            let turns =
                pieces(0..all.c.shape().order(), HERK_TURN).skip(thread).step_by(team.size());
            for (square, rectangle) in turns.map(|diagonal| all.part(diagonal)) {
                herk(square);
                gemm(rectangle);
            }
        }),
        Op::Trsm(all) => team.share(all.systems(), |systems| trsm(all.with_systems(systems))),
        Op::Potrf { a, half } => with_type!(a.element(), T => potrf::<T>(a, half)),
        Op::Getrf { panel, pivots, .. } => {
            // SAFETY: as for the statistics.
            let values = unsafe { pivots.region().values() };
            getrf(panel, 0, values);
            values.iter_mut().for_each(|pivot| *pivot += pivots.rows().start as i64);
        }
        Op::Geqrf { a, taus, .. } => {
            // SAFETY: as for the statistics.
            with_type!(a.element(), T => geqrf::<T>(a, unsafe { taus.values() }))
        }
        Op::CopyHalf { to, from, half } => copy_half(to, from, half),
        Op::Add { to, from } => add(to, from),
        Op::Transpose { to, from, conjugates } => team.share(from.rows(), |rows| {
            transpose(to.block(.., rows.clone()), from.block(rows, ..), conjugates);
        }),
        Op::Convert { to, from } => convert(to, from),
        Op::Adjust { a, how } => adjust(a, how),
        Op::Measure { a, norm, sizes } => team.share(norm.lines(a.shape()), |lines| {
            let bytes = lines.start * size_of::<f64>()..lines.end * size_of::<f64>();
            let part = if norm == Norm::Infinity { a.block(lines, ..) } else { a.block(.., lines) };
            // SAFETY: as above, since each line goes to one thread.
            measure(part, norm, unsafe { sizes.part(bytes, ..).values() });
        }),
        Op::Fft { a, direction, .. } => fft(a, direction, team),
        Op::Decompose { what, values, workspace } => {
            reserve_buffers(team, what.a().rows().max(what.a().columns()))?;
            let found = match what {
                Decomposition::Singular { a, u, vt, .. } => singular_values(a, u, vt, team)?,
                Decomposition::Eigen { a, half, vectors } => eigenvalues(a, half, vectors, team)?,
            };
            Decomposition::info(workspace).fill_from(&0i32.to_ne_bytes());
            Decomposition::perturbation(workspace).fill_from(&0f64.to_ne_bytes());
            with_type!(what.a().element().real(), T => {
                // SAFETY: as above.
                let places = unsafe { values.values::<T>() };
                places.iter_mut().zip(found).for_each(|(to, value)| *to = T::narrow(value.into()));
            });
        }
        _ => unreachable!("{} runs only on a card", op.name()),
    }
    Ok(())
}

/// Bytes of workspace that [`run`] needs for `op`.
pub fn workspace(op: Op) -> usize {
    if matches!(op, Op::Decompose { .. }) { Decomposition::INFO_BYTES } else { 0 }
}
