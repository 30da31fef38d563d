//! From a blank on a graph to a group: the walks that take the blank from a cell back to that cell.
//!
//! Named moves are the simplest case. They have one site, and each is a closed walk.

use std::collections::VecDeque;

use puzzle_toolkit_core::group::{Perm, compose, identity};

use crate::board::{BLANK, Board};
use crate::rules::Rules;

/// Letters to play in turn.
pub(crate) type Walk = Vec<u16>;

#[derive(Clone, Debug)]
pub(crate) struct Walks {
    /// For each site, which is a cell of the blank: a shortest walk to the home, if there is one.
    pub(crate) homeward: Vec<Option<Walk>>,
    /// Closed walks from the home, which generate all others.
    pub(crate) loops: Vec<Walk>,
}

/// The site of `board`.
pub(crate) fn site(rules: &Rules, board: &Board) -> usize {
    board.iter().position(|&label| label == BLANK).filter(|_| rules.has_blank()).unwrap_or(0)
}

/// What some `letters` do.
pub(crate) fn perm<'a>(rules: &Rules, letters: impl IntoIterator<Item = &'a u16>) -> Perm {
    let then = |perm: Perm, &letter: &u16| compose(&perm, &rules.letters[usize::from(letter)]);
    letters.into_iter().fold(identity(rules.cells()), then)
}

/// A shortest walk of the blank from each cell to `home` that does not use the link `avoided`.
pub(crate) fn walks_to(rules: &Rules, home: usize, avoided: Option<u16>) -> Vec<Option<Walk>> {
    let (mut walks, mut queue) = (vec![None; rules.cells()], VecDeque::from([(home, Walk::new())]));
    walks[home] = Some(Walk::new());
    while let Some((cell, walk)) = queue.pop_front() {
        for action in rules.entering[cell].iter().map(|&step| rules.action(step)) {
            let from = usize::from(action.shifts[0].0);
            if walks[from].is_none() && avoided != Some(action.letter) {
                queue.push_back((
                    from,
                    walks[from].insert([&[action.letter], &walk[..]].concat()).clone(),
                ));
            }
        }
    }
    walks
}

impl Walks {
    pub(crate) fn new(rules: &Rules, home: usize) -> Self {
        if !rules.has_blank() {
            let loops = (0..rules.letters.len() as u16).map(|letter| vec![letter]).collect();
            return Self { homeward: vec![Some(Walk::new())], loops };
        }
        let mut walks = Self { homeward: walks_to(rules, home, None), loops: Vec::new() };
        // Each link outside the tree of shortest walks closes one loop.
        for action in rules.actions.iter().step_by(2) {
            let (a, b) = action.shifts[0];
            let is_in_tree = |end: u8| {
                walks.homeward[usize::from(end)]
                    .as_ref()
                    .is_none_or(|it| it.first() == Some(&action.letter))
            };
            if !is_in_tree(a) && !is_in_tree(b) {
                walks.loops.push(walks.closed(a.into(), &[action.letter], b.into()));
            }
        }
        walks
    }

    /// The walk from the home to the site `start`, along `walk` to the site `end`, and home again.
    pub(crate) fn closed(&self, start: usize, walk: &[u16], end: usize) -> Walk {
        let [out, back] = [start, end].map(|site| self.homeward[site].iter().flatten());
        out.rev().chain(walk).chain(back).copied().collect()
    }

    /// The loops, and for each link the shortest cycle through it. Those move few tiles, so they
    /// make short solutions.
    pub(crate) fn with_short_cycles(&self, rules: &Rules) -> Vec<Walk> {
        let links = rules.actions.iter().step_by(2).filter(|_| rules.has_blank());
        let cycles = links.filter_map(|action| {
            let ends = <[u8; 2]>::from(action.shifts[0]).map(usize::from);
            let [near, far] = match ends.map(|end| self.homeward[end].as_ref().map(Vec::len)) {
                [a, b] if a? <= b? => ends,
                _ => [ends[1], ends[0]],
            };
            let back = walks_to(rules, near, Some(action.letter)).swap_remove(far)?;
            Some(self.closed(near, &[&[action.letter], &back[..]].concat(), near))
        });
        cycles.chain(self.loops.iter().cloned()).collect()
    }
}
