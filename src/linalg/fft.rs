//! fft2: the 2-D Fourier transform, as a pass over the columns and then one over the rows.
//!
//! Each pass goes strip by strip. A strip of rows is transposed, so that only columns are ever
//! transformed. If the array is not on a card, its strips take turns at all the executors.

use std::ops::Range;

use crate::backend::{Library, Op, carved_bytes, cpu};
use crate::error::Result;
use crate::matrix::{Direction, Element, Region, Shape, View, pieces};
use crate::os::headroom::Claim;
use crate::planner::{Work, tuning};
use crate::runtime::{
    Argument, Budget, Call, Description, Planned, RawMatrix, Request, Resources, Routine,
};
use crate::settings::Backend;

struct Fourier {
    direction: Direction,
    a: Argument<View>,
}

#[derive(Clone, Copy)]
struct Plan {
    /// The columns in a strip of the first pass, and the rows in one of the second.
    strips: [usize; 2],
    /// Whether the whole array is on the card, in place or as a copy.
    resident: bool,
}

pub fn fft2(
    element: Element,
    sign: Argument<i64>,
    m: Argument<i64>,
    n: Argument<i64>,
    a: Argument<RawMatrix>,
) -> Result<impl Routine> {
    let direction = match sign.value {
        -1 => Direction::Forwards,
        1 => Direction::Backwards,
        other => {
            return Err(sign.refusal(format!(
                "is {other}, and must be -1 for the forward transform or 1 for the inverse"
            )));
        }
    };
    fft2_of(a.matrix(element, m.dimension()?, n.dimension()?)?, direction)
}

pub fn fft2_of(a: Argument<View>, direction: Direction) -> Result<impl Routine> {
    Ok(Fourier { direction, a: a.bounded()? })
}

impl Fourier {
    /// The rows and columns of the strips in one pass. There are none if its lines have one element.
    fn strips(
        &self,
        of_rows: bool,
        lines: usize,
    ) -> impl DoubleEndedIterator<Item = [Range<usize>; 2]> {
        let (m, n) = (self.a.rows(), self.a.columns());
        let (count, length) = if of_rows { (m, n) } else { (n, m) };
        pieces(0..if length > 1 { count } else { 0 }, lines)
            .map(move |lines| if of_rows { [lines, 0..n] } else { [0..m, lines] })
    }

    fn op(&self, a: View, workspace: Region) -> Op {
        Op::Fft { a, direction: self.direction, workspace }
    }

    /// The sizes of the array's copy or of two buffers, of a transposed strip, and of the
    /// workspace. cuFFT is asked only if the others leave it some of `bytes`, or nothing is
    /// smaller.
    fn sizes(&self, plan: Plan, budget: Budget, bytes: usize) -> Result<[usize; 4]> {
        let whole = if budget.stays[0] { self.a.value } else { View::unplaced(self.a.shape()) };
        let [columns, rows] = [false, true].map(|of_rows| {
            let strips = || {
                self.strips(of_rows, plan.strips[usize::from(of_rows)])
                    .map(|[rows, columns]| whole.block(rows, columns))
            };
            strips().next().into_iter().chain(strips().next_back()).collect::<Vec<_>>()
        });
        let turned: Vec<Shape> = rows.iter().map(|strip| strip.shape().transposed()).collect();
        let buffer =
            columns.iter().chain(&rows).map(|strip| strip.shape().storage()).max().unwrap_or(0);
        let [first, second] = match plan.resident {
            true => [budget.copy_bytes(whole.shape()), 0],
            false => [buffer; 2],
        };
        let mut sizes = [first, second, turned.first().map_or(0, |shape| shape.storage()), 1];
        if carved_bytes(&sizes) <= bytes || plan.strips == [1, 1] {
            let columns = columns
                .iter()
                .map(|&strip| if plan.resident { strip } else { View::unplaced(strip.shape()) });
            for a in columns.chain(turned.into_iter().map(View::unplaced)) {
                sizes[3] = sizes[3].max(budget.workspace(self.op(a, Region::NONE))?);
            }
        }
        Ok(sizes)
    }

    /// The plan with the largest strips that fit in `bytes`, or else the last one tried.
    fn fit(
        &self,
        resident: bool,
        budget: Budget,
        bytes: usize,
        least: usize,
    ) -> Result<(Plan, [usize; 4])> {
        let (a, spare) = (
            self.a,
            if resident && !budget.stays[0] {
                bytes.saturating_sub(self.a.shape().storage())
            } else {
                bytes
            },
        );
        let mut strip =
            budget.pick(tuning::FFT_STRIP_BYTES).min(spare / 4).min(a.region().bytes()).max(least);
        loop {
            let strips =
                [a.rows(), a.columns()].map(|length| (strip / a.element().bytes() / length).max(1));
            let plan = Plan { strips, resident };
            let sizes = self.sizes(plan, budget, bytes)?;
            strip /= 2;
            if carved_bytes(&sizes) <= bytes || strips == [1, 1] || strip < least {
                return Ok((plan, sizes));
            }
        }
    }

    fn plan(&self, budgets: &[Budget]) -> Result<Planned<Plan, 4>> {
        let best = budgets[0];
        if best.stays[0] || !best.is_cpu() {
            let least = if best.stays[0] {
                0
            } else {
                tuning::FFT_STRIP_BYTES[0].min(self.a.region().bytes())
                    / tuning::LEAST_FFT_STRIP_SHARE
            };
            let (plan, sizes) = self.fit(true, best, best.bytes, least)?;
            if best.stays[0] || carved_bytes(&sizes) <= best.bytes {
                return Ok((plan, vec![(best.card, sizes)]));
            }
        }
        // All executors get the same strips, so a card far smaller than the others is left out.
        let per_worker = |budget: &Budget| budget.bytes / budget.workers;
        let useful = |budget: &&Budget| {
            per_worker(budget) >= per_worker(&best).min(4 * tuning::FFT_STRIP_BYTES[0]) / 4
        };
        let bytes = budgets.iter().filter(useful).map(per_worker).min().unwrap_or(0);
        let (plan, mut sizes) = self.fit(false, best, bytes, 0)?;
        for budget in budgets[1..].iter().filter(useful) {
            sizes[3] = sizes[3].max(self.sizes(plan, *budget, bytes)?[3]);
        }
        if carved_bytes(&sizes) > bytes {
            return self
                .fit(false, best, best.bytes, 0)
                .map(|(plan, sizes)| (plan, vec![(best.card, sizes)]));
        }
        let executors = budgets
            .iter()
            .filter(useful)
            .flat_map(|budget| vec![(budget.card, sizes); budget.workers]);
        Ok((plan, executors.collect()))
    }

    /// Queues the transform of each line of `strip`.
    fn transform(&self, resources: Resources<4, 1>, strip: View, of_rows: bool) -> Result<()> {
        let Resources { executor, parts: [.., scratch, workspace], .. } = resources;
        if !of_rows {
            return executor.run(self.op(strip, workspace));
        }
        let turned = View::within(scratch, strip.shape().transposed());
        executor.run(Op::Transpose { to: turned, from: strip, conjugates: false })?;
        executor.run(self.op(turned, workspace))?;
        executor.run(Op::Transpose { to: strip, from: turned, conjugates: false })
    }

    fn run_resident(
        &self,
        resources: Resources<4, 1>,
        plan: Plan,
        in_doubt: &mut bool,
    ) -> Result<()> {
        let Resources { executor, parts: [copy, ..], origins: [origin] } = resources;
        let a = origin.place(copy);
        executor.bring(a, origin)?;
        *in_doubt = copy.bytes() == 0;
        for (of_rows, lines) in [false, true].into_iter().zip(plan.strips) {
            self.strips(of_rows, lines).try_for_each(|[rows, columns]| {
                self.transform(resources, a.block(rows, columns), of_rows)
            })?;
        }
        // Protects the array, which is about to be written back.
        executor.finish()?;
        *in_doubt = true;
        executor.send(origin, a)
    }

    /// One pass. An executor transforms a strip while its next one arrives, and while the others' move.
    fn run_streamed(
        &self,
        all: &[Resources<4, 1>],
        of_rows: bool,
        lines: usize,
        in_doubt: &mut bool,
    ) -> Result<()> {
        let strips: Vec<_> = self
            .strips(of_rows, lines)
            .map(|[rows, columns]| all[0].origins[0].block(rows, columns))
            .collect();
        let place = |index: usize| {
            let (resources, strip) = (all[index % all.len()], *strips.get(index)?);
            Some((resources, strip, strip.place(resources.parts[index / all.len() % 2])))
        };
        for index in 0..strips.len() + all.len() {
            if let Some((resources, strip, copy)) = place(index) {
                resources.executor.bring(copy, strip)?;
            }
            if let Some((resources, strip, copy)) = index.checked_sub(all.len()).and_then(place) {
                // Protects the strip, which is about to be written back.
                resources.executor.finish()?;
                *in_doubt = true;
                resources.executor.send(strip, copy)?;
            }
            if let Some((resources, _, copy)) = place(index) {
                self.transform(resources, copy, of_rows)?;
            }
        }
        Ok(())
    }
}

impl Routine for Fourier {
    fn describe(&self) -> Description {
        let count = self.a.rows() as f64 * self.a.columns() as f64;
        let described =
            Description::of("fft2", self.a, Work::Transform, 5.0 * count * count.log2());
        Description { library: Some(Library::Fft), ..described }
    }

    fn run(&self, call: &mut Call) -> Result<()> {
        let request = Request::new("cuFFT", [self.a.value], self.describe().job.flops);
        let is_on_host =
            call.guard.is_none() || matches!(call.runtime.settings.backend, Backend::Sim { .. });
        let passes = [self.a.shape(), self.a.shape().transposed()];
        let [first, second] =
            passes.map(|shape| cpu::fft_bytes(shape, tuning::threads_for(request.flops)));
        let _plans = is_on_host.then(|| Claim::new(first.max(second))).transpose()?;
        call.execute_on_several(
            request,
            |budgets| self.plan(budgets),
            |all, plan, progress| {
                let in_doubt = &mut progress.a.in_doubt;
                if plan.resident {
                    return self.run_resident(all[0], plan, in_doubt);
                }
                progress.report.in_strips(self.a.columns().div_ceil(plan.strips[0]));
                self.run_streamed(all, false, plan.strips[0], in_doubt)?;
                self.run_streamed(all, true, plan.strips[1], in_doubt)
            },
        )
    }
}
