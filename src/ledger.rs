//! The counts and times behind `log=summary`.
//!
//! They are all atomic numbers, so that threads and processes can add to them with no lock. Under `gpu-solve run`
//! they lie in a file that every process maps, so a worker that is forked, killed or never exits counts too.

use std::fs::File;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU64};
use std::time::Duration;

use crate::report::counted;

/// More than there are routines times places.
const ROWS: usize = 1024;
/// Each of the first threads counts its calls in a shard of its own. All later ones share a few.
const OWN_SHARDS: usize = 40;
const SHARED_SHARDS: usize = 8;

/// Where a call's time went.
#[derive(Clone, Copy, PartialEq)]
pub enum Share {
    /// gpu_solve did the work.
    Taken,
    /// It was passed on, as too small for a GPU.
    Small,
    /// It was passed on for another reason.
    Left,
    /// It was passed on, since gpu_solve has no such routine.
    Other,
}

#[repr(C)]
struct Row {
    /// A hash of the label, or 0 if the row is free.
    key: AtomicU64,
    /// Such as `dgetrf on gpu`, and then zeros.
    label: [AtomicU8; 48],
    /// For each [`Share`].
    nanoseconds: [AtomicU64; 4],
}

/// All zeros is an empty one.
#[repr(C)]
pub struct Ledger {
    /// For each thread, from the start of its first call to the end of its last.
    active: AtomicU64,
    /// What a supposed card would have saved.
    saved: AtomicU64,
    threads: AtomicU64,
    rows: [Row; ROWS],
    calls: [[AtomicU64; ROWS]; OWN_SHARDS + SHARED_SHARDS],
}

fn add(total: &AtomicU64, time: Duration) {
    total.fetch_add(time.as_nanos() as u64, Relaxed);
}

fn read(total: &AtomicU64) -> Duration {
    Duration::from_nanos(total.load(Relaxed))
}

impl Ledger {
    /// Names the file that a process adds to.
    pub const FILE_VARIABLE: &str = "GPU_SOLVE_PRIVATE_LEDGER";
    /// Names the card to suppose.
    pub const CARD_VARIABLE: &str = "GPU_SOLVE_PRIVATE_CARD";

    /// The process's own.
    pub(crate) fn own() -> &'static Self {
        // SAFETY: zeros are valid atomic numbers.
        static OWN: Ledger = unsafe { std::mem::zeroed() };
        &OWN
    }

    /// An empty one, in a new `file`.
    pub fn create(mut file: &File) -> io::Result<&'static Self> {
        // A full disk must show now, and not when a page is first written.
        file.write_all(&vec![0; size_of::<Self>()])?;
        Self::open(file)
    }

    /// The one in such a `file`. It stays mapped until the process ends.
    pub(crate) fn open(file: &File) -> io::Result<&'static Self> {
        let map = std::mem::ManuallyDrop::new(memmap2::MmapRaw::map_raw(file)?);
        // SAFETY: any bits are valid atomic numbers, and a page is aligned for them.
        let ledger = (map.len() == size_of::<Self>()).then(|| unsafe { &*map.as_ptr().cast() });
        ledger.ok_or(io::ErrorKind::InvalidData.into())
    }

    /// The row that has this `label`, which it gives one if none has.
    pub(crate) fn row(&self, label: &str) -> usize {
        let key = BuildHasherDefault::<DefaultHasher>::new().hash_one(label) | 1;
        let takes = |row: &usize| {
            self.rows[*row]
                .key
                .compare_exchange(0, key, Relaxed, Relaxed)
                .map_or_else(|own| own == key, |_| true)
        };
        let row = (0..ROWS).map(|step| (key as usize / 2 + step) % ROWS).find(takes).unwrap_or(0);
        self.rows[row]
            .label
            .iter()
            .zip(label.bytes())
            .for_each(|(to, byte)| to.store(byte, Relaxed));
        row
    }

    /// A number that no other thread has.
    pub(crate) fn new_thread(&self) -> usize {
        self.threads.fetch_add(1, Relaxed) as usize
    }

    /// Counts a call by the thread of this number, and returns about how many that had made before.
    #[inline]
    pub(crate) fn count(&self, row: usize, thread: usize) -> u64 {
        if thread >= OWN_SHARDS {
            return self.calls[OWN_SHARDS + thread % SHARED_SHARDS][row].fetch_add(1, Relaxed);
        }
        let earlier = self.calls[thread][row].load(Relaxed);
        self.calls[thread][row].store(earlier + 1, Relaxed);
        earlier
    }

    pub(crate) fn add_time(&self, row: usize, share: Share, time: Duration) {
        add(&self.rows[row].nanoseconds[share as usize], time);
    }

    pub(crate) fn add_active(&self, time: Duration) {
        add(&self.active, time);
    }

    pub(crate) fn add_saved(&self, time: Duration) {
        add(&self.saved, time);
    }

    fn used(&self) -> impl Iterator<Item = (usize, &Row)> {
        self.rows.iter().enumerate().filter(|(_, row)| row.key.load(Relaxed) != 0)
    }

    /// Forgets the calls, and keeps the labels.
    pub(crate) fn clear(&self) {
        for (index, row) in self.used() {
            let totals = self.calls.iter().map(|shard| &shard[index]).chain(&row.nanoseconds);
            totals.for_each(|total| total.store(0, Relaxed));
        }
    }

    /// A line for each routine and place. It uses no floating point, since the program's traps may be in force.
    pub fn lines(&self) -> Vec<String> {
        let line = |(index, row): (usize, &Row)| {
            let calls: u64 = self.calls.iter().map(|shard| shard[index].load(Relaxed)).sum();
            let label: String = row
                .label
                .iter()
                .map(|byte| char::from(byte.load(Relaxed)))
                .filter(|&c| c != '\0')
                .collect();
            let time: Duration = row.nanoseconds.iter().map(read).sum();
            let (seconds, milliseconds) = (time.as_secs(), time.subsec_millis());
            (calls > 0).then(|| {
                format!(
                    "{label}: {}, {seconds}.{milliseconds:03} s",
                    counted(calls as usize, "call")
                )
            })
        };
        let mut lines: Vec<_> = self.used().filter_map(line).collect();
        lines.sort();
        lines
    }

    /// The time of all calls with this `share`.
    pub fn time(&self, share: Share) -> Duration {
        self.used().map(|(_, row)| read(&row.nanoseconds[share as usize])).sum()
    }

    /// The sum, over threads, of the time from the first call to the last.
    pub fn active(&self) -> Duration {
        read(&self.active)
    }

    /// What the supposed card would have saved.
    pub fn saved(&self) -> Duration {
        read(&self.saved)
    }
}
