//! Tiles and blocks for the page.

use puzzle_toolkit::core::{Random, limits};
use puzzle_toolkit::play::{GridBoard, Session, Walkthrough};
use puzzle_toolkit::verbs::Verdict;
use puzzle_toolkit::{
    Blocks, Budget, Controls, Error, Family, Grid, Input, Instance, Presentation, Square, Tiles,
    Wanted, blocks, fifteen,
};

use crate::batch::{Batch, Form};
use crate::link::{Link, Patch, damaged, items};
use crate::puzzle::{Found, Position, Puzzle, Sliding};

/// A family whose rules a link can hold.
pub(crate) trait Linked: Family + Sized {
    /// Whether a link states the size, as a single row would else be read as a square.
    const HAS_SIZE: bool;

    fn of(link: &Link) -> Result<Self, Error>;

    /// The position in a link's key `board`.
    fn linked_board(&self, board: &str) -> Result<Instance<Self::Puzzle>, Error> {
        self.board(board)
    }
}

impl Linked for Tiles {
    const HAS_SIZE: bool = true;

    fn of(link: &Link) -> Result<Self, Error> {
        let mut settings = fifteen::Settings::default();
        (settings.config, settings.goal) = (link.config()?, link.goal.clone());
        settings.size = link.size.as_deref().map(str::parse).transpose()?;
        settings.size.map(|size| check_cells(size.cells())).transpose()?;
        settings.method = match link.method.as_deref() {
            None => fifteen::Method::Auto,
            Some("rows") => fifteen::Method::Rows,
            Some(_) => return Err(damaged("it names an unknown method")),
        };
        Self::new(settings)
    }
}

impl Linked for Blocks {
    const HAS_SIZE: bool = false;

    fn of(link: &Link) -> Result<Self, Error> {
        let mut settings = blocks::Settings::default();
        (settings.config, settings.goal) = (link.config()?, link.goal.clone());
        Self::new(settings)
    }

    /// The page draws what it is told to, so what would be in doubt in a file is not in a link.
    fn linked_board(&self, board: &str) -> Result<Instance<Self::Puzzle>, Error> {
        self.board(board).or_else(|error| self.exact_board(board).map_err(|_| error))
    }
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

fn instance<F: Linked>(family: &F, link: &Link) -> Result<Instance<F::Puzzle>, Error> {
    let instance = match &link.board {
        Some(board) => family.linked_board(board).map_err(|error| Error::input(error.cause())),
        None => family.start(),
    }?;
    size(&instance).map(|_| instance)
}

fn written(grid: &Grid) -> String {
    let row = |row: &Vec<Square>| row.iter().map(Square::label).collect::<Vec<_>>().join(" ");
    grid.iter().map(row).collect::<Vec<_>>().join("/")
}

/// The least change to `link` that makes it hold `wanted`: a board, its goal too, or a whole config.
fn patch<F: Linked>(link: &Link, wanted: &Instance<F::Puzzle>) -> Result<Patch, Error> {
    let whole = |it: &Instance<F::Puzzle>| {
        (GridBoard::from(it), it.puzzle().export(it.position(), puzzle_toolkit::Format::Config))
    };
    let size = Some(size(wanted)?).filter(|_| F::HAS_SIZE);
    let (view, config) = whole(wanted);
    let mut new = link.clone();
    (new.size, new.board) = (size, Some(written(&view.squares)));
    let holds_it = |link: &Link| {
        let read = F::of(link).and_then(|family| instance(&family, link));
        read.is_ok_and(|read| whole(&read) == (view.clone(), config.clone()))
    };
    if !holds_it(&new) {
        new.goal = view.goal.as_ref().map(written);
    }
    if !holds_it(&new) {
        new.config = config.clone();
        (new.board, new.goal) = if config.is_some() { (None, None) } else { (new.board, new.goal) };
    }
    let keys =
        [("config", new.config), ("size", new.size), ("goal", new.goal), ("board", new.board)];
    Ok(keys.map(|(key, value)| (key, value.unwrap_or_default())).into())
}

impl<F: Linked> Puzzle for F {
    fn look(&self, link: &Link) -> Result<Position, Error> {
        let instance = instance(self, link)?;
        let title = instance.puzzle().interface(instance.position()).heading;
        Ok(Position::Grid { board: (&instance).into(), title })
    }

    /// Text may be of another size, and may bring its own goal.
    fn read(&self, link: &Link, input: &Input, budget: &Budget) -> Result<Found, Error> {
        let read = |link: &Link| {
            let reading = Family::read(&F::of(link)?, input, budget)?;
            Found::each("Board", reading, |instance| patch::<F>(link, &instance))
        };
        let mut free = link.clone();
        (free.size, free.goal) = (None, None);
        let mut with_goal = free.clone();
        with_goal.goal.clone_from(&link.goal);
        read(&with_goal).or_else(|_| read(&free)).or_else(|_| read(link))
    }

    fn session(&self, link: &Link) -> Result<Session, Error> {
        instance(self, link)?.play(link.seed)
    }

    fn generate(&self, link: &Link, form: Form, budget: &Budget) -> Result<Batch, Error> {
        let kinds = [
            link.unsolvable.then_some(Wanted::Unsolvable),
            link.any.then_some(Wanted::Any),
            link.distance.map(Wanted::Exactly),
            link.min_distance.map(Wanted::AtLeast),
        ];
        let mut kinds = kinds.into_iter().flatten();
        let (wanted, None) = (kinds.next().unwrap_or_default(), kinds.next()) else {
            return Err(damaged("it asks for two kinds of board"));
        };
        let model = instance(self, link)?;
        Batch::of(link, form, budget, |count| model.generate(wanted, count, link.seed, budget))
    }

    fn sliding(&self) -> Result<&dyn Sliding, Error> {
        Ok(self)
    }
}

impl<F: Linked> Sliding for F {
    fn verdict(&self, link: &Link, budget: &Budget) -> Result<Verdict, Error> {
        instance(self, link)?.explain(budget)
    }

    fn walkthrough(&self, link: &Link, budget: &Budget) -> Result<Option<Walkthrough>, Error> {
        let start = instance(self, link)?;
        let (puzzle, mut position) = (start.puzzle(), start.position().clone());
        for line in items(&link.moves) {
            let steps = puzzle.read_steps(&position, line).map_err(|it| damaged(it.cause()))?;
            steps.into_iter().for_each(|step| puzzle.make(&mut position, step));
        }
        start.at(position).walkthrough(budget)
    }

    fn shuffle(&self, link: &Link, seed: u64, budget: &Budget) -> Result<Patch, Error> {
        let model = instance(self, link)?;
        model.puzzle().require_goal(model.position())?;
        let position = model.puzzle().new_game(model.position(), &mut Random::new(seed), budget)?;
        patch::<F>(link, &model.at(position))
    }
}
