//! Words that move only a few points.
//!
//! If every word at hand moves most points, those that fix more and more of them grow exponentially.
//! But powers and commutators of short words move few, and their conjugates reach everywhere (Babai,
//! Beals and Seress, 2004). People solve a big cube in the same way.

use rustc_hash::FxHashSet;

use super::perm::{Perm, common_multiple, compose, cycles, inverse};
use super::word::{Alphabet, Word};
use crate::{Budget, Stop};

/// The longest seed that is worth having, in syllables.
const MAX_SYLLABLES: u64 = 1 << 12;
/// Rounds of commutators, and the points that each may move.
const ROUNDS: usize = 6;
const WORK_PER_ROUND: usize = 1 << 23;

/// For each orbit of pairs of points, the best word that takes one of a pair to the other.
struct Smallest<'a> {
    alphabet: &'a Alphabet,
    /// By the first point, and then the second.
    orbit_of: Vec<Vec<usize>>,
    /// The points that each moves, its cost, and the word.
    best: Vec<Option<(usize, u64, Word)>>,
}

impl<'a> Smallest<'a> {
    fn new(alphabet: &'a Alphabet, degree: usize, generators: &[Perm]) -> Self {
        let (mut orbit_of, mut count) = (vec![vec![usize::MAX; degree]; degree], 0);
        for pair in (0..degree * degree).map(|nth| [nth / degree, nth % degree]) {
            let (mut stack, mut is_new) = (vec![pair], false);
            while let Some([a, b]) = stack.pop() {
                if orbit_of[a][b] == usize::MAX {
                    (orbit_of[a][b], is_new) = (count, true);
                    stack.extend(generators.iter().map(|it| [it[a], it[b]].map(usize::from)));
                }
            }
            count += usize::from(is_new);
        }
        Self { alphabet, orbit_of, best: vec![None; count] }
    }

    /// Keeps the word of `perm` wherever it is the best so far. It costs about `cost`.
    fn offer(&mut self, perm: &[u8], cost: u64, word: impl Fn() -> Word) {
        let pairs =
            || (0..perm.len()).map(|it| (it, usize::from(perm[it]))).filter(|it| it.0 != it.1);
        // A swap is no better than a cycle of three, and may be far longer.
        let moved = pairs().count().max(3);
        for (point, image) in pairs() {
            let best = &mut self.best[self.orbit_of[point][image]];
            if best.as_ref().is_none_or(|best| (moved, cost) < (best.0, best.1)) {
                *best = Some((moved, cost, word()));
            }
        }
    }

    /// Offers `word`, and its powers that undo one of its cycles, or all but those of two or of three.
    fn offer_powers(&mut self, word: &Word) {
        let (alphabet, cycles) = (self.alphabet, cycles(&word.perm));
        let power_for =
            |kept| common_multiple(cycles.iter().map(Vec::len).filter(|&it| it != kept));
        let mut powers: Vec<_> = cycles
            .iter()
            .map(|it| it.len() as u64)
            .chain([1, power_for(2), power_for(3)])
            .collect();
        powers.sort_unstable();
        powers.dedup();
        for power in powers {
            if power.saturating_mul(word.syllables.len() as u64) <= MAX_SYLLABLES {
                let mut perm = word.perm.clone();
                for (nth, cycle) in
                    cycles.iter().flat_map(|cycle| (0..cycle.len()).map(move |nth| (nth, cycle)))
                {
                    perm[usize::from(cycle[nth])] = cycle[(nth + power as usize) % cycle.len()];
                }
                let raise = || (1..power).fold(word.clone(), |it, _| alphabet.product(&it, word));
                self.offer(&perm, word.cost.saturating_mul(power), raise);
            }
        }
    }

    /// Offers the commutators of each of `firsts` with some of `seconds`, and with its conjugates by
    /// those. A commutator moves only points at or next to those that both its words move.
    fn offer_commutators(
        &mut self,
        firsts: &[Word],
        seconds: &[Word],
        budget: &Budget,
    ) -> Result<(), Stop> {
        let alphabet = self.alphabet;
        let share = WORK_PER_ROUND / self.orbit_of.len() / firsts.len().max(1) + 1;
        let commutator =
            |a: &Word, b: &Word| alphabet.product(&alphabet.inverse(a), &alphabet.conjugate(a, b));
        let moved_by = |a: &[u8], by: &[u8]| compose(&inverse(by), &compose(a, by));
        for a in firsts.iter().filter(|it| it.syllables.len() as u64 <= MAX_SYLLABLES) {
            budget.check()?;
            let not_a = inverse(&a.perm);
            for b in seconds.iter().take(share) {
                let (other, cost) = (moved_by(&a.perm, &b.perm), a.cost.saturating_add(b.cost));
                self.offer(&compose(&not_a, &other), cost.saturating_mul(2), || commutator(a, b));
                let perm = compose(&not_a, &moved_by(&a.perm, &other));
                self.offer(&perm, cost.saturating_mul(4), || {
                    commutator(a, &alphabet.conjugate(a, b))
                });
            }
        }
        Ok(())
    }

    /// The different words, those that move the fewest points first.
    fn words(&self) -> Vec<Word> {
        let (mut all, mut seen): (Vec<_>, _) =
            (self.best.iter().flatten().collect(), FxHashSet::default());
        all.sort_by_key(|best| (best.0, best.1));
        all.into_iter()
            .map(|best| &best.2)
            .filter(|word| seen.insert(&word.perm))
            .cloned()
            .collect()
    }
}

/// Words that move few points, made from the short words of `pool`. `few` are some elements that
/// generate the same group as `generators`.
pub(super) fn seeds(
    alphabet: &Alphabet,
    (pool, generators): (&[Word], &[Word]),
    few: &[Perm],
    budget: &Budget,
) -> Result<Vec<Word>, Stop> {
    let degree = pool[0].perm.len();
    let mut smallest = Smallest::new(alphabet, degree, few);
    pool.iter().chain(generators).for_each(|word| smallest.offer_powers(word));
    smallest.offer_commutators(generators, pool, budget)?;
    for _ in 1..ROUNDS {
        smallest.offer_commutators(&smallest.words(), pool, budget)?;
        smallest.words().iter().for_each(|word| smallest.offer_powers(word));
    }
    let is_small = |seed: &Word| 2 * (0..degree).filter(|&it| seed.moves(it)).count() <= degree;
    Ok(smallest.words().into_iter().filter(is_small).take(degree).collect())
}
