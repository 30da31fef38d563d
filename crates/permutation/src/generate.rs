//! Random boards.

use puzzle_toolkit_core::group::compose;
use puzzle_toolkit_core::{Budget, PuzzleSpace, Random, Stop, layer};

use crate::board::Board;
use crate::puzzle::Puzzle;
use crate::solve::Method;
use crate::walks::perm;

/// All the boards at a distance are listed if the puzzle has no more boards than this, or if listing
/// takes no more nodes.
const MAX_LISTED: u64 = 1 << 22;
/// How often a random walk is measured and made longer, before it is given up.
const MAX_STRETCHES: usize = 200;

/// Why no board was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoBoard {
    /// There is none of that kind.
    Impossible,
    /// None was found, though there may be some.
    NotFound,
    /// The budget ran out.
    Stopped(Stop),
}

impl From<Stop> for NoBoard {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl Puzzle {
    /// A solvable board, drawn exactly uniformly.
    pub fn random_solvable(&self, random: &mut Random) -> Board {
        let at_home = compose(self.rules.goal(), &self.orbit.group().random_element(random));
        let walks: Vec<_> = self.walks.homeward.iter().flatten().collect();
        let way_out = walks[random.below(walks.len())].iter().rev();
        Board::new(&compose(&at_home, &perm(&self.rules, way_out)))
    }

    /// Any board, drawn exactly uniformly.
    pub fn random_board(&self, random: &mut Random) -> Board {
        let mut board = self.rules.goal().clone();
        random.shuffle(&mut board);
        board
    }

    /// An unsolvable board, drawn exactly uniformly.
    pub fn random_unsolvable(
        &self,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Board, NoBoard> {
        if self.reachable() == self.arrangements() {
            return Err(NoBoard::Impossible);
        }
        loop {
            let board = self.random_board(random);
            if !self.is_solvable(&board, budget)? {
                return Ok(board);
            }
        }
    }

    /// Draws boards whose shortest solutions have `distance` moves. The draw is exactly uniform where
    /// they can be listed, and else the end of a random walk.
    pub fn at_distance(
        &self,
        distance: usize,
    ) -> impl FnMut(&mut Random, &Budget) -> Result<Board, NoBoard> {
        let (backwards, mut listed) = (self.rules.backwards(), None);
        let max_nodes = if self.reachable() <= MAX_LISTED.into() { u64::MAX } else { MAX_LISTED };
        move |random, budget| {
            let boards = match &listed {
                Some(boards) => boards,
                None => listed.insert(layer(
                    &backwards,
                    backwards.goal().clone(),
                    distance,
                    max_nodes,
                    budget,
                )?),
            };
            match boards.as_deref() {
                Some([]) => return Err(NoBoard::Impossible),
                Some(boards) => return Ok(boards[random.below(boards.len())].clone()),
                None => {}
            }
            // A step back adds one move at most, so the walk never goes too far.
            let (mut board, mut before, mut reached) = (backwards.goal().clone(), None, 0);
            for _ in 0..MAX_STRETCHES {
                for _ in reached..distance {
                    budget.check()?;
                    let mut next: Vec<_> =
                        backwards.moves(&board).map(|it| backwards.apply(&board, it)).collect();
                    if next.iter().any(|it| before.as_ref() != Some(it)) {
                        next.retain(|it| before.as_ref() != Some(it));
                    }
                    let after = next.swap_remove(random.below(next.len()));
                    before = Some(std::mem::replace(&mut board, after));
                }
                let route = self.solve(&board, Method::Optimal, budget).map_err(|it| it.stop)?;
                reached = route.expect("it came from the goal").steps()?.len();
                if reached == distance {
                    return Ok(board);
                }
            }
            Err(NoBoard::NotFound)
        }
    }
}
