//! The config of a puzzle: its goal, and its moves or its links.

use std::collections::BTreeMap;

use puzzle_toolkit_core::group::{Perm, identity};
use puzzle_toolkit_core::text::{self, offset, plural};
use puzzle_toolkit_core::{InputError, config, fault, limits};
use serde::Deserialize;
use toml::{Spanned, Value};

use super::Result;
use super::goal::is_name;
use crate::board::Board;
use crate::rules::{Goal, Rules};

const SLIDES: &str =
    r#"write slides = "grid", slides = "torus", or pairs of cells: slides = [[1, 2], [2, 3]]"#;
const CYCLES: &str = "write cycles of cells in brackets, as in (1 2 3)(4 5)";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    #[serde(rename = "puzzle")]
    _puzzle: String,
    title: Option<String>,
    goal: Option<Spanned<String>>,
    start: Option<Spanned<String>>,
    moves: Option<Spanned<BTreeMap<Spanned<String>, Spanned<Value>>>>,
    inverses: Option<Spanned<bool>>,
    slides: Option<Spanned<Value>>,
}

/// What a config holds.
#[derive(Clone, Debug)]
pub struct Config {
    /// The goal and the moves.
    pub rules: Rules,
    /// A line that describes the puzzle.
    pub title: Option<String>,
    /// A board to solve.
    pub start: Option<Board>,
}

impl Config {
    /// Reads a config with `puzzle = "permutation"`. An error points at the word at fault.
    pub fn from_toml(text: &str) -> Result<Self> {
        Self::parse(text).map_err(|error| error.located_in(text))
    }

    /// Whether `text` is a config, and not a board: it has the key `puzzle`, with a word for a value.
    pub fn is_toml(text: &str) -> bool {
        let mut entries = text.lines().filter_map(|line| line.split_once('='));
        entries.any(|(key, value)| {
            text::words(key).eq(["puzzle"])
                && text::words(value).next().is_some_and(|it| it.len() > 4 && is_name(it))
        })
    }

    /// Tiles that slide on the grid of `goal`.
    pub fn on_grid(goal: &str) -> Result<Self> {
        let goal = Goal::read(goal, true).map_err(|error| error.located_in(goal))?;
        let links = goal.shape.neighbours(false);
        Ok(Self { rules: Rules::with_links(goal, links), title: None, start: None })
    }

    /// The same moves with another goal, which has the same cells and holes. The start is kept if it
    /// has the labels of that goal.
    pub fn with_goal(mut self, text: &str) -> Result<Self> {
        let read =
            Goal::read(text, self.rules.has_blank()).map_err(|error| error.located_in(text))?;
        let (old, is_list) = (&self.rules.goal, read.shape.places.len() == read.shape.cols);
        if read.shape != old.shape && !(is_list && read.board.len() == old.board.len()) {
            let help = "draw it like the config's goal, or list it without the holes";
            return Err(
                InputError::new("this goal does not have the cells of the config").with_help(help)
            );
        }
        let goal = Goal { shape: old.shape.clone(), ..read };
        let relabelled = |start: Board| goal.boards(&old.listed(&start)).ok()?.boards.pop();
        self.start = self.start.and_then(relabelled);
        self.rules.goal = goal;
        Ok(self)
    }

    fn parse(text: &str) -> Result<Self> {
        if text.len() > limits::CONFIG_BYTES {
            return Err(InputError::new("a config is larger than the limit of 0.5 MiB"));
        }
        let Keys { title, goal, start, moves, inverses, slides, .. } =
            config::parse_for("permutation", text).map_err(|error| {
                let is_stray_move = error.cause().starts_with("unknown key")
                    && text.contains("\"(")
                    && !text.contains("moves");
                if is_stray_move {
                    error.with_help("put a line [moves] above the moves")
                } else {
                    error
                }
            })?;
        let missing = InputError::new("the key `goal` is missing")
            .with_help("draw the solved board under that key");
        let goal = goal.ok_or(missing)?;
        let read_goal = |has_blank| within(text, &goal, |grid| Goal::read(grid, has_blank));
        let rules = match (moves, slides) {
            (Some(_), Some(slides)) => {
                let error = fault!(&text[slides.span()], "there are both `moves` and `slides`");
                return Err(error.with_help(
                    "keep `slides` if tiles slide into a blank, and `moves` otherwise",
                ));
            }
            (None, None) => {
                let error = InputError::new("there are neither `moves` nor `slides`");
                return Err(error.with_help(
                    r#"add a table [moves] with lines such as A = "(1 2 3)", or slides = "grid""#,
                ));
            }
            (None, Some(slides)) => {
                if let Some(inverses) = inverses.filter(|it| !it.get_ref()) {
                    let error = fault!(&text[inverses.span()], "a slide can always be undone");
                    return Err(error.with_help("remove `inverses`"));
                }
                let goal = read_goal(true)?;
                let links = links(&text[slides.span()], slides.get_ref(), &goal)?;
                Rules::with_links(goal, links)
            }
            (Some(moves), None) => {
                let goal = read_goal(false)?;
                let moves = named_moves(text, moves, goal.board.len())?;
                Rules::with_moves(goal, moves, inverses.is_none_or(Spanned::into_inner))
            }
        };
        let one_board = |grid: &str| match rules.goal.boards(grid)? {
            read if read.boards.len() == 1 && read.notes.is_empty() => Ok(read.boards[0].clone()),
            _ => Err(fault!(grid, "`start` must be one board, and nothing else")),
        };
        let start = start.map(|start| within(text, &start, one_board)).transpose()?;
        Ok(Self { rules, title, start })
    }
}

/// Reads the string `value` where it stands in `text`, so that an error can point into it. One with
/// escapes does not stand there, and its errors point at its start.
fn within<T>(text: &str, value: &Spanned<String>, read: impl Fn(&str) -> Result<T>) -> Result<T> {
    let (source, value) = (&text[value.span()], value.get_ref());
    match source.find(value) {
        Some(at) => read(&source[at..at + value.len()]),
        None => read(&text::decode(value.clone().into_bytes())?).map_err(|error| error.at(source)),
    }
}

fn cell(word: &str, cells: usize) -> Result<u8> {
    let help = format!(
        "the goal has {}, numbered from 1 in reading order without the holes; put spaces between the numbers",
        plural(cells, "cell")
    );
    match word.parse::<usize>() {
        Ok(number) if (1..=cells).contains(&number) => Ok((number - 1) as u8),
        _ => Err(fault!(word, "there is no cell {}", text::excerpt(word)).with_help(help)),
    }
}

fn named_moves(
    text: &str,
    moves: Spanned<BTreeMap<Spanned<String>, Spanned<Value>>>,
    cells: usize,
) -> Result<Vec<(String, Perm)>> {
    let table = &text[moves.span()];
    let mut moves: Vec<_> = moves.into_inner().into_iter().collect();
    moves.sort_by_key(|(name, _)| name.span().start);
    if let Some((name, _)) = moves.get(limits::PERMUTATION_MOVES) {
        return Err(fault!(
            &text[name.span()],
            "more than the limit of {} moves",
            limits::PERMUTATION_MOVES
        ));
    } else if moves.is_empty() {
        return Err(
            fault!(table, "there are no moves").with_help(r#"add lines such as A = "(1 2 3)""#)
        );
    }
    let read = |(name, cycles): (Spanned<String>, Spanned<Value>)| {
        let key = &text[name.span()];
        if ["start", "goal", "title", "inverses", "slides"].contains(&key) {
            return Err(InputError::about(key, "is inside the table of moves")
                .with_help("put it above the line [moves]"));
        } else if !is_name(&name.get_ref().replace(['-', '+'], "_")) {
            let help = format!(
                "a name has up to {} letters and digits; `A'` is the inverse of `A` already",
                limits::PIECE_NAME
            );
            return Err(InputError::about(key, "is not a valid move name").with_help(help));
        }
        let unquoted = || {
            InputError::about(&text[cycles.span()], "is not a cycle")
                .with_help(r#"write it as "(1 2 3)""#)
        };
        let cycles =
            Spanned::new(cycles.span(), cycles.get_ref().as_str().ok_or_else(unquoted)?.to_owned());
        Ok((name.into_inner(), within(text, &cycles, |cycles| permutation(cycles, cells))?))
    };
    moves.into_iter().map(read).collect()
}

/// What cycles such as `(1 2 3)(4, 5)` do.
fn permutation(text: &str, cells: usize) -> Result<Perm> {
    let (mut perm, mut is_named) = (identity(cells), [false; 256]);
    let is_gap = |c: char| c.is_whitespace() || c == ',';
    for part in text
        .trim_end_matches(is_gap)
        .split_inclusive(')')
        .chain(text.trim().is_empty().then_some(text))
    {
        let part = part.trim_start_matches(is_gap);
        let Some(inside) = part
            .strip_prefix('(')
            .and_then(|rest| rest.strip_suffix(')'))
            .filter(|it| !it.contains('('))
        else {
            return Err(InputError::about(part, "is not a cycle").with_help(CYCLES));
        };
        let mut cycle = Vec::new();
        for word in inside.split(is_gap).filter(|word| !word.is_empty()) {
            let cell = cell(word, cells)?;
            if std::mem::replace(&mut is_named[usize::from(cell)], true) {
                let help = "list each cell once; a cycle returns to its first cell automatically";
                return Err(fault!(word, "this move names cell {word} twice").with_help(help));
            }
            cycle.push(cell);
        }
        for (&from, &to) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
            perm[usize::from(to)] = from;
        }
    }
    Ok(perm)
}

/// The links that `slides` gives. `source` is how it is written.
fn links(source: &str, slides: &Value, goal: &Goal) -> Result<Vec<[u8; 2]>> {
    let wrong = || InputError::about(source, "is not a valid value for `slides`").with_help(SLIDES);
    let pairs = match slides {
        Value::String(name) if name == "grid" || name == "torus" => {
            return Ok(goal.shape.neighbours(name == "torus"));
        }
        Value::Array(pairs) if pairs.len() > limits::PERMUTATION_MOVES => {
            return Err(fault!(
                source,
                "more than the limit of {} links",
                limits::PERMUTATION_MOVES
            ));
        }
        Value::Array(pairs) => pairs,
        _ => return Err(wrong()),
    };
    // The values have no places of their own, so each is looked for after the one before.
    let mut rest = source;
    let mut end = |value: &Value| {
        let number = value.as_integer().ok_or_else(wrong)?.to_string();
        let word = rest.find(&number).map_or(rest, |at| &rest[at..at + number.len()]);
        rest = &source[offset(source, word) + word.len().min(number.len())..];
        cell(&number, goal.board.len()).map(|cell| (cell, word)).map_err(|error| error.at(word))
    };
    let link = |pair: &Value| {
        let Some([a, b]) = pair.as_array().map(Vec::as_slice) else { return Err(wrong()) };
        match (end(a)?, end(b)?) {
            ((a, _), (b, word)) if a == b => Err(fault!(word, "this links cell {word} to itself")),
            ((a, _), (b, _)) => Ok([a, b]),
        }
    };
    pairs.iter().map(link).collect()
}
