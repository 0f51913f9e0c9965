//! `gpu-solve run`: starts a program with the LAPACK library preloaded, and stands in for it.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::mem::MaybeUninit;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};

use clap::Args;
use gpu_solve::Solver;
use gpu_solve::private::variable;

use crate::outcome::Outcome;

#[derive(Args)]
pub struct Request {
    /// The program has 8-byte integers under the plain names, such as dgetrf_, and no LAPACK that shows it
    #[arg(long)]
    ilp64: bool,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

/// The library, in the installation that this command belongs to.
fn library(ilp64: bool) -> Outcome<PathBuf> {
    let name = if ilp64 { "libgpu_solve_lapack_ilp64.so" } else { "libgpu_solve_lapack.so" };
    let command = std::env::current_exe()?;
    let places =
        [format!("../lib/{name}"), name.to_owned()].map(|place| command.with_file_name(place));
    let found = places.iter().find_map(|place| place.canonicalize().ok());
    Ok(found.ok_or_else(|| format!("{:?} is missing. Install gpu_solve again.", places[0]))?)
}

/// Adds `item` to the end of the variable `list`, so that what the user put there still comes first.
fn append(command: &mut Command, list: &str, item: OsString) {
    let items = std::env::var_os(list).filter(|items| !items.is_empty()).into_iter().chain([item]);
    command.env(list, items.collect::<Vec<_>>().join(":".as_ref()));
}

fn preload(command: &mut Command, library: PathBuf) -> Outcome {
    let path = library.to_string_lossy();
    if path.contains([':', ';', '$']) {
        return Err(format!("the loader cannot preload {library:?}. Install gpu_solve in a folder without : ; or $ in its path.").into());
    }
    // A space separates the entries of LD_PRELOAD, but not those of LD_LIBRARY_PATH.
    match (path.contains(' '), library.parent(), library.file_name()) {
        (true, Some(folder), Some(name)) => {
            append(command, "LD_LIBRARY_PATH", folder.into());
            append(command, "LD_PRELOAD", name.into());
        }
        _ => append(command, "LD_PRELOAD", library.into()),
    }
    Ok(())
}

/// Ends as the program does. `settings` are those of the command line.
pub fn run(solver: &Solver, settings: &[(String, String)], request: &Request) -> Outcome {
    solver.check_options()?;
    let (program, witness) = (&request.command[0], tempfile::NamedTempFile::new().ok());
    let mut command = Command::new(program);
    command.args(&request.command[1..]);
    command.envs(witness.iter().map(|file| ("GPU_SOLVE_PRIVATE_WITNESS", file.path())));
    // The address sanitizer would stop a program in which any library comes before its own.
    append(&mut command, "ASAN_OPTIONS", "verify_asan_link_order=0".into());
    preload(&mut command, library(request.ilp64)?)?;
    let log = solver.option("log")?;
    command.envs(
        settings
            .iter()
            .map(|(name, value)| Ok((variable(name)?, value)))
            .collect::<Outcome<Vec<_>>>()?,
    );
    command.env(variable("log")?, if log == "warn" { "summary" } else { &log });

    let status = stand_in(command).unwrap_or_else(|error| {
        eprintln!("gpu-solve: cannot start {program:?}: {error}. Check its name and permissions.");
        // A shell's statuses for a program that is missing, and for one that cannot run.
        ExitStatus::from_raw(if error.kind() == ErrorKind::NotFound { 127 << 8 } else { 126 << 8 })
    });
    let has_run = status.code().is_some_and(|code| !(126..=127).contains(&code));
    let size = witness.and_then(|file| file.as_file().metadata().ok()).map(|file| file.len());
    if has_run && log != "off" && size == Some(0) {
        let _ = writeln!(
            io::stderr(),
            "gpu_solve: summary: no call of {program:?} was intercepted. Most likely it has LAPACK or a solver of its own built in, or calls only routines other than getrf, getrs, gesv, getri, gesvd, syev and heev. If it links LAPACK statically, link it again with -lgpu_solve_lapack first."
        );
    }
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
