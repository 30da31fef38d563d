//! Telling the rows of a layout from the words round it. Any character may name a piece, so a line
//! is judged by the lines beside it.

use puzzle_toolkit_core::text::{self, Caption, Form, Kind, Line, Syntax, counts_up, words};

use super::config::card;
use crate::rules::Rules;

/// What stands for an empty cell on a grid that has no `.`.
pub(super) const OTHER_EMPTIES: [&str; 4] = ["_", "-", "0", "·"];

/// The lines of `text`, with its prose marked and each card as six rows.
pub(super) fn lines<'a>(text: &'a str, rules: &Rules) -> Vec<Line<'a>> {
    // Dashes make a border, unless they stand among pieces.
    let is_dashed = |it: &str| it.contains(char::is_alphanumeric) && it.contains("--");
    let has_dots = text.contains("..") || words(text).any(|word| word == ".");
    let marks = if !has_dots && words(text).any(is_dashed) { "#_-" } else { "#_" };
    let symbols = &rules.doors.keys().fold(marks.to_owned(), |all, door| all + door);
    let (in_words, mut lines) = (words(text).any(|word| word == "."), Vec::new());
    for mut line in text::lines(text, Syntax { symbols, no_lists: false }) {
        // A colon inside a name makes no label.
        let is_label = line.text.starts_with(' ') || line.content().ends_with(':');
        if line.form == Form::Text && (!is_label || symbols.contains('=')) {
            line.text = line.content();
        }
        // A remark or an arrow may follow a row, unless its cells are words and so `#` is a wall.
        let (row, rest) = line.text.trim().split_once(' ').unwrap_or_default();
        let is_remark =
            rest.trim_start_matches([' ', '-', '=']).starts_with(['#', '<', '>', '←', '→']);
        line.text = if is_remark && row.len() > 2 && !in_words { row } else { line.text };
        if rules.exit.is_some() && line.kind == Kind::Row && line.form == Form::Text {
            line.text = without_exit(line.text);
        }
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
        let near = [y.wrapping_sub(1), y + 1].into_iter().filter_map(|y| lines.get(y));
        let near = near.filter(|it| it.kind == Kind::Row && !it.text.contains('/'));
        let is_text = |it: &str| it.contains(char::is_lowercase) && words(it).any(is_word);
        let near = near.map(|it| it.text).filter(|it| has_mark(it) || !is_text(it));
        let Line { kind, form, whole, text, .. } = lines[y];
        if kind == Kind::Empty && has_empty_rows {
            lines[y].kind = Kind::Row;
        } else if kind == Kind::Row
            && form != Form::Nested
            && is_prose(&lines[y], near.collect(), rules)
        {
            let as_comment = whole.starts_with('#').then_some((Kind::Comment, &whole[..0]));
            (lines[y].kind, lines[y].text) = as_comment.unwrap_or((Kind::Prose, text));
        }
    }
    lines
}

/// A line of `lines` that was taken for a title but could be a row of pieces: it has no markup, touches
/// a row, and has the same number of cells.
pub(super) fn doubtful_title<'a>(lines: &[Line<'a>]) -> Option<&'a str> {
    let could_be_row = |title: &Line<'_>, row: &Line<'_>| {
        (title.kind, row.kind) == (Kind::Prose, Kind::Row)
            && title.text.trim() == title.whole.trim()
            && !row.text.contains('/')
            && shape(title.text) == shape(row.text)
            && !cells(title.text).contains(&"")
            && !Caption::read(title.text).is_some_and(|it| it.is_plain)
    };
    let mut pairs = lines.windows(2).flat_map(|it| [(&it[0], &it[1]), (&it[1], &it[0])]);
    pairs.find(|(title, row)| could_be_row(title, row)).map(|(title, _)| title.text)
}

/// The number of cells in `row`, and whether they are separate words.
fn shape(row: &str) -> (usize, bool) {
    (cells(row).len(), words(row).nth(1).is_some())
}

/// A card's `row` without the arrow or the word that marks its exit.
fn without_exit(row: &str) -> &str {
    let strip = |row, marks: &[&str]| marks.iter().find_map(|mark| str::strip_suffix(row, mark));
    let rest = strip(row, &[" exit", " Exit", " EXIT"]).unwrap_or(row);
    let rest = strip(rest, &[" ->", " =>", " <-", ">", "→", "←"]).unwrap_or(rest);
    if rest.contains("XX") || rest.contains("X X") { rest.trim_end_matches(' ') } else { row }
}

/// The cells of a row: its words and empty fields, or the characters of its only word.
pub(super) fn cells(row: &str) -> Vec<&str> {
    let is_run = |word: &&str| word.chars().nth(1).is_some() && words(row).nth(1).is_none();
    match words(row).next().filter(is_run) {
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

/// Whether `row` shows an empty cell or a wall, and not just a full stop or the `#` of a comment.
fn has_mark(row: &str) -> bool {
    let is_lone = |word: &str| word.chars().all(|c| c == '.' || c == '#');
    let is_run =
        |word: &str| word.trim_end_matches('.').trim_start_matches('#').contains(['.', '#']);
    let has_stop = |word: &str| word == row.trim() && word.ends_with('.') && word.len() > 2;
    let is_run = |word: &str| is_run(word) || word.ends_with("..") || has_stop(word);
    let mut all = words(row.trim_start_matches("# ").trim_start_matches("## "));
    all.clone().any(is_lone) || !all.clone().any(is_word) && all.any(is_run)
}

/// How many letters of `word` follow one that is at `most` so far before them in the alphabet.
fn steps(word: &str, most: u8) -> usize {
    word.as_bytes().windows(2).filter(|it| it[1].wrapping_sub(it[0]) <= most).count()
}

/// Whether `word` reads as a word of a language, and not as a row of pieces: it has a vowel and one
/// case, and its letters are neither mostly doubled nor in the order of the alphabet.
fn is_word(word: &str) -> bool {
    let word = word.strip_suffix('.').filter(|it| it.contains(char::is_lowercase)).unwrap_or(word);
    let letters = word.matches(char::is_alphabetic).count();
    let is_vowel = |c: char| "aeiouyAEIOUY".contains(c) || c.is_alphabetic() && !c.is_ascii();
    let has_tail = |case| word.chars().filter(|c| c.is_alphabetic()).skip(1).all(case);
    let is_cased = has_tail(char::is_lowercase as fn(_) -> _) || !word.contains(char::is_lowercase);
    let is_mixed = 4 * steps(word, 0) <= letters && steps(word, 1) + 2 < letters.max(4);
    letters > 2 && is_cased && is_mixed && word.contains(is_vowel) && !word.contains(['.', '#'])
}

/// Whether `text` has too many slashes for prose, or rows of one width with an empty cell in them.
fn is_grid_on_a_line(text: &str) -> bool {
    let rows: Vec<_> = text.trim().split('/').take(1000).map(cells).collect();
    let has_empty = rows.iter().flatten().any(|cell| OTHER_EMPTIES.contains(cell));
    let is_even = rows.len() > 1 && rows.iter().all(|row| row.len() == rows[0].len());
    is_even && has_empty || rows.len() > 3 && !text.trim().contains(' ') && !text.contains("//")
}

/// Whether `line` is prose, where `near` are the rows that touch it. A row shows an empty cell, or
/// has pieces that go on in it or in a neighbour.
fn is_prose(line: &Line<'_>, near: Vec<&str>, rules: &Rules) -> bool {
    let (text, row, has_words) = (line.text, cells(line.text), words(line.text).any(is_word));
    let is_numbered = |(name, number): (&str, &str)| {
        text::is_in("no|nr|lv|level|card|puzzle", name) && number.parse::<u32>().is_ok()
    };
    if text.trim().split_once('.').is_some_and(is_numbered) {
        return true;
    } else if is_grid_on_a_line(text) {
        return false;
    } else if text.contains('/') || words(text).next().is_none() || has_mark(text) {
        return text.is_empty() || !has_mark(text) && words(line.whole).any(is_word);
    }
    let others: Vec<_> = near.iter().map(|it| cells(it)).collect();
    let is_piece =
        |x: &usize| !["", "o", "x"].contains(&row[*x]) && !OTHER_EMPTIES.contains(&row[*x]);
    let joins = |&x: &usize| {
        let beside = [x.wrapping_sub(1), x + 1].map(|x| row.get(x));
        others.iter().map(|other| other.get(x)).chain(beside).any(|cell| cell == Some(&row[x]))
    };
    let (joined, lone): (Vec<_>, Vec<_>) = (0..row.len()).filter(is_piece).partition(joins);
    let is_number = |cell: &&str| cell.parse::<u32>().is_ok();
    let has_numbers = others.iter().any(|it| it.len() > 2 && it[1..].iter().any(is_number));
    let is_lettered =
        row.len() > 3 && row.concat().to_lowercase().chars().eq(('a'..).take(row.len()));
    let has_figures = line.whole.contains(char::is_numeric) && !has_numbers;
    let has_lower = |row: &str| row.contains(char::is_lowercase);
    let stands_out =
        !text.contains('X') && (has_lower(text) || near.iter().all(|it| has_lower(it)));
    let is_plain = match near.iter().find(|other| shape(other) == shape(text)) {
        None if (has_figures || is_lettered && rules.has_cars()) && !near.is_empty() => {
            return true;
        }
        None => has_words || has_figures || line.whole.starts_with("# "),
        Some(_) if rules.has_cars() => lone.len() > 1,
        // Other pieces may have one cell, so there a title must be plainer.
        Some(_) if has_figures && row.len() > 3 && counts_up(row.clone()) => true,
        Some(like) if shape(text).1 => has_words && !words(like).any(|name| name.len() > 2),
        Some(_) if Caption::read(text).is_some_and(|it| it.is_plain) => has_words,
        Some(_) => has_words && stands_out && row.len() > 3 && steps(text, 1) == steps(text, 0),
    };
    is_plain && lone.len() >= joined.len()
}
