//! The second table: published instances, in the folder that `--data` names.

use std::fs;
use std::path::{Path, PathBuf};

use crate::bench::{
    Measured, clear_tables, median, numbers, output, quick_tiles, scratch, toolkit, worst,
};

type Group = (&'static str, fn(&Data));

pub(crate) const GROUPS: [Group; 6] = [
    ("mastermind", euler),
    ("fifteen", fifteen),
    ("fifteen", twenty_four),
    ("fifteen", deepcubea),
    ("blocks", klotski),
    ("permutation", permutation),
];

/// Korf and Felner's ten easiest boards, by their nodes: the number and the length in their paper.
#[rustfmt::skip]
const EASIEST: [(usize, u64); 10] = [
    (38, 96), (40, 82), (25, 81), (32, 97), (44, 93), (37, 100), (30, 92), (13, 101), (1, 95), (28, 98),
];

/// The levels of GNOME Klotski whose fewest moves are known.
#[rustfmt::skip]
const MIN_MOVES: [(&str, u64); 23] = [
    ("agatka", 30), ("ambush", 120), ("baltic-sea", 42), ("bone", 14), ("cleopatra", 31),
    ("daisy", 28), ("fool", 29), ("fortune", 24), ("lodzianka", 21), ("only-18-steps", 18),
    ("pansy", 28), ("pelopones", 25), ("pennant-puzzle", 59), ("polonaise", 23), ("poppy", 40),
    ("red-donkey", 81), ("rome", 38), ("snowdrop", 46), ("solomon", 29), ("success", 25),
    ("traffic-jam", 132), ("trail", 102), ("violet", 27),
];

pub(crate) struct Data {
    pub(crate) folder: PathBuf,
    pub(crate) is_slow: bool,
}

impl Data {
    fn find(&self, name: &str) -> Option<PathBuf> {
        let path = self.folder.join(name);
        if !path.exists() {
            eprintln!("there is no {}, so its rows are left out", path.display());
            return None;
        }
        Some(path)
    }
}

fn euler(data: &Data) {
    let Some(file) = data.find("euler185.txt") else { return };
    let run = median(11, |_| toolkit("mastermind count --colours 0-9 --black-only", &[&file]));
    assert_eq!(output(), "1\n");
    run.row("count Project Euler 185", "1 code");
}

/// Solves the tile boards of `file`, whose shortest solutions add up to `moves`.
fn solve_optimally(file: &Path, goal: &str, moves: u64) -> Measured {
    let run = toolkit(&format!("fifteen solve --json --method optimal --goal {goal}"), &[file]);
    assert_eq!(numbers("length").iter().sum::<u64>(), moves, "{}", file.display());
    run
}

fn fifteen(data: &Data) {
    let korf = data.find("tiles/korf100.txt");
    if let Some(file) = &korf {
        let run = median(3, |_| {
            clear_tables();
            solve_optimally(file, "blank-first", 5305)
        });
        run.row("solve Korf's 100 optimally, no stored tables", "5305 moves");
    }
    toolkit("fifteen tables build --size 4x4", &[]);
    if let Some(file) = &korf {
        let run = median(7, |_| solve_optimally(file, "blank-first", 5305));
        run.row("the same, with the 4×4 tables", "5305 moves");
    }
    if let Some(file) = data.find("tiles/hardest.txt") {
        let run = solve_optimally(&file, "standard", 17 * 80 + 72);
        run.row("solve the 17 boards of 80 moves and the transposed goal, with those tables", "");
    }
}

fn twenty_four(data: &Data) {
    let Some(file) = data.find("tiles/korf-felner-50.txt") else { return };
    quick_tiles("solve a 5×5 board of Korf and Felner's", "--goal blank-first", &file);
    clear_tables();
    toolkit("fifteen tables build --size 5x5", &[]).row("build the 5×5 tables", "");
    let text = fs::read_to_string(file).unwrap();
    let is_board = |line: &&str| line.trim_start().starts_with(|c: char| c.is_ascii_digit());
    let (boards, some): (Vec<_>, _) = (text.lines().filter(is_board).collect(), scratch("5x5.txt"));
    for count in [5].into_iter().chain(data.is_slow.then_some(10)) {
        let lines: Vec<_> = EASIEST[..count].iter().map(|board| boards[board.0 - 1]).collect();
        let moves = EASIEST[..count].iter().map(|board| board.1).sum();
        fs::write(&some, lines.join("\n")).unwrap();
        let work = format!("solve their {count} easiest optimally, with those tables");
        solve_optimally(&some, "blank-first", moves).row(&work, &format!("{moves} moves"));
    }
}

fn deepcubea(data: &Data) {
    for (side, width) in [(6, 300_000), (7, 200_000)] {
        let Some(file) = data.find(&format!("tiles/deepcubea-{side}x{side}.txt")) else { continue };
        let name = format!("solve a {side}×{side} board of DeepCubeA's");
        quick_tiles(&name, "", &file);
        if data.is_slow {
            let flags = format!("--width {width}");
            quick_tiles(&format!("{name} with `{flags}`"), &flags, &file);
        }
    }
}

fn klotski(data: &Data) {
    let level = |name: &str| data.find(&format!("blocks/gnome/{name}.toml"));
    if let Some(file) = level("polonaise") {
        let run = median(5, |_| toolkit("blocks census --json --metric steps", &[&file]));
        assert_eq!(numbers("reachable"), [2_572_680]);
        run.row("census of GNOME Klotski's `polonaise`, in steps", "2572680 positions");
    }
    for (name, moves) in [("pelopones", 25), ("lodzianka", 21)] {
        let Some(file) = level(name) else { continue };
        let run = toolkit("blocks solve --json", &[&file]);
        assert_eq!(numbers("length"), [moves]);
        run.row(&format!("solve its `{name}` optimally"), &format!("{moves} moves"));
    }
    let Some(folder) = data.find("blocks/gnome") else { return };
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let (mut levels, mut solved, mut ratios) = (0, Vec::new(), Vec::new());
    for file in files.filter(|file| file.extension().is_some_and(|ending| ending == "toml")) {
        let words = "blocks solve --json --method quick --memory-limit 2G --time-limit 30";
        let run = toolkit(words, &[&file]);
        levels += 1;
        if run.is_finished() {
            let fewest = MIN_MOVES.iter().find(|it| file.file_stem().unwrap() == it.0);
            ratios.extend(fewest.map(|fewest| numbers("length")[0] as f64 / fewest.1 as f64));
            solved.push(run);
        }
    }
    let (count, mean) = (solved.len(), ratios.iter().sum::<f64>() / ratios.len() as f64);
    let result = format!("{count} of {levels} within 30 s; {mean:.2} times the fewest moves");
    worst(solved).row("solve each of its levels, `quick`, worst of those solved", &result);
}

/// The rows of a table of tab-separated values, without its header.
fn table(file: &Path) -> Vec<Vec<String>> {
    let text = fs::read_to_string(file).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

fn permutation(data: &Data) {
    let Some(answers) = data.find("permutation/answers.tsv").map(|file| table(&file)) else {
        return;
    };
    let file = |name: &str, ending| data.folder.join(format!("permutation/{name}.{ending}"));
    let run = |words: &str, name: &str, boards: &[&Path]| {
        toolkit(
            &format!("permutation {words} --json --config"),
            &[&[&*file(name, "toml")], boards].concat(),
        )
    };
    let counts = answers.iter().map(|row| {
        let run = run("count", &row[0], &[]);
        assert!(output().contains(&format!("\"reachable\":\"{}\"", row[1])), "{}", row[0]);
        run
    });
    worst(counts.collect::<Vec<_>>())
        .row(&format!("count a permutation puzzle, worst of {}", answers.len()), "");
    for name in ["cube-2", "pancakes-11"] {
        let run = median(3, |_| run("census", name, &[]));
        run.row(&format!("census of `{name}`"), &format!("{} positions", numbers("reachable")[0]));
    }
    let boards = scratch("boards.txt");
    for name in ["cube-2", "top-spin-12", "pancakes-14", "loopover-4"] {
        let rows = table(&file(name, "tsv"));
        fs::write(&boards, rows.iter().map(|row| format!("{}\n", row[0])).collect::<String>())
            .unwrap();
        let run = median(3, |_| run("solve --method optimal --memory-limit 1G", name, &[&boards]));
        assert!(numbers("length").iter().map(u64::to_string).eq(rows.iter().map(|row| &*row[1])));
        run.row(&format!("solve {} boards of `{name}` optimally", rows.len()), "");
    }
    for name in ["cube-3", "loopover-5", "top-spin-20", "hole", "pocket", "rings", "loopover-10"] {
        let [first, _] = [1, 20].map(|count| {
            run(&format!("generate --seed 1 --count {count}"), name, &[]);
            fs::write(&boards, output()).unwrap();
            run("solve --method quick", name, &[&boards])
        });
        let mean = numbers("length").iter().sum::<u64>() as f64 / 20.0;
        first.row(
            &format!("solve the first board of `{name}`, `quick`"),
            &format!("{mean:.0} moves, mean of 20"),
        );
    }
}
