//! Counting, hints and whole strategies.

use std::fs;
use std::path::PathBuf;

use puzzle_toolkit_core::Random;
use puzzle_toolkit_mastermind::{Clue, Game, Rules};

use crate::bench::{Bench, Measured, duration};

const CLUES: [usize; 7] = [2, 3, 4, 6, 8, 12, 16];

pub(crate) fn run(bench: &Bench) {
    let groups = [
        ("count-olympiad", olympiad as fn(&Bench)),
        ("count-random", random_games),
        ("count-special", special_games),
        ("count-human", human_games),
        ("count-structured", structured_games),
        ("estimates", estimates),
        ("big-boards", big_boards),
        ("strategies", strategies),
    ];
    groups.iter().filter(|group| bench.wants(group.0)).for_each(|group| group.1(bench));
    if bench.slow && bench.wants("count-open") {
        for clues in [8, 12, 16] {
            let run = count_published(bench, (32, 6, clues), "--time-limit 300");
            let measured = if run.status == 0 {
                duration(run.seconds)
            } else {
                "unfinished at 300 s".to_owned()
            };
            bench.row(
                &format!("count, 32×6, {clues} clues"),
                "",
                format!("{measured}, {:.0} MB", run.megabytes),
                None,
            );
        }
    }
    if bench.slow && bench.wants("bulls-and-cows") {
        evaluate(
            bench,
            "Bulls and Cows, optimal",
            "--config bulls-and-cows --strategy optimal",
            600.0,
            26274,
        );
    }
}

fn olympiad(bench: &Bench) {
    let file = seeded(bench, &rules(4, 6), 8, Style::Random, 0);
    let text = fs::read_to_string(&file).unwrap();
    let latvian =
        |symbol: char| "ABCDEF".find(symbol).map_or(symbol, |colour| char::from(b"MZBSPD"[colour]));
    fs::write(&file, text.chars().map(latvian).collect::<String>()).unwrap();
    let run = bench.median(101, |_| bench.toolkit("mastermind count", &[&file]));
    bench.timed_row("count, an olympiad file", 0.003, None, &run);
}

/// The slowest game and the most memory of each size: the published games if there are any, and
/// seeded ones.
fn random_games(bench: &Bench) {
    for (length, colours, seeds, seconds, megabytes) in [
        (12, 12, 5, 0.5, 128.0),
        (16, 10, 5, 0.5, 128.0),
        (16, 16, 2, 5.0, 1000.0),
        (20, 10, 2, 5.0, 1000.0),
        (24, 8, u64::from(bench.slow), 60.0, 4000.0),
        (32, 6, u64::from(bench.slow), 60.0, 4000.0),
    ] {
        // A count uses what memory it is given, so the target is given as its limit.
        let limits = format!("--time-limit 600 --memory-limit {}", megabytes * 1e6);
        let clues = CLUES.into_iter().filter(|&clues| length < 32 || clues <= 6);
        let mut runs: Vec<_> = clues
            .clone()
            .map(|clues| count_published(bench, (length, colours, clues), &limits))
            .collect();
        let times: Vec<_> = runs.iter().map(|run| format!("{:.3}", run.seconds)).collect();
        let numbers: Vec<_> = clues.clone().map(|clues| clues.to_string()).collect();
        let work = format!("count, {length}×{colours}, with {} clues", numbers.join(" / "));
        bench.row(&work, "", times.join(" / ") + " s", None);
        let rules = rules(length, colours);
        for (clues, seed) in clues
            .chain([5])
            .chain((length < 32).then_some(10))
            .flat_map(|clues| (1..=seeds).map(move |seed| (clues, seed)))
        {
            runs.push(count(
                bench,
                &rules,
                seeded(bench, &rules, clues, Style::Random, seed),
                &limits,
            ));
        }
        let work = format!("count, {length}×{colours}, worst of {}", runs.len());
        bench.timed_row(&work, seconds, Some(megabytes), &worst(runs));
    }
}

fn special_games(bench: &Bench) {
    let boards = [rules(64, 36), rules(64, 12), rules(36, 36).with_repeats(false).unwrap()];
    let games = boards.iter().flat_map(|rules| (0..6).map(move |seed| (rules, seed)));
    let runs = games.map(|(rules, seed)| {
        count(
            bench,
            rules,
            seeded(bench, rules, seed.min(1) as usize, Style::Random, seed),
            "--time-limit 60",
        )
    });
    bench.timed_row(
        "count, no clue or one, up to 64×36, worst of 18",
        1.0,
        None,
        &worst(runs.collect()),
    );
    if let Some(file) = bench.data("euler185.txt") {
        let run = bench.median(11, |_| {
            bench.toolkit("mastermind count --colours 0123456789 --black-only", &[&file])
        });
        assert_eq!(run.stdout(), "1\n");
        bench.timed_row("count, Project Euler 185", 0.15, None, &run);
    }
}

fn human_games(bench: &Bench) {
    let plain = rules(12, 12);
    let boards =
        [plain.clone().with_repeats(false).unwrap(), plain.clone().with_black_only(true), plain];
    let mut runs = Vec::new();
    for style in [Style::Random, Style::Halves, Style::Edited, Style::Reordered, Style::Close] {
        for (rules, clues) in
            boards.iter().flat_map(|rules| [2, 5, 8, 12, 30, 100].map(|clues| (rules, clues)))
        {
            runs.push(count(
                bench,
                rules,
                seeded(bench, rules, clues, style, 0),
                "--time-limit 60",
            ));
        }
    }
    bench.timed_row(
        &format!("count, 12×12 as people play, worst of {}", runs.len()),
        5.0,
        None,
        &worst(runs),
    );
}

/// Guesses that permute the same pegs, or nearly agree.
fn structured_games(bench: &Bench) {
    for (length, colours, clues, kind, style) in [
        (14, 14, 14, "perm", Style::Reordered),
        (16, 16, 25, "perm", Style::Reordered),
        (20, 6, 9, "perm", Style::Reordered),
        (20, 6, 12, "shift", Style::Reordered),
        (24, 8, 15, "nearb", Style::Edited),
    ] {
        let rules = rules(length, colours);
        let file = bench.data(&format!("count/structured/{length}x{colours}-{kind}{clues}.txt"));
        let file = file.unwrap_or_else(|| seeded(bench, &rules, clues, style, 0));
        let run = count(bench, &rules, file, "--time-limit 120");
        bench.timed_row(
            &format!("count, {length}×{colours}, {clues} related guesses ({kind})"),
            5.0,
            None,
            &run,
        );
    }
}

fn estimates(bench: &Bench) {
    let (mut runs, mut widest) = (Vec::new(), 0f64);
    for (length, colours, clues) in
        [(20, 20, 6), (32, 6, 8), (32, 26, 12), (64, 6, 12), (64, 36, 4), (64, 36, 12)]
    {
        let file = seeded(bench, &rules(length, colours), clues, Style::Random, 0);
        let run = bench.toolkit(
            &format!("mastermind count --colours {colours} --estimate --seed 1"),
            &[&file],
        );
        let text = run.stdout();
        let numbers =
            text.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok());
        widest = widest.max(match numbers.collect::<Vec<f64>>()[..] {
            [_] => 0.0,
            [middle, _, high] => high / middle - 1.0,
            _ => f64::INFINITY,
        });
        runs.push(run);
    }
    bench.timed_row("estimate, up to 64×36 and 12 clues, worst of 6", 5.0, None, &worst(runs));
    bench.row(
        "the same, widest interval",
        "±10%",
        format!("±{:.1}%", 100.0 * widest),
        Some(widest <= 0.1),
    );
}

fn big_boards(bench: &Bench) {
    let mut hints = Vec::new();
    for (length, colours, most, seconds) in
        [(20, 20, 32, 10.0), (32, 6, 36, 10.0), (64, 36, 150, 30.0)]
    {
        let (rules, flags) =
            (rules(length, colours), format!("--colours {colours} --length {length} --seed 1"));
        let secret = rules.show(&rules.random_code(&mut Random::new(1)));
        let run = bench.toolkit(&format!("mastermind break {secret} {flags}"), &[]);
        let (work, guesses) = (format!("break, {length}×{colours}"), run.stdout().lines().count());
        bench.timed_row(&work, seconds, None, &run);
        bench.row(&format!("{work}, guesses"), most, guesses.to_string(), Some(guesses <= most));
        for clues in [0, 1, 4, 12, 30, 100] {
            let file = seeded(bench, &rules, clues, Style::Random, 0);
            hints.push(bench.toolkit(&format!("mastermind hint {flags}"), &[&file]));
        }
    }
    bench.timed_row("hint, up to 64×36 and 100 clues, worst of 18", 2.0, None, &worst(hints));
}

fn strategies(bench: &Bench) {
    for (strategy, total) in [
        ("knuth", 183_966),
        ("expected-size", 180_287),
        ("entropy", 179_863),
        ("most-parts", 181_834),
    ] {
        evaluate(
            bench,
            &format!("5×8, {strategy}"),
            &format!("--config super --strategy {strategy}"),
            1.0,
            total,
        );
    }
    evaluate(bench, "4×6, optimal", "--strategy optimal", 0.1, 5625);
    evaluate(bench, "4×7, optimal", "--colours 7 --strategy optimal", 1.2, 11228);
    evaluate(bench, "3×12, optimal", "--length 3 --colours 12 --strategy optimal", 3.0, 10076);
    evaluate(bench, "2×36, optimal", "--length 2 --colours 36 --strategy optimal", 5.0, 18197);
    evaluate(bench, "4×6, black only, optimal", "--black-only --strategy optimal", 60.0, 8859);
    let run = bench.toolkit("mastermind evaluate --config super --strategy lookahead", &[]);
    let total: u64 = run.stdout().split_whitespace().nth(1).unwrap().parse().unwrap();
    bench.timed_row("evaluate, 5×8, lookahead", 60.0, None, &run);
    bench.row("the same, guesses", "under 179274", total, Some(total < 179_274));
    let hint = |clues| {
        bench.toolkit(
            "mastermind hint --colours 10 --length 10 --seed 1",
            &[&seeded(bench, &rules(10, 10), clues, Style::Random, 0)],
        )
    };
    bench.timed_row(
        "hint, 10×10, worst of 0 to 12 clues",
        2.0,
        None,
        &worst((0..=12).map(hint).collect()),
    );
}

fn evaluate(bench: &Bench, work: &str, flags: &str, seconds: f64, total: u64) {
    let times = if seconds > 1.0 { 1 } else { 5 };
    let run = bench.median(times, |_| bench.toolkit(&format!("mastermind evaluate {flags}"), &[]));
    assert!(run.stdout().starts_with(&format!("total    {total}\n")), "{work}");
    bench.timed_row(&format!("evaluate, {work}"), seconds, None, &run);
}

fn worst(runs: Vec<Measured>) -> Measured {
    let worse = |mut worst: Measured, run: Measured| {
        worst.seconds = worst.seconds.max(run.seconds);
        worst.megabytes = worst.megabytes.max(run.megabytes);
        worst.status = worst.status.max(run.status);
        worst
    };
    runs.into_iter().reduce(worse).expect("there are runs")
}

fn count(bench: &Bench, rules: &Rules, file: PathBuf, limits: &str) -> Measured {
    let repeats = if rules.repeats() { "" } else { "--no-repeats" };
    let answers = if rules.black_only() { "--black-only" } else { "" };
    let board = format!("--colours {} --length {}", rules.colours(), rules.length());
    let run =
        bench.toolkit(&format!("mastermind count {board} {repeats} {answers} {limits}"), &[&file]);
    if let (Ok(answer), 0) = (fs::read_to_string(file.with_extension("rez")), run.status) {
        assert_eq!(run.stdout().trim(), answer.trim(), "{}", file.display());
    }
    run
}

fn count_published(
    bench: &Bench,
    (length, colours, clues): (usize, usize, usize),
    limits: &str,
) -> Measured {
    let rules = rules(length, colours);
    let file = bench.data(&format!("count/{length}x{colours}-{clues}.dat"));
    count(
        bench,
        &rules,
        file.unwrap_or_else(|| seeded(bench, &rules, clues, Style::Random, 0)),
        limits,
    )
}

fn rules(length: usize, colours: usize) -> Rules {
    Rules::new(length, colours.to_string().parse().unwrap()).unwrap()
}

#[derive(Clone, Copy)]
enum Style {
    Random,
    /// Like AAAABBBB.
    Halves,
    /// The last guess with two pegs changed.
    Edited,
    /// The same pegs in another order.
    Reordered,
    /// About half of the pegs are right.
    Close,
}

fn seeded(bench: &Bench, rules: &Rules, clues: usize, style: Style, seed: u64) -> PathBuf {
    let random = &mut Random::new(seed).derive(&format!("{} {clues}", rules.summary()));
    let (secret, length, colours) = (rules.random_code(random), rules.length(), rules.colours());
    let (mut game, mut pegs) =
        (Game::new(rules.clone()), rules.random_code(random).pegs().to_vec());
    let change = |pegs: &mut [u8], times: usize, random: &mut Random| {
        (0..times).for_each(|_| pegs[random.below(length)] = random.below(colours) as u8);
    };
    for turn in 0..clues {
        match style {
            Style::Random => pegs = rules.random_code(random).pegs().to_vec(),
            Style::Halves => (0..length)
                .for_each(|place| pegs[place] = ((2 * turn + 2 * place / length) % colours) as u8),
            Style::Edited => change(&mut pegs, 2, random),
            Style::Reordered => _ = random.shuffle(&mut pegs),
            Style::Close => {
                pegs.copy_from_slice(secret.pegs());
                change(&mut pegs, length * 2 / 3, random);
            }
        }
        let guess = rules.code(&pegs).unwrap();
        game.push(Clue { answer: rules.score(&secret, &guess), guess }).unwrap();
    }
    let file = bench.scratch("game.dat");
    fs::write(&file, game.to_string()).unwrap();
    file
}
