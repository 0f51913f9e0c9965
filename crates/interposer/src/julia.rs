//! Julia calls BLAS and LAPACK through the pointers of libblastrampoline, which preloading does not change.

use std::ffi::{CString, c_char};

use gpu_solve_loader::{address_in, files, loaded, own_file, say};
use once_cell::race::OnceBox;

/// Where each of those pointed before, by our spelling of its name.
static DISPLACED: OnceBox<Vec<(String, usize)>> = OnceBox::new();

/// The routine that Julia would have called for this `spelling`.
pub fn displaced(spelling: &str) -> Option<usize> {
    DISPLACED.get()?.iter().find(|(name, _)| name == spelling).map(|&(_, address)| address)
}

/// Points the routines of these `names` here, and has the next of our libraries do the same.
pub fn take_over(names: &[&str]) {
    // The second has one integer less before release 5, and zero is the usual value of all that differ.
    type Get = unsafe extern "C" fn(*const c_char, i32, i32) -> usize;
    type Set = unsafe extern "C" fn(*const c_char, usize, i32, i32, i32, i32) -> i32;
    const INTERFACE: i32 = 64;
    let files = files();
    let find = |name| files.iter().find_map(|file| address_in(&loaded(file)?, name));
    let (Some(get), Some(set), Some(own)) =
        (find("lbt_get_forward"), find("lbt_set_forward"), loaded(own_file()))
    else {
        return say(
            "gpu_solve_julia found no libblastrampoline. It needs Julia 1.7 or later, after `using LinearAlgebra`.",
        );
    };
    // SAFETY: the signatures are libblastrampoline's.
    let (get, set) =
        unsafe { (std::mem::transmute::<usize, Get>(get), std::mem::transmute::<usize, Set>(set)) };
    let theirs = |name: &str| CString::new(format!("{name}_")).expect("a name has no zero");
    // SAFETY: here and below, the name is a C string. It gives all ones for one that it does not know.
    let before = names
        .iter()
        .map(|name| (format!("{name}_64_"), unsafe { get(theirs(name).as_ptr(), INTERFACE, 0) }));
    if DISPLACED
        .set(Box::new(before.filter(|(_, address)| (1..usize::MAX).contains(address)).collect()))
        .is_ok()
    {
        for name in names {
            let spelling = format!("{name}_64_");
            if let Some(ours) = displaced(&spelling).and(address_in(&own, &spelling)) {
                // SAFETY: as above.
                unsafe { set(theirs(name).as_ptr(), ours, INTERFACE, 0, 0, 0) };
            }
        }
    }
    #[cfg(unix)]
    // SAFETY: each of our libraries exports such a function.
    unsafe {
        let next = libc::dlsym(libc::RTLD_NEXT, c"gpu_solve_julia".as_ptr());
        std::mem::transmute::<*mut libc::c_void, Option<extern "C" fn()>>(next)
            .inspect(|next| next());
    }
}
