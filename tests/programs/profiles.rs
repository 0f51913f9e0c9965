//! `gpu-solve tune`, saved profiles, and plans for named cards.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::support::*;

/// As version 1 is saved. Every later release must read it. Its host is far quicker than its card.
const VERSION_1: &str = r#"{
  "version": 1,
  "host": { "fp64": 1e15, "memory": 1e15 },
  "cards": {
    "simulator": {
      "fp32": 2e12, "fp64": 1e9, "fp16": 0.0, "int8": 1e13, "memory": 1e12, "link": 1e10,
      "launch": 4e-6, "pivot": 1.5e-6, "vendor_pivot": 1.6e-6
    }
  }
}
"#;

/// What `plan` prints for a z system of 1,500, and its notices.
fn plan(backend: &str, profile: &Path, more: &[&str]) -> [String; 2] {
    let mut command = gpu_solve(backend);
    let output = succeed(
        command
            .env("GPU_SOLVE_PROFILE", profile)
            .args(["plan", "-t", "z", "-n", "1500"])
            .args(more),
    );
    [text(&output.stdout), text(&output.stderr)]
}

#[test]
fn version_1_is_read_whole() {
    let file = scratch("v1").join("my card.json");
    for contents in [VERSION_1.to_owned(), format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"))] {
        std::fs::write(&file, contents).unwrap();
        let [shown, notices] = plan(SIM, &file, &[]);
        assert!(shown.contains("Engine:  INT8") && notices.is_empty(), "{shown}{notices}");
    }
    let saved = gpu_solve::private::SavedProfile::read(&file).unwrap();
    let numbers = |json| serde_json::from_str::<serde_json::Value>(json).unwrap();
    assert_eq!(numbers(&serde_json::to_string(&saved).unwrap()), numbers(VERSION_1));
}

#[test]
fn a_profile_that_cannot_serve_is_set_aside() {
    let file = scratch("bad").join("profile.json");
    let _ = std::fs::remove_file(&file);
    assert_says(&plan(SIM, &file, &[])[1], "cannot be read");
    for (contents, words) in [
        (String::new(), "damaged"),
        (VERSION_1[..150].to_owned(), "damaged"),
        (VERSION_1.replace("1e13", "-1"), "not above zero"),
        (VERSION_1.replace("simulator", "NVIDIA T4"), "NVIDIA T4"),
        (VERSION_1.replace("\"version\": 1", "\"version\": 2"), "version 2"),
    ] {
        std::fs::write(&file, &contents).unwrap();
        let [shown, notices] = plan(SIM, &file, &[]);
        assert!(shown.contains("Engine:  FP64") && !shown.contains("with the speeds"), "{shown}");
        assert!(notices.contains(words) && notices.matches("set aside").count() == 1, "{notices}");
    }
    // A later release's file is not ours to replace.
    let refusal = output(gpu_solve(SIM).env("GPU_SOLVE_PROFILE", &file).arg("tune"));
    assert_says(&text(&refusal.stderr), "in the way");
    assert_says(&std::fs::read_to_string(&file).unwrap(), "\"version\": 2");
    let refusal =
        output(gpu_solve(SIM).env("GPU_SOLVE_PROFILE", file.with_file_name("new/")).arg("tune"));
    assert_says(&text(&refusal.stderr), "is a folder");
}

#[test]
fn tune_saves_the_profile_that_auto_uses() {
    let folder = scratch("configuration");
    let file = folder.join("gpu_solve/profile.json");
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    let linked = folder.join("linked.json");
    std::fs::write(&linked, VERSION_1.replace("simulator", "NVIDIA T4")).unwrap();
    std::fs::set_permissions(&linked, PermissionsExt::from_mode(0o640)).unwrap();
    let _ = std::fs::remove_file(&file);
    std::os::unix::fs::symlink(&linked, &file).unwrap();
    let run = |arguments: &[&str]| {
        succeed(gpu_solve("sim:1x8MiB").env("XDG_CONFIG_HOME", &folder).args(arguments))
    };
    let notices = || text(&run(&["plan", "-t", "d", "-n", "800"]).stderr);
    assert_says(&notices(), "set aside");
    let shown = text(&run(&["tune"]).stdout);
    for words in ["getrf on the CPU", "getrf on GPU 0", "with copies", file.to_str().unwrap()] {
        assert_says(&shown, words);
    }
    let saved = gpu_solve::private::SavedProfile::read(&linked).unwrap();
    assert_eq!(linked.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    // The simulator is far slower than it claims, and the other card's rates are kept.
    assert!(
        saved.cards["simulator"].fp64 < 2e11 && saved.cards["NVIDIA T4"].int8 == 1e13,
        "{saved:?}"
    );
    assert!(saved.host.fp64 < 1e13 && notices().is_empty());
}

#[test]
fn named_cards_have_their_own_engines_and_times() {
    let seconds = |card: &str| {
        let output =
            succeed(gpu_solve("auto").args(["plan", "-t", "z", "-n", "12000", "--card", card]));
        let shown = text(&output.stdout);
        assert!(shown.contains("Engine:  INT8") && output.stderr.is_empty(), "{shown}");
        let (_, rest) = shown.split_once(" s on the GPU (").expect(&shown);
        rest.split(' ').next().unwrap().parse::<f64>().unwrap()
    };
    let times = ["H100", "2xRTX4090", "GeForce RTX 4090", "3090", "rtx_2080_ti"].map(seconds);
    assert!(times.is_sorted(), "{times:?}");
}

#[test]
fn a_profile_without_tensor_cores_has_no_splits() {
    let arguments = "plan -t s -n 12000 --card h100 --set profile=gtx1080ti --set getrf=tensor";
    let shown = text(&succeed(gpu_solve("auto").args(arguments.split(' '))).stdout);
    assert!(shown.contains("would run on GPU") && shown.contains("Engine:  FP32"), "{shown}");
}
