//! Whole games in plain lines. The screens are tested beside their code.

use std::io::{BufRead, BufReader, Write};

use crate::sandbox::{Run, Sandbox};

#[track_caller]
fn assert_shows(run: &Run, phrases: &[&str]) {
    assert_eq!(run.status, 0, "{run:?}");
    let mut rest = run.stdout.as_str();
    for phrase in phrases {
        rest =
            rest.split_once(phrase).unwrap_or_else(|| panic!("no {phrase:?} in {}", run.stdout)).1;
    }
    assert!(!run.stdout.contains('\x1b'));
}

/// Talks to `play`: `reply` sees each line, and may answer it.
fn converse(
    sandbox: &Sandbox,
    arguments: &str,
    mut reply: impl FnMut(&str) -> Option<String>,
) -> String {
    let mut child = sandbox.command(arguments).spawn().unwrap();
    let (mut input, mut transcript) = (child.stdin.take().unwrap(), String::new());
    for line in BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap) {
        let answer = if line == "Type new or quit:" { Some("quit".into()) } else { reply(&line) };
        answer.into_iter().for_each(|answer| writeln!(input, "{answer}").unwrap());
        transcript += &(line + "\n");
    }
    assert!(child.wait().unwrap().success());
    transcript
}

#[test]
fn following_the_hints_breaks_the_code_and_the_saved_game_is_a_clue_file() {
    let (sandbox, mut hint) = (Sandbox::new(), None);
    let transcript = converse(&sandbox, "mastermind play --seed 3 --rows 5 -o game.txt", |line| {
        if let Some(guess) = line.strip_prefix("Hint: try ") {
            hint = Some(guess[..4].to_owned());
        }
        (line == "Your guess:").then(|| hint.take().unwrap_or("hint".into()))
    });
    assert!(
        transcript.contains("Broken in")
            && transcript.contains("the best guess leaves 256 at most")
    );
    sandbox.run("mastermind count game.txt").prints(0, "1\n");
}

#[test]
fn the_computer_plays_the_game_of_each_strategy() {
    let sandbox = Sandbox::new();
    for strategy in ["simple", "knuth", "most-parts", "pairs", "elimination"] {
        let rules = format!("--config classic --strategy {strategy}");
        converse(
            &sandbox,
            &format!("mastermind play {rules} --rows 20 --mode maker -o game.txt"),
            |line| {
                let guess = line.strip_prefix("Black and white pegs for ")?.replace(':', "");
                Some(sandbox.run(&format!("mastermind score --config classic YGKY {guess}")).stdout)
            },
        );
        let expected = sandbox.run(&format!("mastermind break YGKY {rules}")).stdout;
        let words = |text: &str| text.split_whitespace().map(str::to_owned).collect::<Vec<_>>();
        assert_eq!(words(&sandbox.read("game.txt"))[1..], words(&expected), "{strategy}");
    }
}

#[test]
fn rows_run_out_and_bad_guesses_cost_none() {
    let run =
        Sandbox::new().pipe("mastermind play --seed 1 --rows 2", "MM\r\ncount\nMMMM\nMMMM\nZZZZ\n");
    assert_shows(
        &run,
        &["2 pegs, not 4", "1296 codes left.", "Row 1,", "The secret was", "The game is over"],
    );
}

#[test]
fn a_clash_names_the_rows_that_may_be_wrong() {
    let lines = "MMMM 0 0\nZZZZ 1 0\nMMZZ 0 0\n1 1\nedit 9 0 0\nedit 1 3 3\ndelete 3\ncount\n";
    let run = Sandbox::new().pipe("mastermind play --seed 1 --mode maker", lines);
    let phrases = [
        "may be row 2 or row 3.",
        "row 2 would fit as 0 0",
        "here is no guess to answer",
        "has 3 rows",
        "more than 4 pegs",
        "256 codes left.",
    ];
    assert_shows(&run, &phrases);
}

#[test]
fn a_secret_is_not_shown_before_its_round_ends() {
    let run = Sandbox::new()
        .pipe("mastermind play --mode two-players --rows 1", "PPDX\nPPDD\nMMMM\nSSSS\nSSSS\n");
    let (before, _) = run.stdout.split_once("No rows are left").unwrap();
    assert!(!before.contains("PPD"), "{before}");
    assert_shows(
        &run,
        &["Player 1 scores 2.", "Player 2, your secret:", "player 1: 2, player 2: 1"],
    );
}

#[test]
fn tiles_are_moved_undone_and_solved() {
    let lines = "1\n7 4\n4\nundo\nrestart\nhint\nsolve\n";
    let run = Sandbox::new().pipe("fifteen play --board '1 2 3/4 5 6/0 7 8'", lines);
    let hint = "Hint: 7 left. The goal is 2 moves away.";
    assert_shows(
        &run,
        &["1 is not next", "4 is not next", "1 move\n", "0 moves", hint, "Solved in 2 moves!"],
    );
    let run = Sandbox::new().pipe("fifteen play --board '2 1/3 0'", "hint\n");
    assert_shows(
        &run,
        &["This board cannot be solved, whatever", "This position cannot be solved."],
    );
}

#[test]
fn every_new_game_can_be_solved() {
    for game in ["fifteen play --size 2x3", "fifteen play --size 1x4", "blocks play --config dads"]
    {
        let run = Sandbox::new().pipe(&format!("{game} --seed 1"), "solve\nnew\n".repeat(3));
        assert_eq!(run.stdout.matches("Solved in").count(), 3, "{run:?}");
    }
}

#[test]
fn blocks_are_counted_in_their_metric() {
    let sandbox = crate::blocks::with_puzzle("ab./...", ".../..a");
    let run =
        sandbox.pipe("blocks play --config p.toml --metric slides", "a:R\na:D\nhint\na:R\na:R\n");
    assert_shows(
        &run,
        &["Piece `b` is in the way.", "Hint: a:RR (right, right).", "Solved in 2 slides!"],
    );
}

#[test]
fn input_that_is_no_text_ends_the_game() {
    let run = Sandbox::new().pipe("mastermind play --seed 1", vec![b'M'; 2 << 20]);
    assert_eq!(run.says(&["longer than the limit"]).status, 2);
}

#[test]
fn a_lettered_tile_wins_over_the_command_that_it_spells() {
    let run = Sandbox::new().pipe("fifteen play --goal HQ/U_ --board HQ/_U", "U\n");
    assert_shows(&run, &["Solved in 1 move!"]);
}

#[test]
fn every_game_with_a_guess_is_saved() {
    let sandbox = Sandbox::new();
    let typed = "BBGG\nnew\nnew\nKKYY\nRRRR\nundo\nnew\nquit\n";
    sandbox.pipe("mastermind play --config classic --seed 1 -o g.txt", typed);
    let saved = sandbox.read("g.txt");
    assert_eq!(saved.lines().filter(|line| line.len() == 4).collect::<Vec<_>>(), ["BBGG", "KKYY"]);
    assert_eq!(sandbox.run("mastermind count --config classic g.txt").stdout.lines().count(), 2);
}
