//! C = alpha op(A) op(B) + beta C, in all of C or in one half.
//!
//! alpha enters where it does in reference BLAS, so the same values overflow and underflow: it scales
//! B if A is not transposed, and otherwise the finished sums.

use std::ops::Range;

use num_complex::Complex64;

use super::tiles;
use crate::backend::Op;
use crate::error::Result;
use crate::matrix::{Adjustment, Gemm, Half, Operand, Region, Shape, Transpose, View, pieces};
use crate::planner::{TypicalProduct, Work, tuning};
use crate::runtime::{
    Argument, Budget, Call, Description, Executor, Origin, Pipeline, Request, Resources, Routine,
    Stage,
};

pub struct Product {
    name: &'static str,
    /// A and B are empty if alpha is zero, since BLAS does not read them then.
    gemm: Gemm,
    /// C, A and B.
    arrays: [Argument<View>; 3],
    half: Option<Half>,
    pipeline: Pipeline,
}

/// Some `terms` of a tile of C.
struct Part {
    /// The tile's rows and columns among those of its operands' tiles. They are all but for a half.
    lines: [Range<usize>; 2],
    /// The row and column in the tile at which C's diagonal enters it, if it does.
    diagonal: Option<[usize; 2]>,
    terms: Range<usize>,
}

impl Product {
    /// The `arrays` are C, A and B.
    pub fn new(
        name: &'static str,
        gemm: Gemm,
        arrays: [Argument<View>; 3],
        half: Option<Half>,
    ) -> Self {
        let gemm = gemm.with_terms(0..if gemm.alpha == Complex64::ZERO { 0 } else { gemm.terms() });
        let arrays = [arrays[0], arrays[1].with(gemm.a.view), arrays[2].with(gemm.b.view)];
        Self { name, gemm, arrays, half, pipeline: Pipeline::default() }
    }

    fn sizes(&self) -> [usize; 3] {
        [self.gemm.c.rows(), self.gemm.c.columns(), self.gemm.terms()]
    }

    fn flops(&self) -> f64 {
        let each = self.gemm.c.element().flop_weight() * if self.half.is_some() { 1 } else { 2 };
        self.sizes().iter().map(|&size| size as f64).product::<f64>() * each as f64
    }

    /// Whether the sums are finished before alpha scales them. A change of sign can come at any time.
    fn scales_sums(&self) -> bool {
        let Gemm { alpha, a, .. } = self.gemm;
        a.is_transposed() && alpha != Complex64::ONE && alpha != -Complex64::ONE
    }

    /// Whether the sums are found apart from C, and then added. cuBLAS multiplies what it updates by a complex 1,
    /// so an infinity in one part of an entry would make NaN of the other.
    fn sums_apart(&self, is_on_card: bool) -> bool {
        let Gemm { beta, c, .. } = self.gemm;
        self.scales_sums() || (is_on_card && c.element().parts() == 2 && beta != Complex64::ZERO)
    }

    /// A tile's m, n and k where memory is plenty. It is cut once if it `has_copies` to overlap, and a half
    /// is cut into columns so that little of the other is found.
    fn largest_tile(&self, has_copies: bool) -> [usize; 3] {
        let mut tile @ [m, n, k] = self.sizes().map(|size| size.max(1));
        let side = if k > 4 * m.max(n) { 2 } else { usize::from(n >= m) };
        for (side, is_cut) in [(side, has_copies), (1, self.half.is_some())] {
            tile[side] = if is_cut { tiles::stage_side(self.sizes()[side]) } else { tile[side] };
        }
        tile.map(|side| side.div_ceil(side.div_ceil(tuning::MOST_TILE_SIDE)))
    }

    fn typical(&self, [m, n, terms]: [usize; 3]) -> TypicalProduct {
        let shapes = self.arrays.map(|array| array.shape());
        let largest =
            shapes.into_iter().max_by_key(|shape| shape.packed_bytes()).expect("there are three");
        TypicalProduct { c: Shape::new(largest.element, m, n), terms, largest, may_split: true }
    }

    /// The tile, and the sizes of the two places for each of C, A and B, and of the sums.
    fn plan(&self, budget: Budget, has_copies: bool) -> ([usize; 3], [usize; 7]) {
        let Gemm { a, b, c, .. } = self.gemm;
        let is_whole = self.half.is_none() && self.pipeline.tiling().is_none();
        let sizes = |[m, n, k]: [usize; 3]| {
            let places = |all: Operand, rows: usize, columns: usize, stays| {
                let tile = all.block(..rows.min(all.rows()), ..columns.min(all.columns()));
                tiles::places(all.view.shape(), tile.view.shape(), stays)
            };
            // B's tiles are scaled, so they are always copies.
            let [c0, c1] = places(c.into(), m, n, budget.stays[0] && is_whole);
            let ([a0, a1], [b0, b1]) = (places(a, m, k, budget.stays[1]), places(b, k, n, false));
            let sums = usize::from(self.sums_apart(!budget.is_cpu()))
                * Shape::new(c.element(), m, n).storage();
            [c0, c1, a0, a1, b0, b1, sums]
        };
        let fitted = || tiles::fit(self.largest_tile(has_copies), |_| true, budget, sizes);
        let tile = self.pipeline.tiling().unwrap_or_else(fitted);
        (tile, sizes(tile))
    }

    /// The part of a tile of C that meets the half, unless none does.
    fn crop(&self, rows: &Range<usize>, columns: &Range<usize>) -> Option<[Range<usize>; 2]> {
        let (start, end) = (rows.start.max(columns.start), rows.end.min(columns.end));
        let cropped = match self.half {
            None => [rows.clone(), columns.clone()],
            Some(Half::Lower) => [start..rows.end, columns.start..end],
            Some(Half::Upper) => [rows.start..end, start..columns.end],
        };
        cropped.iter().all(|lines| !lines.is_empty()).then_some(cropped)
    }

    fn stages(
        &self,
        [height, width, depth]: [usize; 3],
        [of_c, of_a, of_b]: [Origin; 3],
    ) -> impl Iterator<Item = Stage<Part, 3>> {
        let ([m, n, k], Gemm { a, b, .. }) = (self.sizes(), self.gemm);
        let tiles = pieces(0..n, width)
            .flat_map(move |columns| pieces(0..m, height).map(move |rows| [rows, columns.clone()]));
        let tiles = tiles.filter_map(|whole| Some((self.crop(&whole[0], &whole[1])?, whole)));
        tiles.flat_map(move |([own_rows, own_columns], [rows, columns])| {
            pieces(0..k.max(1), depth).map(move |terms| {
                let terms = terms.start..terms.end.min(k);
                let first = own_rows.start.max(own_columns.start);
                let diagonal = (first < own_rows.end.min(own_columns.end))
                    .then(|| [first - own_rows.start, first - own_columns.start]);
                let lines = [(&own_rows, &rows), (&own_columns, &columns)]
                    .map(|(own, all)| own.start - all.start..own.end - all.start);
                let tiles = [
                    of_c.block_of(Transpose::No, own_rows.clone(), own_columns.clone()),
                    of_a.block_of(a.transpose, rows.clone(), terms.clone()),
                    of_b.block_of(b.transpose, terms.clone(), columns.clone()),
                ];
                Stage { what: Part { lines, diagonal, terms }, tiles }
            })
        })
    }

    /// The engines only subtract, so B's sign is changed.
    fn multiply(
        &self,
        executor: Executor,
        Part { lines: [rows, columns], diagonal, terms }: &Part,
        [(c, is_first), (left, _), (right, is_new)]: [(View, bool); 3],
        for_sums: Region,
    ) -> Result<()> {
        let Gemm { alpha, a, b, beta, .. } = self.gemm;
        let is_apart = self.sums_apart(executor.device().is_some());
        let [of_b, of_sums] =
            if self.scales_sums() { [Complex64::ONE, alpha] } else { [alpha, Complex64::ONE] };
        let is_hermitian =
            self.half.is_some() && [a.transpose, b.transpose].contains(&Transpose::Conjugate);
        let make_diagonal_real = || match diagonal.filter(|_| is_hermitian) {
            Some([i, j]) => executor.adjust(c.block(i.., j..).diagonal(), Adjustment::Real),
            None => Ok(()),
        };
        let sums = if is_apart { View::within(for_sums, c.shape()) } else { c };
        if is_first {
            executor.adjust(
                c,
                if beta == Complex64::ZERO { Adjustment::Zero } else { Adjustment::Scale(beta) },
            )?;
            make_diagonal_real()?;
        }
        if terms.is_empty() {
            return Ok(());
        }
        if is_first && is_apart {
            executor.adjust(sums, Adjustment::Zero)?;
        }
        if is_new {
            let factor = if b.transpose == Transpose::Conjugate { of_b.conj() } else { of_b };
            executor.adjust(right, Adjustment::Scale(-factor))?;
        }
        let left = Operand { view: left, ..a }.block(rows.clone(), ..);
        let right = Operand { view: right, ..b }.block(.., columns.clone());
        executor.multiply(Gemm::subtract(sums, left, right))?;
        if terms.end < self.gemm.terms() {
            return Ok(());
        }
        if is_apart {
            executor.adjust(sums, Adjustment::Scale(of_sums))?;
            executor.run(Op::Add { to: c, from: sums })?;
        }
        make_diagonal_real()
    }
}

impl Routine for Product {
    fn describe(&self) -> Description {
        let ([c, a, b], Gemm { beta, .. }, terms) = (self.arrays, self.gemm, self.gemm.terms());
        let trips = if beta == Complex64::ZERO { 1 } else { 2 };
        let [of_c, of_a, of_b] = self.arrays.map(|array| array.shape().packed_bytes());
        let bytes = of_c / (1 + usize::from(self.half.is_some())) * trips + of_a + of_b;
        let work = Work::Blas(self.typical(self.largest_tile(true)), bytes);
        let mut described = Description::of(self.name, c, work, self.flops())
            .with([a.bytes(), b.bytes()])
            .titled(&format!(" x {terms}"));
        described.is_empty |= terms == 0 && beta == Complex64::ONE;
        described.arrays.retain(|_| !described.is_empty);
        Description { is_lapack_quicker: true, ..described }
    }

    fn run(&self, call: &mut Call) -> Result<()> {
        self.pipeline.check_resumable("C", false)?;
        let matrices = self.arrays.map(|array| array.value);
        let has_copies = matrices.iter().any(|&matrix| !call.origin(matrix, None).is_in_place());
        let request = Request {
            half: self.half,
            product: Some(self.typical(self.largest_tile(has_copies))),
            ..Request::new(self.name, matrices, self.flops())
        };
        let plan = |budget: Budget| Ok(self.plan(budget, has_copies));
        call.execute(request, plan, |resources, tile, progress| {
            let Resources { executor, parts: [c0, c1, a0, a1, b0, b1, sums], origins } = resources;
            tiles::note(tile, self.sizes(), progress);
            self.pipeline.run(
                (executor, progress),
                (tile, [[c0, c1], [a0, a1], [b0, b1]]),
                self.gemm.beta != Complex64::ZERO,
                self.stages(tile, origins),
                |part, copies| self.multiply(executor, part, copies, sums),
            )
        })
    }
}
