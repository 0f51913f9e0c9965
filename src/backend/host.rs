//! The meaning of the general operations: what they do to host memory. The simulator runs them so,
//! and so does the CPU backend.

use super::{Decomposition, MatrixStatistics, Op};
use crate::backend::cpu;
use crate::error::Result;
use crate::matrix::{Arithmetic, Norm, Transpose, View, with_type};
use crate::os::threads::Team;

/// Runs `op` at once. It must not be one that only the LU of a card uses.
pub fn run_on_host(op: Op, team: &Team) -> Result<()> {
    match op {
        Op::Copy { to, from } => to.copy_from(from),
        // SAFETY: here and below, any bits are valid, and nothing else refers to the values.
        Op::Statistics { a, result } => {
            unsafe { result.values() }.copy_from_slice(&MatrixStatistics::words_of(a))
        }
        Op::SwapRows { a, pivots, direction } => {
            // SAFETY: as above.
            let values: &[i64] = unsafe { pivots.region().values() };
            team.share(a.columns(), |columns| {
                cpu::swap_rows(a.block(.., columns), pivots.rows().start, values, direction);
            });
        }
        Op::SolveTriangle { triangle, b } => {
            team.share(b.columns(), |columns| cpu::solve_triangle(triangle, b.block(.., columns)));
        }
        Op::Update { c, a, transpose: Transpose::No, b } => team.share(c.rows(), |rows| {
            cpu::update(c.block(rows.clone(), ..), a.block(rows, ..), Transpose::No, b);
        }),
        Op::Update { c, a, transpose, b } => team.share(c.rows(), |rows| {
            cpu::update(c.block(rows.clone(), ..), a.block(.., rows), transpose, b);
        }),
        Op::Transpose { to, from } => team.share(from.rows(), |rows| {
            cpu::transpose(to.block(.., rows.clone()), from.block(rows, ..));
        }),
        Op::Convert { to, from } => cpu::convert(to, from),
        Op::Adjust { a, how } => cpu::adjust(a, how),
        Op::Measure { a, norm, sizes } => team.share(norm.lines(a.shape()), |lines| {
            let bytes = lines.start * size_of::<f64>()..lines.end * size_of::<f64>();
            let part = if norm == Norm::Infinity { a.block(lines, ..) } else { a.block(.., lines) };
            // SAFETY: as above, since each line goes to one thread.
            cpu::measure(part, norm, unsafe { sizes.part(bytes, ..).values() });
        }),
        Op::Fft { a, both, direction, workspace } => {
            cpu::fft(a, direction, team);
            if both {
                let turned = View::within(workspace, a.shape().transposed());
                run_on_host(Op::Transpose { to: turned, from: a }, team)?;
                cpu::fft(turned, direction, team);
                run_on_host(Op::Transpose { to: a, from: turned }, team)?;
            }
        }
        Op::Decompose { what, values, workspace } => {
            cpu::reserve_buffers(team, what.a().rows().max(what.a().columns()))?;
            let found = match what {
                Decomposition::Singular { a, u, vt, .. } => cpu::singular_values(a, u, vt, team)?,
                Decomposition::Eigen { a, half, vectors } => {
                    cpu::eigenvalues(a, half, vectors, team)?
                }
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

/// Bytes of workspace that [`run_on_host`] needs for `op`.
pub fn workspace_on_host(op: Op) -> usize {
    match op {
        Op::Fft { a, both: true, .. } => a.shape().transposed().storage(),
        Op::Decompose { .. } => Decomposition::INFO_BYTES,
        _ => 0,
    }
}
