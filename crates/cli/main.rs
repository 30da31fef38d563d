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

// Building the arguments of every command would take longer than counting an olympiad file.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Mastermind, with any colours and length
    Mastermind(Verbs<mastermind::Command>),
    /// Sliding tiles of any size: solvability, solutions and random boards
    Fifteen(Verbs<fifteen::Command>),
    /// Sliding blocks of any shape: Klotski and its family
    Blocks(Verbs<blocks::Command>),
    /// Tests for a programming contest: counting codes, or telling whether tiles can be solved
    Contest(Verbs<contest::Command>),
    /// List, show and check configs
    Config(Verbs<config::Command>),
    /// Print the completions for a shell
    Completions(manual::Completions),
    /// Print the man page, or write one for each command
    Man(manual::Man),
}

#[derive(clap::Args)]
struct Verbs<Verb: Subcommand> {
    #[command(subcommand)]
    verb: Verb,
}

fn run(command: Command) -> Outcome {
    match command {
        Command::Mastermind(command) => command.verb.run(),
        Command::Fifteen(command) => command.verb.run(),
        Command::Blocks(command) => command.verb.run(),
        Command::Contest(command) => command.verb.run(),
        Command::Config(command) => command.verb.run(),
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
