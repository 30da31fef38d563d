//! Permutation puzzles: configs, goals, boards and moves.
#![no_main]

use std::time::Duration;

use puzzle_toolkit_core::{Budget, Random, text};
use puzzle_toolkit_permutation::{Config, Puzzle};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = text::decode(bytes.to_vec()) else { return };
    let (goal, rest) = text.split_once('=').unwrap_or((&text, &text));
    let turned = format!("puzzle = 'permutation'\ngoal = '''{goal}'''\nmoves.A = '(1 2)'");
    let configs = [Config::from_toml(&text), Config::on_grid(goal), Config::from_toml(&turned)];
    for Config { rules, .. } in configs.into_iter().flatten() {
        let budget = Budget::unlimited().with_time_limit(Duration::from_millis(5));
        let Ok(puzzle) = Puzzle::new(rules, &budget) else { continue };
        let (rules, board) = (puzzle.rules(), puzzle.random_board(&mut Random::new(1)));
        assert_eq!(rules.read_boards(&rules.listed(&board)).unwrap().boards, [board.clone()]);
        let read = rules.read_boards(rest).map(|it| it.boards).unwrap_or_default();
        for board in read.iter().take(2).chain([&board]) {
            let _ = (puzzle.explain(board, &budget), rules.play(board, rest, drop));
        }
    }
});
