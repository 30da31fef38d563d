//! The methods of solving, and the choice between them.

use puzzle_toolkit_core::group::{Alphabet, Factoriser, Syllable, parity_on};
use puzzle_toolkit_core::permutation::Parity;
use puzzle_toolkit_core::{Budget, Effort, Route, Shortest, Stop, Unfinished};
use serde::Deserialize;

use crate::board::Board;
use crate::optimal::Optimal;
use crate::puzzle::Puzzle;
use crate::rules::Step;
use crate::walks::site;

/// The nodes that `auto` spends on a shortest solution: a few seconds' worth. A search from both ends
/// covers about the square of that, so in a far larger puzzle it tries only for a board near the goal.
const AUTO_NODES: u64 = 1 << 26;
const AUTO_NODES_IF_HUGE: u64 = 1 << 21;
/// With no more boards than this, a shortest solution is quicker than any other.
const SMALL_PUZZLE: u32 = 1 << 20;

/// How to solve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// Use `optimal` if it finishes in a few seconds, otherwise `quick`
    #[default]
    Auto,
    /// A shortest solution, however long that takes
    Optimal,
    /// A fairly short solution for any board, found in seconds
    Quick,
}

impl Puzzle {
    /// A way from `board` to the goal, if there is one.
    pub fn solve(
        &self,
        board: &Board,
        method: Method,
        budget: &Budget,
    ) -> Result<Option<Route<'static, Step>>, Unfinished> {
        let Some(mut search) = self.optimal(board, budget)? else { return Ok(None) };
        let nodes = match method {
            _ if self.reachable() <= SMALL_PUZZLE.into() => u64::MAX,
            Method::Optimal => u64::MAX,
            Method::Auto if self.reachable() <= AUTO_NODES.pow(2).into() => AUTO_NODES,
            Method::Auto => AUTO_NODES_IF_HUGE,
            Method::Quick => 0,
        };
        if let Some(steps) = search.solve(board, nodes, budget)? {
            return Ok(Some(Route::shortest(steps).with_effort(search.effort)));
        }
        let steps = self.quick(board, budget);
        let steps = steps.map_err(|stop| Unfinished { stop, depth: search.least })?;
        Ok(Some(Route::of(steps, search.least as u64)))
    }

    /// The length of the shortest solutions of `board` and how many there are, if there are any.
    pub fn count_shortest(
        &self,
        board: &Board,
        budget: &Budget,
    ) -> Result<Option<Shortest>, Unfinished> {
        let Some(mut search) = self.optimal(board, budget)? else { return Ok(None) };
        let depth = search.solve(board, u64::MAX, budget)?.expect("there is no limit").len();
        search.count(board, depth, budget).map_err(|stop| Unfinished { stop, depth })
    }

    fn optimal(&self, board: &Board, budget: &Budget) -> Result<Option<Optimal<'_>>, Unfinished> {
        let Self { rules, walks, tables, .. } = self;
        let transporter =
            self.transporter(board, budget).map_err(|stop| Unfinished { stop, depth: 0 })?;
        Ok(transporter.map(|transporter| {
            // If every step is an odd permutation, the parity of the board is that of any solution.
            let is_odd = |perm: &[u8]| parity_on(perm, |_| true) == Parity::Odd;
            let is_known = rules.letters.iter().all(|it| is_odd(it))
                && (self.orbit.is_regular() || !self.generators.iter().any(|it| is_odd(it)));
            let way_home = walks.homeward[site(rules, board)].iter().flatten().count();
            let is_odd = is_known.then(|| is_odd(&transporter) != (way_home % 2 == 1));
            Optimal { rules, tables, is_odd, effort: Effort::default(), least: 0 }
        }))
    }

    /// A solution from the short words of the group. `board` must have one.
    pub(crate) fn quick(&self, board: &Board, budget: &Budget) -> Result<Vec<Step>, Stop> {
        let (rules, mut blank) = (&self.rules, site(&self.rules, board));
        let letters = 0..rules.letters.len() as u16;
        let steps: Vec<_> =
            letters.map(|it| [false, true].map(|way| rules.step_of(it, way))).collect();
        if self.factoriser.get().is_none() {
            let has_inverses = rules.has_blank() || steps.iter().all(|ways| ways[1].is_some());
            let alphabet = Alphabet::new(rules.letters.clone(), has_inverses);
            let generators = self.walks.with_short_cycles(rules);
            _ = self.factoriser.set(Factoriser::new(&self.orbit, alphabet, &generators, budget)?);
        }
        let factoriser = self.factoriser.get().expect("it is built");
        let way_home = self.walks.homeward[blank].iter().flatten();
        let way_home: Vec<_> = way_home.map(|&letter| Syllable { letter, power: 1 }).collect();
        let (at_home, transporter) =
            self.at_home(board).zip(self.transporter(board, budget)?).expect("it is solvable");
        let (mut path, mut memory) = (Vec::new(), budget.reserve(0)?);
        for syllable in factoriser.solve(&way_home, &at_home, &transporter, budget)? {
            let power = factoriser.alphabet().played(syllable);
            let slides = rules.entering.get(blank).into_iter().flatten().copied();
            let slide = slides.clone().find(|&step| rules.action(step).letter == syllable.letter);
            blank = slide.map_or(0, |step| rules.action(step).shifts[0].0.into());
            let step = slide.or(steps[usize::from(syllable.letter)][usize::from(power < 0)]);
            let times = usize::try_from(power.unsigned_abs()).map_err(|_| Stop::Memory)?;
            memory.grow(times.saturating_mul(2 * size_of::<Step>()))?;
            path.extend(std::iter::repeat_n(step.expect("it can be played"), times));
        }
        Ok(path)
    }
}
