//! The binary, run as users run it.

mod blocks;
mod contest;
mod draw;
mod faults;
mod fifteen;
mod laws;
mod manual;
mod mastermind;
mod play;
mod release;
mod sandbox;
