//! The rules of sliding blocks, and reading layouts under them.

use std::sync::Arc;

use puzzle_toolkit_blocks::{Cell, Config, Layouts, Method};
use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Advice, Budget, Setting, limits};

use super::options::{MethodOptions, RuleOptions};
use super::space::BlockSpace;
use crate::error::{Error, Origin};
use crate::input::{Input, Reading};
use crate::options::{Configurable, Detached, Host, NoOptions, method_and_search};
use crate::puzzle::{Family, Instance};

/// Sliding blocks. The default has pieces that move freely, reads grids and configs, and counts a
/// piece's whole journey as one move.
#[derive(Clone, Debug, Default)]
pub struct Blocks {
    config: Config,
    own_board: Option<Input>,
    space: BlockSpace,
}

fn is_named_as_a_config(input: &Input) -> bool {
    matches!(input.origin(), Some(Origin::Named(name)) if name.to_lowercase().ends_with(".toml"))
}

impl Blocks {
    /// The rules and the layout of a preset, such as `ane-rouge`.
    pub fn preset(name: &str) -> Result<Self, Error> {
        Self::new(
            &RuleOptions { config: Some(name.into()), ..Default::default() },
            &Host::default(),
        )
    }
}

impl Configurable for Blocks {
    type Rules = RuleOptions;
    type Method = MethodOptions;
    type Notation = NoOptions;
    type Replay = NoOptions;

    const ABOUT: &str = "Sliding blocks of any shape, such as Klotski and Rush Hour";

    /// The config may also be a plain grid to start from.
    fn new(options: &RuleOptions, host: &Host) -> Result<Self, Error> {
        let RuleOptions { config, goal, car, metric } = options;
        let given = host.config(config.as_deref())?;
        let (mut config, mut own_board) = (Config::default(), given.clone());
        if let Some(given) = given
            && (is_named_as_a_config(&given) || Config::is_toml(given.text()?))
        {
            config = given.parse(|text| Config::from_toml_with_car(text, car.as_deref()))?;
            own_board.take_if(|_| config.start().is_none());
        } else if car.is_some() {
            config = Config::from_toml_with_car("puzzle = 'blocks'", car.as_deref())?;
        }
        if let Some(goal) = goal {
            config = Input::setting("goal", goal).parse(|text| config.with_goal(text))?;
        }
        Ok(Self { config, own_board, space: BlockSpace { metric: *metric, ..Default::default() } })
    }

    fn with_method(mut self, options: &MethodOptions) -> Result<Self, Error> {
        self.space.method = match (options.method, options.search) {
            (Some(_), Some(_)) => return Err(method_and_search()),
            (method, search) => search.map(Method::Textbook).or(method).unwrap_or_default(),
        };
        Ok(self)
    }

    /// A program wrote these rows, so they are read exactly, with no checks for a title.
    fn written_board(&self, rows: &str) -> Result<Instance<BlockSpace>, Error> {
        let exact = || self.config.exact_layout(rows).map(|it| Instance::new(self.space, it));
        self.board(rows).or_else(|error| exact().map_err(|_| error))
    }

    fn detach(board: Instance<BlockSpace>) -> Detached<BlockSpace> {
        let metric = format!("{:?}", board.puzzle().metric).to_lowercase();
        let board = board.at(board.position().clone().sorted());
        Detached { board, rules: vec![Setting::new("metric").to(metric)] }
    }

    fn summary(config: &Input) -> Result<String, Error> {
        let config = config.parse(Config::from_toml)?;
        let Some(layout) = config.start() else { return Ok("rules with no layout".into()) };
        let (board, pieces) = (layout.board(), plural(layout.pieces().len(), "piece"));
        Ok(format!("{}x{}, {pieces}", board.len(), board[0].len()))
    }
}

impl Family for Blocks {
    type Puzzle = BlockSpace;

    const NAME: &'static str = "blocks";
    const INPUT: &'static str = "a layout, an empty line and its goal";
    const BOARD_BYTES: usize = limits::LAYOUT_FILE_BYTES;

    fn parse(
        &self,
        text: &str,
        budget: &Budget,
    ) -> Result<Reading<impl ExactSizeIterator<Item = Instance<BlockSpace>> + Clone + use<>>, Error>
    {
        let _memory = budget.reserve(self.config.bytes_to_read(text))?;
        let Layouts { puzzles, notes, .. } = self.config.read(text)?;
        let mut notes: Vec<Advice> = notes.into_iter().map(Advice::from).collect();
        if puzzles.iter().any(|layout| !layout.board().concat().contains(&Cell::Empty)) {
            notes.push("no cell is empty, so nothing can move; write `.` for an empty cell".into());
        }
        // The iterator is cloned for each layout, so it must not own them.
        let (space, puzzles) = (self.space, Arc::new(puzzles));
        let instances =
            (0..puzzles.len()).map(move |nth| Instance::new(space, puzzles[nth].clone()));
        Ok(Reading::of(instances).with_notes(notes))
    }

    fn read(
        &self,
        input: &Input,
        budget: &Budget,
    ) -> Result<Reading<impl ExactSizeIterator<Item = Instance<BlockSpace>> + Clone + use<>>, Error>
    {
        if is_named_as_a_config(input) && !Config::is_toml(input.text()?) {
            input.parse(Config::from_toml)?;
        }
        input.parse(|text| self.parse(text, budget))
    }

    fn model(&self, _: &Budget) -> Result<Instance<BlockSpace>, Error> {
        let advice = Advice::from("give a layout file, or a preset, as in ");
        let advice = advice + Setting::new("config").to("ane-rouge");
        Err(Error::input("this needs a layout").with_advice(advice))
    }

    fn own_board(&self) -> Option<Input> {
        self.own_board.clone()
    }
}
