//! What the screen shows, and what each key does.

use puzzle_toolkit_fifteen::Direction;
use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use super::game::{Action, Game};
use super::session::{self, Command, Session};

const TYPED_BYTES: usize = 1000;

pub(super) struct Screen<'a, G> {
    pub(super) session: &'a mut Session<G>,
    pub(super) has_colour: bool,
    /// Shown while the computer works.
    pub(super) activity: Option<String>,
    typed: String,
    shows_help: bool,
    /// How far the player has scrolled the board, in lines.
    scrolled: isize,
}

impl<'a, G: Game> Screen<'a, G> {
    pub(super) fn new(session: &'a mut Session<G>, has_colour: bool) -> Self {
        session.message = if G::SLIDES {
            session.game.instructions(true)
        } else {
            "Press ? for the rules.".into()
        };
        Self {
            session,
            has_colour,
            activity: None,
            typed: String::new(),
            shows_help: false,
            scrolled: 0,
        }
    }

    /// The command that a key completes, if any.
    pub(super) fn press(&mut self, key: KeyEvent) -> Option<Command> {
        // Any key pauses a solution or closes the help, and does no more.
        let was_solving = std::mem::take(&mut self.session.is_solving);
        if (std::mem::take(&mut self.shows_help) || was_solving)
            && !(was_solving && key.code == KeyCode::Char('q'))
        {
            return None;
        }
        // AltGr, which some letters need, arrives as Ctrl and Alt.
        let command = match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::F(1), _) => Command::Help,
            (KeyCode::Char('z'), true) => Command::Undo,
            (KeyCode::Char('d'), true) => Command::Quit,
            (KeyCode::Char('h'), true) => self.type_key(KeyCode::Backspace)?,
            (KeyCode::Char('j'), true) if !G::SLIDES => self.type_key(KeyCode::Enter)?,
            (_, true) => return None,
            (code, _) if G::SLIDES => sliding_key::<G>(code)?,
            (code, _) => self.type_key(code)?,
        };
        (self.shows_help, self.scrolled) = (command == Command::Help, 0);
        (!self.shows_help).then_some(command)
    }

    fn type_key(&mut self, code: KeyCode) -> Option<Command> {
        match code {
            KeyCode::Enter if !self.typed.trim().is_empty() => {
                return Some(self.session.interpret(&std::mem::take(&mut self.typed)));
            }
            KeyCode::Char(character) if self.typed.len() < TYPED_BYTES => {
                self.typed.push(character)
            }
            KeyCode::Backspace => _ = self.typed.pop(),
            KeyCode::Esc => self.typed.clear(),
            KeyCode::Up => self.scrolled -= 1,
            KeyCode::Down => self.scrolled += 1,
            _ => {}
        }
        None
    }

    pub(super) fn render(&mut self, frame: &mut Frame<'_>) {
        let area = frame.area().inner(Margin::new(1, 0));
        let spacious = u16::from(area.height >= 16);
        let heights = [1 + spacious, 0, 1 + 2 * spacious, u16::from(!G::SLIDES), 1];
        let rows = heights.into_iter().enumerate();
        let rows = rows.map(
            |(row, lines)| if row == 1 { Constraint::Fill(1) } else { Constraint::Length(lines) },
        );
        let [header, board, message, prompt, footer] = Layout::vertical(rows).areas(area);
        self.render_header(frame, header);
        if self.shows_help {
            let help = Paragraph::new(self.session.help(true)).wrap(Wrap { trim: false });
            frame.render_widget(help, board.union(prompt));
            frame.render_widget("Press any key to go on.".reversed(), footer);
        } else {
            self.render_board(frame, board);
            let text =
                [self.session.message.as_str(), self.activity.as_deref().unwrap_or_default()]
                    .join(" ");
            frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), message);
            if !G::SLIDES {
                self.render_prompt(frame, prompt);
            }
            frame.render_widget(key_line::<G>(), footer);
        }
        if !self.has_colour {
            for cell in &mut frame.buffer_mut().content {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
        }
    }

    fn render_header(&self, frame: &mut Frame<'_>, area: Rect) {
        let status = Line::from(self.session.game.status());
        let widths = [Constraint::Fill(1), Constraint::Length(status.width() as u16)];
        let [left, right] = Layout::horizontal(widths).spacing(2).areas(area);
        frame.render_widget(
            puzzle_toolkit_core::text::excerpt(&self.session.game.title()).bold(),
            left,
        );
        frame.render_widget(status, right);
    }

    fn render_board(&mut self, frame: &mut Frame<'_>, area: Rect) {
        let drawing = self.session.game.draw(area.as_size());
        let last = drawing.lines.len().saturating_sub(area.height.into());
        let usual = drawing.focus.saturating_sub(usize::from(area.height) / 2).min(last);
        let top = usual.saturating_add_signed(self.scrolled).min(last);
        self.scrolled = top as isize - usual as isize;
        frame.render_widget(Paragraph::new(drawing.lines).scroll((top as u16, 0)), area);
    }

    fn render_prompt(&self, frame: &mut Frame<'_>, area: Rect) {
        let game = &self.session.game;
        let typed = if game.is_secret() {
            "*".repeat(self.typed.chars().count())
        } else {
            self.typed.clone()
        };
        let line = Line::from(vec![game.prompt().bold(), " ".into(), typed.into()]);
        let width = line.width() as u16;
        let hidden = (width + 1).saturating_sub(area.width);
        frame.render_widget(Paragraph::new(line).scroll((0, hidden)), area);
        frame.set_cursor_position((area.x + width.saturating_sub(hidden), area.y));
    }
}

fn sliding_key<G: Game>(code: KeyCode) -> Option<Command> {
    Some(Command::Act(match code {
        KeyCode::Up => Action::Arrow(Direction::Up),
        KeyCode::Down => Action::Arrow(Direction::Down),
        KeyCode::Left => Action::Arrow(Direction::Left),
        KeyCode::Right => Action::Arrow(Direction::Right),
        KeyCode::Tab | KeyCode::Char(' ') => Action::Select { forwards: true },
        KeyCode::BackTab => Action::Select { forwards: false },
        KeyCode::Backspace => return Some(Command::Undo),
        KeyCode::Char(key) => return session::command_of_key::<G>(key),
        _ => return None,
    }))
}

fn key_line<G: Game>() -> Line<'static> {
    let lead = if G::SLIDES { "←↑↓→ slide" } else { "or type:" };
    let keys = session::words::<G>(true).flat_map(|word| match G::SLIDES {
        true => vec!["  ".into(), word.key.to_string().bold(), format!(" {}", word.name).into()],
        false => vec![Span::from(format!("  {}", word.name))],
    });
    Line::from_iter([Span::from(lead)].into_iter().chain(keys))
}
