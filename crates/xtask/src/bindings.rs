//! Renders the table of routines into each language's bindings.

use anyhow::Result;
use minijinja::{Environment, UndefinedBehavior, Value, context};

use crate::output::Output;
use crate::table;

/// Each template, and the file that it becomes.
const TEMPLATES: [(&str, &str); 15] = [
    ("api.rs", "src/api/generated.rs"),
    ("checks.rs", "src/linalg/checks.rs"),
    ("ffi/constants.rs", "src/ffi/constants.rs"),
    ("ffi/entries.rs", "src/ffi/entries.rs"),
    ("ffi/fortran_entries.rs", "src/ffi/fortran_entries.rs"),
    ("gpu_solve.f90", "fortran/gpu_solve.f90"),
    ("gpu_solve_mpi.f90", "fortran/gpu_solve_mpi.f90"),
    ("gpu_solve_mpi.h", "include/gpu_solve_mpi.h"),
    ("interposers/lapack.rs", "crates/lapack/src/entries.rs"),
    ("interposers/blas.rs", "crates/blas/src/entries.rs"),
    ("interposers/timer.rs", "crates/timer/src/entries.rs"),
    ("cula/entries.rs", "crates/cula/src/entries.rs"),
    ("cula/status.rs", "crates/cula/src/status.rs"),
    ("cula/cula.h", "crates/cula/include/cula.h"),
    ("cula/cula.f90", "crates/cula/fortran/cula.f90"),
];

pub fn generate() -> Result<Vec<Output>> {
    let (table, mut engine) = (Value::from_serialize(table::read()?), Environment::new());
    engine.set_loader(minijinja::path_loader("crates/xtask/templates"));
    engine.set_auto_escape_callback(|_| minijinja::AutoEscape::None);
    engine.set_trim_blocks(true);
    engine.set_lstrip_blocks(true);
    engine.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    // `for_header` gives the C entry points just the parameters that C callers pass.
    let render = |template: &str, for_header: bool| -> Result<String> {
        let values = context!(for_header, ..table.clone());
        let text = engine.get_template(&format!("{template}.jinja"))?.render(values)?;
        // Only Rust needs the mark on a name that is one of its keywords.
        let text = if template.ends_with(".rs") { text } else { text.replace("r#", "") };
        Ok(text.trim_end().lines().map(hidden_from_intel).collect())
    };
    let mut outputs =
        vec![header(&[render("ffi/constants.rs", true)?, render("ffi/entries.rs", true)?])?];
    for (template, path) in TEMPLATES {
        outputs.push(Output { path: path.to_owned(), bytes: render(template, false)?.into() });
    }
    Ok(outputs)
}

/// A `line` of output. Intel Fortran remarks on each directive that it does not know, unless one of its own skips it.
fn hidden_from_intel(line: &str) -> String {
    match line.split_once("!dir$ ignore_tkr") {
        Some((indent, _)) => format!("{indent}!dec$ if (.false.)\n{line}\n{indent}!dec$ endif\n"),
        None => format!("{line}\n"),
    }
}

/// The C header, which cbindgen reads off Rust `sources`.
fn header(sources: &[String]) -> Result<Output> {
    let config =
        cbindgen::Config::from_file("crates/xtask/cbindgen.toml").map_err(anyhow::Error::msg)?;
    let (mut text, file) = (Vec::new(), tempfile::NamedTempFile::with_suffix(".rs")?);
    let modules = sources.iter().map(|source| format!("pub mod part {{\n{source}}}\n"));
    std::fs::write(&file, String::from_iter(modules))?;
    cbindgen::Builder::new().with_config(config).with_src(&file).generate()?.write(&mut text);
    Ok(Output { path: "include/gpu_solve.h".to_owned(), bytes: text })
}
