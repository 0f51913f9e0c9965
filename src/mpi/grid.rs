//! The ranks of a call, and how they agree.
//!
//! All communication is one BLACS sum, which the program's own ScaLAPACK supplies. Whatever can
//! fail on one rank passes through [`Grid::agree`] before the next collective step, so that every
//! rank takes the same path. A panic can come anywhere, so [`Grid::together`] deals with those.

use std::ffi::c_int;
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use crate::error::{Error, ErrorKind, Result, bad_argument};
use crate::matrix::Region;
use crate::os::{exit, host_name};

type Int<'a> = &'a c_int;
type Out<'a> = &'a mut c_int;
type Descriptor<'a> = &'a [c_int; 9];

/// What `gpu_solve_mpi` passes in place of MPI and ScaLAPACK, which this library does not link. The
/// routines are Fortran's. BLACS is written in C, and ignores the lengths of its letters.
#[repr(C)]
#[rustfmt::skip]
pub struct Scalapack {
    gridinit: unsafe extern "C" fn(Out, &u8, Int, Int),
    gridexit: unsafe extern "C" fn(Int),
    gridinfo: unsafe extern "C" fn(Int, Out, Out, Out, Out),
    igsum2d: unsafe extern "C" fn(Int, &u8, &u8, Int, Int, *mut c_int, Int, Int, Int),
    /// For the call's element type.
    pub(super) gesv: unsafe extern "C" fn(Int, Int, usize, Int, Int, Descriptor, *mut c_int, usize, Int, Int, Descriptor, Out),
    /// The communicator, as Fortran's handle.
    communicator: c_int,
    /// This process in it.
    rank: c_int,
    /// Its size, or 0 if it cannot be used.
    ranks: c_int,
}

/// The processes that a sum is over.
#[derive(Clone, Copy)]
pub enum Scope {
    All,
    /// Each row of the grid has its own.
    Row,
}

/// A BLACS grid. Its members are numbered a column at a time.
pub struct Grid<'a> {
    pub scalapack: &'a Scalapack,
    pub context: c_int,
    /// Its rows and columns.
    pub shape: [usize; 2],
    /// This process's row and column.
    pub place: [usize; 2],
    is_ours: bool,
}

/// Every kind of error, for sending one by its place in this list.
fn kinds(number: usize) -> [ErrorKind; 9] {
    use ErrorKind::*;
    let [a, b, c] = [Singular(number), NoConvergence(number), BadArgument(number as u8)];
    [a, b, c, OutOfMemory, NoDevice, BadSetting, Unsupported, DeviceFailed, Internal]
}

/// What a member unwinds with when it hears that another has panicked.
struct Alarm;

impl<'a> Grid<'a> {
    /// A new grid of the whole communicator, as nearly square as can be.
    pub fn of_communicator(scalapack: &'a Scalapack) -> Result<Self> {
        let ranks = scalapack.ranks;
        let Some(rows) = (1..=ranks.max(0).isqrt()).rev().find(|rows| ranks % rows == 0) else {
            let problem = "is null or an intercommunicator, or MPI is not running. Pass a communicator that holds this rank, between MPI_Init and MPI_Finalize";
            return Err(bad_argument(1, "comm", problem));
        };
        let mut context = scalapack.communicator;
        // SAFETY: the communicator is usable, and the grid has its size.
        unsafe { (scalapack.gridinit)(&mut context, &b'C', &rows, &(ranks / rows)) };
        let mut grid = Self::of_context(scalapack, context).ok_or_else(|| {
            bad_argument(1, "comm", "was refused by BLACS. Link the ScaLAPACK of this MPI")
        })?;
        grid.is_ours = true;
        Ok(grid)
    }

    /// The caller's grid, if this process is in it.
    pub fn of_context(scalapack: &'a Scalapack, context: c_int) -> Option<Self> {
        let mut numbers = [-1; 4];
        let [rows, columns, row, column] = &mut numbers;
        // SAFETY: BLACS answers -1 for a context that it does not know.
        unsafe { (scalapack.gridinfo)(&context, rows, columns, row, column) };
        let [rows, columns, row, column] = numbers.map(|number| usize::try_from(number).ok());
        let (shape, place) = ([rows?, columns?], [row?, column?]);
        Some(Self { scalapack, context, shape, place, is_ours: false })
    }

    pub fn count(&self) -> usize {
        self.shape[0] * self.shape[1]
    }

    pub fn index(&self) -> usize {
        self.place[0] + self.place[1] * self.shape[0]
    }

    /// Runs `work`, in which all use of the grid must lie. If it panics on one member, it ends on
    /// the others at their next sum, and all get the same error.
    pub fn together<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        match catch_unwind(AssertUnwindSafe(work)) {
            Ok(outcome) if !self.any_panicked(false) => return outcome,
            Err(panic) if !panic.is::<Alarm>() => {
                self.any_panicked(true);
                self.agree(Err(ErrorKind::Internal.because(
                    "a fault in gpu_solve itself, which that rank has written to stderr. The arrays may be partly overwritten. Please report it.",
                )))
            }
            _ => self.agree(Ok(())),
        }?;
        unreachable!("the member that panicked has an error")
    }

    /// Every sum starts with this one, so a member that has lost its place can still take part.
    fn any_panicked(&self, this_one: bool) -> bool {
        let mut count = [this_one.into()];
        self.add(Scope::All, &mut count);
        count != [0]
    }

    /// Adds up the `words` of all members. Where only one is not zero, all get its bits.
    pub fn sum(&self, scope: Scope, words: &mut [i32]) {
        if self.any_panicked(false) {
            resume_unwind(Box::new(Alarm));
        }
        self.add(scope, words);
    }

    fn add(&self, scope: Scope, words: &mut [i32]) {
        /// BLACS takes a buffer as large as a message.
        const MESSAGE_WORDS: usize = 1 << 20;
        let (scope, everyone) = ([b'A', b'R'][scope as usize], -1);
        for message in words.chunks_mut(MESSAGE_WORDS) {
            let (length, words) = (message.len() as c_int, message.as_mut_ptr());
            let (sum, context) = (self.scalapack.igsum2d, &self.context);
            // SAFETY: the context is live, and the message is a matrix of one column.
            exit::allowed(|| unsafe {
                sum(context, &scope, &b' ', &length, &1, words, &length, &everyone, &everyone)
            });
        }
    }

    /// The same for a single run of host memory.
    pub fn sum_region(&self, scope: Scope, region: Region) {
        // SAFETY: any bits are an `i32`, and nothing else runs meanwhile.
        self.sum(scope, unsafe { region.values() });
    }

    /// Every member's `value`, in order.
    pub fn gather<T: bytemuck::Pod>(&self, value: T) -> Vec<T> {
        let mut values = vec![T::zeroed(); self.count()];
        values[self.index()] = value;
        self.sum(Scope::All, bytemuck::cast_slice_mut(&mut values));
        values
    }

    /// The `text` of one `member`.
    pub fn text_of(&self, member: usize, text: &str) -> String {
        let mine = if member == self.index() { text.as_bytes() } else { &[] };
        let length = self.gather(mine.len())[member];
        let mut words = vec![0; length.div_ceil(size_of::<i32>())];
        bytemuck::cast_slice_mut(&mut words)[..mine.len()].copy_from_slice(mine);
        self.sum(Scope::All, &mut words);
        String::from_utf8_lossy(&bytemuck::cast_slice(&words)[..length]).into_owned()
    }

    /// Such as "rank 3 (host node7)".
    pub fn name_of(&self, member: usize) -> String {
        self.text_of(member, &format!("rank {} (host {})", self.scalapack.rank, host_name()))
    }

    /// This member's `outcome` if all succeeded, and otherwise the first member's failure.
    pub fn agree<T>(&self, outcome: Result<T>) -> Result<T> {
        let code = outcome.as_ref().err().map_or([0; 2], |error| {
            let number = match error.kind() {
                ErrorKind::Singular(number) | ErrorKind::NoConvergence(number) => number,
                ErrorKind::BadArgument(position) => position.into(),
                _ => 0,
            };
            [kinds(number).iter().take_while(|&&kind| kind != error.kind()).count() + 1, number]
        });
        let codes = self.gather(code);
        let Some(first) = codes.iter().position(|code| code[0] != 0) else { return outcome };
        let message = outcome.err().as_ref().map(Error::to_string).unwrap_or_default();
        let (name, message) = (self.name_of(first), self.text_of(first, &message));
        let [kind, number] = codes[first];
        Err(kinds(number)[kind - 1].because(format!("on {name}, {message}")))
    }

    /// Refuses a `value` that is not the first member's. `refuse` is given the difference in words.
    pub fn check_same(&self, value: impl Display, refuse: impl Fn(String) -> Error) -> Result<()> {
        let (mine, name) = (value.to_string(), self.name_of(0));
        let first = self.text_of(0, &mine);
        self.agree(match mine == first {
            true => Ok(()),
            false => Err(refuse(format!("{mine}, but {first} on {name}"))),
        })
    }

    /// The least of the members' values, if any has one.
    pub fn least(&self, value: Option<usize>) -> Option<usize> {
        self.gather(value.unwrap_or(usize::MAX)).into_iter().min().filter(|&k| k != usize::MAX)
    }
}

impl Drop for Grid<'_> {
    fn drop(&mut self) {
        if self.is_ours {
            // SAFETY: the context is live, and not used again.
            unsafe { (self.scalapack.gridexit)(&self.context) };
        }
    }
}
