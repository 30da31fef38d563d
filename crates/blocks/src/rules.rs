//! The keys of a config that hold for any layout.

use std::collections::BTreeMap;

use serde::Deserialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Rules {
    pub(crate) matching: Matching,
    pub(crate) movement: Movement,
    /// For the symbol of each door, the piece that may cover it.
    pub(crate) doors: BTreeMap<String, String>,
    pub(crate) exit: Option<Exit>,
    /// The car that must leave by the exit, if it is not `X` or `A`.
    pub(crate) car: Option<String>,
}

impl Rules {
    /// Whether the pieces are Rush Hour's cars.
    pub(crate) fn has_cars(&self) -> bool {
        self.exit.is_some() && self.movement == Movement::Along
    }
}

/// Which piece may take a place that the goal draws.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Matching {
    #[default]
    Name,
    Shape,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Movement {
    #[default]
    Free,
    /// A straight piece moves only along its length.
    Along,
}

/// Rush Hour's conventions: the goal is one car at this edge, and boards are written as cards.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Exit {
    Right,
}
