//! The page's jobs for any family.

use puzzle_toolkit::core::{Random, limits};
use puzzle_toolkit::fifteen::Size;
use puzzle_toolkit::options::{Configurable, GenerateOptions, Host};
use puzzle_toolkit::play::{GridBoard, Pull, Session, Walkthrough};
use puzzle_toolkit::verbs::Verdict;
use puzzle_toolkit::{
    Arrows, Blocks, Budget, Controls, Error, Family, Format, Grid, Input, Instance, Presentation,
    PuzzleSpace, Square,
};

use crate::batch::{self, Batch, Form};
use crate::blocks::{BlockRules, CARDS, check_cars};
use crate::keys;
use crate::link::{Link, Patch};
use crate::play::Spot;
use crate::puzzle::{Found, Jobs, MAX_PICTURES, Offer, Picture, Position, Sliding};

pub(crate) fn open<F: Configurable + 'static>(link: &Link) -> Result<Box<dyn Jobs>, Error> {
    Ok(Box::new(Rules(family::<F>(link)?)))
}

fn family<F: Configurable>(link: &Link) -> Result<F, Error> {
    // Before anything of that size is made.
    link.get("size").map(|size| check_cells(size.parse::<Size>()?.cells())).transpose()?;
    F::new(&link.options()?, &Host::default())?.with_method(&link.options()?)
}

fn check_cells(cells: usize) -> Result<(), Error> {
    let too_large = || {
        Error::input(format!("the page takes boards of up to {} cells", limits::PLAY_CELLS))
            .with_advice("the command line takes larger ones")
    };
    (cells <= limits::PLAY_CELLS).then_some(()).ok_or_else(too_large)
}

fn size<P: Presentation>(instance: &Instance<P>) -> Result<String, Error> {
    let (rows, cols) = instance.puzzle().size(instance.position());
    check_cells(rows * cols).map(|()| format!("{rows}x{cols}"))
}

fn instance<F: Configurable>(family: &F, link: &Link) -> Result<Instance<F::Puzzle>, Error> {
    let instance = match link.get("board") {
        Some(board) => family.written_board(board).map_err(|error| Error::input(error.cause())),
        None => family.start(),
    }?;
    size(&instance).map(|_| instance)
}

/// For a job that needs a goal.
fn with_goal<F: Configurable>(family: &F, link: &Link) -> Result<Instance<F::Puzzle>, Error> {
    let instance = instance(family, link)?;
    let lack = instance.puzzle().require_goal(instance.position()).map_err(Error::from);
    lack.map_err(|error| error.with_advice("give it one under “Set up”")).map(|()| instance)
}

/// Where the link's moves lead from `start`.
fn reached<P: Presentation>(start: &Instance<P>, link: &Link) -> Result<Instance<P>, Error> {
    let (puzzle, mut position) = (start.puzzle(), start.position().clone());
    link.replay(&mut |line| {
        let steps = puzzle.read_steps(&position, line).map_err(|it| it.cause().to_owned())?;
        steps.into_iter().for_each(|step| puzzle.make(&mut position, step));
        Ok(())
    })?;
    Ok(start.at(position))
}

fn written(grid: &Grid) -> String {
    let row = |row: &Vec<Square>| row.iter().map(Square::label).collect::<Vec<_>>().join(" ");
    grid.iter().map(row).collect::<Vec<_>>().join("/")
}

/// `link` with the smallest change that makes it hold `wanted`: a board, its goal too, or a whole config.
fn holding<F: Configurable>(link: &Link, wanted: &Instance<F::Puzzle>) -> Result<Link, Error> {
    // A title describes the config's own start, which this is not.
    let untitled = |config: String| -> String {
        config.split_inclusive('\n').filter(|line| !line.starts_with("title = ")).collect()
    };
    let whole = |it: &Instance<F::Puzzle>| {
        (GridBoard::from(it), it.puzzle().export(it.position(), Format::Config).map(untitled))
    };
    // Without its size, a single row could be read as a square.
    let size = Some(size(wanted)?).filter(|_| keys::of::<F::Rules>().any(|key| key == "size"));
    let (view, config) = whole(wanted);
    let mut new = link.clone().with("size", size).with("board", Some(written(&view.squares)));
    let holds_it = |link: &Link| {
        let read = family::<F>(link).and_then(|family| instance(&family, link));
        read.is_ok_and(|read| whole(&read) == (view.clone(), config.clone()))
    };
    if !holds_it(&new) {
        new = new.with("goal", view.goal.as_ref().map(written));
    }
    if !holds_it(&new) {
        new = new.with("config", config.clone());
        if config.is_some() {
            new = new.with("board", None).with("goal", None);
        }
    }
    Ok(new)
}

/// One way to read a text.
struct Version {
    /// What tells it from the others.
    name: &'static str,
    found: Found,
    /// The goal of its first board.
    goal: Option<Grid>,
}

fn version<F: Configurable>(
    name: &'static str,
    rules: &Link,
    input: &Input,
    budget: &Budget,
) -> Result<Version, Error> {
    let (reading, mut goal) = (family::<F>(rules)?.read(input, budget)?, None);
    let found = Found::each("Board", reading, |label, it| {
        if rules.get("config") == Some(CARDS) {
            check_cars(&it.puzzle().grid(it.position()))?;
        }
        goal = goal.take().or_else(|| it.puzzle().goal(it.position()));
        let has_goal = it.puzzle().require_goal(it.position()).is_ok();
        Ok(Offer { has_goal, ..Offer::new(label, &holding::<F>(rules, &it)?) })
    })?;
    Ok(Version { name, found, goal })
}

/// The boards in `input`. Text that brings its own goal takes nothing from the `rules` in force. For
/// other text the user chooses, if it could have several goals.
pub(crate) fn read<F: Configurable>(
    rules: &Link,
    input: &Input,
    budget: &Budget,
) -> Result<Found, Error> {
    let under = |name, rules: &Link| version::<F>(name, rules, input, budget);
    let bare = Link::to(&rules.puzzle);
    let is_whole = |it: &Offer| it.keys.contains_key("goal") || it.keys.contains_key("config");
    let clean = match under("without the goal that is set", &bare) {
        Ok(clean) if clean.found.choices.iter().any(is_whole) => return Ok(clean.found),
        other => other,
    };
    let name = if *rules == bare { "as it is" } else { "with the goal that is set" };
    let kept = under(name, &rules.clone().with("size", None)).or_else(|_| under(name, rules));
    if BlockRules::of(rules)?.exit.is_some() {
        // A mistyped card must not pass for a layout with no rules.
        return match (kept, clean) {
            (Err(error), Ok(clean)) => Ok(Found { problem: Some(error.into()), ..clean.found }),
            (kept, _) => kept.map(|it| it.found),
        };
    }
    let cards = bare.with("config", Some(CARDS.into()));
    let card = (F::NAME == Blocks::NAME).then(|| under("as a Rush Hour card", &cards).ok());
    let refusal = kept.as_ref().err().cloned();
    let mut versions: Vec<_> = kept.into_iter().chain(clean).chain(card.flatten()).collect();
    versions.dedup_by(|a, b| a.goal == b.goal);
    if versions.len() <= 1 {
        return versions.pop().map(|it| it.found).ok_or_else(|| refusal.expect("none was read"));
    }
    let mut all = Found::default();
    for Version { name, found, .. } in versions {
        let named = |offer: Offer| Offer { label: format!("{}, {name}", offer.label), ..offer };
        all.choices.extend(found.choices.into_iter().map(named));
        all.notes = found.notes;
    }
    Ok(all)
}

struct Rules<F>(F);

impl<F: Configurable> Jobs for Rules<F> {
    fn look(&self, link: &Link) -> Result<Position, Error> {
        let start = instance(&self.0, link)?;
        let reached = reached(&start, link)?;
        let (puzzle, position) = (reached.puzzle(), reached.position());
        let moves = match puzzle.interface(position).arrows {
            Arrows::Unused => puzzle.moves(position).collect(),
            _ => Vec::new(),
        };
        Ok(Position::Grid {
            board: (&start).into(),
            reached: (&reached).into(),
            has_exit: BlockRules::of(link)?.exit.is_some(),
            moves: moves.iter().map(|&step| puzzle.name(position, &[step]).to_string()).collect(),
        })
    }

    fn session(&self, link: &Link) -> Result<Session, Error> {
        with_goal(&self.0, link)?.play_by_hand(link.seed)
    }

    fn generate(&self, link: &Link, form: Form, budget: &Budget) -> Result<Batch, Error> {
        let (options, model) = (link.options::<GenerateOptions<F>>()?, with_goal(&self.0, link)?);
        let boards = options.generate(&model, link.seed, budget)?;
        Batch::of(link, form, options.count, boards, budget)
    }

    fn pictures(&self, link: &Link, budget: &Budget) -> Result<Vec<Picture>, Error> {
        let (options, model) = (link.options::<GenerateOptions<F>>()?, with_goal(&self.0, link)?);
        batch::check_count(options.count)?;
        let boards = options.generate(&model, link.seed, budget)?;
        let picture = |link: Link| {
            Ok(Picture { position: Self(family::<F>(&link)?).look(&link)?, keys: link.keys() })
        };
        // Together they have no more cells than the largest board, so that drawing them is quick.
        let (rows, cols) = model.puzzle().size(model.position());
        let (rules, shown) = (link.rules(), MAX_PICTURES.min(limits::PLAY_CELLS / (rows * cols)));
        boards.take(shown).map(|it| picture(holding::<F>(&rules, &it?.board)?)).collect()
    }

    fn sliding(&self) -> Result<&dyn Sliding, Error> {
        Ok(self)
    }
}

impl<F: Configurable> Sliding for Rules<F> {
    fn verdict(&self, link: &Link, budget: &Budget) -> Result<Verdict, Error> {
        instance(&self.0, link)?.explain(budget)
    }

    fn walkthrough(&self, link: &Link, budget: &Budget) -> Result<Option<Walkthrough>, Error> {
        let reached = reached(&with_goal(&self.0, link)?, link)?;
        match link.get("method") {
            Some(_) => reached.walkthrough_by_method(budget),
            None => reached.walkthrough(budget),
        }
    }

    fn pulls(&self, link: &Link, held: Spot) -> Result<Vec<Pull>, Error> {
        Ok(reached(&instance(&self.0, link)?, link)?.pulls(held))
    }

    fn shuffle(&self, link: &Link, seed: u64, budget: &Budget) -> Result<Patch, Error> {
        let model = with_goal(&self.0, link)?;
        let position = model.puzzle().new_game(model.position(), &mut Random::new(seed), budget)?;
        let new = holding::<F>(link, &model.at(position))?;
        let keys = ["config", "size", "goal", "board"];
        Ok(keys.map(|key| (key.into(), new.get(key).unwrap_or_default().into())).into())
    }
}
