//! The verbs that take one board, or none.

use super::boards::OneBoard;
use crate::cli::batch::BatchArgs;
use crate::cli::dialect::{Adjust, Dialect};
use crate::cli::draw::DrawArgs;
use crate::cli::failure::{Exit, Status};
use crate::cli::input::is_standard_input;
use crate::cli::play::PlayArgs;
use crate::cli::report::JobArgs;
use crate::{Error, Family, Puzzle, Wanted};

/// Count the positions at each distance from a board
///
/// Without one, that is the config's board, or else the goal.
#[derive(clap::Args)]
#[command(after_help = D::examples("census "))]
pub(in crate::cli) struct Census<D: Dialect> {
    #[command(flatten)]
    board: OneBoard,
    #[command(flatten)]
    rules: D,
    #[command(flatten)]
    job: JobArgs,
}

impl<D: Dialect> Census<D> {
    pub(super) fn run(self) -> Exit {
        self.job.run(|report, budget| {
            let board = self.board.or_model(&self.rules.family(|_| {})?, budget)?;
            report.result(&board.census(budget)?)
        })
    }
}

/// Make random boards, solvable unless you say otherwise
///
/// A board that is given is their model.
#[derive(clap::Args)]
#[command(after_help = D::examples("generate "))]
pub(in crate::cli) struct Generate<D: Dialect> {
    #[command(flatten)]
    model: OneBoard,
    #[command(flatten)]
    wanted: D::Wanted,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    rules: D,
    #[command(flatten)]
    job: JobArgs,
}

impl<D: Dialect> Generate<D> {
    pub(super) fn run(self) -> Exit {
        self.job.run(|report, budget| {
            let model = self.model.or_model(&self.rules.family(|_| {})?, budget)?;
            let mut wanted = Wanted::default();
            self.wanted.adjust(&mut wanted);
            let seed = self.batch.seed.reported();
            let boards = model.generate(wanted, self.batch.count, seed, budget);
            let outcome = self.batch.write(report, boards, seed, budget);
            report.notes(&model.puzzle().take_notes())?;
            outcome
        })
    }
}

/// Make the moves yourself, with hints: on a board that is given, or on a random solvable one
#[derive(clap::Args)]
#[command(after_help = D::examples("play "))]
pub(in crate::cli) struct Play<D: Dialect> {
    #[command(flatten)]
    board: OneBoard,
    #[command(flatten)]
    rules: D,
    #[command(flatten)]
    play: PlayArgs,
}

impl<D: Dialect> Play<D> {
    pub(super) fn run(self) -> Exit {
        if self.board.file.as_deref().is_some_and(is_standard_input) {
            let error = Error::input("the moves come from standard input, so the board cannot");
            return Err(error.with_advice("name a file, or use --board").into());
        }
        let family = self.rules.family(|_| {})?;
        self.play.play(|seed, budget| match self.board.given(&family, budget)? {
            Some(board) => board.play(seed),
            None => family.model(budget)?.play_shuffled(seed, budget),
        })?;
        Ok(Status::Done)
    }
}

/// Draw a board or its solution as SVG
#[derive(clap::Args)]
#[command(after_help = D::examples("draw "))]
pub(in crate::cli) struct Draw<D: Dialect> {
    #[command(flatten)]
    board: OneBoard,
    #[command(flatten)]
    draw: DrawArgs,
    #[command(flatten)]
    method: D::Method,
    #[command(flatten)]
    rules: D,
}

impl<D: Dialect> Draw<D> {
    pub(super) fn run(self) -> Exit {
        self.draw.run(|report, budget| {
            let family = self.rules.family(|settings| self.method.adjust(settings))?;
            let board = self.board.or_typed(&family, budget)?;
            report.result(&board.draw(self.draw.solution(), self.draw.title.as_deref(), budget)?)
        })
    }
}
