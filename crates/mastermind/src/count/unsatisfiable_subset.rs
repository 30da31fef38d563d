//! A minimal unsatisfiable subset: clues that no code fits, though one fits if any is dropped.

use puzzle_toolkit_core::{Budget, Stop};

use crate::Game;

/// Clues that no code fits together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    /// Their indices in the game, in order.
    pub clues: Vec<usize>,
    /// Whether it was proved that dropping any one of them lets a code fit.
    pub minimal: bool,
}

impl Game {
    /// A set of contradictory clues, in a game that no code fits. It is shrunk until it is minimal
    /// or the budget runs out, so give the budget a time limit.
    pub fn clash(&self, budget: &Budget) -> Clash {
        let mut clues: Vec<_> = (0..self.clues().len()).collect();
        let minimal = self.minimise(&mut clues, budget).is_ok();
        clues.sort_unstable();
        Clash { clues, minimal }
    }

    /// Shrinks `suspects`. They stay unsatisfiable throughout, so an early stop leaves a true clash.
    fn minimise(&self, suspects: &mut Vec<usize>, budget: &Budget) -> Result<(), Stop> {
        let clashes = |clues: &[usize]| {
            let first = self.subset(clues.iter().copied()).first_code(budget)?;
            Ok::<_, Stop>(first.is_none())
        };
        // One or two clues are far easier to check by hand than several, so look for those first.
        let few = suspects.len().min(16);
        let singles = (0..few).map(|clue| vec![clue]);
        let is_small = self.rules().secrets().bits() <= 32;
        let pairs = (0..few).flat_map(|second| (0..second).map(move |first| vec![first, second]));
        for clues in singles.chain(pairs.filter(|_| is_small)) {
            if clashes(&clues)? {
                *suspects = clues;
                return Ok(());
            }
        }
        // Binary search finds the shortest unsatisfiable prefix, whose last clue must be needed.
        // That clue moves to the front, and the search repeats on the clues behind it.
        let mut needed = 0;
        while needed < suspects.len() {
            let mut shortest = needed;
            while shortest < suspects.len() {
                let middle = shortest.midpoint(suspects.len());
                if clashes(&suspects[..middle])? {
                    suspects.truncate(middle);
                } else {
                    shortest = middle + 1;
                }
            }
            suspects[needed..].rotate_right(usize::from(needed < shortest));
            needed += 1;
        }
        Ok(())
    }
}
