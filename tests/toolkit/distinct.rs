//! `generate --distinct`.

use std::collections::HashSet;

use crate::sandbox::Sandbox;

#[test]
fn every_board_can_be_drawn_once_and_one_more_is_an_error() {
    let sandbox = Sandbox::new();
    // Two equal pieces and the goal's on five cells, which keep their order in a row.
    sandbox.write("row.toml", "puzzle = 'blocks'\nstart = 'abX..'\ngoal = '....X'");
    for (kind, all) in [
        ("fifteen --size 2x2", 12),
        ("fifteen --size 2x3 --unsolvable", 360),
        ("fifteen --size 1x3 --any", 6),
        ("fifteen --size 1x5", 5),
        ("fifteen --goal AAB/B__", 90),
        ("fifteen --size 3x3 --distance 31", 2),
        ("fifteen --size 4x4 --distance 5", 54),
        ("permutation --goal 1,2,3/4,#,5/6,7,_", 56),
        ("permutation --config pancakes --distance 2", 42),
        ("blocks --config row.toml", 4),
    ] {
        let (puzzle, kind) = kind.split_once(' ').unwrap();
        let draw = |count| {
            sandbox.run(&format!(
                "{puzzle} generate {kind} --distinct --count {count} --seed 1 --json"
            ))
        };
        let boards = draw(all).json();
        let different: HashSet<_> = boards.iter().map(|it| it["board"].to_string()).collect();
        assert_eq!((boards.len(), different.len()), (all, all), "{kind}");
        let refused = draw(all + 1);
        assert_eq!(refused.status, 2, "{kind}");
        assert!(
            (refused.stdout + &refused.stderr).contains(&format!("only {all} boards")),
            "{kind}"
        );
    }
}

#[test]
fn too_many_to_remember_are_refused_at_once() {
    let run =
        Sandbox::new().run("fifteen generate --size 5x5 --distinct --count 1000000000000000000");
    run.prints(3, "").says(&["memory limit"]);
}
