use crate::sandbox::Sandbox;

#[test]
fn a_package_is_complete_and_its_data_are_valid_and_rightly_answered() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("contest package --config krlogika --seed 4 --out-dir k --json");
    let report = &run.json()[0];
    let top = ["data", "input_validators", "problem.yaml", "problem_statement", "submissions"];
    assert_eq!(sandbox.list("k"), [&top[..], &["toolkit.lock"]].concat());
    assert!(sandbox.read("k/problem.yaml").contains("limits:\n  memory: 512\n"));
    assert_eq!(sandbox.list("k/submissions/wrong_answer").len(), 9);
    assert!(
        report["mistakes"]
            .as_array()
            .unwrap()
            .iter()
            .all(|mistake| { mistake["caught_by"].as_str().unwrap().starts_with("data/secret/") })
    );
    assert_eq!(sandbox.read("k/data/sample/sample-01.ans"), "2\n");
    let tests = report["tests"].as_array().unwrap().iter();
    let inputs: Vec<_> =
        tests.map(|test| format!("k/{}", test["input"].as_str().unwrap())).collect();
    assert!(inputs.is_sorted(), "a judge runs them in this order");
    assert_eq!(sandbox.run(&format!("mastermind validate {}", inputs.join(" "))).status, 0);
    let answer =
        |input: &String| format!("{input}: {}", sandbox.read(&input.replace(".in", ".ans")));
    let counts = sandbox.run(&format!("mastermind count {}", inputs.join(" ")));
    counts.prints(0, &inputs.iter().map(answer).collect::<String>());
}

#[test]
fn the_tile_preset_catches_every_mistake_and_has_the_largest_board() {
    let sandbox = Sandbox::new();
    let run = sandbox
        .run("contest package --config tiles-contest --seed 4 --out-dir t --format olympiad");
    assert_eq!(run.stdout.matches("  fails ").count(), 7, "{run:?}");
    let (largest, files) = (sandbox.list("t").len() / 2 - 2, sandbox.list("t"));
    assert_eq!(files[..3], ["01.dat", "01.rez", "02.dat"]);
    assert!(sandbox.read(&format!("t/{largest}.dat")).starts_with("1000 1000\n"));
    let answer = sandbox.read(&format!("t/{largest}.rez"));
    sandbox.run(&format!("fifteen solvable t/{largest}.dat")).prints(1, &answer);
}

#[test]
fn a_folder_with_files_needs_force_which_leaves_no_stale_test() {
    let sandbox = Sandbox::new();
    let package = "contest package --config krlogika --seed 1 --format olympiad --out-dir";
    sandbox.run(&format!("{package} fresh"));
    std::fs::create_dir(sandbox.path("used")).unwrap();
    sandbox.write("used/notes.txt", "mine").write("used/99.dat", "old");
    sandbox.run(&format!("{package} used")).prints(2, "").says(&["not empty", "--force"]);
    sandbox.run(&format!("{package} used --force")).prints(2, "").says(&["used/99.dat"]);
    assert_eq!(sandbox.list("used").len(), 2);
    std::fs::remove_file(sandbox.path("used/99.dat")).unwrap();
    sandbox.run("mastermind generate --count 100 --out-dir used").prints(0, "");
    assert_eq!(sandbox.run(&format!("{package} used --force")).status, 0);
    assert_eq!(sandbox.list("used"), {
        let mut names = [sandbox.list("fresh"), vec!["notes.txt".into()]].concat();
        names.sort();
        names
    });
    assert_eq!(sandbox.read("used/30.dat"), sandbox.read("fresh/30.dat"));
}

#[test]
fn the_only_possible_test_is_secret_and_is_reported_where_it_lies() {
    let sandbox = Sandbox::new();
    sandbox.write("one.toml", "puzzle = 'mastermind'\nlength = 1\ncolours = 1\nclues = [1, 1]");
    let run = sandbox.run("contest package --config one.toml --seed 1 --out-dir k --json");
    assert_eq!(run.json()[0]["tests"][0]["input"], "data/secret/sample-01.in");
    assert_eq!(sandbox.list("k/data/secret"), ["sample-01.ans", "sample-01.in"]);
}

#[test]
fn the_config_may_hold_the_seed_and_a_new_test_renames_no_other() {
    let sandbox = Sandbox::new();
    let config = sandbox.run("config show krlogika").stdout;
    let more = config.replace("\"smallest\", count = 3", "\"smallest\", count = 4");
    sandbox.write("more.toml", more.replace("[contest]", "[contest]\nseed = 7"));
    sandbox.run("contest package --config krlogika --seed 7 --out-dir before");
    let run = sandbox.run("contest package --config more.toml --out-dir after");
    assert_eq!((run.status, &run.stderr[..]), (0, ""));
    let (before, after) = (sandbox.read("before/toolkit.lock"), sandbox.read("after/toolkit.lock"));
    let kept = after.lines().filter(|line| !line.contains("smallest-04"));
    assert_eq!(kept.collect::<Vec<_>>(), before.lines().collect::<Vec<_>>());
    assert_eq!(after.lines().count(), before.lines().count() + 2);
    sandbox.run("contest package --config more.toml --seed 8 --out-dir after --force");
    assert!(sandbox.read("after/toolkit.lock").contains("\nseed 8\n"));
}

#[test]
fn the_present_folder_names_the_task() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("codes")).unwrap();
    let mut package = sandbox.command("contest package --config lock --format lio --out-dir .");
    assert!(package.current_dir(sandbox.path("codes")).output().unwrap().status.success());
    assert!(sandbox.read("codes/task.yaml").starts_with("name: \"codes\"\n"));
}

#[test]
fn a_failure_leaves_nothing_behind() {
    let sandbox = Sandbox::new();
    let late = sandbox.run("contest package --config krlogika --seed 1 --out-dir k --time-limit 0");
    late.prints(3, "");
    sandbox
        .run("contest package --config dads --out-dir k")
        .prints(2, "")
        .says(&["for \"blocks\""]);
    assert_eq!(sandbox.list("."), [""; 0]);
}

#[test]
fn config_check_reads_the_plan() {
    let config = "puzzle = 'fifteen'\n[contest]\ngroups = [{ kind = 'one-swop' }]";
    let run = Sandbox::new().pipe("config check", config);
    run.prints(2, "").says(&["line 3: unknown kind", "did you mean `one-swap`?"]);
}
