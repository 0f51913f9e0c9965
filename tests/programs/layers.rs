//! The layers of docs/architecture.md hold.

use std::fs;
use std::path::Path;

use crate::support::ROOT;

/// A module may import from the rows above its own, and from those before it in its own row.
const LAYERS: [&[&str]; 8] = [
    &[
        "os", "error", "fork", "headroom", "threads", "stack", "exit", "scalar", "view", "algebra",
        "settings", "report",
    ],
    &["cpu"],
    &["device"],
    SIBLINGS,
    &["select"],
    &["solver"],
    &["testbed"],
    &["ffi"],
];

/// These never import each other.
const SIBLINGS: &[&str] = &["cuda", "sim", "lu"];

/// Words that only certain modules may hold.
const RESERVED: [(&str, &[&str]); 6] = [
    ("faer::", &["cpu"]),
    ("rustfft::", &["cpu"]),
    ("cudarc::", &["cuda"]),
    ("no_mangle", &["ffi"]),
    ("export_name", &["ffi"]),
    ("println!", &[]),
];

/// The first name of each path that starts at `root`, as in `root::a::b` or `root::{a, b::{c, d}}`.
fn heads<'a>(code: &'a str, root: &str) -> Vec<&'a str> {
    let name = |text: &'a str| text.trim_start().split(|c| !is_in_name(c)).next().unwrap();
    let mut heads = Vec::new();
    for (start, _) in code.match_indices(root) {
        let (rest, mut depth) = (&code[start + root.len()..], 0);
        heads.push(name(rest));
        for (at, c) in rest.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (..=0, _) => break,
                (1, '{' | ',') => heads.push(name(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    heads.retain(|head| !head.is_empty());
    heads
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The rules that `source` breaks. `path` is that of its module, such as `["lu", "factor"]`.
fn breaches(path: &[&str], source: &str) -> Vec<String> {
    // Tests may reach anywhere, and an exported macro's paths are for other crates.
    let code = source.split("#[cfg(test)]\nmod ").next().unwrap().replace("$crate::", "");
    let code: String =
        code.lines().flat_map(|line| [line.split("//").next().unwrap(), "\n"]).collect();
    let place = |module| LAYERS.concat().iter().position(|other| *other == module);
    let module = path[0];
    if place(module).is_none() {
        return vec!["belongs to no layer".to_owned()];
    }
    let may_import = |other| {
        let are_siblings = SIBLINGS.contains(&module) && SIBLINGS.contains(&other);
        // The exported macros are `scalar`'s. Any other name at the root hides its module.
        other == module
            || other == "with_type"
            || (!are_siblings && place(other).is_some_and(|other| Some(other) < place(module)))
    };
    let imports = [heads(&code, "crate::"), heads(&code, &"super::".repeat(path.len()))].concat();
    let imports = imports.into_iter().filter(|other| !may_import(other));
    let words =
        RESERVED.iter().filter(|(word, owners)| code.contains(word) && !owners.contains(&module));
    (imports.map(|other| format!("imports {other}")))
        .chain(words.map(|(word, _)| format!("uses {word}")))
        .collect()
}

#[test]
fn each_layer_imports_only_from_those_above_it() {
    let root = Path::new(ROOT).join("src");
    let pattern = format!("{}/**/*.rs", glob::Pattern::escape(root.to_str().unwrap()));
    let (mut found, mut checked) = (Vec::new(), 0);
    for file in glob::glob(&pattern).unwrap().flatten() {
        let name = file.strip_prefix(&root).unwrap().to_str().unwrap();
        let path: Vec<_> =
            name.trim_end_matches(".rs").split('/').filter(|part| *part != "mod").collect();
        if !["lib", "bin"].contains(&path[0]) {
            let breaches = breaches(&path, &fs::read_to_string(&file).unwrap());
            found.extend(breaches.iter().map(|breach| format!("src/{name} {breach}")));
            checked += 1;
        }
    }
    assert!(checked > 50 && found.is_empty(), "of {checked} files:\n{}", found.join("\n"));
}

#[test]
fn each_kind_of_breach_is_noticed() {
    let in_lu = |source| breaches(&["lu", "factor"], source);
    assert_eq!(in_lu("use crate::{view::{ffi, Shape}, device}; // crate::ffi"), [""; 0]);
    assert_eq!(in_lu("use crate::{view::View,\n solver::Task};"), ["imports solver"]);
    assert_eq!(in_lu("crate::cuda::start(super::super::ffi::X)"), ["imports cuda", "imports ffi"]);
    assert_eq!(in_lu("use crate::Solver; use faer::Mat;"), ["imports Solver", "uses faer::"]);
    assert_eq!(breaches(&["new"], ""), ["belongs to no layer"]);
}
