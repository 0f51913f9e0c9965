//! What we take each card to be: the driver's account of it, and what it is known to need.

use std::ffi::c_int;

use super::sys::{self, CUdevice, CUdevice_attribute as Attribute, output};
use crate::backend::cuda::shortcuts::{TF32_OVERRIDE, is_on};
use crate::backend::{Card, Rates, UpdateKernel};
use crate::error::Result;
use crate::os::numa::Node;
use crate::settings::Specification;

/// Sampled from the driver by `gpu-solve bench` on an H100 with CUDA 13.0, a context takes 530 MiB,
/// cuBLAS with our kernels 65, and cuSOLVER 100 more. The overheads leave a margin for the driver's
/// rounding, and for kernels that the libraries load as they go.
const CONTEXT_BYTES: usize = 530 << 20;
const OVERHEADS: [usize; 2] = [96 << 20, 208 << 20];

/// The driver's name for the card at `index`.
pub fn handle(index: usize) -> Result<CUdevice> {
    // SAFETY: the place is valid.
    Ok(output(|card| unsafe { sys::cuDeviceGet(card, index as c_int) })?)
}

/// One of a card's properties.
pub fn attribute(card: usize, attribute: Attribute) -> Result<c_int> {
    let card = handle(card)?;
    // SAFETY: the handle comes from the driver, and the place is valid.
    Ok(output(|value| unsafe { sys::cuDeviceGetAttribute(value, attribute, card) })?)
}

/// The card at `index`, under a driver of this `version`. It gets `kernel`, or else its best.
pub fn describe(index: usize, version: c_int, kernel: Option<UpdateKernel>) -> Result<Card> {
    let (card, mut name) = (handle(index)?, [0; 128]);
    // SAFETY: the handle comes from the driver, and each place is valid for its result.
    let (uuid, total_bytes) = unsafe {
        sys::cuDeviceGetName(name.as_mut_ptr(), name.len() as c_int, card).result()?;
        let uuid = output(|uuid| sys::cuDeviceGetUuid_v2(uuid, card))?;
        (uuid, output(|bytes| sys::cuDeviceTotalMem_v2(bytes, card))?)
    };
    let digits = format!("{:032x}", u128::from_be_bytes(uuid));
    let length = name.iter().position(|&byte| byte == 0).unwrap_or(name.len());
    let name = String::from_utf8_lossy(&name[..length]).into_owned();
    let capability = (
        attribute(index, Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?,
        attribute(index, Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?,
    );
    let multiprocessors =
        attribute(index, Attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?.max(1) as usize;
    let slowdown =
        attribute(index, Attribute::CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO)?;
    let single = multiprocessor_flops(index, capability) * multiprocessors as f64 / 1e12;
    let specification = Specification {
        name: &name,
        capability,
        gibibytes: total_bytes >> 30,
        teraflops: [single, single / f64::from(slowdown.max(1))],
        gigabytes_per_second: bandwidth(index) / 1e9,
    };
    Ok(Card {
        index,
        uuid: [0..8, 8..12, 12..16, 16..20, 20..32].map(|group| &digits[group]).join("-"),
        total_bytes,
        capability,
        tensor_cores: specification.has_tensor_cores(),
        multiprocessors,
        architecture: kernel.unwrap_or(best_kernel(capability, version)),
        rates: Rates::of(&specification),
        vendor_uses_tf32: capability >= (8, 0) && is_on(TF32_OVERRIDE),
        exclusive: attribute(index, Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_MODE)? != 0,
        concurrent_managed: attribute(
            index,
            Attribute::CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS,
        )? != 0,
        display: attribute(index, Attribute::CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT)? != 0,
        node: node(index),
        overheads: OVERHEADS,
        name,
    })
}

fn node(card: usize) -> Option<Node> {
    let [domain, bus, device] = [
        Attribute::CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID,
        Attribute::CU_DEVICE_ATTRIBUTE_PCI_BUS_ID,
        Attribute::CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID,
    ]
    .map(|name| attribute(card, name).ok());
    Node::of_device("/sys".as_ref(), &format!("{:04x}:{:02x}:{:02x}.0", domain?, bus?, device?))
}

/// One multiprocessor's peak rate in FP32: a multiplication and an addition in each core and cycle. A
/// card that does not tell its clock is taken to have a slow one.
fn multiprocessor_flops(card: usize, capability: (i32, i32)) -> f64 {
    const SLOW_KILOHERTZ: c_int = 500_000;
    let cores = if matches!(capability, (6, 0) | (7, _) | (8, 0)) { 64.0 } else { 128.0 };
    let kilohertz = attribute(card, Attribute::CU_DEVICE_ATTRIBUTE_CLOCK_RATE).unwrap_or(0);
    2e3 * cores * f64::from(kilohertz.max(SLOW_KILOHERTZ))
}

/// Memory moves data twice in each cycle. A card that does not tell its own is taken to have a slow one.
fn bandwidth(card: usize) -> f64 {
    const SLOW: f64 = 1e11;
    let [kilohertz, bits] = [
        Attribute::CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE,
        Attribute::CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH,
    ]
    .map(|name| f64::from(attribute(card, name).unwrap_or(0)));
    (2e3 * kilohertz * bits / 8.0).max(SLOW)
}

/// Makes `card` like an idle one of this `model` with `bytes` of memory, once its context is open. A toy
/// size gets toy fixed costs.
pub fn suppose(card: &mut Card, model: &Specification, bytes: usize) {
    card.total_bytes = bytes - CONTEXT_BYTES.min(bytes / 8);
    card.overheads = OVERHEADS.map(|overhead| overhead.min(bytes / 16));
    (card.capability, card.tensor_cores) = (model.capability, model.has_tensor_cores());
    (card.architecture, card.rates) = (best_kernel(model.capability, c_int::MAX), Rates::of(model));
}

/// The quickest update kernel for a card. Hopper's is PTX of CUDA 12.0, which older drivers refuse.
fn best_kernel(capability: (i32, i32), driver_version: c_int) -> UpdateKernel {
    match capability {
        (9, 0) if driver_version >= 12_000 => UpdateKernel::Hopper,
        (8.., _) => UpdateKernel::Ampere,
        _ => UpdateKernel::Turing,
    }
}
