//! Writes the generated files, or checks that the committed ones are fresh.
//! Run it from the repository's root, through `make generate`.

mod bindings;
mod cubins;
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
    /// The PTX of the kernels, and their machine code.
    Kernels {
        /// The folder in which pip put NVRTC 11.8 and 12.0, and ptxas.
        nvidia: PathBuf,
    },
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let deliver = |Output { path, bytes }| -> Result<()> {
        if std::fs::read(&path).is_ok_and(|old| old == bytes) {
            return Ok(());
        }
        ensure!(!arguments.check, "{path} is out of date: run make generate");
        Ok(std::fs::write(path, bytes)?)
    };
    match &arguments.task {
        Task::Bindings => bindings::generate()?.into_iter().try_for_each(deliver),
        Task::Kernels { nvidia } => kernels::generate(nvidia)?.into_iter().try_for_each(deliver),
    }
}
