//! `draw`, for each puzzle.

use std::path::PathBuf;
use std::slice;

use puzzle_toolkit_core::Budget;
use puzzle_toolkit_draw::{Picture, Playback};
use puzzle_toolkit_fifteen::Method;
use puzzle_toolkit_mastermind::Game;
use serde_json::json;

use crate::failure::{Failure, Outcome};
use crate::fifteen::OneBoard;
use crate::limits::LimitArgs;
use crate::mastermind::count::{blame, out_of_reach};
use crate::mastermind::rules::CLUES;
use crate::report::{OutputArgs, Report};
use crate::{blocks, fifteen, mastermind};

#[derive(clap::Args)]
#[command(next_help_heading = None)]
struct DrawArgs {
    /// A heading for the picture
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl DrawArgs {
    fn print(
        &self,
        report: &mut Report,
        picture: &Picture,
        title: Option<&str>,
    ) -> Result<(), Failure> {
        let svg = picture.to_svg(self.title.as_deref().or(title));
        Ok(if report.is_json() {
            report.object(json!({ "svg": svg }))
        } else {
            report.raw(svg.as_bytes())
        }?)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = None)]
struct SolveArgs {
    /// Draw a solution, as an animation
    #[arg(long)]
    solve: bool,
    /// Draw the solution as a strip of frames instead, for print
    #[arg(long, requires = "solve")]
    strip: bool,
}

impl SolveArgs {
    fn playback(&self) -> Playback {
        if self.strip { Playback::Strip } else { Playback::Animation }
    }

    /// The moves to draw. Where there is no solution the answer is no, and the board stands still.
    fn moves<Move>(
        &self,
        report: &mut Report,
        solve: impl FnOnce() -> Result<Option<Vec<Move>>, Failure>,
    ) -> Result<Vec<Move>, Failure> {
        let moves = if self.solve { solve()? } else { Some(Vec::new()) };
        if moves.is_none() {
            report.answer(false);
            report.note("unsolvable: only the board is drawn")?;
        }
        Ok(moves.unwrap_or_default())
    }
}

/// Draw a game as SVG
///
/// Its solution adds the rows one by one, each with the codes that it leaves, then a code that fits.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  toolkit mastermind draw game.txt --config classic --solve -o game.svg"
)]
pub(crate) struct Mastermind {
    /// A file of clues; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    solve: SolveArgs,
    #[command(flatten)]
    rules: mastermind::rules::RuleArgs,
    #[command(flatten)]
    draw: DrawArgs,
}

impl Mastermind {
    pub(crate) fn run(self) -> Outcome {
        Report::run(&self.draw.output, |report| {
            let (setup, budget) = (self.rules.setup()?, self.draw.limits.budget()?);
            report.each_file(slice::from_ref(&self.file), CLUES, |report, input| {
                let game = setup.read(report, input)?;
                // A game that is too large is refused before it is counted.
                let mut picture = Picture::mastermind(&game)?;
                if self.solve.solve {
                    picture = self.solution(report, &game, &budget)?;
                }
                self.draw.print(report, &picture, None)
            })
        })
    }

    fn solution(
        &self,
        report: &mut Report,
        game: &Game,
        budget: &Budget,
    ) -> Result<Picture, Failure> {
        let counts = game.count_after_each(budget).map_err(out_of_reach)?;
        let code = game.first_code(budget).map_err(out_of_reach)?;
        if code.is_none() {
            report.answer(false);
            report.note(blame(game, budget))?;
        }
        let is_won = game.clues().last().is_some_and(|clue| game.rules().is_win(clue.answer));
        let code = code.as_ref().filter(|_| !is_won);
        Ok(Picture::mastermind_solution(game, &counts, code, self.solve.playback())?)
    }
}

/// Draw a board or its solution as SVG
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit fifteen draw --board '1 2 3/4 0 6/7 5 8' -o board.svg
  toolkit fifteen draw board.txt --solve --strip -o solution.svg")]
pub(crate) struct Fifteen {
    #[command(flatten)]
    board: OneBoard,
    #[command(flatten)]
    solve: SolveArgs,
    #[command(flatten)]
    draw: DrawArgs,
}

impl Fifteen {
    pub(crate) fn run(self) -> Outcome {
        Report::run(&self.draw.output, |report| {
            let (budget, (puzzle, board)) = (self.draw.limits.budget()?, self.board.read()?);
            // A board that is too large is refused before it is solved.
            Picture::tiles(&puzzle, &board, &[], Playback::Animation)?;
            let moves = self.solve.moves(report, || {
                let mut solver = fifteen::solver();
                let solution = solver.solve(&puzzle, &board, Method::Auto, &budget)?;
                // One move past the limit is enough to be refused.
                let (Some(stages), mut moves) = (solution, Vec::new()) else { return Ok(None) };
                for stage in stages {
                    moves.extend(stage?.moves);
                    if moves.len() > puzzle_toolkit_core::limits::PICTURE_PARTS {
                        break;
                    }
                }
                Ok(Some(moves))
            })?;
            self.draw.print(
                report,
                &Picture::tiles(&puzzle, &board, &moves, self.solve.playback())?,
                None,
            )
        })
    }
}

/// Draw a puzzle or a shortest solution as SVG
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit blocks draw --config ane-rouge --solve -o ane-rouge.svg
  toolkit blocks draw --config dads --solve --strip -o dads.svg")]
pub(crate) struct Blocks {
    #[command(flatten)]
    solve: SolveArgs,
    #[command(flatten)]
    puzzle: blocks::PuzzleArgs,
    #[command(flatten)]
    draw: DrawArgs,
}

impl Blocks {
    pub(crate) fn run(self) -> Outcome {
        Report::run(&self.draw.output, |report| {
            let (puzzle, metric) = (self.puzzle.load()?, self.puzzle.metric);
            let moves = self
                .solve
                .moves(report, || blocks::solve(&puzzle, metric, &self.draw.limits.budget()?))?;
            self.draw.print(
                report,
                &Picture::blocks(&puzzle, &moves, self.solve.playback())?,
                puzzle.title(),
            )
        })
    }
}
