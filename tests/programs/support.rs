//! Compiling and running programs.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const MODULE: &str = "fortran/gpu_solve.f90";
pub const SIM: &str = "sim:2x64MiB";
pub const BACKENDS: [&str; 2] = ["cpu", SIM];

/// Where cargo put the libraries that it built for this test.
pub fn libraries() -> PathBuf {
    std::env::current_exe().unwrap().parent().unwrap().to_owned()
}

/// An empty folder, of the calling test's own.
pub fn scratch(name: &str) -> PathBuf {
    let test = std::thread::current().name().unwrap().replace("::", "-");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("programs").join(test).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

pub fn output(command: &mut Command) -> Output {
    command.output().unwrap_or_else(|error| {
        panic!("cannot run {:?} ({error}): run tools/setup.sh test", command.get_program())
    })
}

#[track_caller]
pub fn succeed(command: &mut Command) -> Output {
    let output = output(command);
    let (stdout, stderr) = (text(&output.stdout), text(&output.stderr));
    assert!(output.status.success(), "{command:?}: {}\n{stdout}\n{stderr}", output.status);
    output
}

#[track_caller]
pub fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "no {words:?} in:\n{text}");
}

/// The compiler for `source`, with warnings as errors. It writes `folder`/program.
pub fn compiler(source: &str, folder: &Path) -> Command {
    let (program, flags): (_, &[_]) = match source.rsplit('.').next() {
        Some("c") => ("cc", &["-std=c99", "-Wpedantic", "-pthread"]),
        Some("cpp") => ("g++", &["-std=c++11", "-Wpedantic"]),
        _ if source.contains("/mpi_") => ("mpif90", &["-fcheck=bounds"]),
        _ => ("gfortran", &["-fcheck=bounds"]),
    };
    let mut command = Command::new(program);
    command.current_dir(folder).args(flags).args(["-O1", "-Wall", "-Wextra", "-Werror"]);
    command.args(["-o", "program"]);
    command
}

pub struct Program(pub PathBuf);

impl Program {
    /// `sources` are relative to the repository's root.
    pub fn build(sources: &[&str], flags: &[&str]) -> Self {
        let folder = scratch("build");
        let mut command = compiler(sources[sources.len() - 1], &folder);
        command.args(flags).args(sources.iter().map(|source| Path::new(ROOT).join(source)));
        command.arg(format!("-I{ROOT}/include")).arg("-L").arg(libraries());
        command.arg(format!("-Wl,-rpath,{}", libraries().display()));
        succeed(command.args(["-lgpu_solve", "-lm"]));
        Self(folder.join("program"))
    }

    pub fn of(source: &str) -> Self {
        Self::build(&[&format!("tests/programs/{source}")], &[])
    }

    /// A run that sees no real GPU, and none of the settings of whoever runs the tests.
    pub fn on(&self, backend: &str) -> Command {
        let mut command = Command::new(&self.0);
        command.env_clear().env("CUDA_VISIBLE_DEVICES", "").env("GPU_SOLVE_BACKEND", backend);
        command
    }
}

/// A variable that makes the host seem so slow that a program's first call repays opening a GPU.
pub fn slow_host() -> (&'static str, PathBuf) {
    let (folder, profile) = (
        scratch("slow host"),
        r#"{"version": 1, "host": {"fp64": 1e6, "memory": 1e6}, "cards": {}}"#,
    );
    fs::create_dir(folder.join("gpu_solve")).unwrap();
    fs::write(folder.join("gpu_solve/profile.json"), profile).unwrap();
    ("XDG_CONFIG_HOME", folder)
}

/// The stderr of a run that succeeds and leaves stdout empty.
#[track_caller]
pub fn stderr_of(command: &mut Command) -> String {
    let output = succeed(command);
    assert_eq!(text(&output.stdout), "");
    text(&output.stderr)
}

#[track_caller]
pub fn assert_passes_silently(command: &mut Command) {
    assert_eq!(stderr_of(command), "");
}

/// The `gpu-solve` command, as [`Program::on`] runs a program.
pub fn gpu_solve(backend: &str) -> Command {
    Program(libraries().with_file_name("gpu-solve")).on(backend)
}

/// mpirun, as [`Program::on`] runs a program.
pub fn launcher(backend: &str) -> Command {
    let mut command = Program("mpirun".into()).on(backend);
    command.envs(std::env::var_os("PATH").map(|path| ("PATH", path))).env("HOME", scratch("home"));
    // Shared memory only, and as many ranks as asked for, even for root in a small container.
    command.args("--allow-run-as-root --oversubscribe --bind-to none".split(' '));
    command.args("--mca pml ob1 --mca btl self,vader --mca plm isolated".split(' '));
    command
}

pub fn four_ranks(backend: &str) -> Command {
    let mut command = launcher(backend);
    command.args(["-n", "4"]);
    command
}

/// An example checks its own answer, and prints the report.
pub fn assert_example_runs(program: &Program) {
    for (backend, place) in [("auto", "ran on the CPU"), (SIM, "ran on GPU")] {
        assert_says(&text(&succeed(&mut program.on(backend)).stdout), place);
    }
}

/// `make`, with what cargo has built for this test.
pub fn make(target: &str) -> Command {
    let mut make = Command::new("make");
    make.current_dir(ROOT).args([target, "--old-file=compiled"]).env_remove("DESTDIR");
    make.arg(format!("LIBRARIES={}", libraries().display()));
    make.arg(format!("COMMAND={}", libraries().with_file_name("gpu-solve").display()));
    make
}

/// Runs `make install`, and returns the prefix, whose name has a space.
pub fn install() -> PathBuf {
    let prefix = scratch("a prefix");
    succeed(make("install").arg(format!("PREFIX={}", prefix.display())));
    prefix
}
