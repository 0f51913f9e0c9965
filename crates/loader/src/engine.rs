//! `libgpu_solve`, which is loaded at the first call. The process shares one copy, and its
//! settings.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ops::Deref;
use std::path::PathBuf;

use libloading::Library;
use once_cell::race::OnceBox;

use crate::cancel::uncancelled;
use crate::process::{can_allocate, has_memory, own_file};
use crate::system::{ENGINE_NAMES, loaded};

/// An array, or an argument that Fortran passed.
pub type Reference = *mut c_void;

/// Looks up the functions that one library needs beyond the routines.
pub type Bind<F> = fn(&Library) -> Result<F, libloading::Error>;

/// An engine that is loaded when it is first wanted. It takes no lock, which a fork could leave held.
pub struct LazyEngine<F> {
    bind: Bind<F>,
    engine: OnceBox<Result<Engine<F>, String>>,
}

impl<F> LazyEngine<F> {
    pub const fn new(bind: Bind<F>) -> Self {
        Self { bind, engine: OnceBox::new() }
    }

    /// The engine, or why it could not be loaded.
    pub fn get(&self) -> Result<&Engine<F>, Absence<'_>> {
        let load = || uncancelled(|| Engine::load(self.bind)).map(Box::new).ok_or(Absence::Memory);
        self.engine.get_or_try_init(load)?.as_ref().map_err(|why| Absence::Broken(why))
    }

    /// The engine, if it is loaded.
    #[inline]
    pub fn if_loaded(&self) -> Option<&Engine<F>> {
        self.engine.get()?.as_ref().ok()
    }
}

/// Why there is no engine.
#[derive(Clone, Copy)]
pub enum Absence<'a> {
    /// A later call may find enough.
    Memory,
    Broken(&'a str),
}

impl<'a> Absence<'a> {
    /// The cause and a remedy.
    pub fn why(self) -> &'a str {
        match self {
            Self::Memory => {
                "host memory is exhausted. Free some memory, or raise the limit of ulimit -v."
            }
            Self::Broken(why) => why,
        }
    }
}

/// The loaded library. It dereferences to the functions that were bound.
pub struct Engine<F> {
    _library: Library,
    run: unsafe extern "C" fn(*const u8, usize, usize, *const Reference, usize) -> c_int,
    last_error: extern "C" fn() -> *const c_char,
    functions: F,
}

impl<F> Engine<F> {
    /// Binds the process's copy, or else the one beside this library. `None` if memory is short.
    fn load(bind: Bind<F>) -> Option<Result<Self, String>> {
        if !has_memory() {
            return None;
        }
        // This library may have been loaded through a link in another folder.
        let (own, real) = (own_file(), own_file().canonicalize().ok());
        let beside = |file: &PathBuf| ENGINE_NAMES.map(|name| file.with_file_name(name));
        let found = [&own].into_iter().chain(&real).flat_map(beside).find(|file| file.exists());
        let file = found.unwrap_or_else(|| own.with_file_name(ENGINE_NAMES[0]));
        // SAFETY: libgpu_solve does nothing when it is loaded.
        let open = || unsafe { Library::new(&file) };
        let library = ENGINE_NAMES.iter().find_map(loaded).map_or_else(open, Ok);
        // The loader's complaint does not say whether it ran out of memory.
        let is_short = || file.metadata().is_ok_and(|file| !can_allocate(2 * file.len() as usize));
        if !has_memory() || (library.is_err() && is_short()) {
            return None;
        }
        let engine = library.and_then(|library| {
            // SAFETY: the signatures are libgpu_solve's own.
            let (run, last_error) = unsafe {
                (*library.get("gpu_solve_private_run")?, *library.get("gpu_solve_last_error")?)
            };
            Ok(Self { run, last_error, functions: bind(&library)?, _library: library })
        });
        Some(engine.map_err(|_| {
            format!("{file:?} is missing, or of another release. Install gpu_solve again.")
        }))
    }

    /// Runs the routine `name` on its `arguments`, whose integers have `width` bytes. The caller
    /// must have found that the process [`has_memory`].
    ///
    /// # Safety
    /// The arguments must be the routine's, and valid.
    pub unsafe fn run(&self, name: &str, width: usize, arguments: &[Reference]) -> c_int {
        // SAFETY: passed on to the caller.
        unsafe { (self.run)(name.as_ptr(), name.len(), width, arguments.as_ptr(), arguments.len()) }
    }

    /// Has `read` see why this thread's last call failed. It must make no other call.
    pub fn last_error<R>(&self, read: impl FnOnce(&str) -> R) -> R {
        // SAFETY: the text is valid until this thread's next call.
        let text = unsafe { CStr::from_ptr((self.last_error)()) }.to_string_lossy();
        read(text.trim_start_matches("gpu_solve: "))
    }
}

impl<F> Deref for Engine<F> {
    type Target = F;

    fn deref(&self) -> &F {
        &self.functions
    }
}
