//! Telling prose from a mistyped clue. Prose is skipped, so any doubt is an error.

use puzzle_toolkit_core::text::{excerpt, is_date, is_in, whole_number};
use puzzle_toolkit_core::{Advice, InputError, Setting};
use unicode_segmentation::UnicodeSegmentation;

use super::answer::{labelled, stem};
use super::clue::{GAME_WORDS, ROW_WORDS, is_year};
use super::guess::{after, is_numeric, pegs, span, words};
use super::{Context, Result};

const MONTHS: &str = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec";
/// After one of these, a code that ends a short line is the secret.
const SECRET: &str = "secret|answer|solution|solved|code";

impl Context<'_> {
    /// Whether `word` is a code, or is in capitals or digits and one slip from a code.
    pub(super) fn is_like_a_guess(self, word: &str) -> bool {
        // With many colours, a word in lower case spells a code by chance.
        let is_quiet = word.contains(char::is_lowercase);
        let is_near = self.slips(word).is_some_and(|it| it + usize::from(is_quiet) <= 1);
        is_near && word.len() > 1 && !(is_quiet && self.rules.colours() > 10)
    }

    /// The symbols that keep `word` from being a code, if at least half of it is pegs.
    fn slips(self, word: &str) -> Option<usize> {
        let is_peg = |symbol: &&str| self.rules.palette().find_run(symbol).is_ok();
        let symbols = word.graphemes(true).take(200);
        let (good, all) = (symbols.clone().filter(is_peg).count(), symbols.count());
        (2 * good >= all).then(|| all - good + all.abs_diff(self.rules.length()))
    }

    /// Checks that `line`, which holds no clue, could not be meant as one. `below` is the next.
    pub(super) fn check_prose(self, line: &str, below: &str) -> Result<()> {
        let has = |list| words(line).take(200).any(|word| is_in(list, &stem(word)));
        let denies = has("no|not|without") && has("repeat|repeated|duplicate");
        if self.rules.repeats() && (denies || has("all") && has("different|distinct")) {
            let advice = "give " + Setting::new("no-repeats") + ", or put # before the line";
            return Err(InputError::about(line, "differs from the rules").with_advice(advice));
        }
        let (all, length) = (without_dates(line), self.rules.length());
        let is_small = |word: &&str| whole_number(word).is_some_and(|number| number <= length);
        let start = all.iter().take(1).filter(|word| word.len() == 1 && is_numeric(word)).count();
        let singles = all.iter().filter(|it| self.width(it) == Some(1) && !is_numeric(it)).count();
        let is_near =
            |it: &str| it.len() > 1 && !is_name(it) && self.slips(it).is_some_and(|n| n < 3);
        // Two parts of an answer make a clue of any word, and one makes a clue of a likely word.
        let is_answered = |(at, &word): (usize, &&str)| {
            let (rest, later) = (after(line, word), &all[at + 1..]);
            let is_sized = word.chars().count() == length && !word.contains(char::is_lowercase);
            let has_figure = later.iter().any(|it| it.contains(char::is_numeric));
            let is_spelled = usize::from(has_figure && rest.len() > 5);
            let labels = labelled(rest).map_or(0, |parts| parts.len() + is_spelled);
            let parts = labels.max(later.iter().take_while(|word| is_small(word)).count());
            parts + usize::from(is_near(word) || is_sized || singles > 1) > 1
                || at == start && is_near(word) && has_figure
                || is_sized && all.len() == 1 && is_small(&below.trim())
        };
        let is_guess = |word: &&str| {
            let head = word.split(|c| "0123456789+●○".contains(c)).next().unwrap_or_default();
            let is_whole = self.is_like_a_guess(word) && (word.len() >= length || all[0] == *word);
            is_whole || head.len() > 2 && head != *word && is_near(head)
        };
        let is_spaced = all.iter().filter(|it| self.width(it) == Some(1)).count() >= length.max(3);
        let is_secret = has(SECRET) && all.len() < 5 + singles && !is_small(&below.trim());
        let is_clue = all.iter().enumerate().any(is_answered)
            || !is_secret && !has("colour|color") && (is_spaced || all.iter().any(is_guess))
            || !line.contains(char::is_alphabetic) && all.iter().any(|word| is_numeric(word));
        if is_clue { Err(self.fault(line, &all).at(all[0])) } else { Ok(()) }
    }

    /// Why the words `all` of `line` are no clue.
    fn fault(self, line: &str, all: &[&str]) -> InputError {
        let palette = self.rules.palette();
        let mut words = all.iter().skip_while(|word| is_numeric(word) && !palette.has_digits());
        let spaced: Vec<_> = words.clone().take_while(|word| !is_numeric(word)).copied().collect();
        let is_guess = |word: &&&str| self.width(word) > Some(1) && self.is_like_a_guess(word);
        let guess = match (all.iter().find(is_guess), words.next()) {
            (None, _) if spaced.iter().any(|it| self.width(it) == Some(1)) => span(line, &spaced),
            (Some(word), _) | (_, Some(word)) => word,
            (None, None) => return self.stray(all[0]),
        };
        let cause = match line.contains("a)") {
            true => "a) and b) could be black and white, or white and black".to_owned(),
            false => format!("{} is a guess, but its answer cannot be read", excerpt(guess)),
        };
        pegs(palette, self.length, guess).err().unwrap_or_else(|| self.unclear(cause))
    }

    /// The error for a `number` in the place of a guess.
    pub(super) fn stray(self, number: &str) -> InputError {
        let cause = format!("{} was found where a guess was expected", excerpt(number));
        let palette = self.rules.palette();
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
        let (numbers, answer) = match self.rules.black_only() {
            true => ("how many are in place", "1"),
            false => ("how many are in place and how many are misplaced", "1 0"),
        };
        let help = format!("after the guess, write {numbers}, as in {example} {answer}");
        InputError::new(cause).with_help(help + "; a remark goes after #")
    }
}

/// Whether `word` is written as a name or a title is.
fn is_name(word: &str) -> bool {
    word.matches(char::is_lowercase).count() > 1 && word.starts_with(char::is_uppercase)
}

/// The words of `line` but for dates, and the number in `Puzzle 123`, which may look like guesses.
fn without_dates(line: &str) -> Vec<&str> {
    let pieces = line.split([' ', '\t', ',', ';']).filter(|piece| !is_date(piece));
    let mut all: Vec<_> = pieces.flat_map(words).take(200).collect();
    let is_title = |word| is_in(GAME_WORDS, word) || is_in("page|round|day|stage|part", word);
    if matches!(all[..], [.., word, number] if is_title(word) && is_numeric(number)) {
        let is_dated = all.len() > 3 && is_year(all[all.len() - 3]);
        all.truncate(all.len() - if is_dated { 2 } else { 1 });
    }
    let is_month = |word: &str| is_name(word) && word.get(..3).is_some_and(|it| is_in(MONTHS, it));
    if all.iter().any(|word| is_month(word) || *word == "©") {
        all.retain(|word| !is_year(word));
    }
    if matches!(all[..], [.., name, year] if is_name(name) && !is_in(ROW_WORDS, name) && is_year(year))
    {
        all.pop();
    }
    all
}
