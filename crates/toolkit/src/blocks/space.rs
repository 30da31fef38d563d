//! Blocks with their names, a cell at a time, and how they look.

use std::borrow::Cow;

use puzzle_toolkit_blocks::{Cell, Method, Metric, Move, Puzzle as Layout};
use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{
    Advice, Direction, Graph, IllegalMove, InputError, PuzzleSpace, Setting,
};
use puzzle_toolkit_draw::{Grid, Paint, Picture, Playback, Square};

use crate::puzzle::{Format, Label, Presentation, Replay, moves_of};

/// Sliding blocks under one metric. A position is a whole layout, with its board and its goal.
#[derive(Clone, Copy, Debug, Default)]
pub struct BlockSpace {
    pub(super) metric: Metric,
    pub(super) method: Method,
}

/// One piece, one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Its place among the [`pieces`](Layout::pieces).
    pub piece: usize,
    /// Where it goes.
    pub way: Direction,
}

/// The move of `steps`, which are all of one piece.
pub(super) fn move_of(layout: &Layout, steps: &[Step]) -> Move {
    let path: Vec<_> = steps.iter().map(|step| step.way).collect();
    Move::new(layout.pieces().nth(steps[0].piece).unwrap_or_default(), path)
}

/// The steps of a legal move.
pub(super) fn steps_of(layout: &Layout, whole: &Move) -> Vec<Step> {
    let piece = layout.pieces().take_while(|&name| name != whole.piece()).count();
    whole.path().iter().map(|&way| Step { piece, way }).collect()
}

pub(super) fn squares(layout: &Layout, rows: Vec<Vec<Cell<'_>>>) -> Grid {
    let paints = Paint::blocks(layout);
    let square = |cell| match cell {
        Cell::Empty => Square::Empty,
        Cell::Wall => Square::Wall,
        Cell::Piece(name) => {
            // A goal that goes by shape may have names of its own.
            let id = layout.pieces().take_while(|&known| known != name).count();
            Square::piece(id, name, paints.get(id).copied().unwrap_or(Paint::tile(0)))
        }
    };
    let mut grid: Grid =
        rows.into_iter().map(|row| row.into_iter().map(square).collect()).collect();
    for (row, col, symbol) in layout.doors() {
        if grid[row][col] == Square::Empty {
            grid[row][col] = Square::door(symbol);
        }
    }
    grid
}

impl PuzzleSpace for BlockSpace {
    type State = Layout;
    type Move = Step;

    const GRAPH: Graph = Graph::Reversible;

    fn moves<'a>(&'a self, layout: &Layout) -> impl Iterator<Item = Step> + use<'a> {
        let mut legal = Vec::new();
        layout.for_each_move(Metric::Steps, |piece, path| legal.push(Step { piece, way: path[0] }));
        legal.into_iter()
    }

    fn apply(&self, layout: &Layout, step: Step) -> Layout {
        let mut after = layout.clone();
        self.make(&mut after, step);
        after
    }

    fn is_goal(&self, layout: &Layout) -> bool {
        layout.is_solved()
    }

    fn heap_bytes(&self, layout: &Layout) -> usize {
        // A name and a set of cells, in the position and in the goal.
        256 * layout.pieces().len()
    }
}

impl Presentation for BlockSpace {
    fn grid(&self, layout: &Layout) -> Grid {
        squares(layout, layout.board())
    }

    fn name(&self, layout: &Layout, steps: &[Step]) -> Label {
        let piece = layout.pieces().nth(steps[0].piece).unwrap_or_default();
        Label::Text(Move::written(piece, steps.iter().map(|step| step.way)))
    }

    fn for_each_move(&self, layout: &Layout, mut visit: impl FnMut(&[Step])) {
        let mut steps = Vec::new();
        layout.for_each_move(self.metric, |piece, path| {
            steps.clear();
            steps.extend(path.iter().map(|&way| Step { piece, way }));
            visit(&steps);
        });
    }

    fn make(&self, layout: &mut Layout, step: Step) {
        layout.step(step.piece, step.way);
    }

    fn canonical(&self, layout: &Layout) -> Option<Layout> {
        Some(layout.anonymous())
    }

    fn export(&self, layout: &Layout, format: Format) -> Option<String> {
        match format {
            Format::Plain => layout.to_card(),
            Format::Config => Some(layout.to_toml()),
            Format::SolvabilityTest => None,
        }
    }

    fn require_goal(&self, layout: &Layout) -> Result<(), InputError> {
        let missing = || {
            let how = "draw the pieces that must end somewhere in a second grid, under the key `goal` or in ";
            let advice = Advice::from(how) + Setting::new("goal") + "; for a Rush Hour card, give ";
            InputError::new("this layout has no goal")
                .with_advice(advice + Setting::new("config").to("rush-hour"))
        };
        layout.has_goal().then_some(()).ok_or_else(missing)
    }

    fn title(&self, layout: &Layout) -> Option<String> {
        layout.title().map(str::to_owned)
    }

    fn continues(&self, before: Step, step: Step) -> bool {
        let [before, step] = [before, step].map(|it| Move::new(it.piece.to_string(), [it.way]));
        self.metric.cost(Some(&before), &step) == 0
    }

    fn count(&self, moves: u64) -> String {
        let unit = match self.metric {
            Metric::Steps => "step",
            Metric::Slides => "slide",
            _ => "move",
        };
        plural(moves as usize, unit)
    }

    fn read_steps(&self, start: &Layout, text: &str) -> Result<Vec<Step>, InputError> {
        // A move is made only when another follows, so a single one needs no copy of the layout.
        let (mut layout, mut steps, mut made) = (Cow::Borrowed(start), Vec::new(), 0);
        for whole in start.read_moves(text) {
            steps[made..].iter().for_each(|&step| self.make(layout.to_mut(), step));
            made = steps.len();
            let whole = whole?;
            layout.check(&whole).map_err(|why| InputError::new(why.to_string()))?;
            steps.extend(steps_of(start, &whole));
        }
        Ok(steps)
    }

    fn replay(&self, start: &Layout, text: &str) -> Result<Replay<Layout>, InputError> {
        let (mut layout, mut length, mut illegal, mut before) = (start.clone(), 0, None, None);
        let mut written = 0;
        for (number, whole) in (1..).zip(start.read_moves(text)) {
            // The text after an illegal move is still read, so that bad input is reported as bad input.
            let whole = whole?;
            if illegal.is_none() {
                match layout.after(&whole) {
                    Ok(after) => {
                        length += self.metric.cost(before.as_ref(), &whole);
                        (layout, written) = (after, number);
                    }
                    Err(why) => illegal = Some(IllegalMove::new(number, why.to_string())),
                }
            }
            before = Some(whole);
        }
        let has_arrived = layout.is_solved();
        Ok(Replay {
            written: Some(written),
            ..Replay::new(layout, length as u64, has_arrived, illegal)
        })
    }

    fn picture(
        &self,
        start: &Layout,
        steps: &[Step],
        playback: Playback,
    ) -> Result<Picture, InputError> {
        let moves =
            moves_of(self, start, steps.iter().copied(), |_, layout, steps| move_of(layout, steps));
        Picture::blocks(start, &moves.collect::<Vec<_>>(), playback)
    }
}
