//! The program's XERBLA, which hears of bad arguments.

use gpu_solve_loader::stop;

/// Calls it, or does as LAPACK's own would.
pub fn complain(routine: &str, position: i64) {
    type Xerbla = unsafe extern "C" fn(*const u8, &i64, usize);
    let name = routine.to_uppercase();
    let Some(xerbla) = address() else {
        stop(format_args!("argument {position} of {name} has an illegal value. Check the call."))
    };
    // SAFETY: XERBLA takes a CHARACTER and an integer. A small one of 8 bytes is also valid as one of
    // 4, since the low half comes first. Many declare it as CHARACTER*6, so spaces follow a shorter name.
    unsafe {
        std::mem::transmute::<usize, Xerbla>(xerbla)(
            format!("{name:6}").as_ptr(),
            &position,
            name.len(),
        )
    }
}

// A weak reference makes the linker export a program's own XERBLA, and does no harm where there is none.
#[cfg(unix)]
std::arch::global_asm!(
    ".weak xerbla_",
    ".pushsection .data.rel.ro, \"aw\"",
    ".balign 8",
    ".globl linked_xerbla",
    ".hidden linked_xerbla",
    "linked_xerbla: .quad xerbla_",
    ".popsection",
);

/// The address of the program's XERBLA, if it has one by now.
#[cfg(unix)]
fn address() -> Option<usize> {
    unsafe extern "C" {
        safe static linked_xerbla: Option<std::num::NonZero<usize>>;
    }
    // SAFETY: the name is a C string, and the symbol is only looked up.
    let global = || unsafe { libc::dlsym(libc::RTLD_DEFAULT, c"xerbla_".as_ptr()) } as usize;
    linked_xerbla.or_else(|| global().try_into().ok()).map(usize::from)
}

/// The same on Windows, where only what a program or a DLL exports can be found.
#[cfg(windows)]
fn address() -> Option<usize> {
    use gpu_solve_loader::{address_in, files, loaded};
    files().iter().find_map(|file| address_in(&loaded(file)?, "xerbla_"))
}
