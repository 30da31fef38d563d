//! The released types of the crates that re-export some from core, where `cargo semver-checks`
//! cannot follow them. If one is lost, this does not compile.

use std::any::type_name;

use puzzle_toolkit_blocks as blocks;
use puzzle_toolkit_fifteen as fifteen;

macro_rules! names {
    ($library:ident: $($name:ident),*) => {
        [$(type_name::<$library::$name>()),*]
    };
}

#[test]
fn every_released_type_is_still_there() {
    let tiles = names!(fifteen: AtDistance, Board, Boards, CachedTables, Class, Direction, Explanation,
        Goal, IllegalMove, Method, NoBoard, Notation, Puzzle, Replay, Rules, Size, Solution, Solver,
        Stage, StageKind, TableCache);
    let blocks = names!(blocks: Cell, Direction, IllegalMove, Metric, Move, Puzzle);
    let shared: Vec<_> = tiles.iter().filter(|name| blocks.contains(name)).collect();
    assert_eq!(shared, [&type_name::<puzzle_toolkit::Direction>()]);
}

#[test]
fn the_types_that_moved_work_as_they_did() {
    use fifteen::Direction::{Down, Left, Right, Up};
    assert_eq!((fifteen::Direction::ALL, Up.opposite()), ([Up, Left, Right, Down], Down));
    let board: fifteen::Board = "1 2/3 0".parse().unwrap();
    let fifteen::IllegalMove { number, reason, .. } =
        fifteen::Notation::Tiles.play("3 2", board.clone()).unwrap().illegal.unwrap();
    assert_eq!((number, reason.as_str()), (2, "tile 2 is not next to the blank"));
    assert!(
        fifteen::MoveWriter::new(Vec::new(), fifteen::Notation::Blank, board)
            .write(&[Down])
            .is_err()
    );

    let puzzle = blocks::Puzzle::from_toml("puzzle = 'blocks'\nstart = 'a.'\ngoal = '.a'").unwrap();
    let after = |way| puzzle.after(&blocks::Move::new("a", [way])).map(|it| it.is_solved());
    assert_eq!(after(blocks::Direction::Right), Ok(true));
    assert_eq!(after(blocks::Direction::Down), Err(blocks::IllegalMove::Wall));
}
