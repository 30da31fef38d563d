use puzzle_toolkit_core::Replay;
use puzzle_toolkit_fifteen::{MoveWriter, Notation};

use super::*;

#[test]
fn what_is_written_plays_forwards_and_backwards_in_every_notation() {
    let (puzzle, budget) = (standard("4x7"), Budget::unlimited());
    for start in solvable_boards(&puzzle, 5) {
        let mut solver = Solver::new();
        let stages = solver.solve(&puzzle, &start, Method::Rows, &budget).unwrap().unwrap();
        let moves: Vec<_> = stages.flat_map(|stage| stage.unwrap().steps).collect();
        for notation in [Notation::Tiles, Notation::Blank, Notation::Slide] {
            let mut writer = MoveWriter::new(String::new(), notation, start.clone());
            moves.chunks(3).for_each(|some| writer.write(some.iter().copied()).unwrap());
            let text = writer.finish().unwrap();
            let forwards = notation.play(&text, &start, puzzle.goal()).unwrap();
            assert_eq!((&forwards.position, forwards.length), (puzzle.goal(), moves.len() as u64));
            let backwards = notation.play_backwards(&text, &start, puzzle.goal()).unwrap();
            assert!(forwards.has_arrived && backwards.has_arrived && backwards.position == start);
        }
    }
}

#[test]
fn moves_may_be_written_loosely() {
    let (start, end) = (board("0 1 2/4 5 3"), board("1 2 3/4 5 0"));
    let forms = [
        (Notation::Tiles, "1-2-3"),
        (Notation::Tiles, "[1, 2,\n 3] # done"),
        (Notation::Blank, "rrd"),
        (Notation::Blank, "R2 D"),
        (Notation::Slide, "L2U"),
        (Notation::Slide, "l,l,u"),
    ];
    for (notation, text) in forms {
        assert_eq!(notation.play(text, &start, &end).unwrap().position, end, "{text}");
    }
}

#[test]
fn play_stops_at_the_first_illegal_move() {
    let illegal = |replay: Replay<Board>| {
        replay.illegal.map(|it| (it.number, it.reason, replay.length)).unwrap()
    };
    let start = &board("0 1 2/4 5 3");
    let far = (2, "tile 3 is not next to the blank".to_owned(), 1);
    assert_eq!(illegal(Notation::Tiles.play("1 3 2", start, start).unwrap()), far);
    assert_eq!(illegal(Notation::Tiles.play("9", start, start).unwrap()).1, "there is no tile 9");
    let edge = (3, "no tile can slide left".to_owned(), 2);
    assert_eq!(illegal(Notation::Slide.play("L4000000000", start, start).unwrap()), edge);
    assert_eq!(illegal(Notation::Tiles.play_backwards("5 2 3 1", start, start).unwrap()).0, 3);
}

#[test]
fn what_is_no_move_is_an_error_even_after_an_illegal_one() {
    let start = &board("1 2/3 0");
    let error = |notation: Notation, text| notation.play(text, start, start).unwrap_err();
    assert!(error(Notation::Tiles, "U L").help().unwrap().contains("`notation = blank`"));
    assert_eq!(
        error(Notation::Tiles, "1\n2 é").to_string(),
        "line 2: `é` is not the number of a tile"
    );
    for text in ["3", "R0", "Ré", "R99999999999"] {
        assert!(error(Notation::Blank, text).cause().ends_with("is not a move"), "{text}");
    }
}
