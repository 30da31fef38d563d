//! The memory that a command may use when no limit is given.

/// The default is half of the least that the machine, the process's control groups and `ulimit` allow.
pub(super) fn default_limit() -> usize {
    let least = ceilings().filter(|&bytes| bytes > 0).min();
    usize::try_from(least.unwrap_or(4 << 30) / 2).unwrap_or(usize::MAX / 2)
}

/// `sysinfo` would read five files for the machine's, which shows in the time of a small count.
#[cfg(target_os = "linux")]
fn ceilings() -> impl Iterator<Item = u64> {
    use rustix::process::{Resource, getrlimit};

    let system = rustix::system::sysinfo();
    let machine = u128::from(system.totalram) * u128::from(system.mem_unit);
    let groups = std::fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let groups = least_of_groups(&groups, "/sys/fs/cgroup".as_ref());
    // The allocator sets 64 MiB of addresses aside for each thread, and twice that for a moment.
    let addresses = getrlimit(Resource::As).current.map(|bytes| {
        let threads = std::thread::available_parallelism().map_or(1, usize::from) as u64 + 2;
        bytes.saturating_sub(threads << 26).max(bytes / 8)
    });
    [machine.try_into().ok(), groups, addresses, getrlimit(Resource::Data).current]
        .into_iter()
        .flatten()
}

/// A limit on any group above a process's own holds for it too. `groups` is as `/proc` lists them.
#[cfg(target_os = "linux")]
fn least_of_groups(groups: &str, root: &std::path::Path) -> Option<u64> {
    let limits = groups.lines().filter_map(|line| {
        let (controllers, path) = line.split_once(':')?.1.split_once(':')?;
        let (root, file) = match controllers {
            "" => (root.to_owned(), "memory.max"),
            _ if controllers.split(',').any(|name| name == "memory") => {
                (root.join("memory"), "memory.limit_in_bytes")
            }
            _ => return None,
        };
        let folders = std::path::Path::new(path.trim_start_matches('/')).ancestors();
        let read = |folder| {
            std::fs::read_to_string(root.join(folder).join(file)).ok()?.trim().parse().ok()
        };
        folders.filter_map(read).min()
    });
    limits.min()
}

#[cfg(not(target_os = "linux"))]
fn ceilings() -> impl Iterator<Item = u64> {
    let mut system = sysinfo::System::new();
    system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
    std::iter::once(system.total_memory())
}

#[cfg(all(test, target_os = "linux"))]
#[test]
fn the_least_limit_of_all_the_groups_above_counts() {
    let root = tempfile::tempdir().unwrap();
    for (file, limit) in [
        ("memory.max", "900\n"),
        ("user/memory.max", "500\n"),
        ("user/job/memory.max", "max\n"),
        ("other/memory.max", "100\n"),
        ("memory/slurm/memory.limit_in_bytes", "300\n"),
    ] {
        std::fs::create_dir_all(root.path().join(file).parent().unwrap()).unwrap();
        std::fs::write(root.path().join(file), limit).unwrap();
    }
    let least = |groups| least_of_groups(groups, root.path());
    assert_eq!(least("0::/user/job\n"), Some(500));
    assert_eq!(least("0::/seen/only/from/outside\n"), Some(900));
    assert_eq!(least("5:cpu:/other\n4:blkio,memory:/slurm/step\n"), Some(300));
}
