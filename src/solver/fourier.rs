//! fft2: the 2-D Fourier transform, as a pass over the columns and then one over the rows.
//!
//! Each pass goes strip by strip. A strip of rows is transposed, so that only columns are ever
//! transformed. If the array is not on a card, its strips take turns at all the desks.

use std::fmt;

use super::arguments::{Argument, check_sizes, dimension, matrix};
use super::desk::{Executor, Planned, Request, Room};
use super::lease::DeviceGuard;
use super::progress::Progress;
use super::task::{Array, Call, Task};
use crate::backend::{Library, Op, carve, carved_bytes, cpu};
use crate::error::{Result, bad_argument};
use crate::matrix::{Direction, Element, Region, Shape, View, pieces};
use crate::os::headroom::Claim;
use crate::os::threads;
use crate::settings::Backend;

/// The largest strip on a card, and on the CPU, where it should stay near the cache. These and the
/// least array that gains from a GPU are estimates.
const STRIP_BYTES: [usize; 2] = [512 << 20, 16 << 20];
const LEAST_GPU_ELEMENTS: usize = 1 << 20;
/// An array that stays on the card leaves room for strips of at least this fraction of the largest.
const LEAST_STRIP_DIVISOR: usize = 64;

pub struct Fourier {
    direction: Direction,
    a: View,
    /// Where A stands among the caller's arguments.
    position: u8,
}

#[derive(Clone, Copy)]
struct Plan {
    /// The columns in a strip of the first pass, and the rows in one of the second.
    strips: [usize; 2],
    /// Whether the whole array is on the card, in place or as a copy.
    resident: bool,
}

impl Fourier {
    /// # Safety
    /// `a` must be valid for the sizes given, and have no other user until the call has run.
    pub unsafe fn fft2(element: Element, sign: i64, m: i64, n: i64, a: Argument) -> Result<Self> {
        let direction = match sign {
            -1 => Direction::Forwards,
            1 => Direction::Backwards,
            _ => {
                return Err(bad_argument(
                    1,
                    "sign",
                    format!(
                        "is {sign}, and must be -1 for the forward transform or 1 for the inverse"
                    ),
                ));
            }
        };
        let shape = Shape::new(element, dimension(2, "m", m)?, dimension(3, "n", n)?);
        // SAFETY: passed on to the caller.
        Ok(Self { direction, a: unsafe { matrix(4, "a", a, shape) }?, position: 4 })
    }

    /// The same for a complex matrix that carries its sizes.
    pub fn of(a: View, direction: Direction) -> Result<Self> {
        check_sizes(1, "a", a).map(|()| Self { direction, a, position: 1 })
    }

    /// The strips of `a` in one pass. There are none if its lines have one element.
    fn strips(a: View, of_rows: bool, lines: usize) -> impl DoubleEndedIterator<Item = View> {
        let (count, length) =
            if of_rows { (a.rows(), a.columns()) } else { (a.columns(), a.rows()) };
        pieces(0..if length > 1 { count } else { 0 }, lines)
            .map(move |lines| if of_rows { a.block(lines, ..) } else { a.block(.., lines) })
    }

    fn op(&self, a: View, workspace: Region) -> Op {
        Op::Fft { a, both: false, direction: self.direction, workspace }
    }

    /// The sizes of the array's copy or of two buffers, of a transposed strip, and of the
    /// workspace. cuFFT is asked only if the others leave it some of `bytes`, or nothing is
    /// smaller.
    fn sizes(&self, plan: Plan, room: Room, bytes: usize) -> Result<[usize; 4]> {
        let whole = if room.stays { self.a } else { View::unplaced(self.a.shape()) };
        let [columns, rows] = [false, true].map(|of_rows| {
            let strips = || Self::strips(whole, of_rows, plan.strips[usize::from(of_rows)]);
            strips().next().into_iter().chain(strips().next_back()).collect::<Vec<_>>()
        });
        let turned: Vec<Shape> = rows.iter().map(|strip| strip.shape().transposed()).collect();
        let buffer =
            columns.iter().chain(&rows).map(|strip| strip.shape().storage()).max().unwrap_or(0);
        let [first, second] = match plan.resident {
            true => [if room.stays { 0 } else { whole.shape().storage() }, 0],
            false => [buffer; 2],
        };
        let mut sizes = [first, second, turned.first().map_or(0, |shape| shape.storage()), 1];
        if carved_bytes(&sizes) <= bytes || plan.strips == [1, 1] {
            let columns = columns
                .iter()
                .map(|&strip| if plan.resident { strip } else { View::unplaced(strip.shape()) });
            for a in columns.chain(turned.into_iter().map(View::unplaced)) {
                sizes[3] = sizes[3].max(room.workspace(self.op(a, Region::NONE))?);
            }
        }
        Ok(sizes)
    }

    /// The plan with the largest strips that fit in `bytes`, or else the last one tried.
    fn fit(
        &self,
        resident: bool,
        room: Room,
        bytes: usize,
        least: usize,
    ) -> Result<(Plan, [usize; 4])> {
        let (a, spare) = (
            self.a,
            if resident && !room.stays {
                bytes.saturating_sub(self.a.shape().storage())
            } else {
                bytes
            },
        );
        let mut strip = STRIP_BYTES[usize::from(room.is_cpu())]
            .min(spare / 4)
            .min(a.region().bytes())
            .max(least);
        loop {
            let strips =
                [a.rows(), a.columns()].map(|length| (strip / a.element().bytes() / length).max(1));
            let plan = Plan { strips, resident };
            let sizes = self.sizes(plan, room, bytes)?;
            strip /= 2;
            if carved_bytes(&sizes) <= bytes || strips == [1, 1] || strip < least {
                return Ok((plan, sizes));
            }
        }
    }

    fn plan(&self, rooms: &[Room]) -> Result<Planned<Plan, 4>> {
        let best = rooms[0];
        if best.stays || !best.is_cpu() {
            let least = if best.stays {
                0
            } else {
                STRIP_BYTES[0].min(self.a.region().bytes()) / LEAST_STRIP_DIVISOR
            };
            let (plan, sizes) = self.fit(true, best, best.bytes, least)?;
            if best.stays || carved_bytes(&sizes) <= best.bytes {
                return Ok((plan, vec![(best.card, sizes)]));
            }
        }
        // All desks get the same strips, so a card far smaller than the others is left out.
        let per_seat = |room: &Room| room.bytes / room.seats;
        let useful = |room: &&Room| per_seat(room) >= per_seat(&best).min(4 * STRIP_BYTES[0]) / 4;
        let bytes = rooms.iter().filter(useful).map(per_seat).min().unwrap_or(0);
        let (plan, mut sizes) = self.fit(false, best, bytes, 0)?;
        for room in rooms[1..].iter().filter(useful) {
            sizes[3] = sizes[3].max(self.sizes(plan, *room, bytes)?[3]);
        }
        if carved_bytes(&sizes) > bytes {
            return self
                .fit(false, best, best.bytes, 0)
                .map(|(plan, sizes)| (plan, vec![(best.card, sizes)]));
        }
        let desks =
            rooms.iter().filter(useful).flat_map(|room| vec![(room.card, sizes); room.seats]);
        Ok((plan, desks.collect()))
    }

    /// Queues the transform of each line of `strip`.
    fn transform(
        &self,
        desk: &Executor,
        sizes: [usize; 4],
        strip: View,
        of_rows: bool,
    ) -> Result<()> {
        let [.., scratch, workspace] = carve(desk.memory, sizes);
        if !of_rows {
            return desk.run(self.op(strip, workspace));
        }
        let turned = View::within(scratch, strip.shape().transposed());
        desk.run(Op::Transpose { to: turned, from: strip })?;
        desk.run(self.op(turned, workspace))?;
        desk.run(Op::Transpose { to: strip, from: turned })
    }

    fn run_resident(
        &self,
        desk: &Executor,
        sizes: [usize; 4],
        plan: Plan,
        in_doubt: &mut bool,
    ) -> Result<()> {
        let [copy, ..] = carve(desk.memory, sizes);
        let a = if copy.bytes() == 0 { self.a } else { View::within(copy, self.a.shape()) };
        desk.bring(a, self.a)?;
        *in_doubt = copy.bytes() == 0;
        for (of_rows, lines) in [false, true].into_iter().zip(plan.strips) {
            Self::strips(a, of_rows, lines)
                .try_for_each(|strip| self.transform(desk, sizes, strip, of_rows))?;
        }
        desk.finish()?;
        *in_doubt = true;
        desk.send(self.a, a)
    }

    /// One pass. A desk transforms a strip while its next one arrives, and while other desks' move.
    fn run_streamed(
        &self,
        desks: &[Executor],
        sizes: [usize; 4],
        of_rows: bool,
        lines: usize,
        in_doubt: &mut bool,
    ) -> Result<()> {
        let strips: Vec<View> = Self::strips(self.a, of_rows, lines).collect();
        let place = |index: usize| {
            let desk = &desks[index % desks.len()];
            let buffer = carve(desk.memory, sizes)[index / desks.len() % 2];
            Some((desk, *strips.get(index)?, View::within(buffer, strips[index].shape())))
        };
        for index in 0..strips.len() + desks.len() {
            if let Some((desk, strip, copy)) = place(index) {
                desk.bring(copy, strip)?;
            }
            if let Some((desk, strip, copy)) = index.checked_sub(desks.len()).and_then(place) {
                desk.finish()?;
                *in_doubt = true;
                desk.send(strip, copy)?;
            }
            if let Some((desk, _, copy)) = place(index) {
                self.transform(desk, sizes, copy, of_rows)?;
            }
        }
        Ok(())
    }
}

impl Task for Fourier {
    fn name(&self) -> String {
        format!("{}fft2", self.a.element().letter())
    }

    fn arrays(&self) -> Vec<Array> {
        vec![(self.position, "a", self.a.region())]
    }

    fn is_empty(&self) -> bool {
        self.a.is_empty()
    }

    fn is_small(&self) -> bool {
        self.a.rows() * self.a.columns() < LEAST_GPU_ELEMENTS
    }

    fn library(&self) -> Option<Library> {
        Some(Library::Fft)
    }

    fn perform(
        &self,
        call: &Call,
        lease: Option<&mut DeviceGuard>,
        progress: &mut Progress,
    ) -> Result<()> {
        let count = self.a.rows() as f64 * self.a.columns() as f64;
        let request = Request {
            method: "cuFFT",
            matrices: &[self.a],
            may_stay: true,
            flops: 5.0 * count * count.log2(),
        };
        let is_on_host =
            lease.is_none() || matches!(call.solver.settings.backend, Backend::Sim { .. });
        let threads = threads::for_flops(request.flops);
        let passes = [self.a.shape(), self.a.shape().transposed()];
        let [first, second] = passes.map(|shape| cpu::fft_bytes(shape, threads));
        let _plans = is_on_host.then(|| Claim::new(first.max(second))).transpose()?;
        call.at_desks(
            lease,
            request,
            progress,
            |rooms| self.plan(rooms),
            |desks, sizes, plan, progress| {
                let in_doubt = &mut progress.a.in_doubt;
                if plan.resident {
                    return self.run_resident(&desks[0], sizes, plan, in_doubt);
                }
                progress.report.in_strips(self.a.columns().div_ceil(plan.strips[0]));
                self.run_streamed(desks, sizes, false, plan.strips[0], in_doubt)?;
                self.run_streamed(desks, sizes, true, plan.strips[1], in_doubt)
            },
        )
    }
}

impl fmt::Display for Fourier {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} of {} x {}", self.name(), self.a.rows(), self.a.columns())
    }
}
