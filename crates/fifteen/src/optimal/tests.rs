//! The pattern databases, the pruner and the kernel against plain searches.

use std::collections::{HashMap, VecDeque};

use puzzle_toolkit_core::{Budget, IdaStar, Random, check_lower_bound, check_undo};

use super::duplicates::DuplicatePruner;
use super::kernel::Kernel;
use super::manhattan::ManhattanSpace;
use super::patterns::View;
use super::*;
use crate::pattern_db::{Databases, Frame, Partition};
use crate::{Board, Class, Direction, Puzzle, Size};

/// A puzzle of `size` for each home of the blank.
fn puzzles(size: &str) -> impl Iterator<Item = Puzzle> {
    let size: Size = size.parse().unwrap();
    (0..size.cells()).map(move |blank| {
        let mut cells: Vec<_> = (1..size.cells() as u32).collect();
        cells.insert(blank, 0);
        Puzzle::new(Board::from_permutation(size, cells))
    })
}

/// Tables of three tiles each: weak, so that the searches have work to do.
fn small_tables(puzzle: &Puzzle) -> (Frame, Databases) {
    let frame = Frame::new(puzzle.size(), puzzle.home(0)).unwrap();
    let cells: Vec<_> = (0..frame.size.cells()).filter(|&cell| cell != frame.blank).collect();
    let patterns = cells.chunks(3).map(|some| some.iter().map(|cell| 1 << cell).sum()).collect();
    let partition = Partition { size: frame.size, blank: frame.blank, patterns, letter: None };
    (frame, Databases::build(&partition, &Budget::unlimited()).unwrap())
}

#[test]
fn every_partition_covers_each_tile_once_and_fits_the_index() {
    let sizes =
        (2..=12).flat_map(|rows| (2..=25 / rows).map(move |cols| Size::new(rows, cols).unwrap()));
    for frame in
        sizes.flat_map(|size| (0..size.cells()).filter_map(move |blank| Frame::new(size, blank)))
    {
        for Partition { size, blank, patterns, .. } in
            [frame.partitions(), frame.catalogue()].concat()
        {
            assert_eq!(patterns.iter().sum::<u32>() + (1 << blank), (1 << size.cells()) - 1);
            assert_eq!(
                patterns.iter().map(|it| it.count_ones() as usize).sum::<usize>(),
                size.cells() - 1
            );
            assert!(
                patterns.len() <= crate::pattern_db::MAX_PATTERNS
                    && patterns.iter().all(|it| it.count_ones() <= 8)
            );
        }
    }
}

#[test]
fn an_entry_is_the_fewest_moves_of_its_own_tiles() {
    for puzzle in puzzles("2x4").take(2).chain(puzzles("3x4").step_by(5).take(2)) {
        let ((frame, tables), size) = (small_tables(&puzzle), puzzle.size());
        for table in tables.each() {
            // Search with the other tiles all alike, and free to move.
            const OTHER: u8 = 31;
            let kept =
                |cell: u8| table.homes() >> cell & 1 == 1 || usize::from(cell) == frame.blank;
            let goal: Vec<_> =
                (0..size.cells() as u8).map(|cell| if kept(cell) { cell } else { OTHER }).collect();
            let (mut known, mut queue) = (HashMap::new(), VecDeque::from([(goal, frame.blank, 0)]));
            while let Some((cells, blank, moves)) = queue.pop_front() {
                if known.contains_key(&cells) {
                    continue;
                }
                assert_eq!(table.place(tables.bits(), &cells, frame.blank as u32).moves, moves);
                for next in Direction::ALL.into_iter().filter_map(|way| size.neighbour(blank, way))
                {
                    let mut after = cells.clone();
                    after.swap(blank, next);
                    match cells[next] {
                        OTHER => queue.push_front((after, next, moves)),
                        _ => queue.push_back((after, next, moves + 1)),
                    }
                }
                known.insert(cells, moves);
            }
        }
    }
}

#[test]
fn both_spaces_keep_the_laws_of_their_traits() {
    let pruner = DuplicatePruner::of_reversals();
    for puzzle in puzzles("3x2") {
        let ((frame, tables), goal) = (small_tables(&puzzle), puzzle.goal());
        let space = PatternSpace::new(&puzzle, &frame, &tables, &pruner);
        assert!(check_lower_bound(&space, space.position(goal), 2000).unwrap() > 360);
        check_undo(&space, space.position(goal), 2000).unwrap();
        let (space, start) =
            (ManhattanSpace { pruner: &pruner }, manhattan::Position::new(&puzzle, goal));
        assert!(check_lower_bound(&space, start.clone(), 2000).unwrap() > 360);
        check_undo(&space, start, 2000).unwrap();
    }
}

#[test]
fn the_kernel_and_the_pruner_find_the_path_that_the_plain_search_finds() {
    let (budget, plain, mut random) =
        (Budget::unlimited(), DuplicatePruner::of_reversals(), Random::new(6));
    for puzzle in puzzles("3x3").chain(puzzles("5x2")) {
        let ((frame, tables), pruner) =
            (small_tables(&puzzle), DuplicatePruner::new(puzzle.size(), 12, &budget).unwrap());
        let [space, pruned] =
            [&plain, &pruner].map(|it| PatternSpace::new(&puzzle, &frame, &tables, it));
        for _ in 0..6 {
            let start = space.position(&puzzle.random_board(Class::Solvable, &mut random).unwrap());
            let mut search = IdaStar::new(&space, start);
            let first = search.run(&budget).unwrap().unwrap();
            let length = first.len();
            assert_eq!(
                Kernel::new(&space, length, &budget).count(start),
                search.count_paths(&budget)
            );
            for expected in [0, 100_000] {
                let find =
                    |bound| Kernel::new(&pruned, bound, &budget).find(start, expected).unwrap();
                assert_eq!((find(length).as_ref(), find(length - 2)), (Some(&first), None));
            }
        }
    }
}

#[test]
fn views_from_a_catalogue_find_the_path_that_one_partition_finds() {
    let (budget, pruner) = (Budget::unlimited(), DuplicatePruner::of_reversals());
    let (puzzle, mut random) = (puzzles("4x4").next().unwrap(), Random::new(7));
    let (frame, tables) = small_tables(&puzzle);
    let mut cells: Vec<_> = (1..16).collect();
    let others = [(); 3].map(|()| {
        random.shuffle(&mut cells);
        let patterns =
            cells.chunks(3).map(|some| some.iter().map(|cell| 1 << cell).sum()).collect();
        Databases::build(&Partition { patterns, ..tables.partition.clone() }, &budget).unwrap()
    });
    let views = [&tables].into_iter().chain(&others).flat_map(|it| View::all(&puzzle, &frame, it));
    let (views, space) =
        (views.collect::<Vec<_>>(), PatternSpace::new(&puzzle, &frame, &tables, &pruner));
    for _ in 0..2 {
        let board = puzzle.random_board(Class::Solvable, &mut random).unwrap();
        let search = || Search::new(&puzzle, &board, &budget);
        let first = search().deepen_with_databases(&space, u64::MAX).unwrap();
        assert_eq!(search().deepen_with_catalogue(&views, &pruner, u64::MAX).unwrap(), first);
    }
}

#[test]
fn the_pruner_leaves_a_shortest_way_to_every_board_and_few_others() {
    let (puzzle, depth) = (Puzzle::standard("4x4".parse().unwrap()), 14);
    let reached = |pruner: &DuplicatePruner| {
        let (mut boards, mut paths) = (HashMap::new(), 0);
        let mut layer = vec![(puzzle.goal().clone(), duplicates::History::EMPTY)];
        for distance in 0..=depth {
            paths += layer.len();
            for (board, history) in std::mem::take(&mut layer) {
                for way in history.allows(crate::tile_map::Ways(15)) {
                    let mut next = board.clone();
                    layer.extend(next.slide(way).map(|_| (next, pruner.after(history, way))));
                }
                boards.entry(board).or_insert(distance);
            }
        }
        (boards, paths)
    };
    let (all, all_paths) = reached(&DuplicatePruner::of_reversals());
    let (kept, kept_paths) =
        reached(&DuplicatePruner::new(puzzle.size(), depth, &Budget::unlimited()).unwrap());
    assert!(all == kept && kept_paths < all_paths && kept_paths < all.len() * 101 / 100);
}

#[test]
fn the_table_of_all_distances_gives_the_solutions_of_a_search() {
    let (budget, random) = (Budget::unlimited(), &mut Random::new(1));
    let spiral = Puzzle::new("1 2 3/8 0 4/7 6 5".parse().unwrap());
    for puzzle in ["2x2", "2x3", "4x2"].into_iter().flat_map(puzzles).chain([spiral]) {
        let batch = std::iter::repeat(puzzle.goal().clone());
        let table = Distances::for_batch(&puzzle, usize::MAX, batch, &budget).unwrap().unwrap();
        for _ in 0..20 {
            let board = puzzle.random_board(Class::Solvable, random).unwrap();
            let pruner = DuplicatePruner::of_reversals();
            let found = Search::new(&puzzle, &board, &budget).deepen(&pruner, u64::MAX).unwrap();
            assert_eq!(Some(table.solve(&board)), found, "{board}");
        }
    }
}
