//! Wrong solutions to the counting task. Most print the right count of a changed game.

use puzzle_toolkit_core::{Budget, Graph, PuzzleSpace, Stop, count_shortest};
use puzzle_toolkit_mastermind::{Answer, Clue, Game};

use super::rules::Codes;
use crate::task::{Request, Task, WrongSolution};

const PRINT: &str = "print(count(rules, clues))";

pub(super) const WRONG_SOLUTIONS: &[WrongSolution<Codes>] = &[
    WrongSolution {
        name: "whites-per-peg",
        description: "whites counted once for each matching peg of the guess",
        can_matter: |task| !task.rules().black_only() && task.rules().repeats(),
        bait: Codes::bait,
        answer: |_, game, budget| {
            let start = (0, 0, game.clues().iter().map(|clue| clue.answer.black).collect());
            let paths = count_shortest(&WhitesPerPeg(game), start, budget)?;
            Ok(paths.map(|paths| paths.count).unwrap_or_default().to_string())
        },
        patches: &[
            ("min(asked, held) for", "asked if held else 0 for"),
            ("0 <= gap <= left", "gap == 0 or left > 0"),
        ],
    },
    WrongSolution {
        name: "whites-with-blacks",
        description: "whites that include the blacks",
        can_matter: |task| !task.rules().black_only(),
        bait: Codes::bait,
        answer: |task, game, budget| {
            let misread = |Clue { guess, answer }: &Clue| {
                let white = answer.white.checked_sub(answer.black)?;
                Some(Clue { guess: guess.clone(), answer: Answer { white, ..*answer } })
            };
            let clues: Option<Vec<_>> = game.clues().iter().map(misread).collect();
            clues.map_or(Ok("0".to_owned()), |clues| task.answer(&task.game(clues), budget))
        },
        patches: &[("colours], black + white)", "colours], white)")],
    },
    WrongSolution {
        name: "no-repeats",
        description: "secrets assumed free of repeats",
        can_matter: |task| task.rules().repeats(),
        bait: Codes::bait,
        answer: |task, game, budget| {
            let rules = task.rules().clone().with_repeats(false);
            let game = rules.and_then(|rules| Game::with_clues(rules, game.clues().to_vec()));
            game.map_or(Ok("0".to_owned()), |game| task.answer(&game, budget))
        },
        patches: &[("REPEATS = True", "REPEATS = False")],
    },
    WrongSolution {
        name: "colour-left-out",
        description: "a colour left out",
        can_matter: |_| true,
        bait: Codes::bait,
        answer: |task, game, budget| {
            count_without(
                task,
                game,
                |colour| usize::from(colour) + 1 == task.rules().colours(),
                budget,
            )
        },
        patches: &[("colours = rules.colours", "colours = rules.colours[:-1]")],
    },
    WrongSolution {
        name: "last-clue-only",
        description: "only the last clue used",
        can_matter: |task| *task.sizes().end() > 1,
        bait: Codes::bait,
        answer: |task, game, budget| task.answer(&task.game(game.clues().last().cloned()), budget),
        patches: &[(PRINT, "print(count(rules, clues[-1:]))")],
    },
    WrongSolution {
        name: "seen-colours-only",
        description: "only the colours seen in guesses tried",
        can_matter: |task| task.rules().repeats() || task.rules().colours() > task.rules().length(),
        bait: Codes::bait,
        answer: |task, game, budget| {
            let is_unseen = |c| game.clues().iter().all(|clue| !clue.guess.pegs().contains(&c));
            count_without(task, game, is_unseen, budget)
        },
        patches: &[(
            "colours = rules.colours",
            "colours = sorted({peg for guess, _, _ in clues for peg in guess})",
        )],
    },
    WrongSolution {
        name: "clue-limit",
        description: "room for one clue too few",
        can_matter: |task| *task.sizes().end() > 1,
        bait: |task, request| match *request.sizes.end() {
            most if most == *task.sizes().end() => task.depending_on(most - 1, request),
            _ => Ok(None),
        },
        answer: |task, game, budget| {
            let read = game.clues().iter().take(task.sizes().end() - 1);
            task.answer(&task.game(read.cloned()), budget)
        },
        patches: &[(
            PRINT,
            "most = min(top for its, _, top in SUBTASKS if its.stated == stated and top >= len(clues))
    print(count(rules, clues[: most - 1]))",
        )],
    },
    WrongSolution {
        name: "first-code-missed",
        description: "a loop that starts after the first code",
        can_matter: |task| is_plain_secret(task, 0),
        bait: |task, request| task.all_of(0, request),
        answer: |task, game, budget| count_but(task, game, 0, budget),
        patches: &[(
            PRINT,
            "missed = rules.colours[0]
    fits = all((guess.count(missed), 0) == (b, w) for guess, b, w in clues)
    print(count(rules, clues) - fits)",
        )],
    },
    WrongSolution {
        name: "last-code-missed",
        description: "a loop that ends before the last code",
        can_matter: |task| is_plain_secret(task, task.rules().colours() - 1),
        bait: |task, request| task.all_of(task.rules().colours() - 1, request),
        answer: |task, game, budget| count_but(task, game, task.rules().colours() - 1, budget),
        patches: &[(
            PRINT,
            "missed = rules.colours[-1]
    fits = all((guess.count(missed), 0) == (b, w) for guess, b, w in clues)
    print(count(rules, clues) - fits)",
        )],
    },
    WrongSolution {
        name: "overflow-32",
        description: "the count kept in 32 bits",
        can_matter: |task| task.rules().secrets().bits() > 32,
        bait: overflow_bait,
        answer: |task, game, budget| Ok((low_bits(&task.answer(game, budget)?) as u32).to_string()),
        patches: &[(PRINT, "print(count(rules, clues) % 2**32)")],
    },
    WrongSolution {
        name: "overflow-64",
        description: "the count kept in 64 bits",
        can_matter: |task| task.rules().secrets().bits() > 64,
        bait: overflow_bait,
        answer: |task, game, budget| Ok(low_bits(&task.answer(game, budget)?).to_string()),
        patches: &[(PRINT, "print(count(rules, clues) % 2**64)")],
    },
];

/// A test with a count too big for an integer type. The clue that tells least leaves the most
/// codes, so if two tries at that fail, more will not help.
fn overflow_bait(task: &Codes, request: &mut Request<'_>) -> Result<Option<Game>, Stop> {
    if request.index < 2 { task.most_left(request) } else { Ok(None) }
}

/// A decimal number modulo 2 to the 64.
fn low_bits(digits: &str) -> u64 {
    digits.bytes().fold(0, |low, digit| low.wrapping_mul(10).wrapping_add((digit - b'0').into()))
}

fn is_plain_secret(task: &Codes, colour: usize) -> bool {
    task.rules().repeats() && task.rules().not_first() != Some(colour as u8)
}

/// The count without the code that has only this colour.
fn count_but(task: &Codes, game: &Game, colour: usize, budget: &Budget) -> Result<String, Stop> {
    Ok((game.count(budget)? - u8::from(game.fits(&task.plain(colour)))).to_string())
}

/// A guess of one colour that earns nothing rules that colour out.
fn count_without(
    task: &Codes,
    game: &Game,
    is_out: impl Fn(u8) -> bool,
    budget: &Budget,
) -> Result<String, Stop> {
    let mut game = game.clone();
    for colour in (0..task.rules().colours() as u8).filter(|&colour| is_out(colour)) {
        let guess = task.plain(colour.into());
        // This fails only if the game already has the most clues that any may have.
        game.push(Clue { guess, answer: Answer { black: 0, white: 0 } })
            .map_err(|_| Stop::Memory)?;
    }
    task.answer(&game, budget)
}

/// Secrets filled in from the left, where a peg of a guess scores if its colour is there at all.
struct WhitesPerPeg<'a>(&'a Game);

/// The places filled, the set of guessed colours among them, and the blacks still needed.
type Partial = (usize, u64, Vec<u8>);

impl<'g> PuzzleSpace for WhitesPerPeg<'g> {
    type State = Partial;
    type Move = u8;

    const GRAPH: Graph = Graph::Layered;

    fn moves<'a>(&'a self, (place, _, needs): &Partial) -> impl Iterator<Item = u8> + use<'a, 'g> {
        let (rules, clues) = (self.0.rules(), self.0.clues());
        let fits = |&colour: &u8| {
            *place < rules.length()
                && (*place > 0 || rules.not_first() != Some(colour))
                && clues.iter().zip(needs).all(|(clue, need)| {
                    let rest = need.checked_sub(u8::from(clue.guess.pegs()[*place] == colour));
                    rest.is_some_and(|rest| usize::from(rest) < rules.length() - place)
                })
        };
        (0..rules.colours() as u8).filter(fits).collect::<Vec<_>>().into_iter()
    }

    fn apply(&self, (place, held, needs): &Partial, colour: u8) -> Partial {
        let guesses = || self.0.clues().iter().map(|clue| clue.guess.pegs());
        let is_guessed = guesses().any(|guess| guess.contains(&colour));
        let rest =
            guesses().zip(needs).map(|(guess, need)| need - u8::from(guess[*place] == colour));
        (place + 1, held | u64::from(is_guessed) << colour, rest.collect())
    }

    fn is_goal(&self, (place, held, _): &Partial) -> bool {
        *place == self.0.rules().length()
            && self.0.clues().iter().all(|Clue { guess, answer }| {
                let scoring = guess.pegs().iter().filter(|&&peg| held >> peg & 1 == 1);
                scoring.count() == usize::from(answer.black + answer.white)
            })
    }

    fn heap_bytes(&self, state: &Partial) -> usize {
        state.2.len() + 32
    }
}
