//! One call of a LAPACK routine: who takes it, and how a refusal reaches the caller.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use gpu_solve_loader::{Absence, Reference, has_memory, say, stop, uncancelled};

use crate::arguments::Arguments;
use crate::binding::Bindings;
use crate::engine::ENGINE;
use crate::loader::{self, Binding};
use crate::routine::Routine;
use crate::summary::Counter;
use crate::xerbla;

/// The statuses after which gpu_solve has written nothing.
const UNTOUCHED: std::ops::RangeInclusive<c_int> = -103..=-1;
const OUR_FIRST_STATUS: c_int = -100;

/// One exported name.
pub struct Symbol {
    routine: &'static Routine,
    /// Such as `scipy_dgetrf_64_`.
    spelling: &'static str,
    /// The bytes in an integer, if the spelling says.
    width: Option<usize>,
    bindings: Bindings,
    forwarded: Counter,
}

impl Symbol {
    pub const fn new(
        routine: &'static Routine,
        spelling: &'static str,
        width: Option<usize>,
    ) -> Self {
        let forwarded = Counter::new(routine.name);
        Self { routine, spelling, width, bindings: Bindings::new(), forwarded }
    }

    /// `is_small` is the routine's own rule, given again so that it is compiled in.
    ///
    /// # Safety
    /// Here and below, `arguments` must be those of a call of this routine, by LAPACK's rules, and
    /// `site` its return address or 0.
    #[inline(always)]
    pub unsafe fn call(
        &'static self,
        site: usize,
        arguments: &[Reference],
        is_small: fn(Arguments) -> bool,
        forward: impl FnOnce(usize),
    ) {
        // SAFETY: passed on to the caller.
        let known = unsafe { self.bindings.known(site) };
        let policy = || ENGINE.if_loaded().map(|engine| (engine.policy)());
        if let (Some(Binding { width, next: Some(next) }), Some(policy)) = (known, policy())
            && !(policy.takes_every_size() || policy.counts())
            // SAFETY: as above.
            && is_small(unsafe { Arguments::new(arguments, width) })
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
        // SAFETY: as above.
        let call = unsafe { Arguments::new(arguments, binding.width) };
        let takes_every_size =
            || ENGINE.get().ok().map(|engine| (engine.policy)().takes_every_size());
        let has_lapack = binding.next.is_some();
        let is_left =
            has_lapack && (self.routine.is_small)(call) && takes_every_size() == Some(false);
        if is_left || !serve(self.routine, call, has_lapack) {
            *next = binding.next;
        }
    }
}

/// Serves the call, unless it is better left to the LAPACK that the program has. That includes
/// every mistake, so that its own XERBLA hears of it in its own way.
fn serve(routine: &Routine, call: Arguments, has_lapack: bool) -> bool {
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
    let info = match routine.check_workspaces(call) {
        Some(_) if has_lapack => return false,
        Some(info) => info,
        None => {
            let shared: Vec<_> = routine.shared.iter().map(|&at| call.reference(at)).collect();
            // SAFETY: these are the arguments of gpu_solve's routine, by the promise of `Arguments`.
            let run = || unsafe { engine.run(routine.name, call.width(), &shared) };
            let status = uncancelled(|| engine.standing_in(has_lapack, run));
            let is_untouched =
                UNTOUCHED.contains(&status) || (status > 0 && routine.spectrum.is_some());
            match status {
                _ if has_lapack && is_untouched => return false,
                ..=OUR_FIRST_STATUS => engine.last_error(|why| stop(why)),
                _ => routine.translate(call, status.into()),
            }
        }
    };
    if let Some(index) = routine.info {
        call.set_integer(index, info);
    }
    match info {
        ..0 => xerbla::complain(routine.name, -info),
        _ => routine.advise_lengths(call),
    }
    true
}
