//! Queues and events, and how they are numbered.

/// Operations on one queue run in order. Queues run concurrently, and a device makes each at its
/// first use. Each entry of the `device` option that names the card is a worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Queue {
    /// A worker's arithmetic.
    Arithmetic(usize),
    /// A worker's arithmetic that runs beside a panel, and gives way to it. Only a lone worker has one.
    Side,
    /// A worker's copies that need no staging.
    Copies(usize),
    /// One staging thread's uploads.
    Uploads(usize),
    /// All staged downloads.
    Downloads,
}

impl Queue {
    /// The first worker's arithmetic.
    pub const MAIN: Self = Self::Arithmetic(0);
}

/// A marker that stands for the work on a queue when it was last recorded. The numbered kinds
/// have two for every worker or staging thread, which take turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// A worker has factored a panel.
    Factored(usize, usize),
    /// A worker has read a panel for the last time.
    Released(usize, usize),
    /// A piece has crossed the bus.
    Crossed(usize, usize),
    /// A queue has got to where another is to follow it. Each queue has one.
    Reached(Queue),
}
