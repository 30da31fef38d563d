//! Seeded games for the tests.

use puzzle_toolkit_core::Random;

use crate::{Clue, Code, Game, Palette, Rules};

pub(crate) fn rules(length: usize, colours: usize) -> Rules {
    Rules::new(length, Palette::counted(colours).unwrap()).unwrap()
}

/// The colour 0 comes second where it can, so that nothing relies on its being first.
pub(crate) fn no_leading_zero(length: usize, colours: usize) -> Rules {
    let symbols: Vec<_> =
        "1023456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[..colours].chars().map(String::from).collect();
    let palette =
        Palette::new(symbols.iter().map(|symbol| crate::Colour::labelled(symbol)).collect());
    Rules::new(length, palette.unwrap()).unwrap().with_leading_zero(false).unwrap()
}

/// Every possible secret, in order.
pub(crate) fn all_codes(rules: &Rules) -> Vec<Code> {
    let mut codes = vec![Vec::new()];
    for _ in 0..rules.length() {
        let longer =
            |code: Vec<u8>| (0..rules.colours() as u8).map(move |peg| [&code[..], &[peg]].concat());
        codes = codes.into_iter().flat_map(longer).collect();
    }
    let codes = codes.into_iter().map(|pegs| Code(pegs.into()));
    codes.filter(|code| rules.check_secret(code).is_ok()).collect()
}

/// How the guesses are made.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    Random,
    /// Like AAAABBBB.
    Blocks,
    /// The last guess with two pegs changed.
    Edited,
    /// The same pegs in another order.
    Reordered,
    /// The secret with a third of its pegs changed.
    Close,
    /// Random, and one answer is true of another secret.
    MisScored,
}

impl Style {
    pub(crate) const ALL: [Self; 6] =
        [Self::Random, Self::Blocks, Self::Edited, Self::Reordered, Self::Close, Self::MisScored];
}

pub(crate) fn game(rules: &Rules, clues: usize, style: Style, random: &mut Random) -> Game {
    let (secret, mut guess) = (rules.random_code(random), rules.random_code(random));
    let mut game = Game::new(rules.clone());
    let change = |code: &mut Code, pegs: usize, random: &mut Random| {
        (0..pegs).for_each(|_| {
            code.0[random.below(rules.length())] = random.below(rules.colours()) as u8
        });
    };
    for index in 0..clues {
        match style {
            Style::Random | Style::MisScored => guess = rules.random_code(random),
            Style::Blocks => {
                let (left, right) = guess.0.split_at_mut(random.below(rules.length()));
                [left, right]
                    .into_iter()
                    .for_each(|half| half.fill(random.below(rules.colours()) as u8));
            }
            Style::Edited => change(&mut guess, 2, random),
            Style::Reordered => _ = random.shuffle(&mut guess.0),
            Style::Close => {
                guess = secret.clone();
                change(&mut guess, rules.length().div_ceil(3), random);
            }
        }
        let is_wrong = style == Style::MisScored && index == clues / 2;
        let scored = if is_wrong { rules.random_code(random) } else { secret.clone() };
        game.push(Clue { guess: guess.clone(), answer: rules.score(&scored, &guess) }).unwrap();
    }
    game
}
