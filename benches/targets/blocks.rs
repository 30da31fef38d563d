use std::fs;
use std::time::Instant;

use puzzle_toolkit_blocks::{Metric, Puzzle};
use puzzle_toolkit_core::{Budget, Random};

use crate::bench::{Bench, Measured, duration};

/// Stands in for `polonaise` where there is no `--data`: the same size, and other pieces.
const STAND_IN: &str = r#"puzzle = "blocks"
start = "XXabb\nXXacd\neefgg\n.hfii\n...jj"
goal = ".....\n.....\n.....\nXX...\nXX..."
"#;

pub(crate) fn run(bench: &Bench) {
    if bench.wants("blocks-solve") {
        solve_in_process(bench);
    }
    if bench.wants("blocks-census") {
        census(bench);
    }
    if bench.wants("blocks-cards") {
        cards(bench);
    }
    if bench.wants("blocks-roomy") {
        roomy(bench);
    }
    if bench.wants("blocks-large") && bench.slow {
        solve_large(bench, "pelopones", 25);
        solve_large(bench, "lodzianka", 21);
    }
    if bench.wants("blocks-quick") && bench.slow {
        quick(bench);
    }
}

fn slowest(runs: impl Iterator<Item = Measured>) -> Measured {
    runs.max_by(|a, b| (a.status, a.seconds).partial_cmp(&(b.status, b.seconds)).unwrap()).unwrap()
}

fn length(run: &Measured) -> Option<u64> {
    serde_json::from_str::<serde_json::Value>(&run.stdout()).ok()?["length"].as_u64()
}

fn solve_in_process(bench: &Bench) {
    let time_one = |_| {
        let start = Instant::now();
        let puzzle = Puzzle::from_toml(include_str!("../../configs/ane-rouge.toml")).unwrap();
        let moves = puzzle.solve(Metric::Moves, &Budget::unlimited()).unwrap();
        assert_eq!(moves.map(|moves| moves.len()), Some(81));
        start.elapsed().as_secs_f64()
    };
    let mut times: Vec<_> = (0..101).map(time_one).collect();
    times.sort_by(f64::total_cmp);
    let (target, median) = (0.004 * bench.scale, times[50]);
    let work = "`ane-rouge`, fewest moves, in process";
    bench.row(work, duration(target), duration(median), Some(median <= target));
}

fn census(bench: &Bench) {
    let published = bench.data("blocks/polonaise.toml");
    let config = published.clone().unwrap_or_else(|| bench.scratch("stand-in.toml"));
    if published.is_none() {
        fs::write(&config, STAND_IN).unwrap();
    }
    let run =
        bench.median(5, |_| bench.toolkit("blocks census --metric steps --config", &[&config]));
    let total = run.stdout().lines().last().unwrap_or_default().to_owned();
    if published.is_some() {
        assert_eq!(total, "reachable 2572680");
        bench.timed_row("census of `polonaise`, in steps", 0.6, Some(100.0), &run);
    } else {
        let measured = format!("{}, {:.0} MB", duration(run.seconds), run.megabytes);
        bench.row(&format!("census of a 5×5 layout, in steps ({total})"), "", measured, None);
    }
}

fn cards(bench: &Bench) {
    // The card with the most positions, by Michael Fogleman's search.
    let census = "blocks census --config rush-hour --board BB.C...D.CEE.DAAFGH.IIFGH.JKK.LLJ...";
    let run = bench.median(5, |_| bench.toolkit(census, &[]));
    assert!(run.stdout().ends_with("reachable 541934\n"));
    bench.timed_row("census of the largest Rush Hour card", 0.3, None, &run);
    let generate =
        |seed| format!("blocks generate --config rush-hour --min-distance 20 --seed {seed}");
    let run = slowest((1..=10).map(|seed| bench.toolkit(&generate(seed), &[])));
    bench.timed_row("a new card of 20 moves or more, slowest of 10 seeds", 2.0, None, &run);
}

/// An 8×8 board, with a square to take from corner to corner past nine small pieces.
fn roomy_layout(seed: u64) -> String {
    let (mut random, mut start, mut goal) = (Random::new(seed), [b'.'; 64], [b'.'; 64]);
    [0, 1, 8, 9].into_iter().for_each(|cell| (start[cell], goal[63 - cell]) = (b'X', b'X'));
    for name in b'a'..=b'i' {
        let mut places = std::iter::repeat_with(|| {
            (random.below(7) * 8 + random.below(7), [0, 1, 8][random.below(3)])
        });
        let (cell, on) =
            places.find(|&(cell, on)| [start[cell], start[cell + on]] == *b"..").unwrap();
        (start[cell], start[cell + on]) = (name, name);
    }
    let rows = |cells: [u8; 64]| {
        cells.chunks(8).map(|row| String::from_utf8_lossy(row) + "\n").collect::<String>()
    };
    rows(start) + "\n" + &rows(goal)
}

fn roomy(bench: &Bench) {
    let file = bench.scratch("roomy.txt");
    for (work, words) in
        [("fewest moves", "solve"), ("`generate --distance 3`", "generate --distance 3 --seed 1")]
    {
        let run = slowest((1..=10).map(|seed| {
            fs::write(&file, roomy_layout(seed)).unwrap();
            bench.toolkit(&format!("blocks {words} --time-limit 30"), &[&file])
        }));
        bench.timed_row(
            &format!("roomy 8×8 boards, {work}, slowest of 10"),
            0.5,
            Some(100.0),
            &run,
        );
    }
}

fn solve_large(bench: &Bench, name: &str, moves: u64) {
    let Some(config) = bench.data(&format!("blocks/{name}.toml")) else { return };
    let run = bench.toolkit("blocks solve --json --memory-limit 7G --time-limit 900", &[&config]);
    assert_eq!(length(&run), Some(moves));
    bench.timed_row(&format!("`{name}`, fewest moves ({moves})"), 8.0, None, &run);
}

/// The same config with left and right exchanged.
fn mirrored(config: &str) -> String {
    let row = |row: &str| match row.contains(' ') {
        true => row.split_whitespace().rev().collect::<Vec<_>>().join(" "),
        false => row.chars().rev().collect(),
    };
    config
        .lines()
        .map(|line| if line.contains('"') { line.into() } else { row(line) } + "\n")
        .collect()
}

/// `answers.tsv` lists the levels, each with its fewest moves if those are known.
fn quick(bench: &Bench) {
    let Some(folder) = bench.data("blocks/gnome") else { return };
    let (answers, file) =
        (fs::read_to_string(folder.join("answers.tsv")).unwrap(), bench.scratch("level.toml"));
    let words = format!(
        "blocks solve --json --method quick --memory-limit 2G --time-limit {}",
        30.0 * bench.scale
    );
    let (levels, mut solved, mut ratios, mut most) =
        (answers.lines().count() - 1, 0, Vec::new(), (0.0, 0.0));
    for fields in answers.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        let config = fs::read_to_string(folder.join(fields[0]).with_extension("toml")).unwrap();
        solved += usize::from([mirrored(&config), config].iter().all(|config| {
            fs::write(&file, config).unwrap();
            let run = bench.toolkit(&words, &[&file]);
            let Some(moves) = length(&run) else { return false };
            ratios.extend(fields[1].parse().map(|fewest: f64| moves as f64 / fewest));
            most = (run.seconds.max(most.0), run.megabytes.max(most.1));
            true
        }));
    }
    let measured = format!("{solved} of {levels}; at most {}, {:.0} MB", duration(most.0), most.1);
    bench.row(
        "GNOME Klotski's levels, `quick`, mirrored too",
        "27, in 30 s and 2 GB each",
        measured,
        Some(solved >= 27),
    );
    let mean = ratios.iter().sum::<f64>() / ratios.len() as f64;
    bench.row(
        "their length over the fewest moves, where known, mean",
        1.3,
        format!("{mean:.2}"),
        Some(mean <= 1.3),
    );
}
