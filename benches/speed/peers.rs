//! The same work by other programs.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use puzzle_toolkit_fifteen::{Board, Boards};

use crate::bench::{duration, measure, median, numbers, toolkit};

/// `wc -w` shows what it costs only to split the file into numbers.
pub(crate) fn beside_wc(board: &Path) {
    let count_words = || measure(Command::new("wc").arg("-w").arg(board));
    let peer = count_words().is_ok().then(|| median(5, |_| count_words().unwrap()).seconds);
    let peer = peer.map(|seconds| format!("`wc -w` on its file: {}", duration(seconds)));
    let run = median(5, |_| toolkit("fifteen solvable", &[board]));
    run.row("decide a 1000×1000 board", &peer.unwrap_or_default());
}

/// `file` has 4x4 boards, whose goal has the blank first.
pub(crate) fn beside_pathfinding(name: &str, file: &Path) {
    let boards = Boards::read(&fs::read_to_string(file).unwrap(), None).unwrap();
    for search in ["astar", "idastar"] {
        let words = format!("fifteen solve --json --stats --goal blank-first --search {search}");
        let run = toolkit(&words, &[file]);
        let (start, mut peer_nodes) = (Instant::now(), 0);
        let lengths: Vec<_> =
            boards.iter().map(|board| pathfinding(search, &board, &mut peer_nodes)).collect();
        let peer_time = duration(start.elapsed().as_secs_f64());
        assert_eq!(numbers("length"), lengths);
        let nodes = numbers("expanded").iter().sum();
        let [nodes, peer_nodes] = [nodes, peer_nodes].map(|nodes: u64| nodes as f64 / 1e6);
        let result = format!("{nodes:.1}M nodes; `pathfinding`: {peer_time}, {peer_nodes:.1}M");
        run.row(&format!("`--search {search}` on {name}"), &result);
    }
}

/// The length of a shortest solution, by the Manhattan distance. It counts the nodes expanded, as
/// the two libraries differ in whether the move back is generated.
fn pathfinding(search: &str, board: &Board, nodes: &mut u64) -> u64 {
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
    let found = match search {
        "astar" => pathfinding::prelude::astar(&start, successors, manhattan, is_goal),
        _ => pathfinding::prelude::idastar(&start, successors, manhattan, is_goal),
    };
    found.unwrap().1 as u64
}
