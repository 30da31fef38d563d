//! Lower bounds on the moves that a board needs, from as many tables as some work allows.
//!
//! One pattern database tells all the pieces apart, and holds the boards near the goal. Where tiles
//! slide, others each follow a few tiles and count only their moves, so that they can be added.

use std::collections::VecDeque;

use puzzle_toolkit_core::{Budget, Perimeter, Random, Stop};

use crate::board::{BLANK, Board};
use crate::rules::{Rules, Step};
use crate::walks::walks_to;

/// About the work for one entry of a whole pattern database.
const WORK_PER_PLACEMENT: u64 = 16;

#[derive(Debug)]
pub(crate) struct Bounds {
    pub(crate) work: u64,
    pub(crate) perimeter: Perimeter,
    /// A board's key is the sum of its labels times these.
    weights: [u64; 256],
    /// For each label, and then each cell: the moves that a lone piece needs from there.
    lone: Vec<Vec<u8>>,
    /// The most pieces that one step moves.
    most_moved: usize,
    patterns: Vec<Perimeter>,
    pattern_of: [u8; 256],
}

impl Bounds {
    pub(crate) fn new(rules: &Rules, work: u64, budget: &Budget) -> Result<Self, Stop> {
        let random = &mut Random::new(0);
        let weights =
            [(); 256].map(|()| (0..4).fold(0, |it, _| it << 16 | random.below(1 << 16) as u64));
        let backwards = rules.backwards();
        let table =
            |goal, work| Perimeter::build(&backwards, goal, |it| key(&weights, it), work, budget);
        let (mut patterns, mut pattern_of) = (Vec::new(), [0; 256]);
        for labels in choose_patterns(rules, work) {
            labels.iter().for_each(|&label| pattern_of[usize::from(label)] = patterns.len() as u8);
            let mut goal = rules.goal().clone();
            goal.iter_mut().filter(|it| !labels.contains(it)).for_each(|label| *label = BLANK);
            patterns.push(table(goal, work)?);
        }
        let moved = rules.actions.iter().map(|it| it.shifts.len()).filter(|_| !rules.has_blank());
        let (lone, most_moved) = (lone_distances(rules), moved.max().unwrap_or(1).max(1));
        let perimeter = table(rules.goal().clone(), work)?;
        Ok(Self { work, perimeter, weights, lone, most_moved, patterns, pattern_of })
    }

    pub(crate) fn key(&self, board: &Board) -> u64 {
        key(&self.weights, board)
    }

    /// The key after `step`, from the `board` before it and its `key`.
    #[inline]
    pub(crate) fn key_after(&self, rules: &Rules, board: &[u8], key: u64, step: Step) -> u64 {
        rules.action(step).shifts.iter().fold(key, |key, &(from, to)| {
            let change =
                self.weights[usize::from(to)].wrapping_sub(self.weights[usize::from(from)]);
            key.wrapping_add(change.wrapping_mul(board[usize::from(from)].into()))
        })
    }

    /// The best bound for `board`, which has this `key`.
    #[inline]
    pub(crate) fn of(&self, board: &[u8], key: u64) -> usize {
        let lone =
            board.iter().enumerate().map(|(cell, &label)| self.lone[usize::from(label)][cell]);
        let lone = lone.map(usize::from).sum::<usize>().div_ceil(self.most_moved);
        lone.max(self.perimeter.distance(key)).max(self.added(board))
    }

    fn added(&self, board: &[u8]) -> usize {
        if self.patterns.is_empty() {
            return 0;
        }
        let mut keys = smallvec::SmallVec::<[u64; 16]>::from_elem(0, self.patterns.len());
        for (&label, weight) in board.iter().zip(&self.weights) {
            let key = &mut keys[usize::from(self.pattern_of[usize::from(label)])];
            *key = key.wrapping_add(weight.wrapping_mul(label.into()));
        }
        self.patterns.iter().zip(keys).map(|(pattern, key)| pattern.distance(key)).sum()
    }
}

#[inline]
fn key(weights: &[u64; 256], board: &[u8]) -> u64 {
    let terms = board.iter().zip(weights).map(|(&label, weight)| weight.wrapping_mul(label.into()));
    terms.fold(0, u64::wrapping_add)
}

/// Groups of tiles whose homes are close together, since those get in each other's way.
fn choose_patterns(rules: &Rules, work: u64) -> Vec<Vec<u8>> {
    let (goal, mut patterns) = (rules.goal(), Vec::new());
    let is_tile = |cell: &usize| rules.has_blank() && goal[*cell] != BLANK;
    let mut left: Vec<_> = (0..goal.len()).filter(is_tile).collect();
    let home = goal.iter().position(|&label| label == BLANK).unwrap_or(0);
    let sort_from = |cell: usize, left: &mut Vec<usize>| {
        let walks = walks_to(rules, cell, None);
        left.sort_by_key(|&other| walks[other].as_ref().map_or(usize::MAX, Vec::len));
    };
    while !left.is_empty() {
        // The farthest first, so that no stragglers remain.
        sort_from(home, &mut left);
        sort_from(left[left.len() - 1], &mut left);
        let (mut labels, mut placements, mut free) = (Vec::new(), 1f64, goal.len());
        while let Some(label) = left.first().map(|&cell| goal[cell]) {
            for copy in 1..=goal.iter().filter(|&&it| it == label).count() {
                (placements, free) = (placements * free as f64 / copy as f64, free - 1);
            }
            if !labels.is_empty() && placements > (work / WORK_PER_PLACEMENT) as f64 {
                break;
            }
            labels.push(label);
            left.retain(|&cell| goal[cell] != label);
        }
        patterns.push(labels);
    }
    // Lone pieces have a faster table.
    Some(patterns).filter(|all| all.iter().any(|labels| labels.len() > 1)).unwrap_or_default()
}

fn lone_distances(rules: &Rules) -> Vec<Vec<u8>> {
    let mut sources = vec![Vec::new(); rules.cells()];
    for &(from, to) in rules.actions.iter().flat_map(|action| &action.shifts) {
        let sources = &mut sources[usize::from(to)];
        sources.extend((!sources.contains(&from)).then_some(from));
    }
    let of_label = |label: usize| {
        let is_free =
            |it: u8| usize::from(it) == label || rules.has_blank() && label == usize::from(BLANK);
        let mut distances: Vec<_> =
            rules.goal().iter().map(|&it| is_free(it).then_some(0u8)).collect();
        let mut queue: VecDeque<_> =
            (0..distances.len()).filter(|&it| distances[it].is_some()).collect();
        while let Some(cell) = queue.pop_front() {
            for from in sources[cell].iter().copied().map(usize::from) {
                if distances[from].is_none() {
                    distances[from] = distances[cell].map(|it| it + 1);
                    queue.push_back(from);
                }
            }
        }
        distances.into_iter().map(Option::unwrap_or_default).collect()
    };
    (0..rules.goal.labels.len()).map(of_label).collect()
}
