use crate::sandbox::Sandbox;

/// These are promised for ever: mend the code, not the table.
#[test]
fn a_seed_gives_the_same_game() {
    for (flags, game) in [
        ("--seed 1", "5 BMPD 0 1 DBSP 0 1 MBZP 0 2 PBMD 1 0 ZMPM 1 1"),
        ("--seed 2 --clues 2 --count 2", "2 ZZSS 2 0 PDBM 0 2 2 SSSM 0 0 DMBS 0 1"),
        ("--seed 3 --unique", "4 MZPM 0 2 MMMZ 1 1 SMBD 2 0 ZDPZ 0 2"),
        ("--seed 1 --unique --level easy", "4 MDBB 2 1 SSZS 0 0 SPPM 0 1 PDMD 0 2"),
        (
            "--seed 2 --unique --level medium --clues 6",
            "6 BZZS 0 2 SPDB 1 2 DPZB 1 2 MZZZ 0 1 MSMP 0 2 ZSBB 1 1",
        ),
        ("--seed 4 --unique --clues 2", "2 ZMDB 3 0 MDMM 1 0"),
        ("--seed 5 --config bulls-and-cows --unique", "4 5416 0 1 6053 1 1 5987 0 3 1593 2 0"),
        (
            "--seed 18446744073709551615 --colours 36 --length 8 --black-only --clues 2",
            "2 V287720E 0 BUY6WKKB 0",
        ),
        (
            "--seed 6 --colours 20 --length 16 --unique",
            "3 IJNAESSBBAMCHBAC 11 0 IMMANSSHBQMEGPOK 11 0 SJMIESAHGQREHBOC 11 3",
        ),
    ] {
        let run = Sandbox::new().run(&format!("mastermind generate {flags}"));
        assert_eq!(run.stdout.split_whitespace().collect::<Vec<_>>().join(" "), game, "{flags}");
    }
}

#[test]
fn a_drawn_seed_is_reported() {
    let first = Sandbox::new().run("mastermind generate");
    let seed = first.stderr.split_whitespace().last().unwrap();
    Sandbox::new().run(&format!("mastermind generate --seed {seed}")).prints(0, &first.stdout);
}

#[test]
fn each_game_comes_with_its_answer() {
    for rules in [
        "",
        "--colours 01 --length 2",
        "--config bulls-and-cows",
        "--colours 30 --length 3 --black-only",
    ] {
        let sandbox = Sandbox::new();
        let run = sandbox
            .run(&format!("mastermind generate {rules} --count 3 --out-dir d --seed 5 --json"));
        assert_eq!(
            sandbox.list("d"),
            ["01.dat", "01.rez", "02.dat", "02.rez", "03.dat", "03.rez", "toolkit.lock"]
        );
        for (number, made) in (1..).zip(run.json()) {
            let answer = sandbox.read(&format!("d/0{number}.rez"));
            assert_eq!(made["count"], answer.trim());
            sandbox.run(&format!("mastermind count {rules} d/0{number}.dat")).prints(0, &answer);
            let codes =
                sandbox.run(&format!("mastermind count {rules} d/0{number}.dat --list")).stdout;
            assert!(codes.lines().any(|code| made["secret"] == code));
        }
        sandbox.run("mastermind generate --out-dir d --seed 6").prints(2, "").says(&["--force"]);
    }
}

#[test]
fn the_clue_limit_holds_until_flags_change_the_board() {
    let most_clues = |flags| {
        let games = Sandbox::new()
            .run(&format!("mastermind generate --unique --count 100 --seed 1 --json {flags}"))
            .json();
        games.iter().map(|game| game["clues"].as_array().unwrap().len()).max().unwrap()
    };
    assert!(most_clues("") <= 8);
    assert_eq!(most_clues("--colours 12 --length 1"), 11);
    Sandbox::new()
        .run("mastermind generate --unique --clues 0 --seed 1")
        .prints(2, "")
        .says(&["--clues"]);
}

#[test]
fn whatever_is_generated_reads_back() {
    let sandbox = Sandbox::new();
    for rules in
        ["", "--colours red,blue,teal", "--colours 0-2 --length 1", "--config lock --black-only"]
    {
        let generate = format!("mastermind generate {rules} --count 4 --seed 1");
        let json = sandbox.run(&format!("{generate} --json"));
        let count = |game: &serde_json::Value| game["count"].as_str().unwrap().to_owned() + "\n";
        let counts: String = json.json().iter().map(count).collect();
        for text in [&json.stdout, &sandbox.run(&generate).stdout] {
            sandbox.pipe(&format!("mastermind count {rules}"), text).prints(0, &counts);
        }
    }
}

#[test]
fn a_count_out_of_reach_is_announced_and_can_be_left_out() {
    let generate = "mastermind generate --colours 26 --length 32 --clues 6 --seed 1 --json";
    let run = Sandbox::new().run(&format!("{generate} --memory-limit 20M"));
    assert_eq!(run.says(&["over a minute", "--no-count"]).status, 3);
    let game = &Sandbox::new().run(&format!("{generate} --no-count")).json()[0];
    assert!(game["secret"].is_string() && game.get("count").is_none());
}
