//! Dropping what the end of a chain of inferences does not need.

use puzzle_toolkit_core::Stop;

use super::facts::Facts;
use super::inference::{Inference, Reason};
use super::reasoner::Reasoner;

impl Reasoner<'_> {
    /// Drops inferences, the hardest first, while the rest lead from `start` to the same facts.
    pub(super) fn drop_spare_steps(
        &self,
        chain: &mut Vec<Inference>,
        start: &Facts,
    ) -> Result<(), Stop> {
        loop {
            let mut order: Vec<_> = (0..chain.len()).collect();
            order.retain(|&index| !matches!(chain[index].reason, Reason::Supposition));
            order.sort_by_key(|&index| chain[index].effort());
            let length = chain.len();
            for index in order.into_iter().rev() {
                if self.replace(chain, index, None, start)? {
                    break;
                }
            }
            if chain.len() == length {
                return Ok(());
            }
        }
    }

    /// Of the many things that some inferences show, keeps those that the chain needs.
    pub(super) fn drop_spare_conclusions(
        &self,
        chain: &mut Vec<Inference>,
        start: &Facts,
    ) -> Result<(), Stop> {
        let (mut index, mut before) = (0, start.clone());
        while index < chain.len() {
            if let Reason::Case(case) = &mut chain[index].reason {
                self.drop_spare_conclusions(case, &before)?;
            }
            // The least telling come last, and are tried first.
            for spare in (0..chain[index].conclusions.len()).rev() {
                let Inference { reason, conclusions, .. } = &chain[index];
                if chain[index].shows_many_things() && conclusions.len() > 1 {
                    let rest = [&conclusions[..spare], &conclusions[spare + 1..]].concat();
                    let weaker = Inference::new(reason.clone(), rest, &before);
                    self.replace(chain, index, Some(weaker), start)?;
                }
            }
            before = chain[index].after.clone();
            index += 1;
        }
        Ok(())
    }

    /// Puts `weaker` or nothing in place of an inference, if the chain then ends as it did.
    fn replace(
        &self,
        chain: &mut Vec<Inference>,
        index: usize,
        weaker: Option<Inference>,
        start: &Facts,
    ) -> Result<bool, Stop> {
        self.budget.check()?;
        let kept = weaker.as_ref().or(chain[..index].last());
        let facts = kept.map_or(start, |last| &last.after);
        let rest = self.redo_all(&chain[index + 1..], facts);
        let end = rest.last().map_or(facts, |last| &last.after);
        let is_same = chain.last().is_some_and(|last| last.after == *end);
        if is_same {
            chain.splice(index.., weaker.into_iter().chain(rest));
        }
        Ok(is_same)
    }
}
