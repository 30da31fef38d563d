//! The jobs that the page can ask for, and what is cached between them.

use puzzle_toolkit::play::{Frame, Pull, Session, Walkthrough};
use puzzle_toolkit::verbs::Verdict;
use puzzle_toolkit::{Budget, Error, Input};

use crate::batch::{Batch, Form};
use crate::blocks::BlockRules;
use crate::link::{self, Link, Patch};
use crate::mastermind::{self, Advised, Insight};
use crate::play::{self, Action, Spot, Turn};
use crate::puzzle::{Found, Jobs, Picture, Position};
use crate::sheet::Sheet;
use crate::twists::Twists;
use crate::{import, kinds, words};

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
        Ok(&**self.get(link.solver(), || kinds::open(link))?)
    }
}

/// Does the page's jobs. Each takes the address after its `#`.
pub struct Api {
    budget: Budget,
    /// Tiles keep their pattern databases.
    rules: Latest<Box<dyn Jobs>>,
    session: Latest<Session>,
    solution: Latest<Option<Walkthrough>>,
    sheet: Latest<Sheet>,
    twists: Latest<Option<Twists>>,
}

impl Api {
    /// All jobs share the memory of `budget`.
    pub fn new(budget: Budget) -> Self {
        Self {
            budget,
            rules: Latest(None),
            session: Latest(None),
            solution: Latest(None),
            sheet: Latest(None),
            twists: Latest(None),
        }
    }

    /// The position of a link.
    pub fn look(&mut self, link: &str) -> Result<Position, Error> {
        let link = Link::read(link)?;
        self.rules.of(&link)?.look(&link)
    }

    /// The positions in a file. The link tells which puzzle to try first, and the rules in force.
    pub fn read(&mut self, link: &str, name: &str, file: &[u8]) -> Result<Found, Error> {
        let input = Input::read(name, file, link::MAX_BYTES, &self.budget)?;
        import::read(&Link::read(link).unwrap_or_default(), name, &input, &self.budget)
    }

    /// Mastermind's count and next guess.
    pub fn hint(&mut self, link: &str) -> Result<Advised, Error> {
        mastermind::advise(&Link::read(link)?, &self.budget)
    }

    /// Which colours can stand where, and the codes if they are few; unless that is too much work.
    pub fn explain(&mut self, link: &str) -> Result<Option<Insight>, Error> {
        mastermind::explain(&Link::read(link)?, &self.budget)
    }

    /// The steps of reasoning from Mastermind's rows. There are none where that is too much work.
    pub fn reasoning(&mut self, link: &str) -> Result<Vec<String>, Error> {
        mastermind::reasoning(&Link::read(link)?, &self.budget)
    }

    /// The rows in which the computer breaks `secret`.
    pub fn par(&mut self, link: &str, secret: &str) -> Result<usize, Error> {
        mastermind::par(&Link::read(link)?, secret, &self.budget)
    }

    /// Riddles to print, with their key.
    pub fn sheet(&mut self, link: &str) -> Result<Sheet, Error> {
        let link = Link::read(link)?;
        self.sheet.get(link.clone(), || Sheet::of(&link, &self.budget)).cloned()
    }

    /// The rules of blocks, even where the link's drawing is not yet a puzzle.
    pub fn rules(&mut self, link: &str) -> Result<BlockRules, Error> {
        BlockRules::of(&Link::read(link)?)
    }

    /// Whether the board can be solved, and why.
    pub fn verdict(&mut self, link: &str) -> Result<Verdict, Error> {
        let link = Link::read(link)?;
        let verdict = self.rules.of(&link)?.sliding()?.verdict(&link, &self.budget)?;
        Ok(Verdict { explanation: verdict.explanation.as_deref().map(words::plain), ..verdict })
    }

    /// A random board that can be solved, as a change to the link.
    pub fn shuffle(&mut self, link: &str, seed: u32) -> Result<Patch, Error> {
        let link = Link::read(link)?;
        self.rules.of(&link)?.sliding()?.shuffle(&link, seed.into(), &self.budget)
    }

    fn walkthrough(&mut self, link: &Link) -> Result<Option<&Walkthrough>, Error> {
        let solve = || self.rules.of(link)?.sliding()?.walkthrough(link, &self.budget);
        Ok(self.solution.get(link.without_step(), solve)?.as_ref())
    }

    /// The link's step of a solution from where its moves lead, if there is one.
    pub fn solution(&mut self, link: &str) -> Result<Option<Frame>, Error> {
        let link = Link::read(link)?;
        Ok(self.walkthrough(&link)?.map(|it| it.frame(link.step)))
    }

    /// Every move of that solution, in words.
    pub fn instructions(&mut self, link: &str) -> Result<Vec<String>, Error> {
        Ok(self.walkthrough(&Link::read(link)?)?.map(Walkthrough::instructions).unwrap_or_default())
    }

    /// Where the piece on `held` can be dragged, after the link's moves.
    pub fn pulls(&mut self, link: &str, held: Spot) -> Result<Vec<Pull>, Error> {
        let link = Link::read(link)?;
        let jobs = self.rules.of(&link)?;
        let Position::Grid { reached, .. } = jobs.look(&link)? else { return Ok(Vec::new()) };
        match self.twists.get(link.rules(), || Twists::of(&link, &reached.squares))? {
            Some(twists) => Ok(twists.pulls(&reached.squares, held)),
            None => jobs.sliding()?.pulls(&link, held),
        }
    }

    /// The link's game after `action`.
    pub fn play(&mut self, link: &str, action: Action) -> Result<Turn, Error> {
        let link = Link::read(link)?;
        let moves = link.get("moves").unwrap_or_default();
        self.session.0.take_if(|(_, session)| session.transcript().join(",") != moves);
        let resume = || {
            let mut session = self.rules.of(&link)?.session(&link)?;
            play::replay(&mut session, &link, &self.budget).map(|()| session)
        };
        let session = self.session.get(link.clone().with("moves", None), resume)?;
        Ok(play::act(session, action, &self.budget))
    }

    /// Seeded instances, as files.
    pub fn generate(&mut self, link: &str, form: Form) -> Result<Batch, Error> {
        let link = Link::read(link)?;
        self.rules.of(&link)?.generate(&link, form, &self.budget)
    }

    /// The first of those, to look at and to open.
    pub fn pictures(&mut self, link: &str) -> Result<Vec<Picture>, Error> {
        let link = Link::read(link)?;
        self.rules.of(&link)?.pictures(&link, &self.budget)
    }
}
