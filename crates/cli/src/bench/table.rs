//! The results, as a table or as JSON.

use std::collections::BTreeMap;
use std::io::{self, Write};

use gpu_solve::private::Bytes;
use serde::Serialize;

#[derive(Serialize)]
pub struct Results {
    pub version: &'static str,
    pub routine: String,
    pub device: String,
    pub libraries: String,
    pub threads: usize,
    /// What any program pays for opening cuSOLVER.
    pub cusolver_handle_bytes: Option<usize>,
    pub rows: Vec<Row>,
}

/// The count and total time of each kind of operation.
pub type Profile = BTreeMap<&'static str, Tally>;

#[derive(Clone, Copy, Default, Serialize)]
pub struct Tally {
    pub count: usize,
    pub seconds: f64,
}

#[derive(Clone, Default, Serialize)]
pub struct Row {
    #[serde(rename = "type")]
    pub element: char,
    pub n: usize,
    pub matrix: String,
    /// The triangle that Cholesky used.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uplo: Option<String>,
    pub contender: String,
    pub detail: String,
    pub seconds: f64,
    /// For the LU, Cholesky and their solves.
    pub tflops: Option<f64>,
    /// Here and in the ratios below, `None` if there is no peer.
    pub speed_up: Option<f64>,
    pub memory_limit: Option<String>,
    /// The most device memory allocated, copies of A and B included.
    pub peak_bytes: usize,
    /// How far the driver's free memory fell in the first run. For gpu_solve, that includes opening
    /// its libraries.
    pub sampled_peak_bytes: usize,
    /// These two are the same beyond A and B, if both were on the device.
    pub extra_device_bytes: Option<usize>,
    pub sampled_device_bytes: Option<usize>,
    /// `None` if the factors are not returned.
    pub factor_error: Option<f64>,
    pub factor_error_ratio: Option<f64>,
    /// These four are for the LU, Cholesky and their solves.
    pub solve_error: Option<f64>,
    pub solve_error_ratio: Option<f64>,
    pub entry_error: Option<f64>,
    pub entry_error_ratio: Option<f64>,
    #[serde(skip_serializing_if = "Profile::is_empty")]
    pub profile: Profile,
}

impl Results {
    pub fn write_heading(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(
            out,
            "gpu_solve {}: {} on {}, {} host threads",
            self.version, self.routine, self.device, self.threads
        )?;
        writeln!(out, "{}", self.libraries)?;
        writeln!(
            out,
            "Ratios are to the peer in the first row of each group. Memory is the peak on the device, beyond A and B if they stayed there.\n"
        )?;
        writeln!(
            out,
            "type      n matrix           contender               ms TFLOP/s  speed     memory    factor error     solve error     entry error"
        )
    }
}

impl Row {
    pub fn compare_with(&mut self, peer: &Self) {
        self.speed_up = Some(peer.seconds / self.seconds);
        let ratio = |own: Option<f64>, peers: Option<f64>| Some(own? / peers?);
        self.factor_error_ratio = ratio(self.factor_error, peer.factor_error);
        self.solve_error_ratio = ratio(self.solve_error, peer.solve_error);
        self.entry_error_ratio = ratio(self.entry_error, peer.entry_error);
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { element, n, matrix, contender, .. } = self;
        let tflops = self.tflops.map_or(String::new(), |rate| format!("{rate:.2}"));
        let times =
            |ratio: Option<f64>| ratio.map_or(String::new(), |ratio| format!("{ratio:.2}x"));
        write!(
            out,
            "{element:<4} {n:>6} {matrix:<16} {contender:<16} {:>9.2} {tflops:>7} {:>6} {:>10}",
            1e3 * self.seconds,
            times(self.speed_up),
            Bytes(self.extra_device_bytes.unwrap_or(self.peak_bytes))
        )?;
        for (error, ratio) in [
            (self.factor_error, self.factor_error_ratio),
            (self.solve_error, self.solve_error_ratio),
            (self.entry_error, self.entry_error_ratio),
        ] {
            let error = error.map_or(String::new(), |error| format!("{error:.1e}"));
            write!(out, " {error:>8} {:>6}", times(ratio))?;
        }
        if let Some(uplo) = &self.uplo {
            write!(out, "  {uplo}")?;
        }
        let notes =
            self.detail.split_once("; ").map_or(String::new(), |(_, notes)| format!("  {notes}"));
        write!(out, "{notes}")?;
        if let Some(limit) = &self.memory_limit {
            write!(out, "  (under {limit}, the driver saw {})", Bytes(self.sampled_peak_bytes))?;
        }
        writeln!(out)?;
        self.profile.iter().try_for_each(|(name, Tally { count, seconds })| {
            writeln!(out, "{:29}{name:<16} {:>9.2} in {count} operations", "", 1e3 * seconds)
        })
    }
}
