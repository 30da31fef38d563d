//! What a config and the flags settle: the goal, and perhaps the size.

use puzzle_toolkit_core::InputError;

use crate::{Board, Puzzle, Size};

/// Where the tiles belong.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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
    pub(crate) const NAMED: [(&str, Self); 3] =
        [("standard", Self::Standard), ("blank-first", Self::BlankFirst), ("spiral", Self::Spiral)];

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
            .with_help(
                "tables and contest tasks do not support letters, equal tiles or extra blanks",
            )),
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
