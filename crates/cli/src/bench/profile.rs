//! A platform that times every operation of another, by waiting for each. A wait adds some
//! microseconds, so kinds with many small operations look slower than they are.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use gpu_solve::private::{
    Algorithm, Card, Device, Element, Event, Kernels, Libraries, Library, Location, Memory, Op,
    Platform, Queue, Shape,
};
use gpu_solve::{Result, forward};

use super::table::Profile;

pub struct Profiled<T: ?Sized> {
    inner: Arc<T>,
    profile: Arc<Mutex<Profile>>,
}

impl Profiled<dyn Platform> {
    pub fn new(inner: Arc<dyn Platform>) -> Self {
        Self { inner, profile: Arc::default() }
    }

    /// What has been timed since the last call.
    pub fn take(&self) -> Profile {
        std::mem::take(&mut self.profile.lock().expect("no holder panics"))
    }
}

impl Platform for Profiled<dyn Platform> {
    forward! {
        fn cards() -> Result<&[Card]>;
        fn locate(address: usize) -> Option<Location>;
        fn current_card() -> Option<usize>;
        fn make_current(card: usize) -> Result<()>;
        fn opening_seconds() -> f64;
        fn finish_current() -> Result<()>;
        fn libraries(card: usize, folder: Option<&Path>) -> Result<Libraries>;
    }

    fn open(&self, card: usize) -> Result<Arc<dyn Device>> {
        Ok(Arc::new(Profiled { inner: self.inner.open(card)?, profile: self.profile.clone() }))
    }
}

impl Device for Profiled<dyn Device> {
    forward! {
        fn card() -> &Card;
        fn is_intact() -> bool;
        fn free_bytes() -> Result<usize>;
        fn allocate(memory: Memory, bytes: usize) -> Result<usize>;
        fn prepare(element: Element, kernels: &[Kernels]) -> Result<()>;
        fn vendor_workspace(algorithm: Algorithm, panel: Shape) -> Result<usize>;
        fn workspace(op: Op) -> Result<usize>;
        fn close(library: Library) -> ();
        fn overhead() -> usize;
        fn overheads(library: Library) -> [usize; 2];
        fn link(peer: usize, on: bool) -> bool;
        fn strip_workspace() -> usize;
        fn strip_width(rows: usize) -> usize;
        fn strip_multiprocessors(rows: usize, is_packed: bool) -> usize;
        fn record(queue: Queue, event: Event) -> Result<()>;
        fn wait(event: Event) -> Result<()>;
        fn hold(queue: Queue, event: Event) -> Result<()>;
        fn finish(queue: Queue) -> Result<()>;
        fn finish_all() -> Result<()>;
    }

    unsafe fn deallocate(&self, memory: Memory, address: usize) {
        // SAFETY: passed on to the caller.
        unsafe { self.inner.deallocate(memory, address) }
    }

    fn submit(&self, queue: Queue, op: Op) -> Result<()> {
        let start = Instant::now();
        self.inner.submit(queue, op)?;
        self.inner.finish(queue)?;
        let mut profile = self.profile.lock().expect("no holder panics");
        let tally = profile.entry(op.name()).or_default();
        tally.count += 1;
        tally.seconds += start.elapsed().as_secs_f64();
        Ok(())
    }
}
