//! The progress bar, which appears on a terminal once work has gone on for a while.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::core::{Budget, Progress};

const DELAY: Duration = Duration::from_millis(500);
const REDRAW: Duration = Duration::from_millis(80);

struct Display {
    bar: Option<ProgressBar>,
    /// Nothing is drawn before this.
    quiet_until: Option<Instant>,
}

/// There is one standard error, and every message must be able to clear the bar from it.
static DISPLAY: Mutex<Display> = Mutex::new(Display { bar: None, quiet_until: None });

/// Shows the progress of work under `budget`, if standard error is a terminal.
pub(crate) fn attach(budget: Budget) -> Budget {
    if !io::stderr().is_terminal() {
        return budget;
    }
    clear();
    budget.with_progress(show)
}

fn show(progress: Progress<'_>) {
    // A worker that finds another one drawing goes back to its work.
    let Ok(mut display) = DISPLAY.try_lock() else { return };
    let now = Instant::now();
    if display.quiet_until.is_some_and(|until| now < until) {
        return;
    }
    display.quiet_until = Some(now + REDRAW);
    let template = match progress.total {
        Some(_) => "{msg} [{bar:30}] {percent}%",
        None => "{msg} {spinner} {human_pos}",
    };
    let bar = display.bar.get_or_insert_with(ProgressBar::no_length);
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style.progress_chars("=> "));
    }
    bar.update(|state| {
        state.set_len(progress.total.unwrap_or(u64::MAX));
        state.set_pos(progress.done);
    });
    bar.set_message(progress.stage.to_owned());
}

/// Takes the bar off the screen, to make way for other output.
pub(crate) fn clear() {
    let mut display = DISPLAY.lock().unwrap_or_else(PoisonError::into_inner);
    display.quiet_until = Some(Instant::now() + DELAY);
    if let Some(bar) = display.bar.take() {
        bar.finish_and_clear();
    }
}
