//! The HTML statement in the zip, which follows the user's edits to the LaTeX one.

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_core::text::offset;

use crate::escape;
use crate::statement::{self, Block, Language, WIDE_FONTS};

/// The names under which DOMjudge looks for a statement.
pub const STATEMENT_FILES: [&str; 3] = ["problem.html", "problem.pdf", "problem.txt"];

/// Commands with one argument, and the tag that replaces each.
const TAGS: [(&str, &str); 9] = [
    ("problemname", "h1"),
    ("section", "h2"),
    ("subsection", "h3"),
    ("texttt", "code"),
    ("textbf", "b"),
    ("textit", "i"),
    ("emph", "em"),
    ("underline", "u"),
    ("textsuperscript", "sup"),
];
/// Commands without arguments, and their HTML.
const SYMBOLS: [(&str, &str); 18] = [
    ("textbackslash", "\\"),
    ("textasciicircum", "^"),
    ("textasciitilde", "~"),
    ("textless", "&lt;"),
    ("textgreater", "&gt;"),
    ("textbar", "|"),
    ("le", "≤"),
    ("leq", "≤"),
    ("ge", "≥"),
    ("geq", "≥"),
    ("ne", "≠"),
    ("neq", "≠"),
    ("times", "×"),
    ("cdot", "·"),
    ("dots", "…"),
    ("ldots", "…"),
    ("item", "<li>"),
    ("noindent", ""),
];
const LISTS: [(&str, &str); 2] = [("{itemize}", "ul"), ("{enumerate}", "ol")];

/// The parts of the page that do not come from the LaTeX statement.
#[derive(Clone, Debug)]
pub(super) struct Page {
    /// The path of the LaTeX statement, and its text as the toolkit wrote it.
    pub(super) source: (String, String),
    pub(super) name: String,
    pub(super) language: Language,
    pub(super) limits: Vec<Block>,
    pub(super) samples: Vec<Block>,
}

impl Page {
    /// The page for an edited statement.
    pub(super) fn html(&self, latex: &str) -> Result<String, InputError> {
        let body = to_html(latex).map_err(|error| error.located_in(latex))?;
        let (title, text) = body.split_at(body.find("</h1>").map_or(0, |at| at + "</h1>".len()));
        let [limits, samples] = [&self.limits, &self.samples].map(|it| statement::html_blocks(it));
        let body = format!("{title}\n{limits}<p>{text}\n{samples}");
        Ok(statement::html_page(&self.name, self.language, &body))
    }
}

fn lookup(table: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    table.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
}

/// Converts common LaTeX. Anything else is an error, so that no edit is lost or garbled.
fn to_html(latex: &str) -> Result<String, InputError> {
    let (mut html, mut rest, mut in_math) = (String::new(), latex, false);
    // The tag of each open brace, if it has one.
    let mut open: Vec<Option<&str>> = Vec::new();
    while let Some(first) = rest.chars().next() {
        if let Some(after) = rest.strip_prefix(WIDE_FONTS) {
            rest = after;
            continue;
        }
        let start = rest;
        rest = &rest[first.len_utf8()..];
        let unknown = |rest: &str| {
            InputError::about(&start[..offset(start, rest)], "cannot be converted to HTML")
        };
        match first {
            '%' => rest = rest.split_once('\n').map_or(&rest[rest.len()..], |it| it.1),
            '\n' if rest.trim_start_matches([' ', '\r']).starts_with('\n') => html += "\n<p>",
            '$' => in_math = !in_math,
            '~' => html += "&nbsp;",
            '-' if in_math => html += "−",
            '{' => open.push(None),
            '}' => {
                html.extend(open.pop().ok_or_else(|| unknown(rest))?.map(|it| format!("</{it}>")))
            }
            '^' | '_' => {
                let tag = if first == '^' { "sup" } else { "sub" };
                let next = rest.chars().next().filter(|&it| it == '{' || it.is_alphanumeric());
                let next = next.ok_or_else(|| unknown(rest))?;
                rest = &rest[next.len_utf8()..];
                html += &format!("<{tag}>");
                match next {
                    '{' => open.push(Some(tag)),
                    _ => html += &format!("{next}</{tag}>"),
                }
            }
            '\\' => {
                let letters = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
                let (name, after) = rest.split_at(rest.ceil_char_boundary(letters.max(1)));
                rest = after;
                let list = LISTS.iter().find(|list| rest.starts_with(list.0));
                let argument = rest.trim_start_matches('*').strip_prefix('{');
                let verbatim = rest.strip_prefix("{verbatim}");
                if let (Some(tag), Some(argument)) = (lookup(&TAGS, name), argument) {
                    html += &format!("<{tag}>");
                    open.push(Some(tag));
                    rest = argument;
                } else if let Some(symbol) = lookup(&SYMBOLS, name) {
                    html += symbol;
                } else if let ("begin" | "end", Some((environment, tag))) = (name, list) {
                    html += &format!("<{}{tag}>", if name == "end" { "/" } else { "" });
                    rest = &rest[environment.len()..];
                } else if let ("begin", Some(inside)) = (name, verbatim) {
                    let (text, after) =
                        inside.split_once("\\end{verbatim}").ok_or_else(|| unknown(inside))?;
                    html += &format!("<pre>{}</pre>", escape::html(text));
                    rest = after;
                } else {
                    html += &match name {
                        "\\" => "<br>".to_owned(),
                        "," | " " => " ".to_owned(),
                        "#" | "$" | "%" | "&" | "_" | "{" | "}" => escape::html(name),
                        _ => return Err(unknown(rest)),
                    };
                }
            }
            _ => html += &escape::html(&start[..first.len_utf8()]),
        }
    }
    Ok(html)
}
