//! The exported functions.

/// Exports a routine's name as Fortran compilers spell it, and as the OpenBLAS of pip's NumPy and
/// SciPy does. Intel Fortran on Windows calls the upper-case one. Some spellings say how wide an
/// integer is. Its parameters follow, and then those of them that are CHARACTERs.
macro_rules! export {
    ($routine:ident $name:literal $all:tt $letters:tt) => {
        export!(@one $routine $all $letters, concat!($name, "_"), None);
        export!(@one $routine $all $letters, concat!($name, "_64_"), Some(8));
        export!(@one $routine $all $letters, concat!("scipy_", $name, "_"), Some(4));
        export!(@one $routine $all $letters, concat!("scipy_", $name, "_64_"), Some(8));
        #[cfg(windows)]
        export!(@one $routine $all $letters, stringify!($routine), None);
    };
    (@length $letter:ident) => { 1 };
    (@one $routine:ident ($($argument:ident),*) ($($letter:ident),*), $spelling:expr, $width:expr) => {
        const _: () = {
            use gpu_solve_loader::Reference;

            static SYMBOL: $crate::call::Symbol = $crate::call::Symbol::new(&$routine, $spelling, $width);

            /// `site` holds the bits of the caller's return address.
            unsafe extern "C-unwind" fn entry($($argument: Reference,)* site: f64) {
                // The length of each CHARACTER follows the arguments. Callers in C leave those out,
                // so they are not read, and only first letters matter. The program's LAPACK may be
                // cancelled, and its XERBLA may throw.
                type Next = unsafe extern "C-unwind" fn($($argument: Reference,)* $($letter: usize),*);
                // SAFETY: the caller keeps LAPACK's rules, and `next` is LAPACK's routine of this name.
                unsafe {
                    SYMBOL.call(site.to_bits() as usize, &[$($argument),*], $routine.is_small, |next| {
                        std::mem::transmute::<usize, Next>(next)($($argument,)* $(export!(@length $letter)),*)
                    })
                }
            }

            // No routine takes a floating-point argument, so the first such register is free for
            // the return address, and a jump leaves every other argument in its place.
            cfg_select! {
                all(unix, target_arch = "x86_64") => {
                    #[unsafe(naked)]
                    #[unsafe(export_name = $spelling)]
                    unsafe extern "C" fn export() {
                        std::arch::naked_asm!("movq xmm0, [rsp]", "jmp {}", sym entry)
                    }
                }
                all(unix, target_arch = "aarch64") => {
                    #[unsafe(naked)]
                    #[unsafe(export_name = $spelling)]
                    unsafe extern "C" fn export() {
                        std::arch::naked_asm!("fmov d0, x30", "b {}", sym entry)
                    }
                }
                _ => {
                    #[unsafe(export_name = $spelling)]
                    unsafe extern "C-unwind" fn export($($argument: Reference),*) {
                        // SAFETY: passed on to the caller.
                        unsafe { entry($($argument,)* 0.0) }
                    }
                }
            }
        };
    };
}
pub(crate) use export;
