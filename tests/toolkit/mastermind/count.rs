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
        ("--config bulls-and-cows --no-leading-zero", "1234 1 1", "660"),
        ("--colours 0-9 --no-leading-zero", "0", "9000"),
        ("--config lock", "0", "1000"),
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
fn repairs_are_named_after_the_zero_or_else_the_clash() {
    let (sandbox, swapped) = (Sandbox::new(), "ZPMD 2 1\nPMDB 3 1");
    for verb in ["count", "count --list", "count --explain", "count --sample 1", "hint"] {
        let run = sandbox.pipe(&format!("mastermind {verb} --json"), swapped);
        run.says(&["clue 2 (PMDB 3 1) would fit as 1 3"]);
        let likeliest = json!({ "clue": 2, "black": 1, "white": 3, "count": "2" });
        assert_eq!(run.json()[0]["repairs"][0], likeliest, "{verb}");
    }
    let run = sandbox.pipe("mastermind count --json", "MMMM 1 0; MMZZ 0 0; BBBB 1 0; BBSS 0 0");
    run.says(&["clues 1 (MMMM 1 0) and 2 (MMZZ 0 0) clash"]);
    assert_eq!(run.json(), [json!({ "count": "0", "repairs": [] })]);
}

#[test]
fn named_colours_serve_every_verb() {
    let sandbox = Sandbox::new();
    let run = |verb: &str| {
        sandbox.pipe(&format!("mastermind {verb} --colours red,blue,teal"), "red Red teal 1 2")
    };
    run("count --list").prints(0, "red teal red\nteal red red\n");
    sandbox.pipe("mastermind hint", "red blue teal red 1 1").says(&["--colours red,blue,teal"]);
    run("hint").prints(0, "red teal red\n");
    run("score 'red blue' 'teal red'").prints(0, "0 1\n");
    assert!(run("break 'teal blue'").stdout.ends_with("teal blue 2 0\n"));
    assert!(run("count --explain").stdout.contains("The code has no blue."));
    assert!(run("draw").stdout.contains("#008080"));
    assert!(run("play --mode maker --length 3").stdout.contains("red red teal: 1 black"));
}

#[test]
fn a_file_may_hold_several_games() {
    let games = "3\n1\nABC 1 1\n0\n1\nAAA 3 0";
    Sandbox::new().pipe("mastermind count --colours 3", games).prints(0, "6\n27\n1\n");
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
        .says(&["--memory-limit", "over a minute; --estimate"]);
    sandbox
        .pipe("mastermind count --colours 20 --time-limit 0.05", &game)
        .prints(3, "")
        .says(&["--time-limit"]);
}

#[test]
fn an_estimate_is_exact_where_that_is_quick_and_else_an_interval() {
    let sandbox = Sandbox::new();
    sandbox.pipe("mastermind count --estimate", OLYMPIAD).prints(0, "2\n");
    let exact = json!({ "exact": true, "estimate": "2", "low": "2", "high": "2" });
    assert_eq!(sandbox.pipe("mastermind count --estimate --json", OLYMPIAD).json(), [exact]);
    let game =
        sandbox.run("mastermind generate --colours 26 --length 32 --clues 3 --seed 1").stdout;
    let text = sandbox.pipe("mastermind count --colours 26 --estimate --seed 1", &game).stdout;
    let json =
        &sandbox.pipe("mastermind count --colours 26 --estimate --seed 1 --json", &game).json()[0];
    let [middle, low, high] = ["estimate", "low", "high"].map(|key| json[key].as_str().unwrap());
    assert_eq!(
        (text, &json["exact"]),
        (format!("about {middle} ({low} to {high})\n"), &json!(false))
    );
    let hint = &sandbox.pipe("mastermind hint --colours 26 --json", &game).json()[0];
    assert!(
        hint["guess"].is_string() && hint["estimate"].is_string() && hint.get("count").is_none()
    );
}
