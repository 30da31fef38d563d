//! The rules of sliding blocks, which the page shows and lets people change.

use std::collections::BTreeMap;

use puzzle_toolkit::core::config;
use puzzle_toolkit::options::Host;
use puzzle_toolkit::{Blocks, Error, Family};
use serde::{Deserialize, Serialize};

use crate::link::Link;

/// The preset with the rules of Rush Hour.
pub(crate) const CARDS: &str = "rush-hour";

/// The keys of a config that are no drawings.
#[derive(Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct BlockRules {
    movement: Option<String>,
    pub(crate) exit: Option<String>,
    car: Option<String>,
    r#match: Option<String>,
    #[cfg_attr(feature = "typescript", ts(type = "Record<string, string>"))]
    doors: BTreeMap<String, String>,
}

impl BlockRules {
    /// For another puzzle, these are the default.
    pub(crate) fn of(link: &Link) -> Result<Self, Error> {
        let given = link.get("config").filter(|_| link.puzzle == Blocks::NAME);
        let Some(given) = given else { return Ok(Self::default()) };
        (Host::default().read_config)(given.as_ref())?.parse(config::parse)
    }
}
