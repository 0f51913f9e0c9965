//! Where the CUDA libraries may be installed, and where gpu_solve is.

use std::path::{Path, PathBuf};

use super::loaded;

/// Where the libraries lie, relative to the root of a toolkit, an HPC SDK, a conda environment or
/// a Python environment with NVIDIA's wheels.
const LAYOUTS: &[&str] = if cfg!(windows) {
    &[
        "bin/x64",
        "bin",
        "x64",
        "Library/bin/x64",
        "Library/bin",
        "*/bin",
        "*/bin/x86_64",
        "nvidia/*/bin",
        "nvidia/*/bin/x86_64",
        "Lib/site-packages/nvidia/*/bin",
        "Lib/site-packages/nvidia/*/bin/x86_64",
        "Python3*/site-packages/nvidia/*/bin",
        "Python3*/site-packages/nvidia/*/bin/x86_64",
    ]
} else {
    &[
        "lib64",
        "lib",
        "targets/*/lib",
        "math_libs/*/lib64",
        "cuda/*/lib64",
        "*/lib",
        "nvidia/*/lib",
        "lib/python3*/*-packages/nvidia/*/lib",
        "lib64/python3*/site-packages/nvidia/*/lib",
    ]
};

/// The folders of one installation. None at all stands for the loader's own path.
pub type Place = Vec<PathBuf>;

/// The loader's own path. Windows' loader fails alike for a missing DLL and for one whose needs are
/// missing, so there its folders are listed: the program's, and those of `PATH`.
pub fn of_loader() -> Place {
    if !cfg!(windows) {
        return Place::new();
    }
    let program = std::env::current_exe().ok();
    program.iter().filter_map(|file| file.parent()).map(Path::to_owned).chain(on_path()).collect()
}

/// The root of the installation that this code belongs to, if it has been installed. That of a wheel is its environment's.
pub fn installation() -> Option<PathBuf> {
    let library = PathBuf::from(loaded::file_of(installation as *const _));
    // The loader knows a library's file, but only the name by which the program itself was started.
    let files = [library]
        .into_iter()
        .chain(std::env::current_exe())
        .filter_map(|file| dunce::canonicalize(file).ok());
    // pip puts a Windows user's commands one folder deeper than the rest.
    let roots =
        files.flat_map(|file| Vec::from_iter(file.ancestors().skip(2).take(2).map(Path::to_owned)));
    roots.into_iter().find(|root| {
        root.join("include/gpu_solve.h").is_file() && root.join("lib/pkgconfig").is_dir()
    })
}

/// Likely installations, in order: toolkits, HPC SDKs, then our own environment, conda's and pip's.
pub fn likely() -> impl Iterator<Item = Place> {
    let named = |names: &[&str]| {
        names
            .iter()
            .filter_map(std::env::var_os)
            .map(PathBuf::from)
            .filter(|path| path.is_absolute())
            .collect::<Vec<_>>()
    };
    let holding = |program: &str| -> Vec<PathBuf> {
        on_path().into_iter().filter(|folder| folder.join(program).is_file()).collect()
    };
    let above = |program| -> Vec<PathBuf> {
        holding(program).iter().filter_map(|folder| folder.parent().map(Path::to_owned)).collect()
    };
    let system = |pattern| matching(Path::new("/"), pattern);
    let toolkits = named(&["CUDA_HOME", "CUDA_PATH", "CUDA_ROOT"]);
    let environments =
        [Vec::from_iter(installation()), named(&["CONDA_PREFIX", "VIRTUAL_ENV"])].concat();
    let roots = if cfg!(windows) {
        let installed = named(&["ProgramFiles"])
            .iter()
            .flat_map(|folder| matching(folder, "NVIDIA GPU Computing Toolkit/CUDA/v*"))
            .collect();
        [toolkits, above("nvcc.exe"), installed, environments, holding("python.exe")].concat()
    } else {
        [
            toolkits,
            above("nvcc"),
            system("usr/local/cuda"),
            system("usr/local/cuda-*"),
            system("opt/cuda"),
            named(&["NVHPC_ROOT"]),
            system("opt/nvidia/hpc_sdk/Linux_*/2*"),
            environments,
            above("python3"),
            std::env::home_dir().map(|home| home.join(".local")).into_iter().collect(),
            system("usr/local"),
        ]
        .concat()
    };
    roots.into_iter().filter_map(|root| under(&root))
}

/// The installation at `root`, if there is such a folder.
pub fn under(root: &Path) -> Option<Place> {
    let below = LAYOUTS.iter().flat_map(|layout| matching(root, layout));
    let folders = std::iter::once(root.to_owned()).chain(below).filter(|folder| folder.is_dir());
    Some(folders.collect::<Place>()).filter(|place| !place.is_empty())
}

/// How to type the `gpu-solve` command here: by its name if that finds one, or else by its path.
pub fn command() -> String {
    let file = format!("gpu-solve{}", std::env::consts::EXE_SUFFIX);
    let is_on_path = on_path().iter().any(|folder| folder.join(&file).is_file());
    let own = installation().filter(|_| !is_on_path).and_then(|root| {
        ["bin", "Scripts"]
            .into_iter()
            .map(|folder| root.join(folder).join(&file))
            .find(|path| path.is_file())
    });
    own.map_or("gpu-solve".to_owned(), |path| {
        shell_escape::escape(path.to_string_lossy()).into_owned()
    })
}

fn on_path() -> Vec<PathBuf> {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&folders).filter(|folder| folder.is_absolute()).collect()
}

/// The paths under `root` that match `pattern`, highest version first. `root` is plain text.
fn matching(root: &Path, pattern: &str) -> Vec<PathBuf> {
    let pattern = format!("{}/{pattern}", glob::Pattern::escape(&root.to_string_lossy()));
    let mut paths: Vec<_> = glob::glob(&pattern).into_iter().flatten().flatten().collect();
    let numbers = |path: &PathBuf| -> Vec<u64> {
        path.to_string_lossy()
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|digits| digits.parse().ok())
            .collect()
    };
    paths.sort_by_cached_key(|path| std::cmp::Reverse(numbers(path)));
    paths
}
