//! Random riddles of a given level. A seed must give the same riddle in every release, so the draws
//! and the measure of work must not change.

use std::ops::RangeInclusive;

use puzzle_toolkit_core::limits::RIDDLE_CLUES;
use puzzle_toolkit_core::{Budget, Random, Stop};

use super::level::{Level, level_up_to};
use super::reasoner::check_clues;
use super::solution::Deduction;
use super::table::{CodeTable, Mask};
use crate::{Code, Error, Game, Generated, Rules};

/// The work after which a search gives up, in words of masks. It is counted, not timed, so that a
/// seed gives the same result on every machine.
const MAX_WORK: u64 = 400_000_000;
/// How many times longer it goes on at a level that the rules are known to allow.
const PERSISTENCE: u64 = 8;
/// What handling a mask costs besides its words.
const MASK_OVERHEAD: usize = 64;
/// The guesses that are tried for each spare clue, to find one that keeps the level.
const PADDING_TRIES: usize = 20;

/// Makes riddles under some rules.
pub struct RiddleMaker {
    table: CodeTable,
    /// The levels that it has made a riddle of.
    made: Vec<Level>,
}

impl RiddleMaker {
    /// Refuses a board that is too large to reason about.
    pub fn new(rules: &Rules, budget: &Budget) -> Result<Self, Error> {
        Ok(Self { table: CodeTable::new(rules, budget)?, made: Vec::new() })
    }

    /// A riddle of exactly `level`, with no winning guess, a number of clues within `clues`, and a
    /// secret that is not `taken`. There is none if a fixed amount of work finds none.
    ///
    /// No clue could be dropped, unless the range asks for more than it takes. Where such riddles
    /// are rarely easy enough, a clue may be needed only to keep the level down.
    pub fn make(
        &mut self,
        level: Level,
        clues: RangeInclusive<usize>,
        taken: &[Code],
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Option<Generated>, Error> {
        check_clues(*clues.start())?;
        let (rules, codes) = (self.table.rules(), self.table.len());
        if codes <= taken.len() || codes == 1 && *clues.start() > 0 {
            return Ok(None);
        }
        let _memory = budget.reserve((RIDDLE_CLUES + 1) * self.table.words() * 8)?;
        let mut work = 0;
        let is_possible = self.made.contains(&level);
        while work < MAX_WORK * if is_possible { PERSISTENCE } else { 1 } {
            let mut secrets = std::iter::repeat_with(|| rules.random_code(random));
            let secret = secrets.find(|code| !taken.contains(code)).expect("the draws never end");
            let riddle = Generated { secret, game: Game::new(rules.clone()) };
            // Riddles with no clue to spare come first. If they are all too hard, clues are added.
            let ceiling = if work < MAX_WORK / 8 { Level::Hard } else { level };
            let mut draft =
                Draft { table: &self.table, riddle, masks: Vec::new(), work: 0, budget };
            if draft.complete(level, ceiling, &clues, random)? {
                self.made.extend((!is_possible).then_some(level));
                return Ok(Some(draft.riddle));
            }
            work += draft.work;
        }
        Ok(None)
    }

    /// As [`Game::deduce`], for a game under the same rules.
    pub fn deduce(&self, riddle: &Generated, budget: &Budget) -> Result<Deduction, Error> {
        riddle.game.deduce_with(&self.table, budget)
    }
}

/// One try at a riddle.
struct Draft<'a> {
    table: &'a CodeTable,
    riddle: Generated,
    /// For each clue, the codes that fit it.
    masks: Vec<Mask>,
    work: u64,
    budget: &'a Budget,
}

impl Draft<'_> {
    /// Adds clues until the riddle is no harder than `ceiling`, and drops those that this does not
    /// need. Returns whether it then has the `level` and a number of `clues` that were asked for.
    fn complete(
        &mut self,
        level: Level,
        ceiling: Level,
        clues: &RangeInclusive<usize>,
        random: &mut Random,
    ) -> Result<bool, Error> {
        while !self.is_within(ceiling)? {
            if self.masks.len() == RIDDLE_CLUES {
                return Ok(false);
            }
            self.add_clue(random)?;
        }
        for spare in (0..self.masks.len()).rev() {
            let mask = self.masks.remove(spare);
            if self.is_within(ceiling)? {
                self.forget(spare);
            } else {
                self.masks.insert(spare, mask);
            }
        }
        if self.masks.len() > *clues.end() {
            return Ok(false);
        }
        // A further clue can only make it easier.
        let is_hard_enough = |found: Option<Level>| found.is_none_or(|found| found == level);
        let mut found = self.level_up_to(level)?;
        let mut tries = PADDING_TRIES * clues.start().saturating_sub(self.masks.len());
        while self.masks.len() < *clues.start() && is_hard_enough(found) && tries > 0 {
            tries -= 1;
            self.add_clue(random)?;
            match self.level_up_to(level)? {
                padded if is_hard_enough(padded) => found = padded,
                _ => {
                    self.masks.pop();
                    self.forget(self.masks.len());
                }
            }
        }
        Ok(found == Some(level) && clues.contains(&self.masks.len()))
    }

    fn add_clue(&mut self, random: &mut Random) -> Result<(), Error> {
        self.riddle.play(self.riddle.losing_guess(random))?;
        self.masks.push(self.table.fitting(&self.riddle.game.clues()[self.masks.len()]));
        self.charge(4 * self.table.rules().length())?;
        Ok(())
    }

    /// Takes a clue out of the game, once its mask is gone.
    fn forget(&mut self, clue: usize) {
        let game = &self.riddle.game;
        self.riddle.game = game.subset((0..game.clues().len()).filter(|&kept| kept != clue));
    }

    /// Whether one code fits, and the riddle is no harder than `ceiling`.
    fn is_within(&mut self, ceiling: Level) -> Result<bool, Stop> {
        self.charge(2 + self.masks.len())?;
        let is_unique = self.table.all().within_all(&self.masks).len() == 1;
        Ok(is_unique && (ceiling == Level::Hard || self.level_up_to(ceiling)?.is_some()))
    }

    fn level_up_to(&mut self, highest: Level) -> Result<Option<Level>, Stop> {
        let rules = self.table.rules();
        self.charge(self.masks.len() * rules.length() * rules.colours() / 2)?;
        level_up_to(highest, self.table, &self.masks, 1, self.budget)
    }

    fn charge(&mut self, masks: usize) -> Result<(), Stop> {
        self.work += masks as u64 * (self.table.words() + MASK_OVERHEAD) as u64;
        self.budget.check()
    }
}
