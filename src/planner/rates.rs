//! How quick a card is: by its driver's account and its architecture, or by its data sheet.

use crate::backend::Card;
use crate::settings::Profile;

/// Peak rates, each for one second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rates {
    /// Operations in FP32, and in FP64 with any tensor cores for it.
    pub native: [f64; 2],
    /// Operations in INT8.
    pub int8: f64,
    /// Bytes of its memory.
    pub bytes: f64,
}

impl Rates {
    /// Those of the `profile`, or else of the `card`.
    pub fn new(card: &Card, profile: Profile) -> Self {
        let [fp32, fp64, int8, bytes] = match profile {
            Profile::Auto => return Self::of(card),
            Profile::Gtx1080ti => [11.3, 0.35, 45.0, 0.484],
            Profile::Rtx2080ti => [13.4, 0.42, 215.0, 0.616],
            Profile::Rtx3090 => [35.6, 0.56, 284.0, 0.936],
            Profile::Rtx4090 => [82.6, 1.3, 661.0, 1.008],
            Profile::Rtx5090 => [105.0, 1.6, 838.0, 1.792],
            Profile::RtxA6000 => [38.7, 0.6, 310.0, 0.768],
            Profile::T4 => [8.1, 0.25, 130.0, 0.3],
            Profile::L40s => [91.6, 1.4, 733.0, 0.864],
            Profile::V100 => [15.7, 7.8, 60.0, 0.9],
            Profile::A100 => [19.5, 19.5, 624.0, 2.039],
            Profile::H100 => [67.0, 67.0, 1979.0, 3.35],
            Profile::B200 => [75.0, 37.0, 4500.0, 7.7],
        }
        .map(|tera| tera * 1e12);
        Self { native: [fp32, fp64], int8, bytes }
    }

    fn of(card: &Card) -> Self {
        let [fp32, fp64] = card.flops;
        let int8_over_fp32 = match card.capability {
            (7, 5) if card.tensor_cores => 16.0,
            // By dp4a.
            (..=7, _) => 4.0,
            (8, 0) => 32.0,
            (9, _) => 29.5,
            (10, 0) => 60.0,
            (10, _) => 2.0,
            _ => 8.0,
        };
        let has_fp64_cores = card.fast_double && matches!(card.capability, (8, 0) | (9, _));
        let fp64 = if has_fp64_cores { fp32 } else { fp64 };
        Self { native: [fp32, fp64], int8: int8_over_fp32 * fp32, bytes: card.bandwidth }
    }

    /// Whether FP64 is so slow that INT8 is worth streaming for, and worth more than any other engine.
    pub fn has_slow_double(self) -> bool {
        self.native[1] < self.native[0] / 4.0
    }
}
