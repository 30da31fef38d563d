//! Solving a colouring one base point at a time, with a beam over the words of each stage.

use rustc_hash::FxHashSet;

use super::chain::Group;
use super::orbit::Orbit;
use super::perm::{Perm, compose, identity, inverse};
use super::sieve::{Sizes, Stage, stages};
use super::word::{Alphabet, Syllable, Word};
use crate::{Budget, Reservation, Stop};

/// The points that are moved while the tables are built, and while one colouring is solved. Each
/// takes a second or less, and more gives slightly shorter words.
const BUILD_WORK: usize = 1 << 26;
const SOLVE_WORK: usize = 1 << 27;
/// Pools beyond this size gain nothing, and smaller ones may give very long words.
const POOL: (usize, usize) = (4000, 30_000);

/// Finds a short word that takes a colouring to the goal of an [`Orbit`]. It never searches in vain,
/// whatever the size of the group.
#[derive(Debug)]
pub struct Factoriser {
    alphabet: Alphabet,
    stages: Vec<Stage>,
    width: usize,
    /// If the goal has symmetries: its orbit on the chain of the stages, which tells a dead end.
    orbit: Option<Orbit>,
    _memory: Reservation,
}

/// A colouring of the beam, and the way to it.
struct Node<'a> {
    colouring: Perm,
    cost: u64,
    /// The latest syllables, which the next word may cancel.
    tail: &'a [Syllable],
}

impl Factoriser {
    /// `generators` are words in `alphabet`, and generate the group of `orbit`.
    pub fn new(
        orbit: &Orbit,
        alphabet: Alphabet,
        generators: &[Vec<u16>],
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let (group, mut memory) = (orbit.group(), budget.reserve(0)?);
        let points = (group.degree * group.levels.len()).max(1);
        let order = usize::try_from(group.order()).unwrap_or(usize::MAX);
        let children = (SOLVE_WORK / points).min(order).max(1);
        let options = (children / 8).isqrt().max(1);
        let sizes = Sizes { pool: (BUILD_WORK / points).clamp(POOL.0, POOL.1), options };
        let stages = stages(group, &alphabet, generators, sizes, &mut memory, budget)?;
        let orbit = match orbit.is_regular() {
            true => None,
            false => {
                let base: Vec<_> = stages.iter().map(|stage| stage.base as u8).collect();
                let group = Group::new(group.degree, &group.levels[0].generators, &base, budget)?;
                Some(Orbit::new(group, orbit.goal(), budget)?)
            }
        };
        Ok(Self { alphabet, stages, width: children / options, orbit, _memory: memory })
    }

    /// Its alphabet.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The word `before`, and after it one that does to `colouring` what `transporter` does.
    pub fn solve(
        &self,
        before: &[Syllable],
        colouring: &[u8],
        transporter: &[u8],
        budget: &Budget,
    ) -> Result<Vec<Syllable>, Stop> {
        // With no symmetries each point has one home, and its colour may as well say which.
        let (start, goal) = match &self.orbit {
            Some(orbit) => (colouring.into(), orbit.goal().into()),
            None => (inverse(transporter), identity(colouring.len())),
        };
        let (mut beam, mut trail) =
            (vec![Node { colouring: start, cost: 0, tail: before }], Vec::new());
        let mut memory =
            budget.reserve(self.width * (2 * goal.len() + 24 * self.stages.len() + 128))?;
        for depth in 0..self.stages.len() {
            let (next, links) = self.advance(depth, &beam, &goal, budget)?;
            beam = next;
            trail.push(links);
        }
        let (mut node, mut words) = (0, Vec::new());
        for links in trail.iter().rev() {
            let (parent, word): (usize, &Word) = links[node];
            node = parent;
            memory.grow(2 * word.bytes())?;
            words.push(word);
        }
        let mut syllables = before.to_vec();
        for word in words.iter().rev() {
            self.alphabet.append(&mut syllables, word.syllables.iter().copied());
        }
        Ok(syllables)
    }

    /// The best colourings that have the next base point right, each with its parent and its word.
    #[expect(clippy::type_complexity)]
    fn advance<'a>(
        &'a self,
        depth: usize,
        beam: &[Node<'a>],
        goal: &[u8],
        budget: &Budget,
    ) -> Result<(Vec<Node<'a>>, Vec<(usize, &'a Word)>), Stop> {
        let (Stage { base, options }, estimates) =
            (&self.stages[depth], self.estimates(depth + 1, goal));
        let (mut children, mut memory) = (Vec::new(), budget.reserve(0)?);
        let most_options = options.iter().map(Vec::len).max().unwrap_or(0);
        for (parent, node) in beam.iter().enumerate() {
            budget.check()?;
            let sources = (0..goal.len()).filter(|&point| node.colouring[point] == goal[*base]);
            let share = most_options.div_ceil(sources.clone().count());
            for word in sources.flat_map(|source| options[source].iter().take(share)) {
                let colours = word.perm.iter().map(|&from| node.colouring[usize::from(from)]);
                let rest = colours.zip(&estimates).map(|(colour, row)| row[usize::from(colour)]);
                let rest: u64 = rest.map(u64::from).sum();
                let saving = self.alphabet.saving(node.tail, &word.syllables);
                let cost = node.cost.saturating_add(word.cost).saturating_sub(saving);
                children.push((cost.saturating_add(rest / 2), cost, parent, word));
            }
            memory.resize(3 * size_of_val(&children[..]))?;
        }
        children.sort_by_key(|child| child.0);
        let (mut next, mut links, mut seen) = (Vec::new(), Vec::new(), FxHashSet::default());
        for (_, cost, parent, word) in children {
            let colouring = compose(&beam[parent].colouring, &word.perm);
            let finish = |orbit: &Orbit| orbit.finish(depth + 1, &colouring, budget);
            if !seen.insert(colouring.clone()) || self.orbit.as_ref().map(finish) == Some(Ok(None))
            {
                continue;
            }
            budget.check()?;
            let tail = if word.cost > 0 { &word.syllables } else { beam[parent].tail };
            next.push(Node { colouring, cost, tail });
            links.push((parent, word));
            if next.len() >= self.width {
                break;
            }
        }
        Ok((next, links))
    }

    /// For each point and colour, twice a guess at what it costs to take that colour home from there, in
    /// the stages from `depth` on.
    fn estimates(&self, depth: usize, goal: &[u8]) -> Vec<[u32; 256]> {
        let mut rows = vec![[0; 256]; goal.len()];
        for (nth, Stage { base, options }) in self.stages.iter().enumerate().skip(depth).rev() {
            let costs = options.iter().filter_map(|words| Some(words.first()?.cost));
            let mean = costs.clone().fold(0, u64::saturating_add) / costs.count() as u64;
            // The words before a later stage may move its piece, so its cost counts half.
            let weight = if nth == depth { 2 } else { 1 };
            for (point, row) in rows.iter_mut().enumerate() {
                let cost = options[point].first().map_or(mean, |word| word.cost);
                let cost = if goal[point] == goal[*base] { 0 } else { cost.saturating_mul(weight) };
                row[usize::from(goal[*base])] = cost.try_into().unwrap_or(u32::MAX);
            }
        }
        rows
    }
}
