//! Links, such as `/tiles/play?size=2x2&board=1+2/.+3&moves=3&v=1`. Later releases only add keys.

use std::collections::BTreeMap;

use puzzle_toolkit::{Error, Input, config};
use serde::Deserialize;

/// The most bytes in a link, or in a file that is to become one.
pub(crate) const MOST_BYTES: usize = 1 << 20;
/// It comes last, so a link that was cut short lacks it.
const END: &str = "&v=1";

/// The keys that a config takes the place of, and those that depend on it.
const POSITION_KEYS: [&str; 10] = [
    "colours",
    "length",
    "no-repeats",
    "black-only",
    "no-leading-zero",
    "rows",
    "size",
    "goal",
    "board",
    "moves",
];

/// Keys to set in a link. An empty value removes its key.
pub(crate) type Patch = BTreeMap<&'static str, String>;

/// What the address holds after its `#`. Keys mean what the command's flags do.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Link {
    /// The first part of the path. The second is the screen, which is the page's concern.
    #[serde(skip)]
    pub(crate) puzzle: String,
    /// The name of a preset, or the text of a config.
    pub(crate) config: Option<String>,
    pub(crate) colours: Option<String>,
    pub(crate) length: Option<usize>,
    pub(crate) no_repeats: bool,
    pub(crate) black_only: bool,
    pub(crate) no_leading_zero: bool,
    pub(crate) size: Option<String>,
    pub(crate) goal: Option<String>,
    pub(crate) method: Option<String>,
    pub(crate) board: Option<String>,
    /// The clues of a game, split by commas.
    pub(crate) rows: String,
    /// The moves of a game in play, split by commas.
    pub(crate) moves: String,
    /// The moves of a solution that are made.
    pub(crate) step: usize,
    pub(crate) seed: u64,
    pub(crate) count: Option<u64>,
    pub(crate) clues: Option<usize>,
    pub(crate) unique: bool,
    pub(crate) unsolvable: bool,
    pub(crate) any: bool,
    pub(crate) distance: Option<usize>,
    pub(crate) min_distance: Option<usize>,
    /// The heading of a sheet of riddles.
    title: String,
}

pub(crate) fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::input(format!("this link is damaged: {cause}"))
}

/// The change that leaves a link with nothing but `config`.
pub(crate) fn only(config: String) -> Patch {
    let unset = POSITION_KEYS.map(|key| (key, String::new()));
    unset.into_iter().chain([("config", config)]).collect()
}

/// The items of a key that holds a list.
pub(crate) fn items(list: &str) -> Vec<&str> {
    list.split_terminator(',').collect()
}

impl Link {
    pub(crate) fn read(link: &str) -> Result<Self, Error> {
        if link.len() > MOST_BYTES {
            return Err(Error::input(format!("a link has {MOST_BYTES} characters at most")));
        }
        let cut = || damaged("its end is missing, or it is from a newer release");
        let (path, query) = match link.split_once('?') {
            Some((path, query)) => (path, query.strip_suffix(END).ok_or_else(cut)?),
            None => (link, ""),
        };
        // The library's message goes on to list every key.
        let brief = |error: serde_urlencoded::de::Error| {
            damaged(error.to_string().split(", expected").next().unwrap_or_default())
        };
        let puzzle = path.split('/').nth(1).unwrap_or_default().to_owned();
        Ok(Self { puzzle, ..serde_urlencoded::from_str(query).map_err(brief)? })
    }

    pub(crate) fn config(&self) -> Result<Option<Input>, Error> {
        let read = |config: &String| match config.contains('=') {
            true => Ok(Input::named("config.toml", config)),
            false => config::preset(config),
        };
        self.config.as_ref().map(read).transpose()
    }

    /// The same with nothing but what the rules depend on.
    pub(crate) fn rules(&self) -> Self {
        let Self { puzzle, config, colours, size, goal, method, .. } = self.clone();
        let Self { length, no_repeats, black_only, no_leading_zero, .. } = *self;
        let pegs =
            Self { colours, length, no_repeats, black_only, no_leading_zero, ..Self::default() };
        Self { puzzle, config, size, goal, method, ..pegs }
    }

    /// The same before any move is made.
    pub(crate) fn without_moves(&self) -> Self {
        Self { moves: String::new(), ..self.clone() }
    }

    /// The same at the start of the solution.
    pub(crate) fn without_step(&self) -> Self {
        Self { step: 0, ..self.clone() }
    }
}
