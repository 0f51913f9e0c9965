//! CULA's statuses. Generated from crates/xtask by `make generate`: do not edit.

use std::ffi::CStr;

/// `culaStatus`.
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
#[allow(dead_code, reason = "nothing that gpu_solve does gives some of them")]
pub enum Status {
    NoError,
    NotInitialized,
    NoHardware,
    InsufficientRuntime,
    InsufficientComputeCapability,
    InsufficientMemory,
    FeatureNotImplemented,
    ArgumentError,
    DataError,
    BlasError,
    RuntimeError,
    BadStorageFormat,
    InvalidReferenceHandle,
    UnspecifiedError,
}

/// Each status's name and meaning.
pub const WORDS: [[&CStr; 2]; 14] = [
    [c"culaNoError", c"No error"],
    [c"culaNotInitialized", c"Not initialised"],
    [c"culaNoHardware", c"No usable GPU"],
    [c"culaInsufficientRuntime", c"The CUDA runtime is too old"],
    [c"culaInsufficientComputeCapability", c"The GPU is too old"],
    [c"culaInsufficientMemory", c"Not enough memory"],
    [c"culaFeatureNotImplemented", c"Not supported"],
    [c"culaArgumentError", c"Bad argument"],
    [c"culaDataError", c"The matrix is singular or not positive definite, or the iteration did not converge"],
    [c"culaBlasError", c"BLAS failed"],
    [c"culaRuntimeError", c"Failure at run time"],
    [c"culaBadStorageFormat", c"Bad storage format"],
    [c"culaInvalidReferenceHandle", c"Bad handle"],
    [c"culaUnspecifiedError", c"Unspecified error"],
];
