//! The simulated cuSOLVER's SVD and eigensolver.

use crate::device::{Decomposition, Op, Survey, Svd, run_on_host};
use crate::scalar::Element;
use crate::threads::Team;
use crate::view::Region;

pub fn run(what: Decomposition, values: Region, workspace: Region) -> Result<(), String> {
    let a = what.a();
    if a.rows() < a.columns() || !Survey::on_host(a).largest.is_finite() {
        return Err("the matrix is wide or not finite".to_owned());
    }
    run_on_host(Op::Decompose { what, values, workspace }, &Team::new(1))
        .map_err(|error| error.to_string())?;
    if let Decomposition::Singular { u, vt, by: Svd::Polar, .. } = what {
        if u.is_empty() || vt.is_empty() {
            return Err("gesvdp needs room for both kinds of vector".to_owned());
        }
        perturb(a.element(), values, workspace);
    }
    Ok(())
}

/// Like gesvdp, raises the smallest values of a matrix that it finds ill-conditioned, and says so.
fn perturb(element: Element, values: Region, workspace: Region) {
    let mut bytes = vec![0; values.bytes()];
    values.copy_to(&mut bytes);
    let found = element.decode(&bytes);
    let least = found[0] * if element.is_single() { 1e-3 } else { 1e-11 };
    if found[found.len() - 1] < least {
        values.fill_from(
            &element.encode(&found.iter().map(|value| value.max(least)).collect::<Vec<_>>()),
        );
        Decomposition::perturbation(workspace).fill_from(&least.to_ne_bytes());
    }
}
