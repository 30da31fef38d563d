//! The grammar of a file's items: games, each perhaps after its number of clues.

use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{InputError, Setting};

use super::answer::{Part, settle};
use super::items::{File, Item, What, may_divide};
use super::{Attempt, Reading, Result};
use crate::{Answer, Clue, Game};

struct Parser<'a> {
    file: &'a File<'a>,
    items: &'a [Item<'a>],
    /// The line of the latest item.
    line: usize,
}

pub(super) fn read(file: File<'_>) -> Attempt {
    let mut readings = Vec::new();
    for items in file.items.split(|item| item.what == What::NewGame) {
        // A first number may count the clues, or else the games, or else be a guess in digits.
        // Counts check themselves, so they go first.
        let numbers = items.iter().take(2).take_while(|item| item.number().is_some()).count();
        let attempts = [1, 2, 0].into_iter().filter(|&counts| counts <= numbers).map(|counts| {
            let mut parser = Parser { file: &file, items, line: 0 };
            parser.games(counts).map_err(|error| (parser.line + 1, error))
        });
        readings.extend(super::best(attempts)?);
    }
    let no_clue = |&line| InputError::new("no clue was found").at_line(line);
    let error = file.skipped.first().map_or(InputError::new("the file is empty"), no_clue);
    let help = "write a guess and its answer on each line, or 0 for no clues";
    readings.first_mut().ok_or((0, error.with_help(help)))?.skipped = file.skipped;
    Ok(readings)
}

impl<'a> Parser<'a> {
    fn take(&mut self) -> &'a Item<'a> {
        let item = self.items.split_off_first().expect("an item was seen");
        self.line = item.line;
        item
    }

    /// With one of `counts`, each game starts with its number of clues. With two, the number of
    /// games comes first.
    fn games(&mut self, counts: usize) -> Result<Vec<Reading>> {
        let (promised, mut games) = ((counts == 2).then(|| self.take()), Vec::new());
        while let Some(first) = self.items.first() {
            let count = (counts > 0).then(|| self.take());
            games.push(Reading { game: self.game(count)?, line: first.line, skipped: Vec::new() });
        }
        check_count(promised, games.len(), "game").map(|()| games)
    }

    fn game(&mut self, count: Option<&Item<'_>>) -> Result<Game> {
        let (mut game, mut divider) = (Game::new(self.file.context.rules.clone()), None);
        while let Some(item) = self.items.first() {
            let is_done = count.and_then(Item::number) == Some(game.clues().len());
            if is_done && item.number().is_some() && !self.is_long_guess(item) {
                break;
            } else if item.what == What::Divider {
                divider = Some(self.take().text).filter(|_| count.is_none());
            } else if let Some(divider) = divider {
                return Err(may_divide(
                    divider,
                    "is between two clues, so it may start a new game",
                ));
            } else {
                game.push(self.clue(game.clues().len() + 1)?)
                    .map_err(|error| error.at(item.text))?;
            }
        }
        check_count(count, game.clues().len(), "clue").map(|()| game)
    }

    /// Whether `item` is a guess in digits that is too long to be a count.
    fn is_long_guess(&self, item: &Item<'_>) -> bool {
        item.text.len() > 2 && self.file.context.is_guess(item.text)
    }

    fn clue(&mut self, nth: usize) -> Result<Clue> {
        let (mut last, context) = (self.take(), self.file.context);
        if last.what != What::Guess
            && (last.number().is_none() || !context.rules.palette().has_digits())
        {
            return Err(context.stray(last.text));
        }
        let (guess, mut parts, mut is_bare) = (context.code(last.text)?, Vec::<Part>::new(), true);
        while let Some(item) = self.items.first() {
            let is_wanted = is_bare && parts.len() < context.numbers();
            parts.push(match item.what {
                What::Part(part @ (_, Some(_))) if parts.is_empty() || !is_bare => part,
                What::Part(part @ (_, None)) if is_wanted => part,
                What::Alone(number) if is_wanted && !self.is_long_guess(item) => (number, None),
                _ => break,
            });
            (last, is_bare) = (self.take(), parts[0].1.is_none());
        }
        if is_bare && parts.len() < context.numbers() {
            return Err(lacks(nth, ["black", "white"][parts.len()]).at(last.text));
        } else if is_bare {
            self.file.unclear.clone().map_or(Ok(()), Err)?;
            let labels = self.file.header.iter().flat_map(|header| &header.labels);
            parts.iter_mut().zip(labels).for_each(|(part, label)| part.1 = Some(*label));
        }
        let answer = settle(&parts, &self.file.labels, context.rules.black_only());
        let [black, white] = answer.map_err(|cause| context.unclear(cause).at(last.text))?;
        Ok(Clue { guess, answer: Answer { black, white } })
    }
}

pub(super) fn lacks(nth: usize, side: &str) -> InputError {
    let advice = "if clues have only a black count, use " + Setting::new("black-only");
    InputError::new(format!("clue {nth} has no {side} number")).with_advice(advice)
}

fn check_count(promised: Option<&Item<'_>>, found: usize, noun: &str) -> Result<()> {
    let Some(count) = promised.filter(|it| it.number() != Some(found)) else { return Ok(()) };
    let cause = format!("{} promised, {found} found", plural(count.number().unwrap_or(0), noun));
    Err(InputError::new(cause).at(count.text).with_help("correct the number, or leave it out"))
}
