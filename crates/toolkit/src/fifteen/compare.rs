//! `compare`: the work of textbook searches on the same boards, by solution length.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use puzzle_toolkit_core::{Algorithm, Budget, Effort};
use puzzle_toolkit_draw::Picture;
use puzzle_toolkit_fifteen::Method;
use puzzle_toolkit_fifteen::textbook::NamedHeuristic;
use serde::{Serialize, Serializer};
use web_time::Instant;

use super::options::CompareOptions;
use super::space::TileSpace;
use crate::error::Error;
use crate::outcome::{Drawing, Outcome, join};
use crate::puzzle::Instance;
use crate::table;

const COLUMNS: [&str; 9] = [
    "length",
    "search",
    "heuristic",
    "boards",
    "moves",
    "expanded",
    "generated",
    "seconds",
    "branching",
];

/// Textbook searches side by side. It displays as a table.
///
/// ```
/// use puzzle_toolkit::core::Algorithm;
/// use puzzle_toolkit::fifteen::NamedHeuristic::{Manhattan, Misplaced};
/// use puzzle_toolkit::fifteen::{CompareOptions, Comparison};
/// use puzzle_toolkit::{Budget, Family, Tiles};
///
/// let (search, heuristic) = (vec![Algorithm::AStar], vec![Misplaced, Manhattan]);
/// let mut comparison = Comparison::new(&CompareOptions { search, heuristic });
/// comparison.add(&Tiles::default().board("8 6 7/2 5 4/3 0 1")?, &Budget::unlimited())?;
/// let rows: Vec<_> = comparison.rows().collect();
/// assert!(rows[0].length == 31 && rows[0].expanded > 10.0 * rows[1].expanded);
/// # Ok::<(), puzzle_toolkit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Comparison {
    searches: Vec<(Algorithm, NamedHeuristic)>,
    /// For each length of a shortest solution: the boards, and the sums of each search.
    lengths: BTreeMap<u64, (u64, Vec<Sums>)>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Sums {
    moves: u64,
    effort: Effort,
    seconds: f64,
}

/// A row of a [`Comparison`]: the means of one search, over the boards of one solution length.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Compared {
    /// The moves in a shortest solution of each board.
    pub length: u64,
    /// The algorithm.
    #[serde(serialize_with = "by_name")]
    pub search: Algorithm,
    /// Its heuristic.
    #[serde(serialize_with = "by_name")]
    pub heuristic: NamedHeuristic,
    /// How many boards there are.
    pub boards: u64,
    /// The moves that it found: `length`, unless it is greedy.
    pub moves: f64,
    /// The nodes expanded, as [`Effort`] defines them.
    pub expanded: f64,
    /// The nodes generated.
    pub generated: f64,
    /// By the clock on the wall, without building any tables.
    pub seconds: f64,
    /// The effective branching factor: the `b` with `b + b² + … + b^length = generated`.
    pub branching: Option<f64>,
}

fn by_name<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(value)
}

impl Comparison {
    /// Each search of the options with each heuristic, or once if it takes none.
    pub fn new(CompareOptions { search: algorithms, heuristic }: &CompareOptions) -> Self {
        let mut searches = Vec::new();
        for &algorithm in algorithms {
            for &heuristic in
                if algorithm.is_informed() { &heuristic[..] } else { &[NamedHeuristic::None] }
            {
                if !searches.contains(&(algorithm, heuristic)) {
                    searches.push((algorithm, heuristic));
                }
            }
        }
        Self { searches, lengths: BTreeMap::new() }
    }

    /// Runs every search on `board`. Returns false, and leaves it out, if it is unsolvable. It is
    /// left out after an error too, so that all searches have had the same boards.
    pub fn add(&mut self, board: &Instance<TileSpace>, budget: &Budget) -> Result<bool, Error> {
        let (puzzle, start, mut runs) = (board.puzzle(), board.position(), Vec::new());
        for &search in &self.searches {
            let named = |error: Error| {
                let cause = format!("{}: {}", name(search), error.cause());
                error.with_cause(cause)
            };
            // This fetches any tables before the clock starts.
            puzzle.by_search(puzzle.goal_board(), search, budget).map_err(named)?;
            let clock = Instant::now();
            let Some((slides, effort)) = puzzle.by_search(start, search, budget).map_err(named)?
            else {
                return Ok(false);
            };
            runs.push(Sums {
                moves: slides.len() as u64,
                effort,
                seconds: clock.elapsed().as_secs_f64(),
            });
        }
        let length = match self.searches.iter().position(|search| search.0.is_optimal()) {
            Some(optimal) => runs[optimal].moves,
            None => match puzzle.by_method(start, Method::Optimal, budget)? {
                Some(mut route) => route.steps()?.len() as u64,
                None => return Ok(false),
            },
        };
        let (boards, sums) = self.lengths.entry(length).or_default();
        *boards += 1;
        sums.resize(runs.len(), Sums::default());
        for (sum, run) in sums.iter_mut().zip(runs) {
            (sum.moves, sum.seconds) = (sum.moves + run.moves, sum.seconds + run.seconds);
            sum.effort += run.effort;
        }
        Ok(true)
    }

    /// By length, and then in the order in which the searches were given.
    pub fn rows(&self) -> impl Iterator<Item = Compared> {
        self.lengths.iter().flat_map(|(&length, &(boards, ref sums))| {
            self.searches.iter().zip(sums).map(move |(&(search, heuristic), sum)| {
                let [moves, expanded, generated] =
                    [sum.moves, sum.effort.expanded, sum.effort.generated]
                        .map(|it| it as f64 / boards as f64);
                let (seconds, branching) =
                    (sum.seconds / boards as f64, branching(generated, length));
                Compared {
                    length,
                    search,
                    heuristic,
                    boards,
                    moves,
                    expanded,
                    generated,
                    seconds,
                    branching,
                }
            })
        })
    }

    /// The table with commas, and no last line break.
    pub fn to_csv(&self) -> String {
        table::to_csv(self.table())
    }

    fn table(&self) -> Vec<Vec<String>> {
        let rows = self.rows().map(|row| row.fields());
        [COLUMNS.map(String::from)].into_iter().chain(rows).map(Vec::from).collect()
    }

    /// The nodes generated against the solution length, on a logarithmic axis.
    pub fn plot(&self) -> Drawing {
        let line = |&search: &(Algorithm, NamedHeuristic)| {
            let rows = self.rows().filter(|row| (row.search, row.heuristic) == search);
            (name(search), rows.map(|row| (row.length, row.generated)).collect())
        };
        let lines: Vec<_> = self.searches.iter().map(line).collect();
        let axes = ["moves in a shortest solution", "mean nodes generated (logarithmic)"];
        Drawing::new(&Picture::log_plot(&lines, axes), None, None)
    }
}

fn name((algorithm, heuristic): (Algorithm, NamedHeuristic)) -> String {
    if algorithm.is_informed() {
        format!("{algorithm}, {heuristic}")
    } else {
        algorithm.to_string()
    }
}

/// The branching factor of a uniform tree with `depth` layers and `nodes` below its root, by bisection.
fn branching(nodes: f64, depth: u64) -> Option<f64> {
    let (mut low, mut high) = (0.0, nodes);
    for _ in 0..100 {
        let middle = (low + high) / 2.0;
        let size = (0..depth).fold(0.0, |below, _| middle * (1.0 + below));
        *(if size < nodes { &mut low } else { &mut high }) = middle;
    }
    (depth > 0).then_some(high)
}

impl Compared {
    fn fields(&self) -> [String; COLUMNS.len()] {
        [
            self.length.to_string(),
            self.search.to_string(),
            self.heuristic.to_string(),
            self.boards.to_string(),
            format!("{:.1}", self.moves),
            format!("{:.1}", self.expanded),
            format!("{:.1}", self.generated),
            format!("{:.6}", self.seconds),
            self.branching.map(|it| format!("{it:.2}")).unwrap_or_default(),
        ]
    }
}

impl Display for Compared {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        join(f, self.fields(), " ")
    }
}

impl Outcome for Compared {}

impl Display for Comparison {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        table::write_aligned(f, &self.table(), |column| {
            matches!(COLUMNS[column], "search" | "heuristic")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::branching;

    #[test]
    fn the_branching_factor_is_that_of_a_uniform_tree() {
        assert!((branching(3.0 + 9.0 + 27.0, 3).unwrap() - 3.0).abs() < 1e-9);
        assert_eq!(branching(0.0, 0), None);
    }
}
