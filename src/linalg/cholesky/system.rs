//! potrf, potrs and posv.

use super::factor::cholesky;
use crate::error::Result;
use crate::matrix::{Half, View};
use crate::runtime::blocked::System;
use crate::runtime::{Argument, Call, Description, Routine, blocked};

struct Positive {
    name: &'static str,
    a: Argument<View>,
    b: Option<Argument<View>>,
    system: System<'static>,
}

impl Positive {
    fn new(
        name: &'static str,
        a: Argument<View>,
        b: Option<Argument<View>>,
        half: Half,
    ) -> Result<Self> {
        let (a, b) = (a.square()?, b.map(|b| b.beside(a)).transpose()?);
        let system = System::new(cholesky(half), a.value, b.map_or(a.block(.., ..0), |b| b.value));
        Ok(Self { name, a, b, system })
    }
}

pub fn potrf_of(a: Argument<View>, half: Half) -> Result<impl Routine> {
    Positive::new("potrf", a, None, half)
}

pub fn posv_of(a: Argument<View>, b: Argument<View>, half: Half) -> Result<impl Routine> {
    Positive::new("posv", a, Some(b), half)
}

/// posv from the upper half, for a caller that does not want the factor.
pub fn positive_system_of(a: Argument<View>, b: Argument<View>) -> Result<impl Routine> {
    let posv = Positive::new("posv", a, Some(b), Half::Upper)?;
    Ok(Positive { system: System { returns_factors: false, ..posv.system }, ..posv })
}

pub fn potrs_of(a: Argument<View>, b: Argument<View>, half: Half) -> Result<impl Routine> {
    let potrs = Positive::new("potrs", a, Some(b), half)?;
    Ok(Positive {
        system: System { factors: false, returns_factors: false, ..potrs.system },
        ..potrs
    })
}

impl Routine for Positive {
    fn describe(&self) -> Description {
        self.system.describe(self.name, self.a, self.b)
    }

    fn run(&self, call: &mut Call) -> Result<()> {
        blocked::run(call, self.system)
    }
}
