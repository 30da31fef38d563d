//! A guess and its answer on a line. The answer is found first, and the guess is what stands before
//! it, so digits that are pegs cannot be taken for digits that are counts.

use puzzle_toolkit_core::limits::PEGS;
use puzzle_toolkit_core::text::{is_in, numbering, offset, whole_number};

use super::Context;
use super::answer::{FILLERS, Label, Part, labelled, stem};
use super::guess::{after, is_numeric, span, words};

/// What people put before the number of a row, or before a guess.
pub(super) const ROW_WORDS: &str = "guess|turn|round|row|try|tried|attempt|clue|move|hint|no|nr|id";
/// What they put before the number of a game.
pub(super) const GAME_WORDS: &str = "game|puzzle|riddle|test|case|problem|level|exercise|task";

pub(super) struct Found<'a> {
    /// A number before the guess, and whether a mark or a header says that it is the row's.
    pub(super) number: Option<usize>,
    pub(super) is_marked: bool,
    pub(super) guess: &'a str,
    pub(super) parts: Vec<Part>,
}

impl Context<'_> {
    /// The clues that all of `line` is, or none. In `123: 1 bull` the number is the guess.
    pub(super) fn clues<'a>(self, line: &'a str) -> Vec<Found<'a>> {
        let read = |mut text: &'a str| {
            let mut all = Vec::new();
            while !text.is_empty() {
                let (clue, rest) = self.clue(text)?;
                text = rest;
                all.push(clue);
            }
            Some(all)
        };
        let numbered = numbering(line).and_then(|(number, rest)| {
            let mut all = read(rest)?;
            (all[0].number, all[0].is_marked) = (Some(number), true);
            Some(all)
        });
        numbered.or_else(|| read(line)).unwrap_or_default()
    }

    /// The first clue of `text`, and what follows if that may be another.
    pub(super) fn clue<'a>(self, text: &'a str) -> Option<(Found<'a>, &'a str)> {
        let all: Vec<_> = words(text).take(PEGS + 20).collect();
        (1..=all.len()).filter(|&end| self.width(all[end - 1]).is_some()).find_map(|end| {
            let (parts, rest) = self.answer(after(text, all[end - 1]))?;
            let found = self.guess(text, &all[..end])?;
            // In `Z P M B 2`, the last peg is no label.
            let is_peg = |word: &&str| !is_numeric(word) && self.width(word).is_some();
            let goes_on = self.width(all[end - 1]) == Some(1) && all.get(end).is_some_and(is_peg);
            (!goes_on || self.is_whole(found.guess)).then_some((Found { parts, ..found }, rest))
        })
    }

    /// The guess that `line` is, perhaps with its black number, where the answer goes on below.
    pub(super) fn unanswered<'a>(self, line: &'a str) -> Option<Found<'a>> {
        let (number, text) = numbering(line).map_or((None, line), |it| (Some(it.0), it.1));
        let all: Vec<_> = words(text).take(PEGS + 20).collect();
        let with_black = all.split_last().and_then(|(last, rest)| {
            let is_run = |it: &Found<'_>| self.width(it.guess) > Some(2) || self.is_whole(it.guess);
            Some(Found {
                parts: vec![(whole_number(last)?, None)],
                ..self.guess(text, rest).filter(is_run)?
            })
        });
        let found = with_black.or_else(|| self.guess(text, &all))?;
        let lead = &text[..offset(text, found.guess)];
        let is_plain = words(lead).all(|word| is_in(ROW_WORDS, word) || is_numeric(word));
        // A title may spell a code by chance.
        let is_word = self.width(found.guess) > Some(1) && is_capitalised(found.guess);
        let is_plain = is_plain && (!is_word || self.is_like_a_guess(found.guess));
        is_plain.then_some(Found {
            number: number.or(found.number),
            is_marked: number.is_some(),
            ..found
        })
    }

    /// The answer that `text` starts with, and what follows if that may be another clue.
    pub(super) fn answer(self, text: &str) -> Option<(Vec<Part>, &str)> {
        let is_padded = |word: &str| word.starts_with('0') && self.rules.palette().has_digits();
        let is_count = |word: &&str| !is_padded(word) || word.split('.').next() == Some("0");
        let mut all = words(text).skip_while(|word| is_in(FILLERS, word));
        let numbers: Vec<_> = all.by_ref().take(self.numbers()).filter(is_count).collect();
        let part = |word: &&str| Some((whole_number(word).filter(|&it| it <= PEGS)?, None));
        let parts: Vec<_> = numbers.iter().filter_map(part).collect();
        let labelled = || labelled(text).map(|parts| (parts, ""));
        let Some(last) = numbers.get(self.numbers() - 1).filter(|_| parts.len() == numbers.len())
        else {
            return labelled();
        };
        let (Some(next), rest) = (all.next(), after(text, last)) else { return Some((parts, "")) };
        let is_label = |word: &str| word.len() == 1 || Label::of(&stem(word)).is_some();
        let is_remark = |it: &str| !it.contains(char::is_numeric) && !self.is_like_a_guess(it);
        let is_remark = words(rest).all(is_remark)
            && !is_label(next)
            && !words(rest).any(|it| it.len() > 1 && is_label(it));
        let is_clue =
            self.width(next) > Some(if self.rules.palette().has_digits() { 2 } else { 0 });
        let bare = || (is_remark || is_clue).then_some((parts, if is_remark { "" } else { rest }));
        if is_numeric(next) { bare() } else { labelled().or_else(bare) }
    }

    /// The guess that `all` end with, unless the words before it could change the answer.
    fn guess<'a>(self, text: &'a str, all: &[&'a str]) -> Option<Found<'a>> {
        let is_lead = |word: &str| is_in(ROW_WORDS, word) || is_in(GAME_WORDS, word);
        // With many colours, `Turn` spells a code.
        let width = |it: &str| self.width(it).filter(|_| !(is_capitalised(it) && is_lead(it)));
        let (mut pegs, mut start) = (width(all.last()?)?, all.len() - 1);
        let is_spaced = pegs == 1;
        while let Some(more) = start.checked_sub(1).and_then(|before| width(all[before])) {
            let is_row_number = self.length == Some(pegs) && start == 1 && is_numeric(all[0]);
            let is_wanted = self.length >= Some(pegs + more) && !is_numeric(all[start - 1]);
            if !(is_spaced && more == 1 && !is_row_number || is_wanted) {
                break;
            }
            (start, pegs) = (start - 1, pegs + more);
        }
        let (lead, guess) = (&all[..start], span(text, &all[start..]));
        let numbers: Vec<_> = lead.iter().filter(|word| is_numeric(word)).collect();
        let is_lost = |word: &&str| {
            let is_label = word.len() > 1 && Label::of(&stem(word)).is_some();
            let is_guess = width(word) == Some(pegs.max(3)) && !word.contains(char::is_lowercase);
            is_label && !numbers.is_empty()
                || is_guess
                || labelled(word).is_some() && !is_lead(word)
        };
        // Among single pegs, a strange word is likelier a mistyped one.
        let is_slip = |word: &&str| {
            let is_pegs = width(word).is_some() && !word.contains(char::is_lowercase);
            let is_doubtful =
                (is_spaced || is_pegs) && self.length != Some(pegs) || is_spaced && word.len() == 1;
            let is_set_off = is_lead(word) || after(text, word).starts_with(':');
            is_doubtful
                && !is_numeric(word)
                && (is_pegs || word.contains(char::is_alphabetic) && !is_set_off)
        };
        // `Spring 2025 - 1/2` may be a title.
        let is_dated = |word: &&str| {
            is_year(guess)
                && !is_numeric(word)
                && !is_lead(word)
                && !after(text, word).starts_with(':')
        };
        let is_doubtful =
            lead.iter().any(is_lost) || lead.last().is_some_and(|it| is_slip(it) || is_dated(it));
        let number = numbers.first().and_then(|word| whole_number(word.trim_start_matches('#')));
        let found = Found { number, is_marked: false, guess, parts: Vec::new() };
        (numbers.len() < 2 && !is_doubtful).then_some(found)
    }
}

pub(super) fn is_year(word: &str) -> bool {
    word.len() == 4 && matches!(whole_number(word), Some(1900..2100))
}

fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase)
}
