//! Looking back: the rows to blame for a clash, and the review of a game.

use std::time::Duration;

use puzzle_toolkit_core::{Budget, Count, Random, Stop};
use puzzle_toolkit_mastermind::{Answer, Clue, Code, Game, Player, Strategy};

use crate::error::Error;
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
pub(super) fn explain_clash(game: &Game, budget: &Budget) -> Result<(Vec<usize>, String), Error> {
    let mut suspects = Vec::new();
    // A single wrong row must be in every set of rows that clash.
    let clash = game.clash(&budget.clone().with_time_limit(UNASKED_TIME)).clues;
    for &row in &clash {
        let mut others = game.clues().to_vec();
        others.remove(row);
        if Game::with_clues(game.rules().clone(), others)?.first_code(budget)?.is_some() {
            suspects.push(row);
        }
    }
    let (rows, advice) = match suspects.is_empty() {
        true => (clash, "Two rows or more are mis-scored, among them"),
        false => (suspects, "The mis-scored row may be"),
    };
    let numbers: Vec<_> = rows.iter().map(|row| format!("row {}", row + 1)).collect();
    Ok((rows, format!("No code fits these answers. {advice} {}.", numbers.join(" or "))))
}
