//! Beam search in place: one state visits the paths of the beam in turn, by making and undoing moves.
//!
//! No state is copied, so a move costs the same on a board of any size.

use rustc_hash::FxHashMap;

use super::fingerprint::fingerprint;
use crate::Undo;
use crate::{Budget, Stop};

/// A generous guess at the memory for each path in the beam.
const BYTES_PER_PATH: usize = 512;

/// A search for a good path: of each layer it keeps only the states with the lowest scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beam {
    pub(super) width: usize,
    pub(super) patience: usize,
}

impl Beam {
    /// A beam that keeps `width` states of each layer, and gives up after `patience` layers
    /// without a new lowest score.
    pub fn new(width: usize, patience: usize) -> Self {
        Self { width: width.max(1), patience }
    }

    /// Moves `state` to the first goal that is met, or else to the lowest `score` that is seen,
    /// and returns the path. States of a layer with equal hashes count as one, and the best stays.
    pub fn search<S: Undo>(
        self,
        space: &S,
        state: &mut S::State,
        score: impl Fn(&S::State) -> i64,
        budget: &Budget,
    ) -> Result<Vec<S::Move>, Stop> {
        let _memory = budget.reserve(self.width.saturating_mul(BYTES_PER_PATH))?;
        let mut cursor = Cursor { space, moves: Vec::new(), traces: Vec::new() };
        let (mut tree, mut next) = (PathTree::root(), PathTree::root());
        let (mut children, mut selection) = (Vec::new(), Selection::default());
        // The first `settled` moves of the best path are shared by the whole beam, so they are not
        // copied again.
        let (mut best_score, mut best_path, mut settled) = (score(state), Vec::new(), 0);
        let (mut depth, mut unchecked, mut outcome) = (0, 0, Ok(()));
        let mut is_solved = space.is_goal(state);
        while !is_solved && depth - best_path.len() < self.patience {
            children.clear();
            for (parent, (shared, branch)) in (0..).zip(tree.branches()) {
                cursor.go(state, shared, branch);
                for step in space.moves(state) {
                    let trace = space.advance(state, step);
                    let score = if space.is_goal(state) { i64::MIN } else { score(state) };
                    children.push(Child { score, hash: fingerprint(&*state), parent, step });
                    space.undo(state, trace);
                }
            }
            unchecked += children.len();
            if unchecked > 1 << 12 {
                (unchecked, outcome) = (0, budget.check());
            }
            selection.keep_best(&mut children, self.width);
            let best = children.iter().enumerate().min_by_key(|(_, child)| child.score);
            let Some((leaf, best)) = best.filter(|_| outcome.is_ok()) else { break };
            next.grow_from(&tree, &children);
            depth += 1;
            if best.score < best_score {
                (best_score, is_solved) = (best.score, best.score == i64::MIN);
                best_path.truncate(settled);
                best_path.extend(&cursor.moves[settled..tree.trunk]);
                settled = tree.trunk;
                for (shared, branch) in next.branches().take(leaf + 1) {
                    best_path.truncate(shared);
                    best_path.extend(branch);
                }
            }
            next.settle();
            std::mem::swap(&mut tree, &mut next);
        }
        cursor.go(state, settled, &best_path[settled..]);
        outcome.map(|()| best_path)
    }
}

/// The moves from the start to where the one state is now.
struct Cursor<'a, S: Undo> {
    space: &'a S,
    moves: Vec<S::Move>,
    traces: Vec<S::Trace>,
}

impl<S: Undo> Cursor<'_, S> {
    /// Goes back to the first `shared` moves, and on along `branch`.
    #[inline]
    fn go(&mut self, state: &mut S::State, shared: usize, branch: &[S::Move]) {
        self.traces.drain(shared..).rev().for_each(|trace| self.space.undo(state, trace));
        self.moves.truncate(shared);
        for &step in branch {
            self.traces.push(self.space.advance(state, step));
            self.moves.push(step);
        }
    }
}

#[derive(Clone, Copy)]
struct Child<Move> {
    score: i64,
    hash: u64,
    parent: u32,
    step: Move,
}

/// Buffers for choosing the best children, kept from layer to layer.
#[derive(Default)]
struct Selection {
    seen: FxHashMap<u64, usize>,
    keys: Vec<(i64, u64)>,
}

impl Selection {
    /// Keeps the `width` best different children, in their order. Ties go to the lower hash.
    fn keep_best<Move: Copy>(&mut self, children: &mut Vec<Child<Move>>, width: usize) {
        self.seen.clear();
        for at in 0..children.len() {
            let rival = self.seen.entry(children[at].hash).or_insert(at);
            if *rival != at {
                let is_better = children[at].score < children[*rival].score;
                let loser = if is_better { std::mem::replace(rival, at) } else { at };
                children[loser].score = i64::MAX;
            }
        }
        children.retain(|child| child.score != i64::MAX);
        if children.len() > width {
            self.keys.clear();
            self.keys.extend(children.iter().map(|child| (child.score, child.hash)));
            let worst = *self.keys.select_nth_unstable(width - 1).1;
            children.retain(|child| (child.score, child.hash) <= worst);
        }
    }
}

/// Paths of one length in depth-first order, each stored from where it leaves the one before.
struct PathTree<Move> {
    length: usize,
    /// How many leading moves all paths of the previous layer share. The cursor never undoes these.
    trunk: usize,
    /// For each path, how many leading moves it shares with the one before.
    shared: Vec<usize>,
    moves: Vec<Move>,
    /// A buffer for the moves of one path after the trunk.
    path: Vec<Move>,
}

impl<Move: Copy> PathTree<Move> {
    fn root() -> Self {
        Self { length: 0, trunk: 0, shared: vec![0], moves: Vec::new(), path: Vec::new() }
    }

    fn branches(&self) -> impl Iterator<Item = (usize, &[Move])> {
        let mut end = 0;
        self.shared.iter().map(move |&shared| {
            let start = end;
            end += self.length - shared;
            (shared, &self.moves[start..end])
        })
    }

    /// Replaces this tree with the paths of `children`, whose parents are the paths of `old`.
    fn grow_from(&mut self, old: &Self, children: &[Child<Move>]) {
        self.length = old.length + 1;
        self.trunk = old.shared[1..].iter().copied().min().unwrap_or(old.length);
        self.shared.clear();
        self.moves.clear();
        let (mut children, mut fork) = (children.iter().peekable(), old.trunk);
        for (parent, (shared, branch)) in (0..).zip(old.branches()) {
            self.path.truncate(shared - old.trunk);
            self.path.extend(branch);
            fork = fork.min(shared);
            while let Some(child) = children.next_if(|child| child.parent == parent) {
                self.shared.push(fork);
                self.moves.extend(&self.path[fork - old.trunk..]);
                self.moves.push(child.step);
                fork = old.length;
            }
        }
    }

    /// Drops the moves that all paths of the old tree had in common.
    fn settle(&mut self) {
        self.moves.drain(..self.trunk - self.shared[0]);
        self.shared[0] = self.trunk;
    }
}
