//! A matrix that owns its memory, on the host or on a card, and so can outlive a call.

use std::sync::Arc;

use super::scratch::Scratch;
use crate::backend::{Buffer, Device, Memory};
use crate::error::Result;
use crate::matrix::{Region, Shape, View};

/// Its entries start out unset, and its columns have no gaps between them.
pub struct OwnedMatrix {
    memory: Region,
    shape: Shape,
    _owner: (Option<Scratch>, Option<Buffer>),
}

impl OwnedMatrix {
    /// One in ordinary host memory.
    pub fn on_host(shape: Shape) -> Result<Self> {
        let mut scratch = Scratch::new(shape.packed_bytes().max(1))?;
        Ok(Self { memory: scratch.region(), shape, _owner: (Some(scratch), None) })
    }

    /// One in the memory of a `device`, which it keeps open.
    pub fn on_card(device: &Arc<dyn Device>, shape: Shape) -> Result<Self> {
        let buffer = Buffer::new(device, Memory::Device, shape.packed_bytes().max(1))?;
        Ok(Self { memory: buffer.region(), shape, _owner: (None, Some(buffer)) })
    }

    /// The matrix, which must not be used after this is dropped.
    pub fn view(&self) -> View {
        View::packed(self.memory, self.shape)
    }

    /// Its bytes, as a single run.
    pub fn bytes(&self) -> Region {
        self.memory.part(..self.shape.packed_bytes(), ..)
    }
}
