//! Which loaded file holds an address, and what each file asks the loader for.

use std::path::PathBuf;

/// A loaded file. The program's own has an empty path.
pub struct Module {
    pub file: PathBuf,
    /// Which of the given names it mentions, as a symbol or as a library that it needs.
    pub mentions: [bool; 3],
}

/// The loaded file that holds `address`, or with no address, all of them.
#[cfg(unix)]
pub fn modules(address: Option<usize>, names: [&str; 3]) -> Vec<Module> {
    use std::ffi::{CStr, OsStr, c_int, c_void};
    use std::os::unix::ffi::OsStrExt;

    type Search<'a> = (Option<usize>, [&'a str; 3], Vec<Module>);
    const STRINGS: usize = 5;
    const STRINGS_SIZE: usize = 10;

    unsafe extern "C" fn visit(
        info: *mut libc::dl_phdr_info,
        _: usize,
        search: *mut c_void,
    ) -> c_int {
        // SAFETY: the loader passes a valid record of a file that stays loaded meanwhile, and the
        // pointer that it was given below. A dynamic section is pairs of a tag and a value.
        unsafe {
            let (info, (address, names, found)) = (&*info, &mut *search.cast::<Search>());
            let (base, count) = (info.dlpi_addr as usize, info.dlpi_phnum.into());
            let segments = |kind| {
                let headers = std::slice::from_raw_parts(info.dlpi_phdr, count).iter();
                headers.filter(move |header| header.p_type == kind).map(move |header| {
                    let start = base.wrapping_add(header.p_vaddr as usize);
                    start..start + header.p_memsz as usize
                })
            };
            let holds = |address| segments(libc::PT_LOAD).any(|span| span.contains(&address));
            if !address.is_none_or(holds) {
                return 0;
            }
            let value = |tag| {
                let span = segments(libc::PT_DYNAMIC).next()?;
                let count = span.len() / size_of::<[usize; 2]>();
                let entries = std::slice::from_raw_parts(span.start as *const [usize; 2], count);
                entries.iter().find(|entry| entry[0] == tag).map(|entry| entry[1])
            };
            // Some loaders add the base to it, and some do not.
            let start = value(STRINGS)
                .map(|start| if holds(start) { start } else { base.wrapping_add(start) });
            let mentions = names.map(|name| {
                start.zip(value(STRINGS_SIZE)).is_some_and(|(start, size)| {
                    !libc::memmem(start as *const c_void, size, name.as_ptr().cast(), name.len())
                        .is_null()
                })
            });
            let file = OsStr::from_bytes(CStr::from_ptr(info.dlpi_name).to_bytes()).into();
            found.push(Module { file, mentions });
        }
        0
    }
    let mut search: Search = (address, names, Vec::new());
    // SAFETY: `search` outlives the walk.
    unsafe { libc::dl_iterate_phdr(Some(visit), (&raw mut search).cast()) };
    search.2
}

/// Nothing is preloaded on Windows: each caller names the library that it wants.
#[cfg(windows)]
pub fn modules(_: Option<usize>, _: [&str; 3]) -> Vec<Module> {
    Vec::new()
}

/// The DLLs that the loaded `file` imports from, if it imports `symbol` from this library.
#[cfg(windows)]
pub fn imports_beside(file: &std::path::Path, symbol: &str) -> Option<Vec<PathBuf>> {
    use std::ffi::{CStr, OsStr};

    use gpu_solve_loader::{file_of, own_file};
    use libloading::os::windows::Library;

    // Offsets in a PE32+ image: of its header's place, and in that header, of the import table's.
    const HEADER: usize = 0x3c;
    const IMPORTS: usize = 144;
    // The table has an entry for each DLL. It starts with the place of the symbols, and has the name's.
    const ENTRY_BYTES: usize = 20;
    const NAME: usize = 12;

    let base_of = |name: &OsStr| {
        // A module's handle is its address.
        let handle = Library::open_already_loaded(name).ok()?.into_raw();
        // SAFETY: the handle has just come from a library, which this holds loaded again.
        Some((handle as usize, unsafe { Library::from_raw(handle) }))
    };
    let (base, _held) = base_of(file.as_os_str())?;
    // SAFETY: here and below, the loader has mapped the image, and has itself followed these offsets.
    let place = |at: usize| unsafe { ((base + at) as *const u32).read_unaligned() as usize };
    // SAFETY: as above.
    let text = |at: usize| unsafe { CStr::from_ptr((base + at) as *const _) }.to_string_lossy();
    let table = Some(place(place(HEADER) + IMPORTS)).filter(|&table| table != 0)?;
    let (mut files, mut imports_symbol) = (Vec::new(), false);
    for entry in (table..).step_by(ENTRY_BYTES).take_while(|entry| place(entry + NAME) != 0) {
        let name = text(place(entry + NAME));
        let Some(from) = base_of(OsStr::new(&*name)).and_then(|(base, _)| file_of(base)) else {
            continue;
        };
        if from == own_file() && place(entry) != 0 {
            // Each symbol has 8 bytes. If the upper 4 are zero, the lower are the place of a hint of 2
            // bytes, which its name follows.
            let symbols = (place(entry)..).step_by(8).take_while(|&at| place(at) != 0);
            imports_symbol |=
                symbols.filter(|at| place(at + 4) == 0).any(|at| text(place(at) + 2) == symbol);
        }
        files.push(from);
    }
    imports_symbol.then_some(files)
}
