//! Links, such as `/tiles/play?size=2x2&board=1+2/.+3&moves=3&v=1`. Later releases only add keys.

use std::collections::{BTreeMap, BTreeSet};

use puzzle_toolkit::Error;
use puzzle_toolkit::core::text::excerpt;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::keys::{self, Key};

/// The maximum size of a link, or of a file that is to become one.
pub(crate) const MAX_BYTES: usize = 1 << 20;
/// It comes last, so a link that was cut short lacks it.
const END: &str = "&v=1";
/// How the cause of every refusal of a link begins.
pub(crate) const DAMAGED: &str = "this link is damaged";
/// The most commas within one move of the key `moves`.
const MAX_COMMAS: usize = 64;

/// Keys to set in a link. An empty value removes its key.
pub(crate) type Patch = BTreeMap<Key, String>;

/// What the address holds after its `#`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Link {
    /// The first part of the path.
    pub(crate) puzzle: String,
    /// The second.
    pub(crate) screen: String,
    pub(crate) step: usize,
    pub(crate) seed: u64,
    values: BTreeMap<Key, String>,
}

pub(crate) fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::input(format!("{DAMAGED}: {cause}"))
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
        let [puzzle, screen] = [1, 2].map(|nth| path.split('/').nth(nth).unwrap_or("").to_owned());
        let (mut link, known) = (Self { puzzle, screen, ..Self::default() }, keys::all());
        for (key, value) in serde_urlencoded::from_str::<Vec<(Key, _)>>(query).map_err(damaged)? {
            if !known.contains(&key) {
                return Err(damaged(format!("the page has no setting `{}`", excerpt(&key))));
            } else if link.values.insert(key.clone(), value).is_some() {
                return Err(damaged(format!("it sets `{key}` twice")));
            }
        }
        Numbers { step: link.step, seed: link.seed } = link.options()?;
        link.values.remove("step");
        Ok(link)
    }

    /// One of the engine's structs of options, from the keys that it has fields for.
    pub(crate) fn options<T: DeserializeOwned>(&self) -> Result<T, Error> {
        let keys: Vec<_> = keys::of::<T>().collect();
        let read = |keys: &[Key]| serde_urlencoded::from_str::<T>(&self.query(keys)).ok();
        read(&keys).ok_or_else(|| {
            // serde's own message names no key, and speaks to programmers.
            let key = keys.chunks(1).find(|key| read(key).is_none()).map_or("", |key| &key[0]);
            damaged(format!("`{key}` cannot be `{}`", excerpt(self.get(key).unwrap_or_default())))
        })
    }

    /// The values of `keys`, under the names of their fields.
    fn query(&self, keys: &[Key]) -> String {
        let given = |key: &Key| Some((key.replace('-', "_"), self.get(key)?));
        let values: Vec<_> = keys.iter().filter_map(given).collect();
        serde_urlencoded::to_string(values).expect("pairs of strings can be written")
    }

    pub(crate) fn get(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(String::as_str)
    }

    /// The items of a key that holds a list.
    pub(crate) fn items(&self, key: &str) -> Vec<&str> {
        self.get(key).unwrap_or_default().split_terminator(',').collect()
    }

    /// Hands each of the link's moves to `make`, which refuses with a reason. A piece's name may hold
    /// a comma, so one divides only where it follows a move that can be made.
    pub(crate) fn replay(
        &self,
        make: &mut dyn FnMut(&str) -> Result<(), String>,
    ) -> Result<(), Error> {
        let items = self.items("moves");
        let (mut rest, mut number) = (&items[..], 1);
        while !rest.is_empty() {
            let mut reason = None;
            let taken = (1..=rest.len().min(MAX_COMMAS + 1)).find(|&count| {
                let line = rest[..count].join(",");
                !line.is_empty() && make(&line).map_err(|it| reason.get_or_insert(it)).is_ok()
            });
            let reason = reason.map_or(String::new(), |reason| format!(" ({reason})"));
            let refusal = || damaged(format!("move {number} cannot be made{reason}"));
            (rest, number) = (&rest[taken.ok_or_else(refusal)?..], number + 1);
        }
        Ok(())
    }

    /// All its keys but `step`.
    pub(crate) fn keys(&self) -> Patch {
        self.values.clone()
    }

    /// The same with `key` set to `value`, or without it.
    pub(crate) fn with(mut self, key: &str, value: Option<String>) -> Self {
        self.values.remove(key);
        self.values.extend(value.map(|value| (key.to_owned(), value)));
        self
    }

    /// A link to `puzzle`, with no keys.
    pub(crate) fn to(puzzle: &str) -> Self {
        Self { puzzle: puzzle.into(), ..Self::default() }
    }

    /// The link with only the keys that state the rules.
    pub(crate) fn rules(&self) -> Self {
        self.copy_to(Self::to(&self.puzzle), keys::of_rules())
    }

    /// The link with only the keys that the rules and their solver depend on.
    pub(crate) fn solver(&self) -> Self {
        self.copy_to(self.rules(), keys::of_methods())
    }

    fn copy_to(&self, other: Self, keys: BTreeSet<Key>) -> Self {
        keys.iter().fold(other, |link, key| link.with(key, self.get(key).map(str::to_owned)))
    }

    /// The same at the start of the solution.
    pub(crate) fn without_step(&self) -> Self {
        Self { step: 0, ..self.clone() }
    }
}
