//! A family that takes options.

use puzzle_toolkit_core::{Advice, Setting};

use super::common::Options;
use super::host::Host;
use crate::error::Error;
use crate::input::Input;
use crate::puzzle::{Family, Instance, Presentation};

/// A [`Family`] with options of its own. Every front end builds its verbs from this alone.
pub trait Configurable: Family + Sized {
    /// The options that state the rules, which every verb takes.
    type Rules: Options;
    /// How to solve, for `solve` and `draw`.
    type Method: Options;
    /// How moves are written, for `solve` and `verify`.
    type Notation: Options;
    /// How moves are played, for `verify`.
    type Replay: Options;

    /// A line for the help.
    const ABOUT: &str;
    /// Whether `generate` can make unsolvable positions. If not, it takes a minimum distance.
    const GENERATES_UNSOLVABLE: bool = false;
    /// Whether a contest can be set on it.
    const HAS_CONTESTS: bool = false;

    /// The rules of the config, overridden by the other options.
    fn new(rules: &Self::Rules, host: &Host) -> Result<Self, Error>;

    /// The same rules, solved by `method`.
    fn with_method(self, _method: &Self::Method) -> Result<Self, Error> {
        Ok(self)
    }

    /// The same rules, with moves in `notation`.
    #[must_use]
    fn with_notation(self, _notation: &Self::Notation) -> Self {
        self
    }

    /// The same rules, with moves played as `replay` says.
    #[must_use]
    fn with_replay(self, _replay: &Self::Replay) -> Self {
        self
    }

    /// Checks a config, and describes its rules in a few words.
    fn summary(config: &Input) -> Result<String, Error>;

    /// Separates `board` from the file and the options that it came from.
    fn detach(board: Instance<Self::Puzzle>) -> Detached<Self::Puzzle> {
        Detached { board, rules: Vec::new() }
    }

    /// The position in `rows`, which a program wrote with `/` between them. Unlike a file, it has no
    /// titles to tell from the board.
    fn written_board(&self, rows: &str) -> Result<Instance<Self::Puzzle>, Error> {
        self.board(rows)
    }
}

/// A position with all that it takes to read it back.
pub struct Detached<P: Presentation> {
    /// Equal boards are equal positions here, in whatever way they were reached.
    pub board: Instance<P>,
    /// The options under which its [config](crate::Format::Config) reads back, or else its rows as JSON.
    /// The option `config` holds the text of one.
    pub rules: Vec<Setting>,
}

/// The error for options that ask for both a method and a textbook search.
pub(crate) fn method_and_search() -> Error {
    Error::input("a textbook search cannot be combined with a method")
        .with_advice(Advice::from("leave out ") + Setting::new("method"))
}
