//! `generate`.

use std::fmt;

use puzzle_toolkit_core::{Budget, Random};
use serde::Serialize;

use super::distinct::Distinct;
use super::solvable::solvability;
use crate::error::Error;
use crate::outcome::{Outcome, Test, TestFiles};
use crate::puzzle::{Format, Instance, Presentation, Puzzle, Wanted};

/// The memory for the goal, a new board and its text.
const BYTES_PER_CELL: usize = 24;
/// Cells that are drawn between two looks at the budget.
const CELLS_PER_CHECK: usize = 4096;

/// One result of `generate`. It displays in a form that reads back.
#[derive(Clone, Debug, Serialize)]
#[serde(bound = "")]
pub struct Generated<P: Presentation> {
    /// The new instance.
    pub board: Instance<P>,
    /// The instance as a config, where a board does not read back without its rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub config: Option<String>,
    /// Whether it can reach the goal.
    pub solvable: bool,
    /// Its text as a plain board, if it displays as one. Several configs cannot share a file.
    #[serde(skip)]
    plain: Option<String>,
}

impl<P: Puzzle> Instance<P> {
    /// Makes `count` random instances that are like this one. A `seed` always gives the same ones.
    pub fn generate(
        &self,
        wanted: Wanted,
        count: u64,
        seed: u64,
        budget: &Budget,
    ) -> impl Iterator<Item = Result<Generated<P>, Error>> {
        self.generate_among(None, wanted, count, seed, budget)
    }

    /// Like [`generate`](Self::generate), with no repeats if it `is_distinct`.
    pub(crate) fn generate_with(
        &self,
        is_distinct: bool,
        wanted: Wanted,
        count: u64,
        seed: u64,
        budget: &Budget,
    ) -> Result<impl Iterator<Item = Result<Generated<P>, Error>>, Error> {
        let drawn = is_distinct.then(|| Distinct::new(self, wanted, count, budget)).transpose()?;
        Ok(self.generate_among(drawn, wanted, count, seed, budget))
    }

    fn generate_among(
        &self,
        mut drawn: Option<Distinct<P>>,
        wanted: Wanted,
        count: u64,
        seed: u64,
        budget: &Budget,
    ) -> impl Iterator<Item = Result<Generated<P>, Error>> {
        let (puzzle, memory) = (self.puzzle(), budget.reserve(self.cells() * BYTES_PER_CELL));
        let mut next = puzzle.generator(self.position(), wanted, Random::new(seed));
        let boards_per_check = (CELLS_PER_CHECK / self.cells().max(1) + 1) as u64;
        (0..count).map(move |index| {
            memory.as_ref().map_err(|&stop| stop)?;
            self.with_goal()?;
            if index.is_multiple_of(boards_per_check) {
                budget.report("drawing boards", index, Some(count))?;
            }
            let position = match &mut drawn {
                Some(drawn) => drawn.next(puzzle, &mut next, budget)?,
                None => next(budget)?,
            };
            let solvable = match wanted {
                Wanted::Any => puzzle.is_solvable(&position, budget)?,
                _ => wanted != Wanted::Unsolvable,
            };
            let config = puzzle.export(&position, Format::Config);
            let is_plain = count > 1 || config.is_none();
            let plain = is_plain.then(|| puzzle.export(&position, Format::Plain)).flatten();
            Ok(Generated { config, board: self.at(position), solvable, plain })
        })
    }
}

impl<P: Presentation> fmt::Display for Generated<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.plain.as_ref().or(self.config.as_ref()) {
            Some(text) => f.write_str(text.trim_end()),
            None => self.board.puzzle().write(self.board.position(), f),
        }
    }
}

impl<P: Presentation> Outcome for Generated<P> {}

impl<P: Puzzle> Test for Generated<P> {
    fn files(&self, budget: &Budget) -> Result<TestFiles, Error> {
        if let Some(input) =
            self.board.puzzle().export(self.board.position(), Format::SolvabilityTest)
        {
            return Ok(TestFiles::new(input, solvability(self.solvable).into()));
        }
        let input = self.config.clone().unwrap_or_else(|| format!("{self}\n"));
        let files = TestFiles::new(input, self.board.solve(budget)?.to_string());
        Ok(if self.config.is_some() { TestFiles { extension: "toml", ..files } } else { files })
    }

    fn shares_a_file(&self) -> bool {
        self.config.is_none() || self.plain.is_some()
    }
}
