//! What the words above a board say of it: that it is a start, or a goal.

use super::is_in;
use super::lexer::{Kind, Line};
use crate::InputError;

const START: &str = "start|starting|begin|beginning|initial";
const GOAL: &str = "goal|target|desired|destination|objective";
/// These name a role in `Final state`, but not in `Final exam`.
const MAYBE_START: &str = "from|before|scrambled|shuffled|source|current|now|have";
const MAYBE_GOAL: &str = "final|end|ending|finish|solved|solution|to|after|result|want|reach|\
                          need|expected|should|into|→|↓|>";
/// Words that add nothing to a role.
const FILLERS: &str = "the|a|my|our|this|here|is|be|we|i|with|board|state|position|configuration|\
                       grid|puzzle|layout|arrangement|pattern|move|moves|int|let|const|var|np|array|\
                       what|it|look|like";

/// What a board is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is to be solved.
    Start,
    /// It is what other boards are to reach.
    Goal,
}

/// Words that may give a board a role.
#[derive(Clone, Copy, Debug)]
pub struct Caption<'a> {
    /// As they are written.
    pub text: &'a str,
    /// The role that they name, unless they name both.
    pub role: Option<Role>,
    /// They say nothing else.
    pub is_plain: bool,
    /// The word for the role has no other meaning.
    pub is_strong: bool,
    /// They are in a comment.
    pub is_comment: bool,
    /// They stand directly under one board, and apart from the next.
    pub is_below: bool,
}

impl<'a> Caption<'a> {
    /// The caption that `text` is, if it has a word for a role. `Target: 20 moves` has none.
    pub fn read(text: &'a str) -> Option<Self> {
        let head = &text[..text.floor_char_boundary(300)];
        let words = head.split(|c: char| !c.is_alphabetic() && !"→↓>".contains(c));
        let words = words.map(|word| word.trim_end_matches("State").trim_end_matches("Board"));
        let words: Vec<_> = words.filter(|it| !it.is_empty() && !is_in(FILLERS, it)).collect();
        let count = |list| words.iter().filter(|word| is_in(list, word)).count();
        let (strong, weak) = ([START, GOAL].map(count), [MAYBE_START, MAYBE_GOAL].map(count));
        let is_strong = strong != [0, 0];
        let value = text.split_once(':').map_or("", |it| it.1.trim_start_matches([' ', '*', '"']));
        let role = match if is_strong { strong } else { weak } {
            [0, 0] => return None,
            _ if value.starts_with(char::is_numeric) => return None,
            [0, _] => Some(Role::Goal),
            [_, 0] => Some(Role::Start),
            _ => None,
        };
        let is_plain = strong.iter().chain(&weak).sum::<usize>() == words.len();
        let is_strong = is_strong || is_plain && count("final") > 0;
        Some(Self { text, role, is_plain, is_strong, is_comment: false, is_below: false })
    }

    /// The caption of a line: its words, or for a row its label or a comment such as `# goal`.
    pub(super) fn of(line: &Line<'a>) -> Option<Self> {
        let comment = || Self::read(&line.whole[line.content().len()..]);
        let remark = || comment().filter(|it| it.is_plain && it.is_strong);
        match line.kind {
            Kind::Comment => comment().map(|caption| Self { is_comment: true, ..caption }),
            Kind::Row if line.text.len() == line.whole.len() => None,
            Kind::Row => Self::read(line.label()).or_else(remark),
            _ => Self::read(line.content()).or_else(remark),
        }
    }

    /// An error about these words.
    pub fn error(&self, problem: &str) -> InputError {
        InputError::about(self.text, problem)
            .with_help("write `Start` on the line above each puzzle, and `Goal` above its goal")
    }
}

/// The captions that do give a role, in a file of so many `boards`. Each comes with the number of
/// boards before it. A caption that could be meant in two ways is refused.
pub(super) fn roles<'a>(
    captions: &[(usize, Caption<'a>)],
    boards: usize,
) -> Result<Vec<(usize, Caption<'a>)>, InputError> {
    let above = || captions.iter().filter(|it| it.0 < boards).map(|it| it.1);
    let firm = || above().filter(|it| it.is_plain || it.is_strong);
    let has = |role| firm().any(|caption| caption.role == Some(role));
    let (has_start, has_goal, mut given) = (has(Role::Start), has(Role::Goal), Vec::new());
    let has_plain_goal = above().any(|it| it.is_plain && it.role == Some(Role::Goal));
    for &(board, caption) in captions {
        let Caption { role, is_plain, is_strong, is_comment, is_below, .. } = caption;
        let has_partner = if role == Some(Role::Goal) { has_start } else { has_goal };
        let is_sure = role.is_some() && (is_plain && is_strong || has_partner);
        let problem = match role {
            _ if board == boards && is_plain && is_strong => "has no board after it",
            // A last line may well be `Solved`, and a file's only board is a puzzle.
            _ if board == boards || boards == 1 => continue,
            _ if !is_sure && !is_plain && (!is_strong || is_comment && boards > 2) => continue,
            // The first board's title may speak of a goal that is captioned further down.
            Some(Role::Goal) if board == 0 && !is_plain && has_plain_goal => continue,
            _ if is_below => "could belong to the board above it or the one below",
            Some(role) if is_sure || boards == 2 && (role == Role::Start || board == 1) => {
                given.push((board, caption));
                continue;
            }
            Some(Role::Start) => continue,
            _ => "is unclear: it may mark the next board as a goal",
        };
        return Err(caption.error(problem));
    }
    Ok(given)
}
