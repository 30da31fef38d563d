//! The binary, run as users run it.

mod blocks;
mod contest;
mod distinct;
mod draw;
mod engine;
mod faults;
mod fifteen;
#[cfg(target_os = "linux")]
mod files;
mod laws;
mod layers;
mod lights_out;
mod manual;
mod mastermind;
mod permutation;
mod play;
#[cfg(target_os = "linux")]
mod process;
mod python_options;
mod reading;
mod release;
mod sandbox;
