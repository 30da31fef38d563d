//! Mastermind as a [`PuzzleSpace`]: a move fills in a peg, and each code that fits is a path.

use puzzle_toolkit_core::{Graph, PuzzleSpace, Solvability};

use crate::Game;
use crate::code::{Histogram, members};
use crate::count::problem::Problem;

/// The secrets of a game, filled in from the left. A move is the colour of the next peg.
///
/// ```
/// use puzzle_toolkit_core::{Budget, count_shortest};
/// use puzzle_toolkit_mastermind::{CodeSpace, Game, Rules};
///
/// let game = Game::read(&Rules::new(4, "MZBSPD".parse()?)?, "ZPMD 2 1; PMDB 1 3")?.game;
/// let space = CodeSpace::new(&game);
/// let paths = count_shortest(&space, space.start(), &Budget::unlimited())?.unwrap();
/// assert_eq!(paths.count, 2u8.into());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct CodeSpace {
    problem: Problem,
    caps: Histogram,
}

/// The constraints that remain on a partly filled secret. Prefixes with equal constraints are one
/// state.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Demands {
    filled: u8,
    /// The pegs so far of each colour, counted as far as it matters.
    used: Histogram,
    /// The black pegs that each clue still needs, then its black and white ones.
    needs: Box<[u8]>,
}

impl CodeSpace {
    /// The space of `game`.
    pub fn new(game: &Game) -> Self {
        Self::of(Problem::new(game))
    }

    pub(crate) fn of(problem: Problem) -> Self {
        Self { caps: problem.caps(), problem }
    }

    /// The state with no peg filled in.
    pub fn start(&self) -> Demands {
        let blacks = self.problem.blacks.iter().map(|clue| clue.need);
        let needs = blacks.chain(self.problem.shared.iter().map(|clue| clue.need)).collect();
        Demands { filled: 0, used: [0; _], needs }
    }

    /// For each need, whether a peg of `colour` goes towards it.
    fn gains(&self, state: &Demands, colour: u8) -> impl Iterator<Item = u8> {
        let (place, used) = (usize::from(state.filled), state.used[usize::from(colour)]);
        let blacks = self.problem.blacks.iter().map(move |clue| clue.guess[place] == colour);
        let shared =
            self.problem.shared.iter().map(move |clue| clue.pegs[usize::from(colour)] > used);
        blacks.chain(shared).map(u8::from)
    }

    fn open_places(&self, state: &Demands) -> u8 {
        self.problem.len() as u8 - state.filled
    }
}

impl PuzzleSpace for CodeSpace {
    type State = Demands;
    type Move = u8;

    const GRAPH: Graph = Graph::Layered;

    fn moves<'a>(&'a self, state: &Demands) -> impl Iterator<Item = u8> + use<'a> {
        let open = self.open_places(state);
        let is_legal = |&colour: &u8| {
            let index = usize::from(colour);
            let can_be_met = |(gain, &need): (u8, &u8)| need >= gain && need - gain < open;
            (!self.problem.is_limited(index) || state.used[index] < self.caps[index])
                && self.gains(state, colour).zip(&state.needs).all(can_be_met)
        };
        let allowed = self.problem.allowed.get(usize::from(state.filled)).copied().unwrap_or(0);
        members(members(allowed).filter(is_legal).map(|colour| 1 << colour).sum())
    }

    fn apply(&self, state: &Demands, colour: u8) -> Demands {
        let needs = self.gains(state, colour).zip(&state.needs).map(|(gain, need)| need - gain);
        let (mut used, index) = (state.used, usize::from(colour));
        used[index] = self.caps[index].min(used[index] + 1);
        Demands { filled: state.filled + 1, used, needs: needs.collect() }
    }

    fn is_goal(&self, state: &Demands) -> bool {
        self.open_places(state) == 0 && state.needs.iter().all(|&need| need == 0)
    }

    fn solvability(&self, state: &Demands) -> Solvability {
        match state.needs.iter().any(|&need| need > self.open_places(state)) {
            true => Solvability::Unsolvable,
            false => Solvability::Unknown,
        }
    }

    fn heap_bytes(&self, state: &Demands) -> usize {
        // An allocator's smallest block and its header.
        state.needs.len().next_multiple_of(16) + 16
    }
}
