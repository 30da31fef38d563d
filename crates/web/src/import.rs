//! Text that was pasted, dropped or opened, on any screen.

use puzzle_toolkit::core::config::Header;
use puzzle_toolkit::{Budget, Error, Input};

use crate::kinds::{self, Kind};
use crate::link::Link;
use crate::puzzle::{Found, Offer};

fn is_config(name: &str, text: &str) -> bool {
    let mut keys = text.lines().filter_map(|line| Some(line.split_once('=')?.0.trim()));
    name.to_lowercase().ends_with(".toml") || keys.any(|key| key == "puzzle")
}

/// A config names its puzzle, and keeps nothing of the link.
fn config(kinds: &[Kind], name: &str, input: &Input) -> Result<Found, Error> {
    let names: Vec<_> = kinds.iter().map(|kind| kind.name).collect();
    let header = input.parse(|text| Header::read(text, &names))?;
    let kind = kinds.iter().find(|kind| kind.name == header.puzzle).expect("it names one of them");
    let link = Link::to(kind.path()).with("config", Some(input.text()?.to_owned()));
    kinds::open(&link)?.look(&link)?;
    Ok(Found { choices: vec![Offer::new(name.into(), &link)], ..Found::default() })
}

/// If the puzzle of `link` cannot read the text, those that can are offered.
pub(crate) fn read(
    link: &Link,
    name: &str,
    input: &Input,
    budget: &Budget,
) -> Result<Found, Error> {
    let kinds = kinds::all();
    if is_config(name, input.text()?) {
        return config(&kinds, name, input);
    }
    let (own, others): (Vec<_>, Vec<_>) = kinds.iter().partition(|it| it.path() == link.puzzle);
    let refusal = match own.first().map(|kind| (kind.read)(&link.rules(), input, budget)) {
        Some(Ok(found)) => return Ok(found),
        Some(Err(error)) => Some(error),
        None => None,
    };
    let mut all = Found::default();
    for kind in others {
        let found = (kind.read)(&Link::to(kind.path()), input, budget).unwrap_or_default();
        // Almost any grid is a layout of blocks that lacks its goal.
        let whole = found.choices.into_iter().filter(|offer| offer.has_goal);
        let before = all.choices.len();
        all.choices.extend(whole);
        if all.choices.len() > before {
            all.notes.extend(found.notes);
            all.problem = all.problem.or(found.problem);
        }
    }
    match refusal {
        Some(error) if all.choices.is_empty() => Err(error),
        Some(error) => Ok(Found { problem: Some(error.into()), ..all }),
        None if all.choices.is_empty() => Err(Error::input("no puzzle can read this")
            .with_advice("choose your puzzle first, and then open it again to see why")),
        None => Ok(all),
    }
}
