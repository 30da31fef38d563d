//! What only tiles have: `compare`, the tables, and deciding arrays without reading text.

use std::sync::Arc;

use puzzle_toolkit::cli::host;
use puzzle_toolkit::fifteen::{CompareOptions, Comparison, Heuristic, Size};
use puzzle_toolkit::options::Configurable;
use puzzle_toolkit::{Budget, Error, Instance, Tiles};
use pyo3::prelude::*;
use serde::Serialize;

use crate::answer::Answer;
use crate::errors::Raised;
use crate::job::Outlet;
use crate::request::{Given, Request};
use crate::verbs;

/// Cells that are decided per check of Python's signals.
const CELLS_PER_CHECK: usize = 1 << 20;

pub(crate) fn compare(
    tiles: &Tiles,
    request: &Request,
    budget: &Budget,
    outlet: &Outlet,
) -> Result<(), Raised> {
    #[derive(Serialize)]
    struct Table<Row> {
        rows: Vec<Row>,
    }
    let heuristic = |Given { name, function }: &Given| match function.clone() {
        None => Ok(Heuristic::Named(name.parse()?)),
        Some(function) => {
            let outlet = outlet.clone();
            let search = move |board: &Instance<_>, algorithm, budget: &Budget| {
                function.search::<Tiles>(Tiles::detach(board.clone()), algorithm, budget, &outlet)
            };
            Ok::<_, Error>(Heuristic::Own(name.clone(), Arc::new(search)))
        }
    };
    let options: CompareOptions = request.keywords.options()?;
    let mut comparison = match &request.heuristics[..] {
        [] => Comparison::new(&options),
        given => {
            let heuristics: Vec<_> = given.iter().map(heuristic).collect::<Result<_, _>>()?;
            Comparison::of(&options.search, &heuristics)
        }
    };
    let mut boards = verbs::boards(tiles, request, budget, outlet)?.into_iter().flatten();
    boards.try_for_each(|board| comparison.add(&board, budget).map(drop))?;
    let answer = Answer::of(&Table { rows: comparison.rows().collect() }, &comparison, &[]);
    // The comparison holds outlets, and the job ends only when they are gone.
    let plot = comparison.plot().svg;
    Ok(outlet.give(answer.with_svg(move || Ok(plot.clone())))?)
}

pub(crate) fn build_tables(tiles: &Tiles, budget: &Budget, outlet: &Outlet) -> Result<(), Raised> {
    let files = tiles.build_tables(&host::table_cache()?, budget)?;
    Ok(files.iter().try_for_each(|file| outlet.give(Answer::new(file)))?)
}

pub(crate) fn decide(tiles: &Tiles, rows: Vec<Vec<u32>>) -> Option<bool> {
    let cols = rows.first()?.len();
    let size =
        Size::new(rows.len(), cols).ok().filter(|_| rows.iter().all(|row| row.len() == cols))?;
    let board = tiles.boards_of(size).ok()?(rows.concat()).ok()?;
    Some(board.solvable(&Budget::unlimited()).ok()?.solvable)
}

pub(crate) fn decide_all(
    tiles: &Tiles,
    py: Python<'_>,
    rows: usize,
    cols: usize,
    cells: &[u8],
) -> PyResult<Vec<u8>> {
    let (mut verdicts, budget) = (Vec::new(), Budget::unlimited());
    let Some(make) = Size::new(rows, cols).ok().and_then(|size| tiles.boards_of(size).ok()) else {
        return Ok(verdicts);
    };
    let decide = |words: &[[u8; 4]]| {
        let board = make(words.iter().copied().map(u32::from_ne_bytes).collect()).ok()?;
        Some(u8::from(board.solvable(&budget).ok()?.solvable))
    };
    for batch in cells.as_chunks().0.chunks(CELLS_PER_CHECK.next_multiple_of(rows * cols)) {
        let expected = verdicts.len() + batch.len() / (rows * cols);
        py.detach(|| verdicts.extend(batch.chunks(rows * cols).map_while(decide)));
        py.check_signals()?;
        if verdicts.len() < expected {
            break;
        }
    }
    Ok(verdicts)
}
