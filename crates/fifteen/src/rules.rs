//! What a config and the flags settle: the goal, and perhaps the size.

use puzzle_toolkit_core::{InputError, config, text};
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use crate::{Board, Puzzle, Size, read};

/// Where the tiles belong.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The tiles in reading order, then the blank.
    #[default]
    Standard,
    /// The blank, then the tiles in reading order.
    BlankFirst,
    /// Clockwise from the top left corner, ending with the blank.
    Spiral,
    /// This board, and so this size. It need not be [numbered](Board::is_numbered).
    Board(Board),
}

impl Goal {
    const NAMED: [(&str, Self); 3] =
        [("standard", Self::Standard), ("blank-first", Self::BlankFirst), ("spiral", Self::Spiral)];

    /// Reads `standard`, `blank-first`, `spiral` or a board, which must have `size` if one is given.
    /// Its tiles may be letters or words and may repeat, and it may have several blanks.
    pub fn read(goal: &str, size: Option<Size>) -> Result<Self, InputError> {
        let word = goal.trim().to_lowercase();
        if let Some(named) = Self::named(&word) {
            return Ok(named);
        }
        let has_digits = word.contains(|c: char| c.is_ascii_digit());
        let numbered = has_digits.then(|| read::numbered_goal(goal, size));
        if let Some(Ok(board)) = numbered {
            return Ok(Self::Board(board));
        }
        let is_one_word = !word.contains([' ', '\t', '\n', '/', ',', '_']);
        let meant = text::nearest(&word, Self::NAMED.map(|named| named.0));
        match (read::labelled_goal(goal, size), numbered) {
            (Ok(board), _) => return Ok(Self::Board(board)),
            (_, Some(Err(error))) if is_one_word => {
                return Err(error);
            }
            (Err(error), _) if !is_one_word && meant.is_none() => return Err(error),
            _ => {}
        }
        let help = match meant {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => "a goal is standard, blank-first, spiral or a board".to_owned(),
        };
        Err(InputError::new(format!("unknown goal `{}`", text::excerpt(goal))).with_help(help))
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::NAMED.into_iter().find(|named| named.0 == name).map(|named| named.1)
    }

    /// The name that [`read`](Self::read) takes, unless this is a board.
    pub fn name(&self) -> Option<&'static str> {
        Self::NAMED.iter().find(|named| named.1 == *self).map(|named| named.0)
    }
}

/// The rules of a family of boards. The default is any size, with the standard goal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    size: Option<Size>,
    goal: Goal,
}

impl Rules {
    /// Fails if the goal is a board of another size.
    pub fn new(size: Option<Size>, goal: Goal) -> Result<Self, InputError> {
        match (&goal, size) {
            (Goal::Board(board), Some(size)) if board.size() != size => {
                Err(InputError::new(format!("the goal is {}, not {size}", board.size())))
            }
            (Goal::Board(board), _) => Ok(Self { size: Some(board.size()), goal }),
            _ => Ok(Self { size, goal }),
        }
    }

    /// Reads a config.
    ///
    /// ```
    /// use puzzle_toolkit_fifteen::{Goal, Rules};
    ///
    /// let rules = Rules::from_toml("puzzle = 'fifteen'\nsize = '3x5'\ngoal = 'spiral'")?;
    /// assert_eq!((rules.size(), rules.goal()), (Some("3x5".parse()?), &Goal::Spiral));
    /// # Ok::<(), puzzle_toolkit_core::InputError>(())
    /// ```
    pub fn from_toml(toml: &str) -> Result<Self, InputError> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Keys {
            #[serde(rename = "puzzle")]
            _puzzle: IgnoredAny,
            #[serde(rename = "title")]
            _title: Option<IgnoredAny>,
            #[serde(rename = "contest")]
            _contest: Option<IgnoredAny>,
            size: Option<Spanned<toml::Value>>,
            goal: Option<Spanned<toml::Value>>,
        }
        fn read_key<T>(
            toml: &str,
            value: Option<Spanned<toml::Value>>,
            read: impl FnOnce(&str) -> Result<T, InputError>,
        ) -> Result<Option<T>, InputError> {
            let Some(value) = value else { return Ok(None) };
            // A bare side, or a goal as an array of rows, reads just as it is written.
            let written = value.get_ref().as_str().unwrap_or(&toml[value.span()]);
            read(written).map(Some).map_err(|error| error.at_offset(toml, value.span().start))
        }
        let keys: Keys = config::parse_for("fifteen", toml)?;
        let size = read_key(toml, keys.size, str::parse)?;
        let goal = read_key(toml, keys.goal, |goal| Goal::read(goal, size))?;
        Self::new(size, goal.unwrap_or_default())
    }

    /// The size that every board must have, if there is one.
    pub fn size(&self) -> Option<Size> {
        self.size
    }

    /// Where the tiles belong.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// Fails if the goal is not [numbered](Board::is_numbered).
    pub fn check_numbered(&self) -> Result<(), InputError> {
        match &self.goal {
            Goal::Board(board) if !board.is_numbered() => Err(InputError::new(
                "this needs a goal with one blank, and tiles numbered from 1 up",
            )
            .with_help("tables and contest tasks take no letters, equal tiles or extra blanks")),
            _ => Ok(()),
        }
    }

    /// The puzzle for boards of `size`. Fails if the rules fix another size, or the goal is not
    /// [numbered](Board::is_numbered).
    pub fn puzzle(&self, size: Size) -> Result<Puzzle, InputError> {
        if let Some(fixed) = self.size.filter(|&fixed| fixed != size) {
            return Err(InputError::new(format!("the board is {size}, but the rules say {fixed}")));
        }
        self.check_numbered()?;
        let cells = match &self.goal {
            Goal::Standard => return Ok(Puzzle::standard(size)),
            Goal::Board(board) => return Ok(Puzzle::new(board.clone())),
            Goal::BlankFirst => (0..size.cells() as u32).collect(),
            Goal::Spiral => spiral(size),
        };
        Ok(Puzzle::new(Board::from_permutation(size, cells)))
    }
}

fn spiral(size: Size) -> Vec<u32> {
    use crate::Direction::{Down, Left, Right, Up};
    let mut cells = vec![0; size.cells()];
    let (mut at, mut turns) = (0, 0);
    for tile in 1..size.cells() as u32 {
        cells[at] = tile;
        at = loop {
            match size.neighbour(at, [Right, Down, Left, Up][turns % 4]) {
                Some(next) if cells[next] == 0 => break next,
                _ => turns += 1,
            }
        };
    }
    cells
}
