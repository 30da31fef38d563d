//! Repairing a game that no code fits, by changing the answer of one clue.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

use puzzle_toolkit_core::{Budget, Count, Stop};

use crate::{Answer, Clue, Game};

/// Up to this many codes, scoring each is quicker than a count for every possible answer.
const MAX_SCORED: u32 = 20_000;

/// Another answer to one clue, with which some code fits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    /// The clue's index in the game, from 0.
    pub clue: usize,
    /// What its answer would have to be.
    pub answer: Answer,
    /// How many codes would then fit.
    pub count: Count,
}

/// The changes that would each make a game consistent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repairs {
    /// The likeliest first: black and white swapped, then by how many pegs are off, and then by
    /// the most codes.
    pub changes: Vec<Repair>,
    /// Why some may be missing, if the budget cut the search short.
    pub stopped: Option<Stop>,
}

impl Game {
    /// Every change to one clue's answer that lets a code fit. There are none if a code fits
    /// already, or if no single change is enough.
    ///
    /// ```
    /// use puzzle_toolkit_core::Budget;
    /// use puzzle_toolkit_mastermind::{Answer, Game, Rules};
    ///
    /// let game = Game::read(&Rules::new(4, "6".parse()?)?, "ABCD 3 1")?.game;
    /// let likeliest = &game.repairs(&Budget::unlimited()).changes[0];
    /// assert_eq!(likeliest.answer, Answer { black: 1, white: 3 });
    /// # Ok::<(), puzzle_toolkit_core::InputError>(())
    /// ```
    pub fn repairs(&self, budget: &Budget) -> Repairs {
        let mut changes = Vec::new();
        let stopped = self.find_repairs(&mut changes, budget).err();
        changes.sort_by_cached_key(|Repair { clue, answer, count }| {
            (slips(self.clues()[*clue].answer, *answer), Reverse(count.clone()), *clue, *answer)
        });
        Repairs { changes, stopped }
    }

    fn find_repairs(&self, changes: &mut Vec<Repair>, budget: &Budget) -> Result<(), Stop> {
        if self.first_code(budget)?.is_some() {
            return Ok(());
        }
        // A change outside an unsatisfiable subset would leave that subset as it is.
        let suspects = self.clash(budget).clues;
        for (done, &clue) in (0..).zip(&suspects) {
            budget.report("trying other answers", done, Some(suspects.len() as u64))?;
            let rest = self.subset((0..self.clues().len()).filter(|&kept| kept != clue));
            rest.split_by(&self.clues()[clue], budget, |answer, count| {
                changes.push(Repair { clue, answer, count });
            })?;
        }
        Ok(())
    }

    /// Calls `visit` with each answer to the guess of `wrong` that some codes give, with their
    /// number.
    fn split_by(
        &self,
        wrong: &Clue,
        budget: &Budget,
        mut visit: impl FnMut(Answer, Count),
    ) -> Result<(), Stop> {
        let (rules, mut left) = (self.rules(), self.count(budget)?);
        if left == Count::ZERO {
            return Ok(());
        }
        if left <= MAX_SCORED.into() {
            let mut groups = BTreeMap::<_, u32>::new();
            let _ = self.list(budget, |code| {
                *groups.entry(rules.score(&code, &wrong.guess)).or_default() += 1;
                ControlFlow::<()>::Continue(())
            })?;
            groups.into_iter().for_each(|(answer, codes)| visit(answer, codes.into()));
            return Ok(());
        }
        let mut answers: Vec<_> =
            rules.answers().filter(|&answer| answer != wrong.answer).collect();
        answers.sort_by_key(|&answer| slips(wrong.answer, answer));
        for answer in answers {
            budget.check()?;
            let mut mended = self.clone();
            mended.push(Clue { guess: wrong.guess.clone(), answer }).expect("it replaces a clue");
            let count = mended.count(budget)?;
            left -= &count;
            if count != Count::ZERO {
                visit(answer, count);
            }
            if left == Count::ZERO {
                break;
            }
        }
        Ok(())
    }
}

/// How unlikely it is that a player wrote `given` instead of `right`: 0 if black and white were
/// swapped, and otherwise the number of pegs to add, remove or recolour.
fn slips(given: Answer, right: Answer) -> u8 {
    if (given.black, given.white) == (right.white, right.black) {
        return 0;
    }
    let total = (given.black + given.white).abs_diff(right.black + right.white);
    total.max(given.black.abs_diff(right.black)).max(given.white.abs_diff(right.white))
}
