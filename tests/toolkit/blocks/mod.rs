mod toys;

use serde_json::json;

use crate::sandbox::Sandbox;

/// A sandbox that holds `p.toml`. Rows are divided by slashes.
pub(crate) fn with_puzzle(start: &str, goal: &str) -> Sandbox {
    let [start, goal] = [start, goal].map(|rows| rows.replace('/', "\n"));
    let sandbox = Sandbox::new();
    sandbox.write(
        "p.toml",
        format!("puzzle = 'blocks'\nstart = '''\n{start}'''\ngoal = '''\n{goal}'''"),
    );
    sandbox
}

#[test]
fn the_presets_have_their_known_answers_and_each_solution_verifies() {
    let sandbox = Sandbox::new();
    for (name, lengths, reachable) in [
        ("ane-rouge", [81, 90, 116], "25955"),
        ("dads", [59, 62, 83], "1398"),
        ("century", [99, 111, 131], "81340"),
    ] {
        for (metric, length) in ["moves", "slides", "steps"].into_iter().zip(lengths) {
            let rules = format!("--config {name} --metric {metric}");
            let moves = sandbox.run(&format!("blocks solve {rules}")).stdout;
            assert_eq!(moves.split(' ').count(), length);
            let verified = sandbox.pipe(&format!("blocks verify {rules} --moves-file -"), moves);
            verified.prints(0, &format!("solved in {length} {metric}\n"));
        }
        let census = sandbox.run(&format!("blocks census --config {name} --json")).json();
        assert_eq!(census[0]["reachable"], reachable);
    }
}

#[test]
fn pieces_may_be_numbered_as_in_print() {
    let sandbox = with_puzzle(
        "1 2 2 3/1 2 2 3/4 5 5 6/4 7 8 6/9 . . 10",
        ". . . ./. . . ./. . . ./. 2 2 ./. 2 2 .",
    );
    let solution = &sandbox.run("blocks solve --config p.toml --json").json()[0];
    assert_eq!((&solution["length"], &solution["optimal"]), (&json!(81), &json!(true)));
}

#[test]
fn an_unsolvable_puzzle_is_a_no() {
    let sandbox = with_puzzle("ab.", "..a");
    sandbox.run("blocks solvable --config p.toml").prints(1, "unsolvable\n");
    sandbox.run("blocks solve --config p.toml").prints(1, "unsolvable\n");
    sandbox.run("blocks census --config p.toml").prints(0, "0 1\n1 1\n2 1\nreachable 3\n");
    sandbox.run("blocks solvable --config dads").prints(0, "solvable\n");
}

#[test]
fn explain_shows_each_board() {
    let run = with_puzzle("a#/..", "../.a").run("blocks solve --config p.toml --explain");
    run.prints(0, "a:DR\n\nstart\na#\n..\n\n1. a:DR\n.#\n.a\n");
}

#[test]
fn verify_tells_illegal_moves_from_unfinished_ones_and_from_bad_input() {
    let sandbox = with_puzzle("ab/..", "../.a");
    let verify = |moves| sandbox.run(&format!("blocks verify --config p.toml --moves '{moves}'"));
    verify("a:D").prints(1, "not solved: after 1 move the board is\n.b\na.\n");
    verify("a:D b:DL").prints(
        1,
        "not solved: move 2 is illegal, as piece `a` is in the way on this board\n.b\na.\n",
    );
    verify("a:U").prints(
        1,
        "not solved: move 1 is illegal, as a wall is in the way on this board\nab\n..\n",
    );
    verify("z:U").prints(
        1,
        "not solved: move 1 is illegal, as there is no piece `z` on this board\nab\n..\n",
    );
    verify("a:U down").prints(2, "").says(&["--moves: line 1: `down` is not a move"]);
    verify("a:D a:R").prints(0, "solved in 1 move\n");
}

#[test]
fn a_malformed_puzzle_is_quoted_with_a_mark_at_the_cell() {
    let run = with_puzzle("ab./..a", "a../...").run("blocks solve --config p.toml");
    run.prints(2, "").says(&["p.toml: line 4:", "separate parts", "4 | ..a'''\n  |   ^"]);
}

#[test]
fn a_limit_gives_status_3_and_the_depth() {
    let sandbox = with_puzzle("abcde/fghij/klmno/pqrs.", "srqpo/nmlkj/ihgfe/dcba.");
    let run = sandbox.run("blocks solve --config p.toml --memory-limit 2M");
    run.prints(3, "").says(&["the memory limit was reached at depth", "--memory-limit"]);
}

#[test]
fn generated_puzzles_repeat_and_are_as_hard_as_asked() {
    let sandbox = Sandbox::new();
    let generate = "blocks generate --config dads --distance 40 --seed 5";
    sandbox.run(&format!("{generate} --count 2 --out-dir out")).prints(0, "");
    sandbox.run(generate).prints(0, &sandbox.read("out/01.toml"));
    assert_ne!(sandbox.read("out/01.toml"), sandbox.read("out/02.toml"));
    let solution = sandbox.run("blocks solve --config out/02.toml --json").json();
    assert!(solution[0]["length"] == 40);
    sandbox.run("blocks generate --config dads --min-distance 30 --seed 5 -o far.toml");
    let solution = sandbox.run("blocks solve --config far.toml --json").json();
    assert!(solution[0]["length"].as_u64().unwrap() >= 30);
    sandbox.run(&format!("{generate} --count 2")).prints(2, "").says(&["--out-dir"]);
    let too_far = sandbox.run("blocks generate --config dads --distance 999");
    too_far.prints(2, "").says(&["no layout that needs 999 moves"]);
}

#[test]
fn tiles_written_as_blocks_are_at_the_same_distances() {
    let depths = |sandbox: &Sandbox, command| sandbox.run(command).json()[0]["depths"].clone();
    let solved = with_puzzle("123/45.", "123/45.");
    let tiles = depths(&solved, "fifteen census --size 2x3 --json");
    assert_eq!(tiles.as_array().unwrap().len(), 22);
    assert_eq!(depths(&solved, "blocks census --config p.toml --json"), tiles);
    for board in
        solved.run("fifteen generate --size 2x3 --any --count 12 --seed 1").stdout.split("\n\n")
    {
        let sandbox = with_puzzle(&board.replace('0', "."), "123/45.");
        let as_tiles = sandbox.pipe("fifteen solve --json", board).json();
        let as_blocks = sandbox.run("blocks solve --config p.toml --json").json();
        assert_eq!(as_blocks[0]["length"], as_tiles[0]["length"], "{board}");
    }
}

#[test]
fn a_car_that_is_shut_in_on_the_goal_is_unsolvable_without_a_search() {
    // The other cars have far too many positions to search within this limit.
    let rows = "aa......../bb......../cc......../dd......../ee......../ff......../gg........";
    let board = format!("{rows}/hh.......#/XX.......Z/ii.......Z/jj.......#/kk........");
    let run = Sandbox::new().run(&format!(
        "blocks solve --config rush-hour --board {board} --car X --memory-limit 64M"
    ));
    run.prints(1, "unsolvable\n");
}

#[test]
fn a_distance_that_is_out_of_reach_gives_the_greatest_found() {
    let run =
        with_puzzle("X..", "..X").run("blocks generate p.toml --min-distance 9 --metric steps");
    run.prints(2, "").says(&["needs 9 steps; the hardest needs 2 steps"]);
}
