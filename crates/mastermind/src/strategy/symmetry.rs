//! Symmetry reduction. A permutation of places and colours that fixes every earlier guess maps each
//! guess to an equally good one, so only the first guess of each orbit is evaluated.

use std::sync::OnceLock;

use puzzle_toolkit_core::limits::COLOURS;
use puzzle_toolkit_core::{Budget, Stop};

use super::codes::Codes;
use super::guesses::Guesses;
use crate::Rules;

/// Up to this length every reordering of the places is tried; beyond it, only swaps.
const ALL_ORDERS_UP_TO: usize = 6;
const UNPLAYED: u8 = u8::MAX;

/// A symmetry: a permutation of the places, and the matching renaming of the colours played so far.
#[derive(Clone)]
struct Symmetry {
    places: Vec<u8>,
    colours: [u8; COLOURS],
}

impl Symmetry {
    /// Extends the renaming so that `guess` stays as it is, if that can be done.
    fn keeping(mut self, guess: &[u8]) -> Option<Self> {
        for (&from, &wanted) in self.places.iter().zip(guess) {
            let colour = usize::from(guess[usize::from(from)]);
            if self.colours[colour] == UNPLAYED && !self.colours.contains(&wanted) {
                self.colours[colour] = wanted;
            } else if self.colours[colour] != wanted {
                return None;
            }
        }
        Some(self)
    }

    /// Whether it maps `code` to an earlier code, when the `unplayed` colours are renamed in order
    /// of first use.
    fn lowers(&self, code: &[u8], mut unplayed: u64) -> bool {
        let mut colours = self.colours;
        for (&from, &peg) in self.places.iter().zip(code) {
            let moved = &mut colours[usize::from(code[usize::from(from)])];
            if *moved == UNPLAYED {
                *moved = unplayed.trailing_zeros() as u8;
                unplayed &= unplayed - 1;
            }
            if *moved != peg {
                return *moved < peg;
            }
        }
        false
    }
}

/// Whether `code` is the first of its orbit before any guess: its colours in order, the commonest first.
pub(super) fn is_first_opening(code: &[u8]) -> bool {
    let runs = || code.chunk_by(|a, b| a == b);
    (0..).zip(runs()).all(|(colour, run)| run[0] == colour)
        && runs().is_sorted_by_key(|run| code.len() - run.len())
}

/// The guesses worth evaluating after some have been played. The first of every orbit is among
/// them.
pub(super) struct DistinctGuesses<'a> {
    rules: &'a Rules,
    codes: &'a Codes,
    pub(super) all: &'a Guesses<'a>,
    symmetries: Vec<Symmetry>,
    unplayed: u64,
    distinct: OnceLock<Result<Guesses<'a>, Stop>>,
}

impl<'a> DistinctGuesses<'a> {
    /// `all` must hold `codes`, which are every possible secret.
    pub(super) fn at_the_start(rules: &'a Rules, codes: &'a Codes, all: &'a Guesses<'a>) -> Self {
        let mut orders = vec![(0..rules.length() as u8).collect::<Vec<_>>()];
        for last in 1..rules.length() {
            let known = if rules.length() <= ALL_ORDERS_UP_TO { orders.len() } else { 1 };
            for (order, other) in
                (0..known).flat_map(|order| (0..last).map(move |other| (order, other)))
            {
                let mut swapped = orders[order].clone();
                swapped.swap(other, last);
                orders.push(swapped);
            }
        }
        let (mut colours, mut unplayed) = ([UNPLAYED; _], (1 << rules.colours()) - 1);
        // A symmetry must take secrets to secrets, so it keeps the first place and its barred colour.
        if let Some(zero) = rules.not_first() {
            orders.retain(|places| places[0] == 0);
            colours[usize::from(zero)] = zero;
            unplayed &= !(1 << zero);
        }
        let symmetries = orders.into_iter().map(|places| Symmetry { places, colours }).collect();
        Self { rules, codes, all, symmetries, unplayed, distinct: OnceLock::new() }
    }

    pub(super) fn after(&self, guess: &[u8]) -> Self {
        let symmetries =
            self.symmetries.iter().filter_map(|symmetry| symmetry.clone().keeping(guess)).collect();
        let unplayed = guess.iter().fold(self.unplayed, |set, colour| set & !(1 << colour));
        Self { symmetries, unplayed, distinct: OnceLock::new(), ..*self }
    }

    /// The guesses to evaluate against this many secrets. For a few secrets, removing symmetric
    /// guesses costs more than it saves.
    pub(super) fn against(&self, secrets: usize, budget: &Budget) -> Result<&Guesses<'a>, Stop> {
        let is_asymmetric = self.symmetries.len() == 1 && self.unplayed.count_ones() <= 1;
        if is_asymmetric || secrets < 24 && self.distinct.get().is_none() {
            return Ok(self.all);
        }
        let is_first = |code: &&[u8]| {
            !self.symmetries.iter().any(|symmetry| symmetry.lowers(code, self.unplayed))
        };
        let distinct = || Guesses::new(self.rules, self.codes.iter().filter(is_first), budget);
        self.distinct.get_or_init(distinct).as_ref().map_err(|stop| *stop)
    }
}
