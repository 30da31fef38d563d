//! Random boards at an exact distance from the goal.
//!
//! A seed must give the same boards in every release. So the draws depend only on exact distances,
//! never on which solution a search finds or on how long it takes.

use puzzle_toolkit_core::{Budget, PerfectIndex, Random, Stop, compact_layer};

use crate::census::RankedSpace;
use crate::{Board, Direction, Puzzle, Slide, Solver};

/// Up to this many cells, listing all the boards at a distance is quick, and is tried first.
const CELLS_LISTED_FIRST: usize = 10;
/// Up to this many cells, listing takes seconds, and is tried if hill climbing fails.
const CELLS_LISTED_LAST: usize = 12;
/// Published distances of the farthest boards from a goal with the blank in a corner.
const DIAMETERS: [(usize, usize, usize); 4] = [(2, 7, 108), (2, 8, 140), (3, 5, 84), (4, 4, 80)];
/// Walks in a row that may fail to get farther before the climb is given up.
const PATIENCE: usize = 300;

/// Why there is no board at some distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoBoard {
    /// It is proved that there is none.
    #[error("no board is that far from the goal")]
    TooFar,
    /// None was found, but there may be one.
    #[error(
        "could not find a board that is provably that far from the goal; the farthest was {farthest} moves away"
    )]
    NotFound {
        /// The greatest distance that was reached.
        farthest: usize,
    },
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] Stop),
}

/// A source of boards whose shortest solutions have one length.
///
/// The draw is uniform for single rows and for boards of up to 10 cells. On larger ones it is a
/// random walk from the goal, and every distance is proved.
///
/// ```
/// use puzzle_toolkit_core::{Budget, Random};
/// use puzzle_toolkit_fifteen::{AtDistance, NoBoard, Puzzle, Solver};
///
/// let puzzle = Puzzle::standard("2x2".parse()?);
/// let draw = |distance| {
///     AtDistance::new(&puzzle, distance).draw(&mut Solver::new(), &mut Random::new(1), &Budget::unlimited())
/// };
/// assert_eq!(draw(6), Ok("0 3/2 1".parse()?));
/// assert_eq!(draw(7), Err(NoBoard::TooFar));
/// # Ok::<(), puzzle_toolkit_core::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct AtDistance<'a> {
    puzzle: &'a Puzzle,
    distance: usize,
    /// The numbers of all the boards, once they have been listed.
    listed: Option<Vec<u64>>,
}

impl<'a> AtDistance<'a> {
    /// The boards of `puzzle` that need exactly `distance` moves.
    pub fn new(puzzle: &'a Puzzle, distance: usize) -> Self {
        Self { puzzle, distance, listed: None }
    }

    /// Draws one.
    pub fn draw(
        &mut self,
        solver: &mut Solver,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Board, NoBoard> {
        let (puzzle, cells) = (self.puzzle, self.puzzle.size().cells());
        if self.distance > self.upper_bound() {
            return Err(NoBoard::TooFar);
        }
        if puzzle.size().is_line() {
            return self.draw_on_line(random);
        }
        if cells > CELLS_LISTED_FIRST && self.listed.is_none() {
            match self.climb(solver, random, budget) {
                Err(NoBoard::NotFound { .. }) if cells <= CELLS_LISTED_LAST => {}
                outcome => return outcome,
            }
        }
        let space = RankedSpace::new(puzzle).ok_or(Stop::Memory)?;
        let listed = match &mut self.listed {
            Some(listed) => listed,
            none => none.insert(compact_layer(&space, &space.goal(), self.distance, budget)?),
        };
        if listed.is_empty() {
            return Err(NoBoard::TooFar);
        }
        Ok(space.board(space.state_at(listed[random.below(listed.len())])))
    }

    /// No board is farther than this.
    pub(crate) fn upper_bound(&self) -> usize {
        let size = self.puzzle.size();
        let (rows, cols, (row, col)) = (size.rows(), size.cols(), size.locate(self.puzzle.home(0)));
        let to_corner = row.min(rows - 1 - row) + col.min(cols - 1 - col);
        match DIAMETERS.iter().find(|known| (known.0, known.1) == (rows.min(cols), rows.max(cols)))
        {
            Some(known) => known.2 + to_corner,
            // The row method fetches a tile in under 8 moves per step, and ends a line in under 60.
            None => size.cells().saturating_mul(8 * (rows + cols) + 60),
        }
    }

    fn draw_on_line(&self, random: &mut Random) -> Result<Board, NoBoard> {
        let (size, home) = (self.puzzle.size(), self.puzzle.home(0));
        let ends = [home.checked_sub(self.distance), Some(home + self.distance)];
        let ends: Vec<_> = ends.into_iter().flatten().filter(|&cell| cell < size.cells()).collect();
        if ends.is_empty() {
            return Err(NoBoard::TooFar);
        }
        let mut cells: Vec<_> = self.puzzle.goal().tiles().collect();
        cells.insert(ends[random.below(ends.len())], 0);
        Ok(Board::from_permutation(size, cells))
    }

    fn climb(
        &self,
        solver: &mut Solver,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Board, NoBoard> {
        // An unconstrained walk makes a better puzzle, but on a big board only a short one can be
        // solved to find its distance.
        let free = match self.puzzle.size().cells() {
            ..=16 => self.distance,
            17..=25 if self.distance <= 70 => 40,
            _ if self.distance <= 40 => 20,
            _ => 0,
        };
        let reached = self.distance.saturating_sub(free);
        let start = (self.walk_straight_away(reached, random, budget)?, reached);
        let measure = |board: &Board| {
            Ok(solver.distance(self.puzzle, board, budget)?.expect("moves can be undone"))
        };
        climb(start, self.distance, |board| self.puzzle.manhattan(board), measure, random, budget)
    }

    /// A walk on which every tile goes away from its home, so that no way back is shorter.
    fn walk_straight_away(
        &self,
        moves: usize,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Board, NoBoard> {
        const STEPS_WITHOUT_GAIN: usize = 100_000;
        let (size, mut board) = (self.puzzle.size(), self.puzzle.goal().clone());
        let (mut path, mut memory) = (Vec::<Direction>::new(), budget.reserve(0)?);
        let (mut farthest, mut steps, mut record_step) = (0, 0, 0);
        while path.len() < moves {
            steps += 1;
            if steps % 4096 == 0 {
                memory.resize(2 * path.len())?;
                budget.report(
                    "walking away from the goal",
                    path.len() as u64,
                    Some(moves as u64),
                )?;
            }
            let leads_away = |&way: &Direction| {
                size.neighbour(board.blank(), way).is_some_and(|from| {
                    let home = self.puzzle.home(board.cells()[from]);
                    size.distance(board.blank(), home) > size.distance(from, home)
                })
            };
            let mut ways = Direction::ALL;
            random.shuffle(&mut ways);
            if let Some(way) = ways.into_iter().find(leads_away) {
                board.slide(way);
                path.push(way);
            } else if steps - record_step > STEPS_WITHOUT_GAIN {
                return Err(NoBoard::NotFound { farthest });
            } else {
                // Backtracks out of a dead end, by a random number of moves that is usually small.
                let back = 2 << (random.below(1 << 12) | 1 << 12).trailing_zeros();
                for way in path.drain(path.len().saturating_sub(back)..).rev() {
                    board.slide(way.opposite());
                }
            }
            if path.len() > farthest {
                (farthest, record_step) = (path.len(), steps);
            }
        }
        Ok(board)
    }
}

/// Hill climbing from a board at a known distance: walks as many moves as are missing, and measures
/// the board reached. It goes on from that board unless it is more than 3 moves short of the record.
pub(crate) fn climb(
    (mut board, mut reached): (Board, usize),
    wanted: usize,
    estimate: impl Fn(&Board) -> u64,
    mut measure: impl FnMut(&Board) -> Result<usize, Stop>,
    random: &mut Random,
    budget: &Budget,
) -> Result<Board, NoBoard> {
    let (mut farthest, mut failures) = (reached, 0);
    while reached < wanted {
        if failures == PATIENCE {
            return Err(NoBoard::NotFound { farthest });
        }
        budget.check()?;
        let missing = wanted - reached;
        let stride = if failures == 0 { missing } else { 1 + random.below(missing.min(12)) };
        // Far from the goal most walks lead back towards it, so only the most promising of several
        // is solved.
        let walks = (0..1 + failures.min(30)).map(|_| walk_freely(&board, stride, random));
        let next = walks.max_by_key(&estimate).expect("there is a walk");
        let distance = measure(&next)?;
        failures = if distance > farthest { 0 } else { failures + 1 };
        farthest = farthest.max(distance);
        if distance + 3 >= farthest {
            (board, reached) = (next, distance);
        }
    }
    Ok(board)
}

/// A random walk that never takes a move back at once. It ends early in a dead end.
fn walk_freely(from: &Board, moves: usize, random: &mut Random) -> Board {
    let (mut board, mut back) = (from.clone(), None);
    for _ in 0..moves {
        let slides: Vec<_> = board.slides().filter(|&slide| Some(slide) != back).collect();
        if slides.is_empty() {
            break;
        }
        let slide = slides[random.below(slides.len())];
        back = board.target(slide).map(|to| Slide::new(to, slide.way().opposite()));
        board.make(slide);
    }
    board
}
