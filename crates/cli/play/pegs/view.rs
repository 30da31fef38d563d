//! The Mastermind board, on the screen and in words.

use puzzle_toolkit_core::Count;
use puzzle_toolkit_draw::Paint;
use puzzle_toolkit_mastermind::{Answer, Code, Colour};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::hindsight::Review;
use super::{Mode, Pegs, Thought};
use crate::play::game::{Drawing, Game, painted};

/// Longer codes get one character a peg.
const ROOMY_PEGS: usize = 6;
/// Longer codes leave no room for wide answers on 80 columns.
const TIGHT_PEGS: usize = 57;
/// No more rows than this are drawn empty.
const EMPTY_ROWS: usize = 12;
const LEGEND_WIDTH: usize = 78;

pub(super) fn codes(count: &Count) -> String {
    format!("{count} code{}", if *count == Count::from(1u8) { "" } else { "s" })
}

impl Pegs {
    /// `Row 2, ZPMD: 2 black, 1 white.`
    pub(super) fn tell_row(&self, row: usize) -> String {
        let (guess, Answer { black, white }) =
            (self.rules().show(&self.clues[row].guess), self.clues[row].answer);
        let white =
            if self.rules().black_only() { String::new() } else { format!(", {white} white") };
        format!("Row {}, {guess}: {black} black{white}.", row + 1)
    }

    fn review(&self, row: usize) -> Option<&Review> {
        match &self.thought {
            Thought::Review(reviews) => reviews.get(row),
            _ => None,
        }
    }

    pub(super) fn rows_in_words(&self) -> String {
        let row = |row| {
            let review = self.review(row).map(|Review { left, guaranteed, is_exact }| {
                let guess = if *is_exact { "the best guess" } else { "the best guess found" };
                format!(" It left {}; {guess} leaves {guaranteed} at most.", codes(left))
            });
            format!("{}{}\n", self.tell_row(row), review.unwrap_or_default())
        };
        (0..self.clues.len()).map(row).collect()
    }

    pub(super) fn explain_mode(&self) -> String {
        let (whites, answer) = match self.rules().black_only() {
            true => ("", "2"),
            false => ("; white, a right colour elsewhere", "2 1"),
        };
        let how = match self.mode {
            Mode::Breaker => "Break the computer's code: type a guess.".to_owned(),
            Mode::Maker => format!(
                "Think of a code, or play at a real board. Type the answer to each guess: {answer}\n\
                 To play a guess of your own, type it, alone or with its answer.\n\
                 To correct row 3: edit 3 {answer}, or edit 3 GUESS {answer}, or delete 3."
            ),
            Mode::TwoPlayers => {
                "One player types a secret, unseen, and the other guesses; then you swap.\n\
                 The maker scores a point a guess, and one more if the code stays unbroken."
                    .to_owned()
            }
        };
        format!(
            "A code has {}.\nBlack is a right colour in its place{whites}.\n{how}",
            self.rules().summary()
        )
    }

    fn peg(&self, colour: u8, is_roomy: bool) -> Span<'static> {
        let palette = self.rules().palette();
        let symbol = palette.colours()[usize::from(colour)].symbol();
        let text = if is_roomy { format!(" {symbol} ") } else { symbol.to_string() };
        Span::styled(text, painted(Paint::peg(palette, colour)).bold())
    }

    /// A row's label, and its pegs or else its holes.
    fn row(&self, label: &str, code: Option<&Code>, hole: char) -> Line<'static> {
        let (mut line, is_roomy) =
            (Line::from(format!("{label:>6} ")), self.rules().length() <= ROOMY_PEGS);
        for place in 0..self.rules().length() {
            line.extend(is_roomy.then_some(Span::from(" ")));
            line.push_span(match code {
                Some(code) => self.peg(code.pegs()[place], is_roomy),
                None => format!("{hole:^0$}", if is_roomy { 3 } else { 1 }).into(),
            });
        }
        line
    }

    fn legend(&self) -> Vec<Line<'static>> {
        let (mut lines, mut line) = (Vec::new(), Line::default());
        for (colour, name) in (0..).zip(self.rules().palette().colours().iter().map(Colour::name)) {
            let name = Span::from(name.map_or(" ".to_owned(), |name| format!(" {name}  ")));
            if line.width() + 3 + name.width() > LEGEND_WIDTH {
                lines.push(std::mem::take(&mut line));
            }
            line.extend([self.peg(colour, true), name]);
        }
        lines.push(line);
        lines
    }

    pub(super) fn board(&self) -> Drawing {
        let mut lines = self.legend();
        let secret = self.secret.as_ref().filter(|_| self.is_over());
        let mut heading = if self.mode == Mode::Maker {
            self.row("", None, ' ')
        } else {
            self.row("secret", secret, '?')
        };
        let is_tight = self.rules().length() > TIGHT_PEGS;
        let (width, [black, white]) =
            if is_tight { (3, ["b", "w"]) } else { (7, ["black", "white"]) };
        heading.push_span(format!("{black:>width$}"));
        heading
            .extend((!self.rules().black_only()).then(|| Span::from(format!("{white:>width$}"))));
        heading.extend(self.review(0).map(|_| Span::from("  codes left  best guarantee")));
        lines.extend([Line::default(), heading]);
        let focus = lines.len() + self.clues.len();
        for (row, clue) in self.clues.iter().enumerate() {
            let mut line = self.row(&(row + 1).to_string(), Some(&clue.guess), ' ');
            line.push_span(format!("{:>width$}", clue.answer.black));
            line.extend(
                (!self.rules().black_only())
                    .then(|| Span::from(format!("{:>width$}", clue.answer.white))),
            );
            line.extend(self.review(row).map(|Review { left, guaranteed, is_exact }| {
                Span::from(format!(
                    " {left:>11} {guaranteed:>15}{}",
                    if *is_exact { "" } else { " or less" }
                ))
            }));
            let is_suspect = matches!(&self.thought, Thought::Clash(rows) if rows.contains(&row));
            line.extend(is_suspect.then(|| "  <- check this row".bold()));
            lines.push(line);
        }
        let shown = self.config.rows.min(EMPTY_ROWS.max(self.clues.len() + 1));
        for row in self.clues.len()..shown {
            let waiting = match &self.thought {
                Thought::Guess(guess) if row == self.clues.len() => Some(guess),
                _ => None,
            };
            lines.push(self.row(&(row + 1).to_string(), waiting, '·'));
        }
        Drawing { lines, focus }
    }
}
