//! What to say when no code fits: the answers that would fix the game, or the clues that clash.

use std::time::Duration;

use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Advice, Budget, Count};
use puzzle_toolkit_mastermind::{self as mastermind, Game, Repairs};
use serde::Serialize;

use super::clues::Clues;
use crate::outcome::decimal;

/// Nobody asked for repairs or a clash, so looking for them must not keep anyone waiting.
const REPAIR_TIME: Duration = Duration::from_secs(5);
const CLASH_TIME: Duration = Duration::from_millis(700);
const MAX_TOLD_REPAIRS: usize = 3;
const MAX_TOLD_CLUES: usize = 20;

/// Why no code fits a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Misfit {
    /// Every change to one clue's answer that lets a code fit, the likeliest first.
    pub repairs: Vec<Repair>,
    /// Whether time ran out, so that some repairs may be missing.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub repairs_cut_short: bool,
    #[serde(skip)]
    pub(super) note: Advice,
}

/// Another answer to one clue, with which some code fits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Repair {
    /// The clue, counted from 1.
    pub clue: usize,
    /// Its black pegs.
    pub black: u8,
    /// Its white pegs, unless the rules leave them out.
    pub white: Option<u8>,
    /// How many codes would then fit.
    #[serde(serialize_with = "decimal")]
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub count: Count,
}

impl Misfit {
    pub(super) fn notes(misfit: &Option<Self>) -> &[Advice] {
        misfit.as_ref().map_or(&[], |misfit| std::slice::from_ref(&misfit.note))
    }
}

impl Clues {
    /// For a game that no code fits.
    pub(super) fn misfit(&self, budget: &Budget) -> Misfit {
        let (game, found) = (&self.game, repairs(&self.game, budget));
        let name =
            |clue: usize| format!("{} ({})", clue + 1, game.rules().show_clue(&game.clues()[clue]));
        let cause = match in_words(game, &found, |clue| format!("clue {}", name(clue))) {
            Some(repairs) if game.clues().len() > 1 => format!("the clues clash; {repairs}"),
            Some(repairs) => repairs,
            None => clash_in_words(&clash(game, budget), name),
        };
        let repair = |repair: mastermind::Repair| Repair {
            clue: repair.clue + 1,
            black: repair.answer.black,
            white: (!game.rules().black_only()).then_some(repair.answer.white),
            count: repair.count,
        };
        Misfit {
            repairs: found.changes.into_iter().map(repair).collect(),
            repairs_cut_short: found.stopped.is_some(),
            note: format!("no code fits: {cause}").into(),
        }
    }

    pub(super) fn misfit_unless(&self, any_fits: bool, budget: &Budget) -> Option<Misfit> {
        (!any_fits).then(|| self.misfit(budget))
    }
}

pub(crate) fn repairs(game: &Game, budget: &Budget) -> Repairs {
    game.repairs(&budget.clone().with_time_limit(REPAIR_TIME))
}

pub(crate) fn clash(game: &Game, budget: &Budget) -> mastermind::Clash {
    game.clash(&budget.clone().with_time_limit(CLASH_TIME))
}

/// The likeliest repairs, if there are any: `row 7 would fit as 1 2, or row 3 as 0 1`.
pub(crate) fn in_words(
    game: &Game,
    repairs: &Repairs,
    name: impl Fn(usize) -> String,
) -> Option<String> {
    let tell = |(index, repair): (usize, &mastermind::Repair)| {
        let answer = game.rules().show_answer(repair.answer);
        match index.checked_sub(1).map(|before| repairs.changes[before].clue) {
            None => format!("{} would fit as {answer}", name(repair.clue)),
            Some(clue) if clue == repair.clue => format!("as {answer}"),
            Some(_) => format!("{} as {answer}", name(repair.clue)),
        }
    };
    let told: Vec<_> =
        repairs.changes.iter().take(MAX_TOLD_REPAIRS).enumerate().map(tell).collect();
    let rest = match repairs.changes.len() - told.len() {
        _ if repairs.stopped.is_some() => " (there was no time to try every change)".to_owned(),
        0 => String::new(),
        more => format!(" ({} would too)", plural(more, "less likely change")),
    };
    (!told.is_empty()).then(|| told.join(", or ") + &rest)
}

fn clash_in_words(clash: &mastermind::Clash, name: impl Fn(usize) -> String) -> String {
    let mut names: Vec<_> = clash.clues.iter().copied().take(MAX_TOLD_CLUES).map(name).collect();
    if clash.clues.len() > MAX_TOLD_CLUES {
        names.push(format!("{} more", clash.clues.len() - MAX_TOLD_CLUES));
    }
    match &names[..] {
        [others @ .., last] if !others.is_empty() => {
            let spare = if clash.minimal { "" } else { " (there was no time to narrow them down)" };
            format!(
                "clues {} and {last} clash{spare}; one of them is mis-scored",
                others.join(", ")
            )
        }
        _ => format!("clue {} has an answer that no secret gives", names.concat()),
    }
}
