//! The rules of sliding blocks, which the page shows and lets people change.

use std::collections::BTreeMap;

use puzzle_toolkit::core::config;
use puzzle_toolkit::options::Host;
use puzzle_toolkit::{Blocks, Error, Family, Grid};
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

/// Refuses a piece that no Rush Hour box has.
pub(crate) fn check_cars(grid: &Grid) -> Result<(), Error> {
    let mut pieces = BTreeMap::<_, Vec<_>>::new();
    for (row, squares) in grid.iter().enumerate() {
        for (col, square) in squares.iter().enumerate().filter(|it| it.1.id().is_some()) {
            pieces.entry(square.label()).or_default().push((row, col));
        }
    }
    let is_car = |cells: &[(usize, usize)]| {
        let (row, col) = cells[0];
        matches!(cells.len(), 2 | 3)
            && (cells.iter().all(|it| it.0 == row) || cells.iter().all(|it| it.1 == col))
    };
    let Some((name, _)) = pieces.iter().find(|it| !is_car(it.1)) else { return Ok(()) };
    Err(Error::input(format!("`{name}` is no car"))
        .with_advice("a car is two or three cells in a line"))
}

impl BlockRules {
    /// For another puzzle, these are the default.
    pub(crate) fn of(link: &Link) -> Result<Self, Error> {
        let given = link.get("config").filter(|_| link.puzzle == Blocks::NAME);
        let Some(given) = given else { return Ok(Self::default()) };
        (Host::default().read_config)(given.as_ref())?.parse(config::parse)
    }
}
