//! Quoting the user's text in messages.

/// A user's text as it may stand in a message: short, and with no control characters.
pub fn excerpt(text: &str) -> String {
    excerpt_up_to(70, text)
}

/// An [`excerpt`] of `most` characters.
pub fn excerpt_up_to(most: usize, text: &str) -> String {
    let visible = |c: char| if c.is_control() { ' ' } else { c };
    let mut short: String = text.chars().take(most).map(visible).collect();
    if text.chars().nth(most).is_some() {
        short.push('…');
    }
    short
}
