//! The rows that may be mis-scored when no code fits, and the review of a finished game.

use std::time::Duration;

use puzzle_toolkit_core::{Budget, Count, Random, Stop};
use puzzle_toolkit_mastermind::{Answer, Clue, Code, Game, Player, Strategy};

use crate::mastermind::misfit;
use crate::play::view::Review;

/// For work that nobody asked for, which must not keep the player waiting.
const UNASKED_TIME: Duration = Duration::from_secs(5);

/// Reviews the rows from the first, as far as time allows.
pub(super) fn review(game: &Game, random: &mut Random, budget: &Budget) -> Vec<Review> {
    let budget = budget.clone().with_time_limit(UNASKED_TIME);
    let mut before = Game::new(game.rules().clone());
    let review = |clue: &Clue| {
        let best = Player::new(Strategy::Knuth).hint(&before, random, &budget).ok()?;
        let guaranteed = largest_group(&before, &best.guess, &budget).ok()?;
        before.push(clue.clone()).ok()?;
        Some(Review { left: before.count(&budget).ok()?, guaranteed, is_exact: !best.sampled })
    };
    game.clues().iter().map_while(review).collect()
}

fn largest_group(game: &Game, guess: &Code, budget: &Budget) -> Result<Count, Stop> {
    let (length, mut largest) = (game.rules().length() as u8, Count::ZERO);
    for black in 0..=length {
        for white in 0..=length - black {
            let mut after = game.clone();
            if after.push(Clue { guess: guess.clone(), answer: Answer { black, white } }).is_ok() {
                largest = largest.max(after.count(budget)?);
            }
        }
    }
    Ok(largest)
}

/// For a game that no code fits: the rows that may be mis-scored, and what to tell the player.
pub(super) fn explain_clash(game: &Game, budget: &Budget) -> (Vec<usize>, String) {
    let (repairs, name) = (misfit::repairs(game, budget), |row: usize| format!("row {}", row + 1));
    let mut rows: Vec<_> = repairs.changes.iter().map(|repair| repair.clue).collect();
    // The likeliest row stays first, for the prompt.
    let mut seen = std::collections::BTreeSet::new();
    rows.retain(|&row| seen.insert(row));
    let names = |rows: Vec<usize>| rows.into_iter().map(name).collect::<Vec<_>>().join(" or ");
    let advice = match misfit::in_words(game, &repairs, name) {
        Some(repairs) => {
            let suspects = names(seen.into_iter().collect());
            format!("The mis-scored row may be {suspects}. Likeliest first: {repairs}")
        }
        None => {
            rows = misfit::clash(game, budget).clues;
            let wrong = if repairs.stopped.is_some() { "One row" } else { "Two rows" };
            format!("{wrong} or more are mis-scored, among them {}", names(rows.clone()))
        }
    };
    (rows, format!("No code fits these answers. {advice}."))
}
