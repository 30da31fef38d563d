//! `toolkit permutation`.

use super::failure::Exit;
use super::host::host;
use super::report::JobArgs;
use super::verbs::Verb;
use super::verbs::boards::OneBoard;
use super::verbs::examples::examples;
use crate::Permutations;
use crate::options::Configurable;
use crate::permutation::RuleOptions;

/// The verbs of every family, and the one that only permutation puzzles have.
#[derive(clap::Subcommand)]
pub(super) enum PermutationVerb {
    #[command(flatten)]
    Shared(Verb<Permutations>),
    Count(Count),
}

impl PermutationVerb {
    pub(super) fn run(self) -> Exit {
        match self {
            Self::Shared(command) => command.run(),
            Self::Count(command) => command.run(),
        }
    }
}

/// Count the solvable positions, and the classes of positions that can reach each other
#[derive(clap::Args)]
#[command(after_help = examples::<Permutations>("count "))]
pub(super) struct Count {
    #[command(flatten)]
    board: OneBoard,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    job: JobArgs,
}

impl Count {
    fn run(self) -> Exit {
        self.job.run(|report, budget| {
            let board = self.board.or_model(&Permutations::new(&self.rules, &host())?, budget)?;
            report.result(&board.count(budget)?)
        })
    }
}
