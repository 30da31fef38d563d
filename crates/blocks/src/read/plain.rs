//! Layouts as plain grids: which grid is a start, and which is its goal.

use puzzle_toolkit_core::text::{self, Form, Kind, Line, Paragraph, Role};
use puzzle_toolkit_core::{InputError, Setting, fault};

use super::Result;
use super::config::{Config, card};
use super::drawing::Drawing;
use super::grid::{check_car, drawing, without_margin};
use super::layout::{goal_of, implied_goal, layout};
use super::rows;
use crate::puzzle::{Cell, Puzzle};

const EXAMPLE: &str = "a layout has a row on each line, a letter for each piece and `.` for an empty cell; \
                       a second grid shows where a piece must go:\n  XXa\n  b..\n\n  ...\n  .XX";
const CARD_EXAMPLE: &str = "a card is 6 rows of 6 cells, or all 36 in one word, with `.` for an empty cell: \
                            ..B.....B...XXB.....................";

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
        let (grids, _) = self.grids(text, false).map_err(|error| error.located_in(text))?;
        let [grid] = &grids[..] else {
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
        let puzzles = if text::is_json(text) && text.contains("\"config\"") {
            text::json_objects(text).map(generated).collect::<Result<_>>()?
        } else if Self::is_toml(text) {
            vec![self.puzzle_of(text)?]
        } else {
            return self.read_both_ways(text).map_err(|error| self.advised(error, text));
        };
        Ok(Layouts { puzzles, notes: Vec::new() })
    }

    fn advised(&self, error: InputError, text: &str) -> InputError {
        let example = if self.rules.exit.is_some() { CARD_EXAMPLE } else { EXAMPLE };
        let advice = match error.advice().cloned() {
            _ if self.rules.exit.is_none() && text::words(text).any(|it| card(it).is_some()) => {
                "for a Rush Hour card, give " + Setting::new("config").to("rush-hour")
            }
            Some(advice) if advice.settings().next().is_some() => advice,
            advice => advice.map_or(example.into(), |advice| advice + "; " + example),
        };
        error.located_in(text).with_advice(advice)
    }

    /// The puzzle of a config, with the goal and the car that are set here.
    fn puzzle_of(&self, toml: &str) -> Result<Puzzle> {
        let puzzle = Self::from_toml_with_car(toml, self.set_car.as_deref())?.into_start()?;
        match self.goal.as_ref().filter(|_| self.is_goal_set) {
            Some(goal) => Ok(Puzzle { goal: goal_of(&puzzle, goal).map_err(misfit)?, ..puzzle }),
            None => Ok(puzzle),
        }
    }

    /// Reads `text` as it stands, and tidied: without the lines and margins that could be either
    /// labels or pieces. The two must not give different puzzles. The second counts alone only if a
    /// goal or the size of a card shows that no part of a layout was left out.
    fn read_both_ways(&self, text: &str) -> Result<Layouts> {
        let plain = self.read_grids(text, false);
        if self.rules.has_cars() && matches!(plain, Ok((_, true))) {
            return plain.map(|it| it.0);
        }
        match (plain, self.read_grids(text, true)) {
            (Ok((plain, _)), _) if plain.puzzles.is_empty() => {
                Err(fault!(text, "no grid was found"))
            }
            (Ok((layouts, true)), Ok((_, false))) | (Err(_), Ok((layouts, true))) => Ok(layouts),
            (Ok((plain, _)), Ok((tidied, _))) if plain.puzzles != tidied.puzzles => {
                let mut notes = self.grids(text, true)?.1.into_iter().map(|it| it.located_in(text));
                let error = match notes.find(|it| !plain.notes.contains(&it.to_string())) {
                    Some(note) => InputError::new("this line could be a title or a row of pieces")
                        .at_line(note.line().unwrap_or(1)),
                    None => {
                        fault!(text, "the first column could be row labels or part of the board")
                    }
                };
                Err(error
                    .with_help("delete it; or to keep it, write the grid with / between its rows"))
            }
            (plain, _) => plain.map(|it| it.0),
        }
    }

    /// The grids of `text`, and notes of what is skipped.
    fn grids<'a>(
        &self,
        text: &'a str,
        is_tidied: bool,
    ) -> Result<(Vec<Grid<'a>>, Vec<InputError>)> {
        let (mut grids, lines) = (Vec::new(), rows::lines(text, &self.rules, is_tidied));
        let outline =
            text::paragraphs(lines.into_iter(), false, |Paragraph { prose, rows, .. }| {
                let is_numbered = prose
                    .iter()
                    .any(|it| it.kind == Kind::Prose && it.whole.ends_with(char::is_numeric));
                let is_word =
                    self.rules.exit.is_some() && prose.iter().any(|it| it.form == Form::Member);
                let inside = is_tidied.then(|| without_margin(rows, &self.rules)).flatten();
                let rows = inside.unwrap_or_else(|| rows.clone());
                grids.extend((!rows.is_empty()).then_some(Grid {
                    rows,
                    role: None,
                    is_numbered,
                    is_word,
                }));
                Ok(grids.len())
            })?;
        outline.roles.iter().for_each(|(nth, caption)| grids[*nth].role = caption.role);
        // A goal may stand above its one layout.
        if matches!(grids[..], [Grid { role: Some(Role::Goal), .. }, _]) {
            grids.reverse();
        }
        Ok((grids, outline.notes))
    }

    /// The layouts, and whether something confirms the size of each.
    fn read_grids(&self, text: &str, is_tidied: bool) -> Result<(Layouts, bool)> {
        let ((all, notes), mut puzzles, mut is_confirmed) =
            (self.grids(text, is_tidied)?, Vec::new(), true);
        let mut drawings =
            all.iter().map(|it| drawing(&it.rows, &self.rules)).enumerate().peekable();
        while let Some((nth, start)) = drawings.next() {
            let start = start?;
            let mut puzzle = layout(&start, None, &self.rules)?;
            let is_short_card =
                self.rules.has_cars() && start.tray.cols == 6 && start.tray.rows < 6;
            let cause = match all[nth].role {
                Some(Role::Goal) => "this goal has no layout before it",
                _ if puzzle.pieces.is_empty() => "this is not a layout: it has no piece",
                _ if !puzzle.board().concat().contains(&Cell::Empty) => {
                    "this is not a layout: it has no empty cell"
                }
                _ if is_short_card && !notes.is_empty() => {
                    "this card has too few rows, and a line was read as a title"
                }
                _ => "",
            };
            let is_goal = match drawings.peek() {
                _ if !cause.is_empty() => return Err(start.error(cause)),
                Some((nth, Ok(next))) => self.is_goal(&puzzle, next, &all, *nth)?,
                _ => false,
            };
            let own = drawings.next_if(|_| is_goal).filter(|_| !self.is_goal_set);
            is_confirmed &=
                own.is_some() || self.goal.is_some() || self.rules.has_cars() && start.is_card();
            puzzle.goal = match (own, &self.goal) {
                (Some((_, goal)), _) => goal_of(&puzzle, &goal?)?,
                (_, Some(goal)) => {
                    goal_of(&puzzle, goal).map_err(|it| misfit(it).at(start.source.0))?
                }
                (None, None) => {
                    let is_open = self.rules.exit.is_some() && self.rules.car.is_none();
                    let car = puzzle.at_exit().filter(|_| is_open);
                    car.map(|car| check_car(&start, &car.name)).transpose()?;
                    implied_goal(&puzzle, &start)?
                }
            };
            puzzles.push(puzzle);
        }
        let notes = notes.into_iter().map(|note| note.located_in(text).to_string()).collect();
        let is_confirmed = is_confirmed && !puzzles.is_empty();
        Ok((Layouts { puzzles, notes }, is_confirmed))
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
