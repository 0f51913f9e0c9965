//! Looking into the process, through files that only Linux has.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};

use super::cancel::uncancelled;

/// Whether it has loaded a file with one of these `names` in its path.
pub fn has_loaded(names: &[&str]) -> io::Result<bool> {
    let files = uncancelled(|| fs::read_to_string("/proc/self/maps"))?;
    Ok(names.iter().any(|name| files.contains(name)))
}

/// The words at an `address`. Reading through the kernel is safe for any, even one on a GPU.
pub fn peek<const N: usize>(address: usize) -> Option<[usize; N]> {
    uncancelled(|| {
        let (mut file, mut words) = (File::open("/proc/self/mem").ok()?, [0; N]);
        file.seek(SeekFrom::Start(address as u64)).ok()?;
        file.read_exact(bytemuck::cast_slice_mut(&mut words)).ok().map(|()| words)
    })
}
