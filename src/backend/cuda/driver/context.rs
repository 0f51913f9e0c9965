//! Using a card's context without disturbing the caller's.

use std::ptr::null_mut;

use super::cards::handle;
use super::sys::{self, Status, output};
use crate::error::{Error, ErrorKind, Result};

/// A share in a card's primary context, which is the one that the CUDA runtime uses.
pub struct Context {
    card: sys::CUdevice,
    handle: sys::CUcontext,
}

impl Context {
    pub fn retain(index: usize) -> Result<Self> {
        let card = handle(index)?;
        // SAFETY: the handle comes from the driver, and the place is valid.
        let context = output(|context| unsafe { sys::cuDevicePrimaryCtxRetain(context, card) });
        let refusal = |status| {
            match status {
            Status::OUT_OF_MEMORY => status.into(),
            Status::DEVICE_UNAVAILABLE => ErrorKind::NoDevice.because(format!(
                "GPU {index} is busy or unavailable (CUDA error 46), as when another process has it in exclusive mode. Wait for that one, or choose another GPU with GPU_SOLVE_DEVICE."
            )),
            _ => ErrorKind::NoDevice.because(format!(
                "GPU {index} cannot be opened: {} Check it with nvidia-smi, or choose another GPU with GPU_SOLVE_DEVICE.",
                Error::from(status)
            )),
        }
        };
        Ok(Self { card, handle: context.map_err(refusal)? })
    }

    /// Lets this context reach `peer`'s memory, or stops that. It fails if the cards cannot, or if
    /// that is already so.
    pub fn link(&self, peer: &Self, on: bool) -> Result<()> {
        // SAFETY: both contexts are retained.
        self.within(|| unsafe {
            let status = match on {
                true => sys::cuCtxEnablePeerAccess(peer.handle, 0),
                false => sys::cuCtxDisablePeerAccess(peer.handle),
            };
            Ok(status.result()?)
        })
    }

    /// Makes this the calling thread's context. The share is never given up, as the CUDA runtime's
    /// is not, since nothing tells us when the thread has done with it.
    pub fn make_current(self) -> Result<()> {
        // SAFETY: the context is retained.
        unsafe { sys::cuCtxSetCurrent(self.handle) }.result()?;
        std::mem::forget(self);
        Ok(())
    }

    /// Blocks until all its work is done.
    pub fn finish(&self) -> Result<()> {
        // SAFETY: it has no conditions.
        self.within(|| Ok(unsafe { sys::cuCtxSynchronize() }.result()?))
    }

    /// Runs `work` with this context current, then restores the caller's.
    pub fn within<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        struct Pop;
        impl Drop for Pop {
            fn drop(&mut self) {
                // SAFETY: this undoes the push below.
                let _ = unsafe { sys::cuCtxPopCurrent_v2(&mut null_mut()) };
            }
        }
        // SAFETY: the context is retained.
        unsafe { sys::cuCtxPushCurrent_v2(self.handle) }.result()?;
        let _pop = Pop;
        work()
    }
}

/// A stream of the current context that does not wait for the default one. Lower priorities come
/// first, and 0 is last.
pub fn create_stream(priority: i32) -> Result<sys::CUstream> {
    let flags = sys::CUstream_flags::CU_STREAM_NON_BLOCKING as u32;
    // SAFETY: the place is valid.
    Ok(output(|stream| unsafe { sys::cuStreamCreateWithPriority(stream, flags, priority) })?)
}

impl Drop for Context {
    fn drop(&mut self) {
        // SAFETY: this undoes `retain`.
        let _ = unsafe { sys::cuDevicePrimaryCtxRelease_v2(self.card) };
    }
}
