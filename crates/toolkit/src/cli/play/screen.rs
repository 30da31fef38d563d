//! What the screen shows, and what each key does.

use std::time::Duration;

use ratatui::Frame;
use ratatui::crossterm::event::{
    KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use super::grid::CellMap;
use super::{grid, help, pegs};
use crate::Direction;
use crate::cli::failure::worded;
use crate::core::text::excerpt;
use crate::play::{Board, Command, Session, View};

const TYPED_BYTES: usize = 1000;
/// The milliseconds that a solution may give each move, slowest first; and the one to begin with.
const PACES: [u64; 7] = [3000, 2000, 1000, 600, 300, 120, 40];
const USUAL_PACE: usize = 4;

pub(super) struct Screen<'a> {
    pub(super) session: &'a mut Session,
    /// Whether a command is one key. If not, it is typed.
    pub(super) has_keys: bool,
    /// Shown until the first command.
    greeting: Option<String>,
    pub(super) has_colour: bool,
    /// Shown while the computer works.
    pub(super) activity: Option<String>,
    typed: String,
    shows_help: bool,
    /// How far the player has scrolled the board, in lines.
    scrolled: isize,
    pace: usize,
    /// Where the board was last drawn, and the cell on which the mouse's button went down.
    cells: Option<CellMap>,
    held: Option<(usize, usize)>,
}

impl<'a> Screen<'a> {
    pub(super) fn new(session: &'a mut Session, has_colour: bool) -> Self {
        let has_keys = session.view().has_arrows;
        let greeting =
            if has_keys { session.instructions(true) } else { "Press ? for the rules.".into() };
        Self {
            session,
            has_keys,
            greeting: Some(greeting),
            has_colour,
            activity: None,
            typed: String::new(),
            shows_help: false,
            scrolled: 0,
            pace: USUAL_PACE,
            cells: None,
            held: None,
        }
    }

    /// The time that a solution gives each move.
    pub(super) fn pace(&self) -> Duration {
        Duration::from_millis(PACES[self.pace])
    }

    /// The command that the mouse completes, if any.
    pub(super) fn point(&mut self, mouse: MouseEvent) -> Option<Command> {
        let (cell, is_on_it) = self.cells?.nearest((mouse.column, mouse.row).into());
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.held = (!self.interrupt() && is_on_it).then_some(cell);
                None
            }
            MouseEventKind::Up(MouseButton::Left) => {
                let from = self.held.take()?;
                self.greeting = None;
                Some(Command::Drag(from, cell))
            }
            _ => None,
        }
    }

    /// Pauses a solution or closes the help, and returns whether there was either.
    fn interrupt(&mut self) -> bool {
        let was_solving = self.session.is_solving();
        self.session.pause();
        std::mem::take(&mut self.shows_help) || was_solving
    }

    /// The command that a key completes, if any.
    pub(super) fn press(&mut self, key: KeyEvent) -> Option<Command> {
        if let (KeyCode::Char(sign @ ('+' | '=' | '-')), true) =
            (key.code, self.session.is_solving())
        {
            self.pace = self
                .pace
                .saturating_add_signed(if sign == '-' { -1 } else { 1 })
                .min(PACES.len() - 1);
            return None;
        }
        // Any other key pauses a solution or closes the help, and does no more.
        let quits = self.session.is_solving() && key.code == KeyCode::Char('q');
        if self.interrupt() && !quits {
            return None;
        }
        // AltGr, which some letters need, arrives as Ctrl and Alt.
        let command = match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::F(1), _) => Command::Help,
            (KeyCode::Char('z'), true) => Command::Undo,
            (KeyCode::Char('d'), true) => Command::Quit,
            (KeyCode::Char('h'), true) => self.type_key(KeyCode::Backspace)?,
            (KeyCode::Char('j'), true) if !self.has_keys => self.type_key(KeyCode::Enter)?,
            (_, true) => return None,
            (code, _) if self.has_keys => self.sliding_key(code)?,
            (code, _) => self.type_key(code)?,
        };
        (self.shows_help, self.scrolled) = (command == Command::Help, 0);
        self.greeting.take_if(|_| !self.shows_help);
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
        let (view, area) = (self.session.view(), frame.area().inner(Margin::new(1, 0)));
        let spacious = u16::from(area.height >= 16);
        let texts =
            [self.greeting.clone(), Some(worded(self.session.message())), self.activity.clone()];
        let text = texts.into_iter().flatten().collect::<Vec<_>>().join(" ");
        // A step of reasoning can be long. Breaking it at spaces loses a little of each line.
        let per_line = usize::from(area.width).saturating_sub(8).max(1);
        let needed = text.chars().count().div_ceil(per_line).min(usize::from(area.height / 2));
        let lines = if spacious == 1 { needed.max(3) as u16 } else { 1 };
        let heights = [1 + spacious, 0, lines, u16::from(!self.has_keys), 1];
        let rows = heights.into_iter().enumerate();
        let rows = rows.map(
            |(row, lines)| if row == 1 { Constraint::Fill(1) } else { Constraint::Length(lines) },
        );
        let [header, board, message, prompt, footer] = Layout::vertical(rows).areas(area);
        render_header(frame, &view, header);
        if self.shows_help {
            let help = Paragraph::new(help::text(self.session, true)).wrap(Wrap { trim: false });
            frame.render_widget(help, board.union(prompt));
            frame.render_widget("Press any key to go on.".reversed(), footer);
        } else {
            self.render_board(frame, &view.board, board);
            frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), message);
            if !self.has_keys {
                self.render_prompt(frame, &view, prompt);
            }
            frame.render_widget(self.key_line(), footer);
        }
        if !self.has_colour {
            for cell in &mut frame.buffer_mut().content {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
        }
    }

    fn render_board(&mut self, frame: &mut Frame<'_>, board: &Board, area: Rect) {
        let (drawing, cells) = match board {
            Board::Grid(board) => {
                let (drawing, cells) = grid::draw(board, area.as_size());
                (drawing, Some(cells))
            }
            Board::Pegs(board) => (pegs::draw(board), None),
        };
        let width = drawing.lines.iter().map(Line::width).max().unwrap_or(0);
        let [width, height] = [width, drawing.lines.len()]
            .map(|it| Constraint::Length(it.min(u16::MAX.into()) as u16));
        let area = area.centered(width, height);
        let last = drawing.lines.len().saturating_sub(area.height.into());
        let usual = drawing.focus.saturating_sub(usize::from(area.height) / 2).min(last);
        let top = usual.saturating_add_signed(self.scrolled).min(last);
        self.scrolled = top as isize - usual as isize;
        self.cells =
            cells.map(|cells| cells.moved(area.x as isize, area.y as isize - top as isize));
        frame.render_widget(Paragraph::new(drawing.lines).scroll((top as u16, 0)), area);
    }

    fn render_prompt(&self, frame: &mut Frame<'_>, view: &View, area: Rect) {
        let typed = if view.is_secret {
            "*".repeat(self.typed.chars().count())
        } else {
            self.typed.clone()
        };
        let line = Line::from(vec![view.prompt.as_str().bold(), " ".into(), typed.into()]);
        let width = line.width() as u16;
        let hidden = (width + 1).saturating_sub(area.width);
        frame.render_widget(Paragraph::new(line).scroll((0, hidden)), area);
        frame.set_cursor_position((area.x + width.saturating_sub(hidden), area.y));
    }

    fn sliding_key(&self, code: KeyCode) -> Option<Command> {
        Some(match code {
            KeyCode::Up => Command::Arrow(Direction::Up),
            KeyCode::Down => Command::Arrow(Direction::Down),
            KeyCode::Left => Command::Arrow(Direction::Left),
            KeyCode::Right => Command::Arrow(Direction::Right),
            KeyCode::Tab | KeyCode::Char(' ') => Command::PickNext,
            KeyCode::BackTab => Command::PickPrevious,
            KeyCode::Backspace => Command::Undo,
            KeyCode::Char(key) => help::words(self.session, true)
                .find(|word| word.key == key.to_ascii_lowercase())?
                .command
                .clone(),
            _ => return None,
        })
    }

    fn key_line(&self) -> Line<'static> {
        if self.session.is_solving() {
            let seconds = self.pace().as_secs_f32();
            return format!("{seconds} s a move  + faster  - slower  any other key pauses").into();
        }
        let lead = if self.has_keys { "←↑↓→ slide" } else { "or type:" };
        let keys = help::words(self.session, true).flat_map(|word| match self.has_keys {
            true => {
                vec!["  ".into(), word.key.to_string().bold(), format!(" {}", word.name).into()]
            }
            false => vec![Span::from(format!("  {}", word.name))],
        });
        Line::from_iter([Span::from(lead)].into_iter().chain(keys))
    }
}

fn render_header(frame: &mut Frame<'_>, view: &View, area: Rect) {
    let status = Line::from(view.status.as_str());
    let widths = [Constraint::Fill(1), Constraint::Length(status.width() as u16)];
    let [left, right] = Layout::horizontal(widths).spacing(2).areas(area);
    frame.render_widget(excerpt(&view.title).bold(), left);
    frame.render_widget(status, right);
}
