//! The page's jobs for any family.

use puzzle_toolkit::core::{Random, limits};
use puzzle_toolkit::fifteen::Size;
use puzzle_toolkit::options::{Configurable, GenerateOptions, Host};
use puzzle_toolkit::play::{GridBoard, Session, Walkthrough};
use puzzle_toolkit::verbs::Verdict;
use puzzle_toolkit::{
    Budget, Controls, Error, Family, FromFamily, Grid, Input, Instance, Presentation, Square,
};

use crate::batch::{Batch, Form};
use crate::keys;
use crate::link::{Link, Patch, damaged};
use crate::puzzle::{Found, Jobs, Position, Sliding};

/// What reads the rules of a family from a link.
pub(crate) struct Opener {
    pub(crate) name: &'static str,
    pub(crate) open: fn(&Link) -> Result<Box<dyn Jobs>, Error>,
}

impl FromFamily for Opener {
    fn of<F: Configurable + 'static>() -> Self {
        Self { name: F::NAME, open: |link| Ok(Box::new(Rules(family::<F>(link)?))) }
    }
}

fn family<F: Configurable>(link: &Link) -> Result<F, Error> {
    // Before anything of that size is made.
    link.get("size").map(|size| check_cells(size.parse::<Size>()?.cells())).transpose()?;
    F::new(&link.options()?, &Host::default())?.with_method(&link.options()?)
}

fn check_cells(cells: usize) -> Result<(), Error> {
    let too_large = || {
        Error::input(format!("the page takes boards of up to {} cells", limits::PLAY_CELLS))
            .with_advice("the command line takes larger ones")
    };
    (cells <= limits::PLAY_CELLS).then_some(()).ok_or_else(too_large)
}

fn size<P: Presentation>(instance: &Instance<P>) -> Result<String, Error> {
    let (rows, cols) = instance.puzzle().size(instance.position());
    check_cells(rows * cols).map(|()| format!("{rows}x{cols}"))
}

fn instance<F: Configurable>(family: &F, link: &Link) -> Result<Instance<F::Puzzle>, Error> {
    let instance = match link.get("board") {
        Some(board) => family.written_board(board).map_err(|error| Error::input(error.cause())),
        None => family.start(),
    }?;
    size(&instance).map(|_| instance)
}

fn written(grid: &Grid) -> String {
    let row = |row: &Vec<Square>| row.iter().map(Square::label).collect::<Vec<_>>().join(" ");
    grid.iter().map(row).collect::<Vec<_>>().join("/")
}

/// The smallest change to `link` that makes it hold `wanted`: a board, its goal too, or a whole config.
fn patch<F: Configurable>(link: &Link, wanted: &Instance<F::Puzzle>) -> Result<Patch, Error> {
    let whole = |it: &Instance<F::Puzzle>| {
        (GridBoard::from(it), it.puzzle().export(it.position(), puzzle_toolkit::Format::Config))
    };
    // Without its size, a single row could be read as a square.
    let size = Some(size(wanted)?).filter(|_| keys::of::<F::Rules>().any(|key| key == "size"));
    let (view, config) = whole(wanted);
    let mut new = link.clone().with("size", size).with("board", Some(written(&view.squares)));
    let holds_it = |link: &Link| {
        let read = family::<F>(link).and_then(|family| instance(&family, link));
        read.is_ok_and(|read| whole(&read) == (view.clone(), config.clone()))
    };
    if !holds_it(&new) {
        new = new.with("goal", view.goal.as_ref().map(written));
    }
    if !holds_it(&new) {
        new = new.with("config", config.clone());
        if config.is_some() {
            new = new.with("board", None).with("goal", None);
        }
    }
    let keys = ["config", "size", "goal", "board"];
    Ok(keys.map(|key| (key.into(), new.get(key).unwrap_or_default().into())).into())
}

struct Rules<F>(F);

impl<F: Configurable> Jobs for Rules<F> {
    fn look(&self, link: &Link) -> Result<Position, Error> {
        let instance = instance(&self.0, link)?;
        let title = instance.puzzle().interface(instance.position()).heading;
        Ok(Position::Grid { board: (&instance).into(), title })
    }

    /// Text may be of another size, and may bring its own goal.
    fn read(&self, link: &Link, input: &Input, budget: &Budget) -> Result<Found, Error> {
        let read = |link: &Link| {
            let reading = Family::read(&family::<F>(link)?, input, budget)?;
            Found::each("Board", reading, |instance| patch::<F>(link, &instance))
        };
        let with_goal = link.clone().with("size", None);
        let free = with_goal.clone().with("goal", None);
        read(&with_goal).or_else(|_| read(&free)).or_else(|_| read(link))
    }

    fn session(&self, link: &Link) -> Result<Session, Error> {
        instance(&self.0, link)?.play(link.seed)
    }

    fn generate(&self, link: &Link, form: Form, budget: &Budget) -> Result<Batch, Error> {
        let (options, model) = (link.options::<GenerateOptions<F>>()?, instance(&self.0, link)?);
        let boards = model.generate(options.wanted()?, options.count, link.seed, budget);
        Batch::of(link, form, options.count, boards, budget)
    }

    fn sliding(&self) -> Result<&dyn Sliding, Error> {
        Ok(self)
    }
}

impl<F: Configurable> Sliding for Rules<F> {
    fn verdict(&self, link: &Link, budget: &Budget) -> Result<Verdict, Error> {
        instance(&self.0, link)?.explain(budget)
    }

    fn walkthrough(&self, link: &Link, budget: &Budget) -> Result<Option<Walkthrough>, Error> {
        let start = instance(&self.0, link)?;
        let (puzzle, mut position) = (start.puzzle(), start.position().clone());
        for line in link.items("moves") {
            let steps = puzzle.read_steps(&position, line).map_err(|it| damaged(it.cause()))?;
            steps.into_iter().for_each(|step| puzzle.make(&mut position, step));
        }
        start.at(position).walkthrough(budget)
    }

    fn shuffle(&self, link: &Link, seed: u64, budget: &Budget) -> Result<Patch, Error> {
        let model = instance(&self.0, link)?;
        model.puzzle().require_goal(model.position())?;
        let position = model.puzzle().new_game(model.position(), &mut Random::new(seed), budget)?;
        patch::<F>(link, &model.at(position))
    }
}
