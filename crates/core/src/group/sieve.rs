//! Short words for each level of a stabiliser chain.
//!
//! Like Minkwitz (1998), it keeps short words in place of Schreier generators. A pool holds many short
//! words of one level. If one word takes the base point to where another takes it back from, their
//! product is in the next level, and the shortest of those products are the next pool.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::chain::Group;
use super::conjugates::Conjugates;
use super::perm::{Perm, compose, identity, inverse, merge, orbits};
use super::seeds::seeds;
use super::word::{Alphabet, Word};
use crate::{Budget, Count, Random, Reservation, Stop};

/// Uniform elements of a level show its orbits. Each halves the chance that one is missed.
const WITNESSES: usize = 64;
/// Products that are priced for each place in the pool. Many of them are equal.
const PAIRS_PER_WORD: usize = 6;
/// The pool is cut short where its words are longer than this on average.
const BYTES_PER_WORD: usize = 2048;
/// Random words per attempt to complete a pool.
const REPAIRS: usize = 256;

/// The words of one level.
#[derive(Debug)]
pub(super) struct Stage {
    pub(super) base: usize,
    /// For each point, the words that bring its content to the base point, the shortest first.
    pub(super) options: Vec<Vec<Word>>,
}

/// How much a sieve keeps.
#[derive(Clone, Copy)]
pub(super) struct Sizes {
    pub(super) pool: usize,
    /// Per point of a [`Stage`].
    pub(super) options: usize,
}

struct Sieve<'a> {
    alphabet: &'a Alphabet,
    degree: usize,
    sizes: Sizes,
    generators: Vec<Word>,
    /// The shortest first, from the empty word on.
    pool: Vec<Word>,
    stages: Vec<Stage>,
    budget: &'a Budget,
}

/// The stages of `group`, which the words in `generators` generate. `memory` grows by what they take.
pub(super) fn stages(
    group: &Group,
    alphabet: &Alphabet,
    generators: &[Vec<u16>],
    sizes: Sizes,
    memory: &mut Reservation,
    budget: &Budget,
) -> Result<Vec<Stage>, Stop> {
    let (degree, random) = (group.degree, &mut Random::new(0));
    let words = generators.iter().map(|letters| alphabet.word(degree, letters));
    let generators: Vec<_> = words.flat_map(|word| [alphabet.inverse(&word), word]).collect();
    let (pool, stages) = (vec![Word::empty(degree)], Vec::new());
    let mut sieve = Sieve { alphabet, degree, sizes, generators, pool, stages, budget };
    let mut working = budget.reserve(0)?;
    sieve.fill(&mut working)?;
    let few = group.levels.first().map_or(&[][..], |level| &level.generators);
    let seeds = seeds(alphabet, (&sieve.pool, &sieve.generators), few, budget)?;
    let mut conjugates =
        Conjugates::new(alphabet, seeds, &sieve.generators, sizes.pool / 2, budget.reserve(0)?);
    let mut witnesses: Vec<_> = (0..WITNESSES).map(|_| group.random_element(random)).collect();
    let mut left = group.order();
    while left > Count::from(1u8) {
        budget.report("finding short words", sieve.stages.len() as u64, None)?;
        let wanted = orbits(degree, &witnesses);
        sieve.repair(&mut conjugates, &wanted, random)?;
        let base = sieve.least_used(&wanted);
        let best = sieve.transversal(base)?;
        left /= best.iter().flatten().count();
        for witness in &mut witnesses {
            let word = best[usize::from(witness[base])].as_ref().expect("the orbit is whole");
            *witness = compose(&inverse(&word.perm), witness);
        }
        sieve.descend(base, best, &orbits(degree, &witnesses), &mut working)?;
        let options = sieve.stages.last().into_iter().flat_map(|stage| &stage.options);
        memory.grow(options.flatten().map(Word::bytes).sum())?;
    }
    Ok(sieve.stages)
}

/// Words to put first, and words to put after them. Each list has the shortest first.
type Factors<'a> = (Vec<&'a Word>, Vec<&'a Word>);

impl Sieve<'_> {
    /// Fills the first pool with the shortest words of the whole group.
    fn fill(&mut self, memory: &mut Reservation) -> Result<(), Stop> {
        self.generators.sort_by_key(|word| word.cost);
        loop {
            let factors = (self.pool.iter().collect(), self.generators.iter().collect());
            let all = (self.pool.iter().collect(), vec![&self.pool[0]]);
            let pool = self.shortest(&[factors, all], &identity(self.degree), memory)?;
            // A small group runs out of elements. In a slow one, words of twice the length are faster.
            let halves = (pool.iter().collect(), pool.iter().collect());
            let pool = self.shortest(&[halves], &identity(self.degree), memory)?;
            let has_grown = pool.len() > self.pool.len();
            self.pool = pool;
            if !has_grown {
                return Ok(());
            }
        }
    }

    /// The shortest different products of `factors`, and longer ones until they have the `wanted` orbits.
    fn shortest(
        &self,
        factors: &[Factors<'_>],
        wanted: &[u8],
        memory: &mut Reservation,
    ) -> Result<Vec<Word>, Stop> {
        // Beside the old pool, there are the pairs with their prices and the room to sort them.
        let old: usize = self.pool.iter().map(Word::bytes).sum();
        let words: usize = factors.iter().map(|it| it.0.len() + it.1.len()).sum();
        let count = (PAIRS_PER_WORD * self.sizes.pool).min(words.saturating_mul(words));
        memory.resize(2 * old + 3 * (count + words) * size_of::<(u64, &Word, &Word)>())?;
        let pairs = cheap_pairs(factors, count);
        let price = |(a, b)| (self.alphabet.product_cost(a, b), a, b);
        let mut pairs: Vec<_> = pairs.into_iter().map(price).collect();
        pairs.sort_by_key(|pair| pair.0);
        let (mut pool, mut seen, mut bytes) = (Vec::new(), FxHashSet::default(), 0);
        let (mut found, mut perm) = (identity(self.degree), identity(self.degree));
        let mut is_whole = *found == *wanted;
        for (nth, (_, a, b)) in pairs.into_iter().enumerate() {
            let is_full = pool.len() >= self.sizes.pool || bytes > self.sizes.pool * BYTES_PER_WORD;
            if is_full && is_whole {
                break;
            } else if nth % 4096 == 0 {
                self.budget.check()?;
            }
            perm.iter_mut().zip(&b.perm).for_each(|(to, &from)| *to = a.perm[usize::from(from)]);
            let has_merged = !is_whole && merge(&mut found, &perm);
            is_whole |= has_merged && *found == *wanted;
            // Equal hashes would lose a word, which costs no more than some moves.
            if has_merged || !is_full && seen.insert(FxBuildHasher.hash_one(&perm)) {
                let word = self.alphabet.product(a, b);
                bytes += word.bytes();
                memory.grow(2 * word.bytes())?;
                pool.push(word);
            }
        }
        Ok(pool)
    }

    /// Adds the generators and `conjugates` that are in this level to the pool, however long they are.
    /// Then it adds whatever else it takes to give the pool the `wanted` orbits.
    fn repair(
        &mut self,
        conjugates: &mut Conjugates<'_>,
        wanted: &[u8],
        random: &mut Random,
    ) -> Result<(), Stop> {
        let mut is_fixed = vec![false; self.degree];
        self.stages.iter().for_each(|stage| is_fixed[stage.base] = true);
        let left =
            self.generators.iter().filter(|word| self.stages.iter().all(|it| !word.moves(it.base)));
        let mut found = orbits(self.degree, left.clone().map(|word| &word.perm));
        conjugates.refill(&is_fixed, &mut found, wanted, self.budget)?;
        let known: FxHashSet<&Perm> = self.pool.iter().map(|word| &word.perm).collect();
        let missing = left.chain(conjugates.words()).filter(|word| !known.contains(&word.perm));
        self.pool.extend(missing.cloned().collect::<Vec<_>>());
        let mut factors = 0;
        self.pool.iter().any(|word| merge(&mut found, &word.perm) && *found == *wanted);
        while *found != *wanted {
            factors += 1;
            let words = (0..REPAIRS).map(|_| self.sifted(factors, random));
            let mut words = words.collect::<Result<Vec<_>, _>>()?;
            words.sort_by_key(|word| word.cost);
            self.pool.extend(words.into_iter().filter(|word| merge(&mut found, &word.perm)));
        }
        self.pool.sort_by_key(|word| word.cost);
        Ok(())
    }

    /// A random product of so many `factors`, brought into the present level by the stages so far.
    fn sifted(&self, factors: usize, random: &mut Random) -> Result<Word, Stop> {
        self.budget.check()?;
        let mut word = Word::empty(self.degree);
        for _ in 0..factors {
            let stage = self.stages.get(random.below(2 * self.stages.len() + 1));
            let options = stage.map(|stage| &stage.options[random.below(self.degree)]);
            let options = options.filter(|it| !it.is_empty()).unwrap_or(&self.generators);
            word = self.alphabet.product(&word, &options[random.below(options.len())]);
        }
        for stage in &self.stages {
            let source = word.perm.iter().position(|&it| usize::from(it) == stage.base);
            let best = &stage.options[source.expect("it is a permutation")][0];
            if self.budget.memory_left() < REPAIRS * (word.bytes() + best.bytes()) {
                return Err(Stop::Memory);
            }
            word = self.alphabet.product(&word, best);
        }
        Ok(word)
    }

    /// The point that the fewest short words move, so that fixing it leaves the most of them.
    fn least_used(&self, orbits: &[u8]) -> usize {
        let mut uses = vec![0u64; self.degree];
        let (mut weight, mut cost) = (0, 0);
        for (rank, word) in (1..).zip(&self.pool) {
            // Words of one length weigh the same, and a few short ones as much as many long ones.
            (weight, cost) = (if word.cost == cost { weight } else { (1 << 40) / rank }, word.cost);
            for (point, uses) in uses.iter_mut().enumerate() {
                *uses += weight * u64::from(word.moves(point));
            }
        }
        let is_moved =
            |&point: &usize| orbits.iter().filter(|&&it| it == orbits[point]).count() > 1;
        (0..self.degree)
            .filter(is_moved)
            .min_by_key(|&it| uses[it])
            .expect("the level is not trivial")
    }

    /// For each point of its orbit, a short word that brings it to `base`: Dijkstra's method, with
    /// the words of the pool as edges.
    fn transversal(&self, base: usize) -> Result<Vec<Option<Word>>, Stop> {
        let (mut best, mut is_settled) =
            (vec![None::<Word>; self.degree], vec![false; self.degree]);
        let mut memory = self.budget.reserve(0)?;
        let mut costs = vec![u64::MAX; self.degree];
        (best[base], costs[base]) = (Some(Word::empty(self.degree)), 0);
        let open =
            |it: &usize, best: &[Option<Word>], done: &[bool]| best[*it].is_some() && !done[*it];
        while let Some(point) =
            (0..self.degree).filter(|it| open(it, &best, &is_settled)).min_by_key(|&it| costs[it])
        {
            self.budget.check()?;
            is_settled[point] = true;
            let (then, bound) = (best[point].clone().expect("it is open"), costs.iter().max());
            memory.grow(4 * then.bytes())?;
            let bound = bound.map_or(0, |most| most.saturating_add(then.cost));
            for first in self.pool.iter().take_while(|word| word.cost < bound) {
                let source = usize::from(first.perm[point]);
                if !is_settled[source] && self.alphabet.product_cost(first, &then) < costs[source] {
                    let word = best[source].insert(self.alphabet.product(first, &then));
                    costs[source] = word.cost;
                }
            }
        }
        Ok(best)
    }

    /// Turns the pool into the stage of `base`, and makes the pool of the next level.
    fn descend(
        &mut self,
        base: usize,
        best: Vec<Option<Word>>,
        wanted: &[u8],
        memory: &mut Reservation,
    ) -> Result<(), Stop> {
        let best: Vec<_> = best.into_iter().flatten().filter(|word| word.cost > 0).collect();
        let undone: Vec<_> = best.iter().map(|word| self.alphabet.inverse(word)).collect();
        let mut factors: Vec<Factors<'_>> = vec![Factors::default(); self.degree];
        for word in undone.iter().chain(&self.pool) {
            let point = word.perm.iter().position(|&it| usize::from(it) == base);
            factors[point.expect("it is a permutation")].0.push(word);
        }
        for word in best.iter().chain(&self.pool) {
            let words = &mut factors[usize::from(word.perm[base])].1;
            words
                .extend(Some(word).filter(|_| words.first().is_none_or(|it| it.perm != word.perm)));
        }
        factors.iter_mut().for_each(|(firsts, _)| firsts.sort_by_key(|word| word.cost));
        let pool = self.shortest(&factors, wanted, memory)?;
        let options = factors.iter().map(|it| it.1.iter().take(self.sizes.options));
        let options = options.map(|words| words.map(|&word| word.clone()).collect()).collect();
        self.stages.push(Stage { base, options });
        self.pool = pool;
        Ok(())
    }
}

/// About `count` pairs of `factors` with the lowest sums of costs, and each word with its cheapest
/// partner.
fn cheap_pairs<'a>(factors: &[Factors<'a>], count: usize) -> Vec<(&'a Word, &'a Word)> {
    let partners = |first: &Word, thens: &[&Word], sum: u64| {
        thens.partition_point(|then| first.cost.saturating_add(then.cost) < sum)
    };
    let below = |sum: u64| -> usize {
        let counts = factors.iter().flat_map(|(firsts, thens)| {
            firsts.iter().map(move |first| partners(first, thens, sum)).take_while(|&it| it > 0)
        });
        counts.sum()
    };
    // Bisection finds the largest sum below which there are no more than `count` pairs.
    let longest = factors.iter().flat_map(|it| it.0.last().into_iter().chain(it.1.last()));
    let (mut low, mut high) = (0, longest.map(|it| it.cost).max().unwrap_or(0).saturating_mul(2));
    while low < high {
        let middle = high - (high - low) / 2;
        (low, high) = if below(middle) <= count { (middle, high) } else { (low, middle - 1) };
    }
    // Pairs with exactly that sum fill what is left, evenly spread.
    let (cheaper, next) = (below(low), low.saturating_add(1));
    let stride = (below(next) - cheaper).div_ceil((count - cheaper).max(1)).max(1);
    let (mut pairs, mut skip) = (Vec::new(), 0);
    for (firsts, thens) in factors {
        for (nth, &first) in firsts.iter().enumerate() {
            let sure = if nth == 0 { thens.len() } else { partners(first, thens, low).max(1) };
            let (sure, ties) = thens[..partners(first, thens, next).max(sure).min(thens.len())]
                .split_at(sure.min(thens.len()));
            let chosen = sure.iter().chain(ties.iter().skip(skip).step_by(stride));
            pairs.extend(chosen.map(|&then| (first, then)));
            skip = (skip + stride - ties.len() % stride) % stride;
        }
    }
    pairs
}
