//! What Linux says of the process's memory: its limits, mappings and stacks, and the caches.

use std::fs::{self, File};
use std::io::Read;
use std::mem::MaybeUninit;
use std::os::unix::fs::MetadataExt;
use std::ptr::null_mut;

/// Whether the process could map `bytes` more. It allocates nothing.
pub fn has_room(bytes: usize) -> bool {
    /// With no limit, only a host that is itself exhausted would refuse less.
    const LEAST_TRIED_BYTES: usize = 4 << 20;
    let limits = [libc::RLIMIT_AS, libc::RLIMIT_DATA].map(|resource| {
        let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: 0 };
        // SAFETY: `limit` is a valid place for the result.
        unsafe { libc::getrlimit(resource, &mut limit) };
        limit.rlim_cur
    });
    if limits == [libc::RLIM_INFINITY; 2] {
        return bytes < LEAST_TRIED_BYTES || can_map(bytes);
    }
    // A trial would itself take the room, while another thread may need it.
    let Some(used) = used_bytes() else { return can_map(bytes) };
    limits.into_iter().zip(used).all(|(limit, used)| used.saturating_add(bytes) as u64 <= limit)
}

/// The bytes that count against `ulimit -v`, and against `ulimit -d`.
fn used_bytes() -> Option<[usize; 2]> {
    let mut text = [0; 256];
    let length = File::open("/proc/self/statm").ok()?.read(&mut text).ok()?;
    let mut pages = str::from_utf8(&text[..length]).ok()?.split(' ').map(str::parse::<usize>);
    Some([pages.next()?.ok()?, pages.nth(4)?.ok()?].map(|pages| pages * page_bytes()))
}

/// The mapping is writable so that it counts where the kernel does not overcommit.
fn can_map(bytes: usize) -> bool {
    let access = libc::PROT_READ | libc::PROT_WRITE;
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
    // SAFETY: the mapping is new, and nothing else knows of it.
    unsafe {
        let start = libc::mmap(null_mut(), bytes, access, flags, -1, 0);
        start != libc::MAP_FAILED && libc::munmap(start, bytes) == 0
    }
}

fn page_bytes() -> usize {
    // SAFETY: it has no preconditions.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as usize }
}

/// Whether `address` lies in the process's memory. It is not read.
pub fn is_mapped(address: usize) -> bool {
    let page = std::ptr::without_provenance_mut(address - address % page_bytes());
    // SAFETY: the result for one page is one byte.
    unsafe { libc::mincore(page, 1, &mut 0) == 0 }
}

/// The lowest and highest addresses of this thread's stack.
pub fn stack_bounds() -> Option<[usize; 2]> {
    let (mut attributes, mut low, mut bytes) = (MaybeUninit::uninit(), null_mut(), 0);
    // SAFETY: the attributes are read and destroyed only once they have been filled.
    unsafe {
        if libc::pthread_getattr_np(libc::pthread_self(), attributes.as_mut_ptr()) != 0 {
            return None;
        }
        libc::pthread_attr_getstack(attributes.as_ptr(), &mut low, &mut bytes);
        libc::pthread_attr_destroy(attributes.as_mut_ptr());
    }
    Some([low.addr(), low.addr() + bytes])
}

/// The number of the process's other threads.
pub fn other_threads() -> usize {
    // The folder has a link for each thread, and two of its own.
    fs::metadata("/proc/self/task").map_or(0, |tasks| (tasks.nlink() as usize).saturating_sub(3))
}

/// What glibc takes from each new stack for the program's thread-local variables. Fortran's
/// THREADPRIVATE arrays can make that many MiB.
pub fn thread_local_bytes() -> usize {
    type LeastStack = unsafe extern "C" fn(*const libc::pthread_attr_t) -> usize;
    // SAFETY: the signature is glibc's, and zero is a valid set of attributes.
    unsafe {
        let program = libloading::os::unix::Library::this();
        let least = program.get::<LeastStack>(c"__pthread_get_minstack");
        least.map_or(0, |least| least(&std::mem::zeroed()))
    }
}

/// The size of all the machine's third-level caches together, as faer counts it. Where cores differ,
/// the first has the most.
pub fn cache_bytes() -> Option<usize> {
    let read = |index: usize, name: &str| {
        fs::read_to_string(format!("/sys/devices/system/cpu/cpu0/cache/index{index}/{name}")).ok()
    };
    let index_of =
        |level: &str| (0..8).find(|&index| read(index, "level").as_deref() == Some(level));
    let sharers = |index| {
        let mask = read(index, "shared_cpu_map")?;
        let count: u32 = mask.chars().filter_map(|c| c.to_digit(16)).map(u32::count_ones).sum();
        Some(count.max(1) as usize)
    };
    let (first, third) = (index_of("1\n")?, index_of("3\n")?);
    let kibibytes: usize = read(third, "size")?.trim().strip_suffix('K')?.parse().ok()?;
    Some((kibibytes << 10) / sharers(third)? * sharers(first)? * num_cpus::get_physical())
}
