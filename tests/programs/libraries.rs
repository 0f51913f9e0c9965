//! Finding and calling the driver and the CUDA libraries, with fakes of both.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::*;

/// The file that names each function that we need of the driver.
pub const DRIVER_CALLS: &str = "src/backend/cuda/driver/sys.rs";

/// Builds `sources` as a shared library, with every other CUDA function that the file `user` names.
pub fn fake(compiler: &str, sources: &[&str], user: &str, flags: &[&str], library: &Path) {
    let read = |path: &Path| fs::read_to_string(Path::new(ROOT).join(path)).unwrap();
    let sources = sources.iter().map(|source| Path::new(ROOT).join("tests/programs").join(source));
    let defined: String = sources.clone().map(|source| read(&source)).collect();
    let others: BTreeSet<_> = read(user.as_ref())
        .split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
        .filter(|word| word.starts_with("cu") && word.contains(char::is_uppercase))
        .filter(|name| !defined.contains(&format!("int {name}(")))
        .map(|name| format!("int {name}(void) {{ return unsupported(); }}\n"))
        .collect();
    let rest = library.with_file_name("rest.c");
    fs::create_dir_all(library.parent().unwrap()).unwrap();
    fs::write(&rest, "int unsupported(void);\n".to_owned() + &String::from_iter(others)).unwrap();
    let mut command = Command::new(compiler);
    command.args(["-shared", "-fPIC", "-O1", "-Wall", "-Wextra", "-Werror"]).args(flags);
    succeed(command.args(sources).arg(rest).arg("-o").arg(library));
}

/// A folder that holds a fake driver, made from `sources`.
pub fn driver_of(sources: &[&str], defines: &[&str]) -> PathBuf {
    let folder = scratch("driver");
    fake("cc", sources, DRIVER_CALLS, defines, &folder.join("libcuda.so.1"));
    std::os::unix::fs::symlink("libcuda.so.1", folder.join("libcuda.so")).unwrap();
    folder
}

/// The same for one whose cuInit returns `status`.
pub fn fake_driver(status: i32) -> PathBuf {
    driver_of(&["fake_driver.c"], &[&format!("-DINIT_STATUS={status}")])
}

/// Puts a cuSOLVER of CUDA `major` in `folder`, and a cuBLAS file of CUDA `blas_major` in
/// `blas_folder`.
pub fn fake_set(folder: &Path, major: i32, blas_folder: &Path, blas_major: i32) -> String {
    let solver = folder.join(if major == 13 { "libcusolver.so.12" } else { "libcusolver.so.11" });
    fake(
        "cc",
        &["fake_solver.c"],
        "src/backend/cuda/vendor.rs",
        &[&format!("-DMAJOR={major}")],
        &solver,
    );
    fs::create_dir_all(blas_folder).unwrap();
    fs::copy(&solver, blas_folder.join(format!("libcublas.so.{blas_major}"))).unwrap();
    solver.display().to_string()
}

/// What `gpu-solve info` says of the libraries, with `variable` naming `root`.
fn libraries_under(variable: &str, root: &Path) -> String {
    let mut info = gpu_solve("auto");
    let shown = text(
        &output(info.arg("info").env("LD_LIBRARY_PATH", fake_driver(0)).env(variable, root)).stdout,
    );
    shown.lines().find(|line| line.contains("libraries: ")).expect(&shown).to_owned()
}

#[test]
fn each_kind_of_installation_is_found() {
    let wheels = "lib/python3.12/site-packages/nvidia";
    for (major, solver, blas) in [
        (13, ".".to_owned(), ".".to_owned()),
        (12, "lib64".to_owned(), "lib64".to_owned()),
        (11, "math_libs/11.8/lib64".to_owned(), "math_libs/11.8/lib64".to_owned()),
        (13, format!("{wheels}/cu13/lib"), format!("{wheels}/cu13/lib")),
        (12, format!("{wheels}/cusolver/lib"), format!("{wheels}/cublas/lib")),
    ] {
        let root = scratch("my [cuda] *");
        let file = fake_set(&root.join(solver), major, &root.join(blas), major).replace("/./", "/");
        let found = libraries_under("GPU_SOLVE_CUDA_PATH", &root);
        assert_says(&found, &format!("CUDA {major}: "));
        assert_says(&found, &file);
    }
}

#[test]
fn the_older_of_two_releases_is_found_when_the_newer_is_broken() {
    let root = scratch("sdk");
    let [older, newer] =
        ["11.8", "12.3"].map(|version| root.join(format!("math_libs/{version}/lib64")));
    let file = fake_set(&older, 11, &older, 11);
    fs::write(fake_set(&newer, 12, &newer, 12), "not a library").unwrap();
    assert_says(&libraries_under("GPU_SOLVE_CUDA_PATH", &root), &file);
}

#[test]
fn a_set_that_does_not_match_is_passed_over() {
    let root = scratch("mixed");
    let file = fake_set(&root, 11, &root, 12);
    assert!(!libraries_under("GPU_SOLVE_CUDA_PATH", &root).contains(&file));
}

#[test]
fn a_pascal_card_with_only_cuda_13_is_told_to_install_cuda_12() {
    let (driver, root) = (driver_of(&["fake_driver.c"], &["-DCAPABILITY=61"]), scratch("toolkit"));
    let libraries = || {
        let mut info = gpu_solve("auto");
        info.arg("info").env("LD_LIBRARY_PATH", &driver).env("GPU_SOLVE_CUDA_PATH", &root);
        text(&output(&mut info).stdout)
    };
    fake_set(&root, 13, &root, 13);
    assert_says(&libraries(), "Install CUDA 12, ");
    assert_says(&libraries(), "CUDA 13 does not support GPU 0 (Fake)");
    let file = fake_set(&root, 12, &root, 12);
    assert_says(&libraries(), &file);
}

/// Nothing is computed here, so the solve may end as it likes once its updates have been queued.
#[test]
fn each_worker_of_a_card_has_a_cublas_workspace_of_its_own() {
    const WORKERS: usize = 20;
    let folder = driver_of(&["mpi/fake_cuda.c"], &["-DIDLE"]);
    let sources = ["fake_solver.c", "fake_workspaces.c"];
    fake(
        "cc",
        &sources,
        "src/backend/cuda/vendor.rs",
        &["-DSTATUS=0"],
        &folder.join("libcusolver.so.12"),
    );
    let mut run = Program::of("solve.c").on("gpu");
    run.env("LD_LIBRARY_PATH", &folder).env("GPU_SOLVE_DEVICE", ["0"; WORKERS].join(","));
    let ran =
        output(run.env("GPU_SOLVE_GETRF", "tensor").env("GPU_SOLVE_BLOCK_SIZE", "8").arg("400"));
    let numbers = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
    let given: BTreeSet<Vec<usize>> = text(&ran.stdout).lines().map(numbers).collect();
    // The first worker has the handle's own.
    assert_eq!(given.len(), WORKERS - 1, "{}", text(&ran.stderr));
    let mut end = 0;
    for workspace in given {
        let (address, bytes) = (workspace[0], workspace[1]);
        assert!(address >= end && bytes >= 16 << 10, "{workspace:?}");
        end = address + bytes;
    }
}

fn assert_falls_back_naming(folder: &Path, file: &str) {
    let mut run = Program::of("solve.c").on("auto");
    // The fake card would be slower than the CPU.
    run.env("GPU_SOLVE_PROFILE", "h100").envs([slow_host()]);
    let stderr = stderr_of(run.env("LD_LIBRARY_PATH", folder).arg("1200"));
    let notices: Vec<_> = stderr.lines().filter(|line| line.starts_with("gpu_solve: ")).collect();
    assert_says(&notices.concat(), &folder.join(file).display().to_string());
    assert_says(&stderr, "status 0: dsystem of 1200 x 1200 with 1 right-hand side ran on the CPU");
}

#[test]
fn the_stub_driver_is_named_and_the_cpu_answers() {
    assert_falls_back_naming(&fake_driver(34), "libcuda.so");
}

#[test]
fn an_unloadable_cusolver_is_named_and_the_cpu_answers() {
    let folder = fake_driver(0);
    fs::write(folder.join("libcusolver.so.12"), "not a library").unwrap();
    assert_falls_back_naming(&folder, "libcusolver.so.12");
}
