//! New puzzles from the pieces of an old one.

use puzzle_toolkit_core::{Budget, Random, Stop, random_instance};

use crate::config::Matching;
use crate::geometry::{Cells, Shape};
use crate::space::with_space;
use crate::{Metric, Puzzle};

/// How many solved layouts are tried for, and how many placings each try may make.
const PACKINGS: usize = 64;
const PLACINGS: usize = 2000;

impl Puzzle {
    /// A solvable puzzle with the same board, pieces and goal that needs `distance` moves or more.
    ///
    /// It is drawn from what this position and some random solved ones can reach. `None` means
    /// that none of those lies so far from the goal.
    pub fn generate(
        &self,
        metric: Metric,
        distance: usize,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        let mut origins: Vec<_> =
            (0..PACKINGS).filter_map(|_| self.solved_layout(random)).collect();
        origins.push(self.clone());
        with_space!(self, metric, |space| {
            let origins: Vec<_> = origins.iter().map(|origin| space.encode(origin)).collect();
            Ok(random_instance(&space, &origins, distance, random, budget)?.map(|state| {
                let mut puzzle = Self { title: None, ..self.clone() };
                space.decode(&state, &mut puzzle);
                puzzle
            }))
        })
    }

    /// Puts the goal's pieces in their places, and packs the others round them.
    fn solved_layout(&self, random: &mut Random) -> Option<Self> {
        let (mut puzzle, tray) = (self.clone(), self.tray);
        let shapes: Vec<_> = self.pieces.iter().map(|piece| tray.shape_of(piece.cells)).collect();
        let mut loose: Vec<_> = shapes.iter().enumerate().map(Some).collect();
        let mut taken = tray.walls;
        for place in &self.goal {
            let found = loose.iter().flatten().position(|(piece, shape)| match self.matching {
                Matching::Name => self.pieces[*piece].name == place.name,
                Matching::Shape => **shape == tray.shape_of(place.cells),
            });
            puzzle.pieces[loose.remove(found?)?.0].cells = place.cells;
            taken |= place.cells;
        }
        let covered = self.pieces.iter().fold(tray.walls, |all, piece| all | piece.cells);
        loose.extend((covered.count_ones() as usize..tray.cells()).map(|_| None));
        let mut placings = PLACINGS;
        puzzle.pack(&mut loose, taken, &mut placings, random).then_some(puzzle)
    }

    /// Covers the first free cell with one of `loose`, where `None` is an empty cell, and goes on.
    fn pack(
        &mut self,
        loose: &mut [Option<(usize, &Shape)>],
        taken: Cells,
        placings: &mut usize,
        random: &mut Random,
    ) -> bool {
        random.shuffle(loose);
        let (cell, mut tried) = (taken.trailing_ones() as usize, Vec::new());
        for index in 0..loose.len() {
            let cells = match &loose[index] {
                Some((_, shape)) => self.tray.place(shape, cell),
                None => Some(1 << cell),
            };
            let Some(cells) = cells.filter(|c| c & taken == 0 && !tried.contains(c)) else {
                continue;
            };
            if *placings == 0 {
                return false;
            }
            *placings -= 1;
            tried.push(cells);
            let mut rest = loose.to_vec();
            if let Some((piece, _)) = rest.swap_remove(index) {
                self.pieces[piece].cells = cells;
            }
            if self.pack(&mut rest, taken | cells, placings, random) {
                return true;
            }
        }
        loose.is_empty()
    }
}
