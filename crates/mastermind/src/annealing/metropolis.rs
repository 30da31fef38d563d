//! A Metropolis chain over the possible secrets.
//!
//! A code's *energy* is the sum, over the clues, of the squared errors in its blacks and in its
//! blacks plus whites, so it is 0 just where the code fits. At the inverse temperature β, the chain
//! visits each code in proportion to exp(-β × energy).

use multiversion::multiversion;
use puzzle_toolkit_core::Random;
use puzzle_toolkit_core::limits::{COLOURS, PEGS};

use crate::code::{Histogram, histogram};
use crate::{Code, Game, Rules};

const LANES: usize = 32;
/// A vector with one number per clue: its blacks, or its blacks plus whites.
type Lanes = [i8; LANES];

/// What each peg adds to the numbers of the answers, as rows of `width` vectors.
pub(super) struct Landscape<'a> {
    pub(super) rules: &'a Rules,
    /// A row for each place and colour, with the blacks that such a peg earns. Then one for each
    /// number and colour, with the blacks plus whites that one more peg of that colour earns.
    rows: Vec<Lanes>,
    width: usize,
    /// The errors of an empty code: each clue's numbers, negated.
    empty: Vec<Lanes>,
}

impl<'a> Landscape<'a> {
    pub(super) fn new(game: &'a Game) -> Self {
        let (rules, clues) = (game.rules(), game.clues());
        let (length, width) = (rules.length(), Self::width(game));
        let (mut rows, mut empty) =
            (vec![[0; LANES]; 2 * length * COLOURS * width], vec![[0; LANES]; width]);
        for (lane, clue) in clues.iter().enumerate() {
            let mut earns =
                |row: usize, lane: usize| rows[row * width + lane / LANES][lane % LANES] = 1;
            let (mut seen, shared_lane): (Histogram, _) = ([0; _], clues.len() + lane);
            for (place, colour) in clue.guess.pegs().iter().map(|&peg| usize::from(peg)).enumerate()
            {
                earns(place * COLOURS + colour, lane);
                if !rules.black_only() {
                    earns((length + usize::from(seen[colour])) * COLOURS + colour, shared_lane);
                    seen[colour] += 1;
                }
            }
            empty.as_flattened_mut()[lane] = -(clue.answer.black as i8);
            if !rules.black_only() {
                empty.as_flattened_mut()[shared_lane] =
                    -((clue.answer.black + clue.answer.white) as i8);
            }
        }
        Self { rules, rows, width, empty }
    }

    fn width(game: &Game) -> usize {
        (game.clues().len() * if game.rules().black_only() { 1 } else { 2 }).div_ceil(LANES)
    }

    /// What [`new`](Self::new) allocates.
    pub(super) fn bytes(game: &Game) -> usize {
        2 * game.rules().length() * COLOURS * Self::width(game) * LANES
    }

    /// How many steps take about this many nanoseconds.
    pub(super) fn steps_in(&self, nanoseconds: f64) -> usize {
        (nanoseconds / (10.0 + 3.0 * self.width as f64)) as usize
    }

    /// `width` is that of the rows; where it is a constant, the compiler drops the loops over it.
    #[inline(always)]
    fn row(&self, index: usize, colour: u8, width: usize) -> &[Lanes] {
        &self.rows[(index * COLOURS + usize::from(colour)) * width..][..width]
    }
}

/// For each rise in energy, the chance that it is accepted, out of 2^32. The table ends at the
/// first chance of 0.
pub(super) struct Acceptance {
    chances: Vec<u32>,
    beta: f64,
}

impl Acceptance {
    const LISTED: usize = 2048;

    pub(super) fn new(beta: f64) -> Self {
        let chances = (0..Self::LISTED).map(|rise| Self::chance(beta, rise));
        Self { chances: chances.take_while(|&chance| chance > 0).collect(), beta }
    }

    fn chance(beta: f64, rise: usize) -> u32 {
        ((-beta * rise as f64).exp() * 2f64.powi(32)) as u32
    }

    #[inline(always)]
    fn of(&self, rise: usize) -> u32 {
        match self.chances.get(rise) {
            Some(&chance) => chance,
            None if self.chances.len() < Self::LISTED => 0,
            None => Self::chance(self.beta, rise),
        }
    }
}

/// A code and its energy.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) energy: u32,
    pegs: [u8; PEGS],
}

impl State {
    pub(super) fn code(&self, rules: &Rules) -> Code {
        Code(self.pegs[..rules.length()].into())
    }
}

pub(super) struct Chain<'a> {
    landscape: &'a Landscape<'a>,
    pub(super) state: State,
    histogram: Histogram,
    errors: Vec<Lanes>,
    /// The state of a wyrand generator: a ChaCha draw would cost as much as a step.
    seed: u64,
}

impl<'a> Chain<'a> {
    /// A chain that starts at `code`.
    pub(super) fn new(landscape: &'a Landscape<'a>, code: &Code, random: &mut Random) -> Self {
        let (mut errors, mut pegs) = (landscape.empty.clone(), [0; PEGS]);
        let (length, mut seen): (_, Histogram) = (code.pegs().len(), [0; _]);
        for (place, &colour) in code.pegs().iter().enumerate() {
            let before = &mut seen[usize::from(colour)];
            for row in [place, length + usize::from(*before)] {
                let earned = landscape.row(row, colour, landscape.width).as_flattened();
                errors
                    .as_flattened_mut()
                    .iter_mut()
                    .zip(earned)
                    .for_each(|(error, earned)| *error += earned);
            }
            (pegs[place], *before) = (colour, *before + 1);
        }
        Self {
            landscape,
            state: State { energy: errors.iter().map(squares).sum(), pegs },
            histogram: histogram(code.pegs()),
            errors,
            seed: (0..4).fold(0, |seed, _| seed << 16 | random.below(1 << 16) as u64),
        }
    }

    /// Proposes `steps` changes: in turn, another colour for a peg and a swap of two. Returns how
    /// many pegs took another colour.
    pub(super) fn run(&mut self, steps: usize, acceptance: &Acceptance) -> usize {
        run(self, steps, acceptance)
    }
}

/// Two numbers below these bounds, and 32 more random bits.
#[inline(always)]
fn draw(seed: &mut u64, bounds: [usize; 2]) -> (usize, usize, u32) {
    *seed = seed.wrapping_add(0xa076_1d64_78bd_642f);
    let product = u128::from(*seed) * u128::from(*seed ^ 0xe703_7ed1_a0b4_28db);
    let bits = (product >> 64) as u64 ^ product as u64;
    // Multiplying a random fraction by a bound gives a draw (the integer part) and a new random
    // fraction (the remainder).
    let first = u128::from(bits) * bounds[0] as u128;
    let second = u128::from(first as u64) * bounds[1] as u128;
    ((first >> 64) as usize, (second >> 64) as usize, (second >> 32) as u32)
}

#[inline(always)]
fn squares(errors: &Lanes) -> u32 {
    let square = |&error: &i8| i32::from(error).wrapping_mul(error.into());
    errors.iter().map(square).fold(0, i32::wrapping_add) as u32
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn run(chain: &mut Chain, steps: usize, acceptance: &Acceptance) -> usize {
    let Chain { landscape, state, histogram, errors, seed } = chain;
    let mut walk = Walk { landscape, acceptance, errors, energy: state.energy, recoloured: 0 };
    match landscape.width {
        1 => walk.run(&mut state.pegs, histogram, seed, steps, 1),
        width => walk.run(&mut state.pegs, histogram, seed, steps, width),
    }
    state.energy = walk.energy;
    walk.recoloured
}

/// A chain's errors while it runs.
struct Walk<'a> {
    landscape: &'a Landscape<'a>,
    acceptance: &'a Acceptance,
    errors: &'a mut [Lanes],
    energy: u32,
    recoloured: usize,
}

impl Walk<'_> {
    /// A proposal that would break the rules leaves the state unchanged, which keeps proposals
    /// symmetric.
    #[inline(always)]
    fn run(
        &mut self,
        pegs: &mut [u8; PEGS],
        histogram: &mut Histogram,
        seed: &mut u64,
        steps: usize,
        width: usize,
    ) {
        let rules = self.landscape.rules;
        let (length, colours, repeats) = (rules.length(), rules.colours(), rules.repeats());
        let not_first = rules.not_first().unwrap_or(u8::MAX);
        let is_barred = |place: usize, colour: u8| colour == not_first && place == 0;
        for _ in 0..steps.div_ceil(2) {
            let (place, new, luck) = draw(seed, [length, colours]);
            let (old, new) = (pegs[place], new as u8);
            let [olds, news] = [old, new].map(|colour| usize::from(histogram[usize::from(colour)]));
            if new != old && (repeats || news == 0) && !is_barred(place, new) {
                let rows =
                    [(place, new), (place, old), (length + news, new), (length + olds - 1, old)];
                if self.accepts(rows, luck, width) {
                    pegs[place] = new;
                    self.recoloured += 1;
                    histogram[usize::from(old)] -= 1;
                    histogram[usize::from(new)] += 1;
                }
            }
            let (here, there, luck) = draw(seed, [length, length]);
            let (ours, theirs) = (pegs[here], pegs[there]);
            let rows = [(here, theirs), (here, ours), (there, ours), (there, theirs)];
            if !is_barred(here, theirs)
                && !is_barred(there, ours)
                && self.accepts(rows, luck, width)
            {
                pegs.swap(here, there);
            }
        }
    }

    /// The Metropolis test, with `luck` as its random number. If the change is accepted, adds rows
    /// 0 and 2 to the errors and subtracts rows 1 and 3.
    #[inline(always)]
    fn accepts(&mut self, rows: [(usize, u8); 4], luck: u32, width: usize) -> bool {
        let row = |at: usize| self.landscape.row(rows[at].0, rows[at].1, width);
        let (rows, errors) = ([row(0), row(1), row(2), row(3)], &mut self.errors[..width]);
        let mut energy = 0u32;
        for (at, errors) in errors.iter().enumerate() {
            energy = energy.wrapping_add(squares(&changed(*errors, rows, at)));
        }
        let is_accepted = luck < self.acceptance.of(energy.saturating_sub(self.energy) as usize);
        if is_accepted {
            self.energy = energy;
            for (at, errors) in errors.iter_mut().enumerate() {
                *errors = changed(*errors, rows, at);
            }
        }
        is_accepted
    }
}

#[inline(always)]
fn changed(mut errors: Lanes, [a, b, c, d]: [&[Lanes]; 4], at: usize) -> Lanes {
    for lane in 0..LANES {
        let (gained, lost) =
            (a[at][lane].wrapping_add(c[at][lane]), b[at][lane].wrapping_add(d[at][lane]));
        errors[lane] = errors[lane].wrapping_add(gained).wrapping_sub(lost);
    }
    errors
}
