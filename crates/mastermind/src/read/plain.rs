//! Rewrites every line as plain words: a guess, then black, then white.

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_core::text::excerpt;

use super::columns::{Columns, check_title};
use super::labels::{self, Labelled};
use super::words::{Line, Word};
use super::{guess, title};
use crate::Rules;

/// A file without its titles, headers, labels and remarks.
#[derive(Default)]
pub(super) struct Plain<'a> {
    pub(super) words: Vec<Word<'a>>,
    /// The lines that made no difference.
    pub(super) skipped: Vec<usize>,
    /// Why the words end before the file does.
    pub(super) error: Option<InputError>,
}

impl<'a> Plain<'a> {
    /// For codes as long as `rules` say. `given_length` is that length, unless it is only on trial.
    pub(super) fn new(rules: &Rules, given_length: Option<usize>, lines: &[Line<'a>]) -> Self {
        let mut plain = Self::default();
        plain.error = plain.rewrite(rules, given_length, lines).err();
        plain
    }

    fn rewrite(
        &mut self,
        rules: &Rules,
        given_length: Option<usize>,
        lines: &[Line<'a>],
    ) -> Result<(), InputError> {
        let guesses =
            lines.iter().map(|line| guess::find(rules.palette(), rules.length(), &line.words));
        let guesses: Vec<_> = guesses.collect();
        let answer = |(line, guess): (&Line<'_>, &Option<std::ops::Range<usize>>)| {
            let guess =
                guess.as_ref().filter(|guess| !holds_an_answer(&line.words[..guess.start]))?;
            Labelled::read(line.after(guess.end - 1))
        };
        let answers: Vec<_> = lines.iter().zip(&guesses).map(answer).collect();
        let mut labels: Vec<_> = answers.iter().flatten().flat_map(Labelled::labels).collect();
        labels.sort_unstable();
        labels.dedup();
        let mut columns = None;
        for (at, line) in lines.iter().enumerate() {
            if let (Some(guess), Some(answer)) = (&guesses[at], &answers[at]) {
                let [black, white] = answer
                    .numbers(&labels, rules.black_only())
                    .map_err(|cause| unclear(rules, line, cause))?;
                if rules.black_only() && white > 0 {
                    return Err(line.words[0].error("these rules have no white pegs"));
                }
                let number = |pegs| Word { text: "0", line: line.number, number: Some(pegs) };
                self.words.extend(&line.words[guess.clone()]);
                self.words.push(number(black));
                self.words.extend((!rules.black_only()).then(|| number(white)));
            } else if let Some(header) = Columns::read(rules, line) {
                self.skipped
                    .extend((header.is_usual() && !line.words.is_empty()).then_some(line.number));
                columns = Some(header);
            } else if line.words.is_empty() {
                continue;
            } else if self.words.is_empty()
                && columns.as_ref().is_none_or(Columns::is_usual)
                && guesses[at].is_none()
                && title::is_title(rules, given_length, line, &lines[at + 1..])
                || self.words.len() == 1
                    && guesses[at].is_none()
                    && title::names_columns(&line.words)
            {
                check_title(rules, line)?;
                self.skipped.push(line.number);
            } else {
                let row = match &columns {
                    Some(columns) if !matches!(line.words[..], [count] if count.number.is_some()) => {
                        columns.reorder(rules, line)?
                    }
                    _ => line.words.clone(),
                };
                self.words.extend(&row[start_of_clue(rules, line, &row)?..]);
            }
        }
        Ok(())
    }
}

/// Whether the words before a guess give a part of its answer, which would be lost.
fn holds_an_answer(words: &[Word<'_>]) -> bool {
    let is_part = |word: &Word<'_>| Labelled::read(word.text).is_some();
    let is_label = |word: &Word<'_>| labels::label(word.text).is_some();
    words.iter().any(is_part)
        || words.iter().any(is_label) && words.iter().any(|word| word.is_numeric())
}

/// Where the clue starts in `row`, after any words that lead up to it. Refuses a row that has a valid
/// guess among other words that are neither pegs nor numbers.
fn start_of_clue(rules: &Rules, line: &Line<'_>, row: &[Word<'_>]) -> Result<usize, InputError> {
    let is_foreign =
        |word: &Word<'_>| !word.is_numeric() && guess::width(rules.palette(), word).is_none();
    let Some(guess) = guess::find(rules.palette(), rules.length(), row) else { return Ok(0) };
    let (lead, numbers) = (&row[..guess.start], if rules.black_only() { 1 } else { 2 });
    let Some(foreign) =
        lead.iter().chain(row[guess.end..].iter().take(numbers)).find(|word| is_foreign(word))
    else {
        return Ok(0);
    };
    if row.iter().rev().take_while(|word| word.is_numeric()).count() >= numbers
        && !holds_an_answer(row)
    {
        let is_whole = guess.len() == 1 && rules.length() > 1;
        if is_whole
            && guess.end + numbers == row.len()
            && !lead.iter().any(|word| word.is_numeric())
        {
            return Ok(guess.start);
        } else if !is_whole {
            // Among single pegs, it is likelier a mistyped one.
            rules.parse_code(foreign.text).map_err(|error| error.at_line(line.number))?;
        }
    }
    let guess: Vec<_> = row[guess].iter().map(|word| word.text).collect();
    let cause = format!("{} is a guess, but its answer cannot be read", excerpt(&guess.join(" ")));
    Err(unclear(rules, line, cause))
}

fn unclear(rules: &Rules, line: &Line<'_>, cause: String) -> InputError {
    let pegs: Vec<_> = (0..rules.length()).map(|place| (place % rules.colours()) as u8).collect();
    let example = rules.show(&crate::Code(pegs.into()));
    let form = match rules.black_only() {
        true => format!("the guess and how many are in place, as in {example} 1"),
        false => format!(
            "the guess, how many are in place and how many are misplaced, as in {example} 1 0"
        ),
    };
    InputError::new(cause)
        .at_line(line.number)
        .with_help(format!("write only {form}; a remark goes after #"))
}
