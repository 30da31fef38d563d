//! Any [`Controls`] in play: the move counter, the picked piece, hints and the solution.

use std::sync::Arc;

use puzzle_toolkit_core::{Budget, Direction, Random, limits};

use super::command::Command;
use super::game::{Change, Game, Reply};
use super::pointer::{Spot, carry, distance, line_of, shove_towards};
use super::session::Session;
use super::view::{Board, GridBoard, Motion, View, id_after};
use crate::error::Error;
use crate::puzzle::{Arrows, Controls, Instance, Interface, length};

/// The check that a new board is solvable gives up at this size, so that a game opens at once.
const CHECK_BYTES: usize = 16 << 20;

impl<P: Controls> Instance<P> {
    /// Begins a game in this position. New games come from the `seed`.
    pub fn play(&self, seed: u64) -> Result<Session, Error> {
        self.check_playable()?;
        Ok(Session::new(Solitaire::new(self.clone(), Random::new(seed))))
    }

    /// The same for a player who types no moves: hints are instructions, with no notation.
    pub fn play_by_hand(&self, seed: u64) -> Result<Session, Error> {
        self.check_playable()?;
        let game = Solitaire::new(self.clone(), Random::new(seed));
        Ok(Session::new(Solitaire { is_by_hand: true, ..game }))
    }

    /// Begins a game in a random solvable position that is like this one.
    pub fn play_shuffled(&self, seed: u64, budget: &Budget) -> Result<Session, Error> {
        self.check_playable()?;
        Ok(Session::new(Solitaire::shuffled(self, Random::new(seed), budget)?))
    }

    pub(super) fn check_playable(&self) -> Result<(), Error> {
        self.with_goal()?;
        let too_large =
            || Error::input(format!("play supports boards of up to {} cells", limits::PLAY_CELLS));
        (self.cells() <= limits::PLAY_CELLS).then_some(()).ok_or_else(too_large)
    }
}

/// What is left of a solution. Keeping to one makes hints lead somewhere even if it is not shortest.
#[derive(Clone)]
struct Plan<Step> {
    steps: Arc<[Step]>,
    done: usize,
    is_shortest: bool,
}

struct Solitaire<P: Controls> {
    board: Instance<P>,
    arrows: Arrows,
    picked: Option<usize>,
    /// The move of the latest hint, until one is made.
    hinted: Option<Motion>,
    moves: u64,
    last_step: Option<P::Move>,
    plan: Option<Plan<P::Move>>,
    random: Random,
    /// None until that has been looked into.
    is_hopeless: Option<bool>,
    is_by_hand: bool,
}

impl<P: Controls> Solitaire<P> {
    fn new(board: Instance<P>, random: Random) -> Self {
        let mut game = Self {
            arrows: board.puzzle().interface(board.position()).arrows,
            board,
            picked: None,
            hinted: None,
            moves: 0,
            last_step: None,
            plan: None,
            random,
            is_hopeless: None,
            is_by_hand: false,
        };
        game.pick(true);
        game
    }

    fn shuffled(model: &Instance<P>, mut random: Random, budget: &Budget) -> Result<Self, Error> {
        let position = model.puzzle().new_game(model.position(), &mut random, budget)?;
        Ok(Self { is_hopeless: Some(false), ..Self::new(model.at(position), random) })
    }

    fn interface(&self) -> Interface {
        self.board.puzzle().interface(self.board.position())
    }

    fn is_solved(&self) -> bool {
        self.board.puzzle().is_goal(self.board.position())
    }

    fn slide(&self, piece: usize, way: Direction) -> Option<P::Move> {
        self.board.puzzle().slide(self.board.position(), piece, way)
    }

    /// The pieces with their labels in reading order, from the one after the picked one.
    fn pieces_in_turn(&self) -> Vec<(usize, String)> {
        let mut seen = std::collections::HashSet::new();
        let squares = self.board.puzzle().grid(self.board.position()).into_iter().flatten();
        let mut pieces: Vec<_> = squares
            .filter_map(|square| {
                Some((square.id().filter(|&id| seen.insert(id))?, square.label().to_owned()))
            })
            .collect();
        let after =
            pieces.iter().position(|piece| Some(piece.0) == self.picked).map_or(0, |at| at + 1);
        pieces.rotate_left(after);
        pieces
    }

    /// Picks the next piece that can move, where the arrow keys need one picked.
    fn pick(&mut self, forwards: bool) {
        if self.arrows != Arrows::PickedPiece {
            return;
        }
        let mut others: Vec<_> = self.pieces_in_turn().into_iter().map(|piece| piece.0).collect();
        let present = others.pop();
        if !forwards {
            others.reverse();
        }
        let is_free =
            |&piece: &usize| Direction::ALL.iter().any(|&way| self.slide(piece, way).is_some());
        self.picked = others.into_iter().find(is_free).or(present);
    }

    /// Picks the piece that `step` moves.
    fn point_at(&mut self, step: P::Move) {
        self.picked = None;
        if self.arrows == Arrows::PickedPiece {
            self.picked = self.motion(&[step]).map(|motion| motion.piece);
        }
    }

    fn motion(&self, steps: &[P::Move]) -> Option<Motion> {
        Motion::of(self.board.puzzle(), self.board.position(), steps)
    }

    /// If the picked piece is stuck, one that can go that way is picked, but not moved.
    fn arrow(&mut self, way: Direction) -> Result<Reply, Error> {
        if let Some(step) = self.picked.and_then(|piece| self.slide(piece, way)) {
            return self.play(&[step], "");
        }
        let mut pieces = self.pieces_in_turn().into_iter();
        match pieces.find_map(|(piece, label)| Some((piece, label, self.slide(piece, way)?))) {
            None => Change::None.saying(format!("{} {way}.", self.interface().blocked)),
            Some((_, _, step)) if self.arrows == Arrows::AnyPiece => self.play(&[step], ""),
            Some((piece, label, _)) => {
                self.picked = Some(piece);
                Change::None.saying(format!("Picked {label}, which can go {way}: press again."))
            }
        }
    }

    /// A tap moves a piece that has one way to go, and picks one that has more. A tap on an empty
    /// cell calls the picked piece there.
    fn drag(&mut self, from: Spot, to: Spot) -> Result<Reply, Error> {
        let (puzzle, position) = (self.board.puzzle(), self.board.position());
        let grid = puzzle.grid(position);
        let Some(square) = grid.get(from.0).and_then(|row| row.get(from.1)) else {
            return Change::None.saying("");
        };
        let mut steps = match square.id() {
            Some(piece) if from == to => {
                let steps: Vec<_> =
                    Direction::ALL.iter().filter_map(|&way| self.slide(piece, way)).collect();
                if steps.len() > 1 {
                    self.picked = Some(piece);
                    return Change::None
                        .saying(format!("Picked {}: click where it should go.", square.label()));
                }
                steps
            }
            Some(_) => carry(puzzle, position, from, to),
            None => {
                let cells =
                    (0..grid.len()).flat_map(|row| (0..grid[row].len()).map(move |col| (row, col)));
                let held = cells.filter(|&(row, col)| {
                    self.picked.is_some() && grid[row][col].id() == self.picked
                });
                let Some(held) = held.min_by_key(|&cell| distance(cell, to)) else {
                    return Change::None.saying("");
                };
                carry(puzzle, position, held, to)
            }
        };
        if steps.is_empty() && self.arrows == Arrows::AnyPiece {
            steps = shove_towards(puzzle, position, from, to);
        }
        if steps.is_empty() {
            Change::None.saying("The way is blocked.")
        } else {
            self.play(&steps, "")
        }
    }

    fn play(&mut self, steps: &[P::Move], message: &str) -> Result<Reply, Error> {
        let line = line_of(self.board.puzzle(), self.board.position(), steps);
        self.hinted = None;
        for &step in steps {
            self.point_at(step);
            self.picked = self
                .picked
                .map(|id| id_after(self.board.puzzle(), self.board.position(), id, step));
            self.board.make(&[step]);
            let continues = |before| self.board.puzzle().continues(before, step);
            self.moves += u64::from(!self.last_step.replace(step).is_some_and(continues));
            self.plan.take_if(|plan| plan.steps.get(plan.done) != Some(&step));
            self.plan.iter_mut().for_each(|plan| plan.done += 1);
        }
        if self.is_solved() {
            let moves = self.board.puzzle().count(self.moves);
            return Reply::moved(line, format!("{message}Solved in {moves}!"));
        }
        Reply::moved(line, message.trim_end())
    }

    /// The steps of the next move of a solution, that move in words, and how far the goal is.
    fn next_move(&mut self, budget: &Budget) -> Result<(Vec<P::Move>, String, String), Error> {
        if self.is_solved() {
            return Err(Error::input("it is solved already"));
        }
        let (puzzle, position) = (self.board.puzzle(), self.board.position());
        let plan = match &mut self.plan {
            Some(plan) => plan,
            none => {
                let route = puzzle.guide(position, budget)?;
                let mut route = route.ok_or(Error::input("this position cannot be solved"))?;
                let steps = route.steps()?;
                let is_shortest = length(puzzle, &steps) <= route.lower_bound;
                none.insert(Plan { steps: steps.into(), done: 0, is_shortest })
            }
        };
        let steps = &plan.steps[plan.done..];
        let bound = if plan.is_shortest { "" } else { " at most" };
        let distance = format!("The goal is{bound} {} away.", puzzle.count(length(puzzle, steps)));
        let first = steps.chunk_by(|&before, &step| puzzle.continues(before, step)).next();
        let first = first.expect("an unsolved position needs a move");
        let describe = if self.is_by_hand { P::instruction } else { P::describe };
        Ok((first.to_vec(), describe(puzzle, position, first), distance))
    }
}

impl<P: Controls> Game for Solitaire<P> {
    fn copy(&self) -> Box<dyn Game> {
        let (board, plan, random) = (self.board.clone(), self.plan.clone(), self.random.clone());
        Box::new(Self { board, plan, random, hinted: self.hinted.clone(), ..*self })
    }

    fn view(&self) -> View {
        let (puzzle, position, is_over) =
            (self.board.puzzle(), self.board.position(), self.is_solved());
        let next = self.hinted.clone();
        View {
            title: self.interface().heading,
            status: format!(
                "{}{}",
                puzzle.count(self.moves),
                if is_over {
                    ", solved"
                } else if self.is_hopeless == Some(true) {
                    ", unsolvable"
                } else {
                    ""
                }
            ),
            moves: self.moves as usize,
            prompt: if is_over { "Type new or quit:" } else { "Your move:" }.to_owned(),
            is_secret: false,
            is_over,
            has_arrows: self.arrows != Arrows::Unused,
            board: Board::Grid(GridBoard { next, ..GridBoard::of(puzzle, position, self.picked) }),
        }
    }

    fn describe(&self) -> String {
        format!("{:#}\n", self.board)
    }

    fn instructions(&self, has_keys: bool) -> String {
        let Interface { key_help, typing_help, .. } = self.interface();
        if has_keys { key_help } else { typing_help }
    }

    fn is_move(&self, text: &str) -> bool {
        self.board.puzzle().read_steps(self.board.position(), text).is_ok()
    }

    fn knows(&self, command: &Command) -> bool {
        !matches!(command, Command::Count | Command::Deduce)
    }

    fn act(&mut self, command: Command, budget: &Budget) -> Result<Reply, Error> {
        match command {
            Command::Enter(text) => {
                self.play(&self.board.puzzle().read_steps(self.board.position(), &text)?, "")
            }
            Command::Arrow(way) => self.arrow(way),
            Command::Drag(from, to) => self.drag(from, to),
            Command::PickNext | Command::PickPrevious => {
                self.pick(command == Command::PickNext);
                Change::None.saying("")
            }
            Command::Hint => {
                let (steps, name, distance) = self.next_move(budget)?;
                self.point_at(steps[0]);
                self.hinted = self.motion(&steps);
                Change::None.saying(format!("Hint: {name}. {distance}"))
            }
            Command::Advance | Command::Solve => {
                let (steps, name, _) = self.next_move(budget)?;
                let message = if self.is_by_hand { "".into() } else { format!("Moved {name}. ") };
                self.play(&steps, &message)
            }
            Command::New => {
                let game = Self::shuffled(&self.board, self.random.clone(), budget)?;
                *self = Self { is_by_hand: self.is_by_hand, ..game };
                Change::NewGame.saying("A new game.")
            }
            _ => Change::None.saying(""),
        }
    }

    fn must_think(&self) -> bool {
        self.is_hopeless.is_none() && !self.is_solved()
    }

    fn think(&mut self, budget: &Budget) -> Result<Reply, Error> {
        let brief = budget.clone().with_memory_allowance(CHECK_BYTES);
        let is_hopeless =
            self.board.puzzle().is_solvable(self.board.position(), &brief) == Ok(false);
        self.is_hopeless = Some(is_hopeless);
        Change::None.saying(if is_hopeless {
            "This board cannot be solved, whatever the moves."
        } else {
            ""
        })
    }
}
