//! The cards that users can name, and what their data sheets say.

/// What a card's speed follows from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Specification<'a> {
    /// As the driver has it.
    pub name: &'a str,
    /// The compute capability.
    pub capability: (i32, i32),
    /// Its memory.
    pub gibibytes: usize,
    /// Its peak rates in FP32 and FP64, without tensor cores.
    pub teraflops: [f64; 2],
    /// The peak rate of its memory.
    pub gigabytes_per_second: f64,
}

const fn card(
    name: &'static str,
    capability: (i32, i32),
    gibibytes: usize,
    teraflops: [f64; 2],
    gigabytes_per_second: f64,
) -> Specification<'static> {
    Specification { name, capability, gibibytes, teraflops, gigabytes_per_second }
}

static CARDS: [Specification; 21] = [
    card("GeForce GTX 1080 Ti", (6, 1), 11, [11.3, 0.35], 484.0),
    card("GeForce RTX 2080 Ti", (7, 5), 11, [13.4, 0.42], 616.0),
    card("GeForce RTX 3060", (8, 6), 12, [12.7, 0.2], 360.0),
    card("GeForce RTX 3080", (8, 6), 10, [29.8, 0.47], 760.0),
    card("GeForce RTX 3090", (8, 6), 24, [35.6, 0.56], 936.0),
    card("GeForce RTX 4060", (8, 9), 8, [15.1, 0.24], 272.0),
    card("GeForce RTX 4070", (8, 9), 12, [29.1, 0.46], 504.0),
    card("GeForce RTX 4080", (8, 9), 16, [48.7, 0.76], 717.0),
    card("GeForce RTX 4090", (8, 9), 24, [82.6, 1.3], 1008.0),
    card("GeForce RTX 5070", (12, 0), 12, [30.9, 0.48], 672.0),
    card("GeForce RTX 5080", (12, 0), 16, [56.3, 0.88], 960.0),
    card("GeForce RTX 5090", (12, 0), 32, [105.0, 1.6], 1792.0),
    card("RTX A6000", (8, 6), 48, [38.7, 0.6], 768.0),
    card("T4", (7, 5), 15, [8.1, 0.25], 300.0),
    card("L40S", (8, 9), 45, [91.6, 1.4], 864.0),
    card("V100", (7, 0), 32, [15.7, 7.8], 900.0),
    card("A100", (8, 0), 80, [19.5, 9.7], 2039.0),
    card("H100", (9, 0), 80, [67.0, 34.0], 3350.0),
    card("H200", (9, 0), 140, [67.0, 34.0], 4800.0),
    card("B200", (10, 0), 180, [75.0, 37.0], 7700.0),
    card("B300", (10, 3), 268, [75.0, 1.25], 8000.0),
];

/// Such as `rtx4090` for `NVIDIA GeForce RTX 4090`.
fn short(name: &str) -> String {
    let needless = ["nvidia", "geforce", "tesla", " ", "-", "_"];
    needless.iter().fold(name.to_lowercase(), |name, part| name.replace(part, ""))
}

impl Specification<'_> {
    /// The card that `name` means, or else a list of the names.
    pub fn named(name: &str) -> Result<&'static Specification<'static>, String> {
        let wanted = short(name);
        let is_meant = |card: &&Specification| {
            let word = card.word();
            word == wanted
                || ["rtx", "gtx"].iter().any(|series| word == format!("{series}{wanted}"))
        };
        CARDS.iter().find(is_meant).ok_or_else(|| CARDS.map(|card| card.word()).join(", "))
    }

    /// Its name as an option's value.
    pub fn word(&self) -> String {
        short(self.name)
    }

    /// Volta's tensor cores lack our instruction, and the smallest Turing chips only emulate it.
    pub fn has_tensor_cores(&self) -> bool {
        const EMULATED: [&str; 9] =
            ["GTX 16", "MX", "T400", "T500", "T550", "T600", "T1000", "T1200", "T2000"];
        let is_emulated = EMULATED.iter().any(|model| self.name.contains(model));
        self.capability > (7, 5) || (self.capability == (7, 5) && !is_emulated)
    }
}
