//! The binary, run as users run it.

mod blocks;
mod contest;
mod draw;
mod fifteen;
mod laws;
mod mastermind;
mod play;
mod sandbox;
