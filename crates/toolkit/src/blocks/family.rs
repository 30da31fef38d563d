//! The rules of sliding blocks, and reading layouts under them.

use std::sync::Arc;

use puzzle_toolkit_blocks::{Cell, Config, Layouts, Method, Metric};
use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Advice, Budget, Setting, limits};

use super::space::BlockSpace;
use crate::error::{Error, Origin};
use crate::input::{Input, Reading};
use crate::presets::preset;
use crate::puzzle::{Family, Instance};

/// What a user may set for sliding blocks.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// A config, or a plain grid to start from.
    pub config: Option<Input>,
    /// A plain grid in place of every other goal.
    pub goal: Option<String>,
    /// Under rules with an exit: the car that must leave. It is then a car, even if it is `x`.
    pub car: Option<String>,
    /// What counts as one move.
    pub metric: Metric,
    /// How to solve.
    pub method: Method,
}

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
    /// The rules of the config, with the other settings laid over them.
    pub fn new(settings: Settings) -> Result<Self, Error> {
        let Settings { config: given, goal, car, metric, method } = settings;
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
            config = Input::setting("goal", &goal).parse(|text| config.with_goal(text))?;
        }
        Ok(Self { config, own_board, space: BlockSpace { metric, method } })
    }

    /// The rules and the layout of a preset, such as `ane-rouge`.
    pub fn preset(name: &str) -> Result<Self, Error> {
        Self::new(Settings { config: Some(preset(name)?), ..Settings::default() })
    }

    /// The layout in `rows`, which a program wrote with `/` between them, exactly as it is drawn.
    #[doc(hidden)]
    pub fn exact_board(&self, rows: &str) -> Result<Instance<BlockSpace>, Error> {
        Ok(Instance::new(self.space, self.config.exact_layout(rows)?))
    }

    pub(crate) fn summary(config: &Input) -> Result<String, Error> {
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
        let advice = Advice::from("name a file of one, or give a preset, as in ");
        let advice = advice + Setting::new("config").to("ane-rouge");
        Err(Error::input("this needs a layout").with_advice(advice))
    }

    fn own_board(&self) -> Option<Input> {
        self.own_board.clone()
    }
}
