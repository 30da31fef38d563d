//! Mastermind for the page.

use std::time::Duration;

use puzzle_toolkit::mastermind::{
    Clues, Explained, GenerateOptions, Hint, HintOptions, PlayOptions, RuleOptions, Rules,
};
use puzzle_toolkit::options::Host;
use puzzle_toolkit::play::Session;
use puzzle_toolkit::{Budget, Error, ErrorKind, Input, Mastermind, Outcome, config};
use serde::Serialize;

use crate::batch::{self, Batch, Form};
use crate::link::Link;
use crate::puzzle::{Found, Jobs, MAX_PICTURES, Offer, Picture, Position};
use crate::words::note;

const USUAL_PRESET: &str = "classic";
/// The codes that are left are listed if there are no more than this.
const MAX_LISTED: u8 = 30;
/// Work that nobody asked for must not keep a phone busy.
const UNASKED_TIME: Duration = Duration::from_secs(5);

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

/// The link to `clues` under `rules`.
fn holding(rules: &Link, clues: &Clues) -> Link {
    let game = clues.game();
    let rows: Vec<_> = game.clues().iter().map(|clue| game.rules().show_clue(clue)).collect();
    rules.clone().with("rows", Some(rows.join(",")))
}

fn pegs(rules: &Rules, code: &str) -> Result<Vec<u8>, Error> {
    Ok(rules.parse_code(code)?.pegs().to_vec())
}

/// The rules are never guessed, but those that would read a file are offered.
fn presets_that_read(link: &Link, input: &Input) -> Vec<Offer> {
    let mut offered = Vec::new();
    let offer = |preset: config::Preset| {
        let clues = Mastermind::preset(preset.name).ok()?.game(input).ok()?;
        let summary = clues.game().rules().summary();
        (!offered.contains(&summary)).then(|| offered.push(summary))?;
        let rules = Link::to(&link.puzzle).with("config", Some(preset.name.into()));
        Some(Offer::new(format!("Read it as “{}”", preset.title?), &holding(&rules, &clues)))
    };
    config::presets().filter_map(offer).collect()
}

/// The games in `input`, under the rules of `link`.
pub(crate) fn read(link: &Link, input: &Input, _: &Budget) -> Result<Found, Error> {
    match rules(link).and_then(|mastermind| mastermind.read(input)) {
        Ok(games) => {
            Found::each("Game", games, |label, it| Ok(Offer::new(label, &holding(link, &it))))
        }
        Err(error) => match presets_that_read(link, input) {
            choices if choices.is_empty() => Err(error),
            choices => Ok(Found { choices, notes: Vec::new(), problem: Some(error.into()) }),
        },
    }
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
            colours: rules.palette().symbols(),
            gap: if rules.palette().is_by_name() { " " } else { "" },
            repeats: rules.repeats(),
            leading_zero: rules.leading_zero(),
        })
    }

    fn session(&self, link: &Link) -> Result<Session, Error> {
        self.play(&PlayOptions::default(), link.seed)
    }

    fn generate(&self, link: &Link, form: Form, budget: &Budget) -> Result<Batch, Error> {
        let options = generate_options(link)?;
        let games = Self::generate(self, &options, link.seed, drop, budget);
        Batch::of(link, form, options.count, games, budget)
    }

    fn pictures(&self, link: &Link, budget: &Budget) -> Result<Vec<Picture>, Error> {
        let options = generate_options(link)?;
        batch::check_count(options.count)?;
        let games = Self::generate(self, &options, link.seed, drop, budget).take(MAX_PICTURES);
        let picture = |link: Link| Ok(Picture { position: self.look(&link)?, keys: link.keys() });
        games.map(|made| picture(holding(&link.rules(), &made?.game))).collect()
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

/// What the rows leave.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Insight {
    explained: Explained,
    /// The codes that fit, if they are few.
    pub(crate) codes: Vec<Vec<u8>>,
}

/// None where that is too much work.
pub(crate) fn explain(link: &Link, budget: &Budget) -> Result<Option<Insight>, Error> {
    let (clues, budget) =
        (clues(&rules(link)?, link)?, budget.clone().with_time_limit(UNASKED_TIME));
    let explained = match clues.explain(&budget) {
        Err(error) if error.kind() == ErrorKind::Limit => return Ok(None),
        other => other?,
    };
    let is_few = explained.count.bits() > 0 && explained.count <= MAX_LISTED.into();
    let listed = is_few.then(|| clues.list(MAX_LISTED.into(), &budget).ok()).flatten();
    let codes = listed.iter().flat_map(|it| &it.codes).map(|code| pegs(clues.game().rules(), code));
    Ok(Some(Insight { codes: codes.collect::<Result<_, _>>()?, explained }))
}

/// A board that is too large to reason about has no steps.
pub(crate) fn reasoning(link: &Link, budget: &Budget) -> Result<Vec<String>, Error> {
    let deduced = clues(&rules(link)?, link)?.deduce(&budget.clone().with_time_limit(UNASKED_TIME));
    Ok(deduced.into_iter().flat_map(|it| it.steps).map(|step| step.text).collect())
}

pub(crate) fn par(link: &Link, secret: &str, budget: &Budget) -> Result<usize, Error> {
    let budget = budget.clone().with_time_limit(UNASKED_TIME);
    Ok(rules(link)?.break_code(secret, &HintOptions::default(), 0, &budget)?.clues.len())
}
