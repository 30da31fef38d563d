use serde_json::json;

use super::OLYMPIAD;
use crate::sandbox::Sandbox;

#[test]
fn the_worked_examples_score_and_count() {
    let sandbox = Sandbox::new();
    for (arguments, answer) in [
        ("MBZB BBZD", "2 1\n"),
        ("YYGB BOGP --colours BGKYROP", "1 1\n"),
        ("YYGB BYOK --config classic", "1 1\n"),
        ("YBGG 'yellow yellow blue blue' --config classic", "1 1\n"),
        ("123456 654321 --colours 123456", "0 6\n"),
        ("MBZB BBZD --black-only", "2\n"),
        ("MBZB BBZD --json", "{\"black\":2,\"white\":1}\n"),
    ] {
        sandbox.run(&format!("mastermind score {arguments}")).prints(0, answer);
    }
    sandbox
        .run("mastermind score 1123 1234 --config bulls-and-cows")
        .prints(2, "")
        .says(&["repeats"]);
    sandbox.pipe("mastermind count", OLYMPIAD).prints(0, "2\n");
    sandbox.pipe("mastermind count", "BPMD 2 2; PBMD 0 4; BPDM 4 0").prints(0, "1\n");
    sandbox
        .pipe("mastermind count --config classic --list", "BBBB 0 0; BBGG 0 1; BBKK 1 0; BBYY 1 1")
        .prints(0, "GYKY\nGYYK\nYGKY\nYGYK\n");
}

#[test]
fn flags_set_the_rules() {
    let sandbox = Sandbox::new();
    sandbox.write("own.toml", "puzzle = 'mastermind'\nlength = 3\ncolours = 'xy'");
    for (flags, clues, count) in [
        ("--colours 8", "0", "4096"),
        ("--colors 01", "011010 6 0", "1"),
        ("--colours 3 --no-repeats", "ABC 0 3", "2"),
        ("--config bulls-and-cows", "0000 1 0", "2016"),
        ("--config super --colours 2", "0", "32"),
        ("--config own.toml", "XXX 1 0", "3"),
        ("--black-only", "MMMM 0", "625"),
        ("--colours 10 --length 40", "0", "10000000000000000000000000000000000000000"),
    ] {
        sandbox.pipe(&format!("mastermind count {flags}"), clues).prints(0, &format!("{count}\n"));
    }
    for flags in ["--colours 37", "--length 65", "--colours 3 --no-repeats", "--config fifteen"] {
        sandbox.pipe(&format!("mastermind count {flags}"), "0").prints(2, "");
    }
}

#[test]
fn a_clash_is_named_after_the_zero() {
    let run = Sandbox::new().pipe("mastermind count", "ZPMD 2 1\nMMMM 1 0\nPMDB 1 3\nMMZZ 0 0");
    run.prints(0, "0\n").says(&["clues 1 (ZPMD 2 1) and 4 (MMZZ 0 0) clash"]);
    Sandbox::new().pipe("mastermind count", "ZPMD 3 1").prints(0, "0\n").says(&["clue 1"]);
}

#[test]
fn one_bad_file_does_not_stop_the_others() {
    let sandbox = Sandbox::new();
    sandbox.write("a", OLYMPIAD).write("b", "ZPMD 2\n").write("c", "0").write("out", "old");
    sandbox.run("mastermind count a b c").prints(2, "a: 2\nc: 1296\n").says(&["b: line 1"]);
    let objects = sandbox.run("mastermind count a b --json").json();
    assert_eq!(objects[0], json!({ "file": "a", "count": "2" }));
    assert!(objects[1]["file"] == "b" && objects[1]["error"].is_string());
    sandbox.run("mastermind count a b -o out").prints(2, "");
    assert_eq!(sandbox.read("out"), "old");
}

#[test]
fn the_judge_gets_its_files() {
    let sandbox = Sandbox::new();
    sandbox.run("mastermind count --judge").prints(2, "").says(&["krlogika.dat"]);
    sandbox.write("krlogika.dat", OLYMPIAD).run("mastermind count --judge").prints(0, "");
    assert_eq!(sandbox.read("krlogika.rez"), "2\n");
    assert_eq!(sandbox.list("."), ["krlogika.dat", "krlogika.rez"]);
}

#[test]
fn a_list_gives_its_count_unless_it_is_cut_short() {
    let list = |flags| {
        Sandbox::new().pipe(&format!("mastermind count --list --json {flags}"), OLYMPIAD).json()
    };
    assert_eq!(list("--limit 2"), [json!({ "codes": ["PBMD", "DPMB"], "count": "2" })]);
    assert_eq!(list("--limit 1"), [json!({ "codes": ["PBMD"] })]);
    let huge =
        Sandbox::new().pipe("mastermind count --colours 36 --length 64 --list --limit 2", "0");
    huge.prints(0, &format!("{0}A\n{0}B\n", "A".repeat(63)));
}

#[test]
fn an_explanation_and_a_sample_agree_with_the_list() {
    let sandbox = Sandbox::new();
    let explained = &sandbox.pipe("mastermind count --explain --json", OLYMPIAD).json()[0];
    assert_eq!(explained["after_each"], json!(["48", "2"]));
    assert_eq!(explained["places"][2], json!(["2", "0", "0", "0", "0", "0"]));
    assert!(
        sandbox
            .pipe("mastermind count --explain", OLYMPIAD)
            .stdout
            .contains("Place 3 is M (melns).")
    );
    let sample = sandbox.pipe("mastermind count --sample 40 --seed 1", OLYMPIAD).stdout;
    let times = |code| sample.lines().filter(|line| *line == code).count();
    assert!(times("PBMD") + times("DPMB") == 40 && (10..30).contains(&times("PBMD")));
    sandbox.pipe("mastermind count --sample 40 --seed 1 --threads 1", OLYMPIAD).prints(0, &sample);
}

#[test]
fn a_count_out_of_reach_prints_nothing_and_says_what_helps() {
    let sandbox = Sandbox::new();
    let game =
        sandbox.run("mastermind generate --colours 20 --length 40 --clues 6 --seed 1").stdout;
    sandbox
        .pipe("mastermind count --colours 20 --memory-limit 20M", &game)
        .prints(3, "")
        .says(&["--memory-limit"]);
    sandbox
        .pipe("mastermind count --colours 20 --time-limit 0.05", &game)
        .prints(3, "")
        .says(&["--time-limit"]);
}
