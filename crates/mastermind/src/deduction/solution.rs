//! A riddle's worked solution.

use puzzle_toolkit_core::Budget;
use serde::Serialize;

use super::facts::Facts;
use super::inference::{Inference, Reason};
use super::level::{Level, level_up_to};
use super::narration::narrate;
use super::reader::Reader;
use super::reasoner::{Reasoner, check_clues};
use super::search::Search;
use super::table::CodeTable;
use super::words::Words;
use crate::{Code, Error, Game};

/// The steps from the rules to all that a game's clues make certain, or to a contradiction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// How many codes fit.
    pub count: usize,
    /// The code and the riddle's level, if one code fits.
    pub solution: Option<(Code, Level)>,
    /// The facts at the end.
    pub facts: Facts,
}

/// One step of reasoning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The clues that it uses, counted from 0.
    pub clues: Vec<usize>,
    /// How it argues.
    pub kind: StepKind,
    /// The argument, in a few sentences.
    pub text: String,
    /// The facts after it.
    pub facts: Facts,
}

/// How a step argues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum StepKind {
    /// By a named pattern, such as a row with nothing right.
    Pattern,
    /// By going through the ways that remain.
    Ways,
    /// By supposing something, and reaching a contradiction.
    Case,
}

impl Step {
    fn told(inference: Inference, reader: &mut Reader<'_>) -> Self {
        let kind = match inference.reason {
            Reason::Pattern { .. } => StepKind::Pattern,
            Reason::Ways(_) => StepKind::Ways,
            Reason::Supposition | Reason::Case(_) => StepKind::Case,
        };
        let text = narrate(&inference, reader);
        Self { clues: inference.rows(), kind, text, facts: inference.after }
    }
}

impl Game {
    /// Reasons the game out. If one code fits, no step cites more clues than its level allows.
    ///
    /// ```
    /// use puzzle_toolkit_core::Budget;
    /// use puzzle_toolkit_mastermind::{Game, Rules};
    ///
    /// let game = Game::read(&Rules::new(3, "0-9".parse()?)?, "738 0 0")?.game;
    /// let steps = game.deduce(&Budget::unlimited())?.steps;
    /// assert_eq!(steps[0].text, "Row 1 (738) has nothing right, so 7, 3 and 8 are not in the code.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn deduce(&self, budget: &Budget) -> Result<Deduction, Error> {
        check_clues(self.clues().len())?;
        self.deduce_with(&CodeTable::new(self.rules(), budget)?, budget)
    }

    pub(super) fn deduce_with(
        &self,
        table: &CodeTable,
        budget: &Budget,
    ) -> Result<Deduction, Error> {
        let (reasoner, start) = (Reasoner::new(self, table, budget)?, Facts::new(self.rules()));
        let fitting = table.all().within_all(&reasoner.masks);
        let (count, goal) = (fitting.len(), table.common_facts(&fitting, &start));
        let level = match count {
            0 | 1 => level_up_to(Level::Medium, table, &reasoner.masks, count, budget)?,
            _ => None,
        };
        let level = level.unwrap_or(Level::Hard);
        let chain = Search { reasoner: &reasoner, level, goal: &goal }.chain(&start)?;
        let mut reader = Reader::new(Words::new(self.rules()), &reasoner.rows, start);
        let steps = chain.into_iter().map(|it| Step::told(it, &mut reader)).collect();
        let solution = goal.code().map(|code| (code, level));
        Ok(Deduction { steps, count, solution, facts: goal })
    }

    /// The simplest step from the `known` facts, unless there is none that is easy to follow. They
    /// must be those of the rules, or of an earlier step in this game.
    pub fn next_step(&self, known: &Facts, budget: &Budget) -> Result<Option<Step>, Error> {
        check_clues(self.clues().len())?;
        let table = CodeTable::new(self.rules(), budget)?;
        let reasoner = Reasoner::new(self, &table, budget)?;
        let goal = table.common_facts(&table.all().within_all(&reasoner.masks), known);
        if goal == *known {
            return Ok(None);
        }
        let search = Search { reasoner: &reasoner, level: Level::Hard, goal: &goal };
        let mut reader = Reader::new(Words::new(self.rules()), &reasoner.rows, known.clone());
        Ok(search.readable_step(known)?.map(|step| Step::told(step, &mut reader)))
    }
}
