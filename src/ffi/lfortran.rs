//! LFortran's CHARACTER arguments. Other compilers pass the text's address, and its length after the last
//! argument. LFortran passes only the address of a descriptor, which holds both.

use once_cell::race::OnceBool;

use super::arguments::Reference;
use crate::os;

pub const RUNTIME: &str = "/liblfortran";

/// No CHARACTER argument of ours is usefully longer.
const MOST_LENGTH: usize = 1 << 24;

/// The address and length in the descriptor at `argument`, if it is one. A process without LFortran's runtime
/// has none.
pub fn descriptor(argument: usize) -> Option<(usize, usize)> {
    static HAS_RUNTIME: OnceBool = OnceBool::new();
    let has_runtime = || HAS_RUNTIME.get_or_try_init(|| os::has_loaded(&[RUNTIME]));
    if !cfg!(target_os = "linux") || !has_runtime().unwrap_or(false) {
        return None;
    }
    let [address, length] = os::peek(argument)?;
    (length <= MOST_LENGTH && os::is_mapped(address)).then_some((address, length))
}

/// The address and length of the text of a CHARACTER `argument`, given what may be its `hidden` length.
pub fn character(argument: Reference, hidden: usize) -> (Reference, usize) {
    descriptor(argument.addr()).map_or((argument, hidden), |(address, length)| {
        (std::ptr::with_exposed_provenance_mut(address), length)
    })
}
