//! A line that names the columns, and the rows under it.

use puzzle_toolkit_core::InputError;

use super::guess;
use super::labels::{self, Role};
use super::words::{self, Line, ROW_WORDS, Word};
use crate::{Palette, Rules};

/// Names of the column of guesses, the surest first.
const GUESS_NAMES: [&str; 4] = ["guess", "guesses", "code", "combination"];
/// Where no delimiter sets the columns apart, a header with more unknown words is a sentence.
const MOST_UNKNOWN: usize = 2;

pub(super) struct Columns {
    /// `None` for spaces.
    delimiter: Option<char>,
    count: usize,
    guess: Option<usize>,
    /// The column of black pegs, then that of white ones if there is one.
    answer: Vec<usize>,
}

impl Columns {
    /// The columns that `line` names, if it is a header.
    pub(super) fn read(rules: &Rules, line: &Line<'_>) -> Option<Self> {
        if line.words.first().is_some_and(|word| word.is_numeric()) {
            return None;
        }
        let delimiter = ['\t', ';', '|', ','].into_iter().find(|&mark| line.whole.contains(mark));
        // A `#` of its own heads the row numbers, or marks the line as a comment.
        let mut names = cells(line.whole, delimiter);
        names.retain(|name| delimiter.is_some() || !name.eq_ignore_ascii_case("pegs"));
        let names: Vec<_> =
            names.iter().map(|name| name.trim_matches(['#', ' ', '"', ':'])).collect();
        let words = |name| words::split(name, 0);
        let is_name =
            |name| words(name).count() <= 3 && !words(name).next().is_some_and(Word::is_numeric);
        if !names.iter().copied().all(is_name) {
            return None;
        }
        let roles = roles(rules.palette(), &names);
        let only = |role| {
            let mut found = (0..names.len()).filter(|&column| roles[column] == Some(role));
            found.next().filter(|_| found.next().is_none())
        };
        let answer = match (only(Role::InPlace)?, only(Role::Misplaced)) {
            (black, Some(white)) => vec![black, white],
            (black, None) if rules.black_only() => vec![black],
            _ => return None,
        };
        let named = |wanted: &&str| names.iter().position(|name| name.eq_ignore_ascii_case(wanted));
        let guess = GUESS_NAMES.iter().find_map(named);
        let others: Vec<_> =
            (0..names.len()).filter(|at| !answer.contains(at) && !names[*at].is_empty()).collect();
        let unknown = others
            .iter()
            .filter(|&&at| Some(at) != guess && !ROW_WORDS.contains(&&*names[at].to_lowercase()));
        let is_sure = match guess {
            Some(_) => delimiter.is_some() || unknown.count() <= MOST_UNKNOWN,
            // That is the name of the game.
            None if delimiter.is_none()
                && names.iter().any(|name| matches!(&*name.to_lowercase(), "and" | "&")) =>
            {
                false
            }
            // A comment, or a guess in colours called black and white, could look like this.
            None => {
                line.words.iter().any(|word| guess::width(rules.palette(), word).is_none())
                    && others.iter().all(|&at| {
                        words(names[at]).all(|word| rules.palette().find_name(word.text).is_none())
                    })
                    && (delimiter.is_some() || unknown.count() < MOST_UNKNOWN)
                    || others.is_empty() && line.words.is_empty()
            }
        };
        let guess = guess.or(others.first().copied().filter(|_| others.len() == 1));
        is_sure.then_some(Self { delimiter, count: names.len(), guess, answer })
    }

    /// Whether the answer comes last, so that a row can be read without counting its cells.
    fn ends_in_the_answer(&self) -> bool {
        self.answer.iter().all(|&column| column + self.answer.len() >= self.count)
    }

    /// Whether the rows read the same without it.
    pub(super) fn is_usual(&self) -> bool {
        self.ends_in_the_answer() && self.answer.is_sorted()
    }

    /// The words of a row, as the guess, black and white.
    pub(super) fn reorder<'a>(
        &self,
        rules: &Rules,
        line: &Line<'a>,
    ) -> Result<Vec<Word<'a>>, InputError> {
        let mut cells = cells(words::without_comment(line.whole), self.delimiter);
        if self.delimiter.is_none() && cells.len() + 1 == self.count {
            // The `#` that made the header a comment is no column.
            cells.insert(0, "");
        }
        if let Some(row) = self
            .by_cells(rules, &cells, line.number)
            .or_else(|| self.by_cells(rules, cells.strip_prefix(&[""])?, line.number))
        {
            return Ok(row);
        }
        let mut row = line.words.clone();
        match &mut row[..] {
            _ if self.is_usual() => {}
            [_, .., white, black]
                if self.ends_in_the_answer()
                    && white.is_numeric()
                    && black.is_numeric()
                    && line.words.len() <= rules.length() + self.count
                    && line.words.iter().filter(|word| word.is_numeric()).count()
                        <= self.most_numbers(rules) =>
            {
                std::mem::swap(white, black)
            }
            _ => {
                let guess = self.guess.and_then(|column| cells.get(column));
                guess
                    .map(|cell| rules.parse_code(cell))
                    .transpose()
                    .map_err(|error| error.at_line(line.number))?;
                return Err(InputError::new(
                    "this row does not fit the columns that the header names",
                )
                .at_line(line.number)
                .with_help("give each clue a row, with its guess in one column called guess"));
            }
        }
        Ok(row)
    }

    /// The numbers that one row may hold. More would be a second clue, which a swap would miss.
    fn most_numbers(&self, rules: &Rules) -> usize {
        if rules.palette().has_digits() { usize::MAX } else { self.answer.len() + 1 }
    }

    /// The row, if its cells hold a whole guess and numbers where the header says.
    fn by_cells<'a>(&self, rules: &Rules, cells: &[&'a str], line: usize) -> Option<Vec<Word<'a>>> {
        let words =
            |column: usize| Some(words::split(cells.get(column)?, line).collect::<Vec<_>>());
        // A note may run over into more cells, but more numbers mean that the cells are shifted.
        let last = self.answer.iter().chain(&self.guess).max()?;
        let runs_on = (last + 1..cells.len()).filter_map(words).flatten().next();
        if cells.len() > self.count
            && runs_on.is_some_and(|word| word.is_numeric() || last + 1 == self.count)
        {
            return None;
        }
        let mut row = words(self.guess?)?;
        guess::spell(rules.palette(), Some(rules.length()), &row)
            .ok()
            .filter(|pegs| pegs.len() == rules.length())?;
        for &column in &self.answer {
            let [number] = words(column)?[..] else { return None };
            row.push(Some(number).filter(|number| number.is_numeric())?);
        }
        Some(row)
    }
}

/// Refuses a line that is skipped as a title but may say that white comes first.
pub(super) fn check_title(rules: &Rules, line: &Line<'_>) -> Result<(), InputError> {
    let names: Vec<_> = line.words.iter().map(|word| word.text).collect();
    let roles = roles(rules.palette(), &names);
    let first = |role| roles.iter().position(|found| *found == Some(role));
    let names_the_guess = names.iter().any(|name| name.eq_ignore_ascii_case("guess"));
    let is_doubtful = match (first(Role::Misplaced), first(Role::InPlace)) {
        // A longer line is more likely a list of the colours.
        (Some(white), Some(black)) => white < black && (names_the_guess || names.len() <= 5),
        (Some(white), None) => names_the_guess && white + 1 < names.len(),
        _ => false,
    };
    if !is_doubtful {
        return Ok(());
    }
    Err(InputError::new("this line may put white before black, but its columns are not clear")
        .at_line(line.number)
        .with_help("name the columns guess, black and white, in the order that they have"))
}

/// The cells of a line. A delimiter in quotes does not count.
fn cells(line: &str, delimiter: Option<char>) -> Vec<&str> {
    let Some(delimiter) = delimiter else { return line.split_whitespace().collect() };
    let mut is_quoted = false;
    let splits = |character| {
        is_quoted ^= character == '"';
        character == delimiter && !is_quoted
    };
    line.split(splits).collect()
}

/// Which of `names` are labels of black or white pegs.
fn roles(palette: &Palette, names: &[&str]) -> Vec<Option<Role>> {
    // A dash is a label only beside a plus.
    let minus = |name: &str| (name == "-" && names.contains(&"+")).then_some("-");
    let label =
        |name: &&str| labels::label(name).or(minus(name)).or_else(|| translated(palette, name));
    let found: Vec<_> = names.iter().map(label).collect();
    found.iter().map(|label| labels::role((*label)?, found.iter().flatten().copied())).collect()
}

/// A config that names the colours black and white tells what they are in its own language. Only
/// the start of a name is compared, as its ending may be inflected.
fn translated(palette: &Palette, name: &str) -> Option<&'static str> {
    let stem = |word: &str| word.chars().take(4).collect::<String>().to_lowercase();
    let names_it = |english: &&str| {
        let colour =
            palette.find_name(english).map(|colour| &palette.colours()[usize::from(colour)]);
        let own = colour.iter().flat_map(|colour| &colour.names).map(String::as_str);
        !name.contains(char::is_numeric)
            && own.chain([*english]).any(|known| name.to_lowercase().starts_with(&stem(known)))
    };
    ["black", "white"].into_iter().find(names_it)
}
