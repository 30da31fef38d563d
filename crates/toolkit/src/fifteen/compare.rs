//! `compare`: the work of textbook searches on the same boards, by solution length.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};
use std::sync::Arc;

use puzzle_toolkit_core::{Algorithm, Budget, Effort};
use puzzle_toolkit_draw::Picture;
use puzzle_toolkit_fifteen::textbook::NamedHeuristic;
use puzzle_toolkit_fifteen::{Method, Slide};
use serde::{Serialize, Serializer};
use web_time::Instant;

use super::options::CompareOptions;
use super::space::TileSpace;
use crate::error::Error;
use crate::outcome::{Drawing, Outcome, join};
use crate::puzzle::Instance;
use crate::table;
use crate::verbs::Found;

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
#[derive(Clone)]
pub struct Comparison {
    searches: Vec<(Algorithm, Heuristic)>,
    /// For each length of a shortest solution: the boards, and the sums of each search.
    lengths: BTreeMap<u64, (u64, Vec<Sums>)>,
}

/// Runs a search under a heuristic of the caller's own, usually by [`Instance::search`].
pub type OwnSearch =
    dyn Fn(&Instance<TileSpace>, Algorithm, &Budget) -> Result<Found<Slide>, Error> + Send + Sync;

/// What guides a search of a [`Comparison`].
#[derive(Clone)]
pub enum Heuristic {
    /// One of the toolkit's.
    Named(NamedHeuristic),
    /// The caller's own, with its name. It is not trusted to find shortest solutions.
    Own(String, Arc<OwnSearch>),
}

impl Heuristic {
    fn name(&self) -> &str {
        match self {
            Self::Named(heuristic) => heuristic.name(),
            Self::Own(name, _) => name,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Sums {
    moves: u64,
    effort: Effort,
    seconds: f64,
}

/// A row of a [`Comparison`]: the means of one search, over the boards of one solution length.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Compared {
    /// The moves in a shortest solution of each board.
    pub length: u64,
    /// The algorithm.
    #[serde(serialize_with = "by_name")]
    pub search: Algorithm,
    /// The name of its heuristic.
    pub heuristic: String,
    /// How many boards there are.
    pub boards: u64,
    /// The moves that it found: `length`, unless it is greedy or its heuristic overestimates.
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
    pub fn new(CompareOptions { search, heuristic }: &CompareOptions) -> Self {
        Self::of(search, &heuristic.iter().copied().map(Heuristic::Named).collect::<Vec<_>>())
    }

    /// Each of `algorithms` with each of `heuristics`, or once if it takes none. Heuristics with the same
    /// name count as one.
    pub fn of(algorithms: &[Algorithm], heuristics: &[Heuristic]) -> Self {
        let (mut searches, none) = (Vec::new(), [Heuristic::Named(NamedHeuristic::None)]);
        for &algorithm in algorithms {
            for heuristic in if algorithm.is_informed() { heuristics } else { &none } {
                let search = (algorithm, heuristic.clone());
                if searches.iter().all(|known| name(known) != name(&search)) {
                    searches.push(search);
                }
            }
        }
        Self { searches, lengths: BTreeMap::new() }
    }

    /// Runs every search on `board`. Returns false, and leaves it out, if it is unsolvable. It is
    /// left out after an error too, so that all searches have had the same boards.
    pub fn add(&mut self, board: &Instance<TileSpace>, budget: &Budget) -> Result<bool, Error> {
        let (puzzle, start, mut runs) = (board.puzzle(), board.position(), Vec::new());
        let goal = board.at(puzzle.goal_board().clone());
        for search in &self.searches {
            let run = |board: &Instance<TileSpace>| match search {
                &(algorithm, Heuristic::Named(heuristic)) => {
                    puzzle.by_search(board.position(), (algorithm, heuristic), budget)
                }
                (algorithm, Heuristic::Own(_, search)) => search(board, *algorithm, budget),
            };
            let named = |error: Error| {
                let cause = format!("{}: {}", name(search), error.cause());
                error.with_cause(cause)
            };
            // This fetches any tables before the clock starts.
            run(&goal).map_err(named)?;
            let clock = Instant::now();
            let Some((slides, effort)) = run(board).map_err(named)? else {
                return Ok(false);
            };
            runs.push(Sums {
                moves: slides.len() as u64,
                effort,
                seconds: clock.elapsed().as_secs_f64(),
            });
        }
        let is_optimal = |(algorithm, heuristic): &(Algorithm, _)| {
            algorithm.is_optimal() && matches!(heuristic, Heuristic::Named(_))
        };
        let length = match self.searches.iter().position(is_optimal) {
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
            self.searches.iter().zip(sums).map(move |(&(search, ref heuristic), sum)| {
                let [moves, expanded, generated] =
                    [sum.moves, sum.effort.expanded, sum.effort.generated]
                        .map(|it| it as f64 / boards as f64);
                let (seconds, branching) =
                    (sum.seconds / boards as f64, branching(generated, length));
                Compared {
                    length,
                    search,
                    heuristic: heuristic.name().to_owned(),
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
        let line = |search: &(Algorithm, Heuristic)| {
            let rows = self
                .rows()
                .filter(|row| row.search == search.0 && row.heuristic == search.1.name());
            (name(search), rows.map(|row| (row.length, row.generated)).collect())
        };
        let lines: Vec<_> = self.searches.iter().map(line).collect();
        let axes = ["moves in a shortest solution", "mean nodes generated (logarithmic)"];
        Drawing::new(&Picture::log_plot(&lines, axes), None, None)
    }
}

fn name((algorithm, heuristic): &(Algorithm, Heuristic)) -> String {
    if algorithm.is_informed() {
        format!("{algorithm}, {}", heuristic.name())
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
