use std::collections::HashSet;

use puzzle_toolkit_core::{Budget, Random};
use puzzle_toolkit_fifteen::Board;
use puzzle_toolkit_mastermind::{Clue, Config, Game};

use crate::{BoardFormat, Contest, Plan, Test, validate_clues};

const CODES: &str = "puzzle = 'mastermind'\ncolours = 'MZBSPD'\nclues = [1, 8]\n";
const TILES: &str = "puzzle = 'fifteen'\n[contest]\nsides = [1, 12]\n";

fn plan(config: &str, seed: u64) -> Plan {
    Contest::from_toml(config).unwrap().plan(&Random::new(seed), &Budget::unlimited()).unwrap()
}

fn game(config: &str, test: &Test) -> Game {
    validate_clues(&Config::from_toml(config).unwrap(), test.input.as_bytes(), &Budget::unlimited())
        .unwrap()
}

fn board(test: &Test) -> Board {
    BoardFormat::default().validate(test.input.as_bytes()).unwrap()
}

fn group<'a>(plan: &'a Plan, name: &str) -> Vec<&'a Test> {
    let tests: Vec<_> = plan.tests.iter().filter(|test| test.name.starts_with(name)).collect();
    assert!(!tests.is_empty(), "no {name}");
    tests
}

/// A contestant's loop over all codes, with the mistake of this name.
fn contestant_count(game: &Game, mistake: &str) -> String {
    let colours = if mistake == "colour-left-out" { 5 } else { 6 };
    let clues =
        &game.clues()[if mistake == "last-clue-only" { game.clues().len() - 1 } else { 0 }..];
    let fits = |secret: &[u8; 4], Clue { guess, answer }: &Clue| {
        let (guess, pegs) =
            (guess.pegs(), |code: &[u8], c| code.iter().filter(|&&p| p == c).count());
        let black = (0..4).filter(|&at| guess[at] == secret[at]).count();
        let shared: usize = (0..6).map(|c| pegs(guess, c).min(pegs(secret, c))).sum();
        let white = match mistake {
            "whites-per-peg" => guess.iter().filter(|peg| secret.contains(peg)).count() - black,
            "whites-with-blacks" => shared,
            _ => shared - black,
        };
        (black, white) == (answer.black.into(), answer.white.into())
    };
    let is_tried = |secret: &[u8; 4]| match mistake {
        "no-repeats" => secret.iter().collect::<HashSet<_>>().len() == 4,
        "seen-colours-only" => {
            secret.iter().all(|p| clues.iter().any(|c| c.guess.pegs().contains(p)))
        }
        _ => secret.iter().all(|&peg| peg < colours),
    };
    let secrets = (0..1296).map(|code| [1, 6, 36, 216].map(|unit| (code / unit % 6) as u8));
    secrets.filter(|s| is_tried(s) && clues.iter().all(|clue| fits(s, clue))).count().to_string()
}

/// A contestant's count of inversions, with the mistake of this name.
fn contestant_verdict(board: &Board, mistake: &str) -> String {
    let (size, mut tiles) = (board.size(), board.cells().to_vec());
    tiles.retain(|&tile| tile != 0 || (mistake == "blank-as-tile" && !size.is_line()));
    let mut sum: usize =
        (0..tiles.len()).map(|b| (0..b).filter(|&a| tiles[a] > tiles[b]).count()).sum();
    if size.is_line() && mistake != "parity-on-a-line" {
        sum = sum.min(1);
    } else if (size.cols() % 2 == 0 && mistake != "no-blank-row") || mistake == "even-rule-always" {
        sum += size.rows() - 1 - board.blank() / size.cols();
    }
    ["solvable", "unsolvable"][sum % 2].to_owned()
}

#[test]
fn answers_are_right_and_each_mistake_first_fails_the_test_that_is_named() {
    let codes = |test: &Test, mistake: &str| contestant_count(&game(CODES, test), mistake);
    let tiles = |test: &Test, mistake: &str| contestant_verdict(&board(test), mistake);
    type Program<'a> = &'a dyn Fn(&Test, &str) -> String;
    for (config, mistakes, program) in [(CODES, 6, &codes as Program), (TILES, 4, &tiles)] {
        for seed in 0..8 {
            let Plan { tests, mistakes: found, .. } = plan(config, seed);
            assert!(tests.iter().all(|test| test.accepts(&program(test, ""))));
            assert_eq!(
                tests.iter().map(|test| &test.input).collect::<HashSet<_>>().len(),
                tests.len()
            );
            assert_eq!(found.len(), mistakes);
            for mistake in found {
                let fails = |test: &Test| !test.accepts(&program(test, mistake.name));
                assert_eq!(mistake.caught_by, tests.iter().position(fails), "{mistake:?}");
                let trap = format!("traps-{}", mistake.name);
                assert!(fails(tests.iter().find(|test| test.name == trap).unwrap()), "{trap}");
            }
        }
    }
}

#[test]
fn each_kind_of_game_is_what_its_name_says() {
    let plan = plan(CODES, 3);
    let all = |name, holds: &dyn Fn(&[Clue]) -> bool| {
        assert!(group(&plan, name).iter().all(|test| holds(game(CODES, test).clues())), "{name}");
    };
    all("smallest", &|clues| clues.len() == 1);
    all("largest", &|clues| clues.len() == 8);
    all("winning-guess", &|clues| clues.iter().any(|clue| clue.answer.black == 4));
    all("one-left", &|clues| clues.iter().all(|clue| clue.answer.black < 4));
    all("duplicate-clues", &|clues| clues.iter().collect::<HashSet<_>>().len() < clues.len());
    all("repeated", &|clues| clues[0].guess.pegs().iter().collect::<HashSet<_>>().len() < 4);
    assert!(group(&plan, "one-left").iter().all(|test| test.answer == "1"));
    assert!(group(&plan, "most-left").iter().all(|test| test.answer == "625"));
}

#[test]
fn each_kind_of_board_is_what_its_name_says() {
    let plan = plan(TILES, 3);
    let boards = |name| group(&plan, name).into_iter().map(board);
    assert_eq!(group(&plan, "smallest")[0].input, "1 1\n0\n");
    assert_eq!(boards("largest").next().unwrap().size().cells(), 144);
    assert!(boards("even-width").all(|board| board.size().cols() % 2 == 0));
    assert!(boards("odd-width").all(|board| board.size().cols() % 2 == 1));
    assert!(boards("single-row").all(|board| board.size().rows() == 1));
    assert!(boards("single-column").all(|board| board.size().cols() == 1));
    assert!(group(&plan, "one-swap").iter().all(|test| test.answer == "unsolvable"));
    let case = |test: &Test| {
        let (blank, cols) = (board(test).blank(), board(test).size().cols());
        (cols, blank / cols, test.answer.clone())
    };
    assert_eq!(group(&plan, "blank-in").into_iter().map(case).collect::<HashSet<_>>().len(), 16);
}

#[test]
fn adding_tests_changes_no_other() {
    let with = |groups| plan(&format!("{CODES}[contest]\ngroups = [{groups}]"), 9).tests;
    let before = with("{ kind = 'uniform', count = 5 }");
    let after = with("{ kind = 'largest' }, { kind = 'uniform', count = 6 }");
    assert_eq!((before.len(), after.len()), (7, 9));
    assert!(before.iter().all(|test| after.contains(test)));
}

#[test]
fn harmless_mistakes_are_left_out_and_every_test_is_valid() {
    for (rules, mistakes) in [
        ("puzzle = 'mastermind'\ncolours = 7\nrepeats = false", 4),
        ("puzzle = 'mastermind'\ncolours = 4\nrepeats = false", 3),
        ("puzzle = 'mastermind'\ncolours = 3\nblack_only = true\nclues = [0, 1]", 3),
        ("puzzle = 'mastermind'\ncolours = 1\nlength = 1", 2),
        ("puzzle = 'mastermind'\ncolours = '0-5'\nleading_zero = false", 6),
        ("puzzle = 'mastermind'\ncolours = ['red', 'redder', 'teal', 'sky', 'ink']", 6),
        ("puzzle = 'mastermind'\ncolours = '❤️💙👍👍🏽🇱🇻'", 6),
        ("puzzle = 'fifteen'\nsize = '3x3'\ngoal = 'spiral'", 2),
        ("puzzle = 'fifteen'\nsize = '4x2'\ngoal = 'blank-first'", 2),
        ("puzzle = 'fifteen'\nsize = '5x1'", 1),
        ("puzzle = 'fifteen'\nsize = '1x3'", 0),
        ("puzzle = 'fifteen'\nsize = '1x1'", 0),
    ] {
        let (contest, plan, budget) =
            (Contest::from_toml(rules).unwrap(), plan(rules, 1), Budget::unlimited());
        assert_eq!(plan.mistakes.len(), mistakes, "{rules}: {:?}", plan.mistakes);
        assert!(plan.mistakes.iter().all(|mistake| mistake.caught_by.is_some()), "{rules}");
        let files = contest.kattis_package(&plan);
        assert_eq!(files.iter().filter(|file| file.0.contains("wrong_answer")).count(), mistakes);
        assert!(files.iter().any(|file| file.0.starts_with("data/secret")));
        let random =
            (0..40).map(|number| contest.random_test(number, &Random::new(1), &budget).unwrap());
        for mut test in plan.tests.iter().cloned().chain(random) {
            // Shrinking begins by holding the test to the format.
            contest.shrink(&mut test, &budget, |_| false).unwrap();
        }
    }
}

#[test]
fn a_weak_plan_is_told_what_it_misses() {
    let config = "puzzle = 'fifteen'\n[contest]\nsamples = ['1 1\\n0']\n".replace('\'', "\"");
    let plan = plan(&(config + "groups = [{ kind = 'uniform', count = 9, sides = [1, 1] }]"), 1);
    assert_eq!((plan.tests.len(), &plan.short_groups[..]), (1, &["uniform".to_owned()][..]));
    assert_eq!(plan.mistakes.iter().filter(|mistake| mistake.caught_by.is_none()).count(), 4);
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
fn a_bad_plan_is_refused_at_its_line() {
    for (table, cause) in [
        ("groups = [{ kind = 'unifrom' }]", "unknown kind `unifrom`"),
        ("groups = [{ kind = 'uniform', cuont = 1 }]", "unknown key `cuont`"),
        ("groups = [{ kind = 'uniform', clues = [1, 9] }]", "within 1 to 8"),
        ("groups = [{ kind = 'uniform', sides = [1, 2] }]", "has `clues`, not `sides`"),
        ("groups = [{ kind = 'uniform', name = '../x' }]", "cannot name a group"),
        ("groups = [{ kind = 'uniform' }, { kind = 'uniform' }]", "two groups"),
        ("groups = [{ kind = 'uniform', count = 9999999999 }]", "more tests than the limit"),
        ("groups = []", "needs a group"),
        ("samples = [\"1\\nMMMM\\n3\\n1\"]", "in this sample: no code fits"),
    ] {
        let contest = Contest::from_toml(&format!("{CODES}[contest]\n{table}")).map_err(Into::into);
        let error = contest.and_then(|contest| contest.check_samples(&Budget::unlimited()));
        let error = error.unwrap_err().to_string();
        assert!(error.starts_with("line 5: ") && error.contains(cause), "{error}");
    }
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

#[test]
fn names_and_symbols_stay_text() {
    let config = "puzzle = 'mastermind'\ncolours = 'a$%'\ntitle = \"\\\"}\\\\input{x}\\n100%\"";
    let plan = plan(config, 1);
    let files = Contest::from_toml(config).unwrap().kattis_package(&plan);
    assert!(files[0].1.starts_with("name: \"\\\"}\\\\input{x} 100%\"\n"), "{}", files[0].1);
    assert!(files[1].1.contains("\n\\problemname{\"\\}\\textbackslash{}input\\{x\\} 100\\%}\n"));
    assert!(files[1].1.contains("\\texttt{\\$}, \\texttt{\\%}"));
}
