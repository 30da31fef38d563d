//! The rules of tiles and of blocks.

use puzzle_toolkit::blocks;
use puzzle_toolkit::cli::host;
use puzzle_toolkit::fifteen::{self, Comparison, Size};
use puzzle_toolkit::{Budget, Error};
use pyo3::prelude::*;

use crate::answer::Answer;
use crate::errors::raised;
use crate::job::{Job, Outlet};
use crate::options::{Options, chosen, parsed};
use crate::verbs;

/// Cells that are decided between two looks at Python's signals.
const CELLS_A_PULSE: usize = 1 << 20;

/// Rules for tiles. They keep the tables that solving builds.
#[pyclass(frozen, module = "puzzle_toolkit._engine")]
pub(crate) struct Tiles(puzzle_toolkit::Tiles);

fn tiles(options: &Options) -> Result<puzzle_toolkit::Tiles, Error> {
    let mut settings = fifteen::Settings::default();
    settings.config = options.config()?;
    settings.size = parsed(&options.size)?;
    settings.goal = options.goal.clone();
    settings.method = chosen(&options.method)?;
    settings.search = parsed(&options.search)?;
    settings.heuristic = parsed(&options.heuristic)?;
    settings.notation = chosen(&options.notation)?;
    settings.reverse = options.reverse;
    settings.cache = host::table_cache().ok();
    puzzle_toolkit::Tiles::new(settings)
}

fn compare(
    tiles: &puzzle_toolkit::Tiles,
    options: &Options,
    budget: &Budget,
    outlet: &Outlet,
) -> Result<(), Error> {
    let searches =
        options.searches.iter().map(|name| name.parse()).collect::<Result<Vec<_>, _>>()?;
    let heuristics =
        options.heuristics.iter().map(|name| name.parse()).collect::<Result<Vec<_>, _>>()?;
    let mut comparison = Comparison::new(&searches, &heuristics);
    let mut boards = verbs::boards(tiles, options, budget, outlet)?.into_iter().flatten();
    boards.try_for_each(|board| comparison.add(&board, budget).map(drop))?;
    let rows = serde_json::json!({ "rows": comparison.rows().collect::<Vec<_>>() });
    outlet.give(Answer::of(&rows, &comparison, &[]).drawn(move |_| Ok(comparison.plot())))
}

fn build_tables(
    tiles: &puzzle_toolkit::Tiles,
    budget: &Budget,
    outlet: &Outlet,
) -> Result<(), Error> {
    let cache = host::table_cache()?;
    tiles.build_tables(&cache, budget)?.iter().try_for_each(|file| outlet.give(Answer::new(file)))
}

#[pymethods]
impl Tiles {
    #[new]
    fn new(options: Options) -> PyResult<Self> {
        tiles(&options).map(Self).map_err(raised)
    }

    fn start(&self, verb: String, options: Options) -> PyResult<Job> {
        let tiles = self.0.clone();
        Job::start(options, move |options, budget, outlet| match verb.as_str() {
            "compare" => compare(&tiles, options, budget, outlet),
            "build_tables" => build_tables(&tiles, budget, outlet),
            verb => verbs::run(&tiles, verb, options, budget, outlet),
        })
    }

    /// Whether rows of numbers can be solved, with no thread. `None` for anything else, which the
    /// reader of text will take or explain.
    fn decide(&self, rows: &Bound<'_, PyAny>) -> Option<bool> {
        let rows: Vec<Vec<u32>> = rows.extract().ok()?;
        let cols = rows.first()?.len();
        let size = Size::new(rows.len(), cols)
            .ok()
            .filter(|_| rows.iter().all(|row| row.len() == cols))?;
        let board = self.0.boards_of(size).ok()?(rows.concat()).ok()?;
        Some(board.solvable(&Budget::unlimited()).ok()?.solvable)
    }

    /// A byte for each board in `cells`, which are 32-bit words. It ends before the first board that
    /// `decide` would not take.
    fn decide_all(
        &self,
        py: Python<'_>,
        rows: usize,
        cols: usize,
        cells: &[u8],
    ) -> PyResult<Vec<u8>> {
        let (mut verdicts, budget) = (Vec::new(), Budget::unlimited());
        let Some(make) = Size::new(rows, cols).ok().and_then(|size| self.0.boards_of(size).ok())
        else {
            return Ok(verdicts);
        };
        let decide = |words: &[[u8; 4]]| {
            let board = make(words.iter().copied().map(u32::from_ne_bytes).collect()).ok()?;
            Some(u8::from(board.solvable(&budget).ok()?.solvable))
        };
        for batch in cells.as_chunks().0.chunks(CELLS_A_PULSE.next_multiple_of(rows * cols)) {
            let expected = verdicts.len() + batch.len() / (rows * cols);
            py.detach(|| verdicts.extend(batch.chunks(rows * cols).map_while(decide)));
            py.check_signals()?;
            if verdicts.len() < expected {
                break;
            }
        }
        Ok(verdicts)
    }
}

/// Rules for blocks.
#[pyclass(frozen, module = "puzzle_toolkit._engine")]
pub(crate) struct Blocks(puzzle_toolkit::Blocks);

fn blocks(options: &Options) -> Result<puzzle_toolkit::Blocks, Error> {
    let mut settings = blocks::Settings::default();
    settings.config = options.config()?;
    settings.goal = options.goal.clone();
    settings.car = options.car.clone();
    settings.metric = chosen(&options.metric)?;
    settings.method = match parsed(&options.search)? {
        Some(_) if options.method.is_some() => {
            return Err(Error::input("give a `method` or a `search`, not both"));
        }
        Some(search) => blocks::Method::Textbook(search),
        None => chosen(&options.method)?,
    };
    puzzle_toolkit::Blocks::new(settings)
}

#[pymethods]
impl Blocks {
    #[new]
    fn new(options: Options) -> PyResult<Self> {
        blocks(&options).map(Self).map_err(raised)
    }

    fn start(&self, verb: String, options: Options) -> PyResult<Job> {
        let blocks = self.0.clone();
        Job::start(options, move |options, budget, outlet| {
            verbs::run(&blocks, &verb, options, budget, outlet)
        })
    }
}
