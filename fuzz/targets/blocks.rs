//! Block layouts, as configs, as the two drawings of one, and as plain grids under each kind of rules.
#![no_main]

use std::time::Duration;

use puzzle_toolkit_blocks::{Config, Metric, Puzzle};
use puzzle_toolkit_core::{Budget, text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = text::decode(bytes.to_vec()) else { return };
    let (start, goal) = text.split_once('=').unwrap_or((&text, &text));
    let drawn = format!("puzzle = 'blocks'\nstart = '''{start}'''\ngoal = '''{goal}'''");
    let rules = ["", "doors = { '-' = 'X' }", "movement = 'along'\nexit = 'right'"];
    let rules = rules.map(|keys| Config::from_toml(&format!("puzzle = 'blocks'\n{keys}")).unwrap());
    let read = rules.iter().filter_map(|rules| rules.read(&text).ok()).flat_map(|it| it.puzzles);
    for puzzle in read.chain(Puzzle::from_toml(&drawn)).take(8) {
        let again = Puzzle::from_toml(&puzzle.to_toml()).unwrap();
        assert_eq!((again.board(), again.goal()), (puzzle.board(), puzzle.goal()));
        let budget = Budget::unlimited().with_time_limit(Duration::from_millis(2));
        if let Ok(Some(moves)) = puzzle.solve(Metric::Moves, &budget) {
            assert!(
                moves.iter().fold(again, |puzzle, step| puzzle.after(step).unwrap()).is_solved()
            );
        }
    }
});
