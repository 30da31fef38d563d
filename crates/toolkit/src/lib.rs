#![doc = include_str!("../README.md")]

pub mod blocks;
#[cfg(feature = "cli")]
pub mod cli;
pub mod config;
pub mod contest;
mod error;
mod families;
pub mod fifteen;
mod input;
pub mod mastermind;
pub mod options;
mod outcome;
pub mod permutation;
pub mod play;
mod presets;
mod puzzle;
mod table;
pub mod verbs;

pub use puzzle_toolkit_core as core;
pub use puzzle_toolkit_core::{
    Advice, Budget, Count, Direction, Graph, IllegalMove, InputError, PuzzleSpace, Setting,
    Solvability,
};
pub use puzzle_toolkit_draw::{Grid, Paint, Picture, Playback, Square};

pub use self::blocks::Blocks;
pub use self::error::{Error, ErrorKind, Origin, Quotation};
pub use self::families::{FromFamily, families};
pub use self::fifteen::Tiles;
pub use self::input::{Input, Reading};
pub use self::mastermind::Mastermind;
pub use self::outcome::{Drawing, Outcome, Test, TestFiles, Validated};
pub use self::permutation::Permutations;
pub use self::puzzle::{
    Arrows, Controls, Family, Format, Instance, Interface, Label, Presentation, Proof, Puzzle,
    Replay, Route, Wanted,
};
