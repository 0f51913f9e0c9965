//! One call of a LAPACK routine: who takes it, and how a refusal reaches the caller.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use gpu_solve_loader::{Absence, has_memory, say, stop, uncancelled};

use crate::binding::Bindings;
use crate::engine::{ENGINE, Engine};
use crate::loader::{self, Binding};
use crate::routine::Routine;
use crate::summary::Counter;
use crate::{Reference, xerbla};

/// The statuses after which gpu_solve has written nothing.
const UNTOUCHED: std::ops::RangeInclusive<c_int> = -103..=-1;
const OUR_FIRST_STATUS: c_int = -100;

/// One exported name.
pub struct Symbol {
    routine: Routine,
    /// Such as `dgetrf`.
    name: &'static str,
    /// Such as `scipy_dgetrf_64_`.
    spelling: &'static str,
    /// The bytes in an integer, if the spelling says.
    width: Option<usize>,
    bindings: Bindings,
    forwarded: Counter,
}

/// One call of a symbol.
struct Call {
    routine: Routine,
    name: &'static str,
    /// The bytes in an integer.
    width: usize,
}

impl Symbol {
    pub const fn new(
        routine: Routine,
        name: &'static str,
        spelling: &'static str,
        width: Option<usize>,
    ) -> Self {
        Self {
            routine,
            name,
            spelling,
            width,
            bindings: Bindings::new(),
            forwarded: Counter::new(name),
        }
    }

    /// # Safety
    /// Here and below, `arguments` must be those of a call of this routine, by LAPACK's rules, and
    /// `site` its return address or 0.
    #[inline]
    pub unsafe fn call(
        &'static self,
        site: usize,
        arguments: &[Reference],
        forward: impl FnOnce(usize),
    ) {
        // SAFETY: passed on to the caller.
        let known = unsafe { self.bindings.known(site) };
        let policy = || ENGINE.if_loaded().map(|engine| (engine.policy)());
        if let (Some(Binding { width, next: Some(next) }), Some(policy)) = (known, policy())
            && !(policy.takes_every_size() || policy.counts())
            // SAFETY: as above.
            && unsafe { self.with(width).is_small(arguments) }
        {
            return forward(next);
        }
        let mut next = None;
        // SAFETY: as above.
        unsafe { self.consider(site, &known, &arguments, &mut next) };
        let Some(next) = next else { return };
        if policy().is_some_and(|policy| policy.counts()) {
            let start = Instant::now();
            forward(next);
            self.forwarded.add(start.elapsed());
        } else {
            forward(next);
        }
    }

    #[inline]
    fn with(&self, width: usize) -> Call {
        Call { routine: self.routine, name: self.name, width }
    }

    /// Serves the call, or sets `next` to the routine that should. No panic gets out of a C function.
    #[allow(improper_ctypes_definitions, reason = "only Rust calls it")]
    #[inline(never)]
    unsafe extern "C" fn consider(
        &self,
        site: usize,
        known: &Option<Binding>,
        arguments: &&[Reference],
        next: &mut Option<usize>,
    ) {
        // SAFETY: here and below, passed on to the caller.
        let binding =
            known.or_else(|| unsafe { self.bindings.learn(site, self.spelling, self.width) });
        let Some(binding) = binding else {
            *next = loader::next_global(self.spelling).or_else(|| stop(Absence::Memory.why()));
            return;
        };
        let (call, has_lapack) = (self.with(binding.width), binding.next.is_some());
        let takes_every_size =
            || ENGINE.get().ok().map(|engine| (engine.policy)().takes_every_size());
        // SAFETY: as above.
        let is_served = unsafe {
            !(has_lapack && call.is_small(arguments) && takes_every_size() == Some(false))
                && call.serve(arguments, has_lapack)
        };
        *next = binding.next.filter(|_| !is_served);
    }
}

impl Call {
    #[inline]
    unsafe fn sizes(&self, arguments: &[Reference]) -> [i64; 2] {
        // SAFETY: passed on to the caller.
        self.routine.sizes().map(|index| unsafe { self.integer(arguments[index]) })
    }

    #[inline]
    unsafe fn is_small(&self, arguments: &[Reference]) -> bool {
        // SAFETY: passed on to the caller.
        let [rows, columns] = unsafe { self.sizes(arguments) };
        rows.max(columns) <= self.routine.surely_small()
    }

    /// Serves the call, unless it is better left to the LAPACK that the program has. That includes
    /// every mistake, so that its own XERBLA hears of it in its own way.
    unsafe fn serve(&self, arguments: &[Reference], has_lapack: bool) -> bool {
        let engine = match if has_memory() { ENGINE.get() } else { Err(Absence::Memory) } {
            Ok(engine) => engine,
            Err(absence) if has_lapack => {
                static SAID: AtomicBool = AtomicBool::new(false);
                if !SAID.swap(true, Ordering::Relaxed) {
                    say(format_args!("using the program's LAPACK, because {}", absence.why()));
                }
                return false;
            }
            Err(absence) => stop(absence.why()),
        };
        // SAFETY: passed on to the caller.
        let sizes = unsafe { self.sizes(arguments) };
        let (shared, info) = (self.routine.shared(), arguments[arguments.len() - 1]);
        let work = self.routine.work(sizes, self.name.starts_with(['c', 'z']));
        // SAFETY: passed on to the caller.
        unsafe {
            let status = match work.map(|[least, _]| (least, self.integer(arguments[shared + 1]))) {
                Some((least, given)) if given < least && has_lapack => return false,
                Some((_, -1)) => 0,
                Some((least, given)) if given < least => -(shared as c_int + 2),
                _ => uncancelled(|| {
                    engine.standing_in(has_lapack, || match self.routine {
                        Routine::Refine => self.refine(engine, arguments),
                        _ => engine.run(self.name, self.width, &arguments[..shared]),
                    })
                }),
            };
            let spectrum = self.routine.spectrum();
            if has_lapack && (UNTOUCHED.contains(&status) || (status > 0 && spectrum.is_some())) {
                return false;
            }
            match (status, spectrum) {
                (..=OUR_FIRST_STATUS, _) => engine.last_error(|why| stop(why)),
                // LAPACK has no number for a matrix that is not finite: its iteration just fails.
                (_, Some([a, values])) if status == -(a as c_int + 1) => {
                    (0..sizes[0].min(sizes[1])).for_each(|index| {
                        self.set_real(arguments[values], index as usize, f64::NAN)
                    });
                    self.set_integer(info, 1);
                }
                _ => self.set_integer(info, status.into()),
            }
            match work {
                _ if self.integer(info) < 0 => self.complain(-status),
                Some([_, enough]) => self.set_work(arguments[shared], enough),
                None => {}
            }
        }
        true
    }

    /// Runs dsgesv or zcgesv, and sets ITER, which is 0 after a refusal. Their workspaces are not used.
    unsafe fn refine(&self, engine: &Engine, arguments: &[Reference]) -> c_int {
        let parts = if self.name.starts_with('z') { 2 } else { 1 };
        // SAFETY: passed on to the caller. ITER comes just before INFO.
        unsafe {
            let [n, nrhs, lda, ldb, ldx] =
                [0, 1, 3, 6, 8].map(|index| self.integer(arguments[index]));
            let [a, ipiv, b, x] = [2, 4, 5, 7].map(|index| arguments[index]);
            let (gesv, mut iter) = (engine.refining_gesv, 0);
            let status = gesv(parts, n, nrhs, a, lda, ipiv, self.width, b, ldb, x, ldx, &mut iter);
            self.set_integer(arguments[arguments.len() - 2], iter.into());
            status
        }
    }

    /// Calls the program's XERBLA, or does as LAPACK's own would.
    fn complain(&self, position: c_int) {
        let name = self.name.to_uppercase();
        let Some(xerbla) = xerbla::address() else {
            stop(format_args!(
                "argument {position} of {name} has an illegal value. Check the call."
            ))
        };
        let mut number = 0i64;
        // SAFETY: XERBLA takes a CHARACTER and an integer, for which `number` has room.
        unsafe {
            self.set_integer((&raw mut number).cast(), position.into());
            let xerbla = std::mem::transmute::<
                usize,
                unsafe extern "C" fn(*const u8, *const i64, usize),
            >(xerbla);
            xerbla(name.as_ptr(), &number, name.len());
        }
    }

    #[inline]
    unsafe fn integer(&self, at: Reference) -> i64 {
        // SAFETY: here and below, passed on to the caller.
        unsafe {
            if self.width == 8 {
                at.cast::<i64>().read_unaligned()
            } else {
                at.cast::<i32>().read_unaligned().into()
            }
        }
    }

    unsafe fn set_integer(&self, at: Reference, value: i64) {
        // SAFETY: as above.
        unsafe {
            if self.width == 8 {
                at.cast::<i64>().write_unaligned(value)
            } else {
                at.cast::<i32>().write_unaligned(value as i32)
            }
        }
    }

    /// Sets one of the real numbers at `at`, which have the routine's precision.
    unsafe fn set_real(&self, at: Reference, index: usize, value: f64) {
        // SAFETY: as above.
        unsafe {
            match self.name.starts_with(['s', 'c']) {
                true => at.cast::<f32>().add(index).write_unaligned(value as f32),
                false => at.cast::<f64>().add(index).write_unaligned(value),
            }
        }
    }

    /// Sets WORK(1) to a `size`, which single precision must not round down.
    unsafe fn set_work(&self, work: Reference, size: i64) {
        let unit = 1 << (size.ilog2() + 1).saturating_sub(f32::MANTISSA_DIGITS);
        // SAFETY: as above.
        unsafe {
            self.set_real(work, 0, (size as u64).next_multiple_of(unit) as f64);
            if self.name.starts_with(['c', 'z']) {
                self.set_real(work, 1, 0.0);
            }
        }
    }
}
