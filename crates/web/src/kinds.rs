//! The puzzles of the page.

use puzzle_toolkit::options::Configurable;
use puzzle_toolkit::{Budget, Error, Family, FromFamily, Input, Mastermind, Tiles, families};

use crate::link::{Link, damaged};
use crate::puzzle::{Found, Jobs};
use crate::{mastermind, sliding};

pub(crate) struct Kind {
    /// Its name in configs.
    pub(crate) name: &'static str,
    open: fn(&Link) -> Result<Box<dyn Jobs>, Error>,
    /// The positions in some text, given a link with the rules in force.
    pub(crate) read: fn(&Link, &Input, &Budget) -> Result<Found, Error>,
}

impl Kind {
    /// Its name in links.
    pub(crate) fn path(&self) -> &'static str {
        if self.name == Tiles::NAME { "tiles" } else { self.name }
    }
}

impl FromFamily for Kind {
    fn of<F: Configurable + 'static>() -> Self {
        Self { name: F::NAME, open: sliding::open::<F>, read: sliding::read::<F> }
    }
}

pub(crate) fn all() -> Vec<Kind> {
    let open = |link: &Link| Ok(Box::new(mastermind::rules(link)?) as Box<dyn Jobs>);
    let mastermind = Kind { name: Mastermind::NAME, open, read: mastermind::read };
    [mastermind].into_iter().chain(families()).collect()
}

/// The jobs under the rules of `link`.
pub(crate) fn open(link: &Link) -> Result<Box<dyn Jobs>, Error> {
    let kind = all().into_iter().find(|kind| kind.path() == link.puzzle);
    (kind.ok_or_else(|| damaged("it names no puzzle"))?.open)(link)
}
