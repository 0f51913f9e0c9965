//! Opens the machine, makes each comparison that was asked for, and prints the results.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use gpu_solve::private::{Cuda, available_threads};
use gpu_solve::{Solver, with_type};
use gpu_solve_cli::testbed::Family;

use super::gpu::Gpu;
use super::nvidia::Nvidia;
use super::openblas::OpenBlas;
use super::request::{Request, Routine, name_of};
use super::setup::Bench;
use super::simulated::Simulated;
use super::table::Results;
use super::{batch, first, kept, others, pairs, systems};
use crate::outcome::Outcome;

pub fn run(solver: &Solver, request: &Request, out: &mut dyn Write) -> Outcome {
    if !request.once.is_empty() {
        return first::once(solver, request, out);
    }
    let mut types = request.types.clone();
    types.retain(|element| request.routine != Routine::Fft2 || element.parts() == 2);
    if types.is_empty() {
        return Err("fft2 takes complex arrays. Add c or z to --types.".into());
    }
    let is_indefinite = |family: &&Family| !Family::POSITIVE_DEFINITE.contains(family);
    if let Some(&family) = request.matrix.iter().find(is_indefinite)
        && request.routine.is_cholesky()
    {
        let (family, others) = (name_of(family), Family::POSITIVE_DEFINITE.map(name_of).join(", "));
        return Err(
            format!("no {family} matrix is positive definite. Choose from {others}.").into()
        );
    }
    let with_kernel = |kernel| solver.on_platform(Arc::new(Cuda::with_kernel(kernel)));
    let mut solver = request.kernel.map_or_else(|| solver.clone(), with_kernel);
    let platform = solver.platform();
    // An open card would make the driver start sooner in other processes.
    let is_first = request.routine == Routine::First;
    let card = if is_first { None } else { solver.device()? };
    let gpu = card.map(|card| platform.open(card).map(Gpu::new)).transpose()?;
    if solver.option("backend")? == "auto" {
        solver.set_option("backend", if gpu.is_some() { "gpu" } else { "cpu" })?;
    }
    let mut results = Results {
        version: env!("CARGO_PKG_VERSION"),
        routine: name_of(request.routine),
        threads: available_threads(),
        device: "CPU".to_owned(),
        libraries: String::new(),
        cusolver_handle_bytes: None,
        rows: Vec::new(),
    };
    let limited = |limit: &String| {
        let mut solver = solver.clone();
        solver.set_option("memory_limit", limit).map(|()| solver)
    };
    let solvers = match &request.limits[..] {
        [] => vec![solver.clone()],
        limits => limits.iter().map(limited).collect::<Result<_, _>>()?,
    };
    let mut bench = Bench {
        request,
        solvers,
        gpu: gpu.as_ref(),
        vendor: None,
        emulating: None,
        openblas: None,
    };
    match &gpu {
        Some(gpu) => {
            let (card, folder) = (gpu.device.card(), solver.option("cuda_path")?);
            let folder = Some(Path::new(&folder)).filter(|_| !folder.is_empty());
            let libraries = platform.libraries(card.index, folder)?;
            (results.device, results.libraries) = (card.to_string(), libraries.found);
            bench.vendor = Some(match libraries.solver_file {
                Some(file) => {
                    platform.make_current(card.index)?;
                    let open = || Nvidia::open(gpu, &file, libraries.fft_file);
                    let (nvidia, bytes) = gpu.sample_during(open)?;
                    results.cusolver_handle_bytes = Some(bytes);
                    bench.emulating =
                        Nvidia::open(gpu, &file, None)?.emulating().map(|peer| Box::new(peer) as _);
                    Box::new(nvidia)
                }
                None => Box::new(Simulated::new(gpu)?),
            });
        }
        None if is_first => results.device = "any device".to_owned(),
        None => match OpenBlas::load() {
            Ok(openblas) => {
                (results.libraries, bench.openblas) = (openblas.description.clone(), Some(openblas))
            }
            Err(why) => {
                results.libraries = format!("no peer, since OpenBLAS could not be loaded: {why}")
            }
        },
    }
    if !request.json {
        results.write_heading(out)?;
    }
    for element in types {
        for &family in &request.matrix {
            for &n in &request.sizes {
                let rows = with_type!(element, T => match request.routine {
                    Routine::Getri | Routine::Svd | Routine::Eigh | Routine::Fft2 => others::compare::<T>(&bench, family, n),
                    Routine::Batch | Routine::DeviceBatch => batch::compare::<T>(&bench, family, n),
                    Routine::Geqrf | Routine::Orgqr | Routine::Gels | Routine::Sygv | Routine::Gemm => pairs::compare::<T>(&bench, family, n),
                    Routine::First => first::compare(request, element, family, n),
                    Routine::Kept => kept::compare::<T>(&bench, family, n),
                    _ => systems::compare::<T>(&bench, family, n),
                })?;
                if !request.json {
                    rows.iter().try_for_each(|row| row.write(out))?;
                }
                results.rows.extend(rows);
            }
        }
    }
    if request.json {
        writeln!(out, "{}", serde_json::to_string_pretty(&results)?)?;
    }
    Ok(())
}
