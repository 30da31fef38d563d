//! Sliding tiles in play.

use puzzle_toolkit_core::text::excerpt;
use puzzle_toolkit_core::{Budget, Direction, InputError, Random};
use puzzle_toolkit_draw::Grid;
use puzzle_toolkit_fifteen::{Board, Class, Slide};

use super::space::{TileSpace, piece};
use crate::error::Error;
use crate::puzzle::{Arrows, Controls, Presentation};

impl Controls for TileSpace {
    const ARROWS: Arrows = Arrows::AnyPiece;
    const STUCK: &'static str = "No tile can slide";

    fn slide(&self, board: &Board, id: usize, way: Direction) -> Option<Slide> {
        board.slides().find(|slide| slide.way() == way && piece(board, slide.cell()) == id)
    }

    /// With several blanks, a direction does not say which tile slides.
    fn arrows(&self) -> Arrows {
        if self.goal_board().blanks().len() > 1 { Arrows::PickedPiece } else { Self::ARROWS }
    }

    fn id_after(&self, id: usize, slide: Slide) -> usize {
        if self.goal_board().is_numbered() {
            id
        } else {
            slide.destination(self.goal_board().size())
        }
    }

    fn heading(&self, board: &Board) -> String {
        format!("Sliding tiles, {}", board.size())
    }

    fn instructions(&self, _: &Board, has_keys: bool) -> String {
        if has_keys {
            let keys = match self.arrows() {
                Arrows::PickedPiece => "Tab picks a tile, and an arrow key slides it that way.",
                _ => "An arrow key slides a tile that way, into the gap.",
            };
            return format!("Put the tiles in the order of the goal.\n{keys}");
        }
        let goal = self.goal_board();
        let (names, gap) = (if goal.is_numbered() { "numbers" } else { "labels" }, goal.label(0));
        format!(
            "Type the {names} of tiles to slide them into the gap, which is {gap}. The goal:\n{goal:#}"
        )
    }

    fn goal(&self, _: &Board) -> Option<Grid> {
        Some(self.grid(self.goal_board()))
    }

    fn describe(&self, board: &Board, steps: &[Slide]) -> String {
        board.describe(steps[0])
    }

    /// Tiles by their names, or the ways that they slide.
    fn read_typed(&self, board: &Board, text: &str) -> Result<Vec<Slide>, InputError> {
        let mut board = board.clone();
        let step = |word: &str| {
            let slide = typed_slide(&board, word)?;
            board.make(slide);
            Ok(slide)
        };
        let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == '-');
        words.filter(|word| !word.is_empty()).map(step).collect()
    }

    fn new_game(&self, _: &Board, random: &mut Random, _: &Budget) -> Result<Board, Error> {
        loop {
            let board = self.random_board(Class::Solvable, random)?;
            if board != *self.goal_board() || board.slides().next().is_none() {
                return Ok(board);
            }
        }
    }
}

fn typed_slide(board: &Board, word: &str) -> Result<Slide, InputError> {
    let way = Direction::ALL.into_iter().find(|way| way.to_string().eq_ignore_ascii_case(word));
    let named = (!board.is_numbered()).then(|| board.read_names(word));
    let legal =
        |fits: &dyn Fn(Slide) -> bool| board.slides().filter(|&it| fits(it)).collect::<Vec<_>>();
    let (slides, refusal) = match (named, way, word.parse::<u32>()) {
        (Some(Ok(slides)), ..) => (slides, "that is no move".into()),
        (_, Some(way), _) => {
            (legal(&|slide| slide.way() == way), format!("no tile can slide {way}"))
        }
        (Some(Err(error)), ..) => return Err(error),
        (.., Ok(tile)) => (
            legal(&|slide| board.cells()[slide.cell()] == tile),
            format!("{tile} is not next to the gap"),
        ),
        _ => (Vec::new(), format!("`{}` is neither a tile nor a command", excerpt(word))),
    };
    match slides[..] {
        [] => Err(InputError::new(refusal)),
        [slide] => Ok(slide),
        [first, second, ..] => {
            let [first, second] = [first, second].map(|slide| board.name(slide));
            Err(InputError::new(format!("say which, as in {first} or {second}")))
        }
    }
}
