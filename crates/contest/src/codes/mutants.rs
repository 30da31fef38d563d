//! Mutation testing: tests that fail every small change to a right solution.
//!
//! The right solution tries each code against each clue. A mutant relaxes one comparison for some
//! of the clues, or skips some of the codes. So it only adds codes or only loses them, and one code
//! that it misjudges proves its count wrong. Nothing is counted, so this works on boards of any size.

use std::collections::BTreeSet;

use puzzle_toolkit_core::limits::MUTANT_TESTS;
use puzzle_toolkit_core::{Budget, Random, Stop};
use puzzle_toolkit_mastermind::{Answer, Clue, Code, Game};

use super::rules::Codes;
use crate::sizes::{Sizes, clamp};
use crate::task::MutantTests;

/// A mutant that survives this many games built for it most likely prints only right answers.
const TRIES: usize = 40;
/// Codes near the secret, among which a misjudged one is looked for.
const RIVALS: usize = 200;
/// Guesses that are compared for each further clue of a game.
const CANDIDATES: usize = 8;
/// Every answer gets a mutant that ignores it, but only this many, evenly spread, get the other
/// comparisons too. With long codes, those would take a test for almost every answer.
const RELAXED_ANSWERS: usize = 32;
/// The rows that get mutants, and the numbers of clues, from the least.
const ROWS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Mutant {
    /// It relaxes its comparison for the clues that have the trait.
    Relaxes(Comparison, Trait),
    /// It never tries the codes that have the trait.
    Skips(Trait),
}

/// Something that a clue or a code may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Trait {
    /// It is in a game of this many clues.
    Clues(usize),
    Answer(Answer),
    /// It has this place among the clues, from 0.
    Row(usize),
    /// This many different colours.
    Colours(usize),
    /// This colour in this place.
    Peg(u8, usize),
}

/// What a mutant asks in place of equal answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Comparison {
    Nothing,
    SameTotal,
    MoreBlacks,
    FewerBlacks,
    MoreWhites,
    FewerWhites,
}

impl Comparison {
    const ALL: [Self; 6] = [
        Self::Nothing,
        Self::SameTotal,
        Self::MoreBlacks,
        Self::FewerBlacks,
        Self::MoreWhites,
        Self::FewerWhites,
    ];

    /// Whether it wrongly accepts a code that earns `earned` where the clue says `given`.
    fn lets_through(self, earned: Answer, given: Answer) -> bool {
        let (blacks, whites) = (earned.black.cmp(&given.black), earned.white.cmp(&given.white));
        match self {
            _ if earned == given => false,
            Self::Nothing => true,
            Self::SameTotal => earned.black + earned.white == given.black + given.white,
            Self::MoreBlacks => blacks.is_gt() && whites.is_eq(),
            Self::FewerBlacks => blacks.is_lt() && whites.is_eq(),
            Self::MoreWhites => blacks.is_eq() && whites.is_gt(),
            Self::FewerWhites => blacks.is_eq() && whites.is_lt(),
        }
    }
}

fn colours_in(code: &Code) -> usize {
    code.pegs().iter().fold(0u64, |set, peg| set | 1 << peg).count_ones() as usize
}

fn traits_of(code: &Code) -> impl Iterator<Item = Trait> {
    let pegs = code.pegs().iter().enumerate().map(|(place, &colour)| Trait::Peg(colour, place));
    pegs.chain([Trait::Colours(colours_in(code))])
}

/// A game being built, with the codes near its secret that fail at most one clue.
#[derive(Clone)]
struct Trial<'a> {
    clues: Vec<Clue>,
    /// Each code, and perhaps the clue that it fails, with the answer that it earns there.
    rivals: Vec<(&'a Code, Option<(usize, Answer)>)>,
}

impl Trial<'_> {
    fn with(mut self, task: &Codes, clue: Clue) -> Self {
        self.rivals.retain_mut(|(rival, miss)| {
            let earned = task.rules().score(rival, &clue.guess);
            earned == clue.answer || miss.replace((self.clues.len(), earned)).is_none()
        });
        self.clues.push(clue);
        self
    }

    fn shuffled(mut self, random: &mut Random) -> Self {
        let mut rows: Vec<_> = (0..self.clues.len()).collect();
        random.shuffle(&mut rows);
        let old = self.clues.clone();
        old.into_iter().zip(&rows).for_each(|(clue, &row)| self.clues[row] = clue);
        self.rivals.iter_mut().flat_map(|it| &mut it.1).for_each(|(row, _)| *row = rows[*row]);
        self
    }

    /// Those of `mutants` that print a wrong count for this game.
    fn kills(&self, mutants: &BTreeSet<Mutant>) -> BTreeSet<Mutant> {
        let fitting = self.rivals.iter().filter(|rival| rival.1.is_none());
        let mut killed: Vec<_> =
            fitting.flat_map(|it| traits_of(it.0).map(Mutant::Skips)).collect();
        for (row, earned) in self.rivals.iter().filter_map(|it| it.1).collect::<BTreeSet<_>>() {
            let Clue { guess, answer } = &self.clues[row];
            let traits = [Trait::Answer(*answer), Trait::Row(row), Trait::Clues(self.clues.len())];
            for lax in Comparison::ALL.into_iter().filter(|it| it.lets_through(earned, *answer)) {
                let traits = traits.into_iter().chain(traits_of(guess));
                killed.extend(traits.map(|it| Mutant::Relaxes(lax, it)));
            }
        }
        killed.into_iter().filter(|mutant| mutants.contains(mutant)).collect()
    }
}

impl Codes {
    /// Games with `sizes` clues, for which `is_new` holds.
    pub(super) fn kill_mutants(
        &self,
        sizes: &Sizes,
        is_new: &dyn Fn(&Game) -> bool,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<MutantTests<Game>, Stop> {
        let (mut alive, mut found) = (self.mutants(sizes), MutantTests::default());
        while let Some(&target) = alive.first() {
            if found.instances.len() == MUTANT_TESTS {
                found.is_cut_short = true;
                break;
            }
            for _ in 0..TRIES {
                budget.check()?;
                let Some((game, killed)) = self.hunt(target, &alive, sizes, random) else {
                    continue;
                };
                if is_new(&game) {
                    found.instances.push(game);
                    found.killed += killed.len();
                    alive = &alive - &killed;
                    break;
                }
            }
            alive.remove(&target);
        }
        Ok(found)
    }

    /// In the order of their importance: those that ignore a clue come first.
    fn mutants(&self, sizes: &Sizes) -> BTreeSet<Mutant> {
        let (rules, mut mutants) = (self.rules(), BTreeSet::new());
        if *sizes.end() == 0 {
            return mutants;
        }
        let answers: Vec<_> = rules.answers().collect();
        let mut comparisons = BTreeSet::new();
        let stride = answers.len().div_ceil(RELAXED_ANSWERS);
        for (index, &given) in answers.iter().enumerate() {
            let can_matter = |lax: &Comparison| {
                (*lax == Comparison::Nothing || index % stride == 0)
                    && answers.iter().any(|&earned| lax.lets_through(earned, given))
            };
            for lax in Comparison::ALL.into_iter().filter(can_matter) {
                mutants.insert(Mutant::Relaxes(lax, Trait::Answer(given)));
                comparisons.insert(lax);
            }
        }
        let least = if rules.repeats() { 1 } else { rules.length() };
        let colours = (least..=rules.length().min(rules.colours())).map(Trait::Colours);
        let pegs = (0..rules.colours() as u8)
            .flat_map(|colour| (0..rules.length()).map(move |place| Trait::Peg(colour, place)));
        let of_codes: Vec<_> = colours.chain(pegs).collect();
        let clues = sizes.clone().filter(|&clues| clues > 0).take(ROWS).map(Trait::Clues);
        let rows = (0..ROWS.min(*sizes.end())).map(Trait::Row);
        for of_clue in clues.chain(rows) {
            mutants.extend(comparisons.iter().map(|&lax| Mutant::Relaxes(lax, of_clue)));
        }
        mutants.extend(of_codes.iter().map(|&it| Mutant::Relaxes(Comparison::Nothing, it)));
        mutants.extend(of_codes.into_iter().map(Mutant::Skips));
        mutants
    }

    /// One try at a game that kills `target`. Further clues are added while they kill more of the
    /// mutants that are `alive`.
    fn hunt(
        &self,
        target: Mutant,
        alive: &BTreeSet<Mutant>,
        sizes: &Sizes,
        random: &mut Random,
    ) -> Option<(Game, BTreeSet<Mutant>)> {
        let (secret, guess) = self.opening(target, random)?;
        let clue = |guess| Clue { answer: self.rules().score(&secret, &guess), guess };
        let mut codes = vec![secret.clone()];
        codes.extend((0..RIVALS).map(|index| {
            (0..=index % 3).fold(secret.clone(), |code, _| self.nudged(&code, random))
        }));
        let rivals = codes.iter().map(|code| (code, None)).collect();
        let mut trial = Trial { clues: Vec::new(), rivals }.with(self, clue(guess));
        let mut killed = trial.kills(alive);
        let (sizes, must_die) = match target {
            // These can die only once all clues are in, and in their order.
            Mutant::Relaxes(_, Trait::Clues(clues)) => (clues..=clues, None),
            Mutant::Relaxes(_, Trait::Row(row)) => (clamp(row + 1, sizes)..=*sizes.end(), None),
            _ => (sizes.clone(), Some(target)),
        };
        let is_hit = |killed: &BTreeSet<_>| must_die.is_none_or(|it| killed.contains(&it));
        if !is_hit(&killed) {
            return None;
        }
        let others: Vec<_> = alive.iter().copied().take(8 * CANDIDATES).collect();
        while trial.clues.len() < *sizes.end() {
            let candidates = (0..CANDIDATES).filter_map(|_| {
                let guess = match others[random.below(others.len())] {
                    Mutant::Relaxes(_, wanted) => self.guess_with(wanted, &secret, random)?,
                    Mutant::Skips(_) => self.rules().random_code(random),
                };
                let longer = trial.clone().with(self, clue(guess));
                Some((longer.kills(alive), longer)).filter(|(killed, _)| is_hit(killed))
            });
            match candidates.max_by_key(|(killed, _)| killed.len()) {
                Some(best) if best.0.len() > killed.len() => (killed, trial) = best,
                _ => break,
            }
        }
        // Repeats of one more clue fill the game up, as they rule out the fewest rivals.
        let missing = sizes.start().saturating_sub(trial.clues.len());
        let finished = (0..CANDIDATES).map(|_| {
            let filler = clue(self.rules().random_code(random));
            let full = (0..missing).fold(trial.clone(), |it, _| it.with(self, filler.clone()));
            let full = full.shuffled(random);
            (full.kills(alive), full)
        });
        (killed, trial) = finished.max_by_key(|it| (it.0.contains(&target), it.0.len()))?;
        killed.contains(&target).then(|| (self.game(trial.clues), killed))
    }

    /// A secret and a first guess that bring out the fault of `mutant`.
    fn opening(&self, mutant: Mutant, random: &mut Random) -> Option<(Code, Code)> {
        let colours = self.some_colours(1 + random.below(2 * self.rules().colours()), random);
        let mut secret = self.code_of(&colours, random);
        match mutant {
            Mutant::Relaxes(_, wanted @ Trait::Answer(_)) => {
                // Some answers need a special secret too, such as one with no majority of a colour.
                let start = (secret, self.rules().random_code(random));
                let nudge =
                    |(secret, guess): &(Code, Code), random: &mut Random| match random.below(2) {
                        0 => (self.nudged(secret, random), guess.clone()),
                        _ => (secret.clone(), self.nudged(guess, random)),
                    };
                self.climb(start, nudge, |it| self.distance(wanted, &it.0, &it.1), random)
            }
            Mutant::Relaxes(_, wanted) => {
                self.guess_with(wanted, &secret, random).map(|guess| (secret, guess))
            }
            Mutant::Skips(wanted) => {
                secret = self.guess_with(wanted, &secret, random)?;
                Some((secret, self.rules().random_code(random)))
            }
        }
    }

    fn guess_with(&self, wanted: Trait, secret: &Code, random: &mut Random) -> Option<Code> {
        let (start, nudge) = (self.rules().random_code(random), |code: &Code, random: &mut _| {
            self.nudged(code, random)
        });
        self.climb(start, nudge, |guess| self.distance(wanted, secret, guess), random)
    }

    /// How far the clue of `guess` is from having a trait.
    fn distance(&self, wanted: Trait, secret: &Code, guess: &Code) -> usize {
        match wanted {
            Trait::Clues(_) | Trait::Row(_) => 0,
            Trait::Answer(Answer { black, white }) => {
                let earned = self.rules().score(secret, guess);
                let total = (earned.black + earned.white).abs_diff(black + white);
                usize::from(earned.black.abs_diff(black) + total)
            }
            Trait::Colours(colours) => colours_in(guess).abs_diff(colours),
            Trait::Peg(colour, place) => usize::from(guess.pegs()[place] != colour),
        }
    }

    /// Hill climbing: takes each step that does not add to the `distance`, until that is 0.
    fn climb<T>(
        &self,
        mut best: T,
        step: impl Fn(&T, &mut Random) -> T,
        distance: impl Fn(&T) -> usize,
        random: &mut Random,
    ) -> Option<T> {
        // Long enough to try each change of one peg several times.
        let patience = 8 * self.rules().length() * self.rules().colours();
        let (mut least, mut stalled) = (distance(&best), 0);
        while least > 0 && stalled < patience {
            let next = step(&best, random);
            let far = distance(&next);
            stalled = if far < least { 0 } else { stalled + 1 };
            if far <= least {
                (best, least) = (next, far);
            }
        }
        (least == 0).then_some(best)
    }

    /// A possible secret that differs from `code` in the colour of one peg, or by one swap.
    fn nudged(&self, code: &Code, random: &mut Random) -> Code {
        let (rules, mut pegs) = (self.rules(), code.pegs().to_vec());
        let (place, other) = (random.below(pegs.len()), random.below(pegs.len()));
        let colour = random.below(rules.colours()) as u8;
        match pegs.iter().position(|&peg| peg == colour) {
            _ if random.below(3) == 0 => pegs.swap(place, other),
            Some(holder) if !rules.repeats() => pegs.swap(place, holder),
            _ => pegs[place] = colour,
        }
        if rules.not_first() == Some(pegs[0]) { code.clone() } else { self.code(&pegs) }
    }
}
