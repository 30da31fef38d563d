//! The commands of the families: `toolkit fifteen` and the like, and one for a user's own.

use clap::{ArgMatches, Command, FromArgMatches, Subcommand};

use super::failure::Exit;
use super::fifteen::TileVerb;
use super::permutation::PermutationVerb;
use super::verbs::Verb;
use crate::options::{Configurable, Host, NoOptions};
use crate::{Budget, Error, Family, FromFamily, Input, Instance, Permutations, Reading, Tiles};

/// The command of a family, and what runs it.
pub(super) struct FamilyCommand {
    pub(super) command: Command,
    pub(super) run: fn(&ArgMatches) -> Exit,
}

impl FamilyCommand {
    fn new<F: Configurable, Verbs: Subcommand>(run: fn(&ArgMatches) -> Exit) -> Self {
        let command = Command::new(F::NAME).subcommand_required(true).arg_required_else_help(true);
        // Building the arguments of every command would take longer than counting an olympiad file.
        let command = command
            .about(F::ABOUT)
            .defer(|command| Verbs::augment_subcommands(command).about(F::ABOUT).long_about(None));
        Self { command, run }
    }

    /// With the verbs that every family has.
    pub(super) fn shared<F: Configurable>() -> Self {
        Self::new::<F, Verb<F>>(|matches| parsed::<Verb<F>>(matches).run())
    }
}

fn parsed<Verbs: FromArgMatches>(matches: &ArgMatches) -> Verbs {
    Verbs::from_arg_matches(matches).unwrap_or_else(|error| error.exit())
}

impl FromFamily for FamilyCommand {
    fn of<F: Configurable>() -> Self {
        match F::NAME {
            Tiles::NAME => Self::new::<F, TileVerb>(|matches| parsed::<TileVerb>(matches).run()),
            Permutations::NAME => {
                Self::new::<F, PermutationVerb>(|matches| parsed::<PermutationVerb>(matches).run())
            }
            _ => Self::shared::<F>(),
        }
    }
}

/// A family with no options of its own.
pub(super) struct Plain<F>(F);

impl<F: Family> Family for Plain<F> {
    type Puzzle = F::Puzzle;

    const NAME: &str = F::NAME;
    const INPUT: &str = F::INPUT;
    const BOARD_BYTES: usize = F::BOARD_BYTES;
    const MOVE_BYTES: usize = F::MOVE_BYTES;

    fn parse(
        &self,
        text: &str,
        budget: &Budget,
    ) -> Result<Reading<impl ExactSizeIterator<Item = Instance<F::Puzzle>> + Clone + use<F>>, Error>
    {
        self.0.parse(text, budget)
    }

    fn read(
        &self,
        input: &Input,
        budget: &Budget,
    ) -> Result<Reading<impl ExactSizeIterator<Item = Instance<F::Puzzle>> + Clone + use<F>>, Error>
    {
        self.0.read(input, budget)
    }

    fn model(&self, budget: &Budget) -> Result<Instance<F::Puzzle>, Error> {
        self.0.model(budget)
    }

    fn own_board(&self) -> Option<Input> {
        self.0.own_board()
    }
}

impl<F: Family + Default> Configurable for Plain<F> {
    type Rules = NoOptions;
    type Method = NoOptions;
    type Notation = NoOptions;
    type Replay = NoOptions;

    const ABOUT: &str = "";

    fn new(_: &NoOptions, _: &Host) -> Result<Self, Error> {
        Ok(Self(F::default()))
    }

    fn summary(_: &Input) -> Result<String, Error> {
        Err(Error::input("this puzzle has no configs"))
    }
}
