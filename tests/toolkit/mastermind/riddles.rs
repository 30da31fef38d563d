use std::collections::BTreeSet;

use roxmltree::{Document, Node, ParsingOptions};
use serde_json::json;

use crate::sandbox::Sandbox;

const LOCK: &str = "682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1\n";

fn deduced(rules: &str, clues: &str) -> serde_json::Value {
    Sandbox::new().pipe(&format!("mastermind deduce --json {rules}"), clues).json().remove(0)
}

#[test]
fn each_step_has_its_clues_and_the_facts_after_it() {
    let riddle = deduced("--config lock", LOCK);
    assert_eq!((&riddle["code"], &riddle["level"]), (&json!("042"), &json!("easy")));
    let steps = riddle["steps"].as_array().unwrap();
    let (first, last) = (&steps[0], steps.last().unwrap());
    assert!(steps.len() <= 8);
    assert_eq!(first["clues"], json!([4]));
    assert_eq!(first["places"][0], json!(["0", "1", "2", "4", "5", "6", "9"]));
    assert_eq!((&first["counts"]["7"], &first["counts"]["6"]), (&json!([0, 0]), &json!([0, 3])));
    assert_eq!(last["places"], json!([["0"], ["4"], ["2"]]));
}

#[test]
fn without_one_code_there_is_no_level() {
    for (clues, ending) in
        [("738 0 0", "are not in the code."), ("738 0 0; 873 0 1", "no code fits.")]
    {
        let game = deduced("--config lock", clues);
        assert!(game["level"].is_null() && game["code"].is_null());
        let last = game["steps"].as_array().unwrap().last().unwrap();
        assert!(last["text"].as_str().unwrap().ends_with(ending), "{game}");
    }
}

#[test]
fn riddles_have_the_level_asked_for_under_all_rules() {
    for rules in [
        "--config bulls-and-cows --no-leading-zero",
        "--colours red,blue,teal,pink,gold --length 5",
        "--config classic --black-only",
    ] {
        for level in ["easy", "medium", "hard"] {
            let flags = format!("{rules} --unique --level {level} --seed 1 --json");
            let made = Sandbox::new().run(&format!("mastermind generate {flags}"));
            let riddle = deduced(rules, &made.stdout);
            assert_eq!(
                (&riddle["level"], &riddle["code"]),
                (&json!(level), &made.json()[0]["secret"])
            );
        }
    }
}

#[test]
fn what_cannot_be_done_is_refused() {
    for (command, cause) in [
        ("deduce --colours 10 --length 7", "at most 2000000 possible codes"),
        ("generate --level easy --colours 36 --length 64", "at most 2000000 possible codes"),
        ("generate --level easy --clues 101", "at most 100 clues"),
        ("generate --level hard --colours 5 --length 1", "found no hard riddle"),
        ("sheet --level medium --colours 9 --length 1", "found no medium riddle"),
        ("sheet --count 0", "1 to 200 riddles"),
        ("sheet --count 5 --colours 2 --length 2", "only 4 codes"),
        ("sheet -o riddles.pdf", "riddles.html"),
    ] {
        Sandbox::new().pipe(&format!("mastermind {command}"), "0").prints(2, "").says(&[cause]);
    }
}

fn parsed(html: &str) -> Document<'_> {
    let options = ParsingOptions { allow_dtd: true, ..Default::default() };
    Document::parse_with_options(html, options).unwrap()
}

fn all<'a>(node: Node<'a, 'a>, tag: &'a str) -> Vec<Node<'a, 'a>> {
    node.descendants().filter(|node| node.has_tag_name(tag)).collect()
}

fn text(node: Node<'_, '_>) -> String {
    node.descendants().filter(Node::is_text).filter_map(|node| node.text()).collect()
}

#[test]
fn the_key_solves_the_riddles_as_they_are_printed() {
    let html = Sandbox::new().run("mastermind sheet --config lock --count 6 --seed 1").stdout;
    let sheet = parsed(&html);
    let [riddles, key] = all(sheet.root(), "section")[..] else { panic!("{html}") };
    assert!(text(riddles).contains("Name:") && text(riddles).contains("A digit may repeat."));
    let levels = ["easy", "easy", "medium", "medium", "hard", "hard"];
    let (riddles, key) = (all(riddles, "table"), all(key, "article"));
    assert_eq!((riddles.len(), key.len()), (6, 6));
    for (number, ((table, solution), level)) in (1..).zip(riddles.into_iter().zip(key).zip(levels))
    {
        let clue = |row: &Node<'_, '_>| {
            let cells: Vec<_> = all(*row, "td").into_iter().map(text).collect();
            format!("{} {}\n", cells[..3].concat(), in_numbers(&cells[3]))
        };
        let clues: String = all(table, "tr").split_last().unwrap().1.iter().map(clue).collect();
        let riddle = deduced("--config lock", &clues);
        let heading = format!("Riddle {number}: {} {level}", riddle["code"].as_str().unwrap());
        assert_eq!((text(all(solution, "h2")[0]), &riddle["level"]), (heading, &json!(level)));
        let steps = riddle["steps"].as_array().unwrap().iter().map(|step| &step["text"]);
        assert!(steps.eq(all(solution, "li").into_iter().map(text).collect::<Vec<_>>().iter()));
    }
}

fn in_numbers(answer: &str) -> &'static str {
    match answer {
        "Nothing is right" => "0 0",
        "One digit is right, and in its place" => "1 0",
        "One digit is right, but in the wrong place" => "0 1",
        "Two digits are right, and in their places" => "2 0",
        "Two digits are right, but only one is in its place" => "1 1",
        "Two digits are right, but in the wrong places" => "0 2",
        "Three digits are right, but only one is in its place" => "1 2",
        "Three digits are right, but in the wrong places" => "0 3",
        other => panic!("{other}"),
    }
}

#[test]
fn a_small_board_gets_each_code_once_and_the_levels_that_it_has() {
    let run = Sandbox::new().run("mastermind sheet --colours 4 --length 1 --count 4 --seed 1");
    let sheet = parsed(&run.stdout);
    let headings = all(all(sheet.root(), "section")[1], "h2").into_iter().map(text);
    let codes: BTreeSet<_> = headings.map(|it| it.split_once(": ").unwrap().1.to_owned()).collect();
    assert!(codes.iter().eq(["A easy", "B easy", "C easy", "D easy"]));
    run.says(&["few hard riddles or none"]);
}

#[test]
fn a_title_and_names_stay_text() {
    let flags = "--colours a&b,c&lt,e --title <script>&amp; --count 1 --seed 1";
    let html = Sandbox::new().run(&format!("mastermind sheet {flags}")).stdout;
    let sheet = parsed(&html);
    assert_eq!(text(all(sheet.root(), "h1")[0]), "<script>&amp;");
    assert!(text(sheet.root()).contains("a&b c&lt e") && all(sheet.root(), "script").is_empty());
}

#[test]
fn play_gives_one_more_step_each_time_and_forgets_those_of_a_corrected_row() {
    let typed = "738 0 0\n780 0 1\ndeduce\nd\nedit 1 1 0\ndelete 2\ndeduce\n";
    let output = Sandbox::new().pipe("mastermind play --config lock --mode maker", typed).stdout;
    let steps: Vec<_> = output.lines().filter(|line| line.contains(") has ")).collect();
    assert!(steps[0].ends_with("so 7, 3 and 8 are not in the code."), "{output}");
    assert!(steps[1].ends_with("so 0 is in the code."), "{output}");
    assert!(steps[2].contains("Row 1 (738) has one digit right"), "{output}");
}
