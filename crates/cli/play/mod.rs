//! `play`, for each puzzle.

mod blocks;
mod game;
mod grid;
mod lines;
mod pegs;
mod screen;
mod session;
mod sliding;
mod terminal;
#[cfg(test)]
mod tests;
mod tiles;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use puzzle_toolkit_core::limits;
use puzzle_toolkit_mastermind::{Player, Strategy};

use self::game::Game;
use self::pegs::{Mode, Pegs};
use self::session::{Allowance, Session};
use self::sliding::{Slider, Sliding};
use crate::failure::{Failure, Outcome, Status};
use crate::fifteen::OneBoard;
use crate::files::NewFile;
use crate::limits::LimitArgs;
use crate::mastermind::player::strategy_parser;
use crate::seed::SeedArgs;
use crate::{fifteen, input, mastermind};

#[derive(clap::Args)]
#[command(next_help_heading = None)]
struct PlayArgs {
    /// Read and write plain lines, as without a terminal; for screen readers
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl PlayArgs {
    /// The time limit holds for each hint or guess, not for the whole game.
    fn allowance(&self) -> Result<Allowance, Failure> {
        let mut limits = self.limits.clone();
        let time = limits.time_limit.take().unwrap_or(Duration::MAX);
        Ok(Allowance { budget: limits.unenforced_budget()?.with_progress(|_| {}), time })
    }

    /// Plays until the player leaves, and returns the game as it stands then.
    fn play<G: Game>(&self, game: G, allowance: &Allowance) -> Result<G, Failure> {
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        let has_screen = io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb;
        let mut session = Session::new(game);
        match has_screen && !self.plain {
            true => terminal::play(&mut session, allowance)?,
            false => lines::play(&mut session, allowance)?,
        }
        Ok(session.game)
    }
}

/// Play against the computer or a friend, or get help at a real board
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit mastermind play --config classic --rows 8
  toolkit mastermind play --config classic --mode maker -o game.txt
  toolkit mastermind play --mode two-players")]
pub(crate) struct Mastermind {
    /// Who hides the code
    #[arg(long, value_enum, default_value_t)]
    mode: Mode,
    /// How the computer chooses its guesses and hints
    #[arg(long, value_name = "S", default_value = "knuth", value_parser = strategy_parser())]
    strategy: Strategy,
    /// The guesses allowed; fewer is harder [default: the config's]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=limits::CLUES as i64))]
    rows: Option<u16>,
    /// When you quit, save the last game as a clue file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    rules: mastermind::rules::RuleArgs,
    #[command(flatten)]
    play: PlayArgs,
}

impl Mastermind {
    pub(crate) fn run(self) -> Outcome {
        let mut config = self.rules.load()?;
        config.rows = self.rows.map_or(config.rows, usize::from);
        let player = Player::new(self.strategy);
        player.check(&config.rules)?;
        let path = self.output.as_deref().filter(|path| !input::is_standard_input(path));
        let (file, allowance) = (path.map(NewFile::create).transpose()?, self.play.allowance()?);
        let pegs = Pegs::new(config, self.mode, player, self.play.seed.random());
        let record = self.play.play(pegs, &allowance)?.record();
        if let Some(mut file) = file {
            write!(file, "{record}")?;
            file.commit()?;
        } else if self.output.is_some() {
            write!(io::stdout(), "{record}")?;
        }
        Ok(Status::Done)
    }
}

/// Slide the tiles yourself, with hints: on your own board, or a random solvable one
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit fifteen play --size 3x3
  toolkit fifteen play --board '1 2 3 4/5 6 7 8/9 10 11 12/14 15 13 *'")]
pub(crate) struct Fifteen {
    #[command(flatten)]
    board: OneBoard,
    #[command(flatten)]
    play: PlayArgs,
}

impl Fifteen {
    pub(crate) fn run(self) -> Outcome {
        let (allowance, mut random) = (self.play.allowance()?, self.play.seed.random());
        let tiles = if self.board.is_given() {
            if self.board.file.as_deref().is_some_and(input::is_standard_input) {
                return Err(Failure::usage(
                    "the moves come from standard input, so the board cannot",
                )
                .with_help("name a file, or use --board"));
            }
            let (puzzle, board) = self.board.read()?;
            tiles::Tiles::new(puzzle, board, fifteen::solver())?
        } else {
            let puzzle = self.board.rules.puzzle()?;
            let goal = puzzle.goal().clone();
            tiles::Tiles::new(puzzle, goal, fifteen::solver())?
                .shuffled(&mut random, &allowance.start())?
        };
        self.play.play(Sliding::new(tiles, random), &allowance).map(|_| Status::Done)
    }
}

/// Slide the blocks yourself, with hints
#[derive(clap::Args)]
#[command(after_help = "Example:\n  toolkit blocks play --config ane-rouge")]
pub(crate) struct Blocks {
    #[command(flatten)]
    puzzle: crate::blocks::PuzzleArgs,
    #[command(flatten)]
    play: PlayArgs,
}

impl Blocks {
    pub(crate) fn run(self) -> Outcome {
        let blocks = blocks::Blocks::new(self.puzzle.load()?, self.puzzle.metric);
        let game = Sliding::new(blocks, self.play.seed.random());
        self.play.play(game, &self.play.allowance()?).map(|_| Status::Done)
    }
}
