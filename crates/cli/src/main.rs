//! The `gpu-solve` command.

#[cfg(unix)]
mod bare_names;
mod bench;
mod flags;
mod info;
mod outcome;
mod plan;
#[cfg(unix)]
mod run;
#[cfg(unix)]
mod summary;
mod tune;
mod values;

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use gpu_solve::Solver;

use crate::outcome::Outcome;

/// Checks, plans and measures gpu_solve on this machine, and gives it to unchanged programs.
#[derive(Parser)]
#[command(name = "gpu-solve", version)]
struct Arguments {
    /// Set an option, as in --set memory_limit=8GiB. GPU_SOLVE_* variables count too
    #[arg(long, global = true, value_name = "NAME=VALUE", value_parser = setting)]
    set: Vec<(String, String)>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the GPUs, their libraries and the largest systems, and run a self-test
    Info,
    /// Print what a compiler needs, as in: gfortran $(gpu-solve flags --module) program.f90
    Flags(flags::Request),
    /// Show the method, time, memory and traffic of a solve, on this machine's GPUs or supposed ones
    Plan(plan::Request),
    /// Measure this machine in under a minute, and save the profile that plans then follow
    Tune,
    /// Run a program with its LAPACK and BLAS calls on the GPU, as in: gpu-solve run -- python3 model.py
    #[cfg(unix)]
    Run(run::Request),
    /// Not on Windows, which cannot preload a library
    #[cfg(windows)]
    Run {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true, hide = true)]
        command: Vec<std::ffi::OsString>,
    },
    /// Time gpu_solve beside cuSOLVER, or beside OpenBLAS on the CPU
    Bench(bench::Request),
}

fn setting(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write NAME=VALUE, such as getrf=legacy")?;
    Ok((name.to_owned(), value.to_owned()))
}

fn run(arguments: Arguments, out: &mut dyn Write) -> Outcome {
    let mut solver = Solver::new();
    for (name, value) in &arguments.set {
        solver.set_option(name, value)?;
    }
    match arguments.command {
        Command::Info => info::run(&solver, out),
        Command::Flags(request) => flags::run(&request, out),
        Command::Plan(request) => plan::run(&solver, &request, out),
        Command::Tune => tune::run(&solver, out),
        #[cfg(unix)]
        Command::Run(request) => run::run(&solver, &arguments.set, &request),
        #[cfg(windows)]
        Command::Run { .. } => Err("Windows cannot put a library in front of a finished program. Link the program again, with gpu_solve_lapack before its own LAPACK.".into()),
        Command::Bench(request) => bench::run(&solver, &request, out),
    }
}

fn main() -> ExitCode {
    let Err(error) = run(Arguments::parse(), &mut std::io::stdout()) else {
        return ExitCode::SUCCESS;
    };
    if error
        .downcast_ref::<std::io::Error>()
        .is_none_or(|error| error.kind() != std::io::ErrorKind::BrokenPipe)
    {
        eprintln!("gpu-solve: {error}");
    }
    ExitCode::FAILURE
}
