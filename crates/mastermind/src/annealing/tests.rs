//! Estimates against exact counts, and annealing against the plain score.

use std::time::Duration;

use puzzle_toolkit_core::{Budget, Count, Random};

use super::metropolis::{Acceptance, Chain, Landscape};
use super::*;
use crate::testing::{Style, game, no_leading_zero, rules};
use crate::{Clue, Game, Player, Rules, Strategy};

fn every_kind_of_rules(length: usize, colours: usize) -> [Rules; 4] {
    let plain = rules(length, colours);
    let no_repeats = plain.clone().with_repeats(false).unwrap();
    [plain.clone().with_black_only(true), no_repeats, no_leading_zero(length, colours), plain]
}

#[test]
fn a_chain_keeps_to_the_rules_and_knows_its_energy() {
    let random = &mut Random::new(1);
    for rules in every_kind_of_rules(5, 5).into_iter().chain(every_kind_of_rules(30, 36)) {
        for clues in [0, 3, 40] {
            let game = game(&rules, clues, Style::MisScored, random);
            let landscape = Landscape::new(&game);
            let mut chain = Chain::new(&landscape, &rules.random_code(random), random);
            for _ in 0..20 {
                chain.run(50, &Acceptance::new(0.02));
                let code = chain.state.code(&rules);
                let error = |Clue { guess, answer }: &Clue| {
                    let found = rules.score(&code, guess);
                    let shared = (found.black + found.white).abs_diff(answer.black + answer.white);
                    let shared = if rules.black_only() { 0 } else { shared };
                    u32::from(found.black.abs_diff(answer.black)).pow(2) + u32::from(shared).pow(2)
                };
                assert_eq!(chain.state.energy, game.clues().iter().map(error).sum::<u32>());
                assert!(rules.check_secret(&code).is_ok());
            }
        }
    }
}

#[test]
fn nine_intervals_in_ten_hold_the_exact_count() {
    let (random, budget) = (&mut Random::new(2), Budget::unlimited());
    let (mut games, mut told, mut held) = (0, 0, 0);
    for rules in every_kind_of_rules(8, 9) {
        for (style, clues) in
            Style::ALL.into_iter().flat_map(|style| [1, 3, 5].map(|clues| (style, clues)))
        {
            let game = game(&rules, clues, style, random);
            let count = game.count(&budget).unwrap();
            let estimate = game.estimate(Duration::from_millis(40), random, &budget).unwrap();
            let holds = (&estimate.low..=&estimate.high).contains(&&count);
            assert!(estimate.count != Some(Count::ZERO) && (holds || estimate.count.is_some()));
            games += 1;
            told += usize::from(estimate.count.is_some());
            held += usize::from(estimate.count.is_some() && holds);
        }
    }
    assert!(3 * told >= 2 * games && 10 * held >= 9 * told, "{held} of {told} of {games}");
}

#[test]
fn threads_change_no_estimate_and_no_suggestion() {
    let game = game(&rules(30, 20), 4, Style::Random, &mut Random::new(3));
    let results = [1, 3].map(|threads| {
        let (random, budget) = (&mut Random::new(1), Budget::unlimited());
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            let estimate = game.estimate(Duration::from_millis(100), random, &budget).unwrap();
            (estimate, Player::default().suggest(&game, random, &budget).unwrap())
        })
    });
    assert!(results[0] == results[1] && results[0].0.count.is_some() && results[0].1.annealed);
}

#[test]
fn the_codes_that_a_search_finds_do_fit() {
    let (random, budget) = (&mut Random::new(4), Budget::unlimited());
    for rules in every_kind_of_rules(20, 24) {
        let game = game(&rules, 5, Style::Random, random);
        let Ok(Found::Fitting(codes)) = search(&game, random, &budget) else { panic!("{game:?}") };
        assert!(codes.iter().all(|code| game.fits(code)));
    }
}

#[test]
fn a_board_past_sampling_is_broken() {
    let (rules, random) = (rules(14, 10), &mut Random::new(5));
    for strategy in [Strategy::Knuth, Strategy::Simple] {
        let (secret, mut game) = (rules.random_code(random), Game::new(rules.clone()));
        while game.clues().last().is_none_or(|clue| clue.guess != secret) {
            let guess =
                Player::new(strategy).suggest(&game, random, &Budget::unlimited()).unwrap().guess;
            game.push(Clue { answer: rules.score(&secret, &guess), guess }).unwrap();
            assert!(game.clues().len() <= 25, "{strategy}");
        }
    }
}
