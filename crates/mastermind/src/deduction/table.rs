//! Every secret of a board, with a bit for each in the mask of each fact and each clue.

use puzzle_toolkit_core::limits::RIDDLE_CODES;
use puzzle_toolkit_core::{Budget, InputError, Reservation, Stop, bits};

use super::facts::{Fact, Facts};
use crate::code::{Histogram, histogram};
use crate::{Clue, Error, Rules};

const CODES_PER_CHECK: usize = 1 << 15;
/// The most sets of codes that reasoning holds at once.
const WORKING_SETS: usize = 8;

/// A bit for each code of a [`CodeTable`].
pub(super) type Mask = Vec<u64>;

/// Some codes of a [`CodeTable`], as the words of their mask that are not 0, each with its index.
/// So work on a set gets quicker as codes are ruled out.
#[derive(Clone)]
pub(super) struct CodeSet(Vec<(usize, u64)>);

impl CodeSet {
    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|(_, word)| word.count_ones() as usize).sum()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Those that are in all the `masks`.
    pub(super) fn within_all<'a>(&self, masks: impl IntoIterator<Item = &'a Mask>) -> Self {
        let mut set = self.clone();
        masks.into_iter().for_each(|mask| set.keep(mask, 0));
        set
    }

    fn keep(&mut self, mask: &[u64], flip: u64) {
        self.0.retain_mut(|(index, word)| {
            *word &= mask[*index] ^ flip;
            *word != 0
        });
    }
}

/// The possible secrets, in order.
pub(super) struct CodeTable {
    rules: Rules,
    /// The pegs of each code, one code after another.
    pegs: Vec<u8>,
    /// By place and colour: the codes with that colour there.
    at: Vec<Vec<Mask>>,
    /// By colour and number: the codes with more pegs of the colour than that.
    more_than: Vec<Vec<Mask>>,
    _memory: Reservation,
}

impl CodeTable {
    /// Refuses a board that is past the limit.
    pub(super) fn new(rules: &Rules, budget: &Budget) -> Result<Self, Error> {
        let secrets = rules.secrets();
        let Some(codes) = usize::try_from(&secrets).ok().filter(|&it| it <= RIDDLE_CODES) else {
            let cause =
                format!("a riddle has at most {RIDDLE_CODES} possible codes, not {secrets}");
            return Err(InputError::new(cause).with_help("use fewer pegs or colours").into());
        };
        let (length, colours, words) = (rules.length(), rules.colours(), codes.div_ceil(64));
        let masks = 2 * length * colours + 2 * WORKING_SETS;
        let mut table = Self {
            _memory: budget.reserve(codes * length + masks * words * 8)?,
            rules: rules.clone(),
            pegs: Vec::with_capacity(codes * length),
            at: vec![vec![vec![0; words]; colours]; length],
            more_than: vec![vec![vec![0; words]; length]; colours],
        };
        table.add_codes(&mut Vec::new(), &mut [0; _], budget)?;
        Ok(table)
    }

    /// Adds every code that starts with `prefix`, whose pegs are counted in `used`.
    fn add_codes(
        &mut self,
        prefix: &mut Vec<u8>,
        used: &mut Histogram,
        budget: &Budget,
    ) -> Result<(), Stop> {
        if prefix.len() == self.rules.length() {
            self.add_code(prefix);
            return if self.len().is_multiple_of(CODES_PER_CHECK) {
                budget.check()
            } else {
                Ok(())
            };
        }
        for colour in 0..self.rules.colours() as u8 {
            let index = usize::from(colour);
            let is_barred = prefix.is_empty() && self.rules.not_first() == Some(colour);
            if !is_barred && (self.rules.repeats() || used[index] == 0) {
                prefix.push(colour);
                used[index] += 1;
                self.add_codes(prefix, used, budget)?;
                used[index] -= 1;
                prefix.pop();
            }
        }
        Ok(())
    }

    fn add_code(&mut self, pegs: &[u8]) {
        let (word, bit) = (self.len() / 64, 1 << (self.len() % 64));
        let mut seen: Histogram = [0; _];
        for (place, &colour) in pegs.iter().enumerate() {
            let colour = usize::from(colour);
            self.at[place][colour][word] |= bit;
            self.more_than[colour][usize::from(seen[colour])][word] |= bit;
            seen[colour] += 1;
        }
        self.pegs.extend(pegs);
    }

    pub(super) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(super) fn len(&self) -> usize {
        self.pegs.len() / self.rules.length()
    }

    /// The words in a mask.
    pub(super) fn words(&self) -> usize {
        self.len().div_ceil(64)
    }

    pub(super) fn all(&self) -> CodeSet {
        let word = |index: usize| u64::MAX >> (64 * (index + 1)).saturating_sub(self.len());
        CodeSet((0..self.words()).map(|index| (index, word(index))).collect())
    }

    /// The pegs of each code in `set`.
    pub(super) fn codes<'a>(&'a self, set: &'a CodeSet) -> impl Iterator<Item = &'a [u8]> {
        let length = self.rules.length();
        let numbers = set.0.iter().flat_map(|&(index, word)| {
            bits::members(word).map(move |bit| 64 * index + bit as usize)
        });
        numbers.map(move |number| &self.pegs[number * length..][..length])
    }

    /// The codes that fit `clue`. Each peg of the guess is in place for the codes of one mask, and
    /// right for those of another, so an answer says how many of those masks a code is in.
    pub(super) fn fitting(&self, clue: &Clue) -> Mask {
        let (guess, answer) = (clue.guess.pegs(), clue.answer);
        let mut fitting = vec![u64::MAX; self.words()];
        let in_place = self.at.iter().zip(guess).map(|(masks, &peg)| &masks[usize::from(peg)]);
        keep_in_exactly(&mut fitting, answer.black, &in_place.collect::<Vec<_>>());
        if !self.rules.black_only() {
            let by_colour = self.more_than.iter().zip(histogram(guess));
            let right = by_colour.flat_map(|(masks, pegs)| &masks[..pegs.into()]);
            keep_in_exactly(&mut fitting, answer.black + answer.white, &right.collect::<Vec<_>>());
        }
        fitting
    }

    /// The codes of which `fact` is true: a mask, and the bits to flip in each of its words.
    fn mask(&self, fact: Fact) -> (&Mask, u64) {
        match fact {
            Fact::Is(place, colour) => (&self.at[place][usize::from(colour)], 0),
            Fact::AtLeast(colour, pegs) => {
                (&self.more_than[usize::from(colour)][usize::from(pegs) - 1], 0)
            }
            Fact::IsNot(..) | Fact::AtMost(..) => (self.mask(fact.opposite()).0, u64::MAX),
        }
    }

    /// Keeps the codes of which all the `facts` are true.
    pub(super) fn narrow(&self, set: &mut CodeSet, facts: &[Fact]) {
        for &fact in facts {
            let (mask, flip) = self.mask(fact);
            set.keep(mask, flip);
        }
    }

    /// The codes that `facts` allow.
    pub(super) fn allowed_by(&self, facts: &Facts) -> CodeSet {
        let mut set = self.all();
        self.narrow(&mut set, &facts.beyond(&Facts::stated_by(&self.rules)));
        set
    }

    /// All that is true of every code in `set`. The `known` facts must be.
    pub(super) fn common_facts(&self, set: &CodeSet, known: &Facts) -> Facts {
        let mut facts = known.clone();
        if set.is_empty() {
            facts.contradict();
            return facts;
        }
        let is_common = |fact: Fact| {
            let (mask, flip) = self.mask(fact.opposite());
            set.0.iter().all(|&(index, word)| word & (mask[index] ^ flip) == 0)
        };
        for place in 0..known.length() {
            let dropped = known.candidates(place).map(|colour| Fact::IsNot(place, colour));
            dropped.filter(|&fact| is_common(fact)).for_each(|fact| facts.learn(fact));
        }
        for colour in known.colours() {
            let open = known.least(colour)..known.most(colour);
            let more = open.clone().map(|pegs| Fact::AtLeast(colour, pegs + 1));
            more.take_while(|&fact| is_common(fact)).for_each(|fact| facts.learn(fact));
            let fewer = open.rev().map(|pegs| Fact::AtMost(colour, pegs));
            fewer.take_while(|&fact| is_common(fact)).for_each(|fact| facts.learn(fact));
        }
        facts
    }
}

/// Keeps the codes that are in exactly `wanted` of the `masks`. It counts for 64 codes at once, with
/// a word for each binary digit of their counts.
fn keep_in_exactly(codes: &mut Mask, wanted: u8, masks: &[&Mask]) {
    let width = masks.len().ilog2() as usize + 1;
    for (index, word) in codes.iter_mut().enumerate() {
        let digits = &mut [0; u8::BITS as usize][..width];
        for mask in masks {
            let mut carry = mask[index];
            for digit in &mut *digits {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        for (power, digit) in digits.iter().enumerate() {
            *word &= if wanted >> power & 1 == 1 { *digit } else { !digit };
        }
    }
}
