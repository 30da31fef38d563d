//! An inference as a paragraph of a worked solution.

use super::consequences::Consequence;
use super::facts::Fact;
use super::inference::{Inference, Reason};
use super::reader::Reader;
use super::row::Row;
use super::sentences::Sentence;
use super::ways::{Shape, Ways};
use super::words::{
    Words, capitalised, grouped, is_or_are, list, number, ordinal, ordinals, times,
};

/// Puts `inference` into words, and moves the `reader` on past it.
pub(super) fn narrate(inference: &Inference, reader: &mut Reader<'_>) -> String {
    let (Inference { reason, conclusions, after, .. }, words) = (inference, reader.words);
    let mut sentences = match reason {
        Reason::Pattern { pattern, rows, premises } => {
            vec![Sentence { reader, rows, premises, conclusions }.of(*pattern)]
        }
        Reason::Ways(ways) => match &ways.shapes {
            Some([listed, kept]) => listed_ways(ways, listed, kept, reader),
            None => vec![counted_ways(ways, reader)],
        },
        Reason::Supposition => vec![format!("Suppose that {}.", words.fact(conclusions[0]))],
        Reason::Case(chain) => {
            let mut supposing = reader.clone();
            supposing.is_in_case = true;
            let case = chain.iter().map(|step| narrate(step, &mut supposing));
            case.chain([format!("So {}.", words.fact(conclusions[0]))]).collect()
        }
    };
    match reason {
        // The list has just shown the code.
        Reason::Ways(Ways { shapes: Some([_, kept]), .. })
            if after.code().is_some() && kept.len() == 1 && !kept[0].contains(&None) => {}
        Reason::Ways(ways) if !conclusions.is_empty() => {
            sentences.push(in_every_way(ways, conclusions, words));
            sentences.extend(consequences(inference, reader));
        }
        _ => sentences.extend(consequences(inference, reader)),
    }
    if after.is_contradiction() {
        let end = if reader.is_in_case { "That is impossible." } else { "So no code fits." };
        sentences.push(end.to_owned());
    }
    reader.hear(inference);
    sentences.join(" ")
}

fn listed_ways(ways: &Ways, listed: &[Shape], kept: &[Shape], reader: &Reader<'_>) -> Vec<String> {
    let words = reader.words;
    let show = |shapes: &[Shape], last| {
        list(shapes.iter().map(|shape| words.shape(shape.iter().copied())), last)
    };
    let mut start = match ways.lead {
        Some(row) => {
            let (name, answer) =
                (capitalised(&reader.cite(&[row])), answer(&reader.rows[row], words));
            match words.state(&reader.facts) {
                known if known.is_empty() => format!("{name} has {answer}. So the code"),
                known => format!("So far, {}. {name} has {answer}, so the code", known.join("; ")),
            }
        }
        None => "By now the code".to_owned(),
    };
    start += &format!(" can only be {}", show(listed, "or"));
    if listed.iter().flatten().any(Option::is_none) {
        let rows = list(ways.rows().map(|row| (row + 1).to_string()), "or");
        let (open, colour) = (words.open(), words.colour());
        start += &format!(", where each {open} is a {colour} that is not in row {rows}");
    }
    let mut sentences = vec![start + "."];
    if !ways.checks.is_empty() {
        let rows = reader.cite(&ways.checks);
        sentences.push(match (listed.len(), kept.len()) {
            (1, 0) => format!("That does not fit {rows}."),
            (_, 0) => format!("None of these fits {rows}."),
            (all, left) if all == left => format!("That agrees with {rows}."),
            (_, 1) => format!("Only {} fits {rows}.", show(kept, "and")),
            _ => format!("Only {} fit {rows}.", show(kept, "and")),
        });
    }
    sentences
}

fn counted_ways(ways: &Ways, reader: &Reader<'_>) -> String {
    let ([listed, kept], checks) = (ways.codes, reader.cite(&ways.checks));
    if listed == 0 {
        return "What is left cannot fill all the places.".to_owned();
    }
    let codes = format!("the {listed} codes that are still possible");
    let outcome = match kept {
        0 => "none fits".to_owned(),
        1 => "one fits".to_owned(),
        _ => format!("{} fit", number(kept)),
    };
    match ways.lead.map(|row| reader.cite(&[row])) {
        None => format!("Try {codes} against {checks}: {outcome}."),
        Some(lead) if ways.checks.is_empty() => format!("Go through {codes} and fit {lead}."),
        Some(lead) => format!("Take {codes} and fit {lead}. Try them against {checks}: {outcome}."),
    }
}

fn in_every_way(ways: &Ways, conclusions: &[Fact], words: Words<'_>) -> String {
    let scope = match ways.shapes.as_ref().map_or(ways.codes[1], |[_, kept]| kept.len()) {
        1 => "So",
        2 => "Either way,",
        _ => "In each of them,",
    };
    format!("{scope} {}.", words.facts(conclusions))
}

/// `two digits right and one in place`.
fn answer(row: &Row, words: Words<'_>) -> String {
    let in_place = usize::from(row.in_place);
    match row.right.map(usize::from) {
        Some(right) if right > in_place => {
            let placed = if in_place == 0 { "none".to_owned() } else { number(in_place) };
            format!("{} right and {placed} in place", words.pegs(right))
        }
        Some(_) => format!("{} in place and no other right", words.pegs(in_place)),
        None => format!("{} in place", words.pegs(in_place)),
    }
}

/// The sentences for what follows from an inference. Places that are filled one after another
/// share a sentence.
fn consequences(inference: &Inference, reader: &Reader<'_>) -> Vec<String> {
    use Consequence::*;
    let (words, length) = (reader.words, reader.facts.length());
    // It goes without saying where no colour repeats, or where the code's pegs are all known.
    let mut is_used_up_plain = !words.rules.repeats() || reader.facts.has_all_pegs();
    let (mut sentences, mut filled) = (Vec::new(), Vec::new());
    for consequence in &inference.consequences {
        let sentence = match *consequence {
            OnlyColourLeft(place, colour) => {
                filled.push((colour, place));
                continue;
            }
            UsedUp(colour) if is_used_up_plain || has_capped(inference, colour) => continue,
            UsedUp(colour) => {
                let most = Fact::AtMost(colour, inference.after.most(colour).max(1));
                match reader.facts.knows(most) && !inference.after.is_contradiction() {
                    true => format!(
                        "Since {}, {} is nowhere else.",
                        reader.recall(&[most]),
                        words.label(colour)
                    ),
                    false => format!("There is no room for one more {}.", words.label(colour)),
                }
            }
            OnlyPlacesLeft(colour, ref places) => {
                let noun = if places.len() == 1 { "place" } else { "places" };
                let (verb, places) = (is_or_are(places.len()), ordinals(places, "and"));
                format!("The only {noun} left for {} {verb} the {places}.", words.label(colour))
            }
            AllPegsKnown(ref pegs) => {
                is_used_up_plain = true;
                if has_listed_all_pegs(inference, length) {
                    continue;
                }
                format!("Now we have all {}: {}.", words.pegs(length), words.labels(pegs, "and"))
            }
            OnlyPegsLeft(ref pegs) => {
                is_used_up_plain = true;
                format!("Only {} are left, so the code has them all.", words.labels(pegs, "and"))
            }
            NoColourLeft(place) => format!("That leaves nothing for the {} place.", ordinal(place)),
            NoRoom(colour, 1) => {
                format!("But {} is in the code, and no place is left for it.", words.label(colour))
            }
            NoRoom(colour, pegs) => {
                format!("But {} cannot be in the code {}.", words.label(colour), times(pegs))
            }
            TooManyPegs(ref pegs) => {
                format!(
                    "But {} do not fit in {} places.",
                    words.labels(pegs, "and"),
                    number(length)
                )
            }
            TooFewPegs(ref pegs) => {
                let pegs = words.labels(pegs, "and");
                format!("But {pegs} alone cannot fill {} places.", number(length))
            }
        };
        sentences.extend(leaves(&mut filled, words));
        sentences.push(sentence);
    }
    sentences.extend(leaves(&mut filled, words));
    sentences
}

fn has_capped(inference: &Inference, colour: u8) -> bool {
    inference.conclusions.iter().any(|fact| matches!(*fact, Fact::AtMost(it, _) if it == colour))
}

fn has_listed_all_pegs(inference: &Inference, length: usize) -> bool {
    let pegs = |fact: &Fact| if let Fact::AtLeast(_, pegs) = fact { usize::from(*pegs) } else { 0 };
    inference.conclusions.iter().map(pegs).sum::<usize>() == length
}

/// The sentence for the colours and places that were just `filled`, which it empties.
fn leaves(filled: &mut Vec<(u8, usize)>, words: Words<'_>) -> Option<String> {
    let clause = |(colour, places): (u8, Vec<usize>)| {
        let noun = if places.len() == 1 { "place" } else { "places" };
        format!("only {} for the {} {noun}", words.label(colour), ordinals(&places, "and"))
    };
    let clauses: Vec<_> = grouped(filled.drain(..)).into_iter().map(clause).collect();
    (!clauses.is_empty()).then(|| format!("That leaves {}.", list(clauses, "and")))
}
