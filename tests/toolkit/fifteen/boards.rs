//! `solvable`, `generate` and `census`.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn solvable_answers_for_each_board_of_each_file() {
    let sandbox = Sandbox::new();
    sandbox.write("two", "1 2\n3 0\n\n2 1\n3 0\n").write("bad", "1 2\n2 0\n");
    sandbox.write("windows", b"\xef\xbb\xbfMy board\r\n1;2;3\r\n4;;5\r\n");
    sandbox.run("fifteen solvable two").prints(1, "solvable\nunsolvable\n");
    sandbox
        .run("fifteen solvable bad windows")
        .prints(2, "windows: solvable\n")
        .says(&["bad: line 2: 2 appears twice, and 3 is missing", "skipped the title `My board`"]);
    let objects = sandbox.run("fifteen solvable --json windows bad").json();
    assert_eq!(objects[0], json!({ "file": "windows", "solvable": true, "rows": 2, "cols": 3 }));
    assert!(objects[1]["file"] == "bad" && objects[1]["error"].is_string());
}

#[test]
fn bad_input_leaves_the_output_file_as_it_was() {
    let sandbox = Sandbox::new();
    sandbox.write("out", "old");
    sandbox.pipe("fifteen solvable -o out", "1 2\n3 0\n\n1 2\n3 3\n").prints(2, "");
    sandbox.run("fifteen generate -o out --size 99999x99999").prints(2, "").says(&["limit"]);
    sandbox.run("fifteen generate -o out --size 1x2 --unsolvable").prints(2, "");
    assert_eq!((sandbox.read("out"), sandbox.list(".").len()), ("old".to_owned(), 1));
}

#[test]
fn flags_override_the_config() {
    let sandbox = Sandbox::new();
    sandbox.write("own.toml", "puzzle = \"fifteen\"\nsize = \"3x3\"\ngoal = \"spiral\"\n");
    let run = |flags: &str| sandbox.run(&format!("fifteen solvable {flags}"));
    run("--config own.toml --board 123804765").prints(0, "solvable\n");
    run("--config own.toml --board 123804765 --goal standard").prints(1, "unsolvable\n");
    run("--config own.toml --board '1 2/0 3' --size 2x2").prints(0, "solvable\n");
    run("--config fifteen --board '2 1/3 0' --goal '2 1/0 3'").prints(0, "solvable\n");
    run("--config eight --board '1 2/3 0'").prints(2, "").says(&["2x2", "3x3"]);
    run("--goal spirl --board 1230").prints(2, "").says(&["did you mean `spiral`?"]);
    sandbox.run("config check own.toml").prints(0, "valid: fifteen, 3x3, spiral goal\n");
}

#[test]
fn an_explanation_shows_the_counts_and_a_swap() {
    let run = Sandbox::new().run("fifteen solvable --explain --board '1 2 3 4/5 6 0 7/8 9 11 10'");
    assert!(run.stdout.starts_with("solvable\n") && run.stdout.contains("1 + 1 = 2"));
    let run = Sandbox::new().run("fifteen solvable --explain --json --board 123456870");
    assert_eq!((run.status, &run.json()[0]["swap"]), (1, &json!([8, 7])));
}

#[test]
fn a_seed_gives_the_same_boards_for_ever() {
    let golden = [
        ("", "13 12 3 7/1 2 15 8/0 10 9 5/4 14 6 11"),
        ("--size 2x3 --count 2", "5 3 1/0 2 4//1 2 3/4 0 5"),
        ("--size 3x3 --goal spiral --unsolvable", "1 0 3/6 5 2/7 8 4"),
        ("--size 2x4 --any", "1 4 7 5/2 0 3 6"),
        ("--size 1x5", "1 5/1 2 3 0 4"),
        ("--size 4x1 --unsolvable", "4 1/2/3/1/0"),
        ("--size 2x4 --distance 20", "4 1 7 2/6 0 5 3"),
        ("--size 3x4 --distance 25", "0 1 10 2/5 9 8 3/6 11 4 7"),
        (
            "--size 6x6 --distance 24",
            "1 2 3 4 5 6/7 8 9 10 11 12/13 14 15 22 16 17/19 20 27 29 35 21/25 26 34 23 0 18/31 32 28 33 30 24",
        ),
    ];
    for (flags, boards) in golden {
        let run = Sandbox::new().run(&format!("fifteen generate --seed 1 {flags}"));
        run.prints(0, &(boards.replace('/', "\n") + "\n"));
    }
}

#[test]
fn whatever_is_generated_reads_back_the_same() {
    let sandbox = Sandbox::new();
    for size in ["1x1", "1x2", "2x1", "1x4", "4x1", "1x9", "2x2", "2x4", "4x2", "3x3", "4x4"] {
        let generate = format!("fifteen generate --any --count 30 --seed 2 --size {size}");
        let (text, meant) =
            (sandbox.run(&generate).stdout, sandbox.run(&(generate + " --json")).json());
        let read = sandbox
            .write("none", "\n".repeat(30))
            .pipe("fifteen verify --json --moves-file none", text);
        let boards = |objects: &[serde_json::Value]| {
            objects.iter().map(|it| it["board"].clone()).collect::<Vec<_>>()
        };
        assert_eq!((meant.len(), boards(&read.json())), (30, boards(&meant)), "{size}");
    }
}

#[test]
fn each_generated_file_comes_with_its_answer() {
    let sandbox = Sandbox::new();
    let generate = "fifteen generate --any --size 2x3 --count 4 --seed 1 --out-dir tests";
    sandbox.run(generate).prints(0, "");
    assert_eq!(sandbox.list("tests").len(), 9);
    for number in 1..=4 {
        let answer = sandbox.run(&format!("fifteen solvable tests/0{number}.dat")).stdout;
        assert_eq!(answer, sandbox.read(&format!("tests/0{number}.rez")));
    }
    sandbox.run(generate).prints(2, "").says(&["--force"]);
}

#[test]
fn a_distance_that_no_board_has_is_refused() {
    Sandbox::new()
        .run("fifteen generate --size 2x3 --distance 22")
        .prints(2, "")
        .says(&["no board"]);
}

#[test]
fn the_census_counts_or_says_why_not() {
    let run = |flags: &str| Sandbox::new().run(&format!("fifteen census {flags}"));
    run("--size 1x4").prints(0, "0 1\n1 1\n2 1\n3 1\nreachable 4\nclasses 6\n");
    let depths = ["1", "2", "2", "2", "2", "2", "1"];
    assert_eq!(
        run("--size 2x2 --json").json(),
        [json!({ "depths": depths, "reachable": "12", "classes": "2" })]
    );
    run("--size 4x4")
        .prints(3, "")
        .says(&["20922789888000 positions", "2 classes of 10461394944000"]);
    run("--size 5000x5000").prints(3, "").says(&["25000000! positions"]);
    run("").prints(2, "").says(&["--size"]);
}

#[test]
fn beside_another_blank_x_and_b_are_tiles() {
    let sandbox = Sandbox::new();
    for (goal, board, length) in
        [("BBB/BBB/BB_", "_BB/BBB/BBB", 4), ("X_/__", "__/_X", 2), ("1 2/x x", "1 x/x 2", 1)]
    {
        let solution =
            sandbox.run(&format!("fifteen solve --json --goal '{goal}' --board '{board}'"));
        assert_eq!(solution.json()[0]["length"], length, "{goal}");
    }
    sandbox.run("fifteen solvable --goal '1 2/X _' --board '2 1/X _'").prints(1, "unsolvable\n");
    sandbox.run("fifteen census --goal blank_first").says(&["did you mean `blank-first`?"]);
}
