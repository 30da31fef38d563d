//! The rules of sliding tiles, and reading boards under them.

use std::sync::Arc;

use puzzle_toolkit_contest::BoardFormat;
use puzzle_toolkit_core::{Advice, Algorithm, Budget, Setting, limits};
use puzzle_toolkit_fifteen::textbook::NamedHeuristic;
use puzzle_toolkit_fifteen::{
    AnyPuzzle, Board, Boards, Goal, Method, Notation, Rules, Size, TableCache,
};

use super::solvers::Solvers;
use super::space::{Shared, TileSpace};
use crate::error::Error;
use crate::input::{Input, Reading};
use crate::outcome::Validated;
use crate::presets::preset;
use crate::puzzle::{Family, Instance};

/// Four bytes each for the goal, the homes of its tiles, and a copy for finding a parity.
const PUZZLE_BYTES_A_CELL: usize = 12;

/// What a user may set for sliding tiles.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// A config, which the other settings override.
    pub config: Option<Input>,
    /// The size that every board must have.
    pub size: Option<Size>,
    /// `standard`, `blank-first`, `spiral` or a board, whose tiles may be letters or words and may
    /// repeat.
    pub goal: Option<String>,
    /// How boards are solved.
    pub method: Method,
    /// A textbook search to solve them with instead. It is A* if just a heuristic is given.
    pub search: Option<Algorithm>,
    /// Its heuristic; by default the Manhattan distance.
    pub heuristic: Option<NamedHeuristic>,
    /// How moves are written and read.
    pub notation: Notation,
    /// Whether `verify` plays moves backwards from the goal, and expects the board.
    pub reverse: bool,
    /// Where pattern databases are kept between runs. Without it, they are kept in memory only.
    pub cache: Option<TableCache>,
}

/// Sliding tiles. The default is any size, with the standard goal.
///
/// Its boards share the pattern databases that solving them builds, and so do its clones.
#[derive(Clone, Debug, Default)]
pub struct Tiles {
    pub(super) rules: Rules,
    config: Option<Input>,
    has_chosen_goal: bool,
    shared: Arc<Shared>,
}

impl Tiles {
    /// The rules of the config, with the other settings laid over them.
    pub fn new(settings: Settings) -> Result<Self, Error> {
        let Settings {
            config,
            size: set_size,
            goal,
            method,
            search,
            heuristic,
            notation,
            reverse,
            cache,
        } = settings;
        let search = search.or(heuristic.and(Some(Algorithm::AStar)));
        let fits =
            |it: Algorithm| method == Method::Auto || method == Method::Optimal && it.is_optimal();
        if !search.is_none_or(fits) {
            return Err(Error::input("a textbook search takes the place of a method")
                .with_advice(Advice::from("leave out ") + Setting::new("method")));
        }
        let search = search.map(|algorithm| (algorithm, heuristic.unwrap_or_default()));
        let base = config.as_ref().map(|config| config.parse(Rules::from_toml)).transpose()?;
        let has_chosen_goal =
            goal.is_some() || base.as_ref().is_some_and(|it| *it.goal() != Goal::Standard);
        let base = base.unwrap_or_default();
        let size = set_size.or(base.size());
        let rules = match goal {
            None => Rules::new(size, base.goal().clone())?,
            // A goal with a shape of its own overrides the config's size; a flat list takes it.
            Some(goal) => {
                let read = |text| Goal::read(text, size).or_else(|_| Goal::read(text, set_size));
                let text = Input::setting("goal", &goal);
                let goal = text.parse(read)?;
                Rules::new(size.filter(|_| goal.name().is_some()), goal)?
            }
        };
        let shared =
            Arc::new(Shared { method, search, notation, reverse, solvers: Solvers::new(cache) });
        Ok(Self { rules, config, has_chosen_goal, shared })
    }

    /// The rules of a preset, such as `eight`.
    pub fn preset(name: &str) -> Result<Self, Error> {
        Self::new(Settings { config: Some(preset(name)?), ..Settings::default() })
    }

    /// Boards of one size, such as `3x5`, with the standard goal.
    pub fn sized(size: &str) -> Result<Self, Error> {
        Self::new(Settings { size: Some(size.parse()?), ..Settings::default() })
    }

    pub(crate) fn summary(config: &Input) -> Result<String, Error> {
        let rules = config.parse(Rules::from_toml)?;
        let size = rules.size().map_or("any size".to_owned(), |size| size.to_string());
        Ok(format!("{size}, {} goal", rules.goal().name().unwrap_or("its own")))
    }

    /// A check that holds files to the contest task's format, to the byte.
    pub fn validator(&self) -> Result<impl Fn(&[u8]) -> Validated + use<>, Error> {
        self.rules.check_numbered()?;
        let format = match (self.rules.size(), &self.config) {
            (Some(size), _) => size.into(),
            (None, Some(config)) => config.parse(BoardFormat::from_toml)?,
            (None, None) => BoardFormat::default(),
        };
        Ok(move |file: &[u8]| Validated::new(format.validate(file).err()))
    }

    /// Makes boards of `size` from their numbers, row by row, with 0 for the blank.
    #[doc(hidden)]
    pub fn boards_of(
        &self,
        size: Size,
    ) -> Result<impl Fn(Vec<u32>) -> Result<Instance<TileSpace>, Error> + use<>, Error> {
        let space = Arc::new(self.space_of(self.rules.puzzle(size)?.into(), false));
        Ok(move |cells| Ok(Instance::new(Arc::clone(&space), Board::new(size, cells)?)))
    }

    /// The puzzle of boards of `size`, with the goal of their file if that has one.
    fn space(&self, size: Size, own_goal: Option<&Board>) -> TileSpace {
        let puzzle = match (own_goal, self.rules.goal()) {
            (Some(goal), _) | (None, Goal::Board(goal)) => AnyPuzzle::new(goal.clone()),
            (None, _) => self.rules.puzzle(size).expect("the size is the rules'").into(),
        };
        self.space_of(puzzle, own_goal.is_some())
    }

    fn space_of(&self, puzzle: AnyPuzzle, has_own_goal: bool) -> TileSpace {
        let assumes_goal = !self.has_chosen_goal && !has_own_goal;
        TileSpace { puzzle, shared: Arc::clone(&self.shared), assumes_size: false, assumes_goal }
    }

    fn check_own_goal(&self, goal: &Board) -> Result<(), Error> {
        if !self.has_chosen_goal || self.space(goal.size(), None).goal_board() == goal {
            return Ok(());
        }
        let advice = Advice::from("take the goal out of the file, or do not set ");
        Err(Error::input("the goal in the file differs from the one that is set")
            .with_advice(advice + Setting::new("goal")))
    }
}

impl Family for Tiles {
    type Puzzle = TileSpace;

    const NAME: &'static str = "fifteen";
    const INPUT: &'static str = "a board, a row on each line, with 0 for the blank";
    const BOARD_BYTES: usize = limits::BOARD_FILE_BYTES;
    const MOVE_BYTES: usize = limits::BOARD_FILE_BYTES;

    fn parse(
        &self,
        text: &str,
        budget: &Budget,
    ) -> Result<Reading<impl ExactSizeIterator<Item = Instance<TileSpace>> + Clone + use<>>, Error>
    {
        let memory = Arc::new(budget.reserve(Boards::bytes_to_read(text))?);
        let boards = match self.rules.goal() {
            Goal::Board(goal) => Boards::read_like(text, goal),
            _ => Boards::read(text, self.rules.size()),
        }?;
        boards.goal().map(|goal| self.check_own_goal(goal)).transpose()?;
        let notes = boards.notes().map(Advice::from).collect();
        // A goal in the file has the size of all its boards.
        let mut latest = boards.goal().map(|goal| Arc::new(self.space(goal.size(), Some(goal))));
        let rules = self.clone();
        let instances = boards.into_boards().map(move |board| {
            let _held = &memory;
            latest.take_if(|space| space.goal_board().size() != board.size());
            let space = latest.get_or_insert_with(|| rules.space(board.size(), None).into());
            Instance::new(Arc::clone(space), board)
        });
        Ok(Reading::of(instances).with_notes(notes))
    }

    /// The goal, in 4x4 unless the rules say otherwise.
    fn model(&self, budget: &Budget) -> Result<Instance<TileSpace>, Error> {
        let size = self.rules.size().map_or_else(|| Size::new(4, 4), Ok)?;
        let _memory = budget.reserve(size.cells() * PUZZLE_BYTES_A_CELL)?;
        let space =
            TileSpace { assumes_size: self.rules.size().is_none(), ..self.space(size, None) };
        let goal = space.goal_board().clone();
        Ok(Instance::new(space, goal))
    }
}
