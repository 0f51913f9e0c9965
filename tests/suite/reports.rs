//! The text of a report, which users read. Every other test reads its fields.

use std::time::Duration;

use gpu_solve::private::{Choice, Details, EngineCounts, Refinement, Rejection, Resumption};

use crate::support::{sim, solve};

#[test]
fn a_report_prints_its_fields() {
    let mut report = solve(&sim("getrf=tensor block_size=8"), 20).unwrap();
    assert_eq!(report.reason, report.details.to_string());
    (report.elapsed, report.peak_bytes) = (Duration::from_millis(25), 3 << 20);
    report.zero_pivot = Some(7);
    assert_eq!(
        report.to_string(),
        format!(
            "ssystem of 20 x 20 with 1 right-hand side ran on {} in 0.0250 s; \
             method tensor (as asked; panels of 8); peak device memory 3 MiB; pivot 7 is zero",
            report.place
        )
    );

    let error = solve(&sim("memory_limit=100B"), 20).unwrap_err();
    let refused =
        Details { resumption: Some(Resumption::Columns(64)), ..Choice::Refused(error).into() };
    assert!(refused.to_string().starts_with("after the GPU's first 64 columns, because "));
    let streamed = Details {
        streamed: Some((3, 96)),
        batch: Some(5),
        engines: EngineCounts { assessed: 9, tf32: 2, fp32: 1, ..EngineCounts::default() },
        ..Choice::QuickestThatFits.into()
    };
    let refined = |ending| Details { refinement: Some(ending), ..Choice::Quickest.into() };
    let rejected =
        Details { rejections: vec![Rejection::PolarInaccurate], ..Choice::InCore.into() };
    for (details, text) in [
        (
            streamed,
            "the quickest that fits in memory; out of core, in 3 slabs of up to 96 columns; \
             right-hand sides in batches of 5; 2 of 9 updates in TF32; 1 of 9 updates in FP32",
        ),
        (
            refined(Refinement::Converged(1)),
            "the quickest at this size; refined from single precision in 1 iteration",
        ),
        (
            refined(Refinement::Stalled),
            "the quickest at this size; FP64 factors, since refinement did not converge",
        ),
        (rejected, "in core; the quicker gesvdp was not accurate on this matrix"),
    ] {
        assert_eq!(details.to_string(), text);
    }
}
