//! The lists in abi/ hold every public symbol of each library, and may only grow. On Linux, MKL's bare names are only
//! in the builds that end in `_mkl`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::*;

/// Each library's name, such as `gpu_solve_lapack`, and its list.
pub fn lists() -> Vec<(String, BTreeSet<String>)> {
    let files = fs::read_dir(Path::new(ROOT).join("abi")).unwrap().map(|file| file.unwrap().path());
    let list = |file: std::path::PathBuf| {
        let symbols = fs::read_to_string(&file).unwrap().lines().map(str::to_owned).collect();
        (file.file_stem().unwrap().to_str().unwrap().to_owned(), symbols)
    };
    files.map(list).collect()
}

/// The public symbols of a shared library or a DLL.
pub fn exported(library: &Path) -> BTreeSet<String> {
    let shown = succeed(Command::new(Path::new(ROOT).join("tools/symbols.sh")).arg(library));
    let is_public = |name: &&str| !name.starts_with("gpu_solve_private_");
    text(&shown.stdout).lines().filter(is_public).map(str::to_owned).collect()
}

/// Every symbol that a list has held in any commit. A copy without git's history has none.
fn ever_listed(name: &str) -> Vec<String> {
    if !Path::new(ROOT).join(".git").exists() {
        return Vec::new();
    }
    let mut log = Command::new("git");
    log.args(["-c", &format!("safe.directory={ROOT}"), "log", "--patch", "--format="]);
    log.args(["--no-color", "--", &format!("abi/{name}.txt")]).current_dir(ROOT);
    let history = text(&succeed(&mut log).stdout);
    let added = history.lines().filter_map(|line| line.strip_prefix('+'));
    added.filter(|line| !line.starts_with('+')).map(str::to_owned).collect()
}

#[test]
fn each_installed_library_exports_its_list() {
    let (folder, lists) = (install().join("lib"), lists());
    for file in fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name()) {
        let file = file.to_str().unwrap();
        let plain = file.replace("_mkl", "");
        let is_listed = lists.iter().any(|(name, _)| plain == format!("lib{name}.so"));
        // No program links the timer.
        let is_ours = file.starts_with("libgpu_solve")
            && file.ends_with(".so")
            && file != "libgpu_solve_timer.so";
        assert_eq!(is_listed, is_ours, "{file} needs a list in abi/");
    }
    for (name, listed) in lists {
        let [plain, for_mkl] = ["", "_mkl"].map(|end| folder.join(format!("lib{name}{end}.so")));
        let mut all = exported(&plain);
        if for_mkl.exists() {
            let plain = std::mem::replace(&mut all, exported(&for_mkl));
            let is_bare = |name: &String| {
                !name.ends_with('_') && !name.contains("cblas_") && !name.starts_with("gpu_solve_")
            };
            assert_eq!(plain, all.iter().filter(|name| !is_bare(name)).cloned().collect());
        }
        let promised = ever_listed(&name).into_iter().chain(listed.clone());
        let lost: BTreeSet<_> = promised.filter(|symbol| !all.contains(symbol)).collect();
        assert!(lost.is_empty(), "programs already linked with {name} need {lost:?}");
        let new: Vec<_> = all.difference(&listed).collect();
        assert!(new.is_empty(), "{name} exports {new:?}: hide them, or run make symbols");
    }
}
