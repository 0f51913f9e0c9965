//! cuSOLVER's SVD and eigensolver. The card's context must be current.

use std::ffi::c_int;

use cudarc::driver::sys::CUstream;

use super::driver::result;
use super::handles::{Solver, check_solver};
use super::vendor::{Status, data_type};
use crate::algebra::Half;
use crate::device::{Decomposition, Svd, carve, carved_bytes};
use crate::error::{ErrorKind, Result};
use crate::view::{Region, View};

/// The data types of the matrix and its values, then m, n and lda.
fn sizes(a: View) -> ([c_int; 2], [i64; 3]) {
    let types = [a.element(), a.element().real()].map(data_type);
    (types, [a.rows(), a.columns(), a.ld()].map(|size| size as i64))
}

/// LAPACK's job letters for `u` and `vt`, and leading dimensions that are valid even for none.
fn jobs(a: View, u: View, vt: View) -> ([i8; 2], [i64; 2]) {
    let letter = |(view, count): (View, usize)| match count {
        _ if view.is_empty() => b'N' as i8,
        _ if count == a.columns() => b'S' as i8,
        _ => b'A' as i8,
    };
    let leading = [a.rows().max(u.ld()), a.columns().max(vt.ld())];
    ([(u, u.columns()), (vt, vt.rows())].map(letter), leading.map(|ld| ld as i64))
}

/// gesvdp's flags for vectors and for thin ones.
fn polar_jobs(a: View, u: View) -> [c_int; 2] {
    [1, (u.columns() <= a.columns()).into()]
}

/// gesvdp gives V and not Vᴴ. That comes between INFO and cuSOLVER's own workspace.
fn own_bytes(what: Decomposition) -> [usize; 2] {
    match what {
        Decomposition::Singular { vt, by: Svd::Polar, .. } => {
            [Decomposition::INFO_BYTES, vt.shape().storage()]
        }
        _ => [Decomposition::INFO_BYTES, 0],
    }
}

impl Solver {
    /// Bytes of device workspace, or [`ErrorKind::Unsupported`] for a size that cuSOLVER refuses.
    pub fn decomposition_workspace(&mut self, what: Decomposition) -> Result<usize> {
        const REFUSALS: [Status; 2] = [3, 9];
        let (vendor, ([kind, real], [m, n, lda])) = (&self.found.vendor, sizes(what.a()));
        let (handle, params, mut device, mut host) = (self.handle, self.params, 0, 0);
        // SAFETY: the handles are live, and the queries read no matrix.
        #[rustfmt::skip]
        let status = unsafe {
            match what {
                Decomposition::Singular { a, u, vt, by: Svd::Polar } => {
                    let [jobz, thin] = polar_jobs(a, u);
                    let (_, [ldu, ldv]) = jobs(a, u, View::unplaced(vt.shape()));
                    (vendor.gesvdp_size)(handle, params, jobz, thin, m, n, kind, 0, lda, real, 0,
                        kind, 0, ldu, kind, 0, ldv, kind, &mut device, &mut host)
                }
                Decomposition::Singular { a, u, vt, by: Svd::Qr } => {
                    let ([jobu, jobvt], [ldu, ldvt]) = jobs(a, u, vt);
                    (vendor.gesvd_size)(handle, params, jobu, jobvt, m, n, kind, 0, lda, real, 0,
                        kind, 0, ldu, kind, 0, ldvt, kind, &mut device, &mut host)
                }
                Decomposition::Eigen { half, vectors, .. } => {
                    (vendor.syevd_size)(handle, params, vectors.into(), (half == Half::Upper).into(),
                        n, kind, 0, lda, real, 0, kind, &mut device, &mut host)
                }
            }
        };
        if REFUSALS.contains(&status) {
            return Err(ErrorKind::Unsupported.because(format!(
                "{m} x {n} is past the limit of this cuSOLVER (status {status}). Install a newer CUDA, or set backend=cpu."
            )));
        }
        check_solver(status)?;
        self.host_workspace.resize(host.max(self.host_workspace.len()), 0);
        Ok(device.saturating_add(carved_bytes(&own_bytes(what))))
    }

    /// Returns Vᴴ and V, if the one is still to be made from the other.
    pub fn decompose(
        &mut self,
        stream: CUstream,
        what: Decomposition,
        values: Region,
        workspace: Region,
    ) -> Result<Option<[View; 2]>> {
        let rest =
            workspace.part(carved_bytes(&own_bytes(what))..self.decomposition_workspace(what)?, ..);
        let (vendor, ([kind, real], [m, n, lda])) = (&self.found.vendor, sizes(what.a()));
        let (handle, params, host) = (self.handle, self.params, &mut self.host_workspace);
        let (values, info) = (values.address(), workspace.address());
        let mut unfinished = None;
        // SAFETY: the views are valid on this card, and both workspaces have the size asked for.
        #[rustfmt::skip]
        let status = unsafe {
            check_solver((vendor.solver_set_stream)(handle, stream.cast()))?;
            match what {
                Decomposition::Singular { a, u, vt, by: Svd::Polar } => {
                    let v = View::within(carve(workspace, own_bytes(what))[1], vt.shape());
                    let ([jobz, thin], (_, [ldu, ldv])) = (polar_jobs(a, u), jobs(a, u, v));
                    let mut change = [0.0];
                    check_solver((vendor.gesvdp)(handle, params, jobz, thin, m, n, kind, a.address(),
                        lda, real, values, kind, u.address(), ldu, kind, v.address(), ldv, kind,
                        rest.address(), rest.bytes(), host.as_mut_ptr(), host.len(), info,
                        change.as_mut_ptr()))?;
                    unfinished = Some([vt, v]);
                    let place = Decomposition::perturbation(workspace).address() as u64;
                    result::memcpy_htod_async(place, &change, stream)?;
                    // Protects `change` until it has been read.
                    result::stream::synchronize(stream)?;
                    0
                }
                Decomposition::Singular { a, u, vt, by: Svd::Qr } => {
                    let ([jobu, jobvt], [ldu, ldvt]) = jobs(a, u, vt);
                    (vendor.gesvd)(handle, params, jobu, jobvt, m, n, kind, a.address(), lda, real,
                        values, kind, u.address(), ldu, kind, vt.address(), ldvt, kind,
                        rest.address(), rest.bytes(), host.as_mut_ptr(), host.len(), info)
                }
                Decomposition::Eigen { a, half, vectors } => {
                    (vendor.syevd)(handle, params, vectors.into(), (half == Half::Upper).into(), n,
                        kind, a.address(), lda, real, values, kind,
                        rest.address(), rest.bytes(), host.as_mut_ptr(), host.len(), info)
                }
            }
        };
        check_solver(status).map(|()| unfinished)
    }
}
