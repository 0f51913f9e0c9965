//! Windows' loader.

use std::ffi::{OsString, c_void};
use std::os::windows::ffi::OsStringExt;
use std::path::{Path, PathBuf};
use std::ptr::null_mut;

use libloading::Library;
use libloading::os::windows::{self, LOAD_WITH_ALTERED_SEARCH_PATH};
use windows_sys::Win32::Foundation::HMODULE;
use windows_sys::Win32::System::LibraryLoader::{
    GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
    GetModuleFileNameW, GetModuleHandleA, GetModuleHandleExW, GetProcAddress,
};

use super::failure::reason;

pub const DRIVER: &str = "nvcuda.dll";

/// The file of one of NVIDIA's libraries, such as `cublas64_12.dll`.
pub fn file_name(library: &str, version: i32) -> String {
    match library {
        "nvJitLink" => format!("{library}_{version}0_0.dll"),
        _ => format!("{library}64_{version}.dll"),
    }
}

/// Windows' toolkit has no stub that could hide the driver.
pub fn other_drivers() -> Vec<PathBuf> {
    Vec::new()
}

/// Whether the process has loaded the CUDA driver. If not, it holds no GPU memory.
pub fn has_driver() -> bool {
    windows::Library::open_already_loaded(DRIVER).is_ok()
}

/// Loads one of NVIDIA's libraries. The loader looks for what it needs beside it.
pub fn open(path: &Path) -> Result<Library, String> {
    // That search needs a full path, with backslashes.
    let full = path.parent().filter(|folder| *folder != Path::new(""));
    let full = full.and_then(|_| std::path::absolute(path).ok());
    let flags = if full.is_some() { LOAD_WITH_ALTERED_SEARCH_PATH } else { 0 };
    let path = full.as_deref().unwrap_or(path);
    // SAFETY: loading NVIDIA's libraries only runs their initialisers.
    let library = unsafe { windows::Library::load_with_flags(path, flags) };
    library
        .map(Library::from)
        .map_err(|error| format!("{}, or a DLL that it needs: {}", path.display(), reason(&error)))
}

/// A function of `library`, or of a DLL that it imports, as Linux's loader would find it.
///
/// # Safety
/// `F` must be the function's type, and the library must stay loaded.
pub unsafe fn function<F: Copy>(library: &Library, name: &str) -> Result<F, String> {
    // SAFETY: passed on to the caller.
    if let Ok(function) = unsafe { library.get::<F>(name) } {
        return Ok(*function);
    }
    // A `Library` does not show its module, but every cuSOLVER has this function.
    // SAFETY: the symbol is only looked up.
    let anchor = unsafe { library.get::<*const c_void>("cusolverGetProperty") }.ok();
    let solver = anchor.and_then(|anchor| module_of(*anchor));
    let c_name = format!("{name}\0");
    // SAFETY: the modules are loaded, the name ends in a zero, and `F` is a function pointer.
    let found = unsafe {
        solver
            .into_iter()
            .flat_map(|solver| imports(solver))
            .find_map(|module| GetProcAddress(module, c_name.as_ptr()))
            .map(|function| std::mem::transmute_copy(&function))
    };
    found.ok_or_else(|| format!("no function {name}"))
}

/// The DLLs in a module's import table.
///
/// # Safety
/// `module` must be loaded, so that its headers are valid.
unsafe fn imports(module: HMODULE) -> impl Iterator<Item = HMODULE> {
    // Offsets in the PE32+ format.
    const HEADER: usize = 0x3c;
    const IMPORT_TABLE: usize = 0x90;
    const ENTRY_BYTES: usize = 20;
    const ENTRY_NAME: usize = 12;
    let at = move |offset| module.cast::<u8>().wrapping_add(offset);
    // SAFETY: a module's handle is its address, and each offset comes from its own headers.
    let number = move |offset| unsafe { at(offset).cast::<u32>().read_unaligned() as usize };
    let table = number(number(HEADER) + IMPORT_TABLE);
    (table..)
        .step_by(ENTRY_BYTES)
        .map(move |entry| number(entry + ENTRY_NAME))
        .take_while(move |&name| table != 0 && name != 0)
        // SAFETY: the name is a C string in the module.
        .map(move |name| unsafe { GetModuleHandleA(at(name)) })
        .filter(|module| !module.is_null())
}

fn module_of(symbol: *const c_void) -> Option<HMODULE> {
    let flags =
        GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT;
    let mut module = null_mut();
    // SAFETY: with these flags the address is only compared, and `module` is a valid place.
    (unsafe { GetModuleHandleExW(flags, symbol.cast(), &mut module) } != 0).then_some(module)
}

/// The file that holds a loaded symbol.
pub fn file_of(symbol: *const c_void) -> String {
    let Some(module) = module_of(symbol) else { return "an unknown file".to_owned() };
    let mut path = vec![0; 1 << 15];
    // SAFETY: the buffer has this length.
    let length = unsafe { GetModuleFileNameW(module, path.as_mut_ptr(), path.len() as u32) };
    OsString::from_wide(&path[..length as usize]).to_string_lossy().into_owned()
}
