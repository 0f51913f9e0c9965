//! The split-precision LU is about as accurate as a plain one, on any kind of matrix.

use gpu_solve::private::{Element, Engine, EngineCounts};
use gpu_solve::{Complex32, Complex64, Report, Scalar, Solver};
use gpu_solve_cli::testbed::{Dense, Family, distance, factor_error, times};

use crate::support::{MIB, every_kernel, gpu, limited, own_gpu, sim, with};

fn error_of<T: Scalar>(solver: &Solver, a: &Dense<T>) -> (f64, Report) {
    let (mut factors, mut pivots) = (a.clone(), vec![0; a.rows.min(a.columns)]);
    let report = solver.getrf(factors.matrix(), &mut pivots).unwrap();
    (factor_error(a, &factors, &pivots), report)
}

/// Row-scaled, with the large rows large in only half of the columns.
fn patchy<T: Scalar>(m: usize, n: usize) -> Dense<T> {
    Dense::from_fn(m, n, 9, |i, j, rng| {
        Complex64::new(rng.f64() - 0.5, rng.f64() - 0.5)
            * if i % 50 == 0 && j % 2 == 0 { 1e15 } else { 1.0 }
    })
}

pub fn within_twice<T: Scalar>(ours: &Solver, peer: &Solver, n: usize) {
    within_twice_at::<T>(ours, peer, n, n);
}

fn within_twice_at<T: Scalar>(ours: &Solver, peer: &Solver, m: usize, n: usize) {
    let families =
        Family::all().iter().map(|&family| (Some(family), Dense::<T>::of(family, m, n, 1)));
    for (family, a) in families.chain([(None, patchy(m, n))]) {
        let ((error, report), (allowed, _)) = (error_of(ours, &a), error_of(peer, &a));
        println!(
            "{:?} {family:?}: {:.2} times the peer's error; {}",
            T::ELEMENT,
            error / allowed,
            report.reason
        );
        assert!(error <= 2.0 * allowed, "{family:?}: {error:e} against {allowed:e}");
        let stays_fast = matches!(
            family,
            Some(
                Family::Random
                    | Family::BoundaryElement
                    | Family::ScaledColumns
                    | Family::NearOverflow
                    | Family::NearUnderflow
            )
        );
        let EngineCounts { tf32, fp32, .. } = report.details.engines;
        assert!(!stays_fast || tf32 + fp32 == 0, "{family:?}: {report}");
        // A GeForce card's splits are no quicker than its FP32.
        let has_tf32 = ours.platform().cards().unwrap()[0].has(Engine::Tf32)
            && ours.option("profile").unwrap() == "auto";
        let decays = family == Some(Family::Decaying);
        assert!(!decays || !has_tf32 || fp32 == 0, "{report}");
    }
}

/// D M D, as when some unknowns and their equations are in other units. No norm shows an error in
/// the small ones, so each entry of x is checked. A few roundings decide the error of one solution,
/// and may cancel by luck, so each matrix has several.
fn other_units<T: Scalar>(solver: &Solver, n: usize) {
    let graded = |i: usize| 10f64.powf(6.0 - 12.0 * i as f64 / n as f64);
    let scalings: [&(dyn Fn(usize) -> f64 + Sync); 3] = [
        &|i| if i == 3 { 1e12 } else { 1.0 },
        &|i| if i % (n / 5) == 9 { 1e10 } else { 1.0 },
        &graded,
    ];
    let peer = with(solver, "getrf=fast device=0 memory_limit=auto");
    let ratio = |d: &(dyn Fn(usize) -> f64 + Sync), seed| {
        let d: Vec<f64> = (0..n).map(d).collect();
        let a = Dense::<T>::from_fn(n, n, seed, |i, j, rng| {
            (d[i] * (rng.f64() - 0.5 + f64::from(i == j) * (n as f64).sqrt()) * d[j]).into()
        });
        let signs = Dense::<Complex64>::from_fn(n, 8, seed, |_, _, rng| {
            if rng.bool() { 1.0 } else { -1.0 }.into()
        });
        let sums =
            |j| times(&a, &signs.column(j).iter().zip(&d).map(|(x, d)| x / d).collect::<Vec<_>>());
        let sums: Vec<_> = (0..signs.columns).map(sums).collect();
        let [error, allowed] = [solver, &peer].map(|solver| {
            let mut x = Dense::<T>::from_fn(n, sums.len(), 0, |i, j, _| sums[j][i]);
            solver.gesv(a.clone().matrix(), &mut vec![0; n], x.matrix()).unwrap();
            let scaled = x.data.iter().zip(d.iter().cycle()).map(|(x, d)| x.widen() * d);
            distance(&scaled.collect::<Vec<_>>(), &signs.data)
        });
        error / allowed
    };
    for d in scalings {
        let ratios: Vec<f64> = (1..=12).map(|seed| ratio(d, seed)).collect();
        let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
        println!("{:?}: {mean:.2} times the peer's error, from {ratios:.2?}", T::ELEMENT);
        assert!(mean <= 2.0 && ratios.iter().all(|&ratio| ratio <= 4.0));
    }
}

#[test]
fn sim_unknowns_in_other_units_stay_accurate() {
    other_units::<f32>(&sim("getrf=tensor block_size=200"), 400);
    other_units::<Complex32>(&sim("getrf=tensor block_size=200"), 400);
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_unknowns_in_other_units_stay_accurate() {
    other_units::<f32>(&gpu("getrf=tensor"), 2000);
    other_units::<Complex32>(&gpu("getrf=tensor"), 2000);
}

#[test]
fn sim_split_is_within_twice_the_plain_error() {
    let (ours, peer) = (sim("getrf=tensor block_size=64"), sim("getrf=fast block_size=64"));
    within_twice::<f32>(&ours, &peer, 400);
    within_twice::<Complex32>(&ours, &peer, 400);
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_split_is_within_twice_cusolvers_error() {
    for ours in every_kernel("getrf=tensor") {
        within_twice::<f32>(&ours, &gpu("getrf=fast"), 3000);
        within_twice::<Complex32>(&ours, &gpu("getrf=fast"), 3000);
    }
}

/// Products inside a wide panel are split too, unless an update runs beside it.
#[test]
fn sim_wide_panels_keep_the_accuracy() {
    let (ours, peer) = (sim("getrf=tensor block_size=192"), sim("getrf=fast block_size=192"));
    within_twice::<f32>(&ours, &peer, 520);
    within_twice::<Complex32>(&ours, &peer, 520);
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_wide_panels_keep_the_accuracy() {
    let peer = gpu("getrf=fast");
    within_twice_at::<Complex32>(&gpu("getrf=tensor block_size=768"), &peer, 24_000, 2000);
    within_twice_at::<f32>(&gpu("getrf=tensor block_size=1152"), &peer, 18_000, 2400);
    within_twice::<f64>(&gpu("getrf=tensor block_size=1536"), &peer, 5000);
}

/// On Hopper, updates this large take three real products.
#[test]
#[ignore = "needs a GPU"]
fn gpu_double_complex_is_within_twice_cusolvers_error() {
    within_twice::<Complex64>(&gpu("getrf=tensor block_size=1024"), &gpu("getrf=fast"), 6500);
}

/// Three real products would give the imaginary parts the errors of the real ones.
#[test]
#[ignore = "needs a GPU"]
fn gpu_keeps_small_imaginary_parts() {
    let entries = |columns, seed| {
        Dense::<Complex32>::from_fn(2000, columns, seed, |_, _, rng| {
            Complex64::new(rng.f64() - 0.5, 1e-6 * (rng.f64() - 0.5))
        })
    };
    let (a, b) = (entries(2000, 1), entries(1, 2));
    let [ours, peer] = ["getrf=tensor", "getrf=fast"].map(|options| {
        let mut x = b.clone();
        gpu(options).system(a.clone().matrix(), x.matrix()).unwrap();
        x.data
    });
    let gap: f32 = ours.iter().zip(&peer).map(|(ours, peer)| (ours.im - peer.im).abs()).sum();
    assert!(gap < 0.02 * peer.iter().map(|entry| entry.im.abs()).sum::<f32>());
}

#[test]
fn sim_slabs_and_workers_keep_the_accuracy_and_the_tensor_cores() {
    let peer = sim("getrf=fast block_size=32");
    for options in ["memory_limit=450KiB", "device=0,0,0", "device=0,0 memory_limit=800KiB"] {
        let ours = sim(&format!("getrf=tensor block_size=32 {options}"));
        within_twice::<f32>(&ours, &peer, 400);
        within_twice::<Complex32>(&ours, &peer, 400);
        other_units::<f32>(&with(&ours, "block_size=50"), 400);
    }
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_slabs_and_workers_keep_the_accuracy_and_the_tensor_cores() {
    let ours = own_gpu("getrf=tensor block_size=128");
    let (slabs, workers) = (limited(&ours, 20 * MIB), with(&ours, "device=0,0"));
    within_twice::<Complex32>(&slabs, &own_gpu("getrf=fast"), 2500);
    within_twice::<f32>(&workers, &own_gpu("getrf=fast"), 2500);
    other_units::<Complex32>(&slabs, 2000);
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_gives_the_same_bits_every_time() {
    for (options, m, n) in [("", 5000, 5000), ("", 24_000, 4000), ("device=0,0", 4000, 4000)] {
        let (solver, original) =
            (with(&gpu("getrf=tensor"), options), Dense::<Complex32>::of(Family::Random, m, n, 1));
        let [first, second, third] = [0; 3].map(|_| {
            let mut a = original.clone();
            solver.getrf(a.matrix(), &mut vec![0; n]).unwrap();
            a
        });
        assert!(first == second && second == third, "{m} x {n} with {options:?}");
    }
}

/// cuBLAS reads these when a handle is made, so the test runs again in a process that has them.
#[test]
#[ignore = "needs a GPU"]
fn gpu_variables_do_not_lower_the_precision() {
    const VARIABLES: [(&str, &str); 4] = [
        ("NVIDIA_TF32_OVERRIDE", "1"),
        ("CUBLAS_EMULATE_DOUBLE_PRECISION", "1"),
        ("CUBLAS_FIXEDPOINT_EMULATION_MANTISSA_BIT_COUNT", "24"),
        ("CUBLAS_EMULATION_STRATEGY", "eager"),
    ];
    if VARIABLES.iter().any(|(name, _)| std::env::var_os(name).is_none()) {
        let name = "accuracy::gpu_variables_do_not_lower_the_precision";
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        let ran = again.args([name, "--exact", "--ignored"]).envs(VARIABLES).output().unwrap();
        let said = String::from_utf8_lossy(&ran.stdout);
        return assert!(ran.status.success() && said.contains("1 passed"), "{said}");
    }
    for element in Element::ALL {
        gpu_solve::with_type!(element, T => {
            let a = Dense::<T>::of(Family::Random, 4096, 4096, 1);
            for method in ["getrf=tensor", "getrf=fast", "getrf=legacy"] {
                // The usual error is about 250 roundings, and TF32 makes it hundreds of times that.
                let roundings = error_of(&gpu(method), &a).0 / element.epsilon();
                assert!(roundings < 1000.0, "{element:?} with {method}: {roundings}");
            }
        })
    }
}
