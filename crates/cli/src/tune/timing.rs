//! Times getrf at growing sizes.

use std::sync::Arc;
use std::time::{Duration, Instant};

use gpu_solve::private::{Device, Element, OwnedMatrix, Region, Shape, Stream, pieces};
use gpu_solve::{MatrixMut, Scalar, Solver, with_type};
use gpu_solve_cli::testbed::{Dense, Family};

use crate::outcome::Outcome;

/// A matrix is these many random entries, over and over. It is a prime, so no column comes twice.
const PERIOD: usize = 1_000_003;
const LEAST_ORDER: usize = 128;
/// Only the largest so many sizes count. Smaller ones only show how far to go.
const SIZES: usize = 4;
const MOST_HOST_BYTES: usize = 1 << 30;

/// Where A lies.
#[derive(Clone, Copy)]
pub enum Place<'a> {
    Cpu,
    Card(&'a Arc<dyn Device>),
    /// On the host, for a card to factor.
    Copied,
}

pub struct Timing {
    pub solver: Solver,
    pub a: Shape,
    pub is_copied: bool,
    pub method: &'static str,
    pub seconds: f64,
}

/// Doubles the order in each type, for as long as memory and its share of the `time` allow.
pub fn time_sizes(solver: &Solver, place: Place, time: Duration) -> Outcome<Vec<Timing>> {
    let mut all = Vec::new();
    for element in Element::ALL {
        let most_bytes = match place {
            Place::Card(device) => device.free_bytes()? / 3,
            _ => MOST_HOST_BYTES,
        };
        let (mut timings, mut left) = (Vec::new(), time.as_secs_f64() / Element::ALL.len() as f64);
        let orders = std::iter::successors(Some(LEAST_ORDER), |order| Some(2 * order));
        for a in
            orders.map(|n| Shape::new(element, n, n)).take_while(|a| a.packed_bytes() <= most_bytes)
        {
            let start = Instant::now();
            let timing = with_type!(element, T => time_one::<T>(solver, place, a))?;
            // The first size also waits for the kernels to be compiled.
            left -= if timings.is_empty() { 0.0 } else { start.elapsed().as_secs_f64() };
            let is_last = 8.0 * timing.seconds > left;
            timings.push(timing);
            if is_last {
                break;
            }
        }
        all.extend(timings.drain(timings.len().saturating_sub(SIZES)..));
    }
    Ok(all)
}

/// The best of three runs, unless one is long enough to trust.
fn time_one<T: Scalar>(solver: &Solver, place: Place, a: Shape) -> Outcome<Timing> {
    let owned = match place {
        Place::Card(device) => OwnedMatrix::on_card(device, a)?,
        _ => OwnedMatrix::on_host(a)?,
    };
    let (view, mut pivots) = (owned.view(), vec![0; a.rows]);
    let mut timing = Timing {
        solver: solver.clone(),
        a,
        is_copied: matches!(place, Place::Copied),
        method: "",
        seconds: f64::INFINITY,
    };
    for _ in 0..3 {
        fill::<T>(owned.bytes(), place)?;
        // SAFETY: the matrix is ours, and nothing else uses it during the call.
        let matrix =
            unsafe { MatrixMut::from_raw(view.address() as *mut T, a.rows, a.rows, view.ld()) }?;
        let report = solver.getrf(matrix, &mut pivots)?;
        (timing.method, timing.seconds) =
            (report.method, timing.seconds.min(report.elapsed.as_secs_f64()));
        if timing.seconds > 0.1 && a.rows > LEAST_ORDER {
            break;
        }
    }
    Ok(timing)
}

fn fill<T: Scalar>(all: Region, place: Place) -> Outcome {
    let mut random = Dense::<T>::of(Family::Random, PERIOD.min(all.bytes() / size_of::<T>()), 1, 1);
    let mut from = random.view().region();
    for bytes in pieces(0..all.bytes(), from.bytes()) {
        let (to, source) = (all.part(bytes.clone(), ..), from.part(..bytes.len(), ..));
        match place {
            Place::Card(device) => Stream::main(&**device).copy_now(to, source)?,
            // SAFETY: both are in host memory.
            _ => unsafe { to.on_host().copy_from(source.on_host()) },
        }
        from = all.part(..from.bytes(), ..);
    }
    Ok(())
}
