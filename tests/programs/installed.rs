//! An installation, and each way of building a program against it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::*;

const SONAME: &str = concat!("libgpu_solve.so.", env!("CARGO_PKG_VERSION_MAJOR"));
const C: &str = "cc '$ROOT/examples/factor_once.c'";
const FORTRAN: &str = "gfortran '$PREFIX/include/gpu_solve.f90' '$ROOT/examples/choose_device.f90'";

/// An installation that is no longer where it was made. Both places have a space in their names.
fn moved() -> PathBuf {
    let prefix = scratch("new home").join("gpu solve");
    fs::rename(install(), &prefix).unwrap();
    prefix
}

/// pkg-config escapes a space for a shell to read, as in a makefile's recipe.
pub fn through_pkg_config(prefix: &Path, compile: &str, options: &str) -> Program {
    let folder = scratch("build");
    let script = format!("eval \"{compile} -o program $(pkg-config {options} gpu_solve) -lm\"");
    let mut shell = Command::new("sh");
    shell.current_dir(&folder).env("ROOT", ROOT).env("PREFIX", prefix);
    succeed(shell.env("PKG_CONFIG_PATH", prefix.join("lib/pkgconfig")).args(["-c", &script]));
    Program(folder.join("program"))
}

fn needs(program: &Program) -> String {
    text(&succeed(Command::new("readelf").arg("--dynamic").arg(&program.0)).stdout)
}

#[test]
fn a_moved_installation_links_through_pkg_config() {
    let prefix = moved();
    let version = succeed(Command::new(prefix.join("bin/gpu-solve")).arg("--version"));
    assert_says(&text(&version.stdout), env!("CARGO_PKG_VERSION"));

    assert_example_runs(&through_pkg_config(&prefix, C, "--cflags --libs"));
    let program = through_pkg_config(&prefix, FORTRAN, "--libs");
    assert_says(&needs(&program), &format!("[{SONAME}]"));
    // Only the linker needs the name without a version.
    fs::remove_file(prefix.join("lib/libgpu_solve.so")).unwrap();
    assert_example_runs(&program);

    let program = through_pkg_config(&prefix, C, "--static --cflags --libs");
    assert!(!needs(&program).contains("libgpu_solve"));
    assert_example_runs(&program);
}

#[test]
fn a_program_linked_without_the_soname_still_runs() {
    let (prefix, program) = (install(), Program::build(&["examples/factor_once.c"], &[]));
    assert_says(&needs(&program), "[libgpu_solve.so]");
    let mut run = program.on(SIM);
    let ran = succeed(run.env("LD_LIBRARY_PATH", prefix.join("lib")).env("LD_DEBUG", "libs"));
    assert_says(&text(&ran.stderr), &format!("calling init: {}/lib/", prefix.display()));
    assert_says(&text(&ran.stdout), "ran on GPU");
}

/// Configures and builds `project`, and returns the folder of its programs.
pub fn through_cmake(project: &Path, prefix: &Path, options: &[&str]) -> PathBuf {
    let folder = scratch("cmake build");
    let mut configure = Command::new("cmake");
    configure.arg("-S").arg(project).arg("-B").arg(&folder).args(options);
    succeed(configure.arg(format!("-DCMAKE_PREFIX_PATH={}", prefix.display())));
    succeed(Command::new("cmake").arg("--build").arg(&folder));
    folder
}

#[test]
fn every_cmake_target_links_and_solves() {
    let (project, prefix) = (Path::new(ROOT).join("tests/programs/cmake"), moved());
    let folder = through_cmake(&project, &prefix, &[]);
    for name in ["example/inverse", "example/factor_once", "static"] {
        assert_example_runs(&Program(folder.join(name)));
    }
    assert!(!needs(&Program(folder.join("static"))).contains("libgpu_solve"));
    for name in ["cula", "mkl"] {
        assert_passes_silently(&mut Program(folder.join(name)).on(SIM));
    }
    let ran = succeed(four_ranks("cpu").arg(folder.join("distributed")).arg("300"));
    assert_says(&text(&ran.stdout), "ran on 4 ranks");
    for name in ["lapack", "lapack_ilp64"] {
        let ran = succeed(Program(folder.join(name)).on(SIM).env("GPU_SOLVE_LOG", "summary"));
        assert_says(&text(&ran.stderr), "dgesv on sim: 1 call");
    }
}

/// Runs the fpm example, which lies in `root`, against the library in `prefix`.
fn assert_fpm_solves(root: &Path, prefix: &Path) {
    let script = "\"$0\" run --link-flag \"$(pkg-config --libs gpu_solve)\"";
    let mut shell = Program("/bin/sh".into()).on(SIM);
    shell.args(["-c", script]).arg(Path::new(ROOT).join("build/tools/bin/fpm"));
    shell.current_dir(root.join("examples/fpm")).env("PATH", std::env::var_os("PATH").unwrap());
    shell.env("PKG_CONFIG_PATH", prefix.join("lib/pkgconfig"));
    assert_says(&text(&succeed(&mut shell).stdout), "ran on GPU");
}

#[test]
fn fpm_builds_the_module_from_the_sources() {
    let root = scratch("sources");
    let mut copy = Command::new("cp");
    succeed(
        copy.current_dir(ROOT)
            .args(["-R", "fpm.toml", "fortran", "packaging", "examples"])
            .arg(&root),
    );
    assert_fpm_solves(&root, &install());
    let manifest = fs::read_to_string(root.join("fpm.toml")).unwrap();
    assert_says(&manifest, concat!("version = \"", env!("CARGO_PKG_VERSION"), "\""));
}

/// Makes a `target` of tools/ship.mk from what cargo has built for this test, and returns the folder of the result.
fn ship(target: &str) -> PathBuf {
    let (dist, built) = (scratch("dist"), libraries().with_file_name(""));
    let mut command = make(target);
    command.args([
        "--old-file=portable",
        "PORTABLE_CC=cc",
        "PACKAGING_PYTHON=build/tools/bin/python",
    ]);
    succeed(
        command
            .arg(format!("PORTABLE={}", libraries().display()))
            .arg(format!("PORTABLE_COMMAND={}gpu-solve", built.display()))
            .arg(format!("DIST={}", dist.display())),
    );
    dist
}

/// Runs a `script` as a user of the installation in `prefix` would, with no Rust on the path.
pub fn as_user(prefix: &Path, script: &str) -> String {
    let mut shell = Program("/bin/sh".into()).on(SIM);
    shell
        .current_dir(scratch("home"))
        .env("PATH", format!("{}/bin:/usr/bin:/bin", prefix.display()));
    let examples = [prefix.join("share/gpu_solve/examples"), Path::new(ROOT).join("examples")];
    shell.env("EXAMPLES", examples.iter().find(|folder| folder.exists()).unwrap());
    let ran = succeed(shell.env("TMPDIR", scratch("tmp")).args(["-ec", script]));
    text(&ran.stdout) + &text(&ran.stderr)
}

/// Builds and runs a fixed-form, a module and a C program by `gpu-solve flags`.
pub fn assert_flags_build(prefix: &Path) {
    let said = as_user(
        prefix,
        r#"gpu-solve info
           gfortran -Wl,--as-needed $(gpu-solve flags) "$EXAMPLES/sphere.f" && ./a.out 300
           gfortran $(gpu-solve flags --module) "$EXAMPLES/inverse.f90" && ./a.out
           cc "$EXAMPLES/factor_once.c" $(gpu-solve flags) && ./a.out"#,
    );
    assert!(said.contains("Self-test passed") && said.matches("ran on GPU").count() >= 3, "{said}");
}

/// A new virtual environment, with this wheel and any extras of it.
pub fn environment(wheel: &Path, extras: &str) -> PathBuf {
    let prefix = scratch("environment");
    succeed(Command::new("python3").args(["-m", "venv"]).arg(&prefix));
    succeed(
        Command::new(prefix.join("bin/python"))
            .args(["-m", "pip", "install"])
            .arg(format!("{}{extras}", wheel.display())),
    );
    prefix
}

#[test]
fn flags_are_the_whole_build_even_with_a_space_in_the_path() {
    assert_flags_build(&moved());
    assert_says(&text(&output(gpu_solve("cpu").arg("flags")).stderr), "make install");
}

#[test]
fn the_wheel_is_an_installation() {
    let wheel = glob::glob(&format!("{}/*.whl", ship("wheel-linux").display()))
        .unwrap()
        .next()
        .unwrap()
        .unwrap();
    let prefix = environment(&wheel, "");
    assert_flags_build(&prefix);
    crate::manual::assert_links_resolve(&prefix.join("share/gpu_solve"));
    let said = as_user(&prefix, &crate::manual::tutorial(&prefix));
    for words in ["Self-test passed", "  1.0  2.0", "Error against the exact", "10.10 GiB on GPU"] {
        assert_says(&said, words);
    }
    let script = r#"gfortran "$EXAMPLES/unchanged.f" $(gpu-solve flags) -lcula -lgpu_solve_lapack && gpu-solve run -- ./a.out"#;
    assert_says(&as_user(&prefix, script), "dgesv on sim: 1 call");
}

#[test]
fn a_suggested_command_works_as_typed() {
    let (prefix, profile) = (moved(), scratch("profile").join("damaged.json"));
    fs::write(&profile, "{").unwrap();
    let mut command = Program(prefix.join("bin/gpu-solve")).on("cpu");
    let said = text(
        &succeed(command.env("GPU_SOLVE_PROFILE", profile).args(["plan", "-t", "d", "-n", "9"]))
            .stderr,
    );
    let typed = format!("{} --help", said.split('`').nth(1).unwrap());
    assert_says(
        &text(&succeed(Program("/bin/sh".into()).on("cpu").args(["-c", &typed])).stdout),
        "Measure this machine",
    );
}

#[test]
fn the_archive_needs_no_rust() {
    let (dist, folder) = (ship("dist"), scratch("unpacked here"));
    let (version, machine) = (env!("CARGO_PKG_VERSION"), std::env::consts::ARCH);
    let name = format!("gpu_solve-{version}-linux-{machine}");
    let archive = dist.join(format!("{name}.tar.gz"));
    succeed(Command::new("tar").current_dir(&folder).arg("-xf").arg(archive));

    let prefix = folder.join(name);
    crate::manual::assert_links_resolve(&prefix);
    assert_flags_build(&prefix);
    assert_fpm_solves(&prefix, &prefix);
    fs::remove_file(prefix.join("lib/libgpu_solve.so")).unwrap();
    assert_example_runs(&through_pkg_config(&prefix, C, "--static --cflags --libs"));
}
