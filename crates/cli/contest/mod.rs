//! `toolkit contest`.

mod package;
mod processes;
mod program;
mod stress;

use super::failure::Exit;

#[derive(clap::Subcommand)]
#[command(after_help = "Examples:
  toolkit contest package --config krlogika --seed 1 --out-dir krlogika
  toolkit contest stress --config tiles-contest -- python3 mine.py")]
pub(super) enum Command {
    Package(package::Package),
    Stress(stress::Stress),
}

impl Command {
    pub(super) fn run(self) -> Exit {
        match self {
            Self::Package(command) => command.run(),
            Self::Stress(command) => command.run(),
        }
    }
}
