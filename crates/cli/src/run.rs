//! `gpu-solve run`: starts a program with our LAPACK and BLAS preloaded, and stands in for it.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::mem::MaybeUninit;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::time::Instant;

use clap::Args;
use gpu_solve::Solver;
use gpu_solve::private::{Ledger, Specification, variable};

use crate::outcome::Outcome;
use crate::{bare_names, summary};

#[derive(Args)]
pub struct Request {
    /// The program has 8-byte integers under the plain names, such as dgetrf_, and no LAPACK that shows it
    #[arg(long)]
    ilp64: bool,
    /// The command is a script that starts a C program on MKL, which calls names such as dgesv
    #[arg(long)]
    mkl: bool,
    /// Leave every call to the program, and estimate what this card would gain, such as rtx4090
    #[arg(long, value_parser = card)]
    card: Option<&'static Specification<'static>>,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

fn card(name: &str) -> Result<&'static Specification<'static>, String> {
    Specification::named(name).map_err(|names| format!("write one of {names}"))
}

/// One of our libraries, in the installation that this command belongs to.
fn library(name: &str) -> Outcome<PathBuf> {
    let name = format!("libgpu_solve_{name}.so");
    let command = std::env::current_exe()?;
    let places = [format!("../lib/{name}"), name].map(|place| command.with_file_name(place));
    let found = places.iter().find_map(|place| place.canonicalize().ok());
    Ok(found.ok_or_else(|| format!("{:?} is missing. Install gpu_solve again.", places[0]))?)
}

/// Adds `item` to the end of the variable `list`, so that what the user put there still comes first.
fn append(command: &mut Command, list: &str, item: OsString) {
    let items = std::env::var_os(list).filter(|items| !items.is_empty()).into_iter().chain([item]);
    command.env(list, items.collect::<Vec<_>>().join(":".as_ref()));
}

fn preload(command: &mut Command, libraries: &[PathBuf]) -> Outcome {
    let folder = libraries[0].parent().unwrap_or(&libraries[0]);
    let path = folder.to_string_lossy();
    if path.contains([':', ';', '$']) {
        return Err(format!("the loader cannot preload {:?}. Install gpu_solve in a folder without : ; or $ in its path.", libraries[0]).into());
    }
    // A space separates the entries of LD_PRELOAD, but not those of LD_LIBRARY_PATH.
    let has_space = path.contains(' ');
    if has_space {
        append(command, "LD_LIBRARY_PATH", folder.into());
    }
    let names = libraries
        .iter()
        .map(|file| file.file_name().filter(|_| has_space).unwrap_or(file.as_os_str()));
    append(command, "LD_PRELOAD", names.collect::<Vec<_>>().join(":".as_ref()));
    Ok(())
}

/// Ends as the program does. `settings` are those of the command line.
pub fn run(solver: &Solver, settings: &[(String, String)], request: &Request) -> Outcome {
    solver.check_options()?;
    let (program, log) = (&request.command[0], solver.option("log")?);
    let mut command = Command::new(program);
    command.args(&request.command[1..]);
    // Without the file, each process prints a summary of its own.
    let file = tempfile::NamedTempFile::new().ok();
    let ledger = file.as_ref().and_then(|file| Ledger::create(file.as_file()).ok());
    command.envs(file.iter().map(|file| (Ledger::FILE_VARIABLE, file.path())));
    if let Some(card) = request.card {
        if ledger.is_none() || log == "off" {
            return Err("--card needs the summary. Leave out log=off, and set TMPDIR to a folder that can be written.".into());
        }
        command.env(Ledger::CARD_VARIABLE, card.word());
    }
    // The address sanitizer would stop a program in which any library comes before its own.
    append(&mut command, "ASAN_OPTIONS", "verify_asan_link_order=0".into());
    let names = [if request.ilp64 { "lapack_ilp64" } else { "lapack" }, "blas"];
    let find = |suffix| {
        names.iter().map(|name| library(&format!("{name}{suffix}"))).collect::<Outcome<Vec<_>>>()
    };
    let mut libraries = find("_mkl")?;
    if !request.mkl && !bare_names::are_needed(&request.command, &libraries) {
        libraries = find("")?;
    }
    libraries.extend((log != "off").then(|| library("timer")).transpose()?);
    preload(&mut command, &libraries)?;
    command.envs(
        settings
            .iter()
            .map(|(name, value)| Ok((variable(name)?, value)))
            .collect::<Outcome<Vec<_>>>()?,
    );
    command.env(variable("log")?, if log == "warn" { "summary" } else { &log });

    let start = Instant::now();
    let status = stand_in(command).unwrap_or_else(|error| {
        eprintln!("gpu-solve: cannot start {program:?}: {error}. Check its name and permissions, and the first line of a script.");
        // A shell's statuses for a program that is missing, and for one that cannot run.
        ExitStatus::from_raw(if error.kind() == ErrorKind::NotFound { 127 << 8 } else { 126 << 8 })
    });
    let has_run = status.code().is_some_and(|code| !(126..=127).contains(&code));
    if let Some(ledger) = ledger.filter(|_| log != "off") {
        let opening = solver.platform().opening_seconds();
        let lines =
            summary::lines(ledger, start.elapsed(), request.card.map(|card| (card.name, opening)));
        let silence = format!(
            "no call of {program:?} was intercepted. Most likely it has LAPACK or a solver of its own built in. If it links LAPACK statically, link it again with -lgpu_solve_lapack -lgpu_solve_blas first. A script that starts a C program on MKL needs --mkl. Julia needs the line ccall(:gpu_solve_julia, Cvoid, ())."
        );
        let lines = if lines.is_empty() && has_run { vec![silence] } else { lines };
        let text: String =
            lines.iter().map(|line| format!("gpu_solve: summary: {line}\n")).collect();
        // One write keeps the summaries of MPI's ranks apart.
        let _ = io::stderr().write_all(text.as_bytes());
    }
    drop(file);
    end_like(status)
}

/// Runs the program, and passes on each signal that does not reach it by itself, as those from
/// the terminal's keys do.
fn stand_in(mut command: Command) -> io::Result<ExitStatus> {
    let (mut signals, mut before) = (MaybeUninit::uninit(), MaybeUninit::uninit());
    // SAFETY: each set is filled before it is read.
    let (signals, before) = unsafe {
        libc::sigfillset(signals.as_mut_ptr());
        libc::sigprocmask(libc::SIG_BLOCK, signals.as_ptr(), before.as_mut_ptr());
        (signals.assume_init(), before.assume_init())
    };
    // SAFETY: SIGCHLD must not be ignored here, or the program's status would be lost. The calls
    // between fork and exec are safe in a signal handler, and so there too.
    let mut child: Child = unsafe {
        let on_child = libc::signal(libc::SIGCHLD, libc::SIG_DFL);
        command.pre_exec(move || {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            libc::signal(libc::SIGCHLD, on_child);
            libc::sigprocmask(libc::SIG_SETMASK, &before, std::ptr::null_mut());
            Ok(())
        })
    }
    .spawn()?;
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        // SAFETY: zero is a valid record, and the child has not been reaped, so its number is its own.
        unsafe {
            let (mut sent, program) =
                (std::mem::zeroed::<libc::siginfo_t>(), child.id() as libc::pid_t);
            let signal = libc::sigwaitinfo(&signals, &mut sent);
            let stops = [libc::SIGTSTP, libc::SIGTTIN, libc::SIGTTOU].contains(&signal);
            let is_due = match signal {
                ..=0 => false,
                _ if sent.si_code <= libc::SI_USER => sent.si_pid() != program,
                libc::SIGHUP => libc::getsid(0) == libc::getpid(),
                libc::SIGCHLD | libc::SIGCONT | libc::SIGINT | libc::SIGQUIT | libc::SIGWINCH => {
                    false
                }
                _ => !stops,
            };
            if is_due {
                libc::kill(program, signal);
            }
            if stops {
                // Stopping with the program keeps a shell's job control working.
                libc::raise(libc::SIGSTOP);
            }
        }
    }
}

fn end_like(status: ExitStatus) -> ! {
    if let Some(signal) = status.signal() {
        let mut none = MaybeUninit::uninit();
        // SAFETY: the set is filled before it is read. The program has left its own core file, if any.
        unsafe {
            libc::prctl(libc::PR_SET_DUMPABLE, 0);
            libc::signal(signal, libc::SIG_DFL);
            libc::sigfillset(none.as_mut_ptr());
            libc::sigdelset(none.as_mut_ptr(), signal);
            libc::sigprocmask(libc::SIG_SETMASK, none.as_ptr(), std::ptr::null_mut());
            libc::raise(signal);
        }
    }
    std::process::exit(status.code().unwrap_or(1))
}
