mod check;
mod formats;
mod grade;
mod package;
mod stress;
mod validate;

/// Whether `tool` is on the path. A test that needs a missing one passes with a message, but not in CI.
fn has(tool: &str) -> bool {
    let found = std::process::Command::new(tool).arg("--version").output().is_ok();
    if !found {
        assert!(std::env::var_os("CI").is_none(), "there is no {tool}");
        eprintln!("skipped: there is no {tool}");
    }
    found
}
