//! Each kind of long work keeps to its budget's memory, whether it ends or is stopped.
//!
//! The allocator counts the whole process, so these tests have a binary of their own and take turns.
//! It does not see stacks, nor the tile tables, which are mapped.

use std::alloc::System;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use peakmem_alloc::{INSTRUMENTED_SYSTEM, PeakMemAlloc, PeakMemAllocTrait};
use puzzle_toolkit::core::Algorithm;
use puzzle_toolkit::fifteen::{NamedHeuristic, TileSpace};
use puzzle_toolkit::mastermind::{Clues, GenerateOptions, HintOptions, StoredTree, Strategy};
use puzzle_toolkit::options::{Configurable, Host};
use puzzle_toolkit::{
    Blocks, Budget, Error, ErrorKind, Family, Input, Instance, Mastermind, Permutations, Puzzle,
    Tiles, Wanted, blocks, fifteen, mastermind, permutation,
};

#[global_allocator]
static HEAP: &PeakMemAlloc<System> = &INSTRUMENTED_SYSTEM;

/// What work may hold past its limit: buffers of a fixed size, which nothing reserves.
const SLACK: usize = 384 << 10;
const LIMITS_IN_KIB: [usize; 7] = [256, 512, 1024, 2048, 3072, 4096, 8192];
/// For a job that the limits above all stop.
const HIGHER_LIMITS_IN_KIB: [usize; 4] = [12 << 10, 16 << 10, 32 << 10, 64 << 10];

/// Measures jobs on two threads, and fails on drop if any took too much.
struct Meter {
    pool: rayon::ThreadPool,
    faults: Vec<String>,
    _turn: MutexGuard<'static, ()>,
}

impl Meter {
    fn new() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
        Self { pool, faults: Vec::new(), _turn }
    }

    /// Runs `job` under one limit. Returns whether it got through, and its peak memory in KiB.
    fn run<T>(
        &mut self,
        name: &str,
        kib: usize,
        job: &(impl Fn(&Budget) -> Result<T, Error> + Sync),
    ) -> (bool, usize) {
        let budget = Budget::unlimited().with_memory_limit(kib << 10);
        HEAP.reset_peak_memory();
        let error = self.pool.install(|| job(&budget).err());
        let peak = HEAP.get_peak_memory();
        let is_stopped = error.as_ref().is_some_and(|it| it.kind() == ErrorKind::Limit);
        let line = format!("{name}: {} of {kib} KiB, stopped: {is_stopped}", peak >> 10);
        println!("{line}");
        self.faults.extend((peak > (kib << 10) + SLACK).then_some(line));
        let error = error.filter(|it| !is_stopped && it.kind() != ErrorKind::Cancelled);
        self.faults.extend(error.map(|error| format!("{name}: {error}")));
        (!is_stopped, peak >> 10)
    }

    /// Raises the limit until `job` gets through, which it must. Then triples the limit, because some
    /// work uses more memory if it can.
    fn check<T>(&mut self, name: &str, job: impl Fn(&Budget) -> Result<T, Error> + Sync) {
        let mut limits = LIMITS_IN_KIB.into_iter().chain(HIGHER_LIMITS_IN_KIB);
        match limits.find(|&kib| self.run(name, kib, &job).0) {
            Some(kib) => _ = self.run(name, 3 * kib, &job),
            None => self.faults.push(format!("{name}: it is stopped at every limit")),
        }
    }

    /// For a search that grows until it is stopped. It must use over half of the highest limit, or
    /// keeping within that would show nothing.
    fn check_endless<T>(&mut self, name: &str, job: impl Fn(&Budget) -> Result<T, Error> + Sync) {
        let [.., (got_through, peak)] = LIMITS_IN_KIB.map(|kib| self.run(name, kib, &job));
        let [.., limit] = LIMITS_IN_KIB;
        if got_through || 2 * peak <= limit {
            self.faults.push(format!("{name}: it ended at {peak} of {limit} KiB"));
        }
    }

    fn generate<P: Puzzle>(
        &mut self,
        name: &str,
        wanted: Wanted,
        model: impl Fn() -> Instance<P> + Sync,
    ) {
        self.check(name, |budget| model().generate(wanted, 1, 1, budget).next().unwrap());
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        assert!(self.faults.is_empty() || std::thread::panicking(), "{:#?}", self.faults);
    }
}

/// For work that would take minutes: it is cancelled after so many `reports` of progress.
fn cut_short(budget: &Budget, reports: usize) -> Budget {
    let (flag, seen) = (Arc::new(AtomicBool::new(false)), AtomicUsize::new(0));
    budget.clone().with_cancel_flag(Arc::clone(&flag)).with_progress(move |_| {
        flag.fetch_or(seen.fetch_add(1, Relaxed) >= reports, Relaxed);
    })
}

fn rules(pegs: usize, colours: usize, no_repeats: bool) -> Mastermind {
    let (length, colours) = (Some(pegs), Some(colours.to_string()));
    let rules = mastermind::RuleOptions { length, colours, no_repeats, ..Default::default() };
    Mastermind::new(&rules, &Host::default()).unwrap()
}

fn game_under(rules: &Mastermind, clues: usize) -> Clues {
    let options = GenerateOptions { clues: Some(clues), no_count: true, ..Default::default() };
    rules.generate(&options, 1, drop, &Budget::unlimited()).next().unwrap().unwrap().game
}

fn game(pegs: usize, colours: usize, clues: usize) -> Clues {
    game_under(&rules(pegs, colours, false), clues)
}

/// Every guess has the same pegs in another order.
fn game_of_same_pegs() -> Clues {
    let (rules, secret) = (rules(16, 8, false), "ABCDEFGHAABBCDHH");
    let (mut pegs, mut random) = (*b"AABBCCDDEEFFGGHH", puzzle_toolkit::core::Random::new(1));
    let clue = |_| {
        random.shuffle(&mut pegs);
        let guess = str::from_utf8(&pegs).unwrap();
        format!("{guess} {}\n", rules.score(secret, guess).unwrap())
    };
    rules.game((0..10).map(clue).collect::<String>()).unwrap()
}

#[test]
fn counts() {
    let mut meter = Meter::new();
    for (name, game) in [
        ("frontier", game(4, 8, 1)),
        ("one clue", game(36, 20, 1)),
        ("parts", game_under(&rules(12, 36, true), 2)),
        ("dense join", game(12, 12, 3)),
        ("dense join of long codes", game(32, 6, 3)),
        ("sparse join", game(16, 10, 8)),
        ("sparse join of many clues", game(16, 16, 12)),
        ("weighted join", game(24, 8, 16)),
        ("same pegs", game_of_same_pegs()),
    ] {
        meter.check(name, |budget| game.count(&cut_short(budget, 3000)));
    }
}

#[test]
fn lists_samples_and_estimates() {
    let mut meter = Meter::new();
    let (loose, tight, huge) = (game(12, 12, 3), game(16, 10, 8), game(64, 36, 20));
    for (name, game) in [("loose", &loose), ("tight", &tight)] {
        meter.check(&format!("{name} list"), |budget| game.list(20_000, budget));
        meter.check(&format!("{name} sample"), |budget| game.sample(5000, 1, budget));
    }
    meter.check("explain", |budget| loose.explain(budget));
    meter.check("estimate", |budget| huge.estimate(1, &cut_short(budget, 50)));
}

#[test]
fn riddles() {
    let (mut meter, riddle) = (Meter::new(), game(6, 8, 6));
    meter.check("deduce", |budget| riddle.deduce(budget));
    let options = mastermind::SheetOptions { count: 3, ..Default::default() };
    meter.check("sheet", |budget| rules(6, 8, false).sheet(&options, 1, budget));
}

#[test]
fn strategies() {
    let mut meter = Meter::new();
    let (listed, sampled) = (game(6, 8, 3), game(10, 10, 3));
    meter.check("hint", |budget| listed.hint(&HintOptions::default(), 1, budget));
    meter.check("sampled hint", |budget| sampled.hint(&HintOptions::default(), 1, budget));
    for (strategy, pegs, colours) in [
        (Strategy::Simple, 5, 7),
        (Strategy::Knuth, 5, 6),
        (Strategy::Elimination, 4, 10),
        (Strategy::Optimal, 4, 7),
        (Strategy::Lookahead, 5, 6),
    ] {
        let (rules, breakers) = (rules(pegs, colours, false), strategy.into());
        meter.check(strategy.name(), |budget| {
            rules.evaluate(&breakers, &cut_short(budget, 2000))?.next().unwrap()
        });
    }
}

/// New rules each time, as they keep the tables that a search builds.
fn tiles(goal: &str, change: impl FnOnce(&mut fifteen::MethodOptions)) -> Instance<TileSpace> {
    let (mut rules, mut method) = <(fifteen::RuleOptions, _)>::default();
    match goal.parse() {
        Ok(size) => rules.size = Some(size),
        Err(_) => rules.goal = Some(goal.into()),
    }
    change(&mut method);
    Tiles::new(&rules, &Host::default()).unwrap().with_method(&method).unwrap().start().unwrap()
}

fn shuffled(goal: &str) -> fifteen::Board {
    let (model, budget) = (tiles(goal, |_| ()), Budget::unlimited());
    let made = model.generate(Wanted::Solvable, 1, 1, &budget).next().unwrap();
    made.unwrap().board.position().clone()
}

#[test]
fn tile_solutions() {
    use fifteen::Method::{Auto, Optimal, Quick, Rows};
    let mut meter = Meter::new();
    for (goal, method) in [
        ("4x4", Optimal),
        ("5x5", Auto),
        ("8x8", Quick),
        ("40x40", Rows),
        ("AAAB/BBCC/CDDD/EE__", Optimal),
        ("AAAB/BBCC/CDDD/EE__", Quick),
    ] {
        let board = shuffled(goal);
        meter.check(&format!("{goal} {method:?}"), |budget| {
            let model = tiles(goal, |settings| settings.method = method);
            model.at(board.clone()).solve(&cut_short(budget, 5000))
        });
    }
    let board = shuffled("4x4");
    for &search in Algorithm::ALL {
        let job = |budget: &Budget| {
            let model = tiles("4x4", |settings| {
                (settings.search, settings.heuristic) =
                    (Some(search), Some(NamedHeuristic::Misplaced));
            });
            model.at(board.clone()).solve(&cut_short(budget, 1500))
        };
        match search {
            Algorithm::BreadthFirst => meter.check_endless(search.name(), job),
            _ => meter.check(search.name(), job),
        }
    }
}

#[test]
fn tile_counts_and_distances() {
    let mut meter = Meter::new();
    for goal in ["3x3", "2x5", "AAB/BCC/DE_"] {
        meter.check(&format!("census of {goal}"), |budget| tiles(goal, |_| ()).census(budget));
    }
    for (goal, moves) in [("2x5", 36), ("4x4", 40), ("AABB/CCDD/EE__", 12)] {
        let name = format!("{goal} at a distance");
        meter.generate(&name, Wanted::Exactly(moves), || tiles(goal, |_| ()));
    }
    for goal in ["3x4", "AAB/BCC/D__"] {
        let board = shuffled(goal);
        meter.check(&format!("shortest solutions of {goal}"), |budget| {
            tiles(goal, |_| ()).at(board.clone()).count_shortest(budget)
        });
    }
}

/// Small pieces on a board with room, which has millions of positions.
const ROOMY: &str =
    "XXab.c\nXXde.c\nffghii\njk.lmn\nj.oop.\n\n......\n......\n......\n....XX\n....XX";

/// L'Âne Rouge, which has 26,000 positions.
const TIGHT: &str = "aXXb\naXXb\ncdde\ncfge\nh..i\n\n....\n....\n....\n.XX.\n.XX.";

fn layout(text: &str, method: blocks::Method) -> Instance<blocks::BlockSpace> {
    let options = blocks::MethodOptions { method: Some(method), search: None };
    Blocks::default().with_method(&options).unwrap().board(text).unwrap()
}

#[test]
fn block_searches() {
    use blocks::Method::{Optimal, Quick, Textbook};
    let mut meter = Meter::new();
    for method in [Optimal, Quick].into_iter().chain(Algorithm::ALL.iter().copied().map(Textbook)) {
        let (roomy, tight) = (layout(ROOMY, method), layout(TIGHT, method));
        meter.check(&format!("{method:?}"), |budget| tight.solve(&cut_short(budget, 1500)));
        let (name, job) =
            (format!("roomy {method:?}"), |budget: &_| roomy.solve(&cut_short(budget, 1500)));
        match method {
            Optimal | Textbook(Algorithm::BreadthFirst | Algorithm::Bidirectional) => {
                meter.check_endless(&name, job)
            }
            _ => meter.check(&name, job),
        }
    }
    let (roomy, tight) = (layout(ROOMY, Optimal), layout(TIGHT, Optimal));
    meter.check("census", |budget| tight.census(budget));
    meter.check("shortest solutions", |budget| tight.count_shortest(budget));
    meter.check_endless("roomy census", |budget| roomy.census(budget));
    meter.check_endless("roomy shortest solutions", |budget| roomy.count_shortest(budget));
    let names: Vec<_> =
        (0..400).map(|cell| if cell % 3 == 0 { format!("p{cell}") } else { ".".into() }).collect();
    let rows: Vec<_> = names.chunks(20).map(|row| row.join(" ")).collect();
    let wide = layout(&rows.join("\n"), Optimal);
    meter.check_endless("census of wide states", |budget| wide.census(budget));
    for (preset, wanted) in [("ane-rouge", Wanted::Exactly(60)), ("rush-hour", Wanted::AtLeast(15))]
    {
        let model = Blocks::preset(preset).unwrap().start().unwrap();
        meter.generate(preset, wanted, || model.clone());
    }
}

#[test]
fn permutation_puzzles() {
    use permutation::Method::{Optimal, Quick};
    let (mut meter, ample) = (Meter::new(), Budget::unlimited());
    // New rules each time, as they keep their tables.
    let model = |preset, method, budget: &_| {
        Permutations::preset(preset)?
            .with_method(&permutation::MethodOptions { method, ..Default::default() })?
            .model(budget)
    };
    for (preset, method) in [("loopover", Optimal), ("sixteen", Optimal), ("top-spin", Quick)] {
        let goal = model(preset, method, &ample).unwrap();
        let board = goal.generate(Wanted::Solvable, 1, 1, &ample).next().unwrap().unwrap().board;
        meter.check(&format!("{preset} {method:?}"), |budget| {
            model(preset, method, budget)?
                .at(board.position().clone())
                .solve(&cut_short(budget, 3000))
        });
    }
    meter.check("census of a cube", |budget| model("pocket-cube", Optimal, budget)?.census(budget));
}

#[test]
fn readers() {
    let mut meter = Meter::new();
    let read = |bytes: &[u8], budget: &Budget| Input::read("file", bytes, usize::MAX, budget);
    let line = "1 2 3/4 5 6/7 8 0\r\n".repeat(60_000);
    for (name, bytes) in [
        ("UTF-16", format!("\u{feff}{line}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("Windows-1252", line.bytes().map(|byte| if byte == b'/' { 0xa0 } else { byte }).collect()),
        ("UTF-8", line.into_bytes()),
    ] {
        meter.check(name, |budget| read(&bytes, budget));
    }
    for (name, text) in [
        ("a big board", shuffled("400x400").to_string()),
        ("many boards", "1 2 3/4 5 6/7 8 0\n".repeat(10_000)),
        ("boards run together", "123456780\n".repeat(20_000)),
        ("named boards", "b = [[1, 2], [3, 0]]\n".repeat(10_000)),
        ("boards with labels", "Goal\nAB/C_\n\nStart\n".to_owned() + &"BA/C_\n".repeat(10_000)),
    ] {
        let count =
            |input, budget: &_| Ok(Tiles::default().read(&input, budget)?.instances.count());
        meter.check(name, |budget| count(read(text.as_bytes(), budget)?, budget));
    }
    for (name, text) in [
        ("layouts", "abcd\nefgh\nijk.\n\n....\n....\n...a\n\n".repeat(500)),
        ("tiny layouts", "a.\n\n.a\n\n".repeat(2000)),
    ] {
        let count =
            |input, budget: &_| Ok(Blocks::default().read(&input, budget)?.instances.count());
        meter.check(name, |budget| count(read(text.as_bytes(), budget)?, budget));
    }
    let (rules, ample) = (rules(5, 7, false), Budget::unlimited());
    let record = rules.evaluate(&Strategy::Simple.into(), &ample).unwrap().next().unwrap();
    let (tree, start) = (record.unwrap().tree().unwrap().unwrap(), rules.game("0").unwrap());
    meter.check("a tree", |budget| {
        start.hint_from(
            &mut StoredTree::new(read(tree.as_bytes(), budget)?, budget)?,
            &HintOptions::default(),
            budget,
        )
    });
}
