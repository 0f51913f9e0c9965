//! Real programs, unchanged, agree with their plain runs to 10 digits while the simulator takes their calls.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::lapack::{calls, link, run};
use crate::support::*;

fn file(name: &str) -> PathBuf {
    Path::new(ROOT).join("tests/programs/slow/applications").join(name)
}

fn installed(path: &str) -> PathBuf {
    Path::new(ROOT).join("build/applications").join(path)
}

/// `results` gives the numbers of a run from its folder and its stdout. Each of the `routines` must have been taken.
fn assert_agree(words: &[PathBuf], routines: &[&str], results: impl Fn(&Path, String) -> String) {
    let (prefix, mut numbers) = (install(), Vec::new());
    for backend in [None, Some("auto"), Some(SIM)] {
        let mut command: Command = backend.map_or_else(
            || Program("/usr/bin/env".into()).on("auto"),
            |backend| run(&prefix, backend, ""),
        );
        let folder = scratch("run");
        fs::copy(file("elk.in"), folder.join("elk.in")).unwrap();
        command
            .current_dir(&folder)
            .env("HOME", &folder)
            .env("PATH", "/usr/bin:/bin")
            .env("OMP_NUM_THREADS", "2");
        command
            .env("OMPI_MCA_ess_singleton_isolated", "1")
            .env("OMPI_MCA_btl", "self")
            .env("OMPI_MCA_pml", "ob1");
        let ran = succeed(command.env("PYTHONPATH", installed("python")).args(words));
        let (said, found) = (text(&ran.stderr), results(&folder, text(&ran.stdout)));
        println!("{said}");
        numbers
            .push(found.split_whitespace().map(|word| word.parse().unwrap()).collect::<Vec<f64>>());
        let is_taken = |routine: &&str| calls(&said, routine, "sim") > 0;
        assert!(backend != Some(SIM) || routines.iter().all(is_taken), "{said}");
    }
    let agrees = |ours: &Vec<f64>| {
        ours.len() == numbers[0].len()
            && ours.iter().zip(&numbers[0]).all(|(ours, plain)| (ours / plain - 1.0).abs() < 1e-10)
    };
    assert!(!numbers[0].is_empty() && numbers.iter().all(agrees), "{numbers:?}");
}

#[test]
#[ignore = "make test-applications"]
fn elk() {
    assert_agree(&["elk-lapw".into()], &["zhegvx", "zgemm"], |folder, _| {
        fs::read_to_string(folder.join("TOTENERGY.OUT")).unwrap()
    });
}

#[test]
#[ignore = "make test-applications"]
fn quantum_espresso() {
    assert_agree(
        &["pw.x".into(), "-in".into(), file("espresso.in")],
        &["zhegvx", "zgemm"],
        |folder, _| {
            let results = fs::read_to_string(folder.join("pwscf.xml")).unwrap();
            results.split("etot>").nth(1).unwrap().trim_end_matches("</").to_owned()
        },
    );
}

#[test]
#[ignore = "make test-applications"]
fn pyscf() {
    assert_agree(
        &[Path::new(ROOT).join("build/tools/bin/python"), file("water.py")],
        &["dgemm", "dsyevr"],
        |_, said| said,
    );
}

#[test]
#[ignore = "make test-applications"]
fn octave() {
    let routines =
        ["dgetrf", "dpotrf", "dsyev", "dgesvd", "dgeqrf", "dorgqr", "dgelsd", "dgemm", "dsyrk"];
    assert_agree(&["octave-cli".into(), file("algebra.m")], &routines, |_, said| said);
}

#[test]
#[ignore = "make test-applications"]
fn julia() {
    let routines = ["dgetrf", "dpotrf", "dsyevr", "dgesdd", "dgemm", "dsyrk"];
    assert_agree(&[installed("julia/bin/julia"), file("algebra.jl")], &routines, |_, said| said);
}

#[test]
#[ignore = "make test-applications"]
fn c_programs_on_mkl() {
    let (prefix, folder) = (install(), installed("mkl/lib"));
    let library = |name: &str| {
        glob::glob(&format!("{}/libmkl_{name}.so*", folder.display()))
            .unwrap()
            .next()
            .unwrap()
            .unwrap()
    };
    for (width, names) in [
        ("-DMKL_LP64", &["rt"][..]),
        ("-DMKL_LP64", &["intel_lp64", "sequential", "core"]),
        ("-DMKL_ILP64", &["intel_ilp64", "sequential", "core"]),
    ] {
        let files: Vec<_> = names.iter().map(|name| library(name).display().to_string()).collect();
        let flags = [width, "-Wl,--no-as-needed", "-lm"]
            .into_iter()
            .chain(files.iter().map(String::as_str));
        let flags: Vec<_> = flags.collect();
        let [program, linked] = [&[][..], &["-lgpu_solve_lapack_mkl", "-lgpu_solve_blas_mkl"]]
            .map(|ours| link("tests/programs/ways/mkl.c", &[ours, &flags].concat()));
        for (backend, [lapack, blas]) in
            [(SIM, ["sim"; 2]), ("auto", ["the program's LAPACK", "the program's BLAS"])]
        {
            let mut command = Program(prefix.join("bin/gpu-solve")).on(backend);
            command.args(["run", "--"]).arg(&program.0);
            for mut command in [command, linked.on(backend)] {
                command.env("LD_LIBRARY_PATH", &folder).env("MKL_THREADING_LAYER", "sequential");
                let said = stderr_of(command.env("GPU_SOLVE_LOG", "summary"));
                let counts = [("dgesv", lapack), ("dsyevd", lapack), ("dgemm", blas)]
                    .map(|(routine, place)| calls(&said, routine, place));
                assert_eq!(counts, [5, 1, 1], "{names:?}: {said}");
            }
        }
    }
}
