use super::has;
use crate::sandbox::Sandbox;

const TWO_SUBTASKS: &str = "puzzle = 'fifteen'\n[contest]\nsamples = [\"1 1\\n0\"]
subtasks = [
    { name = '=tiny', points = 30, sides = [1, 1] },
    { name = 'rest', points = 70, sides = [2, 3], groups = [{ kind = 'uniform', count = 2 }] },
]";

#[cfg(target_os = "linux")]
#[test]
fn each_program_gets_its_own_verdict() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = Sandbox::new();
    sandbox.write("task.toml", TWO_SUBTASKS).write("notes.txt", "no program");
    sandbox.write("broken.rs", "fn main() {");
    for (name, script) in [
        ("right", &format!("'{}' fifteen solvable; true", env!("CARGO_BIN_EXE_toolkit"))[..]),
        ("=1+1", "echo solvable"),
        ("hog", "yes | tr -d '\\n' | tail"),
        ("files", "cat fifteen.dat > /dev/null && echo solvable > fifteen.rez"),
        ("slow", "sleep 99"),
    ] {
        sandbox.write(name, format!("#!/bin/sh\n{script}\n"));
        std::fs::set_permissions(sandbox.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    let grade =
        |rest: &str| sandbox.run(&format!("contest grade --config task.toml --seed 1 {rest}"));
    let scores = |rest: &str| {
        let run = grade(&format!("{rest} --json"));
        assert_eq!(run.status, 0, "{run:?}");
        let score = |it: &serde_json::Value| {
            format!("{} {}", it["points"], it["verdict"].as_str().unwrap())
        };
        run.json().iter().map(score).collect::<Vec<_>>()
    };
    assert_eq!(
        scores("hog broken.rs notes.txt =1+1 right --timeout 60 --memory 64M"),
        ["0 memory-limit", "0 compile-error", "0 cannot-run", "30 wrong-answer", "100 accepted"]
    );
    assert_eq!(scores("slow --timeout 0.05"), ["0 time-out"]);
    grade("files").says(&["files printed nothing", "--judge"]);
    assert_eq!(scores("files --judge"), ["30 wrong-answer"]);
    let table = grade("=1+1 --csv").stdout;
    let start = "program,'=tiny,rest,points,passed,tests,slowest,first failure\n'=1+1,30,0,30,3,4,";
    assert!(table.starts_with(start), "{table}");
    grade("right missing").prints(2, "").says(&["missing: there is no such file"]);

    sandbox.run("contest package --config task.toml --seed 1 --format olympiad --out-dir t");
    assert_eq!(scores("=1+1 right --tests t"), ["30 wrong-answer", "100 accepted"]);
    let command = "contest grade broken.rs --config task.toml --seed 1";
    let bare = sandbox.command(command).env("PATH", "").output().unwrap();
    assert!(String::from_utf8_lossy(&bare.stdout).contains("rustc is not on the path"), "{bare:?}");
}

#[test]
fn the_python_solutions_of_each_task_score_as_their_folders_say() {
    if !has("python3") {
        return;
    }
    for config in [
        "puzzle = 'mastermind'\ncolours = 3\n[contest]\ngroups = [{ kind = 'uniform' }]
         subtasks = [{ name = 'a', points = 1 }, { name = 'b', points = 99, colours = 'red,sky' }]",
        "puzzle = 'mastermind'\ncolours = 'red,redder,sky,ink'\n[contest]\ntask = 'break'
         groups = [{ kind = 'traps' }]",
        "puzzle = 'fifteen'\ngoal = 'spiral'\n[contest]\ntask = 'solve'\ngroups = [{ kind = 'traps' }]",
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("task.toml", config);
        sandbox.run("contest package --config task.toml --seed 1 --out-dir k");
        for folder in sandbox.list("k/submissions") {
            let file = &sandbox.list(&format!("k/submissions/{folder}"))[0];
            let grade = "contest grade --config task.toml --seed 1 --timeout 60 --json";
            let score = &sandbox.run(&format!("{grade} k/submissions/{folder}/{file}")).json()[0];
            let verdict = if folder == "accepted" { "accepted" } else { "wrong-answer" };
            assert_eq!(score["verdict"], verdict, "{config}: {score}");
        }
    }
}

#[test]
fn the_solutions_in_cpp_agree_with_the_toolkit() {
    if !has("g++") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.run("contest package --config krlogika-hard --seed 1 --out-dir k");
    let grade = |programs: &str, tests: &str| {
        let flags = "--config krlogika-hard --timeout 60 --json";
        let run = sandbox.run(&format!("contest grade {programs} --tests k/data/{tests} {flags}"));
        assert!(run.json().iter().all(|score| score["verdict"] == "accepted"), "{run:?}");
        run.json().len()
    };
    let partial = "k/submissions/partially_accepted";
    assert_eq!(grade(&format!("{partial}/list_all.cpp"), "secret/subtask1"), 1);
    let quicker = format!("{partial}/few_clues.cpp k/submissions/accepted/meet_in_the_middle.cpp");
    assert_eq!(grade(&quicker, "sample"), 2);
}
