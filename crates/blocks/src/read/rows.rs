//! Telling the rows of a layout from the words round it. Any character may name a piece, so a line
//! is judged by the lines beside it.

use puzzle_toolkit_core::text::{self, Caption, Form, Kind, Line, Syntax, words};

use super::config::card;
use crate::rules::Rules;

/// What stands for an empty cell on a grid that has no `.`.
pub(super) const EMPTIES: [&str; 4] = ["_", "-", "0", "·"];

/// The lines of `text`, with its prose marked and each card as six rows. What could be either a
/// title or a row is a title if the text `is_tidied`.
pub(super) fn lines<'a>(text: &'a str, rules: &Rules, is_tidied: bool) -> Vec<Line<'a>> {
    // Dashes make a border, unless they stand among pieces.
    let is_dashed = |it: &str| it.contains(char::is_alphanumeric) && it.trim_matches('-') != it;
    let in_words = words(text).any(|word| word == ".");
    let has_dots = in_words || text.contains("..");
    let marks = if !has_dots && words(text).any(is_dashed) { "#_-" } else { "#_" };
    let symbols = &rules.doors.keys().fold(marks.to_owned(), |all, door| all + door);
    let mut lines = Vec::new();
    for mut line in text::lines(text, Syntax { symbols, no_lists: false }) {
        // A colon inside a name makes no label.
        let is_label = line.text.starts_with(' ') || line.content().ends_with(':');
        if line.form == Form::Text && (!is_label || symbols.contains('=')) {
            line.text = line.content();
        }
        line.text = without_remark(line.text, in_words, rules);
        let Some(rows) = whole_grid(&line, rules) else {
            lines.push(line);
            continue;
        };
        let mark = |kind| Line { kind, form: Form::Member, text: &line.text[..0], ..line };
        lines.extend([mark(Kind::Gap), mark(Kind::Prose)]);
        lines.extend(rows.into_iter().map(|row| line.part(row)).chain([mark(Kind::Gap)]));
    }
    // A spreadsheet may leave its empty cells empty, and then a row of them is no gap.
    let has_holes = |line: &Line<'_>| line.kind == Kind::Row && cells(line.text).contains(&"");
    let has_empty_rows = !has_dots && lines.iter().any(has_holes);
    for y in 0..lines.len() {
        let Line { kind, whole, text, .. } = lines[y];
        if kind == Kind::Empty && has_empty_rows {
            lines[y].kind = Kind::Row;
        } else if kind == Kind::Row && is_prose(&lines, y, rules, is_tidied) {
            let as_comment = whole.starts_with('#').then_some((Kind::Comment, &whole[..0]));
            (lines[y].kind, lines[y].text) = as_comment.unwrap_or((Kind::Prose, text));
        }
    }
    lines
}

/// `row` without a remark, or the arrow or the word that marks a card's exit. Where cells are
/// `in_words`, a `#` is a wall.
fn without_remark<'a>(row: &'a str, in_words: bool, rules: &Rules) -> &'a str {
    let (first, rest) = row.trim().split_once(' ').unwrap_or_default();
    let is_remark = rest.trim_start_matches([' ', '-', '=']).starts_with(['#', '<', '>', '←', '→']);
    let exits = [" exit", " Exit", " EXIT", " ->", " =>", " <-", ">", "→", "←"];
    match rules.exit.is_some() && (row.contains("XX") || row.contains("X X")) {
        _ if is_remark && first.len() > 2 && first != "###" && !in_words => first,
        true => exits.iter().fold(row, |row, exit| row.trim_end_matches(exit)),
        false => row,
    }
}

fn is_run(row: &str) -> bool {
    words(row).next().is_some_and(|it| it.chars().nth(1).is_some()) && words(row).nth(1).is_none()
}

/// The cells of a row: its words and empty fields, or the characters of its only word.
pub(super) fn cells(row: &str) -> Vec<&str> {
    match words(row).next().filter(|_| is_run(row)) {
        Some(word) => word.split_inclusive(|_| true).take(1000).collect(),
        None => text::cells(row).take(1000).collect(),
    }
}

/// The rows of a card in one word, with whatever stands beside it; or of a list of rows.
fn whole_grid<'a>(line: &Line<'a>, rules: &Rules) -> Option<Vec<&'a str>> {
    let all = words(line.text).take_while(|word| line.kind == Kind::Row && *word != "#");
    let mut cards = all.clone().filter_map(card).filter(|_| rules.exit.is_some());
    let rows: Vec<_> = all.take(1000).collect();
    let is_row = |row: &&str| row.contains("..") && row.contains(char::is_alphanumeric);
    let is_even = rows.len() > 1 && rows.iter().all(|row| row.len() == rows[0].len());
    let is_card = rules.exit.is_some() && rows.len() == 6 && rows[0].len() == 6;
    let is_list = is_even && (is_card || line.form == Form::Member) && rows.iter().any(is_row);
    cards.next().filter(|_| cards.next().is_none()).or(is_list.then_some(rows))
}

/// Whether `text` must be a row or several: it shows an empty cell or a wall, or it has slashes or a
/// length that no words have.
fn is_sure(text: &str) -> bool {
    let (inside, is_mark) = (text.trim_start_matches('#'), |c| ".#_".contains(c));
    let widths: Vec<_> = text.split('/').take(9).map(|row| cells(row).len()).collect();
    let is_even = widths.len() > 1 && widths.iter().all(|&width| width == widths[0]);
    let has_mark = inside.contains(is_mark) && text::whole_number(inside).is_none();
    is_even
        || widths.len() > 3 && !text.contains("//")
        || words(inside).any(|word| word.chars().all(is_mark))
        || (has_mark || widths[0] > 20) && !has_words(text)
}

/// Whether `line` is a value, a comment or a caption, and so no row whatever stands beside it.
fn is_set_off(line: &Line<'_>) -> bool {
    let is_comment = line.text.starts_with('#') && !is_run(line.text);
    let is_caption = || Caption::read(line.text).is_some_and(|it| it.is_plain || it.is_strong);
    line.has_name() || line.text.is_empty() || has_words(line.text) && (is_comment || is_caption())
}

/// Words are prose unless a line beside them is written alike. In a text that `is_tidied`, even then
/// they are, if few of their letters would be parts of larger pieces; and so are column numbers.
fn is_prose(lines: &[Line<'_>], y: usize, rules: &Rules, is_tidied: bool) -> bool {
    let (text, row) = (lines[y].text, cells(lines[y].text));
    if lines[y].form == Form::Nested || is_sure(text) {
        return false;
    }
    let shape = |row: &str| (cells(row).len(), is_run(row), row.contains('/'));
    let is_alike =
        |it: &&Line<'_>| it.kind == Kind::Row && shape(it.text) == shape(text) && !is_set_off(it);
    // Only what is written as a name is set apart by an empty line, as rows may be double-spaced.
    let is_seen = |it: &&Line<'_>| it.kind != Kind::Gap || is_name(text) || !is_run(text);
    let near = [
        lines[..y].iter().rev().take(2).find(is_seen),
        lines[y + 1..].iter().take(2).find(is_seen),
    ];
    let near: Vec<_> =
        near.into_iter().flatten().filter(is_alike).map(|it| cells(it.text)).collect();
    let joins = |&x: &usize| {
        let beside = [x.wrapping_sub(1), x + 1].map(|x| row.get(x));
        let mut touching = near.iter().map(|it| it.get(x)).chain(beside);
        touching.any(|it| it == Some(&row[x]))
            || ["", "o"].contains(&row[x])
            || EMPTIES.contains(&row[x])
    };
    let is_lone = 2 * (0..row.len()).filter(joins).count() < row.len();
    let is_header = text::counts_up(words(text).flat_map(cells))
        && !row[0].contains(char::is_alphabetic)
        && near.iter().all(|it| !it[1..].concat().contains(char::is_numeric));
    let is_doubtful =
        near.is_empty() || is_header || is_lone && (rules.has_cars() || has_words(text));
    // Lines of words may be alike by chance.
    let is_words = |it: &Line<'_>| {
        has_words(it.text) && !words(it.text).any(|it| it == "." || EMPTIES.contains(&it))
    };
    let above = lines[..y].iter().rev().take(9).take_while(is_alike);
    let mut alike = above.chain(lines[y..].iter().take(9).take_while(is_alike));
    let is_apart = near.is_empty() || !is_run(text) && alike.all(is_words);
    is_set_off(&lines[y]) || is_apart && has_words(text) || is_tidied && is_doubtful
}

fn is_name(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase)
}

fn has_words(text: &str) -> bool {
    // After a lone word in lower case, a full stop is likelier an empty cell.
    let sentence = text.strip_suffix('.').filter(|_| !is_run(text) || is_name(text));
    let is_numbered = text.split_once('.').is_some_and(|it| text::is_in("no|nr|lv", it.0));
    let is_variable = is_run(text) && text.split('_').all(|it| it.len() > 3 && is_word(it));
    is_numbered
        || is_variable
        || text.ends_with(['!', '?'])
        || words(sentence.unwrap_or(text)).any(is_word)
}

/// Whether `word` reads as a word of a language, and not as a row of pieces: it has a vowel and one
/// case, and its letters are neither mostly doubled nor in the order of the alphabet.
fn is_word(word: &str) -> bool {
    let steps =
        |most| word.as_bytes().windows(2).filter(|it| it[1].wrapping_sub(it[0]) <= most).count();
    let letters = word.matches(char::is_alphabetic).count();
    let is_vowel = |c: char| "aeiouyAEIOUY".contains(c) || c.is_alphabetic() && !c.is_ascii();
    let has_capitals = word.chars().filter(|c| c.is_alphabetic()).skip(1).any(char::is_uppercase);
    let is_cased = !has_capitals || !word.contains(char::is_lowercase);
    let is_mixed = 4 * steps(0) <= letters && steps(1) + 2 < letters.max(4);
    letters > 2
        && is_cased
        && is_mixed
        && word.contains(is_vowel)
        && !word.contains(['.', '#', '_', '0'])
}
