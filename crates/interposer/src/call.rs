//! One call of an exported name: who takes it, and how it is counted if it is passed on.

use std::sync::atomic::{AtomicUsize, Ordering};

use gpu_solve_loader::{Absence, Reference, has_memory, stop};

use crate::arguments::Arguments;
use crate::binding::Bindings;
use crate::cblas::Cblas;
use crate::engine::{ENGINE, Functions};
use crate::loader::{self, Binding, Wanted};
use crate::routine::Routine;
use crate::serve::serve;

/// What an exported name says of its caller. Some say how many bytes an integer has.
#[derive(Clone, Copy)]
pub enum Spelling {
    Plain,
    Sized(usize),
    /// It has no last underscore, so a program may have given the name to a function of its own.
    Bare(Option<usize>),
    Cblas(&'static Cblas, Option<usize>),
}

/// One exported name.
pub struct Symbol {
    /// Such as `scipy_dgetrf_64_`.
    name: &'static str,
    spelling: Spelling,
    bindings: Bindings,
    /// One more than its row in the summary, once it has one.
    row: AtomicUsize,
}

impl Symbol {
    pub const fn new(name: &'static str, spelling: Spelling) -> Self {
        Self { name, spelling, bindings: Bindings::new(), row: AtomicUsize::new(0) }
    }

    /// The symbol, and the return address or 0, whose addresses have these floats' bits.
    ///
    /// # Safety
    /// Here and below, the floats must be such, and `arguments` those of a call of `routine`, by LAPACK's rules.
    #[inline(always)]
    unsafe fn of([site, symbol]: [f64; 2]) -> (&'static Self, usize) {
        // SAFETY: passed on to the caller.
        (
            unsafe { &*std::ptr::with_exposed_provenance(symbol.to_bits() as usize) },
            site.to_bits() as usize,
        )
    }

    /// Passes on a small call from a known caller, and gives its result. It is compiled into each routine's entry, along
    /// with that routine's rules.
    ///
    /// # Safety
    /// As above.
    #[inline(always)]
    pub unsafe fn pass_small(
        place: [f64; 2],
        arguments: &[Reference],
        routine: &Routine,
        forward: impl FnOnce(usize) -> usize,
    ) -> Option<usize> {
        // SAFETY: here and below, passed on to the caller.
        let (symbol, site) = unsafe { Self::of(place) };
        // SAFETY: as above.
        let (binding, engine) = (unsafe { symbol.bindings.known(site) }?, ENGINE.if_loaded()?);
        let next = binding.next.filter(|_| !binding.is_foreign)?;
        // SAFETY: as above.
        let call = unsafe { Arguments::new(arguments, binding.width) };
        if (routine.is_ours() && engine.policy().takes_every_size()) || !(routine.is_small)(call) {
            return None;
        }
        Some(symbol.pass_on(engine, (routine, call), true, next, forward))
    }

    /// Serves any call, or passes it on.
    ///
    /// # Safety
    /// As above.
    #[inline(never)]
    pub unsafe fn call(
        place: [f64; 2],
        arguments: &[Reference],
        routine: &Routine,
        forward: &dyn Fn(usize) -> usize,
    ) -> usize {
        // SAFETY: here and below, passed on to the caller.
        let (symbol, site) = unsafe { Self::of(place) };
        // SAFETY: as above.
        let mut binding = unsafe { symbol.bindings.known(site) };
        // SAFETY: as above.
        unsafe { symbol.consider(site, routine, &arguments, &mut binding) };
        match (binding, ENGINE.if_loaded()) {
            (Some(Binding { width, next: Some(next), is_foreign: false }), Some(engine)) => {
                // SAFETY: as above.
                let call = unsafe { Arguments::new(arguments, width) };
                symbol.pass_on(engine, (routine, call), (routine.is_small)(call), next, forward)
            }
            _ => binding.and_then(|binding| binding.next).map_or(0, forward),
        }
    }

    /// Has the program's own routine take a call, which it counts if the options ask for a summary.
    #[inline(always)]
    fn pass_on(
        &self,
        engine: &Functions,
        (routine, call): (&Routine, Arguments),
        is_small: bool,
        next: usize,
        forward: impl FnOnce(usize) -> usize,
    ) -> usize {
        let row = if engine.policy().counts() && !routine.is_query(call) {
            self.row(engine, routine)
        } else {
            None
        };
        let begun = match row {
            Some(row) => Some(engine.begin(row, is_small, routine.is_ours())),
            None => engine.policy().takes_every_size().then(|| (engine.enter)()),
        };
        let result = forward(next);
        begun.inspect(|begun| engine.end(begun));
        result
    }

    /// Serves the call, or leaves the `binding` with the routine that should. No panic gets out of a C function.
    #[allow(improper_ctypes_definitions, reason = "only Rust calls it")]
    #[inline(never)]
    unsafe extern "C" fn consider(
        &self,
        site: usize,
        routine: &Routine,
        arguments: &&[Reference],
        binding: &mut Option<Binding>,
    ) {
        // SAFETY: here and below, passed on to the caller.
        *binding = binding.or_else(|| unsafe { self.bindings.learn(site, &self.wanted(routine)) });
        let Some(Binding { width, next, is_foreign }) = *binding else {
            let next = loader::next_global(self.name).or_else(|| stop(Absence::Memory.why()));
            *binding = Some(Binding { width: 4, next, is_foreign: true });
            return;
        };
        if is_foreign {
            return;
        }
        // This also loads the engine, which the summary needs.
        let engine = ENGINE.get().ok();
        if !routine.is_ours() {
            next.unwrap_or_else(|| {
                stop(format_args!(
                    "{} was called, and no library of the program has it.",
                    self.name
                ))
            });
            return;
        }
        // SAFETY: as above.
        let is_small = || (routine.is_small)(unsafe { Arguments::new(arguments, width) });
        // A routine of the program's LAPACK keeps its small calls under every backend, and so rounds as it always has.
        let leaves_small = engine
            .is_some_and(|engine| !engine.policy().takes_every_size() || (engine.is_inside)());
        if next.is_some() && leaves_small && is_small() {
            return;
        }
        let mut letters = [0; 4];
        let translated = match self.spelling {
            Spelling::Cblas(..) if !has_memory() => {
                next.map_or_else(|| stop(Absence::Memory.why()), |_| Some(None))
            }
            // SAFETY: as above.
            Spelling::Cblas(cblas, _) => Some(unsafe { cblas.translate(arguments, &mut letters) }),
            _ => None,
        };
        let list = match &translated {
            Some(None) if next.is_some() => return,
            Some(None) => stop(format_args!(
                "the layout of {} has an illegal value. Check the call.",
                self.name
            )),
            Some(Some(list)) => list,
            None => *arguments,
        };
        // SAFETY: as above.
        if serve(routine, unsafe { Arguments::new(list, width) }, next.is_some()) {
            *binding = None;
        }
    }

    fn wanted<'a>(&self, routine: &'a Routine) -> Wanted<'a> {
        let (width, is_bare) = match self.spelling {
            Spelling::Plain => (None, false),
            Spelling::Sized(width) => (Some(width), false),
            Spelling::Bare(width) => (width, cfg!(unix)),
            Spelling::Cblas(_, width) => (width, false),
        };
        // The timer reads only sizes, of which the low half is enough.
        let width = if routine.is_ours() { width } else { Some(4) };
        Wanted { spelling: self.name, routine, width, is_bare }
    }

    /// Its row in the summary, unless there is no memory to make one.
    #[inline]
    fn row(&self, engine: &Functions, routine: &Routine) -> Option<usize> {
        self.row.load(Ordering::Relaxed).checked_sub(1).or_else(|| self.new_row(engine, routine))
    }

    #[cold]
    fn new_row(&self, engine: &Functions, routine: &Routine) -> Option<usize> {
        let label = || format!("{} on the program's {}", routine.name, routine.library.kind());
        let row = engine.row(&has_memory().then(label)?);
        self.row.store(row + 1, Ordering::Relaxed);
        Some(row)
    }
}
