//! The committed code of our kernels: which module holds a family, as PTX and ready to run.

use crate::backend::constants::WGMMA_SHARED_BYTES;
use crate::backend::{Kernels, UpdateKernel};
use crate::matrix::Element;

/// A committed PTX file.
#[derive(Clone, Copy)]
pub struct Ptx {
    pub name: &'static str,
    /// It ends with a zero.
    pub text: &'static str,
    /// Its machine code for the common cards, oldest first. Each is the major and the minor compute
    /// capability as bytes, a length as four more, and that many bytes of a deflated cubin.
    cubins: &'static [u8],
    /// The dynamic shared memory that its kernels ask for, if that is more than any kernel may have.
    pub shared_bytes: Option<usize>,
}

macro_rules! ptx {
    ($($part:literal),*) => {
        Ptx {
            name: concat!($($part),*),
            text: concat!(include_str!(concat!("ptx/", $($part),*, ".ptx")), "\0"),
            cubins: include_bytes!(concat!("cubin/", $($part),*, ".bin")),
            shared_bytes: None,
        }
    };
}

/// Assesses and splits in single precision, for every card.
pub static SPLIT: Ptx = ptx!("split");

impl Ptx {
    /// The module of a family. For the split engines it has the updates, beside [`SPLIT`].
    pub fn of(kernels: Kernels, element: Element, architecture: UpdateKernel) -> Self {
        let wgmma = |ptx| Self { shared_bytes: Some(WGMMA_SHARED_BYTES), ..ptx };
        macro_rules! typed {
            ($name:literal $(, $end:literal)?) => {
                [ptx!($name, "_s" $(, $end)?), ptx!($name, "_d" $(, $end)?), ptx!($name, "_c" $(, $end)?), ptx!($name, "_z" $(, $end)?)][element as usize]
            };
        }
        macro_rules! engines {
            ($name:literal) => {
                match architecture {
                    UpdateKernel::Turing => ptx!($name, "_turing"),
                    UpdateKernel::Ampere => ptx!($name, "_ampere"),
                    UpdateKernel::Hopper => wgmma(ptx!($name, "_hopper")),
                }
            };
        }
        match kernels {
            Kernels::Matrix => typed!("matrix"),
            Kernels::Residual => typed!("residual"),
            Kernels::Triangular => typed!("triangular"),
            Kernels::Swaps => typed!("swaps"),
            Kernels::Strips => match architecture {
                UpdateKernel::Turing => typed!("strips"),
                // One instruction finds the largest of a warp's numbers.
                UpdateKernel::Ampere => typed!("strips", "_ampere"),
                UpdateKernel::Hopper => typed!("strips", "_hopper"),
            },
            Kernels::Cholesky => typed!("cholesky"),
            Kernels::Int8 => typed!("int8"),
            Kernels::HopperInt8 => wgmma(typed!("int8", "_hopper")),
            Kernels::GemmEngines => engines!("gemm"),
            Kernels::HerkEngines => engines!("herk"),
        }
    }

    /// Its newest machine code that a card of this `capability` runs, if there is any.
    pub fn cubin(self, capability: (i32, i32)) -> Option<Vec<u8>> {
        let (mut rest, mut found) = (self.cubins, None);
        while let Some((&[major, minor, ref length @ ..], after)) = rest.split_first_chunk::<6>() {
            let deflated;
            (deflated, rest) = after.split_at(u32::from_le_bytes(*length) as usize);
            if i32::from(major) == capability.0 && i32::from(minor) <= capability.1 {
                found = Some(deflated);
            }
        }
        miniz_oxide::inflate::decompress_to_vec(found?).ok()
    }

    /// The names of its kernels.
    pub fn entries(self) -> impl Iterator<Item = &'static str> {
        self.text.split(".entry ").skip(1).filter_map(|rest| Some(rest.split_once('(')?.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_cards_have_machine_code() {
        use UpdateKernel::*;
        let cubin = |kernels, architecture, capability| {
            Ptx::of(kernels, Element::Z, architecture).cubin(capability)
        };
        for kernels in [Kernels::Matrix, Kernels::Strips, Kernels::GemmEngines, Kernels::Int8] {
            let cards = [
                (Turing, (7, 5)),
                (Ampere, (8, 0)),
                (Ampere, (8, 9)),
                (Hopper, (9, 0)),
                (Ampere, (12, 0)),
            ];
            let all = cards.map(|(architecture, capability)| {
                cubin(kernels, architecture, capability).unwrap()
            });
            assert!(all.iter().all(|cubin| cubin.starts_with(b"\x7fELF")) && all[1] != all[2]);
            assert_eq!(cubin(kernels, Turing, (7, 0)), None);
        }
    }
}
