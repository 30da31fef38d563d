//! Lists of codes, and how a guess splits them.

use std::ops::ControlFlow;

use puzzle_toolkit_core::limits::COLOURS;
use puzzle_toolkit_core::{Budget, Reservation, Stop};

use crate::{Answer, Code, Game, Rules};

/// Codes in order, each known by its index. A set of them is a sorted slice of indices.
pub(super) struct Codes {
    pegs: Vec<u8>,
    length: usize,
    _memory: Reservation,
}

impl Codes {
    pub(super) fn new(length: usize, codes: &[Code], budget: &Budget) -> Result<Self, Stop> {
        let _memory = budget.reserve(codes.len() * length)?;
        Ok(Self { pegs: codes.iter().flat_map(Code::pegs).copied().collect(), length, _memory })
    }

    /// Every possible secret.
    pub(super) fn all(rules: &Rules, budget: &Budget) -> Result<Self, Stop> {
        let (length, colours) = (rules.length(), rules.colours() as u8);
        let count = u32::try_from(rules.secrets()).map_err(|_| Stop::Memory)? as usize;
        let _memory = budget.reserve(count.saturating_mul(length))?;
        let (mut pegs, mut code, mut next) = (Vec::with_capacity(count * length), Vec::new(), 0);
        loop {
            let is_allowed = |colour: &u8| match code.is_empty() {
                true => rules.not_first() != Some(*colour),
                false => rules.repeats() || !code.contains(colour),
            };
            match (next..colours).find(is_allowed) {
                Some(colour) if code.len() < length => {
                    code.push(colour);
                    next = 0;
                    if code.len() == length {
                        pegs.extend(&code);
                    }
                }
                _ => match code.pop() {
                    Some(last) => next = last + 1,
                    None => return Ok(Self { pegs, length, _memory }),
                },
            }
            if pegs.len().is_multiple_of(length << 16) {
                budget.check()?;
            }
        }
    }

    /// The codes that fit `game`, of which there are `count`.
    pub(super) fn fitting(game: &Game, count: usize, budget: &Budget) -> Result<Self, Stop> {
        let length = game.rules().length();
        let (_memory, mut pegs) =
            (budget.reserve(count * length)?, Vec::with_capacity(count * length));
        let _ = game.list(budget, |code| {
            pegs.extend(code.pegs());
            ControlFlow::<()>::Continue(())
        })?;
        Ok(Self { pegs, length, _memory })
    }

    pub(super) fn len(&self) -> usize {
        self.pegs.len() / self.length
    }

    pub(super) fn get(&self, index: u32) -> &[u8] {
        &self.pegs[index as usize * self.length..][..self.length]
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &[u8]> {
        self.pegs.chunks_exact(self.length)
    }

    pub(super) fn indices(&self) -> Vec<u32> {
        (0..self.len() as u32).collect()
    }

    /// The codes of `set` by their answer to `guess`, in the order of the answers.
    pub(super) fn split(
        &self,
        rules: &Rules,
        set: &[u32],
        guess: &[u8],
    ) -> Vec<(Answer, Vec<u32>)> {
        let (scorer, width) = (Scorer::new(rules, guess), self.length + 1);
        let slot = |answer: Answer| usize::from(answer.black) * width + usize::from(answer.white);
        let answers: Vec<_> = set.iter().map(|&secret| scorer.answer(self.get(secret))).collect();
        // Each answer's slot holds the size of its group at first, and then its place in `groups`.
        let mut slots = vec![0; width * width];
        answers.iter().for_each(|&answer| slots[slot(answer)] += 1);
        let mut groups = Vec::with_capacity(set.len().min(slots.len()));
        for (at, size) in slots.iter_mut().enumerate().filter(|slot| *slot.1 > 0) {
            let answer = Answer { black: (at / width) as u8, white: (at % width) as u8 };
            groups.push((answer, Vec::with_capacity(*size)));
            *size = groups.len() - 1;
        }
        set.iter()
            .zip(answers)
            .for_each(|(&secret, answer)| groups[slots[slot(answer)]].1.push(secret));
        groups
    }
}

/// Scores one guess against many secrets, with no histogram of each.
pub(super) struct Scorer<'a> {
    guess: &'a [u8],
    /// For each colour, the set of places in which the guess has it.
    places: [u64; COLOURS],
    has_whites: bool,
}

impl<'a> Scorer<'a> {
    pub(super) fn new(rules: &Rules, guess: &'a [u8]) -> Self {
        let mut places = [0; COLOURS];
        (0..).zip(guess).for_each(|(place, &colour)| places[usize::from(colour)] |= 1u64 << place);
        Self { guess, places, has_whites: !rules.black_only() }
    }

    #[inline]
    pub(super) fn answer(&self, secret: &[u8]) -> Answer {
        let (mut claimed, mut black, mut shared) = (0u64, 0, 0);
        for (&peg, &guessed) in secret.iter().zip(self.guess) {
            // Each peg is matched with the first unmatched peg of its colour in the guess.
            let free = self.places[usize::from(peg)] & !claimed;
            claimed |= free & free.wrapping_neg();
            (black, shared) = (black + u8::from(peg == guessed), shared + u8::from(free != 0));
        }
        Answer { black, white: if self.has_whites { shared - black } else { 0 } }
    }
}
