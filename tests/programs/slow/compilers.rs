//! Intel's ifx, and LFortran.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::examples::{self, Example};
use crate::support::*;

fn installed(path: &str) -> PathBuf {
    Path::new(ROOT).join("build/compilers").join(path)
}

/// Its own gcc has an older glibc than the libraries that were built here.
fn by_ifx(example: &Example, flags: &[&str], prefix: &Path) -> Program {
    let runtime = format!("-Wl,-rpath,{}", installed("lib").display());
    let flags = [flags, &["-gcc-name=/usr/bin/gcc", &runtime]].concat();
    Program(example.build(installed("bin/ifx").to_str().unwrap(), &flags, prefix))
}

#[test]
#[ignore = "make test-compilers"]
fn ifx_runs_the_examples_and_the_tests() {
    let prefix = install();
    for example in examples::all().iter().filter(|example| !example.is_c()) {
        let program = by_ifx(example, &[], &prefix);
        example.assert_runs(|backend| program.on(backend));
    }
    let free_array = format!("{ROOT}/tests/programs/free_array.f");
    for (source, flags) in [
        ("with_module.f90", &[][..]),
        ("with_module.f90", &["-i8"]),
        ("without_module.f", &[&*free_array]),
        ("others.f", &[]),
    ] {
        assert_passes_silently(
            &mut by_ifx(&Example::at(format!("tests/programs/{source}")), flags, &prefix).on(SIM),
        );
    }
}

#[test]
#[ignore = "make test-compilers"]
fn ifx_has_no_remark_on_the_modules() {
    let modules = [MODULE, "fortran/gpu_solve_mpi.f90", "crates/cula/fortran/cula.f90"];
    let mut command = Command::new(installed("bin/ifx"));
    command
        .current_dir(scratch("build"))
        .args(["-c", "-I"])
        .arg(installed("mpi/include/mpi"))
        .args(modules.map(|file| Path::new(ROOT).join(file)));
    assert_passes_silently(&mut command);
}

fn by_lfortran(source: &str, flags: &[&str], prefix: &Path) -> Program {
    let folder = scratch("build");
    let mut command = Command::new(installed("bin/lfortran"));
    command.current_dir(&folder).args(flags);
    command.args(["--fixed-form", "--implicit-interface", "--legacy-array-sections"]);
    succeed(command.args(["-c", "-o", "program.o"]).arg(Path::new(ROOT).join(source)));
    let mut command = Command::new("cc");
    for folder in [prefix.join("lib"), installed("share/lfortran/lib")] {
        command.arg("-L").arg(&folder).arg(format!("-Wl,-rpath,{}", folder.display()));
    }
    let libraries = ["-lgpu_solve", "-lgpu_solve_lapack", "-llfortran_runtime", "-lm"];
    succeed(command.current_dir(&folder).arg("program.o").args(libraries));
    Program(folder.join("a.out"))
}

#[test]
#[ignore = "make test-compilers"]
fn lfortran_runs_calls_with_no_module() {
    let prefix = install();
    for source in [
        "examples/openacc.f",
        "examples/unchanged.f",
        "tests/programs/others.f",
        "tests/programs/texts.f",
    ] {
        let program = by_lfortran(source, &["--mangle-underscore-external"], &prefix);
        let ran = succeed(program.on(SIM).env("GPU_SOLVE_LOG", "summary"));
        assert_says(&text(&ran.stderr), " on sim: ");
    }
    let output = by_lfortran("tests/programs/texts.f", &[], &prefix).on(SIM).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_says(
        &text(&output.stderr),
        "gpu_solve_set_option, because the compiler added no underscore",
    );
}
