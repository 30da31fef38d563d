//! The deductions that a player would make before any counting.

use super::problem::{Blacks, Problem, distinct};

/// Pairs are compared among this many clues; more would cost more than they tell.
const PAIRED_CLUES: usize = 48;

impl Problem {
    /// A problem with the same codes, in which no place has just one colour left. `None` if it is
    /// plain that no code fits.
    pub(super) fn narrowed(mut self) -> Option<Self> {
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

    /// Where two guesses differ, one of them is wrong; where they agree, both are or neither is.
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
