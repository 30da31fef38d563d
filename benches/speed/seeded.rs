//! The first table: instances that are drawn from fixed seeds, and the presets.

use std::path::PathBuf;

use puzzle_toolkit_core::Random;
use puzzle_toolkit_mastermind::Rules;

use crate::bench::{clear_tables, median, numbers, output, quick_tiles, scratch, toolkit, worst};
use crate::peers;

type Group = (&'static str, fn());

pub(crate) const GROUPS: [Group; 8] = [
    ("mastermind", counts),
    ("mastermind", strategies),
    ("mastermind", riddles),
    ("fifteen", tiles),
    ("blocks", blocks),
    ("contest", contest),
    ("peers", word_count),
    ("peers", textbook_searches),
];

/// A file with a random secret's answers to random guesses.
fn game(length: usize, colours: usize, clues: usize, seed: u64) -> PathBuf {
    let flags = format!("--length {length} --colours {colours} --clues {clues} --seed {seed}");
    let file = scratch("game.dat");
    toolkit(&format!("mastermind generate {flags} -o"), &[&file]);
    file
}

/// A file of the tile boards that `generate` prints with `flags`.
fn boards(flags: &str) -> PathBuf {
    let file = scratch("boards.txt");
    toolkit(&format!("fifteen generate {flags} -o"), &[&file]);
    file
}

fn counts() {
    let file = scratch("olympiad.dat");
    toolkit("mastermind generate --clues 8 --seed 1 -o", &[&file]);
    median(101, |_| toolkit("mastermind count", &[&file])).row("count an olympiad file", "");
    for (length, colours, seeds) in [(12, 12, 5), (16, 16, 2), (20, 10, 2), (24, 8, 1)] {
        // A count may be faster with more memory, so every machine gives it the same.
        let words =
            format!("mastermind count --colours {colours} --memory-limit 4G --time-limit 120");
        let games = (1..=seeds).flat_map(|seed| [2, 3, 4, 6, 8, 12, 16].map(|it| (it, seed)));
        let runs: Vec<_> = games
            .map(|(clues, seed)| toolkit(&words, &[&game(length, colours, clues, seed)]))
            .collect();
        let work = format!("count {length}×{colours}, 2 to 16 clues, worst of {}", runs.len());
        worst(runs).row(&work, "");
    }
    let run = toolkit("mastermind count --colours 36 --estimate --seed 1", &[&game(64, 36, 12, 0)]);
    let text = output();
    let figures = text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let interval = match figures.collect::<Vec<f64>>()[..] {
        [middle, _, high] => format!("±{:.0}%", 100.0 * (high / middle - 1.0)),
        _ => "no estimate".to_owned(),
    };
    run.row("estimate 64×36, 12 clues", &interval);
}

fn strategies() {
    let words = "mastermind hint --colours 36 --length 64 --seed 1";
    let hints = [0, 1, 4, 12, 30, 100].map(|clues| toolkit(words, &[&game(64, 36, clues, 0)]));
    worst(hints).row("hint on 64×36, 0 to 100 clues, worst of 6", "");
    let rules = Rules::new(32, "6".parse().unwrap()).unwrap();
    let secret = rules.show(&rules.random_code(&mut Random::new(1)));
    let run = toolkit(&format!("mastermind break {secret} --colours 6 --seed 1"), &[]);
    run.row("break a 32×6 code", &format!("{} guesses", output().lines().count()));
    for (length, colours, strategy, times, total) in [
        (5, 8, "knuth", 5, 183_966),
        (5, 8, "lookahead", 1, 178_955),
        (4, 6, "optimal", 5, 5625),
        (4, 7, "optimal", 1, 11_228),
    ] {
        let flags = format!("--length {length} --colours {colours} --strategy {strategy}");
        let run = median(times, |_| toolkit(&format!("mastermind evaluate --json {flags}"), &[]));
        assert_eq!(numbers("total"), [total], "{flags}");
        run.row(
            &format!("evaluate `{strategy}` on {length}×{colours}"),
            &format!("{total} guesses"),
        );
    }
}

fn riddles() {
    for config in ["lock", "classic", "bulls-and-cows", "super"] {
        let words = format!("mastermind generate --config {config} --unique --count 10");
        let flags = ["easy", "medium", "hard"].map(|level| format!("{words} --level {level}"));
        let runs = flags.iter().flat_map(|flags| {
            (1..=3).map(move |seed| toolkit(&format!("{flags} --seed {seed}"), &[]))
        });
        worst(runs).row(&format!("ten `{config}` riddles of one level, worst of 9"), "");
    }
    let words = "mastermind sheet --config super --count 30 --seed 1";
    median(3, |_| toolkit(words, &[])).row("a sheet of 30 `super` riddles, with its key", "");
    let (rules, file) = ("--colours 0-9 --length 6", scratch("riddle.dat"));
    for level in ["easy", "hard"] {
        let runs = (1..=5).map(|seed| {
            let flags = format!("{rules} --level {level} --seed {seed}");
            toolkit(&format!("mastermind generate {flags} -o"), &[&file]);
            toolkit(&format!("mastermind deduce {rules}"), &[&file])
        });
        worst(runs).row(&format!("deduce a million-code riddle, `{level}`, worst of 5"), "");
    }
}

fn tiles() {
    let many = boards("--count 1000000 --any --seed 1");
    median(3, |_| toolkit("fifteen solvable", &[&many])).row("decide a million 4×4 boards", "");
    let run = median(3, |_| toolkit("fifteen generate --count 1000000 --seed 1", &[]));
    run.row("generate a million 4×4 boards", "");
    let run = median(21, |seed| {
        let board = boards(&format!("--seed {seed}"));
        clear_tables();
        toolkit("fifteen solve", &[&board])
    });
    run.row("solve a 4×4 board optimally, no stored tables, median of 21", "");
    clear_tables();
    toolkit("fifteen tables build --size 4x4", &[]).row("build the 4×4 tables", "");
    let hundred = boards("--count 100 --seed 1");
    let run = median(7, |_| toolkit("fifteen solve", &[&hundred]));
    run.row("solve 100 4×4 boards optimally, with those tables", "");
    for (side, count) in [(10, 10), (100, 3)] {
        let flags = format!("--size {side}x{side} --count {count} --goal blank-first --seed 1");
        quick_tiles(&format!("solve a {side}×{side} board"), "--goal blank-first", &boards(&flags));
    }
    let run = toolkit("fifteen census --json --size 3x4", &[]);
    assert_eq!(numbers("reachable"), [239_500_800]);
    run.row("census of 3×4 tiles", "239500800 positions");
}

fn blocks() {
    let run = median(21, |_| toolkit("blocks solve --json --config ane-rouge", &[]));
    assert_eq!(numbers("length"), [81]);
    run.row("solve `ane-rouge` optimally", "81 moves");
    // The card with the most positions, by Michael Fogleman's search.
    let card = "--config rush-hour --board BB.C...D.CEE.DAAFGH.IIFGH.JKK.LLJ...";
    let run = median(5, |_| toolkit(&format!("blocks census --json {card}"), &[]));
    assert_eq!(numbers("reachable"), [541_934]);
    run.row("census of the largest Rush Hour card", "541934 positions");
    let words = "blocks generate --config rush-hour --min-distance 20";
    let runs = (1..=10).map(|seed| toolkit(&format!("{words} --seed {seed}"), &[]));
    worst(runs).row("generate a Rush Hour card of 20 moves or more, worst of 10", "");
}

fn contest() {
    let words = "contest package --config krlogika-hard --force";
    let package = |seed| toolkit(&format!("{words} --seed {seed} --out-dir"), &[&scratch("task")]);
    median(5, package).row("make the contest package of `krlogika-hard`", "");
}

fn word_count() {
    peers::beside_wc(&boards("--size 1000x1000 --seed 1"));
}

/// Uniform boards take the peer minutes each, so these are nearer the goal.
fn textbook_searches() {
    clear_tables();
    let file = boards("--distance 46 --count 10 --goal blank-first --seed 1");
    peers::beside_pathfinding("ten 4×4 boards of 46 moves", &file);
}
