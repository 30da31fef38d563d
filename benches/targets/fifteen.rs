//! Sliding tiles. With `--data`, the instances are the published ones in its folder `tiles`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use puzzle_toolkit_core::{Algorithm, Budget, Effort};
use puzzle_toolkit_fifteen::textbook::NamedHeuristic;
use puzzle_toolkit_fifteen::{Board, Boards, Goal, Method, Puzzle, Rules, Solver, TableCache};
use serde_json::Value;

use crate::bench::{Bench, Measured, duration};

const OPTIMAL: &str = "fifteen solve --json --method optimal --goal blank-first";

pub(crate) fn run(bench: &Bench) {
    let groups = [
        ("fifteen-solvable", false, solvable as fn(&Bench)),
        ("fifteen-cold", false, empty_cache),
        ("fifteen-tables", false, tables_built),
        ("fifteen-quick", false, quick),
        ("fifteen-peer", false, beside_pathfinding),
        ("fifteen-census", true, census),
        ("fifteen-5x5", true, twenty_four),
    ];
    for (name, is_slow, group) in groups {
        if bench.wants(name) && (bench.slow || !is_slow) {
            group(bench);
        }
    }
}

/// A file of the boards that `generate` prints with `flags`.
fn generated(bench: &Bench, flags: &str) -> PathBuf {
    let path = bench.scratch(&format!("boards {flags}"));
    assert_eq!(bench.toolkit(&format!("fifteen generate {flags} -o"), &[&path]).status, 0);
    path
}

/// A published set and its name, or as many seeded boards.
fn instances(bench: &Bench, file: &str, name: &str, size: &str, count: usize) -> (PathBuf, String) {
    let flags = format!("--size {size} --count {count} --goal blank-first --seed 1");
    match bench.data(&format!("tiles/{file}")) {
        Some(path) => (path, name.to_owned()),
        None => (generated(bench, &flags), format!("{count} random {size} boards")),
    }
}

fn korf(bench: &Bench) -> (PathBuf, String) {
    instances(bench, "korf100.txt", "Korf's 100", "4x4", 100)
}

fn empty_the_cache(bench: &Bench) {
    assert_eq!(bench.toolkit("fifteen tables clear", &[]).status, 0);
}

/// The number after `word` in a line's comment.
fn noted(line: &str, word: &str) -> Option<u64> {
    line.split_once(word)?.1.trim_start().split(',').next()?.trim().parse().ok()
}

fn lengths(run: &Measured) -> Vec<u64> {
    let length = |line| serde_json::from_str::<Value>(line).ok()?["length"].as_u64();
    run.stdout().lines().map(|line| length(line).expect("every board is solved")).collect()
}

/// Runs `command` on a file, and checks the lengths against those that the file gives.
fn solve_optimally(bench: &Bench, command: &str, path: &Path) -> Measured {
    let (run, text) = (bench.toolkit(command, &[path]), fs::read_to_string(path).unwrap());
    let published: Vec<_> = text.lines().filter_map(|line| noted(line, "length ")).collect();
    let found = lengths(&run);
    assert!(published.is_empty() || published == found, "wrong lengths for {}", path.display());
    run
}

fn solvable(bench: &Bench) {
    let big = generated(bench, "--size 1000x1000 --seed 1");
    let run = bench.median(5, |_| bench.toolkit("fifteen solvable", &[&big]));
    bench.timed_row("`solvable`, one 1000×1000 board", 0.15, Some(60.0), &run);
    let count_words = |_| {
        let start = Instant::now();
        Command::new("wc").arg("-w").arg(&big).output().ok().map(|_| start.elapsed().as_secs_f64())
    };
    if let Some(mut times) = (0..5).map(count_words).collect::<Option<Vec<_>>>() {
        times.sort_by(f64::total_cmp);
        let ratio = run.seconds / times[2];
        bench.row(
            "the same, beside `wc -w`",
            "1 times",
            format!("{ratio:.2} times"),
            Some(ratio <= 1.0),
        );
    }
    let bigger = generated(bench, "--size 2000x5000 --seed 1");
    let run = bench.median(3, |_| bench.toolkit("fifteen solvable", &[&bigger]));
    bench.timed_row("`solvable`, ten times the cells", 1.5, Some(600.0), &run);
    let many = generated(bench, "--count 1000000 --any --seed 1");
    let run = bench.median(3, |_| bench.toolkit("fifteen solvable", &[&many]));
    bench.timed_row("`solvable`, a million 4×4 boards", 1.0, None, &run);
    let run = bench.median(3, |_| bench.toolkit("fifteen generate --count 1000000 --seed 1", &[]));
    bench.timed_row("`generate`, a million 4×4 boards", 1.0, None, &run);
}

fn empty_cache(bench: &Bench) {
    let run = bench.median(21, |seed| {
        let board = generated(bench, &format!("--seed {seed}"));
        empty_the_cache(bench);
        bench.toolkit("fifteen solve", &[&board])
    });
    bench.timed_row("`solve`, one random 4×4 board, empty cache, median", 0.4, None, &run);
    let (path, name) = korf(bench);
    let run = bench.median(3, |_| {
        empty_the_cache(bench);
        solve_optimally(bench, OPTIMAL, &path)
    });
    bench.timed_row(&format!("{name}, optimal, empty cache"), 2.5, None, &run);
}

fn tables_built(bench: &Bench) {
    empty_the_cache(bench);
    let run = bench.toolkit("fifteen tables build --size 4x4", &[]);
    bench.timed_row("`tables build --size 4x4`", 15.0, Some(1500.0), &run);
    let (path, name) = korf(bench);
    let run = bench.median(7, |_| solve_optimally(bench, OPTIMAL, &path));
    bench.timed_row(&format!("{name}, optimal, tables built"), 0.15, None, &run);
    let (nodes, _) = search(bench, &read(&path));
    bench.row(&format!("{name}, tables built, nodes"), "", nodes, None);
    if let Some(path) = bench.data("tiles/hardest.txt") {
        let run = solve_optimally(bench, "fifteen solve --json", &path);
        bench.timed_row("the 18 hardest 4×4 boards, tables built", 12.0, None, &run);
    }
}

fn quick(bench: &Bench) {
    let (path, name) =
        instances(bench, "korf-felner-50.txt", "Korf and Felner's 50 5×5 boards", "5x5", 50);
    let mut sets = vec![(name, path, 110, 1.0)];
    for (side, count, moves) in [(10, 10, 1600), (20, 10, 15_000), (100, 3, 2_200_000)] {
        let path = generated(
            bench,
            &format!("--size {side}x{side} --count {count} --goal blank-first --seed 1"),
        );
        sets.push((format!("random {side}×{side} boards"), path, moves, 2.0));
    }
    for (name, path, target, seconds) in sets {
        empty_the_cache(bench);
        let mut run =
            bench.toolkit("fifteen solve --json --method quick --goal blank-first", &[&path]);
        let found = lengths(&run);
        let mean = found.iter().sum::<u64>() as f64 / found.len() as f64;
        bench.row(
            &format!("{name}, quick, mean moves"),
            target,
            format!("{mean:.1}"),
            Some(mean <= f64::from(target)),
        );
        run.seconds /= found.len() as f64;
        bench.timed_row(&format!("{name}, quick, time a board"), seconds, None, &run);
    }
}

fn census(bench: &Bench) {
    let published = bench.data("tiles/depths.txt").map(|path| fs::read_to_string(path).unwrap());
    for size in ["2x2", "2x3", "2x4", "2x5", "3x3", "2x6", "3x4"] {
        let run = bench.toolkit(&format!("fifteen census --json --size {size}"), &[]);
        let keys: Value = serde_json::from_str(&run.stdout()).unwrap();
        let depths = keys["depths"].as_array().unwrap().iter().filter_map(Value::as_str);
        let line = depths.fold(size.to_owned(), |line, count| line + " " + count);
        assert!(
            published.as_ref().is_none_or(|text| text.lines().any(|known| known == line)),
            "{line}"
        );
        if size == "3x4" {
            bench.timed_row("`census --size 3x4`", 20.0, Some(256.0), &run);
        }
    }
}

/// Random 5x5 boards can take hours, so there is no seeded stand-in.
fn twenty_four(bench: &Bench) {
    let Some(path) = bench.data("tiles/korf-felner-50.txt") else { return };
    let text = fs::read_to_string(path).unwrap();
    let mut lines: Vec<_> =
        text.lines().filter_map(|line| Some((noted(line, "nodes ")?, line))).collect();
    lines.sort();
    let some = |name: &str, lines: Vec<&str>| {
        let path = bench.scratch(name);
        fs::write(&path, lines.join("\n")).unwrap();
        path
    };
    empty_the_cache(bench);
    let run = bench.toolkit("fifteen tables build --size 5x5", &[]);
    bench.timed_row("`tables build --size 5x5`", 300.0, Some(4000.0), &run);
    let is_chosen = |line: &&str| matches!(noted(line, "no. "), Some(25 | 37 | 38 | 40 | 44));
    let path = some("five 5x5 boards", text.lines().filter(is_chosen).collect());
    let run = solve_optimally(bench, OPTIMAL, &path);
    let work = "Korf and Felner's 5×5 boards 25, 37, 38, 40 and 44, optimal, tables built";
    bench.timed_row(work, 15.0, Some(4000.0), &run);
    let path = some("ten 5x5 boards", lines[..10].iter().map(|line| line.1).collect());
    let run = solve_optimally(bench, OPTIMAL, &path);
    bench.timed_row(
        "Korf and Felner's ten easiest 5×5 boards, optimal, tables built",
        120.0,
        None,
        &run,
    );
}

fn read(path: &Path) -> Vec<Board> {
    Boards::read(&fs::read_to_string(path).unwrap(), None).unwrap().iter().collect()
}

fn blank_first(board: &Board) -> Puzzle {
    Rules::new(None, Goal::BlankFirst).unwrap().puzzle(board.size()).unwrap()
}

/// The nodes that the library needs for `boards` with the benchmark's cache, and the lengths.
fn search(bench: &Bench, boards: &[Board]) -> (u64, Vec<usize>) {
    let (puzzle, budget) = (blank_first(&boards[0]), Budget::unlimited());
    let mut solver = Solver::with_cache(TableCache::new(bench.scratch("cache")));
    let solve = |(done, board)| {
        solver.look_ahead(&puzzle, boards[done..].iter().cloned(), Method::Optimal, &budget);
        let solution = solver.solve(&puzzle, board, Method::Optimal, &budget).unwrap();
        solution.unwrap().moves().unwrap().len()
    };
    let lengths = boards.iter().enumerate().map(solve).collect();
    (solver.nodes(), lengths)
}

/// Random boards take the peer minutes each, so these are nearer the goal.
fn beside_pathfinding(bench: &Bench) {
    let boards = read(&generated(bench, "--distance 46 --count 10 --goal blank-first --seed 1"));
    empty_the_cache(bench);
    let start = Instant::now();
    let (nodes, lengths) = search(bench, &boards);
    let row = |solver: &str, start: Instant, nodes: u64| {
        let measured = format!("{}, {nodes} nodes", duration(start.elapsed().as_secs_f64()));
        bench.row(&format!("ten 4×4 boards at distance 46, {solver}"), "", measured, None);
    };
    row("empty cache", start, nodes);
    for algorithm in [Algorithm::AStar, Algorithm::IdaStar] {
        let (start, mut nodes) = (Instant::now(), 0);
        for (board, &length) in boards.iter().zip(&lengths) {
            assert_eq!(peer(algorithm, board, &mut nodes), length);
        }
        let peer_rate = nodes as f64 / start.elapsed().as_secs_f64();
        row(&format!("`{algorithm}` of the `pathfinding` crate"), start, nodes);
        let (start, mut effort, goal) =
            (Instant::now(), Effort::default(), blank_first(&boards[0]));
        for (board, &length) in boards.iter().zip(&lengths) {
            let (search, budget) = ((algorithm, NamedHeuristic::Manhattan), Budget::unlimited());
            let path = Solver::new().search(goal.goal(), board, search, &mut effort, &budget);
            assert_eq!(path.unwrap().unwrap().len(), length);
        }
        let ratio = effort.expanded as f64 / start.elapsed().as_secs_f64() / peer_rate;
        row(&format!("`--search {algorithm}`"), start, effort.expanded);
        let work = format!(
            "`{algorithm}` with Manhattan distance, nodes expanded a second, beside that crate"
        );
        bench.row(&work, "3 times", format!("{ratio:.1} times"), Some(ratio >= 3.0));
    }
}

/// The length of a shortest solution. It counts the nodes expanded, as the two libraries differ in
/// whether the move back is generated.
fn peer(algorithm: Algorithm, board: &Board, nodes: &mut u64) -> usize {
    type State = ([u8; 16], usize);
    let steps = |a: usize, b: usize| (a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4);
    let manhattan = |(cells, blank): &State| -> usize {
        (0..16).filter(|cell| cell != blank).map(|cell| steps(cell, cells[cell].into())).sum()
    };
    let successors = |&(cells, blank): &State| {
        *nodes += 1;
        let near = [blank.wrapping_sub(4), blank.wrapping_sub(1), blank + 1, blank + 4];
        near.into_iter().filter(move |&cell| cell < 16 && steps(cell, blank) == 1).map(
            move |cell| {
                let mut after = cells;
                after.swap(cell, blank);
                ((after, cell), 1)
            },
        )
    };
    let start = (std::array::from_fn(|cell| board.cells()[cell] as u8), board.blank());
    let is_goal = |state: &State| state.0.is_sorted();
    let found = match algorithm {
        Algorithm::AStar => pathfinding::prelude::astar(&start, successors, manhattan, is_goal),
        _ => pathfinding::prelude::idastar(&start, successors, manhattan, is_goal),
    };
    found.unwrap().1
}
