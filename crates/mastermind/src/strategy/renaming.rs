//! Sets of secrets that differ only in the names of their colours and the order of their places.
//!
//! Such sets take the same total of guesses. Colour refinement gives each peg (a place and a colour)
//! a signature that no renaming changes, and sorting by it brings most of them to one form. A tie
//! may leave two forms of one set, which costs time and nothing else.

use puzzle_toolkit_core::limits::COLOURS;

use super::codes::Codes;
use crate::Rules;

/// The maximum number of places times colours where a code packs into 32 bits.
const MAX_PEGS: usize = 192;
const NO_TWIN: u8 = u8::MAX;

/// A number for each colour of each place.
type ByPeg<T> = [T; MAX_PEGS];

pub(super) struct Renaming<'a> {
    codes: &'a Codes,
    length: usize,
    colours: usize,
    bits: usize,
    /// Whether each place's colours can be renamed independently, which holds if no rule compares
    /// different places.
    is_by_place: bool,
}

/// For each peg, an earlier colour that can swap names with it and leave a set as it is.
pub(super) struct Twins {
    earlier: ByPeg<u8>,
    colours: usize,
    is_by_place: bool,
}

impl<'a> Renaming<'a> {
    /// `None` if codes are too long to pack, or the rules treat one colour unlike the others.
    pub(super) fn new(rules: &Rules, codes: &'a Codes) -> Option<Self> {
        let (length, colours) = (rules.length(), rules.colours());
        let bits = (colours.max(2) - 1).ilog2() as usize + 1;
        let is_by_place = rules.black_only() && rules.repeats();
        (length * bits <= 32 && rules.not_first().is_none()).then_some(Self {
            codes,
            length,
            colours,
            bits,
            is_by_place,
        })
    }

    /// The renamed codes of `set`, packed and sorted.
    pub(super) fn form(&self, set: &[u32]) -> Vec<u32> {
        let (signatures, colours) = (self.signatures(set), self.colours);
        let row = |place: usize| &signatures[place * colours..][..colours];
        let places = ranks(self.length, |place| sum(row(place).iter().copied()));
        let column = |colour: usize| {
            sum((0..self.length).map(|place| row(place)[colour].wrapping_add(places[place].into())))
        };
        let (mut names, mut packed) = (ranks(colours, column), [0; MAX_PEGS]);
        for place in 0..self.length {
            if self.is_by_place {
                names = ranks(colours, |colour| row(place)[colour]);
            }
            for colour in 0..colours {
                packed[place * colours + colour] =
                    u32::from(names[colour]) << (usize::from(places[place]) * self.bits);
            }
        }
        let mut form: Vec<u32> =
            set.iter().map(|&code| self.pegs(code).map(|peg| packed[peg]).sum()).collect();
        form.sort_unstable();
        form
    }

    pub(super) fn twins(&self, set: &[u32]) -> Twins {
        let (signatures, colours) = (self.signatures(set), self.colours);
        let mut earlier = [NO_TWIN; MAX_PEGS];
        let span = if self.is_by_place { 1 } else { self.length };
        for places in (0..self.length).step_by(span).map(|first| first..first + span) {
            for colour in 1..colours {
                let is_twin = |&other: &usize| {
                    let looks_alike = |place| {
                        signatures[place * colours + colour] == signatures[place * colours + other]
                    };
                    places.clone().all(looks_alike)
                        && self.is_kept_by_swap(set, &places, [colour, other])
                };
                let twin = (0..colour).rev().find(is_twin).map_or(NO_TWIN, |twin| twin as u8);
                places.clone().for_each(|place| earlier[place * colours + colour] = twin);
            }
        }
        Twins { earlier, colours, is_by_place: self.is_by_place }
    }

    fn is_kept_by_swap(
        &self,
        set: &[u32],
        places: &std::ops::Range<usize>,
        pair: [usize; 2],
    ) -> bool {
        let ([one, other], mut swapped) = (pair.map(|colour| colour as u8), [0; 32]);
        set.iter().all(|&code| {
            let swapped = &mut swapped[..self.length];
            swapped.copy_from_slice(self.codes.get(code));
            for peg in
                swapped[places.clone()].iter_mut().filter(|peg| **peg == one || **peg == other)
            {
                *peg ^= one ^ other;
            }
            swapped == self.codes.get(code)
                || set.binary_search_by(|&code| self.codes.get(code).cmp(swapped)).is_ok()
        })
    }

    fn pegs(&self, code: u32) -> impl Iterator<Item = usize> {
        let pegs = self.codes.get(code).iter().enumerate();
        pegs.map(|(place, &colour)| place * self.colours + usize::from(colour))
    }

    /// How often each peg occurs, refined by its place and colour, and then by the codes that have it.
    fn signatures(&self, set: &[u32]) -> ByPeg<u32> {
        let (mut counts, colours) = ([0u32; MAX_PEGS], self.colours);
        set.iter().flat_map(|&code| self.pegs(code)).for_each(|peg| counts[peg] += 1);
        let (mut refined, mut columns) = ([0; MAX_PEGS], [0u32; COLOURS]);
        for (refined, counts) in
            refined.chunks_mut(colours).zip(counts.chunks(colours)).take(self.length)
        {
            let place = sum(counts.iter().copied());
            for ((refined, count), column) in refined.iter_mut().zip(counts).zip(&mut columns) {
                *refined = mix(place.wrapping_add(*count));
                *column = column.wrapping_add(if self.is_by_place { 0 } else { mix(*refined) });
            }
        }
        for refined in refined.chunks_mut(colours).take(self.length) {
            refined
                .iter_mut()
                .zip(columns)
                .for_each(|(peg, column)| *peg = mix(peg.wrapping_add(column)));
        }
        let mut signatures = [0u32; MAX_PEGS];
        for &code in set {
            let whole = mix(self.pegs(code).map(|peg| refined[peg]).fold(0, u32::wrapping_add));
            self.pegs(code).for_each(|peg| signatures[peg] = signatures[peg].wrapping_add(whole));
        }
        signatures
    }
}

impl Twins {
    /// Whether swapping interchangeable colours turns `guess` into an earlier guess, which is
    /// equally good.
    pub(super) fn lower(&self, guess: impl Iterator<Item = u8>) -> bool {
        let mut used = 0u64;
        guess.enumerate().any(|(place, colour)| {
            let twin = self.earlier[place * self.colours + usize::from(colour)];
            used |= u64::from(!self.is_by_place) << colour;
            twin != NO_TWIN && used >> twin & 1 == 0
        })
    }
}

fn mix(number: u32) -> u32 {
    let number = (number ^ number >> 15).wrapping_add(1).wrapping_mul(0x9e37_79b9);
    (number ^ number >> 13).wrapping_mul(0x85eb_ca6b)
}

/// A hash that the order of the numbers does not change.
fn sum(numbers: impl Iterator<Item = u32>) -> u32 {
    numbers.map(mix).fold(0, u32::wrapping_add)
}

/// Where each of `items` comes when they are sorted by `key`, and then by their own order.
fn ranks(items: usize, key: impl Fn(usize) -> u32) -> [u8; COLOURS] {
    let (mut keys, mut ranks) = ([0u64; COLOURS], [0; COLOURS]);
    (0..items).for_each(|item| keys[item] = u64::from(key(item)) << 8 | item as u64);
    for item in 0..items {
        ranks[item] = keys[..items].iter().filter(|&&other| other < keys[item]).count() as u8;
    }
    ranks
}
