//! The grammar of a file's items: games, each perhaps after its number of clues.

use puzzle_toolkit_core::text::{counts_up, plural};
use puzzle_toolkit_core::{InputError, Setting};

use super::answer::{Part, settle};
use super::guess::{pegs, words};
use super::items::{File, Item, What, in_two_ways, may_divide};
use super::{Context, Reading, Result};
use crate::{Answer, Clue, Code, Game, Rules};

struct Parser<'a> {
    context: Context<'a>,
    file: &'a File<'a>,
    items: &'a [Item<'a>],
    /// With the length of the first guess, once there is one.
    rules: Option<Rules>,
}

pub(super) fn read(context: Context<'_>, file: File<'_>) -> Result<Vec<Reading>> {
    let mut readings = Vec::new();
    for items in file.items.split(|item| item.what == What::NewGame) {
        // A first number may count the clues, or else the games, or else be a guess in digits.
        // Counts check themselves, so they go first.
        let numbers = items.iter().take(2).take_while(|item| number(item).is_some()).count();
        let attempts = [1, 2, 0].into_iter().filter(|&counts| counts <= numbers).map(|counts| {
            let mut parser = Parser { context, file: &file, items, rules: None };
            parser.games(counts).map_err(|error| (parser.items.len(), error))
        });
        // If none reads, the error to tell is that of the one that got furthest.
        let best = attempts.min_by_key(|attempt| attempt.as_ref().err().map(|error| error.0));
        readings.extend(best.expect("one has no counts").map_err(|error| error.1)?);
    }
    let no_clue = |&line| InputError::new("no clue was found").at_line(line);
    let error = file.skipped.first().map_or(InputError::new("the file is empty"), no_clue);
    let help = "write a guess and its answer on each line, or 0 for no clues";
    readings.first_mut().ok_or(error.with_help(help))?.skipped = file.skipped;
    Ok(readings)
}

impl<'a> Parser<'a> {
    fn take(&mut self) -> &'a Item<'a> {
        self.items.split_off_first().expect("an item was seen")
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
        let (mut game, mut guesses, mut divider) = (None::<Game>, Vec::new(), None);
        while let Some(item) = self.items.first() {
            let is_guess = || item.text.len() > 2 && self.context.is_whole(item.text);
            let is_done = count.and_then(number) == Some(guesses.len());
            if is_done && number(item).is_some() && !is_guess() {
                break;
            } else if item.what == What::Divider {
                divider = Some(self.take().text).filter(|_| count.is_none());
                continue;
            } else if let Some(divider) = divider {
                return Err(may_divide(
                    divider,
                    "is between two clues, so it may start a new game",
                ));
            }
            let clue = self.clue(guesses.len() + 1)?;
            let new = || Game::new(self.rules.clone().expect("the first guess set them"));
            game.get_or_insert_with(new).push(clue).map_err(|error| error.at(item.text))?;
            guesses.push(item.text);
        }
        check_count(count, guesses.len(), "clue")?;
        // Among digits with spaces between, a first column that counts may be pegs or row numbers.
        let firsts = guesses.iter().map(|it| words(it).nth(1).and(words(it).next()).unwrap_or(""));
        let is_open = self.context.length.is_none() && self.file.header.is_none();
        let is_open = is_open && self.file.rows.is_none();
        if is_open && guesses.len() > 1 && counts_up(firsts) {
            return Err(in_two_ways(guesses[0]));
        }
        Ok(game.unwrap_or_else(|| Game::new(self.context.rules.clone())))
    }

    fn clue(&mut self, nth: usize) -> Result<Clue> {
        let (mut last, rules) = (self.take(), self.context.rules);
        let guess = self.guess(last).map_err(|error| error.at(last.text))?;
        let (mut parts, mut is_bare) = (Vec::<Part>::new(), true);
        while let Some(item) = self.items.first() {
            let is_wanted = is_bare && parts.len() < self.context.numbers();
            // With digits for colours, a long number is the next guess.
            let is_guess = item.text.len() > guess.0.len().min(2) && rules.palette().has_digits();
            parts.push(match item.what {
                What::Part(part @ (_, Some(_))) if parts.is_empty() || !is_bare => part,
                What::Part(part @ (_, None)) if is_wanted => part,
                What::Alone(number) if is_wanted && !is_guess => (number, None),
                _ => break,
            });
            (last, is_bare) = (self.take(), parts[0].1.is_none());
        }
        if is_bare && parts.len() < self.context.numbers() {
            let cause = format!("clue {nth} has no {} number", ["black", "white"][parts.len()]);
            let advice = "if clues have only a black count, use " + Setting::new("black-only");
            return Err(InputError::new(cause).at(last.text).with_advice(advice));
        } else if is_bare {
            self.file.unclear.clone().map_or(Ok(()), Err)?;
            let labels = self.file.header.iter().flat_map(|header| &header.labels);
            parts.iter_mut().zip(labels).for_each(|(part, label)| part.1 = Some(*label));
        }
        let answer = settle(&parts, &self.file.labels, rules.black_only());
        let [black, white] = answer.map_err(|cause| self.context.unclear(cause).at(last.text))?;
        Ok(Clue { guess, answer: Answer { black, white } })
    }

    fn guess(&mut self, item: &Item<'_>) -> Result<Code> {
        let Context { rules, length } = self.context;
        let known = self.rules.as_ref().map(Rules::length).or(length);
        if item.what != What::Guess && !(number(item).is_some() && rules.palette().has_digits()) {
            return Err(self.context.stray(item.text.trim()));
        }
        let pegs = pegs(rules.palette(), known, item.text)?;
        if let Some(length) = known.filter(|&length| length != pegs.len()) {
            let cause = format!("the guess has {}, not {length}", plural(pegs.len(), "peg"));
            let advice =
                "all guesses must have the same length; " + Setting::new("length") + " sets it";
            return Err(InputError::new(cause).with_advice(advice));
        } else if self.rules.is_none() {
            self.rules = Some(rules.clone().with_length(pegs.len())?);
        }
        Ok(Code(pegs.into()))
    }
}

fn number(item: &Item<'_>) -> Option<usize> {
    if let What::Alone(number) = item.what { Some(number) } else { None }
}

fn check_count(promised: Option<&Item<'_>>, found: usize, noun: &str) -> Result<()> {
    let Some(count) = promised.filter(|it| number(it) != Some(found)) else { return Ok(()) };
    let cause = format!("{} promised, {found} found", plural(number(count).unwrap_or(0), noun));
    Err(InputError::new(cause).at(count.text).with_help("correct the number, or leave it out"))
}
