//! `gpu-solve info`.

use std::io::Write;
use std::path::Path;

use gpu_solve::private::{Bytes, Card, Element, Node, Refinement, available_threads};
use gpu_solve::{Report, Scalar, Solver, with_type};
use gpu_solve_cli::testbed::{Dense, Family, solve_error};

use crate::outcome::Outcome;

const GPU_TEST_ORDER: usize = 1000;
const CPU_TEST_ORDER: usize = 300;

pub fn run(solver: &Solver, out: &mut dyn Write) -> Outcome {
    writeln!(
        out,
        "gpu_solve {}, backend {}",
        env!("CARGO_PKG_VERSION"),
        solver.option("backend")?
    )?;
    writeln!(out, "CPU: {} threads", available_threads())?;
    // Also refuses a bad environment variable, before anything is described.
    solver.device_count()?;
    match solver.platform().cards() {
        Ok(cards) => cards.iter().try_for_each(|card| describe(solver, card, out))?,
        Err(why) => writeln!(out, "No GPU: {why}")?,
    }
    let chosen = solver.device()?;
    writeln!(
        out,
        "Large problems go to {}.",
        chosen.map_or("the CPU".to_owned(), |index| format!("GPU {index}"))
    )?;

    let mut tester = solver.clone();
    if chosen.is_some() && solver.option("backend")? == "auto" {
        tester.set_option("backend", "gpu")?;
    }
    let mut failures = 0;
    for element in Element::ALL {
        let verdict = with_type!(element, T => self_test::<T>(&tester, chosen.is_some()));
        failures += usize::from(verdict.is_err());
        let verdict = verdict.map_or_else(
            |why| format!("FAILED: {why}"),
            |reports| format!("passed: {}", reports.join("\n  and: ")),
        );
        writeln!(out, "Self-test {verdict}")?;
    }
    if failures == 0 { Ok(()) } else { Err(format!("{failures} of the self-tests failed").into()) }
}

fn describe(solver: &Solver, card: &Card, out: &mut dyn Write) -> Outcome {
    let (major, minor) = card.capability;
    writeln!(out, "{card}: compute capability {major}.{minor}, UUID GPU-{}", card.uuid)?;
    writeln!(
        out,
        "  tensor cores: {}",
        if card.tensor_cores { "yes" } else { "none that we can use" }
    )?;
    if let Some(Node { number, cores }) = &card.node {
        writeln!(
            out,
            "  NUMA node: {number}, whose {} cores make its copies if they may",
            cores.len()
        )?;
    }
    let folder = solver.option("cuda_path")?;
    match solver
        .platform()
        .libraries(card.index, Some(Path::new(&folder)).filter(|_| !folder.is_empty()))
    {
        Ok(libraries) => writeln!(out, "  libraries: {}", libraries.found)?,
        Err(why) => return Ok(writeln!(out, "  libraries: {why}")?),
    }
    match solver.device_memory(card.index) {
        Ok((free, total)) => writeln!(out, "  memory: {} free of {}", Bytes(free), Bytes(total))?,
        Err(why) => return Ok(writeln!(out, "  cannot be opened: {why}")?),
    }
    let mut on_card = solver.clone();
    on_card.set_option("device", card.index.to_string())?;
    let largest = Element::ALL.map(|element| {
        let n = on_card.max_unknowns_of(element, 1);
        format!(
            "{} {}",
            element.letter(),
            n.map_or_else(|why| format!("unknown ({why})"), |n| n.to_string())
        )
    });
    Ok(writeln!(out, "  most unknowns: {} (more are streamed)", largest.join(", "))?)
}

/// Solves a system as the options would, and then by each other method that they would choose for a
/// small system or for one that nearly fills the card. Returns the reports.
fn self_test<T: Scalar>(solver: &Solver, on_gpu: bool) -> Outcome<Vec<String>> {
    if !on_gpu {
        return Ok(vec![solve::<T>(solver, CPU_TEST_ORDER)?.to_string()]);
    }
    let most = solver.max_unknowns::<T>(1)?.max(1);
    let n = most.min(GPU_TEST_ORDER);
    let mut reports = vec![solve::<T>(solver, n)?];
    for order in [n / 8, most - most / 8] {
        let method = solver.forecast(T::ELEMENT, order.max(1) as i64, 1)?.method;
        // Refinement has tested the method in single precision only.
        let has_tested = |report: &Report| {
            report.method == method
                && !matches!(report.details.refinement, Some(Refinement::Converged(_)))
        };
        if method != "cpu" && !reports.iter().any(has_tested) {
            let mut solver = solver.clone();
            solver.set_option("getrf", method)?;
            solver.set_option("refine", "off")?;
            reports.push(solve::<T>(&solver, n)?);
        }
    }
    if solver.forecast(T::ELEMENT, (most - most / 8) as i64, 1)?.has_int8 {
        let mut solver = solver.clone();
        solver.set_option("products", "int8")?;
        solver.set_option("refine", "off")?;
        reports.push(solve::<T>(&solver, n)?);
    }
    Ok(reports.iter().map(Report::to_string).collect())
}

fn solve<T: Scalar>(solver: &Solver, n: usize) -> Outcome<Report> {
    let (a, b) = (Dense::<T>::of(Family::Random, n, n, 1), Dense::<T>::of(Family::Random, n, 1, 2));
    let mut x = b.clone();
    let report = solver.system(a.clone().matrix(), x.matrix())?;
    // LAPACK's test: the residual over ‖A‖ ‖x‖ ε is under 30.
    let ratio = solve_error(&a, &x, &b) / (n as f64 * T::ELEMENT.epsilon());
    if ratio < 30.0 {
        Ok(report)
    } else {
        Err(format!("the residual is {ratio:.1e} times too large after {report}").into())
    }
}
