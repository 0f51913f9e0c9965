//! The wheels that `make wheel-linux` writes, where they are meant to run.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::installed::{as_user, assert_flags_build, environment};
use crate::libraries::fake_driver;
use crate::support::*;

fn wheel(machine: &str) -> PathBuf {
    succeed(make("wheel-linux").arg(format!("ARCH={machine}")));
    let version = env!("CARGO_PKG_VERSION");
    Path::new(ROOT)
        .join(format!("build/dist/gpu_solve-{version}-py3-none-manylinux_2_17_{machine}.whl"))
}

/// The programs are built against that glibc, and run by its own loader.
#[test]
#[ignore = "make test-wheels"]
fn it_runs_on_glibc_2_17_and_finds_the_libraries_of_its_extra() {
    let prefix = environment(&wheel("x86_64"), "[cuda13]");
    assert_flags_build(&prefix);
    let script = format!(
        r#"old={ROOT}/build/old-glibc/x86_64-conda-linux-gnu/sysroot
           flags="--sysroot=$old -B$old/usr/lib64 -L$old/usr/lib64 -Wl,-rpath-link,$old/lib64:{ROOT}/build/old-glibc/lib"
           on_old() {{ $old/lib64/ld-linux-x86-64.so.2 --library-path $old/lib64:{ROOT}/build/old-glibc/lib "$@"; }}
           on_old $(command -v gpu-solve) info
           cc $flags $(gpu-solve flags) "$EXAMPLES/factor_once.c" && on_old ./a.out
           flags="$flags -L{ROOT}/build/old-glibc/lib"
           gfortran $flags $(gpu-solve flags) "$EXAMPLES/sphere.f" && on_old ./a.out 300
           gfortran $flags $(gpu-solve flags --module) "$EXAMPLES/inverse.f90" && on_old ./a.out
           gfortran $flags $(gpu-solve flags) "$EXAMPLES/unchanged.f" -lgpu_solve_lapack && GPU_SOLVE_LOG=calls on_old ./a.out"#
    );
    let said = as_user(&prefix, &script);
    assert!(said.contains("Self-test passed") && said.matches("ran on GPU").count() >= 4, "{said}");

    let mut info = Program(prefix.join("bin/gpu-solve")).on("auto");
    info.env_remove("CUDA_VISIBLE_DEVICES").env("LD_LIBRARY_PATH", fake_driver(0)).arg("info");
    assert_says(
        &text(&output(&mut info).stdout),
        &format!("from {}/lib/python3", prefix.display()),
    );
}

#[test]
#[ignore = "make test-wheels"]
fn the_one_for_aarch64_runs_under_qemu() {
    let folder = scratch("unpacked");
    succeed(
        Command::new("python3").args(["-m", "zipfile", "-e"]).arg(wheel("aarch64")).arg(&folder),
    );
    let script = format!(
        r#"cd '{}'/*.data && mv scripts data/bin && chmod +x data/bin/* && cd data
           arm() {{ qemu-aarch64 -L /usr/aarch64-linux-gnu "$@"; }}
           arm bin/gpu-solve info
           aarch64-linux-gnu-gcc $(arm bin/gpu-solve flags) "$EXAMPLES/factor_once.c" && arm a.out
           aarch64-linux-gnu-gfortran $(arm bin/gpu-solve flags --module) "$EXAMPLES/fit.f90" && arm a.out
           aarch64-linux-gnu-gfortran $(arm bin/gpu-solve flags) "$EXAMPLES/unchanged.f" -lgpu_solve_lapack
           GPU_SOLVE_LOG=calls arm a.out"#,
        folder.display()
    );
    let said = as_user(&folder, &script);
    assert!(said.contains("Self-test passed") && said.matches("ran on GPU").count() >= 3, "{said}");
}
