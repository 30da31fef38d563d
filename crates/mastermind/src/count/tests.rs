//! Each method against trying every code, and laws that must hold on boards too big for that.

use std::collections::HashMap;

use super::join_plan::JoinPlan;
use super::method::CountMethod;
use super::planning::Planning;
use super::*;
use crate::testing::{Style, all_codes, game, no_leading_zero, rules};
use crate::{Answer, Clue, Rules};

fn brute_force(game: &Game) -> Vec<Code> {
    all_codes(game.rules()).into_iter().filter(|code| game.fits(code)).collect()
}

/// Seeded games of every kind, on boards with up to about 60,000 codes.
fn small_games(games: u64) -> impl Iterator<Item = Game> {
    const BOARDS: [(usize, usize); 12] = [
        (1, 3),
        (2, 2),
        (3, 1),
        (4, 6),
        (5, 7),
        (6, 5),
        (7, 4),
        (9, 3),
        (14, 2),
        (3, 30),
        (4, 12),
        (5, 9),
    ];
    (0..games).map(|seed| {
        let mut random = Random::new(seed);
        let (length, colours) = BOARDS[random.below(BOARDS.len())];
        let plain = if seed % 5 == 4 { no_leading_zero } else { rules };
        let rules = plain(length, colours).with_black_only(random.below(4) == 0);
        let rules = rules.with_repeats(length > colours || random.below(3) > 0).unwrap();
        let clues = [0, 1, 1, 2, 2, 3, 4, 6, 40][random.below(9)];
        game(&rules, clues, Style::ALL[random.below(Style::ALL.len())], &mut random)
    })
}

fn listed(game: &Game) -> Vec<Code> {
    let mut codes = Vec::new();
    let keep = |code| {
        codes.push(code);
        ControlFlow::<()>::Continue(())
    };
    assert!(game.list(&Budget::unlimited(), keep).unwrap().is_continue());
    codes
}

fn table_of(codes: &[Code], rules: &Rules) -> Vec<Vec<Count>> {
    let count =
        |place: usize, colour| codes.iter().filter(|code| code.0[place] == colour).count().into();
    (0..rules.length())
        .map(|place| (0..rules.colours() as u8).map(|colour| count(place, colour)).collect())
        .collect()
}

#[test]
fn counts_lists_and_tables_agree_with_brute_force() {
    let budget = Budget::unlimited();
    for game in small_games(300) {
        let codes = brute_force(&game);
        assert_eq!(game.count(&budget), Ok(codes.len().into()), "{game:?}");
        assert_eq!(listed(&game), codes, "{game:?}");
        assert_eq!(game.places(&budget), Ok(table_of(&codes, game.rules())), "{game:?}");
        let sample = game.sample(5, &mut Random::new(1), &budget).unwrap();
        assert_eq!(
            (sample.count, sample.codes.len()),
            (codes.len().into(), 5 * codes.len().min(1))
        );
        assert!(sample.codes.iter().all(|code| game.fits(code)), "{game:?}");
    }
}

#[test]
fn every_method_agrees_with_brute_force() {
    let budget = Budget::unlimited();
    let (mut joins, mut loose_joins, mut weighted_joins) = (0, 0, 0);
    for game in small_games(400) {
        let (problem, codes) = (Problem::new(&game), brute_force(&game));
        let count = Ok(Count::from(codes.len()));
        assert_eq!(CountMethod::Frontier(problem.clone()).count(&budget), count);
        if problem.has_one_clue() {
            assert_eq!(inclusion_exclusion::count(&problem, &budget), count, "{game:?}");
        }
        // Propagation would settle the games whose clues overflow a key before they reach a join.
        let problem = if game.clues().len() > 20 { Some(problem) } else { problem.propagated() };
        let Some(problem) = problem.filter(|problem| problem.len() >= 2) else { continue };
        let Some(plan) = JoinPlan::unfolded(&problem, Planning::ToBudget, &budget).unwrap() else {
            assert!(codes.is_empty());
            continue;
        };
        if plan.dense_cost < 1e7 && game.clues().len() <= 20 {
            let (automaton, counters) = (&plan.automaton, &plan.counters);
            assert_eq!(
                dense::count::<u32>(automaton, counters, usize::MAX, &budget),
                count,
                "{game:?}"
            );
            assert_eq!(dense::count::<u64>(automaton, counters, 3000, &budget), count);
            assert_eq!(dense::count::<u128>(automaton, counters, usize::MAX, &budget), count);
            assert_eq!(dense::count::<Count>(automaton, counters, usize::MAX, &budget), count);
        }
        if let Some(weighted) =
            weighted::Weighted::new(&problem, &budget).unwrap().filter(|_| codes.len() < 500)
        {
            assert_eq!(weighted.count(&problem, &budget), count, "{game:?}");
            weighted_joins += 1;
        }
        let (join, mut spelled) = (plan.join(&budget).unwrap(), Vec::new());
        problem
            .spell_out(&join, u64::MAX, &budget, |pegs| spelled.push(problem.complete(pegs)))
            .unwrap();
        spelled.sort();
        assert_eq!(spelled, codes, "{game:?}");
        (joins, loose_joins) = (joins + 1, loose_joins + usize::from(join.is_loose));
    }
    assert!(
        joins > 150 && loose_joins > 0 && weighted_joins > 50,
        "{joins} joins, {loose_joins} loose"
    );
}

#[test]
fn the_joins_agree_where_brute_force_cannot_follow() {
    let budget = Budget::unlimited();
    for (seed, (length, colours, clues)) in
        (0..).zip([(16, 5, 5), (14, 7, 7), (24, 3, 4), (18, 4, 6)].repeat(2))
    {
        let game = game(&rules(length, colours), clues, Style::Random, &mut Random::new(seed));
        let problem = Problem::new(&game).propagated().unwrap();
        let plan = JoinPlan::unfolded(&problem, Planning::ToBudget, &budget).unwrap().unwrap();
        let count = plan.count_densely(&budget);
        assert_eq!(Ok(plan.join(&budget).unwrap().count()), count);
        let weighted = weighted::Weighted::new(&problem, &budget).unwrap().unwrap();
        assert_eq!(weighted.count(&problem, &budget), count);
    }
}

#[test]
fn folding_every_clue_leaves_a_path_for_each_code() {
    let budget = Budget::unlimited();
    for game in small_games(200) {
        let Some(problem) = Problem::new(&game).propagated().filter(|problem| problem.len() >= 2)
        else {
            continue;
        };
        let mut automaton = histograms::automaton(&problem, &budget).unwrap();
        for counter in problem.blacks.iter().map(counter::Counter::new) {
            automaton = automaton.and_then(|unfolded| {
                let reached = unfolded.counts_reached(&counter, usize::MAX).unwrap();
                unfolded.fold(&counter, &reached, &budget).unwrap()
            });
        }
        let paths = automaton.map_or(0.0, |automaton| automaton.halves(0)[1][0]);
        assert_eq!(paths, brute_force(&game).len() as f64, "{game:?}");
    }
}

/// Boards far too big to list, each with a number of clues that is quick to count.
fn big_games() -> impl Iterator<Item = Game> {
    let no_repeats = |length, colours| rules(length, colours).with_repeats(false).unwrap();
    let boards = [
        (rules(10, 8), 2),
        (rules(10, 8), 5),
        (rules(18, 3), 3),
        (rules(44, 2), 2),
        (rules(20, 12), 0),
        (no_repeats(7, 24), 1),
        (no_leading_zero(16, 10), 1),
        (no_leading_zero(10, 8), 4),
        (rules(10, 7).with_black_only(true), 9),
        (rules(64, 36).with_black_only(true), 1),
    ];
    let styles = || [Style::Random, Style::Blocks, Style::Edited, Style::Reordered].into_iter();
    let games =
        boards.into_iter().flat_map(move |board| styles().map(move |style| (board.clone(), style)));
    (0..)
        .zip(games)
        .map(|(seed, ((rules, clues), style))| game(&rules, clues, style, &mut Random::new(seed)))
}

#[test]
fn the_answers_to_one_more_guess_share_out_the_codes() {
    let budget = Budget::unlimited();
    for game in big_games().step_by(3) {
        let (rules, length) = (game.rules(), game.rules().length() as u8);
        let guess = rules.random_code(&mut Random::new(99));
        let whites = |black| 0..=if rules.black_only() { 0 } else { length - black };
        let answers =
            (0..=length).flat_map(|black| whites(black).map(move |white| Answer { black, white }));
        let after = |answer| {
            let mut longer = game.clone();
            longer.push(Clue { guess: guess.clone(), answer }).unwrap();
            longer.count(&budget).unwrap()
        };
        assert_eq!(Ok(answers.map(after).sum()), game.count(&budget), "{game:?}");
    }
}

#[test]
fn renaming_colours_and_moving_places_changes_no_count() {
    let (budget, mut random) = (Budget::unlimited(), Random::new(5));
    // A barred first colour is not free to be renamed or moved.
    for game in big_games().filter(|game| game.rules().leading_zero()) {
        let mut places: Vec<_> = (0..game.rules().length()).collect();
        let mut colours: Vec<_> = (0..game.rules().colours() as u8).collect();
        random.shuffle(&mut places);
        random.shuffle(&mut colours);
        let moved =
            |code: &Code| Code(places.iter().map(|&at| colours[usize::from(code.0[at])]).collect());
        let clues =
            game.clues().iter().rev().map(|clue| Clue { guess: moved(&clue.guess), ..*clue });
        let twin = Game::with_clues(game.rules().clone(), clues).unwrap();
        assert_eq!(twin.count(&budget), game.count(&budget), "{game:?}");
    }
}

#[test]
fn big_boards_list_draw_and_tabulate_only_codes_that_fit() {
    let budget = Budget::unlimited();
    for game in big_games().filter(|game| game.rules().length() < 64) {
        let Sample { count, codes } = game.sample(3, &mut Random::new(2), &budget).unwrap();
        let first = game.first_code(&budget).unwrap().unwrap();
        assert!(game.fits(&first) && codes.iter().all(|code| game.fits(code) && *code >= first));
        for row in game.places(&budget).unwrap() {
            assert_eq!(row.iter().sum::<Count>(), count, "{game:?}");
        }
    }
}

#[test]
fn the_largest_board_has_its_closed_forms() {
    let (rules, budget) = (rules(64, 36), Budget::unlimited());
    assert_eq!(Game::new(rules.clone()).count(&budget), Ok(Count::from(36u8).pow(64)));
    let clue = Clue { guess: rules.code(&[0; 64]).unwrap(), answer: Answer { black: 2, white: 0 } };
    let game = Game::with_clues(rules, [clue]).unwrap();
    assert_eq!(game.count(&budget), Ok(Count::from(35u8).pow(62) * (64u32 * 63 / 2)));
}

#[test]
fn draws_are_uniform_by_every_route() {
    let budget = Budget::unlimited();
    let games = small_games(300).filter(|game| !Problem::new(game).is_small());
    let (mut tested, mut random) = (0, Random::new(3));
    for game in games {
        let (problem, codes) = (Problem::new(&game), brute_force(&game));
        if !(5..300).contains(&codes.len()) {
            continue;
        }
        tested += 1;
        let wanted = 40 * codes.len();
        let direct = game.sample(wanted, &mut random, &budget).unwrap().codes;
        let by_branches =
            problem.sample_branches(&codes.len().into(), wanted, &mut random, &budget).unwrap();
        for draws in [direct, by_branches] {
            let mut times = HashMap::new();
            draws.iter().for_each(|code| *times.entry(code).or_insert(0.0) += 1.0);
            assert_eq!(times.len(), codes.len());
            let chi_squared: f64 =
                times.values().map(|times| (times - 40.0f64).powi(2) / 40.0).sum();
            let freedom = codes.len() as f64 - 1.0;
            assert!(chi_squared < freedom + 6.0 * (2.0 * freedom).sqrt(), "{game:?}");
        }
    }
    assert!(tested > 20);
}

#[test]
fn a_clash_has_no_spare_clue() {
    let (budget, mut tested) = (Budget::unlimited(), 0);
    for game in small_games(300).filter(|game| game.count(&budget) == Ok(Count::ZERO)) {
        let Clash { clues, minimal } = game.clash(&budget);
        assert!(minimal && brute_force(&game.subset(clues.clone())).is_empty());
        for spare in &clues {
            let rest = game.subset(clues.iter().copied().filter(|clue| clue != spare));
            assert_ne!(rest.count(&budget), Ok(Count::ZERO));
        }
        tested += 1;
    }
    assert!(tested > 10);
}

#[test]
fn counts_after_each_clue_are_those_of_the_shorter_games() {
    let budget = Budget::unlimited();
    for game in small_games(60) {
        let shorter = (1..=game.clues().len()).map(|clues| game.subset(0..clues).count(&budget));
        assert_eq!(game.count_after_each(&budget), shorter.collect());
    }
}

#[test]
fn a_count_out_of_reach_stops_at_its_limits() {
    let game = game(&rules(40, 20), 6, Style::Random, &mut Random::new(1));
    assert_eq!(game.count(&Budget::unlimited().with_memory_limit(1 << 20)), Err(Stop::Memory));
    assert_eq!(
        game.count(&Budget::unlimited().with_time_limit(Default::default())),
        Err(Stop::Time)
    );
}

#[test]
fn a_memory_limit_may_end_a_sample_or_a_hint_but_never_changes_it() {
    let (mut finished, mut stopped) = (0, 0);
    for (seed, (length, colours, clues)) in
        (0..).zip([(6, 9, 1), (10, 8, 3), (12, 12, 5), (14, 9, 7), (16, 6, 4)])
    {
        let game = game(&rules(length, colours), clues, Style::Random, &mut Random::new(seed));
        let draw = |budget: Budget, threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| {
                let hint = crate::Player::default().hint(&game, &mut Random::new(1), &budget);
                (game.sample(20, &mut Random::new(1), &budget), hint)
            })
        };
        let ample = draw(Budget::unlimited(), 2);
        for bytes in [1 << 16, 1 << 18, 1 << 20, 1 << 22, 1 << 28] {
            let (sample, hint) = draw(Budget::unlimited().with_memory_limit(bytes), 1);
            assert!(sample == ample.0 || sample == Err(Stop::Memory), "{game:?} in {bytes}");
            assert!(hint == ample.1 || hint == Err(Stop::Memory.into()), "{game:?} in {bytes}");
            *(if sample.is_ok() { &mut finished } else { &mut stopped }) += 1;
        }
    }
    assert!(finished > 8 && stopped > 0, "{finished} finished, {stopped} stopped");
}

#[test]
fn no_secret_starts_with_a_barred_zero() {
    let rules = Rules::new(4, "0-9".parse().unwrap()).unwrap().with_repeats(false).unwrap();
    let count =
        |rules: &Rules| Game::read(rules, "1234 1 1").unwrap().game.count(&Budget::unlimited());
    assert_eq!(count(&rules), Ok(720u32.into()));
    let rules = rules.with_leading_zero(false).unwrap();
    assert_eq!((count(&rules), rules.secrets()), (Ok(660u32.into()), 4536u32.into()));
    let long = Game::new(no_leading_zero(64, 10));
    assert_eq!(long.count(&Budget::unlimited()), Ok(Count::from(10u8).pow(63) * 9u8));
}

#[test]
fn repairs_are_those_that_brute_force_finds() {
    let (budget, mut mended) = (Budget::unlimited(), 0);
    let loose = Game::read(&rules(5, 9), "ABCDE 4 1; AAAAA 0 0").unwrap().game;
    for game in small_games(400).filter(|game| game.clues().len() < 10).chain([loose]) {
        let Repairs { changes, stopped } = game.repairs(&budget);
        let mut expected = std::collections::BTreeMap::<_, Count>::new();
        if game.count(&budget) == Ok(Count::ZERO) {
            for code in all_codes(game.rules()) {
                let answers =
                    game.clues().iter().map(|clue| game.rules().score(&code, &clue.guess));
                let wrong: Vec<_> = answers
                    .enumerate()
                    .filter(|&(clue, answer)| answer != game.clues()[clue].answer)
                    .collect();
                if let [only] = wrong[..] {
                    *expected.entry(only).or_default() += 1u8;
                }
            }
        }
        mended += usize::from(!changes.is_empty());
        let mut found: Vec<_> = changes
            .into_iter()
            .map(|change| ((change.clue, change.answer), change.count))
            .collect();
        found.sort();
        assert_eq!((found, stopped), (expected.into_iter().collect(), None), "{game:?}");
    }
    assert!(mended > 8, "{mended}");
}

#[test]
fn the_likeliest_repair_comes_first_and_a_stop_is_told() {
    let game = Game::read(&rules(4, 6), "ABCD 3 1").unwrap().game;
    let changes = game.repairs(&Budget::unlimited()).changes;
    let answers: Vec<_> =
        changes.iter().map(|change| game.rules().show_answer(change.answer)).collect();
    assert_eq!(answers[..5], ["1 3", "2 1", "3 0", "2 2", "4 0"]);
    let hurried = Budget::unlimited().with_time_limit(Default::default());
    assert_eq!(game.repairs(&hurried).stopped, Some(Stop::Time));
}

#[test]
fn the_join_for_the_same_pegs_agrees_with_brute_force() {
    let (budget, mut joined) = (Budget::unlimited(), 0);
    let boards = [rules(6, 5), rules(7, 4), rules(5, 8), no_leading_zero(9, 3), rules(14, 2)];
    for (seed, rules) in (0..40).zip(boards.iter().cycle()) {
        let game = game(rules, 1 + seed as usize % 7, Style::Reordered, &mut Random::new(seed));
        let problem = Problem::new(&game).propagated().unwrap();
        if problem.len() >= 2
            && let Some(join) =
                same_pegs::SamePegs::new(&problem, f64::INFINITY, 1 << 30, &budget).unwrap()
        {
            assert_eq!(join.count(&budget), Ok(brute_force(&game).len().into()), "{game:?}");
            joined += 1;
        }
    }
    assert!(joined > 25, "{joined}");
}
