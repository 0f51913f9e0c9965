//! Writes the generated files, or checks that the committed ones are fresh.
//! Run it from the repository's root, through `make generate`.

mod bindings;
mod kernels;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};

#[derive(Parser)]
struct Arguments {
    /// Fail if a file is out of date, and write nothing.
    #[arg(long)]
    check: bool,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// The typed entry points, the C header and the Fortran module.
    Bindings,
    /// The PTX of the kernels.
    Kernels {
        /// The folder that holds NVRTC 11.8 and 12.0.
        nvrtc: PathBuf,
    },
}

/// A generated file.
pub struct Output {
    path: String,
    text: String,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let deliver = |Output { path, text }| -> Result<()> {
        if std::fs::read_to_string(&path).is_ok_and(|old| old == text) {
            return Ok(());
        }
        ensure!(!arguments.check, "{path} is out of date: run make generate");
        Ok(std::fs::write(path, text)?)
    };
    match &arguments.task {
        Task::Bindings => {
            bindings::from_templates()?.into_iter().try_for_each(deliver)?;
            // The header is read off the Rust source, so it comes after the entry points.
            deliver(bindings::header()?)
        }
        Task::Kernels { nvrtc } => kernels::generate(nvrtc)?.into_iter().try_for_each(deliver),
    }
}
