//! The flags that say where the boards come from.

use std::path::{Path, PathBuf};

use crate::cli::failure::{Failure, note, worded};
use crate::cli::input::{Expected, is_input_waiting, is_standard_input};
use crate::cli::report::Report;
use crate::{Budget, Error, ErrorKind, Family, Input, Instance, Setting};

fn expected<F: Family>() -> Expected {
    Expected { prompt: F::INPUT, max_bytes: F::BOARD_BYTES }
}

fn read_file<F: Family>(path: &Path, budget: &Budget) -> Result<Input, Error> {
    expected::<F>().read(path, budget).map_err(|error| {
        match path.exists() || is_standard_input(path) {
            true => error,
            false => error.with_advice(
                "name a file, or type the board itself after " + Setting::new("board"),
            ),
        }
    })
}

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub(in crate::cli) struct Boards {
    /// Files of boards [default: the config's board if it has one, otherwise standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A board given as text instead of a file, with / between its rows
    #[arg(long, value_name = "TEXT", conflicts_with = "files", allow_hyphen_values = true)]
    board: Option<String>,
}

impl Boards {
    fn without_files(&self, family: &impl Family) -> Option<Input> {
        let typed = self.board.as_ref().map(|text| Input::setting("board", text));
        typed.or_else(|| family.own_board().filter(|_| self.files.is_empty()))
    }

    pub(super) fn use_standard_input(&self, family: &impl Family) -> bool {
        self.without_files(family).is_none()
            && (self.files.is_empty() || self.files.iter().any(|file| is_standard_input(file)))
    }

    /// Warns someone who pipes boards in that the config's own board is being answered instead.
    pub(super) fn note_unread_input(&self, family: &impl Family) {
        if self.board.is_none() && self.without_files(family).is_some() && is_input_waiting() {
            note("this is the config's own board; to read standard input, add `-`");
        }
    }

    /// Runs `work` on each file.
    pub(in crate::cli) fn each_input<F: Family>(
        &self,
        report: &mut Report,
        family: &F,
        budget: &Budget,
        mut work: impl FnMut(&mut Report, &Input) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        match self.without_files(family) {
            Some(input) => work(report, &input),
            None => report.each_path(&self.files, |report, path| {
                work(report, &read_file::<F>(path, budget)?)
            }),
        }
    }
}

/// The instances of `input`, once its notes are told.
pub(in crate::cli) fn read<F: Family>(
    report: &mut Report,
    family: &F,
    input: &Input,
    budget: &Budget,
) -> Result<impl ExactSizeIterator<Item = Instance<F::Puzzle>> + Clone + use<F>, Failure> {
    let reading = family.read(input, budget)?;
    report.notes(&reading.notes)?;
    Ok(reading.instances)
}

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub(in crate::cli) struct OneBoard {
    /// A file with one board
    #[arg(value_name = "FILE")]
    pub(super) file: Option<PathBuf>,
    /// A board given as text instead of a file, with / between its rows
    #[arg(long, value_name = "TEXT", conflicts_with = "file", allow_hyphen_values = true)]
    board: Option<String>,
}

impl OneBoard {
    /// The board that the flags or the rules give, if they give one.
    pub(super) fn given<F: Family>(
        &self,
        family: &F,
        budget: &Budget,
    ) -> Result<Option<Instance<F::Puzzle>>, Error> {
        let input = match (&self.board, &self.file) {
            (Some(text), _) => Some(Input::setting("board", text)),
            (_, Some(path)) => Some(read_file::<F>(path, budget)?),
            _ => family.own_board(),
        };
        input.map(|input| single(family, &input, budget)).transpose()
    }

    pub(in crate::cli) fn or_model<F: Family>(
        &self,
        family: &F,
        budget: &Budget,
    ) -> Result<Instance<F::Puzzle>, Error> {
        // Rules with no model of their own take one from a pipe.
        let piped = |lack: Error| match lack.kind() == ErrorKind::Input && is_input_waiting() {
            true => self.or_typed(family, budget),
            false => Err(lack),
        };
        self.given(family, budget)?.map_or_else(|| family.model(budget).or_else(piped), Ok)
    }

    pub(super) fn or_typed<F: Family>(
        &self,
        family: &F,
        budget: &Budget,
    ) -> Result<Instance<F::Puzzle>, Error> {
        let typed = || single(family, &expected::<F>().read(Path::new("-"), budget)?, budget);
        self.given(family, budget)?.map_or_else(typed, Ok)
    }
}

fn single<F: Family>(
    family: &F,
    input: &Input,
    budget: &Budget,
) -> Result<Instance<F::Puzzle>, Error> {
    let reading = family.read(input, budget)?;
    reading.notes.iter().map(worded).for_each(note);
    input.parse(|_| reading.single())
}
