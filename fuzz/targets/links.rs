//! A link, and on the lines after it a file that is dropped on that page.
#![no_main]

use std::time::Duration;

use puzzle_toolkit::Budget;
use puzzle_toolkit_web::{Action, Desk};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
    let link = String::from_utf8_lossy(parts.next().unwrap_or_default());
    let budget = Budget::unlimited().with_time_limit(Duration::from_millis(20));
    let mut desk = Desk::new(budget.with_memory_limit(1 << 26));
    if let Some(file) = parts.next() {
        let _ = (desk.read(&link, "it.txt", file), desk.read(&link, "it.toml", file));
    }
    if desk.look(&link).is_ok() {
        let _ = (desk.play(&link, Action::Look), desk.play(&link, Action::Drag((0, 0), (1, 1))));
        let _ = (desk.verdict(&link), desk.solution(&link), desk.hint(&link));
    }
});
