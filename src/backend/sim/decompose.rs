//! The simulated cuSOLVER's SVD and eigensolver.

use num_complex::Complex64;

use super::memory::spoil;
use crate::backend::{Decomposition, MatrixStatistics, Op, Svd, cpu};
use crate::error::Result;
use crate::matrix::{Arithmetic, Element, Region, View, with_type};
use crate::os::threads::Team;

/// A way in which cuSOLVER's SVD or eigensolver goes wrong. All but the first leave INFO at 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The call returns an error status, and leaves rubbish.
    Status,
    /// The two values that are least in size share one vector. If both are zero the residual stays
    /// right, as when syevd fails on a matrix of rank one.
    NotOrthogonal,
    /// The same, only in single precision.
    NotOrthogonalInSingle,
    /// The first and last vectors change places, and so stay orthonormal.
    MisplacedVectors,
    /// The value that is largest in size is a tenth too large.
    WrongValue,
    /// One entry of the vectors is NaN, or with no vectors one value.
    NotANumber,
}

pub fn run(
    what: Decomposition,
    values: Region,
    workspace: Region,
) -> std::result::Result<(), String> {
    let a = what.a();
    if a.rows() < a.columns() || !MatrixStatistics::on_host(a).largest.is_finite() {
        return Err("the matrix is wide or not finite".to_owned());
    }
    cpu::run(Op::Decompose { what, values, workspace }, &Team::new(1))
        .map_err(|error| error.to_string())?;
    blur(a.element(), values);
    if let Decomposition::Singular { u, vt, by: Svd::Polar, .. } = what {
        if u.is_empty() || vt.is_empty() {
            return Err("gesvdp needs room for both kinds of vector".to_owned());
        }
        perturb(a.element(), values, workspace);
    }
    Ok(())
}

fn read(element: Element, values: Region) -> Vec<f64> {
    let mut bytes = vec![0; values.bytes()];
    values.copy_to(&mut bytes);
    element.decode(&bytes)
}

fn write(element: Element, values: Region, found: impl Iterator<Item = f64>) {
    values.fill_from(&element.encode(&found.collect::<Vec<_>>()));
}

/// Like cuSOLVER, keeps each value only to the rounding of the largest.
fn blur(element: Element, values: Region) {
    let found = read(element, values);
    let largest = found[0].abs().max(found[found.len() - 1].abs());
    let unit = element.epsilon() / 2.0 / crate::matrix::normalizer(largest);
    if unit > 0.0 {
        write(element, values, found.iter().map(|value| (value / unit).round() * unit));
    }
}

/// Like gesvdp, raises the smallest values of a matrix that it finds ill-conditioned, and says so.
fn perturb(element: Element, values: Region, workspace: Region) {
    let found = read(element, values);
    let least = found[0] * if element.is_single() { 1e-3 } else { 1e-11 };
    if found[found.len() - 1] < least {
        write(element, values, found.iter().map(|value| value.max(least)));
        Decomposition::perturbation(workspace).fill_from(&least.to_ne_bytes());
    }
}

/// Spoils the results of `op` as the controls ask, if it is a decomposition.
pub fn play_faults(op: Op, never_converges: bool, flaw: Option<Flaw>) -> Result<()> {
    let Op::Decompose { what, values, workspace } = op else { return Ok(()) };
    if never_converges {
        Decomposition::info(workspace).fill_from(&3i32.to_ne_bytes());
    }
    let Some(flaw) = flaw else { return Ok(()) };
    let (element, vectors) = (what.a().element(), what.vectors().pop());
    let mut found = read(element, values);
    let mut by_size: Vec<usize> = (0..found.len()).collect();
    by_size.sort_by(|&i, &j| found[i].abs().total_cmp(&found[j].abs()));
    let last = found.len() - 1;
    // The vectors of Vᴴ are its rows.
    let are_rows = matches!(what, Decomposition::Singular { vt, .. } if !vt.is_empty());
    let vector =
        |all: View, k: usize| if are_rows { all.block(k..=k, ..) } else { all.block(.., k..=k) };
    match (flaw, vectors) {
        (Flaw::Status, _) => {
            op.accesses()[1].iter().copied().for_each(spoil);
            return Err(Decomposition::failure(6));
        }
        (Flaw::NotOrthogonalInSingle, _) if !element.is_single() => {}
        (Flaw::NotOrthogonal | Flaw::NotOrthogonalInSingle, Some(all)) => {
            let [to, from] = [by_size[0], by_size[last.min(1)]].map(|k| vector(all, k).region());
            to.copy_from(from);
        }
        (Flaw::MisplacedVectors, Some(all)) => {
            let [first, last] = [0, last].map(|k| vector(all, k).region());
            let mut saved = vec![0; first.bytes()];
            first.copy_to(&mut saved);
            first.copy_from(last);
            for (run, bytes) in saved.chunks(last.width()).enumerate() {
                last.part(.., run..=run).fill_from(bytes);
            }
        }
        (Flaw::WrongValue, _) => found[by_size[last]] *= 1.1,
        (Flaw::NotANumber, Some(all)) => with_type!(element, T => {
            let entry = all.block(last..=last, last..=last).region();
            entry.fill_from(bytemuck::bytes_of(&T::narrow(Complex64::from(f64::NAN))));
        }),
        (Flaw::NotANumber, None) => found[last / 2] = f64::NAN,
        (_, None) => {}
    }
    write(element, values, found.into_iter());
    Ok(())
}
