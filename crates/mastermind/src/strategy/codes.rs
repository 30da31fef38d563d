//! Lists of codes, and how a guess splits them.

use std::ops::ControlFlow;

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
        let mut groups: Vec<(Answer, Vec<u32>)> = Vec::new();
        for &secret in set {
            let answer = rules.score_pegs(self.get(secret), guess);
            match groups.binary_search_by_key(&answer, |group| group.0) {
                Ok(known) => groups[known].1.push(secret),
                Err(at) => groups.insert(at, (answer, vec![secret])),
            }
        }
        groups
    }
}
