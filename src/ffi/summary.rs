//! Counts and times calls for `log=summary` and `log=calls`: ours, and those that go on to the program's LAPACK.
//!
//! The program's floating-point traps may be in force, so only [`foresee`] may use such numbers.

use std::cell::Cell;
use std::fs::File;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use once_cell::race::{OnceBox, OnceRef};

use crate::api::Solver;
use crate::backend::Platform;
use crate::backend::cuda::suppose;
use crate::backend::sim::Sim;
use crate::error::{ErrorKind, Result};
use crate::ledger::{Ledger, Share};
use crate::os::{self, headroom};
use crate::planner::Profile;
use crate::report::{Report, say};
use crate::runtime::Routine;
use crate::settings::{Backend, Fallback, Settings, Specification};

/// After so many of a routine's small calls, a thread times only about one in 2⁶ of them.
const ALL_TIMED: u64 = 256;
const SAMPLE_BITS: u32 = 6;

static LEDGER: OnceRef<Ledger> = OnceRef::new();

/// What the cost model says of a call.
#[derive(Clone, Copy)]
struct Outlook {
    is_small: bool,
    /// Its time on the card that `gpu-solve run` supposes.
    on_card: Option<Duration>,
}

/// A timed call that has been passed on.
#[derive(Clone, Copy)]
struct Timing {
    row: usize,
    share: Share,
    /// The calls that it stands for.
    weight: u32,
    on_card: Option<Duration>,
    start: Instant,
}

struct Clock {
    /// The thread's own in the ledger, once it has made a call.
    number: Cell<Option<usize>>,
    /// Where on the stack a call that was passed on is under way, or 0. Those that it passes on in turn are deeper,
    /// and a part of it. One that is not deeper shows that XERBLA has jumped out.
    outer: Cell<usize>,
    timing: Cell<Option<Timing>>,
    /// The time of those that it gave to gpu_solve, which is not its own.
    inner: Cell<Duration>,
    last_end: Cell<Option<Instant>>,
    outlook: Cell<Option<Outlook>>,
}

thread_local! {
    static CLOCK: Clock = const {
        Clock {
            number: Cell::new(None),
            outer: Cell::new(0),
            timing: Cell::new(None),
            inner: Cell::new(Duration::ZERO),
            last_end: Cell::new(None),
            outlook: Cell::new(None),
        }
    };
}

/// That of `gpu-solve run`, if it started this process or an ancestor on this host, and else the process's own.
#[inline]
fn ledger() -> &'static Ledger {
    LEDGER.get_or_init(|| {
        let open = |path| Ledger::open(&File::options().read(true).write(true).open(path)?);
        std::env::var_os(Ledger::FILE_VARIABLE)
            .and_then(|path| open(path).ok())
            .unwrap_or(Ledger::own())
    })
}

#[inline(always)]
fn stack_depth() -> usize {
    let mark = 0u8;
    (&raw const mark).addr()
}

impl Clock {
    /// Marks a call as under way, unless it is inside another.
    #[inline(always)]
    fn enter(&self) -> Begun {
        let depth = stack_depth();
        if depth < self.outer.get() {
            return Begun { outer: std::ptr::null(), is_timed: false };
        }
        self.outer.set(depth);
        Begun { outer: &self.outer, is_timed: false }
    }

    #[inline]
    fn count(&self, row: usize) -> u64 {
        let number = self.number.get().unwrap_or_else(|| ledger().new_thread());
        self.number.set(Some(number));
        ledger().count(row, number)
    }

    #[cold]
    fn start(&self, row: usize, [is_small, is_ours]: [bool; 2], weight: u32) {
        let outlook = self.outlook.take().filter(|_| is_ours && !is_small);
        let share = match (is_ours, is_small || outlook.is_some_and(|outlook| outlook.is_small)) {
            (false, _) => Share::Other,
            (_, true) => Share::Small,
            _ => Share::Left,
        };
        let (on_card, before, start) =
            (outlook.and_then(|outlook| outlook.on_card), Instant::now(), Instant::now());
        // A look at the clock takes longer than the least calls do.
        self.inner.set(start - before);
        self.timing.set(Some(Timing { row, share, weight, on_card, start }));
    }

    fn stop(
        &self,
        Timing { row, share, weight, on_card, start }: Timing,
        end: Instant,
        inner: Duration,
    ) {
        let (ledger, time) = (ledger(), (end - start).saturating_sub(inner));
        ledger.add_time(row, share, time * weight);
        ledger.add_saved(time.saturating_sub(on_card.unwrap_or(time)));
        ledger.add_active(end - self.last_end.replace(Some(end)).unwrap_or(start));
        // Printing empties the counts, so a call in a later exit handler gets a summary of its own.
        if std::ptr::eq(ledger, Ledger::own()) && !WILL_PRINT.swap(true, Relaxed) {
            // SAFETY: the handler takes no arguments and does not unwind.
            unsafe { libc::atexit(print) };
        }
    }
}

static WILL_PRINT: AtomicBool = AtomicBool::new(false);

extern "C" fn print() {
    WILL_PRINT.store(false, Relaxed);
    if headroom::can_begin() {
        Ledger::own().lines().iter().for_each(|line| say(format!("summary: {line}")));
        Ledger::own().clear();
    }
}

/// A forked child starts with no calls of its own.
pub fn disown() {
    Ledger::own().clear();
    CLOCK.with(|clock| (clock.number.set(None), clock.last_end.set(None)));
}

/// Notes what the cost model says of a `routine` that is about to run. While a card is supposed, the run must
/// show the program's own speed, so this refuses what the program's LAPACK can do.
pub fn foresee(solver: &Solver, routine: &dyn Routine) -> Result<()> {
    let (runtime, settings) = (&solver.runtime, &solver.runtime.settings);
    if !settings.log.counts() {
        return Ok(());
    }
    let job = routine.describe().job;
    static MODEL: OnceBox<Option<&Specification>> = OnceBox::new();
    let named = || Specification::named(&std::env::var(Ledger::CARD_VARIABLE).ok()?).ok();
    let model = *MODEL.get_or_init(|| named().into());
    let on_card = model.filter(|_| !job.is_small()).and_then(|model| {
        let sim = Sim::new(1, 0).with_cards(|card| suppose(card, model, model.gibibytes << 30));
        let card = &sim.cards().ok()?[0];
        let seconds = job.gpu_seconds(&[card], Profile::of(card, runtime.host_rates()), settings);
        Duration::try_from_secs_f64(seconds).ok()
    });
    CLOCK.with(|clock| clock.outlook.set(Some(Outlook { is_small: job.is_small(), on_card })));
    match model.is_some() && settings.fallback == Fallback::ToCaller {
        true => Err(ErrorKind::Unsupported
            .because("it is left to the program's LAPACK, since a card is supposed.")),
        false => Ok(()),
    }
}

/// Counts a call that gpu_solve ran, if the options ask for a summary.
pub fn count(settings: &Settings, report: &Report) {
    if !settings.log.counts() {
        return;
    }
    let backend = match (report.device, settings.backend) {
        (None, _) => "cpu",
        (Some(_), Backend::Sim { .. }) => "sim",
        (Some(_), _) => "gpu",
    };
    let row = ledger().row(&format!("{} on {backend}", report.routine()));
    CLOCK.with(|clock| {
        let (on_card, end) =
            (clock.outlook.take().and_then(|outlook| outlook.on_card), Instant::now());
        let start = end - report.elapsed;
        clock.count(row);
        clock.inner.set(clock.inner.get() + report.elapsed);
        clock.stop(
            Timing { row, share: Share::Taken, weight: 1, on_card, start },
            end,
            Duration::ZERO,
        );
    });
}

/// The row of the calls that have a label of so many bytes.
#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_row(label: *const u8, length: usize) -> usize {
    // SAFETY: the caller passes a Rust string.
    os::uncancelled(|| {
        ledger().row(unsafe { str::from_utf8_unchecked(std::slice::from_raw_parts(label, length)) })
    })
}

/// As in crates/interposer/src/engine.rs.
#[repr(C)]
struct Begun {
    outer: *const Cell<usize>,
    is_timed: bool,
}

/// Counts a call that is about to be passed on. It `is_small` if gpu_solve was not asked about it, and `is_ours` if
/// gpu_solve has the routine.
#[unsafe(no_mangle)]
extern "C" fn gpu_solve_private_begin(row: usize, is_small: bool, is_ours: bool) -> Begun {
    // SAFETY: it has no destructor, and so lives as long as this thread.
    let clock = unsafe { &*CLOCK.with(std::ptr::from_ref) };
    let begun = clock.enter();
    if begun.outer.is_null() {
        return begun;
    }
    let earlier = clock.count(row);
    let is_sampled = is_small && earlier >= ALL_TIMED;
    // This is not periodic, as the program's loops are.
    let is_timed = !is_sampled
        || earlier.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - SAMPLE_BITS) == 0;
    if is_timed {
        clock.start(row, [is_small, is_ours], if is_sampled { 1 << SAMPLE_BITS } else { 1 });
    }
    Begun { is_timed, ..begun }
}

/// Only marks such a call.
#[unsafe(no_mangle)]
extern "C" fn gpu_solve_private_enter() -> Begun {
    CLOCK.with(Clock::enter)
}

/// Whether this thread is inside a call that was counted or marked.
#[unsafe(no_mangle)]
extern "C" fn gpu_solve_private_is_inside() -> bool {
    CLOCK.with(|clock| stack_depth() < clock.outer.get())
}

#[unsafe(no_mangle)]
extern "C" fn gpu_solve_private_end() {
    let end = Instant::now();
    CLOCK.with(|clock| {
        clock.timing.take().inspect(|&timing| clock.stop(timing, end, clock.inner.get()))
    });
}
