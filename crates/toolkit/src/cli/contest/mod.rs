//! `toolkit contest`.

mod check;
mod compile;
mod flags;
mod grade;
mod package;
mod processes;
mod program;
mod stored;
mod stress;
mod watch;

use super::failure::Exit;

#[derive(clap::Subcommand)]
#[command(after_help = "Examples:
  toolkit contest package --config krlogika --seed 1 --out-dir krlogika
  toolkit contest check old-tests --config krlogika
  toolkit contest grade class/*.cpp --config krlogika-hard --seed 1
  toolkit contest stress --config tiles-contest -- python3 mine.py")]
pub(super) enum Command {
    Package(package::Package),
    Check(check::Check),
    Grade(grade::Grade),
    Stress(stress::Stress),
}

impl Command {
    pub(super) fn run(self) -> Exit {
        match self {
            Self::Package(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Grade(command) => command.run(),
            Self::Stress(command) => command.run(),
        }
    }
}
