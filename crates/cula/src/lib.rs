//! CULA's names, served by gpu_solve. This is only a mapping: every decision is `libgpu_solve`'s,
//! under the process's one set of options.

mod engine;
#[rustfmt::skip]
mod entries;
mod fortran;
mod framework;
mod outcome;

use std::ffi::c_int;

use gpu_solve_loader::Reference;

use self::entries::Status;

/// `culaFloatComplex` or `culaDoubleComplex`, which C passes by value.
#[repr(C)]
struct Complex<R>(R, R);

/// For an argument that is only read.
fn by_reference<T>(value: &T) -> Reference {
    std::ptr::from_ref(value).cast_mut().cast()
}

/// Runs gpu_solve's routine `name`, whose arguments are CULA's, in the same order.
///
/// # Safety
/// The arguments must be that routine's, and valid.
unsafe fn run(name: &str, arguments: &[Reference]) -> Status {
    outcome::of(|engine| {
        framework::require_initialised()?;
        outcome::require_memory()?;
        // SAFETY: passed on to the caller.
        outcome::check(unsafe { engine.run(name, size_of::<c_int>(), arguments) })
    })
}

/// Exports one function, whose result is an `int`, under each of the names. C's are quoted.
/// Fortran's are bare, and get gfortran's underscore, and on Windows also Intel Fortran's upper case.
macro_rules! export {
    ($($name:literal)* $($fortran:ident)* ($($parameters:tt)*) $body:expr) => {
        export!(@each $($name)* $($fortran)*; ($($parameters)*) $body);
    };
    (@each $($name:literal)* $($fortran:ident)*; $parameters:tt $body:expr) => {
        $(export!(@one $name, $parameters $body);)*
        $(
            export!(@one concat!(stringify!($fortran), "_"), $parameters $body);
            #[cfg(windows)]
            pastey::paste! { export!(@one stringify!([<$fortran:upper>]), $parameters $body); }
        )*
    };
    (@one $name:expr, ($($argument:ident: $kind:ty),*) $body:expr) => {
        const _: () = {
            #[unsafe(export_name = $name)]
            #[allow(unused_unsafe, reason = "some take no pointer")]
            unsafe extern "C" fn entry($($argument: $kind),*) -> c_int {
                // SAFETY: the caller passes the arguments that cula.h or the modules declare.
                let result = unsafe { $body };
                result as c_int
            }
        };
    };
}
use export;
