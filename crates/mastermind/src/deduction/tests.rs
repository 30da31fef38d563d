use std::collections::BTreeSet;

use puzzle_toolkit_core::{Budget, Random, Stop};

use super::inference::{Inference, Reason};
use super::reasoner::Reasoner;
use super::search::Search;
use super::table::CodeTable;
use super::*;
use crate::testing::{Style, all_codes, game, no_leading_zero, rules};
use crate::{Code, Error, Game, Generated, Rules};

/// The facts, in the plainest form.
#[derive(Clone, Debug, PartialEq)]
struct Plain {
    places: Vec<BTreeSet<u8>>,
    counts: Vec<(usize, usize)>,
}

fn pegs_of(code: &Code, colour: usize) -> usize {
    code.pegs().iter().filter(|&&peg| usize::from(peg) == colour).count()
}

impl Plain {
    fn of_codes(rules: &Rules, codes: &[Code]) -> Self {
        let place = |place: usize| codes.iter().map(|code| code.pegs()[place]).collect();
        let range = |colour| {
            let pegs = codes.iter().map(|code| pegs_of(code, colour));
            (pegs.clone().min().unwrap_or(0), pegs.max().unwrap_or(0))
        };
        let counts = (0..rules.colours()).map(range).collect();
        Self { places: (0..rules.length()).map(place).collect(), counts }
    }

    fn of(facts: &Facts) -> Self {
        let places = (0..facts.length()).map(|place| facts.candidates(place).collect());
        let range = |colour| (facts.least(colour).into(), facts.most(colour).into());
        Self { places: places.collect(), counts: facts.colours().map(range).collect() }
    }

    fn allows(&self, code: &Code) -> bool {
        let is_in_range =
            |(colour, &(least, most))| (least..=most).contains(&pegs_of(code, colour));
        self.places.iter().zip(code.pegs()).all(|(set, peg)| set.contains(peg))
            && self.counts.iter().enumerate().all(is_in_range)
    }
}

fn fitting(codes: &[Code], game: &Game, clues: &[usize]) -> Vec<Code> {
    let part = game.subset(clues.iter().copied());
    codes.iter().filter(|code| part.fits(code)).cloned().collect()
}

/// The level by its definition, for a game that one code fits.
fn plain_level(game: &Game) -> Level {
    let (rules, clues) = (game.rules(), game.clues().len());
    let mut codes = all_codes(rules);
    for level in [Level::Easy, Level::Medium] {
        let pairs = (0..clues).flat_map(|first| (first..clues).map(move |second| [first, second]));
        let steps: Vec<_> = pairs.filter(|[a, b]| a == b || level == Level::Medium).collect();
        loop {
            let before = codes.len();
            for step in &steps {
                let facts = Plain::of_codes(rules, &fitting(&codes, game, step));
                codes.retain(|code| facts.allows(code));
            }
            if codes.len() == 1 {
                return level;
            } else if codes.len() == before {
                break;
            }
        }
    }
    Level::Hard
}

fn boards() -> Vec<Rules> {
    let no_repeats = |rules: Rules| rules.with_repeats(false).unwrap();
    vec![
        rules(1, 5),
        rules(2, 2),
        rules(3, 1),
        rules(3, 10),
        rules(4, 6),
        rules(5, 4),
        rules(9, 2),
        no_repeats(rules(4, 7)),
        no_repeats(rules(5, 5)),
        no_repeats(no_leading_zero(3, 8)),
        no_leading_zero(6, 2),
        no_leading_zero(4, 4),
        rules(4, 5).with_black_only(true),
        no_repeats(rules(4, 6)).with_black_only(true),
    ]
}

/// Checks each step against the list of the codes, and the end against that of those that fit.
fn check_deduction(game: &Game) -> Deduction {
    let (rules, deduction) = (game.rules(), game.deduce(&Budget::unlimited()).unwrap());
    let mut codes = all_codes(rules);
    let solutions: Vec<_> = codes.iter().filter(|code| game.fits(code)).cloned().collect();
    let mut facts = Plain::of(&Facts::new(rules));
    assert_eq!(facts, Plain::of_codes(rules, &codes));
    for step in &deduction.steps {
        let (after, context) = (Plain::of(&step.facts), format!("{}\n{game}", step.text));
        assert!(fitting(&codes, game, &step.clues).iter().all(|it| after.allows(it)), "{context}");
        assert!(after.places.iter().zip(&facts.places).all(|(now, was)| now.is_subset(was)));
        assert!(after != facts, "{context}");
        assert!(![" ,", " .", "  "].iter().any(|gap| step.text.contains(gap)), "{context}");
        codes.retain(|code| after.allows(code));
        facts = after;
    }
    assert_eq!(facts, Plain::of_codes(rules, &solutions), "{game}");
    assert_eq!((deduction.count, Plain::of(&deduction.facts)), (solutions.len(), facts));
    let expected = (solutions.len() == 1).then(|| (solutions[0].clone(), plain_level(game)));
    assert_eq!(deduction.solution, expected, "{game}");
    let widest = deduction.steps.iter().map(|step| step.clues.len()).max().unwrap_or(1);
    assert!(expected.is_none_or(|(_, level)| level == Level::ALL[widest.min(3) - 1]), "{game}");
    deduction
}

#[test]
fn every_step_follows_from_the_facts_and_its_rows() {
    let (mut random, mut endings) = (Random::new(1), BTreeSet::new());
    for rules in boards() {
        for (clues, style) in (0..8).flat_map(|clues| Style::ALL.map(|style| (clues, style))) {
            for _ in 0..10 {
                endings
                    .insert(check_deduction(&game(&rules, clues, style, &mut random)).count.min(2));
            }
        }
    }
    assert_eq!(endings.len(), 3);
}

/// Each inference within a case must follow too, and a pattern from just the premises that it names.
#[test]
fn patterns_follow_from_their_premises_within_cases_too() {
    fn check(chain: &[Inference], start: &Facts, game: &Game, all: &[Code]) {
        let mut before = start;
        for inference in chain {
            let mut known = before.clone();
            match &inference.reason {
                Reason::Case(case) => check(case, before, game, all),
                Reason::Supposition => known.learn(inference.conclusions[0]),
                // It lists the pegs that are left, rather than premises.
                Reason::Pattern { pattern: patterns::Pattern::UnmatchedNeeds(_), .. } => {}
                Reason::Pattern { premises, .. } => {
                    assert!(premises.iter().all(|&fact| before.knows(fact)));
                    known = Facts::stated_by(game.rules());
                    premises.iter().for_each(|&fact| known.learn(fact));
                }
                Reason::Ways(_) => {}
            }
            let (known, was) = (Plain::of(&known), Plain::of(before));
            let mut codes = fitting(all, game, &inference.rows());
            codes.retain(|code| known.allows(code));
            let shown = Plain::of(&concluded(inference, game.rules()));
            assert!(codes.iter().all(|code| shown.allows(code)), "{game}");
            let after = Plain::of(&inference.after);
            assert!(codes.iter().all(|code| !was.allows(code) || after.allows(code)), "{game}");
            before = &inference.after;
        }
    }
    fn concluded(inference: &Inference, rules: &Rules) -> Facts {
        let mut facts = Facts::stated_by(rules);
        inference.conclusions.iter().for_each(|&fact| facts.learn(fact));
        if inference.conclusions.is_empty() {
            facts.contradict();
        }
        facts
    }
    let (mut random, budget) = (Random::new(2), &Budget::unlimited());
    for rules in boards() {
        let (table, all) = (CodeTable::new(&rules, budget).unwrap(), all_codes(&rules));
        for (clues, style) in (2..6).flat_map(|clues| Style::ALL.map(|style| (clues, style))) {
            let (game, start) = (game(&rules, clues, style, &mut random), Facts::new(&rules));
            let reasoner = &Reasoner::new(&game, &table, budget).unwrap();
            let goal = &table.common_facts(&table.all().within_all(&reasoner.masks), &start);
            let chain = Search { reasoner, level: Level::Hard, goal }.chain(&start).unwrap();
            check(&chain, &start, &game, &all);
        }
    }
}

#[test]
fn the_masks_hold_the_codes_that_fit() {
    let mut random = Random::new(3);
    for rules in boards().into_iter().chain([rules(13, 2), rules(64, 1), rules(2, 36)]) {
        let (table, all) =
            (CodeTable::new(&rules, &Budget::unlimited()).unwrap(), all_codes(&rules));
        let game = game(&rules, 6, Style::MisScored, &mut random);
        for (index, clue) in game.clues().iter().enumerate() {
            let set = table.all().within_all([&table.fitting(clue)]);
            let expected = fitting(&all, &game, &[index]);
            assert!(table.codes(&set).eq(expected.iter().map(Code::pegs)), "{game}");
        }
    }
}

fn riddle(maker: &mut RiddleMaker, level: Level, seed: u64) -> Option<Generated> {
    maker.make(level, 0..=100, &[], &mut Random::new(seed), &Budget::unlimited()).unwrap()
}

#[test]
fn a_riddle_has_its_level_and_no_clue_to_spare() {
    let bulls_and_cows = no_leading_zero(4, 8).with_repeats(false).unwrap();
    for rules in [rules(3, 10), rules(4, 6), bulls_and_cows, rules(4, 5).with_black_only(true)] {
        let (mut maker, all) =
            (RiddleMaker::new(&rules, &Budget::unlimited()).unwrap(), all_codes(&rules));
        for (level, seed) in
            Level::ALL.into_iter().flat_map(|it| (0..8).map(move |seed| (it, seed)))
        {
            let Generated { secret, game } = riddle(&mut maker, level, seed).unwrap();
            let deduction = check_deduction(&game);
            assert_eq!(deduction.solution, Some((secret, level)));
            let has_case = deduction.steps.iter().any(|step| step.text.starts_with("Suppose that"));
            assert!(has_case || level != Level::Hard, "{game}");
            for (spare, clue) in game.clues().iter().enumerate() {
                assert!(!rules.is_win(clue.answer) && rules.check_secret(&clue.guess).is_ok());
                let others: Vec<_> = (0..game.clues().len()).filter(|&it| it != spare).collect();
                assert!(fitting(&all, &game, &others).len() > 1, "{game}");
            }
        }
    }
}

#[test]
fn spare_clues_keep_the_level() {
    let (budget, mut random) = (&Budget::unlimited(), Random::new(4));
    let mut maker = RiddleMaker::new(&rules(3, 10), budget).unwrap();
    for (level, clues) in Level::ALL.into_iter().flat_map(|level| [(level, 4), (level, 9)]) {
        let game =
            maker.make(level, clues..=clues, &[], &mut random, budget).unwrap().unwrap().game;
        assert_eq!((game.clues().len(), plain_level(&game)), (clues, level));
    }
}

#[test]
fn nine_steps_in_ten_of_easy_riddles_are_named_patterns() {
    for rules in [rules(3, 10), rules(4, 6), rules(4, 10).with_repeats(false).unwrap()] {
        let (budget, mut kinds) = (&Budget::unlimited(), Vec::new());
        let mut maker = RiddleMaker::new(&rules, budget).unwrap();
        for seed in 0..300 {
            let riddle = riddle(&mut maker, Level::Easy, seed).unwrap();
            kinds.extend(maker.deduce(&riddle, budget).unwrap().steps.iter().map(|step| step.kind));
        }
        let named = kinds.iter().filter(|&&kind| kind == StepKind::Pattern).count();
        assert!(10 * named >= 9 * kinds.len(), "{named} of {}", kinds.len());
    }
}

#[test]
fn steps_that_the_end_does_not_need_are_dropped() {
    let rules = Rules::new(3, "0-9".parse().unwrap()).unwrap();
    let game = Game::read(&rules, "789 0 0; 456 0 0; 123 3 0").unwrap().game;
    let steps = check_deduction(&game).steps;
    assert_eq!(steps.iter().map(|step| &step.clues[..]).collect::<Vec<_>>(), [[2]]);
}

#[test]
fn next_steps_lead_to_the_code() {
    let budget = &Budget::unlimited();
    let mut maker = RiddleMaker::new(&rules(4, 6), budget).unwrap();
    for level in Level::ALL {
        let Generated { secret, game } = riddle(&mut maker, level, 5).unwrap();
        let mut facts = Facts::new(game.rules());
        while let Some(step) = game.next_step(&facts, budget).unwrap() {
            facts = step.facts;
        }
        assert_eq!(facts.code(), Some(secret));
    }
}

#[test]
fn limits_are_kept() {
    let deduce = |game: Game, budget: Budget| game.deduce(&budget).unwrap_err();
    assert!(matches!(deduce(Game::new(rules(7, 8)), Budget::unlimited()), Error::Input(_)));
    let long = game(&rules(4, 6), 101, Style::Random, &mut Random::new(6));
    assert!(matches!(deduce(long, Budget::unlimited()), Error::Input(_)));
    let small = Budget::unlimited().with_memory_limit(1 << 20);
    assert_eq!(deduce(Game::new(rules(6, 10)), small), Error::Stopped(Stop::Memory));
}
