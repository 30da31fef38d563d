//! What the toolkit prints reads back.

use crate::sandbox::Sandbox;

#[test]
fn numbered_steps_are_verified() {
    let sandbox = Sandbox::new();
    sandbox.write("three", "8 6 7/2 5 4/3 0 1\n1 2/3 0\n1 2/0 3");
    for (family, rules, due) in [
        ("fifteen", "three", "solved in 31 moves\nsolved in 0 moves\nsolved in 1 move\n"),
        ("fifteen", "--board 1,2/0,3 --notation blank", "solved in 1 move\n"),
        ("fifteen", "--board A_A/_B_ --goal ___/ABA", "solved in 2 moves\n"),
        ("blocks", "--config dads", "solved in 59 moves\n"),
        ("blocks", "--config rush-hour", "solved in 51 moves\n"),
    ] {
        let steps = sandbox.run(&format!("{family} solve {rules} --steps")).stdout;
        sandbox.pipe(&format!("{family} verify {rules} --moves-file -"), steps).prints(0, due);
    }
    let wrong = sandbox.run("fifteen verify --board 1,2/0,3 --moves '1. slide 3 up'");
    assert!(wrong.status == 1 && wrong.stdout.contains("tile 3 cannot slide up"));
}

#[test]
fn generated_games_are_counted() {
    let sandbox = Sandbox::new();
    for (rules, length, count) in [
        ("--colours 2", "--length 2 --clues 5", 50_000),
        ("--colours 0-9", "--length 1", 300),
        ("--colours 0-9 --black-only", "--length 1", 300),
        ("--colours 0-2 --length 1", "", 300),
        ("--colours 36", "--length 2", 300),
    ] {
        let generate = format!("mastermind generate {rules} {length} --count {count} --seed 1");
        let counts =
            sandbox.pipe(&format!("mastermind count {rules}"), sandbox.run(&generate).stdout);
        let games = sandbox.run(&format!("{generate} --json")).json();
        let due = games.iter().map(|game| game["count"].as_str().unwrap());
        assert!(
            games.len() == count && counts.stdout.lines().eq(due),
            "{rules}: {}",
            counts.stderr
        );
    }
}

#[test]
fn a_sign_moves_a_car_along_its_length() {
    let verify = |rules: &str, moves: &str| {
        let board = "..B.../..B.../XXB.../....../....../......";
        Sandbox::new().run(&format!("blocks verify {rules} --board {board} --moves '{moves}'"))
    };
    verify("--config rush-hour", "B+3, B-1 B+1,X+4").prints(0, "solved in 2 moves\n");
    verify("--config rush-hour", "BD3 XR4").prints(0, "solved in 2 moves\n");
    assert!(verify("--config rush-hour", "B-1").stdout.contains("move 1 is illegal"));
    verify("--config rush-hour", "B+0").prints(2, "");
    verify("--goal ....../....../....XX/....../....../......", "B+3")
        .prints(2, "")
        .says(&["+ and - work only"]);
}

#[test]
fn a_named_car_is_kept_in_new_puzzles() {
    let (sandbox, rules) = (Sandbox::new(), "--config rush-hour --car x");
    let generate = format!(
        "blocks generate {rules} --board ....../....../xx..../....../....../.....# --distance 4 --seed 1"
    );
    for (flags, read_with) in [("", ""), ("--count 2", rules)] {
        let made = sandbox.run(&format!("{generate} {flags}")).stdout;
        assert_eq!(
            sandbox.pipe(&format!("blocks solve {read_with} --json -"), made).json()[0]["length"],
            4
        );
    }
}

#[test]
fn a_file_of_cards_may_be_larger_than_a_config() {
    let cards = "ooooooooooooooooAAoooooooooooooooooo\n".repeat(18_000);
    let run = Sandbox::new().pipe("blocks solve --config rush-hour -", cards);
    assert_eq!((run.status, run.stdout.lines().count()), (0, 18_000));
}
