//! The conjugates of some seeds, as a supply of short words for every level of a chain.
//!
//! A conjugate does what its seed does, on other points. A breadth-first search follows only those
//! points, and goes on whenever the conjugates that avoid the base points run short.

use rustc_hash::FxHashSet;

use super::perm::{merge, unordered_hash};
use super::word::{Alphabet, Word};
use crate::{Budget, Reservation, Stop};

/// The most points that all the searches together may move.
const MAX_WORK: usize = 1 << 26;
/// The memory for a node beside its points, with room for the lists to grow.
const BYTES_PER_NODE: usize = 64;

struct Search {
    seed: Word,
    /// For each point that the seed moves, the place of its image among those.
    images: Vec<usize>,
    /// Those points in each node, node after node.
    points: Vec<u8>,
    /// For each node, its parent and the generator that leads from there.
    links: Vec<(u32, u32)>,
    seen: FxHashSet<u64>,
    expanded: usize,
    /// Nodes that avoid the base points, and are not among the `words`.
    spare: Vec<u32>,
    words: Vec<Word>,
}

pub(super) struct Conjugates<'a> {
    alphabet: &'a Alphabet,
    /// Each generator, with its inverse.
    generators: Vec<(Word, Word)>,
    searches: Vec<Search>,
    /// The words to keep for each seed.
    share: usize,
    work: usize,
    memory: Reservation,
}

impl Search {
    fn new(seed: Word) -> Self {
        let points: Vec<_> =
            (0..seed.perm.len()).filter(|&it| seed.moves(it)).map(|it| it as u8).collect();
        let place = |&point: &u8| {
            points.binary_search(&seed.perm[usize::from(point)]).expect("it is moved")
        };
        let (images, (seen, expanded, words)) =
            (points.iter().map(place).collect(), Default::default());
        Self { seed, images, points, links: vec![(0, 0)], seen, expanded, spare: vec![0], words }
    }

    fn points(&self, node: usize) -> &[u8] {
        &self.points[node * self.images.len()..][..self.images.len()]
    }

    fn expand(&mut self, generators: &[(Word, Word)]) {
        let parent = self.points(self.expanded).to_vec();
        for (nth, (_, inverse)) in (0..).zip(generators) {
            let moved = |place: usize| inverse.perm[usize::from(parent[place])];
            let pairs =
                self.images.iter().enumerate().map(|(place, &image)| (moved(place), moved(image)));
            if self.seen.insert(unordered_hash(pairs)) {
                self.points.extend((0..parent.len()).map(moved));
                self.spare.push(self.links.len() as u32);
                self.links.push((self.expanded as u32, nth));
            }
        }
        self.expanded += 1;
    }

    fn word(&self, mut node: usize, alphabet: &Alphabet, generators: &[(Word, Word)]) -> Word {
        let mut way = Word::empty(self.seed.perm.len());
        while node > 0 {
            let (parent, generator) = self.links[node];
            (way, node) =
                (alphabet.product(&generators[generator as usize].0, &way), parent as usize);
        }
        alphabet.conjugate(&self.seed, &way)
    }
}

impl<'a> Conjugates<'a> {
    /// It keeps about `count` words at hand.
    pub(super) fn new(
        alphabet: &'a Alphabet,
        seeds: Vec<Word>,
        generators: &[Word],
        count: usize,
        memory: Reservation,
    ) -> Self {
        let generators = generators.iter().map(|it| (it.clone(), alphabet.inverse(it))).collect();
        let share = count / seeds.len().max(1);
        Self {
            alphabet,
            generators,
            searches: seeds.into_iter().map(Search::new).collect(),
            share,
            work: 0,
            memory,
        }
    }

    /// The words at hand.
    pub(super) fn words(&self) -> impl Iterator<Item = &Word> {
        self.searches.iter().flat_map(|search| &search.words)
    }

    /// Keeps words that move no point that `is_fixed`. If it can, it finds enough to turn the orbits
    /// that are `found` already into those that are `wanted`.
    pub(super) fn refill(
        &mut self,
        is_fixed: &[bool],
        found: &mut [u8],
        wanted: &[u8],
        budget: &Budget,
    ) -> Result<(), Stop> {
        for search in &mut self.searches {
            search
                .words
                .retain(|word| (0..is_fixed.len()).all(|it| !(is_fixed[it] && word.moves(it))));
            search.words.iter().for_each(|word| _ = merge(found, &word.perm));
        }
        loop {
            for search in &mut self.searches {
                let mut spare = std::mem::take(&mut search.spare);
                spare.retain(|&node| {
                    let points = search.points(node as usize);
                    let orbit = |place: usize| found[usize::from(points[place])];
                    if points.iter().any(|&point| is_fixed[usize::from(point)]) {
                        return false;
                    }
                    let mut pairs = search.images.iter().enumerate();
                    let is_taken = search.words.len() < self.share
                        || pairs.any(|it| orbit(it.0) != orbit(*it.1));
                    if is_taken {
                        let word = search.word(node as usize, self.alphabet, &self.generators);
                        merge(found, &word.perm);
                        search.words.push(word);
                    }
                    !is_taken
                });
                search.spare = spare;
            }
            let nodes = self
                .searches
                .iter()
                .map(|it| it.links.len() * (BYTES_PER_NODE + 2 * it.images.len()));
            self.memory
                .resize(2 * nodes.sum::<usize>() + self.words().map(Word::bytes).sum::<usize>())?;
            let (before, is_whole) = (self.work, found == wanted);
            // Each round doubles a search, so that looking through its nodes costs little beside it.
            for search in
                self.searches.iter_mut().filter(|it| !is_whole || it.links.len() < self.share)
            {
                let enough = 2 * search.links.len();
                while (search.expanded + 1..enough).contains(&search.links.len())
                    && self.work < MAX_WORK
                {
                    search.expand(&self.generators);
                    self.work += search.images.len() * self.generators.len();
                }
                budget.check()?;
            }
            if self.work == before {
                return Ok(());
            }
        }
    }
}
