//! Fortran calls that reach a C function, because their compiler adds no underscore to names.
//!
//! Such a caller never reads the result, and its INFO is not among the C function's arguments. So
//! it cannot hear of the mistake, and the program is stopped. That is done only where the arguments
//! show a call that C could not validly make. Who the caller is shows nothing, since Fortran may also
//! call a C function on purpose, through BIND(C).

use std::ffi::{CStr, OsStr, c_char, c_int};

use super::{lfortran, state};
use crate::os;
use crate::report::say;

/// Nothing is mapped below this, and no integer that can be an address is needed so small.
const LEAST_ADDRESS: usize = 1 << 16;

fn is_reference(word: usize) -> bool {
    word >= LEAST_ADDRESS && os::is_mapped(word)
}

/// Stops the program if all the `integers` that C passes by value are addresses. Each routine has
/// one among them that is small in any valid call, or two whose product must fit in memory.
pub fn check_integers(routine: &str, integers: &[usize]) {
    if integers.iter().all(|&word| word >= LEAST_ADDRESS)
        && integers.iter().copied().all(is_reference)
    {
        stop(routine);
    }
}

/// Stops the program if a call of `set_option` or `get_option` is Fortran's, whose text ends at
/// its hidden `lengths`. For a C caller those are whatever the registers held, and so may `info` be.
///
/// # Safety
/// `name` and any `value` must be null, or be followed by a NUL.
pub unsafe fn check_option(
    routine: &str,
    name: *const c_char,
    value: Option<*const c_char>,
    info: usize,
    lengths: [usize; 2],
) {
    if !is_reference(info) {
        return;
    } else if lfortran::descriptor(name.addr()).is_some() {
        stop(routine);
    }
    // The text as C ends it, and as Fortran does.
    let readings = |text: *const c_char, length: usize| {
        // SAFETY: passed on to the caller.
        let whole = (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) })?.to_bytes();
        Some([whole, whole.get(..length)?].map(os::text_from))
    };
    let Some([c_name, fortran_name]) = readings(name, lengths[0]) else { return };
    let accepts = |name: &OsStr, value: Option<&OsStr>| {
        let (mut settings, name) = (state::solver().runtime.settings, name.to_string_lossy());
        match value {
            Some(value) => settings.set(&name, value).is_ok(),
            None => settings.get(&name).is_ok(),
        }
    };
    let has_fortran_value = |[c_value, fortran_value]: [std::borrow::Cow<OsStr>; 2]| {
        // Constants often have a NUL after them. Both lengths are not right by chance.
        (c_name == fortran_name && c_value == fortran_value && !c_value.is_empty())
            || (!accepts(&c_name, Some(&c_value)) && accepts(&fortran_name, Some(&fortran_value)))
    };
    let is_fortran = accepts(&fortran_name, None)
        && value.is_none_or(|value| {
            !accepts(&c_name, None) || readings(value, lengths[1]).is_some_and(has_fortran_value)
        });
    if is_fortran {
        stop(routine);
    }
}

/// Stops the program if a call of `free` has the address of a variable that holds one of our
/// allocations. C may make that mistake too, and must then get its result, so the process must also
/// have loaded gfortran's or LFortran's runtime. Only Linux has the files that show all this.
pub fn check_free(memory: usize, info: usize) {
    if memory == 0 || state::with(|state| state.allocations.has_held(memory)) || !is_reference(info)
    {
        return;
    }
    if os::peek(memory).is_some_and(|[held]| state::with(|state| state.allocations.is_live(held)))
        && os::has_loaded(&["/libgfortran", lfortran::RUNTIME]).unwrap_or(false)
    {
        stop("free");
    }
}

/// Stops the program if a call of `free_factors` has an address for a `number` that names no factors.
pub fn check_factors(number: isize) {
    if state::with(|state| state.factors.get((number as c_int).into())).is_none() {
        check_integers("free_factors", &[number as usize]);
    }
}

fn stop(routine: &str) -> ! {
    let name = format!("gpu_solve_{routine}");
    say(format!(
        "a Fortran call has reached the C function {name}, because the compiler added no underscore to its name. Compile without -fno-underscoring, or use the module gpu_solve, or write CALL {}_.",
        name.to_uppercase()
    ));
    std::process::exit(1)
}
