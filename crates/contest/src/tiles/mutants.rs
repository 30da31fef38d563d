//! Mutation testing: small boards that fail every small change to a right solution.
//!
//! A solution treats rows, columns and wider boards apart. A mutant gets one answer wrong on the
//! boards of one such shape that have some trait, as a special case or a loop that is off by one does.

use std::collections::{BTreeSet, HashSet};

use puzzle_toolkit_core::{Budget, Random, Stop};
use puzzle_toolkit_fifteen::{Board, Direction, Size};

use super::rules::{Tiles, reordered};
use crate::sizes::{Sizes, clamp};
use crate::task::MutantTests;

/// The lengths of a side that get mutants, from the least.
const SIDES: usize = 4;
/// Where even the least side is longer than this, only that one does.
const SMALL_SIDE: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Trait {
    /// This many rows and columns.
    Size(usize, usize),
    BlankFirst,
    BlankLast,
    /// It comes from the goal with the first two tiles swapped, or the last two.
    FirstPairSwapped,
    LastPairSwapped,
}

/// Whether the board is one row, whether it is one column, whether it is solvable, and a trait.
type Mutant = (bool, bool, bool, Trait);

impl Tiles {
    /// Of many small boards, those that kill the most mutants, until none is left.
    pub(super) fn kill_mutants(
        &self,
        sides: &Sizes,
        is_new: &dyn Fn(&Board) -> bool,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<MutantTests<Board>, Stop> {
        let count = if *sides.start() <= SMALL_SIDE { SIDES } else { 1 };
        let side = |index: usize| clamp(sides.start() + index % count, sides);
        let sizes = (0..count * count).map(|index| self.size(side(index / count), side(index)));
        let sizes: BTreeSet<_> = sizes.map(|size| (size.rows(), size.cols())).collect();
        let (mut boards, mut memory) = (Vec::new(), budget.reserve(0)?);
        for size in sizes.into_iter().map(|(rows, cols)| self.size(rows, cols)) {
            for (board, traits) in self.candidates(size, random).filter(|it| is_new(&it.0)) {
                budget.check()?;
                memory.grow(size_of_val(board.cells()))?;
                let is_solvable = self.puzzle(size).is_solvable(&board);
                let mutant = |it| (size.rows() == 1, size.cols() == 1, is_solvable, it);
                let traits = traits.into_iter().chain([Trait::Size(size.rows(), size.cols())]);
                let kills: HashSet<Mutant> = traits.map(mutant).collect();
                boards.push((board, kills));
            }
        }
        random.shuffle(&mut boards);
        let mut found = MutantTests::default();
        while let Some(best) = (0..boards.len()).max_by_key(|&index| boards[index].1.len()) {
            let (board, killed) = boards.swap_remove(best);
            boards.retain_mut(|(_, kills)| {
                kills.retain(|mutant| !killed.contains(mutant));
                !kills.is_empty()
            });
            found.instances.push(board);
            found.killed += killed.len();
        }
        Ok(found)
    }

    /// A random board and the goal with a pair swapped, each with the blank in either corner.
    fn candidates(
        &self,
        size: Size,
        random: &mut Random,
    ) -> impl Iterator<Item = (Board, Vec<Trait>)> + use<> {
        let (goal, solvable) = (self.puzzle(size).goal().clone(), self.board(size, true, random));
        let places: Vec<_> = (0..size.cells()).filter(|&at| at != goal.blank()).collect();
        let pairs = [
            (places.first_chunk().copied(), Trait::FirstPairSwapped),
            (places.last_chunk().copied(), Trait::LastPairSwapped),
        ];
        let has_two_pairs = places.len() > 2;
        let swapped = pairs.into_iter().filter_map(move |(pair, swap)| {
            pair.map(|[a, b]| {
                (reordered(&goal, |cells| cells.swap(a, b)), has_two_pairs.then_some(swap))
            })
        });
        swapped.chain([(solvable, None)]).flat_map(|(board, swap)| {
            let corners = [
                ([Direction::Up, Direction::Left], Trait::BlankFirst),
                ([Direction::Down, Direction::Right], Trait::BlankLast),
            ];
            corners.map(|(ways, corner)| {
                let mut board = board.clone();
                ways.into_iter().for_each(|way| while board.slide(way).is_some() {});
                (board, swap.into_iter().chain([corner]).collect())
            })
        })
    }
}
