//! lange: a norm of a matrix.

use std::fmt;

use super::arguments::{Argument, NORMS, check_sizes, choice, dimension, matrix};
use super::desk::{Executor, Request, Room};
use super::lease::DeviceGuard;
use super::progress::Progress;
use super::task::{Array, Call, Task};
use crate::backend::{Op, carve, carved_bytes};
use crate::error::Result;
use crate::matrix::{Element, Norm, Region, Shape, View, pieces};
use crate::settings::{Backend, Log};

/// A matrix that is not where it is measured passes through in strips of at most this size.
const STRIP_BYTES: usize = 256 << 20;

pub struct Measurement {
    norm: Norm,
    a: View,
    value: Region,
    /// The type that `value` is written in.
    precision: Element,
    /// Where A and the value stand among the caller's arguments.
    positions: [u8; 2],
}

impl Measurement {
    /// # Safety
    /// `a` must be valid for the sizes given, and `value` for one real number.
    pub unsafe fn lange(
        element: Element,
        norm: u8,
        m: i64,
        n: i64,
        a: Argument,
        value: usize,
    ) -> Result<Self> {
        let norm = choice(1, "norm", norm, &NORMS)?;
        let shape = Shape::new(element, dimension(2, "m", m)?, dimension(3, "n", n)?);
        // SAFETY: passed on to the caller.
        let (a, value) =
            unsafe { (matrix(4, "a", a, shape)?, Region::new(value, element.real().bytes())) };
        Ok(Self { norm, a, value, precision: element, positions: [4, 6] })
    }

    /// The same for a matrix that carries its sizes.
    pub fn of(norm: Norm, a: View, value: Region) -> Result<Self> {
        check_sizes(2, "a", a)?;
        Ok(Self { norm, a, value, precision: a.element(), positions: [2, 0] })
    }

    /// The norm of another call's matrix, by whichever of the CPU and its card has it.
    pub fn quietly(call: &Call, a: View, norm: Norm) -> Result<f64> {
        let (mut solver, mut value) = (call.solver.clone(), [0.0]);
        solver.settings.log = Log::Off;
        if call.site.location(a.region()).is_none() {
            solver.settings.backend = Backend::Cpu;
        }
        // SAFETY: `value` outlives the call.
        let place = unsafe { Region::of(&raw mut value[..]) };
        solver.run(&Self { norm, a, value: place, precision: Element::D, positions: [1, 0] })?;
        Ok(value[0])
    }

    /// The width of a strip, and the sizes of its copy and of its lines' results.
    fn plan(&self, room: Room) -> (usize, [usize; 2]) {
        let sizes = |columns| {
            let strip = Shape { columns, ..self.a.shape() };
            [
                if room.stays { 0 } else { strip.storage() },
                self.norm.lines(strip) * size_of::<f64>(),
            ]
        };
        let mut widths = std::iter::successors(Some(self.a.columns()), |&width| {
            (width > 1).then(|| width.div_ceil(2))
        });
        let width = widths
            .find(|&width| carved_bytes(&sizes(width)) <= room.bytes.min(STRIP_BYTES))
            .unwrap_or(1);
        (width, sizes(width))
    }

    fn measure(&self, desk: &Executor, sizes: [usize; 2], width: usize) -> Result<f64> {
        let ([copy, results], norm) = (carve(desk.memory, sizes), self.norm);
        let mut lines = vec![0.0; if norm == Norm::Infinity { self.a.rows() } else { 1 }];
        for columns in pieces(0..self.a.columns(), width) {
            let part = self.a.block(.., columns);
            let a = if copy.bytes() == 0 { part } else { View::within(copy, part.shape()) };
            let sizes = results.part(..norm.lines(a.shape()) * size_of::<f64>(), ..);
            desk.bring(a, part)?;
            desk.run(Op::Measure { a, norm, sizes })?;
            for (line, size) in desk.read::<f64>(sizes)?.into_iter().enumerate() {
                match norm {
                    Norm::Infinity => lines[line] += size,
                    _ => lines[0] = norm.combine(lines[0], size),
                }
            }
        }
        Ok(lines.into_iter().fold(0.0, Norm::larger))
    }
}

impl Task for Measurement {
    fn name(&self) -> String {
        format!("{}lange", self.a.element().letter())
    }

    fn arrays(&self) -> Vec<Array> {
        vec![(self.positions[0], "a", self.a.region()), (self.positions[1], "value", self.value)]
    }

    fn is_empty(&self) -> bool {
        self.a.is_empty()
    }

    /// Sending a matrix takes longer than measuring it.
    fn is_small(&self) -> bool {
        true
    }

    fn perform(
        &self,
        call: &Call,
        lease: Option<&mut DeviceGuard>,
        progress: &mut Progress,
    ) -> Result<()> {
        let flops = self.a.region().bytes() as f64;
        let request = Request { method: "lange", matrices: &[self.a], may_stay: true, flops };
        let plan = |room: Room| Ok(self.plan(room));
        call.at_desk(lease, request, progress, plan, |desk, sizes, width, progress| {
            progress.report.in_strips(self.a.columns().div_ceil(width));
            self.measure(desk, sizes, width).map(|norm| progress.norm = norm)
        })
    }

    fn end(&self, call: &Call, progress: &Progress) -> Result<()> {
        call.site.write(self.value, &self.precision.encode(&[progress.norm]))
    }
}

impl fmt::Display for Measurement {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} of {} x {}", self.name(), self.a.rows(), self.a.columns())
    }
}
