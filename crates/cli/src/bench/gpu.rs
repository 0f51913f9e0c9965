//! The benchmark's own hold on the card.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use gpu_solve::Result;
use gpu_solve::private::{Buffer, Device, Memory, OwnedMatrix, Shape, Staging, Stream, Team, View};

use crate::outcome::Outcome;

pub struct Gpu {
    pub device: Arc<dyn Device>,
    staging: RefCell<Staging>,
}

impl Gpu {
    pub fn new(device: Arc<dyn Device>) -> Self {
        Self { staging: Staging::new(device.clone()).into(), device }
    }

    /// The result of `work`, and how far free memory falls meanwhile, by the driver's account.
    pub fn sample_during<R>(&self, work: impl FnOnce() -> Outcome<R>) -> Outcome<(R, usize)> {
        let (device, (running, ended)) = (&*self.device, std::sync::mpsc::channel::<()>());
        let before = device.free_bytes()?;
        let sample = move || -> Result<usize> {
            let (mut least, start) = (before, Instant::now());
            // Each look holds the driver up a little, so a long run gets fewer.
            let pause = || (start.elapsed() / 100).max(Duration::from_millis(2));
            while ended.recv_timeout(pause()) == Err(RecvTimeoutError::Timeout) {
                least = least.min(device.free_bytes()?);
            }
            Ok(before - least.min(device.free_bytes()?))
        };
        std::thread::scope(|scope| {
            let sampler = scope.spawn(sample);
            let outcome = work();
            drop(running);
            Ok((outcome?, sampler.join().expect("sampling does not panic")?))
        })
    }

    /// Copies quickly, through a pinned pool.
    pub fn upload(&self, card: View, host: View) -> Result<()> {
        let staging = &mut *self.staging.borrow_mut();
        let team = Team::new(staging.reserve(&[host.region()])?);
        staging.upload(&team, card.region(), host.region().into())
    }

    /// The same, the other way.
    pub fn download(&self, host: View, card: View) -> Result<()> {
        let staging = &mut *self.staging.borrow_mut();
        let team = Team::new(staging.reserve(&[host.region()])?);
        staging.download(&team, host.region().into(), card.region()).1
    }

    pub fn stream(&self) -> Stream<'_> {
        Stream::main(&*self.device)
    }

    pub fn allocate(&self, bytes: usize) -> Result<Buffer> {
        Buffer::new(&self.device, Memory::Device, bytes.max(1))
    }

    pub fn matrix(&self, shape: Shape) -> Result<OwnedMatrix> {
        OwnedMatrix::on_card(&self.device, shape)
    }
}
