//! A guess and its answer on a line.

use puzzle_toolkit_core::limits::PEGS;
use puzzle_toolkit_core::text::{after, has_word, is_in, numbering, whole_number};

use super::Context;
use super::answer::{FILLERS, Label, Part, labelled, stem};
use super::guess::{is_numeric, span, words};
use super::prose::is_year;

/// What people put before the number of a row, or before a guess.
pub(super) const ROW_WORDS: &str =
    "guess|guessed|turn|round|row|try|tried|attempt|clue|move|hint|no|nr|id";

/// Those that a number follows.
const TURNS: &str = "turn|round|row|attempt|clue|move|hint";

pub(super) struct Found<'a> {
    /// A number before the guess, and whether a mark or a header says that it is the row's.
    pub(super) number: Option<(usize, bool)>,
    pub(super) guess: &'a str,
    /// What is missing may stand on the next lines.
    pub(super) parts: Vec<Part>,
}

impl Context<'_> {
    /// The clues that all of `line` is, or none.
    pub(super) fn clues(self, line: &str) -> Vec<Found<'_>> {
        // In `123: 1 0` the number is the guess.
        let [first, second] = [0, 1].map(|nth| words(line).nth(nth).unwrap_or_default());
        let is_guess = self.width(first) > Some(2) && (self.is_guess(first) || second.len() < 3);
        let turn = whole_number(second).filter(|_| second.len() < 3 && is_in(TURNS, first));
        let turn = || Some((turn?, after(line, second)));
        let (number, mut text) = numbering(line).filter(|_| !is_guess).or_else(turn).unzip();
        let mut all = Vec::new();
        while let Some((clue, rest)) = self.clue(text.unwrap_or(line)) {
            let marked = number.filter(|_| all.is_empty()).map(|number| (number, true));
            if marked.is_some() && clue.number.is_some() {
                break;
            }
            all.push(Found { number: marked.or(clue.number), ..clue });
            if text.insert(rest).is_empty() {
                return all;
            }
        }
        Vec::new()
    }

    /// The first clue of `text`, and what follows if that may be another. Its guess is the first words
    /// that spell a code, have an answer after them, and nothing that matters before.
    fn clue(self, text: &str) -> Option<(Found<'_>, &str)> {
        let all: Vec<_> = words(text).take(PEGS + 20).collect();
        (0..all.len()).find_map(|start| {
            let (mut widths, mut pegs) = (all[start..].iter().map_while(|it| self.width(it)), 0);
            let last = start + widths.position(|it| (pegs += it, pegs == self.rules.length()).1)?;
            // A number beside a run of digits is no part of it.
            (last == start || pegs == last + 1 - start || !is_numeric(all[start])).then_some(())?;
            let (parts, rest) = self.answer(after(text, all[last]))?;
            let (numbers, lead): (Vec<_>, Vec<&str>) =
                all[..start].iter().partition(|it| is_numeric(it));
            let number = match numbers[..] {
                [] => None,
                [word] if word.len() < 3 || !self.is_like_a_guess(word) => {
                    Some((whole_number(word.trim_matches('#'))?, false))
                }
                _ => return None,
            };
            let clue = Found { number, guess: span(text, &all[start..=last]), parts };
            self.may_follow(text, &lead, &clue).then_some((clue, rest))
        })
    }

    /// Whether the words `lead` of `text` can stand before `clue` without being a part of it.
    fn may_follow(self, text: &str, lead: &[&str], Found { guess, parts, .. }: &Found<'_>) -> bool {
        let is_known = |word: &&str| has_word(ROW_WORDS, word);
        let is_harmless = |word: &&str| is_known(word) || !self.matters(word);
        if parts.len() < self.numbers() && parts.iter().all(|part| part.1.is_none()) {
            // With no answer beside it, a title may spell a code by chance.
            let is_cased =
                guess.starts_with(char::is_uppercase) && guess.contains(char::is_lowercase);
            let is_title = is_cased && self.is_guess(guess) && !self.is_like_a_guess(guess);
            let is_led = lead.last().is_none_or(is_known) && lead.iter().all(is_harmless);
            return is_led && (!is_title || self.rules.length() == 1);
        }
        // Before single pegs, a strange word is likelier a mistyped one. A year may end a title.
        let is_spaced = !self.is_guess(guess) || self.rules.length() == 1;
        let is_unsure = is_spaced && self.is_open || is_year(guess);
        let is_set_off = |word: &&str| {
            after(text, word).starts_with(':')
                || !is_unsure && word.len() > 1 && self.width(word) != Some(1)
        };
        lead.iter().all(is_harmless)
            && lead.last().is_none_or(|word| is_known(word) || is_set_off(word))
    }

    /// The answer that `text` starts with, or as much as it has. Then what follows, if that may be
    /// another clue.
    pub(super) fn answer(self, text: &str) -> Option<(Vec<Part>, &str)> {
        if let Some(parts) = labelled(text) {
            return Some((parts, ""));
        }
        let mut all = words(text).skip_while(|word| is_in(FILLERS, word));
        let numbers: Vec<_> = all.by_ref().take(self.numbers()).collect();
        // Among digits, `01` is no count but pegs.
        let is_pegs = |word: &str| word.starts_with('0') && self.width(word) > Some(1);
        let count =
            |it: &&str| Some((whole_number(it).filter(|&n| n <= PEGS && !is_pegs(it))?, None));
        let parts = numbers.iter().map(count).collect::<Option<_>>()?;
        let Some(next) = all.next() else { return Some((parts, "")) };
        let rest = after(text, numbers.last()?);
        let is_remark = words(rest).all(|it| !it.contains(char::is_numeric) && !self.matters(it));
        let is_clue = self.width(next) > Some(2 * usize::from(is_numeric(next)));
        if is_remark && next.len() > 1 {
            Some((parts, ""))
        } else {
            is_clue.then_some((parts, rest))
        }
    }

    /// Whether `word` could be a part of a guess or of an answer, and so cannot be in a remark.
    fn matters(self, word: &str) -> bool {
        let is_label = word.len() > 1 && Label::of(&stem(word)).is_some();
        let is_pegs = self.width(word) > Some(1) && !word.contains(char::is_lowercase);
        is_label || is_pegs || labelled(word).is_some() || self.is_like_a_guess(word)
    }
}
