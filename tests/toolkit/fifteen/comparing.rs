//! `solve --search` and `compare`.

use crate::sandbox::Sandbox;

const BOARDS: &str = "123405786\n123450786\n213456780\n413705826\n123456708\n";

#[test]
fn only_greedy_search_is_not_called_shortest() {
    let solve = |flags: &str| {
        Sandbox::new().run(&format!("fifteen solve --board 413705826 --json {flags}"))
    };
    for search in ["bfs", "bidirectional", "astar", "idastar", "greedy"] {
        let found = solve(&format!("--search {search} --stats")).json().remove(0);
        assert_eq!(found["optimal"], search != "greedy");
        assert!(search == "greedy" || found["length"] == 8);
        let [expanded, generated] = ["expanded", "generated"]
            .map(|key| found[key].as_str().unwrap().parse::<u64>().unwrap());
        assert!((8..=generated).contains(&expanded), "{found}");
    }
    assert!(solve("--stats").json()[0]["expanded"].is_string());
    assert_eq!(solve("--search astar --method rows").status, 2);
    assert_eq!(solve("--heuristic patterns --goal 123456700").status, 2);
}

#[test]
fn the_table_has_the_means_of_what_solve_counts() {
    let sandbox = Sandbox::new();
    let run = sandbox
        .pipe("fifteen compare --search bfs,astar --heuristic none,manhattan --json", BOARDS);
    let rows = run.says(&["left out 1 unsolvable board"]).json();
    let keys = |row: &serde_json::Value| {
        format!("{} {} {}", row["length"], row["search"], row["heuristic"])
    };
    let first: Vec<_> = rows[..3].iter().map(keys).collect();
    assert_eq!(first, [r#"1 "bfs" "none""#, r#"1 "astar" "none""#, r#"1 "astar" "manhattan""#]);
    assert_eq!((rows.len(), &rows[0]["boards"]), (9, &2.into()));
    let alone =
        sandbox.run("fifteen solve --board 413705826 --heuristic none --stats --json").json();
    assert_eq!(rows[7]["generated"].as_f64(), alone[0]["generated"].as_str().unwrap().parse().ok());
}

#[test]
fn csv_and_the_plot_are_well_formed() {
    let sandbox = Sandbox::new();
    let csv = sandbox
        .pipe("fifteen compare --search greedy,idastar --csv --plot nodes.svg", BOARDS)
        .stdout;
    assert!(
        csv.starts_with("length,search,") && csv.lines().all(|line| line.split(',').count() == 9)
    );
    let svg = sandbox.read("nodes.svg");
    let svg = roxmltree::Document::parse(&svg).unwrap();
    assert_eq!(svg.descendants().filter(|node| node.has_tag_name("circle")).count(), 6);
    sandbox.pipe("fifteen compare --plot nodes.png", BOARDS).prints(2, "").says(&["SVG"]);
    sandbox
        .pipe("fifteen compare --plot no.svg", "2 1 3 0")
        .prints(2, "")
        .says(&["no solvable board"]);
    let limited =
        "fifteen compare --search bfs --memory-limit 8M --plot no.svg --board 123456789ABCEFD0";
    sandbox.run(limited).prints(3, "").says(&["bfs: the memory limit"]);
    assert_eq!(sandbox.list(""), ["nodes.svg"]);
}
