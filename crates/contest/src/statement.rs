//! A statement in no markup, and its forms in LaTeX, Typst and HTML.

use serde::Deserialize;

use crate::escape;
use crate::sizes::Sizes;

/// Stands on both sides of typewriter text. No text of a user keeps a control character.
const CODE: char = '\u{1}';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub(crate) enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "lv")]
    Latvian,
}

impl Language {
    pub(crate) fn pick<T>(self, english: T, latvian: T) -> T {
        if self == Self::English { english } else { latvian }
    }

    pub(crate) fn code(self) -> &'static str {
        self.pick("en", "lv")
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Block {
    Heading(String),
    Paragraph(String),
    /// Lines as they are. In LaTeX they must be the toolkit's own.
    Verbatim(String),
}

impl Block {
    pub(crate) fn heading(language: Language, english: &str, latvian: &str) -> Self {
        Self::Heading(language.pick(english, latvian).to_owned())
    }

    pub(crate) fn input(language: Language) -> Self {
        Self::heading(language, "Input", "Ievaddati")
    }

    pub(crate) fn output(language: Language) -> Self {
        Self::heading(language, "Output", "Izvaddati")
    }
}

/// Typewriter text within a paragraph.
pub(crate) fn code(text: &str) -> String {
    format!("{CODE}{}{CODE}", escape::one_line(text))
}

pub(crate) fn bounds(name: &str, range: &Sizes) -> String {
    match range.clone().into_inner() {
        (least, most) if least == most => format!("{name} = {least}"),
        (least, most) => format!("{least} ≤ {name} ≤ {most}"),
    }
}

fn spans(text: &str, plain: impl Fn(&str) -> String, code: impl Fn(&str) -> String) -> String {
    let span = |(index, text)| if index % 2 == 0 { plain(text) } else { code(text) };
    text.split(CODE).enumerate().map(span).collect()
}

/// LaTeX's usual fonts have little but Latin letters, and it drops other characters silently. This
/// sets fonts that have more, and makes a missing character an error.
pub(crate) const WIDE_FONTS: &str = r#"\tracinglostchars=3
\ifdefined\setmainfont
\IfFontExistsTF{NotoColorEmoji}
  {\directlua{luaotfload.add_fallback("wide", {"DejaVuSans:mode=harf;", "NotoColorEmoji:mode=harf;"})}}
  {\directlua{luaotfload.add_fallback("wide", {"DejaVuSans:mode=harf;"})}}
\setmainfont{DejaVu Serif}[RawFeature={fallback=wide}]
\setsansfont{DejaVu Sans}[RawFeature={fallback=wide}]
\setmonofont{DejaVu Sans Mono}[RawFeature={fallback=wide}]
\normalfont
\fi
"#;

/// For a judge, which adds the `samples`. It also gives the first character that needs other fonts
/// than the usual ones.
pub(crate) fn latex(name: &str, blocks: &[Block], samples: &str) -> (String, Option<char>) {
    let block = |block: &Block| match block {
        Block::Heading(text) => format!("\n\\section*{{{text}}}\n"),
        Block::Paragraph(text) => {
            let code = |text: &str| format!("\\texttt{{{}}}", escape::latex(text));
            format!("\n{}\n", spans(text, escape::latex, code))
        }
        Block::Verbatim(text) => format!("\n\\begin{{verbatim}}\n{text}\n\\end{{verbatim}}\n"),
    };
    let escaped = escape::latex(name);
    let plain =
        if escaped == name { String::new() } else { format!("%% plainproblemname: {name}\n") };
    let body =
        format!("\\problemname{{{escaped}}}\n{}", blocks.iter().map(block).collect::<String>());
    let is_usual = |c: &char| matches!(c, '\0'..='ž' | '–' | '—' | '‘' | '’' | '“' | '”' | '…');
    let rare = body.chars().chain(samples.chars()).find(|c| !is_usual(c));
    (format!("{plain}{}{body}", if rare.is_some() { WIDE_FONTS } else { "" }), rare)
}

pub(crate) fn typst(name: &str, language: Language, blocks: &[Block]) -> String {
    let plain = |text: &str| format!("#{};", escape::typst(&text.replace('\n', " ")));
    let block = |block: &Block| match block {
        Block::Heading(text) => format!("\n== {text}\n"),
        Block::Paragraph(text) => {
            format!("\n{}\n", spans(text, plain, |text| format!("#raw({});", escape::typst(text))))
        }
        Block::Verbatim(text) => format!("\n#raw(block: true, {})\n", escape::typst(text)),
    };
    let body: String = blocks.iter().map(block).collect();
    format!("#set text(lang: \"{}\")\n\n= {}\n{body}", language.code(), plain(name))
}

pub(crate) fn html(name: &str, language: Language, blocks: &[Block]) -> String {
    html_page(name, language, &format!("<h1>{}</h1>\n{}", escape::html(name), html_blocks(blocks)))
}

pub(crate) fn html_blocks(blocks: &[Block]) -> String {
    let block = |block: &Block| match block {
        Block::Heading(text) => format!("<h2>{text}</h2>\n"),
        Block::Paragraph(text) => {
            let code = |text: &str| format!("<code>{}</code>", escape::html(text));
            format!("<p>{}</p>\n", spans(text, escape::html, code))
        }
        Block::Verbatim(text) => format!("<pre>{}</pre>\n", escape::html(text)),
    };
    blocks.iter().map(block).collect()
}

pub(crate) fn html_page(name: &str, language: Language, body: &str) -> String {
    let (name, language) = (escape::html(name), language.code());
    format!(
        "<!DOCTYPE html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
         <title>{name}</title>\n{body}</html>\n"
    )
}
