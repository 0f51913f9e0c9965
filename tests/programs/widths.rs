//! `libgpu_solve_lapack` finds out how wide each caller's integers are.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::lapack::{calls, link, reference, run};
use crate::support::*;

const PLACES: [(&str, &str); 2] = [(SIM, "sim"), ("auto", "the program's LAPACK")];

/// Reference LAPACK with integers of so many `bytes`, under the plain names.
fn lapack(bytes: usize) -> String {
    let file = ["liblapack.so.3", "../lapack64/liblapack64.so.3"][bytes / 8];
    let found = reference().join(file).canonicalize();
    found.expect("a LAPACK is missing: run tools/setup.sh test").display().to_string()
}

/// A caller with such integers, kept under `name`.
fn caller(name: &str, bytes: usize, flags: &[&str]) -> PathBuf {
    let integer = format!("-DINTEGER=int{}_t", 8 * bytes);
    let flags = [&[&integer, "-O2", "-Wl,--no-as-needed"], flags].concat();
    let (built, kept) = (link("tests/programs/widths/caller.c", &flags), scratch(name).join(name));
    fs::rename(built.0, &kept).unwrap();
    kept
}

fn plugin(name: &str, bytes: usize, library: &str) -> PathBuf {
    caller(name, bytes, &["-DPLUGIN", "-shared", "-fPIC", library])
}

#[track_caller]
fn assert_solves(command: &mut Command, place: &str, count: usize) {
    let said = stderr_of(command.env("GPU_SOLVE_LOG", "summary"));
    assert_eq!(calls(&said, "dgesv", place), count, "{said}");
}

#[test]
fn a_program_has_the_integers_of_its_lapack() {
    let prefix = install();
    for bytes in [4, 8] {
        let plain = caller("plain", bytes, &[&lapack(bytes)]);
        let linked = caller("linked", bytes, &["-lgpu_solve_lapack", &lapack(bytes)]);
        for (backend, place) in PLACES {
            assert_solves(run(&prefix, backend, "").arg(&plain), place, 2);
            assert_solves(&mut Program(linked.clone()).on(backend), place, 2);
            let mut asked = Program(prefix.join("bin/gpu-solve")).on(backend);
            assert_solves(asked.args(["run", "--ilp64", "--"]).arg(&plain), place, 2);
        }
    }
}

#[test]
fn with_no_lapack_of_its_width_a_program_has_those_that_it_asked_for() {
    let (prefix, beside_another) = (install(), ["-lgpu_solve_lapack_ilp64", &lapack(4)]);
    let program = caller("beside", 8, &beside_another);
    assert_solves(&mut Program(program.clone()).on("auto"), "cpu", 2);
    assert_solves(run(&prefix, "auto", "").arg(program), "cpu", 2);
    let mut asked = Program(prefix.join("bin/gpu-solve")).on("auto");
    asked.args(["run", "--ilp64", "--"]).arg(caller("alone", 8, &["-lgpu_solve_lapack"]));
    assert_solves(&mut asked, "cpu", 2);
}

#[test]
fn each_library_of_a_process_has_its_own() {
    let [narrow, wide] = [4, 8].map(|bytes| plugin(&format!("{bytes}.so"), bytes, &lapack(bytes)));
    let alone = plugin("alone.so", 4, "-lgpu_solve_lapack");
    let (prefix, host) = (install(), link("tests/programs/widths/host.c", &["-ldl"]));
    for (backend, place) in PLACES {
        let host = |how: &str, plugins: &[&PathBuf]| {
            let mut command = run(&prefix, backend, "");
            command.arg(&host.0).arg(how).args(plugins);
            command
        };
        for how in ["together", "in-turn"] {
            assert_solves(&mut host(how, &[&narrow, &wide]), place, 4);
            assert_solves(&mut host(how, &[&wide, &narrow]), place, 4);
        }
        succeed(&mut host("together", &[&wide, &alone]));
        succeed(&mut host("jump", &[&wide]));
        let stopped = output(&mut host("jump", &[&narrow, &wide]));
        assert_eq!(stopped.status.code(), Some(1));
        assert_says(&text(&stopped.stderr), "differ in the size of an integer");
    }
}
