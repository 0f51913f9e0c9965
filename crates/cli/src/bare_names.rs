//! Whether a command needs LAPACK's names without an underscore, such as MKL's `dgemm`.
//!
//! Any other program may have a variable of such a name, to which the loader would give our function's address.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use object::{Object, ObjectSymbol, ReadCache, SymbolKind};

use crate::outcome::Outcome;

/// A launcher such as mpirun names its program within so many words.
const MOST_WORDS: usize = 32;

/// The names of this `kind` that a `library` exports.
fn exported(library: &Path, kind: SymbolKind) -> Outcome<HashSet<String>> {
    let file = ReadCache::new(File::open(library)?);
    let parsed = object::File::parse(&file)?;
    let symbols = parsed.dynamic_symbols().filter(|symbol| symbol.is_definition());
    let symbols = symbols.filter(|symbol| symbol.kind() == kind);
    Ok(symbols.map(|symbol| symbol.name().map(str::to_owned)).collect::<Result<_, _>>()?)
}

/// The libraries that the programs among these `words` are linked to.
fn linked(words: &[OsString]) -> Vec<PathBuf> {
    // ldd would take $ORIGIN from a link's own folder.
    let script = r#"for word; do
        file=$(command -v -- "$word") && [ -f "$file" ] && [ -x "$file" ] && ldd "$(readlink -f -- "$file")"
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

/// Whether a library of the `command` has such a function, and none has such a variable. The names are those that
/// our libraries `for_mkl` export.
pub fn are_needed(command: &[OsString], for_mkl: &[PathBuf]) -> bool {
    let all = |libraries: &[PathBuf], kind| -> HashSet<String> {
        libraries.iter().flat_map(|library| exported(library, kind).unwrap_or_default()).collect()
    };
    let mut bare = all(for_mkl, SymbolKind::Text);
    bare.retain(|name| !name.ends_with('_') && !name.contains("cblas_"));
    let theirs = linked(&command[..command.len().min(MOST_WORDS)]);
    let has = |kind| !all(&theirs, kind).is_disjoint(&bare);
    has(SymbolKind::Text) && !has(SymbolKind::Data)
}
