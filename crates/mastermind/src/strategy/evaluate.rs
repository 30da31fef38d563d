//! Playing a strategy against every secret.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use puzzle_toolkit_core::{Budget, Stop, parallel};

use super::chooser::Chooser;
use super::codes::Codes;
use super::guesses::Guesses;
use super::player::Player;
use super::symmetry::DistinctGuesses;
use super::tree::Tree;
use crate::{Code, Error, Rules};

/// Roughly what a secret's node in the tree and its place in the sets take.
const BYTES_PER_SECRET: usize = 160;

/// A strategy's record over every secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evaluation {
    /// How many secrets take one guess, two guesses, and so on.
    pub histogram: Vec<u64>,
    /// What the strategy plays.
    pub tree: Tree,
}

impl Evaluation {
    /// The guesses, summed over all secrets.
    pub fn total(&self) -> u64 {
        (1..).zip(&self.histogram).map(|(guesses, secrets)| guesses * secrets).sum()
    }

    /// The guesses that the hardest secret takes.
    pub fn worst(&self) -> usize {
        self.histogram.len()
    }

    /// The guesses that a secret takes on average.
    pub fn average(&self) -> f64 {
        self.total() as f64 / self.histogram.iter().sum::<u64>() as f64
    }
}

impl Player {
    /// Plays against every secret.
    ///
    /// ```
    /// use puzzle_toolkit_core::Budget;
    /// use puzzle_toolkit_mastermind::{Player, Rules, Strategy};
    ///
    /// let rules = Rules::new(4, "6".parse()?)?;
    /// let record = Player::new(Strategy::Knuth).evaluate(&rules, &Budget::unlimited())?;
    /// assert_eq!((record.total(), record.worst()), (5801, 5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn evaluate(&self, rules: &Rules, budget: &Budget) -> Result<Evaluation, Error> {
        self.check(rules)?;
        let secrets = usize::try_from(rules.secrets()).map_err(|_| Stop::Memory)?;
        let _memory = budget.reserve(secrets.saturating_mul(BYTES_PER_SECRET))?;
        let codes = Codes::all(rules, budget)?;
        let all = self
            .weighs_every_code()
            .then(|| Guesses::new(rules, codes.iter(), budget))
            .transpose()?;
        let choices = all.as_ref().map(|all| DistinctGuesses::at_the_start(rules, &codes, all));
        let chooser = Chooser::new(self, rules, &codes, budget)?;
        let walker = Walker { rules, codes: &codes, chooser, found: AtomicU64::new(0), budget };
        walker.grow(&[], &codes.indices(), choices.as_ref())
    }
}

struct Walker<'a> {
    rules: &'a Rules,
    codes: &'a Codes,
    chooser: Chooser<'a>,
    found: AtomicU64,
    budget: &'a Budget,
}

impl Walker<'_> {
    fn grow(
        &self,
        played: &[Code],
        set: &[u32],
        choices: Option<&DistinctGuesses<'_>>,
    ) -> Result<Evaluation, Error> {
        let guess = self.chooser.choose(played, set, choices)?.guess;
        let mut groups = self.codes.split(self.rules, set, guess.pegs());
        let mut histogram =
            vec![u64::from(groups.pop_if(|group| self.rules.is_win(group.0)).is_some())];
        let found = self.found.fetch_add(histogram[0], Relaxed);
        if set.len() > 2 {
            self.budget.report("playing every secret", found, Some(self.codes.len() as u64))?;
        }
        let choices = choices.filter(|_| set.len() > 1).map(|choices| choices.after(guess.pegs()));
        let played = [played, std::slice::from_ref(&guess)].concat();
        let branches =
            parallel::map(&groups, |(_, group)| self.grow(&played, group, choices.as_ref()))?;
        let mut next = Vec::with_capacity(groups.len());
        for ((answer, _), branch) in groups.iter().zip(branches) {
            histogram.resize(histogram.len().max(branch.worst() + 1), 0);
            histogram[1..]
                .iter_mut()
                .zip(branch.histogram)
                .for_each(|(sum, secrets)| *sum += secrets);
            next.push((*answer, branch.tree));
        }
        Ok(Evaluation { histogram, tree: Tree { guess, next } })
    }
}
