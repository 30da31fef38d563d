//! The tests of a plan catch the mistakes that contestants make.

use super::*;

/// A contestant's loop over all codes, with the mistake of this name.
pub(super) fn contestant_count(game: &Game, mistake: &str) -> String {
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
pub(super) fn contestant_verdict(board: &Board, mistake: &str) -> String {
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
