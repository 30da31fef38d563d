use std::collections::HashSet;

use puzzle_toolkit_core::{Budget, Random, check_laws};

use crate::folded::Folded;
use crate::space::{Encoding, with_space};
use crate::{Direction, Metric, Move, Puzzle, read_moves};

const METRICS: [Metric; 3] = [Metric::Steps, Metric::Slides, Metric::Moves];

/// Rows are divided by slashes.
fn config(start: &str, goal: &str, more: &str) -> String {
    let [start, goal] = [start, goal].map(|rows| rows.replace('/', "\n"));
    format!("puzzle = \"blocks\"\nstart = '''\n{start}\n'''\ngoal = '''\n{goal}\n'''\n{more}")
}

fn puzzle(start: &str, goal: &str, more: &str) -> Puzzle {
    Puzzle::from_toml(&config(start, goal, more)).unwrap()
}

fn samples() -> Vec<Puzzle> {
    vec![
        puzzle("XXa/b..", ".../.XX", ""),
        puzzle("XX.a/X#.b/.cc.", "..XX/.#X./....", ""),
        puzzle(".X../XXa./b.ac", "..../...X/..XX", ""),
        puzzle("ab./cc./d..", ".../..p/qqr", "match = 'shape'"),
        puzzle("ab./cc./d..", ".../..a/ccb", ""),
        // Symmetric but for the start, which is not its own mirror image; and but for the goal.
        puzzle("aXX./b.../cd..", "..../..../.XX.", ""),
        puzzle("aX./.#b/.c.", ".../.../p.q", "match = 'shape'"),
        puzzle("aXX./b.../cd..", "..../..../..XX", ""),
        puzzle("a.b..", "....a", ""),
        // Past 64 cells, and with more than 64 places for a piece.
        puzzle(&(".".repeat(64) + "a.#"), &("a".to_owned() + &".".repeat(66)), ""),
        puzzle("XXX./XaX./..b.", "..../.XXX/.X.X", ""),
        // More pieces than one word has room for the steps of.
        puzzle("abcdef/ghijkl/mnopX.", "X...../....../......", ""),
    ]
}

/// The positions after each move, by trying every path on the named pieces.
fn plain_successors(from: &Puzzle, metric: Metric) -> Vec<Puzzle> {
    let mut found = Vec::new();
    for name in from.pieces() {
        let mut open: Vec<_> = Direction::ALL.iter().map(|&way| (from.clone(), way)).collect();
        while let Some((position, way)) = open.pop() {
            let Ok(next) = position.after(&Move::new(name, [way])) else { continue };
            if next != *from && !found.contains(&next) {
                let ways = match metric {
                    Metric::Steps => &[][..],
                    Metric::Slides => &[way],
                    Metric::Moves => &Direction::ALL,
                };
                open.extend(ways.iter().map(|&way| (next.clone(), way)));
                found.push(next);
            }
        }
    }
    found
}

fn plain_layers(start: &Puzzle, metric: Metric) -> Vec<Vec<Puzzle>> {
    let key = |puzzle: &Puzzle| {
        let is_named = |name: &String| {
            puzzle.matching == crate::config::Matching::Name
                && puzzle.goal.iter().any(|place| place.name == *name)
        };
        let pieces = puzzle.pieces.iter();
        let mut key: Vec<_> =
            pieces.map(|p| (p.cells, is_named(&p.name).then(|| p.name.clone()))).collect();
        key.sort();
        key
    };
    let (mut seen, mut layers) = (HashSet::from([key(start)]), vec![vec![start.clone()]]);
    loop {
        let next = layers.last().unwrap().iter().flat_map(|from| plain_successors(from, metric));
        let next: Vec<_> = next.filter(|position| seen.insert(key(position))).collect();
        if next.is_empty() {
            return layers;
        }
        layers.push(next);
    }
}

fn length(puzzle: &Puzzle, metric: Metric) -> Option<usize> {
    let moves = puzzle.solve(metric, &Budget::unlimited()).unwrap()?;
    assert!(moves.iter().fold(puzzle.clone(), |at, step| at.after(step).unwrap()).is_solved());
    let previous = [None].into_iter().chain(moves.iter().map(Some));
    assert!(previous.zip(&moves).all(|(previous, step)| metric.cost(previous, step) == 1));
    Some(moves.len())
}

#[test]
fn the_packed_space_agrees_with_moving_named_pieces() {
    let budget = Budget::unlimited();
    for puzzle in samples() {
        for metric in METRICS {
            let layers = plain_layers(&puzzle, metric);
            let depths: Vec<_> = layers.iter().map(|layer| layer.len() as u64).collect();
            assert_eq!(puzzle.census(metric, &budget).unwrap().depths, depths, "{puzzle}");
            let shortest = layers.iter().position(|layer| layer.iter().any(Puzzle::is_solved));
            assert_eq!(length(&puzzle, metric), shortest, "{puzzle}");
            assert_eq!(puzzle.is_solvable(&budget), Ok(shortest.is_some()));
        }
    }
}

#[test]
fn blocks_keep_the_laws() {
    let mut folds = 0;
    for puzzle in samples() {
        for metric in METRICS {
            with_space!(&puzzle, metric, |space| {
                let (start, folded) = (space.encode(&puzzle), Folded { space: &space });
                let states = check_laws(&space, start, 5000).unwrap();
                let halved = check_laws(&folded, folded.fold(start), 5000).unwrap();
                assert!(halved == states || space.encoding.is_symmetric, "{puzzle}");
                folds += usize::from(halved < states);
            });
        }
    }
    assert!(folds >= 2 * METRICS.len());
}

#[test]
fn every_length_of_state_works_up_to_a_full_board() {
    for (rows, words) in [(2, 3), (4, 7), (8, 15)] {
        let draw = |name: &dyn Fn(usize) -> String| {
            let row = |row| (0..16).map(|col| name(row * 16 + col) + " ").collect::<String>();
            (0..rows).map(row).collect::<Vec<_>>().join("/")
        };
        let last = rows * 16 - 1;
        let start = draw(&|cell| if cell == last { ".".into() } else { format!("p{cell}") });
        let goal = draw(&|cell| if cell == last { format!("p{}", last - 2) } else { ".".into() });
        let puzzle = puzzle(&start, &goal, "");
        assert_eq!(Encoding::new(&puzzle).words(), words);
        // One step frees the way, one takes it, four bring the gap round, and one more is the end.
        assert_eq!(length(&puzzle, Metric::Steps), Some(7));
    }
}

#[test]
fn walls_past_the_64th_cell_do_not_lengthen_a_state() {
    let drawn = |first: &str| first.to_owned() + &"#".repeat(70);
    assert_eq!(Encoding::new(&puzzle(&drawn("a."), &drawn(".a"), "")).words(), 1);
}

#[test]
fn generated_puzzles_are_as_far_as_asked_and_read_back() {
    for (seed, sample) in samples().iter().enumerate() {
        for metric in METRICS {
            let distance = length(sample, metric).unwrap_or(1);
            let mut random = Random::new(seed as u64);
            let mut generate =
                |distance| sample.generate(metric, distance, &mut random, &Budget::unlimited());
            let made = generate(distance).unwrap().unwrap();
            assert!(length(&made, metric).unwrap() >= distance);
            assert_eq!(Puzzle::from_toml(&made.to_toml()).unwrap().board(), made.board());
            assert_eq!(generate(999), Ok(None));
        }
    }
}

#[test]
fn any_name_and_title_survive_writing_and_reading() {
    let title = r#"title = "a \"\"\" b\n\\ '''""#;
    let odd = puzzle("\" \" \" ā:1/\\ a,b . ##", ". . . ./. . \\ .", title);
    assert_eq!(Puzzle::from_toml(&odd.to_toml()), Ok(odd.clone()));
    let moves: Vec<_> = odd.pieces().map(|name| Move::new(name, Direction::ALL)).collect();
    for separator in [" ", ",", "; ", "\n", " , "] {
        let text = moves.iter().map(Move::to_string).collect::<Vec<_>>().join(separator);
        assert_eq!(read_moves(&text).collect::<Result<Vec<_>, _>>(), Ok(moves.clone()));
    }
}

#[test]
fn a_malformed_puzzle_is_refused_at_the_cell() {
    let wide = "a".repeat(129);
    for (start, goal, line, column, cause) in [
        ("ab/.a", "a./..", 4, 2, "row 2, column 2: piece `a` is in separate parts"),
        ("ab./c.", "a../...", 4, 3, "row 2 has 2 cells, but row 1 has 3"),
        ("a b/c . .", "a ./. .", 4, 5, "row 2 has 3 cells, but row 1 has 2"),
        ("aa/..", ".a/.a", 7, 2, "piece `a` has another shape"),
        ("aa/..", "../zz", 8, 1, "`start` has no piece `z`"),
        ("aa/.#", "../aa", 8, 2, "`a` lies on a wall"),
        ("aa/..", ".#/aa", 7, 2, "`start` has no wall here"),
        ("aa/..", "aa", 6, 8, "the board is 1x2, but in `start` it is 2x2"),
        ("aa/..", "../..", 6, 8, "no piece is drawn"),
        ("a a#", "a .", 3, 3, "`a#` cannot name a piece"),
        ("", "a", 2, 9, "there are no cells"),
        (&wide, "a", 3, 1, "more than the limit of 128 cells"),
    ] {
        let error = Puzzle::from_toml(&config(start, goal, "")).unwrap_err();
        assert!(error.cause().contains(cause), "{error}");
        assert_eq!((error.line(), error.column()), (Some(line), Some(column)), "{error}");
    }
    let error = Puzzle::from_toml(&config("a..", ".pq", "match = 'shape'")).unwrap_err();
    assert!(error.cause().contains("too few pieces shaped like `q`"), "{error}");
}

#[test]
fn moves_are_counted_in_each_metric_however_they_are_split() {
    for text in ["a:RRD b:U", "a:r2 a:D,b:U # done", "a:R a:RD\nb:U"] {
        let moves: Vec<_> = read_moves(text).map(Result::unwrap).collect();
        let cost = |metric: Metric| {
            let previous = [None].into_iter().chain(moves.iter().map(Some));
            previous.zip(&moves).map(|(previous, step)| metric.cost(previous, step)).sum::<usize>()
        };
        assert_eq!(METRICS.map(cost), [4, 3, 2]);
    }
    for bad in ["a", "a:", ":R", "a:X", "a:R0", "a:R129", "a:2", "a:Ré", "a:R99999999999999999999"]
    {
        let error = read_moves(&format!("b:U\n {bad}")).find_map(Result::err).unwrap();
        assert_eq!((error.line(), error.column()), (Some(2), Some(2)), "{bad}");
    }
}
