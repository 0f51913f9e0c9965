//! The layers of docs/architecture.md hold, and no files import each other.

mod imports;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use self::imports::Crate;
use crate::support::ROOT;

/// From the bottom up. A module may import from its own layer, and from the rows before its own.
/// So those that share a row never import each other. `backend` itself is the contract.
const LAYERS: [&[&str]; 14] = [
    &["error"],
    &["os"],
    &["report"],
    &["ledger", "matrix"],
    &["settings"],
    &["backend"],
    &["backend/cpu"],
    &["backend/cuda", "backend/sim"],
    &["planner"],
    &["runtime"],
    &["linalg"],
    &["api"],
    &["mpi"],
    &["ffi"],
];

/// Words that only certain layers may hold.
const RESERVED: [(&str, &[&str]); 7] = [
    ("faer", &["backend/cpu"]),
    ("rustfft", &["backend/cpu"]),
    ("cudarc", &["backend/cuda"]),
    ("no_mangle", &["ffi"]),
    ("export_name", &["ffi"]),
    ("println", &[]),
    ("eprintln", &[]),
];

/// The row and the name of the layer that holds the module at `place`.
fn layer_of(place: &[String]) -> Option<(usize, &'static str)> {
    let layers =
        (0..).zip(LAYERS).flat_map(|(row, names)| names.iter().map(move |&name| (row, name)));
    layers.filter(|(_, name)| Path::new(&place.join("/")).starts_with(name)).last()
}

/// The rules of the library's layers that are broken.
fn breaches(library: &Crate) -> Vec<String> {
    let (mut found, root) = (Vec::new(), &library.modules[&Vec::new()].file);
    for (place, module) in library.modules.iter().filter(|(_, module)| module.file != *root) {
        let file = module.file.display();
        let Some((row, layer)) = layer_of(place) else {
            found.push(format!("{file} belongs to no layer"));
            continue;
        };
        let passed_on =
            library.exports(place).into_iter().filter(|other| !other.starts_with(place));
        for other in library.imports(place).into_iter().chain(passed_on).collect::<BTreeSet<_>>() {
            if !layer_of(&other).is_some_and(|(other_row, name)| name == layer || other_row < row) {
                found.push(format!("{file} imports {}", library.modules[&other].file.display()));
            }
        }
        for (word, owners) in RESERVED {
            if module.words.contains(word) && !owners.contains(&layer) {
                found.push(format!("{file} uses {word}"));
            }
        }
    }
    found
}

/// The shortest cycle of imports through each file that is on one, listed once.
fn cycles(code: &Crate) -> Vec<String> {
    let mut imports = BTreeMap::<&Path, BTreeSet<&Path>>::new();
    for (place, module) in &code.modules {
        let files = code.imports(place).into_iter().map(|other| &*code.modules[&other].file);
        imports.entry(&module.file).or_default().extend(files.filter(|file| *file != module.file));
    }
    let shortest = |start: &Path| {
        let (mut routes, mut seen) = (VecDeque::from([vec![start]]), BTreeSet::new());
        while let Some(mut route) = routes.pop_front() {
            let next = &imports[route[route.len() - 1]];
            if next.contains(start) {
                let first = (0..route.len()).min_by_key(|&at| route[at]).unwrap();
                route.rotate_left(first);
                route.push(route[0]);
                let names: Vec<_> = route.iter().map(|file| file.display().to_string()).collect();
                return Some(names.join(" -> "));
            }
            let unseen = next.iter().filter(|&&file| seen.insert(file));
            routes.extend(unseen.map(|&file| [&route[..], &[file]].concat()));
        }
        None
    };
    let cycles: BTreeSet<_> = imports.keys().filter_map(|start| shortest(start)).collect();
    cycles.into_iter().collect()
}

/// The files that match `pattern`, relative to the repository's root.
fn files(pattern: &str) -> BTreeSet<PathBuf> {
    let found = glob::glob(&format!("{}/{pattern}", glob::Pattern::escape(ROOT))).unwrap();
    found.map(|file| file.unwrap().strip_prefix(ROOT).unwrap().to_owned()).collect()
}

fn read(root: &Path) -> Crate {
    Crate::read(root, &|file| fs::read_to_string(Path::new(ROOT).join(file)).ok())
}

#[test]
fn each_layer_imports_only_from_those_below_it() {
    let library = read(Path::new("src/lib.rs"));
    let (found, checked) = (breaches(&library), library.modules.len());
    assert!(checked > 50 && found.is_empty(), "of {checked} modules:\n{}", found.join("\n"));
}

#[test]
fn no_files_import_each_other() {
    let (mut found, mut unread) =
        (Vec::new(), &files("src/**/*.rs") | &files("crates/*/src/**/*.rs"));
    for root in
        ["src/lib.rs", "crates/*/src/lib.rs", "crates/*/src/main.rs"].into_iter().flat_map(files)
    {
        let code = read(&root);
        found.extend(cycles(&code));
        unread.retain(|file| code.modules.values().all(|module| module.file != *file));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
    // `#[path]` chooses between these two.
    unread.retain(|file| {
        !file.ends_with("loader/src/unix.rs") && !file.ends_with("loader/src/windows.rs")
    });
    assert!(unread.is_empty(), "no `mod` line leads to {unread:?}");
}

/// A small library that keeps every rule.
const SAMPLE: [(&str, &str); 13] = [
    ("lib.rs", "mod api; mod backend; mod linalg; mod matrix; pub use api::Solver;"),
    (
        "api.rs",
        "use crate::linalg::factor; pub struct Solver; #[macro_export] macro_rules! each { () => { $crate::Solver } }",
    ),
    (
        "backend/mod.rs",
        "pub mod cpu; pub mod cuda; pub mod sim; mod op; pub use sim::*; pub use op::*; pub use cpu::run;",
    ),
    ("backend/op.rs", "use crate::matrix::View; pub enum Op { Copy }"),
    ("backend/cpu.rs", "use {super::Op, faer::Mat}; pub fn run() {}"),
    ("backend/cuda.rs", "use cudarc::driver; pub struct Cuda;"),
    ("backend/sim.rs", "use crate::backend::{Op, cpu}; pub struct Sim; fn submit() { cpu::run() }"),
    ("linalg/mod.rs", "mod lu; mod panel; mod swap; pub use self::lu::getrf as factor;"),
    ("linalg/lu.rs", "use super::panel::Panel; pub fn getrf() {}"),
    ("linalg/panel.rs", "pub struct Panel; fn factor() { super::swap::rows() }"),
    ("linalg/swap.rs", "use crate::backend::{self, Op}; pub fn rows() {}"),
    ("matrix.rs", "pub struct View;"),
    ("new.rs", ""),
];

/// What `check` finds in the sample, once each of these files has this text added.
fn after(check: fn(&Crate) -> Vec<String>, additions: &[(&str, &str)]) -> Vec<String> {
    let reader = |file: &Path| {
        let parts = SAMPLE.iter().chain(additions).filter(|part| Path::new(part.0) == file);
        parts.map(|part| part.1.to_owned()).reduce(|text, more| text + "\n" + &more)
    };
    check(&Crate::read(Path::new("lib.rs"), &reader))
}

#[test]
fn each_kind_of_breach_is_noticed() {
    assert_eq!(after(breaches, &[]), [""; 0]);
    for (file, text, breach) in [
        ("linalg/lu.rs", "use crate::{matrix::View,\n api::{self, Solver}};", "imports api.rs"),
        ("linalg/lu.rs", "use crate::Solver;", "imports api.rs"),
        ("linalg/lu.rs", "fn f() { super::super::api::Solver::new() }", "imports api.rs"),
        ("linalg/lu.rs", "fn f() { crate::each!() }", "imports api.rs"),
        ("linalg/mod.rs", "pub use crate::api::Solver;", "imports api.rs"),
        ("matrix.rs", "use crate::backend::Op;", "imports backend/op.rs"),
        ("backend/op.rs", "use super::run;", "imports backend/cpu.rs"),
        ("backend/cpu.rs", "use super::sim::Sim;", "imports backend/sim.rs"),
        ("backend/cuda.rs", "use super::sim::Sim;", "imports backend/sim.rs"),
        ("backend/sim.rs", "use super::cuda::Cuda;", "imports backend/cuda.rs"),
        ("backend/sim.rs", "use faer::Mat;", "uses faer"),
        ("backend/cpu.rs", "fn f() { cudarc::driver::init() }", "uses cudarc"),
        ("api.rs", "#[unsafe(no_mangle)] fn f() {}", "uses no_mangle"),
        ("api.rs", "fn f() { eprintln!() }", "uses eprintln"),
    ] {
        assert_eq!(after(breaches, &[(file, text)]), [format!("{file} {breach}")], "{text}");
    }
    assert_eq!(after(breaches, &[("lib.rs", "mod new;")]), ["new.rs belongs to no layer"]);
}

#[test]
fn each_kind_of_cycle_is_noticed() {
    assert_eq!(after(cycles, &[]), [""; 0]);
    for text in [
        "use super::lu::getrf;",
        "use crate::linalg::{factor as getrf, swap};",
        "use super::lu::*; fn f() { getrf() }",
        "use super::lu; fn f() { lu::getrf() }",
        "use super::lu::{self as other}; fn f() { other::getrf() }",
        "fn f() { assert!(self::super::factor()) }",
        "mod inner { use super::super::factor; }",
        "pub use super::factor;",
    ] {
        let cycle = "linalg/lu.rs -> linalg/panel.rs -> linalg/lu.rs";
        assert_eq!(after(cycles, &[("linalg/panel.rs", text)]), [cycle], "{text}");
    }
    assert_eq!(
        after(cycles, &[("linalg/swap.rs", "use super::factor;")]),
        ["linalg/lu.rs -> linalg/panel.rs -> linalg/swap.rs -> linalg/lu.rs"]
    );
    for text in ["fn f() { lu::getrf() }", "use lu::getrf;", "fn f() { factor() }"] {
        let additions = [
            ("linalg/mod.rs", "struct Shared;"),
            ("linalg/lu.rs", "use super::Shared;"),
            ("linalg/mod.rs", text),
        ];
        assert_eq!(after(cycles, &additions[..2]), [""; 0]);
        assert_eq!(
            after(cycles, &additions),
            ["linalg/lu.rs -> linalg/mod.rs -> linalg/lu.rs"],
            "{text}"
        );
    }
}

#[test]
fn comments_strings_and_tests_import_nothing() {
    let text = "// crate::api::Solver\n const A: &str = \"crate::api::Solver\";\n\
                #[cfg(test)] mod tests { use crate::{Solver, linalg::factor}; fn f() { println!() } }";
    for check in [breaches, cycles] {
        assert_eq!(after(check, &[("matrix.rs", text)]), [""; 0]);
    }
}
