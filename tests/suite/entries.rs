//! Small unknowns and small imaginary parts are as right as the large ones.

use gpu_solve::private::Element;
use gpu_solve::{Complex64, Scalar, Solver, with_type};
use gpu_solve_cli::testbed::{Dense, Family, entry_error};

use crate::support::{cpu, every_kernel, gpu, sim, with};

const FAMILIES: [Family; 5] = [
    Family::WeakCouplings,
    Family::Decaying,
    Family::SmallImaginary,
    Family::Interleaved,
    Family::ScaledRows,
];

fn solve<T: Scalar>(solver: &Solver, a: &Dense<T>, b: &Dense<T>) -> Dense<T> {
    let mut x = b.clone();
    solver.gesv(a.clone().matrix(), &mut vec![0; a.rows], x.matrix()).unwrap();
    x
}

/// The worst entry is within four times that of a `peer` that uses the type's own arithmetic.
fn within_four_times(solvers: &[Solver], peer: &Solver, n: usize) {
    for (element, family) in Element::ALL.into_iter().flat_map(|e| FAMILIES.map(|f| (e, f))) {
        with_type!(element, T => {
            let a = Dense::<T>::of(family, n, n, 1);
            let b = a.right_hand_sides(family, 4);
            let allowed = entry_error(&a, &solve(peer, &a, &b), &b);
            for solver in solvers {
                let error = entry_error(&a, &solve(solver, &a, &b), &b);
                println!("{element:?} {family:?}: {error:.1e} against {allowed:.1e}");
                assert!(error <= 4.0 * allowed);
            }
        })
    }
}

#[test]
fn sim_entries_are_as_right_as_the_peers() {
    let options =
        ["block_size=128", "block_size=32 device=0,0", "block_size=32 memory_limit=450KiB"];
    let solvers = options.map(|options| sim(&format!("getrf=tensor {options}")));
    within_four_times(&solvers, &cpu(""), 400);
}

/// At this size, Hopper may take three real products in z too.
#[test]
#[ignore = "needs a GPU"]
fn gpu_entries_are_as_right_as_cusolvers() {
    within_four_times(&[gpu("")], &gpu("getrf=fast"), 6200);
    within_four_times(&every_kernel("getrf=tensor"), &gpu("getrf=fast"), 1500);
}

/// Each part of the odd unknowns, and of the even ones, is right to so many `roundings` of the
/// largest of its kind, beside a solve in plain double precision.
fn small_parts_are_right<T: Scalar>(solver: &Solver, n: usize, roundings: f64) {
    for family in [Family::WeakCouplings, Family::SmallImaginary, Family::Interleaved] {
        let a = Dense::<T>::of(family, n, n, 1);
        let b = a.right_hand_sides(family, 1);
        let wide = |a: &Dense<T>| Dense::from_fn(n, a.columns, 0, |i, j, _| a.column(j)[i].widen());
        let exact: Dense<Complex64> = solve(&with(solver, "getrf=fast"), &wide(&a), &wide(&b));
        let found = solve(solver, &a, &b);
        for first in 0..2 {
            let pairs = || found.data.iter().zip(&exact.data).skip(first).step_by(2);
            for part in [|z: Complex64| z.re.abs(), |z: Complex64| z.im.abs()] {
                let size = pairs().map(|(_, &x)| part(x)).fold(0.0, f64::max);
                let allowed = roundings * T::ELEMENT.epsilon() * size;
                let is_right = pairs().all(|(x, exact)| part(x.widen() - exact) <= allowed);
                assert!(is_right, "{:?} {family:?}", T::ELEMENT);
            }
        }
    }
}

#[test]
fn sim_small_parts_are_right() {
    for element in Element::ALL {
        with_type!(element, T => small_parts_are_right::<T>(&sim("getrf=tensor block_size=128"), 400, 16.0));
    }
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_small_parts_are_right() {
    for element in Element::ALL {
        with_type!(element, T => small_parts_are_right::<T>(&gpu(""), 6200, 64.0));
    }
}
