//! The interactive task: guess the secret within a number of guesses.
//!
//! A test is the line that the program is told, and then the secret. The secret is fixed, so the
//! guesses that a program printed are enough to judge it.

use std::collections::HashSet;

use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Budget, InputError, Stop};
use puzzle_toolkit_mastermind::{Clue, Code, Game, Rules};

use super::rules::Codes;
use super::{format, programs, texts};
use crate::settings::Table;
use crate::sizes::Sizes;
use crate::statement::{Block, Language};
use crate::strict::Lines;
use crate::task::{Maker, Programs, Request, Task, WrongSolution};
use crate::{Error, Plan};

/// The solution in Python lists codes, and is too slow for more than 2 to the power of this.
const LISTED_BITS: u64 = 19;

/// Where the counting task has a range of clues, this has the number of guesses allowed.
pub(crate) struct Breaking(Codes);

/// The judge's side of one interactive test.
#[derive(Clone, Debug)]
pub struct Dialogue {
    rules: Rules,
    opening: String,
    secret: Code,
    guesses: usize,
    made: usize,
    outcome: Option<Result<(), String>>,
}

impl Dialogue {
    /// The line that the program reads first, without its end.
    pub fn opening(&self) -> &str {
        &self.opening
    }

    /// Takes a line of the program, and gives the line that it reads next, if there is one.
    /// Lines after the end of the game are ignored, as the package's interactor ignores them.
    pub fn reply(&mut self, line: &str) -> Option<String> {
        let line = line.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        if line.is_empty() || self.outcome.is_some() {
            return None;
        }
        let guess = format::read_code(&self.rules, &line, "a guess");
        let guess = guess.map_err(|fault| self.outcome = Some(Err(fault))).ok()?;
        self.made += 1;
        if guess == self.secret {
            self.outcome = Some(Ok(()));
        } else if self.made == self.guesses {
            self.outcome = Some(Err(format!("not found in {}", plural(self.made, "turn"))));
        }
        Some(self.rules.show_answer(self.rules.score(&self.secret, &guess)))
    }

    /// Whether the program has won, once the game is over.
    pub fn is_won(&self) -> Option<bool> {
        self.outcome.as_ref().map(Result::is_ok)
    }
}

impl Breaking {
    fn stated(&self) -> &str {
        self.0.stated.as_deref().expect("`from_config` sets it")
    }

    pub(crate) fn dialogue(&self, secret: &str) -> Option<Dialogue> {
        let (rules, guesses) = (self.0.rules().clone(), *self.sizes().end());
        let (secret, opening) = (rules.parse_code(secret).ok()?, self.stated().to_owned());
        Some(Dialogue { rules, opening, secret, guesses, made: 0, outcome: None })
    }

    /// The game of the package's solution, which always guesses the first code that fits.
    fn play(&self, secret: &Code, budget: &Budget) -> Result<Game, Stop> {
        let mut game = self.0.game([]);
        while game.clues().last().is_none_or(|clue| clue.guess != *secret) {
            let guess = game.first_code(budget)?.expect("the secret fits");
            let clue = Clue { answer: self.0.rules().score(secret, &guess), guess };
            game.push(clue).map_err(|_| Stop::Memory)?;
        }
        Ok(game)
    }

    fn uniform(&self, request: &mut Request<'_>) -> Result<Option<Code>, Stop> {
        Ok(Some(self.0.rules().random_code(request.random)))
    }

    fn repeated_colours(&self, request: &mut Request<'_>) -> Result<Option<Code>, Stop> {
        let colours = self.0.some_colours(1 + request.index % 3, request.random);
        Ok(self.0.rules().repeats().then(|| self.0.code_of(&colours, request.random)))
    }

    /// The first secret in the order of the colours, and then the last.
    fn extreme(&self, request: &mut Request<'_>) -> Result<Option<Code>, Stop> {
        let rules = self.0.rules();
        let mut order: Vec<_> = (0..rules.colours() as u8).collect();
        match request.index {
            0 => {}
            1 => order.reverse(),
            _ => return Ok(None),
        }
        let mut pegs = Vec::new();
        while pegs.len() < rules.length() {
            let may_stand = |colour: &&u8| match pegs.is_empty() {
                true => rules.not_first() != Some(**colour),
                false => rules.repeats() || !pegs.contains(*colour),
            };
            pegs.push(*order.iter().find(may_stand).expect("the rules have a secret"));
        }
        Ok(Some(self.0.code(&pegs)))
    }

    /// The answer of a program that never tries some secrets: the secret, or nothing if it `is_missed`.
    fn found_unless(&self, is_missed: bool, secret: &Code) -> Result<String, Stop> {
        Ok(if is_missed { String::new() } else { self.0.rules().show(secret) })
    }
}

const WRONG_SOLUTIONS: &[WrongSolution<Breaking>] = &[
    WrongSolution {
        name: "no-repeats",
        description: "secrets assumed free of repeats",
        can_matter: |task| task.0.rules().repeats(),
        bait: Breaking::repeated_colours,
        answer: |task, secret, _| {
            let colours: HashSet<_> = secret.pegs().iter().collect();
            task.found_unless(colours.len() < secret.pegs().len(), secret)
        },
        patches: &[("REPEATS = True", "REPEATS = False")],
    },
    WrongSolution {
        name: "colour-left-out",
        description: "a colour left out",
        can_matter: |_| true,
        bait: Breaking::uniform,
        answer: |task, secret, _| {
            task.found_unless(secret.pegs().contains(&(task.0.rules().colours() as u8 - 1)), secret)
        },
        patches: &[("product(rules.colours,", "product(rules.colours[:-1],")],
    },
];

impl Task for Breaking {
    type Instance = Code;

    const SIZE_KEY: &str = "clues";
    const KINDS: &[(&str, Maker<Self>)] = &[
        ("uniform", Self::uniform),
        ("first-and-last", Self::extreme),
        ("repeated-colours", Self::repeated_colours),
    ];
    const DEFAULT_PLAN: &str = r#"groups = [
        { kind = "first-and-last", count = 2 },
        { kind = "traps" },
        { kind = "repeated-colours", count = 6 },
        { kind = "uniform", count = 24 },
    ]"#;

    fn from_config(text: &str, table: &Table) -> Result<Vec<Self>, InputError> {
        let task = |(index, Codes { mut config, .. }): (usize, Codes)| {
            let has_own = table.subtasks.get(index).is_some_and(|keys| keys.clues.is_some());
            let own = config.clues.as_ref().filter(|_| has_own).map(|clues| *clues.end());
            let guesses = own.unwrap_or(config.rows).max(1);
            config.clues = Some(guesses..=guesses);
            let stated = Some(format!("{} {guesses}", format::stated(&config.rules)));
            Self(Codes { config, stated })
        };
        Ok(Codes::from_config(text, table)?.into_iter().enumerate().map(task).collect())
    }

    fn name(&self, language: Language) -> &'static str {
        language.pick("Breaking the Code", "Koda atminēšana")
    }

    fn sizes(&self) -> Sizes {
        self.0.sizes()
    }

    fn files(&self) -> (&str, &str) {
        self.0.files()
    }

    fn wrong_solutions(&self) -> &'static [WrongSolution<Self>] {
        WRONG_SOLUTIONS
    }

    fn read(&self, file: &[u8], _: &Budget) -> Result<Code, Error> {
        let (rules, mut lines) = (self.0.rules(), Lines::new(file));
        format::read_stated(self.stated(), &mut lines)?;
        let line = lines.next("the secret")?;
        format::read_code(rules, line, "the secret").map_err(|fault| lines.error(fault))?;
        let secret = rules.parse_secret(line).map_err(|fault| lines.error(fault.cause()))?;
        lines.finish()?;
        Ok(secret)
    }

    fn write(&self, secret: &Code) -> String {
        format!("{}\n{}\n", self.stated(), self.0.rules().show(secret))
    }

    fn answer(&self, secret: &Code, _: &Budget) -> Result<String, Stop> {
        Ok(self.0.rules().show(secret))
    }

    fn judge(&self, _: &str, secret: &str, output: &str) -> Result<(), Option<String>> {
        let mut dialogue = self.dialogue(secret).ok_or(None)?;
        output.lines().for_each(|line| _ = dialogue.reply(line));
        dialogue
            .outcome
            .unwrap_or(Err("it ended before it guessed the secret".into()))
            .map_err(Some)
    }

    /// The secret with an earlier colour in one place.
    fn simpler<'a>(
        &'a self,
        secret: &'a Code,
        _: &Budget,
    ) -> Result<impl Iterator<Item = Code> + 'a, Stop> {
        let (rules, pegs) = (self.0.rules(), secret.pegs());
        let changes = (0..pegs.len()).flat_map(|at| (0..pegs[at]).map(move |colour| (at, colour)));
        Ok(changes.filter_map(move |(at, colour)| {
            let code = self.0.code(&[&pegs[..at], &[colour], &pegs[at + 1..]].concat());
            rules.parse_secret(&rules.show(&code)).ok()
        }))
    }

    fn limits(&self, language: Language) -> String {
        texts::limits(&self.0, "G", language)
    }

    fn statement(subtasks: &[Self], language: Language) -> Vec<Block> {
        texts::breaking(&subtasks.iter().map(|task| &task.0).collect::<Vec<_>>(), language)
    }

    fn programs(subtasks: &[Self], plan: &Plan, budget: &Budget) -> Result<Programs, Stop> {
        let is_listed = |task: &Self| task.0.rules().secrets().bits() <= LISTED_BITS;
        let (mut earns, mut samples): (Vec<_>, _) =
            (subtasks.iter().map(is_listed).collect(), Vec::new());
        for test in &plan.tests {
            let (task, earns) = (&subtasks[test.subtasks[0]], &mut earns[test.subtasks[0]]);
            let (rules, most) = (task.0.rules(), *task.sizes().end());
            let secret = rules.parse_code(&test.answer).expect("the plan is of this contest");
            let mut guesses = Vec::new();
            if is_listed(task) {
                guesses
                    .extend(task.play(&secret, budget)?.clues().iter().map(|it| it.guess.clone()));
                *earns &= guesses.len() <= most;
            }
            if test.is_sample {
                // Where the solution would lose, the sample shows a lucky last guess.
                guesses.truncate(guesses.len().min(most).saturating_sub(1));
                let turn = |guess: &Code| {
                    let answer = rules.show_answer(rules.score(&secret, guess));
                    format!(">{}\n<{answer}\n", rules.show(guess))
                };
                let turns: String = guesses.iter().chain([&secret]).map(turn).collect();
                samples.push(format!("<{}\n{turns}", task.stated()));
            }
        }
        let codes: Vec<_> = subtasks.iter().map(|task| &task.0).collect();
        Ok(programs::breaking(&codes, earns, samples))
    }
}
