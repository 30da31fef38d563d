//! A running program with every process that it starts, so that none outlives its test.

use std::io;
use std::process::{Child, ChildStdin, Command, ExitStatus};

use self::system::Members;
use crate::cli::interrupt::{self, Cleanup};

/// Dropping it ends them all, and so does the end of this process at a signal or a limit.
pub(super) struct ProcessTree {
    head: Child,
    members: Members,
    _cleanup: Cleanup,
}

impl ProcessTree {
    pub(super) fn start(command: &mut Command) -> io::Result<Self> {
        interrupt::with_cleanup_lock(|cleanups| {
            let (head, members) = Members::start(command)?;
            let same = members.clone();
            Ok(Self { head, members, _cleanup: cleanups.add(move |_| same.end(|| {})) })
        })
    }

    pub(super) fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.head.try_wait()
    }

    /// The pipe to its standard input, if it was given one.
    pub(super) fn input(&mut self) -> Option<ChildStdin> {
        self.head.stdin.take()
    }

    /// The bytes that its living processes have had resident, each at its peak.
    #[cfg(target_os = "linux")]
    pub(super) fn memory(&self) -> u64 {
        let peak = |id| {
            let status = std::fs::read_to_string(format!("/proc/{id}/status")).ok()?;
            status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()
        };
        self.members.living().into_iter().filter_map(|id| peak(id.as_raw_nonzero())).sum::<u64>()
            << 10
    }

    /// The resident bytes of its first process.
    #[cfg(not(target_os = "linux"))]
    pub(super) fn memory(&self) -> u64 {
        let (mut system, id) = (sysinfo::System::new(), sysinfo::Pid::from_u32(self.head.id()));
        system.refresh_processes(sysinfo::ProcessesToUpdate::Some(&[id]), true);
        system.process(id).map_or(0, sysinfo::Process::memory)
    }
}

/// Judges let a program's stack grow as far as its `memory` limit. Programs inherit this process's
/// limit, so that is the one to lift.
#[cfg(unix)]
pub(super) fn lift_stack_limit(memory: u64) {
    use rustix::process::{Resource::Stack, Rlimit, getrlimit, setrlimit};

    let maximum = getrlimit(Stack).maximum;
    // Only root may raise the hard limit.
    let _ = setrlimit(Stack, Rlimit { current: None, maximum: None })
        .or_else(|_| setrlimit(Stack, Rlimit { current: maximum, maximum }));
    if let Some(bytes) = getrlimit(Stack).current.filter(|&bytes| bytes < memory) {
        crate::cli::failure::note(format_args!(
            "the system limits a program's stack to {} MiB (ulimit -Hs), which judges do not",
            bytes >> 20
        ));
    }
}

/// Here a program's stack is fixed when it is linked.
#[cfg(not(unix))]
pub(super) fn lift_stack_limit(_: u64) {}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.members.end(|| _ = (self.head.kill(), self.head.wait()));
    }
}

#[cfg(unix)]
mod system {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    use rustix::process::{self, Pid, Signal, WaitOptions};

    #[derive(Clone)]
    pub(super) struct Members {
        group: Pid,
        /// Children of this process from before, which a shell may have handed over.
        strangers: Vec<Pid>,
    }

    impl Members {
        pub(super) fn start(command: &mut Command) -> io::Result<(Child, Self)> {
            // Orphans then become our children, even those that leave the process group.
            #[cfg(target_os = "linux")]
            let _ = process::set_child_subreaper(Some(process::getpid()));
            let (strangers, head) = (children(), command.process_group(0).spawn()?);
            let group = Pid::from_child(&head);
            Ok((head, Self { group, strangers }))
        }

        #[cfg(target_os = "linux")]
        pub(super) fn living(&self) -> Vec<Pid> {
            let mut living = children();
            living.retain(|id| !self.strangers.contains(id));
            let mut visited = 0;
            while let Some(&parent) = living.get(visited) {
                living.extend(children_of(parent));
                visited += 1;
            }
            living
        }

        /// Kills the group, calls `reap_head`, and kills the orphans. Any may have ended already.
        pub(super) fn end(&self, reap_head: impl FnOnce()) {
            let _ = process::kill_process_group(self.group, Signal::KILL);
            reap_head();
            let mut spared = self.strangers.clone();
            while let Some(orphan) = children().into_iter().find(|id| !spared.contains(id)) {
                let killed = process::kill_process(orphan, Signal::KILL);
                if killed
                    .and_then(|()| process::waitpid(Some(orphan), WaitOptions::empty()))
                    .is_err()
                {
                    spared.push(orphan);
                }
            }
        }
    }

    fn children() -> Vec<Pid> {
        children_of(process::getpid())
    }

    /// The children of its main thread. Only Linux lists them; elsewhere we rely on the process group.
    fn children_of(parent: Pid) -> Vec<Pid> {
        let id = parent.as_raw_nonzero();
        let list = std::fs::read_to_string(format!("/proc/{id}/task/{id}/children"));
        list.unwrap_or_default()
            .split_whitespace()
            .filter_map(|id| Pid::from_raw(id.parse().ok()?))
            .collect()
    }
}

#[cfg(not(unix))]
mod system {
    use std::io;
    use std::process::{Child, Command};

    #[derive(Clone)]
    pub(super) struct Members(u32);

    impl Members {
        pub(super) fn start(command: &mut Command) -> io::Result<(Child, Self)> {
            let head = command.spawn()?;
            let id = head.id();
            Ok((head, Self(id)))
        }

        pub(super) fn end(&self, reap_head: impl FnOnce()) {
            let _ =
                Command::new("taskkill").args(["/F", "/T", "/PID", &self.0.to_string()]).output();
            reap_head();
        }
    }
}
