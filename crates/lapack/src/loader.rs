//! Finding the LAPACK that a caller was linked to, and the width of its integers.

use std::path::{Path, PathBuf};

use gpu_solve_loader::{address_in, file_of, files, loaded, stop};
use libloading::Library;

use crate::imports::{Module, modules};

/// Marks every copy of this library.
#[unsafe(no_mangle)]
static gpu_solve_private_lapack_marker: u8 = 0;

/// The bytes in an integer where nothing else says. This source is built once for each.
const OWN_WIDTH: usize =
    if matches!(env!("CARGO_PKG_NAME").as_bytes(), b"gpu_solve_lapack_ilp64") { 8 } else { 4 };

/// How to treat one caller.
#[derive(Clone, Copy)]
pub struct Binding {
    /// The bytes in its integers.
    pub width: usize,
    /// The address of the routine in its own LAPACK, if it has one.
    pub next: Option<usize>,
}

/// A loaded library, other than a copy of this one, that defines the routine.
struct Lapack {
    file: PathBuf,
    library: Library,
    address: usize,
    /// `None` if it does not show.
    width: Option<usize>,
}

/// What the process has loaded, as it bears on one routine.
struct Search<'a> {
    spelling: &'a str,
    /// The width that the spelling fixes.
    fixed: Option<usize>,
    /// In the order of their loading.
    lapacks: Vec<Lapack>,
    copies: Vec<PathBuf>,
}

/// How to treat the caller of `spelling` that returns to `site`.
pub fn bind(site: usize, spelling: &str, fixed: Option<usize>) -> Binding {
    let (search, symbol) = (Search::new(spelling, fixed), format!("{spelling}\0"));
    let names = [&symbol, "gpu_solve_lapack_ilp64.", "gpu_solve_lapack."];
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
    let is_asked = OWN_WIDTH == 8 && !others().iter().any(|module| module.mentions[1]);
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
    fn new(spelling: &'a str, fixed: Option<usize>) -> Self {
        let (mut lapacks, mut copies) = (Vec::new(), Vec::new());
        for (library, file) in files().into_iter().filter_map(|file| Some((loaded(&file)?, file))) {
            let defined = |name| {
                address_in(&library, name)
                    .filter(|&address| file_of(address).as_ref() == Some(&file))
            };
            match defined(spelling) {
                Some(_) if defined("gpu_solve_private_lapack_marker").is_some() => {
                    copies.push(file)
                }
                Some(address) => lapacks.push(Lapack { file, library, address, width: fixed }),
                None => {}
            }
        }
        for lapack in &mut lapacks {
            lapack.width = fixed.or_else(|| ask_width(&lapack.library, &copies));
        }
        Self { spelling, fixed, lapacks, copies }
    }

    /// The first LAPACK in a scope of the loader's, where `look_up` finds a name. If a copy of this
    /// library hides the routine, ILAVER still shows the file.
    fn first_in(&self, look_up: impl Fn(&str) -> Option<usize>) -> Option<&Lapack> {
        [self.spelling, "ilaver_"].into_iter().find_map(|name| {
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
        self.binding(shown.filter(|_| OWN_WIDTH == 4), [global, None])
    }

    /// Calls are not told apart on Windows, so this is for every file that imports the routine from
    /// this library. Each has the integers of the LAPACK that it also imports from, if there is one.
    #[cfg(windows)]
    fn for_anyone(&self) -> Binding {
        let imports = |file: PathBuf| crate::imports::imports_beside(&file, self.spelling);
        let mut bindings = files().into_iter().filter_map(imports).map(|imported| {
            let own = self.lapacks.iter().find(|lapack| imported.contains(&lapack.file));
            self.binding(
                own.and_then(|lapack| lapack.width).filter(|_| OWN_WIDTH == 4),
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
        let width = self.fixed.or(width).unwrap_or(OWN_WIDTH);
        let mut lapacks = preferred.into_iter().flatten().chain(&self.lapacks);
        let next = lapacks.find(|lapack| lapack.width.is_none_or(|other| other == width));
        Binding { width, next: next.map(|lapack| lapack.address) }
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

/// Has a LAPACK store an integer in 8 bytes that are all ones, and sees how many change. A small
/// argument of 8 bytes is also valid as one of 4, since the low half comes first.
fn ask_width(library: &Library, copies: &[PathBuf]) -> Option<usize> {
    type Ilaver = unsafe extern "C" fn(&mut u64, &mut u64, &mut u64);
    type Getrf = unsafe extern "C" fn(&u64, &u64, &mut [f64; 2], &u64, &mut u64, &mut u64);
    let theirs = |name| {
        address_in(library, name)
            .filter(|&address| file_of(address).is_some_and(|file| !copies.contains(&file)))
    };
    let mut result = u64::MAX;
    // SAFETY: the signatures are LAPACK's, and an empty matrix has no entries or pivots.
    unsafe {
        if let Some(ilaver) = theirs("ilaver_") {
            std::mem::transmute::<usize, Ilaver>(ilaver)(&mut result, &mut 0, &mut 0);
        } else {
            let getrf =
                ["dgetrf_", "zgetrf_", "sgetrf_", "cgetrf_"].into_iter().find_map(theirs)?;
            std::mem::transmute::<usize, Getrf>(getrf)(
                &0,
                &0,
                &mut [0.0; 2],
                &1,
                &mut 0,
                &mut result,
            );
        }
    }
    match result {
        u64::MAX => None,
        _ if result >> 32 == 0 => Some(8),
        _ => Some(4),
    }
}
