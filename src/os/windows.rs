//! Windows, on x86-64.

use std::arch::asm;
use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::io::Write;

use windows_sys::Win32::System::Memory::{MEM_COMMIT, MEMORY_BASIC_INFORMATION, VirtualQuery};
use windows_sys::Win32::System::SystemInformation::{
    GetLogicalProcessorInformation, RelationCache, SYSTEM_LOGICAL_PROCESSOR_INFORMATION,
};
use windows_sys::Win32::System::Threading::GetCurrentThreadStackLimits;

/// Windows has no `fork`.
pub fn at_fork(_: [Option<extern "C" fn()>; 3]) {}

/// Whether the process could commit `bytes` more.
pub fn has_room(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    let has_room = trial.try_reserve_exact(bytes).is_ok();
    // The compiler would leave out an allocation that nothing uses.
    std::hint::black_box(trial);
    has_room
}

/// Whether `address` lies in the process's memory. It is not read.
pub fn is_mapped(address: usize) -> bool {
    let mut found = MEMORY_BASIC_INFORMATION::default();
    // SAFETY: `found` is a valid place of that size.
    unsafe { VirtualQuery(std::ptr::without_provenance(address), &mut found, size_of_val(&found)) };
    found.State == MEM_COMMIT
}

/// The lowest and highest addresses of this thread's stack.
pub fn stack_bounds() -> Option<[usize; 2]> {
    let (mut low, mut high) = (0, 0);
    // SAFETY: both are valid places for the results.
    unsafe { GetCurrentThreadStackLimits(&mut low, &mut high) };
    Some([low, high])
}

/// Threads share one heap, so there is no need to count them.
pub fn other_threads() -> usize {
    0
}

/// Thread-local variables take nothing from a stack.
pub fn thread_local_bytes() -> usize {
    0
}

/// The size of all the machine's third-level caches together.
pub fn cache_bytes() -> Option<usize> {
    // This describes one group of up to 64 processors, with a few records for each.
    let mut records = vec![SYSTEM_LOGICAL_PROCESSOR_INFORMATION::default(); 512];
    let mut bytes = size_of_val(&records[..]) as u32;
    // SAFETY: the list has that size, and each record of a cache holds its descriptor.
    unsafe {
        GetLogicalProcessorInformation(records.as_mut_ptr(), &mut bytes);
        let caches = records.iter().filter(|record| record.Relationship == RelationCache);
        let third = caches.map(|record| record.Anonymous.Cache).filter(|cache| cache.Level == 3);
        third.map(|cache| cache.Size as usize).reduce(usize::saturating_add)
    }
}

pub fn write_stderr(text: &str) {
    // A program without a console has nowhere to write.
    let _ = std::io::stderr().write_all(text.as_bytes());
}

pub fn host_name() -> String {
    std::env::var("COMPUTERNAME").unwrap_or_default()
}

/// A C or Fortran caller's text, which may be a path. It is read as UTF-8.
pub fn text_from(bytes: &[u8]) -> Cow<'_, OsStr> {
    OsString::from(String::from_utf8_lossy(bytes).into_owned()).into()
}

/// A new thread gets the cores of the process, not those to which OpenMP bound its creator.
pub enum Affinity {}

impl Affinity {
    pub fn narrow(_near: &[usize], _threads: usize) -> Option<Self> {
        None
    }

    pub fn widen() -> Option<Self> {
        None
    }
}

/// The caller's traps, rounding, flush-to-zero and flags, which are restored when this is dropped.
/// MinGW and Microsoft disagree about `fenv_t`, so this goes to the registers. MinGW's mathematical
/// functions use the x87 unit.
pub struct FloatEnvironment {
    sse: u32,
    x87: [u32; 7],
}

impl FloatEnvironment {
    pub fn install_default() -> Self {
        const NO_TRAPS_AND_NEAREST: u32 = 0x1f80;
        let mut saved = Self { sse: 0, x87: [0; 7] };
        // SAFETY: each field has the size that its instruction stores, the x87 stack is empty
        // between calls, and the new environment is the one that Rust code assumes.
        unsafe {
            asm!(
                "stmxcsr [{sse}]",
                "ldmxcsr [{default}]",
                "fnstenv [{x87}]",
                "fninit",
                sse = in(reg) &raw mut saved.sse,
                default = in(reg) &NO_TRAPS_AND_NEAREST,
                x87 = in(reg) &raw mut saved.x87,
            );
        }
        saved
    }
}

impl Drop for FloatEnvironment {
    fn drop(&mut self) {
        // SAFETY: the values came from these registers, and no arithmetic of ours follows.
        unsafe { asm!("ldmxcsr [{}]", "fldenv [{}]", in(reg) &self.sse, in(reg) &self.x87) };
    }
}
