//! The distance of every board of a small puzzle, for a batch that is too large to search board by
//! board.

use puzzle_toolkit_core::{Budget, PerfectIndex, PuzzleSpace, Stop};

use crate::census::RankedSpace;
use crate::{Board, Direction, Puzzle};

/// Searching one board takes about as long as this many entries of the table.
const ENTRIES_PER_SEARCH: u64 = 200;
/// The table of a larger puzzle takes longer than the searches of any batch that fits in a file.
const MAX_CELLS: usize = 10;
const UNSEEN: u8 = u8::MAX;

#[derive(Debug)]
pub(crate) struct Distances {
    space: RankedSpace,
    /// By the index of the position.
    moves: Vec<u8>,
}

impl Distances {
    /// The table, if it is quicker than searching `boards`, of which there are `max_boards` at most.
    pub(crate) fn for_batch(
        puzzle: &Puzzle,
        max_boards: usize,
        boards: impl Iterator<Item = Board>,
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        let space =
            (puzzle.size().cells() <= MAX_CELLS).then(|| RankedSpace::new(puzzle)).flatten();
        let Some(space) = space else { return Ok(None) };
        let needed = (space.state_count() / ENTRIES_PER_SEARCH) as usize;
        if max_boards < needed || boards.take(needed).count() < needed {
            return Ok(None);
        }
        let mut memory = budget.reserve(space.state_count() as usize)?;
        let (mut moves, mut layer) =
            (vec![UNSEEN; space.state_count() as usize], vec![space.goal()]);
        moves[space.index_of(&space.goal()) as usize] = 0;
        let mut depth = 0;
        while !layer.is_empty() {
            budget.check()?;
            memory.resize(moves.len() + 4 * size_of_val(&layer[..]))?;
            depth += 1;
            for position in std::mem::take(&mut layer) {
                space.for_each_successor(&position, |next| {
                    let entry = &mut moves[space.index_of(&next) as usize];
                    if *entry == UNSEEN {
                        *entry = depth;
                        layer.push(next);
                    }
                });
            }
        }
        Ok(Some(Self { space, moves }))
    }

    pub(crate) fn serves(&self, puzzle: &Puzzle) -> bool {
        self.space.puzzle() == puzzle
    }

    /// The first shortest solution of a solvable `board`.
    pub(crate) fn solve(&self, board: &Board) -> Vec<Direction> {
        let Self { space, moves } = self;
        let distance = |at: &_| moves[space.index_of(at) as usize];
        let mut at = space.position(board);
        let length = distance(&at);
        let step = |left| {
            let mut nearer = space.moves(&at).map(|way| (way, space.apply(&at, way)));
            let (way, next) = nearer.find(|it| distance(&it.1) == left).expect("it is solvable");
            at = next;
            way
        };
        (0..length).rev().map(step).collect()
    }
}
