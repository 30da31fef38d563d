use std::collections::HashSet;
use std::ops::ControlFlow;

use puzzle_toolkit_core::{Budget, Random};
use puzzle_toolkit_fifteen::Board;
use puzzle_toolkit_mastermind::{Answer, Clue, Code, Config, Game};

use crate::{BoardFormat, Contest, Format, Plan, Test, validate_clues};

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
    let clues = match (mistake, game.clues()) {
        ("last-clue-only", all) => &all[all.len() - 1..],
        ("clue-limit", all) => &all[..all.len().min(7)],
        (_, all) => all,
    };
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
        "first-code-missed" => *secret != [0; 4],
        "last-code-missed" => *secret != [5; 4],
        _ => secret.iter().all(|&peg| peg < colours),
    };
    let secrets = (0..1296).map(|code| [1, 6, 36, 216].map(|unit| (code / unit % 6) as u8));
    secrets.filter(|s| is_tried(s) && clues.iter().all(|clue| fits(s, clue))).count().to_string()
}

/// A contestant's count of inversions, with the mistake of this name.
fn contestant_verdict(board: &Board, mistake: &str) -> String {
    let (size, mut tiles) = (board.size(), board.cells().to_vec());
    match mistake {
        _ if size.is_line() => {}
        "last-row-missed" => tiles.truncate(size.cells() - size.cols()),
        "last-cell-missed" => tiles.truncate(size.cells() - 1),
        _ => {}
    }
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
    for (config, mistakes, program) in [(CODES, 9, &codes as Program), (TILES, 6, &tiles)] {
        for seed in 0..30 {
            let Plan { tests, mistakes: found, .. } = plan(config, seed);
            assert!(tests.iter().all(|test| test.accepts(&program(test, ""))));
            assert_eq!(
                tests.iter().map(|test| &test.input).collect::<HashSet<_>>().len(),
                tests.len()
            );
            assert_eq!(found.len(), mistakes);
            for mistake in found {
                let fails =
                    |test: &Test| !test.is_sample && !test.accepts(&program(test, mistake.name));
                assert_eq!(mistake.caught_by, tests.iter().position(fails), "{mistake:?}");
                let trap = format!("traps-{}", mistake.name);
                assert!(fails(tests.iter().find(|test| test.name == trap).unwrap()), "{trap}");
            }
        }
    }
}

#[test]
fn some_test_depends_on_each_place_in_the_list_of_clues() {
    for seed in 0..30 {
        let plan = plan(CODES, seed);
        for place in 0..8 {
            let is_caught = plan.tests.iter().rev().any(|test| {
                let game = game(CODES, test);
                let rest = (0..).zip(game.clues()).filter(|clue| clue.0 != place);
                let rest = Game::with_clues(game.rules().clone(), rest.map(|it| it.1.clone()));
                !test.accepts(&rest.unwrap().count(&Budget::unlimited()).unwrap().to_string())
            });
            assert!(is_caught, "seed {seed}, place {place}");
        }
    }
}

/// Whether a secret test of `subtask` leaves more codes without the clues that have `answer`.
fn depends_on(answer: Answer, config: &str, subtask: usize, plan: &Plan) -> bool {
    plan.tests.iter().filter(|test| !test.is_sample && test.subtasks == [subtask]).any(|test| {
        let game = game(config, test);
        let rest: Vec<_> = game.clues().iter().filter(|it| it.answer != answer).cloned().collect();
        let has_it = rest.len() < game.clues().len();
        let rest = Game::with_clues(game.rules().clone(), rest).unwrap();
        has_it && !test.accepts(&rest.count(&Budget::unlimited()).unwrap().to_string())
    })
}

#[test]
fn some_secret_test_depends_on_each_possible_answer() {
    for rules in [
        "colours = 6\nclues = [1, 8]",
        "colours = 2\nlength = 7",
        "colours = 3\nlength = 5\nclues = [20, 30]",
        "colours = 5\nrepeats = false\nclues = [1, 1]",
        "colours = '0-3'\nleading_zero = false\nclues = [2, 2]",
        "colours = 3\nlength = 5\nblack_only = true",
    ] {
        let config =
            format!("puzzle = 'mastermind'\n{rules}\n[contest]\ngroups = [{{ kind = 'traps' }}]");
        let empty = Game::new(Config::from_toml(&config).unwrap().rules);
        let mut codes = Vec::new();
        let collect = |code| {
            codes.push(code);
            ControlFlow::<()>::Continue(())
        };
        let _ = empty.list(&Budget::unlimited(), collect).unwrap();
        let pairs = codes.iter().flat_map(|secret| codes.iter().map(move |guess| (secret, guess)));
        let answers: HashSet<_> = pairs.map(|(a, b)| empty.rules().score(a, b)).collect();
        for seed in 0..20 {
            let plan = plan(&config, seed);
            for &answer in &answers {
                assert!(depends_on(answer, &config, 0, &plan), "{rules}, seed {seed}: {answer:?}");
            }
        }
    }
}

#[test]
fn each_subtask_depends_on_each_answer_of_a_long_code() {
    let config =
        "puzzle = 'mastermind'\ncolours = 4\nlength = 10\n[contest]\ngroups = [{ kind = 'traps' }]
        subtasks = [{ name = 'a', points = 1, clues = [1, 2] }, { name = 'b', points = 1 }]";
    let plan = plan(config, 1);
    for answer in Config::from_toml(config).unwrap().rules.answers() {
        assert!((0..2).all(|subtask| depends_on(answer, config, subtask, &plan)), "{answer:?}");
    }
}

/// Each mutant is a loop over all codes, so this does not rest on the proof by one misjudged code.
#[test]
fn a_solution_with_any_comparison_wrong_for_one_answer_fails() {
    let rules = Config::from_toml(CODES).unwrap().rules;
    let code = |number: usize| rules.code(&[1, 6, 36, 216].map(|it| (number / it % 6) as u8));
    let codes: Vec<_> = (0..1296).map(|number| code(number).unwrap()).collect();
    let operators: [fn(&u8, &u8) -> bool; 4] = [u8::eq, u8::le, u8::ge, |_, _| true];
    for seed in 0..5 {
        let tests = plan(CODES, seed).tests.into_iter().filter(|test| !test.is_sample);
        let tests: Vec<_> = tests.map(|test| (game(CODES, &test), test)).collect();
        for (given, mutant) in rules.answers().flat_map(|it| (1..16).map(move |n| (it, n))) {
            let accepts = |earned: Answer| {
                operators[mutant / 4](&earned.black, &given.black)
                    && operators[mutant % 4](&earned.white, &given.white)
            };
            let fits = |code: &Code, Clue { guess, answer }: &Clue| match rules.score(code, guess) {
                earned if *answer == given => accepts(earned),
                earned => earned == *answer,
            };
            let fails = |(game, test): &(Game, Test)| {
                let left = codes.iter().filter(|code| game.clues().iter().all(|it| fits(code, it)));
                game.clues().iter().any(|clue| clue.answer == given)
                    && !test.accepts(&left.count().to_string())
            };
            let is_wrong = rules.answers().any(|earned| earned != given && accepts(earned));
            assert_eq!(tests.iter().any(fails), is_wrong, "seed {seed}: {given:?}, {mutant}");
        }
    }
}

#[test]
fn a_solution_that_skips_either_end_of_a_line_fails() {
    for seed in 0..20 {
        let boards: Vec<_> = plan(TILES, seed).tests.iter().skip(2).map(board).collect();
        for (is_row, skips_first) in [(true, true), (true, false), (false, true), (false, false)] {
            let is_misjudged = |board: &Board| {
                let tiles: Vec<_> = board.cells().iter().filter(|&&tile| tile != 0).collect();
                let side = if is_row { board.size().rows() } else { board.size().cols() };
                let read = if skips_first { tiles.split_first() } else { tiles.split_last() };
                side == 1 && !tiles.is_sorted() && read.is_some_and(|it| it.1.is_sorted())
            };
            assert!(boards.iter().any(|it| is_misjudged(it) && it.cells().len() > 3), "{seed}");
        }
    }
}

#[test]
fn overflow_is_caught_on_every_seed() {
    let traps = "[contest]\ngroups = [{ kind = 'traps' }]";
    let codes = format!(
        "puzzle = 'mastermind'\ncolours = 4\nlength = 22\nclues = [1, 1]\nblack_only = true\n{traps}"
    );
    let tiles = format!("puzzle = 'fifteen'\n{traps}\nsides = [1, 260]");
    for seed in 0..100 {
        assert!(plan(&codes, seed).tests.iter().any(|test| test.answer.parse::<u32>().is_err()));
        let plan = plan(&tiles, seed);
        let trap = group(&plan, "traps-overflow-16")[0];
        // The right rule, but on places in the goal that wrap round.
        let (board, wrapped) = (board(trap), |tile: &u32| (tile - 1) as u16);
        let tiles: Vec<_> = board.cells().iter().filter(|&&tile| tile != 0).map(wrapped).collect();
        let (mut seen, mut sum) = (vec![0; 1 << 17], 0);
        for tile in tiles {
            // A binary tree of counts: each right sibling holds greater tiles.
            let mut node = (1 << 16) + usize::from(tile);
            while node > 1 {
                sum += if node % 2 == 0 { seen[node + 1] } else { 0 };
                seen[node] += 1;
                node /= 2;
            }
        }
        let (rows, cols) = (board.size().rows(), board.size().cols());
        sum += if cols % 2 == 0 { rows - 1 - board.blank() / cols } else { 0 };
        assert!(!trap.accepts(["solvable", "unsolvable"][sum % 2]), "{seed}");
    }
}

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
        ("puzzle = 'mastermind'\ncolours = 7\nrepeats = false", 5),
        ("puzzle = 'mastermind'\ncolours = 4\nrepeats = false", 4),
        ("puzzle = 'mastermind'\ncolours = 3\nblack_only = true\nclues = [0, 1]", 5),
        ("puzzle = 'mastermind'\ncolours = 1\nlength = 1", 4),
        ("puzzle = 'mastermind'\ncolours = '0-5'\nleading_zero = false", 8),
        ("puzzle = 'mastermind'\ncolours = ['red', 'redder', 'teal', 'sky', 'ink']", 9),
        ("puzzle = 'mastermind'\ncolours = '❤️💙👍👍🏽🇱🇻'", 9),
        (
            "puzzle = 'mastermind'\ncolours = '0-5'\nleading_zero = false\n[contest]\ntask = 'break'",
            2,
        ),
        ("puzzle = 'fifteen'\ngoal = 'spiral'\n[contest]\ntask = 'solve'", 3),
        ("puzzle = 'fifteen'\nsize = '3x3'\ngoal = 'spiral'", 4),
        ("puzzle = 'fifteen'\nsize = '4x2'\ngoal = 'blank-first'", 4),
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
    assert_eq!(plan.mistakes.iter().filter(|mistake| mistake.caught_by.is_none()).count(), 7);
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
        ("groups = [{ kind = 'uniform', name = '../x' }]", "is not a valid group name"),
        ("groups = [{ kind = 'uniform' }, { kind = 'uniform' }]", "two groups"),
        ("groups = [{ kind = 'uniform', count = 9999999999 }]", "more tests than the limit"),
        ("task = 'solve'", "unknown task `solve`"),
        ("language = 'de'", "`de`"),
        ("seed = -1", "-1"),
        ("license = 'mine'", "cc by-sa"),
        ("uuid = '1-2'", "expected a UUID"),
        ("time_limit = nan", "expected seconds"),
        ("memory_limit = 0", "expected MiB"),
        ("subtasks = [{ name = ' ', points = 1 }]", "needs a name"),
        ("subtasks = [{ name = 'a', points = 1, length = 99 }]", "not 99"),
        ("subtasks = [{ name = 'a', points = 1, sides = [1, 2] }]", "has `clues`, not `sides`"),
        ("subtasks = [{ name = 'a', points = 1 }, { name = 'a', points = 1 }]", "two subtasks"),
        ("groups = []", "needs at least one group"),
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

#[test]
fn latex_gets_other_fonts_only_for_characters_that_need_them() {
    for (keys, is_wide) in [
        ("colours = 3\ntitle = 'Krāsu loģika – 2'\n[contest]\nlanguage = 'lv'", false),
        ("colours = 3\ntitle = 'Быки и коровы'", true),
        ("colours = '●○'", true),
    ] {
        let config = format!("puzzle = 'mastermind'\n{keys}");
        let (contest, plan) = (Contest::from_toml(&config).unwrap(), plan(&config, 1));
        let package = contest.package(&plan, Format::Kattis, "k", &Budget::unlimited()).unwrap();
        let latex = String::from_utf8_lossy(&package.files[1].1);
        assert_eq!(latex.starts_with("\\tracinglostchars=3\n"), is_wide, "{latex}");
        assert_eq!(latex.contains("\\setmonofont{DejaVu"), is_wide);
        assert_eq!(package.notes.iter().any(|note| note.contains("DejaVu")), is_wide);
    }
}
