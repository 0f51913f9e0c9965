//! NVIDIA's real libraries behind a fake driver, and its real assembler. None of it needs a GPU.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::libraries::driver_of;
use crate::support::*;

/// A driver with one card, on which a context opens and nothing runs.
pub const DRIVER: [&str; 2] = ["fake_driver.c", "fake_context.c"];

/// Where tools/setup_slow.sh puts the wheels of a CUDA release.
pub fn wheels(system: &str, major: i32) -> PathBuf {
    let folder = Path::new(ROOT).join(format!("build/cuda/{system}/{major}"));
    assert!(folder.exists(), "{folder:?} is missing: run the make target of this test");
    folder
}

/// A set is found only if each function of cuBLAS and cuSOLVER resolves, and cuFFT gets to refuse
/// the fake driver only if each of its own does.
pub fn assert_every_symbol_resolves(major: i32, info: &mut Command, transform: &mut Command) {
    let version = match major {
        11 => "11.11.3",
        12 => "12.9.1",
        _ => "13.1.0",
    };
    assert_says(&text(&output(info).stdout), &format!("libraries: CUDA {major}: cuBLAS {version}"));
    assert_says(&stderr_of(transform), "cuFFT failed (status ");
}

#[test]
#[ignore = "make test-cuda"]
fn every_symbol_resolves_in_each_release() {
    let (driver, transform) = (driver_of(&DRIVER, &[]), Program::of("transform.c"));
    for major in [11, 12, 13] {
        let variables =
            [("LD_LIBRARY_PATH", driver.clone()), ("GPU_SOLVE_CUDA_PATH", wheels("linux", major))];
        assert_every_symbol_resolves(
            major,
            gpu_solve("gpu").arg("info").envs(variables.clone()),
            transform.on("gpu").envs(variables),
        );
    }
}

#[test]
#[ignore = "make test-cuda"]
fn each_module_assembles_for_its_cards() {
    const CARDS: [u32; 10] = [60, 61, 70, 75, 80, 86, 89, 90, 100, 120];
    let ptxas = wheels("linux", 12).join("lib/python3/site-packages/nvidia/cuda_nvcc/bin/ptxas");
    let (object, mut assembled) = (scratch("build").join("cubin"), 0);
    for file in fs::read_dir(Path::new(ROOT).join("src/backend/cuda/ptx")).unwrap() {
        let file = file.unwrap().path();
        let ptx = fs::read_to_string(&file).unwrap();
        let target = ptx.lines().find_map(|line| line.strip_prefix(".target sm_")).unwrap();
        // A target such as 90a is for that card alone. Any other serves each later card too.
        let cards: Vec<_> = match target.parse::<u32>() {
            Ok(oldest) => {
                CARDS.iter().filter(|&&card| card >= oldest).map(u32::to_string).collect()
            }
            Err(_) => vec![target.to_owned()],
        };
        // An optional module is named for the first cards that run it.
        let name = file.file_stem().unwrap().to_str().unwrap();
        let is_optional = ["_turing", "_ampere", "_hopper"].iter().any(|end| name.ends_with(end));
        // The first card has no dp4a.
        let wanted = CARDS.len() - usize::from(name.starts_with("int8_"));
        assert!(is_optional || cards.len() == wanted, "every card needs {file:?}");
        for card in cards {
            let mut assemble = Command::new(&ptxas);
            assemble.args(["--warning-as-error", &format!("--gpu-name=sm_{card}"), "-o"]);
            succeed(assemble.arg(&object).arg(&file));
            assembled += 1;
        }
    }
    assert!(assembled > 4 * CARDS.len());
}
