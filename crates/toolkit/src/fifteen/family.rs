//! The rules of sliding tiles, and reading boards under them.

use std::sync::Arc;

use puzzle_toolkit_contest::BoardFormat;
use puzzle_toolkit_core::{Advice, Algorithm, Budget, Setting, limits};
use puzzle_toolkit_fifteen::{AnyPuzzle, Board, Boards, Goal, Method, Rules, Size};

use super::options::{MethodOptions, NotationOptions, ReplayOptions, RuleOptions};
use super::solvers::Solvers;
use super::space::{Shared, TileSpace};
use crate::error::Error;
use crate::input::{Input, Reading};
use crate::options::{Configurable, Detached, Host, method_and_search};
use crate::outcome::Validated;
use crate::puzzle::{Family, Instance};

/// Four bytes each for the goal, the homes of its tiles, and a copy for finding a parity.
const PUZZLE_BYTES_PER_CELL: usize = 12;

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

impl Configurable for Tiles {
    type Rules = RuleOptions;
    type Method = MethodOptions;
    type Notation = NotationOptions;
    type Replay = ReplayOptions;

    const ABOUT: &str = "Sliding tiles of any size: solvability, solutions and random boards";
    const GENERATES_UNSOLVABLE: bool = true;
    const HAS_CONTESTS: bool = true;

    fn new(options: &RuleOptions, host: &Host) -> Result<Self, Error> {
        let (set_size, goal) = (options.size, options.goal.clone());
        let config = host.config(options.config.as_deref())?;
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
        let solvers = Arc::new(Solvers::new(host.table_cache.clone()));
        let shared = Arc::new(Shared { solvers, ..Shared::default() });
        Ok(Self { rules, config, has_chosen_goal, shared })
    }

    fn with_method(mut self, options: &MethodOptions) -> Result<Self, Error> {
        let MethodOptions { method, width, search, heuristic } = *options;
        let search = search.or(heuristic.and(Some(Algorithm::AStar)));
        let fits =
            |it: Algorithm| method == Method::Auto || method == Method::Optimal && it.is_optimal();
        if !search.is_none_or(fits) {
            return Err(method_and_search());
        } else if width.is_some()
            && (search.is_some() || !matches!(method, Method::Auto | Method::Quick))
        {
            let advice = "leave out "
                + Setting::new("width")
                + ", or give "
                + Setting::new("method").to("quick");
            return Err(Error::input("only the quick method has a width").with_advice(advice));
        }
        let shared = Arc::make_mut(&mut self.shared);
        (shared.method, shared.width) = (method, width);
        shared.search = search.map(|algorithm| (algorithm, heuristic.unwrap_or_default()));
        Ok(self)
    }

    fn with_notation(mut self, options: &NotationOptions) -> Self {
        Arc::make_mut(&mut self.shared).notation = options.notation;
        self
    }

    fn with_replay(mut self, options: &ReplayOptions) -> Self {
        Arc::make_mut(&mut self.shared).reverse = options.reverse;
        self
    }

    fn detach(board: Instance<TileSpace>) -> Detached<TileSpace> {
        let goal = board.puzzle().goal_board();
        let (size, tiles) = (goal.size(), 1..goal.size().cells() as u32);
        let goal = match goal.is_numbered() && goal.cells().iter().copied().eq(tiles.chain([0])) {
            true => "standard".into(),
            false => goal.to_string().replace('\n', "/"),
        };
        Detached {
            board,
            rules: vec![Setting::new("size").to(size), Setting::new("goal").to(goal)],
        }
    }

    fn summary(config: &Input) -> Result<String, Error> {
        let rules = config.parse(Rules::from_toml)?;
        let size = rules.size().map_or("any size".to_owned(), |size| size.to_string());
        Ok(format!("{size}, {} goal", rules.goal().name().unwrap_or("its own")))
    }
}

impl Tiles {
    /// The rules of a preset, such as `eight`.
    pub fn preset(name: &str) -> Result<Self, Error> {
        Self::new(
            &RuleOptions { config: Some(name.into()), ..Default::default() },
            &Host::default(),
        )
    }

    /// Boards of one size, such as `3x5`, with the standard goal.
    pub fn sized(size: &str) -> Result<Self, Error> {
        Self::new(
            &RuleOptions { size: Some(size.parse()?), ..Default::default() },
            &Host::default(),
        )
    }

    /// Checks that a file matches the contest task's format exactly.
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
        let advice = Advice::from("remove the goal from the file, or do not set ");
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
            _ if self.has_chosen_goal => Boards::read_starts(text, self.rules.size()),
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
        let _memory = budget.reserve(size.cells() * PUZZLE_BYTES_PER_CELL)?;
        let space =
            TileSpace { assumes_size: self.rules.size().is_none(), ..self.space(size, None) };
        let goal = space.goal_board().clone();
        Ok(Instance::new(space, goal))
    }
}
