//! The jobs that the page can ask for, and what is cached between them.

use puzzle_toolkit::mastermind::Explained;
use puzzle_toolkit::play::{Frame, PegBoard, Session, Walkthrough};
use puzzle_toolkit::verbs::Verdict;
use puzzle_toolkit::{Budget, Error, Family, Input, Mastermind, Tiles, families};

use crate::batch::{Batch, Form};
use crate::link::{self, Link, Patch, damaged};
use crate::mastermind::{self, Advised};
use crate::play::{self, Action, Turn};
use crate::puzzle::{Found, Jobs, Offer, Position};
use crate::sliding::Opener;

fn open(link: &Link) -> Result<Box<dyn Jobs>, Error> {
    let name = match link.puzzle.as_str() {
        Mastermind::NAME => return Ok(Box::new(mastermind::rules(link)?)),
        "tiles" => Tiles::NAME,
        name => name,
    };
    let family = families::<Opener>().into_iter().find(|family| family.name == name);
    (family.ok_or_else(|| damaged("it names no puzzle"))?.open)(link)
}

/// What was last made, and from which link.
struct Latest<T>(Option<(Link, T)>);

impl<T> Latest<T> {
    fn get(&mut self, key: Link, make: impl FnOnce() -> Result<T, Error>) -> Result<&mut T, Error> {
        // The old one goes first, to free its memory.
        let latest = match self.0.take().filter(|latest| latest.0 == key) {
            Some(latest) => latest,
            None => (key, make()?),
        };
        Ok(&mut self.0.insert(latest).1)
    }
}

impl Latest<Box<dyn Jobs>> {
    fn of(&mut self, link: &Link) -> Result<&dyn Jobs, Error> {
        Ok(&**self.get(link.rules(), || open(link))?)
    }
}

/// Does the page's jobs. Each takes the address after its `#`.
pub struct Api {
    budget: Budget,
    /// Tiles keep their pattern databases.
    rules: Latest<Box<dyn Jobs>>,
    session: Latest<Session>,
    solution: Latest<Option<Walkthrough>>,
}

impl Api {
    /// All jobs share the memory of `budget`.
    pub fn new(budget: Budget) -> Self {
        Self { budget, rules: Latest(None), session: Latest(None), solution: Latest(None) }
    }

    /// The position before any move.
    pub fn look(&mut self, link: &str) -> Result<Position, Error> {
        let link = Link::read(link)?;
        self.rules.of(&link)?.look(&link)
    }

    /// The positions in a file, each as a change to the link.
    pub fn read(&mut self, link: &str, name: &str, file: &[u8]) -> Result<Found, Error> {
        let (link, input) =
            (Link::read(link)?, Input::read(name, file, link::MAX_BYTES, &self.budget)?);
        if !name.to_lowercase().ends_with(".toml") {
            return self.rules.of(&link)?.read(&link, &input, &self.budget);
        }
        let config = input.text()?.to_owned();
        let alone = link.bare().with("config", Some(config.clone()));
        open(&alone)?.look(&alone)?;
        let choice = Offer { label: name.into(), patch: link::only(config) };
        Ok(Found { choices: vec![choice], notes: Vec::new() })
    }

    /// Mastermind's count and next guess.
    pub fn hint(&mut self, link: &str) -> Result<Advised, Error> {
        mastermind::advise(&Link::read(link)?, &self.budget)
    }

    /// Which colours can stand where, unless that is too much work.
    pub fn explain(&mut self, link: &str) -> Result<Option<Explained>, Error> {
        mastermind::explain(&Link::read(link)?, &self.budget)
    }

    /// Mastermind games with one solution each.
    pub fn riddles(&mut self, link: &str) -> Result<Vec<PegBoard>, Error> {
        mastermind::riddles(&Link::read(link)?, &self.budget)
    }

    /// Whether the board can be solved, and why.
    pub fn verdict(&mut self, link: &str) -> Result<Verdict, Error> {
        let link = Link::read(link)?;
        self.rules.of(&link)?.sliding()?.verdict(&link, &self.budget)
    }

    /// A random board that can be solved, as a change to the link.
    pub fn shuffle(&mut self, link: &str, seed: u32) -> Result<Patch, Error> {
        let link = Link::read(link)?;
        self.rules.of(&link)?.sliding()?.shuffle(&link, seed.into(), &self.budget)
    }

    /// The link's step of a solution from where its moves lead, if there is one.
    pub fn solution(&mut self, link: &str) -> Result<Option<Frame>, Error> {
        let link = Link::read(link)?;
        let solve = || self.rules.of(&link)?.sliding()?.walkthrough(&link, &self.budget);
        Ok(self.solution.get(link.without_step(), solve)?.as_ref().map(|it| it.frame(link.step)))
    }

    /// The link's game after `action`.
    pub fn play(&mut self, link: &str, action: Action) -> Result<Turn, Error> {
        let link = Link::read(link)?;
        let moves = link.items("moves");
        self.session.0.take_if(|(_, session)| session.transcript() != moves);
        let resume = || {
            let mut session = self.rules.of(&link)?.session(&link)?;
            play::replay(&mut session, &moves, &self.budget).map(|()| session)
        };
        Ok(play::act(
            self.session.get(link.clone().with("moves", None), resume)?,
            action,
            &self.budget,
        ))
    }

    /// Seeded instances, as files.
    pub fn generate(&mut self, link: &str, form: Form) -> Result<Batch, Error> {
        let link = Link::read(link)?;
        self.rules.of(&link)?.generate(&link, form, &self.budget)
    }
}
