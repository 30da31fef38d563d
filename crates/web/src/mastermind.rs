//! Mastermind for the page.

use std::time::Duration;

use puzzle_toolkit::mastermind::{
    Breaker, Clues, Explained, Generated, Hint, Rules, Settings, Strategy, Wanted,
};
use puzzle_toolkit::play::{Mode, PegBoard, Session};
use puzzle_toolkit::{Budget, Error, ErrorKind, Input, Mastermind, Outcome, config};
use serde::Serialize;

use crate::batch::{self, Batch, Form};
use crate::link::{self, Link, Patch, items};
use crate::puzzle::{Choice, Found, Position, Puzzle};
use crate::words::{Failure, note};

const USUAL_PRESET: &str = "classic";
const MOST_RIDDLES: u64 = 60;
/// Nobody asked for the table of places, so it must not keep a phone busy.
const TABLE_TIME: Duration = Duration::from_secs(5);

pub(crate) fn rules(link: &Link) -> Result<Mastermind, Error> {
    let mut settings = Settings::default();
    settings.config = Some(link.config()?.map_or_else(|| config::preset(USUAL_PRESET), Ok)?);
    (settings.colours, settings.length) = (link.colours.clone(), link.length);
    (settings.no_repeats, settings.black_only) = (link.no_repeats, link.black_only);
    settings.no_leading_zero = link.no_leading_zero;
    Mastermind::new(settings)
}

fn clues(mastermind: &Mastermind, link: &Link) -> Result<Clues, Error> {
    // With their number in front, no row can be taken for a title.
    let rows = items(&link.rows);
    let game = mastermind.game(format!("{}\n{}", rows.len(), rows.join("\n")));
    game.map_err(|error| Error::input(error.cause()))
}

fn patch(clues: Clues) -> Result<Patch, Error> {
    let game = clues.game();
    let rows: Vec<_> = game.clues().iter().map(|clue| game.rules().show_clue(clue)).collect();
    Ok([("rows", rows.join(","))].into())
}

fn pegs(rules: &Rules, code: &str) -> Result<Vec<u8>, Error> {
    Ok(rules.parse_code(code)?.pegs().to_vec())
}

/// The rules are never guessed, but those that would read a file are offered.
fn presets_that_read(input: &Input) -> Vec<Choice> {
    let choice = |preset: config::Preset| {
        let rows = patch(Mastermind::preset(preset.name).ok()?.game(input).ok()?).ok()?;
        let patch = link::only(preset.name.into()).into_iter().chain(rows).collect();
        Some(Choice { label: format!("Read it as “{}”", preset.title?), patch })
    };
    config::presets().filter_map(choice).collect()
}

fn generate<'a>(
    mastermind: &'a Mastermind,
    link: &Link,
    count: u64,
    budget: &'a Budget,
) -> impl Iterator<Item = Result<Generated, Error>> + use<'a> {
    let mut wanted = Wanted::default();
    (wanted.clues, wanted.unique) = (link.clues, link.unique);
    mastermind.generate(wanted, count, link.seed, budget)
}

impl Puzzle for Mastermind {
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
        self.play(Mode::Breaker, Strategy::default(), None, link.seed)
    }

    fn generate(&self, link: &Link, form: Form, budget: &Budget) -> Result<Batch, Error> {
        Batch::of(link, form, budget, |count| generate(self, link, count, budget))
    }
}

/// The count and the next guess, or the repairs.
#[derive(Debug, Serialize)]
pub struct Advised {
    #[serde(flatten)]
    pub(crate) hint: Hint,
    pub(crate) pegs: Option<Vec<u8>>,
    notes: Vec<String>,
}

pub(crate) fn advise(link: &Link, budget: &Budget) -> Result<Advised, Error> {
    let clues = clues(&rules(link)?, link)?;
    let hint = clues.hint(&Breaker::default(), 0, budget)?;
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
    let (mastermind, mut link) = (rules(link)?, link.clone());
    link.unique = true;
    let board = |riddle: Generated| {
        let mut board = PegBoard::from(riddle.game.game());
        board.secret = Some(pegs(riddle.game.game().rules(), &riddle.secret)?);
        Ok(board)
    };
    let riddles = generate(&mastermind, &link, batch::count(&link, MOST_RIDDLES)?, budget);
    riddles.map(|riddle| board(riddle?)).collect()
}
