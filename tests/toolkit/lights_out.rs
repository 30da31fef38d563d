//! The example is a whole command.

use std::path::Path;
use std::process::Command;

use crate::sandbox::Sandbox;

fn sandbox() -> Sandbox {
    // `cargo test` builds the examples, but not when it is told to run just these tests.
    let folder = Path::new(env!("CARGO_BIN_EXE_toolkit")).with_file_name("examples");
    let example = folder.join("lights_out").with_extension(std::env::consts::EXE_EXTENSION);
    if !example.exists() {
        let build = ["build", "--quiet", "--example", "lights_out"];
        assert!(Command::new(env!("CARGO")).args(build).status().unwrap().success());
    }
    Sandbox::new().running(example)
}

#[test]
fn it_has_every_verb() {
    let sandbox = sandbox();
    let solved = sandbox.run("solve --board 111/111/111");
    solved.says(&["5 moves, proved shortest"]);
    let verify = "verify --board 111/111/111 --moves-file -";
    sandbox.pipe(verify, &solved.stdout).prints(0, "solved in 5 moves\n");
    sandbox.pipe(verify, "b2").prints(1, "not solved: after 1 move the board is\n101\n000\n101\n");
    sandbox.pipe(verify, "b2 d1").prints(2, "").says(&["`d1` is not a move", "a1 b1 c1"]);
    sandbox.pipe("solvable", "10\n\n11\n").prints(1, "unsolvable\nsolvable\n");
    sandbox.run("census --board 00/00").prints(0, "0 1\n1 4\n2 6\n3 4\n4 1\nreachable 16\n");
    sandbox.run("solve --count-shortest --board 111/111/111").prints(0, "120\n");

    let boards = sandbox.run("generate --distance 4 --count 3 --seed 1").stdout;
    let lengths: Vec<_> =
        sandbox.pipe("solve --json", boards).json().iter().map(|it| it["length"].clone()).collect();
    assert_eq!(lengths, [4, 4, 4]);

    let game = sandbox.pipe("play --board 011/001/000 --seed 1", "hint\na1\nundo\nmove\n").stdout;
    assert!(
        game.contains("Hint: c1. The goal is 1 move away.") && game.contains("Solved in 1 move!")
    );
    for flags in ["", "--solve", "--solve --strip"] {
        let svg = sandbox.run(&format!("draw --board 111/111/111 {flags}")).stdout;
        let picture = roxmltree::Document::parse(&svg).unwrap();
        let lights = picture.descendants().filter(|node| node.has_tag_name("path")).count();
        assert_eq!(lights, if flags.is_empty() { 9 } else { 6 * 9 });
    }
}

#[test]
fn it_keeps_to_the_limits_and_points_at_bad_input() {
    let (sandbox, large) = (sandbox(), "--board 11111/11111/11111/11111/11111");
    sandbox.run(&format!("solvable {large} --threads 1")).prints(0, "solvable\n");
    sandbox.run(&format!("solve {large} --time-limit 0.01")).prints(3, "").says(&["--time-limit"]);
    let census = sandbox.run(&format!("census {large} --memory-limit 2M --json"));
    assert!(census.status == 3 && census.json()[0]["error"].is_string());
    sandbox.pipe("solve", "11\n1x\n").prints(2, "").says(&["line 2: `x` is not a cell"]);
}

#[test]
fn it_is_short_and_the_manual_quotes_it_truly() {
    let source = include_str!("../../examples/lights_out.rs");
    assert!(source.lines().count() <= 150);
    let page = include_str!("../../docs/adding-a-puzzle.md");
    let quotations = page.split("```rust\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    assert!(quotations.inspect(|code| assert!(source.contains(code), "{code}")).count() >= 5);
}
