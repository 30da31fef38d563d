use puzzle_toolkit::Budget;
use puzzle_toolkit::core::Random;
use puzzle_toolkit::play::Board;

use crate::batch::Form;
use crate::puzzle::{Offer, Position};
use crate::{Action, Api};

fn api() -> Api {
    Api::new(Budget::unlimited())
}

fn link(offer: &Offer) -> String {
    format!("/{}?{}&v=1", offer.puzzle, serde_urlencoded::to_string(&offer.keys).unwrap())
}

fn offers(from: &str, text: &str) -> Vec<Offer> {
    api().read(from, "it", text.as_bytes()).unwrap().choices
}

fn length(link: &str) -> usize {
    api().solution(link).unwrap().unwrap().length
}

/// The end of each stretch, and its move.
fn pulls(link: &str, held: (usize, usize)) -> Vec<((i32, i32), String)> {
    api().pulls(link, held).unwrap().into_iter().map(|pull| (pull.to, pull.line)).collect()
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
        assert_eq!(api().hint(link).unwrap().hint.count, Some(count.into()), "{link}");
    }
    for (link, length, instruction) in [
        ("/tiles/solve?size=2x3&board=1+2+3/.+4+5&step=1&v=1", 2, "slide 5 left"),
        ("/tiles/solve?size=2x2&goal=blank-first&board=1+3/2+.&moves=3&v=1", 1, "slide 1 right"),
        ("/blocks/solve?board=X+X+./.+.+.&goal=.+.+./.+X+X&moves=X:D&v=1", 1, "slide X right"),
    ] {
        let frame = api().solution(link).unwrap().unwrap();
        assert_eq!((frame.length, frame.instruction.unwrap().as_str()), (length, instruction));
    }
    let link = "/tiles/generate?size=2x4&seed=1&count=1&v=1";
    assert_eq!(api().generate(link, Form::Text).unwrap().0[0].1, "1 4 7 5\n2 0 3 6\n");
    let turn = api().play("/mastermind/play?seed=1&moves=BBGG&v=1", Action::Look).unwrap();
    assert_eq!(turn.message, "Row 1, BBGG: 1 black, 0 white.");
    let keys = "?config=lock&count=2&seed=1&unique=true&v=1";
    let games = api().generate(&format!("/mastermind{keys}"), Form::Text).unwrap().0.remove(0).1;
    let sheet = api().sheet(&format!("/mastermind/sheet{keys}")).unwrap().html;
    for game in offers(&format!("/mastermind{keys}"), &games) {
        let code = api().hint(&self::link(&game)).unwrap().hint.guess.unwrap();
        assert!(sheet.split("the key").nth(1).unwrap().contains(&code), "{code}");
    }
}

#[test]
fn a_link_that_is_cut_anywhere_in_its_keys_is_refused() {
    let link = "/mastermind?config=krlogika&rows=ZPMD+2+1,PMDB+1+3&v=1";
    for end in link.find('?').unwrap() + 1..link.len() {
        assert!(api().look(&link[..end]).unwrap_err().cause().contains("damaged"), "{end}");
    }
}

#[test]
fn a_damaged_link_gets_its_cause() {
    for (link, cause) in [
        ("/chess", "names no puzzle"),
        ("/tiles?size=2x2&v=2", "newer release"),
        ("/tiles?shape=2x2&v=1", "no setting `shape`"),
        ("/tiles?size=2x2&size=3x3&v=1", "sets `size` twice"),
        ("/tiles?size=5000x5000&v=1", "up to 2500 cells"),
        ("/tiles?size=2x2&board=1+1/2+.&v=1", "1 appears twice"),
        ("/tiles?size=2x2&moves=3,2,9&v=1", "move 2 cannot be made"),
        ("/mastermind?seed=-1&v=1", "`seed` cannot be `-1`"),
        ("/tiles?size=2x2&method=magic&v=1", "`method` cannot be `magic`"),
        ("/tiles?size=2x2&moves=,&v=1", "move 1 cannot be made"),
    ] {
        let error = api().play(link, Action::Look).unwrap_err();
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
        ("/mastermind", "", along, "XX."),
        ("/", "", "1 2\n0 3", "12/.3"),
        ("/permutation", "?goal=1+2+3/4+%23+5/6+7+_&v=1", "1 2 3/4 # 5/6 _ 7", "123/4#5/6.7"),
        ("/permutation", "?config=magic-squares&v=1", "2 6 8 4/1 3 7 5", "2684/1375"),
    ] {
        let link = link(&offers(&format!("{path}{from}"), text)[0]);
        assert_eq!(labels(api().look(&link).unwrap()), board);
        assert!(api().verdict(&link).unwrap().solvable, "{link}");
    }
}

#[test]
fn a_linked_card_is_as_it_was_drawn() {
    for board in ["AA..../....../....../....../....../......", "W..../.XX../....."] {
        let link = format!("/blocks?config=rush-hour&board={board}&v=1");
        assert_eq!(labels(api().look(&link).unwrap()), board);
    }
}

#[test]
fn rows_read_back_under_any_rules() {
    for rules in ["colours=0-9&length=1", "colours=01&length=2&black-only=true", "colours=red,blue"]
    {
        let link = format!("/mastermind?{rules}&count=20&v=1");
        let file = api().generate(&link, Form::Text).unwrap().0.remove(0).1;
        let choices = api().read(&link, "it", file.as_bytes()).unwrap().choices;
        assert_eq!(choices.len(), 20);
        for (choice, game) in choices.iter().zip(file.split("\n\n")) {
            let link = format!("/mastermind?{rules}&rows={}&v=1", choice.keys["rows"]);
            let Ok(Position::Pegs { board, .. }) = api().look(&link) else { panic!("{link}") };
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
        "/permutation/play?config=pocket-cube",
        "/permutation/play?config=puzzle='permutation'%0Agoal='ABC/DE_'%0Aslides='torus'",
    ] {
        let (mut kept, mut moves, mut most) = (api(), String::new(), 0);
        for _ in 0..150 {
            let mut spot = || (random.below(5), random.below(5));
            let (from, to) = (spot(), spot());
            let action = match random.below(40) {
                0 => Action::Type("/restart".into()),
                1..5 => Action::Type("/undo".into()),
                5..15 => Action::Arrow(b"UDLR"[from.0 % 4].into()),
                15..25 => Action::Drag(from, from),
                _ => match pulls(&format!("{start}&moves={moves}&v=1"), from) {
                    pulls if pulls.is_empty() => Action::Look,
                    pulls => Action::Type(pulls[to.0 % pulls.len()].1.clone()),
                },
            };
            moves = kept.play(&format!("{start}&moves={moves}&v=1"), action).unwrap().moves;
            let seen = |api: &mut Api| {
                let turn = api.play(&format!("{start}&moves={moves}&v=1"), Action::Look).unwrap();
                let Board::Grid(board) = turn.view.board else { panic!("no grid") };
                (board.squares, turn.view.status)
            };
            assert_eq!(seen(&mut kept), seen(&mut api()));
            most = most.max(moves.split(',').count());
        }
        assert!(most > 3, "{start}");
    }
}

#[test]
fn a_tap_pushes_a_line_of_tiles_and_a_drag_only_towards_the_gap() {
    let moves = |spot| api().play("/tiles/play", Action::Drag(spot, spot)).unwrap().moves;
    assert_eq!(moves((3, 0)), "15 14 13");
    assert_eq!(moves((1, 1)), "");
    assert_eq!(pulls("/tiles/play", (1, 3)), [((1, 0), "12 8".into())]);
    assert_eq!(pulls("/tiles/play", (1, 1)), []);
}

#[test]
fn a_block_is_dragged_round_corners_and_a_row_round_its_ends() {
    let block = pulls("/blocks/play?board=X+%23/.+.&goal=.+./.+X&v=1", (0, 0));
    assert_eq!(block, [((1, 0), "X:D".into()), ((1, 1), "X:DR".into())]);
    let row = pulls("/permutation/play?config=loopover&v=1", (0, 3));
    assert_eq!(row.len(), 12);
    for (to, line) in [((0, 1), "R1"), ((0, -2), "R1' R1'"), ((-1, 0), "C4'")] {
        assert!(row.contains(&(to, line.into())), "{line}");
    }
    let flips = pulls("/permutation/play?config=pancakes&v=1", (0, 0));
    assert!(flips.contains(&((0, 4), "F5".into())));
}

#[test]
fn a_piece_may_have_commas_in_its_name() {
    let config = "puzzle='blocks'%0Astart='a,b+,+./.+.+.'%0Agoal='.+.+./.+a,b+.'";
    let link = format!("/blocks/play?config={config}&moves=a,b:D,,:R&v=1");
    assert_eq!(api().play(&link, Action::Look).unwrap().moves, "a,b:D,,:R");
    assert_eq!(length(&link), 1);
}

#[test]
fn text_with_a_goal_takes_nothing_from_the_rules_in_force() {
    let dads = "XXaa\nXXbb\ncd..\nefgg\nefhh\n\n....\n....\n....\nXX..\nXX..";
    let klotski = "aXXb\naXXb\ncdde\ncfge\nh..i";
    let after_dads = link(&offers("/blocks?config=rush-hour&v=1", dads)[0]);
    assert_eq!(length(&after_dads), 59);
    let whole = offers(&after_dads, &format!("{klotski}\n\n....\n....\n....\n.XX.\n.XX."));
    assert_eq!((whole.len(), length(&link(&whole[0]))), (1, 81));
    let labels: Vec<_> = offers(&after_dads, klotski).into_iter().map(|it| it.label).collect();
    assert_eq!(
        labels,
        ["Board 1, with the goal that is set", "Board 1, without the goal that is set"]
    );
}

#[test]
fn messages_have_no_notation_and_no_backticks() {
    let link = "/blocks/play?board=X+.+.&goal=.+.+X&v=1";
    let said = |line: &str| api().play(link, Action::Type(line.into())).unwrap().message;
    assert_eq!(said("/hint"), "Hint: slide X right 2. The goal is 1 move away.");
    assert_eq!(said("Y:R"), "There is no piece “Y”.");
}

#[test]
fn few_codes_are_listed() {
    let codes = |link| api().explain(link).unwrap().unwrap().codes;
    assert_eq!(codes("/mastermind?colours=AB&length=2&rows=AA+1+0&v=1"), [[0, 1], [1, 0]]);
    assert!(codes("/mastermind").is_empty());
}

#[test]
fn a_pasted_card_has_only_real_cars() {
    for card in ["XX.B/..BB/....", "XX../BBBB/....", "XX../BB../BB.."] {
        let found = api().read("/blocks?config=rush-hour&v=1", "it", card.as_bytes()).unwrap();
        assert_eq!(found.problem.unwrap().cause, "“B” is no car.", "{card}");
    }
}
