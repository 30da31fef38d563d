//! A running program with every process that it starts, so that none outlives its test.

use std::io;
use std::process::{Child, Command, ExitStatus};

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
        interrupt::undisturbed(|cleanups| {
            let (head, members) = Members::start(command)?;
            let same = members.clone();
            Ok(Self { head, members, _cleanup: cleanups.add(move |_| same.end(|| {})) })
        })
    }

    pub(super) fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.head.try_wait()
    }
}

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

    /// Those of the main thread. Only Linux has this list; elsewhere the process group must do.
    fn children() -> Vec<Pid> {
        let list =
            std::fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()));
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
