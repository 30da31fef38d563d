//! The rules of a permutation puzzle, and reading boards under them.

use std::sync::{Arc, OnceLock};

use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Advice, Algorithm, Budget, Setting, limits};
use puzzle_toolkit_permutation::{Boards, Config, Method, Puzzle};

use super::options::{MethodOptions, RuleOptions};
use super::space::PermutationSpace;
use crate::error::Error;
use crate::input::{Input, Reading};
use crate::options::{Configurable, Detached, Host, NoOptions, method_and_search};
use crate::puzzle::{Family, Instance};

/// The most memory that reading takes per byte of text: a label may be one character in a row of one.
const BYTES_PER_CHARACTER: usize = 64;

/// Permutation puzzles. The default has no rules, and reads only whole configs.
///
/// Its boards share the tables that solving them builds, and so do its clones.
#[derive(Clone, Debug, Default)]
pub struct Permutations {
    config: Option<Arc<Config>>,
    goal: Option<Input>,
    /// The texts of the config and the goal.
    settings: Arc<[Setting]>,
    /// Its group needs a budget, so it is worked out by the first job.
    puzzle: Arc<OnceLock<Arc<Puzzle>>>,
    method: MethodOptions,
}

impl Permutations {
    /// The rules of a preset, such as `loopover`.
    pub fn preset(name: &str) -> Result<Self, Error> {
        Self::new(&RuleOptions { config: Some(name.into()), goal: None }, &Host::default())
    }

    /// `config` comes with its text.
    fn of(config: Option<(Config, &str)>, goal: Option<Input>) -> Result<Self, Error> {
        let (config, text) = config.unzip();
        let texts = [("config", text), ("goal", goal.as_ref().map(Input::text).transpose()?)];
        let settings = texts
            .iter()
            .filter_map(|(name, text)| Some(Setting::new(name).to((*text)?.trim_end())));
        let settings = settings.collect();
        let config = match (config, &goal) {
            (Some(config), Some(goal)) => Some(goal.parse(|text| config.with_goal(text))?),
            (None, Some(goal)) => Some(goal.parse(Config::on_grid)?),
            (config, None) => config,
        };
        Ok(Self { config: config.map(Arc::new), goal, settings, ..Self::default() })
    }

    fn config(&self) -> Result<&Config, Error> {
        self.config.as_deref().ok_or_else(|| {
            let advice =
                "give a preset or a TOML file, as in " + Setting::new("config").to("loopover");
            let advice =
                advice + "; or for sliding tiles, the solved board as " + Setting::new("goal");
            Error::input("this needs the rules of a puzzle").with_advice(advice)
        })
    }

    fn space(&self, budget: &Budget) -> Result<Arc<PermutationSpace>, Error> {
        let Config { rules, title, .. } = self.config()?;
        if self.puzzle.get().is_none() {
            _ = self.puzzle.set(Arc::new(Puzzle::new(rules.clone(), budget)?));
        }
        let puzzle = Arc::clone(self.puzzle.get().expect("it is set"));
        Ok(Arc::new(PermutationSpace {
            puzzle,
            method: self.method.method,
            search: self.method.search,
            title: title.clone(),
            settings: Arc::clone(&self.settings),
            has_ignored_start: false.into(),
        }))
    }
}

impl Configurable for Permutations {
    type Rules = RuleOptions;
    type Method = MethodOptions;
    type Notation = NoOptions;
    type Replay = NoOptions;

    const ABOUT: &str =
        "Puzzles that you define in a config, such as Loopover, cubes and boards with holes";
    const GENERATES_UNSOLVABLE: bool = true;

    fn new(options: &RuleOptions, host: &Host) -> Result<Self, Error> {
        let config = host.config(options.config.as_deref())?;
        let read = |text| Config::from_toml(text).map(|config| (config, text));
        let config = config.as_ref().map(|config| config.parse(read)).transpose()?;
        Self::of(config, options.goal.as_ref().map(|goal| Input::setting("goal", goal)))
    }

    fn with_method(self, options: &MethodOptions) -> Result<Self, Error> {
        let fits = |it: Algorithm| match options.method {
            Method::Optimal => it.is_optimal(),
            method => method == Method::Auto,
        };
        match options.search.is_none_or(fits) {
            true => Ok(Self { method: *options, ..self }),
            false => Err(method_and_search()),
        }
    }

    fn detach(board: Instance<PermutationSpace>) -> Detached<PermutationSpace> {
        Detached { rules: board.puzzle().settings.to_vec(), board }
    }

    fn summary(config: &Input) -> Result<String, Error> {
        let rules = config.parse(Config::from_toml)?.rules;
        let moves = plural(rules.letter_count(), if rules.has_blank() { "link" } else { "move" });
        Ok(format!("{}, {moves}", plural(rules.goal().len(), "cell")))
    }
}

impl Family for Permutations {
    type Puzzle = PermutationSpace;

    const NAME: &'static str = "permutation";
    const INPUT: &'static str = "a board, drawn like the goal";
    const BOARD_BYTES: usize = limits::LAYOUT_FILE_BYTES;
    const MOVE_BYTES: usize = limits::LAYOUT_FILE_BYTES;

    /// A config in place of a board brings its own rules.
    fn parse(
        &self,
        text: &str,
        budget: &Budget,
    ) -> Result<
        Reading<impl ExactSizeIterator<Item = Instance<PermutationSpace>> + Clone + use<>>,
        Error,
    > {
        let memory = Arc::new(budget.reserve(text.len() * BYTES_PER_CHARACTER)?);
        let (space, Boards { boards, notes }) = if Config::is_toml(text) {
            let own = Self::of(Some((Config::from_toml(text)?, text)), self.goal.clone())?;
            let Config { rules, start, .. } = own.config()?;
            let note = start
                .is_none()
                .then(|| "this config has no `start`, so the board is its goal".into());
            let boards = vec![start.as_ref().unwrap_or(rules.goal()).clone()];
            (
                Self { method: self.method, ..own.clone() }.space(budget)?,
                Boards { boards, notes: Vec::from_iter(note) },
            )
        } else {
            let boards = self.config()?.rules.read_boards(text)?;
            (self.space(budget)?, boards)
        };
        let boards = Arc::new(boards);
        let instances = (0..boards.len()).map(move |nth| {
            let _held = &memory;
            Instance::new(Arc::clone(&space), boards[nth].clone())
        });
        Ok(Reading::of(instances).with_notes(notes.into_iter().map(Advice::from).collect()))
    }

    fn model(&self, budget: &Budget) -> Result<Instance<PermutationSpace>, Error> {
        Ok(Instance::new(self.space(budget)?, self.config()?.rules.goal().clone()))
    }

    fn own_board(&self) -> Option<Input> {
        let Config { rules, start, .. } = self.config.as_deref()?;
        Some(Input::named("start", rules.listed(start.as_ref()?)))
    }
}
