//! Constraint propagation: removes colours from places until no rule below removes any more.

use super::problem::{Blacks, Problem, distinct};

/// The maximum number of clues that are compared in pairs. More would cost more time than they
/// save.
const PAIRED_CLUES: usize = 48;

impl Problem {
    /// A problem with the same codes, in which no place has just one colour left. `None` if it is
    /// plain that no code fits.
    pub(super) fn propagated(mut self) -> Option<Self> {
        loop {
            let before = self.allowed.clone();
            self.use_shared()?;
            self.use_blacks()?;
            self.use_pairs()?;
            for place in (0..self.len()).rev() {
                match self.allowed[place] {
                    0 => return None,
                    only if only.is_power_of_two() => self = self.fix(place, only.ilog2() as u8)?,
                    _ => {}
                }
            }
            if self.allowed == before {
                break;
            }
        }
        // Tighten `most` only where that makes a packed histogram no wider.
        let caps = self.caps();
        for (colour, most) in self.most.iter_mut().enumerate() {
            let places = self.allowed.iter().filter(|&set| set >> colour & 1 == 1).count() as u8;
            if places <= caps[colour] {
                *most = places.min(*most);
            }
        }
        (self.blacks, self.shared) = (distinct(self.blacks), distinct(self.shared));
        Some(self)
    }

    /// A clue whose black plus white is 0 forbids its colours; one that scores every peg forbids
    /// all others.
    fn use_shared(&mut self) -> Option<()> {
        let present =
            |pegs: &[u8]| (0..self.colours).map(|c| u64::from(pegs[c] > 0) << c).sum::<u64>();
        let mut usable = present(&self.most);
        for clue in &self.shared {
            let offered: u8 =
                clue.pegs.iter().zip(self.most).map(|(&pegs, most)| pegs.min(most)).sum();
            match usize::from(clue.need) {
                need if need > self.len().min(offered.into()) => return None,
                0 => usable &= !present(&clue.pegs),
                need if need == self.len() => usable &= present(&clue.pegs),
                _ => {}
            }
        }
        self.shared.retain(|clue| clue.need > 0);
        self.allowed.iter_mut().for_each(|set| *set &= usable);
        Some(())
    }

    /// A clue with no black peg forbids its pegs; one that needs all that are possible forces them.
    fn use_blacks(&mut self) -> Option<()> {
        for Blacks { guess, need } in &self.blacks {
            let can_hit = |(set, &colour): (&u64, &u8)| (set >> colour & 1) as u8;
            let spare =
                self.allowed.iter().zip(guess).map(can_hit).sum::<u8>().checked_sub(*need)?;
            for (set, &colour) in self.allowed.iter_mut().zip(guess) {
                if *need == 0 {
                    *set &= !(1 << colour);
                } else if spare == 0 && *set >> colour & 1 == 1 {
                    *set = 1 << colour;
                }
            }
        }
        self.blacks.retain(|clue| clue.need > 0);
        Some(())
    }

    /// Compares clues two at a time. A place where the guesses differ is a miss for at least one,
    /// so if those places use up both clues' misses, the secret has a guessed colour everywhere.
    /// And if the black numbers differ by all those places, the better guess is right in each.
    fn use_pairs(&mut self) -> Option<()> {
        let clues = &self.blacks[..self.blacks.len().min(PAIRED_CLUES)];
        for (index, one) in clues.iter().enumerate() {
            for other in &clues[..index] {
                let differing = self.len() as u8 - crate::code::blacks(&one.guess, &other.guess);
                let misses = (2 * self.len() as u8).checked_sub(one.need + other.need)?;
                let spare_misses = misses.checked_sub(differing)?;
                let spare_places = differing.checked_sub(one.need.abs_diff(other.need))?;
                if spare_misses > 1 && spare_places > 0 {
                    continue;
                }
                let better = if one.need > other.need { one } else { other };
                for (place, set) in self.allowed.iter_mut().enumerate() {
                    let (a, b) = (one.guess[place], other.guess[place]);
                    if a != b && spare_places == 0 {
                        *set &= 1 << better.guess[place];
                    } else if spare_misses <= u8::from(a == b) {
                        *set &= 1 << a | 1 << b;
                    }
                }
            }
        }
        Some(())
    }
}
