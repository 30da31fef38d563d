use serde_json::Value;

use crate::sandbox::Sandbox;

const TOOLKIT: &str = env!("CARGO_BIN_EXE_toolkit");

fn stress(sandbox: &Sandbox, rest: &str) -> Value {
    let run = sandbox.run(&format!("contest stress --config krlogika --seed 1 --json {rest}"));
    let report = run.json().remove(0);
    assert_eq!(run.status, i32::from(report["verdict"] != "accepted"), "{run:?}");
    report
}

#[test]
fn a_right_program_passes_through_its_streams_or_its_files() {
    let sandbox = Sandbox::new();
    let streams = stress(&sandbox, &format!("--count 5 -- '{TOOLKIT}' mastermind count"));
    let plan = Sandbox::new().run("contest package --config krlogika --seed 1 --out-dir k --json");
    let planned = plan.json()[0]["tests"].as_array().unwrap().len();
    assert_eq!(streams["passed"], planned + 5);
    // The config is found although the program runs in another folder.
    sandbox.run("config show krlogika -o rules.toml");
    let command =
        format!("--count 0 --judge -- '{TOOLKIT}' mastermind count --judge --config rules.toml");
    assert_eq!(stress(&sandbox, &command)["passed"], planned);
    assert_eq!(sandbox.list("."), ["rules.toml"]);
}

#[test]
fn a_wrong_answer_is_shrunk_and_saved() {
    let sandbox = Sandbox::new();
    let command = format!("--save small.dat -- '{TOOLKIT}' mastermind count --no-repeats");
    let report = stress(&sandbox, &command);
    assert_eq!(report["verdict"], "wrong-answer");
    assert_eq!(report["input"], sandbox.read("small.dat"));
    assert!(sandbox.read("small.dat").starts_with("1\n"));
    let [right, wrong] =
        ["", "--no-repeats"].map(|flag| sandbox.run(&format!("mastermind count small.dat {flag}")));
    assert_eq!(report["expected"], right.stdout.trim());
    assert_eq!(report["actual"], wrong.stdout);
}

#[test]
fn a_program_that_cannot_start_is_bad_usage() {
    let run = Sandbox::new().run("contest stress --config krlogika --seed 1 -- 'echo 2 > x'");
    run.prints(2, "").says(&["cannot run `echo 2 > x`"]);
}

#[cfg(unix)]
#[test]
fn each_way_to_fail_has_its_verdict() {
    let sandbox = Sandbox::new();
    sandbox.write("tiny.toml", "puzzle = 'fifteen'\nsize = '1x1'");
    let run = |flags: &str, script: &str| {
        sandbox
            .run(&format!("contest stress --config tiny.toml --seed 1 {flags} -- sh -c '{script}'"))
    };
    let report = |verdict: &str, rest: &str| {
        format!(
            "{verdict} on test 1 (sample-01)\ninput:\n1 1\n0\nexpected:\nsolvable\nactual:\n{rest}"
        )
    };
    run("", "echo no").prints(1, &report("wrong answer", "no\n"));
    let crash = report("crash (exit status: 7)", "solvable\nstandard error:\noops\n");
    run("", "echo solvable; echo oops >&2; exit 7").prints(1, &crash);
    run("--timeout 0.05", "sleep 99").prints(1, &report("time-out after 50ms", "(nothing)\n"));
    let missing = report("wrong answer (no file fifteen.rez)", "(nothing)\n");
    run("--judge", "echo solvable").prints(1, &missing);
    assert!(run("--timeout 99", "yes").stdout.starts_with("too much output on test 1"));
    run("--time-limit 0.1", "sleep 99").prints(3, "");
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_outlives_its_test() {
    let sandbox = Sandbox::new();
    sandbox.write("tiny.toml", "puzzle = 'fifteen'\nsize = '1x1'");
    let script =
        "sleep 99 & echo $! >> ids; setsid sleep 99 & echo $! >> ids; sleep 0.05; echo solvable";
    let run = sandbox
        .run(&format!("contest stress --config tiny.toml --seed 1 --count 1 -- sh -c '{script}'"));
    run.prints(0, "passed 2 tests\n");
    let ids = sandbox.read("ids");
    assert_eq!(ids.lines().count(), 4);
    assert!(ids.lines().all(|id| !std::path::Path::new("/proc").join(id).exists()), "{ids}");
}
