//! The exported functions.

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
            unsafe extern "C" fn entry($($argument: $kind),*) -> std::ffi::c_int {
                // SAFETY: the caller passes the arguments that cula.h or the modules declare.
                let result = unsafe { $body };
                result as std::ffi::c_int
            }
        };
    };
}
pub(crate) use export;
