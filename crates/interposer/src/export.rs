//! The exported functions.
//!
//! Each is a jump to its routine's `entry`, which leaves every argument in its place. It adds two that are
//! floating-point only in name: the caller's return address, and its own `Symbol`. Four come before those.

/// Exports a routine by Fortran's conventions. Its parameters follow, and then those that are CHARACTERs.
#[macro_export]
macro_rules! export {
    ($routine:ident $name:literal ($($argument:ident),*) ($($letter:ident),*)) => {
        const _: () = {
            use $crate::{Reference, Spelling};

            // The length of each CHARACTER follows the arguments. Callers in C leave those out, so they are not
            // read, and only first letters matter. The floats and the result are for a function that only shares
            // the name.
            $crate::entry!($routine ($($argument: Reference,)* f0: f64, f1: f64, f2: f64, f3: f64) [$($argument),*]
                ($($argument: Reference = $argument,)* $($letter: usize = 1,)* f0: f64 = f0, f1: f64 = f1, f2: f64 = f2, f3: f64 = f3));

            $crate::export_each!($routine ($($argument: Reference),*) (f0, f1, f2, f3)
                concat!($name, "_") => Spelling::Plain,
                concat!($name, "_64_") => Spelling::Sized(8),
                // The OpenBLAS of pip's SciPy, and that of its NumPy.
                concat!("scipy_", $name, "_") => Spelling::Sized(4),
                concat!("scipy_", $name, "_64_") => Spelling::Sized(8),
                // What MKL's LAPACKE calls, once it has checked the arguments and put them in columns.
                concat!("mkl_lapack__", $name, "_") => Spelling::Plain,
                concat!("mkl_lapack__", $name, "_64_") => Spelling::Sized(8),
            );

            // MKL's names for C. Intel Fortran on Windows calls the upper-case one too. Linux's loader would give
            // them to any variable of the same name, so there only the crates with this feature export them.
            #[cfg(any(windows, feature = "bare_names"))]
            $crate::export_each!($routine ($($argument: Reference),*) (f0, f1, f2, f3)
                $name => Spelling::Bare(None),
                stringify!($routine) => Spelling::Bare(None),
                concat!($name, "_64") => Spelling::Bare(Some(8)),
                concat!(stringify!($routine), "_64") => Spelling::Bare(Some(8)),
            );
        };
    };
}

/// Exports a routine by CBLAS's conventions. Its parameters after the layout follow, and then names for as many
/// floats as make four with its own.
#[macro_export]
macro_rules! export_cblas {
    ($routine:ident $name:literal ($($argument:ident: $kind:ty),*) ($($spare:ident),*) $cblas:expr) => {
        const _: () = {
            use $crate::{ByValue, Spelling};

            $crate::entry!($routine (layout: usize, $($argument: $kind),* $(, $spare: f64)*) [$($argument.reference(),)* layout.reference()]
                (layout: usize = layout, $($argument: $kind = $argument),*));

            const CBLAS: &$crate::Cblas = &$cblas;
            $crate::export_each!($routine (layout: usize, $($argument: $kind),*) ($($spare),*)
                concat!("cblas_", $name) => Spelling::Cblas(CBLAS, None),
                concat!("cblas_", $name, "_64") => Spelling::Cblas(CBLAS, Some(8)),
                concat!("cblas_", $name, "64_") => Spelling::Cblas(CBLAS, Some(8)),
                concat!("scipy_cblas_", $name) => Spelling::Cblas(CBLAS, Some(4)),
                concat!("scipy_cblas_", $name, "64_") => Spelling::Cblas(CBLAS, Some(8)),
            );
        };
    };
}

/// Defines a routine's `entry`, given its parameters, its arguments as Fortran would pass them, and what is passed
/// on. The program's LAPACK may be cancelled, and its XERBLA may throw, so it lets that unwind.
#[macro_export]
macro_rules! entry {
    ($routine:ident ($($parameter:ident: $kind:ty),*) $references:tt ($($name:ident: $passed:ty = $value:expr),*)) => {
        type Next = unsafe extern "C-unwind" fn($($name: $passed),*) -> usize;

        // SAFETY: in both, the caller keeps LAPACK's rules, and `next` is its routine of this name.
        unsafe extern "C-unwind" fn entry($($parameter: $kind,)* site: f64, symbol: f64) -> usize {
            unsafe {
                let forward = move |next| std::mem::transmute::<usize, Next>(next)($($value),*);
                match $crate::Symbol::pass_small([site, symbol], &$references, &$routine, forward) {
                    Some(result) => result,
                    None => slowly($($parameter,)* site, symbol),
                }
            }
        }

        // It is apart, so that a small call need not store its arguments.
        #[inline(never)]
        unsafe extern "C-unwind" fn slowly($($parameter: $kind,)* site: f64, symbol: f64) -> usize {
            unsafe {
                let forward = move |next| std::mem::transmute::<usize, Next>(next)($($value),*);
                $crate::Symbol::call([site, symbol], &$references, &$routine, &forward)
            }
        }
    };
}

/// Exports the `entry` that is in scope, under each of these names.
#[macro_export]
macro_rules! export_each {
    ($routine:ident $parameters:tt $spares:tt $($name:expr => $spelling:expr,)*) => {
        $($crate::export_each!(@one $routine $parameters $spares $name, $spelling);)*
    };
    (@zero $spare:ident) => { 0.0 };
    (@one $routine:ident ($($argument:ident: $kind:ty),*) ($($spare:ident),*) $name:expr, $spelling:expr) => {
        const _: () = {
            static SYMBOL: $crate::Symbol = $crate::Symbol::new($name, $spelling);

            cfg_select! {
                all(unix, target_arch = "x86_64") => {
                    #[unsafe(naked)]
                    #[unsafe(export_name = $name)]
                    unsafe extern "C" fn export() {
                        std::arch::naked_asm!("movq xmm4, [rsp]", "lea r11, [rip + {}]", "movq xmm5, r11", "jmp {}", sym SYMBOL, sym entry)
                    }
                }
                all(unix, target_arch = "aarch64") => {
                    #[unsafe(naked)]
                    #[unsafe(export_name = $name)]
                    unsafe extern "C" fn export() {
                        std::arch::naked_asm!("fmov d4, x30", "adrp x16, {0}", "add x16, x16, :lo12:{0}", "fmov d5, x16", "b {1}", sym SYMBOL, sym entry)
                    }
                }
                _ => {
                    #[unsafe(export_name = $name)]
                    unsafe extern "C-unwind" fn export($($argument: $kind),*) -> usize {
                        let symbol = f64::from_bits((&raw const SYMBOL).expose_provenance() as u64);
                        // SAFETY: passed on to the caller.
                        unsafe { entry($($argument,)* $($crate::export_each!(@zero $spare),)* 0.0, symbol) }
                    }
                }
            }
        };
    };
}

/// Exports what each library has once, given the names of its routines.
#[macro_export]
macro_rules! export_library {
    ($names:expr) => {
        /// Tells our libraries from a program's own.
        #[unsafe(no_mangle)]
        static gpu_solve_private_lapack_marker: u8 = 0;

        /// Julia calls this to send its calls here.
        #[unsafe(no_mangle)]
        extern "C" fn gpu_solve_julia() {
            $crate::take_over($names);
        }
    };
}
