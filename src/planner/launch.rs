//! What an MPI launcher says, in the environment, of this process and the others on its host.

use std::fmt;

/// The variables for the local rank and size: Open MPI, MVAPICH, MPICH and Intel MPI, and Cray's
/// PALS.
const LAUNCHERS: [[&str; 2]; 4] = [
    ["OMPI_COMM_WORLD_LOCAL_RANK", "OMPI_COMM_WORLD_LOCAL_SIZE"],
    ["MV2_COMM_WORLD_LOCAL_RANK", "MV2_COMM_WORLD_LOCAL_SIZE"],
    ["MPI_LOCALRANKID", "MPI_LOCALNRANKS"],
    ["PALS_LOCAL_RANKID", "PALS_LOCAL_SIZE"],
];

/// This process among the ranks on its host. It prints as its host and rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Launch {
    pub rank: usize,
    /// At least `rank + 1`.
    pub size: usize,
}

fn number(name: &str) -> Option<usize> {
    std::env::var(name).ok()?.trim().parse::<u32>().ok().map(|number| number as usize)
}

impl Launch {
    /// `None` unless a launcher started several ranks here. Slurm comes last, because `mpirun`
    /// inside a job inherits its stale values.
    pub fn detect() -> Option<Self> {
        let by_mpirun =
            LAUNCHERS.iter().find_map(|[rank, size]| Some((number(rank)?, number(size))));
        let by_srun = || {
            let rank = number("SLURM_LOCALID")?;
            (rank > 0 || !is_in_slurms_terminal()).then(|| (rank, slurm_size()))
        };
        let (rank, size) = by_mpirun.or_else(by_srun)?;
        Some(Self { rank, size: size.unwrap_or(0).max(rank + 1) }).filter(|launch| launch.size > 1)
    }

    /// How many ranks use each of the distinct cards that this one has `chosen` from the `visible`.
    /// A card that does not follow from the rank may be everyone's.
    pub fn sharers(self, chosen: &[usize], visible: usize) -> usize {
        match *chosen {
            _ if visible == 1 => self.size.div_ceil(cards_of_host()),
            [card] if card == self.rank % visible => (self.size - card).div_ceil(visible),
            [_] => self.size,
            _ => (self.size * chosen.len()).div_ceil(visible),
        }
    }
}

/// Only `srun` sets this variable. Its kin are also set for a batch script's one serial program.
fn slurm_size() -> Option<usize> {
    tasks_on_node(&std::env::var("SLURM_STEP_TASKS_PER_NODE").ok()?, number("SLURM_NODEID")?)
}

/// Whether this is a command typed in the shell of `srun --pty`. Only the first task gets the terminal,
/// so the other shells end at once and run nothing. A step started from that shell inherits its
/// variable, but the step's task is either this process or a script that Slurm feeds through a pipe.
fn is_in_slurms_terminal() -> bool {
    let is_script = |task: usize| {
        let folder = std::path::Path::new("/proc").join(task.to_string());
        // In a container, the number may be that of some other process.
        let own = format!("SLURM_TASK_PID={task}");
        let variables = std::fs::read(folder.join("environ")).unwrap_or_default();
        let input = std::fs::read_link(folder.join("fd/0")).unwrap_or_default();
        variables.split(|&byte| byte == 0).any(|variable| variable == own.as_bytes())
            && input.to_string_lossy().starts_with("pipe:")
    };
    let is_step = |task| task == std::process::id() as usize || is_script(task);
    let has_terminal = ["SLURM_PTY_PORT", "SLURM_PTY_WIN_ROW"].map(number) != [None; 2];
    has_terminal && !number("SLURM_TASK_PID").is_some_and(is_step)
}

/// Reads a list such as `4(x2),3`, which has 4 tasks on each of two nodes and then 3.
fn tasks_on_node(list: &str, mut node: usize) -> Option<usize> {
    for group in list.trim().split(',') {
        let (tasks, nodes) = group.trim_end_matches(')').split_once("(x").unwrap_or((group, "1"));
        match node.checked_sub(nodes.parse().ok()?) {
            Some(later) => node = later,
            None => return tasks.parse::<u32>().ok().map(|tasks| tasks as usize),
        }
    }
    None
}

/// The cards that the host's ranks have among them, for a rank that sees one. A launcher may have
/// shown each rank a different one.
fn cards_of_host() -> usize {
    let installed = || {
        std::env::var_os("CUDA_VISIBLE_DEVICES")?;
        Some(std::fs::read_dir("/proc/driver/nvidia/gpus").ok()?.count())
    };
    number("SLURM_GPUS_ON_NODE").or_else(installed).unwrap_or(1).max(1)
}

impl fmt::Display for Launch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let host = crate::os::host_name();
        write!(formatter, "host {host}, local rank {} of {}", self.rank, self.size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slurms_lists_are_read() {
        let sizes = [0, 1, 2, 3, 4].map(|node| tasks_on_node("4(x2),3,12(x1)", node));
        assert_eq!(sizes, [Some(4), Some(4), Some(3), Some(12), None]);
        assert_eq!(["", "x", "4(x)"].map(|list| tasks_on_node(list, 0)), [None; 3]);
    }

    #[test]
    fn ranks_share_the_cards_evenly() {
        let sharers = |rank, size, chosen: &[usize]| Launch { rank, size }.sharers(chosen, 2);
        assert_eq!([0, 1, 2].map(|rank| sharers(rank, 3, &[rank % 2])), [2, 1, 2]);
        assert_eq!([sharers(1, 4, &[0]), sharers(1, 4, &[0, 1]), sharers(1, 2, &[1])], [4, 4, 1]);
    }
}
