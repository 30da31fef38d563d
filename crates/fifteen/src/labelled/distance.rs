//! Random boards with labels at an exact distance from the goal.

use puzzle_toolkit_core::{Budget, LowerBound, PuzzleSpace, Random, Reservation, Stop};

use super::puzzle::LabelledPuzzle;
use crate::distance::climb;
use crate::{AtDistance, Board, Method, NoBoard, Solver};

/// Layers are listed until the generated boards have this many cells in total.
const MAX_CELLS_LISTED: usize = 1 << 24;

/// Like [`AtDistance`], for a goal with labels.
///
/// The draw is uniform if the boards up to that distance can be listed, as on any board of 9 cells.
/// Beyond them it is a random walk, and every distance is proved.
#[derive(Debug)]
pub struct LabelledAtDistance<'a> {
    puzzle: &'a LabelledPuzzle,
    distance: usize,
    numbered: AtDistance<'a>,
    /// The farthest layer that was listed, and its distance.
    listed: Option<(Vec<Board>, usize, Reservation)>,
}

impl<'a> LabelledAtDistance<'a> {
    /// The boards of `puzzle` that need exactly `distance` moves.
    pub fn new(puzzle: &'a LabelledPuzzle, distance: usize) -> Self {
        let numbered = AtDistance::new(&puzzle.numbered, distance);
        Self { puzzle, distance, numbered, listed: None }
    }

    /// Draws one.
    pub fn draw(
        &mut self,
        solver: &mut Solver,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Board, NoBoard> {
        let puzzle = self.puzzle;
        if puzzle.are_all_different() {
            let board = self.numbered.draw(solver, random, budget)?;
            return Ok(puzzle.goal.rearranged(board.cells().to_vec()));
        }
        if self.listed.is_none() {
            self.listed = Some(self.list(budget)?);
        }
        let (layer, reached, _) = self.listed.as_ref().expect("it has been listed");
        if layer.is_empty() || self.distance > self.numbered.upper_bound() {
            return Err(NoBoard::TooFar);
        }
        let measure = |board: &Board| {
            let solution = puzzle.solve(&mut *solver, board, Method::Optimal, budget)?;
            Ok(solution.expect("moves can be undone").lower_bound as usize)
        };
        let start = (layer[random.below(layer.len())].clone(), *reached);
        climb(
            start,
            self.distance,
            |board| puzzle.lower_bound(board) as u64,
            measure,
            random,
            budget,
        )
    }

    fn list(&self, budget: &Budget) -> Result<(Vec<Board>, usize, Reservation), Stop> {
        let (puzzle, mut memory) = (self.puzzle, budget.reserve(0)?);
        let (mut before, mut layer) = (Vec::new(), vec![puzzle.goal.clone()]);
        let (mut depth, mut cells) = (0, 0);
        let each = size_of::<Board>() + puzzle.heap_bytes(&puzzle.goal);
        while depth < self.distance && !layer.is_empty() {
            budget.report("listing boards", depth as u64, Some(self.distance as u64))?;
            let moves: usize = layer.iter().map(|board| board.slides().count()).sum();
            cells += moves * puzzle.size().cells();
            if cells > MAX_CELLS_LISTED {
                break;
            }
            memory.resize((before.len() + layer.len() + moves) * each)?;
            let mut next = Vec::with_capacity(moves);
            layer.iter().for_each(|board| puzzle.for_each_successor(board, |it| next.push(it)));
            // A move takes a blank to a cell of the other colour, so none stays within a layer.
            next.retain(|board| before.binary_search(board).is_err());
            next.sort_unstable();
            next.dedup();
            (before, layer, depth) = (layer, next, depth + 1);
        }
        Ok((layer, depth, memory))
    }
}
