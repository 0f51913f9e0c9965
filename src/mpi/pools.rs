//! The limits on host memory that ranks share. Linux grants more than these allow, and kills a
//! process when it is used.

use std::fs;
use std::path::Path;

/// Memory that several ranks may draw on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pool {
    /// Tells it from the others of its kind on this host.
    pub id: u64,
    /// With all of the host's swap. A size that is not known is `usize::MAX`.
    pub bytes: usize,
}

/// The host's memory, and the tightest control group's, as the files under `root` give them. Slurm
/// and containers set the second.
pub fn of_process(root: &Path) -> [Pool; 2] {
    let read = |path: &Path| fs::read_to_string(root.join(path)).unwrap_or_default();
    let (table, groups) = (read("proc/meminfo".as_ref()), read("proc/self/cgroup".as_ref()));
    let entry = |name| {
        let kibibytes = table.lines().find_map(|line| line.strip_prefix(name))?;
        Some(kibibytes.trim_end_matches("kB").trim().parse::<usize>().ok()? << 10)
    };
    let mut tightest = (0, usize::MAX);
    // The two versions of control groups.
    for (mark, mount, name) in
        [("::/", "", "memory.max"), (":memory:/", "memory", "memory.limit_in_bytes")]
    {
        let Some((_, own)) = groups.lines().find_map(|line| line.split_once(mark)) else {
            continue;
        };
        for group in Path::new(own).ancestors() {
            let file = Path::new("sys/fs/cgroup").join(mount).join(group).join(name);
            // Of equal limits the outermost counts, since the most ranks share it.
            if let Some(bytes) = read(&file).trim().parse().ok().filter(|&b| b <= tightest.1) {
                tightest = (identity(&root.join(file)), bytes);
            }
        }
    }
    let swap = entry("SwapTotal:").unwrap_or(0);
    [(0, entry("MemTotal:").unwrap_or(usize::MAX)), tightest]
        .map(|(id, bytes)| Pool { id, bytes: bytes.saturating_add(swap) })
}

/// Each container sees its own group under the same name, so the name will not do.
#[cfg(unix)]
fn identity(file: &Path) -> u64 {
    fs::metadata(file).map_or(0, |found| std::os::unix::fs::MetadataExt::ino(&found))
}

#[cfg(not(unix))]
fn identity(_: &Path) -> u64 {
    0
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_tightest_group_counts_and_its_tasks_share_it() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path();
        let write = |path: &str, text: &str| {
            fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
            fs::write(root.join(path), text).unwrap();
        };
        let within = |groups: &str| {
            write("proc/self/cgroup", groups);
            of_process(root)
        };
        assert_eq!(within("").map(|pool| pool.bytes), [usize::MAX; 2]);
        write("proc/meminfo", "MemTotal:   64 kB\nSwapTotal:   1 kB\n");
        for (group, limit) in [("", "8192\n"), ("/0", "8192\n"), ("/1", "max\n"), ("/2", "4096\n")]
        {
            write(&format!("sys/fs/cgroup/job{group}/memory.max"), limit);
        }
        let [first, second, third] = [0, 1, 2].map(|task| within(&format!("0::/job/{task}\n")));
        assert_eq!((first.map(|pool| pool.bytes), first), ([65 << 10, 9 << 10], second));
        assert!(third[1].bytes == 5 << 10 && third[1].id != first[1].id);
        write("sys/fs/cgroup/memory/memory.limit_in_bytes", "2048\n");
        assert_eq!(within("5:pids:/\n4:memory:/docker/1\n0::/\n")[1].bytes, 3 << 10);
    }
}
