//! Layouts as plain grids: which grid is a start, and which is its goal.

use puzzle_toolkit_core::text::{self, Form, Kind, Line, Role};
use puzzle_toolkit_core::{InputError, Setting};

use super::Result;
use super::config::{Config, card};
use super::drawing::Drawing;
use super::grid::{check_car, drawing};
use super::layout::{goal_of, implied_goal, layout};
use super::rows;
use crate::puzzle::{Cell, Puzzle};

const EXAMPLE: &str = "a layout has a row on each line, a letter for each piece and `.` for an empty cell; \
                       a second grid shows where a piece must go:\n  XXa\n  b..\n\n  ...\n  .XX";
const CARD_EXAMPLE: &str = "a card is 6 rows of 6 cells, or all 36 in one word, with `.` for an empty cell: \
                            ..B.....B...XXB.....................";
const MAX_NOTES: usize = 5;

/// The puzzles of a text; at least one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layouts {
    /// In the order of the text.
    pub puzzles: Vec<Puzzle>,
    /// What was skipped.
    pub notes: Vec<String>,
}

/// Some rows, with what the words above them say.
struct Grid<'a> {
    rows: Vec<Line<'a>>,
    role: Option<Role>,
    /// It has a title such as `Level 2`, which a goal would not.
    is_numbered: bool,
    /// It is a card in one word, which is no goal either.
    is_word: bool,
}

impl Config {
    /// The same with the grid in `text` as the goal of every layout.
    pub fn with_goal(self, text: &str) -> Result<Self> {
        let [grid] = &self.grids(text, &mut Vec::new())?[..] else {
            let help = "write / between its rows, as in .../.XX";
            return Err(InputError::new("the goal must be a single grid").with_help(help));
        };
        let goal = drawing(&grid.rows, &self.rules).map_err(|error| error.located_in(text))?;
        Ok(Self { goal: Some(goal.moved_to("")), is_goal_set: true, ..self })
    }

    /// Whether `text` is in TOML, and not a plain grid.
    pub fn is_toml(text: &str) -> bool {
        let is_key =
            |word: &str| word.len() > 3 && word.bytes().all(|byte| byte.is_ascii_lowercase());
        let is_entry = |(key, value): (&str, &str)| {
            is_key(key.trim().trim_matches(['"', '\'']))
                && !value.contains("==")
                && !value.trim_start().starts_with('[')
        };
        text.lines().filter_map(|line| line.split_once('=')).any(is_entry)
    }

    /// About the most memory that [`read`](Self::read) takes for `text`. A set of cells is wide, and
    /// a piece may be a single letter; but a car has two.
    pub fn bytes_to_read(&self, text: &str) -> usize {
        text.len() * if self.rules.has_cars() { 96 } else { 256 }
    }

    /// Reads plain grids under these rules; or a config, or the JSON of generated puzzles, which
    /// bring their own.
    ///
    /// A grid is the goal of the one before if it is captioned so. Unless a goal is set, so is one that
    /// has fewer pieces and fits, or the second of just two.
    ///
    /// ```
    /// use puzzle_toolkit_blocks::Config;
    ///
    /// let puzzles = Config::default().read("XXa/b..\n.../.XX")?.puzzles;
    /// assert!(puzzles.len() == 1 && puzzles[0].has_goal());
    /// # Ok::<(), puzzle_toolkit_core::InputError>(())
    /// ```
    pub fn read(&self, text: &str) -> Result<Layouts> {
        #[derive(serde::Deserialize)]
        struct Generated {
            config: String,
        }
        let generated = |object: Result<(usize, Generated)>| {
            let (line, Generated { config }) = object?;
            self.puzzle_of(&config).map_err(|error| InputError::new(error.cause()).at_line(line))
        };
        let mut layouts = Layouts::default();
        if text::is_json(text) && text.contains("\"config\"") {
            layouts.puzzles = text::json_objects(text).map(generated).collect::<Result<_>>()?;
        } else if Self::is_toml(text) {
            layouts.puzzles.push(self.puzzle_of(text)?);
        } else if let Err(error) = self.read_grids(text, &mut layouts) {
            let example = if self.rules.exit.is_some() { CARD_EXAMPLE } else { EXAMPLE };
            let is_card =
                self.rules.exit.is_none() && text::words(text).any(|it| card(it).is_some());
            let advice = match error.advice().cloned() {
                _ if is_card => {
                    "for a Rush Hour card, give " + Setting::new("config").to("rush-hour")
                }
                Some(advice) if advice.settings().next().is_some() => advice,
                advice => advice.map_or(example.into(), |advice| advice + "; " + example),
            };
            return Err(error.located_in(text).with_advice(advice));
        }
        Ok(layouts)
    }

    /// The puzzle of a config, with the goal and the car that are set here.
    fn puzzle_of(&self, toml: &str) -> Result<Puzzle> {
        let puzzle = Self::from_toml_with_car(toml, self.set_car.as_deref())?.into_start()?;
        match self.goal.as_ref().filter(|_| self.is_goal_set) {
            Some(goal) => Ok(Puzzle { goal: goal_of(&puzzle, goal).map_err(misfit)?, ..puzzle }),
            None => Ok(puzzle),
        }
    }

    fn grids<'a>(&self, text: &'a str, notes: &mut Vec<String>) -> Result<Vec<Grid<'a>>> {
        let (mut grids, mut captions) = (Vec::new(), Vec::new());
        for paragraph in text::paragraphs(rows::lines(text, &self.rules).into_iter(), false) {
            let paragraph = paragraph?;
            let titles = paragraph.titles().take(MAX_NOTES - notes.len());
            notes.extend(titles.map(|note| note.located_in(text).to_string()));
            captions.extend(paragraph.caption.map(|caption| (grids.len(), caption)));
            let mut prose = paragraph.prose.iter().filter(|line| line.kind == Kind::Prose);
            let is_numbered = prose.any(|line| line.whole.ends_with(char::is_numeric));
            let is_word = self.rules.exit.is_some()
                && paragraph.prose.iter().any(|it| it.form == Form::Member);
            grids.push(Grid { rows: paragraph.rows, role: None, is_numbered, is_word });
        }
        grids.pop_if(|last| last.rows.is_empty());
        for (nth, caption) in text::roles(&captions, grids.len())? {
            grids[nth].role = caption.role;
        }
        // A goal may stand above its one layout.
        if matches!(grids[..], [Grid { role: Some(Role::Goal), .. }, _]) {
            grids.reverse();
        }
        Ok(grids)
    }

    fn read_grids(&self, text: &str, into: &mut Layouts) -> Result<()> {
        let all = self.grids(text, &mut into.notes)?;
        let mut drawings =
            all.iter().map(|it| drawing(&it.rows, &self.rules)).enumerate().peekable();
        while let Some((nth, start)) = drawings.next() {
            let start = start?;
            let mut puzzle = layout(&start, None, &self.rules)?;
            if all[nth].role == Some(Role::Goal) {
                return Err(start.error("this goal has no layout before it"));
            } else if puzzle.pieces.is_empty() || !puzzle.board().concat().contains(&Cell::Empty) {
                let lacking = if puzzle.pieces.is_empty() { "piece" } else { "empty cell" };
                return Err(start.error(&format!("this is not a layout: it has no {lacking}")));
            }
            let is_goal = match drawings.peek() {
                Some((nth, Ok(next))) => self.is_goal(&puzzle, next, &all, *nth)?,
                _ => false,
            };
            let own_goal = drawings.next_if(|_| is_goal).filter(|_| !self.is_goal_set);
            // Only a goal without such a margin confirms the width of the layout.
            let goal = own_goal.as_ref().and_then(|it| it.1.as_ref().ok()).or(self.goal.as_ref());
            if start.has_doubtful_margin && goal.is_none_or(|goal| goal.has_doubtful_margin) {
                let error =
                    start.error("the first column could be row labels or part of the board");
                let help = "delete the column, or write row numbers as `1.`, `2.` and so on; \
                            to keep it as cells, write the grid with / between its rows";
                return Err(error.with_help(help));
            }
            let is_open = self.rules.exit.is_some() && self.rules.car.is_none();
            puzzle.goal = match (own_goal, &self.goal) {
                (Some((_, goal)), _) => goal_of(&puzzle, &goal?)?,
                (_, Some(goal)) => {
                    goal_of(&puzzle, goal).map_err(|it| misfit(it).at(start.source.0))?
                }
                (None, None) => {
                    let car = puzzle.at_exit().filter(|_| is_open);
                    car.map(|car| check_car(&start, &car.name)).transpose()?;
                    implied_goal(&puzzle, &start)?
                }
            };
            into.puzzles.push(puzzle);
        }
        // A goal confirms the size of its layout. Without one, a skipped row would go unnoticed.
        if !self.rules.has_cars()
            && into.puzzles.iter().any(|puzzle| !puzzle.has_goal())
            && let Some(title) = rows::doubtful_title(&rows::lines(text, &self.rules))
        {
            let error = InputError::new("this line could be a title or a row of pieces").at(title);
            let help = "put an empty line between a title and its grid, or write / between rows";
            return Err(error.with_help(help));
        }
        let nothing = || InputError::new("no grid was found").at(text);
        into.puzzles.first().map(drop).ok_or_else(nothing)
    }

    /// Whether `next`, the drawing of grid `nth`, is the goal of the `puzzle` before it.
    fn is_goal(
        &self,
        puzzle: &Puzzle,
        next: &Drawing<'_>,
        all: &[Grid<'_>],
        nth: usize,
    ) -> Result<bool> {
        if all[nth].role.is_some() || all[nth].is_word || self.is_goal_set {
            return Ok(all[nth].role == Some(Role::Goal));
        }
        // Cards differ in their cars, so there a goal shows just one.
        let is_card = self.rules.exit.is_some();
        let has_fewer = next.pieces.len() < if is_card { 2 } else { puzzle.pieces.len() };
        let (fits, is_pair) = (goal_of(puzzle, next).is_ok(), all.len() == 2 && !is_card);
        let is_goal = fits && has_fewer || is_pair && (fits || self.goal.is_none());
        let may_be_layout = fits && (all[nth].is_numbered || !has_fewer && self.goal.is_some());
        if is_goal && may_be_layout || !is_goal && all[nth - 1].role == Some(Role::Start) {
            let error = next.error("this grid could be the goal of the one before, or a layout");
            let advice = "write `Goal` or `Start` on the line above it, or give ";
            return Err(error.with_advice(advice + Setting::new("goal")));
        }
        Ok(is_goal)
    }
}

/// The error of a goal that stands in another text, where its line would mislead.
fn misfit(error: InputError) -> InputError {
    InputError::new(format!("the goal does not fit this layout: {}", error.cause()))
}
