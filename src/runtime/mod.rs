//! How a call gets its cards and their memory, and runs operations there or on the CPU.

mod arguments;
mod arrays;
mod blas;
pub mod blocked;
mod buffers;
mod call;
mod choice;
mod device_set;
mod devices;
mod dispatch;
mod executor;
mod guard;
mod int8;
mod keeping;
mod lanes;
mod memory;
mod meter;
mod origin;
mod owned;
mod pipeline;
mod process;
mod products;
mod profiles;
mod progress;
mod request;
mod residents;
mod scratch;
mod staging;
mod staging_buffer;
mod state;
mod stream;
mod trapezoid;
mod watchdog;

pub use arguments::{
    Argument, NORMS, RawMatrix, RawStack, RawVector, Vector, check_allocated, unallocated,
};
pub use call::{Call, Description, Routine};
pub use device_set::{crowded, describe, is_unavailable};
pub use devices::{DeviceContext, OpenDevices};
pub use executor::Executor;
pub use guard::{Arenas, DeviceGuard, Needs};
pub use memory::Allocation;
pub use origin::{Origin, staged};
pub use owned::OwnedMatrix;
pub use pipeline::{Pipeline, Stage};
pub use progress::{Progress, Written};
pub use request::{Budget, Planned, Request, Resources};
pub use residents::Kept;
pub use staging::Staging;
pub use staging_buffer::StagingBuffer;
pub use state::Runtime;
pub use stream::Stream;
