//! Machines as users have them: stubs, busy cards, several CUDA releases, and Slurm's shells.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::libraries::{DRIVER_CALLS, driver_of, fake, fake_set};
use crate::support::*;

fn info(command: &mut Command) -> String {
    let ran = output(command.arg("info"));
    text(&[ran.stdout, ran.stderr].concat())
}

/// A toolkit whose cuSOLVER needs its cuBLAS by name, as the real ones do. Returns its libraries' folder.
fn toolkit(major: i32, blas_minor: i32) -> PathBuf {
    let folder = scratch(&format!("cuda-{major}.{blas_minor}")).join("lib64");
    let blas = format!("libcublas.so.{major}");
    let flags = [
        format!("-DMAJOR={major}"),
        format!("-DMINOR={blas_minor}"),
        format!("-Wl,-soname,{blas}"),
    ];
    let flags = flags.each_ref().map(String::as_str);
    fake("cc", &["fake_solver.c"], "src/backend/cuda/vendor.rs", &flags, &folder.join(&blas));
    let solver = if major == 13 { "libcusolver.so.12" } else { "libcusolver.so.11" };
    let mut link = Command::new("cc");
    link.current_dir(&folder).args(["-shared", "-Wl,--no-as-needed", &blas, "-o", solver]);
    succeed(link.arg(format!("-Wl,-soname,{solver}")));
    folder
}

#[test]
fn a_release_that_is_older_than_the_card_is_passed_over() {
    for (capability, on_path, in_home, is_passed_over) in [
        (120, (12, 4), (13, 0), true),
        (120, (12, 4), (12, 8), true),
        (120, (11, 11), (12, 9), true),
        (121, (12, 8), (12, 9), true),
        (90, (11, 4), (12, 0), true),
        (120, (12, 8), (13, 0), false),
        (89, (11, 4), (13, 0), false),
    ] {
        let driver = driver_of(&["fake_driver.c"], &[&format!("-DCAPABILITY={capability}")]);
        let [first, second] = [on_path, in_home].map(|(major, minor)| toolkit(major, minor));
        let path = std::env::join_paths([&driver, &first]).unwrap();
        let mut command = gpu_solve("auto");
        let shown =
            info(command.env("LD_LIBRARY_PATH", path).env("CUDA_HOME", second.parent().unwrap()));
        let ((major, minor), folder) =
            if is_passed_over { (in_home, second) } else { (on_path, first) };
        assert_says(&shown, &format!("libraries: CUDA {major}: cuBLAS {major}.{minor}.0"));
        assert_says(&shown, &format!("from {}", folder.display()));
    }
}

#[test]
fn a_card_with_only_an_older_release_is_told_which_it_needs() {
    let driver = driver_of(&["fake_driver.c"], &["-DCAPABILITY=120"]);
    let path = std::env::join_paths([driver, toolkit(12, 4)]).unwrap();
    let shown = info(gpu_solve("auto").env("LD_LIBRARY_PATH", path));
    assert_says(&shown, "is cuBLAS 12.4, and GPU 0 (Fake) needs that of CUDA 12.8 or later");
}

/// A folder with a driver whose cuInit returns `status`, under this file `name` alone.
fn driver_named(folder: &str, name: &str, status: i32) -> PathBuf {
    let (folder, status) = (scratch(folder), format!("-DINIT_STATUS={status}"));
    let flags = [status.as_str(), "-Wl,-soname,libcuda.so.1"];
    fake("cc", &["fake_driver.c"], DRIVER_CALLS, &flags, &folder.join(name));
    folder
}

/// The toolkit calls its stub libcuda.so. Containers often give it the driver's name too.
#[test]
fn a_stub_hides_the_driver_neither_from_us_nor_from_the_program() {
    let (real, program) = (driver_named("driver", "libcuda.so.1", 0), Program::of("own_driver.c"));
    for name in ["libcuda.so", "libcuda.so.1"] {
        let path = std::env::join_paths([&driver_named("stubs", name, 34), &real]).unwrap();
        let stderr = stderr_of(program.on("auto").env("LD_LIBRARY_PATH", path));
        assert_eq!(stderr, "1 GPU, and cuInit gives 0\n", "{name}");
    }
}

/// Four cards and libraries that accept every call. The cards in the bits of `busy` give error 46.
fn cards_with_busy(busy: u32) -> PathBuf {
    let folder = driver_of(&["mpi/fake_cuda.c"], &["-DIDLE", &format!("-DBUSY={busy}")]);
    fake_set(&folder, 13, &folder, 13);
    let solver = folder.join("libcusolver.so.12");
    fake("cc", &["fake_solver.c"], "src/backend/cuda/vendor.rs", &["-DSTATUS=0"], &solver);
    folder
}

#[test]
fn a_busy_card_gives_way_to_an_idle_one() {
    let plan = |folder: &Path, device| {
        let mut command = gpu_solve("auto");
        command.env("LD_LIBRARY_PATH", folder).env("GPU_SOLVE_DEVICE", device);
        let ran = succeed(command.args(["plan", "-t", "d", "-n", "5000"]));
        text(&[ran.stdout, ran.stderr].concat())
    };
    let folder = cards_with_busy(0b0101);
    assert_says(&plan(&folder, "auto"), "would run on GPU 1 (Fake)");
    assert_says(&plan(&folder, "auto"), "leaving out GPU 0 (Fake), because GPU 0 is busy");
    assert_says(&plan(&folder, "all"), "would run on GPUs 1, 3 (Fake)");
    assert_says(&plan(&folder, "2"), "on the CPU\nMethod:  cpu (because GPU 2 is busy");
    let shown = info(gpu_solve("auto").env("LD_LIBRARY_PATH", &folder));
    assert_says(&shown, "Large problems go to GPU 1.");
    assert_says(&plan(&cards_with_busy(0b1111), "auto"), "cpu (because GPU 0 is busy");
}

#[test]
fn a_program_in_slurms_terminal_has_the_whole_card() {
    let budget = |variables: &str, script: &str| {
        let mut shell = Program("/bin/sh".into()).on("sim:1x128MiB");
        let step = "SLURM_NODEID=0 SLURM_STEP_TASKS_PER_NODE=16 SLURM_LOCALID=0";
        let variables = step.split(' ').chain(variables.split_whitespace());
        shell.env_remove("CUDA_VISIBLE_DEVICES").stdin(std::process::Stdio::piped());
        shell.envs(variables.map(|pair| pair.split_once('=').unwrap()));
        shell.args([
            "-c",
            script,
            libraries().with_file_name("gpu-solve").to_str().unwrap(),
            "plan",
            "-t",
            "d",
            "-n",
            "1000",
        ]);
        let shown = text(&succeed(&mut shell).stdout);
        shown.split_once(", of ").unwrap().1.split_once(" allowed").unwrap().0.to_owned()
    };
    let (whole, part, terminal) = ("127 MiB", "7.94 MiB", "SLURM_PTY_PORT=40125");
    // The task is a shell, which runs the program as its child.
    let child = r#"SLURM_TASK_PID=$$ exec /bin/sh -c '"$0" "$@"; exit' "$0" "$@""#;
    let typed = format!("{child} </dev/null");
    assert_eq!(budget(terminal, &typed), whole);
    assert_eq!(budget(terminal, r#"exec "$0" "$@""#), whole);
    assert_eq!(budget("", &typed), part);
    // Steps that are started from that shell: of the program itself, and of a script.
    assert_eq!(budget(terminal, r#"SLURM_TASK_PID=$$ exec "$0" "$@""#), part);
    assert_eq!(budget(terminal, child), part);
    assert_eq!(budget(&format!("{terminal} SLURM_LOCALID=3"), &typed), part);
    let mpirun = format!("{terminal} MPI_LOCALRANKID=0 MPI_LOCALNRANKS=16");
    assert_eq!(budget(&mpirun, &typed), part);
}

/// The fakes compute nothing, so the self-tests fail, and each says what ran.
#[test]
fn info_tests_cusolver_on_a_card_that_would_use_it() {
    let folder = cards_with_busy(0);
    fs::remove_file(folder.join("libcublas.so.13")).unwrap();
    let (profile, slow_pivots) = (
        folder.join("profile.json"),
        r#"{"version": 1, "host": {"fp64": 1e10, "memory": 1e10}, "cards": {"Fake": {"fp32": 1e13,
        "fp64": 1e12, "fp16": 0, "int8": 1e12, "memory": 1e12, "link": 1e10, "launch": 1e-6,
        "pivot": 1, "vendor_pivot": 1e-6}}}"#,
    );
    fs::write(&profile, slow_pivots).unwrap();
    let shown =
        info(gpu_solve("auto").env("LD_LIBRARY_PATH", folder).env("GPU_SOLVE_PROFILE", profile));
    let tests: Vec<_> = shown.lines().filter(|line| line.starts_with("Self-test")).collect();
    assert!(tests.len() == 4 && tests.iter().all(|line| line.contains("method fast")), "{shown}");
}

#[test]
fn switches_in_the_environment_mean_what_they_say() {
    let mut run = Program::of("solve.c").on(SIM);
    run.envs([("GPU_SOLVE_LOG", "1"), ("GPU_SOLVE_REFINE", "on"), ("GPU_SOLVE_GETRF", "\"\"")]);
    let stderr = stderr_of(run.env("GPU_SOLVE_MEMORY_LIMIT", "\"8 MB\"").arg("300"));
    assert_eq!(stderr.matches("gpu_solve: dsystem of 300 x 300").count(), 2, "{stderr}");
    assert_says(&stderr, "refined from single precision");
}
