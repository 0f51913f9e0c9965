//! A call under way, and what its failure means for the caller's arrays.

use std::ops::Range;

use crate::backend::cuda::command;
use crate::error::{Error, ErrorKind};
use crate::report::{Report, Resumption, counted};

/// What has been written to a matrix of the caller's. Results go back from left to right, so the
/// columns after `runs` are untouched.
#[derive(Clone, Debug, Default)]
pub struct Written {
    /// Finished columns, and how many of the swaps they have had.
    pub runs: Vec<(Range<usize>, usize)>,
    /// Columns that are stored as rows go back from the top down. If that failed half way, this is
    /// the first row of the last run that is untouched.
    pub cut_short: Option<usize>,
    /// Whether other columns may have changed too.
    pub in_doubt: bool,
}

impl Written {
    /// The number of finished columns.
    pub fn columns(&self) -> usize {
        self.runs.last().map_or(0, |run| run.0.end)
    }

    fn is_untouched(&self) -> bool {
        !self.in_doubt && self.columns() == 0
    }
}

pub struct Progress {
    pub report: Report,
    /// Those that getrs was given, or those that the factorisation has found.
    pub pivots: Vec<i64>,
    pub a: Written,
    pub b: Written,
    /// Whether any array that is only for results has been written.
    pub has_output: bool,
    /// A's norm and reciprocal condition number, for the calls that find them.
    pub norm: f64,
    pub rcond: f64,
}

impl Progress {
    pub fn new(title: String) -> Self {
        let report = Report::new(title, "cpu", "the CPU".to_owned());
        let (pivots, a, b, has_output, norm, rcond) = Default::default();
        Self { report, pivots, a, b, has_output, norm, rcond }
    }

    /// Whether every column of A and B is either finished or untouched.
    pub fn can_resume(&self) -> bool {
        !self.a.in_doubt && !self.b.in_doubt
    }

    /// Whether nothing has been written.
    pub fn is_untouched(&self) -> bool {
        !self.has_output && self.a.is_untouched() && self.b.is_untouched()
    }

    /// Where the CPU would take over, if not at the start.
    pub fn resumption(&self) -> Option<Resumption> {
        match (self.a.columns(), self.b.columns()) {
            (0, 0) => None,
            (columns, 0) => Some(Resumption::Columns(columns)),
            (_, solved) => Some(Resumption::Solutions(solved)),
        }
    }

    /// Says what state the arrays are in. Only `DeviceFailed` and `Internal` may leave them
    /// changed.
    pub fn explain(&self, error: Error) -> Error {
        let call = &self.report.call;
        let remedy =
            || format!("Restart the program, and check the GPU with `{} info`.", command());
        let state = |name: &str, written: &Written, results: &str| match written.columns() {
            _ if written.in_doubt => format!("{name} is partly overwritten"),
            0 => format!("{name} is untouched"),
            count => format!(
                "{name} is partly overwritten, with {results} in its first {}",
                counted(count, "column")
            ),
        };
        match error.kind() {
            ErrorKind::BadArgument(_) | ErrorKind::NoConvergence(_) | ErrorKind::Internal => error,
            _ if !self.is_untouched() => {
                let mut states = state("A", &self.a, "unfinished factors");
                if !self.b.is_untouched() {
                    states += &format!("; {}", state("B", &self.b, "solutions"));
                }
                states += if self.has_output {
                    "; the results are incomplete"
                } else {
                    "; any other array is untouched"
                };
                ErrorKind::DeviceFailed
                    .because(format!("{call} stopped half way: {error} {states}. {}", remedy()))
            }
            ErrorKind::DeviceFailed => ErrorKind::DeviceFailed
                .because(format!("{call} failed: {error} Its arrays are untouched. {}", remedy())),
            kind => kind.because(format!("{call} cannot run: {error}")),
        }
    }
}
