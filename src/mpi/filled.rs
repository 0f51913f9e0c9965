//! The call whose A comes from the caller's `fill`, and whose B is whole on every rank.

use super::axis::{Axis, blocks};
use super::collective::{Collective, Summary};
use super::grid::{Grid, Scalapack, Scope};
use super::system::{Fill, SharedSystem, Solution, Source, clear, host_matrix};
use crate::error::Result;
use crate::matrix::{Shape, View};
use crate::report::Report;
use crate::runtime::{Argument, Runtime};

/// Arguments that one rank has checked by itself.
pub struct Filled<'a> {
    pub fill: Fill<'a>,
    pub b: View,
    /// Of the arguments that give `n`, `nrhs` and `b`.
    pub positions: [u8; 3],
}

impl Runtime {
    /// Solves with every rank of the communicator, even if this one's `arguments` were refused.
    pub(crate) fn distributed<'a>(
        &self,
        scalapack: &Scalapack,
        arguments: impl FnOnce() -> Result<Filled<'a>>,
    ) -> Result<Report> {
        let grid = Grid::of_communicator(scalapack)?;
        grid.together(|| self.filled_on(&grid, arguments()))
    }

    fn filled_on(&self, grid: &Grid, arguments: Result<Filled>) -> Result<Report> {
        let call = Collective::new(self, grid);
        let Filled { fill, b, positions: [n_at, nrhs_at, b_at] } = grid.agree(arguments)?;
        let (element, n, nrhs) = (b.element(), b.rows(), b.columns());
        let (name, verb) =
            if nrhs_at == b_at { ("b", "has a column count of") } else { ("nrhs", "is") };
        call.check_same(n_at, "n", "is", n)?;
        call.check_same(nrhs_at, name, verb, nrhs)?;
        call.check_same(b_at, "b", "has type", element.letter())?;
        call.check_arrays(&[Argument::new(b_at, "b", b.region())])?;

        // The first rank's B counts, so that rounding on the others cannot mix two systems.
        let whole = host_matrix(grid, b.shape())?;
        clear(&whole);
        grid.agree(if grid.index() == 0 { call.copy(whole.view(), b) } else { Ok(()) })?;
        grid.sum_region(Scope::All, whole.bytes());

        let deal = |block| {
            let [rows, columns, b_columns] = [(n, 0), (n, 1), (nrhs, 1)].map(|(count, way)| Axis {
                count,
                block,
                skip: 0,
                processes: grid.shape[way],
                turn: grid.place[way],
            });
            let own = host_matrix(grid, Shape::new(element, rows.held(), b_columns.held()))?;
            let system = SharedSystem {
                element,
                rows,
                columns,
                b_columns,
                a: Source::Fill(fill),
                b: own.view(),
            };
            pairs(&system, whole.view())
                .for_each(|[own, all]| own.region().copy_from(all.region()));
            Ok((system, own))
        };
        let collect = |system: SharedSystem, solution: Solution| {
            if solution.zero_pivot.is_some() {
                return Ok(());
            }
            clear(&whole);
            pairs(&system, whole.view())
                .for_each(|[own, all]| all.region().copy_from(own.region()));
            grid.sum_region(Scope::All, whole.bytes());
            call.copy(b, whole.view())
        };
        let routine = format!("{}distributed", element.letter());
        call.run(Summary { routine, element, n, nrhs, is_on_host: true }, deal, collect)
    }
}

/// Each of this rank's blocks of B, and its place in the `whole`.
fn pairs(system: &SharedSystem, whole: View) -> impl Iterator<Item = [View; 2]> {
    blocks(system.rows, system.b_columns, system.b)
        .map(move |([i, j], own)| [own, whole.block(i..i + own.rows(), j..j + own.columns())])
}
