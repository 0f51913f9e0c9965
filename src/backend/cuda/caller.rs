//! What the program has done with CUDA by itself: its allocations, and its current context.
//!
//! These questions go to the driver that the process has already loaded, never to a stub that a
//! search might find first. A driver that nobody has started answers that it knows nothing.

use std::ffi::{c_int, c_void};

use cudarc::driver::sys::{CUcontext, CUmemorytype, CUpointer_attribute};
use libloading::Library;
use once_cell::race::OnceBox;

use super::loaded;
use crate::backend::{Location, Memory};
use crate::error::{ErrorKind, Result};

pub struct Caller {
    attributes:
        unsafe extern "C" fn(u32, *const CUpointer_attribute, *const *mut c_void, usize) -> c_int,
    context: unsafe extern "C" fn(&mut CUcontext) -> c_int,
    card: unsafe extern "C" fn(&mut c_int) -> c_int,
    synchronize: unsafe extern "C" fn() -> c_int,
    _driver: Library,
}

impl Caller {
    /// `None` while the process has no driver.
    pub fn get() -> Option<&'static Self> {
        static CALLER: OnceBox<Option<Caller>> = OnceBox::new();
        CALLER
            .get()
            .or_else(|| {
                loaded::has_driver().then(|| CALLER.get_or_init(|| Box::new(Self::bind().ok())))
            })?
            .as_ref()
    }

    fn bind() -> std::result::Result<Self, libloading::Error> {
        // SAFETY: the driver is already loaded, and the signatures are cuda.h's.
        unsafe {
            let driver = Library::new(loaded::DRIVER)?;
            Ok(Self {
                attributes: *driver.get("cuPointerGetAttributes")?,
                context: *driver.get("cuCtxGetCurrent")?,
                card: *driver.get("cuCtxGetDevice")?,
                synchronize: *driver.get("cuCtxSynchronize")?,
                _driver: driver,
            })
        }
    }

    /// The location of an address, and a number unique to its allocation.
    pub fn identify(&self, address: usize) -> Option<(Location, u64)> {
        use CUpointer_attribute::*;
        let (mut kind, mut managed, mut card, mut identity) = (0u32, 0u32, 0 as c_int, 0u64);
        let names = [
            CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
            CU_POINTER_ATTRIBUTE_IS_MANAGED,
            CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL,
            CU_POINTER_ATTRIBUTE_BUFFER_ID,
        ];
        let places = [
            (&raw mut kind).cast(),
            (&raw mut managed).cast(),
            (&raw mut card).cast(),
            (&raw mut identity).cast(),
        ];
        // SAFETY: each place has its attribute's type. The address is not dereferenced.
        let status = unsafe { (self.attributes)(4, names.as_ptr(), places.as_ptr(), address) };
        let memory = match kind {
            _ if status != 0 => return None,
            _ if managed != 0 => Memory::Managed,
            kind if kind == CUmemorytype::CU_MEMORYTYPE_DEVICE as u32 => Memory::Device,
            kind if kind == CUmemorytype::CU_MEMORYTYPE_HOST as u32 => Memory::Pinned,
            _ => return None,
        };
        Some((Location { memory, card: card.max(0) as usize }, identity))
    }

    /// The card of this thread's current context.
    pub fn current_card(&self) -> Option<usize> {
        let (mut context, mut card) = (std::ptr::null_mut(), 0);
        // Asking for the card of no context would show as an error in the caller's sanitizer.
        // SAFETY: each argument is a valid place for the result.
        let known = unsafe {
            (self.context)(&mut context) == 0 && !context.is_null() && (self.card)(&mut card) == 0
        };
        known.then_some(card as usize)
    }

    /// Waits for the work in this thread's current context, if it has one.
    pub fn finish(&self) -> Result<()> {
        const DESTROYED: c_int = 709;
        // SAFETY: a context is current.
        match self.current_card().map(|_| unsafe { (self.synchronize)() }) {
            None | Some(0 | DESTROYED) => Ok(()),
            Some(status) => Err(ErrorKind::DeviceFailed.because(format!(
                "the program's own earlier GPU work ended in CUDA error {status}."
            ))),
        }
    }
}
