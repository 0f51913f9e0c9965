//! Singular values and eigenvalues. Both work on a copy, so A is intact until they succeed.
//!
//! A card tries cuSOLVER's ways in turn, and keeps the first result that passes its checks. If none
//! does, it gives [`ErrorKind::NoConvergence`], which sends the call to the CPU on any backend.

mod attempt;
mod eigen;
mod invariants;
mod measure;
mod probes;
mod singular;

pub use eigen::Eigen;
pub use singular::Singular;

use super::lease::DeviceGuard;
use super::progress::Progress;
use crate::backend::Svd;
use crate::error::{Error, ErrorKind, Result};
use crate::matrix::Element;

/// A GPU gains from about this many operations, as `tools/bench_lapack.py` found for an H100 and 16
/// cores. Singular values alone are quick on the CPU, and need more.
const LEAST_GPU_FLOPS: f64 = 3e7;
const LEAST_GPU_FLOPS_FOR_VALUES: f64 = 9e8;

/// A way to a decomposition.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    /// gesvdp. It runs in double precision, since in single it finds even a random matrix too
    /// ill-conditioned.
    Polar,
    /// gesvd, syevd or the CPU, in the caller's precision.
    Plain,
    /// gesvd or syevd in double precision, for a caller in single.
    Widened,
}

impl Way {
    /// Those that follow any [`Way::Polar`], for the caller's `element`, on cards or on the CPU.
    fn usual(element: Element, lease: Option<&DeviceGuard>) -> &'static [Self] {
        match lease.filter(|_| element.is_single()) {
            None => &[Self::Plain],
            Some(lease) if lease.devices.iter().any(|device| device.card().vendor_uses_tf32) => {
                &[Self::Widened]
            }
            Some(_) => &[Self::Plain, Self::Widened],
        }
    }

    /// The type that it works in, for the `caller`'s.
    fn element(self, caller: Element) -> Element {
        if self == Self::Plain { caller } else { caller.in_precision(false) }
    }

    fn svd(self) -> Svd {
        if self == Self::Polar { Svd::Polar } else { Svd::Qr }
    }
}

/// Refuses a result of cuSOLVER's.
fn rejection(reason: impl std::fmt::Display) -> Error {
    ErrorKind::NoConvergence(1).because(reason)
}

/// Makes an `attempt` in each of these `ways` until one succeeds, and reports why the others did not.
fn try_in_turn(
    ways: impl Iterator<Item = Way>,
    progress: &mut Progress,
    mut attempt: impl FnMut(Way, &mut Progress) -> Result<()>,
) -> Result<()> {
    let (mut notes, mut rejected) = (String::new(), None);
    for way in ways {
        let Err(error) = attempt(way, progress) else {
            progress.report.reason += &notes;
            return Ok(());
        };
        match (error.kind(), way) {
            _ if progress.has_output => return Err(error),
            (ErrorKind::NoConvergence(_), _) => {
                notes += &match way {
                    Way::Polar => "; the quicker gesvdp was not accurate on this matrix".to_owned(),
                    _ => format!("; in double precision, {}", error.as_reason()),
                };
                rejected = Some(error);
            }
            (ErrorKind::OutOfMemory | ErrorKind::Unsupported, Way::Polar) => {
                notes += "; the quicker gesvdp does not fit";
            }
            (ErrorKind::OutOfMemory | ErrorKind::Unsupported, _) => {
                return Err(rejected.unwrap_or(error));
            }
            _ => return Err(error),
        }
    }
    Err(rejected.expect("the last way is not gesvdp, so it was rejected"))
}
