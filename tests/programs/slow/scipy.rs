//! NumPy's and SciPy's own tests of their linear algebra pass under `gpu-solve run`.

use std::path::Path;

use crate::support::*;

fn assert_passes_on(backend: &str, place: &str) {
    let (prefix, root) = (install(), Path::new(ROOT));
    for (package, routines) in [
        ("numpy.linalg", &["dgesv", "zgetrf", "dpotrf", "zheevd", "dgesdd"][..]),
        (
            "scipy.linalg",
            &[
                "dgetrf", "zpotrf", "dpotrs", "dsyev", "cheev", "sgesvd", "zgesvd", "dsyevr",
                "zhegvx",
            ],
        ),
    ] {
        let mut command = Program(prefix.join("bin/gpu-solve")).on(backend);
        command.current_dir(scratch(package)).env("PYTHONPATH", root.join("build/pytest"));
        command.env("GPU_SOLVE_LOG", "summary").args(["run", "--"]);
        command.arg(root.join("build/tools/bin/python"));
        // Their slow tests are of sizes and speed, and take gigabytes.
        command.args(["-m", "pytest", "--quiet", "-m", "not slow", "--pyargs", package]);
        let ran = succeed(command.args(["-p", "no:cacheprovider"]));
        assert_says(&text(&ran.stdout), " passed");
        for routine in routines {
            assert_says(&text(&ran.stderr), &format!("summary: {routine} on {place}: "));
        }
    }
}

#[test]
#[ignore = "make test-scipy"]
fn their_tests_pass_on_the_cpu() {
    assert_passes_on("cpu", "cpu");
}

#[test]
#[ignore = "make test-scipy"]
fn their_tests_pass_on_the_simulator() {
    assert_passes_on("sim:1x1GiB", "sim");
}
