//! The SVD and the eigensolver return an error when any allocation that grows with n fails. This
//! is a program of its own because it replaces the allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use gpu_solve::{ErrorKind, Half, Matrix, Result, Solver};
use gpu_solve_cli::testbed::{Dense, Family};

const N: usize = 70;

/// A vector of N numbers is at least this large, and no message is.
const LEAST_FAILING_BYTES: usize = N * size_of::<f64>();

thread_local! {
    /// The large allocations that this thread may make before one fails.
    static GRANTED: Cell<Option<usize>> = const { Cell::new(None) };
}

struct Failing;

// SAFETY: it is the system's allocator, but for returning null, which any allocator may.
unsafe impl GlobalAlloc for Failing {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if let Some(granted) = GRANTED.get().filter(|_| layout.size() >= LEAST_FAILING_BYTES) {
            GRANTED.set(granted.checked_sub(1));
            if granted == 0 {
                return std::ptr::null_mut();
            }
        }
        // SAFETY: passed on to the caller.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, address: *mut u8, layout: Layout) {
        // SAFETY: passed on to the caller.
        unsafe { System.dealloc(address, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Failing = Failing;

/// Fails each large allocation of `call` in turn. It is given A, a matrix for results, and the values.
fn assert_survives(
    original: &Dense<f64>,
    call: impl Fn(&mut Dense<f64>, &mut Dense<f64>, &mut [f64]) -> Result<()>,
) {
    let fresh = || (original.clone(), original.clone(), vec![0.0; N]);
    let mut expected = fresh();
    call(&mut expected.0, &mut expected.1, &mut expected.2).unwrap();
    for granted in 0.. {
        let mut arrays = fresh();
        GRANTED.set(Some(granted));
        let outcome = call(&mut arrays.0, &mut arrays.1, &mut arrays.2);
        let has_failed = GRANTED.take().is_none();
        let Err(error) = outcome else {
            assert!(!has_failed && granted > 5 && arrays == expected);
            return;
        };
        assert!(error.kind() == ErrorKind::OutOfMemory && arrays == fresh(), "{error}");
        assert!(error.to_string().contains("host memory"), "{error}");
    }
}

#[test]
fn each_failed_allocation_gives_an_error_and_leaves_the_arrays() {
    let mut solver = Solver::new();
    solver.set_option("backend", "cpu").unwrap();
    for family in [Family::Random, Family::ScaledColumns] {
        for vectors in [false, true] {
            assert_survives(&Dense::of(family, N, N, 1), |a, _, w| {
                solver.eigh(a.matrix(), w, vectors, Half::Upper).map(drop)
            });
            for (m, n) in [(N, N), (2 * N, N), (N, N + 9)] {
                assert_survives(&Dense::of(family, m, n, 1), |a, result, s| {
                    let result = vectors.then(|| result.matrix());
                    let (u, vt) = if m >= n { (result, None) } else { (None, result) };
                    solver.svd(Matrix::new(&a.data, m, n)?, s, u, vt).map(drop)
                });
            }
        }
    }
}
