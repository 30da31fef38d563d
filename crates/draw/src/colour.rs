//! The colours of pegs and pieces.

use std::fmt;

use puzzle_toolkit_mastermind::{Colour, Palette};

/// Red, blue, yellow, green, purple, orange, pink, cyan, brown, grey, black and white.
const PEGS: [u32; 12] = [
    0xd62828, 0x1f63d6, 0xf5d020, 0x2e9e44, 0x8a3fc7, 0xf58220, 0xf58fc1, 0x3fd0e0, 0x8a5a2b,
    0x9a9a9a, 0x222222, 0xffffff,
];
/// Muted, so that the pieces of the goal stand out.
const BLOCKS: [u32; 6] = [0x8fb8de, 0xf2d184, 0xa5cfa0, 0xc7b1dd, 0x9fd6d2, 0xe3b98f];

/// The colour of a peg or a piece, as pictures have it. It displays as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint([u8; 3]);

impl Paint {
    /// The colour `0xrrggbb`.
    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// The colour of peg number `peg`: the one in its config, or else a default.
    pub fn peg(palette: &Palette, peg: u8) -> Self {
        let given = palette.colours().get(usize::from(peg)).and_then(|colour| colour.display());
        given.map_or(Self::hex(PEGS[usize::from(peg) % PEGS.len()]), Self)
    }

    /// The colour that `label` is: a common name such as `red`, or one of the letters `RBYGOW`.
    pub fn named(label: &str) -> Option<Self> {
        let initial = ["R", "B", "Y", "G", "O", "W"]
            .into_iter()
            .zip([0, 1, 2, 3, 5, 11])
            .find(|it| it.0 == label);
        initial
            .map(|it| Self::hex(PEGS[it.1]))
            .or_else(|| Colour::labelled(label).display().map(Self))
    }

    /// The colour of a tile that belongs in `row`.
    pub fn tile(row: usize) -> Self {
        Self::hex(BLOCKS[row % BLOCKS.len()])
    }

    /// Its red, green and blue.
    pub fn rgb(self) -> [u8; 3] {
        self.0
    }

    /// Black or white, whichever is easier to read on it.
    pub fn ink(self) -> Self {
        let [red, green, blue] = self.0.map(u32::from);
        Self::hex(if 3 * red + 6 * green + blue > 1400 { 0 } else { 0xffffff })
    }
}

impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl serde::Serialize for Paint {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}
