//! cuSOLVER's SVD and eigensolver. The card's context must be current.

use std::ffi::c_int;

use cudarc::driver::sys::CUstream;

use super::driver::sys;
use super::solver::Solver;
use super::vendor::{Status, check_solver, data_type};
use crate::backend::{Decomposition, Svd, carve, carved_bytes};
use crate::error::{ErrorKind, Result};
use crate::matrix::{Half, Region, Shape, View};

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

/// cuSOLVER works out gesvd's workspace in 32-bit integers. It comes to a few times the entries of
/// the largest matrix, so below this many entries it has not overflowed.
const MOST_TRUSTED_ENTRIES: usize = 1 << 28;

/// Whether `query`, which gives the workspace for a number of rows or `None` if it refuses, has
/// overflowed on the way up to `rows`. `entries` counts those of the largest matrix.
///
/// CUDA 12.4 answers 128 bytes from order 26,750, and CUDA 11 wraps round from about 46,300. After a
/// wrap the answer may look right again, so this asks at each step from a trusted size.
fn has_overflowed(
    rows: usize,
    entries: impl Fn(usize) -> usize,
    query: impl Fn(usize) -> Option<usize>,
) -> bool {
    const ABSURD_BYTES: usize = 1 << 50;
    let is_doubtful = |rows: usize| entries(rows) > MOST_TRUSTED_ENTRIES;
    let (mut rows, mut above) = (rows, None);
    while above.is_some() || is_doubtful(rows) {
        // Any workspace has a byte for each column, and none halves as the matrix grows.
        let least = entries(rows) / rows;
        match query(rows).filter(|bytes| (least..ABSURD_BYTES).contains(bytes)) {
            Some(bytes) if above.is_none_or(|above| above >= bytes / 2) => above = Some(bytes),
            _ => return true,
        }
        if !is_doubtful(rows) {
            break;
        }
        rows -= rows / 16;
    }
    false
}

/// A gesvd like this one, with no more than so many `rows` and as many columns.
fn shrunk(a: View, u: View, vt: View, rows: usize) -> [View; 3] {
    let size = |size: usize| size.min(rows);
    [a, u, vt].map(|view| {
        View::unplaced(Shape::new(a.element(), size(view.rows()), size(view.columns())))
    })
}

impl Solver {
    /// Bytes of device workspace, or [`ErrorKind::Unsupported`] for a size that cuSOLVER refuses or
    /// miscounts.
    pub fn decomposition_workspace(&mut self, what: Decomposition) -> Result<usize> {
        const REFUSALS: [Status; 2] = [3, 9];
        let ((status, device, host), Shape { rows, columns, .. }) =
            (self.query(what), what.a().shape());
        let refuse = |sign: String| {
            Err(ErrorKind::Unsupported.because(format!(
                "{rows} x {columns} is past the limit of this cuSOLVER ({sign}). Install a newer CUDA, or set backend=cpu."
            )))
        };
        if REFUSALS.contains(&status) {
            return refuse(format!("status {status}"));
        }
        check_solver(status)?;
        if let Decomposition::Singular { a, u, vt, by: by @ Svd::Qr } = what {
            let entries = |rows: usize| rows * rows.min(a.columns().max(u.columns()));
            let query = |rows| {
                let [a, u, vt] = shrunk(a, u, vt, rows);
                let (status, device, _) = self.query(Decomposition::Singular { a, u, vt, by });
                (status == 0).then_some(device)
            };
            if has_overflowed(rows, entries, query) {
                return refuse(format!(
                    "its count of gesvd's workspace overflows, to {device} bytes"
                ));
            }
        }
        self.reserve_on_host(host)?;
        Ok(device.saturating_add(carved_bytes(&own_bytes(what))))
    }

    /// cuSOLVER's status, and the bytes that it asks for on the device and on the host.
    fn query(&self, what: Decomposition) -> (Status, usize, usize) {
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
        (status, device, host)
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
                    let status = (vendor.gesvdp)(handle, params, jobz, thin, m, n, kind, a.address(),
                        lda, real, values, kind, u.address(), ldu, kind, v.address(), ldv, kind,
                        rest.address(), rest.bytes(), host.as_mut_ptr(), host.len(), info,
                        change.as_mut_ptr());
                    unfinished = Some([vt, v]);
                    let place = Decomposition::perturbation(workspace).address() as u64;
                    sys::cuMemcpyHtoDAsync_v2(place, change.as_ptr().cast(), size_of_val(&change), stream).result()?;
                    // Protects `change` until it has been read.
                    sys::cuStreamSynchronize(stream).result()?;
                    status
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
        if status == 0 {
            return Ok(unfinished);
        }
        // Protects the memory from what cuSOLVER had queued, and fails if the card itself has.
        // SAFETY: the stream is live.
        unsafe { sys::cuStreamSynchronize(stream) }.result()?;
        Err(Decomposition::failure(status))
    }
}

#[cfg(test)]
mod tests {
    use super::has_overflowed;

    /// The orders up to 100,000, in thousands, at which a query of so many doubles is not believed.
    fn refused(doubles: impl Fn(usize) -> usize) -> Vec<usize> {
        let query = |n| Some(doubles(n).wrapping_mul(8));
        (1..=100).filter(|thousands| has_overflowed(1000 * thousands, |n| n * n, query)).collect()
    }

    #[test]
    fn a_workspace_that_has_overflowed_is_not_believed() {
        assert!(refused(|n| 3 * n * n + 64 * n).is_empty());
        assert!(refused(|n| 64 * n).is_empty());
        let from = |thousands: usize| (thousands..=100).collect::<Vec<_>>();
        assert_eq!(refused(|n| ((3 * n * n + 64 * n) as i32).max(16) as usize), from(27));
        assert_eq!(refused(|n| (n * n + 64 * n) as i32 as usize), from(47));
        assert_eq!(refused(|n| (n * n + 64 * n) as u32 as usize), from(66));
    }
}
