//! The scheduler of parallel IDA*: the subtrees of one iteration, shared between threads.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::SeqCst};

use crate::{Budget, Stop, parallel};

/// The nodes per check of the budget and of the other threads' results.
const NODES_PER_CHECK: u64 = 1 << 11;

/// One iteration of IDA*, for [`IdaStar`](crate::IdaStar) and for a puzzle's own kernel.
///
/// Threads take the subtrees in order. The results and the node count are those of one thread that
/// searches them in turn, up to the first with a solution.
#[derive(Debug)]
pub struct Iteration<'a> {
    budget: &'a Budget,
    stage: String,
    max_nodes: u64,
    nodes: u64,
}

/// What the search of one subtree tells its [`Iteration`].
#[derive(Debug)]
pub struct Subtree<'a> {
    iteration: &'a Iteration<'a>,
    shared: &'a Shared,
    number: usize,
    /// Earlier subtrees have generated at least this many nodes.
    nodes_before: u64,
    nodes: u64,
    /// The part of `nodes` that is in the shared total.
    published: u64,
}

#[derive(Debug)]
struct Shared {
    nodes: AtomicU64,
    taken: AtomicUsize,
    /// The first subtree with a solution. Later ones stop; earlier ones go on, and may replace it.
    winner: AtomicUsize,
}

impl<'a> Iteration<'a> {
    /// The iteration for paths of `bound` moves, which gives up after `max_nodes`.
    pub fn new(bound: usize, max_nodes: u64, budget: &'a Budget) -> Self {
        Self { budget, stage: format!("trying {bound} moves"), max_nodes, nodes: 0 }
    }

    /// The nodes generated so far. Work that other threads did in vain is left out. A count above
    /// `max_nodes` means that it gave up, and that its results are incomplete.
    pub fn nodes(&self) -> u64 {
        // How far the threads ran past the limit is a matter of timing.
        self.nodes.min(self.max_nodes.saturating_add(1))
    }

    /// Calls `search` on the subtree of each of `roots`, on a thread for each of `workers`, which
    /// are their scratch space. The results are in order, and end with the first that has
    /// [solved](Subtree::solved) the puzzle.
    pub fn search<Worker: Send, Root: Sync, Outcome: Send>(
        &mut self,
        workers: &mut [Worker],
        roots: &[Root],
        search: impl Fn(&mut Worker, &Root, &mut Subtree<'_>) -> Result<Outcome, Stop> + Sync,
    ) -> Result<Vec<Outcome>, Stop> {
        self.budget.check()?;
        let shared =
            &Shared { nodes: self.nodes.into(), taken: 0.into(), winner: usize::MAX.into() };
        let iteration = &*self;
        let work = |worker: &mut Worker| -> Result<_, Stop> {
            let mut results = Vec::new();
            loop {
                // The total is read before the subtree's number is taken, so it includes no nodes
                // of later subtrees.
                let nodes_before = shared.nodes.load(SeqCst);
                let number = shared.taken.fetch_add(1, SeqCst);
                let mut subtree =
                    Subtree { iteration, shared, number, nodes_before, nodes: 0, published: 0 };
                let Some(root) = roots.get(number).filter(|_| subtree.is_needed()) else {
                    return Ok(results);
                };
                let outcome = search(worker, root, &mut subtree)?;
                subtree.publish()?;
                results.push((number, subtree.nodes, outcome));
            }
        };
        let mut results = match workers {
            [alone] => work(alone)?,
            _ => parallel::map(workers, work)?.into_iter().flatten().collect(),
        };
        results.retain(|result| result.0 <= shared.winner.load(SeqCst));
        results.sort_unstable_by_key(|result| result.0);
        self.nodes += results.iter().map(|result| result.1).sum::<u64>();
        Ok(results.into_iter().map(|result| result.2).collect())
    }
}

impl Subtree<'_> {
    /// Counts `nodes` more, and returns whether the search of this subtree should go on.
    #[inline]
    pub fn generated(&mut self, nodes: u64) -> Result<bool, Stop> {
        self.nodes += nodes;
        if self.nodes - self.published < NODES_PER_CHECK {
            return Ok(true);
        }
        self.publish().map(|()| self.is_needed())
    }

    /// Says that this subtree holds a solution, so that the later ones are not needed.
    pub fn solved(&self) {
        self.shared.winner.fetch_min(self.number, SeqCst);
    }

    fn publish(&mut self) -> Result<(), Stop> {
        let total = self.shared.nodes.fetch_add(self.nodes - self.published, SeqCst);
        self.published = self.nodes;
        self.iteration.budget.report(&self.iteration.stage, total, None)
    }

    fn is_needed(&self) -> bool {
        self.number <= self.shared.winner.load(SeqCst)
            && self.nodes_before + self.nodes <= self.iteration.max_nodes
    }
}
