//! A clue's black count as a counter. Each peg may increment ("tick") it, and it must end exactly
//! at `need`.

use super::problem::Blacks;

/// Counts a guess's hits, or its misses where those are fewer. So `need` is 32 at most.
#[derive(Clone)]
pub(super) struct Counter {
    guess: Vec<u8>,
    counts_misses: bool,
    pub(super) need: u8,
}

impl Counter {
    /// The clue must need no more blacks than it has places.
    pub(super) fn new(clue: &Blacks) -> Self {
        let misses = clue.guess.len() as u8 - clue.need;
        Self {
            guess: clue.guess.clone(),
            counts_misses: misses < clue.need,
            need: misses.min(clue.need),
        }
    }

    /// 1 if a peg of `colour` in `place` counts, else 0.
    pub(super) fn ticks(&self, place: usize, colour: u8) -> u8 {
        u8::from((self.guess[place] == colour) != self.counts_misses)
    }

    /// The bits that its count takes in a packed key, with one to catch an overshoot.
    pub(super) fn bits(&self) -> u32 {
        u8::BITS - self.need.leading_zeros() + 1
    }

    /// The binomial chance that `places` random pegs tick it `need` times at most.
    pub(super) fn survival(&self, places: usize, colours: usize) -> f64 {
        let hit = 1.0 / colours.max(2) as f64;
        let tick = if self.counts_misses { 1.0 - hit } else { hit };
        let mut chance = (1.0 - tick).powi(places as i32);
        let mut sum = 0.0;
        for ticks in 0..=places.min(self.need.into()) {
            sum += chance;
            chance *= (places - ticks) as f64 / (ticks + 1) as f64 * tick / (1.0 - tick);
        }
        sum
    }
}
