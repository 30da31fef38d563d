#![doc = include_str!("../README.md")]

mod board;
mod census;
mod distance;
mod explain;
mod generate;
mod labelled;
mod labels;
mod lines;
mod notation;
mod optimal;
mod pattern_db;
mod puzzle;
mod read;
mod rules;
mod size;
mod slide;
mod solution;
mod solver;
pub mod textbook;
mod tile_map;

pub use board::Board;
pub use distance::{AtDistance, NoBoard};
pub use explain::Explanation;
pub use generate::Class;
pub use labelled::{LabelledAtDistance, LabelledPuzzle, LabelledSolution};
pub use labels::Label;
pub use notation::{MoveWriter, Notation, Replay};
pub use pattern_db::{CachedTables, TableCache};
pub use puzzle::Puzzle;
pub use puzzle_toolkit_core::{Direction, IllegalMove};
pub use read::Boards;
pub use rules::{Goal, Rules};
pub use size::Size;
pub use slide::Slide;
pub use solution::{Solution, Stage, StageKind};
pub use solver::{Method, Solver};
