//! The less usual ways to LAPACK's and BLAS's names. The slow checks have MKL's and Julia's.

use std::path::{Path, PathBuf};

use crate::lapack::{calls, link, reference, run};
use crate::support::*;

fn library(name: &str) -> PathBuf {
    let (source, folder) = (format!("tests/programs/ways/{name}.c"), scratch(name));
    succeed(compiler(&source, &folder).arg(Path::new(ROOT).join(&source)).args([
        "-shared",
        "-fPIC",
        "-ldl",
        "-DLIBRARY",
        "-Wno-unused-parameter",
    ]));
    folder.join("program")
}

#[test]
fn a_switch_like_flexiblas_works_and_other_functions_keep_their_names() {
    let [switch, own] = ["switch", "own"].map(library);
    let program =
        link("tests/programs/ways/caller.c", &[switch.to_str().unwrap(), own.to_str().unwrap()]);
    let (prefix, backend) = (install(), reference().join("../blas/libblas.so.3"));
    for (machine, place) in [(SIM, "sim"), ("auto", "the program's BLAS")] {
        for words in [&["run"][..], &["run", "--mkl"]] {
            let mut command = Program(prefix.join("bin/gpu-solve")).on(machine);
            let said = stderr_of(command.env("BACKEND", &backend).args(words).arg(&program.0));
            assert!(calls(&said, "dgemm", place) == 2 && !said.contains("dgesv"), "{said}");
        }
    }
    let mut as_backend = program.on("auto");
    as_backend
        .env("BACKEND", prefix.join("lib/libgpu_solve_blas.so"))
        .env("GPU_SOLVE_LOG", "summary");
    assert_eq!(calls(&stderr_of(&mut as_backend), "dgemm", "cpu"), 2);
}

#[test]
fn calls_still_count_after_xerbla_has_jumped_out() {
    let program = link(
        "tests/programs/ways/jumping.c",
        &[reference().join("../blas/libblas.so.3").to_str().unwrap()],
    );
    assert_eq!(
        calls(
            &stderr_of(run(&install(), "auto", "").arg(&program.0)),
            "dtrmm",
            "the program's BLAS"
        ),
        3
    );
}

#[test]
fn a_variable_may_have_a_routines_name() {
    let script = "import ctypes, sys; assert ctypes.CDLL(sys.argv[1]).add(2) == 7";
    let python = Path::new(ROOT).join("build/tools/bin/python");
    let (prefix, [bare, variable]) = (install(), ["bare", "variable"].map(library));
    let [bare, variable] = [&bare, &variable].map(|path| path.to_str().unwrap());
    // A program on the command line that has such a function must not bring the names back.
    let with_both = link("tests/programs/ways/bare.c", &["-Wl,--no-as-needed", bare, variable]);
    for others in [&[][..], &[&with_both.0]] {
        let mut command = run(&prefix, SIM, "");
        command.env("PATH", "/usr/bin:/bin").arg(&python);
        succeed(command.args(["-c", script, variable]).args(others));
    }
    let ours = ["-Wl,--no-as-needed", "-lgpu_solve_lapack", "-lgpu_solve_blas", variable];
    succeed(&mut link("tests/programs/ways/variable.c", &ours).on(SIM));
}

#[test]
fn a_function_may_have_a_routines_name_even_beside_mkl() {
    let (prefix, [wrapper, mkl]) = (install(), ["wrapper", "bare"].map(library));
    let all = ["-Wl,--no-as-needed", wrapper.to_str().unwrap(), mkl.to_str().unwrap()];
    for flags in [&all[..2], &all] {
        succeed(run(&prefix, SIM, "").arg(&link("tests/programs/ways/wrapper.c", flags).0));
    }
}

#[test]
fn bare_names_are_served_to_a_program_that_links_them() {
    let theirs = library("bare");
    let flags = ["-lgpu_solve_blas_mkl", "-Wl,--no-as-needed", theirs.to_str().unwrap()];
    let mut command = link("tests/programs/ways/bare.c", &flags).on(SIM);
    assert_eq!(calls(&stderr_of(command.env("GPU_SOLVE_LOG", "summary")), "dgemm", "sim"), 1);
}

#[test]
fn bare_names_are_served_behind_a_link_a_launcher_or_a_script() {
    let program = link("tests/programs/ways/bare.c", &[library("bare").to_str().unwrap()]);
    let (prefix, link) = (install(), scratch("link").join("link"));
    std::os::unix::fs::symlink(&program.0, &link).unwrap();
    let script = format!("exec '{}'", link.display());
    let link = link.to_str().unwrap();
    for words in [&[link][..], &["env", "A=1", link], &["--mkl", "sh", "-c", &script]] {
        let mut command = Program(prefix.join("bin/gpu-solve")).on(SIM);
        let said = stderr_of(command.env("PATH", "/usr/bin:/bin").arg("run").args(words));
        assert_eq!(calls(&said, "dgemm", "sim"), 1, "{said}");
    }
}
