use roxmltree::{Document, Node};

use crate::blocks::with_puzzle;
use crate::sandbox::Sandbox;

fn all<'a>(svg: &'a Document<'_>, tag: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    svg.descendants().filter(move |node| node.has_tag_name(tag))
}

fn texts<'a>(svg: &'a Document<'_>) -> Vec<&'a str> {
    all(svg, "text").filter_map(|node| node.text()).collect()
}

#[test]
fn a_game_has_its_letters_its_key_pegs_and_its_counts() {
    let run = Sandbox::new().pipe("mastermind draw --solve", "ZPMD 2 1\nPMDB 1 3");
    let svg = Document::parse(&run.stdout).unwrap();
    assert_eq!(
        texts(&svg).join(" "),
        "1 Z P M D 48 codes left 2 P M D B 2 codes left e.g. P B M D"
    );
    let keys =
        |fill| all(&svg, "circle").filter(|node| node.attribute("fill") == Some(fill)).count();
    assert_eq!((keys("#000"), keys("#fff")), (3, 4));
}

#[test]
fn a_solved_game_unfolds_row_by_row() {
    let draw =
        |flags| Sandbox::new().pipe(&format!("mastermind draw {flags}"), "ZPMD 2 1\nPMDB 1 3");
    assert!(!draw("").stdout.contains("animate"));
    let run = draw("--solve");
    let svg = Document::parse(&run.stdout).unwrap();
    let times: Vec<_> =
        all(&svg, "animate").filter_map(|node| node.attribute("keyTimes")).collect();
    assert_eq!(times, ["0;0.43;0.57", "0;0.43;0.71", "0;0.43;0.86"]);
    let run = draw("--solve --strip");
    let svg = Document::parse(&run.stdout).unwrap();
    let rows: Vec<_> = all(&svg, "use").filter_map(|node| node.attribute("href")).collect();
    assert_eq!(rows, ["#r0", "#r0", "#r1", "#r0", "#r1", "#r2"]);
}

#[test]
fn an_animation_ends_with_every_tile_at_home() {
    let run = Sandbox::new().run("fifteen draw --board '8 6 7/2 5 4/3 0 1' --solve");
    let svg = Document::parse(&run.stdout).unwrap();
    let numbers =
        |text: &str| text.split([' ', ';']).map(|word| word.parse().unwrap()).collect::<Vec<f64>>();
    let mut ends = Vec::new();
    for motion in all(&svg, "animateTransform") {
        let [times, values] =
            ["keyTimes", "values"].map(|name| numbers(motion.attribute(name).unwrap()));
        assert!(times.is_sorted() && (times[0], times[times.len() - 1]) == (0.0, 1.0));
        assert_eq!(values.len(), 2 * times.len());
        let label = motion.prev_sibling_element().unwrap();
        let [x, y] = ["x", "y"].map(|name| numbers(label.attribute(name).unwrap())[0]);
        let [dx, dy] = values.last_chunk().unwrap();
        ends.push(((y + dy) as i32, (x + dx) as i32, label.text().unwrap()));
    }
    ends.sort();
    assert_eq!(ends.iter().map(|end| end.2).collect::<String>(), "12345678");
}

#[test]
fn a_strip_has_a_frame_for_each_move() {
    let run = with_puzzle("ab/..", "../.a")
        .run("blocks draw --config p.toml --metric steps --solve --strip");
    assert_eq!(
        texts(&Document::parse(&run.stdout).unwrap()),
        ["a", "b", "start", "1. a:D", "2. a:R"]
    );
}

#[test]
fn an_arrow_points_at_the_piece_from_the_cells_that_it_left() {
    let run =
        Sandbox::new().run("blocks draw --board 'aa../#...' --goal '..../..aa' --solve --strip");
    let svg = Document::parse(&run.stdout).unwrap();
    let head = all(&svg, "polygon").next().unwrap().attribute("points").unwrap();
    // The piece goes right, down and right, and ends on the cells from x = 120.
    assert_eq!(head, "120,92 99,106 99,78");
}

#[test]
fn a_long_strip_breaks_into_pages() {
    let run = Sandbox::new().run("blocks draw --config ane-rouge --solve --strip");
    let svg = Document::parse(&run.stdout).unwrap();
    let footers: Vec<_> = texts(&svg).into_iter().filter(|it| it.starts_with("page")).collect();
    assert_eq!(footers, ["page 1 of 3", "page 2 of 3", "page 3 of 3"]);
    assert_eq!(all(&svg, "polygon").count(), 81);
}

#[test]
fn titles_and_names_stay_text() {
    let sandbox = with_puzzle("<script/> &amp; .".replace('/', "!").as_str(), ". . &amp;");
    let run = sandbox.run("blocks draw --config p.toml --solve --title '</text>\u{1}]]><a>'");
    let svg = Document::parse(&run.stdout).unwrap();
    assert_eq!(texts(&svg), ["</text> ]]><a>", "<script!>", "&amp;"]);
}

#[test]
fn an_unsolvable_board_is_drawn_still_and_a_huge_one_is_refused() {
    let sandbox = Sandbox::new();
    sandbox
        .run("fifteen draw --board '2 1/3 0' --solve -o no.svg")
        .prints(1, "")
        .says(&["unsolvable"]);
    assert!(!sandbox.read("no.svg").contains("animate"));
    sandbox.run("fifteen generate --size 501x500 --seed 1 -o huge.txt");
    sandbox
        .run("fifteen draw huge.txt --solve -o huge.svg")
        .prints(2, "")
        .says(&["limit of 250000"]);
    assert_eq!(sandbox.list("."), ["huge.txt", "no.svg"]);
}

#[test]
fn the_pictures_in_the_manual_are_what_its_commands_draw() {
    let (root, sandbox) = (env!("CARGO_MANIFEST_DIR"), Sandbox::new());
    let manual = include_str!("../../../docs/play.md").lines();
    let commands: Vec<_> =
        manual.filter_map(|line| line.strip_prefix("toolkit ")?.split_once(" -o docs/")).collect();
    assert_eq!(commands.len(), 4);
    for (command, picture) in commands {
        let drawn = sandbox.command(command).current_dir(root).output().unwrap().stdout;
        assert!(
            drawn == std::fs::read(format!("{root}/docs/{picture}")).unwrap(),
            "{picture} is stale"
        );
    }
}
