//! The lexer. It takes off the container, and leaves lines that each have a label and some text.

use std::collections::VecDeque;

use super::cells::{is_bar, is_date, is_delimiter, is_in, numbering, offset, words};

const OPENERS: [char; 3] = ['[', '(', '{'];
/// How many bytes of a line are searched for its label or the start of a list.
const LABEL_BYTES: usize = 200;

/// What differs between the puzzles' files.
#[derive(Clone, Copy, Debug, Default)]
pub struct Syntax<'a> {
    /// Marks that stand for cells, and so are never a border or the start of a comment.
    pub symbols: &'a str,
    /// Brackets are ordinary text, and make no lists.
    pub no_lists: bool,
}

/// What a line is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It may be data. A puzzle makes it [`Prose`](Self::Prose) if it is not.
    Row,
    /// Words, which may be a caption.
    Prose,
    /// The same after `#` or `//`, as a Markdown heading is.
    Comment,
    /// An empty line, a rule, a code fence or the end of a nested list.
    Gap,
    /// Nothing but delimiters, as in a spreadsheet's empty row.
    Empty,
    /// A bracket that is never closed.
    Unclosed,
}

/// Where a line comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A line of the file with only numbers, and one row of them.
    Digits,
    /// Any other line of the file.
    Text,
    /// A list, or a member of an object.
    Member,
    /// A list inside another, or one of several rows on a line.
    Nested,
}

/// A line of a file, an innermost list, or a member of an object.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// What it is.
    pub kind: Kind,
    /// Where it comes from.
    pub form: Form,
    /// The line of the file, from 1. For a part of a list, it is where the outermost list starts.
    pub number: u32,
    /// Its label, its text and its comment.
    pub whole: &'a str,
    /// What may be data. Leading spaces are kept, as they may show a gap.
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// A row that is all `text`, in the place of this line.
    #[must_use]
    pub fn part(self, text: &'a str) -> Self {
        Self { form: Form::Nested, whole: text, text, ..self }
    }

    /// What stands before the text: `Goal:`, `board =`, a key or a row number.
    pub fn label(&self) -> &'a str {
        &self.whole[..offset(self.whole, self.text)]
    }

    /// Whether its label is words such as `Seed:`, and not just the number of a row.
    pub fn has_name(&self) -> bool {
        let mut words = self.label().split(|c: char| !c.is_alphabetic());
        words.any(|word| !is_in("|row", word))
    }

    /// The label and the text.
    pub fn content(&self) -> &'a str {
        &self.whole[..self.label().len() + self.text.len()]
    }

    /// The same as prose, unless it `is_row`.
    #[must_use]
    #[inline(always)]
    pub fn row_if(self, is_row: impl FnOnce(&Self) -> bool) -> Self {
        let kind = if self.kind == Kind::Row && !is_row(&self) { Kind::Prose } else { self.kind };
        Self { kind, ..self }
    }
}

/// The lines of [decoded](super::decode) text, without borders and Markdown's margins.
///
/// ```
/// use puzzle_toolkit_core::text::{Kind, Syntax, cells, lines};
///
/// let rows = lines("## Mine\n| 1 | 2 |\n|---|---|\nlast = [[3, 0]]", Syntax::default());
/// let rows = rows.filter(|line| line.kind == Kind::Row).map(|line| cells(line.text).collect());
/// assert_eq!(rows.collect::<Vec<Vec<_>>>(), [["1", "2"], ["3", "0"]]);
/// ```
pub fn lines<'a>(text: &'a str, syntax: Syntax<'_>) -> impl Iterator<Item = Line<'a>> {
    Lexer { rest: text, syntax, number: 0, ready: VecDeque::new() }
}

struct Lexer<'a, 's> {
    rest: &'a str,
    syntax: Syntax<'s>,
    number: u32,
    ready: VecDeque<Line<'a>>,
}

impl<'a> Iterator for Lexer<'a, '_> {
    type Item = Line<'a>;

    #[inline]
    fn next(&mut self) -> Option<Line<'a>> {
        while self.ready.is_empty() && !self.rest.is_empty() {
            self.number = self.number.saturating_add(1);
            let is_plain = |it: &u8| matches!(it, b'0'..=b'9' | b' ' | b',' | b';' | b'\t');
            let (text, rest) = self.rest.split_at(self.rest.bytes().take_while(is_plain).count());
            let text = text.trim_end_matches(' ');
            if let Some(rest) = rest.strip_prefix('\n')
                && text.bytes().last().is_none_or(|it| it.is_ascii_digit())
                && !(text.bytes().any(|it| it == b';') && text.contains([' ', ',', '\t']))
            {
                self.rest = rest;
                let kind = if text.is_empty() { Kind::Gap } else { Kind::Row };
                let (form, number) = (Form::Digits, self.number);
                return Some(Line { kind, form, number, whole: text, text });
            }
            self.line();
        }
        self.ready.pop_front()
    }
}

impl<'a> Lexer<'a, '_> {
    fn push(&mut self, kind: Kind, form: Form, whole: &'a str, text: &'a str) {
        self.ready.push_back(Line { kind, form, number: self.number, whole, text });
    }

    fn line(&mut self) {
        let all = self.rest;
        let (line, rest) = all.split_once('\n').unwrap_or((all, ""));
        self.rest = rest;
        let whole = without_margin(line.trim_end_matches([' ', '\r']), self.syntax.symbols);
        let content = &whole[..self.comment_start(whole).unwrap_or(whole.len())];
        let (has_words, trimmed) = (words(content).next().is_some(), content.trim());
        let below = || rest.lines().next().unwrap_or_default();
        let is_hint = trimmed.starts_with("sep=") && words(trimmed).eq(["sep="]);
        let kind = match has_words {
            false if content.len() < whole.len() => Kind::Comment,
            // A Markdown table must have a header, so that is often left empty.
            false if content.contains('|') && self.is_rule(below()) => return,
            false if content.contains(is_delimiter) => Kind::Empty,
            true if self.is_rule(trimmed) && below().contains(is_bar) => return,
            true if !self.is_rule(trimmed) && !trimmed.starts_with("```") && !is_hint => {
                return match list_start(content).filter(|_| !self.syntax.no_lists) {
                    Some(opener) => self.list(&all[offset(all, whole)..], opener),
                    None => self.statement(Form::Text, whole, content),
                };
            }
            _ => Kind::Gap,
        };
        self.push(kind, Form::Text, whole, content);
    }

    /// `#` starts a comment, unless it is one of the puzzle's symbols or numbers a row.
    fn comment_start(&self, line: &str) -> Option<usize> {
        // `#1 2 3` and `#047 1 0` are rows that were commented out, and so is `#913 Nothing`.
        let is_number = |&(number, rest): &(usize, &str)| {
            let is_short = |word: &str| word.len() < 3 && word.parse::<u8>().is_ok();
            let is_marked = !line[..offset(line, rest)].ends_with(char::is_numeric);
            let is_near = number <= 99.max(self.number as usize);
            is_marked || is_near && !words(rest).next().is_some_and(is_short)
        };
        let hash = line.find('#').filter(|_| !self.syntax.symbols.contains('#')).and_then(|_| {
            let rest = numbering(line).filter(is_number).map_or(line, |numbered| numbered.1);
            Some(offset(line, rest) + rest.find('#')?)
        });
        // A row may start with a hole, and a cell may be a spreadsheet's error.
        let is_error = |at| {
            ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!"]
                .iter()
                .any(|it| str::starts_with(&line[at..], it))
        };
        let hash =
            hash.filter(|&at: &usize| !line[..at].trim_end().ends_with('/') && !is_error(at));
        hash.into_iter().chain(line.find("// ").filter(|&at| !line[..at].ends_with(':'))).min()
    }

    fn is_rule(&self, line: &str) -> bool {
        let is_mark = |c| "+-=_:~*—–".contains(c) && !self.syntax.symbols.contains(c);
        let is_stroke = |c| is_mark(c) || ('\u{2500}'..='\u{257f}').contains(&c);
        line.chars().all(|c| is_stroke(c) || c == ' ' || is_delimiter(c))
            && (line.len() > 2 && words(line).any(|it| it.len() > 1) || line.starts_with("|-|"))
    }

    /// Adds `content` as a row. Its label is what stands before a colon, or a row number.
    fn statement(&mut self, form: Form, whole: &'a str, content: &'a str) {
        let head = &content[..content.floor_char_boundary(LABEL_BYTES)];
        let text = match head.rfind([':', '=']).map(|at| content.split_at(at + 1)) {
            Some((label, text)) if label.contains(char::is_alphanumeric) => {
                text.strip_prefix("**").unwrap_or(text)
            }
            _ => numbering(content).map_or(content, |numbered| numbered.1),
        };
        let is_dates = content.split([' ', '\t', ',', ';']).all(|it| it.is_empty() || is_date(it));
        self.push(if is_dates { Kind::Prose } else { Kind::Row }, form, whole, text);
    }

    /// Reads the list that opens at byte `opener` of `text`, to the end of its last line. One scan
    /// serves JSON and the arrays of programming languages, which no JSON parser would take.
    fn list(&mut self, text: &'a str, opener: usize) {
        let (mut depth, mut start, mut at) = (0usize, 0, opener);
        // Where the name of the latest bracket starts; and whether only items follow that bracket.
        let (mut name, mut is_innermost) = (None, false);
        while let Some(next) = text[at..].find(|c| "[({])},\"#:=\n".contains(c)) {
            at += next;
            let (part, mark) = (&text[start..at], text.as_bytes()[at]);
            let to_end = |ends: &[char]| text[at + 1..].find(ends).unwrap_or(text.len() - at - 1);
            match mark {
                b'\n' if depth == 0 => break,
                b'"' => at = (at + to_end(&['"', '\n']) + 1).min(text.len() - 1),
                b'#' if !self.syntax.symbols.contains('#') => {
                    if is_innermost && words(part).next().is_some() {
                        self.push(Kind::Row, Form::Member, part, part);
                    }
                    at += to_end(&['\n']);
                    start = at + 1;
                }
                b':' | b'=' => is_innermost = false,
                b'[' | b'(' | b'{' => {
                    if let Some(name) = name.take() {
                        self.push(Kind::Prose, Form::Member, &text[name..start], &part[..0]);
                    }
                    name = Some(start).filter(|_| part.contains(char::is_alphanumeric));
                    (depth, start, is_innermost) = (depth + 1, at + 1, true);
                }
                b']' | b')' | b'}' if is_innermost => {
                    let form =
                        if depth > 1 && name.is_none() { Form::Nested } else { Form::Member };
                    let kind = if words(part).next().is_some() { Kind::Row } else { Kind::Gap };
                    // A comment may give a flat list its role.
                    let has_comment =
                        depth == 1 && text[at + 1..].trim_start_matches(' ').starts_with('#');
                    let end = if has_comment { at + 1 + to_end(&['\n']) } else { at };
                    self.push(kind, form, &text[name.take().unwrap_or(start)..end], part);
                    (depth, start, is_innermost) = (depth - 1, at + 1, false);
                }
                b']' | b')' | b'}' | b',' if !is_innermost => {
                    if part.contains(char::is_alphanumeric) {
                        self.statement(Form::Member, part.trim(), part.trim());
                    }
                    if mark != b',' {
                        self.push(Kind::Gap, Form::Member, &text[at..=at], &text[at..at]);
                        (depth, name) = (depth.saturating_sub(1), None);
                    }
                    start = at + 1;
                }
                _ => {}
            }
            at = text.ceil_char_boundary(at + 1);
        }
        let end = text[at..].find('\n').map_or(text.len(), |end| at + end);
        if depth > 0 {
            self.push(Kind::Unclosed, Form::Member, &text[opener..], &text[opener..]);
        } else if text[start..end].contains(char::is_alphanumeric) {
            let after = &text[start..end];
            let content = &after[..self.comment_start(after).unwrap_or(after.len())];
            self.statement(Form::Member, after, content);
        }
        self.number = self.number.saturating_add(text[..end].matches('\n').count() as u32);
        self.rest = text.get(end + 1..).unwrap_or_default();
    }
}

/// `line` without the marks of a quotation or a bullet. A dash or a star may be a blank, so it is a
/// bullet only before a long word; or if it is one of the puzzle's `symbols`, before a label or a list.
fn without_margin<'a>(line: &'a str, symbols: &str) -> &'a str {
    let (mark, rest) = line.trim_start_matches(' ').split_once(' ').unwrap_or((line, &line[..0]));
    let word = rest.split(' ').next().unwrap_or_default();
    let is_long = word.len() > 3 && word == rest && !symbols.contains(mark)
        || word.len() > 2 && word.contains([':', ',', '[']);
    match mark {
        ">" | ">>" | ">>>" | "•" => rest.strip_prefix("> ").unwrap_or(rest),
        "-" | "*" if is_long || word.starts_with("**") && word.len() > 4 => rest,
        _ => line,
    }
}

/// The first bracket of `line` that opens a list, and not an aside such as `(easy)`.
fn list_start(line: &str) -> Option<usize> {
    let head = &line[..line.floor_char_boundary(LABEL_BYTES)];
    head.match_indices(OPENERS).map(|found| found.0).find(|&at| {
        let inside = line[at + 1..].trim_start();
        let items = inside.split([']', ')', '}']).next().unwrap_or_default();
        let numbers = words(items).take(4).filter(|it| it.parse::<u32>().is_ok()).count();
        let is_holder = inside.is_empty() || inside.starts_with(['[', '(', '{', '"', '\'']);
        is_holder || numbers > 2 || words(&line[..at]).next().is_none() && items.contains(',')
    })
}
