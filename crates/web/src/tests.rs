use puzzle_toolkit::Budget;
use puzzle_toolkit::core::Random;
use puzzle_toolkit::play::Board;

use crate::batch::Form;
use crate::link::Patch;
use crate::puzzle::Position;
use crate::{Action, Desk};

fn desk() -> Desk {
    Desk::new(Budget::unlimited())
}

fn link(path: &str, patch: &Patch) -> String {
    let keys: Vec<_> = patch.iter().filter(|(_, value)| !value.is_empty()).collect();
    format!("{path}?{}&v=1", serde_urlencoded::to_string(keys).unwrap())
}

fn labels(position: Position) -> String {
    let Position::Grid { board, .. } = position else { panic!("no grid") };
    let row = |row: &Vec<puzzle_toolkit::Square>| row.iter().map(|it| it.label()).collect();
    board.squares.iter().map(row).collect::<Vec<String>>().join("/")
}

/// These were released, so they must mean the same for ever.
#[test]
fn released_links_keep_their_meaning() {
    for (link, count) in [
        ("/mastermind", 1296u32),
        ("/mastermind?rows=BBGG+1+1&v=1", 208),
        ("/mastermind?config=krlogika&rows=ZPMD+2+1,PMDB+1+3&v=1", 2),
        ("/mastermind?colours=red,teal&length=2&black-only=true&rows=red+red+1&v=1", 2),
        ("/mastermind?config=lock&no-repeats=true&no-leading-zero=true&v=1", 648),
    ] {
        assert_eq!(desk().hint(link).unwrap().hint.count, Some(count.into()), "{link}");
    }
    for (link, length, instruction) in [
        ("/tiles/solve?size=2x3&board=1+2+3/.+4+5&step=1&v=1", 2, "slide 5 left"),
        ("/tiles/solve?size=2x2&goal=blank-first&board=1+3/2+.&moves=3&v=1", 1, "slide 1 right"),
        ("/blocks/solve?board=X+X+./.+.+.&goal=.+.+./.+X+X&moves=X:D&v=1", 1, "slide X right"),
    ] {
        let frame = desk().solution(link).unwrap().unwrap();
        assert_eq!((frame.length, frame.instruction.unwrap().as_str()), (length, instruction));
    }
    let link = "/tiles/generate?size=2x4&seed=1&count=1&v=1";
    assert_eq!(desk().generate(link, Form::Text).unwrap().0[0].1, "1 4 7 5\n2 0 3 6\n");
    let turn = desk().play("/mastermind/play?seed=1&moves=BBGG&v=1", Action::Look).unwrap();
    assert_eq!(turn.message, "Row 1, BBGG: 1 black, 0 white.");
}

#[test]
fn a_link_that_is_cut_anywhere_in_its_keys_is_refused() {
    let link = "/mastermind?config=krlogika&rows=ZPMD+2+1,PMDB+1+3&v=1";
    for end in link.find('?').unwrap() + 1..link.len() {
        assert!(desk().look(&link[..end]).unwrap_err().cause().contains("damaged"), "{end}");
    }
}

#[test]
fn a_damaged_link_gets_its_cause() {
    for (link, cause) in [
        ("/chess", "names no puzzle"),
        ("/tiles?size=2x2&v=2", "newer release"),
        ("/tiles?shape=2x2&v=1", "unknown field `shape`"),
        ("/tiles?size=2x2&size=3x3&v=1", "duplicate field `size`"),
        ("/tiles?size=5000x5000&v=1", "up to 2500 cells"),
        ("/tiles?size=2x2&board=1+1/2+.&v=1", "1 appears twice"),
        ("/tiles?size=2x2&moves=3,2,9&v=1", "move 2 cannot be made"),
        ("/mastermind?seed=-1&v=1", "invalid digit"),
    ] {
        let error = desk().play(link, Action::Look).unwrap_err();
        assert!(error.cause().contains(cause), "{link}: {error}");
    }
}

#[test]
fn what_is_read_is_what_its_link_holds() {
    let along = "puzzle = 'blocks'\nmovement = 'along'\nstart = 'XX.'\ngoal = '.XX'";
    for (path, from, text, board) in [
        ("/tiles", "?size=4x4&v=1", "1 4\n1 2 3 0", "123."),
        ("/tiles", "?goal=spiral&v=1", "Goal\n0 1\n2 3\n\n1 0\n2 3", "1./23"),
        ("/tiles", "?goal=AA/B_&v=1", "A_/BA", "A./BA"),
        ("/blocks", "?config=ane-rouge&v=1", "XXa\nb..\n\n...\n.XX", "XXa/b.."),
        ("/blocks", "?config=rush-hour&v=1", "...B\nAA.B\n....\n....", "...B/AA.B/..../...."),
        ("/blocks", "", along, "XX."),
    ] {
        let found = desk().read(&format!("{path}{from}"), "it", text.as_bytes()).unwrap();
        let link = link(path, &found.choices[0].patch);
        assert_eq!(labels(desk().look(&link).unwrap()), board);
        assert!(desk().verdict(&link).unwrap().solvable, "{link}");
    }
}

#[test]
fn a_linked_card_is_as_it_was_drawn() {
    for board in ["AA..../....../....../....../....../......", "W..../.XX../....."] {
        let link = format!("/blocks?config=rush-hour&board={board}&v=1");
        assert_eq!(labels(desk().look(&link).unwrap()), board);
    }
}

#[test]
fn rows_read_back_under_any_rules() {
    for rules in ["colours=0-9&length=1", "colours=01&length=2&black-only=true", "colours=red,blue"]
    {
        let link = format!("/mastermind?{rules}&count=20&v=1");
        let file = desk().generate(&link, Form::Text).unwrap().0.remove(0).1;
        let choices = desk().read(&link, "it", file.as_bytes()).unwrap().choices;
        assert_eq!(choices.len(), 20);
        for (choice, game) in choices.iter().zip(file.split("\n\n")) {
            let link = format!("/mastermind?{rules}&rows={}&v=1", choice.patch["rows"]);
            let Ok(Position::Pegs { board, .. }) = desk().look(&link) else { panic!("{link}") };
            assert_eq!(board.rows.len().to_string(), game.lines().next().unwrap());
        }
    }
}

#[test]
fn a_game_resumed_from_its_link_is_the_game_that_was_played() {
    let mut random = Random::new(1);
    for start in [
        "/tiles/play?size=3x4",
        "/tiles/play?goal=A+A+B/_+B+_",
        "/blocks/play?config=dads",
        "/blocks/play?config=rush-hour",
    ] {
        let (mut kept, mut moves, mut most) = (desk(), String::new(), 0);
        for _ in 0..150 {
            let mut spot = || (random.below(5), random.below(5));
            let (from, to) = (spot(), spot());
            let action = match random.below(40) {
                0 => Action::Type("/restart".into()),
                1..5 => Action::Type("/undo".into()),
                5..10 => Action::Preview(from, to),
                10..20 => Action::Arrow(b"UDLR"[from.0 % 4].into()),
                20..25 => Action::Drag(from, from),
                _ => Action::Drag(from, to),
            };
            moves = kept.play(&format!("{start}&moves={moves}&v=1"), action).unwrap().moves;
            let seen = |desk: &mut Desk| {
                let turn = desk.play(&format!("{start}&moves={moves}&v=1"), Action::Look).unwrap();
                let Board::Grid(board) = turn.view.board else { panic!("no grid") };
                (board.squares, turn.view.status)
            };
            assert_eq!(seen(&mut kept), seen(&mut desk()));
            most = most.max(moves.split(',').count());
        }
        assert!(most > 3, "{start}");
    }
}

#[test]
fn a_tap_pushes_a_line_of_tiles_and_a_drag_only_towards_the_gap() {
    let moves = |from, to| desk().play("/tiles/play", Action::Drag(from, to)).unwrap().moves;
    assert_eq!(moves((3, 0), (3, 0)), "15 14 13");
    assert_eq!(moves((1, 3), (2, 3)), "12 8");
    assert_eq!(moves((1, 3), (0, 3)), "");
    assert_eq!(moves((1, 1), (1, 1)), "");
}
