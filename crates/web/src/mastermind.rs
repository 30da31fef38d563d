//! Mastermind for the page.

use std::time::Duration;

use puzzle_toolkit::mastermind::{
    Clues, Explained, GenerateOptions, Generated, Hint, HintOptions, PlayOptions, RuleOptions,
    Rules,
};
use puzzle_toolkit::options::Host;
use puzzle_toolkit::play::{PegBoard, Session};
use puzzle_toolkit::{Budget, Error, ErrorKind, Input, Mastermind, Outcome, config};
use serde::Serialize;

use crate::batch::{self, Batch, Form};
use crate::link::{self, Link, Patch};
use crate::puzzle::{Found, Jobs, Offer, Position};
use crate::words::{Failure, note};

const USUAL_PRESET: &str = "classic";
const MAX_RIDDLES: u64 = 60;
/// Nobody asked for the table of places, so it must not keep a phone busy.
const TABLE_TIME: Duration = Duration::from_secs(5);

pub(crate) fn rules(link: &Link) -> Result<Mastermind, Error> {
    let mut options: RuleOptions = link.options()?;
    options.config.get_or_insert(USUAL_PRESET.into());
    Mastermind::new(&options, &Host::default())
}

fn clues(mastermind: &Mastermind, link: &Link) -> Result<Clues, Error> {
    // With their number in front, no row can be taken for a title.
    let rows = link.items("rows");
    let game = mastermind.game(format!("{}\n{}", rows.len(), rows.join("\n")));
    game.map_err(|error| Error::input(error.cause()))
}

fn patch(clues: Clues) -> Result<Patch, Error> {
    let game = clues.game();
    let rows: Vec<_> = game.clues().iter().map(|clue| game.rules().show_clue(clue)).collect();
    Ok([("rows".into(), rows.join(","))].into())
}

fn pegs(rules: &Rules, code: &str) -> Result<Vec<u8>, Error> {
    Ok(rules.parse_code(code)?.pegs().to_vec())
}

/// The rules are never guessed, but those that would read a file are offered.
fn presets_that_read(input: &Input) -> Vec<Offer> {
    let choice = |preset: config::Preset| {
        let rows = patch(Mastermind::preset(preset.name).ok()?.game(input).ok()?).ok()?;
        let patch = link::only(preset.name.into()).into_iter().chain(rows).collect();
        Some(Offer { label: format!("Read it as “{}”", preset.title?), patch })
    };
    config::presets().filter_map(choice).collect()
}

/// The page shows no count of a new game's codes.
fn generate_options(link: &Link) -> Result<GenerateOptions, Error> {
    Ok(GenerateOptions { no_count: true, ..link.options()? })
}

impl Jobs for Mastermind {
    fn look(&self, link: &Link) -> Result<Position, Error> {
        let clues = clues(self, link)?;
        let rules = clues.game().rules();
        Ok(Position::Pegs {
            board: clues.game().into(),
            summary: rules.summary(),
            colours: rules.palette().symbols(),
            gap: if rules.palette().is_by_name() { " " } else { "" },
            repeats: rules.repeats(),
            leading_zero: rules.leading_zero(),
        })
    }

    fn read(&self, _: &Link, input: &Input, _: &Budget) -> Result<Found, Error> {
        match Mastermind::read(self, input) {
            Ok(reading) => Found::each("Game", reading, patch),
            Err(error) => match presets_that_read(input) {
                choices if choices.is_empty() => Err(error),
                choices => Ok(Found { choices, notes: vec![Failure::from(error).cause] }),
            },
        }
    }

    fn session(&self, link: &Link) -> Result<Session, Error> {
        self.play(&PlayOptions::default(), link.seed)
    }

    fn generate(&self, link: &Link, form: Form, budget: &Budget) -> Result<Batch, Error> {
        let options = generate_options(link)?;
        let games = Self::generate(self, &options, link.seed, drop, budget);
        Batch::of(link, form, options.count, games, budget)
    }
}

/// The count and the next guess, or the repairs.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Advised {
    #[serde(flatten)]
    pub(crate) hint: Hint,
    pub(crate) pegs: Option<Vec<u8>>,
    notes: Vec<String>,
}

pub(crate) fn advise(link: &Link, budget: &Budget) -> Result<Advised, Error> {
    let clues = clues(&rules(link)?, link)?;
    let hint = clues.hint(&HintOptions::default(), 0, budget)?;
    let pegs = hint.guess.as_ref().map(|guess| pegs(clues.game().rules(), guess)).transpose()?;
    Ok(Advised { pegs, notes: hint.notes().iter().map(note).collect(), hint })
}

/// None where that is too much work.
pub(crate) fn explain(link: &Link, budget: &Budget) -> Result<Option<Explained>, Error> {
    match clues(&rules(link)?, link)?.explain(&budget.clone().with_time_limit(TABLE_TIME)) {
        Err(error) if error.kind() == ErrorKind::Limit => Ok(None),
        other => other.map(Some),
    }
}

/// Games with one solution each, which is the board's secret.
pub(crate) fn riddles(link: &Link, budget: &Budget) -> Result<Vec<PegBoard>, Error> {
    let (mastermind, options) =
        (rules(link)?, GenerateOptions { unique: true, ..generate_options(link)? });
    batch::check_count(options.count, MAX_RIDDLES)?;
    let board = |riddle: Generated| {
        let mut board = PegBoard::from(riddle.game.game());
        board.secret = Some(pegs(riddle.game.game().rules(), &riddle.secret)?);
        Ok(board)
    };
    mastermind.generate(&options, link.seed, drop, budget).map(|riddle| board(riddle?)).collect()
}
