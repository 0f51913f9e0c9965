//! Renders the table of routines into each language's bindings.

use anyhow::Result;
use minijinja::{Environment, UndefinedBehavior};

use crate::Output;

const TEMPLATES: [(&str, &str); 5] = [
    ("entries.rs.jinja", "src/ffi/entries.rs"),
    ("fortran_entries.rs.jinja", "src/ffi/fortran_entries.rs"),
    ("gpu_solve.f90.jinja", "fortran/gpu_solve.f90"),
    ("gpu_solve_mpi.f90.jinja", "fortran/gpu_solve_mpi.f90"),
    ("gpu_solve_mpi.h.jinja", "include/gpu_solve_mpi.h"),
];

const CULA_TEMPLATES: [(&str, &str); 3] = [
    ("entries.rs.jinja", "crates/cula/src/entries.rs"),
    ("cula.h.jinja", "crates/cula/include/cula.h"),
    ("cula.f90.jinja", "crates/cula/fortran/cula.f90"),
];

/// The typed entry points and the Fortran module, and CULA's.
pub fn from_templates() -> Result<Vec<Output>> {
    let mut outputs = render("crates/xtask", &TEMPLATES, false)?;
    outputs.extend(render("crates/cula", &CULA_TEMPLATES, false)?);
    Ok(outputs)
}

/// Renders the table in `folder` with the templates beside it. `for_header` gives the C entry
/// points just the parameters that C callers pass.
fn render(folder: &str, templates: &[(&str, &str)], for_header: bool) -> Result<Vec<Output>> {
    let mut table: toml::Table =
        std::fs::read_to_string(format!("{folder}/routines.toml"))?.parse()?;
    table.insert("for_header".to_owned(), for_header.into());
    let mut engine = Environment::new();
    engine.set_trim_blocks(true);
    engine.set_lstrip_blocks(true);
    engine.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    let render = |(template, path): (&str, &str)| {
        let source = std::fs::read_to_string(format!("{folder}/templates/{template}"))?;
        let text = engine.render_named_str(template, &source, &table)?;
        Ok(Output { path: path.to_owned(), text: format!("{}\n", text.trim_end()) })
    };
    templates.iter().copied().map(render).collect()
}

/// The C header.
pub fn header() -> Result<Output> {
    let config =
        cbindgen::Config::from_file("crates/xtask/cbindgen.toml").map_err(anyhow::Error::msg)?;
    let (mut text, source) = (Vec::new(), tempfile::NamedTempFile::with_suffix(".rs")?);
    std::fs::write(&source, &render("crates/xtask", &TEMPLATES[..1], true)?[0].text)?;
    cbindgen::Builder::new().with_config(config).with_src(&source).generate()?.write(&mut text);
    Ok(Output { path: "include/gpu_solve.h".to_owned(), text: String::from_utf8(text)? })
}
