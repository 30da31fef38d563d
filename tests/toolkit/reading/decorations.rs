//! Random decorations round random instances of every puzzle.

use puzzle_toolkit::core::text::grids;
use puzzle_toolkit::core::{Budget, Random};
use puzzle_toolkit::options::{Configurable, Host};
use puzzle_toolkit::{Blocks, Family, Input, Instance, Mastermind, Presentation, Tiles};

/// Set `READING_ROUNDS` for a longer run.
fn rounds() -> u64 {
    std::env::var("READING_ROUNDS").map_or(600, |rounds| rounds.parse().unwrap())
}

const TITLES: &[&str] = &[
    "My puzzle",
    "Puzzle 7",
    "Level 12",
    "Board:",
    "Easy",
    "Hard one",
    "From the blue book, page 31",
    "## Saturday",
    "**Homework**",
    "# copied by hand",
    "2025-01-02",
    "02.01.2025",
    "1/2/2025",
    "March 3, 2024",
    "Date: 2024-11-30 18:45",
    "Author: Anna",
    "Uzdevums ķēdē",
    "Challenge #4",
    "Can you solve this?",
    "// from the app",
    "Beginner (no hints)",
    "Final exam",
    "Week 3\n======",
    "Source: https://example.org/a/b",
    "### Level 3",
    "Test case 1",
    "12 March 2025",
    "Input:",
];
const CLOSINGS: &[&str] = &[
    "Solved",
    "Thanks!",
    "Good luck",
    "That is all I know.",
    "The end",
    "# done",
    "-----",
    "Sent from my phone",
    "2025-03-04",
    "Page 2",
    "Time: 3:45",
    "(c) Anna",
];
/// Lines that a reader may refuse.
const ODD_LINES: &[&str] = &[
    "12",
    "2025",
    "7 7",
    "3 of 5",
    "Start",
    "Face",
    "DEAD",
    "abc",
    "No. 1",
    "1.",
    "x",
    "?",
    "Round 2 1",
    "White first",
    "Target: 20 moves",
    "4x4",
    "a,b,c",
    "[draft]",
    "1-2-3",
    "* * *",
];

struct Dice(Random);

impl Dice {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.below(choices.len())]
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.0.below(times) == 0
    }

    fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        (1..items.len()).for_each(|last| items.swap(last, self.0.below(last + 1)));
        items
    }

    /// `rows` in some container, perhaps under `header`, and perhaps numbered.
    fn table(&mut self, rows: &[Vec<String>], header: Option<&[&str]>, may_run: bool) -> String {
        let (left, between, right) = self.pick(&[
            ("", " ", ""),
            ("   ", "  ", " "),
            ("", ",", ""),
            ("", ";", ";"),
            ("", "\t", ""),
            ("| ", " | ", " |"),
            ("│ ", " │ ", " │"),
            ("\"", "\",\"", "\""),
            ("> ", " ", ""),
            ("", if may_run { "" } else { ", " }, ""),
        ]);
        let is_plain = left.trim().is_empty() && between.trim().is_empty();
        let numbering = self.pick(&["", "", "", "N. ", "N) ", "Row N: ", "N | "]);
        let numbering = if is_plain && header.is_none() { numbering } else { "" };
        let line = |cells: &[String]| format!("{left}{}{right}", cells.join(between));
        let numbered = |(y, row): (usize, &Vec<String>)| {
            numbering.replace('N', &(y + 1).to_string()) + &line(row)
        };
        let mut lines: Vec<_> = rows.iter().enumerate().map(numbered).collect();
        if let Some(header) = header {
            lines.insert(0, line(&header.iter().map(|name| name.to_string()).collect::<Vec<_>>()));
        }
        if left == "| " {
            lines.insert(1, "|---".repeat(rows[0].len()) + "|");
        }
        if self.one_in(6) { format!("```\n{}\n```", lines.join("\n")) } else { lines.join("\n") }
    }

    /// `body` between titles and closing lines, and whether all of those are ordinary.
    fn framed(&mut self, body: &str) -> (String, bool) {
        let (mut lines, is_ordinary) = (vec![body], !self.one_in(3));
        for (ordinary, is_above) in [(TITLES, true), (CLOSINGS, false)] {
            for _ in 0..self.0.below(3) {
                let pool = if is_ordinary || self.one_in(2) { ordinary } else { ODD_LINES };
                let words = Some(self.pick(pool)).filter(|words| !lines.contains(words));
                let more = [Some("").filter(|_| self.one_in(2)), words];
                for line in more.into_iter().flatten() {
                    lines.insert(if is_above { 0 } else { lines.len() }, line);
                }
            }
        }
        (lines.join("\n").replace('\n', self.pick(&["\n", "\r\n"])), is_ordinary)
    }

    fn start_and_goal(&mut self, start: String, goal: String) -> String {
        let (above_start, above_goal) = self.pick(&[
            ("Start", "Goal"),
            ("## Start", "## Goal"),
            ("**Initial state:**", "**Final state:**"),
            ("We begin with this:", "and the goal that we want is:"),
            ("# start", "# target"),
            ("1. Start state", "2. End state"),
            ("From:", "To:"),
            ("", "Goal:"),
        ]);
        format!("{above_start}\n{start}{}{above_goal}\n{goal}", self.pick(&["\n", "\n\n"]))
    }
}

/// Holds `read` to the rule, on files that `write` makes: a clean one, and the body of a decorated one.
fn check<T: PartialEq + std::fmt::Debug, E: std::fmt::Display>(
    write: impl Fn(&mut Dice) -> (String, String),
    read: impl Fn(&str) -> Result<T, E>,
) {
    let mut faults = Vec::new();
    for seed in 0..rounds() {
        let mut dice = Dice(Random::new(seed));
        let (clean, body) = write(&mut dice);
        let due = read(&clean).unwrap_or_else(|error| panic!("{error}\n{clean}"));
        let (text, is_ordinary) = dice.framed(&body);
        match read(&text) {
            Ok(found) if found != due => faults.push(format!("misread as {found:?}:\n{text}")),
            Err(error) if is_ordinary => faults.push(format!("refused, as {error}:\n{text}")),
            _ => {}
        }
    }
    faults.sort_by_key(|fault| (fault.starts_with('r'), fault.len()));
    assert!(
        faults.is_empty(),
        "{} faults\n{}",
        faults.len(),
        faults[..faults.len().min(6)].join("\n\n")
    );
}

fn lines(rows: &[Vec<String>]) -> String {
    rows.iter().map(|row| row.join(" ") + "\n").collect()
}

/// Each board with its goal.
fn positions<F: Family>(family: &F, text: &str) -> Result<Vec<String>, puzzle_toolkit::Error> {
    let show = |it: Instance<F::Puzzle>| {
        let goal = puzzle_toolkit::Controls::goal(it.puzzle(), it.position()).unwrap_or_default();
        let grids = [it.puzzle().grid(it.position()), goal];
        let labels = grids
            .iter()
            .flatten()
            .map(|row| row.iter().map(|it| it.label()).collect::<Vec<_>>().join(" "));
        labels.collect::<Vec<_>>().join("/")
    };
    Ok(family.read(&text.into(), &Budget::unlimited())?.instances.map(show).collect())
}

#[test]
fn tiles() {
    let write = |dice: &mut Dice| {
        let (height, width) = dice.pick(&[(2, 3), (3, 2), (3, 3), (3, 3), (3, 4), (4, 4), (5, 5)]);
        let blank = dice.pick(&["0", "0", "_", "*", "."]);
        let board = |dice: &mut Dice| {
            let name = |tile: usize| if tile == 0 { blank.to_owned() } else { tile.to_string() };
            let cells = dice.shuffled((0..height * width).map(name).collect());
            let rows: Vec<_> = cells.chunks(width).map(<[_]>::to_vec).collect();
            let mut numbered = rows.clone();
            if dice.one_in(8) {
                numbered.insert(0, (0..width).map(|x| x.to_string()).collect());
                numbered[0].insert(0, String::new());
                (1..).zip(&mut numbered[1..]).for_each(|(y, row)| row.insert(0, y.to_string()));
                return (
                    lines(&rows),
                    numbered.iter().map(|row| row.join(",")).collect::<Vec<_>>().join("\n"),
                );
            }
            (lines(&rows), dice.table(&rows, None, height * width < 10))
        };
        let ((clean, first), (other, second)) = (board(dice), board(dice));
        match dice.0.below(4) {
            0 => (format!("Start\n{clean}Goal\n{other}"), dice.start_and_goal(first, second)),
            1 => (format!("{clean}\n{other}"), format!("Board 1\n{first}\n\nBoard 2\n{second}")),
            _ => (clean, first),
        }
    };
    check(write, |text| positions(&Tiles::default(), text));
}

#[test]
fn tiles_with_letters() {
    let write = |dice: &mut Dice| {
        let cells = dice.shuffled("RATEYOURMINDPAL_".chars().map(String::from).collect());
        let rows: Vec<_> = cells.chunks(4).map(<[_]>::to_vec).collect();
        (lines(&rows), dice.table(&rows, None, true))
    };
    let options = puzzle_toolkit::fifteen::RuleOptions {
        goal: Some("RATE/YOUR/MIND/PAL_".into()),
        ..Default::default()
    };
    let tiles = Tiles::new(&options, &Host::default()).unwrap();
    check(write, |text| positions(&tiles, text));
}

/// Pieces of the `shapes` at random on a grid that has a piece `X` already.
fn scattered(
    dice: &mut Dice,
    mut rows: Vec<Vec<String>>,
    shapes: &[(usize, usize)],
) -> Vec<Vec<String>> {
    for name in "ABCDEFGHIJKLM".chars() {
        let (height, width) = dice.pick(shapes);
        let (top, left) =
            (dice.0.below(rows.len() + 1 - height), dice.0.below(rows[0].len() + 1 - width));
        let cells = || (top..top + height).flat_map(|y| (left..left + width).map(move |x| (y, x)));
        let free = rows.concat().iter().filter(|cell| *cell == ".").count();
        if free > height * width && cells().all(|(y, x)| rows[y][x] == ".") {
            cells().for_each(|(y, x)| rows[y][x] = name.into());
        }
    }
    rows
}

fn with_x(height: usize, width: usize, (y, x): (usize, usize)) -> Vec<Vec<String>> {
    let mut rows = vec![vec![".".to_owned(); width]; height];
    rows[y][x..x + 2].fill("X".into());
    rows
}

#[test]
fn rush_hour() {
    let write = |dice: &mut Dice| {
        let rows = scattered(dice, with_x(6, 6, (2, 0)), &[(1, 2), (2, 1), (1, 3), (3, 1)]);
        let written = match dice.0.below(6) {
            0 => rows.concat().concat().replace('.', "o"),
            1 => (1..).zip(&rows).fold("  1 2 3 4 5 6".into(), |all, (y, row)| {
                format!("{all}\n{y} {}", row.join(" "))
            }),
            _ => dice.table(&rows, None, true),
        };
        (lines(&rows), written)
    };
    let cars = Blocks::preset("rush-hour").unwrap();
    check(write, |text| positions(&cars, text));
}

#[test]
fn blocks() {
    let write = |dice: &mut Dice| {
        let (height, width) = dice.pick(&[(5, 4), (3, 3), (4, 5), (6, 6)]);
        let start =
            scattered(dice, with_x(height, width, (0, 0)), &[(1, 1), (1, 2), (2, 1), (2, 2)]);
        let goal = with_x(height, width, (height - 1, 1));
        let [first, second] = [&start, &goal].map(|rows| dice.table(rows, None, true));
        let both = if dice.one_in(2) {
            format!("{first}\n\n{second}")
        } else {
            dice.start_and_goal(first, second)
        };
        (format!("{}\n{}", lines(&start), lines(&goal)), both)
    };
    check(write, |text| positions(&Blocks::default(), text));
}

#[test]
fn a_new_puzzle() {
    let write = |dice: &mut Dice| {
        let side = 3 + dice.0.below(3);
        let mut row = |_| (0..side).map(|_| dice.0.below(2).to_string()).collect();
        let rows: Vec<_> = (0..side).map(&mut row).collect();
        (lines(&rows), dice.table(&rows, None, true))
    };
    check(write, |text| {
        let input = Input::from(text);
        input.parse(|text| grids(text, "01").map(|boards| format!("{boards:?}")))
    });
}

#[test]
fn mastermind() {
    for (preset, colours, symbols, length) in [
        (Some("krlogika"), None, "MZBSPD", 4),
        (Some("lock"), None, "0123456789", 3),
        (Some("bulls-and-cows"), None, "0123456789", 4),
        (None, Some("1-6"), "123456", 4),
        (None, Some("8"), "ABCDEFGH", 5),
    ] {
        let write = |dice: &mut Dice| {
            let style = dice.0.below(9);
            let (mut clean, mut rows) = (String::new(), Vec::new());
            for turn in 1..=1 + dice.0.below(5) {
                let guess: String =
                    (0..length).map(|_| dice.pick(symbols.as_bytes()) as char).collect();
                let black = dice.0.below(length);
                let [b, w] = [black, dice.0.below(length - black)].map(|it| it.to_string());
                clean += &format!("{guess} {b} {w}\n");
                rows.push(match style {
                    0 | 1 => vec![guess, b, w],
                    2 => vec![guess, w, b],
                    3 => vec![turn.to_string(), w, guess, b, "close".into()],
                    4 => vec![format!("Guess {turn}: {guess} -> {w} white, {b} black")],
                    5 => vec![format!("#{turn} {guess} {b}A{w}B")],
                    6 => vec![format!("- I tried {guess} and got {b} bulls and {w} cows.")],
                    7 => vec![format!("Guess: {guess}\nBlack: {b}\nWhite: {w}\n")],
                    _ => vec![format!("{guess}\n{b}\n{w}")],
                });
            }
            let white = dice.pick(&["white", "**White**", "num_white", "Cows", "⚪", "Whites"]);
            let written = match style {
                0 => dice.table(&rows, None, false),
                1 => dice.table(&rows, Some(&["Code", "Black", white]), false),
                2 => dice.table(&rows, Some(&["guess", white, "black"]), false),
                3 => dice.table(&rows, Some(&["Turn", white, "Guess", "Black", "Note"]), false),
                8 => format!("{}\n{}", rows.len(), rows.concat().join("\n")),
                _ => rows.concat().join("\n"),
            };
            (clean, written)
        };
        let options = puzzle_toolkit::mastermind::RuleOptions {
            config: preset.map(Into::into),
            colours: colours.map(String::from),
            ..Default::default()
        };
        let rules = Mastermind::new(&options, &Host::default()).unwrap();
        let read = |text: &str| {
            rules
                .read(&text.into())
                .map(|it| it.instances.map(|game| game.game().to_string()).collect::<Vec<_>>())
        };
        check(write, read);
    }
}
