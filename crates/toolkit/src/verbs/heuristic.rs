//! The informed searches under a heuristic of the caller's own, for any puzzle.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use puzzle_toolkit_core::{
    Algorithm, Budget, Effort, IdaStar, LowerBound, PuzzleSpace, Setting, Solvability, Undo,
    a_star, greedy, limits,
};

use crate::error::Error;
use crate::puzzle::{Instance, Presentation};

/// The steps that a search found and its work, or `None` if there is no solution.
pub type Found<Step> = Option<(Vec<Step>, Effort)>;

type Heuristic<'a, P> = &'a (dyn Fn(Instance<P>) -> Result<f64, Error> + Sync);

impl<P: Presentation> Instance<P> {
    /// Searches under `heuristic`, which estimates the moves from a position to the goal. It runs on the
    /// calling thread, and ends at the first error.
    ///
    /// An estimate is rounded up, and may be from 0 to [`limits::ESTIMATE`]. Infinity counts as that.
    pub fn search(
        &self,
        algorithm: Algorithm,
        heuristic: Heuristic<'_, P>,
        budget: &Budget,
    ) -> Result<Found<P::Move>, Error> {
        if self.with_goal()?.solvability(self.position()) == Solvability::Unsolvable {
            return Ok(None);
        }
        let space = Guided { model: self, heuristic, budget, failure: OnceLock::new() };
        let (mut at, mut effort) = (space.node(self.position().clone()), Effort::default());
        let path = match algorithm {
            Algorithm::AStar => {
                a_star(&space, at.clone(), &mut effort, budget).map_err(|it| it.stop)
            }
            Algorithm::Greedy => greedy(&space, at.clone(), &mut effort, budget),
            Algorithm::IdaStar => {
                let mut search = IdaStar::new(&space, at.clone()).unshared();
                let path = search.run(budget);
                effort = search.effort();
                path
            }
            Algorithm::BreadthFirst | Algorithm::Bidirectional => {
                return Err(Error::input(format!("{algorithm} takes no heuristic"))
                    .with_advice("give " + Setting::new("search").to(Algorithm::AStar)));
            }
        };
        if let Some(error) = space.failure.get() {
            return Err(error.clone());
        }
        let Some(path) = path? else { return Ok(None) };
        let mut steps = Vec::new();
        for number in path {
            steps.extend(space.steps(&at, number));
            at = space.apply(&at, number);
        }
        Ok(Some((steps, effort)))
    }
}

/// A puzzle whose moves are whole ones, numbered as [`Presentation::for_each_move`] lists them.
struct Guided<'a, P: Presentation> {
    model: &'a Instance<P>,
    heuristic: Heuristic<'a, P>,
    budget: &'a Budget,
    /// After an error there are no more moves, so the search soon ends.
    failure: OnceLock<Error>,
}

#[derive(Clone)]
struct Node<State> {
    position: State,
    canonical: Option<State>,
    /// The nodes that a depth-first search came through.
    trail: Vec<Self>,
}

impl<State> Node<State> {
    fn key(&self) -> &State {
        self.canonical.as_ref().unwrap_or(&self.position)
    }
}

impl<State: Eq> PartialEq for Node<State> {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl<State: Eq> Eq for Node<State> {}

impl<State: Hash> Hash for Node<State> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key().hash(hasher);
    }
}

impl<P: Presentation> Guided<'_, P> {
    fn puzzle(&self) -> &P {
        self.model.puzzle()
    }

    fn node(&self, position: P::State) -> Node<P::State> {
        Node { canonical: self.puzzle().canonical(&position), position, trail: Vec::new() }
    }

    fn after(&self, from: &Node<P::State>, steps: &[P::Move]) -> Node<P::State> {
        let mut position = from.position.clone();
        steps.iter().for_each(|&step| self.puzzle().make(&mut position, step));
        self.node(position)
    }

    fn steps(&self, from: &Node<P::State>, number: usize) -> Vec<P::Move> {
        let (mut numbers, mut found) = (0.., Vec::new());
        self.puzzle().for_each_move(&from.position, |steps| {
            if numbers.next() == Some(number) {
                found = steps.to_vec();
            }
        });
        found
    }

    fn estimate(&self, position: &P::State) -> Result<usize, Error> {
        // One call may take far longer than the search expects of a node.
        self.budget.check()?;
        match (self.heuristic)(self.model.at(position.clone()))? {
            f64::INFINITY => Ok(limits::ESTIMATE),
            moves if (0.0..=limits::ESTIMATE as f64).contains(&moves) => Ok(moves.ceil() as usize),
            other => Err(Error::input(format!("the heuristic gave {other:?}")).with_advice(
                format!("it must give a number of moves from 0 to {}", limits::ESTIMATE),
            )),
        }
    }
}

impl<'g, P: Presentation> PuzzleSpace for Guided<'g, P> {
    type State = Node<P::State>;
    type Move = usize;

    fn moves<'a>(&'a self, from: &Self::State) -> impl Iterator<Item = usize> + use<'a, 'g, P> {
        let mut count = 0;
        self.puzzle().for_each_move(&from.position, |_| count += 1);
        0..if self.failure.get().is_none() { count } else { 0 }
    }

    fn apply(&self, from: &Self::State, number: usize) -> Self::State {
        self.after(from, &self.steps(from, number))
    }

    fn for_each_successor(&self, from: &Self::State, mut visit: impl FnMut(Self::State)) {
        if self.failure.get().is_none() {
            self.puzzle().for_each_move(&from.position, |steps| visit(self.after(from, steps)));
        }
    }

    fn is_goal(&self, node: &Self::State) -> bool {
        self.failure.get().is_none() && self.puzzle().is_goal(&node.position)
    }

    fn heap_bytes(&self, node: &Self::State) -> usize {
        self.puzzle().heap_bytes(&node.position) * (1 + usize::from(node.canonical.is_some()))
    }
}

impl<P: Presentation> Undo for Guided<'_, P> {
    /// The move that leads back, if there is one.
    type Trace = Option<usize>;

    fn advance(&self, node: &mut Self::State, number: usize) -> Option<usize> {
        let after = self.apply(node, number);
        let (mut numbers, mut back) = (0.., None);
        self.for_each_successor(&after, |next| {
            back = back.or(numbers.next().filter(|_| next == *node))
        });
        let mut before = std::mem::replace(node, after);
        node.trail = std::mem::take(&mut before.trail);
        node.trail.push(before);
        back
    }

    fn undo(&self, node: &mut Self::State, _: Option<usize>) {
        let mut trail = std::mem::take(&mut node.trail);
        *node = trail.pop().expect("it has advanced");
        node.trail = trail;
    }

    fn turns_back(&self, back: Option<usize>, number: usize) -> bool {
        back == Some(number)
    }
}

impl<P: Presentation> LowerBound for Guided<'_, P> {
    fn lower_bound(&self, node: &Self::State) -> usize {
        if self.failure.get().is_some() || self.is_goal(node) {
            return 0;
        }
        self.estimate(&node.position).unwrap_or_else(|error| {
            _ = self.failure.set(error);
            0
        })
    }
}
