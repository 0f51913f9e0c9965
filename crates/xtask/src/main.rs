//! Writes the generated files, or checks that the committed ones are fresh.
//! Run it from the repository's root, through `make generate`.

mod bindings;
mod kernels;
mod output;
mod table;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};

use self::output::Output;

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
    /// The entry points, headers and Fortran modules, from the table of routines.
    Bindings,
    /// The PTX of the kernels.
    Kernels {
        /// The folder that holds NVRTC 11.8 and 12.0.
        nvrtc: PathBuf,
    },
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
        Task::Bindings => bindings::generate()?.into_iter().try_for_each(deliver),
        Task::Kernels { nvrtc } => kernels::generate(nvrtc)?.into_iter().try_for_each(deliver),
    }
}
