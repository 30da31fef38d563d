//! What the releases printed and wrote. Every later one must keep to it, or else say in the changelog
//! how to upgrade.
//!
//! `stored/` has files as the releases wrote them. A transcript has commands that run among those
//! files, each with the status and the output that a release gave: the one that it is named for, or
//! else f9dd91a. To add some, write their `$` lines, and run that test with `RECORD_WITH` set to the
//! path of the release's binary.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::sandbox::Sandbox;

const FOLDER: &str = "tests/toolkit/release";

fn among_stored_files() -> Sandbox {
    let sandbox = Sandbox::new();
    for entry in fs::read_dir(Path::new(FOLDER).join("stored")).unwrap().map(Result::unwrap) {
        if entry.path().is_file() {
            sandbox.write(entry.file_name().to_str().unwrap(), fs::read(entry.path()).unwrap());
        }
    }
    sandbox
}

/// The status and the output of `COMMAND`, `COMMAND <<< INPUT` or `cat FILE`.
fn run(sandbox: &Sandbox, line: &str) -> String {
    if let Some(file) = line.strip_prefix("cat ") {
        return sandbox.read(file);
    }
    let (command, input) = line.split_once(" <<< ").unwrap_or((line, ""));
    let run = sandbox.pipe(command, input.replace("\\n", "\n"));
    format!("? {}\n{}", run.status, run.stdout)
}

/// An object may gain keys and reorder them, and an error may be worded better.
fn keeps(now: &str, released: &str) -> bool {
    let (Ok(Value::Object(now)), Ok(Value::Object(released))) =
        (serde_json::from_str(now), serde_json::from_str(released))
    else {
        return now == released;
    };
    let is_kept = |(key, old): (&String, &Value)| {
        now.get(key).is_some_and(|new| new == old || (key == "error" && new.is_string()))
    };
    released.iter().all(is_kept)
}

fn replay(name: &str) {
    let path = Path::new(FOLDER).join("transcripts").join(name).with_extension("txt");
    let transcript = format!("\n{}", fs::read_to_string(&path).unwrap().trim_end());
    let cases = transcript.split("\n$ ").skip(1);
    let cases = cases.map(|case| case.split_once('\n').unwrap_or((case, "")));
    if let Some(binary) = std::env::var_os("RECORD_WITH") {
        let sandbox = among_stored_files().running(binary);
        let record = |(line, _)| format!("$ {line}\n{}", run(&sandbox, line));
        fs::write(&path, cases.map(record).collect::<String>()).unwrap();
        panic!("{name} is recorded; now run without RECORD_WITH");
    }
    let (sandbox, mut faults) = (among_stored_files(), String::new());
    for (line, released) in cases {
        let (now, released) = (run(&sandbox, line), format!("{released}\n"));
        let (new, old) = (now.split('\n'), released.split('\n'));
        if new.clone().count() != old.clone().count() || !new.zip(old).all(|(a, b)| keeps(a, b)) {
            faults += &format!("$ {line}\nreleased:\n{released}now:\n{now}\n");
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn mastermind_prints_what_it_did() {
    replay("mastermind");
}

#[test]
fn tiles_print_what_they_did() {
    replay("fifteen");
}

#[test]
fn blocks_print_what_they_did() {
    replay("blocks");
}

#[test]
fn configs_and_contests_print_what_they_did() {
    replay("others");
}

#[test]
fn what_5e206f0_added_prints_what_it_did() {
    replay("5e206f0");
}

#[test]
fn a_stored_package_is_still_checked() {
    let (sandbox, archive) = (Sandbox::new(), Path::new(FOLDER).join("stored/lio/tests.zip"));
    sandbox.write("tests.zip", fs::read(archive).unwrap());
    sandbox.run("contest check . --config eight").prints(0, "46 tests: all valid and right\n");
}

// This stands apart for `scripts/check-platforms`: under qemu, a failed start looks like an exit.
#[test]
fn a_missing_program_keeps_its_status() {
    replay("programs");
}

#[test]
fn every_released_preset_is_listed_with_its_puzzle() {
    let listed = Sandbox::new().run("config list --json").json();
    for (puzzle, names) in [
        ("mastermind", "bulls-and-cows classic krlogika krlogika-hard lock super"),
        ("fifteen", "eight fifteen tiles-contest twenty-four"),
        ("blocks", "ane-rouge century dads rush-hour"),
    ] {
        for name in names.split(' ') {
            let preset = listed.iter().find(|preset| preset["name"] == name).unwrap();
            assert!(preset["puzzle"] == puzzle && preset["title"].is_string(), "{preset}");
        }
    }
}

#[test]
fn a_stored_table_is_loaded_and_not_built_anew() {
    let (sandbox, tables) = (among_stored_files(), Path::new(FOLDER).join("stored/tables"));
    let stored = fs::read_dir(tables).unwrap().next().unwrap().unwrap();
    let copy = sandbox.cache().join(stored.file_name());
    fs::copy(stored.path(), &copy).unwrap();
    let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30);
    fs::File::options().write(true).open(&copy).unwrap().set_modified(long_ago).unwrap();

    let built = sandbox.run("fifteen tables build --size 2x4 --json").json();
    assert_eq!((&built[0]["size"], &built[0]["path"]), (&"2x4".into(), &copy.to_str().into()));
    assert_eq!(built[0]["bytes"], stored.metadata().unwrap().len());
    let lengths = |sandbox: Sandbox| -> Vec<_> {
        let solved = sandbox.run("fifteen solve --json forty.txt").json();
        assert_eq!(copy.metadata().unwrap().modified().unwrap(), long_ago);
        solved.iter().map(|solution| solution["length"].as_u64().unwrap()).collect()
    };
    assert_eq!(lengths(among_stored_files()), lengths(sandbox));
}
