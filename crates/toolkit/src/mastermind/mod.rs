//! Mastermind, with any colours and length.
//!
//! ```
//! use puzzle_toolkit::mastermind::{HintOptions, Mastermind};
//!
//! let game = Mastermind::preset("classic")?.game("BBGG 1 1")?;
//! let hint = game.hint(&HintOptions::default(), 0, &puzzle_toolkit::Budget::unlimited())?;
//! assert_eq!((hint.guess.unwrap(), hint.count), ("BBKY".to_owned(), Some(208u8.into())));
//! # Ok::<(), puzzle_toolkit::Error>(())
//! ```

mod breaker;
mod clues;
mod count;
mod deduce;
mod draw;
pub(crate) mod estimate;
mod evaluate;
mod explain;
mod generate;
mod hint;
pub(crate) mod misfit;
mod options;
mod riddles;
mod rules;
mod sheet;

pub use puzzle_toolkit_mastermind::{Game, Level, Rules, StepKind, Strategy};

pub use self::breaker::FoundCode;
pub use self::clues::{Clues, Row};
pub use self::count::{Codes, Counted};
pub use self::deduce::{Deduced, Step};
pub use self::estimate::{Estimated, Interval};
pub use self::evaluate::Record;
pub use self::explain::Explained;
pub use self::generate::Generated;
pub use self::hint::{Hint, StoredTree};
pub use self::misfit::{Misfit, Repair};
pub(crate) use self::options::check_clues;
pub use self::options::{
    Constraints, CountOptions, EvaluateOptions, GenerateOptions, HintOptions, Mode, PlayOptions,
    RuleOptions, SheetOptions,
};
pub use self::rules::{Mastermind, Score};
pub use self::sheet::Sheet;
