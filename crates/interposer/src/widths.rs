//! Asks a LAPACK or a BLAS how many bytes its integers have. A small argument of 8 bytes is also valid as one of 4,
//! since the low half comes first.

use std::mem::transmute;

/// `theirs` gives the address of one of its routines.
pub fn ask_width(theirs: impl Fn(&str) -> Option<usize>) -> Option<usize> {
    ask_lapack(&theirs).or_else(|| ask_blas(&theirs))
}

/// Has it store an integer in 8 bytes that are all ones, and sees how many change.
fn ask_lapack(theirs: impl Fn(&str) -> Option<usize>) -> Option<usize> {
    type Ilaver = unsafe extern "C" fn(&mut u64, &mut u64, &mut u64);
    type Getrf = unsafe extern "C" fn(&u64, &u64, &mut [f64; 2], &u64, &mut u64, &mut u64);
    let mut result = u64::MAX;
    // SAFETY: the signatures are LAPACK's, and an empty matrix has no entries or pivots.
    unsafe {
        if let Some(ilaver) = theirs("ilaver_") {
            transmute::<usize, Ilaver>(ilaver)(&mut result, &mut 0, &mut 0);
        } else {
            let getrf =
                ["dgetrf_", "zgetrf_", "sgetrf_", "cgetrf_"].into_iter().find_map(theirs)?;
            transmute::<usize, Getrf>(getrf)(&0, &0, &mut [0.0; 2], &1, &mut 0, &mut result);
        }
    }
    match result {
        u64::MAX => None,
        _ if result >> 32 == 0 => Some(8),
        _ => Some(4),
    }
}

/// Has it search a vector whose length is 1 in 4 bytes, and negative in 8.
fn ask_blas(theirs: impl Fn(&str) -> Option<usize>) -> Option<usize> {
    type Idamax = unsafe extern "C" fn(&i64, &f64, &i64) -> i32;
    // SAFETY: the signature is BLAS's, and the vector has its one entry.
    let found =
        unsafe { transmute::<usize, Idamax>(theirs("idamax_")?)(&(-1 << 32 | 1), &1.0, &1) };
    Some(if found == 0 { 8 } else { 4 })
}
