//! The solve that MPI ranks share: on Debian's ScaLAPACK, and on fakes of NVIDIA's libraries.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::libraries::{DRIVER_CALLS, fake, fake_set};
use crate::support::*;

const SCALAPACK: &str = "-lscalapack-openmpi";
const MODULES: [&str; 2] = [MODULE, "fortran/gpu_solve_mpi.f90"];

/// Builds `sources` with `compiler`, which may have flags, as the manual says.
fn build(compiler: &str, sources: &[&str]) -> PathBuf {
    let (folder, mut words) = (scratch("build"), compiler.split(' '));
    let mut command = Command::new(words.next().unwrap());
    command.current_dir(&folder).args(["-O1", "-Wall", "-Wextra", "-Werror"]).args(words);
    command.args(sources.iter().map(|source| Path::new(ROOT).join(source)));
    command.arg(format!("-I{ROOT}/include")).arg("-L").arg(libraries());
    command.arg(format!("-Wl,-rpath,{}", libraries().display()));
    succeed(command.args(["-lgpu_solve", SCALAPACK, "-lm", "-ldl"]));
    folder.join("a.out")
}

fn c_program(name: &str) -> PathBuf {
    build("mpicc -std=c99 -Wpedantic", &[&format!("tests/programs/mpi/{name}.c")])
}

/// mpirun, which fails if the ranks hang. Each rank has its own `NAME=value` words.
fn mpirun(program: &Path, arguments: &[&str], ranks: &[String]) -> Command {
    let mut command = launcher("auto");
    command.envs([("OMP_NUM_THREADS", "1"), ("OPENBLAS_NUM_THREADS", "1")]);
    command.args("--timeout 300 --mca mpi_yield_when_idle 1".split(' '));
    for (rank, variables) in ranks.iter().enumerate() {
        command.args((rank > 0).then_some(":")).args(["-n", "1", "env"]);
        command
            .args(variables.split(';').filter(|word| !word.is_empty()))
            .arg(program)
            .args(arguments);
    }
    command
}

/// The stdout and stderr of a run that succeeds.
#[track_caller]
fn run(program: &Path, arguments: &[&str], ranks: &[String]) -> [String; 2] {
    let output = succeed(&mut mpirun(program, arguments, ranks));
    [output.stdout, output.stderr].map(|bytes| text(&bytes))
}

fn alike(count: usize, variables: &str) -> Vec<String> {
    vec![variables.to_owned(); count]
}

/// Four fake cards and their libraries. Returns the variables for them, without and with
/// cuSOLVERMp.
fn fake_machine() -> [String; 2] {
    let (cuda, mp) = (scratch("cuda"), scratch("mp"));
    let driver = cuda.join("libcuda.so.1");
    fake("cc", &["mpi/fake_cuda.c"], DRIVER_CALLS, &["-Wl,-soname,libcuda.so.1"], &driver);
    std::os::unix::fs::symlink(&driver, cuda.join("libcuda.so")).unwrap();
    fake_set(&cuda, 13, &cuda, 13);
    let mut compile = Command::new("mpicc");
    compile.args(["-shared", "-fPIC", "-o"]).arg(mp.join("libcusolverMp.so.0"));
    succeed(compile.arg(format!("{ROOT}/tests/programs/mpi/fake_mp.c")).arg(driver).arg(SCALAPACK));
    let without = format!("LD_LIBRARY_PATH={}", cuda.display());
    [without.clone(), format!("{without}:{}", mp.display())]
}

#[test]
fn scalapack_matches_the_single_node_solve_on_one_to_four_ranks() {
    let program = c_program("solves");
    // With 1 and 5 unknowns most ranks own nothing, and no size is a multiple of its block.
    for (ranks, variables) in [(1, ""), (2, ""), (3, "GPU_SOLVE_BLOCK_SIZE=8"), (4, "")] {
        let arguments = ["method ScaLAPACK (too small", "host", "8", "1", "5", "37", "139"];
        let [stdout, stderr] = run(&program, &arguments, &alike(ranks, variables));
        assert_eq!((stdout.matches(&format!("ran on {ranks} rank")).count(), &*stderr), (20, ""));
    }
}

#[test]
fn the_gpu_engine_matches_it_too_whichever_way_the_pivots_are_dealt() {
    let (program, [_, machine]) = (c_program("solves"), fake_machine());
    for (ranks, pivots, memory) in [
        (1, "columns", "device"),
        (2, "rows", "host"),
        (3, "columns", "host"),
        (4, "rows", "device"),
        (4, "columns", "host"),
    ] {
        let variables =
            format!("{machine};GPU_SOLVE_BACKEND=gpu;GPU_SOLVE_BLOCK_SIZE=8;FAKE_PIVOTS={pivots}");
        let arguments = ["method cuSOLVERMp", memory, "8", "5", "43"];
        let [stdout, _] = run(&program, &arguments, &alike(ranks, &variables));
        assert_eq!(stdout.matches("GPU that holds its share; cuSOLVERMp 0.7.2").count(), 10);
    }
    let on_cpu = alike(2, &format!("{machine};GPU_SOLVE_BACKEND=cpu"));
    run(&program, &["ScaLAPACK (as asked on rank 0", "device", "8", "43"], &on_cpu);
}

/// The one line that every rank prints for a solve, less what is its own, and the log.
#[track_caller]
fn verdict(program: &Path, arguments: &[&str], ranks: &[String]) -> [String; 2] {
    let [stdout, stderr] = run(program, arguments, ranks);
    let shared = |line: &str| match line.split_once(" grid").zip(line.split_once(" s; ")) {
        Some(((start, _), (_, end))) => format!("{start}; {}", end.split("; peak").next().unwrap()),
        None => line.to_owned(),
    };
    let lines: Vec<_> = stdout.lines().map(shared).collect();
    assert_eq!(lines, vec![lines[0].clone(); ranks.len()]);
    [lines[0].clone(), stderr]
}

#[test]
fn what_stops_the_gpu_on_one_rank_sends_all_to_scalapack_or_fails_all() {
    let (program, [bare, machine]) = (c_program("failures"), fake_machine());
    let failing = [
        "cusolverMpCreate",
        "ncclCommInitRank",
        "cusolverMpCreateDeviceGrid",
        "cusolverMpCreateMatrixDesc",
        "cusolverMpGetrf_bufferSize",
        "cusolverMpGetrf",
        "cusolverMpGetrs",
    ];
    let failing =
        failing.map(|name| (format!("FAKE_FAILURE={name}"), -104, format!("{name} failed")));
    let others = [
        ("LD_LIBRARY_PATH=/nowhere;CUDA_VISIBLE_DEVICES=", -101, "GPU"),
        (&bare, -101, "cuSOLVERMp could not be loaded (libcusolverMp.so.0"),
        ("FAKE_VERSION=701", -103, "is cuSOLVERMp 0.7.1, which gpu_solve does not accept"),
        ("FAKE_VERSION=1100", -103, "is cuSOLVERMp 0.11.0, which gpu_solve does not accept"),
        ("FAKE_VERSION=1000", -103, "is cuSOLVERMp 0.10.0, but cuSOLVERMp 0.7.2 on rank 0"),
        ("FAKE_INFO=3", -104, "cuSOLVERMp's solve gave INFO = 3"),
        ("GPU_SOLVE_DEVICE=0", -103, "share GPU 0 (Fake)"),
        ("GPU_SOLVE_MEMORY_LIMIT=1MiB", -100, "memory_limit allows 1 MiB"),
    ];
    let others =
        others.map(|(variable, status, words)| (variable.to_owned(), status, words.to_owned()));
    for (odd, status, words) in failing.into_iter().chain(others) {
        let ranks = |backend: &str| {
            let all = format!("{machine};GPU_SOLVE_BACKEND={backend}");
            [all.clone(), format!("{all};{odd}")]
        };
        let [fallen, log] = verdict(&program, &["920"], &ranks("auto"));
        let [failed, _] = verdict(&program, &["70"], &ranks("gpu"));
        assert!(
            fallen.starts_with("0 ") && fallen.contains("method ScaLAPACK (because"),
            "{fallen}"
        );
        assert!(failed.starts_with(&format!("{status} gpu_solve: ddistributed of 70")), "{failed}");
        assert_eq!(log.matches("using ScaLAPACK").count(), 1, "{log}");
        for said in [fallen, failed, log] {
            assert_says(&said, "rank 1 (host ");
            assert_says(&said, &words);
        }
    }
}

#[test]
fn the_ranks_options_and_the_matrix_decide_the_engine() {
    let (program, [bare, machine]) = (c_program("failures"), fake_machine());
    let under_path = machine.replacen(':', ";GPU_SOLVE_CUDA_PATH=", 1);
    let pair = |first: &str, second: &str| [first, second].map(|own| format!("{machine};{own}"));
    let (gpu, sim) = ("GPU_SOLVE_BACKEND=gpu", "GPU_SOLVE_BACKEND=sim:2x8MiB");
    for (arguments, ranks, words) in [
        (&["920"][..], pair("", ""), "method cuSOLVERMp"),
        (&["920"], pair("GPU_SOLVE_DEVICE=all", "GPU_SOLVE_DEVICE=all"), "method cuSOLVERMp"),
        (&["920"], pair("", &format!("{bare};{under_path}")), "method cuSOLVERMp"),
        (&["70"], pair("", ""), "ScaLAPACK (too small"),
        (&["70"], pair("", gpu), "method cuSOLVERMp"),
        (&["920"], pair("", "GPU_SOLVE_BACKEND=cpu"), "ScaLAPACK (as asked on rank 1"),
        (&["70"], pair(gpu, "GPU_SOLVE_BACKEND=cpu"), "-102 gpu_solve"),
        (&["70"], pair("", "GPU_SOLVE_GETRF=quick"), "-102 gpu_solve: ddistributed: on rank 1"),
        (&["70"], pair(sim, sim), "the simulator has no cuSOLVERMp"),
        (&["920", "nan"], pair("", ""), "A holds a NaN"),
        (&["920"], pair("", "FAKE_DISPLAY=1"), "(Fake) drives a display"),
    ] {
        assert_says(&verdict(&program, arguments, &ranks)[0], words);
    }
}

#[test]
fn pivots_in_an_unknown_layout_are_not_passed_on() {
    let (program, [_, machine]) = (c_program("solves"), fake_machine());
    let ranks = alike(2, &format!("{machine};GPU_SOLVE_BACKEND=gpu;FAKE_PIVOTS=none"));
    let failed = output(&mut mpirun(&program, &["method", "host", "8", "20"], &ranks));
    assert_says(
        &text(&failed.stderr),
        "no layout that gpu_solve knows. Please report it. Its arrays are untouched",
    );
}

#[test]
fn a_bad_argument_or_too_little_memory_on_one_rank_reaches_all() {
    let program = c_program("failures");
    for (case, ranks) in [("arguments", 3), ("short", 2), ("halves", 4)] {
        assert_eq!(run(&program, &[case], &alike(ranks, "GPU_SOLVE_LOG=off")), ["", ""]);
    }
}

#[test]
fn a_matrix_that_is_not_finite_never_gives_success_with_b_unsolved() {
    let program = c_program("failures");
    for ranks in [1, 2, 4] {
        assert_eq!(run(&program, &["flaws"], &alike(ranks, "")), ["", ""]);
    }
}

#[test]
fn a_panic_on_one_rank_reaches_all_and_the_next_call_works() {
    let [_, stderr] = run(&c_program("failures"), &["panic"], &alike(4, ""));
    assert_eq!(stderr.matches("panicked").count(), 1, "{stderr}");
}

#[test]
fn a_panic_does_not_wait_for_nccl_to_end() {
    let (program, [_, machine]) = (c_program("failures"), fake_machine());
    let all = format!("{machine};GPU_SOLVE_BACKEND=gpu;GPU_SOLVE_BLOCK_SIZE=8;FAKE_LEAKS=1");
    let [said, _] = verdict(&program, &["70"], &[all.clone(), format!("{all};FAKE_PANIC=1")]);
    assert!(said.starts_with("-105 gpu_solve: ddistributed: on rank 1 (host "), "{said}");
}

#[test]
fn memory_per_rank_falls_with_the_number_of_ranks() {
    let program = c_program("failures");
    for ranks in 1..=4 {
        let [stdout, _] =
            run(&program, &["measure", "2304"], &alike(ranks, "GPU_SOLVE_BACKEND=cpu"));
        let shares: Vec<f64> = stdout.lines().map(|line| line.parse().unwrap()).collect();
        // ScaLAPACK and the BLAS take a few panels besides.
        let is_fair = |share: &f64| (-0.05..0.2).contains(&(share - 1.0 / ranks as f64));
        assert!(shares.len() == ranks && shares.iter().all(is_fair), "{ranks} ranks: {shares:?}");
    }
}

#[test]
fn the_module_takes_every_type_rank_and_communicator_with_any_default_kinds() {
    for flags in ["", " -fdefault-integer-8 -fdefault-real-8"] {
        let sources = [MODULES[0], MODULES[1], "tests/programs/mpi/with_module.f90"];
        let program = build(&format!("mpif90 -fcheck=bounds{flags}"), &sources);
        assert_eq!(run(&program, &[], &alike(3, "GPU_SOLVE_BLOCK_SIZE=4")), ["", ""]);
        let stopped = output(&mut mpirun(&program, &["singular"], &alike(2, "")));
        assert_eq!(stopped.status.code(), Some(1));
        assert_says(&text(&stopped.stderr), "singular: pivot 1");
    }
}

#[test]
fn a_scalapack_program_needs_only_a_new_name() {
    let program = build("mpif90", &[MODULES[0], MODULES[1], "tests/programs/mpi/without_module.f"]);
    assert_eq!(run(&program, &[], &alike(3, "")), ["", ""]);
}

#[test]
fn the_examples_run_on_both_engines_from_an_installed_copy() {
    let (prefix, [_, machine]) = (install(), fake_machine());
    let [module, mpi_module] = ["gpu_solve", "gpu_solve_mpi"]
        .map(|name| format!("{}/include/{name}.f90", prefix.display()));
    assert!(prefix.join("include/gpu_solve_mpi.h").exists());
    for (compiler, sources) in [
        ("mpif90", &[&module, &mpi_module, "examples/mpi_sphere.f90"][..]),
        ("mpicc", &["examples/mpi_blocks.c"]),
        ("mpicxx -DOMPI_SKIP_MPICXX -x c++", &["examples/mpi_blocks.c"]),
    ] {
        let program = build(compiler, sources);
        for (ranks, method) in [(alike(4, ""), "ScaLAPACK"), (alike(2, &machine), "cuSOLVERMp")] {
            assert_says(&run(&program, &["700"], &ranks)[0], &format!("method {method}"));
        }
    }
}

#[test]
fn the_benchmark_runs() {
    let (program, [_, machine]) = (c_program("bench"), fake_machine());
    assert_says(&run(&program, &["100"], &alike(1, &machine))[0], "device array ");
}

#[test]
fn the_slurm_script_runs() {
    let script = "examples/mpi_sphere.sbatch";
    // A function stands in for srun.
    let shell = format!("srun() {{ echo \"$@\"; }}; SLURM_CPUS_PER_TASK=2; . '{ROOT}/{script}'");
    assert_says(&text(&succeed(Command::new("bash").args(["-c", &shell])).stdout), "./mpi_sphere");
}
