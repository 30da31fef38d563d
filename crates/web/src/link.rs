//! Links, such as `/tiles/play?size=2x2&board=1+2/.+3&moves=3&v=1`. Later releases only add keys.

use std::collections::BTreeMap;

use puzzle_toolkit::Error;
use puzzle_toolkit::core::text::excerpt;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::keys::{self, Key};

/// The maximum size of a link, or of a file that is to become one.
pub(crate) const MAX_BYTES: usize = 1 << 20;
/// It comes last, so a link that was cut short lacks it.
const END: &str = "&v=1";

/// Keys to set in a link. An empty value removes its key.
pub(crate) type Patch = BTreeMap<Key, String>;

/// What the address holds after its `#`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Link {
    /// The first part of the path. The second is the screen, which only the page reads.
    pub(crate) puzzle: String,
    pub(crate) step: usize,
    pub(crate) seed: u64,
    values: BTreeMap<Key, String>,
}

pub(crate) fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::input(format!("this link is damaged: {cause}"))
}

/// The change that leaves a link with no rules and no position but those of `config`.
pub(crate) fn only(config: String) -> Patch {
    let position = ["rows", "board", "moves"].map(Key::from);
    let unset = keys::of_rules().into_iter().chain(position).map(|key| (key, String::new()));
    unset.chain([("config".into(), config)]).collect()
}

impl Link {
    pub(crate) fn read(link: &str) -> Result<Self, Error> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Numbers {
            step: usize,
            seed: u64,
        }
        if link.len() > MAX_BYTES {
            return Err(Error::input(format!("a link has {MAX_BYTES} characters at most")));
        }
        let cut = || damaged("its end is missing, or it is from a newer release");
        let (path, query) = match link.split_once('?') {
            Some((path, query)) => (path, query.strip_suffix(END).ok_or_else(cut)?),
            None => (link, ""),
        };
        let puzzle = path.split('/').nth(1).unwrap_or_default().to_owned();
        let (mut link, known) = (Self { puzzle, ..Self::default() }, keys::all());
        for (key, value) in serde_urlencoded::from_str::<Vec<(Key, _)>>(query).map_err(damaged)? {
            if !known.contains(&key) {
                return Err(damaged(format!("unknown field `{}`", excerpt(&key))));
            } else if link.values.insert(key.clone(), value).is_some() {
                return Err(damaged(format!("duplicate field `{key}`")));
            }
        }
        Numbers { step: link.step, seed: link.seed } = link.options()?;
        link.values.remove("step");
        Ok(link)
    }

    /// One of the engine's structs of options, from the keys that it has fields for.
    pub(crate) fn options<T: DeserializeOwned>(&self) -> Result<T, Error> {
        let given = |key: Key| Some((key.replace('-', "_"), self.get(&key)?));
        let values: Vec<_> = keys::of::<T>().filter_map(given).collect();
        let query = serde_urlencoded::to_string(values).map_err(damaged)?;
        serde_urlencoded::from_str(&query).map_err(damaged)
    }

    pub(crate) fn get(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(String::as_str)
    }

    /// The items of a key that holds a list.
    pub(crate) fn items(&self, key: &str) -> Vec<&str> {
        self.get(key).unwrap_or_default().split_terminator(',').collect()
    }

    /// The same with `key` set to `value`, or without it.
    pub(crate) fn with(mut self, key: &str, value: Option<String>) -> Self {
        self.values.remove(key);
        self.values.extend(value.map(|value| (key.to_owned(), value)));
        self
    }

    /// A link to the same puzzle, with no keys.
    pub(crate) fn bare(&self) -> Self {
        Self { puzzle: self.puzzle.clone(), ..Self::default() }
    }

    /// The link with only the keys that the rules and their solver depend on.
    pub(crate) fn rules(&self) -> Self {
        let keys = keys::of_rules().into_iter().chain(keys::of_methods());
        keys.fold(self.bare(), |link, key| link.with(&key, self.get(&key).map(str::to_owned)))
    }

    /// The same at the start of the solution.
    pub(crate) fn without_step(&self) -> Self {
        Self { step: 0, ..self.clone() }
    }
}
