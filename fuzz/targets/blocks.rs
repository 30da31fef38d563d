//! Block layouts, as whole configs and as the two drawings alone.
#![no_main]

use std::time::Duration;

use puzzle_toolkit_blocks::{Metric, Puzzle};
use puzzle_toolkit_core::{Budget, text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = text::decode(bytes.to_vec()) else { return };
    let (start, goal) = text.split_once('=').unwrap_or((&text, &text));
    let drawn = format!("puzzle = 'blocks'\nstart = '''{start}'''\ngoal = '''{goal}'''");
    for puzzle in [&text, &drawn].into_iter().filter_map(|text| Puzzle::from_toml(text).ok()) {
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
