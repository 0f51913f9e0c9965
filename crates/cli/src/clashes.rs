//! Finds a library of the program's that has a variable with the name of one of our functions. The loader
//! would give it the function in its place.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs::File;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use object::{Object, ObjectSymbol, ReadCache, SymbolKind};

use crate::outcome::Outcome;

/// The names of this `kind` that a `library` exports.
fn exported(library: &Path, kind: SymbolKind) -> Outcome<HashSet<String>> {
    let file = ReadCache::new(File::open(library)?);
    let parsed = object::File::parse(&file)?;
    let symbols = parsed.dynamic_symbols().filter(|symbol| symbol.is_definition());
    let symbols = symbols.filter(|symbol| symbol.kind() == kind);
    Ok(symbols.map(|symbol| symbol.name().map(str::to_owned)).collect::<Result<_, _>>()?)
}

/// The libraries that a `program` is linked to. A script has none.
fn linked(program: &OsStr) -> Vec<PathBuf> {
    let ldd = ["-c", r#"ldd "$(command -v "$1")""#, "sh"];
    let listing = Command::new("/bin/sh").args(ldd).arg(program).output();
    let path = |line: &[u8]| {
        let start = line.windows(4).position(|four| four == b" => ").map_or(1, |at| at + 4);
        let end = line.windows(2).rposition(|two| two == b" (")?;
        Some(OsStr::from_bytes(line.get(start..end)?).into())
    };
    listing
        .iter()
        .flat_map(|listing| listing.stdout.split(|&byte| byte == b'\n'))
        .filter_map(path)
        .collect()
}

/// Refuses a `program` that has such a library, given `ours`.
pub fn check(program: &OsStr, ours: &[PathBuf]) -> Outcome {
    let mut functions = HashSet::new();
    for library in ours {
        functions.extend(exported(library, SymbolKind::Text)?);
    }
    for library in linked(program) {
        let variables = exported(&library, SymbolKind::Data).unwrap_or_default();
        if let Some(name) = variables.intersection(&functions).min() {
            return Err(format!("{library:?} exports a variable named {name}, which is the name of a LAPACK or BLAS routine. Rename it, or make it static.").into());
        }
    }
    Ok(())
}
