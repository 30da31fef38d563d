//! `toolkit permutation`.

use crate::sandbox::Sandbox;

const RING: &str = "--goal 1,2,3/4,#,5/6,7,_";

fn with_config(keys: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("p.toml", format!("puzzle = \"permutation\"\n{keys}\n"));
    sandbox
}

#[test]
fn the_presets_have_their_known_sizes() {
    for (preset, counts) in [
        ("magic-squares", "40320\nclasses 1"),
        ("loopover", "20922789888000\nclasses 1"),
        ("pancakes", "40320\nclasses 1"),
        ("pocket-cube", "3674160"),
        ("sixteen", "11115232128000\nclasses 32"),
        ("top-spin", "2432902008176640000\nclasses 1"),
    ] {
        let run = Sandbox::new().run(&format!("permutation count --config {preset}"));
        run.prints(0, &format!("reachable {counts}\n"));
    }
    // The numbers of stacks of eight pancakes by their flips: sequence A092113 of the OEIS.
    let census = Sandbox::new().run("permutation census --config pancakes --json").json();
    let depths = ["1", "7", "42", "251", "1191", "4281", "10561", "15011", "8520", "455"];
    assert_eq!(census[0]["depths"], serde_json::json!(depths));
}

#[test]
fn what_is_printed_reads_back() {
    let sandbox = with_config("goal = 'A A B/# B _'\nslides = 'torus'");
    for rules in [RING, "--config p.toml", "--config pocket-cube", "--config magic-squares"] {
        for json in ["", "--json"] {
            let boards =
                sandbox.run(&format!("permutation generate {rules} --count 4 --seed 1 {json}"));
            sandbox.write("boards", boards.stdout);
            for steps in ["", "--steps"] {
                sandbox.write(
                    "moves",
                    sandbox.run(&format!("permutation solve {rules} boards {steps}")).stdout,
                );
                let verified =
                    sandbox.run(&format!("permutation verify {rules} boards --moves-file moves"));
                assert_eq!(
                    (verified.status, verified.stdout.lines().count()),
                    (0, 4),
                    "{rules} {json} {steps}"
                );
            }
        }
    }
}

#[test]
fn a_board_is_drawn_or_listed() {
    let solve = |text: &str| Sandbox::new().pipe(&format!("permutation solve {RING}"), text);
    for text in [
        "1 2 3\n4 # 5\n6 _ 7",
        "1 2 3 4 5 6 _ 7",
        "123/4#5/6_7",
        "1,2,3\r\n4,,5\r\n6,0,7\r\n",
        "# My toy\n| 1 | 2 | 3 |\n|---|---|---|\n| 4 | # | 5 |\n| 6 | _ | 7 |\n2025-01-02",
        "Start\n1 2 3 4 5 6 _ 7\nGoal\n1 2 3 4 5 6 7 _",
        "1,2,3\n4,,5\n6,,7",
        "[[1, 2, 3], [4, \"#\", 5], [6, null, 7]]",
        "1\n2\n3\n4\n5\n6\n_\n7",
    ] {
        solve(text).prints(0, "7\n");
    }
    for (text, cause) in [
        ("1 2 3\n# 4 5\n6 _ 7", "line 2: the holes of this row"),
        ("1 2 3 4\n5 6 _ 7", "line 1: this row has 4 cells, not 3"),
        ("1 2 3\n4 # 5\n6 _ 7 ok", "line 3: `ok` is not in the goal"),
        ("1 2 3\n4 # 5", "has 5 cells, not 8"),
        ("1 2 3\n4 # 5\n6 _ 6", "line 3: one 6 too many for the goal, and one 7 is missing"),
        ("1 2 3\n4 # 5\n6 _ 9", "line 3: `9` is not in the goal"),
        ("Start\n1 2 3 4 5 6 _ 7\nGoal\n_ 1 2 3 4 5 6 7", "line 3: this goal differs"),
    ] {
        solve(text).prints(2, "").says(&[cause]);
    }
}

#[test]
fn a_faulty_config_gets_its_line_and_cause() {
    let many_moves: String = (0..1025).map(|nth| format!("\nM{nth} = '(1 2)'")).collect();
    for (keys, causes) in [
        (
            "goal = '1 2 3'\n[moves]\nA = '(1 2)'\nB = '(1 2)(3 2)'",
            &["line 5: this move names cell 2 twice"][..],
        ),
        ("goal = '1 2 # 3'\n[moves]\nA = '(1 4)'", &["line 4: there is no cell 4", "3 cells"]),
        ("goal = '1 2 3'\n[moves]\nA = '(0 1)'", &["there is no cell 0"]),
        ("goal = '1 2 3'\n[moves]\nA = '(1 2'", &["line 4: `(1 2` is not a cycle"]),
        (
            "goal = '1 2 3'\n[moves]\nA = '(1 2)'\nstart = '2 1 3'",
            &["line 5: `start` is inside the table"],
        ),
        ("goal = '1 2 _'\nslides = 'grid'\n[moves]\nA = '(1 2)'", &["line 3: there are both"]),
        (
            "goal = '''\n1 2 _\n3 _ 4'''\nslides = 'grid'",
            &["line 4: this is a second blank", "blocks"],
        ),
        ("goal = '1 2 3'\nslides = 'grid'", &["line 2: the goal has no blank", "[moves]"]),
        ("goal = '1 2 _'\nslides = [\n[1, 2],\n[2, 4]]", &["line 5: there is no cell 4"]),
        ("goal = '1 2 _'\nslides = 'ring'", &["line 3", "torus"]),
        ("goal = '''\n1 2 3\n4 _'''\nslides = 'grid'", &["line 4: this row has 2 cells", "#"]),
        ("goal = '1 . 0'\nslides = 'grid'", &["second blank", "hole"]),
        ("goal = '1 • _'\nslides = 'grid'", &["`•` cannot be a label"]),
        (
            "goal = '1 2'\n[moves]\nA = '(1 2)'\ninverses = false",
            &["line 5: `inverses` is inside the table"],
        ),
        ("goal = '1 2 _'", &["neither"]),
        (&format!("goal = '{}_'\nslides = 'grid'", "a ".repeat(256)), &["limit of 256 cells"]),
        (&format!("goal = '1 2'\n[moves]{many_moves}"), &["limit of 1024 moves"]),
    ] {
        with_config(keys).run("permutation count --config p.toml").prints(2, "").says(causes);
    }
}

#[test]
fn each_simple_reason_is_given() {
    for (keys, board, reason) in [
        ("goal = '1 2 # _'\nslides = 'grid'", "_ 1 2", "no links lead from there to cell 3"),
        ("goal = '1 2 3'\nmoves.A = '(1 2)'", "3 2 1", "No move changes cell 3. It holds 1"),
        (
            "goal = '1 2 3 4'\nmoves.A = '(1 2)(3 4)'",
            "1 3 2 4",
            "3 is on one of those, so it can never",
        ),
        ("goal = '1 2 3 4'\nmoves.A = '(1 2 3 4)'", "2 1 3 4", "Here that order is"),
        (
            "goal = '1 2 3 4 5'\nmoves.A = '(1 2 3)'\nmoves.B = '(3 4 5)'",
            "2 1 3 4 5",
            "It takes 1 swap",
        ),
        ("goal = '1 2 3/4 5 _'\nslides = 'grid'", "2 1 3/4 _ 5", "even number of slides"),
        (
            "goal = '1 2 3 4 5 6'\nmoves.A = '(1 2 5 4)'\nmoves.B = '(2 3 6 5)'",
            "2 1 3 4 5 6",
            "or 1 in 6",
        ),
    ] {
        let run = with_config(keys).pipe("permutation solvable --config p.toml --explain", board);
        assert!(run.status == 1 && run.stdout.contains(reason), "{keys}: {}", run.stdout);
    }
}

#[test]
fn an_illegal_move_is_told_from_a_mistyped_one() {
    let sandbox = with_config("goal = 'A _ A B'\nslides = 'grid'\nstart = 'A _ A B'");
    let verify = |moves: &str| sandbox.run(&format!("permutation verify p.toml --moves {moves}"));
    assert_eq!(verify("B --json").json()[0]["illegal"]["move"], 1);
    verify("A").prints(2, "").says(&["A@1 or A@3"]);
    verify("C").prints(2, "").says(&["is not a tile"]);
    verify("A@1,A").prints(0, "solved in 2 moves\n");
    let squares = "permutation verify --config magic-squares --board 2684/1375 --moves";
    sandbox.run(&format!("{squares} CCBCBBB")).prints(0, "solved in 7 moves\n");
    sandbox.run(&format!("{squares} C2,BCB^3")).prints(0, "solved in 7 moves\n");
    sandbox.run(&format!("{squares} B’")).prints(2, "").says(&["the moves are A B C"]);
}

#[test]
fn a_census_counts_from_the_goal_whatever_the_start() {
    let sandbox = with_config("goal = '1 2 _'\nstart = '1 _ 2'\nslides = 'grid'");
    let run = sandbox.run("permutation census --config p.toml --json");
    assert_eq!(run.json()[0]["depths"], serde_json::json!(["1", "1", "1"]));
}

#[test]
fn boards_too_many_to_list_are_still_at_their_distance() {
    let sandbox = Sandbox::new();
    let boards =
        sandbox.run("permutation generate --config loopover --distance 9 --count 3 --seed 1");
    let solved = sandbox.pipe("permutation solve --config loopover --json", boards.stdout).json();
    assert!(
        solved.len() == 3 && solved.iter().all(|it| it["length"] == 9 && it["optimal"] == true)
    );
    sandbox.run("permutation generate --config pancakes --distance 10").prints(2, "");
    sandbox.run("permutation generate --config pancakes --unsolvable").prints(2, "");
}

#[test]
fn tiles_point_here() {
    for (flags, board) in
        [("", "1 2 3\n4 # 5\n6 7 0"), ("", "1 2 3\n4 5 6 0"), ("--goal AB/CD", "AB/DC")]
    {
        Sandbox::new()
            .pipe(&format!("fifteen solvable {flags}"), board)
            .prints(2, "")
            .says(&["toolkit permutation"]);
    }
}

#[test]
fn emoji_of_several_characters_run_together() {
    Sandbox::new()
        .run("permutation solve --goal 🍎🍌/❤\u{fe0f}_ --board 🍎🍌/_❤")
        .prints(0, "❤\u{fe0f}\n");
}

#[test]
fn the_arrow_keys_work_only_where_tiles_slide() {
    use puzzle_toolkit::{Family, Permutations};
    for (preset, has_arrows) in [("sixteen", true), ("loopover", false)] {
        let game = Permutations::preset(preset).unwrap().start().unwrap().play(1).unwrap();
        assert_eq!(game.view().has_arrows, has_arrows);
    }
}
