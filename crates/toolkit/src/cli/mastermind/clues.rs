//! Reading clue files.

use std::path::PathBuf;

use crate::cli::failure::Failure;
use crate::cli::input::Expected;
use crate::cli::report::Report;
use crate::core::limits;
use crate::mastermind::Clues;
use crate::{Budget, Mastermind};

pub(super) const CLUES: Expected = Expected {
    prompt: "the clues, each as a guess and its answer (ZPMD 2 1)",
    max_bytes: limits::CLUE_FILE_BYTES,
};

/// Runs `work` on each game of each file.
pub(super) fn each_game(
    report: &mut Report,
    rules: &Mastermind,
    files: &[PathBuf],
    budget: &Budget,
    mut work: impl FnMut(&mut Report, Clues) -> Result<(), Failure>,
) -> Result<(), Failure> {
    report.each_path(files, |report, path| {
        let reading = rules.read(&CLUES.read(path, budget)?)?;
        report.notes(&reading.notes)?;
        report.each(reading.instances, &mut work)
    })
}
