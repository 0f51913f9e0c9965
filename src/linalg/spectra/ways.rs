//! cuSOLVER's ways to a decomposition, and trying them in turn.

use crate::backend::Svd;
use crate::error::{Error, ErrorKind, Result};
use crate::matrix::{Element, Shape};
use crate::planner::tuning;
use crate::report::Rejection;
use crate::runtime::{Call, DeviceGuard};

/// A way to a decomposition.
#[derive(Clone, Copy, PartialEq)]
pub enum Way {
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
    pub fn usual(element: Element, guard: Option<&DeviceGuard>) -> &'static [Self] {
        match guard.filter(|_| element.is_single()) {
            None => &[Self::Plain],
            Some(guard) if guard.devices.iter().any(|device| device.card().vendor_uses_tf32) => {
                &[Self::Widened]
            }
            Some(_) => &[Self::Plain, Self::Widened],
        }
    }

    /// Those for an SVD of `a`.
    pub fn for_svd(a: Shape, guard: Option<&DeviceGuard>) -> impl Iterator<Item = Self> + use<> {
        let suits = |guard: &DeviceGuard| {
            guard.held().iter().all(|budget| budget.profile.card.has_fast_double())
        };
        let is_polar = a.order() >= tuning::LEAST_POLAR_ORDER && guard.is_some_and(suits);
        is_polar
            .then_some(Self::Polar)
            .into_iter()
            .chain(Self::usual(a.element, guard).iter().copied())
    }

    /// The name of its SVD.
    pub fn method(self) -> &'static str {
        if self == Self::Polar { "gesvdp" } else { "gesvd" }
    }

    /// The type that it works in, for the `caller`'s.
    pub fn element(self, caller: Element) -> Element {
        if self == Self::Plain { caller } else { caller.in_precision(false) }
    }

    pub fn svd(self) -> Svd {
        if self == Self::Polar { Svd::Polar } else { Svd::Qr }
    }
}

/// Refuses a result of cuSOLVER's.
pub fn rejection(reason: impl std::fmt::Display) -> Error {
    ErrorKind::NoConvergence(1).because(reason)
}

/// Makes an `attempt` in each of these `ways` until one succeeds, and reports why the others did not.
pub fn try_in_turn(
    ways: impl Iterator<Item = Way>,
    call: &mut Call,
    mut attempt: impl FnMut(Way, &mut Call) -> Result<()>,
) -> Result<()> {
    let (mut rejections, mut rejected) = (Vec::new(), None);
    for way in ways {
        let Err(error) = attempt(way, call) else {
            call.progress.report.details.rejections = rejections;
            return Ok(());
        };
        match (error.kind(), way) {
            _ if call.progress.has_output => return Err(error),
            (ErrorKind::NoConvergence(_), _) => {
                rejections.push(if way == Way::Polar {
                    Rejection::PolarInaccurate
                } else {
                    Rejection::SinglePrecision(error.clone())
                });
                rejected = Some(error);
            }
            (ErrorKind::OutOfMemory | ErrorKind::Unsupported, Way::Polar) => {
                rejections.push(Rejection::PolarTooLarge);
            }
            (ErrorKind::OutOfMemory | ErrorKind::Unsupported, _) => {
                return Err(rejected.unwrap_or(error));
            }
            _ => return Err(error),
        }
    }
    Err(rejected.expect("the last way is not gesvdp, so it was rejected"))
}
