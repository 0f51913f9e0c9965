//! The constants with which kernels find residues, and rebuild integers from them.

use once_cell::race::OnceBox;

use crate::backend::constants::{FRACTION_BITS, MOST_LIMBS, MOST_MODULI, WEIGHT_EXPONENT};
use crate::backend::{Form, Moduli};

/// A number of 192 bits, as a sum of these times 2⁰, 2³², and so on.
type Limbs = [i32; 6];

/// Each pair is for the real part and the imaginary one.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Modulus {
    value: u32,
    /// 2³² over it, rounded up.
    reciprocal: u32,
    /// The residues of the powers of 256. For the imaginary part they are multiplied by any root of -1.
    powers: [[u8; 12]; 2],
    /// What undoes the bias of an integer of two words, and of three.
    offsets: [[u32; 2]; 2],
    /// A multiple of all the other moduli, which turns the sum of products for this one into its share.
    weights: [Limbs; 2],
    /// The weights over M, in fixed point.
    fractions: [i32; 2],
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Table {
    count: i32,
    form: i32,
    /// M.
    whole: Limbs,
    moduli: [Modulus; MOST_MODULI],
}

/// The same in FP64, for Hopper's rebuilding.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Weights {
    /// One over M.
    inverse: f64,
    /// M, in the units of a weight times the least subnormal number.
    whole: [f64; MOST_LIMBS],
    /// For each modulus and part. Each has the same limbs as M, and is within M/2 of zero.
    weights: [[[f64; MOST_LIMBS]; 2]; MOST_MODULI],
    count: i32,
    form: i32,
    pub moduli: [u32; MOST_MODULI],
}

/// The product of some `factors`, in the first so many `limbs` of so many `bits`. Each has either sign, and
/// the last holds all that is left.
fn product<const N: usize>(
    factors: impl Iterator<Item = i64>,
    bits: u32,
    limbs: usize,
) -> [i64; N] {
    factors.fold(std::array::from_fn(|limb| (limb == 0).into()), |earlier, factor| {
        let mut carry = 0;
        std::array::from_fn(|limb| {
            let sum = carry + earlier[limb] * factor;
            carry = if limb + 1 < limbs { (sum + (1 << (bits - 1))) >> bits } else { 0 };
            sum - (carry << bits)
        })
    })
}

/// The moduli but this `value`.
fn others(moduli: Moduli, value: u32) -> impl Iterator<Item = i64> {
    moduli.values().iter().filter(move |&&other| other != value).map(|&other| other.into())
}

/// For one `value` of the moduli: its root of -1, or else 1; and what the others' product is multiplied by in
/// the weight of each part.
fn root_and_inverses(moduli: Moduli, value: u32) -> (u32, [u32; 2]) {
    let has_roots = moduli.form == Form::Roots;
    let root =
        (1..value).find(|root| !has_roots || (root * root + 1) % value == 0).expect("it has one");
    // With roots, the sum of the two products is 2 re, and their difference is 2 root im.
    let inverse = |factor: u32| {
        let rest = others(moduli, value)
            .fold(factor << u32::from(has_roots), |rest, other| rest * other as u32 % value);
        (1..value).find(|inverse| inverse * rest % value == 1).expect("they are coprime")
    };
    (root, [1, root].map(inverse))
}

/// Both kinds of constants, which are worked out once.
pub fn tables(moduli: Moduli) -> &'static (Table, Weights) {
    static TABLES: [[OnceBox<(Table, Weights)>; MOST_MODULI]; 3] =
        [const { [const { OnceBox::new() }; _] }; _];
    TABLES[moduli.form as usize - 1][moduli.count - 1]
        .get_or_init(|| Box::new((Table::new(moduli), Weights::new(moduli))))
}

impl Table {
    fn new(moduli: Moduli) -> Self {
        let limbs = |factors: &mut dyn Iterator<Item = i64>| {
            product(factors, i32::BITS, 6).map(|limb| limb as i32)
        };
        let mut all = [Modulus::default(); MOST_MODULI];
        for (entry, &value) in all.iter_mut().zip(moduli.values()) {
            let (root, inverses) = root_and_inverses(moduli, value);
            let power =
                |factor: u32, bits: usize| (0..bits).fold(factor, |power, _| 2 * power % value);
            *entry = Modulus {
                value,
                reciprocal: (1u64 << 32).div_ceil(value.into()) as u32,
                powers: [1, root]
                    .map(|factor| std::array::from_fn(|byte| power(factor, 8 * byte) as u8)),
                offsets: [1, root].map(|factor| [63, 95].map(|bits| value - power(factor, bits))),
                weights: inverses
                    .map(|inverse| limbs(&mut others(moduli, value).chain([inverse.into()]))),
                fractions: inverses
                    .map(|inverse| (((inverse << FRACTION_BITS) + value / 2) / value) as i32),
            };
        }
        Self {
            count: moduli.count as i32,
            form: moduli.form as i32,
            whole: limbs(&mut others(moduli, 0)),
            moduli: all,
        }
    }
}

impl Weights {
    /// The residues of an entry add up to less than 2¹⁴, so their products with such limbs add up exactly.
    const LIMB_BITS: u32 = 39;

    /// The limbs that these `moduli` take.
    pub fn limbs(moduli: Moduli) -> usize {
        let bits: f64 = moduli.values().iter().map(|&value| f64::from(value).log2()).sum();
        (((bits - 1.0) / f64::from(Self::LIMB_BITS)).ceil() as usize).max(3)
    }

    fn new(moduli: Moduli) -> Self {
        let limbs = |factors: &mut dyn Iterator<Item = i64>, exponent: i32| {
            let limbs: [_; MOST_LIMBS] = product(factors, Self::LIMB_BITS, Self::limbs(moduli));
            std::array::from_fn(|limb| {
                limbs[limb] as f64 * 2f64.powi(exponent + (Self::LIMB_BITS * limb as u32) as i32)
            })
        };
        let whole = limbs(&mut others(moduli, 0), WEIGHT_EXPONENT - 1074);
        let (mut weights, mut values) = ([[[0.0; _]; _]; MOST_MODULI], [0; MOST_MODULI]);
        for (index, &value) in moduli.values().iter().enumerate() {
            let nearest = |inverse: u32| {
                i64::from(inverse) - if 2 * inverse > value { value.into() } else { 0 }
            };
            let weight = |inverse| {
                limbs(&mut others(moduli, value).chain([nearest(inverse)]), WEIGHT_EXPONENT)
            };
            (weights[index], values[index]) =
                (root_and_inverses(moduli, value).1.map(weight), value);
        }
        let (count, form) = (moduli.count as i32, moduli.form as i32);
        Self {
            inverse: 1.0 / whole.iter().sum::<f64>(),
            whole,
            weights,
            count,
            form,
            moduli: values,
        }
    }
}
