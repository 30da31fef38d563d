//! The keys that a link may have. Most are the fields of the engine's options, so a new option is a
//! new key.

use std::collections::BTreeSet;

use puzzle_toolkit::options::{Configurable, GenerateOptions};
use puzzle_toolkit::{FromFamily, families, mastermind};
use serde::de::value::Error;
use serde::de::{DeserializeOwned, Deserializer, Error as _, Visitor};

/// In lower case, with dashes, as the command's flags are.
pub(crate) type Key = String;

/// The page's own keys: a board, the clues of a game and the moves in play (both split by commas),
/// the moves of a solution that are made, and the seed.
const OF_PAGE: [&str; 5] = ["board", "rows", "moves", "step", "seed"];

/// The keys of a struct of options.
pub(crate) fn of<T: DeserializeOwned>() -> impl Iterator<Item = Key> {
    let mut fields = &[][..];
    let _ = T::deserialize(FieldNames(&mut fields));
    fields.iter().map(|field| field.replace('_', "-"))
}

struct OfFamily {
    rules: Vec<Key>,
    method: Vec<Key>,
    generate: Vec<Key>,
}

impl FromFamily for OfFamily {
    fn of<F: Configurable>() -> Self {
        Self {
            rules: of::<F::Rules>().collect(),
            method: of::<F::Method>().collect(),
            generate: of::<GenerateOptions<F>>().collect(),
        }
    }
}

fn of_families(pick: fn(OfFamily) -> Vec<Key>) -> BTreeSet<Key> {
    families().into_iter().flat_map(pick).collect()
}

/// Those that state the rules of any puzzle.
pub(crate) fn of_rules() -> BTreeSet<Key> {
    of_families(|it| it.rules).into_iter().chain(of::<mastermind::RuleOptions>()).collect()
}

/// Those that choose a solver.
pub(crate) fn of_methods() -> BTreeSet<Key> {
    of_families(|it| it.method)
}

pub(crate) fn all() -> BTreeSet<Key> {
    let others = of::<mastermind::GenerateOptions>().chain(of::<mastermind::SheetOptions>());
    let others = others.chain(OF_PAGE.map(Key::from));
    [of_rules(), of_methods(), of_families(|it| it.generate)]
        .into_iter()
        .flatten()
        .chain(others)
        .collect()
}

/// A deserialiser that reads nothing, and only records the field names of the struct.
struct FieldNames<'a>(&'a mut &'static [&'static str]);

impl<'de> Deserializer<'de> for FieldNames<'_> {
    type Error = Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        _: V,
    ) -> Result<V::Value, Error> {
        *self.0 = fields;
        Err(Error::custom("only the names were wanted"))
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
        unreachable!("the options in a link are a struct with no flattened field")
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option
        unit unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}
