//! Telling prose from a mistyped clue. Prose is skipped, so any doubt is an error.

use puzzle_toolkit_core::text::{
    after, characters, excerpt, has_word, is_date, is_in, whole_number,
};
use puzzle_toolkit_core::{Advice, InputError, Setting};

use super::answer::labelled;
use super::clue::ROW_WORDS;
use super::guess::{is_numeric, span, words};
use super::{Context, Result};

/// What people put before the number of a game.
pub(super) const GAME_WORDS: &str = "game|puzzle|riddle|test|case|problem|level|exercise|task";
/// In a short line with one of these, pegs are no guess.
const OTHER_CODES: &str = "secret|answer|solution|solved|code|score|page|day|colours|colors";

pub(super) fn is_year(word: &str) -> bool {
    word.len() == 4 && matches!(whole_number(word), Some(1900..2100))
}

impl Context<'_> {
    /// Whether `word` starts as a code does, with one slip at most. A word in lower case may do so by
    /// chance, and with many colours any word does.
    pub(super) fn is_like_a_guess(self, word: &str) -> bool {
        let head: Vec<_> = characters(word).take(self.rules.length()).collect();
        let pegs = head.iter().filter(|it| self.width(it).is_some()).count();
        if !head.concat().contains(char::is_lowercase) || head.concat().contains(char::is_numeric) {
            return pegs + 1 >= self.rules.length().max(3);
        }
        let goes_on = word.chars().nth(pegs).is_some_and(char::is_alphabetic);
        pegs == self.rules.length() && !goes_on && self.rules.colours() <= 10
    }

    /// Checks that `line`, which holds no clue, could not be meant as one. `below` is the next.
    /// The rest of an answer `is_due` if its first part had a line to itself.
    pub(super) fn check_prose(self, line: &str, below: &str, is_due: bool) -> Result<()> {
        let (has, length) = (|list| has_word(list, line), self.rules.length());
        let denies = has("no|not|without") && has("repeat|repeats|repeated|duplicate|duplicates");
        if self.rules.repeats() && (denies || has("all") && has("different|distinct")) {
            let advice = "give " + Setting::new("no-repeats") + ", or put # before the line";
            return Err(InputError::about(line, "differs from the rules").with_advice(advice));
        }
        let pieces = line.split([' ', '\t', ',', ';']).filter(|piece| !is_date(piece));
        let all: Vec<_> = pieces.flat_map(words).take(200).collect();
        let is_count = |word: &&str| whole_number(word).is_some_and(|number| number <= length);
        let singles = all.iter().filter(|it| self.width(it) == Some(1)).count();
        let has_other_code = has(GAME_WORDS) || has(OTHER_CODES) && !is_count(&below.trim());
        let is_title = has_other_code && all.len() < 5 + singles;
        // A code makes a clue, and so does a whole answer, or a likely word with half of one.
        let is_clue = |(at, &word): (usize, &&str)| {
            let is_dated =
                is_year(word) && at > 0 && !all[..at].iter().any(|it| is_in(ROW_WORDS, it));
            let is_like = self.is_like_a_guess(word) && !is_dated;
            let is_code = is_like && word.len() >= length || singles >= length.max(3);
            let is_code = is_code
                || length < 3 && is_numeric(word) && self.width(word) > Some(2) && !is_dated;
            let is_sized = word.len() == length || self.width(word).is_some();
            let is_sized = is_sized && word.matches(char::is_uppercase).count() > 1;
            let later = if all.len() == 1 { &[below.trim()][..] } else { &all[at + 1..] };
            let counts = later.iter().take_while(|word| is_count(word)).count();
            let is_sentence = usize::from(later.len() > 2 && !later.iter().any(|it| is_year(it)));
            let parts = labelled(after(line, word)).map_or(counts, |it| it.len() + is_sentence);
            let is_likely = is_like || is_sized || is_due || singles > 2;
            is_code && !is_title || parts + usize::from(is_likely) > 1
        };
        let is_answer = all.iter().any(|it| is_numeric(it))
            && (!line.contains(char::is_alphabetic) || labelled(line).is_some());
        if is_answer || all.iter().enumerate().any(is_clue) {
            Err(self.fault(line, &all))
        } else {
            Ok(())
        }
    }

    /// Why the words `all` of `line` are no clue. Its guess is a word like one, or else what stands
    /// before its counts.
    fn fault(self, line: &str, all: &[&str]) -> InputError {
        let is_count = |word: &&&str| is_numeric(word) && !self.rules.palette().has_digits();
        let spaced: Vec<_> =
            all.iter().skip_while(is_count).take_while(|it| !is_count(it)).copied().collect();
        let is_run = |word: &&&str| self.is_like_a_guess(word) || self.width(word) > Some(2);
        let guess = match (all.iter().find(is_run), spaced.first()) {
            (None, None) => return self.stray(all[0]),
            (None, _) if spaced.iter().any(|it| self.width(it) == Some(1)) => span(line, &spaced),
            (Some(word), _) | (_, Some(word)) => word.trim_end_matches(['?', '!']),
        };
        let cause = match line.contains("a)") {
            true => "a) and b) could be black and white, or white and black".to_owned(),
            false => format!("{} is a guess, but its answer cannot be read", excerpt(guess)),
        };
        self.code(guess).err().unwrap_or_else(|| self.unclear(cause).at(guess))
    }

    /// The error for a `number` in the place of a guess.
    pub(super) fn stray(self, number: &str) -> InputError {
        let cause = format!("{} was found where a guess was expected", excerpt(number.trim()));
        let palette = self.rules.palette();
        if number.len() < 3 || palette.has_digits() {
            return self.unclear(cause).at(number);
        }
        let lead = format!("the colours are {}, not digits; for digits, use ", palette.symbols());
        let [ten, six] = ["0-9", "1-6"].map(|range| Setting::new("colours").to(range));
        InputError::new(cause).at(number).with_advice(Advice::from(lead) + ten + " or " + six)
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
