//! A link, and on the lines after it a file that is dropped on that page.
#![no_main]

use std::time::Duration;

use puzzle_toolkit::Budget;
use puzzle_toolkit_web::{Action, Api};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
    let link = String::from_utf8_lossy(parts.next().unwrap_or_default());
    let budget = Budget::unlimited().with_time_limit(Duration::from_millis(20));
    let mut api = Api::new(budget.with_memory_limit(1 << 26));
    if let Some(file) = parts.next() {
        let _ = (api.read(&link, "it.txt", file), api.read(&link, "it.toml", file));
    }
    if api.look(&link).is_ok() {
        let _ = (api.play(&link, Action::Look), api.play(&link, Action::Drag((0, 0), (1, 1))));
        let _ = (api.verdict(&link), api.solution(&link), api.hint(&link));
    }
});
