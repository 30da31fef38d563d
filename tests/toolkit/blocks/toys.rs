use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// The hardest card with a wall, from Michael Fogleman's search.
const CARD: &str = "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM";

#[test]
fn rush_hour_cars_keep_to_their_lanes() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("blocks solve --config rush-hour --json").json()[0]["length"], 51);
    let rules = format!("--config rush-hour --board {CARD}");
    let moves = sandbox.run(&format!("blocks solve {rules}")).stdout;
    let verify = format!("blocks verify {rules} --moves-file -");
    sandbox.pipe(&verify, moves).prints(0, "solved in 60 moves\n");
    assert!(sandbox.pipe(&verify, "B:D").stdout.contains("moves only along its length"));
    assert_eq!(
        sandbox.run(&format!("blocks census {rules} --json")).json()[0]["reachable"],
        "2332"
    );
    let short = sandbox.run(&format!("blocks solve --config rush-hour --board {}", &CARD[1..]));
    short.prints(2, "").says(&["35 cells, not 36"]);
}

#[test]
fn new_cards_read_back_in_every_form() {
    let sandbox = Sandbox::new();
    for (flags, cards) in [("", 1), ("--count 2", 2), ("--count 2 --json", 2)] {
        let made = sandbox
            .run(&format!("blocks generate --config rush-hour --distance 8 --seed 3 {flags}"));
        let solved = sandbox.pipe("blocks solve --config rush-hour --json -", made.stdout).json();
        assert_eq!(solved.iter().map(|it| &it["length"]).collect::<Vec<_>>(), vec![8; cards]);
    }
}

#[test]
fn a_layout_may_be_a_plain_grid_and_needs_a_goal_only_to_reach_one() {
    let sandbox = Sandbox::new();
    sandbox.write("both.txt", "Xa\n..\n\n..\n.X\n").write("start.txt", "Xa\n..\n");
    for words in
        ["both.txt", "--config both.txt", "start.txt --goal ../.X", "--board Xa/.. --goal ../.X"]
    {
        sandbox.run(&format!("blocks solve {words}")).prints(0, "X:DR\n");
    }
    assert_eq!(sandbox.run("blocks census start.txt --json").json()[0]["reachable"], "6");
    assert_eq!(sandbox.run("blocks draw start.txt").status, 0);
    for verb in ["solve", "solvable", "verify --moves X:D", "generate", "play", "draw --solve"] {
        sandbox.run(&format!("blocks {verb} start.txt")).prints(2, "").says(&["no goal", "--goal"]);
    }
    sandbox.write("diary.txt", "Dear diary,\nI am stuck.\n").write("grid.toml", "Xa\n..\n");
    sandbox.run("blocks solve diary.txt").prints(2, "").says(&["diary.txt: line 1", "XXa"]);
    sandbox.run("blocks census grid.toml").prints(2, "").says(&["grid.toml: line 1"]);
}

#[test]
fn only_its_own_piece_passes_a_door() {
    let sandbox = Sandbox::new();
    sandbox.write("doors.toml", "puzzle = 'blocks'\ndoors = { '-' = 'X' }");
    let solve = |goal| {
        sandbox.run(&format!("blocks solve --config doors.toml --board Xa./#-#/... --goal {goal}"))
    };
    solve(".../.../.X.").prints(0, "a:R X:RDD\n");
    solve(".../.../.a.").prints(1, "unsolvable\n");
}

#[test]
fn steps_are_numbered_with_the_board_every_ten_moves() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("blocks solve --board X../#.. --goal .../..X --steps");
    run.prints(0, "1. slide X right, down, right\n    ...\n    #.X\n");
    let run = sandbox.run("fifteen solve --board '8 6 7/2 5 4/3 0 1' --steps");
    let lines: Vec<_> = run.stdout.lines().collect();
    assert_eq!((lines.len(), &lines[13][..9]), (31 + 4 * 3, "11. slide"));
}

#[test]
fn each_search_tells_its_work_and_whether_it_is_shortest() {
    let sandbox = Sandbox::new();
    let solve = |flags: &str| {
        sandbox.run(&format!("blocks solve --config dads --stats --json {flags}")).json().remove(0)
    };
    let expanded = |result: &Value| result["expanded"].as_str().unwrap().parse::<u64>().unwrap();
    for flags in ["--method quick", "--search bfs", "--search astar", "--search bidirectional"] {
        let result = solve(flags);
        assert_eq!((&result["length"], &result["optimal"]), (&json!(59), &json!(true)));
        assert!(expanded(&result) >= 59 && result["seconds"].is_f64());
    }
    assert_eq!(solve("--search greedy")["optimal"], false);
    sandbox.run("blocks solve --config dads --stats").says(&[" expanded, ", " generated, "]);
}

#[test]
fn quick_solves_what_optimal_cannot() {
    let sandbox = super::with_puzzle("Xbcd/efgh/ijkl/mno.", ".onm/lkji/..../...X");
    sandbox.run("blocks solve p.toml --memory-limit 4M").prints(3, "").says(&["--method quick"]);
    let quick = sandbox.run("blocks solve p.toml --method quick");
    quick.says(&["not proved shortest"]);
    assert_eq!(sandbox.pipe("blocks verify p.toml --moves-file -", &quick.stdout).status, 0);
}

#[test]
fn a_piped_layout_is_read_or_else_said_to_be_unread() {
    let sandbox = Sandbox::new();
    sandbox.pipe("blocks census", "X.").prints(0, "0 1\n1 1\nreachable 2\n");
    sandbox.pipe("blocks solvable --config rush-hour", CARD).says(&["add `-`"]);
    sandbox.pipe("blocks solvable", CARD).prints(2, "").says(&["--config rush-hour"]);
    let odd = sandbox
        .run("blocks solve --config rush-hour --board AA..../....../.xx.../....../....../......");
    odd.prints(2, "").says(&["`x` and `A` are both on the card", "--car x"]);
}
