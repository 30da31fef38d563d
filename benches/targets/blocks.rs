use std::fs;
use std::time::Instant;

use puzzle_toolkit_blocks::{Metric, Puzzle};
use puzzle_toolkit_core::Budget;

use crate::bench::{Bench, duration};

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
    if bench.wants("blocks-large") && bench.slow {
        ["pelopones", "lodzianka"].into_iter().for_each(|name| solve_large(bench, name));
    }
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

fn solve_large(bench: &Bench, name: &str) {
    let Some(config) = bench.data(&format!("blocks/{name}.toml")) else { return };
    let words = "blocks solve --json --memory-limit 7G --time-limit 900 --config";
    let run = bench.toolkit(words, &[&config]);
    let result: serde_json::Value = serde_json::from_str(&run.stdout()).unwrap();
    let outcome = match result["error"].as_str() {
        Some(error) => error.split(':').next().unwrap_or_default().to_owned(),
        None => format!("{} moves", result["length"]),
    };
    bench.row(
        &format!("`{name}`, fewest moves"),
        "an answer within 8 GB, or the depth reached",
        format!("{outcome}; {}, {:.0} MB", duration(run.seconds), run.megabytes),
        Some(matches!(run.status, 0 | 3) && run.megabytes <= 8000.0),
    );
}
