//! The command line: arguments, files, signals and the terminal.

mod batch;
mod blocks;
mod config;
mod contest;
mod dialect;
mod draw;
mod failure;
mod fifteen;
mod files;
#[doc(hidden)]
pub mod host;
mod input;
mod interrupt;
mod limits;
mod manual;
mod mastermind;
mod memory;
mod play;
mod progress;
mod report;
mod seed;
mod signals;
mod sink;
mod values;
mod verbs;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::dialect::Plain;
use self::failure::{Exit, Status};
use self::verbs::Verb;
use crate::{Blocks, Family, Mastermind, Tiles};

/// Count, solve, generate and play Mastermind, sliding-tile and sliding-block puzzles
#[derive(Parser)]
#[command(name = "toolkit", version, max_term_width = 100)]
#[command(after_help = "Examples:
  toolkit mastermind count krlogika.dat
  toolkit fifteen solvable --board '1 2 3/4 5 6/8 7 0'
  toolkit fifteen generate --count 5 --seed 1

Exit status: 0 done, or yes; 1 no; 2 bad input or usage; 3 a time or memory limit was reached.")]
struct Toolkit {
    #[command(subcommand)]
    command: Command,
}

// Building the arguments of every command would take longer than counting an olympiad file.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Mastermind, with any colours and length
    #[command(name = Mastermind::NAME)]
    Mastermind(Verbs<mastermind::Command>),
    /// Sliding tiles of any size: solvability, solutions and random boards
    #[command(name = Tiles::NAME)]
    Tiles(Verbs<fifteen::Command>),
    /// Sliding blocks of any shape: Klotski and its family
    #[command(name = Blocks::NAME)]
    Blocks(Verbs<Verb<blocks::RuleArgs>>),
    /// Programming contests on codes and tiles: make tests, check them, and grade programs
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

/// Runs the `toolkit` command on the arguments of the process.
pub fn toolkit() -> ExitCode {
    toolkit_on(std::env::args_os()).into()
}

/// The same on `arguments`, of which the first is the command's name. It returns the exit status, but
/// takes over the process all the same: its signals, its threads, and its end after a usage error.
#[doc(hidden)]
pub fn toolkit_on(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    finish(match Toolkit::parse_from(arguments).command {
        Command::Mastermind(command) => command.verb.run(),
        Command::Tiles(command) => command.verb.run(),
        Command::Blocks(command) => command.verb.run(),
        Command::Contest(command) => command.verb.run(),
        Command::Config(command) => command.verb.run(),
        Command::Completions(command) => command.run(Toolkit::command()),
        Command::Man(command) => command.run(Toolkit::command()),
    })
}

/// Runs a command for the puzzles of `F` on the arguments of the process. It has `solvable`,
/// `solve`, `verify`, `census`, `generate`, `play` and `draw`, with `--json` and the limits.
pub fn run<F: Family + Default>() -> ExitCode {
    let command =
        clap::Command::new(F::NAME).subcommand_required(true).arg_required_else_help(true);
    let matches =
        Verb::<Plain<F>>::augment_subcommands(command).about(None).long_about(None).get_matches();
    finish(Verb::<Plain<F>>::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()).run())
        .into()
}

fn finish(exit: Exit) -> u8 {
    progress::clear();
    let status = exit.unwrap_or_else(|failure| {
        failure.print(None);
        failure.status()
    });
    if status == Status::Interrupted || signals::was_caught() {
        signals::die();
    }
    status as u8
}
