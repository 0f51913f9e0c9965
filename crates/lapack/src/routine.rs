//! Where each routine keeps what this library needs to know, counted from 0.

#[derive(Clone, Copy, PartialEq)]
pub enum Routine {
    Getrf,
    Getrs,
    Gesv,
    /// dsgesv or zcgesv.
    Refine,
    Getri,
    Gesvd,
    Eigen,
}

impl Routine {
    /// The arguments that hold A's rows and its columns.
    pub fn sizes(self) -> [usize; 2] {
        match self {
            Self::Getrf => [0, 1],
            Self::Gesv | Self::Refine | Self::Getri => [0, 0],
            Self::Getrs => [1, 1],
            Self::Gesvd => [2, 3],
            Self::Eigen => [2, 2],
        }
    }

    /// Up to this many rows and columns there is no need to ask gpu_solve, whose thresholds start
    /// at 86 for a complex SVD and 384 for a complex inverse. It would send a solve with thousands
    /// of right-hand sides to a GPU, but with so small a matrix that is mostly copying.
    pub fn surely_small(self) -> i64 {
        if self.spectrum().is_some() { 85 } else { 128 }
    }

    /// How many of the first arguments gpu_solve takes. WORK and any LWORK follow them.
    pub fn shared(self) -> usize {
        match self {
            Self::Getrf => 5,
            Self::Getrs => 8,
            Self::Gesv => 7,
            Self::Refine => 9,
            Self::Getri => 4,
            Self::Gesvd => 11,
            Self::Eigen => 6,
        }
    }

    /// The least LWORK that LAPACK ever accepts, and one that it always does, if there is an LWORK.
    pub fn work(self, [m, n]: [i64; 2], is_complex: bool) -> Option<[i64; 2]> {
        let [short, long] = [m.min(n), m.max(n)].map(|size| size.clamp(0, i32::MAX.into()));
        let sizes = match (self, is_complex) {
            (Self::Getri, _) => [short; 2],
            (Self::Eigen, false) => [3 * short - 1; 2],
            (Self::Eigen, true) => [2 * short - 1; 2],
            (Self::Gesvd, false) => [5 * short, (5 * short).max(3 * short + long)],
            (Self::Gesvd, true) => [3 * short, 2 * short + long],
            _ => return None,
        };
        Some(sizes.map(|size| size.max(1)))
    }

    /// For the routines that refuse NaN and infinity: the arguments that are A and its values.
    pub fn spectrum(self) -> Option<[usize; 2]> {
        match self {
            Self::Gesvd => Some([4, 6]),
            Self::Eigen => Some([3, 5]),
            _ => None,
        }
    }
}
