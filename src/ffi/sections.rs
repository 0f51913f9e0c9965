//! The Fortran module's generics, whose arrays carry their own shapes, and its other needs.

use std::ffi::c_int;

use super::arguments::Reference;
use super::boundary::{call, set_info};
use super::run::{reported, run};
use super::{factors, memory, messages};
use crate::error::{Result, bad_argument};
use crate::linalg;
use crate::matrix::{Direction, Element, Shape, Stack, View};
use crate::runtime::{Argument, RawVector, Routine, Vector};

/// An array section, described by where its elements lie. An address is meaningless if the
/// section has no such element.
#[repr(C)]
pub struct Section {
    rows: usize,
    columns: usize,
    /// Of element (1, 1).
    first: usize,
    /// Of element (2, 1).
    next_row: usize,
    /// Of element (1, 2).
    next_column: usize,
}

impl Section {
    fn check_rows(&self, position: u8, name: &str, bytes: usize) -> Result<()> {
        if self.rows < 2 || self.columns == 0 || self.next_row.wrapping_sub(self.first) == bytes {
            return Ok(());
        }
        let problem = "is a section whose rows are not adjacent in memory, so it cannot be used in place. Give its first subscript a stride of 1, or pass a copy";
        Err(bad_argument(position, name, problem))
    }

    /// # Safety
    /// Here and below, the section must describe an array that only this call uses.
    pub unsafe fn matrix(
        &self,
        position: u8,
        name: &'static str,
        element: Element,
    ) -> Result<Argument<View>> {
        let (shape, bytes) = (Shape::new(element, self.rows, self.columns), element.bytes());
        self.check_rows(position, name, bytes)?;
        let ld = if self.columns < 2 || self.rows == 0 {
            Some(self.rows)
        } else {
            let pitch = self.next_column.checked_sub(self.first);
            pitch.filter(|pitch| pitch.is_multiple_of(bytes)).map(|pitch| pitch / bytes)
        };
        // SAFETY: passed on to the caller.
        let view = ld.and_then(|ld| unsafe { View::new(self.first, shape, ld) });
        view.map(|view| Argument::new(position, name, view)).ok_or_else(|| {
            let problem = "is a section whose columns run backwards, or are not a whole number of elements apart, so it cannot be used in place. Pass a copy";
            bad_argument(position, name, problem)
        })
    }

    unsafe fn vector(
        &self,
        position: u8,
        name: &'static str,
        bytes: usize,
    ) -> Result<Argument<Vector>> {
        self.check_rows(position, name, bytes)?;
        // SAFETY: passed on to the caller.
        Ok(Argument::new(position, name, unsafe { RawVector::new(self.first, bytes) })
            .vector(self.rows))
    }
}

/// The same for several matrices.
#[repr(C)]
struct Sections {
    first: Section,
    count: usize,
    /// The address of element (1, 1) of the second.
    next: usize,
}

impl Sections {
    unsafe fn stack(
        &self,
        position: u8,
        name: &'static str,
        element: Element,
    ) -> Result<Argument<Stack>> {
        let (&Section { rows, columns, first: start, .. }, bytes) = (&self.first, element.bytes());
        let first = match self.count {
            0 => View::unplaced(Shape::new(element, rows, columns)),
            // SAFETY: here and below, as for a section.
            _ => unsafe { self.first.matrix(position, name, element) }?.value,
        };
        let pitch = self.next.checked_sub(start).filter(|pitch| pitch.is_multiple_of(bytes));
        let stack = unsafe { Stack::new(first, pitch.unwrap_or(0) / bytes, self.count) };
        stack.map(|stack| Argument::new(position, name, stack)).ok_or_else(|| {
            let problem = "is a section whose systems run backwards, or are not a whole number of elements apart, so it cannot be used in place. Pass a copy";
            bad_argument(position, name, problem)
        })
    }
}

pub fn element(letter: &u8) -> Element {
    Element::from_letter(char::from(*letter)).expect("the module names a type")
}

/// Runs the routine that `make` gives for the type that `letter` names.
fn solve<R: Routine>(name: &str, letter: &u8, make: impl FnOnce(Element) -> Result<R>) -> c_int {
    call(name, || run(make(element(letter))))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_system(letter: &u8, a: &Section, b: &Section) -> c_int {
    // SAFETY: the module describes its caller's arrays.
    solve("gpu_solve_system", letter, |element| unsafe {
        linalg::system_of(a.matrix(1, "a", element)?, b.matrix(2, "b", element)?)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_positive_system(
    letter: &u8,
    a: &Section,
    b: &Section,
    wants_rcond: c_int,
) -> c_int {
    solve("gpu_solve_system", letter, |element| {
        if wants_rcond != 0 {
            let problem =
                "is estimated only from an LU. Leave out either rcond or positive_definite";
            return Err(bad_argument(3, "rcond", problem));
        }
        // SAFETY: the module describes its caller's arrays.
        unsafe {
            linalg::positive_system_of(a.matrix(1, "a", element)?, b.matrix(2, "b", element)?)
        }
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_batch(
    width: usize,
    letter: &u8,
    a: &Sections,
    b: &Sections,
    infos: &Section,
    has_infos: c_int,
) -> c_int {
    // SAFETY: the module describes its caller's arrays.
    solve("gpu_solve_system", letter, |element| unsafe {
        let (a, b) = (a.stack(1, "a", element)?, b.stack(2, "b", element)?);
        linalg::system_batch_of(
            a,
            b,
            (has_infos != 0).then(|| infos.vector(3, "infos", width)).transpose()?,
        )
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_factor(
    width: usize,
    letter: &u8,
    a: &Section,
    pivots: &Section,
) -> c_int {
    // SAFETY: the module describes its caller's arrays.
    solve("gpu_solve_factor", letter, |element| unsafe {
        linalg::getrf_of(a.matrix(1, "a", element)?, pivots.vector(2, "pivots", width)?)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_with_factors(
    width: usize,
    letter: &u8,
    a: &Section,
    pivots: &Section,
    b: &Section,
    trans: &u8,
) -> c_int {
    // SAFETY: the module describes its caller's arrays.
    solve("gpu_solve_with_factors", letter, |element| unsafe {
        let (a, pivots) = (a.matrix(1, "a", element)?, pivots.vector(2, "pivots", width)?);
        let b = b.matrix(3, "b", element)?;
        linalg::getrs_of(a, pivots, b, Argument::new(4, "trans", *trans).transpose()?)
    })
}

/// Frees any factors that `number` names, unless `a` is refused, so that the new ones have their room.
#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_keep(letter: &u8, a: &Section, number: &mut c_int) -> c_int {
    call("gpu_solve_factor", || {
        messages::set_report("");
        // SAFETY: the module describes its caller's array.
        let a = unsafe { a.matrix(1, "a", element(letter)) }?.square()?;
        // A copy of the variable may have freed them already.
        let _ = factors::free_factors(std::mem::take(number).into());
        factors::keep(a).map(|new| *number = new)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_with_kept(
    letter: &u8,
    number: c_int,
    b: &Section,
    trans: &u8,
) -> c_int {
    call("gpu_solve_with_factors", || {
        let (number, trans) =
            (Argument::new(1, "lu", number.into()), Argument::new(3, "trans", *trans));
        // SAFETY: the module describes its caller's array.
        factors::solve(element(letter), number, trans, |_| unsafe {
            b.matrix(2, "b", element(letter))
        })
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_system_rcond(
    letter: &u8,
    a: &Section,
    b: &Section,
    rcond: Reference,
) -> c_int {
    // SAFETY: the module describes its caller's arrays.
    solve("gpu_solve_system", letter, |element| unsafe {
        let rcond = RawVector::new(rcond.expose_provenance(), element.real().bytes());
        let (a, b) = (a.matrix(1, "a", element)?, b.matrix(2, "b", element)?);
        linalg::system_rcond_of(a, b, Argument::new(3, "rcond", rcond).vector(1))
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_inverse(letter: &u8, a: &Section) -> c_int {
    call("gpu_solve_inverse", || {
        messages::set_report("");
        // SAFETY: the module describes its caller's array.
        let a = unsafe { a.matrix(1, "a", element(letter)) }?;
        linalg::factor_and_invert(a, reported).map(drop)
    })
}

/// `wanted` has a bit for each of `u` and `vt` that the caller gave.
#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_svd(
    letter: &u8,
    a: &Section,
    s: &Section,
    u: &Section,
    vt: &Section,
    wanted: c_int,
) -> c_int {
    // SAFETY: the module describes its caller's arrays.
    solve("gpu_solve_svd", letter, |element| unsafe {
        let (a, s) = (a.matrix(1, "a", element)?, s.vector(2, "s", element.real().bytes())?);
        let u = (wanted & 1 != 0).then(|| u.matrix(3, "u", element)).transpose()?;
        let vt = (wanted & 2 != 0).then(|| vt.matrix(4, "vt", element)).transpose()?;
        linalg::gesvd_of(a, s, u, vt)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_eigh(
    letter: &u8,
    a: &Section,
    w: &Section,
    vectors: c_int,
    uplo: &u8,
    b: Option<&Section>,
) -> c_int {
    // SAFETY: the module describes its caller's arrays.
    solve("gpu_solve_eigh", letter, |element| unsafe {
        let (a, w) = (a.matrix(1, "a", element)?, w.vector(2, "w", element.real().bytes())?);
        let half = Argument::new(4, "uplo", *uplo).half()?;
        linalg::eigh_of(a, b.map(|b| b.matrix(6, "b", element)).transpose()?, w, vectors != 0, half)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_least_squares(
    letter: &u8,
    a: &Section,
    b: &Section,
    x: &Section,
) -> c_int {
    // SAFETY: the module describes its caller's arrays.
    solve("gpu_solve_least_squares", letter, |element| unsafe {
        linalg::least_squares_of(
            a.matrix(1, "a", element)?,
            b.matrix(2, "b", element)?,
            x.matrix(3, "x", element)?,
        )
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_matmul(
    letter: &u8,
    a: &Section,
    b: &Section,
    c: &Section,
    &[transa, transb]: &[u8; 2],
) -> c_int {
    // SAFETY: the module describes its caller's arrays.
    solve("gpu_solve_matmul", letter, |element| unsafe {
        let [transa, transb] =
            [Argument::new(4, "transa", transa), Argument::new(5, "transb", transb)];
        let (a, b, c) =
            (a.matrix(1, "a", element)?, b.matrix(2, "b", element)?, c.matrix(3, "c", element)?);
        if !c.is_empty()
            && [a, b].iter().any(|factor| !factor.is_empty() && factor.address() == c.address())
        {
            return Err(
                c.refusal("is also a or b, which the product would overwrite. Pass another array")
            );
        }
        linalg::gemm_of(
            a,
            b,
            c,
            [transa.transpose()?, transb.transpose()?],
            [1.0.into(), 0.0.into()],
        )
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_fft2(letter: &u8, a: &Section, inverse: c_int) -> c_int {
    let direction = if inverse == 0 { Direction::Forwards } else { Direction::Backwards };
    // SAFETY: the module describes its caller's array.
    solve("gpu_solve_fft2", letter, |element| {
        linalg::fft2_of(unsafe { a.matrix(1, "a", element) }?, direction)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_alloc_array(
    element_bytes: usize,
    rank: usize,
    extents: *const i64,
    kind: i64,
    address: &mut usize,
) -> c_int {
    *address = 0;
    // SAFETY: the module passes one extent for each dimension.
    let extents = unsafe { std::slice::from_raw_parts(extents, rank) };
    call("alloc", || memory::alloc_array(element_bytes, extents, kind).map(|new| *address = new))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_set_info(info: Reference, width: usize, status: c_int) {
    // SAFETY: the module passes its caller's INFO, and that integer's size.
    unsafe { set_info(info, width, status) }
}
