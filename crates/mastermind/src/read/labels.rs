//! Answers with labels: `1A2B`, `2 black, 1 white`, `+1 -2`, `●●○`, or a riddle's sentence.

/// The labels for pegs in place, beside those for misplaced ones. Only `b` is on both sides, and
/// the labels that it is used with settle which it means.
const LABELS: [[&[&str]; 2]; 6] = [
    [&["b", "black", "red", "●"], &["w", "white", "○"]],
    [&["a"], &["b"]],
    [&["s", "strike"], &["b", "ball"]],
    [&["b", "bull"], &["c", "cow"]],
    [&["+"], &["-"]],
    [&["right right place", "right place"], &["right wrong place", "wrong place", "misplaced"]],
];
const AMBIGUOUS: &str = "b";
/// Says nothing of places, so it is clear only with the number 0, or where there are no white pegs.
const RIGHT: &str = "right";

const SYNONYMS: [(&str, &[&str]); 3] = [
    ("right", &["correct", "correctly", "well"]),
    ("wrong", &["wrongly"]),
    ("place", &["placed", "position", "spot"]),
];
const FILLERS: [&str; 15] = [
    "and", "are", "both", "but", "color", "colour", "digit", "got", "in", "is", "its", "number",
    "peg", "the", "their",
];
const NUMBERS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const NOTHING: [&str; 3] = ["no", "none", "nothing"];

/// The side of [`LABELS`] that a label is on.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Role {
    InPlace,
    Misplaced,
}

/// Where `label` is in the table: its row, and its side.
fn entries(label: &str) -> impl Iterator<Item = (usize, Role)> {
    let sides = LABELS.iter().enumerate().flat_map(|(row, sides)| {
        sides
            .iter()
            .zip([Role::InPlace, Role::Misplaced])
            .map(move |(labels, role)| (labels, row, role))
    });
    sides.filter(move |(labels, ..)| labels.contains(&label)).map(|(_, row, role)| (row, role))
}

/// What `label` means among `others`, if that is settled.
pub(super) fn role<'a>(label: &str, others: impl IntoIterator<Item = &'a str>) -> Option<Role> {
    if label != AMBIGUOUS {
        return entries(label).next().map(|(_, role)| role);
    }
    let rows = others.into_iter().filter(|&other| other != AMBIGUOUS).flat_map(entries);
    let mut roles = rows
        .filter_map(|(row, _)| entries(label).find(|entry| entry.0 == row))
        .map(|entry| entry.1);
    roles.next().filter(|&first| roles.all(|role| role == first))
}

/// The table's spelling of the label that `text` is, as a column's name may be.
pub(super) fn label(text: &str) -> Option<&'static str> {
    match &tokens(text)[..] {
        [Token::Label(label)] => known(label).filter(|&label| label != RIGHT),
        _ => None,
    }
}

fn known(label: &str) -> Option<&'static str> {
    LABELS
        .iter()
        .flatten()
        .copied()
        .flatten()
        .chain(&[RIGHT])
        .copied()
        .find(|&known| known == label)
}

/// One or two numbers, each with a label of the table.
#[derive(Debug)]
pub(super) struct Labelled(Vec<(usize, &'static str)>);

impl Labelled {
    /// `None` unless all of `text` is such an answer.
    pub(super) fn read(text: &str) -> Option<Self> {
        use Token::{Label, Number};
        let part = |number: &usize, label: &String| Some((*number, known(label)?));
        let parts = match &tokens(text)[..] {
            [Label(drawn)] => {
                let marks: Vec<_> = drawn.split(' ').collect();
                let count = |same: &[&str]| {
                    Some((
                        same.len(),
                        known(same[0]).filter(|mark| !mark.starts_with(char::is_alphabetic))?,
                    ))
                };
                marks.chunk_by(|a, b| a == b).map(count).collect::<Option<_>>()?
            }
            [Number(n), Label(a)] | [Label(a), Number(n)] => vec![part(n, a)?],
            [Number(n), Label(a), Number(m), Label(b)]
            | [Label(a), Number(n), Label(b), Number(m)] => {
                vec![part(n, a)?, part(m, b)?]
            }
            _ => return None,
        };
        Some(Self(parts))
    }

    pub(super) fn labels(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().map(|part| part.1)
    }

    pub(super) fn pegs(&self) -> usize {
        self.0.iter().fold(0, |sum, part| sum.saturating_add(part.0))
    }

    /// Black and white, or why they are in doubt. `in_file` are the labels of the whole file.
    pub(super) fn numbers(&self, in_file: &[&str], black_only: bool) -> Result<[usize; 2], String> {
        let mut numbers = [None; 2];
        for &(number, label) in &self.0 {
            let settled =
                role(label, self.labels()).or_else(|| role(label, in_file.iter().copied()));
            let is_harmless = number == 0 && self.0.len() == 1;
            let role = match settled {
                _ if is_harmless && !black_only && label.contains("place") => {
                    return Err("this does not say whether any is right in another way".to_owned());
                }
                Some(role) => role,
                None if black_only || is_harmless => Role::InPlace,
                None if label == RIGHT => {
                    return Err(format!("\"{number} right\" does not say how many are in place"));
                }
                None => {
                    return Err(format!(
                        "{number}B could mean pegs in place (black, bulls) or misplaced (balls)"
                    ));
                }
            };
            if numbers[role as usize].replace(number).is_some() {
                return Err("the answer gives one kind of peg twice".to_owned());
            }
        }
        Ok(numbers.map(Option::unwrap_or_default))
    }
}

#[derive(Debug)]
enum Token {
    Number(usize),
    /// The words and marks between two numbers, in the table's spelling.
    Label(String),
}

fn tokens(text: &str) -> Vec<Token> {
    let characters: Vec<_> = text.chars().flat_map(char::to_lowercase).take(400).collect();
    let joins = |a: &char, b: &char| {
        a.is_ascii_digit() && b.is_ascii_digit() || a.is_alphabetic() && b.is_alphabetic()
    };
    let (mut tokens, mut at) = (Vec::new(), 0);
    for piece in characters.chunk_by(joins) {
        let (word, is_mark) = (String::from_iter(piece), !piece[0].is_alphanumeric());
        let is_punctuation = is_mark && !is_significant(&characters, at);
        at += piece.len();
        let singular = word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(&word);
        let number = word.parse().ok().or(NUMBERS.iter().position(|name| *name == word));
        if let Some(number) = number.or(NOTHING.contains(&&*word).then_some(0)) {
            tokens.push(Token::Number(number));
        } else if !is_punctuation && !FILLERS.contains(&singular) {
            let synonym = SYNONYMS.iter().find(|(_, others)| others.contains(&singular));
            let word = synonym.map_or(singular, |synonym| synonym.0);
            match tokens.last_mut() {
                Some(Token::Label(label)) => *label += &format!(" {word}"),
                _ => tokens.push(Token::Label(word.to_owned())),
            }
        }
    }
    tokens
}

/// Whether the mark at `at` says something. The dashes in `ZPMD-2`, `2-1` and `->` only separate.
fn is_significant(text: &[char], at: usize) -> bool {
    let (before, after) = (at.checked_sub(1).map(|at| text[at]), text.get(at + 1).copied());
    let is_digit = |c: Option<char>| c.is_some_and(|c| c.is_ascii_digit());
    match text[at] {
        '-' if text.contains(&'+') => {
            [before, after].iter().flatten().any(|c| c.is_ascii_digit() || "+-".contains(*c))
        }
        // In `-2 black` the dash is kept, and so the answer is refused.
        '-' => is_digit(after) && before.is_some_and(|c| !c.is_alphanumeric()),
        '.' => is_digit(after),
        mark => mark != '!' && !crate::characters::is_separator(mark),
    }
}
