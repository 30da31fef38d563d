//! The command line: arguments, files, signals and the terminal.

mod batch;
mod config;
mod contest;
mod draw;
mod failure;
mod family;
mod fifteen;
mod files;
pub mod host;
mod input;
mod interrupt;
mod limits;
mod manual;
mod mastermind;
mod memory;
mod permutation;
mod play;
mod progress;
mod report;
mod seed;
mod signals;
mod sink;
mod verbs;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::failure::{Exit, Status};
use self::family::{FamilyCommand, Plain};
use crate::{Family, Mastermind, families};

/// Count, solve, generate and play Mastermind, sliding-tile, sliding-block and permutation puzzles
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
    #[command(name = Mastermind::NAME, display_order = 0)]
    Mastermind(Verbs<mastermind::Command>),
    /// Programming contest tasks: create tests, check them, and grade programs
    #[command(display_order = 100)]
    Contest(Verbs<contest::Command>),
    /// List, show and check configs
    #[command(display_order = 101)]
    Config(Verbs<config::Command>),
    /// Print a shell completion script
    #[command(display_order = 102)]
    Completions(manual::Completions),
    /// Print the man page, or write one page per command
    #[command(display_order = 103)]
    Man(manual::Man),
}

#[derive(clap::Args)]
struct Verbs<Verb: Subcommand> {
    #[command(subcommand)]
    verb: Verb,
}

/// The definition of the `toolkit` command, with the puzzles first.
fn command() -> clap::Command {
    let puzzles = (1..).zip(families::<FamilyCommand>());
    Toolkit::command().subcommands(puzzles.map(|(order, it)| it.command.display_order(order)))
}

/// Runs the `toolkit` command on the arguments of the process.
pub fn toolkit() -> ExitCode {
    toolkit_on(std::env::args_os()).into()
}

/// The same on `arguments`, of which the first is the command's name. It returns the exit status, but
/// takes over the process all the same: its signals, its threads, and its end after a usage error.
pub fn toolkit_on(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let matches = command().get_matches_from(arguments);
    let (name, verb) = matches.subcommand().expect("clap requires a command");
    if let Some(family) =
        families::<FamilyCommand>().iter().find(|it| it.command.get_name() == name)
    {
        return finish((family.run)(verb));
    }
    finish(match Command::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()) {
        Command::Mastermind(command) => command.verb.run(),
        Command::Contest(command) => command.verb.run(),
        Command::Config(command) => command.verb.run(),
        Command::Completions(command) => command.run(self::command()),
        Command::Man(command) => command.run(self::command()),
    })
}

/// Runs a command for the puzzles of `F` on the arguments of the process. It has `solvable`,
/// `solve`, `verify`, `census`, `generate`, `play` and `draw`, with `--json` and the limits.
pub fn run<F: Family + Default>() -> ExitCode {
    let FamilyCommand { command, run } = FamilyCommand::shared::<Plain<F>>();
    finish(run(&command.get_matches())).into()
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
