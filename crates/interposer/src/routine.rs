//! What this library knows of a routine, from its row of the table. Indices count from 0.

use std::iter::repeat_n;

use crate::arguments::Arguments;

/// The library that exports a routine.
#[derive(Clone, Copy, PartialEq)]
pub enum Library {
    Lapack,
    /// The one whose integers have 8 bytes where nothing else says.
    WideLapack,
    Blas,
    /// The one that only passes calls on, and whether this routine is BLAS's.
    Timer(bool),
}

impl Library {
    /// What the program has in its place.
    pub(crate) fn kind(self) -> &'static str {
        if matches!(self, Self::Blas | Self::Timer(true)) { "BLAS" } else { "LAPACK" }
    }
}

pub struct Routine {
    /// Such as `dgetrf`.
    pub name: &'static str,
    pub library: Library,
    /// The arguments that gpu_solve takes, in its order.
    pub shared: &'static [usize],
    /// BLAS has no INFO.
    pub info: Option<usize>,
    /// Whether a call is too small to be worth asking gpu_solve.
    pub is_small: fn(Arguments) -> bool,
    pub workspaces: &'static [Workspace],
    pub spectrum: Option<Spectrum>,
}

/// An array such as WORK. gpu_solve does not use it.
pub struct Workspace {
    pub index: usize,
    /// Whether the next argument is its length.
    pub has_length: bool,
    pub holds: Number,
    /// The least length that LAPACK ever accepts, and one that it always does.
    pub lengths: fn(Arguments) -> [i64; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Number {
    Element,
    Real,
    Integer,
}

/// A routine that finds `count` `values` of a `matrix`, and refuses NaN and infinity in it.
pub struct Spectrum {
    pub matrix: usize,
    pub values: usize,
    pub count: fn(Arguments) -> i64,
}

impl Routine {
    /// One that is only timed.
    pub const fn timed(
        name: &'static str,
        is_blas: bool,
        is_small: fn(Arguments) -> bool,
        workspaces: &'static [Workspace],
    ) -> Self {
        Self {
            name,
            library: Library::Timer(is_blas),
            shared: &[],
            info: None,
            is_small,
            workspaces,
            spectrum: None,
        }
    }

    /// Whether gpu_solve has it.
    #[inline]
    pub(crate) fn is_ours(&self) -> bool {
        !matches!(self.library, Library::Timer(_))
    }

    /// `any` would not be inlined, which a small call would feel.
    #[inline(always)]
    pub(crate) fn is_query(&self, call: Arguments) -> bool {
        for work in self.workspaces {
            if work.has_length && call.integer(work.index + 1) == -1 {
                return true;
            }
        }
        false
    }

    /// The INFO of a call that its workspaces settle: 0 for a query, or that of a length too short.
    pub(crate) fn check_workspaces(&self, call: Arguments) -> Option<i64> {
        let is_short = |work: &&Workspace| {
            work.has_length && call.integer(work.index + 1) < (work.lengths)(call)[0].max(1)
        };
        if self.is_query(call) {
            Some(0)
        } else {
            self.workspaces.iter().find(is_short).map(|work| -(work.index as i64 + 2))
        }
    }

    /// Sets the first element of each workspace to a length that is enough.
    pub(crate) fn advise_lengths(&self, call: Arguments) {
        for &Workspace { index, holds, lengths, .. } in self.workspaces {
            let length = lengths(call).into_iter().fold(1, i64::max);
            if holds == Number::Integer {
                call.set_integer(index, length);
                continue;
            }
            // Single precision must not round it down.
            let unit = 1 << (length.ilog2() + 1).saturating_sub(f32::MANTISSA_DIGITS);
            let parts = [(length as u64).next_multiple_of(unit) as f64, 0.0];
            let is_complex = holds == Number::Element && self.name.starts_with(['c', 'z']);
            let parts = parts.into_iter().take(1 + usize::from(is_complex));
            call.set_reals(index, self.is_single(), parts);
        }
    }

    /// LAPACK's INFO for gpu_solve's, which counts only the shared arguments.
    pub(crate) fn translate(&self, call: Arguments, status: i64) -> i64 {
        let Ok(bad) = usize::try_from(-status - 1).map(|at| self.shared[at]) else { return status };
        match self.spectrum {
            // LAPACK has no number for a matrix that is not finite: its iteration just fails.
            Some(Spectrum { matrix, values, count }) if bad == matrix => {
                call.set_reals(values, self.is_single(), repeat_n(f64::NAN, count(call) as usize));
                1
            }
            _ => -(bad as i64 + 1),
        }
    }

    fn is_single(&self) -> bool {
        self.name.starts_with(['s', 'c'])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As in `cheevr(n, work, lwork, rwork, lrwork, iwork, liwork, ifail)`.
    const SEVERAL: Routine = Routine {
        name: "cheevr",
        library: Library::Lapack,
        shared: &[0, 7],
        info: None,
        is_small: |_| false,
        workspaces: &[
            Workspace {
                index: 1,
                has_length: true,
                holds: Number::Element,
                lengths: |call| [2 * call.size(0); 2],
            },
            Workspace {
                index: 3,
                has_length: true,
                holds: Number::Real,
                lengths: |call| [call.size(0), (1 << 24) + 1],
            },
            Workspace {
                index: 5,
                has_length: true,
                holds: Number::Integer,
                lengths: |call| [10 * call.size(0); 2],
            },
        ],
        spectrum: None,
    };

    #[test]
    fn several_workspaces_are_checked_and_answered_each_in_its_type() {
        for (mut lengths, expected) in [
            ([6, 3, 30], None),
            ([6, 2, 29], Some(-5)),
            ([6, 3, 29], Some(-7)),
            ([0, 0, -1], Some(0)),
        ] {
            let (mut n, mut work, mut rwork, mut iwork) = (3, [9f32; 3], [9f32; 2], [9; 2]);
            let [lwork, lrwork, liwork] = lengths.each_mut().map(|at| (&raw mut *at).cast());
            let list = [
                (&raw mut n).cast(),
                work.as_mut_ptr().cast(),
                lwork,
                rwork.as_mut_ptr().cast(),
                lrwork,
                iwork.as_mut_ptr().cast(),
                liwork,
            ];
            // SAFETY: these are the arguments that the routine reads and writes.
            let call = unsafe { Arguments::new(&list, size_of::<i32>()) };
            assert_eq!(SEVERAL.check_workspaces(call), expected);
            assert_eq!(
                [-2, -1, 0, 4].map(|status| SEVERAL.translate(call, status)),
                [-8, -1, 0, 4]
            );
            SEVERAL.advise_lengths(call);
            assert_eq!((work, rwork, iwork), ([6.0, 0.0, 9.0], [16_777_218.0, 9.0], [30, 9]));
        }
    }
}
