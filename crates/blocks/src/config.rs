//! Reading and writing a puzzle as TOML.

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_core::config;
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::{Spanned, Value};

use crate::grid::{self, Grid};
use crate::puzzle::{Piece, Puzzle};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    #[serde(rename = "puzzle")]
    _puzzle: IgnoredAny,
    title: Option<String>,
    #[serde(default, rename = "match")]
    matching: Matching,
    start: Spanned<String>,
    goal: Spanned<String>,
}

/// Which piece may take a place that the goal draws.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Matching {
    #[default]
    Name,
    Shape,
}

impl Puzzle {
    /// Reads a config with `puzzle = "blocks"`. An error points at the cell at fault.
    pub fn from_toml(text: &str) -> Result<Self, InputError> {
        let Keys { title, matching, start, goal, .. } = config::parse_for("blocks", text)?;
        let (start, goal) = (Grid::read(text, "start", &start)?, Grid::read(text, "goal", &goal)?);
        check_goal(&start, &goal, matching)?;
        Ok(Self { title, tray: start.tray, pieces: start.pieces, goal: goal.pieces, matching })
    }

    /// The config that reads back as this puzzle, with the present position as its start.
    pub fn to_toml(&self) -> String {
        let mut text = "puzzle = \"blocks\"\n".to_owned();
        if let Some(title) = self.title() {
            text += &format!("title = {}\n", Value::from(title));
        }
        if self.matching == Matching::Shape {
            text += "match = \"shape\"\n";
        }
        let [start, goal] = [self.board(), self.goal()].map(|rows| Value::from(grid::write(&rows)));
        text + &format!("start = {start}\ngoal = {goal}\n")
    }
}

fn check_goal(start: &Grid<'_>, goal: &Grid<'_>, matching: Matching) -> Result<(), InputError> {
    let tray = start.tray;
    let [size, goal_size] = [tray, goal.tray].map(|tray| format!("{}x{}", tray.rows, tray.cols));
    if size != goal_size {
        return Err(goal.error(&format!("the board is {goal_size}, but in `start` it is {size}")));
    }
    let new_walls = goal.tray.walls & !tray.walls;
    if new_walls != 0 {
        return Err(goal.cell_error(new_walls, "`start` has no wall here"));
    }
    if goal.pieces.is_empty() {
        return Err(goal.error("no piece is drawn").with_help("draw one where it must end up"));
    }
    let mut unused: Vec<_> = start.pieces.iter().collect();
    for Piece { name, cells } in &goal.pieces {
        if cells & tray.walls != 0 {
            return Err(goal.cell_error(cells & tray.walls, &format!("`{name}` lies on a wall")));
        }
        let fits = |piece: &Piece| tray.shape_of(piece.cells) == tray.shape_of(*cells);
        let found = unused.iter().position(|piece| match matching {
            Matching::Name => piece.name == *name,
            Matching::Shape => fits(piece),
        });
        let cause = match (found.map(|index| unused.swap_remove(index)), matching) {
            (Some(piece), _) if fits(piece) => continue,
            (Some(_), _) => format!("piece `{name}` has another shape than in `start`"),
            (None, Matching::Name) => format!("`start` has no piece `{name}`"),
            (None, Matching::Shape) => format!("`start` has too few pieces shaped like `{name}`"),
        };
        let help = "draw pieces of `start` as they are there, unturned, and `.` everywhere else";
        return Err(goal.cell_error(*cells, &cause).with_help(help));
    }
    Ok(())
}
