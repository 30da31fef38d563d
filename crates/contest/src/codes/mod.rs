//! The task of counting the codes that fit some clues, and that of breaking a code.

mod breaking;
mod format;
mod kinds;
mod mutants;
mod programs;
mod rules;
mod texts;
mod wrong_solutions;

use puzzle_toolkit_core::{Budget, InputError, Random, Stop, config};
use puzzle_toolkit_mastermind::{Config, Game};

pub(crate) use self::breaking::Breaking;
pub use self::breaking::Dialogue;
pub use self::format::validate_clues;
pub(crate) use self::rules::Codes;
use crate::settings::{SubtaskKeys, Table, error_at};
use crate::sizes::Sizes;
use crate::statement::{Block, Language};
use crate::strict::Lines;
use crate::task::{Maker, MutantTests, Programs, Task, WrongSolution};
use crate::{Error, Plan};

/// The config `text` with the keys that a subtask sets anew.
fn subtask_config(text: &str, keys: &SubtaskKeys) -> Result<Config, InputError> {
    if let Some(sides) = &keys.sides {
        return Err(error_at(text, sides, "this task has `clues`, not `sides`"));
    }
    let mut table: toml::Table = config::parse(text)?;
    table.remove("contest");
    table.remove("colors").map(|colours| table.insert("colours".into(), colours));
    table.extend(keys.code_keys().map(|(key, value)| (key.to_owned(), value.get_ref().clone())));
    let changed = table.to_string();
    Config::from_toml(&changed).map_err(|fault| {
        let line = fault.line().and_then(|line| changed.lines().nth(line - 1)).unwrap_or_default();
        match keys.code_keys().find(|(key, _)| line.starts_with(key)) {
            Some((_, value)) => error_at(text, value, fault.cause()),
            None => error_at(text, &keys.name, fault.cause()),
        }
    })
}

impl Task for Codes {
    type Instance = Game;

    const SIZE_KEY: &str = "clues";
    const KINDS: &[(&str, Maker<Self>)] = kinds::KINDS;
    const DEFAULT_PLAN: &str = r#"groups = [
        { kind = "smallest", count = 3 },
        { kind = "most-left", count = 2 },
        { kind = "traps" },
        { kind = "repeated-colours", count = 5 },
        { kind = "winning-guess", count = 2 },
        { kind = "duplicate-clues", count = 2 },
        { kind = "each-clue", count = 100 },
        { kind = "one-left", count = 3 },
        { kind = "uniform", count = 8 },
        { kind = "largest", count = 3 },
    ]"#;

    fn from_config(text: &str, table: &Table) -> Result<Vec<Self>, InputError> {
        let mut configs = vec![Config::from_toml(text)?];
        if let Some(sides) = &table.sides {
            return Err(error_at(text, sides, "`sides` is for tiles")
                .with_help("set `clues = [least, most]` above the table"));
        }
        if !table.subtasks.is_empty() {
            let own = table.subtasks.iter().map(|keys| subtask_config(text, keys));
            configs = own.collect::<Result<_, _>>()?;
        }
        let first = format::stated(&configs[0].rules);
        let differ = configs.iter().any(|config| format::stated(&config.rules) != first);
        let task = |mut config: Config| {
            config.clues.get_or_insert(1..=config.rows);
            Self { stated: differ.then(|| format::stated(&config.rules)), config }
        };
        Ok(configs.into_iter().map(task).collect())
    }

    fn name(&self, language: Language) -> &'static str {
        language.pick("Counting Codes", "Kodu skaitīšana")
    }

    fn sizes(&self) -> Sizes {
        self.config.clues.clone().expect("`from_config` sets it")
    }

    fn files(&self) -> (&str, &str) {
        (&self.config.input_file, &self.config.output_file)
    }

    fn wrong_solutions(&self) -> &'static [WrongSolution<Self>] {
        wrong_solutions::WRONG_SOLUTIONS
    }

    fn mutant_tests(
        &self,
        sizes: &Sizes,
        is_new: &dyn Fn(&Game) -> bool,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<MutantTests<Game>, Stop> {
        self.kill_mutants(sizes, is_new, random, budget)
    }

    fn read(&self, file: &[u8], budget: &Budget) -> Result<Game, Error> {
        let mut lines = Lines::new(file);
        self.stated.iter().try_for_each(|stated| format::read_stated(stated, &mut lines))?;
        format::read_game(&self.config, lines, budget)
    }

    fn write(&self, game: &Game) -> String {
        self.stated.as_ref().map_or_else(|| game.to_string(), |stated| format!("{stated}\n{game}"))
    }

    fn answer(&self, game: &Game, budget: &Budget) -> Result<String, Stop> {
        Ok(game.count(budget)?.to_string())
    }

    /// Fewer clues; then a guess with an earlier colour in one place, and its answer made anew.
    fn simpler<'a>(
        &'a self,
        game: &'a Game,
        budget: &Budget,
    ) -> Result<impl Iterator<Item = Game> + 'a, Stop> {
        let (clues, secret) = (game.clues(), game.first_code(budget)?.expect("some code fits"));
        let spare = clues.len() - self.sizes().start();
        let widths = std::iter::successors(Some(spare), |width| Some(width / 2));
        let cuts = widths.take_while(|&width| width > 0).flat_map(|width| {
            (0..clues.len()).step_by(width).map(move |start| start..start + width)
        });
        let fewer = cuts.map(move |cut| {
            self.game((0..clues.len()).filter(|at| !cut.contains(at)).map(|at| clues[at].clone()))
        });
        let places =
            (0..clues.len()).flat_map(|at| (0..self.rules().length()).map(move |p| (at, p)));
        let changes = places.flat_map(|(at, place)| {
            (0..clues[at].guess.pegs()[place].min(3)).map(move |colour| (at, place, colour))
        });
        let plainer = changes.filter_map(move |(at, place, colour)| {
            let mut pegs = clues[at].guess.pegs().to_vec();
            let is_barred = place == 0 && self.rules().not_first() == Some(colour);
            if is_barred || !self.rules().repeats() && pegs.contains(&colour) {
                return None;
            }
            pegs[place] = colour;
            let mut guesses: Vec<_> = clues.iter().map(|clue| clue.guess.clone()).collect();
            guesses[at] = self.code(&pegs);
            Some(self.played(&secret, guesses))
        });
        Ok(fewer.chain(plainer))
    }

    fn limits(&self, language: Language) -> String {
        texts::limits(self, "N", language)
    }

    fn statement(subtasks: &[Self], language: Language) -> Vec<Block> {
        texts::counting(subtasks, language)
    }

    fn programs(subtasks: &[Self], plan: &Plan, budget: &Budget) -> Result<Programs, Stop> {
        programs::counting(subtasks, plan, budget)
    }
}
