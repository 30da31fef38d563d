//! Layouts as plain grids: rows on lines or split by `/`, and Rush Hour's cards.

use std::sync::Arc;

use puzzle_toolkit_core::text::{excerpt, plural};
use puzzle_toolkit_core::{Advice, InputError, Setting};

use super::config::{Config, card};
use super::drawing::{Drawing, Source, cells_of};
use super::layout::{goal_of, implied_goal, layout};
use crate::bits::Set;
use crate::puzzle::{Cell, Puzzle};

const EXAMPLE: &str = "a layout has a row on each line, a letter for each piece and `.` for an empty cell; \
                       a second grid shows where a piece must go:\n  XXa\n  b..\n\n  ...\n  .XX";
const CARD_EXAMPLE: &str = "a card is 6 rows of 6 cells, or all 36 in one word, with `.` for an empty cell: \
                            ..B.....B...XXB.....................";
/// What a spreadsheet or a table puts between cells.
const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// The puzzles of a text; at least one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layouts {
    /// In the order of the text.
    pub puzzles: Vec<Puzzle>,
    /// What was assumed.
    pub notes: Vec<String>,
}

/// The rows of a grid, and what a line above it calls it.
struct Grid<'a> {
    rows: Vec<&'a str>,
    is_goal: Option<bool>,
    heading: Option<&'a str>,
}

impl<'a> Grid<'a> {
    fn new(rows: Vec<&'a str>, is_goal: Option<bool>) -> Self {
        Self { rows, is_goal, heading: None }
    }

    /// Words above rows that have no spaces are a title.
    fn take_heading(&mut self) {
        let is_spaced = |row: &&str| row.contains(char::is_whitespace);
        if let [first, rest @ ..] = &self.rows[..]
            && is_spaced(first)
            && !first.contains(['.', '#'])
            && rest.len() > 1
            && !rest.iter().any(is_spaced)
        {
            self.heading = Some(self.rows.remove(0));
        }
    }
}

impl Config {
    /// The same with the grid in `text` as the goal of every layout.
    pub fn with_goal(self, text: &str) -> Result<Self, InputError> {
        let [grid] = &self.grids(text)[..] else {
            return Err(InputError::new("a goal is one grid")
                .with_help("write / between its rows, as in .../.XX"));
        };
        Ok(Self { goal: Some(self.drawing(&text.into(), text, grid)?), is_goal_set: true, ..self })
    }

    /// Whether `text` is in TOML, and not a plain grid.
    pub fn is_toml(text: &str) -> bool {
        let is_key =
            |word: &str| word.len() > 3 && word.bytes().all(|byte| byte.is_ascii_lowercase());
        let is_entry = |(key, value): (&str, &str)| {
            is_key(key.trim().trim_matches(['"', '\''])) && !value.contains("==")
        };
        text.lines().filter_map(|line| line.split_once('=')).any(is_entry)
    }

    /// Reads plain grids under these rules; or a config, or the JSON of generated puzzles, which
    /// bring their own.
    ///
    /// A grid is the goal of the one before if it is titled so, if it has fewer pieces and could be,
    /// or if there are just two and no goal is set.
    ///
    /// ```
    /// use puzzle_toolkit_blocks::Config;
    ///
    /// let puzzles = Config::default().read("XXa/b..\n.../.XX")?.puzzles;
    /// assert!(puzzles.len() == 1 && puzzles[0].has_goal());
    /// # Ok::<(), puzzle_toolkit_core::InputError>(())
    /// ```
    pub fn read(&self, text: &str) -> Result<Layouts, InputError> {
        let puzzles = if text.trim_start().starts_with("{\"") {
            (1..)
                .zip(text.lines())
                .filter(|line| !line.1.trim().is_empty())
                .map(generated)
                .collect::<Result<_, _>>()?
        } else if Self::is_toml(text) {
            vec![Puzzle::from_toml(text)?]
        } else {
            return self.read_grids(text).map_err(|error| {
                if self.rules.exit.is_none()
                    && text.split_whitespace().any(|word| card(word).is_some())
                {
                    let advice = Advice::from("for a Rush Hour card, give ");
                    return error.with_advice(advice + Setting::new("config").to("rush-hour"));
                }
                let example = if self.rules.exit.is_some() { CARD_EXAMPLE } else { EXAMPLE };
                let help =
                    error.help().map_or(example.to_owned(), |help| format!("{help}; {example}"));
                error.with_help(help)
            });
        };
        let with_set_goal = |puzzle: Puzzle| match self.goal.as_ref().filter(|_| self.is_goal_set) {
            Some(goal) => Ok(Puzzle { goal: goal_of(&puzzle, goal).map_err(misfit)?, ..puzzle }),
            None => Ok(puzzle),
        };
        Ok(Layouts {
            puzzles: Vec::into_iter(puzzles)
                .map(with_set_goal)
                .collect::<Result<_, InputError>>()?,
            notes: Vec::new(),
        })
    }

    fn read_grids(&self, text: &str) -> Result<Layouts, InputError> {
        let (source, grids, mut layouts) = (Arc::from(text), self.grids(text), Layouts::default());
        layouts.notes.extend(
            grids
                .iter()
                .filter_map(|grid| grid.heading)
                .map(|it| format!("`{}` is taken as a title", excerpt(it))),
        );
        let is_pair = grids.len() == 2 && self.rules.exit.is_none() && !self.is_goal_set;
        let drawings =
            grids.iter().map(|grid| Ok((self.drawing(&source, text, grid)?, grid.is_goal)));
        let mut drawings = drawings.collect::<Result<Vec<_>, InputError>>()?.into_iter().peekable();
        while let Some((start, is_goal)) = drawings.next() {
            if is_goal == Some(true) {
                return Err(start.error("this goal follows no layout"));
            }
            let mut puzzle = layout(&start, None, &self.rules)?;
            if puzzle.pieces.is_empty() || !puzzle.board().concat().contains(&Cell::Empty) {
                let lacking = if puzzle.pieces.is_empty() { "piece" } else { "empty cell" };
                return Err(start.error(&format!("this is no layout: it has no {lacking}")));
            }
            // Cards differ in their cars, so there a goal shows just one.
            let fewest_in_a_layout =
                if self.rules.exit.is_some() { 2 } else { puzzle.pieces.len() };
            let own_goal = drawings.next_if(|(next, is_goal)| {
                let fits = goal_of(&puzzle, next).is_ok();
                is_goal.unwrap_or(
                    (fits && next.pieces.len() < fewest_in_a_layout)
                        || (is_pair && (fits || self.goal.is_none())),
                )
            });
            if let Some((goal, None)) = &own_goal
                && goal.pieces.len() >= fewest_in_a_layout
                && self.goal.is_some()
            {
                layouts.notes.push(
                    goal.error("this grid is taken as the goal, not as a second layout")
                        .to_string(),
                );
            }
            puzzle.goal = match (own_goal.filter(|_| !self.is_goal_set), &self.goal) {
                (Some((goal, _)), _) => goal_of(&puzzle, &goal)?,
                (None, Some(goal)) => goal_of(&puzzle, goal)
                    .map_err(|error| misfit(error).at_offset(text, start.source.offset))?,
                (None, None) => implied_goal(&puzzle, &start)?,
            };
            // On a card the exit is in the third row.
            if let ([car], 6, Some(_)) = (&puzzle.goal[..], puzzle.tray.rows, self.rules.exit)
                && let row @ (1 | 2 | 4..) = car.cells.first() / puzzle.tray.cols + 1
            {
                layouts.notes.push(
                    start
                        .error(&format!(
                            "car `{}`, in row {row}, is the one that must leave",
                            car.name
                        ))
                        .to_string(),
                );
            }
            layouts.puzzles.push(puzzle);
        }
        if layouts.puzzles.is_empty() {
            return Err(InputError::new("there is no layout here"));
        }
        Ok(layouts)
    }

    fn grids<'a>(&self, text: &'a str) -> Vec<Grid<'a>> {
        let lines: Vec<_> = text.lines().map(|line| line.trim_matches(' ')).collect();
        let (mut grids, mut title, mut is_open) = (Vec::<Grid<'_>>::new(), None, false);
        for (at, &line) in lines.iter().enumerate() {
            let near =
                [at.wrapping_sub(1), at + 1].map(|at| lines.get(at).copied().unwrap_or_default());
            if let Some(is_goal) = title_of(line) {
                (title, is_open) = (Some(is_goal), false);
            } else if line.trim_matches(SEPARATORS).trim().is_empty() || line.starts_with("```") {
                is_open = false;
            } else if is_comment(line, near) || (at == 0 && is_separator_hint(line)) {
                continue;
            } else if let Some(rows) = self.on_one_line(line) {
                grids.push(Grid::new(rows, title.take()));
                is_open = false;
            } else {
                if !std::mem::replace(&mut is_open, true) {
                    grids.push(Grid::new(Vec::new(), title.take()));
                }
                grids.last_mut().into_iter().for_each(|grid| grid.rows.push(line));
            }
        }
        grids.iter_mut().for_each(Grid::take_heading);
        grids
    }

    /// The rows of a line that holds a whole grid. Beside a card may stand figures and a comment.
    fn on_one_line<'a>(&self, line: &'a str) -> Option<Vec<&'a str>> {
        let words = line
            .split(" #")
            .next()?
            .split([' ', '\t', ',', ';'])
            .map(|word| word.trim_matches('"'));
        let mut words =
            words.filter(|word| word.len() > 20 || !word.bytes().all(|byte| byte.is_ascii_digit()));
        match (words.next().and_then(card), words.next()) {
            (Some(rows), None) if self.rules.exit.is_some() => Some(rows),
            _ => line
                .contains('/')
                .then(|| line.split('/').map(str::trim).filter(|row| !row.is_empty()).collect()),
        }
    }

    fn drawing(
        &self,
        source: &Arc<str>,
        text: &str,
        Grid { rows, .. }: &Grid<'_>,
    ) -> Result<Drawing, InputError> {
        let locate = |cell: &str| cell.as_ptr().addr() - text.as_ptr().addr();
        let source = Source {
            text: source.clone(),
            offset: rows.first().map_or(0, |row| locate(row)),
            key: None,
        };
        let separator = SEPARATORS.into_iter().find(|&it| rows.iter().all(|row| row.contains(it)));
        let cells = match (separator, &rows[..]) {
            (Some(separator), _) => table(rows, separator),
            (None, [word])
                if self.rules.exit.is_some()
                    && !word.contains(' ')
                    && word.chars().count() > 12 =>
            {
                let cause =
                    format!("this card has {}, not 36", plural(word.chars().count(), "cell"));
                return Err(source.error_at(source.offset, &cause));
            }
            _ => cells_of(rows),
        };
        Drawing::read(source, &cells, locate, &self.rules)
    }
}

/// Where empty cells are written `.`, a separator at the end of every row makes no column.
fn table<'a>(rows: &[&'a str], separator: char) -> Vec<Vec<&'a str>> {
    let mut cells: Vec<_> = rows.iter().map(|row| fields(row, separator)).collect();
    let has_dots = cells.iter().any(|row| row.contains(&"."));
    while has_dots && cells.iter().all(|row| row.len() > 1 && row.last() == Some(&"")) {
        cells.iter_mut().for_each(|row| _ = row.pop());
    }
    cells
}

/// The cells between separators. One with nothing in it is empty.
fn fields(row: &str, separator: char) -> Vec<&str> {
    let row = row.strip_prefix('|').and_then(|row| row.strip_suffix('|')).unwrap_or(row);
    row.split(separator).map(|cell| cell.trim().trim_matches('"')).collect()
}

/// Whether a line that names the grid below it calls that a goal.
fn title_of(line: &str) -> Option<bool> {
    match line
        .trim_start_matches("# ")
        .trim_end_matches(SEPARATORS)
        .trim_end_matches(':')
        .to_lowercase()
        .as_str()
    {
        "goal" | "target" | "final" => Some(true),
        "start" | "layout" => Some(false),
        _ => None,
    }
}

/// The first line by which a CSV file tells Excel its separator.
fn is_separator_hint(line: &str) -> bool {
    line.strip_prefix("sep=").and_then(|rest| rest.strip_prefix(SEPARATORS)) == Some("")
}

/// A row in words may start with a wall too. It has an empty cell, ends in a wall, or is as long as
/// a row beside it.
fn is_comment(line: &str, near: [&str; 2]) -> bool {
    let words = |line: &str| line.split_whitespace().count();
    let is_row = line.split_whitespace().any(|word| word == ".") || line.ends_with('#');
    let is_like = |other: &str| {
        words(other) == words(line)
            && (!other.starts_with("# ") || other.ends_with('#') || other.contains(" ."))
    };
    line.starts_with("# ") && !is_row && !near.into_iter().any(is_like)
}

/// The error of a goal that stands in another text, where its line would mislead.
fn misfit(error: InputError) -> InputError {
    InputError::new(format!("the goal does not fit this layout: {}", error.cause()))
}

/// A line that `generate` wrote as JSON.
fn generated((number, line): (usize, &str)) -> Result<Puzzle, InputError> {
    #[derive(serde::Deserialize)]
    struct Keys {
        config: String,
    }
    let keys = serde_json::from_str::<Keys>(line)
        .map_err(|_| InputError::new("this is no JSON object with a `config`"));
    keys.and_then(|keys| Puzzle::from_toml(&keys.config))
        .map_err(|error| InputError::new(error.cause()).at_line(number))
}
