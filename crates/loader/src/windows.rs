//! Windows' loader.

use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;

use libloading::Library;
use libloading::os::windows;
use windows_sys::Win32::System::LibraryLoader::{
    GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
    GetModuleFileNameW, GetModuleHandleExW,
};
use windows_sys::Win32::System::ProcessStatus::K32EnumProcessModules;
use windows_sys::Win32::System::Threading::GetCurrentProcess;

pub(crate) const ENGINE_NAMES: [&str; 1] = ["gpu_solve.dll"];

/// The file that holds `address`.
pub fn file_of(address: usize) -> Option<PathBuf> {
    let flags =
        GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT;
    let (mut module, mut path) = (null_mut(), vec![0; 1 << 15]);
    // SAFETY: with these flags the address is only compared, and the buffer has this length.
    let length = unsafe {
        if GetModuleHandleExW(flags, address as *const u16, &mut module) == 0 {
            return None;
        }
        GetModuleFileNameW(module, path.as_mut_ptr(), path.len() as u32)
    };
    Some(OsString::from_wide(&path[..length as usize]).into())
}

/// The library of this name, if it is loaded already.
pub fn loaded(name: impl AsRef<OsStr>) -> Option<Library> {
    windows::Library::open_already_loaded(name.as_ref()).ok().map(Library::from)
}

/// The program and its loaded libraries, in the order of their loading.
pub fn files() -> Vec<PathBuf> {
    let mut modules = Vec::new();
    loop {
        let (room, mut needed) = (size_of_val(&modules[..]) as u32, 0);
        // SAFETY: the list has `room` bytes.
        unsafe {
            K32EnumProcessModules(GetCurrentProcess(), modules.as_mut_ptr(), room, &mut needed)
        };
        modules.resize(needed as usize / size_of::<usize>(), null_mut());
        if needed <= room {
            // A module's handle is its address.
            return modules.into_iter().filter_map(|module| file_of(module as usize)).collect();
        }
    }
}

pub(crate) fn write_stderr(text: &[u8]) {
    // A program without a console has nowhere to write.
    let _ = std::io::stderr().write_all(text);
}
