//! The rules of any puzzle, as an object that starts jobs.

use std::any::Any;
use std::sync::Arc;

use puzzle_toolkit::cli;
use puzzle_toolkit::options::{Configurable, Host};
use puzzle_toolkit::{
    Budget, Error, Family as _, FromFamily, Input, Mastermind, Permutations, Tiles, families,
};
use pyo3::prelude::*;

use crate::answer::Answer;
use crate::errors::Raised;
use crate::job::{Job, Outlet};
use crate::request::{Keywords, Request};
use crate::{mastermind, tiles, verbs};

type Family = Arc<dyn Any + Send + Sync>;

/// The functions that build a puzzle's rules and run its verbs.
#[derive(Clone, Copy)]
struct Entry {
    name: &'static str,
    rules: fn(&Keywords) -> Result<Family, Raised>,
    run: fn(&Family, &Request, &Budget, &Outlet) -> Result<(), Raised>,
}

/// The command's, but that a config with a line break is the text of one.
fn host() -> Host {
    let read_config = |config: &std::path::Path| match config.to_string_lossy() {
        text if text.contains('\n') => Ok(Input::named("config", &*text)),
        _ => (cli::host::host().read_config)(config),
    };
    Host { read_config, ..cli::host::host() }
}

fn typed<F: 'static>(family: &Family) -> &F {
    family.downcast_ref().expect("the same puzzle made these rules")
}

impl FromFamily for Entry {
    fn of<F: Configurable + Clone + Send + Sync + 'static>() -> Self {
        Self {
            name: F::NAME,
            rules: |keywords| Ok(Arc::new(F::new(&keywords.options()?, &host())?)),
            run: |family, request, budget, outlet| match &request.verb[..] {
                "compare" => tiles::compare(typed(family), request, budget, outlet),
                "build_tables" => tiles::build_tables(typed(family), budget, outlet),
                "count" => {
                    let counted = typed::<Permutations>(family).model(budget)?.count(budget)?;
                    Ok(outlet.give(Answer::new(&counted))?)
                }
                _ => verbs::run(typed::<F>(family), request, budget, outlet),
            },
        }
    }
}

const MASTERMIND: Entry = Entry {
    name: Mastermind::NAME,
    rules: |keywords| Ok(Arc::new(Mastermind::new(&keywords.options()?, &host())?)),
    run: |family, request, budget, outlet| mastermind::run(typed(family), request, budget, outlet),
};

/// The rules of a puzzle. They keep the tables that solving builds.
#[pyclass(frozen, module = "puzzle_toolkit._engine")]
pub(crate) struct Rules {
    puzzle: Entry,
    family: Family,
}

#[pymethods]
impl Rules {
    #[new]
    fn new(puzzle: &str, keywords: Keywords) -> Result<Self, Raised> {
        let known =
            families::<Entry>().into_iter().chain([MASTERMIND]).find(|it| it.name == puzzle);
        let puzzle = known.ok_or(Error::input(format!("there is no puzzle `{puzzle}`")))?;
        Ok(Self { puzzle, family: (puzzle.rules)(&keywords)? })
    }

    fn start(&self, request: Request) -> Result<Job, Raised> {
        let (run, family) = (self.puzzle.run, Arc::clone(&self.family));
        Job::start(request, move |request, budget, outlet| run(&family, request, budget, outlet))
    }

    /// Mastermind's answer to a guess, with no thread: the black pegs, and the white if they count.
    fn score(&self, secret: &str, guess: &str) -> Result<(u8, Option<u8>), Raised> {
        let score = typed::<Mastermind>(&self.family).score(secret, guess)?;
        Ok((score.black, score.white))
    }

    /// Whether rows of numbered tiles can be solved, with no thread. `None` for anything else, which
    /// the reader of text will take or explain.
    fn decide(&self, rows: &Bound<'_, PyAny>) -> Option<bool> {
        tiles::decide(self.family.downcast_ref()?, rows.extract().ok()?)
    }

    /// A byte for each board of tiles in `cells`, which are 32-bit words. It ends before the first
    /// board that `decide` would not take.
    fn decide_all(
        &self,
        py: Python<'_>,
        rows: usize,
        cols: usize,
        cells: &[u8],
    ) -> PyResult<Vec<u8>> {
        tiles::decide_all(typed::<Tiles>(&self.family), py, rows, cols, cells)
    }
}
