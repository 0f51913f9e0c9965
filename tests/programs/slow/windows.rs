//! The Windows archive, with MinGW's compilers, under Wine.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::examples::{self, Example};
use super::wine::{CC, FC, dos, run, unpack};
use crate::installed::through_cmake;
use crate::libraries::{DRIVER_CALLS, fake};
use crate::support::*;
use crate::symbols::{exported, lists};

#[test]
#[ignore = "make test-windows"]
fn the_examples_run() {
    let prefix = unpack();
    for example in examples::all() {
        let program = example.build(if example.is_c() { CC } else { FC }, &["-fopenmp"], &prefix);
        example.assert_runs(|backend| run(&program, backend, &prefix, &[]));
    }
}

/// pip cannot install it here, so its files are put where pip would put them.
#[test]
#[ignore = "make test-windows"]
fn the_wheels_flags_build_programs() {
    let (name, prefix) = (concat!("gpu_solve-", env!("CARGO_PKG_VERSION")), scratch("environment"));
    let wheel = Path::new(ROOT).join(format!("build/dist/{name}-py3-none-win_amd64.whl"));
    succeed(Command::new("python3").args(["-m", "zipfile", "-e"]).arg(wheel).arg(&prefix));
    let (root, scripts) =
        (prefix.join(format!("{name}.data/data")), prefix.join(format!("{name}.data/scripts")));
    fs::rename(scripts, root.join("Scripts")).unwrap();
    let on_wine = |program: &Path| run(program, SIM, &root, &[&root.join("Scripts")]);
    let command = root.join("Scripts/gpu-solve.exe");
    assert_says(&text(&succeed(on_wine(&command).arg("info")).stdout), "Self-test passed");
    for (compiler, source) in [(FC, "openacc.f"), (FC, "inverse.f90"), (CC, "factor_once.c")] {
        let flags = succeed(
            on_wine(&command).arg("flags").args(source.ends_with("f90").then_some("--module")),
        );
        let flags = text(&flags.stdout).replace("Z:", "").replace('\\', "/");
        let mut compile = Command::new(compiler);
        succeed(
            compile
                .current_dir(&prefix)
                .args(flags.split_whitespace())
                .arg(root.join("share/gpu_solve/examples").join(source)),
        );
        assert_says(&text(&succeed(&mut on_wine(&prefix.join("a.exe"))).stdout), "ran on GPU");
    }
}

#[test]
#[ignore = "make test-windows"]
fn the_fortran_tests_pass() {
    let (prefix, free_array) = (unpack(), format!("{ROOT}/tests/programs/free_array.f"));
    let build = |source, flags: &[&str]| {
        Example::at(format!("tests/programs/{source}")).build(FC, flags, &prefix)
    };
    let traps = build("traps.f", &["-ffpe-trap=invalid,zero,overflow,underflow", "-fno-backtrace"]);
    const OVERFLOW: &str = "exception 0xc0000091";
    let trapped = output(run(&traps, "cpu", &prefix, &[]).arg("trap"));
    assert!(!trapped.status.success());
    assert_says(&text(&trapped.stderr), OVERFLOW);
    for program in [
        build("with_module.f90", &[]),
        build("without_module.f", &["-fcray-pointer", &free_array]),
        build("others.f", &[]),
        traps,
    ] {
        assert_passes_silently(&mut run(&program, SIM, &prefix, &[]));
    }
}

#[test]
#[ignore = "make test-windows"]
fn each_dll_exports_its_list_in_both_cases_and_needs_only_windows() {
    let prefix = unpack();
    for (name, listed) in lists() {
        let dll = prefix.join(format!("bin/{name}.dll"));
        // The other libraries have their upper-case names on every system.
        let fortran = listed.iter().filter_map(|symbol| symbol.strip_suffix('_'));
        let upper = fortran
            .filter(|_| ["gpu_solve", "gpu_solve_cula"].contains(&&*name))
            .map(str::to_uppercase);
        assert_eq!(exported(&dll), listed.iter().cloned().chain(upper).collect(), "{name}");
        let headers = succeed(Command::new("x86_64-w64-mingw32-objdump").arg("-p").arg(dll));
        assert!(!text(&headers.stdout).contains("DLL Name: lib"), "{name} needs MinGW's runtime");
    }
}

/// gfortran's object file, with its calls renamed as Intel Fortran's are, links with Microsoft's
/// form of import library. The two compilers pass arguments alike.
#[test]
#[ignore = "make test-windows"]
fn upper_case_calls_link_and_solve() {
    let prefix = unpack();
    for (source, library) in [
        ("examples/openacc.f", "gpu_solve"),
        ("examples/unchanged.f", "gpu_solve_lapack"),
        ("tests/programs/cula_externals.f", "cula_lapack"),
    ] {
        let (example, folder) = (Example::at(source), scratch("build"));
        let tool = |name: &str| {
            let mut command = Command::new(name);
            command.current_dir(&folder);
            command
        };
        succeed(tool(FC).args(["-c", "-o", "main.o"]).arg(&example.file));
        let calls = succeed(tool("x86_64-w64-mingw32-nm").args(["--undefined-only", "main.o"]));
        let renames: String = (text(&calls.stdout).split_whitespace())
            .filter_map(|name| Some(format!("{name} {}\n", name.strip_suffix('_')?.to_uppercase())))
            .collect();
        assert_says(&renames, "GESV\n");
        fs::write(folder.join("renames"), renames).unwrap();
        succeed(tool("x86_64-w64-mingw32-objcopy").args(["--redefine-syms=renames", "main.o"]));
        succeed(tool(FC).arg("main.o").arg(prefix.join(format!("lib/{library}.lib"))));
        example.assert_runs(|backend| run(&folder.join("a.exe"), backend, &prefix, &[]));
    }
}

#[test]
#[ignore = "make test-windows"]
fn cmake_finds_the_dlls() {
    let (prefix, project) = (unpack(), Path::new(ROOT).join("tests/programs/cmake"));
    let options = [
        "-DCMAKE_SYSTEM_NAME=Windows",
        &format!("-DCMAKE_C_COMPILER={CC}"),
        &format!("-DCMAKE_Fortran_COMPILER={FC}"),
    ];
    let folder = through_cmake(&project, &prefix, &options);
    for name in ["example/inverse", "example/factor_once", "lapack", "lapack_ilp64", "cula"] {
        let mut program = run(&folder.join(format!("{name}.exe")), SIM, &prefix, &[]);
        assert_says(&text(&succeed(program.env("GPU_SOLVE_LOG", "summary")).stderr), " on sim: ");
    }
}

#[test]
#[ignore = "make test-windows"]
fn a_lapack_dll_gets_the_calls_that_no_gpu_takes() {
    let (prefix, folder) = (unpack(), scratch("lapack"));
    let source = "SUBROUTINE DGESV()\nSTOP 7\nEND\nSUBROUTINE OTHER()\nEND\n";
    fs::write(folder.join("own.f90"), source).unwrap();
    succeed(Command::new(FC).current_dir(&folder).args(["-shared", "own.f90", "-o", "own.dll"]));
    let [ours, own] = [prefix.join("lib/libgpu_solve_lapack.dll.a"), folder.join("own.dll")];
    let flags = ["-Wl,--undefined=other_", ours.to_str().unwrap(), own.to_str().unwrap()];
    let program = Example::at("examples/unchanged.f").build(FC, &flags, &prefix);
    let profile = dos(&slow_host().1.join("gpu_solve/profile.json"));
    let status = |backend| {
        let mut command = run(&program, backend, &prefix, &[&folder]);
        output(command.env("GPU_SOLVE_PROFILE", &profile)).status.code()
    };
    assert_eq!([status("auto"), status(SIM)], [Some(7), Some(0)]);
}

#[test]
#[ignore = "make test-windows"]
fn a_program_has_the_integers_of_the_lapack_dll_that_it_imports() {
    let (prefix, folder) = (unpack(), scratch("lapack"));
    let source = "SUBROUTINE DGESV()\nSTOP 7\nEND\nSUBROUTINE ILAVER(I, J, K)\nI = 3\nEND\n";
    fs::write(folder.join("own.f90"), source).unwrap();
    let flags = ["-shared", "-fdefault-integer-8", "own.f90", "-o", "own.dll"];
    succeed(Command::new(FC).current_dir(&folder).args(flags));
    let [ours, own] = [prefix.join("lib/libgpu_solve_lapack.dll.a"), folder.join("own.dll")];
    let [ours, own] = [&ours, &own].map(|file| file.to_str().unwrap());
    let flags = ["-DINTEGER=int64_t", "-Wl,--undefined=ilaver_", ours, own];
    let program = Example::at("tests/programs/widths/caller.c").build(CC, &flags, &prefix);
    succeed(&mut run(&program, SIM, &prefix, &[&folder]));
}

#[test]
#[ignore = "make test-windows"]
fn the_command_tests_itself_and_explains_what_it_cannot_do() {
    let prefix = unpack();
    let command = |backend| run(&prefix.join("bin/gpu-solve.exe"), backend, &prefix, &[]);
    assert_says(&text(&succeed(command(SIM).arg("info")).stdout), "Self-test passed");
    assert_says(&text(&succeed(command("auto").arg("info")).stdout), "nvcuda.dll");
    let refused = output(command("auto").args(["run", "--", "program.exe"]));
    assert_eq!(refused.status.code(), Some(1));
    assert_says(&text(&refused.stderr), "Link the program again");
}

/// Puts in `folder` a cuSOLVER of CUDA `major`, which reaches cuBLAS through its imports.
fn fake_set(folder: &Path, major: i32) -> PathBuf {
    let blas = folder.join(format!("cublas64_{major}.dll"));
    fake(
        CC,
        &["fake_solver.c"],
        "src/backend/cuda/vendor.rs",
        &[&format!("-DMAJOR={major}")],
        &blas,
    );
    let solver = folder.join(if major == 13 { "cusolver64_12.dll" } else { "cusolver64_11.dll" });
    let source = format!("{ROOT}/tests/programs/windows/importer.c");
    succeed(Command::new(CC).args(["-shared", &source]).arg(blas).arg("-o").arg(&solver));
    solver
}

#[test]
#[ignore = "make test-windows"]
fn each_kind_of_cuda_installation_is_found() {
    let (prefix, driver) = (unpack(), scratch("driver"));
    fake(CC, &["fake_driver.c"], DRIVER_CALLS, &[], &driver.join("nvcuda.dll"));
    for (variable, major, layout) in [
        ("GPU_SOLVE_CUDA_PATH", 11, "bin"),
        ("CUDA_PATH", 13, "bin/x64"),
        ("CONDA_PREFIX", 12, "Library/bin"),
        ("VIRTUAL_ENV", 13, "Lib/site-packages/nvidia/cu13/bin/x86_64"),
        ("PATH", 12, "libraries"),
    ] {
        let root = scratch("my [cuda]");
        let (folder, command) = (root.join(layout), prefix.join("bin/gpu-solve.exe"));
        let file = fake_set(&folder, major);
        let mut info = run(&command, "auto", &prefix, &[&driver, &root.join("libraries")]);
        info.envs((variable != "PATH").then(|| (variable, dos(&root))));
        let shown = text(&output(info.arg("info")).stdout);
        assert_says(&shown, &format!("libraries: CUDA {major}: "));
        assert_says(&shown, &dos(&file));
    }
}
