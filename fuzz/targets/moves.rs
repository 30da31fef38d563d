//! Moves of tiles, with numbers or labels, and of blocks.
#![no_main]

use std::sync::LazyLock;

use puzzle_toolkit_blocks::read_moves;
use puzzle_toolkit_core::text;
use puzzle_toolkit_fifteen::{Goal, LabelledPuzzle, Notation, Puzzle, Size};

static BLOCKS: LazyLock<puzzle_toolkit_blocks::Puzzle> = LazyLock::new(|| {
    puzzle_toolkit_blocks::Puzzle::from_toml(include_str!("../../configs/ane-rouge.toml")).unwrap()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = text::decode(bytes.to_vec()) else { return };
    let tiles = Puzzle::standard(Size::new(3, 4).unwrap());
    for notation in [Notation::Tiles, Notation::Blank, Notation::Slide] {
        let Ok(replay) = notation.play(&text, tiles.goal(), tiles.goal()) else { continue };
        assert!(tiles.is_solvable(&replay.position));
        if replay.illegal.is_none() {
            assert!(
                notation.play_backwards(&text, tiles.goal(), &replay.position).unwrap().has_arrived
            );
        }
    }
    for goal in ["ABA/B_A", "A_B/_AU", "red 1 _/red 10 x"] {
        let Ok(Goal::Board(goal)) = Goal::read(goal, None) else { panic!("{goal}") };
        let puzzle = LabelledPuzzle::new(goal.clone());
        for notation in [Notation::Tiles, Notation::Blank, Notation::Slide] {
            let replays =
                [notation.play(&text, &goal, &goal), notation.play_backwards(&text, &goal, &goal)];
            assert!(replays.iter().flatten().all(|replay| puzzle.is_solvable(&replay.position)));
        }
    }
    let mut blocks = BLOCKS.clone();
    let _ = text::solutions(&text).count();
    for step in read_moves(&text).map_while(Result::ok) {
        assert_eq!(read_moves(&step.to_string()).collect::<Vec<_>>(), [Ok(step.clone())]);
        blocks = blocks.after(&step).unwrap_or(blocks);
    }
});
