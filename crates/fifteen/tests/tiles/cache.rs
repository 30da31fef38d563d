use std::fs;

use puzzle_toolkit_fifteen::TableCache;
use tempfile::TempDir;

use super::*;

/// Solves the two farthest 3x3 boards often enough to need tables, and returns the notes.
fn solve_with(cache: &TableCache) -> Vec<String> {
    let mut solver = Solver::with_cache(cache.clone());
    for text in ["8 6 7/2 5 4/3 0 1", "6 4 7/8 5 0/3 2 1"].repeat(3) {
        assert_eq!(solve(&mut solver, &standard("3x3"), &board(text), Method::Optimal), (31, true));
    }
    solver.take_notes().iter().map(ToString::to_string).collect()
}

#[test]
fn a_damaged_file_is_noticed_and_built_anew() {
    let folder = TempDir::new().unwrap();
    let cache = TableCache::new(folder.path());
    assert_eq!(solve_with(&cache), [""; 0]);
    let path = cache.list(None).unwrap().remove(0).path;
    let sound = fs::read(&path).unwrap();
    let flipped = |at: usize| {
        let mut bytes = sound.clone();
        bytes[at] ^= 4;
        bytes
    };
    let (cut, longer, zeros) = (sound[..999].to_vec(), sound.repeat(2), vec![0; sound.len()]);
    for damaged in
        [flipped(0), flipped(20_000), flipped(sound.len() - 1), cut, longer, zeros, vec![]]
    {
        fs::write(&path, damaged).unwrap();
        assert!(solve_with(&cache)[0].contains("damaged"));
        assert!(fs::read(&path).unwrap() == sound);
    }
    assert_eq!(solve_with(&cache), [""; 0]);
}

#[test]
fn the_tables_of_another_goal_do_not_pass_for_these() {
    let (folder, budget) = (TempDir::new().unwrap(), Budget::unlimited());
    let cache = TableCache::new(folder.path());
    let [corner, other_corner, spiral, _] = puzzles("3x3".parse().unwrap())
        .map(|puzzle| cache.build(&puzzle, &budget).unwrap().unwrap());
    assert_eq!(corner, other_corner);
    fs::copy(&spiral[0].path, &corner[0].path).unwrap();
    assert!(solve_with(&cache)[0].contains("damaged"));
}

#[test]
fn a_cache_that_cannot_be_written_means_working_from_memory() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let cache = TableCache::new(file.path().join("tables"));
    assert!(solve_with(&cache)[0].contains("working from memory"));
    assert!(cache.build(&standard("3x3"), &Budget::unlimited()).unwrap().is_err());
}

#[test]
fn many_may_build_at_once_and_clearing_spares_other_files() {
    let folder = TempDir::new().unwrap();
    let cache = TableCache::new(folder.path());
    fs::write(folder.path().join("tiles-3x3-notes.txt"), "mine").unwrap();
    std::thread::scope(|scope| {
        (0..4).for_each(|_| drop(scope.spawn(|| assert_eq!(solve_with(&cache), [""; 0]))));
    });
    assert_eq!(cache.clear("4x4".parse().ok()).unwrap().len(), 0);
    assert_eq!(cache.clear(None).unwrap().len(), 1);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
