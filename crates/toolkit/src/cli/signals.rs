//! Catching the signals that end a process, and dying by them afterwards.

pub(super) use self::system::{catch, die, was_caught};

#[cfg(unix)]
mod system {
    use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
    use std::{process, ptr, thread};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGXFSZ};
    use signal_hook::iterator::Signals;

    static CAUGHT: AtomicI32 = AtomicI32::new(0);

    /// `nohup` and a shell's background jobs ask for this. Only libc can tell.
    #[allow(unsafe_code)]
    fn is_ignored(signal: i32) -> bool {
        // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only fills it in.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, ptr::null(), &mut action) == 0
                && action.sa_sigaction == libc::SIG_IGN
        }
    }

    /// Calls `react` on another thread at the first signal that is not ignored.
    pub(in crate::cli) fn catch(react: impl Fn() + Send + 'static) {
        let wanted = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGXFSZ].into_iter();
        // Without handlers a signal still ends the process, only less tidily.
        let Ok(mut signals) = Signals::new([0; 0]) else { return };
        let handle = signals.handle();
        let listen = move || {
            // With a handler for SIGXFSZ, the write fails and is reported like any other.
            if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
                CAUGHT.store(signal, Relaxed);
                react();
            }
        };
        if thread::Builder::new().spawn(listen).is_ok() {
            wanted
                .filter(|&signal| !is_ignored(signal))
                .for_each(|signal| _ = handle.add_signal(signal));
        }
    }

    pub(in crate::cli) fn was_caught() -> bool {
        CAUGHT.load(Relaxed) != 0
    }

    /// A shell leaves its loop only if the command dies by the signal. With none caught, Ctrl-C came
    /// as a key.
    pub(in crate::cli) fn die() -> ! {
        let signal = if was_caught() { CAUGHT.load(Relaxed) } else { SIGINT };
        let _ = signal_hook::low_level::emulate_default_handler(signal);
        process::exit(128 + signal)
    }
}

#[cfg(not(unix))]
mod system {
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

    static CAUGHT: AtomicBool = AtomicBool::new(false);

    pub(in crate::cli) fn catch(react: impl Fn() + Send + 'static) {
        // Without a handler Ctrl-C still ends the process, only less tidily.
        let _ = ctrlc::set_handler(move || {
            CAUGHT.store(true, Relaxed);
            react();
        });
    }

    pub(in crate::cli) fn was_caught() -> bool {
        CAUGHT.load(Relaxed)
    }

    pub(in crate::cli) fn die() -> ! {
        std::process::exit(crate::cli::failure::Status::Interrupted as i32)
    }
}
