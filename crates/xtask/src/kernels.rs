//! Compiles the CUDA kernels to PTX with NVRTC, which needs no GPU.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::path::Path;
use std::ptr::{null, null_mut};

use anyhow::{Context, Result, ensure};
use libloading::Library;

use crate::Output;

/// Each module's name, source, options and compiler. The compiler is the oldest that can build it,
/// because a driver refuses PTX that is newer than itself.
const MODULES: [(&str, &str, &str, [&str; 2]); 12] = [
    ("lu_s", "lu.cu", "-arch=compute_60 -DELEMENT=float", NVRTC_11),
    ("lu_d", "lu.cu", "-arch=compute_60 -DELEMENT=double", NVRTC_11),
    ("lu_c", "lu.cu", "-arch=compute_60 -DELEMENT=Complex<float>", NVRTC_11),
    ("lu_z", "lu.cu", "-arch=compute_60 -DELEMENT=Complex<double>", NVRTC_11),
    ("lu_s_ampere", "lu.cu", "-arch=compute_80 -DELEMENT=float", NVRTC_11),
    ("lu_d_ampere", "lu.cu", "-arch=compute_80 -DELEMENT=double", NVRTC_11),
    ("lu_c_ampere", "lu.cu", "-arch=compute_80 -DELEMENT=Complex<float>", NVRTC_11),
    ("lu_z_ampere", "lu.cu", "-arch=compute_80 -DELEMENT=Complex<double>", NVRTC_11),
    ("update_turing", "update_mma.cu", "-arch=compute_75", NVRTC_11),
    ("update_ampere", "update_mma.cu", "-arch=compute_80", NVRTC_11),
    ("update_hopper", "update_wgmma.cu", "-arch=compute_90a", NVRTC_12),
    ("update_z_hopper", "update_z.cu", "-arch=compute_90a", NVRTC_12),
];
const NVRTC_11: [&str; 2] = ["libnvrtc-builtins.so.11.8", "libnvrtc.so.11.2"];
const NVRTC_12: [&str; 2] = ["libnvrtc-builtins.so.12.0", "libnvrtc.so.12"];

/// The kernels use nothing newer than CUDA 11.4, and saying so lets driver 470 load them.
const PTX_11_8: &str = ".version 7.8";
const PTX_11_4: &str = ".version 7.4";

type Program = *mut c_void;
type Texts = *const *const c_char;
type Create =
    unsafe extern "C" fn(*mut Program, *const c_char, *const c_char, c_int, Texts, Texts) -> c_int;
type Compile = unsafe extern "C" fn(Program, c_int, Texts) -> c_int;
type TextSize = unsafe extern "C" fn(Program, *mut usize) -> c_int;
type Text = unsafe extern "C" fn(Program, *mut u8) -> c_int;

/// The PTX of every module. `nvrtc` is the folder that holds both compilers.
pub fn generate(nvrtc: &Path) -> Result<Vec<Output>> {
    let mut outputs = Vec::new();
    for (name, source, options, files) in MODULES {
        // SAFETY: these are NVIDIA's libraries, whose initialisers are harmless.
        let [builtins, compiler] = files.map(|file| unsafe { Library::new(nvrtc.join(file)) });
        let _builtins = builtins.context("NVRTC is missing: run tools/setup.sh test")?;
        outputs.push(Output {
            path: format!("src/backend/cuda/ptx/{name}.ptx"),
            text: compile(&compiler?, source, options)?.replacen(PTX_11_8, PTX_11_4, 1),
        });
    }
    Ok(outputs)
}

fn compile(nvrtc: &Library, name: &str, options: &str) -> Result<String> {
    let source = CString::new(std::fs::read(format!("src/backend/cuda/kernels/{name}"))?)?;
    let file = CString::new(name)?;
    let options =
        options.split(' ').chain(["--std=c++17", "-default-device", "-Isrc/backend/cuda/kernels"]);
    let options = options.map(CString::new).collect::<Result<Vec<_>, _>>()?;
    let options: Vec<_> = options.iter().map(|option| option.as_ptr()).collect();
    let mut program = null_mut();
    // SAFETY: the signatures are nvrtc.h's, and each buffer has the size that NVRTC asked for.
    unsafe {
        let create = nvrtc.get::<Create>("nvrtcCreateProgram")?;
        create(&mut program, source.as_ptr(), file.as_ptr(), 0, null(), null());
        let compile = nvrtc.get::<Compile>("nvrtcCompileProgram")?;
        let status = compile(program, options.len() as c_int, options.as_ptr());
        let text = |getter: &str| -> Result<String> {
            let mut size = 0;
            nvrtc.get::<TextSize>(format!("{getter}Size"))?(program, &mut size);
            let mut bytes = vec![0; size + 1];
            nvrtc.get::<Text>(getter)?(program, bytes.as_mut_ptr());
            Ok(CStr::from_bytes_until_nul(&bytes)?.to_str()?.to_owned())
        };
        let log = text("nvrtcGetProgramLog")?;
        ensure!(status == 0 && log.trim().is_empty(), "{name} has errors or warnings:\n{log}");
        text("nvrtcGetPTX")
    }
}
