//! The list of commands.

use crate::play::{Command, Session, Word};

/// The commands of a game. A screen always shows the board.
pub(super) fn words(session: &Session, has_screen: bool) -> impl Iterator<Item = &'static Word> {
    session.words().filter(move |word| !has_screen || word.command != Command::Board)
}

pub(super) fn text(session: &Session, has_screen: bool) -> String {
    let line = |word: &Word| format!("  {}  {:8} {}\n", word.key, word.name, word.meaning);
    let commands: String = words(session, has_screen).map(line).collect();
    let has_keys = has_screen && session.view().has_arrows;
    let how = match has_keys {
        true => "The mouse works too: click a piece, or drag it. Keys:",
        false => "Type a command or its letter, then Enter (/quit, if it spells a move too):",
    };
    let escape =
        if has_screen { "Esc stops the computer's work. Ctrl-C leaves at once.\n" } else { "" };
    format!("{}\n\n{how}\n{commands}{escape}", session.instructions(has_keys))
}
