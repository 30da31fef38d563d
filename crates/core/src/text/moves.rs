//! Lists of moves, on a line or as the numbered steps that `solve` prints.

use super::cells::offset;

/// The boards between numbered steps are indented so.
const INDENT: &str = "    ";

/// The number of a line such as `3. slide 7 left`, and its words.
fn step(line: &str) -> Option<(usize, &str)> {
    let (number, words) = line.split_once(". ")?;
    Some((number.parse().ok()?, words.trim()))
}

/// The moves of `text`, without `#` comments. Most are words, split by spaces and `separators`. A
/// numbered step such as `3. slide 7 left` is one move with spaces in it: `7 left`.
pub fn move_words<'a>(text: &'a str, separators: &'a str) -> impl Iterator<Item = &'a str> {
    let mut follows_step = false;
    let lines = text.lines().filter_map(move |line| {
        // A copy from a terminal has the notes too.
        if follows_step && line.starts_with(INDENT) || line.starts_with("note: ") {
            return None;
        }
        let line = line.split_once('#').map_or(line, |parts| parts.0);
        let words = step(line).map(|step| step.1);
        let phrase = words.and_then(|words| words.strip_prefix("slide "));
        follows_step = phrase.is_some() || words.is_some_and(|words| !words.contains(' '));
        Some((phrase.or(words).unwrap_or(line), phrase.is_some()))
    });
    let is_separator =
        |c: char| !c.is_ascii_alphanumeric() && (c.is_whitespace() || separators.contains(c));
    let words =
        lines.flat_map(move |(line, is_phrase)| line.split(move |c| !is_phrase && is_separator(c)));
    words.filter(|word| !word.is_empty())
}

/// The moves for each of several boards: a line, or all the steps from `1.` on. Each comes with the
/// number of lines before it.
pub fn solutions(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut lines = text.split_terminator('\n').enumerate().peekable();
    std::iter::from_fn(move || {
        let (before, first) = lines.next()?;
        let goes_on = |(_, line): &(usize, &str)| {
            let is_step = step(line).is_some_and(|(number, words)| {
                number > 1 && (words.starts_with("slide ") || !words.contains(' '))
            });
            step(first).is_some() && (is_step || line.starts_with(INDENT))
        };
        let last = std::iter::from_fn(|| lines.next_if(goes_on)).last().map_or(first, |it| it.1);
        Some((before, &text[offset(text, first)..offset(text, last) + last.len()]))
    })
}
