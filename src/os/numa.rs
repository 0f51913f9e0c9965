//! Which of a host's NUMA nodes a card is attached to.

use std::path::Path;

/// A group of cores and the memory nearest to them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// The system's number for it.
    pub number: usize,
    /// The system's numbers for its cores.
    pub cores: Vec<usize>,
}

impl Node {
    /// That of the PCI device at `address`, by the files under `sys`, which only Linux has. There is none
    /// if the host has a single node.
    pub fn of_device(sys: &Path, address: &str) -> Option<Self> {
        let read = |file: String| std::fs::read_to_string(sys.join(file)).ok();
        let number = read(format!("bus/pci/devices/{address}/numa_node"))?.trim().parse().ok()?;
        let cores = numbers(&read(format!("devices/system/node/node{number}/cpulist"))?)?;
        let nodes = numbers(&read("devices/system/node/online".to_owned())?)?;
        (nodes.len() > 1).then_some(Self { number, cores })
    }
}

/// Reads a list such as `0-3,8`.
fn numbers(list: &str) -> Option<Vec<usize>> {
    let mut all = Vec::new();
    for range in list.trim().split(',') {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        all.extend(first.parse::<usize>().ok()?..=last.parse().ok()?);
    }
    Some(all)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_has_a_node_only_among_several() {
        let sys = tempfile::tempdir().unwrap();
        let node_after = |file: &str, text: &str| {
            let path = sys.path().join(file);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
            Node::of_device(sys.path(), "0000:3b:00.0")
        };
        assert_eq!(node_after("bus/pci/devices/0000:3b:00.0/numa_node", "1\n"), None);
        assert_eq!(node_after("devices/system/node/node1/cpulist", "2-4,9\n"), None);
        let node = Node { number: 1, cores: vec![2, 3, 4, 9] };
        assert_eq!(node_after("devices/system/node/online", "0-1\n"), Some(node));
        assert_eq!(node_after("devices/system/node/online", "1\n"), None);
        assert_eq!(node_after("bus/pci/devices/0000:3b:00.0/numa_node", "-1\n"), None);
    }
}
