//! Tile boards and goals, with numbers or labels: whatever is read is written and read back alike.
#![no_main]

use std::sync::LazyLock;

use puzzle_toolkit_contest::BoardFormat;
use puzzle_toolkit_core::text;
use puzzle_toolkit_fifteen::{Board, Boards, Goal, Notation, Size};

static TASK: LazyLock<BoardFormat> = LazyLock::new(|| {
    BoardFormat::from_toml(include_str!("../../configs/tiles-contest.toml")).unwrap()
});

static GOALS: LazyLock<[Board; 3]> = LazyLock::new(|| {
    ["RAT/EA_", "red red/Red _", "1 1 2/_ _ 10"].map(|text| match Goal::read(text, None) {
        Ok(Goal::Board(goal)) => goal,
        other => panic!("{other:?}"),
    })
});

fn sorted(board: &Board) -> Vec<u32> {
    let mut cells = board.cells().to_vec();
    cells.sort_unstable();
    cells
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let strict = TASK.validate(bytes);
    let Ok(text) = text::decode(bytes.to_vec()) else { return };
    if let Ok(board) = strict {
        assert_eq!(Boards::read(&text, None).and_then(Boards::single), Ok(board));
    }
    for goal in GOALS.iter() {
        let Ok(boards) = Boards::read_like(&text, goal) else { continue };
        for board in boards.iter().filter(|_| boards.goal().is_none()) {
            assert_eq!(sorted(&board), sorted(goal));
            assert_eq!(
                Boards::read_like(&board.to_string(), goal).and_then(Boards::single),
                Ok(board)
            );
        }
    }
    for size in [None, Size::new(2, 3).ok(), Size::new(4, 1).ok()] {
        if let Ok(Goal::Board(goal)) = Goal::read(&text, size) {
            let _ = (Boards::read_like(&text, &goal), Notation::Tiles.play(&text, &goal, &goal));
        }
        let Ok(boards) = Boards::read(&text, size) else { continue };
        for board in boards.iter() {
            assert!(boards.goal().is_none_or(|goal| goal.size() == board.size()));
            assert!(size.is_none_or(|size| size == board.size()));
            assert_eq!(
                Boards::read_like(&board.to_task_file(), &board).and_then(Boards::single),
                Ok(board)
            );
        }
    }
});
