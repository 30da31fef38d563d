//! What boards are drawn with.

use ratatui::style::{Color, Style};
use ratatui::text::Line;

use crate::Paint;

pub(super) struct Drawing {
    pub(super) lines: Vec<Line<'static>>,
    /// The line to keep in sight.
    pub(super) focus: usize,
}

/// In the 256 colours that nearly every terminal has.
pub(super) fn painted(paint: Paint) -> Style {
    let nearest = |paint: Paint| {
        let level = |value: u8| if value < 48 { 0 } else { (value.max(75) - 35) / 40 };
        let [red, green, blue] = paint.rgb().map(level);
        Color::Indexed(16 + 36 * red + 6 * green + blue)
    };
    Style::new().bg(nearest(paint)).fg(nearest(paint.ink()))
}
