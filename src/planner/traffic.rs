//! The bytes that a layout moves, beyond bringing A and B and sending them home. Pivots are left out.

use super::layout::{Block, Layout};

#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    pub from_host: f64,
    pub between_workers: f64,
}

impl Layout {
    /// The traffic of an LU, and of a solve in so many `batches`, or with a B that it
    /// `carries`.
    pub fn traffic(&self, batches: usize, carries: bool) -> Traffic {
        let bytes = |rows: usize, block: &Block| {
            rows as f64 * block.columns.len() as f64 * self.shape.element.bytes() as f64
        };
        let of_l = |block: &Block| bytes(self.shape.rows - block.columns.start, block);
        let (mut traffic, last) = (Traffic::default(), self.last_slab());
        for slab in &self.slabs {
            for (step, panel) in self.blocks[..self.panels().min(slab.end)].iter().enumerate() {
                let users = self.users(step, slab, carries);
                let has_it = !slab.contains(&step) || users.contains(&panel.worker);
                traffic.from_host += if slab.contains(&step) { 0.0 } else { of_l(panel) };
                traffic.between_workers += (users.len() - usize::from(has_it)) as f64 * of_l(panel);
            }
        }
        for (index, block) in self.blocks.iter().enumerate() {
            let solving = bytes(block.columns.end, block) + if carries { 0.0 } else { of_l(block) };
            if !last.contains(&index) {
                traffic.from_host += batches as f64 * solving;
            } else if block.worker != 0 {
                traffic.between_workers += batches as f64 * solving;
            }
        }
        traffic
    }
}
