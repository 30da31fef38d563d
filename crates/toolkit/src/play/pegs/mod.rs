//! Mastermind in play.

mod entry;
mod game;
mod hindsight;
mod turns;
