//! The smallest total of guesses, proved by branch and bound; or, for `lookahead`, the smallest
//! that a shortlist of guesses at each turn allows.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use puzzle_toolkit_core::{Budget, Reservation, Stop};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::bounds::{Candidate, Capacity, IMPOSSIBLE, Scan, scan};
use super::codes::{Codes, Scorer};
use super::guesses::{Guesses, Secrets};
use super::renaming::Renaming;
use super::shortlist::Shortlist;
use super::symmetry::{DistinctGuesses, is_first_opening};
use super::transpositions::{Known, Transpositions};
use crate::{Code, Rules};

/// The guesses for a set with at least this many secrets are searched in parallel.
const PARALLEL_SECRETS: usize = 100;
/// An estimate of the memory for the candidates and groups that the open levels of the search hold.
/// A shortlist keeps those small.
const BYTES_PER_SECRET: usize = 256;

pub(super) struct Optimal<'a> {
    rules: &'a Rules,
    codes: &'a Codes,
    /// The number of secrets before any guess, by which the opening is recognised.
    secrets: Option<usize>,
    shortlist: Option<Shortlist>,
    /// `None` with a shortlist, because its ties are broken by the order of the colours.
    renaming: Option<Renaming<'a>>,
    _memory: Reservation,
    table: Transpositions,
    scans: AtomicU64,
    budget: &'a Budget,
}

/// A set of secrets, and what may be guessed against it.
#[derive(Clone, Copy)]
struct Node<'n, 'a> {
    set: &'n [u32],
    /// The set's key in the transposition table.
    key: &'n [u32],
    /// `None` where only the codes of the set may be played.
    choices: Option<&'n DistinctGuesses<'a>>,
    capacity: Capacity,
}

impl<'a> Optimal<'a> {
    pub(super) fn new(
        rules: &'a Rules,
        codes: &'a Codes,
        width: Option<usize>,
        budget: &'a Budget,
    ) -> Result<Self, Stop> {
        let secrets = rules.secrets().try_into().ok();
        Ok(Self {
            rules,
            codes,
            secrets,
            shortlist: width.map(|width| Shortlist::new(rules, codes.len(), width)),
            renaming: Renaming::new(rules, codes).filter(|_| width.is_none()),
            _memory: budget.reserve(if width.is_none() {
                codes.len() * BYTES_PER_SECRET
            } else {
                0
            })?,
            table: Transpositions::new(budget)?,
            scans: AtomicU64::new(0),
            budget,
        })
    }

    /// The best guess and its total. `None` if `guesses_left` are too few. Among equals the choice
    /// does not depend on threads.
    pub(super) fn best(
        &self,
        set: &[u32],
        choices: Option<&DistinctGuesses<'_>>,
        guesses_left: u32,
    ) -> Result<Option<(Code, u64)>, Stop> {
        let answers = (self.rules.length() as u32 + 1) * (self.rules.length() as u32 + 2) / 2;
        let branching =
            if self.rules.black_only() { self.rules.length() as u32 } else { answers - 2 };
        let key = self.key(set);
        let node = Node { set, key: &key, choices, capacity: Capacity { branching, guesses_left } };
        let total = self.solve(node, IMPOSSIBLE)?;
        if total >= IMPOSSIBLE {
            return Ok(None);
        }
        if let Some((guess, _)) = self.obvious(node) {
            return Ok(Some((Code(self.codes.get(guess).into()), total)));
        }
        self.with_guesses(node, |guesses| {
            let Scan { candidates, branching, .. } = self.candidates(node, guesses, total + 1)?;
            let (node, tried) =
                (Node { capacity: Capacity { branching, guesses_left }, ..node }, Mutex::default());
            for guess in candidates.into_iter().map(|candidate| guesses.get(candidate.index)) {
                if self.total_after(node, &guess, &AtomicU64::new(total + 1), &tried)? == total {
                    return Ok(Some((guess, total)));
                }
            }
            unreachable!("the search found a guess with this total")
        })
    }

    fn key<'s>(&self, set: &'s [u32]) -> Cow<'s, [u32]> {
        match &self.renaming {
            Some(renaming) if set.len() > 2 => renaming.form(set).into(),
            _ => set.into(),
        }
    }

    fn with_guesses<T>(
        &self,
        node: Node<'_, '_>,
        work: impl FnOnce(&Guesses<'_>) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        if let Some(choices) = node.choices {
            // A small set's shortlist includes tied guesses, so it must not depend on which
            // symmetries the earlier guesses left.
            if self.shortlist.as_ref().is_some_and(|list| node.set.len() <= list.small) {
                return work(choices.all);
            }
            return work(choices.against(node.set.len(), self.budget)?);
        }
        let is_opening = Some(node.set.len()) == self.secrets && self.rules.not_first().is_none();
        let own = node.set.iter().map(|&secret| self.codes.get(secret));
        let own = own.filter(|code| !is_opening || is_first_opening(code));
        work(&Guesses::new(self.rules, own, self.budget)?)
    }

    fn prepare(&self, node: Node<'_, '_>, guesses: &Guesses<'_>) -> Result<Secrets, Stop> {
        let scans = self.scans.fetch_add(1, Relaxed);
        if scans.is_multiple_of(64) || node.set.len() * guesses.len() > 1 << 20 {
            let stage = if self.shortlist.is_some() { "looking ahead" } else { "proving" };
            self.budget.report(stage, scans, None)?;
        }
        Ok(guesses.prepare(node.set.iter().map(|&secret| self.codes.get(secret))))
    }

    /// The guesses that may have a total `below` this one, in the order to try them.
    fn candidates(
        &self,
        node: Node<'_, '_>,
        guesses: &Guesses<'_>,
        below: u64,
    ) -> Result<Scan, Stop> {
        let (secrets, count) = (self.prepare(node, guesses)?, node.set.len());
        if let Some(shortlist) = &self.shortlist {
            let candidates = shortlist.of(guesses, &secrets, count);
            return Ok(Scan { least_total: 0, branching: node.capacity.branching, candidates });
        }
        let mut scan = scan(guesses, &secrets, count, node.capacity, below);
        if let Some(renaming) = self.renaming.as_ref().filter(|_| scan.candidates.len() > 2) {
            let twins = renaming.twins(node.set);
            scan.candidates.retain(|candidate| !twins.lower(guesses.pegs(candidate.index)));
        }
        scan.candidates.sort_unstable();
        Ok(scan)
    }

    /// A code of the set that tells all the others apart, or all but two, with its total. No other
    /// guess can do better, since a guess from outside the set needs at least two guesses per
    /// secret.
    fn obvious(&self, Node { set, capacity, .. }: Node<'_, '_>) -> Option<(u32, u64)> {
        if set.len() > capacity.branching as usize + 2
            || capacity.guesses_left < set.len().min(2) as u32
        {
            return None;
        }
        let (mut nearly, mut answers) = (None, Vec::with_capacity(set.len()));
        for &guess in set {
            let mut repeats = 0;
            answers.clear();
            let scorer = Scorer::new(self.rules, self.codes.get(guess));
            for &secret in set {
                let answer = scorer.answer(self.codes.get(secret));
                repeats += usize::from(answers.contains(&answer));
                answers.push(answer);
                if repeats > usize::from(nearly.is_none()) {
                    break;
                }
            }
            match repeats {
                0 => return Some((guess, 2 * set.len() as u64 - 1)),
                1 => _ = nearly.get_or_insert(guess),
                _ => {}
            }
        }
        nearly.filter(|_| capacity.guesses_left >= 3).map(|guess| (guess, 2 * set.len() as u64))
    }

    /// A lower bound from the table or from the size of the set, and whether `probe` could not
    /// improve it.
    fn recall(&self, Node { set, key, capacity, .. }: Node<'_, '_>) -> (Known, bool) {
        let least_total = capacity.least_total(set.len());
        let by_size = Known {
            least_total,
            is_exact: set.len() <= 2 || least_total >= IMPOSSIBLE,
            branching: capacity.branching,
        };
        let remembered = if by_size.is_exact {
            Some(by_size)
        } else {
            self.table.get(key, capacity.guesses_left)
        };
        (remembered.unwrap_or(by_size), remembered.is_some())
    }

    /// A lower bound from the sizes of the groups that each guess makes, with no deeper search.
    fn probe(&self, node: Node<'_, '_>) -> Result<Known, Stop> {
        let known = if let Some((_, total)) = self.obvious(node) {
            Known { least_total: total, is_exact: true, branching: node.capacity.branching }
        } else if self.shortlist.as_ref().is_some_and(|list| node.set.len() > list.small) {
            // With a shortlist, the bound for a big set prunes too little to be worth a scan.
            return Ok(self.recall(node).0);
        } else {
            let Scan { least_total, branching, .. } = self.with_guesses(node, |guesses| {
                Ok(scan(guesses, &self.prepare(node, guesses)?, node.set.len(), node.capacity, 0))
            })?;
            let least_total = least_total
                .max(Capacity { branching, ..node.capacity }.least_total(node.set.len()));
            Known { least_total, is_exact: least_total >= IMPOSSIBLE, branching }
        };
        self.table.put(node.key, node.capacity.guesses_left, known);
        Ok(known)
    }

    /// The smallest total if it is below `limit`; else a lower bound of `limit` or more.
    fn solve(&self, node: Node<'_, '_>, limit: u64) -> Result<u64, Stop> {
        let known = match self.recall(node) {
            (known, true) => known,
            _ => self.probe(node)?,
        };
        if known.is_exact || known.least_total >= limit {
            return Ok(known.least_total);
        }
        let node = Node {
            capacity: Capacity {
                branching: known.branching.min(node.capacity.branching),
                ..node.capacity
            },
            ..node
        };
        let (best, tried) = (AtomicU64::new(limit), Mutex::default());
        self.with_guesses(node, |guesses| {
            let candidates = self.candidates(node, guesses, limit)?.candidates;
            let promises = |candidate: &&Candidate| {
                candidate.least_total.max(known.least_total) < best.load(Relaxed)
            };
            let weigh = |candidate: &Candidate| {
                best.fetch_min(
                    self.total_after(node, &guesses.get(candidate.index), &best, &tried)?,
                    Relaxed,
                );
                Ok(())
            };
            // The first guess sets the bound that prunes the others.
            let alone = if node.set.len() < PARALLEL_SECRETS { candidates.len() } else { 1 };
            let mut rest = candidates.iter().take_while(promises);
            rest.by_ref().take(alone).try_for_each(weigh)?;
            if alone < candidates.len() { rest.par_bridge().try_for_each(weigh) } else { Ok(()) }
        })?;
        let total = best.into_inner();
        let known =
            Known { least_total: total, is_exact: total < limit || total >= IMPOSSIBLE, ..known };
        self.table.put(node.key, node.capacity.guesses_left, known);
        Ok(total)
    }

    /// The smallest total that starts with `guess`, or [`IMPOSSIBLE`] if that does not beat `best`.
    /// A guess that splits the set as one of `tried` did is not evaluated again.
    fn total_after(
        &self,
        node: Node<'_, '_>,
        guess: &Code,
        best: &AtomicU64,
        tried: &Mutex<FxHashSet<Vec<u32>>>,
    ) -> Result<u64, Stop> {
        let groups = self.codes.split(self.rules, node.set, guess.pegs()).into_iter();
        let mut groups: Vec<_> =
            groups.filter(|group| !self.rules.is_win(group.0)).map(|group| group.1).collect();
        groups.sort_unstable_by_key(|group| (group.len(), group[0]));
        let outline = groups.join(&u32::MAX);
        if !tried.lock().unwrap_or_else(std::sync::PoisonError::into_inner).insert(outline) {
            return Ok(IMPOSSIBLE);
        }
        let choices = node.choices.map(|choices| choices.after(guess.pegs()));
        let capacity = node.capacity.after_a_guess();
        let by_size = groups.iter().map(|group| capacity.least_total(group.len()));
        let mut total = node.set.len() as u64 + by_size.sum::<u64>();
        // The largest groups go first. They raise the bound most, so the keys of the others may
        // never need computing.
        let keys: Vec<_> = groups.iter().map(|_| OnceCell::new()).collect();
        let (mut children, mut bounds) =
            (Vec::with_capacity(keys.len()), Vec::with_capacity(keys.len()));
        for (set, key) in groups.iter().zip(&keys).rev() {
            if total >= best.load(Relaxed) {
                return Ok(IMPOSSIBLE);
            }
            let key = key.get_or_init(|| self.key(set));
            let child = Node { set, key, choices: choices.as_ref(), capacity };
            let bound = self.recall(child);
            total = total - capacity.least_total(set.len()) + bound.0.least_total;
            children.push(child);
            bounds.push(bound);
        }
        for (group, (known, _)) in children.iter().zip(&mut bounds).filter(|(_, bound)| !bound.1) {
            if total >= best.load(Relaxed) {
                return Ok(IMPOSSIBLE);
            }
            let probed = self.probe(*group)?;
            (total, *known) = (total - known.least_total + probed.least_total, probed);
        }
        for (group, (known, _)) in
            children.iter().zip(&bounds).rev().filter(|(_, bound)| !bound.0.is_exact)
        {
            let (limit, others) = (best.load(Relaxed), total - known.least_total);
            if total >= limit {
                return Ok(IMPOSSIBLE);
            }
            let limit = if limit >= IMPOSSIBLE { IMPOSSIBLE } else { limit - others };
            total = others + self.solve(*group, limit)?;
        }
        Ok(if total < best.load(Relaxed) { total } else { IMPOSSIBLE })
    }
}
