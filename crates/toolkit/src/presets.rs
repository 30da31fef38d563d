//! The configs that are built in.

use puzzle_toolkit_core::text::{excerpt, nearest};

use crate::error::Error;
use crate::input::Input;

/// The files of `configs/`: name and text.
pub(crate) const PRESETS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/presets.rs"));

/// The config of the preset `name`.
pub fn preset(name: &str) -> Result<Input, Error> {
    if let Some(&(name, text)) = PRESETS.iter().find(|preset| preset.0 == name) {
        return Ok(Input::named(name, text));
    }
    let names = || PRESETS.iter().map(|preset| preset.0);
    let advice = match nearest(name, names()) {
        Some(meant) => format!("did you mean the preset `{meant}`?"),
        None => format!("the presets are {}", names().collect::<Vec<_>>().join(", ")),
    };
    Err(Error::input(format!("there is no preset `{}`", excerpt(name))).with_advice(advice))
}
