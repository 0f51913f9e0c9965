//! Calls to cuSOLVERMp and NCCL. Nothing outlives a solve, since ending a communicator takes every
//! rank, and only during a solve are they known to be together.

use std::ffi::{CStr, c_int};
use std::path::Path;
use std::ptr::null_mut;

use super::library::{Basics, Destroy, Functions, UniqueId};
use crate::backend::cuda::driver::{Context, create_stream, sys};
use crate::backend::cuda::vendor::{Handle, Status, Vendor, data_type};
use crate::backend::{GridSolver, Rendezvous, Share};
use crate::error::{ErrorKind, Result};
use crate::matrix::Region;
use crate::os::headroom;

const COLUMN_MAJOR: c_int = 0;
const NO_TRANSPOSE: c_int = 0;

/// Objects of NVIDIA's libraries, which are destroyed last first.
struct Owned {
    objects: Vec<(Handle, Destroy)>,
    /// cuSOLVERMp does not take the default stream.
    stream: cudarc::driver::sys::CUstream,
    context: Context,
}

impl Drop for Owned {
    fn drop(&mut self) {
        if std::thread::panicking() {
            // Ending them could wait for ranks that are waiting to hear of the panic.
            return;
        }
        // SAFETY: each handle is live, goes with its function, and is not used again.
        let _ = self.context.within(|| unsafe {
            for &(object, destroy) in self.objects.iter().rev() {
                destroy(object);
            }
            Ok(sys::cuStreamDestroy_v2(self.stream).result()?)
        });
    }
}

pub struct Mp {
    owned: Owned,
    functions: Functions,
    handle: Handle,
    communicator: Handle,
    grid: Handle,
    /// The share, and the descriptors of A and B.
    system: Option<(Share, [Handle; 2])>,
    host_workspace: Vec<u8>,
}

fn check(name: &str, status: Status) -> Result<()> {
    const ALLOC_FAILED: Status = 2;
    match status {
        0 => Ok(()),
        ALLOC_FAILED => Err(ErrorKind::OutOfMemory.because(format!(
            "{name} found too little memory. Start more ranks, or close other programs that use the GPU."
        ))),
        _ => Err(ErrorKind::DeviceFailed.because(format!(
            "{name} failed with status {status}. Set CUSOLVERMP_LOG_LEVEL=1 to see why."
        ))),
    }
}

impl Mp {
    /// Loads the library, and opens it on `card`. No other process takes part.
    pub fn open(card: usize, vendor: &Vendor, cuda_path: Option<&Path>) -> Result<Self> {
        let (basics, context) = (Basics::load(vendor, cuda_path)?, Context::retain(card)?);
        let stream = context.within(|| create_stream(0))?;
        let mut owned = Owned { objects: Vec::new(), stream, context };
        let (mut handle, mut version) = (null_mut(), 0);
        // SAFETY: the stream is live, and each pointer is a valid place for the result.
        owned.context.within(|| unsafe {
            check("cusolverMpCreate", (basics.create)(&mut handle, card as c_int, stream.cast()))?;
            owned.objects.push((handle, basics.destroy));
            check("cusolverMpGetVersion", (basics.version)(handle, &mut version))
        })?;
        Ok(Self {
            functions: basics.functions(version)?,
            owned,
            handle,
            communicator: null_mut(),
            grid: null_mut(),
            system: None,
            host_workspace: Vec::new(),
        })
    }

    /// Calls cuSOLVERMp, and waits for the card: the library has streams of its own.
    fn call(&self, name: &str, function: impl FnOnce() -> Status) -> Result<()> {
        self.owned.context.within(|| {
            let outcome = check(name, function());
            outcome.and(self.owned.context.finish())
        })
    }

    fn call_nccl(&self, name: &str, function: impl FnOnce() -> Status) -> Result<()> {
        let status = self.owned.context.within(|| Ok(function()))?;
        if status == 0 {
            return Ok(());
        }
        // SAFETY: NCCL has a constant C string for any status.
        let text = unsafe { CStr::from_ptr((self.functions.error_text)(status)) }.to_string_lossy();
        Err(ErrorKind::DeviceFailed
            .because(format!("{name} failed ({text}). Set NCCL_DEBUG=WARN to see why.")))
    }

    fn system(&self) -> (Share, [Handle; 2]) {
        self.system.expect("the system has been described")
    }
}

impl GridSolver for Mp {
    fn version(&self) -> String {
        self.functions.version.clone()
    }

    fn invite(&self) -> Result<Rendezvous> {
        let mut id = UniqueId([0; _]);
        // SAFETY: `id` has the 128 bytes of NCCL's type.
        self.call_nccl("ncclGetUniqueId", || unsafe { (self.functions.unique_id)(&mut id) })?;
        Ok(id.0)
    }

    fn join(&mut self, rendezvous: Rendezvous, index: usize, count: usize) -> Result<()> {
        let (mut communicator, id) = (null_mut(), UniqueId(rendezvous));
        // SAFETY: the pointer is a valid place for the result.
        self.call_nccl("ncclCommInitRank", || unsafe {
            (self.functions.join)(&mut communicator, count as c_int, id, index as c_int)
        })?;
        // It outlives cuSOLVERMp's handle. Until all are known to have joined, it must not wait for them.
        self.owned.objects.insert(0, (communicator, self.functions.abort));
        self.communicator = communicator;
        Ok(())
    }

    fn arrange(&mut self, grid: [usize; 2]) -> Result<()> {
        self.owned.objects[0].1 = self.functions.leave;
        let ([rows, columns], mut grid) = (grid.map(|count| count as i32), null_mut());
        let Self { handle, communicator, .. } = *self;
        // SAFETY: the handles are live, and the pointer is a valid place for the result.
        self.call("cusolverMpCreateDeviceGrid", || unsafe {
            (self.functions.create_grid)(
                handle,
                &mut grid,
                communicator,
                rows,
                columns,
                COLUMN_MAJOR,
            )
        })?;
        self.owned.objects.push((grid, self.functions.destroy_grid));
        self.grid = grid;
        Ok(())
    }

    fn describe(&mut self, share: Share) -> Result<()> {
        let (mut descriptors, create) = ([null_mut(); 2], self.functions.create_matrix);
        let matrices = [(share.a, share.n), (share.b, share.nrhs)];
        for ((view, columns), descriptor) in matrices.into_iter().zip(&mut descriptors) {
            let [m, n, block, ld] = [share.n, columns, share.block, view.ld()].map(|x| x as i64);
            let kind = data_type(view.element());
            // SAFETY: the grid is live, and the pointer is a valid place for the result.
            self.call("cusolverMpCreateMatrixDesc", || unsafe {
                create(descriptor, self.grid, kind, m, n, block, block, 0, 0, ld)
            })?;
            self.owned.objects.push((*descriptor, self.functions.destroy_matrix));
        }
        self.system = Some((share, descriptors));
        Ok(())
    }

    #[rustfmt::skip]
    fn workspace(&mut self) -> Result<usize> {
        let (Share { n, nrhs, a, b, pivots, .. }, [of_a, of_b]) = self.system();
        let (n, nrhs, kind) = (n as i64, nrhs as i64, data_type(a.element()));
        let (mut device, mut host) = ([0; 2], [0; 2]);
        // SAFETY: the handles are live, the share is valid, and the results have valid places.
        let factoring = self.call("cusolverMpGetrf_bufferSize", || unsafe {
            (self.functions.getrf_size)(self.handle, n, n, a.address(), 1, 1, of_a, pivots.address(), kind, &mut device[0], &mut host[0])
        });
        // This query may be collective, so it is made even if the first failed here.
        // SAFETY: as above.
        let solving = self.call("cusolverMpGetrs_bufferSize", || unsafe {
            (self.functions.getrs_size)(self.handle, NO_TRANSPOSE, n, nrhs, a.address(), 1, 1, of_a, pivots.address(), b.address(), 1, 1, of_b, kind, &mut device[1], &mut host[1])
        });
        factoring.and(solving)?;
        self.host_workspace = headroom::vector(host[0].max(host[1]).max(1))?;
        Ok(device[0].max(device[1]))
    }

    #[rustfmt::skip]
    fn factor(&mut self, workspace: Region) -> Result<()> {
        let (Share { n, a, pivots, info, .. }, [of_a, _]) = self.system();
        let (n, kind) = (n as i64, data_type(a.element()));
        let (host, host_bytes) = (self.host_workspace.as_mut_ptr(), self.host_workspace.capacity());
        // SAFETY: the handles are live, and the share and both workspaces are valid until it returns.
        self.call("cusolverMpGetrf", || unsafe {
            (self.functions.getrf)(self.handle, n, n, a.address(), 1, 1, of_a, pivots.address(), kind, workspace.address(), workspace.bytes(), host, host_bytes, info.address())
        })
    }

    #[rustfmt::skip]
    fn solve(&mut self, workspace: Region) -> Result<()> {
        let (Share { n, nrhs, a, b, pivots, info, .. }, [of_a, of_b]) = self.system();
        let (n, nrhs, kind) = (n as i64, nrhs as i64, data_type(a.element()));
        let (host, host_bytes) = (self.host_workspace.as_mut_ptr(), self.host_workspace.capacity());
        // SAFETY: as in `factor`.
        self.call("cusolverMpGetrs", || unsafe {
            (self.functions.getrs)(self.handle, NO_TRANSPOSE, n, nrhs, a.address(), 1, 1, of_a, pivots.address(), b.address(), 1, 1, of_b, kind, workspace.address(), workspace.bytes(), host, host_bytes, info.address())
        })
    }
}
