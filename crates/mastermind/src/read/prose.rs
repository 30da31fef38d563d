//! Telling prose from a mistyped clue. Prose is skipped, so any doubt is an error.

use puzzle_toolkit_core::text::{excerpt, is_date, is_in, whole_number};
use puzzle_toolkit_core::{Advice, InputError, Setting};
use unicode_segmentation::UnicodeSegmentation;

use super::answer::{labelled, stem};
use super::clue::{GAME_WORDS, is_capitalised};
use super::guess::{after, is_numeric, pegs, span, words};
use super::{Context, Result};

const MONTHS: &str = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec";
/// After one of these, a code that ends a short line is the secret.
const SECRET: &str = "secret|answer|solution|solved|code";

impl Context<'_> {
    /// Whether `word` is a code, or is in capitals or digits and one slip from a code.
    pub(super) fn is_like_a_guess(self, word: &str) -> bool {
        let is_peg = |symbol: &&str| self.rules.palette().find_run(symbol).is_ok();
        let symbols = word.graphemes(true).take(200);
        let (good, all) = (symbols.clone().filter(is_peg).count(), symbols.count());
        // With many colours, a word in lower case spells a code by chance.
        let is_quiet = word.contains(char::is_lowercase);
        let slips = all - good + all.abs_diff(self.rules.length()) + usize::from(is_quiet);
        good > 1 && slips <= 1 && !(is_quiet && self.rules.colours() > 10)
    }

    /// Checks that `line`, which holds no clue, could not be meant as one. `below` is the next.
    pub(super) fn check_prose(self, line: &str, below: &str) -> Result<()> {
        let pieces = line.split([' ', '\t', ',', ';']).filter(|piece| !is_date(piece));
        let mut all: Vec<_> = pieces.flat_map(words).take(200).collect();
        let has = |list| words(line).take(200).any(|word| is_in(list, &stem(word)));
        let is_month =
            |word: &str| word.get(..3).is_some_and(|it| is_in(MONTHS, it)) || word == "©";
        let is_dated =
            all.iter().any(|word| is_month(word) && word.contains(|c: char| !c.is_uppercase()));
        all.retain(|word| !is_dated || !matches!(whole_number(word), Some(1900..2200)));
        let is_title = |word| is_in(GAME_WORDS, word) || is_in("page", word);
        // The number in `Puzzle 123` is no guess.
        if matches!(all[..], [.., word, number] if is_title(word) && is_numeric(number)) {
            all.pop();
        }
        let denies = has("no|not|without") && has("repeat|repeated|duplicate");
        if self.rules.repeats() && (denies || has("all") && has("different|distinct")) {
            let advice = "give " + Setting::new("no-repeats") + ", or put # before the line";
            return Err(InputError::about(line, "differs from the rules").with_advice(advice));
        }
        let length = self.rules.length();
        let is_small = |word: &&str| whole_number(word).is_some_and(|number| number <= length);
        let singles = all.iter().filter(|it| self.width(it) == Some(1) && !is_numeric(it)).count();
        let is_answered = |(at, word): (usize, &&str)| {
            let is_sized = word.chars().count() == length && !word.contains(char::is_lowercase);
            let is_near = !is_capitalised(word) && self.is_like_a_guess(&word.to_uppercase());
            let is_near = is_near || is_sized || singles > 1;
            let numbers = all[at + 1..].iter().take_while(|word| is_small(word)).count();
            let parts = numbers.max(labelled(after(line, word)).map_or(0, |parts| parts.len()));
            parts + usize::from(is_near) > 1
                || is_sized && all.len() == 1 && is_small(&below.trim())
        };
        let is_guess = |word: &&str| {
            let head = word.trim_end_matches(|c: char| c.is_ascii_digit() || "+●○".contains(c));
            self.is_like_a_guess(head)
                || self.is_like_a_guess(word) && (word.len() >= length || all[0] == *word)
        };
        let is_spelled = all.iter().filter(|it| self.width(it) == Some(1)).count() >= length.max(3);
        let is_secret = has(SECRET) && all.len() < 5 + singles && !is_small(&below.trim());
        let is_clue = all.iter().enumerate().any(is_answered)
            || !is_secret && !has("colour|color") && (is_spelled || all.iter().any(is_guess))
            || !line.contains(char::is_alphabetic) && all.iter().any(|word| is_numeric(word));
        if is_clue { Err(self.fault(line, &all).at(all[0])) } else { Ok(()) }
    }

    /// Why the words `all` of `line` are no clue.
    fn fault(self, line: &str, all: &[&str]) -> InputError {
        let palette = self.rules.palette();
        let start = all.iter().take_while(|word| is_numeric(word) && !palette.has_digits()).count();
        let Some(first) = all.get(start) else { return self.stray(all[0]) };
        let is_peg = |word: &&&str| palette.has_digits() || !is_numeric(word);
        let spaced: Vec<_> =
            all[start..].iter().take(self.rules.length()).take_while(is_peg).copied().collect();
        let guess = match all
            .iter()
            .find(|word| self.width(word) > Some(1) && self.is_like_a_guess(word))
        {
            None if spaced.iter().any(|it| self.width(it) == Some(1) && !is_numeric(it)) => {
                span(line, &spaced)
            }
            found => found.unwrap_or(first),
        };
        let cause = match line.contains("a)") {
            true => "a) and b) could be black and white, or white and black".to_owned(),
            false => format!("{} is a guess, but its answer cannot be read", excerpt(guess)),
        };
        pegs(palette, self.length, guess).err().unwrap_or_else(|| self.unclear(cause))
    }

    /// The error for a `number` in the place of a guess.
    pub(super) fn stray(self, number: &str) -> InputError {
        let (cause, palette) =
            (format!("{} stands where a guess should", excerpt(number)), self.rules.palette());
        if number.len() < 3 || palette.has_digits() {
            return self.unclear(cause);
        }
        let lead = format!("the colours are {}, not digits; for digits, use ", palette.symbols());
        let [ten, six] = ["0-9", "1-6"].map(|range| Setting::new("colours").to(range));
        InputError::new(cause).with_advice(Advice::from(lead) + ten + " or " + six)
    }

    /// An error about an answer, with a clue to show how one is written.
    pub(super) fn unclear(self, cause: String) -> InputError {
        let pegs = (0..self.rules.length()).map(|place| (place % self.rules.colours()) as u8);
        let example = self.rules.show(&crate::Code(pegs.collect()));
        let form = match self.rules.black_only() {
            true => format!(" and how many are in place, as in {example} 1"),
            false => {
                format!(", how many are in place and how many are misplaced, as in {example} 1 0")
            }
        };
        InputError::new(cause)
            .with_help(format!("write only the guess{form}; a remark goes after #"))
    }
}
