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
        let count = if format == "lio" { 33 } else { 31 };
        check.prints(0, &format!("{count} tests: all valid and right\n"));
    }
    assert!(sandbox.read("cms/input/input30.txt").starts_with("5 "));
    assert!(sandbox.read("cms/task.yaml").contains("parameters: [[0, 2], [25, 2], [75, 27]]\n"));
    let lio = sandbox.read("lio/task.yaml");
    let values = |key| lio.lines().filter_map(|line| line.strip_prefix(key)).collect::<Vec<_>>();
    assert_eq!(values("    points: "), ["0", "0", "25", "37", "38"]);
    assert_eq!(values("    subtask: "), ["0", "0", "1", "2", "2"]);
    assert_eq!(values("    public: "), ["true", "true", "true", "true", "false"]);
    let file = std::fs::File::open(sandbox.path("lio/testi/tests.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(file).unwrap();
    // The loader publishes group 1, which must hold nothing but the samples.
    let mut input = |code| std::io::read_to_string(zip.by_name(&format!("lio.i{code}")).ok()?).ok();
    assert_eq!(["01a", "01b", "01c"].map(&mut input), ["00a", "00b", "00c"].map(&mut input));
    assert_eq!(input("00a"), Some(sandbox.read("olympiad/01.dat")));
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

#[test]
fn the_type_of_a_2025_package_is_a_string() {
    let sandbox = Sandbox::new();
    let subtasks = "subtasks = [{ name = 'a', points = 1 }, { name = 'b', points = 1 }]";
    for (rest, kind) in [("", "interactive"), (subtasks, "scoring interactive")] {
        let config =
            format!("puzzle = 'mastermind'\ncolours = 2\n[contest]\ntask = 'break'\n{rest}");
        sandbox.write("task.toml", config);
        sandbox.run("contest package --config task.toml --format kattis-2025 --force --out-dir k");
        assert!(sandbox.read("k/problem.yaml").contains(&format!("\ntype: {kind}\n")));
    }
}

/// The program wins with its first guess, reads to the end of its input, and then prints more.
#[cfg(target_os = "linux")]
#[test]
fn every_judge_accepts_a_program_that_reads_to_the_end_of_its_input() {
    if !has("g++") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("task.toml", "puzzle = 'mastermind'\ncolours = 1\n[contest]\ntask = 'break'");
    sandbox.write("program", "#!/bin/sh\necho AAAA; cat > /dev/null; echo bye\n");
    // As in problemtools, both pipes stay open for as long as the interactor runs.
    let script = r#"set -e; chmod +x program; mkfifo to from; package="contest package --config task.toml"
        "$0" $package --out-dir k > /dev/null; "$0" $package --out-dir c --format cms > /dev/null
        "$0" contest grade program --config task.toml --timeout 60 --csv | cut -d, -f2
        timeout 60 ./program < to > from & timeout 60 c/check/manager from to < c/input/input0.txt
        wait $!; g++ -o judge k/output_validators/judge/judge.cpp; exec 3<> from
        timeout 60 ./program < to > from &
        timeout 60 ./judge c/input/input0.txt none . 4> to > to < from || echo $?; wait $!"#;
    let run = sandbox.shell(script).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&run.stdout), "points\n100\n1.0\n42\n", "{run:?}");
    assert!(run.status.success(), "{run:?}");
}

#[test]
fn the_archives_statement_follows_edits() {
    let (sandbox, path) = (Sandbox::new(), "k/problem_statement/problem.en.tex");
    let subtasks = "subtasks = [{ name = 'a', points = 1 }, { name = 'b', points = 2 }]";
    sandbox.write("t.toml", format!("puzzle = 'fifteen'\n[contest]\nsides = [2, 3]\n{subtasks}"));
    let package =
        || sandbox.run("contest package --config t.toml --seed 1 --zip --force --out-dir k");
    let zipped = |name| {
        let file = std::fs::File::open(sandbox.path("k/k.zip")).unwrap();
        std::io::read_to_string(zip::ZipArchive::new(file).unwrap().by_name(name).ok()?).ok()
    };
    package().says(&["DOMjudge ignores subtasks"]);
    let latex = sandbox.read(path);
    sandbox.write(path, format!("{latex}\nAnn has \\textbf{{$N \\le 10^9$}} toys. % draft\n"));
    assert_eq!(package().status, 0);
    let page = zipped("problem.html").unwrap();
    for part in
        ["Ann has <b>N ≤ 10<sup>9</sup></b> toys.", "<h2>Input</h2>", "Time limit", "Sample input"]
    {
        assert!(page.contains(part) && !page.contains("draft"), "{part}: {page}");
    }
    sandbox.write(path, "A toy:\n\\includegraphics{toy}\n");
    package().prints(2, "").says(&[path, "line 2", "\\includegraphics", "problem.pdf"]);
    sandbox.write("k/problem.pdf", "mine");
    assert_eq!(package().status, 0);
    assert_eq!([zipped("problem.pdf"), zipped("problem.html")], [Some("mine".into()), None]);
}
