//! The comparisons of many systems of one size.

use gpu_solve::private::{Algorithm, OwnedMatrix, Pivots, View, getrf_flops, getrs_flops, threads};
use gpu_solve::{MatrixMut, Report, Result, Scalar, Solver};
use gpu_solve_cli::testbed::{Dense, Family, entry_error, solve_error};

use super::gpu::Gpu;
use super::request::{Routine, name_of};
use super::setup::{Bench, memory_limit};
use super::table::Row;
use super::vendor::{Call, Vendor};
use crate::outcome::Outcome;

const THREADS: usize = 8;
/// A loop over more systems would take long to prepare, and is no rival.
const MOST_LOOPED: usize = 1024;
/// So many different systems take turns, and have their errors measured.
const DISTINCT: usize = 3;

/// The matrices side by side, and the right-hand sides likewise.
struct Systems<'a, T> {
    family: Family,
    count: usize,
    distinct: Vec<[Dense<T>; 2]>,
    on_host: [Dense<T>; 2],
    on_gpu: Option<(&'a Gpu, [OwnedMatrix; 2])>,
}

impl<T: Scalar> Systems<'_, T> {
    fn reset(&mut self) -> Outcome {
        for (side, all) in self.on_host.iter_mut().enumerate() {
            let places = all.data.chunks_mut(self.distinct[0][side].data.len());
            places
                .zip(self.distinct.iter().cycle())
                .for_each(|(to, from)| to.copy_from_slice(&from[side].data));
            if let Some((gpu, matrices)) = &self.on_gpu {
                gpu.upload(matrices[side].view(), all.view())?;
            }
        }
        Ok(())
    }

    /// All of A and all of B, where the contenders find them.
    fn views(&mut self) -> [View; 2] {
        match &self.on_gpu {
            Some((_, matrices)) => matrices.each_ref().map(OwnedMatrix::view),
            None => self.on_host.each_mut().map(Dense::view),
        }
    }

    fn measure(
        &mut self,
        bench: &Bench,
        name: &str,
        mut run: impl FnMut() -> Outcome<Option<Report>>,
    ) -> Outcome<Row> {
        let mut report = None;
        let (seconds, sampled_peak_bytes) =
            bench.time(self, Self::reset, |_| run().map(|last| report = last))?;
        let x = &mut self.on_host[1];
        if let Some((gpu, [_, b])) = &self.on_gpu {
            gpu.download(x.view(), b.view())?;
        }
        let (n, nrhs) = (x.rows, x.columns / self.count);
        let worst = |error: fn(&Dense<T>, &Dense<T>, &Dense<T>) -> f64| {
            let last = x.data.chunks(n * nrhs).enumerate().rev().take(DISTINCT);
            let errors = last.map(|(index, x)| {
                let [a, b] = &self.distinct[index % DISTINCT];
                error(a, &Dense { rows: n, columns: nrhs, data: x.to_vec() }, b)
            });
            errors.max_by(f64::total_cmp)
        };
        let flops = (getrf_flops(n, n) + getrs_flops(n, nrhs))
            * (T::ELEMENT.flop_weight() * self.count) as f64;
        Ok(Row {
            element: T::ELEMENT.letter(),
            n,
            matrix: name_of(self.family),
            contender: name.to_owned(),
            seconds,
            tflops: Some(flops / seconds / 1e12),
            peak_bytes: report.as_ref().map_or(0, |report| report.peak_bytes),
            detail: report
                .map_or(String::new(), |report| format!("{}; {}", report.method, report.reason)),
            sampled_peak_bytes,
            solve_error: worst(solve_error),
            entry_error: worst(entry_error),
            ..Row::default()
        })
    }
}

/// One system's part of a view of all `count`.
fn part(all: View, index: usize, count: usize) -> View {
    let columns = all.columns() / count;
    all.block(.., index * columns..(index + 1) * columns)
}

fn matrix<'a, T: Scalar>(view: View) -> Result<MatrixMut<'a, T>> {
    // SAFETY: the systems own it, and only one call uses it at a time.
    unsafe { MatrixMut::from_raw(view.address() as *mut T, view.rows(), view.columns(), view.ld()) }
}

/// A group of rows for `system_batch`. From host arrays, a second is for gesv, which returns the factors too.
pub fn compare<T: Scalar>(bench: &Bench, family: Family, n: usize) -> Outcome<Vec<Row>> {
    let (count, nrhs, is_on_host) =
        (bench.request.count, bench.request.nrhs, bench.request.routine == Routine::Batch);
    let distinct = (1..=DISTINCT as u64).map(|seed| {
        let a = Dense::<T>::of(family, n, n, seed);
        let b = a.right_hand_sides(family, nrhs);
        [a, b]
    });
    let mut on_host = [n, nrhs].map(|columns| Dense::<T>::zeros(n, columns * count));
    let on_gpu = match bench.gpu.filter(|_| !is_on_host) {
        Some(gpu) => Some((
            gpu,
            [gpu.matrix(on_host[0].view().shape())?, gpu.matrix(on_host[1].view().shape())?],
        )),
        None => None,
    };
    let mut systems = Systems { family, count, distinct: distinct.collect(), on_host, on_gpu };
    let (mut rows, views @ [a, b]) = (Vec::new(), systems.views());
    for by_gesv in [false, true].into_iter().filter(|&by_gesv| is_on_host || !by_gesv) {
        let mut group = Vec::new();
        if let Some((gpu, vendor)) = bench.card() {
            if count <= MOST_LOOPED {
                group.push(in_a_loop(bench, &mut systems, gpu, vendor, by_gesv)?);
            }
            match (!is_on_host).then(|| vendor.prepare(Call::GesvBatch { a, b, count })) {
                Some(Ok(mut peer)) => {
                    group.push(
                        systems.measure(bench, "cuBLAS batched", || (peer.run)().map(|()| None))?,
                    )
                }
                Some(Err(error)) => {
                    eprintln!("gpu-solve: leaving out cuBLAS's batched LU: {error}")
                }
                None => {}
            }
        }
        for solver in &bench.solvers {
            let row = match by_gesv {
                true => systems
                    .measure(bench, "gpu_solve gesv", || from_threads::<T>(solver, views, count)),
                false => systems.measure(bench, "gpu_solve batch", || {
                    Ok(Some(solver.system_batch::<T>(
                        matrix(a)?,
                        matrix(b)?,
                        &mut vec![0; count],
                    )?))
                }),
            };
            group.push(Row { memory_limit: memory_limit(solver)?, ..row? });
        }
        let peer = group[0].clone();
        group.iter_mut().for_each(|row| row.compare_with(&peer));
        rows.extend(group);
    }
    Ok(rows)
}

fn from_threads<T: Scalar>(
    solver: &Solver,
    views: [View; 2],
    count: usize,
) -> Outcome<Option<Report>> {
    let tickets = threads::Tickets::new(count);
    let solve = |index| {
        let [a, b] = views.map(|all| part(all, index, count));
        solver.gesv::<T>(matrix(a)?, &mut vec![0; a.rows()], matrix(b)?).map(Some)
    };
    let lasts = threads::crew(THREADS, |_| (&tickets).try_fold(None, |_, index| solve(index)));
    Ok(lasts.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten().next())
}

/// cuSOLVER on each system in turn, with plain copies if they are on the host.
fn in_a_loop<T: Scalar>(
    bench: &Bench,
    systems: &mut Systems<T>,
    gpu: &Gpu,
    vendor: &dyn Vendor,
    returns_factors: bool,
) -> Outcome<Row> {
    let (views, count, stream) = (systems.views(), systems.count, gpu.stream());
    let given = |index| views.map(|all| part(all, index, count));
    let copies = match (systems.on_gpu.is_none(), given(0)) {
        (true, [a, b]) => Some([gpu.matrix(a.shape())?, gpu.matrix(b.shape())?]),
        _ => None,
    };
    let (copies, memory) = (
        copies.as_ref().map(|both| both.each_ref().map(OwnedMatrix::view)),
        gpu.allocate(views[0].rows() * Pivots::BYTES)?,
    );
    let (mut calls, pivots) = (Vec::new(), memory.region());
    for [a, b] in copies.map_or_else(|| (0..count).map(given).collect(), |copies| vec![copies]) {
        calls.push([
            vendor.prepare(Call::Getrf { algorithm: Algorithm::Fast, a, pivots })?,
            vendor.prepare(Call::Getrs { a, pivots, b })?,
        ]);
    }
    systems.measure(bench, if returns_factors { "cuSOLVER gesv" } else { "cuSOLVER loop" }, || {
        for index in 0..count {
            let pairs = copies
                .iter()
                .flatten()
                .zip(given(index))
                .map(|(copy, given)| [copy.region(), given.region()]);
            stream.copy_all(pairs.clone())?;
            calls[if copies.is_some() { 0 } else { index }]
                .iter_mut()
                .try_for_each(|call| (call.run)())?;
            stream.copy_all(
                pairs.skip(usize::from(!returns_factors)).map(|[copy, given]| [given, copy]),
            )?;
        }
        Ok(None)
    })
}
