//! Compiles the CUDA kernels to PTX with NVRTC, which needs no GPU.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::path::Path;
use std::ptr::null_mut;

use anyhow::{Context, Result, ensure};
use libloading::Library;

use crate::{Output, cubins};

/// The families that every card runs. Each is built for each type, so that the driver translates only
/// what a program uses.
const FAMILIES: [&str; 5] = ["matrix", "residual", "triangular", "swaps", "cholesky"];
const ELEMENTS: [(char, &str); 4] =
    [('s', "float"), ('d', "double"), ('c', "Complex<float>"), ('z', "Complex<double>")];
/// The builds of the update from split operands: the first cards that run each, its source, its target,
/// and the cards that get it.
const UPDATES: [(&str, &str, &str, &[u8]); 3] = [
    ("turing", "update_mma", "75", cubins::TURING),
    ("ampere", "update_mma", "80", cubins::AMPERE),
    ("hopper", "update_wgmma", "90a", cubins::HOPPER),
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

/// A PTX file to build.
struct Module {
    name: String,
    source: &'static str,
    /// The compute capability.
    target: &'static str,
    /// Those for which it is assembled too.
    cards: &'static [u8],
    definition: Option<String>,
}

fn modules() -> Vec<Module> {
    let mut modules = Vec::new();
    let mut add = |name, source, target, cards, definition| {
        modules.push(Module { name, source, target, cards, definition })
    };
    for (letter, element) in ELEMENTS {
        let mut add = |family, suffix, source, target, cards| {
            add(
                format!("{family}_{letter}{suffix}"),
                source,
                target,
                cards,
                Some(format!("-DELEMENT={element}")),
            )
        };
        FAMILIES.into_iter().for_each(|family| add(family, "", family, "60", cubins::ALL));
        add("int8", "", "int8", "61", cubins::ALL);
        add("int8", "_hopper", "int8_wgmma", "90a", cubins::HOPPER);
        add("strips", "", "strips", "60", cubins::TURING);
        add("strips", "_ampere", "strips", "80", cubins::AMPERE);
        add("strips", "_hopper", "strips", "90a", cubins::HOPPER);
    }
    for (name, source, target, cards) in UPDATES {
        add(format!("gemm_{name}"), source, target, cards, Some("-DIN_HALF=false".into()));
        add(format!("herk_{name}"), source, target, cards, Some("-DIN_HALF=true".into()));
    }
    add("split".into(), "split", "60", cubins::ALL, None);
    modules
}

/// The constants of `src/backend/constants.rs`, in C++.
fn constants() -> Result<CString> {
    let mut header = String::from("#pragma once\n");
    let rust = std::fs::read_to_string("src/backend/constants.rs")?;
    for line in rust.lines().filter_map(|line| line.strip_prefix("pub const ")) {
        let parts =
            line.split_once(": ").and_then(|(name, rest)| Some((name, rest.split_once(" = ")?)));
        let (name, (kind, value)) = parts.with_context(|| format!("put {line} on one line"))?;
        let kind = if kind == "f32" { "float" } else { "int" };
        header += &format!("[[maybe_unused]] constexpr {kind} {name} = {value}\n");
    }
    Ok(CString::new(header)?)
}

/// The PTX and the machine code of every module. `nvidia` is the folder that holds the compilers.
pub fn generate(nvidia: &Path) -> Result<Vec<Output>> {
    let (nvrtc, ptxas) = (nvidia.join("cuda_nvrtc/lib"), nvidia.join("cuda_nvcc/bin/ptxas"));
    let (constants, mut outputs) = (constants()?, Vec::new());
    for module in modules() {
        // The oldest compiler that can build it, because a driver refuses PTX that is newer than itself.
        let files = if module.target == "90a" { NVRTC_12 } else { NVRTC_11 };
        // SAFETY: these are NVIDIA's libraries, whose initialisers are harmless.
        let [builtins, compiler] = files.map(|file| unsafe { Library::new(nvrtc.join(file)) });
        let _builtins = builtins.context("NVRTC is missing: run tools/setup.sh test")?;
        let ptx = compile(&compiler?, &module, &constants)?.replacen(PTX_11_8, PTX_11_4, 1);
        let (name, cubins) = (module.name, cubins::assemble(&ptxas, &ptx, module.cards)?);
        outputs
            .push(Output { path: format!("src/backend/cuda/ptx/{name}.ptx"), bytes: ptx.into() });
        outputs.push(Output { path: format!("src/backend/cuda/cubin/{name}.bin"), bytes: cubins });
    }
    Ok(outputs)
}

fn compile(nvrtc: &Library, module: &Module, constants: &CStr) -> Result<String> {
    let (name, target) =
        (format!("{}.cu", module.source), format!("-arch=compute_{}", module.target));
    let source = CString::new(std::fs::read(format!("src/backend/cuda/kernels/{name}"))?)?;
    let file = CString::new(&*name)?;
    let options = [&target, "--std=c++17", "-default-device", "-Isrc/backend/cuda/kernels"];
    let options = options.into_iter().chain(module.definition.as_deref());
    let options = options.map(CString::new).collect::<Result<Vec<_>, _>>()?;
    let options: Vec<_> = options.iter().map(|option| option.as_ptr()).collect();
    let mut program = null_mut();
    // SAFETY: the signatures are nvrtc.h's, and each buffer has the size that NVRTC asked for.
    unsafe {
        let create = nvrtc.get::<Create>("nvrtcCreateProgram")?;
        create(
            &mut program,
            source.as_ptr(),
            file.as_ptr(),
            1,
            &constants.as_ptr(),
            &c"constants.cuh".as_ptr(),
        );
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
        let ptx = text("nvrtcGetPTX")?;
        ensure!(
            !ptx.contains(".extern .func"),
            "{name} calls a function that NVRTC does not define"
        );
        Ok(ptx)
    }
}
