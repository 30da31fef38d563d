//! The task of counting the codes that fit some clues.

mod format;
mod kinds;
mod texts;
mod wrong_solutions;

use puzzle_toolkit_core::{Budget, InputError, Stop};
use puzzle_toolkit_mastermind::{Clue, Code, Config, Game, Rules};

pub use self::format::validate_clues;
use crate::Error;
use crate::settings::{Table, error_at};
use crate::task::{Maker, Sizes, Task, WrongSolution};

pub(crate) struct Codes(Config);

impl Codes {
    fn rules(&self) -> &Rules {
        &self.0.rules
    }

    fn code(&self, pegs: &[u8]) -> Code {
        self.rules().code(pegs).expect("the pegs are of these rules")
    }

    fn game(&self, clues: impl IntoIterator<Item = Clue>) -> Game {
        Game::with_clues(self.rules().clone(), clues).expect("the clues are of these rules")
    }

    /// The game in which `guesses` get their true answers.
    fn played(&self, secret: &Code, guesses: impl IntoIterator<Item = Code>) -> Game {
        let clue = |guess| Clue { answer: self.rules().score(secret, &guess), guess };
        self.game(guesses.into_iter().map(clue))
    }
}

impl Task for Codes {
    type Instance = Game;

    const PUZZLE: &str = "mastermind";
    const NAME: &str = "Counting Codes";
    const SIZE_KEY: &str = "clues";
    const KINDS: &[(&str, Maker<Self>)] = kinds::KINDS;
    const WRONG_SOLUTIONS: &[WrongSolution<Self>] = wrong_solutions::WRONG_SOLUTIONS;
    const DEFAULT_PLAN: &str = r#"groups = [
        { kind = "smallest", count = 3 },
        { kind = "most-left", count = 2 },
        { kind = "traps" },
        { kind = "repeated-colours", count = 5 },
        { kind = "winning-guess", count = 2 },
        { kind = "duplicate-clues", count = 2 },
        { kind = "one-left", count = 3 },
        { kind = "uniform", count = 8 },
        { kind = "largest", count = 3 },
    ]"#;

    fn from_config(text: &str, table: &Table) -> Result<Self, InputError> {
        let mut config = Config::from_toml(text)?;
        if let Some(sides) = &table.sides {
            return Err(error_at(text, sides, "`sides` is for tiles")
                .with_help("set `clues = [least, most]` above the table"));
        }
        config.clues.get_or_insert(1..=config.rows);
        Ok(Self(config))
    }

    fn sizes(&self) -> Sizes {
        self.0.clues.clone().expect("`from_config` sets it")
    }

    fn files(&self) -> (&str, &str) {
        (&self.0.input_file, &self.0.output_file)
    }

    fn read(&self, file: &[u8], budget: &Budget) -> Result<Game, Error> {
        validate_clues(&self.0, file, budget)
    }

    fn write(&self, game: &Game) -> String {
        game.to_string()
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

    fn statement(&self) -> String {
        texts::statement(self.rules(), &self.sizes())
    }

    fn solution(&self) -> String {
        texts::solution(self.rules())
    }

    fn validator(&self) -> String {
        texts::validator(self.rules(), &self.sizes())
    }
}
