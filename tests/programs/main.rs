//! Compiles, links and runs small C, C++ and Fortran programs, as a user would. None uses a GPU.

mod command;
mod cula;
mod distributed;
mod installed;
mod lapack;
mod layers;
mod libraries;
mod machines;
mod manual;
mod profiles;
mod ranks;
mod slow;
mod summary;
mod support;
mod survival;
mod symbols;
mod ways;
mod widths;

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;

use support::*;

#[test]
fn the_sphere_converges_to_the_exact_answer() {
    let program = Program::build(&["examples/sphere.f"], &["-fopenmp"]);
    for backend in BACKENDS {
        let [coarse, fine] = ["200", "800"].map(|n| {
            let stdout = text(&succeed(program.on(backend).arg(n)).stdout);
            let error = stdout.lines().find_map(|line| line.split_once("exact answer:"));
            error.unwrap().1.trim().parse::<f64>().unwrap()
        });
        assert!(fine < coarse / 3.0 && fine < 2e-3, "{coarse} then {fine}");
    }
    let refused = output(program.on("cpu").arg("36,000"));
    assert!(!refused.status.success());
    assert_says(&text(&refused.stderr), "number of unknowns");
}

#[test]
fn the_five_line_example_prints_its_answer() {
    let program = Program::build(&[MODULE, "examples/five_lines.f90"], &[]);
    for backend in BACKENDS {
        assert_eq!(text(&succeed(&mut program.on(backend)).stdout), "  1.0  2.0\n");
    }
}

#[test]
fn the_openacc_example_runs() {
    let flags = ["-fopenacc", "-foffload=disable"];
    assert_example_runs(&Program::build(&["examples/openacc.f"], &flags));
}

#[test]
fn the_managed_example_runs() {
    assert_example_runs(&Program::build(&[MODULE, "examples/managed.f90"], &[]));
}

#[test]
fn the_device_example_runs() {
    assert_example_runs(&Program::build(&[MODULE, "examples/choose_device.f90"], &[]));
}

#[test]
fn the_examples_of_the_other_routines_run() {
    for name in ["cholesky", "cooling", "fit", "inverse", "modes", "sweep", "waves"] {
        assert_example_runs(&Program::build(&[MODULE, &format!("examples/{name}.f90")], &[]));
    }
}

#[test]
fn the_other_routines_work_from_c_and_fixed_form() {
    for source in ["batch.c", "cholesky.c", "kept.c", "others.c", "others.f"] {
        let program = Program::of(source);
        for backend in BACKENDS {
            assert_passes_silently(&mut program.on(backend));
        }
    }
}

#[test]
fn the_c_example_runs() {
    assert_example_runs(&Program::build(&["examples/factor_once.c"], &[]));
}

#[test]
fn the_rust_example_runs() {
    let example = libraries().with_file_name("examples").join("solve");
    assert!(example.exists(), "build it first: cargo build --release --examples");
    assert_example_runs(&Program(example));
}

#[test]
fn c_gets_lapacks_answers_and_argument_numbers() {
    let program = Program::of("arguments.c");
    for backend in BACKENDS {
        assert_passes_silently(&mut program.on(backend));
    }
}

#[test]
fn cpp_uses_std_complex_or_its_own_types() {
    for flags in [&[][..], &["-DOWN_TYPES"]] {
        let program = Program::build(&["tests/programs/complex.cpp"], flags);
        for backend in BACKENDS {
            assert_passes_silently(&mut program.on(backend));
        }
    }
}

#[test]
fn the_module_works_with_any_default_kinds() {
    for flags in [&[][..], &["-fdefault-integer-8"], &["-fdefault-real-8"]] {
        let program = Program::build(&[MODULE, "tests/programs/with_module.f90"], flags);
        for backend in BACKENDS {
            assert_passes_silently(&mut program.on(backend));
        }
        let stopped = output(program.on("cpu").arg("singular"));
        assert_eq!((stopped.status.code(), text(&stopped.stdout).as_str()), (Some(1), ""));
        assert_says(&text(&stopped.stderr), "singular: pivot 2");
    }
}

#[test]
fn fixed_form_needs_no_module() {
    let sources = ["tests/programs/without_module.f", "tests/programs/free_array.f"];
    assert_passes_silently(&mut Program::build(&sources, &["-fcray-pointer"]).on(SIM));

    let folder = scratch("wide");
    let wide = sources.map(|source| {
        let widen = |line: &str| match line.contains("CALL GPU_SOLVE_") {
            true => line.replacen('(', "_64(", 1) + "\n",
            false => format!("{line}\n"),
        };
        let (source, path) = (Path::new(ROOT).join(source), Path::new(source));
        let text: String = fs::read_to_string(source).unwrap().lines().map(widen).collect();
        let path = folder.join(path.file_name().unwrap());
        fs::write(&path, text).unwrap();
        path.display().to_string()
    });
    let flags = ["-fcray-pointer", "-fdefault-integer-8"];
    assert_passes_silently(&mut Program::build(&[&wide[0], &wide[1]], &flags).on(SIM));
}

#[test]
fn calls_override_the_environment() {
    let variables = [("GPU_SOLVE_BLOCK_SIZE", "8"), ("GPU_SOLVE_GETRF", "quickest")];
    assert_passes_silently(Program::of("options.c").on(SIM).envs(variables));
}

#[test]
fn each_thread_chooses_its_device() {
    let program = Program::of("devices.c");
    assert_passes_silently(&mut program.on("sim:3x64MiB"));
    assert_passes_silently(program.on("auto").arg("none"));
}

#[test]
fn the_environment_chooses_the_device() {
    let program = Program::of("solve.c");
    let cases: [(&[_], _); 6] = [
        (&[("GPU_SOLVE_DEVICE", "2")], "ran on GPU 2"),
        (&[("GPU_SOLVE_DEVICE", "GPU-00000001")], "ran on GPU 1"),
        (&[("GPU_SOLVE_DEVICE", "3")], "status -101"),
        (&[("SLURM_LOCALID", "5")], "ran on GPU 2"),
        (&[("OMPI_COMM_WORLD_LOCAL_RANK", "1"), ("SLURM_LOCALID", "2")], "ran on GPU 1"),
        (&[("GPU_SOLVE_DEVICE", "0"), ("MPI_LOCALRANKID", "1")], "ran on GPU 0"),
    ];
    for (variables, words) in cases {
        let variables = variables.iter().copied();
        assert_says(&stderr_of(program.on("sim:3x8MiB").envs(variables).arg("50")), words);
    }
}

#[test]
fn each_kind_of_memory_is_allocated_and_guarded() {
    assert_passes_silently(&mut Program::of("memory.c").on(SIM));
}

#[test]
fn threads_forks_and_exit_handlers_may_solve() {
    let program = Program::of("process.c");
    for backend in BACKENDS {
        assert_eq!(stderr_of(&mut program.on(backend)), "solved at exit\n");
    }
}

#[test]
fn floating_point_traps_are_the_callers_alone() {
    let flags = ["-ffpe-trap=invalid,zero,overflow,underflow", "-fno-backtrace"];
    let program = Program::build(&["tests/programs/traps.f"], &flags);
    for backend in BACKENDS {
        assert_passes_silently(&mut program.on(backend));
        // Most other processors cannot trap.
        if cfg!(target_arch = "x86_64") {
            assert_eq!(output(program.on(backend).arg("trap")).status.signal(), Some(libc::SIGFPE));
        }
    }
}

#[test]
fn the_log_option_decides_what_is_said() {
    let program = Program::of("solve.c");
    let said = |backend, log, n| {
        let stderr = stderr_of(
            program
                .on(backend)
                .envs((backend == "auto").then(slow_host))
                .env("GPU_SOLVE_LOG", log)
                .arg(n),
        );
        let ours = stderr.lines().filter_map(|line| line.strip_prefix("gpu_solve: "));
        ours.map(str::to_owned).collect::<Vec<_>>()
    };
    let notices = said("auto", "warn", "1200");
    assert!(matches!(&notices[..], [notice] if notice.starts_with("using the CPU")), "{notices:?}");
    assert_eq!(said("auto", "off", "1200"), [""; 0]);
    assert_eq!(said("auto", "warn", "50"), [""; 0]);
    let is_summary = |lines: &[String], place| matches!(lines, [line] if line.starts_with(&format!("summary: dsystem on {place}: 2 calls, ")));
    assert!(is_summary(&said("cpu", "summary", "50"), "cpu"));
    let calls = said(SIM, "calls", "50");
    assert_says(&calls[1], "ran on GPU 0");
    assert!(is_summary(&calls[2..], "sim"));
    assert_says(&said("gpu", "calls", "50")[1], "dsystem of 50 x 50 with 1 right-hand side cannot");
}

#[test]
fn omp_num_threads_caps_the_threads() {
    let program = Program::of("solve.c");
    let cores = std::thread::available_parallelism().unwrap().get();
    for cap in [1, 2] {
        let stderr =
            stderr_of(program.on("cpu").env("OMP_NUM_THREADS", cap.to_string()).arg("600"));
        assert_says(&stderr, &format!("the CPU ({} thread", cap.min(cores)));
    }
}

#[test]
fn a_main_thread_that_openmp_has_bound_still_uses_every_place() {
    let mut run = Program::build(&["examples/sphere.f"], &["-fopenmp"]).on("cpu");
    let shown = succeed(run.env("OMP_PROC_BIND", "true").env("OMP_NUM_THREADS", "2").arg("600"));
    let threads = std::thread::available_parallelism().unwrap().get().min(2);
    assert_says(&text(&shown.stdout), &format!("the CPU ({threads} thread"));
}
