//! Moves as text: writing them as they come, and playing what someone wrote.

use std::io::{self, Write};

use puzzle_toolkit_core::{Advice, IllegalMove, InputError, Setting, text};

use crate::{Board, Direction, Slide, labelled};

/// What may stand between moves, besides spaces.
pub(crate) const SEPARATORS: &str = ",;-–—[]\"'";

/// A way to write moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// The number of each tile that slides, `12 11 13`, or else its [name](Board::name).
    #[default]
    Tiles,
    /// The way the blank goes: `U L L`.
    Blank,
    /// The way the tile goes, with repeats counted: `D R2`.
    Slide,
}

/// Writes moves on one line as they come, so that a long solution is never held.
///
/// ```
/// use puzzle_toolkit_fifteen::{Direction::Right, MoveWriter, Notation};
///
/// let mut writer = MoveWriter::new(Vec::new(), Notation::Slide, "1 2 3/4 5 6/0 7 8".parse()?);
/// writer.write(&[Right, Right])?;
/// assert_eq!(writer.finish()?, b"L2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct MoveWriter<W> {
    out: W,
    notation: Notation,
    board: Board,
    /// The latest slide and its repeats, which the next move may add to.
    run: Option<(Direction, u32)>,
    /// Text that is not written yet. Each move has a space before it.
    pending: Vec<u8>,
    started: bool,
}

impl<W: Write> MoveWriter<W> {
    /// A writer for moves that start from `board`.
    pub fn new(out: W, notation: Notation, board: Board) -> Self {
        Self { out, notation, board, run: None, pending: Vec::new(), started: false }
    }

    /// Adds `moves`. Fails on one that leaves the board.
    pub fn write(&mut self, moves: &[Direction]) -> io::Result<()> {
        for &step in moves {
            let illegal = || io::Error::new(io::ErrorKind::InvalidInput, "a move leaves the board");
            if self.notation == Notation::Tiles && !self.board.is_numbered() {
                let slide = Slide::of_blank(self.board.size(), self.board.blank(), step);
                write!(self.pending, " {}", self.board.name(slide.ok_or_else(illegal)?))?;
            }
            let tile = self.board.slide(step).ok_or_else(illegal)?;
            match (self.notation, &mut self.run) {
                (Notation::Tiles, _) if !self.board.is_numbered() => {}
                (Notation::Tiles, _) => {
                    self.pending.push(b' ');
                    self.pending.extend(itoa::Buffer::new().format(tile).as_bytes());
                }
                (Notation::Blank, _) => self.pending.extend([b' ', step.letter() as u8]),
                (Notation::Slide, Some((way, repeats))) if *way == step => *repeats += 1,
                (Notation::Slide, _) => {
                    self.end_run();
                    self.run = Some((step, 1));
                }
            }
        }
        self.send()
    }

    /// Writes what is left, and gives the output back.
    pub fn finish(mut self) -> io::Result<W> {
        self.end_run();
        self.send()?;
        Ok(self.out)
    }

    fn end_run(&mut self) {
        if let Some((way, repeats)) = self.run.take() {
            self.pending.extend([b' ', way.opposite().letter() as u8]);
            if repeats > 1 {
                self.pending.extend(itoa::Buffer::new().format(repeats).as_bytes());
            }
        }
    }

    fn send(&mut self) -> io::Result<()> {
        if !self.pending.is_empty() {
            self.out.write_all(&self.pending[usize::from(!self.started)..])?;
            self.pending.clear();
            self.started = true;
        }
        Ok(())
    }
}

/// What came of playing some moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The board after the last legal move.
    pub board: Board,
    /// How many moves were played.
    pub length: u64,
    /// The move at which play stopped, if one could not be made. `R2` is two moves.
    pub illegal: Option<IllegalMove>,
}

/// A move as it is written.
#[derive(Clone, Copy)]
enum Written {
    Tile(u32),
    /// A tile, and the way that the blank goes as it slides.
    Step(u32, Direction),
    /// The way the blank goes, and how many times.
    Run(Direction, u32),
}

impl Written {
    fn length(self) -> u64 {
        match self {
            Self::Tile(_) | Self::Step(..) => 1,
            Self::Run(_, repeats) => repeats.into(),
        }
    }
}

impl Notation {
    /// Fails if it cannot tell the moves of `board` apart.
    pub fn check(self, board: &Board) -> Result<(), InputError> {
        if self == Self::Tiles || board.blanks().len() == 1 {
            return Ok(());
        }
        Err(InputError::new("with several blanks, a direction does not say which tile slides")
            .with_advice(Advice::from("leave out ") + Setting::new("notation")))
    }

    /// Plays `moves` on `board`. They may be split by spaces, commas, dashes or lines.
    ///
    /// ```
    /// use puzzle_toolkit_fifteen::Notation;
    ///
    /// let replay = Notation::Tiles.play("3-1", "1 2/3 0".parse()?)?;
    /// assert_eq!((replay.board, replay.length), ("0 2/1 3".parse()?, 2));
    /// # Ok::<(), puzzle_toolkit_core::InputError>(())
    /// ```
    pub fn play(self, moves: &str, board: Board) -> Result<Replay, InputError> {
        self.check(&board)?;
        if self == Self::Tiles && !board.is_numbered() {
            return labelled::play(moves, board, false, |_| {});
        }
        let mut replay = Replay { board, length: 0, illegal: None };
        self.read(moves, |written| self.step(&mut replay, written))?;
        Ok(replay)
    }

    /// Undoes `moves` on `board`, the last one first.
    pub fn play_backwards(self, moves: &str, board: Board) -> Result<Replay, InputError> {
        self.check(&board)?;
        if self == Self::Tiles && !board.is_numbered() {
            return labelled::play(moves, board, true, |_| {});
        }
        let mut list = Vec::new();
        self.read(moves, |written| list.push(written))?;
        let mut replay = Replay { board, length: 0, illegal: None };
        for &written in list.iter().rev() {
            let undone = match written {
                Written::Run(way, repeats) => Written::Run(way.opposite(), repeats),
                Written::Step(tile, way) => Written::Step(tile, way.opposite()),
                tile => tile,
            };
            self.step(&mut replay, undone);
        }
        if let Some(illegal) = &mut replay.illegal {
            illegal.number = list.into_iter().map(Written::length).sum::<u64>() - replay.length;
        }
        Ok(replay)
    }

    fn step(self, replay: &mut Replay, written: Written) {
        if replay.illegal.is_some() {
            return;
        }
        let board = &mut replay.board;
        let reason = match written {
            Written::Step(tile, way) if board.direction_of(tile).is_some_and(|it| it != way) => {
                format!("tile {tile} cannot slide {}", way.opposite())
            }
            Written::Tile(tile) | Written::Step(tile, _) => match board.direction_of(tile) {
                Some(way) => return self.step(replay, Written::Run(way, 1)),
                None if tile == 0 || tile as usize >= board.cells().len() => {
                    format!("there is no tile {tile}")
                }
                None => format!("tile {tile} is not next to the blank"),
            },
            Written::Run(way, repeats) => {
                let made = (0..repeats).take_while(|_| board.slide(way).is_some()).count();
                replay.length += made as u64;
                match self {
                    _ if made == repeats as usize => return,
                    Self::Slide => format!("no tile can slide {}", way.opposite()),
                    _ => format!("the blank cannot go {way}"),
                }
            }
        };
        replay.illegal = Some(IllegalMove::new(replay.length + 1, reason));
    }

    fn read(self, moves: &str, mut take: impl FnMut(Written)) -> Result<(), InputError> {
        text::move_words(moves, SEPARATORS).try_for_each(|word| {
            self.read_word(word, &mut take).map_err(|error| error.at(word).located_in(moves))
        })
    }

    fn read_word(self, word: &str, take: &mut dyn FnMut(Written)) -> Result<(), InputError> {
        let fault = |what: &str| InputError::new(format!("`{}` {what}", text::excerpt(word)));
        if let Some((tile, way)) = word.split_once(' ') {
            let step = tile.parse().ok().zip(Direction::from_word(way));
            let (tile, way) =
                step.ok_or_else(|| fault("is not a tile and the way that it slides"))?;
            take(Written::Step(tile, way.opposite()));
            return Ok(());
        } else if self == Self::Tiles {
            let tile = word.parse().map_err(|_| {
                if Self::Blank.read_word(word, &mut |_| {}).is_err() {
                    return fault("is not the number of a tile");
                }
                let [blank, slide] = ["blank", "slide"].map(|it| Setting::new("notation").to(it));
                fault("is ambiguous: a letter can be the blank's way or the tile's")
                    .with_advice(Advice::from("say which with ") + blank + " or " + slide)
            })?;
            take(Written::Tile(tile));
            return Ok(());
        }
        let unknown = || fault("is not a move").with_help("write U, D, L or R; R2 repeats R");
        let mut rest = word;
        while let Some(&letter) = rest.as_bytes().first() {
            let way = Direction::from_letter(letter.into()).ok_or_else(unknown)?;
            let after = rest[1..].trim_start_matches(|c: char| c.is_ascii_digit());
            let repeats = match &rest[1..rest.len() - after.len()] {
                "" => 1,
                digits => digits.parse().ok().filter(|&n| n > 0).ok_or_else(unknown)?,
            };
            take(Written::Run(if self == Self::Slide { way.opposite() } else { way }, repeats));
            rest = after;
        }
        Ok(())
    }
}
