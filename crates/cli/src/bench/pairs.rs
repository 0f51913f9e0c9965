//! The comparisons of geqrf, orgqr, gels, sygv and gemm on the device.

use gpu_solve::private::{Arithmetic, Element, Region};
use gpu_solve::{Complex64, Half, Report, Scalar, Solver, Transpose};
use gpu_solve_cli::testbed::{Dense, Family, distance, times};

use super::place::Place;
use super::request::Routine;
use super::setup::Bench;
use super::table::Row;
use super::trial::Trial;
use super::vendor::Call;
use crate::outcome::Outcome;

struct Case<'a, T: Scalar> {
    routine: Routine,
    family: Family,
    /// A and B, as each run gets them.
    given: [Dense<T>; 2],
    /// A, B and C.
    places: [Place<'a, T>; 3],
    tau: Vec<T>,
    w: Vec<T::Real>,
}

impl<'a, T: Scalar> Case<'a, T> {
    fn new(bench: &'a Bench, family: Family, n: usize) -> Outcome<Self> {
        let (routine, k) = (bench.request.routine, bench.request.terms.unwrap_or(n));
        let ([square, none], mut tau) =
            ([n, 0].map(|n| move || Dense::<T>::of(family, n, n, 1)), vec![T::zero(); n]);
        let mut given = match routine {
            Routine::Gemm => [Dense::of(family, n, k, 1), Dense::of(family, k, n, 2)],
            Routine::Gels => [square(), Dense::of(Family::Random, n, bench.request.nrhs, 2)],
            Routine::Sygv => {
                [square().hermitian_part(), Dense::positive_definite(Family::Random, n, 2)]
            }
            _ => [square(), none()],
        };
        if routine == Routine::Orgqr {
            bench.solvers[0].geqrf(given[0].matrix(), &mut tau)?;
        }
        let c = if routine == Routine::Gemm { Dense::zeros(n, n) } else { none() };
        let place = |matrix: Dense<T>| {
            let gpu = bench.gpu.filter(|_| !matrix.data.is_empty());
            Place::new(matrix, gpu)
        };
        let places = [place(given[0].clone())?, place(given[1].clone())?, place(c)?];
        Ok(Self { routine, family, given, places, tau, w: bytemuck::zeroed_vec(n) })
    }

    /// The peer's name and its call, which has a `vector` for τ or for the eigenvalues.
    fn peer(&mut self, vector: Region) -> (&'static str, Call) {
        let [a, b, c] = self.places.each_mut().map(Place::view);
        match self.routine {
            Routine::Geqrf => ("cuSOLVER", Call::Geqrf { a, tau: vector }),
            Routine::Orgqr => ("cuSOLVER", Call::Orgqr { a, tau: vector }),
            Routine::Gels => ("cuSOLVER", Call::Gels { a, tau: vector, b }),
            Routine::Sygv => ("cuSOLVER", Call::Sygvd { a, b, w: vector }),
            _ => ("cuBLAS", Call::Gemm { a, b, c }),
        }
    }
}

impl<T: Scalar> Trial for Case<'_, T> {
    fn matrix(&self) -> (Element, Family, usize) {
        (T::ELEMENT, self.family, self.given[0].rows)
    }

    fn reset(&mut self) -> Outcome {
        self.places.iter_mut().zip(&self.given).try_for_each(|(place, given)| place.set(given))
    }

    fn run_ours(&mut self, solver: &Solver) -> gpu_solve::Result<Report> {
        let ([a, b, c], plain) = (&mut self.places, Transpose::No);
        match self.routine {
            Routine::Geqrf => solver.geqrf(a.matrix()?, &mut self.tau),
            Routine::Orgqr => solver.orgqr(a.matrix()?, &self.tau),
            Routine::Gels => solver.gels::<T>(a.matrix()?, b.matrix()?, plain),
            Routine::Sygv => {
                solver.sygv::<T>(a.matrix()?, b.matrix()?, &mut self.w, true, Half::Lower)
            }
            _ => solver.gemm(
                T::one(),
                (a.input()?, plain),
                (b.input()?, plain),
                T::zero(),
                c.matrix()?,
            ),
        }
    }

    fn error(&mut self) -> Outcome<f64> {
        let ([a, b], [first, second, c]) = (&self.given, &mut self.places);
        let v = Dense::<Complex64>::of(Family::Random, a.rows, 1, 7).data;
        let length = |x: Vec<Complex64>| x.iter().map(|entry| entry.norm_sqr()).sum::<f64>().sqrt();
        Ok(match self.routine {
            Routine::Geqrf => {
                let factors = first.get()?;
                let entry = |i: usize, j: usize| {
                    if i <= j { factors.column(j)[i].widen() } else { Complex64::ZERO }
                };
                let r = Dense::<T>::from_fn(a.rows, a.rows, 0, |i, j, _| entry(i, j));
                (length(times(&r, &v)) / length(times(a, &v)) - 1.0).abs()
            }
            Routine::Orgqr => (length(times(first.get()?, &v)) / length(v) - 1.0).abs(),
            Routine::Gels => {
                let [x, b] = [second.get()?, b]
                    .map(|all| Vec::from_iter(all.column(0).iter().map(|entry| entry.widen())));
                distance(&times(a, &x), &b)
            }
            Routine::Sygv => {
                let (z, values) = (first.get()?, self.w.iter().map(|value| value.widen()));
                let weighted: Vec<_> =
                    v.iter().zip(values).map(|(entry, value)| entry * value).collect();
                distance(&times(b, &times(z, &weighted)), &times(a, &times(z, &v)))
            }
            _ => distance(&times(c.get()?, &v), &times(a, &times(b, &v))),
        })
    }
}

/// The vendor's routine in each of its modes, if there is a real GPU, and then ours under each limit.
pub fn compare<T: Scalar>(bench: &Bench, family: Family, n: usize) -> Outcome<Vec<Row>> {
    let (mut case, mut rows) = (Case::<T>::new(bench, family, n)?, Vec::new());
    let emulating = bench.emulating.as_ref().filter(|_| !T::ELEMENT.is_single());
    for (vendor, mode) in [(bench.vendor.as_ref(), ""), (emulating, " emulated")] {
        let Some((gpu, vendor)) = bench.gpu.zip(vendor.filter(|vendor| !vendor.is_simulated()))
        else {
            continue;
        };
        let vector = gpu.allocate(size_of_val(&case.tau[..]))?;
        gpu.stream().write(vector.region(), &case.tau)?;
        let (name, call) = case.peer(vector.region());
        let mut peer = vendor.prepare(call)?;
        let timing = bench.time(&mut case, Case::reset, |_| (peer.run)())?;
        gpu.stream().read(vector.region().part(..size_of_val(&case.w[..]), ..), &mut case.w)?;
        rows.push(case.row(&format!("{name}{mode}"), timing, peer.workspace.region().bytes())?);
    }
    let peer = rows.first().cloned();
    for solver in &bench.solvers {
        rows.push(case.measure_ours(bench, solver)?.0);
    }
    peer.inspect(|peer| rows.iter_mut().for_each(|row| row.compare_with(peer)));
    Ok(rows)
}
