use crate::sandbox::Sandbox;

const GAME: &str = "2\nZPMD\n2\n1\nPMDB\n1\n3\n";

#[test]
fn each_fault_gets_a_line() {
    let sandbox = Sandbox::new();
    std::fs::create_dir_all(sandbox.path("old/deep")).unwrap();
    sandbox.write("old/1.dat", GAME).write("old/1.rez", "2\r\n");
    sandbox.write("old/2.in", GAME).write("old/2.out", "3\n").write("old/3.DAT", GAME);
    sandbox.write("old/deep/k.i01a", GAME.replace('\n', "\r\n")).write("old/deep/k.o01a", "2");
    sandbox.write("old/deep/k.i01b", b"\xff").write("old/notes.txt", "no test");
    let run = sandbox.run("contest check old --config krlogika");
    assert_eq!(
        (run.status, run.stdout.replace('\\', "/").as_str()),
        (
            1,
            "old/2.in: wrong answer: stored `3`, but it is `2`
old/3.DAT: no answer file
old/deep/k.i01a: invalid: line 1: there is a carriage return; lines end in LF
old/deep/k.i01b: invalid: line 1: this is not UTF-8 text
5 tests: 2 invalid, 2 with a wrong or missing answer\n"
        )
    );
    let tests = sandbox.run("contest check old --config krlogika --json").json();
    let keys: Vec<_> = tests.iter().map(|it| format!("{} {}", it["valid"], it["right"])).collect();
    assert_eq!(keys, ["true true", "true false", "true false", "false true", "false null"]);
}

#[test]
fn a_folder_is_for_check_and_must_hold_tests() {
    let sandbox = Sandbox::new();
    sandbox.run("contest check . --config krlogika").prints(2, "").says(&["no tests"]);
    sandbox.write("broken.zip", "PK");
    sandbox.run("contest check . --config krlogika").prints(2, "").says(&["broken.zip"]);
    for verb in ["mastermind count", "fifteen solvable"] {
        sandbox.run(&format!("{verb} .")).prints(2, "").says(&["contest check"]);
    }
}
