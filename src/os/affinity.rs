//! Changes, for a while, the cores on which this thread and those that it starts may run.

use std::ffi::{CStr, c_int};

/// Puts this thread's affinity back when it is dropped.
pub struct Affinity(libc::cpu_set_t);

const SET_BYTES: usize = size_of::<libc::cpu_set_t>();

impl Affinity {
    /// Keeps to those of its cores that are `near`, unless they are fewer than so many `threads`.
    pub fn narrow(near: &[usize], threads: usize) -> Option<Self> {
        // SAFETY: each set has the size asked for, each core is within it, and zero is an empty set.
        unsafe {
            let (mut before, mut both) = std::mem::zeroed();
            if near.is_empty() || libc::sched_getaffinity(0, SET_BYTES, &mut before) != 0 {
                return None;
            }
            near.iter()
                .filter(|&&core| {
                    core < libc::CPU_SETSIZE as usize && libc::CPU_ISSET(core, &before)
                })
                .for_each(|&core| libc::CPU_SET(core, &mut both));
            let are_enough = libc::CPU_COUNT(&both) as usize >= threads.max(1);
            (are_enough && libc::sched_setaffinity(0, SET_BYTES, &both) == 0).then(|| Self(before))
        }
    }

    /// Takes all of OpenMP's places. Under `OMP_PROC_BIND`, its runtime pins the main thread to one core,
    /// and outside a parallel region the others are idle.
    ///
    /// `None` if the program has no OpenMP, binds no threads, or is in a parallel region.
    pub fn widen() -> Option<Self> {
        // SAFETY: the signatures are omp.h's, each buffer has the size asked for, and zero is an
        // empty set.
        unsafe {
            let in_parallel: unsafe extern "C" fn() -> c_int = openmp(c"omp_in_parallel")?;
            let places: unsafe extern "C" fn() -> c_int = openmp(c"omp_get_num_places")?;
            let size_of_place: unsafe extern "C" fn(c_int) -> c_int =
                openmp(c"omp_get_place_num_procs")?;
            let cores_of_place: unsafe extern "C" fn(c_int, *mut c_int) =
                openmp(c"omp_get_place_proc_ids")?;
            let mut before = std::mem::zeroed();
            if in_parallel() != 0
                || places() == 0
                || libc::sched_getaffinity(0, SET_BYTES, &mut before) != 0
            {
                return None;
            }
            let mut all = before;
            for place in 0..places() {
                let mut cores = vec![0; size_of_place(place) as usize];
                cores_of_place(place, cores.as_mut_ptr());
                cores
                    .into_iter()
                    .filter(|&core| core < libc::CPU_SETSIZE)
                    .for_each(|core| libc::CPU_SET(core as usize, &mut all));
            }
            (libc::sched_setaffinity(0, SET_BYTES, &all) == 0).then(|| Self(before))
        }
    }
}

impl Drop for Affinity {
    fn drop(&mut self) {
        // SAFETY: the set came from `sched_getaffinity`.
        unsafe { libc::sched_setaffinity(0, SET_BYTES, &self.0) };
    }
}

/// # Safety
/// `F` must be the function's type.
unsafe fn openmp<F: Copy>(name: &CStr) -> Option<F> {
    // SAFETY: passed on to the caller. The program's own runtime stays loaded.
    unsafe { libloading::os::unix::Library::this().get::<F>(name).ok().map(|function| *function) }
}
