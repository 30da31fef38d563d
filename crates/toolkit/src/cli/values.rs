//! Parsers for flags that take one of a few names, which the help and the completions list.

use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::InputError;
use crate::choice::Choice;
use crate::core::Algorithm;
use crate::fifteen::NamedHeuristic;
use crate::mastermind::Strategy;

pub(super) fn choice<T: Choice>() -> impl TypedValueParser<Value = T> {
    let values = T::CHOICES.iter().map(|&(name, _, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(values).try_map(|name| T::named(&name))
}

pub(super) fn algorithm() -> impl TypedValueParser<Value = Algorithm> {
    one_of(Algorithm::ALL.iter().map(|it| it.name()))
}

pub(super) fn heuristic() -> impl TypedValueParser<Value = NamedHeuristic> {
    one_of(NamedHeuristic::ALL.iter().map(|it| it.name()))
}

pub(super) fn strategy() -> impl TypedValueParser<Value = Strategy> {
    one_of(Strategy::ALL.iter().map(|it| it.name()))
}

fn one_of<T: FromStr<Err = InputError> + Clone + Send + Sync + 'static>(
    names: impl Iterator<Item = &'static str>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}
