//! Reading the [names](Board::name) of moves.

use puzzle_toolkit_core::text::{self, Vocabulary, excerpt};
use puzzle_toolkit_core::{IllegalMove, InputError, Replay};

use crate::read::vocabulary;
use crate::{Board, Direction, Slide};

/// What may stand between moves, besides spaces.
pub(crate) const SEPARATORS: &str = ",;-–—[]\"'";

/// What a word says of a move.
#[derive(Clone, Copy)]
struct Named {
    tile: u32,
    cell: Option<usize>,
    way: Option<Direction>,
}

impl Board {
    /// The legal move that a player means by `word`: a tile's [name](Self::name), or the direction that it
    /// slides in.
    pub fn read_move(&self, word: &str) -> Result<Slide, InputError> {
        let way = Direction::ALL.into_iter().find(|way| way.to_string().eq_ignore_ascii_case(word));
        let named = (!self.is_numbered()).then(|| self.read_names(word));
        let legal =
            |fits: &dyn Fn(Slide) -> bool| self.slides().filter(|&it| fits(it)).collect::<Vec<_>>();
        let (slides, refusal) = match (named, way, word.parse::<u32>()) {
            (Some(Ok(slides)), ..) => (slides, "that is not a move".into()),
            (_, Some(way), _) => {
                (legal(&|slide| slide.way() == way), format!("no tile can slide {way}"))
            }
            (Some(Err(error)), ..) => return Err(error),
            (.., Ok(tile)) => (
                legal(&|slide| self.cells()[slide.cell()] == tile),
                format!("{tile} is not next to the gap"),
            ),
            _ => (
                Vec::new(),
                format!("`{}` is neither a tile nor a direction such as `up`", excerpt(word)),
            ),
        };
        match slides[..] {
            [] => Err(InputError::new(refusal)),
            [slide] => Ok(slide),
            [first, second, ..] => {
                let [first, second] = [first, second].map(|slide| self.name(slide));
                Err(InputError::new(format!("say which, as in {first} or {second}")))
            }
        }
    }

    /// The moves that `text` [names](Self::name), which must all be legal.
    fn read_names(&self, text: &str) -> Result<Vec<Slide>, InputError> {
        let mut slides = Vec::new();
        match play(text, self.clone(), false, |slide| slides.push(slide))?.illegal {
            Some(illegal) => Err(InputError::new(illegal.reason)),
            None => Ok(slides),
        }
    }
}

/// Plays the moves in `text`, or undoes them from the last on, and calls `made` with each. The
/// caller sets `has_arrived`.
pub(crate) fn play(
    text: &str,
    mut board: Board,
    is_backwards: bool,
    mut made: impl FnMut(Slide),
) -> Result<Replay<Board>, InputError> {
    let labels = board.labels().expect("the board has labels").clone();
    let size = board.size();
    let vocabulary = vocabulary(&labels, size);
    let at = |word: &str, error: InputError| error.at(word).located_in(text);
    let words = || text::move_words(text, SEPARATORS);
    let read = |word| Named::read(word, &vocabulary, size).map_err(|error| at(word, error));
    let count = words().try_fold(0, |count, word| read(word).map(|_| count + 1))?;
    let (mut words, mut length, mut illegal) = (words(), 0, None);
    let mut stack: Vec<_> = if is_backwards { words.by_ref().collect() } else { Vec::new() };
    while let Some(word) = stack.pop().or_else(|| words.next()) {
        let named = read(word)?;
        let named = if is_backwards { named.undone(size) } else { named };
        match named.candidates(&board)[..] {
            [slide] => {
                board.make(slide);
                made(slide);
                length += 1;
            }
            [first, second, ..] if !is_backwards => {
                let [first, second] = [first, second].map(|slide| board.name(slide));
                let cause = format!(
                    "move {}, `{}`, could mean two different moves",
                    length + 1,
                    excerpt(word)
                );
                let help = format!("say which, as in `{first}` or `{second}`");
                return Err(at(word, InputError::new(cause).with_help(help)));
            }
            ref candidates => {
                let reason = match candidates {
                    [] => named.why_not(&board),
                    _ => format!("`{}` could be undone in two ways", excerpt(word)),
                };
                let number = if is_backwards { count - length } else { length + 1 };
                illegal = Some(IllegalMove::new(number, reason));
                break;
            }
        }
    }
    Ok(Replay::new(board, length, false, illegal))
}

impl Named {
    fn read(
        word: &str,
        vocabulary: &Vocabulary<'_>,
        size: crate::Size,
    ) -> Result<Self, InputError> {
        let unknown = || {
            InputError::new(format!("`{}` is not a move", excerpt(word))).with_help(
                "write a tile of the goal, as in A; to say which, A:L slides it left, and A@r2c3:L \
                 is the one in row 2 and column 3",
            )
        };
        // A numbered step says `A (row 2, column 3) left` for `A@r2c3:L`.
        let step = word.contains(' ').then(|| {
            word.replace(" (row ", "@r")
                .replace(", column ", "c")
                .replace(") ", " ")
                .replace(' ', ":")
        });
        let word = step.as_deref().unwrap_or(word);
        let (rest, way) = word.split_once(':').map_or((word, None), |it| (it.0, Some(it.1)));
        let (label, cell) = rest.split_once('@').map_or((rest, None), |it| (it.0, Some(it.1)));
        let read_cell = |cell: &str| {
            let (row, col) = cell.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            let index =
                |it: &str, end| it.parse::<usize>().ok()?.checked_sub(1).filter(|&i| i < end);
            Some(index(row, size.rows())? * size.cols() + index(col, size.cols())?)
        };
        Ok(Self {
            tile: vocabulary.find(label).filter(|&tile| tile != 0).ok_or_else(unknown)?,
            cell: cell.map(|cell| read_cell(cell).ok_or_else(unknown)).transpose()?,
            way: way.map(|way| Direction::from_word(way).ok_or_else(unknown)).transpose()?,
        })
    }

    fn undone(self, size: crate::Size) -> Self {
        let cell =
            self.cell.zip(self.way).map(|(cell, way)| size.neighbour(cell, way).unwrap_or(cell));
        Self { cell, way: self.way.map(Direction::opposite), ..self }
    }

    /// The legal moves that it could mean.
    fn candidates(self, board: &Board) -> Vec<Slide> {
        let fits = |&slide: &Slide| {
            board.cells()[slide.cell()] == self.tile
                && self.way.is_none_or(|way| way == slide.way())
                && board.target(slide).is_some()
        };
        match self.cell {
            Some(cell) => {
                Direction::ALL.map(|way| Slide::new(cell, way)).into_iter().filter(fits).collect()
            }
            None => board.slides().filter(fits).collect(),
        }
    }

    fn why_not(self, board: &Board) -> String {
        let label = board.label(self.tile);
        let place = self.cell.map(|cell| board.size().locate(cell));
        let place = place.map(|(row, col)| format!(" in row {} and column {}", row + 1, col + 1));
        let able = self.way.map_or("is next to a blank".into(), |way| format!("can slide {way}"));
        format!("no tile {label}{} {able}", place.unwrap_or_default())
    }
}
