//! Choosing the steps: a named pattern if there is one, and else the list or the case that gains
//! most for its effort.

use puzzle_toolkit_core::Stop;

use super::facts::{Fact, Facts};
use super::inference::{Inference, Reason};
use super::level::{Level, pairs};
use super::reasoner::Reasoner;
use super::table::CodeSet;

/// What a step may use, besides named patterns. Each is tried only if those before it find nothing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Means {
    /// Short lists, and cases that are made of named patterns.
    Plain,
    /// Cases with short lists in them.
    ListsInCases,
    /// Checks of more codes than can be listed.
    LongChecks,
}

/// A search for the steps to all that the clues make certain.
pub(super) struct Search<'a> {
    pub(super) reasoner: &'a Reasoner<'a>,
    /// No step cites more rows than this level allows.
    pub(super) level: Level,
    pub(super) goal: &'a Facts,
}

impl Search<'_> {
    /// The steps from `start` to the goal, with none to spare.
    pub(super) fn chain(&self, start: &Facts) -> Result<Vec<Inference>, Stop> {
        let (mut chain, mut facts) = (Vec::new(), start.clone());
        while facts != *self.goal {
            self.reasoner.budget.report("reasoning", chain.len() as u64, None)?;
            let next = match self.readable_step(&facts)? {
                Some(next) => next,
                None => self.long_step(&facts)?,
            };
            facts = next.after.clone();
            chain.push(next);
        }
        self.reasoner.drop_spare_steps(&mut chain, start)?;
        self.reasoner.drop_spare_conclusions(&mut chain, start)?;
        Ok(chain)
    }

    /// The simplest step that a reader can check from its text.
    pub(super) fn readable_step(&self, facts: &Facts) -> Result<Option<Inference>, Stop> {
        if let Some(found) = self.pattern(facts) {
            return Ok(Some(found));
        }
        match self.best_step(facts, Means::Plain)? {
            None => self.best_step(facts, Means::ListsInCases),
            found => Ok(found),
        }
    }

    /// Whether several codes fit.
    fn is_open(&self) -> bool {
        self.goal.code().is_none() && !self.goal.is_contradiction()
    }

    fn pattern(&self, facts: &Facts) -> Option<Inference> {
        self.reasoner.easiest_pattern(facts, |rows| rows.len() == 1 || self.level > Level::Easy)
    }

    /// A step that checks many codes. There always is one.
    fn long_step(&self, facts: &Facts) -> Result<Inference, Stop> {
        if !self.is_open()
            && let Some(found) = self.best_step(facts, Means::LongChecks)?
        {
            return Ok(found);
        }
        let (reasoner, codes) = (self.reasoner, self.reasoner.table.allowed_by(facts));
        let mut rows: Vec<_> = (0..reasoner.rows.len()).collect();
        for spare in (0..rows.len()).rev() {
            reasoner.budget.check()?;
            let others = [&rows[..spare], &rows[spare + 1..]].concat();
            let fitting = reasoner.fitting(&codes, &others);
            if !others.is_empty() && reasoner.table.common_facts(&fitting, facts) == *self.goal {
                rows = others;
            }
        }
        let found = reasoner.by_ways((None, &rows), (facts, &codes), |_| true);
        Ok(found.expect("the goal is what all the rows make certain"))
    }

    fn best_step(&self, facts: &Facts, means: Means) -> Result<Option<Inference>, Stop> {
        let (reasoner, codes) = (self.reasoner, self.reasoner.table.allowed_by(facts));
        let mut best = Best { search: self, before: facts, found: None };
        // What one row shows is not tried again with two.
        let mut by_one_row = Vec::new();
        let all: Vec<_> = (0..reasoner.rows.len()).collect();
        for rows in groups(&all, self.level) {
            reasoner.budget.check()?;
            let shown = reasoner.table.common_facts(&reasoner.fitting(&codes, &rows), facts);
            let mut news = provable(&shown, facts);
            news.retain(|fact| rows.len() == 1 || !by_one_row.contains(fact));
            if news.is_empty() {
                continue;
            }
            self.lists(&rows, (facts, &codes), means).for_each(|list| best.offer(list));
            if means < Means::LongChecks {
                self.offer_cases(&news, &rows, means, &mut best)?;
            }
            if rows.len() == 1 {
                by_one_row.extend(news);
            }
        }
        if self.level == Level::Hard && all.len() > 2 {
            self.offer_cases(&provable(self.goal, facts), &all, means, &mut best)?;
        }
        Ok(best.found.map(|(inference, _)| inference))
    }

    /// The lists of ways that cite just these `rows`.
    fn lists(
        &self,
        rows: &[usize],
        known: (&Facts, &CodeSet),
        means: Means,
    ) -> impl Iterator<Item = Inference> {
        let leads = [None].into_iter().chain(rows.iter().copied().map(Some));
        let lists = leads.filter_map(move |lead| {
            let checks: Vec<_> = rows.iter().copied().filter(|&row| Some(row) != lead).collect();
            self.reasoner.by_ways((lead, &checks), known, |_| true)
        });
        lists.filter(move |list| {
            let is_short = matches!(&list.reason, Reason::Ways(ways) if ways.shapes.is_some());
            is_short || means == Means::LongChecks
        })
    }

    /// Tries to prove each of `news` from `rows`, by supposing the opposite.
    fn offer_cases(
        &self,
        news: &[Fact],
        rows: &[usize],
        means: Means,
        best: &mut Best<'_>,
    ) -> Result<(), Stop> {
        // A case about repeats is worth its length only on the way to a code.
        for fact in news.iter().filter(|fact| !fact.is_about_repeats() || !self.is_open()) {
            if let Some(case) = self.refute(fact.opposite(), rows, best.before, means)? {
                best.offer(case);
            }
        }
        Ok(())
    }

    fn refute(
        &self,
        supposed: Fact,
        rows: &[usize],
        before: &Facts,
        means: Means,
    ) -> Result<Option<Inference>, Stop> {
        let reasoner = self.reasoner;
        let mut chain = vec![Inference::new(Reason::Supposition, vec![supposed], before)];
        while let Some(facts) = chain.last().map(|it| &it.after).filter(|it| !it.is_contradiction())
        {
            reasoner.budget.check()?;
            let may_cite = |cited: &[usize]| cited.iter().all(|row| rows.contains(row));
            let next = match reasoner.easiest_pattern(facts, may_cite) {
                None if means > Means::Plain => self.shortest_list(rows, facts, means)?,
                found => found,
            };
            let Some(next) = next else { return Ok(None) };
            chain.push(next);
        }
        reasoner.drop_spare_steps(&mut chain, before)?;
        Ok(Some(Reasoner::by_case(chain, before)))
    }

    /// The easiest list of ways from one of the `rows`, or else from two.
    fn shortest_list(
        &self,
        rows: &[usize],
        facts: &Facts,
        means: Means,
    ) -> Result<Option<Inference>, Stop> {
        let (codes, mut lists) = (self.reasoner.table.allowed_by(facts), Vec::new());
        for group in groups(rows, self.level) {
            self.reasoner.budget.check()?;
            if group.len() > 1 && !lists.is_empty() {
                break;
            }
            lists.extend(self.lists(&group, (facts, &codes), means));
        }
        Ok(lists.into_iter().min_by_key(|list| (!list.after.is_contradiction(), list.effort())))
    }
}

/// Each of the `rows` alone and then, if the level allows, each pair.
fn groups(rows: &[usize], level: Level) -> impl Iterator<Item = Vec<usize>> {
    let paired = pairs(if level > Level::Easy { rows.len() } else { 0 });
    let paired = paired.map(|pair| pair.map(|index| rows[index]).to_vec());
    rows.iter().map(|&row| vec![row]).chain(paired)
}

/// What the facts that are `shown` add to the `known` ones. A contradiction proves anything, so then
/// it is each way to narrow an open place.
fn provable(shown: &Facts, known: &Facts) -> Vec<Fact> {
    let mut news = shown.beyond(known);
    news.retain(|fact| !shown.is_contradiction() || matches!(fact, Fact::IsNot(..)));
    news
}

/// The best of the steps that are offered, and how much it rules out.
struct Best<'a> {
    search: &'a Search<'a>,
    before: &'a Facts,
    found: Option<(Inference, usize)>,
}

impl Best<'_> {
    /// A step is credited with what named patterns then find. Its effort counts squared, because
    /// one long step is harder to follow than two of half the length.
    fn offer(&mut self, step: Inference) {
        let mut facts = step.after.clone();
        while facts != *self.search.goal
            && let Some(next) = self.search.pattern(&facts)
        {
            facts = next.after;
        }
        let gain = self.before.uncertainty() - facts.uncertainty();
        let cost =
            |step: &Inference, other_gain: usize| (step.effort() as u64).pow(2) * other_gain as u64;
        if self.found.as_ref().is_none_or(|(best, most)| cost(&step, *most) < cost(best, gain)) {
            self.found = Some((step, gain));
        }
    }
}
