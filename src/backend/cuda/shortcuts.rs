//! Environment variables that make NVIDIA's libraries multiply with fewer bits, or in fixed point.
//! cuBLAS reads them when a handle is made.

pub const TF32_OVERRIDE: &str = "NVIDIA_TF32_OVERRIDE";

pub fn is_on(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| value != "0")
}

/// Whether any is on for cuBLAS's single precision, and for its double.
pub fn for_blas() -> [bool; 2] {
    [
        is_on(TF32_OVERRIDE) || is_on("CUBLAS_EMULATE_SINGLE_PRECISION"),
        is_on("CUBLAS_EMULATE_DOUBLE_PRECISION"),
    ]
}
