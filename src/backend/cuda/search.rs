//! Finds a cuBLAS, a cuSOLVER and a cuFFT that match each other, the driver and the card.

use std::ffi::{c_int, c_void};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use libloading::Library;

use super::fft::Cufft;
use super::loaded::{self, file_name};
use super::places::{self, Place};
use super::vendor::Vendor;
use crate::backend::{Card, Habits};
use crate::error::{ErrorKind, Result};

/// Each CUDA release that we load, newest first, with the number in its cuSOLVER's file name.
const RELEASES: [(i32, i32); 3] = [(13, 12), (12, 11), (11, 11)];

/// The major and minor numbers of a CUDA release, or of a cuBLAS.
type Version = (i32, i32);

/// A loaded set, and why earlier candidates were passed over.
pub struct Found {
    pub vendor: Vendor,
    pub passed_over: Vec<String>,
    cufft: OnceLock<Result<Cufft>>,
}

impl Found {
    /// How the set takes memory on a card of this `capability`, under a driver of this `version`.
    pub fn habits(&self, capability: (i32, i32), driver_version: i32) -> Habits {
        // On an H200, an LU by CUDA 11.8's cuSOLVER took about 1.25 GiB beside our own allocation.
        const HOPPER_EXCESS: usize = 1200 << 20;
        // Kernels are loaded as they are needed from CUDA 12.3 on, unless a variable says otherwise.
        let is_asked = ["CUDA_MODULE_LOADING", "CUDA_MODULE_DATA_LOADING"].iter().any(|name| {
            std::env::var_os(name).is_some_and(|mode| mode.eq_ignore_ascii_case("eager"))
        });
        let is_old = self.vendor.major < 12;
        Habits {
            loads_eagerly: is_old || driver_version < 12_030 || is_asked,
            least_solver_excess: if is_old && capability >= (9, 0) { HOPPER_EXCESS } else { 0 },
        }
    }

    /// The set's cuFFT lies beside cuSOLVER, or in a wheel beside cuSOLVER's, or on the loader's path.
    pub fn cufft_file(&self) -> PathBuf {
        let name = file_name("cufft", self.vendor.major - 1);
        let wheel = if cfg!(windows) { "../../cufft/bin" } else { "../../cufft/lib" };
        let near = [name.clone(), format!("{wheel}/{name}")]
            .map(|path| self.vendor.file.with_file_name(path));
        near.into_iter().find(|path| path.exists()).unwrap_or(name.into())
    }

    /// The set's cuFFT, which is loaded only for those who want it.
    pub fn cufft(&self) -> Result<Cufft> {
        let (major, solver) = (self.vendor.major, &self.vendor.file);
        let name = file_name("cufft", major - 1);
        let load = || Cufft::bind(loaded::open(&self.cufft_file())?);
        let explain = |why| {
            ErrorKind::NoDevice.because(format!(
                "cuFFT could not be loaded ({why}). Install CUDA {major}'s {name} beside {solver:?}."
            ))
        };
        self.cufft.get_or_init(|| load().map_err(explain)).clone()
    }
}

/// The first CUDA that has code for `card`, and the version of its cuBLAS.
fn oldest_for(card: &Card) -> (Version, Version) {
    match card.capability {
        (..=7, _) | (8, 0) => ((11, 0), (11, 0)),
        // These run the code for 8.6.
        (8, _) => ((11, 1), (11, 2)),
        (9, _) => ((11, 8), (11, 11)),
        (10 | 12, 0) | (10, 1) => ((12, 8), (12, 8)),
        (10, 3) | (12, 1) => ((12, 9), (12, 9)),
        _ => ((13, 0), (13, 0)),
    }
}

/// Whether some release of CUDA `major` has code for `card`.
pub fn supports(major: i32, card: &Card) -> bool {
    major >= oldest_for(card).0.0 && (major < 13 || card.capability >= (7, 5))
}

/// The CUDA releases that can drive `card` under a driver for CUDA `driver_major`, newest first.
pub fn releases_for(card: &Card, driver_major: i32) -> Vec<i32> {
    let releases = RELEASES.iter().map(|release| release.0);
    releases.filter(|&major| major <= driver_major && supports(major, card)).collect()
}

/// Loads the first set among `releases` that has code for `card`, looking in `cuda_path` first. There
/// is at least one release.
pub fn find(card: &Card, releases: &[i32], cuda_path: Option<&Path>) -> Result<Found> {
    let mut passed_over = Vec::new();
    let try_place = |place: &Place, passed_over: &mut Vec<String>| {
        RELEASES.iter().filter(|release| releases.contains(&release.0)).find_map(
            |&(major, solver)| {
                load(place, major, &file_name("cusolver", solver), card, releases).unwrap_or_else(
                    |why| {
                        if !passed_over.contains(&why) {
                            passed_over.push(why);
                        }
                        None
                    },
                )
            },
        )
    };
    let chosen = cuda_path.and_then(places::under);
    let mut vendor = chosen.and_then(|place| try_place(&place, &mut passed_over));
    if let (None, Some(folder)) = (&vendor, cuda_path) {
        passed_over.push(format!("cuda_path {folder:?} holds no usable set"));
    }
    vendor = vendor.or_else(|| try_place(&places::of_loader(), &mut passed_over));
    vendor =
        vendor.or_else(|| places::likely().find_map(|place| try_place(&place, &mut passed_over)));
    let Some(vendor) = vendor else {
        let name = |&major: &i32| match oldest_for(card).0 {
            (oldest, minor @ 1..) if oldest == major => format!("{major}.{minor}"),
            _ => major.to_string(),
        };
        let wanted = releases.iter().map(name).collect::<Vec<_>>().join(" or ");
        let detail: String =
            passed_over.iter().map(|why| format!(" Passed over: {why}.")).collect();
        return Err(ErrorKind::NoDevice.because(format!(
            "no cuBLAS and cuSOLVER of CUDA {wanted}, which this GPU and driver need, could be loaded.{detail} Install CUDA {}, or set GPU_SOLVE_CUDA_PATH to its folder.",
            name(&releases[0])
        )));
    };
    Ok(Found { vendor, passed_over, cufft: OnceLock::new() })
}

/// Loads one release from one place. `None` means that it is not there. A set that will not do is
/// unloaded, or the loader would give its files to a later set that needs some of the same names.
fn load(
    place: &Place,
    major: i32,
    solver: &str,
    card: &Card,
    releases: &[i32],
) -> std::result::Result<Option<Vendor>, String> {
    let file = |name: &str| place.iter().map(|folder| folder.join(name)).find(|path| path.exists());
    let blas = file_name("cublas", major);
    let library = if place.is_empty() {
        match loaded::open(Path::new(solver)) {
            // The loader starts its complaint with the bare name only if it found no such file.
            Err(why) if why.starts_with(solver) => return Ok(None),
            library => library?,
        }
    } else {
        let Some(blas_path) = file(&blas) else { return Ok(None) };
        // CUDA 11 and 12 give cuSOLVER the same name, and an HPC SDK may hold both.
        let beside = Some(blas_path.with_file_name(solver)).filter(|path| path.exists());
        let Some(path) = beside.or_else(|| file(solver)) else { return Ok(None) };
        // cuSOLVER's needs may lie in other folders of the place. Once loaded, it finds them by name.
        let sparse = file_name("cusparse", major.min(12));
        let needs = [file_name("nvJitLink", major), file_name("cublasLt", major), blas, sparse];
        let _held = needs
            .iter()
            .filter_map(|name| file(name))
            .map(|path| loaded::open(&path))
            .collect::<std::result::Result<Vec<_>, _>>()?;
        loaded::open(&path)?
    };
    let (found, file) = blas_version(&library)?;
    // On the loader's path, cuSOLVER's name does not tell CUDA 11 from 12.
    if !(found.0 == major || (place.is_empty() && releases.contains(&found.0))) {
        return Ok(None);
    }
    let ((least_major, least_minor), least_blas) = oldest_for(card);
    if found < least_blas {
        return Err(format!(
            "{file} is cuBLAS {}.{}, and {card} needs that of CUDA {least_major}.{least_minor} or later",
            found.0, found.1
        ));
    }
    Vendor::bind(library).map(Some)
}

/// The version and the file of the cuBLAS that a loaded cuSOLVER uses.
fn blas_version(solver: &Library) -> std::result::Result<(Version, String), String> {
    // SAFETY: the signature is cublas_api.h's, and the library outlives these calls.
    unsafe {
        let property: unsafe extern "C" fn(c_int, &mut c_int) -> c_int =
            loaded::function(solver, "cublasGetProperty")?;
        let mut version = (0, 0);
        property(0, &mut version.0);
        property(1, &mut version.1);
        Ok((version, loaded::file_of(property as *const c_void)))
    }
}
