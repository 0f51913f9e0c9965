//! The library never ends the process: short of memory, on a small stack, cancelled, or at exit.

use std::path::Path;

use crate::lapack::{link, reference};
use crate::libraries::driver_of;
use crate::support::*;

/// Builds a program that calls by every way in.
fn build(name: &str, more: &[&str]) -> Program {
    let cula = format!("-I{ROOT}/crates/cula/include");
    let flags = [&cula, "-lgpu_solve_lapack", "-lgpu_solve_cula", "-lgpu_solve", "-lm"];
    link(&format!("tests/programs/survival/{name}.c"), &[&flags, more].concat())
}

#[track_caller]
fn assert_survives(program: &Program, backend: &str, arguments: [&str; 2]) {
    succeed(program.on(backend).env("GPU_SOLVE_LOG", "off").args(arguments));
}

#[test]
fn any_limit_on_host_memory_gives_an_answer_or_a_refusal() {
    let (lapack, blas) = (reference(), reference().join("../blas"));
    // Reference BLAS allocates nothing, where others would end the process themselves.
    let paths = format!("-Wl,--disable-new-dtags,-rpath,{}:{}", lapack.display(), blas.display());
    let lapack = lapack.join("liblapack.so.3");
    let program = build("limits", &["-Wl,--no-as-needed", lapack.to_str().unwrap(), &paths]);
    for backend in BACKENDS {
        assert_survives(&program, backend, ["64", "8"]);
    }
    // This is large enough for threads.
    assert_survives(&program, "cpu", ["320", "2"]);
}

#[test]
fn every_routine_runs_on_a_stack_of_64_kib() {
    let program = build("threads", &[]);
    for (backend, order) in [("cpu", "12"), ("cpu", "330"), (SIM, "140")] {
        assert_survives(&program, backend, ["stacks", order]);
    }
}

#[test]
fn our_threads_have_room_beside_large_thread_local_arrays() {
    assert_survives(&build("threads", &["-DLARGE_THREAD_LOCALS"]), "cpu", ["all", "330"]);
}

#[test]
fn a_cancelled_thread_finishes_its_call() {
    let program = build("threads", &[]);
    for (backend, order) in [("auto", "330"), (SIM, "140")] {
        // Writing the log is a cancellation point, as are joining threads and reading files.
        succeed(program.on(backend).env("GPU_SOLVE_LOG", "calls").args(["cancel", order]));
    }
}

#[test]
fn exit_gives_its_status_while_other_threads_solve() {
    let program = build("threads", &[]);
    for backend in ["auto", SIM] {
        for case in ["exit", "exit-joining", "exit-signalled"] {
            assert_survives(&program, backend, [case, "200"]);
        }
    }
}

#[test]
fn exit_waits_for_calls_before_the_driver_is_destroyed() {
    let program = build("threads", &[]);
    for (case, flags) in [("exit", &[][..]), ("exit-starting", &["-DSIGNALS"])] {
        let driver = driver_of(&["survival/fake_driver.c"], flags);
        // An eigenproblem of this order tries for a GPU.
        succeed(
            program
                .on("auto")
                .envs([slow_host()])
                .env("LD_LIBRARY_PATH", driver)
                .args([case, "200"]),
        );
    }
}

/// The driver fails after the exit has begun. A solver that heard of it would end the process with another status.
#[test]
fn a_call_that_fails_during_an_exit_does_not_return() {
    let driver = driver_of(&["survival/fake_driver.c"], &["-DSIGNALS"]);
    let program = build("threads", &[]);
    succeed(program.on("gpu").env("LD_LIBRARY_PATH", driver).args(["exit-failing", "200"]));
}

/// A call of each routine whose arguments show that it is Fortran's.
fn fortran_calls() -> Vec<String> {
    let header = std::fs::read_to_string(Path::new(ROOT).join("include/gpu_solve.h")).unwrap();
    let call = |declaration: &str| {
        let (name, parameters) = declaration.split_once(')')?.0.split_once('(')?;
        let argument = |parameter: &str| match parameter.trim() {
            "size_t size" => None,
            "const char *name" => Some("'backend'"),
            "const char *value" => Some("'cpu'"),
            text if text.starts_with("char *") => Some("text"),
            text if text.starts_with("char ") => Some("'N'"),
            text if text.contains('*') => Some("a"),
            _ => Some("1"),
        };
        let arguments: Vec<_> = parameters.split(',').filter_map(argument).collect();
        let is_shown = arguments.contains(&"1") || name.ends_with("_option");
        is_shown.then(|| format!("gpu_solve_{name}({}, info)", arguments.join(", ")))
    };
    let calls = header.split("\nint gpu_solve_").skip(1).filter_map(call);
    calls.filter(|call| !["release", "workspace"].iter().any(|name| call.contains(name))).collect()
}

#[test]
fn a_fortran_call_that_lacks_its_underscore_stops_with_the_cause() {
    let (calls, source) = (fortran_calls(), scratch("source").join("calls.f90"));
    assert!(calls.len() >= 50, "{calls:?}");
    let cases = calls.iter().enumerate().map(|(k, call)| format!("case ({k})\ncall {call}\n"));
    let start = "implicit none\ncharacter(20) :: text\nreal(8) :: a(9) = 1\ninteger :: k, info\ncall get_command_argument(1, text)\nread (text, *) k\nselect case (k)\n";
    std::fs::write(&source, format!("{start}{}end select\nend\n", String::from_iter(cases)))
        .unwrap();
    // Without position-independent code, an address can be as small as a valid size.
    for flags in [&["-fno-underscoring"][..], &["-fno-underscoring", "-fno-pie", "-no-pie"]] {
        let program = Program::build(&[source.to_str().unwrap()], flags);
        for (k, call) in calls.iter().enumerate() {
            let ended = output(program.on("cpu").arg(k.to_string()));
            assert_eq!(ended.status.code(), Some(1), "{call} with {flags:?}");
            let name = call.split('(').next().unwrap();
            assert_says(&text(&ended.stderr), &format!("the C function {name}, because"));
        }
    }
}

#[test]
fn free_without_its_underscore_stops_with_the_cause() {
    let flags = ["-fno-underscoring", "-fcray-pointer"];
    let ended = output(&mut Program::build(&["tests/programs/free_pointer.f"], &flags).on("cpu"));
    assert_eq!(ended.status.code(), Some(1));
    assert_says(&text(&ended.stderr), "the C function gpu_solve_free, because");
}

#[test]
fn the_module_needs_no_underscores() {
    let program =
        Program::build(&[MODULE, "tests/programs/with_module.f90"], &["-fno-underscoring"]);
    assert_passes_silently(&mut program.on(SIM));
}
