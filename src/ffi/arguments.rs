//! Integers, text and outputs, as C and Fortran pass them.

use std::ffi::{CStr, c_char, c_void};

use num_complex::Complex64;

use crate::error::{Error, Result, bad_argument};
use crate::matrix::Arithmetic;
use crate::report::counted;

/// An argument that Fortran passed by reference.
pub type Reference = *mut c_void;

/// A Fortran integer of 4 or 8 `bytes`.
///
/// # Safety
/// `from` must point to one, in host memory.
pub unsafe fn integer(from: Reference, bytes: usize) -> i64 {
    // SAFETY: passed on to the caller.
    unsafe {
        match bytes {
            8 => from.cast::<i64>().read_unaligned(),
            _ => from.cast::<i32>().read_unaligned().into(),
        }
    }
}

/// The number at an address, unless that is null.
///
/// # Safety
/// It must be in host memory.
pub unsafe fn scalar<T: Arithmetic>(from: *const T) -> Option<Complex64> {
    // SAFETY: passed on to the caller.
    (!from.is_null()).then(|| unsafe { from.read_unaligned() }.widen())
}

/// An integer that counts something, or names a device.
pub fn natural(position: u8, name: &str, value: impl Into<i128>) -> Result<usize> {
    let value = value.into();
    usize::try_from(value)
        .map_err(|_| bad_argument(position, name, format!("is {value}, and must be 0 or more")))
}

fn null(position: u8, name: &str) -> Error {
    bad_argument(position, name, "is a null pointer")
}

/// A place for an integer or an address, of 4 or 8 bytes.
#[derive(Clone, Copy)]
pub struct Output(Reference, usize);

impl Output {
    /// # Safety
    /// `to` must be null, or host memory of that size which may be written during the call.
    pub unsafe fn new(to: Reference, bytes: usize) -> Self {
        Self(to, bytes)
    }

    /// The function that stores the value, unless the place is null.
    pub fn setter(self, position: u8, name: &str) -> Result<impl Fn(i64) + use<>> {
        let Self(to, bytes) = self;
        if to.is_null() {
            return Err(null(position, name));
        }
        // SAFETY: not null, and so valid by the promise of `new`.
        Ok(move |value: i64| unsafe {
            match bytes {
                8 => to.cast::<i64>().write_unaligned(value),
                _ => to.cast::<i32>().write_unaligned(value.try_into().unwrap_or(i32::MAX)),
            }
        })
    }
}

/// Text from the caller.
#[derive(Clone, Copy)]
pub struct Text<'a>(Option<&'a [u8]>);

impl<'a> Text<'a> {
    /// # Safety
    /// `text` must be null, or a C string that outlives the call.
    pub unsafe fn terminated(text: *const c_char) -> Self {
        // SAFETY: passed on to the caller.
        Self((!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_bytes()))
    }

    /// A CHARACTER. It ends early at a NUL, which callers used to C interfaces append.
    ///
    /// # Safety
    /// `text` must be null, or `length` bytes that outlive the call.
    pub unsafe fn padded(text: Reference, length: usize) -> Self {
        if text.is_null() {
            return Self((length == 0).then_some(&[]));
        }
        // SAFETY: passed on to the caller.
        let bytes: &[u8] = unsafe { std::slice::from_raw_parts(text.cast(), length) };
        Self(bytes.split(|&byte| byte == 0).next())
    }

    pub fn bytes(self, position: u8, name: &str) -> Result<&'a [u8]> {
        self.0.ok_or_else(|| null(position, name))
    }
}

/// A place for text.
pub struct TextOutput<'a> {
    room: Option<&'a mut [std::mem::MaybeUninit<u8>]>,
    terminated: bool,
}

impl TextOutput<'_> {
    /// C's buffer, whose size is the next argument.
    ///
    /// # Safety
    /// `to` must be null, or `size` bytes that only this call uses.
    pub unsafe fn terminated(to: *mut c_char, size: usize) -> Self {
        let size = size.min(isize::MAX as usize);
        // SAFETY: passed on to the caller.
        let room =
            (!to.is_null()).then(|| unsafe { std::slice::from_raw_parts_mut(to.cast(), size) });
        Self { room, terminated: true }
    }

    /// A CHARACTER, to be filled up with blanks.
    ///
    /// # Safety
    /// As for [`TextOutput::terminated`].
    pub unsafe fn padded(to: Reference, length: usize) -> Self {
        // SAFETY: passed on to the caller.
        Self { terminated: false, ..unsafe { Self::terminated(to.cast(), length) } }
    }

    /// Stores as much of `text` as fits, and fails if that is not all of it.
    pub fn store(self, position: u8, name: &str, text: &[u8]) -> Result<()> {
        let room = self.room.ok_or_else(|| null(position, name))?;
        let (size, needed) = (room.len(), text.len() + usize::from(self.terminated));
        let kept = text.len().min(size.saturating_sub(self.terminated.into()));
        let (filler, count) = if self.terminated { (0, 1) } else { (b' ', size) };
        let bytes = text[..kept].iter().copied().chain(std::iter::repeat_n(filler, count));
        for (place, byte) in room.iter_mut().zip(bytes) {
            place.write(byte);
        }
        if needed <= size {
            Ok(())
        } else if self.terminated {
            let problem = format!("is {size}, and must be at least {needed} to hold the text");
            Err(bad_argument(position + 1, "size", problem))
        } else {
            let problem = format!("holds {}, and needs {needed}", counted(size, "character"));
            Err(bad_argument(position, name, problem))
        }
    }
}
