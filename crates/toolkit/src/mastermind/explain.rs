//! How the clues narrow the codes down, and what is certain.

use std::fmt;

use puzzle_toolkit_core::{Advice, Budget, Count};
use puzzle_toolkit_mastermind::{Colour, Game, Rules};
use serde::Serialize;

use super::clues::{Clues, out_of_reach};
use super::misfit::Misfit;
use crate::error::Error;
use crate::outcome::{Outcome, decimal};

/// Past this many digits, a table of counts is wider than a screen and says less than shares do.
const MAX_DIGITS: usize = 9;

/// The result of [`Clues::explain`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Explained {
    /// The codes that are left after the first clue, the first two, and so on.
    #[serde(serialize_with = "decimal")]
    #[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))]
    pub after_each: Vec<Count>,
    /// How many codes fit.
    #[serde(serialize_with = "decimal")]
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub count: Count,
    /// For each place, how many of those have each colour there.
    #[serde(serialize_with = "decimal")]
    #[cfg_attr(feature = "typescript", ts(as = "Vec<Vec<String>>"))]
    pub places: Vec<Vec<Count>>,
    /// Why none does, if so.
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub misfit: Option<Misfit>,
    #[serde(skip)]
    game: Game,
}

impl Clues {
    /// Counts the codes after each clue, and those with each colour in each place.
    pub fn explain(&self, budget: &Budget) -> Result<Explained, Error> {
        let game = self.game.clone();
        let after_each = game.count_after_each(budget).map_err(out_of_reach)?;
        let count = after_each.last().cloned().unwrap_or_else(|| game.rules().secrets());
        let places = game.places(budget).map_err(out_of_reach)?;
        Ok(Explained {
            misfit: self.misfit_unless(count.bits() > 0, budget),
            after_each,
            count,
            places,
            game,
        })
    }
}

impl Explained {
    /// The text that it displays as, with `shade` applied to each cell of the table that is not 0.
    /// That is given the cell and its share of the codes, from 0 to 1.
    pub fn shaded(&self, shade: impl Fn(String, f64) -> String) -> String {
        let Self { after_each, count, places, game, .. } = self;
        let mut text = format!("{count}\n{}", history(game, after_each));
        if count.bits() > 0 {
            text += &table(game.rules(), places, count, shade);
            text += &certainties(game.rules(), places, count);
        }
        text.trim_end().to_owned()
    }
}

impl fmt::Display for Explained {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.shaded(|cell, _| cell))
    }
}

impl Outcome for Explained {
    fn notes(&self) -> &[Advice] {
        Misfit::notes(&self.misfit)
    }
}

fn history(game: &Game, after_each: &[Count]) -> String {
    let rules = game.rules();
    let clues = (1..)
        .zip(game.clues())
        .map(|(number, clue)| format!("{number}. {}", rules.show_clue(clue)));
    let labels: Vec<_> = ["at the start".to_owned()].into_iter().chain(clues).collect();
    let secrets = rules.secrets();
    let width = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    let digits = secrets.to_string().len();
    let line = |(label, count): (&String, &Count)| format!("  {label:width$}  {count:>digits$}\n");
    let lines: String =
        labels.iter().zip([&secrets].into_iter().chain(after_each)).map(line).collect();
    format!("\nCodes left:\n{lines}")
}

fn table(
    rules: &Rules,
    places: &[Vec<Count>],
    count: &Count,
    shade: impl Fn(String, f64) -> String,
) -> String {
    let digits = count.to_string().len();
    let (unit, width) =
        if digits > MAX_DIGITS { ("Per cent of the codes", 5) } else { ("Codes", digits.max(2)) };
    let labels = || rules.palette().colours().iter().map(Colour::label);
    let width = labels().map(|label| label.chars().count()).fold(width, usize::max);
    let cell = |codes: &Count| {
        let per_mille = u32::try_from((codes * 1000u32 + count / 2u8) / count).unwrap_or(1000);
        let text = match per_mille {
            _ if digits <= MAX_DIGITS || codes.bits() == 0 => codes.to_string(),
            _ if codes == count => "100".to_owned(),
            0 => "<0.1".to_owned(),
            1000 => ">99.9".to_owned(),
            _ => format!("{}.{}", per_mille / 10, per_mille % 10),
        };
        let cell = format!(" {text:>width$} ");
        if codes.bits() > 0 { shade(cell, f64::from(per_mille) / 1000.0) } else { cell }
    };
    let symbols: String = labels().map(|symbol| format!(" {symbol:>width$} ")).collect();
    let row = |(place, row): (usize, &Vec<Count>)| {
        format!("  {place:>5} {}", row.iter().map(cell).collect::<String>())
    };
    let lines = [format!("  place {symbols}")].into_iter().chain((1..).zip(places).map(row));
    let lines: String = lines.map(|line| line.trim_end().to_owned() + "\n").collect();
    format!("\n{unit} with each colour in each place:\n{lines}")
}

fn certainties(rules: &Rules, places: &[Vec<Count>], count: &Count) -> String {
    let name = |colour: usize| {
        let colour = &rules.palette().colours()[colour];
        colour
            .name()
            .map_or(colour.label().to_string(), |name| format!("{} ({name})", colour.label()))
    };
    let is_absent = |&colour: &usize| places.iter().all(|row| row[colour].bits() == 0);
    let (absent, present): (Vec<_>, Vec<_>) = (0..rules.colours()).partition(is_absent);
    let mut facts = Vec::new();
    for (place, row) in (1..).zip(places) {
        let (possible, excluded): (Vec<_>, Vec<_>) =
            present.iter().partition(|&&colour| row[colour].bits() > 0);
        let either = |colours: Vec<&usize>| {
            colours.into_iter().map(|&colour| name(colour)).collect::<Vec<_>>().join(" or ")
        };
        if row.contains(count) || possible.len() <= excluded.len() {
            facts.push(format!("Place {place} is {}.", either(possible)));
        } else if !excluded.is_empty() {
            facts.push(format!("Place {place} is not {}.", either(excluded)));
        }
    }
    if !absent.is_empty() {
        facts.push(format!(
            "The code has no {}.",
            absent.into_iter().map(name).collect::<Vec<_>>().join(" or ")
        ));
    }
    if facts.is_empty() {
        return "\nNothing is certain yet: every colour may stand in every place.\n".to_owned();
    }
    format!("\nCertain:\n  {}\n", facts.join("\n  "))
}
