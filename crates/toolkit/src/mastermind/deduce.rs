//! `deduce`.

use std::fmt;

use puzzle_toolkit_core::{Advice, Budget};
use puzzle_toolkit_mastermind::{self as mastermind, Deduction, Level, Rules, StepKind, Words};
use serde::{Serialize, Serializer};

use super::clues::Clues;
use super::misfit::Misfit;
use crate::error::Error;
use crate::outcome::Outcome;

/// The result of [`Clues::deduce`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Deduced {
    /// How hard the riddle is, if one code fits.
    pub level: Option<Level>,
    /// That code.
    pub code: Option<String>,
    /// The reasoning.
    pub steps: Vec<Step>,
    /// Why no code fits, if so.
    #[serde(flatten)]
    pub misfit: Option<Misfit>,
    /// The lines after the steps.
    #[serde(skip)]
    ending: String,
}

/// One step of reasoning, and the facts after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Step {
    /// The clues that it uses, counted from 1.
    pub clues: Vec<usize>,
    /// How it argues.
    pub kind: StepKind,
    /// The argument, in a few sentences.
    pub text: String,
    /// The colours that each place may still hold.
    pub places: Vec<Vec<String>>,
    /// Each colour, with its least and its most pegs.
    #[serde(serialize_with = "as_map")]
    pub counts: Vec<(String, [u8; 2])>,
}

fn as_map<S: Serializer>(counts: &[(String, [u8; 2])], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(counts.iter().map(|(colour, range)| (colour, range)))
}

impl Step {
    fn new(step: mastermind::Step, rules: &Rules) -> Self {
        let mastermind::Step { clues, kind, text, facts } = step;
        let label = |colour: u8| rules.palette().colours()[usize::from(colour)].label().to_owned();
        let places = (0..rules.length()).map(|place| facts.candidates(place).map(label).collect());
        let range = |colour| (label(colour), [facts.least(colour), facts.most(colour)]);
        Self {
            clues: clues.into_iter().map(|clue| clue + 1).collect(),
            kind,
            text,
            places: places.collect(),
            counts: (0..rules.colours() as u8).map(range).collect(),
        }
    }
}

impl Clues {
    /// Reasons step by step to the code, to all that is certain, or to a contradiction.
    pub fn deduce(&self, budget: &Budget) -> Result<Deduced, Error> {
        let (rules, deduction) = (self.game.rules(), self.game.deduce(budget)?);
        Ok(Deduced {
            ending: ending(&deduction, rules),
            level: deduction.solution.as_ref().map(|&(_, level)| level),
            code: deduction.solution.as_ref().map(|(code, _)| rules.show(code)),
            misfit: self.misfit_unless(deduction.count > 0, budget),
            steps: deduction.steps.into_iter().map(|step| Step::new(step, rules)).collect(),
        })
    }
}

fn ending(deduction: &Deduction, rules: &Rules) -> String {
    let count = deduction.count;
    if let Some((code, level)) = &deduction.solution {
        return format!("The code is {}.\nLevel: {level}", rules.show(code));
    } else if count == 0 {
        return "The clues contradict each other or the rules.".to_owned();
    }
    match &Words::new(rules).state(&deduction.facts)[..] {
        [] => format!("{count} codes fit. Nothing is certain yet."),
        certain => format!("{count} codes fit. This is certain:\n- {}", certain.join("\n- ")),
    }
}

impl fmt::Display for Deduced {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (number, step) in (1..).zip(&self.steps) {
            writeln!(f, "{number}. {}", step.text)?;
        }
        f.write_str(&self.ending)
    }
}

impl Outcome for Deduced {
    fn notes(&self) -> &[Advice] {
        Misfit::notes(&self.misfit)
    }
}
