//! How the arithmetic of a factorisation will run, and its workspace.

use crate::backend::{Algorithm, Device, Operands};
use crate::error::Result;
use crate::matrix::{Element, MAX_DIMENSION, Shape, pieces};

/// Who factors each panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panels {
    /// Our recursion over strips.
    Own,
    /// cuSOLVER.
    Vendor(Algorithm),
}

/// Every method is one blocked schedule. cuSOLVER's are the case of a panel as wide as the matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub panels: Panels,
    /// Columns in a panel.
    pub width: usize,
    /// Whether updates go to a quicker engine, if one holds their data.
    pub split: bool,
    /// Whether the late swaps are one gather, which is quicker but needs workspace.
    pub gathers: bool,
}

impl Plan {
    /// Our LU at its quickest.
    pub fn tensor(element: Element, width: usize) -> Self {
        Self { panels: Panels::Own, width, split: element != Element::D, gathers: true }
    }

    /// Our panels with plain updates, in next to no workspace.
    pub fn plain(width: usize) -> Self {
        Self { panels: Panels::Own, width, split: false, gathers: false }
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
            bytes = bytes.max(super::late_swaps::workspace(self, shape));
        }
        Ok(bytes)
    }

    /// Bytes of workspace for updates on a card that holds `columns`.
    pub fn update_workspace(self, shape: Shape, columns: usize) -> usize {
        if !self.split || self.width >= shape.order() {
            return 0;
        }
        let l = Shape::new(shape.element, shape.rows - self.width, self.width);
        Operands::bytes(l, columns.min(shape.columns - self.width))
    }
}
