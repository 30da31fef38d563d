//! The flags that set up a codebreaker.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use puzzle_toolkit_core::limits;
use puzzle_toolkit_mastermind::{Player, Rules, Strategy};

use crate::failure::Failure;
use crate::input::Input;

pub(crate) fn strategy_parser() -> impl TypedValueParser<Value = Strategy> {
    PossibleValuesParser::new(Strategy::ALL.iter().map(|strategy| strategy.name()))
        .try_map(|name| name.parse::<Strategy>())
}

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = None)]
pub(crate) struct TermArgs {
    /// Open with this guess
    #[arg(long, value_name = "GUESS")]
    first: Option<String>,
    /// Play only codes that could be the secret
    #[arg(long)]
    consistent: bool,
    /// Make `optimal` win every game within N guesses; status 1 if a strategy does not
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=limits::CLUES as i64))]
    max_guesses: Option<u16>,
}

impl TermArgs {
    pub(crate) fn player(&self, strategy: Strategy, rules: &Rules) -> Result<Player, Failure> {
        let mut player = Player::new(strategy);
        if let Some(first) = &self.first {
            player.first =
                Some(Input::from_flag("--first", first)?.parse(|text| rules.parse_secret(text))?);
        }
        (player.consistent, player.max_guesses) =
            (self.consistent, self.max_guesses.map(usize::from));
        player.check(rules)?;
        Ok(player)
    }
}
