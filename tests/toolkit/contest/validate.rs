use crate::sandbox::Sandbox;

#[test]
fn clue_files_are_held_to_the_task() {
    let sandbox = Sandbox::new();
    let nine = format!("9\n{}", "MMMM\n0\n0\n".repeat(9));
    for (file, fault) in [
        ("1\r\nZPMD\r\n2\r\n1\r\n", "line 1: there is a carriage return; lines end in LF"),
        ("1\nZPMD\n2\n1", "line 4: the last line has no line feed"),
        ("1\nzpmd\n2\n1\n", "line 2: expected a guess (4 of MZBSPD), not `zpmd`"),
        ("1\nZPMD\n2\n3\n", "line 4: expected the white pegs (0 to 2), not `3`"),
        ("1\nZPMD\n3\n1\n", "no code fits these clues"),
        (&nine, "line 1: expected the number of clues (1 to 8), not `9`"),
        ("", "line 1: the file ends where the number of clues should be"),
    ] {
        sandbox.pipe("mastermind validate", file).prints(1, &format!("invalid: {fault}\n"));
    }
    sandbox.pipe("mastermind validate", "1\nZPMD\n2\n1\n").prints(0, "valid\n");
    sandbox.pipe("mastermind validate --colours 8", "1\nABCDH\n2\n1\n").prints(0, "valid\n");
}

#[test]
fn boards_are_held_to_the_format_and_to_the_sizes_of_the_rules() {
    let sandbox = Sandbox::new();
    let tiles: Vec<_> = (0..1001).map(|tile| tile.to_string()).collect();
    sandbox.write("long", format!("1 1001\n{}\n", tiles.join(" "))).write("twice", "1 2\n1 1\n");
    let run = sandbox.run("fifteen validate long twice");
    run.prints(1, "long: valid\ntwice: invalid: line 2: 1 is there twice\n");
    let run = sandbox.run("fifteen validate --config tiles-contest long");
    run.prints(1, "invalid: line 1: expected the columns (1 to 1000), not `1001`\n");
    assert_eq!(sandbox.run("fifteen validate --size 4x4 --json long").json()[0]["valid"], false);
    assert_eq!(sandbox.pipe("fifteen validate", "99999 99999\n").status, 1);
    sandbox.run("fifteen validate missing").prints(2, "").says(&["missing: cannot be read"]);
}

#[test]
fn clue_files_are_held_to_the_subtasks() {
    let validate = |file| Sandbox::new().pipe("mastermind validate --config krlogika-hard", file);
    validate("4 MZBSPD\n1\nZPMD\n2\n1\n").prints(0, "valid\n");
    validate("13 MZBSPD\n1\nMMMMMMMMMMMMZ\n12\n0\n").prints(0, "valid\n");
    validate("13 MZBSPD\n1\nMMMMMMMMMMMMZ\n12\n1\n")
        .prints(1, "invalid: no code fits these clues\n");
    assert_eq!(validate("1\nZPMD\n2\n1\n").status, 1);
}

#[test]
fn a_packaged_validator_checks_that_a_code_fits_on_a_large_board() {
    let sandbox = Sandbox::new();
    let plan = "[contest]\ngroups = [{ kind = 'uniform' }]";
    sandbox
        .write("t.toml", format!("puzzle = 'mastermind'\nlength = 13\ncolours = 'MZBSPD'\n{plan}"));
    sandbox.run("contest package --config t.toml --seed 1 --out-dir k");
    sandbox.write("fits", "1\nMMMMMMMMMMMMZ\n12\n0\n").write("none", "1\nMMMMMMMMMMMMZ\n12\n1\n");
    for (file, is_valid) in [("k/data/secret/uniform-01.in", true), ("fits", true), ("none", false)]
    {
        let script = format!("python3 k/input_validators/validate.py < {file}");
        let status = sandbox.shell(&script).output().unwrap().status;
        assert_eq!(status.code() == Some(42), is_valid, "{file}");
    }
}
