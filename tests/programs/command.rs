//! The `gpu-solve` command.

use gpu_solve_cli::testbed::Family;
use serde_json::Value;

use crate::support::*;

#[test]
fn info_describes_each_card_and_tests_itself() {
    let shown = text(&succeed(gpu_solve(SIM).arg("info")).stdout);
    for words in ["GPU 0", "GPU 1", "64 MiB free of 64 MiB", "most unknowns: s 4", "go to GPU 0"] {
        assert_says(&shown, words);
    }
    assert_eq!(shown.matches("Self-test passed").count(), 4, "{shown}");
    // Each type's small systems go to cuSOLVER, and the LUs in double precision are not left to refinement.
    let counts =
        ["method fast", "method tensor", "refined"].map(|words| shown.matches(words).count());
    assert_eq!(counts, [4, 6, 2], "{shown}");
}

#[test]
fn info_says_why_there_is_no_gpu() {
    let shown = text(&succeed(gpu_solve("auto").arg("info")).stdout);
    ["No GPU: ", "go to the CPU", "Self-test passed: zsystem"]
        .iter()
        .for_each(|words| assert_says(&shown, words));
}

fn bench(backend: &str, options: &str) -> Vec<Value> {
    let output = succeed(
        gpu_solve(backend).args(["bench", "--json", "--repeats", "1"]).args(options.split(' ')),
    );
    let rows = serde_json::from_slice::<Value>(&output.stdout).unwrap()["rows"]
        .as_array()
        .unwrap()
        .clone();
    for row in &rows {
        let within = |field: &str, most: f64| {
            row[field].as_f64().is_some_and(|value| value > 0.0 && value < most)
        };
        assert!(
            within("seconds", f64::MAX)
                && within("factor_error", 1e-4)
                && (row["tflops"].is_null() || within("solve_error", 1e-2)),
            "{row}"
        );
    }
    rows
}

fn contenders(rows: &[Value]) -> Vec<&str> {
    rows.iter().map(|row| row["contender"].as_str().unwrap()).collect()
}

#[test]
fn bench_runs_ours_beside_both_of_cusolvers() {
    for routine in ["getrf", "gesv"] {
        let rows = bench(
            SIM,
            &format!("--routine {routine} --types c -n 300 --set block_size=64 --profile"),
        );
        assert_eq!(contenders(&rows), ["cuSOLVER ALG_0", "cuSOLVER ALG_1", "gpu_solve tensor"]);
        assert_eq!(rows[2]["profile"]["tensor update"]["count"], 4);
    }
    assert_says(&text(&succeed(gpu_solve(SIM).args(["bench", "-n", "50"])).stdout), "TFLOP/s");
}

#[test]
fn bench_streams_under_each_limit_and_without_a_peer() {
    let options = "--routine gesv --types d -n 500 --no-legacy --limits auto,512KiB";
    let rows = bench(SIM, options);
    assert_eq!(contenders(&rows), ["cuSOLVER ALG_0", "gpu_solve tensor", "gpu_solve fast"]);
    assert!(rows[2]["peak_bytes"].as_u64().unwrap() <= 512 << 10 && rows[2]["speed_up"].is_f64());
    let rows = bench("sim:1x1MiB", options);
    assert!(rows.len() == 2 && rows.iter().all(|row| row["speed_up"].is_null()), "{rows:?}");
}

#[test]
fn bench_runs_the_other_routines_beside_their_peers() {
    for (routine, peers) in [
        ("getri", &["cuSOLVER getrs"][..]),
        ("svd", &["cuSOLVER gesvd", "cuSOLVER gesvdp"]),
        ("eigh", &["cuSOLVER syevd"]),
        ("fft2", &["cuFFT"]),
    ] {
        let options = format!("--routine {routine} --types c -n 60");
        assert_eq!(contenders(&bench(SIM, &options)), [peers, &["gpu_solve"]].concat());
        assert_eq!(contenders(&bench("cpu", &options)), ["gpu_solve"]);
    }
    for routine in ["geqrf", "orgqr", "gels", "sygv", "gemm -k 7"] {
        assert_eq!(
            contenders(&bench(SIM, &format!("--routine {routine} --types z -n 60"))),
            ["gpu_solve"]
        );
    }
}

#[test]
fn bench_times_refinement_and_solves_alone() {
    for (routine, detail) in [("system", "refined from single"), ("getrs", "panels of")] {
        let options =
            format!("bench --json --routine {routine} --types d -n 300 --nrhs 1 --no-legacy");
        let output = succeed(gpu_solve(SIM).args(options.split(' ')));
        let results: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        let ours = &results["rows"][1];
        assert_says(ours["detail"].as_str().unwrap(), detail);
        assert!(ours["solve_error_ratio"].as_f64().unwrap() < 2.0, "{ours}");
        assert_eq!(ours["factor_error"].is_null(), routine == "system");
    }
}

#[test]
fn bench_compares_batches_and_first_calls() {
    let batches = ["cuSOLVER loop", "gpu_solve batch", "cuSOLVER gesv", "gpu_solve gesv"];
    for (routine, contenders) in [
        ("batch", &batches[..]),
        ("device-batch", &batches[..2]),
        ("first", &["backend=cpu", "backend=auto"]),
    ] {
        let arguments =
            ["bench", "--json", "--routine", routine, "--types", "z", "-n", "40", "--count", "5"];
        let results: serde_json::Value =
            serde_json::from_slice(&succeed(gpu_solve(SIM).args(arguments)).stdout).unwrap();
        let rows = results["rows"].as_array().unwrap();
        assert_eq!(rows.iter().map(|row| &row["contender"]).collect::<Vec<_>>(), contenders);
        assert!(rows.iter().all(|row| row["solve_error"].as_f64().unwrap() < 1e-13), "{results}");
    }
}

#[test]
fn bench_compares_kept_factors_with_getrs() {
    let arguments = "bench --json --routine kept --types d -n 300";
    let results: serde_json::Value =
        serde_json::from_slice(&succeed(gpu_solve(SIM).args(arguments.split(' '))).stdout).unwrap();
    let [peer, ours] = [0, 1].map(|row| &results["rows"][row]);
    assert_eq!(
        [&peer["contender"], &ours["contender"]],
        ["gpu_solve getrs", "gpu_solve use_factors"]
    );
    assert_says(ours["detail"].as_str().unwrap(), "kept on the GPU");
    assert!(ours["solve_error"].as_f64().unwrap() < 1e-12);
}

#[test]
fn bench_runs_cholesky_in_each_triangle() {
    for routine in ["potrf", "posv"] {
        let options = format!("--routine {routine} --types c -n 300 --uplo lower,upper --profile");
        for (backend, peer) in [(SIM, "cuSOLVER potrf"), ("cpu", "OpenBLAS")] {
            let rows = bench(backend, &format!("{options} --set block_size=64"));
            let groups: Vec<_> = rows.chunks(2).zip(["lower", "upper"]).collect();
            assert_eq!(rows.len(), 4, "{rows:?}");
            for (group, uplo) in groups {
                assert!(
                    group[0]["contender"] == peer && group[1]["speed_up"].is_f64(),
                    "{group:?}"
                );
                assert!(group.iter().all(|row| row["uplo"] == uplo), "{group:?}");
                assert!(group[1]["entry_error"].as_f64().unwrap() < 1e-5, "{group:?}");
                assert_eq!(group[1]["profile"]["tensor update"].is_object(), backend == SIM);
            }
        }
    }
}

#[test]
fn bench_streams_cholesky_under_a_limit() {
    let rows = bench(SIM, "--routine posv --types d -n 500 --limits auto,512KiB");
    let peaks: Vec<_> = rows.iter().map(|row| row["peak_bytes"].as_u64().unwrap()).collect();
    assert!(
        matches!(peaks[..], [peer, _, ours] if peer > 2_000_000 && ours <= 512 << 10),
        "{rows:?}"
    );
}

#[test]
fn openblas_factors_every_positive_definite_family() {
    let names = "random,positive,positive-factors,boundary-element,decaying,ill-conditioned,scaled-rows,\
                 near-overflow,near-underflow,weak-couplings,small-imaginary,interleaved";
    let rows = bench("cpu", &format!("--routine potrf -n 9,200 --matrix {names}"));
    let peers = contenders(&rows).into_iter().filter(|&name| name == "OpenBLAS");
    assert_eq!(peers.count(), 4 * 2 * Family::POSITIVE_DEFINITE.len());
}

#[test]
fn plan_shows_the_method_memory_and_traffic() {
    for (backend, options, lines) in [
        (
            "auto",
            "--card 11GiB",
            &["GPU 0 (supposed, 11 GiB)", "Method:  tensor", "9.66 GiB from the host"][..],
        ),
        ("auto", "--card 11gb --no-tensor-cores", &["Method:  fast", "208 MiB for NVIDIA"]),
        ("auto", "--card 4GiB", &["out of core, in 4 slabs", "9.66 GiB back"]),
        ("auto", "--card 2x4GiB,8GiB", &["GPUs 0, 1, 2", "on GPU 2, of 7.4", "between GPUs"]),
        ("auto", "--nrhs 0", &["would run on the CPU", "--card 11GiB"]),
        (SIM, "--set device=1", &["GPU 1 (simulator)", "out of core"]),
    ] {
        let mut command = gpu_solve(backend);
        command.args(["plan", "--type", "c", "-n", "36000"]).args(options.split(' '));
        let shown = text(&succeed(&mut command).stdout);
        lines.iter().for_each(|words| assert_says(&shown, words));
        assert!(!shown.contains("first calls"), "{shown}");
    }
    let mut command = gpu_solve("auto");
    command.env("OMP_NUM_THREADS", "1").args(["plan", "-t", "d", "-n", "1000", "--card", "h100"]);
    assert_says(&text(&succeed(&mut command).stdout), "first calls stay on the CPU");
}

#[test]
fn bench_runs_the_cpu_beside_openblas() {
    assert_eq!(
        contenders(&bench("auto", "--types d -n 200")),
        ["OpenBLAS", "gpu_solve cpu"],
        "run tools/setup.sh test"
    );
}

#[test]
fn mistakes_are_explained() {
    for (arguments, words) in [
        ("bench --types q", "s, d, c or z"),
        ("bench -n 0", "from 1"),
        ("info --set getrf=quick", "tensor, fast"),
        ("bench -n 4200 --types s", "smaller size"),
        ("bench --routine fft2 --types s", "c or z"),
        ("bench --routine potrf --uplo both", "lower or upper"),
        ("bench --routine posv --matrix huge-entries", "Choose from random, positive"),
        ("bench --limits 8", "unit is missing"),
        ("plan -t c -n 36000 --card 11", "11GiB"),
        ("plan -t c -n 36000 --card rtx4099", "rtx4090"),
        ("plan -t c -n 36000 --set profile=quick", "or one of gtx1080ti"),
        ("plan -t c -n 36,000", "no separator"),
        ("plan -t c -n 36000 --card 99x1GiB", "1 to 64"),
        ("plan -t c -n 36000 --set memory_limit=1MiB", "Set memory_limit="),
    ] {
        let output = output(gpu_solve(SIM).args(arguments.split(' ')));
        assert!(!output.status.success());
        assert_says(&text(&output.stderr), words);
    }
}
