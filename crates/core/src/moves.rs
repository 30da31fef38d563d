//! What the moves of different puzzles have in common.

use std::fmt;

use serde::Serialize;

/// One of the four ways across a grid. It displays as `up`, `left`, `right` or `down`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
    /// Towards the last row.
    Down,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    /// The way back.
    #[inline]
    pub fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// What a step adds to the row and to the column.
    #[inline]
    pub fn offset(self) -> (i32, i32) {
        [(-1, 0), (0, -1), (0, 1), (1, 0)][self as usize]
    }

    /// `U`, `L`, `R` or `D`.
    #[inline]
    pub fn letter(self) -> char {
        b"ULRD"[self as usize].into()
    }

    /// The direction with this [`letter`](Self::letter), in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.letter().eq_ignore_ascii_case(&letter))
    }

    /// The direction that `word` names, as `left` or `L`, in either case.
    pub fn from_word(word: &str) -> Option<Self> {
        let is_spelt = |way: &Self| way.to_string().eq_ignore_ascii_case(word);
        word.parse().map_or_else(|_| Self::ALL.into_iter().find(is_spelt), Self::from_letter)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["up", "left", "right", "down"][*self as usize])
    }
}

/// The first of some moves that cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct IllegalMove {
    /// Its place in the list as written, from 1.
    #[serde(rename = "move")]
    pub number: u64,
    /// Why it cannot be made.
    pub reason: String,
}

impl IllegalMove {
    /// The move `number` cannot be made, as `reason`.
    pub fn new(number: u64, reason: impl Into<String>) -> Self {
        Self { number, reason: reason.into() }
    }
}

/// The result of playing some written moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay<State> {
    /// The position after the last legal move.
    pub position: State,
    /// The moves that were made.
    pub length: u64,
    /// How many those are as they were written, where a metric may count two as one, or one as two.
    pub written: Option<u64>,
    /// Whether they reached the goal; or the start, if they were played backwards.
    pub has_arrived: bool,
    /// The move at which play stopped, if one could not be made.
    pub illegal: Option<IllegalMove>,
}

impl<State> Replay<State> {
    /// A replay whose moves count as they were written.
    pub fn new(
        position: State,
        length: u64,
        has_arrived: bool,
        illegal: Option<IllegalMove>,
    ) -> Self {
        Self { position, length, written: None, has_arrived, illegal }
    }
}
