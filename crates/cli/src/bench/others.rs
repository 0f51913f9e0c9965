//! The comparisons of fft2 on a host array, and of svd, eigh and getri on the device.

use gpu_solve::private::{
    Adjustment, Buffer, Decomposition, Element, Kernels, Op, Pivots, Region, Rejection, Svd, View,
};
use gpu_solve::{Complex32, Complex64, Direction, Half, Report, Scalar, Solver};
use gpu_solve_cli::testbed::{Dense, Family, distance, times};

use super::gpu::Gpu;
use super::place::Place;
use super::request::Routine;
use super::setup::Bench;
use super::table::Row;
use super::trial::Trial;
use super::vendor::{Call, Prepared, Run, Vendor};
use crate::outcome::Outcome;

struct Case<'a, T: Scalar> {
    routine: Routine,
    family: Family,
    original: Dense<T>,
    /// For getri, the factors and pivots that each run starts from.
    factors: Option<(Dense<T>, Vec<i32>)>,
    a: Place<'a, T>,
    /// U and Vᴴ, for svd.
    vectors: Vec<Place<'a, T>>,
    values: Vec<T::Real>,
}

/// The vendor's routine, with the memory that it is given before its clock starts.
struct Peer<'a> {
    name: &'static str,
    run: Run<'a>,
    /// Where its values are, if it has any.
    values: Region,
    /// Where its result is, if not in A.
    result: Option<View>,
    memory: Vec<Buffer>,
}

impl<'a, T: Scalar> Case<'a, T> {
    fn new(bench: &'a Bench, family: Family, n: usize) -> Outcome<Self> {
        let (routine, mut original) = (bench.request.routine, Dense::<T>::of(family, n, n, 1));
        if routine == Routine::Eigh {
            original = original.hermitian_part();
        }
        let mut factors = None;
        if routine == Routine::Getri {
            let (mut a, mut pivots) = (original.clone(), vec![0; n]);
            bench.solvers[0].getrf(a.matrix(), &mut pivots)?;
            factors = Some((a, pivots));
        }
        let place =
            || Place::new(original.clone(), bench.gpu.filter(|_| !routine.starts_on_host()));
        let vectors = (0..if routine == Routine::Svd { 2 } else { 0 })
            .map(|_| place())
            .collect::<Outcome<_>>()?;
        Ok(Self {
            routine,
            family,
            a: place()?,
            original,
            factors,
            vectors,
            values: bytemuck::zeroed_vec(n),
        })
    }

    fn peer<'b>(&mut self, gpu: &'b Gpu, vendor: &'b dyn Vendor, by: Svd) -> Outcome<Peer<'b>> {
        let (a, stream, mut memory) = (self.a.view(), gpu.stream(), Vec::new());
        let mut keep = |buffer: Buffer| {
            memory.push(buffer);
            memory[memory.len() - 1].region()
        };
        let (mut values, mut result) = (Region::NONE, None);
        gpu.device.prepare(T::ELEMENT, &[Kernels::Matrix])?;
        let (name, run): (_, Run) = match (&mut self.vectors[..], &self.factors) {
            (_, Some((_, narrow))) => {
                let b = View::packed(keep(gpu.allocate(a.region().bytes())?), a.shape());
                let pivots = keep(gpu.allocate(narrow.len() * Pivots::BYTES)?);
                stream.write(pivots, &narrow.iter().copied().map(i64::from).collect::<Vec<_>>())?;
                let Prepared { mut run, workspace } =
                    vendor.prepare(Call::Getrs { a, pivots, b })?;
                keep(workspace);
                result = Some(b);
                let invert = move || {
                    stream.submit(Op::Adjust { a: b, how: Adjustment::Identity })?;
                    // Protects the identity, which cuSOLVER reads on another stream.
                    stream.finish()?;
                    run()
                };
                ("cuSOLVER getrs", Box::new(invert))
            }
            _ if self.routine == Routine::Fft2 => {
                let copy = View::packed(keep(gpu.allocate(a.region().bytes())?), a.shape());
                let Prepared { mut run, workspace } = vendor.prepare(Call::Fft2 { a: copy })?;
                keep(workspace);
                let transform = move || {
                    stream.copy_now(copy.region(), a.region())?;
                    run()?;
                    Ok(stream.copy_now(a.region(), copy.region())?)
                };
                ("cuFFT", Box::new(transform))
            }
            (vectors, _) => {
                let (name, what) = match vectors {
                    [u, vt] => (
                        if by == Svd::Polar { "cuSOLVER gesvdp" } else { "cuSOLVER gesvd" },
                        Decomposition::Singular { a, u: u.view(), vt: vt.view(), by },
                    ),
                    _ => (
                        "cuSOLVER syevd",
                        Decomposition::Eigen { a, half: Half::Lower, vectors: true },
                    ),
                };
                values = keep(gpu.allocate(size_of_val(&self.values[..]))?);
                let op = move |workspace| Op::Decompose { what, values, workspace };
                let workspace = keep(gpu.allocate(gpu.device.workspace(op(Region::NONE))?)?);
                let decompose = move || {
                    stream.submit(op(workspace))?;
                    // The clock must not stop before the results exist.
                    Ok(stream.finish()?)
                };
                (name, Box::new(decompose))
            }
        };
        Ok(Peer { name, run, values, result, memory })
    }
}

impl<T: Scalar> Trial for Case<'_, T> {
    fn matrix(&self) -> (Element, Family, usize) {
        (T::ELEMENT, self.family, self.original.rows)
    }

    fn reset(&mut self) -> Outcome {
        self.a.set(self.factors.as_ref().map_or(&self.original, |factors| &factors.0))
    }

    fn run_ours(&mut self, solver: &Solver) -> gpu_solve::Result<Report> {
        match (&mut self.vectors[..], &self.factors) {
            ([u, vt], _) => {
                solver.svd(self.a.input()?, &mut self.values, Some(u.matrix()?), Some(vt.matrix()?))
            }
            (_, Some((_, pivots))) => solver.getri::<T>(self.a.matrix()?, pivots),
            _ if self.routine == Routine::Eigh => {
                solver.eigh::<T>(self.a.matrix()?, &mut self.values, true, Half::Lower)
            }
            _ if T::ELEMENT.is_single() => {
                solver.fft2(self.a.matrix::<Complex32>()?, Direction::Forwards)
            }
            _ => solver.fft2(self.a.matrix::<Complex64>()?, Direction::Forwards),
        }
    }

    fn error(&mut self) -> Outcome<f64> {
        let (a, n) = (&self.original, self.original.rows);
        let v = Dense::<Complex64>::of(Family::Random, n, 1, 7).data;
        let weighted = |x: &[Complex64]| -> Vec<Complex64> {
            x.iter()
                .zip(&self.values)
                .map(|(entry, &value)| entry * Into::<f64>::into(value))
                .collect()
        };
        Ok(match (self.routine, &mut self.vectors[..]) {
            (_, [u, vt]) => {
                distance(&times(u.get()?, &weighted(&times(vt.get()?, &v))), &times(a, &v))
            }
            (Routine::Getri, _) => distance(&times(self.a.get()?, &times(a, &v)), &v),
            (Routine::Eigh, _) => {
                let z = self.a.get()?;
                distance(&times(z, &weighted(&v)), &times(a, &times(z, &v)))
            }
            _ => {
                let wave = |k: usize| {
                    (0..n).map(move |j| {
                        Complex64::cis(-std::f64::consts::TAU * (j * k % n) as f64 / n as f64)
                    })
                };
                let (column, result) =
                    (times(a, &wave(n / 3).collect::<Vec<_>>()), self.a.get()?.column(n / 3));
                let rows = || (0..n).step_by(n.div_ceil(64));
                let exact: Vec<_> = rows()
                    .map(|k| wave(k).zip(&column).map(|(phase, entry)| phase * entry).sum())
                    .collect();
                distance(&rows().map(|k| result[k].widen()).collect::<Vec<_>>(), &exact)
            }
        })
    }
}

/// The vendor's routines, if there is a GPU, and then ours under each limit.
pub fn compare<T: Scalar>(bench: &Bench, family: Family, n: usize) -> Outcome<Vec<Row>> {
    let (mut case, mut rows) = (Case::<T>::new(bench, family, n)?, Vec::new());
    let ways = &[Svd::Qr, Svd::Polar][..1 + usize::from(case.routine == Routine::Svd)];
    for ((gpu, vendor), &by) in bench.card().into_iter().cycle().zip(ways) {
        let (mut peer, stream) = (case.peer(gpu, vendor, by)?, gpu.stream());
        let timing = bench.time(&mut case, Case::reset, |_| (peer.run)())?;
        if let Some(result) = peer.result {
            stream.copy_now(case.a.view().region(), result.region())?;
        } else if peer.values.bytes() > 0 {
            stream.read(peer.values, &mut case.values)?;
        }
        let bytes = peer.memory.iter().map(|buffer| buffer.region().bytes()).sum();
        rows.push(case.row(peer.name, timing, bytes)?);
    }
    for solver in &bench.solvers {
        let (mut ours, report) = case.measure_ours(bench, solver)?;
        let is_single = |rejection: &_| matches!(rejection, Rejection::SinglePrecision(_));
        // Ours runs gesvdp in double precision, so for s and c no row has the same call.
        let is_widened = T::ELEMENT.is_single()
            && (report.method == "gesvdp" || report.details.rejections.iter().any(is_single));
        let bare = format!("cuSOLVER {}", report.method);
        if let Some(bare) = rows.iter().find(|row| row.contender == bare && !is_widened) {
            let share = 100.0 * (ours.seconds / bare.seconds - 1.0);
            ours.detail += &format!("; checks and copies add {share:.1}% to {}", report.method);
        }
        rows.push(ours);
    }
    if bench.gpu.is_some() {
        let peer = rows[0].clone();
        rows.iter_mut().for_each(|row| row.compare_with(&peer));
    }
    Ok(rows)
}
