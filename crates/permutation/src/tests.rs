//! Random small puzzles, beside a plain breadth-first search.

use std::collections::BTreeMap;

use puzzle_toolkit_core::{Algorithm, Budget, Effort, PuzzleSpace, Random};

use crate::{Board, Config, Method, NoBoard, Puzzle, Rules, Step};

/// A config with cut cells, dead ends, cells that nothing moves, equal labels or one-way moves.
fn random_config(random: &mut Random) -> String {
    let cells = 1 + random.below(7);
    let colours = [1 + random.below(cells), usize::MAX][random.below(2)];
    let label = |cell: usize, random: &mut Random| {
        if colours > cells { cell } else { random.below(colours) }
    };
    let mut goal: Vec<_> = (0..cells).map(|cell| format!("t{}", label(cell, random))).collect();
    let mut numbers: Vec<_> = (1..=cells).map(|cell| cell.to_string()).collect();
    let rules = if random.below(2) == 0 {
        goal[random.below(cells)] = "_".into();
        let pairs = (1..=cells).flat_map(|a| (1..a).map(move |b| format!("[{a}, {b}]")));
        let links: Vec<_> = pairs.filter(|_| random.below(cells) < 3).collect();
        format!("slides = [{}]", links.join(", "))
    } else {
        let mut text = format!("inverses = {}\n[moves]", random.below(2) == 0);
        for name in 0..=random.below(3) {
            random.shuffle(&mut numbers);
            let cycles = numbers[random.below(cells)..].chunks(2 + random.below(4));
            text += &format!(
                "\nM{name} = '{}'",
                cycles.map(|it| format!("({})", it.join(" "))).collect::<String>()
            );
        }
        text
    };
    // The hole keeps a lone label from being read as two run together.
    format!("puzzle = 'permutation'\ngoal = '{} #'\n{rules}", goal.join(" "))
}

/// For each board that `start` reaches: its distance, and the number of shortest ways there.
fn plain_search(rules: &Rules, start: &Board) -> BTreeMap<Board, (usize, u64)> {
    let (mut known, mut layer) = (BTreeMap::from([(start.clone(), (0, 1))]), vec![start.clone()]);
    while !layer.is_empty() {
        for board in std::mem::take(&mut layer) {
            let (distance, ways) = known[&board];
            for after in rules.moves(&board).map(|step| rules.apply(&board, step)) {
                let entry = known.entry(after).or_insert_with_key(|after| {
                    layer.push(after.clone());
                    (distance + 1, 0)
                });
                entry.1 += if entry.0 == distance + 1 { ways } else { 0 };
            }
        }
    }
    known
}

fn puzzles(seed: u64, count: usize, mut check: impl FnMut(&Puzzle, &str, &mut Random)) {
    let random = &mut Random::new(seed);
    for _ in 0..count {
        let text = random_config(random);
        check(&puzzle(&text), &text, random);
    }
}

fn puzzle(config: &str) -> Puzzle {
    Puzzle::new(Config::from_toml(config).unwrap().rules, &Budget::unlimited()).unwrap()
}

/// Whether `steps` solve `board`, once they are written and read back.
fn solves(rules: &Rules, board: &Board, steps: &[Step]) -> bool {
    let mut at = board.clone();
    let mut name = |&step: &Step| {
        assert!(rules.moves(&at).any(|legal| legal == step));
        let (name, after) = (rules.name(&at, step), rules.apply(&at, step));
        at = after;
        name.to_string()
    };
    let text = steps.iter().map(&mut name).collect::<Vec<_>>().join(" ");
    let replay = rules.play(board, &text, drop).unwrap();
    replay.has_arrived && replay.length == steps.len() as u64
}

#[test]
fn counts_verdicts_and_shortest_solutions_are_those_of_a_plain_search() {
    let (budget, mut unsolvable) = (&Budget::unlimited(), 0);
    puzzles(1, 3000, |puzzle, text, random| {
        let rules = puzzle.rules();
        let to_goal = plain_search(&rules.backwards(), rules.goal());
        assert_eq!(puzzle.reachable(), to_goal.len().into(), "{text}");
        let depths = puzzle.census(budget).unwrap().depths;
        let at = |depth| to_goal.values().filter(|it| it.0 == depth).count() as u64;
        assert_eq!(
            [&depths[..], &[0]].concat(),
            (0..=depths.len()).map(at).collect::<Vec<_>>(),
            "{text}"
        );
        for board in [puzzle.random_board(random), puzzle.random_solvable(random)] {
            assert_eq!(
                rules.read_boards(&rules.listed(&board)).unwrap().boards,
                std::slice::from_ref(&board)
            );
            let due = plain_search(rules, &board).get(rules.goal()).copied();
            assert_eq!(puzzle.is_solvable(&board, budget), Ok(due.is_some()), "{text} {board:?}");
            let steps = puzzle
                .solve(&board, Method::Optimal, budget)
                .unwrap()
                .map(|mut it| it.steps().unwrap());
            assert_eq!(steps.as_ref().map(Vec::len), due.map(|it| it.0), "{text} {board:?}");
            assert!(steps.is_none_or(|steps| solves(rules, &board, &steps)));
            let counted =
                puzzle.count_shortest(&board, budget).unwrap().map(|it| (it.length, it.count));
            assert_eq!(counted, due.map(|it| (it.0, it.1.into())), "{text} {board:?}");
            if let (_, Some([a, b])) = puzzle.explain(&board, budget).unwrap() {
                let (mut mended, find) =
                    (board.clone(), |label| board.iter().position(|&it| it == label).unwrap());
                mended.swap(find(a), find(b));
                assert!(due.is_none() && to_goal.contains_key(&mended));
            }
            unsolvable += usize::from(due.is_none());
        }
    });
    assert!(unsolvable > 500, "{unsolvable}");
}

#[test]
fn short_words_solve_every_solvable_board() {
    puzzles(2, 500, |puzzle, text, random| {
        for board in [(); 3].map(|()| puzzle.random_solvable(random)) {
            let steps = puzzle.quick(&board, &Budget::unlimited()).unwrap();
            assert!(solves(puzzle.rules(), &board, &steps), "{text} {board:?}");
        }
    });
}

#[test]
fn the_textbook_searches_agree_with_a_plain_one() {
    puzzles(6, 200, |puzzle, text, random| {
        let (rules, board) = (puzzle.rules(), puzzle.random_board(random));
        let due = plain_search(rules, &board).get(rules.goal()).map(|it| it.0);
        for &algorithm in Algorithm::ALL {
            let found =
                puzzle.search(algorithm, &board, &mut Effort::default(), &Budget::unlimited());
            let steps = found.unwrap();
            assert_eq!(steps.is_some(), due.is_some(), "{algorithm} {text} {board:?}");
            assert!(
                !algorithm.is_optimal() || steps.as_ref().map(Vec::len) == due,
                "{algorithm} {text}"
            );
            assert!(steps.is_none_or(|steps| solves(rules, &board, &steps)));
        }
    });
}

#[test]
fn classes_are_the_sets_of_boards_that_reach_each_other() {
    puzzles(3, 300, |puzzle, text, _| {
        let (rules, classes) = (puzzle.rules(), puzzle.classes(&Budget::unlimited()).unwrap());
        assert_eq!(classes.is_some(), rules.are_labels_distinct());
        let (mut seen, mut found, mut board) = (BTreeMap::new(), 0u32, rules.goal().clone());
        for rank in (0..(1..=board.len() as u64).product()).filter(|_| classes.is_some()) {
            puzzle_toolkit_core::permutation::unrank(rank, &mut board);
            if !seen.contains_key(&board) {
                seen.extend(plain_search(rules, &board));
                found += 1;
            }
        }
        assert_eq!(classes.unwrap_or_default(), found.into(), "{text}");
    });
}

#[test]
fn draws_are_uniform_over_the_boards_of_their_kind() {
    let budget = &Budget::unlimited();
    puzzles(4, 300, |puzzle, text, random| {
        let (rules, all) = (puzzle.rules(), usize::try_from(puzzle.arrangements()).unwrap());
        if all > 120 {
            return;
        }
        let to_goal = plain_search(&rules.backwards(), rules.goal());
        let mut check =
            |size: usize,
             fits: &dyn Fn(&Board) -> bool,
             draw: &mut dyn FnMut(&mut Random) -> Result<Board, NoBoard>| {
                assert_eq!(
                    draw(random).err(),
                    (size == 0).then_some(NoBoard::Impossible),
                    "{text}"
                );
                let mut times = BTreeMap::new();
                (0..100 * size).for_each(|_| *times.entry(draw(random).unwrap()).or_insert(0) += 1);
                assert_eq!(times.len(), size, "{text}");
                assert!(
                    times.iter().all(|(board, times)| fits(board) && (50..160).contains(times)),
                    "{text}"
                );
            };
        check(to_goal.len(), &|it| to_goal.contains_key(it), &mut |random| {
            Ok(puzzle.random_solvable(random))
        });
        check(all - to_goal.len(), &|it| !to_goal.contains_key(it), &mut |random| {
            puzzle.random_unsolvable(random, budget)
        });
        let (mut draw, size) =
            (puzzle.at_distance(3), to_goal.values().filter(|it| it.0 == 3).count());
        check(size, &|it| to_goal[it].0 == 3, &mut |random| draw(random, budget));
    });
}

#[test]
fn tables_that_hold_only_a_part_of_a_puzzle_still_give_shortest_solutions() {
    let (random, budget) = (&mut Random::new(5), &Budget::unlimited());
    for rules in [
        "goal = '1 2 3 #/4 5 6 #/7 8 1 _'\nslides = 'grid'",
        "goal = '1 2 3/4 5 6/7 8 _'\nslides = 'torus'",
        "goal = '1 2 3 4 5 6 7 8 9'\nmoves = { R = '(1 2 3 4 5 6 7 8 9)', X = '(1 2)' }\ninverses = false",
        "goal = 'A A B C D E F G H'\nmoves = { A = '(1 2 5 4)', B = '(2 3 6 5)', C = '(4 5 8 7)', D = '(5 6 9 8)' }",
    ] {
        let text = format!("puzzle = 'permutation'\n{rules}");
        let rules = Config::from_toml(&text).unwrap().rules;
        let to_goal = plain_search(&rules.backwards(), rules.goal());
        for puzzle in [(); 10].map(|()| puzzle(&text)) {
            let board = puzzle.random_solvable(random);
            let steps =
                puzzle.solve(&board, Method::Optimal, budget).unwrap().unwrap().steps().unwrap();
            assert!(
                steps.len() == to_goal[&board].0 && solves(&rules, &board, &steps),
                "{text} {board:?}"
            );
        }
    }
}

#[test]
fn a_dash_that_is_a_label_is_no_bullet() {
    let config = "puzzle = 'permutation'\ngoal = '- plus'\nmoves.A = '(1 2)'";
    let rules = Config::from_toml(config).unwrap().rules;
    assert_eq!(rules.goal().len(), 2);
    assert_eq!(rules.read_boards("- plus").unwrap().boards, [rules.goal().clone()]);
}
