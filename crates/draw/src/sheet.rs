//! Mastermind riddles and their worked key, as HTML to print.

use puzzle_toolkit_mastermind::{Answer, Clue, Colour, Game, Level, Rules, Words};

use crate::Paint;
use crate::picture::escape;

const STYLE: &str = include_str!("sheet.css");

// Widths under that style, in tenths of an em.
const PAGE_WIDTH: usize = 460;
const NUMBER_WIDTH: usize = 45;
const WIDEST_LETTER: usize = 11;
const PEG_RIM: usize = 10;
const PEG_GAP: usize = 3;
const KEY_PEG_WIDTH: usize = 11;
/// Of the longest answer in words.
const SENTENCE_WIDTH: usize = 290;

/// A riddle on a sheet.
#[derive(Clone, Debug)]
pub struct SheetRiddle {
    /// Its clues.
    pub game: Game,
    /// How hard it is.
    pub level: Level,
    /// The one code that fits, as text.
    pub code: String,
    /// The text of each step that leads to the code.
    pub steps: Vec<String>,
}

/// A whole HTML file, which needs no script, font or other file: the `riddles`, and then their key
/// on pages of its own. The `footer` ends the key.
pub fn riddle_sheet(rules: &Rules, title: &str, riddles: &[SheetRiddle], footer: &str) -> String {
    let page = Page { rules, words: Words::new(rules) };
    let (title, footer, introduction) = (escape(title), escape(footer), page.introduction());
    let class = if page.words.is_lock() { "lock" } else { "pegs" };
    let questions: String = (1..).zip(riddles).map(|(at, it)| page.question(at, it)).collect();
    let key: String = (1..).zip(riddles).map(|(at, it)| worked_solution(at, it)).collect();
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8"/>
<meta name="viewport" content="width=device-width"/>
<title>{title}</title>
<style>
{STYLE}</style>
</head>
<body class="{class}">
<section>
<h1>{title}</h1>
<p class="name">Name:</p>
{introduction}{questions}
</section>
<section class="key">
<h1>{title}: the key</h1>
{key}<footer>{footer}</footer>
</section>
</body>
</html>
"#
    )
}

fn worked_solution(number: usize, riddle: &SheetRiddle) -> String {
    let (code, level) = (escape(&riddle.code), riddle.level);
    let steps: String =
        riddle.steps.iter().map(|it| format!("<li>{}</li>\n", escape(it))).collect();
    let heading = format!("<h2>Riddle {number}: {code} <small>{level}</small></h2>");
    format!("<article>\n{heading}\n<ol>\n{steps}</ol>\n</article>\n")
}

struct Page<'a> {
    rules: &'a Rules,
    words: Words<'a>,
}

impl Page<'_> {
    /// The rules, for someone who has never played.
    fn introduction(&self) -> String {
        let (rules, peg, colour) = (self.rules, self.words.peg(), self.words.colour());
        let choices = if self.words.is_lock() { self.digits() + "." } else { self.colours() };
        let repeats = match rules.repeats() {
            true => format!("A {colour} may repeat."),
            false => format!("No {colour} repeats."),
        };
        let zero =
            if rules.not_first().is_some() { " The code does not start with 0." } else { "" };
        let mut answers =
            "Each row is a guess, with its answer. Just one code fits all the rows.".to_owned();
        if !self.words.is_lock() {
            answers += &format!(" Each {} is a right colour in its place.", key_peg("black"));
            if !rules.black_only() {
                answers +=
                    &format!(" Each {} is a right colour in the wrong place.", key_peg("white"));
            }
        }
        if !rules.black_only() && rules.repeats() {
            answers += &format!(" A {peg} of the code matches only one {peg} of a guess.");
        }
        let pegs = self.words.pegs(rules.length());
        format!(
            "<p>The code has {pegs}, from {choices}</p>\n<p><b>{repeats}{zero}</b> {answers}</p>\n"
        )
    }

    /// A peg of each colour, with its name if it has a symbol too.
    fn colours(&self) -> String {
        let choice = |(index, colour): (u8, &Colour)| {
            let name = colour.name().map_or(String::new(), |name| format!(" {}", escape(name)));
            format!("<span class=\"choice\">{}{name}</span> ", self.peg(index))
        };
        (0..).zip(self.rules.palette().colours()).map(choice).collect()
    }

    /// `0 to 9`, or each digit if they do not count up.
    fn digits(&self) -> String {
        let labels: Vec<_> = self.rules.palette().colours().iter().map(|it| it.label()).collect();
        match labels[..] {
            [first, .., last] if "0123456789".contains(&labels.concat()) => {
                format!("{first} to {last}")
            }
            _ => labels.join(", "),
        }
    }

    fn question(&self, number: usize, riddle: &SheetRiddle) -> String {
        let rows: String =
            (1..).zip(riddle.game.clues()).map(|(at, it)| self.row(at, it)).collect();
        let blanks = "<td><span class=\"peg\"></span></td>".repeat(self.rules.length());
        format!(
            "<article class=\"riddle\">\n<h2>Riddle {number} <small>{}</small></h2>\n\
             {}\n{rows}<tr class=\"code\"><th>Code</th>{blanks}</tr>\n\
             </table>\n</article>",
            riddle.level,
            self.table_start()
        )
    }

    /// The start of a riddle's table. Its pegs are equally wide, and its type is small enough for the
    /// widest row to fit across the page.
    fn table_start(&self) -> String {
        let colours = self.rules.palette().colours().iter();
        let label = colours.map(|colour| colour.label().chars().map(letter_width).sum()).max();
        let (peg, length) =
            (PEG_RIM + label.unwrap_or(0usize).max(WIDEST_LETTER), self.rules.length());
        let answer = if self.words.is_lock() { SENTENCE_WIDTH } else { KEY_PEG_WIDTH * length };
        let row = NUMBER_WIDTH + (peg + PEG_GAP) * length + answer;
        let scale = (100 * PAGE_WIDTH / row).clamp(1, 100);
        let pegs = format!(
            "<col span=\"{length}\" style=\"width: {}em\"/>",
            (peg + PEG_GAP) as f64 / 10.0
        );
        format!("<table style=\"font-size: {scale}%\">\n<colgroup><col/>{pegs}<col/></colgroup>")
    }

    fn row(&self, number: usize, clue: &Clue) -> String {
        let pegs = clue.guess.pegs().iter().map(|&peg| format!("<td>{}</td>", self.peg(peg)));
        let (pegs, answer) = (pegs.collect::<String>(), self.answer(clue.answer));
        format!("<tr><th>{number}</th>{pegs}<td class=\"answer\">{answer}</td></tr>\n")
    }

    /// A peg carries its symbol or its name, so nothing is lost without colour.
    fn peg(&self, colour: u8) -> String {
        let palette = self.rules.palette();
        let label = escape(palette.colours()[usize::from(colour)].label());
        if self.words.is_lock() {
            return format!("<span class=\"peg\">{label}</span>");
        }
        let paint = Paint::peg(palette, colour);
        format!("<span class=\"peg\" style=\"border-color: {paint}\">{label}</span>")
    }

    fn answer(&self, answer: Answer) -> String {
        let Answer { black, white } = answer;
        match black + white {
            _ if self.words.is_lock() => self.words.answer(answer),
            0 => "none".to_owned(),
            _ => key_peg("black").repeat(black.into()) + &key_peg("white").repeat(white.into()),
        }
    }
}

fn key_peg(colour: &str) -> String {
    format!("<span class=\"{colour}\" role=\"img\" aria-label=\"{colour} peg\"></span>")
}

/// An upper estimate for bold type.
fn letter_width(letter: char) -> usize {
    match letter {
        'f' | 'i' | 'j' | 'l' | 'r' | 't' => 5,
        'm' | 'w' => WIDEST_LETTER,
        'a'..='z' => 7,
        _ => WIDEST_LETTER,
    }
}
