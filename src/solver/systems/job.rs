//! A call's arguments, checked as LAPACK checks them. Positions are those of the C functions.

use std::fmt;

use crate::backend::{MatrixStatistics, cpu};
use crate::error::{Result, bad_argument};
use crate::matrix::{Element, Norm, Region, Shape, Transpose, View, getrf_flops, getrs_flops};
use crate::report::counted;
use crate::solver::Task;
use crate::solver::arguments::{
    Argument, NORMS, PivotArgument, choice, dimension, matrix, transpose_from,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Routine {
    System,
    Gesv,
    Getrf,
    Getrs(Transpose),
    /// With A's size in that norm.
    Gecon(Norm, f64),
}

/// A checked call. An array that the routine does not have is empty.
#[derive(Clone, Copy)]
pub struct Job {
    pub routine: Routine,
    pub a: View,
    pub pivots: Region,
    pub b: View,
    pub rcond: Region,
    /// Where those four stand among the caller's arguments.
    pub positions: [u8; 4],
    /// For dsgesv and zcgesv, the right-hand sides, which `b` starts as.
    pub given: Option<View>,
}

impl Job {
    /// # Safety
    /// Here and in the functions below, each array must be valid for the sizes given, and
    /// have no other user until the job has run.
    pub unsafe fn system(
        element: Element,
        n: i64,
        nrhs: i64,
        a: Argument,
        b: Argument,
    ) -> Result<Self> {
        let (n, nrhs) = (dimension(1, "n", n)?, dimension(2, "nrhs", nrhs)?);
        // SAFETY: passed on to the caller.
        unsafe {
            Self::checked(
                Routine::System,
                Shape::new(element, n, n),
                nrhs,
                (a, PivotArgument(0, 0), b),
                [3, 0, 5],
            )
        }
    }

    /// # Safety
    /// See [`Job::system`].
    pub unsafe fn gesv(
        element: Element,
        n: i64,
        nrhs: i64,
        a: Argument,
        pivots: PivotArgument,
        b: Argument,
    ) -> Result<Self> {
        let (n, nrhs) = (dimension(1, "n", n)?, dimension(2, "nrhs", nrhs)?);
        // SAFETY: passed on to the caller.
        unsafe {
            Self::checked(Routine::Gesv, Shape::new(element, n, n), nrhs, (a, pivots, b), [3, 5, 6])
        }
    }

    /// # Safety
    /// See [`Job::system`].
    pub unsafe fn getrf(
        element: Element,
        m: i64,
        n: i64,
        a: Argument,
        pivots: PivotArgument,
    ) -> Result<Self> {
        let shape = Shape::new(element, dimension(1, "m", m)?, dimension(2, "n", n)?);
        // SAFETY: passed on to the caller.
        unsafe {
            Self::checked(Routine::Getrf, shape, 0, (a, pivots, Argument(0, m.max(1))), [3, 5, 0])
        }
    }

    /// # Safety
    /// See [`Job::system`].
    pub unsafe fn getrs(
        element: Element,
        trans: u8,
        n: i64,
        nrhs: i64,
        a: Argument,
        pivots: PivotArgument,
        b: Argument,
    ) -> Result<Self> {
        let transpose = transpose_from(1, trans)?;
        let (n, nrhs) = (dimension(2, "n", n)?, dimension(3, "nrhs", nrhs)?);
        // SAFETY: passed on to the caller.
        unsafe {
            Self::checked(
                Routine::Getrs(transpose),
                Shape::new(element, n, n),
                nrhs,
                (a, pivots, b),
                [4, 6, 7],
            )
        }
    }

    /// # Safety
    /// See [`Job::system`].
    pub unsafe fn gecon(
        element: Element,
        norm: u8,
        n: i64,
        a: Argument,
        size: f64,
        rcond: usize,
    ) -> Result<Self> {
        let (norm, n) = (choice(1, "norm", norm, &NORMS[..3])?, dimension(2, "n", n)?);
        let arrays = (a, PivotArgument(0, 0), Argument(0, n.max(1) as i64));
        // SAFETY: passed on to the caller.
        let (job, rcond) = unsafe {
            let job = Self::checked(
                Routine::Gecon(norm, size),
                Shape::new(element, n, n),
                0,
                arrays,
                [3, 0, 0],
            )?;
            (job, Region::new(rcond, element.real().bytes()))
        };
        check_size(5, size).map(|()| job.estimating(rcond, 6))
    }

    /// This gesv as dsgesv or zcgesv: it may refine, and leaves B as it is.
    ///
    /// # Safety
    /// See [`Job::system`].
    pub unsafe fn refining_into(self, x: Argument) -> Result<Self> {
        // SAFETY: passed on to the caller.
        let b = unsafe { matrix(8, "x", x, self.b.shape()) }?;
        Ok(Self { b, given: Some(self.b), positions: [3, 5, 8, 0], ..self })
    }

    /// The same job, which also writes the reciprocal condition number to the argument in
    /// `position`.
    pub fn estimating(mut self, rcond: Region, position: u8) -> Self {
        (self.rcond, self.positions[3]) = (rcond, position);
        self
    }

    /// # Safety
    /// See [`Job::system`].
    unsafe fn checked(
        routine: Routine,
        shape: Shape,
        nrhs: usize,
        (a, PivotArgument(address, bytes), b): (Argument, PivotArgument, Argument),
        positions: [u8; 3],
    ) -> Result<Self> {
        // SAFETY: passed on to the caller.
        unsafe {
            let a = matrix(positions[0], "a", a, shape)?;
            let b = matrix(positions[2], "b", b, Shape { columns: nrhs, ..shape })?;
            Ok(Self::new(routine, a, Region::new(address, shape.order() * bytes), b, positions))
        }
    }

    /// A job of arrays that suit each other, with the `positions` of all three.
    pub(super) fn new(
        routine: Routine,
        a: View,
        pivots: Region,
        b: View,
        positions: [u8; 3],
    ) -> Self {
        let positions = [positions[0], positions[1], positions[2], 0];
        Self { routine, a, pivots, b, rcond: Region::NONE, positions, given: None }
    }

    /// Whether it factors A, and so writes it.
    pub fn factors(self) -> bool {
        !matches!(self.routine, Routine::Getrs(_) | Routine::Gecon(..))
    }

    /// Whether it promises X, but not double-precision factors.
    pub fn may_refine(self) -> bool {
        let is_free =
            (self.routine == Routine::System && !self.estimates()) || self.given.is_some();
        is_free && !self.a.element().is_single() && !self.b.is_empty()
    }

    /// Whether it estimates A's condition.
    pub fn estimates(self) -> bool {
        self.rcond.bytes() > 0
    }

    /// The reciprocal condition number, given A's `size`, a survey of U's `diagonal`, and a `solve`
    /// as for [`cpu::reciprocal_condition`].
    pub fn estimate(
        self,
        size: f64,
        diagonal: MatrixStatistics,
        solve: &mut dyn FnMut(Transpose, View) -> Result<()>,
    ) -> Result<f64> {
        let norm = if let Routine::Gecon(norm, _) = self.routine { norm } else { Norm::One };
        if size.is_nan() || diagonal.largest.is_nan() {
            Ok(f64::NAN)
        } else if size == 0.0 || size.is_infinite() || diagonal.zero_column.is_some() {
            Ok(0.0)
        } else {
            cpu::reciprocal_condition(self.a.shape(), norm, size, solve)
        }
    }

    /// Whether the caller wants the factors back.
    pub fn returns_factors(self) -> bool {
        matches!(self.routine, Routine::Gesv | Routine::Getrf)
    }

    /// How A enters the solve.
    pub fn transpose(self) -> Transpose {
        if let Routine::Getrs(transpose) = self.routine { transpose } else { Transpose::No }
    }

    /// Real floating-point operations.
    pub fn flops(self) -> f64 {
        let factoring =
            if self.factors() { getrf_flops(self.a.rows(), self.a.columns()) } else { 0.0 };
        let solving = getrs_flops(self.a.rows(), self.b.columns());
        (factoring + solving) * self.a.element().flop_weight() as f64
    }
}

/// Refuses a norm that no matrix has.
pub fn check_size(position: u8, size: f64) -> Result<()> {
    if size >= 0.0 && size.is_finite() {
        return Ok(());
    }
    Err(bad_argument(
        position,
        "anorm",
        format!("is {size}, and must be the finite norm of A before it was factored"),
    ))
}

impl fmt::Display for Job {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} of {} x {}", self.name(), self.a.rows(), self.a.columns())?;
        match self.routine {
            Routine::Getrf | Routine::Gecon(..) => Ok(()),
            _ => write!(formatter, " with {}", counted(self.b.columns(), "right-hand side")),
        }
    }
}
