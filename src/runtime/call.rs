//! What a routine gives to the path that all calls take, and what it gets.

use super::arguments::Argument;
use super::devices::OpenDevices;
use super::guard::DeviceGuard;
use super::progress::Progress;
use super::state::Runtime;
use crate::backend::{Card, Library};
use crate::error::Result;
use crate::matrix::{Region, View};
use crate::planner::{Job, Work};

/// A routine with checked arguments.
pub trait Routine {
    fn describe(&self) -> Description;

    /// Reads what it needs, wherever it will run.
    fn begin(&self, _call: &mut Call) -> Result<()> {
        Ok(())
    }

    /// Does the work: on cards if the call has a guard, or else on the CPU, perhaps after they have
    /// failed.
    fn run(&self, call: &mut Call) -> Result<()>;

    /// Does the work on these `cards` in place of [`Routine::run`], if it is made of parts that each take
    /// their own turn there.
    fn run_in_parts(&self, _call: &mut Call, _cards: &[&Card]) -> Option<Result<()>> {
        None
    }

    /// Writes the small results.
    fn end(&self, _call: &mut Call) -> Result<()> {
        Ok(())
    }
}

/// What decides where a routine runs.
pub struct Description {
    /// Its name and sizes, such as `cgetrf of 4 x 4`.
    pub title: String,
    /// The arrays that it uses, and perhaps empty ones.
    pub arrays: Vec<Argument<Region>>,
    /// Whether LAPACK would return at once. Then only [`Routine::end`] runs.
    pub is_empty: bool,
    pub job: Job,
    /// The card that it should go to, since it has or had a kept matrix that the routine uses.
    pub home: Option<usize>,
    /// The vendor's library that it may use, beside cuBLAS.
    pub library: Option<Library>,
    /// Whether an optimised LAPACK does it sooner than our CPU code.
    pub is_lapack_quicker: bool,
}

impl Description {
    /// A routine whose only array is `a`, and which does so many `flops` of this `work`.
    pub fn of(name: &str, a: Argument<View>, work: Work, flops: f64) -> Self {
        Self {
            title: format!("{}{name} of {} x {}", a.element().letter(), a.rows(), a.columns()),
            arrays: vec![a.bytes()],
            is_empty: a.is_empty(),
            job: Job { work, a: a.shape(), flops },
            home: None,
            library: None,
            is_lapack_quicker: false,
        }
    }

    /// The same with more `arrays`.
    pub fn with(mut self, arrays: impl IntoIterator<Item = Argument<Region>>) -> Self {
        self.arrays.extend(arrays);
        self
    }

    /// The same with words after the title.
    pub fn titled(self, more: &str) -> Self {
        Self { title: self.title + more, ..self }
    }
}

/// The surroundings of a routine.
pub struct Call<'a, 'g> {
    pub runtime: &'a Runtime,
    pub devices: &'a OpenDevices,
    /// Its turn at its cards, or `None` on the CPU.
    pub guard: Option<&'a mut DeviceGuard<'g>>,
    pub progress: &'a mut Progress,
}
