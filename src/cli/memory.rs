//! Whether the machine has room for a search's table.

use std::fs;

use anyhow::{Result, ensure};

/// A search needs this much beside its table.
const WORKING_BYTES: usize = 8 << 20;
/// A container's limit is in one of these, by the version of its control groups.
const LIMIT_FILES: [&str; 2] = [
    "/sys/fs/cgroup/memory.max",
    "/sys/fs/cgroup/memory/memory.limit_in_bytes",
];

pub fn check_room_for_table(bytes: usize) -> Result<()> {
    let is_granted = Vec::<u8>::new()
        .try_reserve_exact(bytes + WORKING_BYTES)
        .is_ok();
    ensure!(
        is_granted && linux_limits().all(|limit| bytes as u64 <= limit),
        "there is no room for a table of {} MiB here; give a smaller --memory-mib",
        bytes >> 20
    );
    Ok(())
}

/// Linux grants memory that it does not have, and kills the process once that is used.
fn linux_limits() -> impl Iterator<Item = u64> {
    let read = |path| fs::read_to_string(path).unwrap_or_default();
    let in_container = LIMIT_FILES.map(|path| read(path).trim().parse().ok());
    let on_machine = available_bytes(&read("/proc/meminfo"));
    in_container.into_iter().flatten().chain(on_machine)
}

fn available_bytes(meminfo: &str) -> Option<u64> {
    let (_, rest) = meminfo.split_once("MemAvailable:")?;
    let kibibytes: u64 = rest.split_whitespace().next()?.parse().ok()?;
    kibibytes.checked_mul(1024)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_available_memory_is_read_in_bytes() {
        let meminfo = "MemFree:    100 kB\nMemAvailable:   3000 kB\nBuffers:  7 kB\n";
        assert_eq!(available_bytes(meminfo), Some(3_072_000));
        assert_eq!(available_bytes(""), None);
    }
}
