//! Verdicts on inputs and outputs, and shrinking a test that fails.

use super::mistakes::{contestant_count, contestant_verdict};
use super::*;

#[test]
fn any_solution_within_the_length_is_accepted() {
    let contest = Contest::from_toml("puzzle = 'fifteen'\n[contest]\ntask = 'solve'").unwrap();
    let test = contest.read_test("t", b"2 2\n1 2\n0 3\n", &Budget::unlimited()).unwrap();
    let padded = |detours| "UD".repeat(detours) + "R\n";
    assert_eq!(contest.judge(&test, &padded(39).to_lowercase()), Ok(()));
    let solved = contest.read_test("t", b"1 2\n1 0\n", &Budget::unlimited()).unwrap();
    assert_eq!((&solved.answer[..], contest.judge(&solved, "solved")), ("solved", Ok(())));
    for (output, fault) in [
        (&padded(40)[..], "81 moves, where 80 are allowed"),
        ("L", "move 1 leaves the board"),
        ("", "there is no output"),
        ("U", "the moves do not solve the board"),
        ("Rx", "move 2 is `x`, not U, D, L or R"),
        ("unsolvable", "the board can be solved"),
    ] {
        assert_eq!(contest.judge(&test, output), Err(Some(fault.into())));
    }
}

#[test]
fn the_last_guess_may_win_and_no_later_one() {
    let config =
        "puzzle = 'mastermind'\ncolours = 'AB'\nlength = 2\nrows = 2\n[contest]\ntask = 'break'";
    let contest = Contest::from_toml(config).unwrap();
    let test = contest.read_test("t", b"2 AB 2\nBA\n", &Budget::unlimited()).unwrap();
    let mut dialogue = contest.dialogue(&test).unwrap();
    assert_eq!((dialogue.reply("AB").unwrap(), dialogue.is_won()), ("0 2".into(), None));
    assert_eq!(contest.judge(&test, "AB\r\n\nBA"), Ok(()));
    assert_eq!(contest.judge(&test, "BA\nI win\n"), Ok(()));
    for lost in ["", "AB\n", "AA\nAB\nBA\n", "C\nBA\n"] {
        assert!(contest.judge(&test, lost).is_err(), "{lost}");
    }
}

#[test]
fn shrinking_ends_at_a_small_valid_test_that_still_fails() {
    let shrunk = |config: &str, fails: &dyn Fn(&Test) -> bool| {
        let mut test = plan(config, 2).tests.into_iter().rfind(fails).unwrap();
        let contest = Contest::from_toml(config).unwrap();
        contest.shrink(&mut test, &Budget::unlimited(), fails).unwrap();
        assert!(fails(&test));
        test
    };
    let last_only =
        |test: &Test| !test.accepts(&contestant_count(&game(CODES, test), "last-clue-only"));
    assert_eq!(game(CODES, &shrunk(CODES, &last_only)).clues().len(), 2);
    let no_row = |test: &Test| !test.accepts(&contestant_verdict(&board(test), "no-blank-row"));
    assert_eq!(board(&shrunk(TILES, &no_row)).size().cells(), 4);
    let wide = shrunk(TILES, &|test| board(test).size().cols() > 8 && test.answer == "solvable");
    assert_eq!(wide.input, "1 9\n1 2 3 4 5 6 7 8 0\n");
}

#[test]
fn any_change_to_the_layout_of_a_valid_file_is_a_fault() {
    let config = Config::from_toml(CODES).unwrap();
    let clues = |file: &[u8]| validate_clues(&config, file, &Budget::unlimited()).is_ok();
    let board = |file: &[u8]| BoardFormat::default().validate(file).is_ok();
    type Check<'a> = &'a dyn Fn(&[u8]) -> bool;
    for (file, is_valid) in
        [(&b"1\nZPMD\n2\n1\n"[..], &clues as Check), (b"2 2\n1 2\n3 0\n", &board)]
    {
        assert!(is_valid(file));
        for at in 0..=file.len() {
            for byte in b"0 \t\r\n\0+-z\xff" {
                assert!(!is_valid(&[&file[..at], &[*byte], &file[at..]].concat()), "{at} {byte}");
            }
            assert!(
                at == file.len() || !is_valid(&[&file[..at], &file[at + 1..]].concat()),
                "{at}"
            );
        }
    }
}
