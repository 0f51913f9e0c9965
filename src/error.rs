//! What can go wrong, as a kind for programs and a message for people.

use std::fmt;

/// The cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// U(k, k) is exactly zero, with k counted from 1. In a batch, k is the first singular system.
    Singular(usize),
    /// Cholesky found the leading minor of this order not positive definite, or NaN. B is untouched.
    NotPositiveDefinite(usize),
    /// A result of cuSOLVER's was refused. The CPU then takes the call, so no call returns this.
    NoConvergence(usize),
    /// The argument in this position, counted from 1, is invalid.
    BadArgument(u8),
    /// The work does not fit. The arrays are untouched.
    OutOfMemory,
    /// No usable GPU was found. The arrays are untouched.
    NoDevice,
    /// An option has a bad name or value. The arrays are untouched.
    BadSetting,
    /// This machine cannot do what was asked. The arrays are untouched.
    Unsupported,
    /// The GPU or its driver failed. The message gives the state of the arrays.
    DeviceFailed,
    /// A fault in gpu_solve itself.
    Internal,
}

/// A failure, with a message that names its cause and a remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// The result of any gpu_solve call.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The message as a report's reason.
    pub(crate) fn as_reason(&self) -> String {
        format!("because {}", self.message.trim_end_matches('.'))
    }
}

impl ErrorKind {
    pub(crate) fn because(self, message: impl fmt::Display) -> Error {
        Error { kind: self, message: message.to_string() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Refuses the argument `name`, which is in `position`.
pub(crate) fn bad_argument(position: u8, name: &str, problem: impl fmt::Display) -> Error {
    ErrorKind::BadArgument(position).because(format!("argument {position} ({name}) {problem}."))
}

/// A size as people read it, such as "9.66 GiB".
pub struct Bytes(pub usize);

impl fmt::Display for Bytes {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&humansize::format_size(self.0, humansize::BINARY))
    }
}
