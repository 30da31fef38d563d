//! The rules, from a config and the options, and reading games under them.

use std::fmt;
use std::ops::RangeInclusive;

use puzzle_toolkit_contest::{Contest, validate_clues};
use puzzle_toolkit_core::{Advice, Budget, text};
use puzzle_toolkit_mastermind::{Code, Config, Game, Palette, Rules};
use serde::Serialize;

use super::clues::Clues;
use super::options::RuleOptions;
use crate::error::Error;
use crate::input::{Input, Reading};
use crate::options::Host;
use crate::outcome::{Outcome, Validated};
use crate::presets::preset;

/// The length of a code if neither the options nor a guess give it.
const USUAL_LENGTH: usize = 4;

/// Mastermind under some rules. The default is the olympiad task: 4 pegs, colours MZBSPD.
#[derive(Clone, Debug)]
pub struct Mastermind {
    /// Its range of clues is gone if settings changed the rules.
    config: Config,
    /// The range of clues as the config gave it.
    pub(super) usual_clues: RangeInclusive<usize>,
    /// Whether the length is that of the codes that the user gives.
    length_is_open: bool,
    /// The text of the config, unless settings changed its rules.
    source: Option<Input>,
}

impl Default for Mastermind {
    fn default() -> Self {
        Self::new(&RuleOptions::default(), &Host::default()).expect("the preset is valid")
    }
}

impl Mastermind {
    /// Its name in configs and commands.
    pub const NAME: &str = "mastermind";

    /// The rules of the config, overridden by the other options.
    pub fn new(options: &RuleOptions, host: &Host) -> Result<Self, Error> {
        let RuleOptions { config, colours, length, no_repeats, black_only, no_leading_zero } =
            options.clone();
        let config = host.config(config.as_deref())?;
        let length_is_open = colours.is_some() && config.is_none() && length.is_none();
        let source = config.clone();
        let mut config = config.map_or_else(|| preset("krlogika"), Ok)?.parse(Config::from_toml)?;
        let base = &config.rules;
        let palette = match colours {
            Some(text) if text != base.palette().symbols() => {
                Input::setting("colours", &text).parse(str::parse::<Palette>)?
            }
            _ => base.palette().clone(),
        };
        // If the guesses will give the length, too few colours is not yet an error.
        let most = if length_is_open && no_repeats { palette.colours().len() } else { usize::MAX };
        let rules = Rules::new(length.unwrap_or(base.length().min(most)), palette)?
            .with_repeats(base.repeats() && !no_repeats)?
            .with_leading_zero(base.leading_zero() && !no_leading_zero)?
            .with_black_only(base.black_only() || black_only);
        let usual_clues = config.clues.clone().unwrap_or(1..=config.rows);
        let board = |rules: &Rules| {
            (
                rules.length(),
                rules.colours(),
                rules.repeats(),
                rules.black_only(),
                rules.not_first(),
            )
        };
        config.clues.take_if(|_| board(&rules) != board(&config.rules));
        let source = source.filter(|_| rules == config.rules);
        config.rules = rules;
        Ok(Self { config, usual_clues, length_is_open, source })
    }

    /// The rules of a preset, such as `classic`.
    pub fn preset(name: &str) -> Result<Self, Error> {
        Self::new(
            &RuleOptions { config: Some(name.into()), ..Default::default() },
            &Host::default(),
        )
    }

    pub(crate) fn summary(config: &Input) -> Result<String, Error> {
        Ok(config.parse(Config::from_toml)?.rules.summary())
    }

    /// The names of the input file and the output file that a judge uses.
    pub fn files(&self) -> (&str, &str) {
        (&self.config.input_file, &self.config.output_file)
    }

    /// The config, for a job that is given no code.
    pub(crate) fn settled(&self) -> Result<Config, Error> {
        let mut config = self.config.clone();
        if self.length_is_open {
            config.rules = config.rules.with_length(USUAL_LENGTH)?;
        }
        Ok(config)
    }

    /// The rules for a job that is given the code `text`.
    fn rules_for(&self, text: &str) -> Result<Rules, Error> {
        let rules = self.config.rules.clone();
        Ok(if self.length_is_open { rules.with_length_of(text)? } else { rules })
    }

    pub(super) fn read_secret(&self, secret: &str) -> Result<(Rules, Code), Error> {
        Input::named("the secret", secret).parse(|text| {
            let rules = self.rules_for(text)?;
            let secret = rules.parse_secret(text)?;
            Ok::<_, Error>((rules, secret))
        })
    }

    /// The games in a clue file.
    pub fn read(&self, input: &Input) -> Result<Reading<std::vec::IntoIter<Clues>>, Error> {
        let read = if self.length_is_open { Game::read_all_any_length } else { Game::read_all };
        let readings = input.parse(|text| read(&self.config.rules, text))?;
        let note = match readings[0].skipped[..] {
            [] => None,
            [line] => {
                let title = text::excerpt(input.text()?.lines().nth(line - 1).unwrap_or("").trim());
                Some(format!("line {line} was skipped as a title: {title}"))
            }
            [first, .., last] => {
                Some(format!("the prose from line {first} to line {last} was skipped"))
            }
        };
        // A game with no clues has the length of the file's other games, if those have any.
        let rules = match readings.iter().find(|reading| !reading.game.clues().is_empty()) {
            Some(reading) => reading.game.rules().clone(),
            None => self.settled()?.rules,
        };
        let games = readings.into_iter().map(|reading| match reading.game.clues() {
            [] => Game::new(rules.clone()).into(),
            _ => reading.game.into(),
        });
        let notes = note.map(Advice::from).into_iter().collect();
        Ok(Reading::of(games.collect::<Vec<_>>()).with_notes(notes))
    }

    /// The one game in `input`: an olympiad file, one clue per line, and the like.
    pub fn game(&self, input: impl Into<Input>) -> Result<Clues, Error> {
        let input = input.into();
        input.parse(|_| self.read(&input)?.single())
    }

    /// The answer that `guess` earns against `secret`.
    pub fn score(&self, secret: &str, guess: &str) -> Result<Score, Error> {
        // Programs score in loops, and their codes seldom need decoding.
        let plain = self.rules_for(secret).ok().and_then(|rules| {
            Some((rules.parse_secret(secret).ok()?, rules.parse_code(guess).ok()?, rules))
        });
        let (secret, guess, rules) = match plain {
            Some(codes) => codes,
            None => {
                let (rules, secret) = self.read_secret(secret)?;
                (secret, Input::named("the guess", guess).parse(|it| rules.parse_code(it))?, rules)
            }
        };
        let answer = rules.score(&secret, &guess);
        Ok(Score { black: answer.black, white: (!rules.black_only()).then_some(answer.white) })
    }

    /// Checks that `file` matches the olympiad's format exactly, and that some code fits. If the config
    /// has subtasks, the file must be an input of one of them.
    pub fn validate(&self, file: &[u8], budget: &Budget) -> Result<Validated, Error> {
        let mut config = self.config.clone();
        let guess = file.split(|&byte| byte == b'\n').nth(1).unwrap_or_default();
        if let Ok(rules) = self.rules_for(&String::from_utf8_lossy(guess)) {
            config.clues.take_if(|_| rules != config.rules);
            config.rules = rules;
        }
        let contest = self.source.as_ref().map(|source| source.parse(Contest::counting_subtasks));
        let result = match contest.transpose()?.flatten() {
            Some(contest) => contest.validate(file, budget),
            None => validate_clues(&config, file, budget).map(drop),
        };
        match result {
            Err(puzzle_toolkit_contest::Error::Input(fault)) => Ok(Validated::new(Some(fault))),
            other => Ok(other.map(|()| Validated::new(None))?),
        }
    }
}

/// The result of `score`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    /// Pegs of the right colour in the right place.
    pub black: u8,
    /// Other pegs of a right colour, unless the rules leave them out.
    pub white: Option<u8>,
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.black)?;
        self.white.iter().try_for_each(|white| write!(f, " {white}"))
    }
}

impl Outcome for Score {}
