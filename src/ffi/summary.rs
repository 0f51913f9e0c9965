//! The counts that `log=summary` and `log=calls` print at exit.

use super::state;
use crate::report::{Report, counted, say};
use crate::settings::{Backend, Log, Settings};

/// Counts a solve that ran, if the options ask for a summary.
pub fn count(settings: &Settings, report: &Report) {
    if !matches!(settings.log, Log::Summary | Log::Calls) {
        return;
    }
    let backend = match (report.device, settings.backend) {
        (None, _) => "cpu",
        (Some(_), Backend::Sim { .. }) => "sim",
        (Some(_), _) => "gpu",
    };
    let is_first = state::with(|state| {
        let is_first = state.counts.is_empty();
        let (calls, time) = state.counts.entry((report.routine().to_owned(), backend)).or_default();
        (*calls, *time) = (*calls + 1, *time + report.elapsed);
        is_first
    });
    // Printing empties the counts, so a solve in a later exit handler gets a summary of its own.
    if is_first {
        // SAFETY: the handler takes no arguments and does not unwind.
        unsafe { libc::atexit(print) };
    }
}

extern "C" fn print() {
    if !crate::os::headroom::can_begin() {
        return;
    }
    for ((routine, backend), (calls, time)) in
        state::with(|state| std::mem::take(&mut state.counts))
    {
        // The program's floating-point traps are in force here, so the time stays an integer.
        let (calls, seconds) = (counted(calls, "call"), time.as_secs());
        say(format!(
            "summary: {routine} on {backend}: {calls}, {seconds}.{:03} s",
            time.subsec_millis()
        ));
    }
}
