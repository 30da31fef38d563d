//! `toolkit mastermind count --explain`.

use anstyle::{Ansi256Color, AnsiColor, Style};
use puzzle_toolkit_core::{Budget, Count};
use puzzle_toolkit_mastermind::{Game, Rules};
use serde_json::json;

use super::count::out_of_reach;
use crate::failure::Failure;
use crate::report::Report;

/// Past this many digits, a table of counts is wider than a screen and says less than shares do.
const MOST_DIGITS: usize = 9;

/// Returns whether any code fits.
pub(super) fn explain(report: &mut Report, game: &Game, budget: &Budget) -> Result<bool, Failure> {
    let rules = game.rules();
    let after_each = game.count_after_each(budget).map_err(out_of_reach)?;
    let count = after_each.last().cloned().unwrap_or_else(|| rules.secrets());
    let places = game.places(budget).map_err(out_of_reach)?;
    if report.is_json() {
        let strings = |counts: &Vec<Count>| counts.iter().map(Count::to_string).collect::<Vec<_>>();
        let (after_each, places) =
            (strings(&after_each), places.iter().map(strings).collect::<Vec<_>>());
        report.object(
            json!({ "count": count.to_string(), "after_each": after_each, "places": places }),
        )?;
        return Ok(count.bits() > 0);
    }
    report.line(&count)?;
    report.lines(&history(game, &after_each))?;
    if count.bits() > 0 {
        report.lines(&table(rules, &places, &count, report.has_colour()))?;
        report.lines(&certainties(rules, &places, &count))?;
    }
    Ok(count.bits() > 0)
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

fn table(rules: &Rules, places: &[Vec<Count>], count: &Count, is_shaded: bool) -> String {
    let digits = count.to_string().len();
    let (unit, width) =
        if digits > MOST_DIGITS { ("Per cent of the codes", 5) } else { ("Codes", digits.max(2)) };
    let cell = |codes: &Count| {
        let per_mille = u32::try_from((codes * 1000u32 + count / 2u8) / count).unwrap_or(1000);
        let text = match per_mille {
            _ if digits <= MOST_DIGITS || codes.bits() == 0 => codes.to_string(),
            _ if codes == count => "100".to_owned(),
            0 => "<0.1".to_owned(),
            1000 => ">99.9".to_owned(),
            _ => format!("{}.{}", per_mille / 10, per_mille % 10),
        };
        let style = if is_shaded && codes.bits() > 0 { shade(per_mille) } else { Style::new() };
        format!("{style} {text:>width$} {style:#}")
    };
    let symbols: String =
        rules.palette().symbols().chars().map(|symbol| format!(" {symbol:>width$} ")).collect();
    let row = |(place, row): (usize, &Vec<Count>)| {
        format!("  {place:>5} {}", row.iter().map(cell).collect::<String>())
    };
    let lines = [format!("  place {symbols}")].into_iter().chain((1..).zip(places).map(row));
    let lines: String = lines.map(|line| line.trim_end().to_owned() + "\n").collect();
    format!("\n{unit} with each colour in each place:\n{lines}")
}

/// Black on a ramp from pale to deep green, which reads on light and dark terminals alike.
fn shade(per_mille: u32) -> Style {
    const RAMP: [u8; 6] = [231, 194, 157, 120, 77, 40];
    let step = (f64::from(per_mille) / 1000.0).sqrt() * (RAMP.len() - 1) as f64;
    AnsiColor::Black.on(Ansi256Color(RAMP[step as usize]))
}

fn certainties(rules: &Rules, places: &[Vec<Count>], count: &Count) -> String {
    let name = |colour: usize| {
        let colour = &rules.palette().colours()[colour];
        colour
            .name()
            .map_or(colour.symbol().to_string(), |name| format!("{} ({name})", colour.symbol()))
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
