//! Whether a command needs LAPACK's names without an underscore, such as MKL's `dgemm`.
//!
//! Any other program may have a variable or a function of such a name, which the loader would replace with ours.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use object::{Object, ObjectSymbol, ReadCache};

use crate::outcome::Outcome;

/// A launcher such as mpirun names its program within so many words.
const MOST_WORDS: usize = 32;
/// Every part of MKL that has those names has this one too.
const MKL: &str = "MKL_Get_Version";

/// The names that a program or a library shares with the loader.
#[derive(Default)]
struct Names {
    defined: HashSet<String>,
    imported: HashSet<String>,
}

fn names(path: &Path) -> Outcome<Names> {
    let (file, mut names) = (ReadCache::new(File::open(path)?), Names::default());
    for symbol in object::File::parse(&file)?.dynamic_symbols() {
        let kind = if symbol.is_undefined() { &mut names.imported } else { &mut names.defined };
        kind.insert(symbol.name()?.to_owned());
    }
    Ok(names)
}

/// The programs among these `words`, and the libraries that they are linked to.
fn linked(words: &[OsString]) -> Vec<PathBuf> {
    // ldd would take $ORIGIN from a link's own folder.
    let script = r#"for word; do
        file=$(command -v -- "$word") && [ -f "$file" ] && [ -x "$file" ] || continue
        file=$(readlink -f -- "$file") && printf ' => %s (\n' "$file" && ldd "$file"
    done"#;
    let listing = Command::new("/bin/sh").args(["-c", script, "sh"]).args(words).output();
    let path = |line: &[u8]| {
        let start = line.windows(4).position(|four| four == b" => ").map_or(1, |at| at + 4);
        let end = line.windows(2).rposition(|two| two == b" (")?;
        Some(OsStr::from_bytes(line.get(start..end)?).into())
    };
    let lines = listing.iter().flat_map(|listing| listing.stdout.split(|&byte| byte == b'\n'));
    lines.filter_map(path).collect()
}

/// Whether the `command` calls MKL by such a name, and has nothing else of one. The names are those that our libraries
/// `for_mkl` export.
pub fn are_needed(command: &[OsString], for_mkl: &[PathBuf]) -> bool {
    let read = |path: &PathBuf| names(path).unwrap_or_default();
    let mut bare: HashSet<_> = for_mkl.iter().flat_map(|library| read(library).defined).collect();
    bare.retain(|name| {
        !name.ends_with('_') && !name.contains("cblas_") && !name.starts_with("gpu_solve_")
    });
    let files = linked(&command[..command.len().min(MOST_WORDS)]);
    let (mkl, others): (Vec<_>, Vec<_>) =
        files.iter().map(read).partition(|file| file.defined.contains(MKL));
    !mkl.is_empty()
        && others.iter().any(|file| !file.imported.is_disjoint(&bare))
        && others.iter().all(|file| file.defined.is_disjoint(&bare))
}
