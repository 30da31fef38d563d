//! A running program with every process that it starts, so that none outlives its test.

use std::io;
use std::process::{Child, Command, ExitStatus};

/// Dropping it ends them all.
pub(super) struct ProcessTree {
    head: Child,
    /// Children of this process from before, which a shell may have handed over.
    #[cfg(unix)]
    strangers: Vec<rustix::process::Pid>,
}

impl ProcessTree {
    pub(super) fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.head.try_wait()
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::process::CommandExt;

    use rustix::process::{self, Pid, Signal, WaitOptions};

    use super::{Command, ProcessTree, io};

    impl ProcessTree {
        pub(in super::super) fn start(command: &mut Command) -> io::Result<Self> {
            // Orphans then become our children, even those that leave the process group.
            #[cfg(target_os = "linux")]
            let _ = process::set_child_subreaper(Some(process::getpid()));
            let strangers = children();
            Ok(Self { head: command.process_group(0).spawn()?, strangers })
        }
    }

    /// Only Linux has this list; elsewhere the process group must do.
    fn children() -> Vec<Pid> {
        let list = std::fs::read_to_string("/proc/thread-self/children").unwrap_or_default();
        list.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect()
    }

    impl Drop for ProcessTree {
        fn drop(&mut self) {
            // Each of these fails if the processes have ended already.
            let _ = process::kill_process_group(Pid::from_child(&self.head), Signal::KILL);
            let _ = (self.head.kill(), self.head.wait());
            while let Some(orphan) = children().into_iter().find(|id| !self.strangers.contains(id))
            {
                let killed = process::kill_process(orphan, Signal::KILL);
                if killed
                    .and_then(|()| process::waitpid(Some(orphan), WaitOptions::empty()))
                    .is_err()
                {
                    self.strangers.push(orphan);
                }
            }
        }
    }
}

#[cfg(not(unix))]
impl ProcessTree {
    pub(super) fn start(command: &mut Command) -> io::Result<Self> {
        Ok(Self { head: command.spawn()? })
    }
}

#[cfg(not(unix))]
impl Drop for ProcessTree {
    fn drop(&mut self) {
        if let Ok(None) = self.status() {
            let id = self.head.id().to_string();
            let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id]).output();
        }
        let _ = (self.head.kill(), self.head.wait());
    }
}
