//! What `gpu-solve run` says when its program has ended.

use std::time::Duration;

use gpu_solve::private::{Ledger, Share};

use crate::values::Seconds;

const SHARES: [(Share, &str); 4] = [
    (Share::Taken, "in calls that gpu_solve took"),
    (Share::Left, "in calls large enough for a GPU, which were passed on"),
    (Share::Small, "in calls too small for a GPU"),
    (Share::Other, "in O(n^3) routines that gpu_solve does not have"),
];

/// The lines for a run that took this `time`, or none if it made no call. A supposed `card` has a name, and takes
/// some seconds to open.
pub fn lines(ledger: &Ledger, time: Duration, card: Option<(&str, f64)>) -> Vec<String> {
    let mut lines = ledger.lines();
    if lines.is_empty() {
        return lines;
    }
    // Threads and processes that work side by side each have time of their own.
    let in_calls = SHARES.iter().map(|&(share, _)| ledger.time(share)).sum();
    let (whole, run) = (time.max(ledger.active()).max(in_calls), time.as_secs_f64());
    let line = |part: Duration, words: &str| {
        format!("{:5.1}% {words}", 100.0 * part.div_duration_f64(whole))
    };
    lines.push(format!("the run took {}, of which", Seconds(run)));
    let shares = SHARES.into_iter().map(|(share, words)| (ledger.time(share), words));
    lines.extend(
        shares
            .chain([(whole - in_calls, "in the rest of the program")])
            .map(|(part, words)| line(part, words)),
    );
    if let Some((name, opening)) = card {
        let estimate = run * (1.0 - ledger.saved().div_duration_f64(whole)) + opening;
        lines.push(match estimate < run {
            true => format!(
                "with one {name}, it would take an estimated {}: {:.2} times as quick",
                Seconds(estimate),
                run / estimate
            ),
            false => format!("one {name} would not make it quicker, by this estimate"),
        });
    }
    lines
}
