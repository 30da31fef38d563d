//! The flags that pick the rules, and reading a game under them.

use std::path::{Path, PathBuf};

use puzzle_toolkit_core::{limits, text};
use puzzle_toolkit_mastermind::{Clue, Config, Game, Palette, Rules};
use serde_json::{Value, json};

use crate::config;
use crate::failure::Failure;
use crate::input::{Expected, Input};
use crate::report::Report;

pub(crate) const CLUES: Expected = Expected {
    prompt: "the clues, each as a guess and its answer (ZPMD 2 1)",
    limit_bytes: limits::CLUE_FILE_BYTES,
};

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Rules")]
pub(crate) struct RuleArgs {
    /// A preset or a TOML file [default: krlogika]
    #[arg(long, value_name = "NAME|PATH")]
    config: Option<PathBuf>,
    /// A count (8 means A to H) or the symbols (RGBYOP)
    #[arg(long, visible_alias = "colors", value_name = "N|SYMBOLS")]
    colours: Option<String>,
    /// The pegs in a code [default: the config's; with only --colours, that of the guesses]
    #[arg(long, value_name = "N")]
    length: Option<usize>,
    /// No secret repeats a colour
    #[arg(long)]
    no_repeats: bool,
    /// An answer has only the black number
    #[arg(long)]
    black_only: bool,
}

/// A config with the flags applied.
pub(crate) struct Setup {
    /// Its range of clues is gone if flags changed the rules.
    pub(crate) config: Config,
    /// The range of clues as the config gave it.
    pub(crate) usual_clues: std::ops::RangeInclusive<usize>,
    /// Whether the length is that of the codes that the user gives.
    length_is_open: bool,
}

impl RuleArgs {
    /// The rules for a command that is given no code.
    pub(crate) fn load(&self) -> Result<Config, Failure> {
        Ok(self.setup()?.with_default_length()?.config)
    }

    pub(crate) fn setup(&self) -> Result<Setup, Failure> {
        let name = self.config.as_deref().unwrap_or(Path::new("krlogika"));
        let mut config = config::load(name)?.parse(Config::from_toml)?;
        let base = &config.rules;
        let palette = match &self.colours {
            Some(text) if *text != base.palette().symbols() => {
                Input::from_flag("--colours", text)?.parse(str::parse::<Palette>)?
            }
            _ => base.palette().clone(),
        };
        let length_is_open =
            self.colours.is_some() && self.config.is_none() && self.length.is_none();
        // An open length must not fail for want of colours before the guesses are seen.
        let most =
            if length_is_open && self.no_repeats { palette.colours().len() } else { usize::MAX };
        let rules = Rules::new(self.length.unwrap_or(base.length().min(most)), palette)?
            .with_repeats(base.repeats() && !self.no_repeats)?
            .with_black_only(base.black_only() || self.black_only);
        let usual_clues = config.clues.clone().unwrap_or(1..=config.rows);
        let board =
            |rules: &Rules| (rules.length(), rules.colours(), rules.repeats(), rules.black_only());
        config.clues.take_if(|_| board(&rules) != board(&config.rules));
        config.rules = rules;
        Ok(Setup { config, usual_clues, length_is_open })
    }
}

impl Setup {
    pub(crate) fn with_default_length(mut self) -> Result<Self, Failure> {
        if std::mem::take(&mut self.length_is_open) {
            self.config.rules = self.config.rules.with_length(4)?;
        }
        Ok(self)
    }

    /// The rules for a command that is given `code`.
    pub(crate) fn rules_for(&self, code: &Input) -> Result<Rules, Failure> {
        let rules = self.config.rules.clone();
        if self.length_is_open { code.parse(|text| rules.with_length_of(text)) } else { Ok(rules) }
    }

    /// Reads a clue file, with a note on what was skipped.
    pub(crate) fn read(&self, report: &mut Report, input: &Input) -> Result<Game, Failure> {
        let read = if self.length_is_open { Game::read_any_length } else { Game::read };
        let reading = input.parse(|text| read(&self.config.rules, text))?;
        match reading.skipped[..] {
            [] => {}
            [line] => {
                let title = text::excerpt(input.text.lines().nth(line - 1).unwrap_or("").trim());
                report.note(format_args!("line {line} was skipped as a title: {title}"))?;
            }
            [first, .., last] => {
                report.note(format_args!("lines {first} to {last} were skipped as a title"))?;
            }
        }
        if self.length_is_open && reading.game.clues().is_empty() {
            return Ok(Game::new(self.config.rules.clone().with_length(4)?));
        }
        Ok(reading.game)
    }
}

/// Clues as a list of `[guess, black, white]`. White is null under black-only rules.
pub(crate) fn clues_json(rules: &Rules, clues: &[Clue]) -> Value {
    let white = |clue: &Clue| Some(clue.answer.white).filter(|_| !rules.black_only());
    clues
        .iter()
        .map(|clue| json!([rules.show(&clue.guess), clue.answer.black, white(clue)]))
        .collect()
}
