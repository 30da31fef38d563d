//! Goals with letters, equal tiles and several blanks, and goals in files.

use puzzle_toolkit::core::Direction::Right;
use puzzle_toolkit::play::Command;
use puzzle_toolkit::{Budget, Family, Tiles};
use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn what_is_generated_is_solved_and_verified() {
    let sandbox = Sandbox::new();
    for goal in ["ABA/BA_", "'1 1 2/3 0 0'", "'cat dog/cat _'", "'A_B_A' --size 1x5", "🐈🐕/🐈_"]
    {
        for json in ["", "--json"] {
            let run = |words: &str| sandbox.run(&format!("fifteen {words} --goal {goal}"));
            run(&format!("generate --count 20 --seed 1 {json} -o boards")).prints(0, "");
            run("solve boards -o moves").prints(0, "");
            for flags in ["", "--reverse"] {
                let verified = run(&format!("verify boards --moves-file moves {flags}"));
                assert_eq!((verified.status, verified.stdout.lines().count()), (0, 20), "{goal}");
            }
        }
    }
}

#[test]
fn every_verb_but_tables_and_validate_takes_labels() {
    let run = |words: &str, input| {
        Sandbox::new().pipe(&format!("fifteen {words} --goal 'A<&/A__'"), input)
    };
    run("solvable", "<A&/A__").prints(0, "solvable\n");
    assert_eq!(run("solve --json", "A<&/_A_").json()[0]["moves"], json!(["A:L"]));
    run("solve --count-shortest", "A__/A<&").prints(0, "2\n");
    assert_eq!(run("census --json", "").json()[0]["reachable"], "180");
    assert!(run("draw --solve", "A_&/A<_").stdout.contains(">&lt;</text>"));
    assert!(run("play --board 'A<&/_A_'", "A\nleft\nquit\n").stdout.contains("Solved in 1 move"));
    run("solve --notation blank", "A<&/_A_").prints(2, "").says(&["several blanks"]);
    run("generate --unsolvable", "").prints(2, "").says(&["every board is solvable"]);
    for verb in ["tables build", "validate"] {
        run(verb, "").prints(2, "").says(&["numbered from 1 up"]);
    }
}

#[test]
fn a_goal_in_the_file_is_used_unless_another_is_set() {
    let run = |flags: &str| {
        Sandbox::new().pipe(&format!("fifteen solve {flags}"), "Start\n1 0\n2 3\nGoal\n0 1\n2 3\n")
    };
    run("").prints(0, "1\n").says(&["taken as the goal"]);
    run("--goal blank-first").prints(0, "1\n");
    run("--goal standard").prints(2, "").says(&["differs", "--goal"]);
    Sandbox::new().pipe("fifteen solve", "Goal:\nNO\nN_\n\nStart:\nN_\nNO\n").prints(0, "O\n");
}

#[test]
fn reading_keeps_to_the_memory_limit() {
    let boards = "AB/A_\n".repeat(200_000);
    let run = Sandbox::new().pipe("fifteen solvable --goal AB/A_ --memory-limit 4M", boards);
    run.prints(3, "").says(&["memory limit"]);
}

#[test]
fn with_several_blanks_the_arrows_move_the_tile_that_is_picked() {
    let mut game = Tiles::default()
        .board("Start\nA_A__\n_____\n\nGoal\nA___A\n_____")
        .unwrap()
        .play(1)
        .unwrap();
    for command in [Command::PickNext, Command::Arrow(Right), Command::Arrow(Right)] {
        game.run(command, &Budget::unlimited());
    }
    assert!(game.view().is_over, "{}", game.describe());
}
