//! How much memory the evaluator may use. Knowing this beforehand lets it fail cleanly where the system would kill it.

use std::fs;
use std::path::Path;

const MOST: u64 = 6 << 30;
/// For the compiler's own data and code.
const RESERVE: u64 = 24 << 20;
/// The addresses that glibc sets aside, if there is room, for the thread that waits for a signal.
const THREAD_ARENA: u64 = 64 << 20;

/// In bytes: three quarters of the tightest limit that Linux reports, up to 6 GiB.
pub fn budget() -> usize {
    let limits = [
        number_after("/proc/meminfo", "MemTotal:").map(|kibibytes| kibibytes << 10),
        number_after("/proc/self/limits", "Max address space").map(|bytes| bytes - THREAD_ARENA.min(bytes / 3)),
        number_after("/proc/self/limits", "Max data size"),
        container_limit(),
    ];
    let usable = limits.into_iter().flatten().map(|bytes| (bytes / 4 * 3).saturating_sub(RESERVE).max(bytes / 4));
    usable.fold(MOST, u64::min).try_into().unwrap_or(usize::MAX / 2)
}

/// The least limit of this process's control groups and those above them, in either version of their layout.
fn container_limit() -> Option<u64> {
    let groups = fs::read_to_string("/proc/self/cgroup").ok()?;
    let paths = groups.lines().filter_map(|line| line.splitn(3, ':').nth(2));
    let files = paths.flat_map(|path| Path::new(path).ancestors()).map(Path::display).flat_map(|group| {
        [format!("/sys/fs/cgroup{group}/memory.max"), format!("/sys/fs/cgroup/memory{group}/memory.limit_in_bytes")]
    });
    files.filter_map(|file| number_after(&file, "")).min()
}

fn number_after(file: &str, label: &str) -> Option<u64> {
    let text = fs::read_to_string(file).ok()?;
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}
