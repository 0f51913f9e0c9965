//! The quick engines, with the kernels' statistics, scaling and rounding. The workspace holds each
//! `high + low` as one FP32 number, which takes no more room.

use std::ops::Range;

use half::f16;
use num_complex::{Complex, Complex64};

use crate::backend::{Engine, Moduli, Op, OperandStatistics, Operands, Split, cpu};
use crate::matrix::{
    Arithmetic, Element, Gemm, Half, Operand, Region, Shape, Transpose, View, pieces, with_type,
};
use crate::os::threads::Team;

/// The real terms that are summed apart before they join the running sum. The tensor cores take 32,
/// but keep more bits than FP32 as they add.
const CHUNK_TERMS: usize = 16;

/// Entry (i, j) of any matrix.
pub fn entry(a: impl Into<Operand>, i: usize, j: usize) -> Complex64 {
    let Operand { view, transpose } = a.into();
    let stored = |i, j| with_type!(view.element(), T => view.get::<T>(i, j).widen());
    match transpose {
        Transpose::No => stored(i, j),
        Transpose::Yes => stored(j, i),
        Transpose::Conjugate => stored(j, i).conj(),
    }
}

/// `sums` -= L U, over some of the `terms`.
fn subtract(sums: View, l: View, u: View, terms: Range<usize>) {
    let part = Op::Gemm(Gemm::subtract(sums, l, u).with_terms(terms));
    cpu::run(part, &Team::new(1)).expect("a product cannot fail");
}

pub fn assess(operands: Operands) {
    let (Operands { l, u, .. }, element) = (operands, operands.l.view.element());
    let line = |side, line| -> Vec<_> {
        let term = |k| if side == 0 { entry(l, line, k) } else { entry(u, k, line) };
        (0..u.rows()).map(term).collect()
    };
    let mut statistics = [OperandStatistics::default(); 2];
    for (side, count) in [l.rows(), u.columns()].into_iter().enumerate() {
        let least = OperandStatistics::least_tops(element)[side];
        let measure = |index: usize| {
            let (line, worst) = (line(side, index), &mut statistics[side]);
            if line.iter().any(|&entry| entry != Complex64::ZERO) {
                (worst.head, worst.tail) =
                    (index as u32 + 1, worst.tail.max((count - index) as u32));
            }
            measure(&line, element, least, worst)
        };
        let (tops, norms): (Vec<i32>, Vec<i32>) = (0..count).map(measure).unzip();
        if element.is_single() {
            operands.tops()[side].fill_from(bytemuck::cast_slice(&tops));
        }
        if operands.norms.bytes() > 0 {
            operands.norms()[side].fill_from(bytemuck::cast_slice(&norms));
        }
    }
    operands.statistics().fill_from(bytemuck::bytes_of(&statistics));
}

/// Takes a line into the `worst` of each measure, and returns its top and its norm.
fn measure(
    line: &[Complex64],
    element: Element,
    least_top: i32,
    worst: &mut OperandStatistics,
) -> (i32, i32) {
    let size = |x: f64| if x.is_finite() { x.abs().log2() } else { 1e6 };
    let sizes = |part| line.iter().map(|z| size([z.re, z.im][part])).collect::<Vec<_>>();
    let parts: Vec<_> = (0..element.parts()).map(sizes).collect();
    let top = parts.concat().into_iter().fold(least_top.into(), f64::max).floor();
    let mean = |sizes: &[f64], of: &dyn Fn(f64) -> f64| {
        sizes.iter().map(|size| of(size - top)).sum::<f64>() / line.len() as f64
    };
    let depth_of = |sizes: &Vec<f64>| {
        mean(sizes, &|size| {
            if size.is_finite() { -size } else { OperandStatistics::ZERO_DEPTH.into() }
        })
    };
    let common_depth = parts.iter().map(depth_of).sum::<f64>() / parts.len() as f64;
    let quadratic = |sizes: &Vec<f64>| mean(sizes, &|size| (2.0 * size).exp2());
    // These two are counted from the top.
    let both = parts.iter().map(quadratic).sum::<f64>().log2() / 2.0;
    let norm = both + (line.len() as f64).log2() / 2.0;
    for sizes in &parts {
        let finite = sizes.iter().copied().filter(|size| size.is_finite());
        let Some(least) = finite.reduce(f64::min) else { continue };
        let raise = |worst: &mut f32, x: f64| *worst = worst.max(x as f32);
        raise(&mut worst.top, top + f64::from(OperandStatistics::TOP_BIAS));
        raise(&mut worst.range, top - least);
        raise(&mut worst.depth, depth_of(sizes));
        raise(&mut worst.spread, mean(sizes, &f64::exp2).log2() + depth_of(sizes));
        raise(&mut worst.peak, quadratic(sizes).log2() / 2.0 + common_depth);
        raise(&mut worst.norm_range, top + norm - least);
        raise(&mut worst.norm_depth, both + depth_of(sizes));
        raise(&mut worst.norm_spread, quadratic(sizes).log2() / 2.0 + depth_of(sizes));
    }
    let norm = if norm.is_finite() { (top + norm) * f64::from(Moduli::BIT_PARTS) } else { 0.0 };
    (top as i32, norm.ceil() as i32)
}

/// Where the rounded L and U are kept.
fn rounded(split: Split) -> [View; 2] {
    let [.., l_pairs, u_pairs] = split.parts();
    [(l_pairs, split.operands.l), (u_pairs, split.operands.u)]
        .map(|(part, like)| View::packed(part, like.shape()))
}

pub fn split(split: Split) {
    let Split { operands, engine } = split;
    for (side, (to, from)) in rounded(split).into_iter().zip([operands.l, operands.u]).enumerate() {
        // SAFETY: any bits are valid, and nothing else refers to the tops.
        let tops = unsafe { operands.tops()[side].values::<i32>() };
        rewrite(to, None, |i, j, _| {
            let (z, top) = (entry(from, i, j), tops[[i, j][side]]);
            Complex::new(pair(engine, z.re, top), pair(engine, z.im, top))
        });
    }
}

/// `high + low` for `x`, in a line with this `top`.
fn pair(engine: Engine, x: f64, top: i32) -> f64 {
    let tf32 = |x: f64| f64::from(f32::from_bits(((x as f32).to_bits() + 0x1000) & !0x1fff));
    let round = |x: f64, exponent: i32| {
        let scale = 2f64.powi(if engine == Engine::Tf32 { 24 } else { exponent - top });
        (if engine == Engine::Tf32 { tf32(x * scale) } else { f16::from_f64(x * scale).to_f64() })
            / scale
    };
    let exponent = if engine == Engine::Gauss { 13 } else { 14 };
    let high = round(x, exponent);
    high + round(x - high, exponent + if engine == Engine::WideFp16 { 11 } else { 0 })
}

pub fn update(c: View, split: Split, [row, column]: [usize; 2], half: Option<Half>) {
    let [l, u] = rounded(split);
    let (l, u) = (l.block(row..row + c.rows(), ..), u.block(.., column..column + c.columns()));
    if split.engine == Engine::Gauss {
        return gauss_update(c, l, u, half);
    }
    let mut sums = Temporary::zeros(c.shape());
    for terms in pieces(0..u.rows(), CHUNK_TERMS / c.element().parts()) {
        subtract(sums.view(), l, u, terms);
    }
    let sums = sums.view();
    rewrite(c, half, |i, j, old| old + entry(sums, i, j));
}

/// C -= L U as p - Li (Ur + Ui) + i (p + Lr (Ui - Ur)), where p = (Lr + Li) Ur.
fn gauss_update(c: View, l: View, u: View, half: Option<Half>) {
    let real =
        |a, part: fn(Complex64) -> f64| Temporary::of(a, c.element().real(), |z| part(z).into());
    let mut left = [real(l, |l| l.re + l.im), real(l, |l| -l.im), real(l, |l| l.re)];
    let mut right = [real(u, |u| u.re), real(u, |u| u.re + u.im), real(u, |u| u.im - u.re)];
    let mut sums =
        [(); 2].map(|()| Temporary::zeros(Shape { element: c.element().real(), ..c.shape() }));
    let [re, im] = sums.each_mut().map(Temporary::view);
    for terms in pieces(0..u.rows(), CHUNK_TERMS) {
        for (sums, product) in [(re, 0), (im, 0), (re, 1), (im, 2)] {
            subtract(sums, left[product].view(), right[product].view(), terms.clone());
        }
    }
    rewrite(c, half, |i, j, old| old + Complex::new(entry(re, i, j).re, entry(im, i, j).re));
}

/// Replaces each entry of `a`, or of one `half` of it, by `new(i, j, old)`.
fn rewrite(a: View, half: Option<Half>, new: impl Fn(usize, usize, Complex64) -> Complex64) {
    with_type!(a.element(), T => for j in 0..a.columns() {
        let rows = match half {
            None => 0..a.rows(),
            Some(Half::Lower) => j..a.rows(),
            Some(Half::Upper) => 0..a.rows().min(j + 1),
        };
        rows.for_each(|i| a.set(i, j, T::narrow(new(i, j, a.get::<T>(i, j).widen()))));
    })
}

/// A matrix that a kernel would keep in its registers.
struct Temporary {
    shape: Shape,
    words: Vec<u64>,
}

impl Temporary {
    fn zeros(shape: Shape) -> Self {
        Self { shape, words: vec![0; shape.packed_bytes().div_ceil(8)] }
    }

    /// A `function` of each entry of `a`, rounded to `element`.
    fn of(a: View, element: Element, function: impl Fn(Complex64) -> Complex64) -> Self {
        let mut matrix = Self::zeros(Shape { element, ..a.shape() });
        rewrite(matrix.view(), None, |i, j, _| function(entry(a, i, j)));
        matrix
    }

    fn view(&mut self) -> View {
        // SAFETY: each view is used only within the operation that owns the matrix.
        let memory = unsafe { Region::of(std::ptr::from_mut(&mut self.words[..])) };
        View::packed(memory, self.shape)
    }
}
