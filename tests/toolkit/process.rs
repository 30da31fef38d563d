//! Signals, and the limits that a shell or the flags set.

use std::os::unix::process::ExitStatusExt;
use std::process::Child;

use rustix::process::{Pid, Signal, kill_process};

use crate::sandbox::Sandbox;

const ENDLESS: &str = "fifteen generate --seed 1 --count 1000000000000";

/// Waits until some file in the sandbox has more than `bytes`, and returns its length.
fn wait_for_output(sandbox: &Sandbox, child: &mut Child, bytes: u64) -> u64 {
    loop {
        assert_eq!(child.try_wait().unwrap(), None);
        let lengths =
            sandbox.list("").into_iter().map(|name| sandbox.path(&name).metadata().unwrap().len());
        if let Some(length) = lengths.max().filter(|&length| length > bytes) {
            return length;
        }
    }
}

#[test]
fn a_signal_leaves_the_old_result_and_is_the_cause_of_death() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::KILL] {
        let sandbox = Sandbox::new();
        sandbox.write("result", "kept");
        // These tests may themselves run where some signals are ignored.
        let script = format!("exec env --default-signal \"$0\" {ENDLESS} -o result");
        let mut child = sandbox.shell(&script).spawn().unwrap();
        wait_for_output(&sandbox, &mut child, 100);
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_eq!(sandbox.read("result"), "kept");
        assert!(signal == Signal::KILL || sandbox.list("") == ["result"]);
    }
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let sandbox = Sandbox::new();
    let mut child = sandbox
        .shell(&format!("trap '' HUP INT; exec \"$0\" {ENDLESS} -o result"))
        .spawn()
        .unwrap();
    let length = wait_for_output(&sandbox, &mut child, 100);
    for signal in [Signal::HUP, Signal::INT] {
        kill_process(Pid::from_child(&child), signal).unwrap();
    }
    wait_for_output(&sandbox, &mut child, length + 500_000);
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
}

#[test]
fn a_limit_on_file_size_is_an_error_that_leaves_nothing() {
    for output in ["-o result", "--size 100x100 --out-dir tests"] {
        let sandbox = Sandbox::new();
        let run = sandbox
            .shell(&format!("ulimit -f 8; exec \"$0\" {ENDLESS} {output}"))
            .output()
            .unwrap();
        assert_eq!((run.status.code(), sandbox.list("")), (Some(2), vec![]), "{run:?}");
    }
}

#[test]
fn the_default_memory_limit_keeps_within_a_limit_on_data() {
    let run = Sandbox::new()
        .shell("ulimit -d 100000; exec \"$0\" fifteen census --size 3x4")
        .output()
        .unwrap();
    assert_eq!(run.status.code(), Some(3), "{run:?}");
}

#[test]
fn json_gets_an_error_object_when_the_process_is_ended_from_outside_the_work() {
    let sandbox = Sandbox::new();
    sandbox.write("first", "1 2/3 0");
    let mut child =
        sandbox.command("fifteen solvable first - --json --time-limit 0.2").spawn().unwrap();
    let _open = child.stdin.take();
    let run = child.wait_with_output().unwrap();
    let text = String::from_utf8(run.stdout).unwrap();
    assert_eq!(run.status.code(), Some(3));
    assert!(
        text.lines().last().unwrap().starts_with(r#"{"error":"the time limit was reached"#),
        "{text}"
    );
}

#[test]
fn a_program_under_stress_does_not_outlive_the_toolkit() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "wait",
        "setsid sleep 60 & echo $$ $! > pids.part; mv pids.part pids; exec sleep 60",
    );
    let mut child = sandbox
        .command("contest stress --config krlogika --timeout 60 -- sh wait")
        .spawn()
        .unwrap();
    while !sandbox.path("pids").exists() {
        assert_eq!(child.try_wait().unwrap(), None);
    }
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
    for id in sandbox.read("pids").split_whitespace() {
        assert!(!std::path::Path::new("/proc").join(id).exists());
    }
}
