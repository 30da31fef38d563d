#![doc = include_str!("../README.md")]

mod blocks;
mod colour;
mod grid;
mod pegs;
mod picture;
mod plot;
mod scene;
mod sheet;
mod strip;
mod tiles;

pub use colour::Paint;
pub use grid::{Grid, Square};
pub use picture::Picture;
pub use scene::Playback;
pub use sheet::{SheetRiddle, riddle_sheet};
