//! Unchanged programs: `libgpu_solve_lapack`, linked or preloaded by `gpu-solve run`.

use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::support::*;

/// `gpu-solve run`, of an installation in a folder whose name has a space.
pub fn run(prefix: &Path, backend: &str, options: &str) -> Command {
    let mut command = Program(prefix.join("bin/gpu-solve")).on(backend);
    command
        .arg("run")
        .args(options.split_whitespace().flat_map(|option| ["--set", option]))
        .arg("--");
    command
}

/// The calls of `routine` that a summary counts on `place`.
pub fn calls(stderr: &str, routine: &str, place: &str) -> usize {
    let line = stderr.split(&format!("summary: {routine} on {place}: ")).nth(1);
    line.map_or(0, |line| line.split(' ').next().unwrap().parse().unwrap())
}

/// The folder of reference LAPACK's test programs.
pub fn reference() -> PathBuf {
    let found = glob::glob("/usr/lib/*/lapack/xlintstd").unwrap().flatten().next();
    found.expect("LAPACK's tests are missing: run tools/setup.sh test").with_file_name("")
}

/// Runs a suite of LAPACK's own tests on each machine: a backend, its name in a summary, and options.
fn assert_reference_passes(suite: &str, machines: &[(&str, &str, &str)]) {
    let (prefix, script) = (install(), Path::new(ROOT).join("tests/programs/reference_lapack.sh"));
    for (backend, place, options) in machines {
        let (ours, mut command) =
            (run(&prefix, backend, options), Program(script.clone()).on(backend));
        command.arg(reference()).args([suite, place]);
        let output = succeed(command.arg(ours.get_program()).args(ours.get_args()));
        assert_says(&text(&output.stdout), "summary: z");
    }
}

const MACHINES: [(&str, &str, &str); 4] = [
    ("cpu", "cpu", "block_size=3"),
    ("sim:1x1MiB", "sim", "getrf=fast"),
    ("sim:1x20KiB", "sim", "getrf=legacy block_size=2"),
    ("sim:3x24KiB", "sim", "getrf=tensor block_size=3 device=all"),
];

#[test]
fn lapacks_tests_of_linear_equations_pass() {
    assert_reference_passes("equations", &MACHINES);
}

#[test]
fn lapacks_tests_of_linear_equations_pass_on_int8() {
    assert_reference_passes("equations", &[("sim:1x4MiB", "sim", "products=int8 block_size=16")]);
}

#[test]
fn lapacks_tests_of_refinement_pass() {
    // Only the smaller matrices have room for their single copies on the last.
    let tight = ("sim:2x128KiB", "sim", "getrf=tensor block_size=8 device=all");
    assert_reference_passes("refinement", &[MACHINES[0], ("sim:1x4MiB", "sim", ""), tight]);
}

#[test]
fn lapacks_tests_of_qr_and_least_squares_pass() {
    assert_reference_passes(
        "qr",
        &[MACHINES[0], MACHINES[1], ("sim:1x4MiB", "sim", "products=int8 block_size=8")],
    );
}

#[test]
fn blass_and_cblass_tests_pass() {
    let in_tiles = ("sim:1x1MiB", "sim", "memory_limit=2KiB");
    assert_reference_passes("blas", &[MACHINES[0], MACHINES[1], in_tiles]);
}

#[test]
fn blas_keeps_each_entry_in_tiles_and_on_int8() {
    let (prefix, root) = (install(), Path::new(ROOT));
    for options in ["memory_limit=1MiB", "products=int8"] {
        let files =
            ["build/tools/bin/python", "tests/programs/blas.py"].map(|file| root.join(file));
        let said = stderr_of(run(&prefix, SIM, options).args(files).arg("270"));
        let counts =
            ["zgemm", "dsyrk", "cherk", "strsm"].map(|routine| calls(&said, routine, "sim"));
        assert!(counts == [3, 5, 4, 13] && calls(&said, "zgelsd", "sim") >= 2, "{said}");
    }
}

#[test]
fn a_rank_that_only_rounding_decides_is_that_of_the_programs_lapack() {
    let (prefix, python) = (install(), Path::new(ROOT).join("build/tools/bin/python"));
    let script = "import numpy as np
a = np.array([[1, 2, 3], [2, 1, 3], [0, 5, 5], [7, 1, 8], [3, 3, 6], [1, 0, 1.0]])
x, _, rank, s = np.linalg.lstsq(a, np.ones(6), rcond=-1)
print(rank, x.tolist(), s.tolist())";
    let printed = |command: &mut Command| text(&succeed(command.args(["-c", script])).stdout);
    let plain = printed(&mut Program(python.clone()).on("auto"));
    for backend in ["cpu", SIM] {
        assert_eq!(printed(run(&prefix, backend, "").arg(&python)), plain, "{backend}");
    }
}

/// The pencil is singular, so the last digits of ggev's own QR decide its eigenvalues.
#[test]
fn a_routine_that_is_passed_on_keeps_its_small_calls() {
    let script = "import numpy as np, scipy.linalg as s
b = np.add.outer([1, 2, 4, 8.0], [1, 3, 9, 27])
s.eig(8 * b - 4 * np.c_[[1, 2, 4, 8]], b)";
    let python = Path::new(ROOT).join("build/tools/bin/python");
    let said = stderr_of(run(&install(), SIM, "").arg(python).args(["-c", script]));
    assert!(
        calls(&said, "dggev", "the program's LAPACK") == 1 && !said.contains("geqrf"),
        "{said}"
    );
}

/// The library's own short cut for small calls must not hide any from a GPU.
#[test]
fn a_gpu_is_tried_from_the_least_size_that_gains() {
    let prefix = install();
    for (n, is_tried) in [(85, false), (86, true)] {
        let script = format!(
            "import numpy, scipy.linalg as s; s.svd(1j * numpy.eye({n}), lapack_driver='gesvd')"
        );
        let mut command = run(&prefix, "auto", "");
        command.arg(Path::new(ROOT).join("build/tools/bin/python")).args(["-c", &script]);
        let said = stderr_of(command.envs([slow_host()]));
        assert_eq!(said.contains("using the CPU for zgesvd"), is_tried, "{said}");
    }
}

#[test]
fn a_range_has_as_many_values_with_vectors_as_without() {
    let (prefix, root) = (install(), Path::new(ROOT));
    for backend in BACKENDS {
        let files =
            ["build/tools/bin/python", "tests/programs/ranges.py"].map(|file| root.join(file));
        assert_says(&stderr_of(run(&prefix, backend, "").args(files)), "summary: dsyevr on");
    }
}

#[test]
fn first_calls_go_to_the_quicker_code_on_the_cpu() {
    let script = "import numpy, scipy.linalg as s; [s.eigh(numpy.eye(200), driver=d) for d in ('ev', 'evd')]";
    let mut command = run(&install(), "auto", "");
    let said =
        stderr_of(command.arg(Path::new(ROOT).join("build/tools/bin/python")).args(["-c", script]));
    assert!(calls(&said, "dsyev", "cpu") == 1 && calls(&said, "dsyevd", "cpu") == 0, "{said}");
    assert!(calls(&said, "dsyevd", "the program's LAPACK") > 0, "{said}");
}

#[test]
fn lapacks_tests_of_singular_values_and_eigenvalues_pass() {
    assert_reference_passes("spectra", &MACHINES[..2]);
}

#[test]
fn the_scipy_benchmark_runs_and_refuses_times_that_are_not_a_gpus() {
    let prefix = install();
    let bench = |task: &str, backend: &str| {
        let mut command = Program(Path::new(ROOT).join("build/tools/bin/python")).on("auto");
        command.arg(Path::new(ROOT).join("tools/bench_lapack.py"));
        command.args([task, "-n", "64", "--backend", backend, "--command"]);
        output(command.arg(prefix.join("bin/gpu-solve")))
    };
    for (task, routine) in [("lu", "zgetrf"), ("everyday", "zgelsd"), ("sizes", "ztrsm")] {
        let ended = bench(task, SIM);
        assert!(ended.status.success(), "{}", text(&ended.stderr));
        assert!(calls(&text(&ended.stdout), routine, "sim") >= 2);
    }
    assert_says(&text(&bench("lu", "gpu").stderr), "Not every call ran on a GPU");
}

#[test]
fn numpy_and_scipy_give_the_same_answers() {
    let (python, script) = (
        Path::new(ROOT).join("build/tools/bin/python"),
        Path::new(ROOT).join("tests/programs/unchanged.py"),
    );
    let numbers = |stdout: &[u8]| {
        text(stdout).split_whitespace().map(|word| word.parse().unwrap()).collect::<Vec<f64>>()
    };
    let (plain, prefix) =
        (numbers(&succeed(Program(python.clone()).on("auto").arg(&script)).stdout), install());
    for (backend, place) in [(SIM, "sim"), ("auto", "the program's LAPACK")] {
        let output = succeed(
            run(&prefix, backend, "")
                .envs((backend == "auto").then(slow_host))
                .args([&python, &script]),
        );
        let (ours, stderr) = (numbers(&output.stdout), text(&output.stderr));
        assert!(
            ours.len() == 28
                && ours.iter().zip(&plain).all(|(ours, plain)| (ours / plain - 1.0).abs() < 1e-9)
        );
        for (routine, count) in [
            ("dgesv", 1),
            ("zgetrf", 3),
            ("zgetrs", 1),
            ("dgetri", 1),
            ("dpotrf", 2),
            ("zpotrf", 2),
            ("zpotrs", 1),
        ] {
            assert_eq!(calls(&stderr, routine, place), count, "{stderr}");
        }
        assert!(
            [
                "zgesvd", "dgesdd", "dsyev", "zheev", "zheevd", "dsyevr", "zheevx", "dsygvd",
                "zhegvx"
            ]
            .iter()
            .all(|routine| calls(&stderr, routine, place) > 0),
            "{stderr}"
        );
    }
}

/// Builds `source` with these flags, which come after it.
pub fn link(source: &str, flags: &[&str]) -> Program {
    let folder = scratch("build");
    let mut command = compiler(source, &folder);
    command
        .arg(Path::new(ROOT).join(source))
        .arg(format!("-I{ROOT}/include"))
        .arg("-L")
        .arg(libraries());
    succeed(command.arg(format!("-Wl,-rpath,{}", libraries().display())).args(flags));
    Program(folder.join("program"))
}

#[test]
fn the_example_runs_preloaded_or_linked() {
    let (source, lapack) = ("examples/unchanged.f", reference().join("liblapack.so.3"));
    let (program, prefix) = (link(source, &[lapack.to_str().unwrap()]), install());
    let stderr = |command: &mut Command| text(&succeed(command).stderr);
    assert_eq!(calls(&stderr(run(&prefix, SIM, "").arg(&program.0)), "dgesv", "sim"), 1);
    // What no GPU takes goes to the program's LAPACK, whatever the backend, with the reason.
    for (backend, options, why) in [
        ("auto", "", "no NVIDIA driver"),
        ("gpu", "", "no NVIDIA driver"),
        (SIM, "memory_limit=1KiB", "memory_limit"),
    ] {
        let said = stderr(run(&prefix, backend, options).envs([slow_host()]).arg(&program.0));
        assert!(
            calls(&said, "dgesv", "the program's LAPACK") == 1
                && (said.contains(why) || said.contains("no GPU is visible")),
            "{said}"
        );
    }
    let linked =
        link(source, &["-lgpu_solve_lapack", "-Wl,--no-as-needed", lapack.to_str().unwrap()]);
    let said = stderr(linked.on("auto").envs([slow_host()]).env("GPU_SOLVE_LOG", "summary"));
    assert_eq!(calls(&said, "dgesv", "the program's LAPACK"), 1, "{said}");
    // That LAPACK may be slow, so a call that only puts off opening a GPU is ours.
    let said = stderr(linked.on("auto").env("GPU_SOLVE_LOG", "summary"));
    assert_eq!(calls(&said, "dgesv", "cpu"), 1, "{said}");
    for flags in [&["-lgpu_solve_lapack"][..], &["-fdefault-integer-8", "-lgpu_solve_lapack_ilp64"]]
    {
        let program = link(source, flags);
        // The copy that the program was linked with outranks one that is preloaded.
        assert_eq!(calls(&stderr(run(&prefix, SIM, "").arg(&program.0)), "dgesv", "sim"), 1);
        let mut command = program.on(SIM);
        let said = stderr(command.env("GPU_SOLVE_LOG", "summary").env("GPU_SOLVE_GETRF", "quick"));
        assert!(
            calls(&said, "dgesv", "sim") == 1 && said.contains("Going on without it"),
            "{said}"
        );
    }
}

#[test]
fn a_program_with_no_other_lapack_is_served_as_by_one() {
    let (source, libraries) =
        ("tests/programs/lapack_only.c", ["-lgpu_solve_lapack", "-lgpu_solve", "-lm"]);
    let program = link(source, &libraries);
    assert_passes_silently(program.on("auto").env("GPU_SOLVE_LOG", "off"));
    let stopped =
        output(&mut link(source, &[&["-DNO_XERBLA"][..], &libraries].concat()).on("auto"));
    assert_eq!(stopped.status.code(), Some(1));
    assert_says(&text(&stopped.stderr), "argument 1 of DGESV has an illegal value");
}

#[test]
fn run_passes_arguments_signals_and_status_through() {
    let prefix = install();
    let shell = |script: &str| {
        let mut command = run(&prefix, "auto", "");
        command.args(["/bin/sh", "-c", script]);
        command
    };
    let ended = output(shell("/bin/echo \"$0|$1|$2\"; exit 7").args(["--set", "a b", "$HOME;*"]));
    assert_eq!(
        (ended.status.code(), text(&ended.stdout).as_str()),
        (Some(7), "--set|a b|$HOME;*\n")
    );
    assert_says(&text(&ended.stderr), "no call of \"/bin/sh\" was intercepted");
    assert_eq!(output(&mut shell("kill -TERM $$")).status.signal(), Some(libc::SIGTERM));

    let script = "trap 'exit 42' USR1; echo ready; while :; do /bin/sleep 0.01; done";
    let mut child = shell(script).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    // SAFETY: the child has not been reaped.
    unsafe { libc::kill(child.id() as libc::pid_t, libc::SIGUSR1) };
    assert_eq!(child.wait().unwrap().code(), Some(42));

    let missing = output(run(&prefix, "auto", "").arg("/no/such/program"));
    assert_eq!(missing.status.code(), Some(127));
    assert_says(&text(&missing.stderr), "cannot start");
    assert_says(
        &text(&output(run(&prefix, "quick", "").arg("/bin/true")).stderr),
        "GPU_SOLVE_BACKEND",
    );
}

#[test]
fn run_works_under_mpirun() {
    let (lapack, prefix) = (reference().join("liblapack.so.3"), install());
    let program = link("examples/unchanged.f", &[lapack.to_str().unwrap()]);
    let mut command = four_ranks(SIM);
    let stderr = text(
        &succeed(command.arg(prefix.join("bin/gpu-solve")).args(["run", "--"]).arg(&program.0))
            .stderr,
    );
    assert_eq!(stderr.matches("summary: dgesv on sim: 1 call").count(), 4, "{stderr}");
    assert_says(&stderr, "local rank 3 of 4: using GPU 1");
}
