//! `toolkit mastermind`.

mod clues;
mod count;
mod games;
mod riddles;
mod strategies;

use super::failure::Exit;

#[derive(clap::Subcommand)]
#[command(after_help = "Example:\n  toolkit mastermind count krlogika.dat")]
pub(super) enum Command {
    Count(count::Count),
    Score(games::Score),
    Generate(games::Generate),
    Deduce(riddles::Deduce),
    Sheet(riddles::Sheet),
    Hint(strategies::Hint),
    Break(strategies::Break),
    Evaluate(strategies::Evaluate),
    Validate(games::Validate),
    Play(games::Play),
    Draw(games::Draw),
}

impl Command {
    pub(super) fn run(self) -> Exit {
        match self {
            Self::Count(command) => command.run(),
            Self::Score(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Deduce(command) => command.run(),
            Self::Sheet(command) => command.run(),
            Self::Hint(command) => command.run(),
            Self::Break(command) => command.run(),
            Self::Evaluate(command) => command.run(),
            Self::Validate(command) => command.run(),
            Self::Play(command) => command.run(),
            Self::Draw(command) => command.run(),
        }
    }
}
