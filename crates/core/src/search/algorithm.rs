//! The textbook searches, by name.

use std::fmt;
use std::str::FromStr;

use super::a_star::a_star;
use super::best_first::greedy;
use super::bidirectional::bidirectional;
use super::breadth_first::{Unfinished, shortest_path_within};
use super::ida_star::IdaStar;
use crate::text::excerpt;
use crate::{Budget, Effort, InputError, LowerBound, SearchResult, Undo};

/// A textbook search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(try_from = "String")]
pub enum Algorithm {
    /// Breadth-first search, in whole layers.
    BreadthFirst,
    /// Breadth-first search from both ends.
    Bidirectional,
    /// A*.
    AStar,
    /// Iterative-deepening A*. It never ends on a puzzle that has cycles and no solution, unless the
    /// puzzle's invariant tells.
    IdaStar,
    /// Greedy best-first search, whose paths need not be shortest.
    Greedy,
}

impl Algorithm {
    /// Every one.
    pub const ALL: &[Self] =
        &[Self::BreadthFirst, Self::Bidirectional, Self::AStar, Self::IdaStar, Self::Greedy];

    /// The name that it displays as and is parsed from.
    pub fn name(self) -> &'static str {
        ["bfs", "bidirectional", "astar", "idastar", "greedy"][self as usize]
    }

    /// Whether the paths that it finds are shortest.
    pub fn is_optimal(self) -> bool {
        self != Self::Greedy
    }

    /// Whether it looks at the [`LowerBound`].
    pub fn is_informed(self) -> bool {
        !matches!(self, Self::BreadthFirst | Self::Bidirectional)
    }

    /// A path from `start`, or `None` if there is none. It adds its work to `effort`. `goals` lists
    /// every goal, and only the bidirectional search looks at it.
    pub fn run<S>(
        self,
        space: &S,
        start: S::State,
        goals: impl IntoIterator<Item = S::State>,
        effort: &mut Effort,
        budget: &Budget,
    ) -> Result<Option<Vec<S::Move>>, Unfinished>
    where
        S: Undo<State: Send + Sync, Move: Send + Sync> + LowerBound + Sync,
    {
        match self {
            Self::BreadthFirst => {
                shortest_path_within(space, start, usize::MAX, u64::MAX, effort, budget)
                    .map(SearchResult::found)
            }
            Self::Bidirectional => bidirectional(space, start, goals, effort, budget),
            Self::AStar => a_star(space, start, effort, budget),
            Self::Greedy => Ok(greedy(space, start, effort, budget)?),
            Self::IdaStar => {
                let mut search = IdaStar::new(space, start).unshared();
                let path = search.run(budget);
                *effort += search.effort();
                path.map_err(|stop| Unfinished { stop, depth: search.bound() })
            }
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl TryFrom<String> for Algorithm {
    type Error = InputError;

    fn try_from(text: String) -> Result<Self, InputError> {
        text.parse()
    }
}

impl FromStr for Algorithm {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        let found = Self::ALL.iter().copied().find(|algorithm| algorithm.name() == name);
        let names: Vec<_> = Self::ALL.iter().map(|it| it.name()).collect();
        let cause =
            format!("there is no search `{}`; choose from {}", excerpt(name), names.join(", "));
        found.ok_or(InputError::new(cause))
    }
}
