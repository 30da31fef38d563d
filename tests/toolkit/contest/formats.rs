use std::io::Read;
use std::process::Command;

use super::has;
use crate::sandbox::Sandbox;

const TASK: &str = r#"puzzle = "mastermind"
colours = 3
[contest]
name = '<b>#read("x")'
language = "lv"
time_limit = 1.5
subtasks = [
    { name = "a", points = 25, groups = [{ kind = "uniform", count = 2 }] },
    { name = "b", points = 75, length = 5, groups = [{ kind = "uniform", count = 27 }] },
]"#;

#[test]
fn every_format_holds_right_tests_in_order_and_replaces_itself() {
    let sandbox = Sandbox::new();
    sandbox.write("task.toml", TASK);
    for format in ["kattis", "kattis-2025", "cms", "lio", "olympiad"] {
        let package =
            format!("contest package --config task.toml --format {format} --out-dir {format}");
        assert_eq!(sandbox.run(&format!("{package} --seed 1 --zip")).status, 0);
        let run = sandbox.run(&format!("{package} --seed 2 --force --json"));
        let tests = run.json()[0]["tests"].as_array().unwrap().clone();
        assert!(format == "cms" || tests.iter().map(|test| test["input"].as_str()).is_sorted());
        assert!(sandbox.list(format).iter().all(|file| !file.ends_with(".zip")));
        let check = sandbox.run(&format!("contest check {format} --config task.toml"));
        check.prints(0, "31 tests: all valid and right\n");
    }
    assert!(sandbox.read("cms/input/input30.txt").starts_with("5 "));
    assert!(sandbox.read("cms/task.yaml").contains("parameters: [[0, 2], [25, 2], [75, 27]]\n"));
    let lio = sandbox.read("lio/task.yaml");
    let points: Vec<_> = lio.lines().filter_map(|line| line.strip_prefix("    points: ")).collect();
    assert_eq!(points, ["0", "25", "37", "38"]);
    assert!(sandbox.read("lio/teksts/lio.typ").contains(r#"= #"<b>#read(\"x\")";"#));
    assert!(sandbox.read("kattis/problem_statement/problem.lv.tex").contains("Ievaddati"));

    sandbox.write("task.toml", TASK.replace("25", "24"));
    let run = sandbox.run("contest package --config task.toml --format lio --out-dir x --seed 1");
    run.prints(2, "").says(&["total 100, not 99"]);
}

#[test]
fn an_archive_has_the_time_limit_and_a_statement() {
    let sandbox = Sandbox::new();
    sandbox.write("task.toml", TASK).run("contest package --config task.toml --zip --out-dir k");
    let mut zip =
        zip::ZipArchive::new(std::fs::File::open(sandbox.path("k/k.zip")).unwrap()).unwrap();
    let mut read = |name| {
        let mut text = String::new();
        zip.by_name(name).unwrap().read_to_string(&mut text).unwrap();
        text
    };
    assert_eq!(read(".timelimit"), "1.5\n");
    assert_eq!(read("problem.yaml"), sandbox.read("k/problem.yaml"));
    assert!(read("problem.html").contains("<h1>&lt;b&gt;#read"));
}

#[test]
fn a_checker_is_built_or_its_command_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("task.toml", "puzzle = 'fifteen'\nsize = 2\n[contest]\ntask = 'solve'");
    let package = "contest package --config task.toml --format cms --seed 1 --out-dir";
    let bare = sandbox.command(&format!("{package} bare")).env("PATH", "").output().unwrap();
    let notes = String::from_utf8_lossy(&bare.stderr);
    assert!(notes.contains("run: g++ ") && notes.contains("run: typst compile "), "{bare:?}");
    if !cfg!(target_os = "linux") || !has("g++") {
        return;
    }
    sandbox.run(&format!("{package} built"));
    sandbox.write("in", "2 2\n1 2\n0 3\n").write("answer", "R\n");
    let padded = |detours| "UD".repeat(detours) + "R";
    for (output, score) in [(padded(39), "1.0\n"), (padded(40), "0.0\n"), ("L".into(), "0.0\n")] {
        sandbox.write("out", output);
        let mut checker = Command::new(sandbox.path("built/check/checker"));
        let judged = checker.args(["in", "answer", "out"].map(|name| sandbox.path(name))).output();
        assert_eq!(judged.unwrap().stdout, score.as_bytes());
    }
}
