//! The binary, run as users run it.

mod blocks;
mod contest;
mod draw;
mod faults;
mod fifteen;
#[cfg(target_os = "linux")]
mod files;
mod laws;
mod manual;
mod mastermind;
mod play;
#[cfg(target_os = "linux")]
mod process;
mod release;
mod sandbox;
