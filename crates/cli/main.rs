//! The `toolkit` command.

mod batch;
mod blocks;
mod chart;
mod config;
mod contest;
mod draw;
mod failure;
mod fifteen;
mod files;
mod input;
mod interrupt;
mod limits;
mod manual;
mod mastermind;
mod play;
mod progress;
mod report;
mod seed;
mod verdict;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::failure::Outcome;

/// Count, solve, generate and play Mastermind, sliding-tile and sliding-block puzzles
#[derive(Parser)]
#[command(name = "toolkit", version, max_term_width = 100)]
#[command(after_help = "Examples:
  toolkit mastermind count krlogika.dat
  toolkit fifteen solvable --board '1 2 3/4 5 6/8 7 0'
  toolkit fifteen generate --count 5 --seed 1

Exit status: 0 done, or yes; 1 no; 2 bad input or usage; 3 a time or memory limit was reached.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(subcommand)]
    Mastermind(mastermind::Command),
    #[command(subcommand)]
    Fifteen(fifteen::Command),
    #[command(subcommand)]
    Blocks(blocks::Command),
    #[command(subcommand)]
    Contest(contest::Command),
    #[command(subcommand)]
    Config(config::Command),
    Completions(manual::Completions),
    Man(manual::Man),
}

fn run(command: Command) -> Outcome {
    match command {
        Command::Mastermind(command) => command.run(),
        Command::Fifteen(command) => command.run(),
        Command::Blocks(command) => command.run(),
        Command::Contest(command) => command.run(),
        Command::Config(command) => command.run(),
        Command::Completions(command) => command.run(),
        Command::Man(command) => command.run(),
    }
}

fn main() -> ExitCode {
    let outcome = run(Cli::parse().command);
    progress::clear();
    let status = outcome.unwrap_or_else(|failure| {
        failure.print(None);
        failure.status()
    });
    ExitCode::from(status as u8)
}
