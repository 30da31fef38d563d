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
    assert_eq!(scores("files right --io any"), ["30 wrong-answer", "100 accepted"]);
    assert_eq!(scores("files right --io files"), ["30 wrong-answer", "0 wrong-answer"]);
    let table = grade("=1+1 --csv").stdout;
    let start = "program,'=tiny,rest,points,passed,tests,slowest,first failure\n'=1+1,30,0,30,3,4,";
    assert!(table.starts_with(start), "{table}");
    grade("right missing").prints(2, "").says(&["missing: there is no such file"]);

    sandbox.run("contest package --config task.toml --seed 1 --format olympiad --out-dir t");
    assert_eq!(scores("=1+1 right --tests t"), ["30 wrong-answer", "100 accepted"]);
    let command = "contest grade broken.rs --config task.toml --seed 1";
    let bare = sandbox.command(command).env("PATH", "").output().unwrap();
    assert!(
        String::from_utf8_lossy(&bare.stdout).contains("rustc was not found on the PATH"),
        "{bare:?}"
    );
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

#[cfg(target_os = "linux")]
impl Sandbox {
    /// Writes a program in the shell's language, in which `$T` is the binary.
    fn script(&self, name: &str, script: &str) -> &Self {
        use std::os::unix::fs::PermissionsExt;
        self.write(name, format!("#!/bin/sh\nT='{}'\n{script}\n", env!("CARGO_BIN_EXE_toolkit")));
        std::fs::set_permissions(self.path(name), PermissionsExt::from_mode(0o755)).unwrap();
        self
    }

    #[track_caller]
    fn points(&self, arguments: &str) -> Vec<u64> {
        let run = self.run(&format!("contest grade {arguments} --json"));
        assert_eq!(run.status, 0, "{run:?}");
        run.json().iter().map(|score| score["points"].as_u64().unwrap()).collect()
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_disputed_answer_stops_the_grading_until_the_coach_decides() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("t")).unwrap();
    sandbox
        .script("variant", "$T mastermind count --no-repeats")
        .script("usual", "$T mastermind count");
    sandbox.write("t/1.dat", "1\nZPMD\n2\n1\n").write("t/1.rez", "24\r\n");
    sandbox.write("t/2.dat", "1\nZPMD\n4\n0\n").write("t/2.rez", "1\n");
    let both = "variant usual --tests t --config krlogika";
    let run = sandbox.run(&format!("contest grade {both}"));
    run.prints(2, "").says(&["t/1.dat", "--answers stored", "--answers computed"]);
    assert!(!run.stderr.contains("2.dat"));
    assert_eq!(sandbox.points(&format!("{both} --answers stored")), [100, 0]);
    assert_eq!(sandbox.points(&format!("{both} --answers computed")), [0, 100]);
    sandbox
        .run("contest grade usual --tests t")
        .prints(2, "")
        .says(&["--config", "--answers stored"]);
}

#[cfg(target_os = "linux")]
#[test]
fn stored_answers_grade_any_task() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("t")).unwrap();
    sandbox.write("t/1.in", b"k\xe2 1\n2\n").write("t/1.out", b"k\xe2  1\r\n2\r\n\x1a");
    sandbox.write("t/2.in", "3\n").write("t/2.out", "\u{feff}3");
    sandbox.script("copy", "cat").script("files", "cp a.in a.out; echo done");
    sandbox.script("other", r"LC_ALL=C tr '\342' '\343'");
    let all = "copy files other --tests t --answers stored";
    assert_eq!(sandbox.points(all), [100, 0, 0]);
    let files = "--io any --input-file a.in --output-file a.out";
    assert_eq!(sandbox.points(&format!("{all} {files}")), [100, 100, 0]);
    let refused = |rest: &str, phrase| {
        sandbox.run(&format!("contest grade {all} {rest}")).prints(2, "").says(&[phrase]);
    };
    refused("--io any", "--input-file");
    refused("--io any --input-file ../a --output-file b", "not a plain file name");
    refused("--config krlogika-hard", "t/1.in: it is not within the limits of any subtask");
    sandbox.write("solve.toml", "puzzle = 'fifteen'\n[contest]\ntask = 'solve'");
    refused("--config solve.toml", "more than one correct output");
    sandbox.write("t/3.in", "4\n");
    refused("", "no answer file for t/3.in");
}

#[cfg(target_os = "linux")]
#[test]
fn samples_cost_no_points_in_any_format() {
    let sandbox = Sandbox::new();
    let config = "puzzle = 'fifteen'\n[contest]\nseed = 1\nsamples = [\"1 1\\n0\"]\nsides = [1, 3]
        groups = [{ kind = 'uniform', count = 2, sides = [2, 3] }]
        subtasks = [{ name = 'a', points = 40 }, { name = 'b', points = 60 }]";
    sandbox.write("task.toml", config);
    sandbox.script("p", "cat > in; grep -qx '1 1' in || $T fifteen solvable in; true");
    let score = &sandbox.run("contest grade p --config task.toml --json").json()[0];
    assert_eq!((&score["points"], &score["passed"]), (&100.into(), &4.into()));
    assert_eq!(score["first_failure"]["test"], "sample-01");
    for format in ["kattis", "cms", "lio", "olympiad"] {
        sandbox.run(&format!(
            "contest package --config task.toml --format {format} --out-dir {format}"
        ));
        for rest in
            ["--config task.toml", "--answers stored", "--answers stored --config task.toml"]
        {
            assert_eq!(sandbox.points(&format!("p --tests {format} {rest}")), [100], "{format}");
        }
    }
    // A test counts only for the subtask that it was made for, although it would suit both.
    sandbox.write("cms/input/input4.txt", "1 1\n0\n").write("cms/output/output4.txt", "solvable\n");
    assert_eq!(sandbox.points("p --config task.toml --tests cms"), [40]);
    sandbox.write("kattis/data/secret/subtask1/own.in", "1 1\n0\n");
    sandbox.write("kattis/data/secret/subtask1/own.ans", "solvable\n");
    for rest in ["", "--answers stored"] {
        assert_eq!(
            sandbox.points(&format!("p --config task.toml --tests kattis/data {rest}")),
            [60]
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_may_recurse_as_deep_as_its_memory_allows() {
    if rustix::process::getrlimit(rustix::process::Resource::Stack).maximum.is_some() {
        return eprintln!("skipped: the stack has a hard limit");
    }
    let sandbox = Sandbox::new();
    sandbox.write("one.toml", "puzzle = 'fifteen'\nsize = '1x1'");
    let program = "fn dive(depth: u32) -> u8 {
            let frame = std::hint::black_box([1; 1024]);
            if depth == 0 { 0 } else { dive(depth - 1) ^ std::hint::black_box(&frame)[0] }
        }
        fn main() { dive(60_000); println!(\"solvable\") }";
    sandbox.write("deep.rs", program);
    assert_eq!(sandbox.points("deep.rs --config one.toml --timeout 60"), [100]);
}

#[cfg(target_os = "linux")]
#[test]
fn explain_shows_the_first_failure() {
    let sandbox = Sandbox::new();
    sandbox.write("one.toml", "puzzle = 'fifteen'\nsize = '1x1'\n[contest]\nseed = 1");
    sandbox.script("wrong", "echo =no; echo hmm >&2").script("right", "echo solvable");
    sandbox.write("broken.rs", "fn main() { oops }");
    let grade = |rest| sandbox.run(&format!("contest grade --config one.toml --explain {rest}"));
    let text = grade("wrong right broken.rs").stdout;
    let parts: Vec<_> = text.splitn(3, "\n\n").collect();
    let shown = "input:\n1 1\n0\nexpected:\nsolvable\nactual:\n=no\nstandard error:\nhmm";
    assert_eq!(parts[1], format!("wrong: wrong answer on sample-01\n{shown}"));
    assert!(parts[2].contains("\ncompiler:\n") && parts[2].contains("main.rs:1:13"), "{text}");
    let failure = &grade("wrong --json").json()[0]["first_failure"];
    let values =
        ["input", "expected", "actual", "stderr"].map(|key| failure[key].as_str().unwrap());
    assert_eq!(values, ["1 1\n0\n", "solvable", "=no\n", "hmm\n"]);
    assert!(grade("wrong right --csv").stdout.contains(",\"1 1\n0\",solvable,'=no,hmm\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn only_a_memory_limit_that_was_given_caps_a_program() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("t")).unwrap();
    sandbox.write("t/01.in", "1\n").write("t/01.ans", "1\n");
    // `dd` holds its buffer of 140 MiB while it waits for the reader.
    let script = "dd if=/dev/zero bs=140M count=1 | { head -c1 > /dev/null; sleep 1; }; echo 1";
    sandbox.write("big", format!("#!/bin/sh\n{script}\n"));
    std::fs::set_permissions(sandbox.path("big"), PermissionsExt::from_mode(0o755)).unwrap();
    // Under this `ulimit`, the toolkit's default limit is about 100 MiB.
    for (flags, verdict) in [("", "accepted"), ("--memory-limit 100M", "memory-limit")] {
        let grade = "contest grade big --tests t --answers stored --timeout 60 --json";
        let output = sandbox.shell(&format!("ulimit -d 200000; \"$0\" {grade} {flags}")).output();
        let score: serde_json::Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
        assert_eq!(score["verdict"], verdict, "{flags}");
    }
}
