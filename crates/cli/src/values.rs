//! Values that several commands take or print.

use std::fmt;

use gpu_solve::Half;
use gpu_solve::private::{Element, UpdateKernel};

pub fn element(text: &str) -> Result<Element, &'static str> {
    text.trim().parse().ok().and_then(Element::from_letter).ok_or("write s, d, c or z")
}

pub fn half(text: &str) -> Result<Half, &'static str> {
    match &*text.trim().to_lowercase() {
        "lower" | "l" => Ok(Half::Lower),
        "upper" | "u" => Ok(Half::Upper),
        _ => Err("write lower or upper"),
    }
}

pub fn size(text: &str) -> Result<usize, &'static str> {
    let size = count(text).ok().filter(|&size| size > 0);
    size.ok_or("write whole numbers from 1 to 1000000, with no separator for thousands")
}

pub fn count(text: &str) -> Result<usize, &'static str> {
    let count = text.trim().parse().ok().filter(|&count| count <= 1_000_000);
    count.ok_or("write a whole number from 0 to 1000000, with no separator for thousands")
}

pub fn kernel(text: &str) -> Result<UpdateKernel, String> {
    let all = [UpdateKernel::Turing, UpdateKernel::Ampere, UpdateKernel::Hopper];
    let found = all.into_iter().find(|kernel| format!("{kernel:?}").eq_ignore_ascii_case(text));
    found.ok_or_else(|| "choose turing, ampere or hopper".to_owned())
}

/// A time, which prints with three digits or more.
pub struct Seconds(pub f64);

impl fmt::Display for Seconds {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = (2.0 - self.0.log10().floor()).clamp(0.0, 6.0) as usize;
        out.pad(&format!("{:.decimals$} s", self.0))
    }
}
