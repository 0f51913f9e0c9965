//! The call with `p?gesv`'s arguments, whose matrices are in ScaLAPACK's layout already.

use super::axis::Axis;
use super::collective::{Collective, Summary};
use super::grid::{Grid, Scalapack};
use super::system::{SharedSystem, Solution, Source, host_matrix};
use crate::error::{Result, bad_argument};
use crate::matrix::{Element, Region, Shape, View};
use crate::report::Report;
use crate::runtime::{Argument, Runtime, unallocated};

/// An unchecked matrix: its address, its first row and column counted from 1, and its descriptor.
#[derive(Clone, Copy)]
pub struct Described(pub usize, pub [i64; 2], pub Option<[i32; 9]>);

/// A checked one, of which only the submatrix is left.
struct Operand {
    rows: Axis,
    columns: Axis,
    /// This rank's part.
    view: View,
    /// The rows before the submatrix: in all, and on this rank.
    rows_before: [usize; 2],
}

const CONTEXT: usize = 1;

impl Runtime {
    /// Solves with every process of A's grid.
    ///
    /// # Safety
    /// The arrays must be as `p?gesv` wants them, and have no other user during the call.
    pub(crate) unsafe fn described(
        &self,
        scalapack: &Scalapack,
        element: Element,
        sizes: [i64; 2],
        [a, b]: [Described; 2],
        pivots: usize,
    ) -> Result<Report> {
        // If either names the grid, this rank can still tell the others what is wrong.
        let mut grids = [a, b].into_iter().flat_map(|matrix| matrix.2);
        let grid = grids.find_map(|descriptor| Grid::of_context(scalapack, descriptor[CONTEXT]));
        let grid = grid.ok_or_else(|| {
            bad_argument(6, "desca", "names no BLACS grid that holds this process. Call only from the processes of the grid")
        })?;
        // SAFETY: passed on to the caller.
        grid.together(|| unsafe { self.described_on(&grid, element, sizes, [a, b], pivots) })
    }

    /// # Safety
    /// As for [`Runtime::described`].
    unsafe fn described_on(
        &self,
        grid: &Grid,
        element: Element,
        [n, nrhs]: [i64; 2],
        [a, b]: [Described; 2],
        pivots: usize,
    ) -> Result<Report> {
        let call = Collective::new(self, grid);
        let check = || {
            let (n, nrhs) = (
                Argument::new(1, "n", n).dimension()?,
                Argument::new(2, "nrhs", nrhs).dimension()?,
            );
            // SAFETY: passed on to the caller.
            let (a, b) = unsafe {
                let a = operand(grid, 3, "a", a, Shape::new(element, n, n))?;
                (a, operand(grid, 8, "b", b, Shape::new(element, n, nrhs))?)
            };
            check_alignment(&a, &b)?;
            if pivots == 0 && a.view.rows() > 0 {
                return Err(unallocated(7, "ipiv"));
            }
            Ok((n, nrhs, a, b))
        };
        let (given, (n, nrhs, a, b)) = ([a, b], grid.agree(check())?);
        call.check_same(1, "n", "is", n)?;
        call.check_same(2, "nrhs", "is", nrhs)?;
        call.check_same(3, "a", "has type", element.letter())?;
        for (Described(_, [i, j], descriptor), (at, name)) in
            given.into_iter().zip([(3, "a"), (8, "b")])
        {
            call.check_same(at + 1, &format!("i{name}"), "is", i)?;
            call.check_same(at + 2, &format!("j{name}"), "is", j)?;
            let shared = format!("{:?}", &descriptor.unwrap_or_default()[2..8]);
            call.check_same(
                at + 3,
                &format!("desc{name}"),
                "has M, N, MB, NB, RSRC and CSRC of",
                shared,
            )?;
        }
        let [first_row, first_own] = a.rows_before;
        // SAFETY: the caller's array has an integer for each of this rank's rows.
        let pivots = unsafe { Region::new(pivots, (first_own + a.view.rows()) * size_of::<i32>()) }
            .part(first_own * size_of::<i32>().., ..);
        call.check_arrays(&[
            Argument::new(3, "a", a.view.region()),
            Argument::new(7, "ipiv", pivots),
            Argument::new(8, "b", b.view.region()),
        ])?;

        let deal = |_| {
            let own = host_matrix(grid, b.view.shape())?;
            grid.agree(call.copy(own.view(), b.view))?;
            // A block that is larger than A would only make the engines' buffers larger.
            let [rows, columns] =
                [a.rows, a.columns].map(|axis| Axis { block: axis.block.min(n), ..axis });
            let (a, b_columns) = (Source::Array(a.view), b.columns);
            Ok((SharedSystem { element, rows, columns, b_columns, a, b: own.view() }, own))
        };
        let collect = |system: SharedSystem, solution: Solution| {
            let values: Vec<_> =
                solution.pivots.iter().map(|pivot| pivot + first_row as i64).collect();
            call.devices.write_integers(pivots, &values)?;
            solution.zero_pivot.map_or_else(|| call.copy(b.view, system.b), |_| Ok(()))
        };
        let (routine, is_on_host) =
            (format!("p{}gesv", element.letter()), call.devices.holder(a.view.region()).is_none());
        call.run(Summary { routine, element, n, nrhs, is_on_host }, deal, collect)
    }
}

/// Checks the submatrix of this `shape` of the argument in `position`, as ScaLAPACK does.
///
/// # Safety
/// As for [`Runtime::described`].
unsafe fn operand(
    grid: &Grid,
    position: u8,
    name: &str,
    Described(address, first, descriptor): Described,
    shape: Shape,
) -> Result<Operand> {
    let refuse = |problem: String| bad_argument(position + 3, &format!("desc{name}"), problem);
    let descriptor = descriptor.ok_or_else(|| refuse("is a null pointer".to_owned()))?;
    let entry = |index: usize, least: usize, most: usize| {
        const NAMES: [&str; 9] = ["DTYPE", "CTXT", "M", "N", "MB", "NB", "RSRC", "CSRC", "LLD"];
        let value = usize::try_from(descriptor[index]).ok();
        value.filter(|value| (least..=most).contains(value)).ok_or_else(|| {
            let range = match most {
                usize::MAX => format!("at least {least}"),
                _ if most == least => least.to_string(),
                _ => format!("from {least} to {most}"),
            };
            refuse(format!("has {} = {}, which must be {range}", NAMES[index], descriptor[index]))
        })
    };
    entry(0, 1, 1)?;
    entry(CONTEXT, grid.context as usize, grid.context as usize)?;
    let axis = |way: usize, count: usize| -> Result<_> {
        let start =
            usize::try_from(first[way]).ok().filter(|&i| (1..=i32::MAX as usize).contains(&i));
        let start = start.ok_or_else(|| {
            let (name, value) = (format!("{}{name}", ["i", "j"][way]), first[way]);
            bad_argument(
                position + 1 + way as u8,
                &name,
                format!("is {value}, and must be from 1 to {}", i32::MAX),
            )
        })? - 1;
        let (processes, needed) =
            (grid.shape[way], if shape.order() == 0 { 0 } else { start + count });
        let (size, block) = (entry(2 + way, needed, usize::MAX)?, entry(4 + way, 1, usize::MAX)?);
        let turn = (grid.place[way] + processes - entry(6 + way, 0, processes - 1)?) % processes;
        Ok((Axis { count: size, block, skip: 0, processes, turn }, start..start + count))
    };
    let ((rows, down), (columns, across)) = (axis(0, shape.rows)?, axis(1, shape.columns)?);
    let ld = entry(8, if columns.held() > 0 { rows.held().max(1) } else { 1 }, usize::MAX)?;
    let held =
        Shape::new(shape.element, rows.held_before(down.end), columns.held_before(across.end));
    // SAFETY: passed on to the caller.
    let view = unsafe { View::new(address, held, ld.max(held.rows)) }
        .ok_or_else(|| refuse("describes more than any memory holds".to_owned()))?;
    let rows_before = [down.start, rows.held_before(down.start)];
    let view = view.block(rows_before[1].., columns.held_before(across.start)..);
    if address == 0 && !view.is_empty() {
        return Err(unallocated(position, name));
    }
    Ok(Operand { rows: rows.part(down), columns: columns.part(across), view, rows_before })
}

fn check_alignment(a: &Operand, b: &Operand) -> Result<()> {
    const START: &str = "must be 1 more than a multiple of the block size";
    let rules = [
        (a.rows.skip == 0, 4, "ia", START),
        (a.columns.skip == 0, 5, "ja", START),
        (a.rows.block == a.columns.block, 6, "desca", "must have square blocks, with MB = NB"),
        (b.rows.block == a.rows.block, 11, "descb", "must have the same MB as desca"),
        (b.rows.skip == 0, 9, "ib", START),
        (
            b.rows.turn == a.rows.turn,
            9,
            "ib",
            "must name a row that is in the same process row as A's row ia",
        ),
    ];
    let broken = rules.into_iter().find(|rule| !rule.0);
    broken.map_or(Ok(()), |(_, position, name, problem)| Err(bad_argument(position, name, problem)))
}
