//! The rules of sliding blocks, and reading layouts under them.

use puzzle_toolkit_blocks::{Cell, Metric, Puzzle as Layout};
use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Advice, Budget, Setting};

use super::space::BlockSpace;
use crate::error::Error;
use crate::input::{Input, Reading};
use crate::presets::preset;
use crate::puzzle::{Family, Instance};

/// What a user may set for sliding blocks.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// A config.
    pub config: Option<Input>,
    /// What counts as one move.
    pub metric: Metric,
}

/// Sliding blocks. The default reads configs, and counts a piece's whole journey as one move.
#[derive(Clone, Debug, Default)]
pub struct Blocks {
    settings: Settings,
}

impl Blocks {
    /// The rules of the config, with the other settings laid over them.
    pub fn new(settings: Settings) -> Result<Self, Error> {
        settings.config.iter().try_for_each(|config| config.parse(Layout::from_toml).map(drop))?;
        Ok(Self { settings })
    }

    /// The rules and the layout of a preset, such as `ane-rouge`.
    pub fn preset(name: &str) -> Result<Self, Error> {
        Self::new(Settings { config: Some(preset(name)?), ..Settings::default() })
    }

    pub(crate) fn summary(config: &Input) -> Result<String, Error> {
        let layout = config.parse(Layout::from_toml)?;
        let (board, pieces) = (layout.board(), plural(layout.pieces().len(), "piece"));
        Ok(format!("{}x{}, {pieces}", board.len(), board[0].len()))
    }
}

impl Family for Blocks {
    type Puzzle = BlockSpace;

    const NAME: &'static str = "blocks";
    const INPUT: &'static str = "a config in TOML";

    fn parse(
        &self,
        text: &str,
        _: &Budget,
    ) -> Result<Reading<impl ExactSizeIterator<Item = Instance<BlockSpace>> + Clone + use<>>, Error>
    {
        let layout = Layout::from_toml(text)?;
        let is_full = !layout.board().concat().contains(&Cell::Empty);
        let note = is_full
            .then(|| "no cell is empty, so nothing can move; write `.` for an empty cell".into());
        let instance = Instance::new(BlockSpace { metric: self.settings.metric }, layout);
        Ok(Reading::of([instance]).with_notes(note.into_iter().collect()))
    }

    fn model(&self, _: &Budget) -> Result<Instance<BlockSpace>, Error> {
        let advice = Advice::from("give one, as in ") + Setting::new("config").to("ane-rouge");
        Err(Error::input("this needs a layout").with_advice(advice))
    }

    fn own_board(&self) -> Option<Input> {
        self.settings.config.clone()
    }
}
