//! What a player can ask for.

use puzzle_toolkit_core::Direction;

/// What a player can ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// A typed move.
    Enter(String),
    /// The way that a piece is to go.
    Arrow(Direction),
    /// The pointer took hold of one cell and let go on another, each a row and a column. On the same
    /// cell that is a tap.
    Drag((usize, usize), (usize, usize)),
    /// Picks the next piece that can move.
    PickNext,
    /// Picks the one before.
    PickPrevious,
    /// Suggests a move.
    Hint,
    /// Gives the next step of reasoning about the code.
    Deduce,
    /// Tells how many codes are left.
    Count,
    /// Makes the next move of a solution.
    Advance,
    /// Makes that move, and marks the session as solving until something else is asked.
    Solve,
    /// Takes back a move, or a restart.
    Undo,
    /// Begins this game again.
    Restart,
    /// Begins a new game.
    New,
    /// For the front end: show the board.
    Board,
    /// For the front end: show the help.
    Help,
    /// For the front end: leave.
    Quit,
}

/// A command that has a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    /// The word.
    pub name: &'static str,
    /// Its key, or its short form.
    pub key: char,
    /// What it does.
    pub meaning: &'static str,
    /// The command.
    pub command: Command,
}

const fn word(name: &'static str, key: char, meaning: &'static str, command: Command) -> Word {
    Word { name, key, meaning, command }
}

pub(super) static WORDS: [Word; 11] = [
    word("hint", 'h', "suggest a move", Command::Hint),
    word("deduce", 'd', "hint at the next step of reasoning", Command::Deduce),
    word("count", 'c', "tell how many codes still fit", Command::Count),
    word("move", 'm', "make the suggested move", Command::Advance),
    word("solve", 's', "play a solution, move by move", Command::Solve),
    word("undo", 'u', "take back a move", Command::Undo),
    word("restart", 'r', "begin this game again", Command::Restart),
    word("new", 'n', "begin a new game", Command::New),
    word("board", 'b', "show the board", Command::Board),
    word("help", '?', "show this", Command::Help),
    word("quit", 'q', "leave", Command::Quit),
];
