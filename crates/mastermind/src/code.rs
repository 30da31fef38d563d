//! Codes, answers and the plain scoring rule.

use puzzle_toolkit_core::bits;
use puzzle_toolkit_core::limits::COLOURS;

/// How many pegs there are of each colour.
pub(crate) type Histogram = [u8; COLOURS];

/// A secret or a guess. Codes sort in the order of their colours.
///
/// [`Rules`](crate::Rules) makes codes and writes them as text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(pub(crate) Box<[u8]>);

impl Code {
    /// The colour in each place, counted from 0.
    pub fn pegs(&self) -> &[u8] {
        &self.0
    }
}

/// The codemaker's reply to a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Answer {
    /// Pegs of the right colour in the right place.
    pub black: u8,
    /// Other pegs of a right colour. Always 0 under black-only rules.
    pub white: u8,
}

/// A guess with its answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    /// What was played.
    pub guess: Code,
    /// What it earned.
    pub answer: Answer,
}

pub(crate) fn histogram(pegs: &[u8]) -> Histogram {
    let mut histogram = [0; COLOURS];
    for &colour in pegs {
        histogram[usize::from(colour)] += 1;
    }
    histogram
}

/// The number of places in which two codes agree.
pub(crate) fn blacks(a: &[u8], b: &[u8]) -> u8 {
    a.iter().zip(b).map(|(a, b)| u8::from(a == b)).sum()
}

/// The pegs that two codes share, wherever they stand: black plus white.
pub(crate) fn shared(a: &Histogram, b: &Histogram) -> u8 {
    a.iter().zip(b).map(|(a, b)| a.min(b)).sum()
}

/// The colours in a bit set, lowest first.
pub(crate) fn members(set: u64) -> impl Iterator<Item = u8> + Clone {
    bits::members(set).map(|colour| colour as u8)
}
