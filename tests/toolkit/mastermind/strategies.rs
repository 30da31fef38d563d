use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn a_record_is_printed_and_strategies_are_compared() {
    let sandbox = Sandbox::new();
    let record = &sandbox.run("mastermind evaluate --json").json()[0];
    assert_eq!((&record["total"], &record["worst"]), (&json!(5801), &json!(5)));
    assert_eq!(record["histogram"], json!([1, 6, 62, 533, 694]));
    let table = sandbox.run("mastermind evaluate --strategy simple --strategy entropy").stdout;
    assert!(
        table.lines().count() == 3 && table.contains("7471") && table.contains("5722"),
        "{table}"
    );
}

#[test]
fn a_cap_that_cannot_be_met_is_a_no() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("mastermind evaluate --strategy optimal --max-guesses 4 --tree t.json");
    run.prints(1, "").says(&["no strategy wins every game within 4"]);
    assert!(sandbox.list(".").is_empty());
    assert_eq!(sandbox.run("mastermind evaluate --strategy entropy --max-guesses 5").status, 1);
}

#[test]
fn a_stored_tree_gives_the_hints_of_its_strategy() {
    let sandbox = Sandbox::new();
    sandbox.run("mastermind evaluate --strategy most-parts --first ZZBB --tree t.json");
    let game = sandbox.run("mastermind break DPSM --strategy most-parts --first ZZBB").stdout;
    let mut so_far = "0".to_owned();
    for (played, clue) in game.lines().enumerate() {
        sandbox
            .pipe("mastermind hint --tree t.json", &so_far)
            .prints(0, &format!("{}\n", &clue[..4]));
        so_far = game.lines().take(played + 1).collect::<Vec<_>>().join("\n");
    }
    assert!(game.starts_with("ZZBB") && game.ends_with("DPSM 4 0\n"));
    sandbox
        .pipe("mastermind hint --tree t.json", "MMMM 0 0")
        .prints(2, "")
        .says(&["the tree plays ZZBB"]);
    sandbox
        .pipe("mastermind hint --tree t.json --config classic", "0")
        .prints(2, "")
        .says(&["t.json: line 1"]);
}

#[test]
fn a_tree_for_other_rules_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.run("mastermind evaluate --tree tree.json");
    for rules in ["--no-repeats", "--black-only", "--colours 8"] {
        let run = sandbox.pipe(&format!("mastermind hint --tree tree.json {rules}"), "0");
        run.prints(2, "").says(&["not a strategy tree for these rules"]);
    }
}

#[test]
fn the_best_strategy_of_possible_secrets_takes_5660_guesses() {
    let run = Sandbox::new().run("mastermind evaluate --strategy optimal --consistent --json");
    assert_eq!(run.json()[0]["total"], 5660);
}

#[test]
fn an_explained_game_reads_back_as_clues() {
    let sandbox = Sandbox::new();
    let game = sandbox
        .run("mastermind break GROB --config classic --strategy elimination --explain")
        .stdout;
    for stage in ["Test two colours", "Tell them apart", "Find where", "known holes"] {
        assert!(game.contains(stage), "{game}");
    }
    sandbox.pipe("mastermind count --config classic --list", game).prints(0, "GROB\n");
    sandbox
        .run("mastermind break ABCDE --config super --strategy pairs")
        .prints(2, "")
        .says(&["does not support these rules"]);
}

#[test]
fn a_hint_says_when_it_sampled_and_when_nothing_fits() {
    let sandbox = Sandbox::new();
    let hint = sandbox.pipe("mastermind hint --colours 10 --consistent --json", "ABCDEFGHIJ 0 10");
    hint.says(&["sample", "--seed"]);
    assert_eq!(hint.json()[0]["count"], "1334961");
    assert_eq!(sandbox.pipe("mastermind hint", "0").prints(0, "MMZZ\n").stderr, "");
    sandbox.pipe("mastermind hint", "MMMM 1 0; MMZZ 0 0").prints(1, "").says(&["clash"]);
}

#[test]
fn lookahead_takes_a_width_and_is_never_called_proved() {
    let sandbox = Sandbox::new();
    let total = |width| {
        let run = sandbox
            .run(&format!("mastermind evaluate --strategy lookahead --width {width} --json"));
        run.json()[0]["total"].as_u64().unwrap()
    };
    assert!(total(5) < total(1));
    sandbox.run("mastermind evaluate --strategy lookahead --width 0").prints(2, "");
    let hint = sandbox.pipe("mastermind hint --strategy lookahead --explain", "MMZZ 1 1").stdout;
    assert!(hint.contains("No guess that was tried"), "{hint}");
    let big = sandbox.pipe("mastermind hint --strategy lookahead --colours 20 --length 20", "0");
    assert_eq!(big.says(&["annealing"]).status, 0);
}

#[test]
fn a_hint_says_when_no_code_was_found_to_fit() {
    let sandbox = Sandbox::new();
    let game =
        sandbox.run("mastermind generate --colours 20 --length 30 --clues 12 --seed 1").stdout;
    let mut lines: Vec<_> = game.lines().collect();
    lines.splice(2..4, ["9", "0"]);
    let run = sandbox.pipe("mastermind hint --colours 20 --seed 1", lines.join("\n"));
    run.says(&["no code that fits the clues was found", "may contradict each other"]);
}
