//! What a file calls its boards: `goal = array([…])`, `{"board": […]}`, or a title `Goal`.
//!
//! Names are overwritten with spaces, so that the scanner sees only cells, at their old offsets.

use std::borrow::Cow;
use std::ops::Range;

use super::Boards;
use super::words::{cell, words};

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];
const GOAL: [&str; 3] = ["goal", "target", "final"];
const START: [&str; 3] = ["start", "starting", "initial"];
/// Words that may go with those, as in `The goal state`.
const NOUNS: [&str; 7] = ["the", "board", "state", "position", "configuration", "grid", "puzzle"];
/// How many bytes tell what a bracket or a line begins.
const LOOKAHEAD: usize = 200;
/// A shorter list after a name is more likely a size, a place or a score than a board.
const FEWEST_CELLS: usize = 4;

/// A text without its names.
pub(super) struct Unnamed<'a> {
    pub(super) text: Cow<'a, str>,
    /// Where each name stood that calls the next board the goal.
    pub(super) goals: Vec<usize>,
}

impl<'a> Unnamed<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut unnamed = Self { text: text.into(), goals: Vec::new() };
        if may_have_names(text) {
            unnamed.erase_names(text);
        }
        unnamed
    }

    fn erase_names(&mut self, text: &str) {
        // `wrappers` counts the open brackets of calls and objects. The next list's name, if it has
        // one, starts at `name`.
        let (mut at, mut name, mut wrappers, mut held_list) = (0, 0, 0, false);
        while let Some(&byte) = text.as_bytes().get(at) {
            if at == name && wrappers == 0 {
                self.erase_title(text, at);
            }
            match byte {
                b'#' if wrappers == 0 => at = line_end(text, at) - 1,
                b'\n' if wrappers == 0 => name = at + 1,
                b'[' | b'(' | b'{' if opens_wrapper(text, at) => wrappers += 1,
                b'[' | b'(' | b'{' if opens_list(ahead(text, at + 1)) => {
                    if wrappers > 0 || is_name(&text[name..at]) {
                        self.erase(name..at, names_goal(&text[name..at]));
                    }
                    at = list_end(text, at) - 1;
                    (name, held_list) = (at + 1, wrappers > 0);
                }
                b'[' | b'(' | b'{' if wrappers > 0 => wrappers += 1,
                b']' | b')' | b'}' if wrappers > 0 => {
                    wrappers -= 1;
                    // An object with no list is left for the scanner to skip or refuse aloud.
                    if wrappers == 0 && std::mem::take(&mut held_list) {
                        self.erase(name..at + 1, false);
                        name = at + 1;
                    }
                }
                _ => {}
            }
            at += 1;
        }
    }

    /// Erases `Goal` or `Start:` at `start`, alone on its line or with a board after the colon.
    fn erase_title(&mut self, text: &str, start: usize) {
        let line = ahead(text, start).split(['\n', '#']).next().unwrap_or_default();
        let (title, rest) = line.split_once([':', '=']).unwrap_or((line, ""));
        if title.contains(|c: char| c.is_ascii_digit()) {
            return;
        }
        let is_in = |list: &[&str], word: &str| list.iter().any(|it| it.eq_ignore_ascii_case(word));
        let parts = title.split(|c: char| !c.is_alphabetic());
        let named: Vec<_> = parts.filter(|word| !word.is_empty() && !is_in(&NOUNS, word)).collect();
        let is_goal = !named.is_empty() && named.iter().all(|word| is_in(&GOAL, word));
        let is_start = matches!(named[..], [word] if is_in(&START, word));
        // `Target: 20 moves` is an ordinary title, and a list is dealt with at its bracket.
        let has_cells = || {
            let is_row = words(rest).count() >= 3 && words(rest).all(|word| cell(word).is_some());
            let is_board =
                || rest.trim().len() >= FEWEST_CELLS && Boards::read_cells(rest, None).is_ok();
            !rest.contains(OPENERS) && (is_row || is_board())
        };
        if (is_goal || is_start) && (rest.trim().is_empty() || has_cells()) {
            self.erase(start..start + line.len() - rest.len(), is_goal);
        }
    }

    fn erase(&mut self, range: Range<usize>, is_goal: bool) {
        self.goals.extend(is_goal.then_some(range.start));
        let space = |byte| if byte == b'\n' { '\n' } else { ' ' };
        let spaces: String =
            self.text.as_bytes()[range.clone()].iter().copied().map(space).collect();
        self.text.to_mut().replace_range(range, &spaces);
    }
}

pub(super) fn may_have_names(text: &str) -> bool {
    // A fold, unlike `any`, is vectorised.
    text.bytes().fold(false, |any, byte| any | byte.is_ascii_alphabetic())
}

fn ahead(text: &str, from: usize) -> &str {
    &text[from..text.floor_char_boundary(from + LOOKAHEAD)]
}

fn line_end(text: &str, from: usize) -> usize {
    text[from..].find('\n').map_or(text.len(), |end| from + end)
}

/// Whether the bracket at `at` is that of a call round a list, of an object, or of a list of those.
fn opens_wrapper(text: &str, at: usize) -> bool {
    let (before, rest) = (&text[..at], ahead(text, at));
    let is_call = before.ends_with(char::is_alphabetic)
        && rest.strip_prefix('(').is_some_and(|inside| inside.trim_start().starts_with(OPENERS));
    let object = rest.trim_start_matches(|c: char| c == '[' || c.is_whitespace()).strip_prefix('{');
    let key = object.and_then(|inside| inside.split_once(':')).map(|parts| parts.0);
    is_call || key.is_some_and(|key| key.contains(char::is_alphabetic) && !key.contains(OPENERS))
}

/// Whether what follows a bracket is a nested list, or a flat one of mostly cells.
fn opens_list(inside: &str) -> bool {
    let flat = inside.split(CLOSERS).next().unwrap_or_default();
    let cells = words(flat).filter(|word| cell(word).is_some()).count();
    inside.trim_start().starts_with(OPENERS)
        || (cells + 1 >= FEWEST_CELLS && words(flat).count() >= FEWEST_CELLS)
}

/// The offset after the bracket that closes the one at `at`.
fn list_end(text: &str, mut at: usize) -> usize {
    let mut depth = 0;
    while let Some(&byte) = text.as_bytes().get(at) {
        at = if byte == b'#' { line_end(text, at) } else { at + 1 };
        depth +=
            i64::from(OPENERS.contains(&byte.into())) - i64::from(CLOSERS.contains(&byte.into()));
        if depth == 0 {
            break;
        }
    }
    at
}

/// Whether the text before a list is `name =`, `name:` or the name of a call.
fn is_name(before: &str) -> bool {
    let first = before.trim_start_matches([' ', '\t', ',', ';', '>', '"']);
    first.starts_with(char::is_alphabetic)
        && (first.contains('=')
            || first.trim_end().ends_with(':')
            || first.ends_with(char::is_alphabetic))
}

/// Whether the variable or key that `name` ends in is the goal. In `final int[][] start =` it is not.
fn names_goal(name: &str) -> bool {
    let name = name.split_once('=').map_or(name, |parts| parts.0);
    let name = name.rsplit_once(':').map_or(name, |parts| parts.0).to_lowercase();
    let mut words = name.rsplit(|c: char| !c.is_alphabetic());
    let last = words.find(|word| !word.is_empty() && !NOUNS.contains(word));
    let rest = |goal| last?.strip_prefix(goal);
    GOAL.into_iter().filter_map(rest).any(|rest| rest.is_empty() || NOUNS.contains(&rest))
}
