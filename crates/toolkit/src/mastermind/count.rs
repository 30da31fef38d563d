//! `count`, and its lists and samples.

use std::fmt;
use std::ops::ControlFlow;

use puzzle_toolkit_core::{Advice, Budget, Count, Random, Setting, Stop};
use serde::Serialize;

use super::clues::{Clues, LONG_WAIT, out_of_reach};
use super::misfit::Misfit;
use crate::error::Error;
use crate::outcome::{Outcome, decimal, join};

/// The result of `count`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Counted {
    /// How many codes fit.
    #[serde(serialize_with = "decimal")]
    pub count: Count,
    /// Why none does, if so.
    #[serde(flatten)]
    pub misfit: Option<Misfit>,
}

/// A list or a sample of the codes that fit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Codes {
    /// The codes.
    pub codes: Vec<String>,
    /// How many fit, unless a list was cut short.
    #[serde(serialize_with = "decimal", skip_serializing_if = "Option::is_none")]
    pub count: Option<Count>,
    /// Why none does, if so.
    #[serde(flatten)]
    pub misfit: Option<Misfit>,
}

impl Clues {
    /// Counts the codes that fit, exactly.
    pub fn count(&self, budget: &Budget) -> Result<Counted, Error> {
        self.count_or_warn(budget, |_| ())
    }

    /// Like `count`, but calls `warn` once the count is expected to take over a minute.
    pub fn count_or_warn(
        &self,
        budget: &Budget,
        warn: impl FnOnce(Advice),
    ) -> Result<Counted, Error> {
        let advice = Advice::from("this count may take over a minute; ")
            + Setting::new("estimate")
            + " takes seconds";
        let count =
            self.game.count_or_warn(LONG_WAIT, || warn(advice), budget).map_err(out_of_reach)?;
        Ok(Counted { misfit: self.misfit_unless(count.bits() > 0, budget), count })
    }

    /// Hands `take` the first `limit` codes that fit, in the order of the colours, as they are found.
    /// Returns the notes, which say why there is none, if so.
    pub fn each_code<E: From<Error>>(
        &self,
        limit: u64,
        budget: &Budget,
        take: impl FnMut(String) -> Result<(), E>,
    ) -> Result<Vec<Advice>, E> {
        Ok(Misfit::notes(&self.visit(limit, budget, take)?).to_vec())
    }

    fn visit<E: From<Error>>(
        &self,
        limit: u64,
        budget: &Budget,
        mut take: impl FnMut(String) -> Result<(), E>,
    ) -> Result<Option<Misfit>, E> {
        let mut found = 0;
        let end = self.game.list(budget, |code| {
            found += 1;
            let taken = if found > limit { Ok(()) } else { take(self.game.rules().show(&code)) };
            // The next code may be far off, so it is not waited for.
            if taken.is_ok() && found < limit {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(taken)
            }
        });
        end.map_err(out_of_reach)?.break_value().transpose()?;
        Ok(self.misfit_unless(found > 0, budget))
    }

    /// The first `limit` codes that fit, in the order of the colours.
    pub fn list(&self, limit: u64, budget: &Budget) -> Result<Codes, Error> {
        let (mut codes, mut memory) = (Vec::new(), budget.reserve(0)?);
        // One more tells whether the list is whole.
        let misfit = self.visit(limit.saturating_add(1), budget, |code| {
            memory.grow(code.capacity() + 4 * size_of::<String>()).map_err(|stop| {
                let advice = Advice::from("use ") + Setting::new("limit");
                Error::from(stop)
                    .with_advice(advice + ", or use text output, which needs no extra memory")
            })?;
            codes.push(code);
            Ok::<_, Error>(())
        })?;
        let is_whole = codes.len() as u64 <= limit;
        codes.truncate(codes.len() - usize::from(!is_whole));
        Ok(Codes { count: is_whole.then(|| codes.len().into()), codes, misfit })
    }

    /// `wanted` independent and exactly uniform draws from the codes that fit.
    pub fn sample(&self, wanted: usize, seed: u64, budget: &Budget) -> Result<Codes, Error> {
        let rules = self.game.rules();
        let labels = rules.palette().colours().iter().map(|colour| colour.label().len());
        let peg_bytes = labels.max().unwrap_or(1) + usize::from(rules.palette().is_by_name());
        let _texts = budget
            .reserve(wanted.saturating_mul(rules.length() * peg_bytes + 64))
            .map_err(|_| {
                let advice = Advice::from("ask for fewer codes, or raise the limit with ");
                Error::from(Stop::Memory).with_advice(advice + Setting::new("memory-limit"))
            })?;
        let sample =
            self.game.sample(wanted, &mut Random::new(seed), budget).map_err(out_of_reach)?;
        let codes = sample.codes.into_iter().map(|code| rules.show(&code)).collect();
        Ok(Codes {
            codes,
            misfit: self.misfit_unless(sample.count.bits() > 0, budget),
            count: Some(sample.count),
        })
    }
}

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.count)
    }
}

impl Outcome for Counted {
    fn notes(&self) -> &[Advice] {
        Misfit::notes(&self.misfit)
    }
}

impl fmt::Display for Codes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        join(f, &self.codes, "\n")
    }
}

impl Outcome for Codes {
    fn has_text(&self) -> bool {
        !self.codes.is_empty()
    }

    fn notes(&self) -> &[Advice] {
        Misfit::notes(&self.misfit)
    }
}
