//! The verbs that take one board, or none.

use super::boards::OneBoard;
use super::examples::examples;
use crate::cli::batch::BatchArgs;
use crate::cli::draw::DrawArgs;
use crate::cli::failure::{Exit, Status};
use crate::cli::host::host;
use crate::cli::input::is_standard_input;
use crate::cli::play::PlayArgs;
use crate::cli::report::JobArgs;
use crate::options::{Configurable, GenerateOptions};
use crate::{Error, Puzzle};

/// Count the positions at each distance from a board
///
/// If no board is given, the count starts from the config's board, or from the goal if the config has
/// none. A permutation puzzle is always counted from its goal.
#[derive(clap::Args)]
#[command(after_help = examples::<F>("census "))]
pub(in crate::cli) struct Census<F: Configurable> {
    #[command(flatten)]
    board: OneBoard,
    #[command(flatten)]
    rules: F::Rules,
    #[command(flatten)]
    job: JobArgs,
}

impl<F: Configurable> Census<F> {
    pub(super) fn run(self) -> Exit {
        self.job.run(|report, budget| {
            let board = self.board.or_model(&F::new(&self.rules, &host())?, budget)?;
            report.result(&board.census(budget)?)?;
            Ok(report.notes(&board.puzzle().take_notes())?)
        })
    }
}

/// Generate random boards, solvable by default
///
/// If you give a board, the new boards have the same size, pieces and goal.
#[derive(clap::Args)]
#[command(after_help = examples::<F>("generate "))]
pub(in crate::cli) struct Generate<F: Configurable> {
    #[command(flatten)]
    model: OneBoard,
    #[command(flatten)]
    options: GenerateOptions<F>,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    rules: F::Rules,
    #[command(flatten)]
    job: JobArgs,
}

impl<F: Configurable> Generate<F> {
    pub(super) fn run(self) -> Exit {
        self.job.run(|report, budget| {
            let model = self.model.or_model(&F::new(&self.rules, &host())?, budget)?;
            let seed = self.batch.seed.reported();
            let boards = self.options.generate(&model, seed, budget)?;
            let outcome = self.batch.write(report, boards, self.options.count, seed, budget);
            report.notes(&model.puzzle().take_notes())?;
            outcome
        })
    }
}

/// Play in the terminal, with hints, on your own board or a random solvable one
#[derive(clap::Args)]
#[command(after_help = examples::<F>("play "))]
pub(in crate::cli) struct Play<F: Configurable> {
    #[command(flatten)]
    board: OneBoard,
    #[command(flatten)]
    rules: F::Rules,
    #[command(flatten)]
    play: PlayArgs,
}

impl<F: Configurable> Play<F> {
    pub(super) fn run(self) -> Exit {
        if self.board.file.as_deref().is_some_and(is_standard_input) {
            let error = Error::input("the moves come from standard input, so the board cannot");
            return Err(error.with_advice("name a file, or use --board").into());
        }
        let family = F::new(&self.rules, &host())?;
        self.play.play(|seed, budget| match self.board.given(&family, budget)? {
            Some(board) => board.play(seed),
            None => family.model(budget)?.play_shuffled(seed, budget),
        })?;
        Ok(Status::Done)
    }
}

/// Draw a board or its solution as SVG
#[derive(clap::Args)]
#[command(after_help = examples::<F>("draw "))]
pub(in crate::cli) struct Draw<F: Configurable> {
    #[command(flatten)]
    board: OneBoard,
    #[command(flatten)]
    draw: DrawArgs,
    #[command(flatten)]
    method: F::Method,
    #[command(flatten)]
    rules: F::Rules,
}

impl<F: Configurable> Draw<F> {
    pub(super) fn run(self) -> Exit {
        self.draw.run(|report, budget| {
            let family = F::new(&self.rules, &host())?.with_method(&self.method)?;
            let board = self.board.or_typed(&family, budget)?;
            report.result(&board.draw(
                self.draw.options.playback(),
                self.draw.options.title.as_deref(),
                budget,
            )?)
        })
    }
}
