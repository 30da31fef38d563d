//! The heuristics by name, and a search with any of them.

use std::fmt;
use std::str::FromStr;

use puzzle_toolkit_core::text::excerpt;
use puzzle_toolkit_core::{
    Algorithm, Budget, Effort, InputError, LowerBound, Stop, Undo, Unfinished,
};

use super::distance::Distance;
use super::heuristic::Heuristic;
use super::space::Space;
use crate::optimal::{PatternPosition, PatternSpace};
use crate::pattern_db::MAX_CELLS;
use crate::{Board, Puzzle, Size, Slide, Solver};

/// A heuristic that comes with the toolkit. All are admissible.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(try_from = "String")]
pub enum NamedHeuristic {
    /// [`Distance::zero`].
    None,
    /// [`Distance::misplaced`].
    Misplaced,
    /// [`Distance::manhattan`].
    #[default]
    Manhattan,
    /// [`Distance::linear_conflict`].
    LinearConflict,
    /// The smallest additive pattern databases of a numbered goal of up to 25 cells.
    Patterns,
}

impl NamedHeuristic {
    /// Every one, from the weakest.
    pub const ALL: &[Self] =
        &[Self::None, Self::Misplaced, Self::Manhattan, Self::LinearConflict, Self::Patterns];

    /// The name that it displays as and is parsed from.
    pub fn name(self) -> &'static str {
        ["none", "misplaced", "manhattan", "linear-conflict", "patterns"][self as usize]
    }
}

impl fmt::Display for NamedHeuristic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl TryFrom<String> for NamedHeuristic {
    type Error = InputError;

    fn try_from(text: String) -> Result<Self, InputError> {
        text.parse()
    }
}

impl FromStr for NamedHeuristic {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        let names: Vec<_> = Self::ALL.iter().map(|it| it.name()).collect();
        let cause =
            format!("there is no heuristic `{}`; choose from {}", excerpt(name), names.join(", "));
        let found = Self::ALL.iter().copied().find(|it| it.name() == name);
        found.ok_or(InputError::new(cause))
    }
}

/// Why [`Solver::search`] gave no answer.
#[derive(Clone, Debug, thiserror::Error)]
pub enum SearchError {
    /// The board is too large, or the heuristic does not suit its goal.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The budget ran out.
    #[error("{0}")]
    Unfinished(Unfinished),
}

impl From<Stop> for SearchError {
    fn from(stop: Stop) -> Self {
        Self::Unfinished(Unfinished::from(stop))
    }
}

impl Solver {
    /// The moves that a textbook `algorithm` finds from `board` to `goal`, or `None` if there are
    /// none. It adds its work to `effort`.
    pub fn search(
        &mut self,
        goal: &Board,
        board: &Board,
        (algorithm, heuristic): (Algorithm, NamedHeuristic),
        effort: &mut Effort,
        budget: &Budget,
    ) -> Result<Option<Vec<Slide>>, SearchError> {
        let distance = match heuristic {
            _ if !algorithm.is_informed() => Distance::zero(goal),
            NamedHeuristic::None => Distance::zero(goal),
            NamedHeuristic::Misplaced => Distance::misplaced(goal),
            NamedHeuristic::Manhattan => Distance::manhattan(goal),
            NamedHeuristic::LinearConflict => Distance::linear_conflict(goal),
            NamedHeuristic::Patterns => {
                let unsuited = || {
                    InputError::new("there are no pattern databases for this goal")
                        .with_help("they are available for numbered boards from 2x2 up to 25 cells")
                };
                let puzzle =
                    goal.is_numbered().then(|| Puzzle::new(goal.clone())).ok_or_else(unsuited)?;
                let space = self.smallest_databases(&puzzle, budget)?.ok_or_else(unsuited)?;
                let space =
                    Space::<_, MAX_CELLS>::new(goal, Patterns { space, size: goal.size() })?;
                return space
                    .search(algorithm, board, effort, budget)
                    .map_err(SearchError::Unfinished);
            }
        }?;
        match goal.size().cells() {
            ..=16 => Space::<_, 16>::new(goal, distance)?.search(algorithm, board, effort, budget),
            17..=32 => {
                Space::<_, 32>::new(goal, distance)?.search(algorithm, board, effort, budget)
            }
            _ => Space::<_, 256>::new(goal, distance)?.search(algorithm, board, effort, budget),
        }
        .map_err(SearchError::Unfinished)
    }
}

/// Pattern databases as a [`Heuristic`]. An entry stores only how a move changes the cost, so each
/// position keeps its current costs.
struct Patterns<'a> {
    space: PatternSpace<'a>,
    size: Size,
}

impl Heuristic for Patterns<'_> {
    type Value = PatternPosition;

    fn evaluate(&self, cells: &[u8]) -> PatternPosition {
        let cells = cells.iter().map(|&tile| tile.into()).collect();
        self.space.position(&Board::from_permutation(self.size, cells))
    }

    #[inline]
    fn update(&self, mut at: PatternPosition, _: &[u8], slide: Slide) -> PatternPosition {
        at.forget_moves();
        self.space.advance(&mut at, slide.way().opposite());
        at
    }

    #[inline]
    fn moves(&self, at: &PatternPosition) -> usize {
        self.space.lower_bound(at)
    }
}
