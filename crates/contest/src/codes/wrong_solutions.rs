//! Wrong solutions to the counting task. All but one print the right count of a changed game.

use puzzle_toolkit_core::{Budget, Graph, PuzzleSpace, Stop, count_shortest};
use puzzle_toolkit_mastermind::{Answer, Clue, Game};

use super::Codes;
use crate::task::{Task, WrongSolution};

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
        patches: &[("colours = COLOURS", "colours = COLOURS[:-1]")],
    },
    WrongSolution {
        name: "last-clue-only",
        description: "only the last clue used",
        can_matter: |task| *task.sizes().end() > 1,
        bait: Codes::bait,
        answer: |task, game, budget| task.answer(&task.game(game.clues().last().cloned()), budget),
        patches: &[("print(count(clues))", "print(count(clues[-1:]))")],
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
            "colours = COLOURS",
            "colours = {peg for guess, _, _ in clues for peg in guess}",
        )],
    },
];

/// A guess of one colour that earns nothing rules that colour out.
fn count_without(
    task: &Codes,
    game: &Game,
    is_out: impl Fn(u8) -> bool,
    budget: &Budget,
) -> Result<String, Stop> {
    let mut game = game.clone();
    for colour in (0..task.rules().colours() as u8).filter(|&colour| is_out(colour)) {
        let guess = task.code(&vec![colour; task.rules().length()]);
        // Only the limit on clues can refuse one.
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
