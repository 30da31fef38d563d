//! Shortest solutions: IDA* under tables that grow whenever searching has cost more than they would.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use puzzle_toolkit_core::{
    Budget, Effort, IdaStar, LowerBound, PuzzleSpace, SearchResult, Shortest, Stop, Undo,
    Unfinished, count_shortest_within,
};
use smallvec::SmallVec;

use crate::board::Board;
use crate::bounds::Bounds;
use crate::pruner::Pruner;
use crate::rules::{Rules, Step};

/// The work for the first tables, and the most for any. Each takes this many times the one before.
const FIRST_WORK: u64 = 1 << 10;
const MAX_WORK: u64 = 1 << 29;
const GROWTH: u64 = 4;
/// A node of the search costs about as much as this much work on a table.
const WORK_PER_NODE: u64 = 2;

/// What the searches of one puzzle share.
#[derive(Debug, Default)]
pub(crate) struct Tables {
    pruner: Option<Arc<Pruner>>,
    bounds: Option<Arc<Bounds>>,
    /// The nodes that were generated under those bounds.
    spent: u64,
}

/// A search for the shortest solutions of a board that has some.
pub(crate) struct Optimal<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) tables: &'a Mutex<Tables>,
    /// Whether the length of every solution is odd, if they all agree.
    pub(crate) is_odd: Option<bool>,
    pub(crate) effort: Effort,
    /// No solution is shorter.
    pub(crate) least: usize,
}

impl Optimal<'_> {
    fn tables(&self) -> MutexGuard<'_, Tables> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A shortest solution, unless that takes tables of more than `limit` work, or more nodes.
    pub(crate) fn solve(
        &mut self,
        board: &Board,
        limit: u64,
        budget: &Budget,
    ) -> Result<Option<Vec<Step>>, Unfinished> {
        self.deepen(board, limit, budget).map_err(|stop| Unfinished { stop, depth: self.least })
    }

    fn deepen(
        &mut self,
        board: &Board,
        limit: u64,
        budget: &Budget,
    ) -> Result<Option<Vec<Step>>, Stop> {
        let new_pruner = || Arc::new(Pruner::new(self.rules));
        let memory = budget.reserve(Pruner::bytes(self.rules))?;
        let pruner = Arc::clone(self.tables().pruner.get_or_insert_with(new_pruner));
        drop(memory);
        let mut most_work = limit.min(MAX_WORK);
        loop {
            let bounds = self.bounds(FIRST_WORK, budget)?;
            let next_work = bounds.perimeter.work_to_grow().map(|it| it.max(GROWTH * bounds.work));
            let next_work = next_work.filter(|&work| work <= most_work);
            let allowed = next_work
                .map_or(limit, |work| (work / WORK_PER_NODE).saturating_sub(self.tables().spent));
            let space = Guided { rules: self.rules, bounds: &bounds, pruner: &pruner };
            let start = Node {
                key: bounds.key(board),
                board: board.clone(),
                state: 0,
                is_odd: self.is_odd,
            };
            let (mut search, mut result) = (IdaStar::new(&space, start), Ok(SearchResult::Raised));
            let (mut latest, mut forecast) = (u64::MAX, 0);
            while result == Ok(SearchResult::Raised) {
                // An iteration that is too long to finish gets a short try, as it may end early.
                let (before, is_too_long) =
                    (search.nodes(), forecast > allowed && next_work.is_some());
                let nodes = allowed.saturating_sub(before) / if is_too_long { GROWTH } else { 1 };
                self.least = self.least.max(search.bound());
                result = search.deepen(nodes, budget);
                let nodes = search.nodes() - before;
                (latest, forecast) =
                    (nodes.max(1), search.nodes() + nodes.saturating_mul(nodes) / latest);
            }
            self.effort += search.effort();
            self.tables().spent += search.nodes();
            let work = match (result?.found(), next_work) {
                (None, Some(work)) => work,
                (found, _) => return Ok(found.map(|path| path.iter().map(|it| it.step).collect())),
            };
            match self.bounds(work, budget) {
                // Smaller tables find the same solution, only later.
                Err(Stop::Memory) => most_work = 0,
                built => drop(built?),
            }
        }
    }

    /// The latest bounds, which are built anew if they took less than `work`.
    fn bounds(&self, work: u64, budget: &Budget) -> Result<Arc<Bounds>, Stop> {
        if let Some(bounds) = self.tables().bounds.as_ref().filter(|it| it.work >= work) {
            return Ok(Arc::clone(bounds));
        }
        let (bounds, mut tables) =
            (Arc::new(Bounds::new(self.rules, work, budget)?), self.tables());
        (tables.bounds, tables.spent) = (Some(Arc::clone(&bounds)), 0);
        Ok(bounds)
    }

    /// Counts the solutions of `length`, which is the shortest.
    pub(crate) fn count(
        &self,
        board: &Board,
        length: usize,
        budget: &Budget,
    ) -> Result<Option<Shortest>, Stop> {
        let bounds = self.bounds(FIRST_WORK, budget)?;
        count_shortest_within(&Bounded(self.rules, &bounds), board.clone(), length, budget)
    }
}

/// The rules, for a depth-first search.
struct Guided<'a> {
    rules: &'a Rules,
    bounds: &'a Bounds,
    pruner: &'a Pruner,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Node {
    board: Board,
    key: u64,
    /// That of the pruner.
    state: u16,
    is_odd: Option<bool>,
}

/// A step, with the pruner's state and the perimeter's bound after it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Child {
    step: Step,
    state: u16,
    bound: u16,
}

/// `bound`, or one more if that has the wrong parity.
#[inline]
fn rounded(bound: usize, is_odd: Option<bool>) -> usize {
    bound + usize::from(is_odd == Some(bound.is_multiple_of(2)))
}

impl<'g> PuzzleSpace for Guided<'g> {
    type State = Node;
    type Move = Child;

    /// All the children's entries are fetched at once, so that their cache misses overlap.
    #[inline]
    fn moves<'a>(&'a self, node: &Node) -> impl Iterator<Item = Child> + use<'a, 'g> {
        let Self { rules, bounds, pruner } = self;
        let (mut children, mut keys) =
            (SmallVec::<[Child; 16]>::new(), SmallVec::<[u64; 16]>::new());
        let board = &node.board[..];
        let mut add = |step| {
            if let Some(state) = pruner.after(node.state, step) {
                let key = bounds.key_after(rules, board, node.key, step);
                bounds.perimeter.prefetch(key);
                keys.push(key);
                children.push(Child { step, state, bound: 0 });
            }
        };
        match rules.has_blank() {
            true => rules.moves(&node.board).for_each(add),
            false => rules.steps().for_each(&mut add),
        }
        for (child, &key) in children.iter_mut().zip(&keys) {
            child.bound = bounds.perimeter.distance(key) as u16;
        }
        children.into_iter()
    }

    fn apply(&self, node: &Node, child: Child) -> Node {
        self.advanced(node, child)
    }

    #[inline]
    fn is_goal(&self, node: &Node) -> bool {
        self.rules.is_goal(&node.board)
    }
}

impl Undo for Guided<'_> {
    /// The step, with the key and the state before it.
    type Trace = (Step, u64, u16);

    #[inline]
    fn advance(&self, node: &mut Node, Child { step, state, .. }: Child) -> Self::Trace {
        let trace = (step, node.key, node.state);
        let key = self.bounds.key_after(self.rules, &node.board, node.key, step);
        let (board, is_odd) = (self.rules.apply(&node.board, step), node.is_odd.map(|it| !it));
        *node = Node { board, key, state, is_odd };
        trace
    }

    #[inline]
    fn undo(&self, node: &mut Node, (step, key, state): Self::Trace) {
        self.rules.take_back(&mut node.board, step);
        (node.key, node.state, node.is_odd) = (key, state, node.is_odd.map(|it| !it));
    }
}

impl LowerBound for Guided<'_> {
    #[inline]
    fn lower_bound(&self, node: &Node) -> usize {
        rounded(self.bounds.of(&node.board, node.key), node.is_odd)
    }

    #[inline]
    fn lower_bound_after(&self, node: &Node, child: Child) -> Option<usize> {
        Some(rounded(child.bound.into(), node.is_odd.map(|it| !it)))
    }
}

/// The rules, for a search by layers.
struct Bounded<'a>(&'a Rules, &'a Bounds);

impl<'b> PuzzleSpace for Bounded<'b> {
    type State = Board;
    type Move = Step;

    fn moves<'a>(&'a self, board: &Board) -> impl Iterator<Item = Step> + use<'a, 'b> {
        self.0.moves(board)
    }

    fn apply(&self, board: &Board, step: Step) -> Board {
        self.0.apply(board, step)
    }

    fn is_goal(&self, board: &Board) -> bool {
        self.0.is_goal(board)
    }

    fn may_finish_within(&self, board: &Board, moves: usize) -> bool {
        self.1.of(board, self.1.key(board)) <= moves
    }

    fn heap_bytes(&self, board: &Board) -> usize {
        board.heap_bytes()
    }
}
