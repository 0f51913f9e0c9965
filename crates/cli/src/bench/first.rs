//! A program's only solve, which pays for opening the GPU if it goes there.

use std::io::Write;
use std::process::{Command, Stdio};

use clap::ValueEnum;
use gpu_solve::private::Element;
use gpu_solve::{Solver, with_type};
use gpu_solve_cli::testbed::{Dense, Family, solve_error};

use super::request::{Request, name_of};
use super::table::Row;
use crate::outcome::Outcome;
use crate::values::element;

/// A row for the CPU, and one for `backend=auto`. Each run is a process of its own.
pub fn compare(request: &Request, element: Element, family: Family, n: usize) -> Outcome<Vec<Row>> {
    let (letter, matrix) = (element.letter(), name_of(family));
    let run = |backend: &str| -> Outcome<Row> {
        let mut command = Command::new(std::env::current_exe()?);
        command
            .args(std::env::args_os().skip(1))
            .env("CUDA_CACHE_DISABLE", "1")
            .stderr(Stdio::inherit());
        let output = command
            .args(["--once", &letter.to_string(), &n.to_string(), &matrix, backend])
            .output()?;
        let (seconds, solve_error, place, reason): (_, _, String, String) =
            serde_json::from_slice(&output.stdout).map_err(|_| "the timed process failed.")?;
        let (contender, detail) = (format!("backend={backend}"), format!("{reason}; on {place}"));
        Ok(Row {
            element: letter,
            n,
            matrix: matrix.clone(),
            contender,
            detail,
            seconds,
            solve_error,
            ..Row::default()
        })
    };
    let quickest = |backend| -> Outcome<Row> {
        let rows =
            (0..request.repeats.max(1)).map(|_| run(backend)).collect::<Outcome<Vec<_>>>()?;
        Ok(rows.into_iter().min_by(|a, b| a.seconds.total_cmp(&b.seconds)).expect("there is one"))
    };
    let peer = quickest("cpu")?;
    let mut rows = vec![peer.clone(), quickest("auto")?];
    rows.iter_mut().for_each(|row| row.compare_with(&peer));
    Ok(rows)
}

/// Does what one such process is for.
pub fn once(solver: &Solver, request: &Request, out: &mut dyn Write) -> Outcome {
    let [letter, n, family, backend] = &request.once[..] else {
        return Err("give --once just once.".into());
    };
    let (n, family, mut solver) = (n.parse()?, Family::from_str(family, true)?, solver.clone());
    solver.set_option("backend", backend)?;
    with_type!(element(letter)?, T => {
        let mut a = Dense::<T>::of(family, n, n, 1);
        let b = a.right_hand_sides(family, request.nrhs);
        let mut x = b.clone();
        let report = solver.system(a.matrix(), x.matrix())?;
        a.become_member(family, 1);
        Ok(serde_json::to_writer(out, &(report.elapsed.as_secs_f64(), solve_error(&a, &x, &b), report.place, report.reason))?)
    })
}
