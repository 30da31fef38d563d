//! What tiles and blocks share in play: the move counter, hints, and the solution.

use std::sync::Arc;

use puzzle_toolkit_core::{Budget, Random};
use puzzle_toolkit_fifteen::Direction;
use ratatui::layout::Size;

use super::game::{Action, Change, Drawing, Game, Reply};
use crate::failure::Failure;

/// A position of a sliding puzzle.
pub(super) trait Slider: Clone + Send + 'static {
    /// One piece, one cell.
    type Step: Clone + PartialEq + Send + Sync;

    fn title(&self) -> String;
    fn instructions(&self, has_keys: bool) -> String;
    fn draw(&self, room: Size) -> Drawing;
    fn describe(&self) -> String;
    fn is_solved(&self) -> bool;

    /// `3 moves`.
    fn count(&self, moves: usize) -> String;
    /// What `step` adds to the count, after `previous`.
    fn cost(&self, _previous: Option<&Self::Step>, _step: &Self::Step) -> usize {
        1
    }
    /// The move that `steps` make from here, in words.
    fn name(&self, steps: &[Self::Step]) -> String;

    /// The steps of typed moves.
    fn read(&self, text: &str) -> Result<Vec<Self::Step>, Failure>;
    /// The step that an arrow key asks for, or else what to tell the player.
    fn arrow(&mut self, direction: Direction) -> Result<Self::Step, String>;
    /// Picks the next piece that can move, where the arrow keys need one picked.
    fn select(&mut self, _forwards: bool) {}
    /// Picks the piece of `step`.
    fn point_at(&mut self, _step: &Self::Step) {}
    fn make(&mut self, step: &Self::Step) -> Result<(), Failure>;

    fn solve(&self, budget: &Budget) -> Result<Option<Route<Self::Step>>, Failure>;
    /// A new position that is solvable, and not solved if that can be helped.
    fn shuffled(&self, random: &mut Random, budget: &Budget) -> Result<Self, Failure>;
}

/// What is left of a solution. Keeping to one makes hints lead somewhere even if it is not shortest.
#[derive(Clone)]
pub(super) struct Route<Step> {
    steps: Arc<[Step]>,
    done: usize,
    is_shortest: bool,
}

impl<Step> Route<Step> {
    pub(super) fn new(steps: Vec<Step>, is_shortest: bool) -> Self {
        Self { steps: steps.into(), done: 0, is_shortest }
    }
}

#[derive(Clone)]
pub(super) struct Sliding<P: Slider> {
    position: P,
    moves: usize,
    last_step: Option<P::Step>,
    route: Option<Route<P::Step>>,
    random: Random,
}

impl<P: Slider> Sliding<P> {
    pub(super) fn new(position: P, random: Random) -> Self {
        Self { position, moves: 0, last_step: None, route: None, random }
    }

    fn play(&mut self, steps: &[P::Step], message: &str) -> Result<Reply, Failure> {
        for step in steps {
            self.position.make(step)?;
            self.moves += self.position.cost(self.last_step.as_ref(), step);
            self.last_step = Some(step.clone());
            self.route.take_if(|route| route.steps.get(route.done) != Some(step));
            self.route.iter_mut().for_each(|route| route.done += 1);
        }
        match self.position.is_solved() {
            true => Change::Move
                .saying(format!("{message}Solved in {}!", self.position.count(self.moves))),
            false => Change::Move.saying(message.trim_end()),
        }
    }

    /// The steps of the next move of a solution, and how far the goal is.
    fn next_move(&mut self, budget: &Budget) -> Result<(Vec<P::Step>, String), Failure> {
        if self.position.is_solved() {
            return Err(Failure::usage("it is solved already"));
        }
        let route = match &mut self.route {
            Some(route) => route,
            none => {
                let unsolvable = || Failure::usage("this position cannot be solved");
                none.insert(self.position.solve(budget)?.ok_or_else(unsolvable)?)
            }
        };
        let steps = &route.steps[route.done..];
        let costs = || steps.windows(2).map(|pair| self.position.cost(Some(&pair[0]), &pair[1]));
        let distance = self.position.count(1 + costs().sum::<usize>());
        let bound = if route.is_shortest { "" } else { " at most" };
        let length = 1 + costs().take_while(|&cost| cost == 0).count();
        Ok((steps[..length].to_vec(), format!("The goal is{bound} {distance} away.")))
    }
}

impl<P: Slider> Game for Sliding<P> {
    const SLIDES: bool = true;

    fn title(&self) -> String {
        self.position.title()
    }

    fn status(&self) -> String {
        let solved = if self.is_over() { ", solved" } else { "" };
        format!("{}{solved}", self.position.count(self.moves))
    }

    fn prompt(&self) -> String {
        if self.is_over() { "Type new or quit:" } else { "Your move:" }.to_owned()
    }

    fn is_over(&self) -> bool {
        self.position.is_solved()
    }

    fn instructions(&self, has_keys: bool) -> String {
        self.position.instructions(has_keys)
    }

    fn draw(&self, room: Size) -> Drawing {
        self.position.draw(room)
    }

    fn describe(&self) -> String {
        self.position.describe()
    }

    fn is_move(&self, _: &str) -> bool {
        false
    }

    fn act(&mut self, action: Action, budget: &Budget) -> Result<Reply, Failure> {
        match action {
            Action::Enter(text) => self.play(&self.position.read(&text)?, ""),
            Action::Arrow(direction) => match self.position.arrow(direction) {
                Ok(step) => self.play(&[step], ""),
                Err(message) => Change::None.saying(message),
            },
            Action::Select { forwards } => {
                self.position.select(forwards);
                Change::None.saying("")
            }
            Action::Hint => {
                let (steps, distance) = self.next_move(budget)?;
                self.position.point_at(&steps[0]);
                Change::None.saying(format!("Hint: {}. {distance}", self.position.name(&steps)))
            }
            Action::Advance => {
                let steps = self.next_move(budget)?.0;
                self.play(&steps, &format!("Moved {}. ", self.position.name(&steps)))
            }
            Action::New => {
                let position = self.position.shuffled(&mut self.random, budget)?;
                *self = Self::new(position, self.random.clone());
                Change::NewGame.saying("A new game.")
            }
            Action::Count | Action::Think => Change::None.saying(""),
        }
    }
}

pub(super) fn way(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left => "left",
        Direction::Right => "right",
    }
}
