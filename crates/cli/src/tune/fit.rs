//! Fits a model's rates to timings.

use super::timing::Timing;

/// How much a rate's distance from its first guess counts, beside the error of one estimate. It holds a
/// rate that the timings say little about.
const CAUTION: f64 = 0.03;

/// Changes the `rates` of a `model`, one at a time and by ever smaller factors, while that brings its
/// estimates nearer to the `timings`. Errors count by the squares of their logarithms.
pub fn fit<M: Copy>(
    model: &mut M,
    rates: fn(&mut M) -> Vec<&mut f64>,
    timings: &[Timing],
    estimate: impl Fn(&M, &Timing) -> f64,
) {
    let misfit = |model: &M, shifts: &[f64]| {
        let errors =
            timings.iter().map(|timing| (estimate(model, timing) / timing.seconds).ln().powi(2));
        errors.chain(shifts.iter().map(|shift| CAUTION * shift * shift)).sum::<f64>()
    };
    let mut shifts = vec![0.0; rates(model).len()];
    let (mut least, mut step) = (misfit(model, &shifts), 0.5f64);
    while step > 0.01 {
        let before = least;
        for (index, step) in (0..shifts.len()).flat_map(|index| [(index, step), (index, -step)]) {
            let (mut trial, mut moved) = (*model, shifts.clone());
            *rates(&mut trial)[index] *= step.exp();
            moved[index] += step;
            let found = misfit(&trial, &moved);
            if found < least {
                (*model, shifts, least) = (trial, moved, found);
            }
        }
        if least > 0.995 * before {
            step /= 2.0;
        }
    }
}
