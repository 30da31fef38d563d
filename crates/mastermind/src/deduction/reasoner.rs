//! Making each kind of inference from a game's clues.

use puzzle_toolkit_core::limits::RIDDLE_CLUES;
use puzzle_toolkit_core::{Budget, InputError, Reservation};

use super::facts::{Fact, Facts};
use super::inference::{Inference, Reason};
use super::level::pairs;
use super::matching::Match;
use super::patterns::Pattern;
use super::row::Row;
use super::table::{CodeSet, CodeTable, Mask};
use super::ways::{Ways, shapes};
use crate::{Error, Game};

/// A game's clues, ready to reason with.
pub(super) struct Reasoner<'a> {
    pub(super) table: &'a CodeTable,
    pub(super) rows: Vec<Row>,
    /// For each row, the codes that fit it.
    pub(super) masks: Vec<Mask>,
    /// Each pattern that may apply, with its rows, the easiest first.
    patterns: Vec<(Pattern, Vec<usize>)>,
    pub(super) budget: &'a Budget,
    _memory: Reservation,
}

pub(super) fn check_clues(clues: usize) -> Result<(), InputError> {
    if clues <= RIDDLE_CLUES {
        return Ok(());
    }
    Err(InputError::new(format!("a riddle has at most {RIDDLE_CLUES} clues, not {clues}")))
}

impl<'a> Reasoner<'a> {
    pub(super) fn new(
        game: &Game,
        table: &'a CodeTable,
        budget: &'a Budget,
    ) -> Result<Self, Error> {
        let (rules, clues) = (game.rules(), game.clues());
        let _memory = budget.reserve(clues.len() * table.words() * 8)?;
        let masks = clues.iter().map(|clue| budget.check().map(|()| table.fitting(clue)));
        let masks = masks.collect::<Result<_, _>>()?;
        let rows: Vec<_> = clues.iter().map(|clue| Row::new(clue, rules)).collect();
        let mut patterns = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            patterns.extend(Pattern::of_one(row, rules).into_iter().map(|it| (it, vec![index])));
        }
        for pair in pairs(rows.len()) {
            let found = Pattern::of_two(&rows[pair[0]], &rows[pair[1]]);
            patterns.extend(found.into_iter().map(|pattern| (pattern, pair.to_vec())));
        }
        patterns.sort_by_key(|(pattern, _)| pattern.difficulty());
        Ok(Self { table, rows, masks, patterns, budget, _memory })
    }

    /// Those of `codes` that fit the `rows`.
    pub(super) fn fitting(&self, codes: &CodeSet, rows: &[usize]) -> CodeSet {
        codes.within_all(rows.iter().map(|&row| &self.masks[row]))
    }

    /// The easiest pattern that gives something new, of those whose rows `may_cite` accepts.
    pub(super) fn easiest_pattern(
        &self,
        facts: &Facts,
        may_cite: impl Fn(&[usize]) -> bool,
    ) -> Option<Inference> {
        let mut patterns = self.patterns.iter().filter(|(_, rows)| may_cite(rows));
        patterns.find_map(|(pattern, rows)| self.by_pattern(*pattern, rows, facts))
    }

    fn by_pattern(&self, pattern: Pattern, rows: &[usize], facts: &Facts) -> Option<Inference> {
        let cited: Vec<_> = rows.iter().map(|&row| &self.rows[row]).collect();
        let Match { premises, conclusions } = Match::find(pattern, &cited, facts)?;
        let reason = Reason::Pattern { pattern, rows: rows.to_vec(), premises };
        Some(Inference::new(reason, conclusions, facts))
    }

    /// Lists the ways of the `lead` row among the `codes` that the facts allow, and checks them
    /// against other rows. It concludes what is `wanted` of all that is true of the rest.
    pub(super) fn by_ways(
        &self,
        (lead, checks): (Option<usize>, &[usize]),
        (facts, codes): (&Facts, &CodeSet),
        wanted: impl Fn(&Fact) -> bool,
    ) -> Option<Inference> {
        let listed = self.fitting(codes, lead.as_slice());
        let kept = self.fitting(&listed, checks);
        let mut conclusions = Vec::new();
        if !kept.is_empty() {
            conclusions = self.table.common_facts(&kept, facts).beyond(facts);
            conclusions.retain(wanted);
            if conclusions.is_empty() {
                return None;
            }
        }
        let colours = lead.iter().chain(checks).flat_map(|&row| &self.rows[row].colours);
        let cited = colours.fold(0, |set, colour| set | 1 << colour);
        let ways = Ways {
            lead,
            checks: checks.to_vec(),
            codes: [listed.len(), kept.len()],
            shapes: shapes(self.table, [&listed, &kept], cited),
        };
        // A row that has no ways is shown up by the codes that it is checked against.
        (!listed.is_empty() || lead.is_none())
            .then(|| Inference::new(Reason::Ways(ways), conclusions, facts))
    }

    /// Rules out the supposition that starts `chain`, which ends in a contradiction.
    pub(super) fn by_case(chain: Vec<Inference>, facts: &Facts) -> Inference {
        let conclusions = vec![chain[0].conclusions[0].opposite()];
        Inference::new(Reason::Case(chain), conclusions, facts)
    }

    /// The same argument from other facts, if it still shows something and is no harder.
    fn redo(&self, inference: &Inference, facts: &Facts) -> Option<Inference> {
        let conclusions = &inference.conclusions;
        let again = match &inference.reason {
            Reason::Pattern { pattern, rows, .. } if inference.shows_many_things() => {
                let mut again = self.by_pattern(*pattern, rows, facts)?;
                again.conclusions.retain(|fact| conclusions.contains(fact));
                again.conclusions.first()?;
                Inference::new(again.reason, again.conclusions, facts)
            }
            Reason::Pattern { pattern, rows, .. } => self.by_pattern(*pattern, rows, facts)?,
            Reason::Ways(Ways { lead, checks, .. }) => {
                let codes = self.table.allowed_by(facts);
                self.by_ways((*lead, checks), (facts, &codes), |it| conclusions.contains(it))?
            }
            Reason::Supposition => Inference::new(Reason::Supposition, conclusions.clone(), facts),
            Reason::Case(_) if facts.knows(conclusions[0]) => return None,
            Reason::Case(chain) => {
                let chain = self.redo_all(chain, facts);
                chain.last().filter(|last| last.after.is_contradiction())?;
                Self::by_case(chain, facts)
            }
        };
        (again.effort() <= inference.effort()).then_some(again)
    }

    /// The same chain from other facts, less the inferences that no longer hold.
    pub(super) fn redo_all(&self, chain: &[Inference], start: &Facts) -> Vec<Inference> {
        let mut redone: Vec<Inference> = Vec::new();
        for inference in chain {
            let facts = redone.last().map_or(start, |last| &last.after);
            if facts.is_contradiction() {
                break;
            }
            redone.extend(self.redo(inference, facts));
        }
        redone
    }
}
