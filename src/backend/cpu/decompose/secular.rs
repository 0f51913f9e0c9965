//! The eigenvalues and vectors of diag(p) + z zᵀ: the roots λ of 1 + Σ zᵢ² / (pᵢ - λ).
//!
//! A root is kept as its distance from the nearer pole, so that each pᵢ - λ is accurate. The vectors
//! come from the z for which the computed roots are exact, which makes them orthogonal however
//! close the roots are (Gu and Eisenstat, 1995).

use std::ops::Range;

use faer::traits::pulp::{Arch, Simd, WithSimd};

use super::band::Kind;

/// After so many steps by the rational model, only bisection is used, which needs at most 64.
const MODEL_STEPS: u32 = 32;

pub struct Secular<'a> {
    /// For a bidiagonal band, the poles and the roots are the squares of the values.
    pub kind: Kind,
    /// They rise strictly.
    pub values: &'a [f64],
    /// None is negligible.
    pub z: &'a [f64],
}

#[derive(Clone, Copy, Default)]
pub struct Root {
    /// The value at the nearer pole.
    origin: f64,
    /// λ minus that pole.
    offset: f64,
}

impl Secular<'_> {
    /// The pole of `value` minus that of `origin`.
    #[inline(always)]
    fn gap(&self, value: f64, origin: f64) -> f64 {
        (value - origin) * if self.kind == Kind::Bidiagonal { value + origin } else { 1.0 }
    }

    /// The pole of `value` minus λ.
    #[inline(always)]
    pub fn distance(&self, value: f64, root: Root) -> f64 {
        self.gap(value, root.origin) - root.offset
    }

    /// The eigenvalue or singular value.
    pub fn value(&self, Root { origin, offset }: Root) -> f64 {
        match self.kind {
            Kind::Tridiagonal => origin + offset,
            Kind::Bidiagonal => (origin * origin + offset).sqrt(),
        }
    }

    /// The root that follows pole `j`.
    pub fn root(&self, j: usize) -> Root {
        let (values, count) = (self.values, self.values.len());
        if count == 1 {
            return Root { origin: values[0], offset: self.z[0].powi(2) };
        }
        // The model has two poles: those on either side of the root, or the last two.
        let (is_last, cut) = (j + 1 == count, (j + 1).min(count - 1));
        let sums =
            |root| Arch::new().dispatch(Sums { secular: self, sides: [0..cut, cut..count], root });
        let reach = match is_last {
            true => self.z.iter().map(|z| z * z).sum(),
            false => 0.5 * self.gap(values[j + 1], values[j]),
        };
        let (mut root, mut near) = (Root { origin: values[j], offset: reach }, j);
        let mut sides = sums(root);
        if !is_last && 1.0 + sides[0][0] + sides[1][0] < 0.0 {
            (root, near) = (Root { origin: values[j + 1], offset: -reach }, j + 1);
        }
        let (near_side, sign) = (usize::from(near == cut), root.offset.signum());
        let far = self.gap(values[cut - near_side], root.origin);
        // Bounds on the size of the offset.
        let (mut low, mut high) = (f64::MIN_POSITIVE, reach * (1.0 + 8.0 * f64::EPSILON));
        let (mut has_own_weight, mut previous) = (false, 0.0);
        for step in 0..=MODEL_STEPS + u64::BITS {
            let (size, offset) = (root.offset.abs(), root.offset);
            let [[near_sum, near_slope], [far_sum, far_slope]] =
                [sides[near_side], sides[1 - near_side]];
            let residual = 1.0 + near_sum + far_sum;
            if residual.abs() <= 2.0 * f64::EPSILON * (1.0 + near_sum.abs() + far_sum.abs()) {
                break;
            }
            *(if residual * sign > 0.0 { &mut high } else { &mut low }) = size;

            // constant - near_weight / x + far_weight / (far - x) matches the value and the slope.
            // The near pole stands for its whole side, or only for itself, whichever gains more.
            has_own_weight ^= residual * previous > 0.1 * previous * previous;
            previous = residual;
            let own = if has_own_weight { (self.z[near] / offset).powi(2) } else { near_slope };
            let rest = far_slope + (near_slope - own).max(0.0);
            let (near_weight, far_weight) = (own * offset * offset, rest * (far - offset).powi(2));
            let constant = residual + own * offset - rest * (far - offset);
            let (linear, fixed) = (constant * far + near_weight + far_weight, near_weight * far);
            let radical = (linear * linear - 4.0 * constant * fixed).abs().sqrt();
            let half_sum = 0.5 * (linear + radical.copysign(linear));
            let guess = sign
                * if (linear > 0.0) == is_last { half_sum / constant } else { fixed / half_sum };
            if (guess - size).abs() <= f64::EPSILON * size {
                break;
            }
            let middle = f64::from_bits(low.to_bits().midpoint(high.to_bits()));
            if middle == low {
                break;
            }
            let trusts_model = step < MODEL_STEPS && low < guess && guess < high;
            root.offset = sign * if trusts_model { guess } else { middle };
            sides = sums(root);
        }
        root
    }

    /// Entry `i` of the z for which `roots` are exact.
    pub fn exact_z(&self, i: usize, roots: &[Root]) -> f64 {
        let (own, others) = (self.values[i], self.values[..i].iter().chain(&self.values[i + 1..]));
        let ratios = others
            .zip(roots)
            .map(|(&other, &root)| self.distance(own, root) / self.gap(own, other));
        let square = -self.distance(own, roots[roots.len() - 1]) * ratios.product::<f64>();
        square.sqrt().copysign(self.z[i])
    }
}

/// For the poles on each of two `sides`: the sum of their terms at `root`, and its derivative.
struct Sums<'a> {
    secular: &'a Secular<'a>,
    sides: [Range<usize>; 2],
    root: Root,
}

impl WithSimd for Sums<'_> {
    type Output = [[f64; 2]; 2];

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Self::Output {
        let (Self { secular, sides, root }, mut found) = (self, [[0.0; 2]; 2]);
        let (origin, offset) = (simd.splat_f64s(root.origin), simd.splat_f64s(root.offset));
        for (found, poles) in found.iter_mut().zip(sides) {
            let (values, last_values) = S::as_simd_f64s(&secular.values[poles.clone()]);
            let (z, last_z) = S::as_simd_f64s(&secular.z[poles]);
            let [mut sums, mut slopes] = [simd.splat_f64s(0.0); 2];
            for (&value, &z) in values.iter().zip(z) {
                let mut gap = simd.sub_f64s(value, origin);
                if secular.kind == Kind::Bidiagonal {
                    gap = simd.mul_f64s(gap, simd.add_f64s(value, origin));
                }
                let ratio = simd.div_f64s(z, simd.sub_f64s(gap, offset));
                sums = simd.mul_add_e_f64s(z, ratio, sums);
                slopes = simd.mul_add_e_f64s(ratio, ratio, slopes);
            }
            *found = [simd.reduce_sum_f64s(sums), simd.reduce_sum_f64s(slopes)];
            for (&value, &z) in last_values.iter().zip(last_z) {
                let ratio = z / secular.distance(value, root);
                *found = [found[0] + z * ratio, found[1] + ratio * ratio];
            }
        }
        found
    }
}
