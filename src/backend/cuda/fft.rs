//! cuFFT and its plans. The card's context must be current, also when these are dropped.

use std::ffi::{c_int, c_void};

use cudarc::driver::sys::CUstream;
use libloading::Library;

use super::vendor::{Status, symbol};
use crate::error::{ErrorKind, Result};
use crate::matrix::{Direction, Region, Shape, View};

/// One transform uses at most four plans. Older ones are destroyed, since each holds device memory.
const KEPT_PLANS: usize = 4;

#[rustfmt::skip]
type MakePlan = unsafe extern "C" fn(c_int, c_int, *const i64, *const i64, i64, i64, *const i64, i64, i64, c_int, i64, *mut usize) -> Status;
type Execute = unsafe extern "C" fn(c_int, usize, usize, c_int) -> Status;

/// The library's functions. It is never unloaded.
#[derive(Clone, Copy)]
pub struct Cufft {
    create: unsafe extern "C" fn(*mut c_int) -> Status,
    destroy: unsafe extern "C" fn(c_int) -> Status,
    set_auto_allocation: unsafe extern "C" fn(c_int, c_int) -> Status,
    make_plan: MakePlan,
    set_work_area: unsafe extern "C" fn(c_int, usize) -> Status,
    set_stream: unsafe extern "C" fn(c_int, *mut c_void) -> Status,
    /// For single and for double precision.
    execute: [Execute; 2],
}

impl Cufft {
    pub fn bind(library: Library) -> std::result::Result<Self, String> {
        let library = &*Box::leak(Box::new(library));
        Ok(Self {
            create: symbol(library, "cufftCreate")?,
            destroy: symbol(library, "cufftDestroy")?,
            set_auto_allocation: symbol(library, "cufftSetAutoAllocation")?,
            make_plan: symbol(library, "cufftMakePlanMany64")?,
            set_work_area: symbol(library, "cufftSetWorkArea")?,
            set_stream: symbol(library, "cufftSetStream")?,
            execute: [symbol(library, "cufftExecC2C")?, symbol(library, "cufftExecZ2Z")?],
        })
    }
}

fn check(status: Status) -> Result<()> {
    let (kind, what) = match status {
        0 => return Ok(()),
        2 => (ErrorKind::OutOfMemory, "found too little memory"),
        8 | 16 => (ErrorKind::Unsupported, "does not take this size"),
        17..=19 => (ErrorKind::NoDevice, "needs NVRTC and nvJitLink, and could not use them"),
        _ => (ErrorKind::DeviceFailed, "failed"),
    };
    Err(kind.because(format!("cuFFT {what} (status {status}).")))
}

struct Plan {
    cufft: Cufft,
    /// The shape and the leading dimension.
    key: (Shape, usize),
    handle: c_int,
    workspace: usize,
}

impl Plan {
    fn new(cufft: Cufft, key @ (shape, ld): (Shape, usize)) -> Result<Self> {
        let kind = if shape.element.is_single() { 0x29 } else { 0x69 };
        let [rows, columns, ld] = [shape.rows, shape.columns, ld].map(|size| size as i64);
        let mut handle = 0;
        // SAFETY: the rank is 1, so each list is one number. Each other pointer is a place for a result.
        unsafe {
            check((cufft.create)(&mut handle))?;
            let mut plan = Self { cufft, key, handle, workspace: 0 };
            check((cufft.set_auto_allocation)(handle, 0))?;
            check((cufft.make_plan)(
                handle,
                1,
                &rows,
                &ld,
                1,
                ld,
                &ld,
                1,
                ld,
                kind,
                columns,
                &mut plan.workspace,
            ))?;
            Ok(plan)
        }
    }
}

impl Drop for Plan {
    fn drop(&mut self) {
        // SAFETY: the plan is live, and not used again.
        unsafe { (self.cufft.destroy)(self.handle) };
    }
}

/// The plans of one card, oldest first.
#[derive(Default)]
pub struct Plans(Vec<Plan>);

impl Plans {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn get(&mut self, cufft: Cufft, a: View) -> Result<&Plan> {
        // With one column, the leading dimension means nothing.
        let key = (a.shape(), if a.columns() == 1 { a.rows() } else { a.ld() });
        let plan = match self.0.iter().position(|plan| plan.key == key) {
            Some(index) => self.0.remove(index),
            None => {
                self.0.drain(..self.0.len().saturating_sub(KEPT_PLANS - 1));
                Plan::new(cufft, key)?
            }
        };
        self.0.push(plan);
        Ok(&self.0[self.0.len() - 1])
    }

    pub fn workspace(&mut self, cufft: Cufft, a: View) -> Result<usize> {
        Ok(self.get(cufft, a)?.workspace)
    }

    pub fn transform(
        &mut self,
        cufft: Cufft,
        stream: CUstream,
        a: View,
        direction: Direction,
        workspace: Region,
    ) -> Result<()> {
        let plan = self.get(cufft, a)?;
        let (area, handle) = (workspace.part(..plan.workspace, ..), plan.handle);
        let execute = cufft.execute[usize::from(!a.element().is_single())];
        let sign = if direction == Direction::Forwards { -1 } else { 1 };
        // SAFETY: the view is valid on this card, and the workspace has the size asked for.
        unsafe {
            check((cufft.set_stream)(handle, stream.cast()))?;
            if area.bytes() > 0 {
                check((cufft.set_work_area)(handle, area.address()))?;
            }
            check(execute(handle, a.address(), a.address(), sign))
        }
    }
}
