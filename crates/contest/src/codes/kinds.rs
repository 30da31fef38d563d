//! The kinds of test for counting codes.

use std::collections::BTreeSet;

use puzzle_toolkit_core::{Count, Random, Stop};
use puzzle_toolkit_mastermind::{Clue, Code, Game};

use super::rules::Codes;
use crate::sizes::clamp;
use crate::task::{Maker, Request};

type Made = Result<Option<Game>, Stop>;

pub(super) const KINDS: &[(&str, Maker<Codes>)] = &[
    ("uniform", |task, request| task.uniform(request.draw(&request.sizes.clone()), request)),
    ("smallest", |task, request| task.uniform(*request.sizes.start(), request)),
    ("largest", |task, request| task.uniform(*request.sizes.end(), request)),
    ("repeated-colours", Codes::repeated_colours),
    ("one-left", Codes::one_left),
    ("most-left", Codes::most_left),
    ("winning-guess", Codes::winning_guess),
    ("duplicate-clues", Codes::duplicate_clues),
    ("each-clue", Codes::each_clue),
];

impl Codes {
    fn guesses(&self, count: usize, random: &mut Random) -> Vec<Code> {
        (0..count).map(|_| self.rules().random_code(random)).collect()
    }

    fn uniform(&self, clues: usize, request: &mut Request<'_>) -> Made {
        let secret = self.rules().random_code(request.random);
        Ok(Some(self.played(&secret, self.guesses(clues, request.random))))
    }

    /// `wanted` of the colours, or as many as the rules need or have.
    pub(super) fn some_colours(&self, wanted: usize, random: &mut Random) -> Vec<u8> {
        let rules = self.rules();
        let mut colours: Vec<_> = (0..rules.colours() as u8).collect();
        random.shuffle(&mut colours);
        colours.truncate(if rules.repeats() { wanted } else { wanted.max(rules.length()) });
        colours
    }

    pub(super) fn code_of(&self, colours: &[u8], random: &mut Random) -> Code {
        let (mut colours, length) = (colours.to_vec(), self.rules().length());
        if self.rules().repeats() {
            colours = (0..length).map(|_| colours[random.below(colours.len())]).collect();
        } else {
            random.shuffle(&mut colours);
        }
        // If the rules bar a leading 0, swap it with another colour, or replace it if there is none.
        if self.rules().not_first() == Some(colours[0]) {
            match colours.iter().position(|&colour| colour != colours[0]) {
                Some(other) => colours.swap(0, other),
                None => colours[0] = u8::from(colours[0] == 0),
            }
        }
        self.code(&colours[..length])
    }

    fn repeated_colours(&self, request: &mut Request<'_>) -> Made {
        if !self.rules().repeats() {
            return Ok(None);
        }
        let (clues, random) = (request.draw(&request.sizes.clone()), &mut *request.random);
        let colours = self.some_colours(3, random);
        let secret =
            self.code_of(&colours[..colours.len().min(1 + (request.index + 1) % 3)], random);
        let guesses = (0..clues).map(|_| self.code_of(&colours, random));
        Ok(Some(self.played(&secret, guesses)))
    }

    /// A test that is likely to catch a wrong solution. It has few clues in few colours, so that
    /// many codes are left and they are cheap to count.
    pub(super) fn bait(&self, request: &mut Request<'_>) -> Made {
        let (clues, random) = (clamp(1 + request.index % 2, &request.sizes), &mut *request.random);
        let colours = self.some_colours(1 + random.below(3), random);
        let mut secret = self.rules().random_code(random);
        if random.below(2) == 0 {
            secret = self.code_of(&self.some_colours(4, random), random);
        }
        Ok(Some(self.played(&secret, (0..clues).map(|_| self.code_of(&colours, random)))))
    }

    /// Draws games with the most clues and no winning guess until one leaves a single code, and
    /// drops the clues that are spare.
    fn one_left(&self, request: &mut Request<'_>) -> Made {
        let (rules, budget) = (self.rules(), request.budget);
        let leaves_one = |game: &Game| Ok::<_, Stop>(game.count(budget)? == Count::from(1u8));
        for _ in 0..if rules.secrets().bits() <= 20 { 100 } else { 4 } {
            let secret = rules.random_code(request.random);
            let mut guesses = self.guesses(*request.sizes.end(), request.random);
            guesses.retain(|guess| *guess != secret);
            let (least, first) = (*request.sizes.start(), |clues| guesses[..clues].to_vec());
            let mut clues = guesses.len();
            if clues >= least && leaves_one(&self.played(&secret, first(clues)))? {
                let mut step = clues - least;
                while step > 0 {
                    match clues >= least + step
                        && leaves_one(&self.played(&secret, first(clues - step)))?
                    {
                        true => clues -= step,
                        false => step /= 2,
                    }
                }
                return Ok(Some(self.played(&secret, first(clues))));
            }
        }
        Ok(None)
    }

    /// The clue that tells the least, as often as the test needs clues.
    pub(super) fn most_left(&self, request: &mut Request<'_>) -> Made {
        let (rules, mut best) = (self.rules(), None);
        for wanted in 1..=3 {
            let guess = self.code_of(&self.some_colours(wanted, request.random), request.random);
            let secrets = self.guesses(64, request.random);
            let answers: BTreeSet<_> =
                secrets.iter().map(|code| rules.score(code, &guess)).collect();
            for answer in answers {
                let clue = Clue { guess: guess.clone(), answer };
                let left = self.game([clue.clone()]).count(request.budget)?;
                if best.as_ref().is_none_or(|(most, _)| left > *most) {
                    best = Some((left, clue));
                }
            }
        }
        let clues = [request.sizes.start(), request.sizes.end()][request.index % 2];
        Ok(best.map(|(_, clue)| self.game(std::iter::repeat_n(clue, *clues))))
    }

    /// The winning guess comes last in every other test, and first in the rest.
    fn winning_guess(&self, request: &mut Request<'_>) -> Made {
        let Some(clues) = at_least(1, request) else { return Ok(None) };
        let guesses = self.guesses(clues, request.random);
        let secret = guesses[[clues - 1, 0][request.index % 2]].clone();
        Ok(Some(self.played(&secret, guesses)))
    }

    /// The most clues, where the count depends on the one that is `index` places from the end.
    fn each_clue(&self, request: &mut Request<'_>) -> Made {
        let Some(place) = request.sizes.end().checked_sub(request.index + 1) else {
            return Ok(None);
        };
        for _ in 0..200 {
            if let Some(game) = self.depending_on(place, request)? {
                return Ok(Some(game));
            }
        }
        Ok(None)
    }

    /// One try at a game with the most clues, in which a rival of the secret fits all but the one
    /// at `place`.
    pub(super) fn depending_on(&self, place: usize, request: &mut Request<'_>) -> Made {
        let (rules, random) = (self.rules(), &mut *request.random);
        let secret = rules.random_code(random);
        // A rival that is nearly the secret gets the same answer from many guesses.
        let mut pegs = secret.pegs().to_vec();
        let (at, colour) = (random.below(pegs.len()), random.below(rules.colours()) as u8);
        if let Some(other) = pegs.iter().position(|&peg| peg == colour && !rules.repeats()) {
            pegs[other] = pegs[at];
        }
        pegs[at] = colour;
        if rules.not_first() == Some(pegs[0]) {
            return Ok(None);
        }
        let (rival, clues) = (self.code(&pegs), *request.sizes.end());
        let (same, telling): (Vec<_>, Vec<_>) = (self.guesses(32 + clues, random).into_iter())
            .partition(|guess| rules.score(&secret, guess) == rules.score(&rival, guess));
        let mut guesses: Vec<_> = same.iter().cycle().take(clues - 1).cloned().collect();
        let Some(telling) = telling.into_iter().next().filter(|_| guesses.len() == clues - 1)
        else {
            return Ok(None);
        };
        guesses.insert(place, telling);
        Ok(Some(self.played(&secret, guesses)))
    }

    /// A test whose secret has only this colour.
    pub(super) fn all_of(&self, colour: usize, request: &mut Request<'_>) -> Made {
        let guesses = self.guesses(clamp(2, &request.sizes), request.random);
        Ok(Some(self.played(&self.plain(colour), guesses)))
    }

    pub(super) fn plain(&self, colour: usize) -> Code {
        self.code(&vec![colour as u8; self.rules().length()])
    }

    fn duplicate_clues(&self, request: &mut Request<'_>) -> Made {
        let Some(clues) = at_least(2, request) else { return Ok(None) };
        let mut guesses = self.guesses(clues / 2, request.random);
        while guesses.len() < clues {
            guesses.push(guesses[request.random.below(guesses.len())].clone());
        }
        request.random.shuffle(&mut guesses);
        Ok(Some(self.played(&self.rules().random_code(request.random), guesses)))
    }
}

/// A number of clues, if the group allows `least` or more.
fn at_least(least: usize, request: &mut Request<'_>) -> Option<usize> {
    let range = least.max(*request.sizes.start())..=*request.sizes.end();
    (!range.is_empty()).then(|| request.draw(&range))
}
