//! The four element types: as a run-time tag, and as Rust types.

use std::fmt::Debug;

use num_complex::{Complex, Complex32, Complex64};
use num_traits::{Float, NumAssign};

/// An element type, named by LAPACK's letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Element {
    /// Single real.
    S,
    /// Double real.
    D,
    /// Single complex.
    C,
    /// Double complex.
    Z,
}

impl Element {
    /// Every type, in LAPACK's order.
    pub const ALL: [Self; 4] = [Self::S, Self::D, Self::C, Self::Z];

    /// The type that `letter` names, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|element| element.letter().eq_ignore_ascii_case(&letter))
    }

    /// LAPACK's letter.
    pub fn letter(self) -> char {
        ['s', 'd', 'c', 'z'][self as usize]
    }

    /// Real numbers in one element.
    pub fn parts(self) -> usize {
        if matches!(self, Self::C | Self::Z) { 2 } else { 1 }
    }

    /// How many real operations one of its own counts as.
    pub fn flop_weight(self) -> usize {
        self.parts().pow(2)
    }

    /// Whether the parts are FP32.
    pub fn is_single(self) -> bool {
        matches!(self, Self::S | Self::C)
    }

    /// The gap between 1 and the next number of this precision.
    pub fn epsilon(self) -> f64 {
        if self.is_single() { f32::EPSILON.into() } else { f64::EPSILON }
    }

    /// The type of its parts.
    pub fn real(self) -> Self {
        if self.is_single() { Self::S } else { Self::D }
    }

    /// The type with as many parts, in single precision or in double.
    pub fn in_precision(self, single: bool) -> Self {
        Self::ALL[2 * (self.parts() - 1) + usize::from(!single)]
    }

    /// The bytes of real `values` in this precision.
    pub fn encode(self, values: &[f64]) -> Vec<u8> {
        match self.is_single() {
            true => values.iter().flat_map(|&value| (value as f32).to_ne_bytes()).collect(),
            false => bytemuck::cast_slice(values).to_vec(),
        }
    }

    /// Undoes [`Element::encode`].
    pub fn decode(self, bytes: &[u8]) -> Vec<f64> {
        match self.is_single() {
            true => {
                bytemuck::pod_collect_to_vec::<u8, f32>(bytes).into_iter().map(f64::from).collect()
            }
            false => bytemuck::pod_collect_to_vec(bytes),
        }
    }

    /// Bytes in one element.
    pub fn bytes(self) -> usize {
        self.parts() * if self.is_single() { 4 } else { 8 }
    }
}

/// Evaluates `$body` with `$T` as the Rust type of `$element`.
#[doc(hidden)]
#[macro_export]
macro_rules! with_type {
    ($element:expr, $T:ident => $body:expr) => {
        match $element {
            $crate::private::Element::S => {
                type $T = f32;
                $body
            }
            $crate::private::Element::D => {
                type $T = f64;
                $body
            }
            $crate::private::Element::C => {
                type $T = $crate::Complex32;
                $body
            }
            $crate::private::Element::Z => {
                type $T = $crate::Complex64;
                $body
            }
        }
    };
}
pub(crate) use with_type;

/// An element that gpu_solve accepts: `f32`, `f64`, `Complex32` or `Complex64`.
pub trait Scalar: Arithmetic {}
impl<T: Arithmetic> Scalar for T {}

/// What the library needs of an element. Users cannot name it, which seals [`Scalar`].
pub trait Arithmetic: Copy + Debug + Send + Sync + NumAssign + bytemuck::Pod {
    /// The type of its parts: `f32` or `f64`.
    type Real: Arithmetic + Float + Into<f64>;
    /// The run-time tag.
    const ELEMENT: Element;
    /// The same value in double complex.
    fn widen(self) -> Complex64;
    /// The nearest value of this type. A real type drops the imaginary part.
    fn narrow(value: Complex64) -> Self;
    /// What LAPACK compares when it looks for a pivot: |re| + |im|, rounded in this precision.
    fn pivot_size(self) -> f64;
    /// Divides each of `values` by `divisor`, which may be subnormal, huge or infinite. A finite x / x
    /// is exactly 1.
    fn divide(values: &mut [Self], divisor: Self);
}

macro_rules! implement {
    ($real:ty, $real_tag:ident, $complex:ty, $complex_tag:ident) => {
        impl Arithmetic for $real {
            type Real = $real;
            const ELEMENT: Element = Element::$real_tag;
            fn widen(self) -> Complex64 {
                f64::from(self).into()
            }
            fn narrow(value: Complex64) -> Self {
                value.re as Self
            }
            fn pivot_size(self) -> f64 {
                self.abs().into()
            }
            fn divide(values: &mut [Self], divisor: Self) {
                values.iter_mut().for_each(|value| *value /= divisor);
            }
        }

        impl Arithmetic for $complex {
            type Real = $real;
            const ELEMENT: Element = Element::$complex_tag;
            fn widen(self) -> Complex64 {
                Complex::new(self.re.into(), self.im.into())
            }
            fn narrow(value: Complex64) -> Self {
                Complex::new(value.re as $real, value.im as $real)
            }
            fn pivot_size(self) -> f64 {
                self.l1_norm().into()
            }
            fn divide(values: &mut [Self], divisor: Self) {
                if divisor.is_infinite() {
                    let other = divisor.re.abs().min(divisor.im.abs());
                    return values.iter_mut().for_each(|value| *value *= other * 0.0);
                }
                let scale = normalizer(divisor.re.abs().max(divisor.im.abs()));
                let divisor = divisor * scale;
                for value in values {
                    // On its way, a quotient grows up to eight times.
                    let is_huge = value.l1_norm() * scale > <$real>::MAX / 16.0;
                    let [down, up] = if is_huge { [1.0 / 16.0, 16.0] } else { [1.0; 2] };
                    *value = *value * down * scale / divisor * up;
                }
            }
        }
    };
}
implement!(f32, S, Complex32, C);
implement!(f64, D, Complex64, Z);

/// A normal power of two that brings `size` as near to [1, 2) as it can.
pub fn normalizer<R: Float + Into<f64>>(size: R) -> R {
    const EXPONENT: u64 = 0x7ff << 52;
    let least: f64 = R::min_positive_value().into();
    let power = f64::from_bits(size.into().max(least).min(1.0 / least).to_bits() & EXPONENT);
    R::from(1.0 / power).expect("a normal power of two converts exactly")
}
