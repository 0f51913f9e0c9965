//! The lines of `log=calls` that show how far a long factorisation has got.

use std::sync::Mutex;
use std::time::Instant;

use super::state::Runtime;
use crate::os::threads::lock;
use crate::settings::Log;

/// A line is due after both this many seconds and this share of the work, or after the longest gap.
const SHORTEST_GAP: f64 = 1.0;
const LEAST_SHARE: f64 = 0.05;
const LONGEST_GAP: f64 = 60.0;

pub struct Meter<'a> {
    runtime: &'a Runtime,
    title: String,
    state: Mutex<(Instant, Shown)>,
}

/// The time and the share done at the last line.
#[derive(Default)]
struct Shown {
    seconds: f64,
    share: f64,
}

impl Shown {
    fn line(&mut self, seconds: f64, share: f64) -> Option<String> {
        let (gap, gain) = (seconds - self.seconds, share - self.share);
        let is_due = gap >= SHORTEST_GAP && (gain >= LEAST_SHARE || gap >= LONGEST_GAP);
        (is_due && gain > 0.0 && share < 0.995).then(|| {
            *self = Self { seconds, share };
            // The latest pace, since the first includes bringing the matrix.
            let left = (gap * (1.0 - share) / gain).ceil();
            format!("{:.0}% factored after {seconds:.0} s, about {left} s left", 100.0 * share)
        })
    }
}

impl<'a> Meter<'a> {
    /// The clock starts now.
    pub fn new(runtime: &'a Runtime, title: String) -> Self {
        Self { runtime, title, state: Mutex::new((Instant::now(), Shown::default())) }
    }

    /// Notes that this `share` of the arithmetic is done.
    pub fn reach(&self, share: f64) {
        if self.runtime.settings.log == Log::Calls {
            let (start, shown) = &mut *lock(&self.state);
            if let Some(line) = shown.line(start.elapsed().as_secs_f64(), share) {
                self.runtime.say(format!("{}: {line}", self.title));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(total_seconds: f64) -> Vec<String> {
        let mut shown = Shown::default();
        let shares = (1..=1024).map(|step| f64::from(step) / 1024.0);
        shares.filter_map(|share| shown.line(share * total_seconds, share)).collect()
    }

    #[test]
    fn only_long_work_is_shown_and_never_as_a_flood() {
        assert_eq!(lines(0.9), [""; 0]);
        assert_eq!(lines(4.0)[0], "25% factored after 1 s, about 3 s left");
        assert_eq!([4.0, 200.0, 7680.0].map(|seconds| lines(seconds).len()), [3, 19, 127]);
    }
}
