//! OpenBLAS, the CPU backend's peer, if this machine has it.

use std::ffi::{CStr, c_char};

use gpu_solve::{Half, Scalar};
use libloading::Library;

use super::problem::{Contender, Problem, Summary};
use crate::outcome::Outcome;

type Getrf<T> = unsafe extern "C" fn(&i32, &i32, *mut T, &i32, *mut i32, &mut i32);
#[rustfmt::skip]
type Getrs<T> = unsafe extern "C" fn(&u8, &i32, &i32, *const T, &i32, *const i32, *mut T, &i32, &mut i32, usize);
type Potrf<T> = unsafe extern "C" fn(&u8, &i32, *mut T, &i32, &mut i32, usize);
type Potrs<T> =
    unsafe extern "C" fn(&u8, &i32, &i32, *const T, &i32, *mut T, &i32, &mut i32, usize);

fn uplo(half: Half) -> u8 {
    if half == Half::Lower { b'L' } else { b'U' }
}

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
        let (n, a, letter) =
            (problem.a.rows as i32, problem.a.data.as_mut_ptr(), T::ELEMENT.letter());
        // SAFETY: the signatures are LAPACK's, and the arrays have these sizes.
        unsafe {
            if let Some(half) = problem.half {
                let potrf = self.library.get::<Potrf<T>>(format!("{letter}potrf_"))?;
                potrf(&uplo(half), &n, a, &n, &mut 0, 1);
            } else {
                let getrf = self.library.get::<Getrf<T>>(format!("{letter}getrf_"))?;
                getrf(&n, &n, a, &n, problem.pivots.as_mut_ptr(), &mut 0);
            }
        }
        if problem.routine.is_driver() { self.solve(problem) } else { Ok(()) }
    }

    fn solve(&mut self, problem: &mut Problem<T>) -> Outcome {
        let (n, a, letter) = (problem.a.rows as i32, problem.a.data.as_ptr(), T::ELEMENT.letter());
        let (nrhs, x) = (problem.x.columns as i32, problem.x.data.as_mut_ptr());
        // SAFETY: as in `run`.
        unsafe {
            if let Some(half) = problem.half {
                let potrs = self.library.get::<Potrs<T>>(format!("{letter}potrs_"))?;
                potrs(&uplo(half), &n, &nrhs, a, &n, x, &n, &mut 0, 1);
            } else {
                let getrs = self.library.get::<Getrs<T>>(format!("{letter}getrs_"))?;
                getrs(&b'N', &n, &nrhs, a, &n, problem.pivots.as_ptr(), x, &n, &mut 0, 1);
            }
        }
        Ok(())
    }

    fn summary(&self) -> Summary {
        Summary { name: "OpenBLAS".to_owned(), ..Summary::default() }
    }
}
