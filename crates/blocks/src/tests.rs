use std::collections::HashSet;

use puzzle_toolkit_core::{
    Algorithm, Budget, Effort, PuzzleSpace, Random, check_laws, check_lower_bound, novelty_search,
};

use crate::packed::{Kinds, with_space};
use crate::search::{Guided, NoveltySpace, shortened};
use crate::{Config, Direction, Method, Metric, Move, Puzzle, read_moves};

const METRICS: [Metric; 3] = [Metric::Steps, Metric::Slides, Metric::Moves];

const ALONG: &str = "movement = 'along'";
const DOOR: &str = "doors = { '-' = 'X' }";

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
        puzzle("..a./XXa./b.../b.cc", "..../..XX/..../....", ALONG),
        puzzle(".a../.a.b/XXc./.dd.", "..../..../..XX/....", ALONG),
        // Symmetric in all but a door, and with its door.
        puzzle("aXb/-../#.#", ".../.../.X.", DOOR),
        puzzle("aXb/c.d/#-#/...", ".../.../.../.X.", DOOR),
        // The door's piece is not the goal's, and looks like another.
        puzzle("Xab./#-.#", "b.../....", DOOR),
        // Past 128 cells that pieces can cover.
        puzzle(&("a".repeat(140) + ".b.."), &format!("..{}..", "a".repeat(140)), ""),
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
            (puzzle.rules.matching == crate::rules::Matching::Name
                && puzzle.goal.iter().any(|place| place.name == *name))
                || puzzle.rules.doors.values().any(|owner| owner == name)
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

fn solves(puzzle: &Puzzle, moves: &[Move]) -> bool {
    moves.iter().fold(puzzle.clone(), |at, step| at.after(step).unwrap()).is_solved()
}

fn length(puzzle: &Puzzle, metric: Metric) -> Option<usize> {
    let moves = puzzle.solve(metric, &Budget::unlimited()).unwrap()?;
    assert!(solves(puzzle, &moves));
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
                let (start, folded) = (space.encode(&puzzle), Guided::new(&space).folded());
                let states = check_laws(&space, start, 5000).unwrap();
                let halved = check_laws(&folded, folded.fold(start), 5000).unwrap();
                assert!(halved == states || space.kinds.mirrors.is_some(), "{puzzle}");
                folds += usize::from(halved < states);
            });
        }
    }
    assert!(folds >= 2 * METRICS.len());
}

#[test]
fn every_search_agrees_with_breadth_first_search() {
    let budget = Budget::unlimited();
    let methods = Algorithm::ALL.iter().map(|&it| Method::Textbook(it)).chain([Method::Quick]);
    for (puzzle, metric) in samples().iter().flat_map(|it| METRICS.map(|metric| (it, metric))) {
        let shortest = length(puzzle, metric);
        for method in methods.clone() {
            // Without a table of positions, a long way takes for ever.
            if method == Method::Textbook(Algorithm::IdaStar) && shortest > Some(8) {
                continue;
            }
            let found = puzzle.solve_by(method, metric, &budget).unwrap();
            assert_eq!(found.is_some(), shortest.is_some(), "{method:?}\n{puzzle}");
            let Some(found) = found else { continue };
            assert!(solves(puzzle, &found.moves));
            assert_eq!(found.is_optimal, method != Method::Textbook(Algorithm::Greedy));
            assert!(
                !found.is_optimal || Some(found.moves.len()) == shortest,
                "{method:?}\n{puzzle}"
            );
        }
    }
}

#[test]
fn novelty_finds_a_way_if_there_is_one_and_a_small_puzzle_shortens_it_to_the_least() {
    let (budget, effort) = (&Budget::unlimited(), &mut Effort::default());
    for (puzzle, metric) in samples().iter().flat_map(|it| METRICS.map(|metric| (it, metric))) {
        let moves = with_space!(puzzle, Metric::Moves, |space| {
            novelty_search(
                &NoveltySpace::new(&space),
                space.encode(puzzle),
                u64::MAX,
                effort,
                budget,
            )
        });
        let shortened = moves.unwrap().found().map(|path| {
            with_space!(puzzle, metric, |space| {
                let path = shortened(&space, space.encode(puzzle), path, effort, budget).unwrap();
                assert!(space.is_goal(
                    &path.iter().fold(space.encode(puzzle), |at, &it| space.apply(&at, it))
                ));
                path.len()
            })
        });
        assert_eq!(shortened, length(puzzle, metric), "{puzzle}");
    }
}

#[test]
fn lower_bounds_are_admissible_with_and_without_a_database() {
    for (puzzle, metric) in samples().iter().flat_map(|it| METRICS.map(|metric| (it, metric))) {
        with_space!(puzzle, metric, |space| {
            let (start, mut guided) = (space.encode(puzzle), Guided::new(&space));
            check_lower_bound(&guided, start, 5000).unwrap();
            guided.bounds.refine(u64::MAX, &Budget::unlimited()).unwrap();
            check_lower_bound(&guided, start, 5000).unwrap();
            check_laws(&guided, start, 5000).unwrap();
        });
    }
}

#[test]
fn a_roomy_board_is_solved_in_little_memory() {
    let rows = "XX.a..b./XX.a..b./..cc..../d....ee./d.f...../..f.gg../.h.....i/.h..jj.i";
    let goal = ["......../".repeat(6), "......XX/......XX".into()].concat();
    let (puzzle, budget) =
        (puzzle(rows, &goal, ""), Budget::unlimited().with_memory_allowance(64 << 20));
    let moves = puzzle.solve(Metric::Moves, &budget).unwrap().unwrap();
    assert!(solves(&puzzle, &moves));
    let by_a_star = puzzle.solve_by(Method::Textbook(Algorithm::AStar), Metric::Moves, &budget);
    assert_eq!(by_a_star.unwrap().unwrap().moves.len(), moves.len());
    let near = puzzle.at_distance(Metric::Moves, 2, &budget).unwrap().unwrap();
    assert_eq!(length(&near, Metric::Moves), Some(2));
}

#[test]
fn cars_keep_to_their_lanes_and_doors_to_their_pieces() {
    let obstacle =
        |puzzle: &Puzzle, text| puzzle.after(&read_moves(text).next().unwrap().unwrap()).err();
    let cars = puzzle("XX./..a/b.a", ".XX/.../...", ALONG);
    assert_eq!(
        obstacle(&cars, "X:D").unwrap().to_string(),
        "piece `X` moves only along its length"
    );
    assert_eq!(["X:R", "a:U", "b:UR"].map(|it| obstacle(&cars, it)), [None, None, None]);
    let house = puzzle("Xa/--", "../X.", DOOR);
    assert_eq!(obstacle(&house, "a:D").unwrap().to_string(), "only piece `X` may pass the door");
    // A door that a piece hides is still there when the puzzle is read back.
    let inside = house.after(&Move::new("X", [Direction::Down])).unwrap();
    assert_eq!(Puzzle::from_toml(&inside.to_toml()).unwrap().doors().count(), 2);
}

#[test]
fn new_cards_are_as_hard_as_asked_and_read_back() {
    let rules = Config::from_toml("puzzle = 'blocks'\nmovement = 'along'\nexit = 'right'").unwrap();
    let model = rules.read("ooBoooooBoooAABooooooooooooooooooooo").unwrap().puzzles.remove(0);
    assert_eq!(length(&model, Metric::Moves), Some(2));
    for seed in 0..3 {
        let card = model.generate(Metric::Moves, 9, &mut Random::new(seed), &Budget::unlimited());
        let card = card.unwrap().unwrap().1;
        assert!(length(&card, Metric::Moves) >= Some(9));
        assert_eq!(rules.read(&card.to_card().unwrap()).unwrap().puzzles, [card]);
    }
}

#[test]
fn a_grid_reads_alike_however_it_is_written() {
    let read = |text: &str| {
        Config::default().read(text).unwrap_or_else(|it| panic!("{text}: {it}")).puzzles
    };
    let clean = [puzzle("XXa/b..", ".../.XX", "")];
    for text in [
        "XXa\nb..\n\n...\n.XX\n",
        "XXa/b..\n.../.XX",
        "Level 1\nXXa\nb..\nGoal:\n...\n.XX",
        "puzzle = 'blocks'\nstart = 'XXa/b..'\ngoal = '.../.XX'",
        "# my toy\nStart:\n  X X a\n  b . .\nGoal:\n  . . .\n  . X X\n",
        "X,X,a\nb,,\n\n.,.,.\n,X,X\n",
        "sep=;\nX;X;a\nb;.;.\n\n.;.;.\n.;X;X",
        "```\nX;X;a;\nb;.;.;\n\n.;.;.;\n.;X;X;\n```",
        "|X|X|a|\n|b| | |\n\n| | |.|\n| |X|X|",
    ] {
        assert_eq!(read(text), clean, "{text}");
    }
    assert_eq!(read("XXa/b..\n.../.XX\naXX/b..\n.../.XX").len(), 2);
    assert!(!read("XXa/b..")[0].has_goal());
    for prose in ["", "Dear diary,\nI am stuck.", "hello"] {
        assert!(Config::default().read(prose).unwrap_err().help().unwrap().contains("XXa"));
    }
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
        assert_eq!(Kinds::new(&puzzle).words(), words);
        // One step frees the way, one takes it, four bring the gap round, and one more is the end.
        assert_eq!(length(&puzzle, Metric::Steps), Some(7));
    }
}

#[test]
fn walls_past_the_64th_cell_do_not_lengthen_a_state() {
    let drawn = |first: &str| first.to_owned() + &"#".repeat(70);
    assert_eq!(Kinds::new(&puzzle(&drawn("a."), &drawn(".a"), "")).words(), 1);
}

#[test]
fn generated_puzzles_are_as_far_as_asked_and_read_back() {
    for (seed, sample) in samples().iter().enumerate() {
        for metric in METRICS {
            let distance = length(sample, metric).unwrap_or(1);
            let mut random = Random::new(seed as u64);
            let mut generate =
                |distance| sample.generate(metric, distance, &mut random, &Budget::unlimited());
            let Some((_, made)) = generate(distance).unwrap() else {
                assert_eq!(length(sample, metric), None, "{sample}");
                continue;
            };
            assert!(length(&made, metric).unwrap() >= distance);
            assert_eq!(Puzzle::from_toml(&made.to_toml()).unwrap().board(), made.board());
            let (moves, hardest) = generate(999).unwrap().unwrap();
            assert!(moves >= distance && length(&hardest, metric) == Some(moves));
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
    let wide = "a".repeat(513);
    for (start, goal, line, column, cause) in [
        ("ab/.a", "a./..", 4, 2, "row 2, column 2: piece `a` is in separate parts"),
        ("ab./c.", "a../...", 4, 3, "row 2 has 2 cells, but row 1 has 3"),
        ("a b/c . .", "a ./. .", 4, 5, "row 2 has 3 cells, but row 1 has 2"),
        ("aa/..", ".a/.a", 7, 2, "piece `a` has a different shape"),
        ("aa/..", "../zz", 8, 1, "`start` has no piece `z`"),
        ("aa/.#", "../aa", 8, 2, "`a` lies on a wall"),
        ("aa/..", ".#/aa", 7, 2, "`start` has no wall here"),
        ("aa/..", "aa", 6, 8, "the board is 1x2, but in `start` it is 2x2"),
        ("aa/..", "../..", 6, 8, "no piece is drawn"),
        ("a a#", "a .", 3, 3, "`a#` is not a valid piece name"),
        ("", "a", 2, 9, "there are no cells"),
        (&wide, "a", 3, 513, "more than the limit of 512 cells"),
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
    for bad in ["a", "a:", ":R", "a:X", "a:R0", "a:R513", "a:2", "a:Ré", "a:R99999999999999999999"]
    {
        let error = read_moves(&format!("b:U\n {bad}")).find_map(Result::err).unwrap();
        assert_eq!((error.line(), error.column()), (Some(2), Some(2)), "{bad}");
    }
}

#[test]
fn a_lone_column_is_written_back() {
    let puzzle = Config::default().read(".,\nc,\n.,").unwrap().puzzles.remove(0);
    assert_eq!(Puzzle::from_toml(&puzzle.to_toml()).unwrap().board(), puzzle.board());
}

#[test]
fn a_lone_row_is_not_read_back_as_several() {
    let card = format!("start = 'X X{}'\nmovement = 'along'\nexit = 'right'", " .".repeat(34));
    for (keys, cols) in [("start = '''\na/.\n'''", 3), (&card, 36)] {
        let puzzle = Puzzle::from_toml(&format!("puzzle = 'blocks'\n{keys}")).unwrap();
        let again = Puzzle::from_toml(&puzzle.to_toml()).unwrap();
        assert!(again.board() == puzzle.board() && again.board()[0].len() == cols, "{again}");
    }
}

#[test]
fn a_row_as_long_as_a_card_is_written_without_spaces_where_there_is_no_exit() {
    let row = format!("X{}", ".".repeat(35));
    assert_eq!(puzzle(&row, &row, "").to_string(), row + "\n");
}

#[test]
fn the_listed_moves_are_those_that_every_path_gives() {
    for (start, metric) in samples().iter().flat_map(|it| METRICS.map(|metric| (it, metric))) {
        for from in plain_layers(start, metric).iter().flatten().take(30) {
            let mut listed = Vec::new();
            from.for_each_move(metric, |piece, path| {
                let whole = Move::new(from.pieces().nth(piece).unwrap(), path);
                assert_eq!(metric.cost(None, &whole), 1);
                listed.push(from.after(&whole).unwrap());
            });
            let mut plain = plain_successors(from, metric);
            [&mut listed, &mut plain].into_iter().for_each(|it| it.sort());
            assert_eq!(listed, plain, "{from}");
        }
    }
}
