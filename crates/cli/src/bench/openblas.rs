//! OpenBLAS, the CPU backend's peer, if this machine has it.

use std::ffi::{CStr, c_char};

use gpu_solve::Scalar;
use libloading::Library;

use super::Routine;
use super::contender::{Contender, Problem, Summary};
use crate::Outcome;

type Getrf<T> = unsafe extern "C" fn(&i32, &i32, *mut T, &i32, *mut i32, &mut i32);
type Getrs<T> = unsafe extern "C" fn(
    &u8,
    &i32,
    &i32,
    *const T,
    &i32,
    *const i32,
    *mut T,
    &i32,
    &mut i32,
    usize,
);

pub struct OpenBlas {
    library: Library,
    pub description: String,
}

impl OpenBlas {
    pub fn load() -> Outcome<Self> {
        // SAFETY: loading OpenBLAS only starts its threads, and the function returns a static string.
        unsafe {
            let library = Library::new("libopenblas.so.0")?;
            let config =
                library.get::<unsafe extern "C" fn() -> *const c_char>("openblas_get_config")?;
            Ok(Self {
                description: CStr::from_ptr(config()).to_string_lossy().into_owned(),
                library,
            })
        }
    }
}

impl<T: Scalar> Contender<T> for &OpenBlas {
    fn run(&mut self, problem: &mut Problem<T>) -> Outcome {
        let n = problem.a.rows as i32;
        // SAFETY: the signature is LAPACK's, and the arrays have these sizes.
        unsafe {
            let getrf = self.library.get::<Getrf<T>>(format!("{}getrf_", T::ELEMENT.letter()))?;
            getrf(&n, &n, problem.a.data.as_mut_ptr(), &n, problem.pivots.as_mut_ptr(), &mut 0);
        }
        if matches!(problem.routine, Routine::Gesv | Routine::System) {
            self.solve(problem)
        } else {
            Ok(())
        }
    }

    fn solve(&mut self, problem: &mut Problem<T>) -> Outcome {
        let (n, nrhs, x) =
            (problem.a.rows as i32, problem.x.columns as i32, problem.x.data.as_mut_ptr());
        // SAFETY: as in `run`.
        unsafe {
            let getrs = self.library.get::<Getrs<T>>(format!("{}getrs_", T::ELEMENT.letter()))?;
            getrs(
                &b'N',
                &n,
                &nrhs,
                problem.a.data.as_ptr(),
                &n,
                problem.pivots.as_ptr(),
                x,
                &n,
                &mut 0,
                1,
            );
        }
        Ok(())
    }

    fn summary(&self) -> Summary {
        Summary { name: "OpenBLAS".to_owned(), ..Summary::default() }
    }
}
