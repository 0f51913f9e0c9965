//! How the arithmetic of a factorisation will run, and its workspace.

use super::int8::Int8;
use super::problem::Problem;
use super::products::fp16_products;
use crate::backend::{Algorithm, Device, Operands, Rates, carved_bytes};
use crate::error::Result;
use crate::matrix::{MAX_DIMENSION, Shape, pieces};
use crate::planner::tuning;

/// Who factors each panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panels {
    /// Our own code.
    Own,
    /// cuSOLVER.
    Vendor(Algorithm),
}

/// Every method is one blocked schedule. cuSOLVER's are the case of a panel as wide as the matrix.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Method {
    pub panels: Panels,
    /// Columns in a panel.
    pub width: usize,
    /// Whether updates go to a split engine, if one holds their data.
    pub has_engines: bool,
    /// With this engine, any product of the factorisation may take it.
    pub int8: Option<Int8>,
    /// The most rows of a panel that is factored beside the update before it.
    pub look_ahead: usize,
    /// Whether the late swaps are one gather, which is quicker but needs workspace.
    pub gathers: bool,
}

impl Method {
    /// Our own factorisation. It `splits` its updates only in single precision.
    pub fn tensor(
        Problem { a, pattern, .. }: Problem,
        width: usize,
        rates: Rates,
        splits: bool,
    ) -> Self {
        let has_engines = splits && a.element.is_single();
        // Without a search for pivots, only the small diagonal block runs beside an update.
        let entry_seconds = 2.0 * fp16_products(a.element) / rates.fp16;
        let look_ahead = match has_engines && pattern.has_pivots {
            true => (tuning::MOST_PANELS_PER_UPDATE * rates.pivot / entry_seconds).sqrt() as usize,
            false => usize::MAX,
        };
        Self { has_engines, look_ahead, gathers: pattern.has_pivots, ..Self::plain(width) }
    }

    /// The same with the INT8 engine, whose one workspace the panels use too.
    pub fn int8(problem: Problem, width: usize, int8: Int8) -> Self {
        let gathers = problem.factors && problem.pattern.has_pivots;
        Self { int8: Some(int8), gathers, ..Self::plain(width) }
    }

    /// Our panels with plain updates, in next to no workspace.
    pub fn plain(width: usize) -> Self {
        Self {
            panels: Panels::Own,
            width,
            has_engines: false,
            int8: None,
            look_ahead: usize::MAX,
            gathers: false,
        }
    }

    /// cuSOLVER, on a matrix of leading dimension `ld`. Its pivoting overflows past 2³¹ elements,
    /// so no panel is larger.
    pub fn vendor(algorithm: Algorithm, ld: usize, width: usize) -> Self {
        let width = width.min((MAX_DIMENSION / ld.max(1)).max(1));
        Self { panels: Panels::Vendor(algorithm), ..Self::plain(width) }
    }

    /// Whether it opens cuSOLVER.
    pub fn uses_vendor(self) -> bool {
        self.panels != Panels::Own
    }

    /// Bytes of workspace for cuSOLVER's panels and for the swaps.
    pub fn workspace(self, device: &dyn Device, shape: Shape) -> Result<usize> {
        let mut bytes = 0;
        if let Panels::Vendor(algorithm) = self.panels {
            for columns in pieces(0..shape.order(), self.width) {
                let panel = Shape::new(shape.element, shape.rows - columns.start, columns.len());
                bytes = bytes.max(device.vendor_workspace(algorithm, panel)?);
            }
        }
        if self.gathers && self.width < shape.order() {
            let batch = Shape::new(
                shape.element,
                shape.rows - self.width,
                self.width.min(tuning::LEAST_GATHERED_COLUMNS),
            );
            bytes = bytes.max(permutation_bytes(shape) + batch.storage());
        }
        Ok(bytes)
    }

    /// Bytes of workspace for updates on a card that holds `columns`.
    pub fn update_workspace(self, Problem { a, pattern, .. }: Problem, columns: usize) -> usize {
        if let Some(int8) = self.int8 {
            return int8.bytes;
        }
        if !self.has_engines || self.width >= a.order() {
            return 0;
        }
        let c = pattern.stored(Shape::new(
            a.element,
            a.rows - self.width,
            columns.min(a.columns - self.width),
        ));
        Operands::bytes(Shape { columns: self.width, ..c }, c.columns)
    }
}

/// The late swaps' permutation takes the start of the workspace, and a batch of columns the rest.
pub fn permutation_bytes(shape: Shape) -> usize {
    carved_bytes(&[shape.rows * size_of::<i32>()])
}
