//! Host threads. They live for one call only, so nothing is left to break a fork or an exit.

use std::cell::Cell;
use std::num::NonZero;
use std::ops::Range;
use std::thread;

use once_cell::race::OnceNonZeroUsize;

use crate::os::headroom::Claim;
use crate::os::{self, Affinity};

const STACK_BYTES: usize = 2 << 20;
/// glibc maps this much to give a new thread a heap, and keeps half.
const HEAP_BYTES: usize = if cfg!(unix) { 128 << 20 } else { 0 };

thread_local! {
    static IS_OURS: Cell<bool> = const { Cell::new(false) };
    /// What [`available`] gives, unless it is the largest number.
    static SHARE: Cell<usize> = const { Cell::new(usize::MAX) };
}

/// The address space that each thread takes at its first large product: faer packs both operands
/// in buffers as large as the machine's caches.
pub fn product_buffer_bytes() -> usize {
    const ASSUMED_CACHE_BYTES: usize = 128 << 20;
    /// faer assumes at least four times a second-level cache.
    const LEAST_CACHE_BYTES: usize = 16 << 20;
    static BYTES: OnceNonZeroUsize = OnceNonZeroUsize::new();
    let cache = || os::cache_bytes().unwrap_or(ASSUMED_CACHE_BYTES).max(LEAST_CACHE_BYTES);
    BYTES.get_or_init(|| NonZero::new(2 * cache()).expect("it has a least size")).get()
}

/// What this thread claims in order to get that buffer. Other threads may take their first heaps
/// meanwhile, which no claim prevents, so there must be room for a few of those too.
pub fn claim_product_buffer() -> Option<Claim> {
    const MOST_NEW_HEAPS: usize = 4;
    let heaps = os::other_threads().min(MOST_NEW_HEAPS);
    Claim::try_new(product_buffer_bytes() + heaps * HEAP_BYTES / 2)
}

/// The memory for one new thread.
struct Permit {
    stack_bytes: usize,
    _claim: Claim,
}

impl Permit {
    /// Up to `count`, as far as memory allows. Each leaves room for the buffer of its products,
    /// and all leave room for this thread's.
    fn several(count: usize) -> Vec<Self> {
        let (stack_bytes, buffer) =
            (STACK_BYTES + os::thread_local_bytes(), product_buffer_bytes());
        let Some(_own) = claim_product_buffer() else { return Vec::new() };
        let claims = (0..count).map_while(|_| Claim::try_new(stack_bytes + HEAP_BYTES + buffer));
        claims.map(|_claim| Self { stack_bytes, _claim }).collect()
    }

    /// What starts the thread, and what it must run in order to do `work`.
    fn for_work<R>(self, work: impl FnOnce() -> R) -> (thread::Builder, impl FnOnce() -> R) {
        (thread::Builder::new().stack_size(self.stack_bytes), move || {
            IS_OURS.set(true);
            // The thread takes its heap now, while that is still claimed.
            drop(std::hint::black_box(Box::new(0u8)));
            drop(self);
            work()
        })
    }
}

/// Whether the library started this thread.
pub fn is_ours() -> bool {
    IS_OURS.get()
}

/// Starts `work` on a new thread, unless memory is short or the system refuses. The call must join
/// it.
pub fn spawn(work: impl FnOnce() + Send + 'static) -> Option<thread::JoinHandle<()>> {
    let _places = Affinity::widen();
    let (builder, work) = Permit::several(1).pop()?.for_work(work);
    builder.spawn(work).ok()
}

/// Runs `work` on a new thread and waits for it, or on this thread if there can be no other.
pub fn elsewhere<R: Send>(work: impl FnOnce() -> R + Send) -> R {
    let mut waiting = Some(work);
    let mut run = || waiting.take().expect("it runs once")();
    let ended = thread::scope(|scope| {
        let (builder, run) = Permit::several(1).pop()?.for_work(&mut run);
        Some(builder.spawn_scoped(scope, run).ok()?.join())
    });
    ended.unwrap_or_else(|| Ok(run())).unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// The threads that a call may use: this thread's affinity and CPU quota, capped by
/// `OMP_NUM_THREADS`.
pub fn available() -> usize {
    if SHARE.get() < usize::MAX {
        return SHARE.get();
    }
    let _places = Affinity::widen();
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let text = std::env::var("OMP_NUM_THREADS").unwrap_or_default();
    // A list gives the counts of nested levels, outermost first.
    let outermost =
        text.split(',').next().and_then(|count| count.trim().parse::<NonZero<usize>>().ok());
    outermost.map_or(cores, |count| cores.min(count.get()))
}

/// Runs `work` where only a `share` of the threads is available, since the others are busy.
pub fn with_share<R>(share: usize, work: impl FnOnce() -> R) -> R {
    struct Restore(usize);
    impl Drop for Restore {
        fn drop(&mut self) {
            SHARE.set(self.0);
        }
    }
    let _restore = Restore(SHARE.replace(share.max(1)));
    work()
}

/// Runs `work(0)` on this thread, and `work(1)` to `work(count - 1)` on others. The workers must
/// share their tasks as they go, because a thread that there is no room for is simply left out.
pub fn crew<R: Send>(count: usize, work: impl Fn(usize) -> R + Sync) -> Vec<R> {
    if count <= 1 {
        return vec![work(0)];
    }
    let _places = Affinity::widen();
    thread::scope(|scope| {
        let work = &work;
        let start = |(index, permit): (usize, Permit)| {
            let (builder, work) = permit.for_work(move || work(index));
            builder.spawn_scoped(scope, work).ok()
        };
        let others: Vec<_> = (1..).zip(Permit::several(count - 1)).filter_map(start).collect();
        let mine = work(0);
        let joined = others
            .into_iter()
            .map(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        std::iter::once(mine).chain(joined).collect()
    })
}

/// Threads that serve many short tasks of one call, for which [`crew`] would start too slowly.
pub struct Team {
    pool: Option<rayon_core::ThreadPool>,
    threads: Vec<thread::JoinHandle<()>>,
}

impl Team {
    /// A team of `count`, for which this thread stands in as one. It is smaller if memory is
    /// short. If the system refuses threads, this one works alone.
    pub fn new(count: usize) -> Self {
        Self::near(count, &[])
    }

    /// The same on these `cores`, if enough of them are this thread's.
    pub fn near(count: usize, cores: &[usize]) -> Self {
        let mut permits = if count > 1 { Permit::several(count) } else { Vec::new() };
        let (count, mut threads) = (permits.len(), Vec::new());
        let start = || {
            let _places = Affinity::widen();
            let _near = Affinity::narrow(cores, count);
            let builder = rayon_core::ThreadPoolBuilder::new().num_threads(count);
            let builder = builder.spawn_handler(|worker| {
                let permit = permits.pop().expect("each thread has one");
                let (builder, work) = permit.for_work(|| worker.run());
                threads.push(builder.spawn(work)?);
                Ok(())
            });
            builder.build().ok()
        };
        Self { pool: (count > 1).then(start).flatten(), threads }
    }

    /// As [`crew`], with no results.
    pub fn run(&self, count: usize, work: impl Fn(usize) + Sync) {
        let Some(pool) = self.pool.as_ref().filter(|_| count > 1) else { return work(0) };
        let work = &work;
        pool.in_place_scope(|scope| {
            (1..count).for_each(|index| scope.spawn(move |_| work(index)));
            work(0);
        });
    }

    /// Cuts 0 .. `count` into even parts, and runs `work` on each.
    pub fn share(&self, count: usize, work: impl Fn(Range<usize>) + Sync) {
        let size = count.div_ceil(self.size()).max(1);
        self.run(count.div_ceil(size), |part| work(part * size..count.min((part + 1) * size)));
    }

    /// Runs `work` where rayon's parallelism means this team, and tells it the team's size.
    pub fn lend<R: Send>(&self, work: impl FnOnce(usize) -> R + Send) -> R {
        match &self.pool {
            Some(pool) => pool.install(|| work(self.size())),
            None => work(1),
        }
    }

    /// Whether `test` holds on this thread, and then on every other that may work for the team.
    pub fn all(&self, test: impl Fn() -> bool + Sync) -> bool {
        test() && self.pool.as_ref().is_none_or(|pool| !pool.broadcast(|_| test()).contains(&false))
    }

    /// The threads that work at once.
    pub fn size(&self) -> usize {
        self.pool.as_ref().map_or(1, rayon_core::ThreadPool::current_num_threads)
    }
}

impl Drop for Team {
    fn drop(&mut self) {
        self.pool = None;
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
    }
}

/// Hands out 0, 1, .. `count` - 1, each to one of the threads that ask.
pub struct Tickets {
    next: std::sync::atomic::AtomicUsize,
    count: usize,
}

impl Tickets {
    pub fn new(count: usize) -> Self {
        Self { next: 0.into(), count }
    }
}

impl Iterator for &Tickets {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        Some(self.next.fetch_add(1, std::sync::atomic::Ordering::Relaxed))
            .filter(|&ticket| ticket < self.count)
    }
}

/// Runs `task` for each of 0 .. `count` - 1, on up to `threads` threads.
pub fn for_each(threads: usize, count: usize, task: impl Fn(usize) + Sync) {
    let tickets = Tickets::new(count);
    crew(threads.min(count), |_| (&tickets).for_each(&task));
}

/// Locks a mutex whose data stays consistent even if a holder panics.
pub fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_thread_keeps_to_near_cores_that_are_its_own() {
        let cores = || thread::available_parallelism().unwrap().get();
        // SAFETY: it has no conditions.
        let (all, own) = (cores(), unsafe { libc::sched_getcpu() } as usize);
        let near = Affinity::narrow(&[own, 5000], 1);
        assert_eq!(crew(2, |_| cores()), [1, 1]);
        drop(near);
        assert!(cores() == all && Affinity::narrow(&[own, 5000], 2).is_none());
    }
}
