//! What `gpu-solve run` says when its program has ended.

use std::path::Path;

use crate::lapack::{calls, run};
use crate::support::*;

fn python(backend: &str, card: &[&str], script: &str) -> String {
    let mut command = Program(install().join("bin/gpu-solve")).on(backend);
    command.arg("run").args(card).arg("--").arg(Path::new(ROOT).join("build/tools/bin/python"));
    stderr_of(
        command.args(["-c", &format!("import os, numpy as np, scipy.linalg as sl\n{script}")]),
    )
}

/// The per cent on the line that has these `words`.
fn share(said: &str, words: &str) -> f64 {
    let line = said.lines().find(|line| line.contains(words)).unwrap_or_else(|| panic!("{said}"));
    line.split('%').next().unwrap().rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn each_call_counts_once_and_queries_do_not() {
    let script = "a = np.random.rand(300, 300)
sl.eig(a); sl.ldl(a + a.T); sl.qr(a, pivoting=True, mode='r'); sl.blas.dsymm(1, a, a)
for _ in range(3000): sl.eigh(a[:9, :9], driver='evr')
np.linalg.solve(np.random.rand(900, 900), np.ones(900))";
    let said = python("auto", &[], script);
    let counts = ["dgeev", "dsytrf", "dgeqp3", "dsyevr", "dgehrd"]
        .map(|name| calls(&said, name, "the program's LAPACK"));
    assert!(
        counts == [1, 1, 1, 3000, 0] && calls(&said, "dsymm", "the program's BLAS") == 1,
        "{said}"
    );
    let shares = ["gpu_solve took", "too small", "does not have", "the rest"]
        .map(|words| share(&said, words));
    assert!(shares.iter().all(|&share| share > 0.0), "{said}");
    assert!((shares.iter().sum::<f64>() + share(&said, "passed on") - 100.0).abs() < 0.3, "{said}");
}

#[test]
fn workers_count_however_they_end() {
    let script = "np.linalg.inv(np.eye(3))
for end in [lambda: os._exit(0), lambda: os.kill(os.getpid(), 9)]:
    if os.fork() == 0: np.linalg.inv(np.eye(3)); end()
    os.wait()";
    assert_eq!(calls(&python("auto", &[], script), "dgesv", "the program's LAPACK"), 3);
    assert_eq!(calls(&python(SIM, &[], script), "dgesv", "sim"), 3);
}

#[test]
fn a_supposed_card_gives_an_estimate_and_takes_no_call() {
    let said = python(
        "auto",
        &["--card", "h100"],
        "np.linalg.solve(np.random.rand(900, 900), np.ones(900))",
    );
    assert!(
        calls(&said, "dgesv", "the program's LAPACK") == 1 && share(&said, "passed on") > 0.0,
        "{said}"
    );
    assert!(
        said.contains("H100 would not make it quicker") && !said.contains("using the CPU"),
        "{said}"
    );
    let refused = output(gpu_solve("auto").args(["run", "--card", "voodoo", "--", "/bin/true"]));
    assert_says(&text(&refused.stderr), "rtx4090");
}

/// The stand-in for LAPACK sleeps, so the saving does not depend on this machine's speed.
#[test]
fn a_slow_call_is_estimated_to_gain() {
    let folder = scratch("slow");
    let source = "#include <unistd.h>\nvoid dpotrf_(void) { sleep(2); }";
    std::fs::write(folder.join("slow.c"), source).unwrap();
    succeed(compiler("slow.c", &folder).args(["-shared", "-fPIC", "slow.c"]));
    let script = format!(
        "import ctypes as c; c.CDLL({:?}, c.RTLD_GLOBAL); n = c.byref(c.c_int(3000))
c.CDLL(None).dpotrf_(b'L', n, c.c_void_p(8), n, n)",
        folder.join("program")
    );
    assert_says(
        &python("auto", &["--card", "rtx4090"], &script),
        "RTX 4090, it would take an estimated",
    );
}

#[test]
fn with_the_log_off_nothing_is_said() {
    assert_passes_silently(run(&install(), "auto", "log=off").arg("/bin/true"));
}
