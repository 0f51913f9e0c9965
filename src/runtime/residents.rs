//! Matrices that the library keeps between calls, and the list of those that are on a card.

use std::sync::{Arc, Mutex, Weak};

use super::owned::OwnedMatrix;
use super::stream::Stream;
use crate::backend::{Card, Device};
use crate::error::{ErrorKind, Result};
use crate::matrix::{Shape, View};
use crate::os::threads::lock;

/// One copy of a kept matrix. Once it is filled, it is only read.
pub struct Replica {
    padded: OwnedMatrix,
    rows: usize,
    /// `None` on the host.
    card: Option<(Arc<dyn Device>, Arc<Residents>)>,
}

/// A kept matrix. A call holds the replica that it found here, so the matrix may move meanwhile.
pub struct Kept(Mutex<Arc<Replica>>);

/// The replicas on one card, each with its matrix. The one that has been idle longest is first.
#[derive(Default)]
pub struct Residents(Mutex<Vec<(Weak<Replica>, Weak<Kept>)>>);

fn padded(shape: Shape) -> Shape {
    Shape { rows: shape.padded_rows(), ..shape }
}

impl Replica {
    /// The memory that one of this `shape` takes.
    pub fn bytes_for(shape: Shape) -> usize {
        padded(shape).packed_bytes()
    }

    pub fn on_host(shape: Shape) -> Result<Arc<Self>> {
        let padded = OwnedMatrix::on_host(padded(shape))?;
        Ok(Arc::new(Self { padded, rows: shape.rows, card: None }))
    }

    /// One that counts among the `residents` of a `device` until it is dropped.
    pub fn on_card(
        device: &Arc<dyn Device>,
        residents: &Arc<Residents>,
        shape: Shape,
    ) -> Result<Arc<Self>> {
        let (padded, card) = (
            OwnedMatrix::on_card(device, padded(shape))?,
            Some((device.clone(), residents.clone())),
        );
        let replica = Arc::new(Self { padded, rows: shape.rows, card });
        replica.list(Weak::new());
        Ok(replica)
    }

    pub fn view(&self) -> View {
        self.padded.view().block(..self.rows, ..)
    }

    pub fn card(&self) -> Option<&Card> {
        self.card.as_ref().map(|(device, _)| device.card())
    }

    /// What it takes of a card.
    pub fn card_bytes(&self) -> usize {
        self.card().map_or(0, |_| self.padded.bytes().bytes())
    }

    /// Fails if a reset of its card has destroyed it.
    pub fn check_intact(&self) -> Result<()> {
        match &self.card {
            Some((device, _)) if !device.is_intact() => Err(ErrorKind::Unsupported.because(format!(
                "the factors were on {}, which the program has reset or closed. Free them, and keep new ones.",
                device.card()
            ))),
            _ => Ok(()),
        }
    }

    /// Puts it last among its card's residents.
    fn list(self: &Arc<Self>, matrix: Weak<Kept>) {
        let Some((_, residents)) = &self.card else { return };
        let (mut all, own) = (lock(&residents.0), Arc::downgrade(self));
        all.retain(|(other, _)| other.strong_count() > 0 && !other.ptr_eq(&own));
        all.push((own, matrix));
    }
}

impl Kept {
    pub fn new(replica: Arc<Replica>) -> Arc<Self> {
        let kept = Arc::new(Self(Mutex::new(replica)));
        kept.replica();
        kept
    }

    /// Its present copy, which counts as just used, and which no call will move while it is held.
    pub fn replica(self: &Arc<Self>) -> Arc<Replica> {
        let replica = lock(&self.0).clone();
        replica.list(Arc::downgrade(self));
        replica
    }

    /// The card that has it now.
    pub fn holder(&self) -> Option<usize> {
        lock(&self.0).card().map(|card| card.index)
    }

    /// Makes a filled `replica` its present copy.
    pub fn move_to(self: &Arc<Self>, replica: Arc<Replica>) {
        replica.list(Arc::downgrade(self));
        *lock(&self.0) = replica;
    }
}

impl Residents {
    /// The bytes of all of them.
    pub fn bytes(&self) -> usize {
        lock(&self.0)
            .iter()
            .filter_map(|(replica, _)| replica.upgrade())
            .map(|replica| replica.card_bytes())
            .sum()
    }

    /// The bytes of those that could move to the host now.
    pub fn idle_bytes(&self) -> usize {
        self.idle().iter().map(|(replica, _)| replica.card_bytes()).sum()
    }

    fn idle(&self) -> Vec<(Arc<Replica>, Arc<Kept>)> {
        let all = lock(&self.0);
        let unheld = all.iter().filter(|(replica, _)| replica.strong_count() == 1);
        unheld.filter_map(|(replica, kept)| replica.upgrade().zip(kept.upgrade())).collect()
    }

    /// Moves idle ones to the host for as long as the card `is_crowded`, and says whether that has ended. One
    /// that cannot be copied stays as it is.
    pub fn evict_while(&self, mut is_crowded: impl FnMut() -> Result<bool>) -> Result<bool> {
        for (replica, kept) in self.idle() {
            if !is_crowded()? {
                return Ok(true);
            }
            let (on_host, (device, _)) = (
                Replica::on_host(replica.view().shape())?,
                replica.card.as_ref().expect("it is listed"),
            );
            Stream::main(&**device).copy_now(on_host.padded.bytes(), replica.padded.bytes())?;
            kept.move_to(on_host);
        }
        is_crowded().map(|is_crowded| !is_crowded)
    }
}
