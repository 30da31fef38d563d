//! The published records, and each strategy against a slow and obvious version of itself.

use std::collections::{BTreeMap, HashMap};
use std::num::NonZero;

use puzzle_toolkit_core::{Budget, Random};

use super::codes::Codes;
use super::guesses::{Guesses, LANES};
use super::*;
use crate::testing::{Style, all_codes, game, no_leading_zero, rules};
use crate::{Answer, Clue, Code, Error, Game, Rules};

fn evaluate(player: &Player, rules: &Rules) -> Evaluation {
    let evaluation = player.evaluate(rules, &Budget::unlimited()).unwrap();
    let stored = Tree::from_json(rules, &evaluation.tree.to_json(rules)).unwrap();
    let mut histogram = vec![0; evaluation.worst()];
    all_codes(rules)
        .iter()
        .for_each(|secret| histogram[replay(&stored, rules, secret).len() - 1] += 1);
    assert_eq!(histogram, evaluation.histogram);
    evaluation
}

fn replay(mut tree: &Tree, rules: &Rules, secret: &Code) -> Vec<Clue> {
    let mut clues = Vec::new();
    loop {
        let answer = rules.score(secret, tree.guess());
        clues.push(Clue { guess: tree.guess().clone(), answer });
        if tree.guess() == secret {
            return clues;
        }
        tree = tree.after(answer).unwrap();
    }
}

fn groups(rules: &Rules, secrets: &[Code], guess: &Code) -> BTreeMap<Answer, Vec<Code>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    secrets.iter().for_each(|secret| {
        groups.entry(rules.score(secret, guess)).or_default().push(secret.clone())
    });
    groups
}

#[test]
fn the_published_records_are_reproduced() {
    let rules = rules(4, 6);
    for (strategy, opening, total, worst) in [
        (Strategy::Simple, "AAAA", 7471, 9),
        (Strategy::Knuth, "AABB", 5801, 5),
        (Strategy::ExpectedSize, "AABC", 5696, 6),
        (Strategy::Entropy, "ABCD", 5722, 6),
        (Strategy::MostParts, "AABC", 5668, 6),
        (Strategy::Optimal, "AABC", 5625, 6),
    ] {
        let record = evaluate(&Player::new(strategy), &rules);
        assert_eq!(
            (&*rules.show(record.tree.guess()), record.total(), record.worst()),
            (opening, total, worst)
        );
    }
    let capped = |guesses| Player { max_guesses: Some(guesses), ..Player::new(Strategy::Optimal) };
    let record = evaluate(&capped(5), &rules);
    assert_eq!((record.total(), record.worst()), (5626, 5));
    assert_eq!(capped(4).evaluate(&rules, &Budget::unlimited()), Err(Error::TooFewGuesses));
}

#[test]
fn the_optimal_totals_of_small_boards_are_reproduced() {
    let totals: [&[u64]; 3] =
        [&[8, 21, 45, 81, 132, 198], &[18, 73, 206, 451, 854, 1474], &[44, 246, 905, 2463]];
    for (length, totals) in (2..).zip(totals) {
        for (colours, &total) in (2..).zip(totals) {
            assert_eq!(
                evaluate(&Player::new(Strategy::Optimal), &rules(length, colours)).total(),
                total
            );
        }
    }
}

/// Tries every guess at every turn.
fn slow_optimum(
    rules: &Rules,
    secrets: &[Code],
    left: usize,
    consistent: bool,
    known: &mut HashMap<(Vec<Code>, usize), Option<u64>>,
) -> Option<u64> {
    let key = (secrets.to_vec(), left.checked_sub(1)?.min(secrets.len()));
    if let Some(&total) = known.get(&key) {
        return total;
    }
    let guesses = if consistent { secrets.to_vec() } else { all_codes(rules) };
    let after = |guess: &Code| {
        let mut groups = groups(rules, secrets, guess);
        groups.retain(|&answer, _| !rules.is_win(answer));
        let total = |group: Vec<Code>| {
            (group.len() < secrets.len())
                .then(|| slow_optimum(rules, &group, left - 1, consistent, known))?
        };
        Some(secrets.len() as u64 + groups.into_values().map(total).sum::<Option<u64>>()?)
    };
    let total = guesses.iter().filter_map(after).min();
    *known.entry(key).or_insert(total)
}

fn odd_rules() -> [Rules; 9] {
    let no_repeats = |length, colours| rules(length, colours).with_repeats(false).unwrap();
    let black_only = |rules: Rules| rules.with_black_only(true);
    [
        rules(1, 5),
        rules(3, 1),
        rules(3, 3),
        rules(5, 2),
        rules(2, 6),
        black_only(rules(2, 5)),
        no_repeats(3, 5),
        black_only(rules(3, 3)),
        black_only(no_repeats(4, 4)),
    ]
}

#[test]
fn optimal_agrees_with_trying_everything() {
    for rules in odd_rules() {
        for (consistent, cap) in [false, true]
            .into_iter()
            .flat_map(|consistent| [2, 3, 4, 99].map(|cap| (consistent, cap)))
        {
            let player =
                Player { consistent, max_guesses: Some(cap), ..Player::new(Strategy::Optimal) };
            let total =
                player.evaluate(&rules, &Budget::unlimited()).ok().map(|record| record.total());
            let expected =
                slow_optimum(&rules, &all_codes(&rules), cap, consistent, &mut HashMap::new());
            assert_eq!(total, expected, "{rules:?} {player:?}");
        }
    }
}

#[test]
fn hints_agree_with_weighing_every_guess_plainly() {
    let boards = odd_rules().into_iter().chain([rules(4, 5), rules(7, 2), rules(2, 12)]);
    let mut random = Random::new(1);
    for (rules, clues, consistent) in
        boards.flat_map(|rules| (0..6).map(move |case| (rules.clone(), case / 2, case % 2 == 1)))
    {
        let game = game(&rules, clues, Style::Random, &mut random);
        let fitting: Vec<_> =
            all_codes(&rules).into_iter().filter(|code| game.fits(code)).collect();
        let guesses = if consistent { fitting.clone() } else { all_codes(&rules) };
        let sizes = |guess| {
            groups(&rules, &fitting, guess).values().map(|group| group.len() as i64).collect()
        };
        let weighed: Vec<(Vec<i64>, _)> =
            guesses.iter().map(|guess| (sizes(guess), guess)).collect();
        for &strategy in Strategy::ALL.iter().filter(|strategy| strategy.measure().is_some()) {
            let measure = |sizes: &[i64]| match strategy {
                Strategy::Knuth => *sizes.iter().max().unwrap(),
                Strategy::ExpectedSize => sizes.iter().map(|size| size * size).sum(),
                Strategy::Entropy => {
                    (sizes.iter().map(|&size| size as f64 * (size as f64).ln()).sum::<f64>() * 1e6)
                        as i64
                }
                _ => -(sizes.len() as i64),
            };
            let best = weighed
                .iter()
                .min_by_key(|(sizes, guess)| (measure(sizes), !game.fits(guess)))
                .unwrap()
                .1;
            let hint = Player { consistent, ..Player::new(strategy) }
                .hint(&game, &mut random, &Budget::unlimited())
                .unwrap();
            assert_eq!(
                (&hint.guess, hint.count),
                (best, fitting.len().into()),
                "{strategy} {game:?}"
            );
        }
    }
}

/// This calls the portable build of the kernel; the tests above run the one for this processor.
#[test]
fn the_kernel_groups_as_the_plain_score_does() {
    let (mut random, budget) = (Random::new(2), Budget::unlimited());
    for rules in
        [rules(4, 6), rules(5, 8), rules(15, 3), rules(16, 2), rules(64, 36).with_black_only(true)]
    {
        let codes: Vec<_> = (0..200).map(|_| rules.random_code(&mut random)).collect();
        let guesses = Guesses::new(&rules, codes[..70].iter().map(Code::pegs), &budget).unwrap();
        let mut checked = 0;
        guesses.each_block::<u32>(
            guesses.blocks(),
            &guesses.prepare(codes.iter().map(Code::pegs)),
            |block, sizes| {
                for (lane, guess) in codes[..70].iter().skip(block * LANES).take(LANES).enumerate()
                {
                    let found =
                        sizes.iter().map(|sizes| sizes[lane] as usize).filter(|&size| size > 0);
                    assert!(found.eq(groups(&rules, &codes, guess).values().map(Vec::len)));
                    checked += 1;
                }
            },
        );
        assert_eq!(checked, 70);
    }
}

#[test]
fn all_codes_come_in_order() {
    for rules in odd_rules() {
        let codes = Codes::all(&rules, &Budget::unlimited()).unwrap();
        assert!(codes.iter().eq(all_codes(&rules).iter().map(Code::pegs)));
    }
}

#[test]
fn hints_play_the_games_of_the_tree() {
    let (rules, mut random) = (rules(4, 4), Random::new(3));
    for &strategy in Strategy::ALL {
        let tree = evaluate(&Player::new(strategy), &rules).tree;
        for _ in 0..10 {
            let mut game = Game::new(rules.clone());
            for clue in replay(&tree, &rules, &rules.random_code(&mut random)) {
                let hint =
                    Player::new(strategy).hint(&game, &mut random, &Budget::unlimited()).unwrap();
                assert_eq!(
                    (&hint.guess, tree.follow(&game)),
                    (&clue.guess, Ok(&clue.guess)),
                    "{strategy}"
                );
                game.push(clue).unwrap();
            }
        }
    }
}

#[test]
fn the_human_methods_end_with_every_secret_from_any_opening() {
    let classic = Rules::new(4, "BGKYRO".parse().unwrap()).unwrap();
    let pairs = evaluate(&Player::new(Strategy::Pairs), &classic).tree;
    let clues = replay(&pairs, &classic, &classic.parse_code("YGKY").unwrap());
    let shown: Vec<_> = clues.iter().map(|clue| classic.show_clue(clue)).collect();
    assert_eq!(shown, ["BBBB 0 0", "BBGG 0 1", "BBKK 1 0", "BBYY 1 1", "GYKY 2 2", "YGKY 4 0"]);
    assert_eq!(
        classic.show(evaluate(&Player::new(Strategy::Elimination), &classic).tree.guess()),
        "BBGG"
    );
    for strategy in [Strategy::Pairs, Strategy::Elimination] {
        let first = classic.parse_code("KORK").ok();
        assert!(evaluate(&Player { first, ..Player::new(strategy) }, &classic).worst() <= 12);
        (1..6).for_each(|colours| {
            assert!(evaluate(&Player::new(strategy), &rules(4, colours)).worst() <= 12)
        });
    }
    for (length, colours) in [(2, 9), (3, 7), (5, 4), (8, 2)] {
        assert!(
            evaluate(&Player::new(Strategy::Elimination), &rules(length, colours)).worst() <= 16
        );
    }
}

#[test]
fn a_big_board_is_broken_on_samples() {
    let (rules, mut random) = (rules(8, 10), Random::new(4));
    let (secret, mut game) = (rules.random_code(&mut random), Game::new(rules.clone()));
    let mut sampled = Vec::new();
    while game.clues().last().is_none_or(|clue| clue.guess != secret) {
        let hint = Player::default().hint(&game, &mut random, &Budget::unlimited()).unwrap();
        sampled.push(hint.sampled);
        game.push(Clue { answer: rules.score(&secret, &hint.guess), guess: hint.guess }).unwrap();
    }
    assert!(sampled[0] && sampled.len() <= 11, "{sampled:?}");
}

#[test]
fn a_damaged_tree_is_refused_with_its_line() {
    let deep = "{\"guess\":\"AAAA\",\"next\":{\"0,0\":".repeat(100);
    for (json, cause) in [
        ("\n{\"guess\": \"AAAX\"}", "X is not one of"),
        ("\n{\"next\": {}}", "missing field"),
        ("\n{\"guess\": \"AAAA\", \"next\": {\"3,3\": {}}}", "not an answer"),
        ("\n{\"guess\": \"AAAA\", \"guess\": \"AAAB\"}", "twice"),
        ("\n{\"guess\": \"AAAA\"", "EOF"),
        (&format!("\n{deep}"), "limit of 60"),
    ] {
        let error = Tree::from_json(&rules(4, 6), json).unwrap_err();
        assert!(error.cause().contains(cause) && error.line() == Some(2), "{error}");
    }
}

#[test]
fn a_tree_for_other_rules_is_refused() {
    let all = [
        rules(3, 4),
        rules(3, 5),
        rules(3, 3),
        rules(3, 4).with_repeats(false).unwrap(),
        rules(3, 4).with_black_only(true),
    ];
    for made_for in &all {
        let json = evaluate(&Player::default(), made_for).tree.to_json(made_for);
        for rules in &all {
            assert_eq!(Tree::from_json(rules, &json).is_ok(), rules == made_for, "{rules:?}");
        }
    }
}

#[test]
fn without_a_leading_zero_symmetry_loses_no_guess() {
    let budget = Budget::unlimited();
    let no_repeats = no_leading_zero(3, 5).with_repeats(false).unwrap();
    for rules in [no_leading_zero(3, 4), no_leading_zero(4, 3), no_leading_zero(2, 6), no_repeats] {
        let codes = all_codes(&rules);
        // Reading the tree back refuses any guess that starts with 0.
        let total = |first, consistent| {
            evaluate(&Player { first, consistent, ..Player::new(Strategy::Optimal) }, &rules)
                .total()
        };
        for consistent in [false, true] {
            let best = codes.iter().map(|first| total(Some(first.clone()), consistent)).min();
            assert_eq!(Some(total(None, consistent)), best);
        }
        for (seed, clues) in (0..12).zip([0, 1, 1].into_iter().cycle()) {
            let game = game(&rules, clues, Style::Blocks, &mut Random::new(seed));
            let left: Vec<_> = codes.iter().filter(|code| game.fits(code)).cloned().collect();
            let largest = |guess: &&Code| {
                (groups(&rules, &left, guess).values().map(Vec::len).max(), !left.contains(guess))
            };
            let hint = Player::default().hint(&game, &mut Random::new(0), &budget).unwrap();
            assert_eq!(Some(&hint.guess), codes.iter().min_by_key(largest));
        }
        assert!(Player::new(Strategy::Elimination).check(&rules).is_err());
    }
}

#[test]
fn many_colours_on_two_pegs_take_the_total_of_the_known_formula() {
    for colours in [10u64, 24, 36] {
        let total = (8 * colours.pow(3) + 51 * colours.pow(2) - 74 * colours + 48) / 24;
        assert_eq!(
            evaluate(&Player::new(Strategy::Optimal), &rules(2, colours as usize)).total(),
            total
        );
    }
}

#[test]
fn optimal_hints_after_any_guesses_agree_with_trying_everything() {
    let random = &mut Random::new(5);
    for rules in [rules(3, 6), rules(4, 4), rules(3, 5).with_black_only(true)] {
        for style in [Style::Random, Style::Blocks, Style::Edited, Style::Reordered].repeat(3) {
            let game = game(&rules, 3, style, random);
            let left: Vec<_> =
                all_codes(&rules).into_iter().filter(|code| game.fits(code)).collect();
            if left.len() > 16 {
                continue;
            }
            let known = &mut HashMap::new();
            let mut least = |codes: &[Code]| slow_optimum(&rules, codes, 99, false, known).unwrap();
            let hint =
                Player::new(Strategy::Optimal).hint(&game, random, &Budget::unlimited()).unwrap();
            let after = groups(&rules, &left, &hint.guess)
                .into_iter()
                .filter(|group| !rules.is_win(group.0));
            let total = left.len() as u64 + after.map(|group| least(&group.1)).sum::<u64>();
            assert_eq!(total, least(&left), "{game:?}");
        }
    }
}

#[test]
fn lookahead_lies_between_the_heuristics_and_the_optimum_on_any_threads() {
    let lookahead =
        |width| Player { width: NonZero::new(width), ..Player::new(Strategy::Lookahead) };
    let records = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| evaluate(&lookahead(3), &rules(4, 6)))
    });
    assert!(records[0] == records[1] && (5625..5668).contains(&records[0].total()));
    for rules in odd_rules() {
        let optimum = evaluate(&Player::new(Strategy::Optimal), &rules).total();
        assert_eq!(evaluate(&lookahead(usize::MAX), &rules).total(), optimum, "{rules:?}");
        assert!(evaluate(&Player { consistent: true, ..lookahead(1) }, &rules).total() >= optimum);
    }
}
