//! Moves as text: writing them as they come, and playing what someone wrote.

use std::fmt;

use puzzle_toolkit_core::{Advice, IllegalMove, InputError, Replay, Setting, text};

use crate::parse_move::{self, SEPARATORS};
use crate::{Board, Direction, Slide};

/// A way to write moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Notation {
    /// The number or label of each tile that slides: `12 11 13`.
    #[default]
    Tiles,
    /// The direction in which the blank moves: `U L L`.
    Blank,
    /// The direction in which the tile moves, with a repeat count: `D R2`.
    Slide,
}

/// Writes moves on one line as they come, so that a long solution is never held.
///
/// ```
/// use puzzle_toolkit_fifteen::{Direction::Left, MoveWriter, Notation, Slide};
///
/// let mut writer = MoveWriter::new(String::new(), Notation::Slide, "1 2 3/4 5 6/0 7 8".parse()?);
/// writer.write([Slide::new(7, Left), Slide::new(8, Left)])?;
/// assert_eq!(writer.finish()?, "L2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct MoveWriter<W> {
    out: W,
    notation: Notation,
    board: Board,
    /// The direction of the latest slide and its repeats, which the next move may add to.
    run: Option<(Direction, u32)>,
    /// Text that is not written yet. Each move has a space before it.
    pending: String,
    started: bool,
}

impl<W: fmt::Write> MoveWriter<W> {
    /// A writer for moves that start from `board`.
    pub fn new(out: W, notation: Notation, board: Board) -> Self {
        Self { out, notation, board, run: None, pending: String::new(), started: false }
    }

    /// Adds `moves`. Fails on an illegal one.
    pub fn write(&mut self, moves: impl IntoIterator<Item = Slide>) -> fmt::Result {
        const BYTES_PER_WRITE: usize = 1 << 16;
        for slide in moves {
            let has_name = self.notation == Notation::Tiles && !self.board.is_numbered();
            if has_name && self.board.target(slide).is_some() {
                self.pending.extend([" ", &self.board.name(slide)]);
            }
            let tile = self.board.make(slide).ok_or(fmt::Error)?;
            match (self.notation, &mut self.run) {
                (Notation::Tiles, _) if has_name => {}
                (Notation::Tiles, _) => {
                    self.pending.push(' ');
                    self.pending.push_str(itoa::Buffer::new().format(tile));
                }
                (Notation::Blank, _) => self.pending.extend([' ', slide.way().opposite().letter()]),
                (Notation::Slide, Some((way, repeats))) if *way == slide.way() => *repeats += 1,
                (Notation::Slide, _) => {
                    self.end_run();
                    self.run = Some((slide.way(), 1));
                }
            }
            if self.pending.len() >= BYTES_PER_WRITE {
                self.flush()?;
            }
        }
        self.flush()
    }

    /// Writes what is left, and gives the output back.
    pub fn finish(mut self) -> Result<W, fmt::Error> {
        self.end_run();
        self.flush()?;
        Ok(self.out)
    }

    fn end_run(&mut self) {
        if let Some((way, repeats)) = self.run.take() {
            self.pending.extend([' ', way.letter()]);
            if repeats > 1 {
                self.pending.push_str(itoa::Buffer::new().format(repeats));
            }
        }
    }

    fn flush(&mut self) -> fmt::Result {
        if !self.pending.is_empty() {
            self.out.write_str(&self.pending[usize::from(!self.started)..])?;
            self.pending.clear();
            self.started = true;
        }
        Ok(())
    }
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

    /// Plays `moves` from `start` towards `goal`. They may be split by spaces, commas, dashes or lines.
    ///
    /// ```
    /// use puzzle_toolkit_fifteen::Notation;
    ///
    /// let replay = Notation::Tiles.play("3-1", &"1 2/3 0".parse()?, &"0 2/1 3".parse()?)?;
    /// assert_eq!((replay.has_arrived, replay.length), (true, 2));
    /// # Ok::<(), puzzle_toolkit_core::InputError>(())
    /// ```
    pub fn play(
        self,
        moves: &str,
        start: &Board,
        goal: &Board,
    ) -> Result<Replay<Board>, InputError> {
        self.check(start)?;
        let mut replay = Replay::new(start.clone(), 0, false, None);
        if self == Self::Tiles && !start.is_numbered() {
            replay = parse_move::play(moves, replay.position, false, |_| {})?;
        } else {
            self.read(moves, |written| self.step(&mut replay, written))?;
        }
        replay.has_arrived = replay.position == *goal;
        Ok(replay)
    }

    /// Undoes `moves` from `goal` towards `start`, the last one first.
    pub fn play_backwards(
        self,
        moves: &str,
        start: &Board,
        goal: &Board,
    ) -> Result<Replay<Board>, InputError> {
        // A label that is unambiguous going forwards may fit two equal tiles going back.
        if !start.is_numbered()
            && let Ok(Replay { length, has_arrived: true, illegal: None, .. }) =
                self.play(moves, start, goal)
        {
            return Ok(Replay::new(start.clone(), length, true, None));
        }
        let mut replay = self.undo(moves, goal.clone())?;
        replay.has_arrived = replay.position == *start;
        Ok(replay)
    }

    fn undo(self, moves: &str, board: Board) -> Result<Replay<Board>, InputError> {
        self.check(&board)?;
        if self == Self::Tiles && !board.is_numbered() {
            return parse_move::play(moves, board, true, |_| {});
        }
        let mut list = Vec::new();
        self.read(moves, |written| list.push(written))?;
        let mut replay = Replay::new(board, 0, false, None);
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

    fn step(self, replay: &mut Replay<Board>, written: Written) {
        if replay.illegal.is_some() {
            return;
        }
        let board = &mut replay.position;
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
            let (tile, way) = step.ok_or_else(|| fault("is not a tile followed by a direction"))?;
            take(Written::Step(tile, way.opposite()));
            return Ok(());
        } else if self == Self::Tiles {
            let tile = word.parse().map_err(|_| {
                if Self::Blank.read_word(word, &mut |_| {}).is_err() {
                    return fault("is not the number of a tile");
                }
                let [blank, slide] = ["blank", "slide"].map(|it| Setting::new("notation").to(it));
                fault("is ambiguous: a letter can be the direction of the blank or of the tile")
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
