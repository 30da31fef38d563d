//! `solve`, `verify` and `tables`.

use serde_json::json;

use crate::sandbox::Sandbox;

const NEAR: &str = "--board '0 1 2/4 5 3'";

#[test]
fn solve_writes_each_notation_and_says_what_is_proved() {
    let run = |flags: &str| Sandbox::new().run(&format!("fifteen solve {NEAR} {flags}"));
    run("").prints(0, "1 2 3\n").says(&["3 moves, proved shortest"]);
    run("--notation blank").prints(0, "R R D\n");
    run("--notation slide").prints(0, "L2 U\n");
    let keys = json!({ "solvable": true, "length": 3, "optimal": true, "moves": [1, 2, 3] });
    assert_eq!(run("--json --notation slide").json(), [keys]);
    let by_rows = Sandbox::new().run("fifteen solve --method rows --board 867254301");
    by_rows.says(&["not proved shortest"]);
}

#[test]
fn an_unsolvable_board_is_a_no_among_the_others() {
    let boards = "1 2 3 0\n2 1 3 0\n1 2 0 3\n";
    Sandbox::new().pipe("fifteen solve", boards).prints(1, "\nunsolvable\n3\n");
    Sandbox::new().pipe("fifteen solve --count-shortest", boards).prints(1, "1\nunsolvable\n1\n");
    let keys = json!({ "solvable": false, "length": null, "optimal": false, "moves": null });
    assert_eq!(Sandbox::new().pipe("fifteen solve --json", boards).json()[1], keys);
}

#[test]
fn shortest_solutions_are_counted() {
    let run = Sandbox::new().run("fifteen solve --count-shortest --json --board 123456789ABCEFD0");
    assert_eq!(run.json(), [json!({ "solvable": true, "length": 18, "count": "2" })]);
}

#[test]
fn what_solve_prints_verify_accepts() {
    let sandbox = Sandbox::new();
    sandbox
        .run("fifteen generate --size 3x4 --goal spiral --count 3 --seed 1 -o boards")
        .prints(0, "");
    for (method, notation) in [("auto", "tiles"), ("quick", "blank"), ("rows", "slide")] {
        let flags = format!("boards --goal spiral --notation {notation}");
        sandbox.run(&format!("fifteen solve {flags} --method {method} -o moves")).prints(0, "");
        for direction in ["", "--reverse"] {
            let run =
                sandbox.run(&format!("fifteen verify {flags} --moves-file moves {direction}"));
            assert_eq!((run.status, run.stdout.matches("solved in").count()), (0, 3));
        }
    }
}

#[test]
fn verify_names_the_illegal_move_or_the_board_reached() {
    let run = |moves: &str| Sandbox::new().run(&format!("fifteen verify {NEAR} --moves {moves}"));
    run("1-2").prints(1, "not solved: after 2 moves the board is\n1 2 0\n4 5 3\n");
    assert!(run("1,3").stdout.starts_with("not solved: move 2 is illegal, as tile 3 is not next"));
    let keys = &run("1,2,3,6 --json").json()[0];
    assert_eq!(
        (&keys["solved"], &keys["length"], &keys["illegal"]["move"]),
        (&json!(false), &json!(3), &json!(4))
    );
    run("RRD").prints(2, "").says(&["ambiguous", "--notation"]);
    Sandbox::new()
        .pipe("fifteen verify --moves 3", "1230\n1203")
        .prints(2, "")
        .says(&["1 line of moves for 2 boards"]);
}

#[test]
fn the_row_method_shows_the_board_after_each_stage() {
    let run = Sandbox::new().run("fifteen solve --method rows --explain --json --board 867254301");
    let stages = run.json()[0]["stages"].clone();
    assert_eq!(
        (&stages[0]["stage"], &stages[0]["board"][0]),
        (&json!("place row 1"), &json!([1, 2, 3]))
    );
    assert_eq!(stages[2]["board"], json!([[1, 2, 3], [4, 5, 6], [7, 8, 0]]));
}

#[test]
fn a_limit_ends_the_search_with_no_result() {
    let sandbox = Sandbox::new();
    sandbox.run("fifteen generate --size 7x7 --seed 1 -o hard");
    sandbox
        .run("fifteen solve hard --method optimal --time-limit 0.1")
        .prints(3, "")
        .says(&["time limit"]);
    let many = sandbox.pipe("fifteen solve --time-limit 0", "1203\n".repeat(5000));
    many.prints(3, "").says(&["the last 5000 boards were not tried"]);
    sandbox.run("fifteen tables build --memory-limit 20M").prints(3, "").says(&["memory limit"]);
}

#[test]
fn tables_are_built_listed_and_cleared() {
    let sandbox = Sandbox::new();
    let built = sandbox.run("fifteen tables build --size 4x2 --json").json();
    assert_eq!((built.len(), &built[0]["size"]), (1, &json!("2x4")));
    assert_eq!(sandbox.run("fifteen tables list --json").json(), built);
    sandbox.run("fifteen tables clear --size 3x3").prints(0, "");
    assert_eq!(sandbox.run("fifteen tables clear --json").json(), built);
    sandbox.run("fifteen tables list").prints(0, "").says(&["no such tables"]);
    sandbox.run("fifteen tables build --size 9x9").prints(2, "").says(&["no tables for 9x9"]);
}
