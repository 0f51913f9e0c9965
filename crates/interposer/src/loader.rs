//! Finding the LAPACK that a caller was linked to, and the width of its integers. A BLAS counts as one.

use std::path::{Path, PathBuf};

use gpu_solve_loader::{address_in, file_of, files, loaded, stop};

use crate::imports::{Module, modules};
use crate::julia;
use crate::routine::{Library, Routine};
use crate::widths::ask_width;

/// Marks of FlexiBLAS and libblastrampoline, which only pass calls on to a library that they load.
const SWITCHES: [&str; 2] = ["flexiblas_avail", "lbt_forward"];

/// A name that has been called.
pub struct Wanted<'a> {
    pub spelling: &'a str,
    pub routine: &'a Routine,
    /// The bytes in an integer, if the spelling says.
    pub width: Option<usize>,
    /// Whether it may be the name of some other function.
    pub is_bare: bool,
}

/// How to treat one caller.
#[derive(Clone, Copy)]
pub struct Binding {
    /// The bytes in its integers.
    pub width: usize,
    /// The address of the routine in its own LAPACK, if it has one.
    pub next: Option<usize>,
    /// Whether that is no LAPACK, and only has a function of the same name.
    pub is_foreign: bool,
}

/// A loaded library, other than a copy of this one, that defines the routine.
struct Lapack {
    file: PathBuf,
    library: libloading::Library,
    is_foreign: bool,
    address: usize,
    /// `None` if it does not show.
    width: Option<usize>,
}

/// What the process has loaded, as it bears on one routine.
struct Search<'a> {
    spelling: &'a str,
    /// The width that the spelling fixes.
    fixed: Option<usize>,
    /// The width where nothing else says.
    usual: usize,
    /// In the order of their loading.
    lapacks: Vec<Lapack>,
    copies: Vec<PathBuf>,
}

/// How to treat the caller that returns to `site`.
pub fn bind(site: usize, wanted: &Wanted) -> Binding {
    let Wanted { spelling, routine, .. } = *wanted;
    if let Some(next) = julia::displaced(spelling) {
        return Binding { width: 8, next: Some(next), is_foreign: false };
    }
    let (search, symbol) = (Search::new(wanted), format!("{spelling}\0"));
    let own =
        if routine.library == Library::Blas { "libgpu_solve_blas" } else { "libgpu_solve_lapack" };
    let names = [&symbol, "libgpu_solve_lapack_ilp64", own];
    let others = || {
        let mut all = modules(None, names);
        all.retain(|module| !search.copies.contains(&module.file));
        all
    };
    let mut callers = modules(Some(site), names);
    if !callers.iter().any(|caller| caller.mentions[0]) {
        // The call came by a jump or through a pointer, so any file that imports the name may have
        // made it.
        callers = others();
        let is_lapack = |file| search.lapacks.iter().any(|lapack| lapack.file == file);
        callers.retain(|module| module.mentions[0] && !is_lapack(module.file.clone()));
    }
    // The ilp64 copy speaks for every caller if it was preloaded, which nothing else explains.
    let is_asked = search.usual == 8 && !others().iter().any(|module| module.mentions[1]);
    let mut bindings = callers.iter().map(|caller| search.for_caller(caller, is_asked));
    let binding = bindings.next().unwrap_or_else(|| search.for_anyone());
    if bindings.any(|other| other.width != binding.width) {
        stop(format_args!(
            "{spelling} was reached by a jump or through a pointer, and the libraries that may have called it differ in the size of an integer. Compile the caller with -fno-optimize-sibling-calls."
        ));
    }
    // The address is kept, so its library must never be unloaded.
    let chosen = search.lapacks.into_iter().find(|lapack| Some(lapack.address) == binding.next);
    std::mem::forget(chosen.map(|lapack| lapack.library));
    binding
}

impl<'a> Search<'a> {
    /// Interpreters load their LAPACK where `RTLD_NEXT` does not look, so this asks each library.
    fn new(wanted: &Wanted<'a>) -> Self {
        let Wanted { spelling, routine, width: fixed, is_bare } = *wanted;
        let (mut lapacks, mut copies) = (Vec::new(), Vec::new());
        for (library, file) in files().into_iter().filter_map(|file| Some((loaded(&file)?, file))) {
            let defined = |name: &str| {
                address_in(&library, name)
                    .filter(|&address| file_of(address).as_ref() == Some(&file))
            };
            let is_foreign = || is_bare && defined(&format!("{}_", routine.name)).is_none();
            match defined(spelling) {
                _ if defined("gpu_solve_private_lapack_marker").is_some() => copies.push(file),
                // It has loaded this library as its backend, and would send every call back.
                Some(_)
                    if SWITCHES.into_iter().any(|name| defined(name).is_some()) && !is_global() => {
                }
                Some(address) => lapacks.push(Lapack {
                    is_foreign: is_foreign(),
                    file,
                    library,
                    address,
                    width: fixed,
                }),
                None => {}
            }
        }
        for Lapack { library, width, .. } in lapacks.iter_mut().filter(|lapack| !lapack.is_foreign)
        {
            let is_theirs =
                |address: &usize| file_of(*address).is_some_and(|file| !copies.contains(&file));
            *width =
                fixed.or_else(|| ask_width(|name| address_in(library, name).filter(is_theirs)));
        }
        let usual = if routine.library == Library::WideLapack { 8 } else { 4 };
        Self { spelling, fixed, usual, lapacks, copies }
    }

    /// The first LAPACK in a scope of the loader's, where `look_up` finds a name. If one of our
    /// libraries hides the routine, ILAVER or IDAMAX still shows the file.
    fn first_in(&self, look_up: impl Fn(&str) -> Option<usize>) -> Option<&Lapack> {
        [self.spelling, "ilaver_", "idamax_"].into_iter().find_map(|name| {
            let file = file_of(look_up(name)?)?;
            self.lapacks.iter().find(|lapack| lapack.file == file)
        })
    }

    fn for_caller(&self, caller: &Module, is_asked: bool) -> Binding {
        let library = (caller.file != Path::new("")).then(|| loaded(&caller.file)).flatten();
        let own = library.and_then(|library| self.first_in(|name| address_in(&library, name)));
        let global = self.first_in(next_global);
        let width = match caller.mentions {
            [_, true, _] => Some(8),
            [_, _, true] => {
                own.or(global).and_then(|lapack| lapack.width).or((!is_asked).then_some(4))
            }
            // It leaves it to whoever loads it to bring a LAPACK.
            _ => own.or(global).or(self.lapacks.first()).and_then(|lapack| lapack.width),
        };
        // Without this library, the loader would have preferred the global one.
        self.binding(width, [global, own])
    }

    /// For an unknown caller.
    #[cfg(unix)]
    fn for_anyone(&self) -> Binding {
        let global = self.first_in(next_global);
        let shown = global.or(self.lapacks.first()).and_then(|lapack| lapack.width);
        self.binding(shown.filter(|_| self.usual == 4), [global, None])
    }

    /// Calls are not told apart on Windows, so this is for every file that imports the routine from
    /// this library. Each has the integers of the LAPACK that it also imports from, if there is one.
    #[cfg(windows)]
    fn for_anyone(&self) -> Binding {
        let imports = |file: PathBuf| crate::imports::imports_beside(&file, self.spelling);
        let mut bindings = files().into_iter().filter_map(imports).map(|imported| {
            let own = self.lapacks.iter().find(|lapack| imported.contains(&lapack.file));
            self.binding(
                own.and_then(|lapack| lapack.width).filter(|_| self.usual == 4),
                [own, None],
            )
        });
        let binding = bindings.next().unwrap_or_else(|| self.binding(None, [None; 2]));
        if bindings.any(|other| other.width != binding.width) {
            stop(format_args!(
                "the callers of {} differ in the size of an integer. Link those that have 8 bytes with gpu_solve_lapack_ilp64.",
                self.spelling
            ));
        }
        binding
    }

    /// Calls go on only to a LAPACK of the caller's width: a `preferred` one, or else the first.
    fn binding(&self, width: Option<usize>, preferred: [Option<&Lapack>; 2]) -> Binding {
        let width = self.fixed.or(width).unwrap_or(self.usual);
        let mut lapacks = preferred.into_iter().flatten().chain(&self.lapacks);
        let next = lapacks.find(|lapack| lapack.width.is_none_or(|other| other == width));
        Binding {
            width,
            next: next.map(|lapack| lapack.address),
            is_foreign: next.is_some_and(|lapack| lapack.is_foreign),
        }
    }
}

/// Whether the program was started with one of our libraries, and has not just loaded it to look up its names.
fn is_global() -> bool {
    cfg_select! {
        unix => address_in(&libloading::os::unix::Library::this().into(), "gpu_solve_julia").is_some(),
        _ => true,
    }
}

/// The definition of `name` that follows this library's in the global scope. It allocates nothing.
#[cfg(unix)]
pub fn next_global(name: &str) -> Option<usize> {
    let mut terminated = [0u8; 32];
    terminated[..name.len()].copy_from_slice(name.as_bytes());
    // SAFETY: each of our names is shorter than the buffer, and the symbol is only looked up.
    let address = unsafe { libc::dlsym(libc::RTLD_NEXT, terminated.as_ptr().cast()) };
    (!address.is_null()).then(|| address.addr())
}

/// Windows has no global scope.
#[cfg(windows)]
pub fn next_global(_: &str) -> Option<usize> {
    None
}
