//! The constants with which `int8.cu` finds residues, and rebuilds integers from them.

use once_cell::race::OnceBox;

use crate::backend::constants::{FRACTION_BITS, MOST_MODULI};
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

fn product(factors: impl Iterator<Item = u32>) -> Limbs {
    factors.fold([1, 0, 0, 0, 0, 0], |limbs: Limbs, factor| {
        let mut carry = 0;
        limbs.map(|limb| {
            let sum = carry + i64::from(limb) * i64::from(factor);
            carry = (sum - i64::from(sum as i32)) >> 32;
            sum as i32
        })
    })
}

impl Table {
    /// It is worked out once.
    pub fn of(moduli: Moduli) -> &'static Self {
        static TABLES: [[OnceBox<Table>; MOST_MODULI]; 3] =
            [const { [const { OnceBox::new() }; _] }; _];
        TABLES[moduli.form as usize - 1][moduli.count - 1]
            .get_or_init(|| Box::new(Self::new(moduli)))
    }

    fn new(moduli: Moduli) -> Self {
        let (values, has_roots) = (moduli.values(), moduli.form == Form::Roots);
        let mut all = [Modulus::default(); MOST_MODULI];
        for (entry, &value) in all.iter_mut().zip(values) {
            let others = || values.iter().copied().filter(|&other| other != value);
            let root = (1..value)
                .find(|root| !has_roots || (root * root + 1) % value == 0)
                .expect("it has one");
            // With roots, the sum of the two products is 2 re, and their difference is 2 root im.
            let inverses = [1, root].map(|factor| {
                let rest = others()
                    .fold(factor << u32::from(has_roots), |rest, other| rest * other % value);
                (1..value).find(|inverse| inverse * rest % value == 1).expect("they are coprime")
            });
            let power =
                |factor: u32, bits: usize| (0..bits).fold(factor, |power, _| 2 * power % value);
            *entry = Modulus {
                value,
                reciprocal: (1u64 << 32).div_ceil(value.into()) as u32,
                powers: [1, root]
                    .map(|factor| std::array::from_fn(|byte| power(factor, 8 * byte) as u8)),
                offsets: [1, root].map(|factor| [63, 95].map(|bits| value - power(factor, bits))),
                weights: inverses.map(|inverse| product(others().chain([inverse]))),
                fractions: inverses
                    .map(|inverse| (((inverse << FRACTION_BITS) + value / 2) / value) as i32),
            };
        }
        Self {
            count: values.len() as i32,
            form: moduli.form as i32,
            whole: product(values.iter().copied()),
            moduli: all,
        }
    }
}
