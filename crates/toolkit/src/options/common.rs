//! What every struct of options has in common.

use serde::Deserialize;
use serde::de::DeserializeOwned;

/// A struct of options.
#[cfg(feature = "cli")]
pub trait Options: Default + DeserializeOwned + clap::Args {}
#[cfg(feature = "cli")]
impl<T: Default + DeserializeOwned + clap::Args> Options for T {}

/// A struct of options.
#[cfg(not(feature = "cli"))]
pub trait Options: Default + DeserializeOwned {}
#[cfg(not(feature = "cli"))]
impl<T: Default + DeserializeOwned> Options for T {}

/// For a family that has no options of some kind.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), group(skip))]
pub struct NoOptions {}

/// Parses a flag that takes one of `values`, which the help and the completions then list.
#[cfg(feature = "cli")]
pub(crate) fn one_of<T>(
    values: &[T],
    name: fn(T) -> &'static str,
) -> impl clap::builder::TypedValueParser<Value = T> + use<T>
where
    T: std::str::FromStr<Err = puzzle_toolkit_core::InputError> + Copy + Send + Sync + 'static,
{
    use clap::builder::{PossibleValuesParser, TypedValueParser};
    PossibleValuesParser::new(values.iter().copied().map(name)).try_map(|name| name.parse::<T>())
}
