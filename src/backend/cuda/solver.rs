//! A cuSOLVER handle, and its LU and QR. The card's context must be current, also when it is dropped.

use std::ffi::c_int;
use std::ptr::null_mut;
use std::sync::Arc;

use cudarc::driver::sys::CUstream;

use super::search::Found;
use super::vendor::{Handle, check_solver, data_type};
use crate::backend::Algorithm;
use crate::error::{Bytes, ErrorKind, Result};
use crate::matrix::{Pivots, Region, Shape, View};

/// cuSOLVER's INFO takes the start of its workspace, which keeps the rest aligned. We never read it.
const INFO_BYTES: usize = 256;

/// A cuSOLVER handle.
pub struct Solver {
    pub(super) found: Arc<Found>,
    pub(super) handle: Handle,
    pub(super) params: Handle,
    /// Only grows, and only between operations: cuSOLVER may use it after its call returns.
    pub(super) host_workspace: Vec<u8>,
}

impl Solver {
    pub fn new(found: Arc<Found>) -> Result<Self> {
        let mut handle = null_mut();
        // SAFETY: each pointer is a valid place for the result.
        unsafe {
            check_solver((found.vendor.solver_create)(&mut handle))?;
            let mut solver = Self { found, handle, params: null_mut(), host_workspace: Vec::new() };
            check_solver((solver.found.vendor.params_create)(&mut solver.params))?;
            Ok(solver)
        }
    }

    /// Grows the workspace on the host to at least so many `bytes`.
    pub(super) fn reserve_on_host(&mut self, bytes: usize) -> Result<()> {
        let more = bytes.saturating_sub(self.host_workspace.len());
        self.host_workspace.try_reserve_exact(more).map_err(|_| {
            ErrorKind::OutOfMemory.because(format!(
                "cuSOLVER needs {} of host memory. Free some memory.",
                Bytes(bytes)
            ))
        })?;
        self.host_workspace.resize(self.host_workspace.len() + more, 0);
        Ok(())
    }

    /// Selects `algorithm`, and returns the device workspace that it needs for `panel`.
    pub fn workspace(&mut self, algorithm: Algorithm, panel: Shape) -> Result<usize> {
        const GETRF: c_int = 0;
        let (vendor, kind) = (&self.found.vendor, data_type(panel.element));
        let (m, n, mut device, mut host) = (panel.rows as i64, panel.columns as i64, 0, 0);
        // SAFETY: the handles are live, and the query reads no matrix.
        unsafe {
            check_solver((vendor.set_algorithm)(self.params, GETRF, algorithm as c_int))?;
            check_solver((vendor.getrf_size)(
                self.handle,
                self.params,
                m,
                n,
                kind,
                0,
                m,
                kind,
                &mut device,
                &mut host,
            ))?;
        }
        self.reserve_on_host(host)?;
        Ok(device.saturating_add(INFO_BYTES))
    }

    pub fn factor(
        &mut self,
        stream: CUstream,
        algorithm: Algorithm,
        a: View,
        pivots: Pivots,
        workspace: Region,
    ) -> Result<()> {
        let rest = workspace.part(INFO_BYTES..self.workspace(algorithm, a.shape())?, ..);
        let (vendor, kind, host) =
            (&self.found.vendor, data_type(a.element()), &mut self.host_workspace);
        let [m, n, ld] = [a.rows(), a.columns(), a.ld()].map(|size| size as i64);
        // SAFETY: the views are valid on this card, and both workspaces have the size asked for.
        unsafe {
            check_solver((vendor.solver_set_stream)(self.handle, stream.cast()))?;
            check_solver((vendor.getrf)(
                self.handle,
                self.params,
                m,
                n,
                kind,
                a.address(),
                ld,
                pivots.region().address(),
                kind,
                rest.address(),
                rest.bytes(),
                host.as_mut_ptr(),
                host.len(),
                workspace.address(),
            ))
        }
    }

    /// The device workspace that geqrf needs for `a`.
    #[rustfmt::skip]
    pub fn geqrf_workspace(&mut self, a: View) -> Result<usize> {
        let (kind, mut device, mut host) = (data_type(a.element()), 0, 0);
        let [m, n, ld] = [a.rows(), a.columns(), a.ld()].map(|size| size as i64);
        // SAFETY: the handles are live, and the query reads no matrix.
        check_solver(unsafe {
            (self.found.vendor.geqrf_size)(self.handle, self.params, m, n, kind, 0, ld, kind, 0, kind,
                &mut device, &mut host)
        })?;
        self.reserve_on_host(host)?;
        Ok(device.saturating_add(INFO_BYTES))
    }

    #[rustfmt::skip]
    pub fn geqrf(&mut self, stream: CUstream, a: View, taus: Region, workspace: Region) -> Result<()> {
        let rest = workspace.part(INFO_BYTES..self.geqrf_workspace(a)?, ..);
        let (vendor, kind, host) = (&self.found.vendor, data_type(a.element()), &mut self.host_workspace);
        let [m, n, ld] = [a.rows(), a.columns(), a.ld()].map(|size| size as i64);
        // SAFETY: as in `factor`.
        unsafe {
            check_solver((vendor.solver_set_stream)(self.handle, stream.cast()))?;
            check_solver((vendor.geqrf)(self.handle, self.params, m, n, kind, a.address(), ld, kind,
                taus.address(), kind, rest.address(), rest.bytes(), host.as_mut_ptr(), host.len(),
                workspace.address()))
        }
    }
}

impl Drop for Solver {
    fn drop(&mut self) {
        // SAFETY: the handles are live, and not used again.
        unsafe {
            if !self.params.is_null() {
                (self.found.vendor.params_destroy)(self.params);
            }
            (self.found.vendor.solver_destroy)(self.handle);
        }
    }
}
