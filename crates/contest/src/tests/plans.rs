//! What a plan contains.

use super::*;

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
