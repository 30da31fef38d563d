//! A puzzle as text that reads back.

use std::fmt;

use toml::Value;

use crate::bits::Set;
use crate::puzzle::{Cell, Puzzle};
use crate::read::card;
use crate::rules::{Matching, Movement, Rules};

impl Puzzle {
    /// The config that reads back as this puzzle, with the present position as its start.
    pub fn to_toml(&self) -> String {
        let (mut text, rules) = ("puzzle = \"blocks\"\n".to_owned(), &self.rules);
        let mut key = |name: &str, value: Option<Value>| {
            text.extend(value.map(|it| format!("{name} = {it}\n")))
        };
        key("title", self.title().map(Value::from));
        key("match", (rules.matching == Matching::Shape).then(|| "shape".into()));
        key("movement", (rules.movement == Movement::Along).then(|| "along".into()));
        key("exit", rules.exit.map(|_| "right".into()));
        key("car", rules.car.clone().map(Value::from));
        key("doors", (!rules.doors.is_empty()).then(|| rules.doors.clone().into()));
        let (board, bare) = (self.board(), Self { pieces: Vec::new(), ..self.clone() });
        key("start", Some(self.to_string().into()));
        let hides_a_door = self.doors().any(|(row, col, _)| board[row][col] != Cell::Empty);
        key("floor", hides_a_door.then(|| bare.to_string().into()));
        let is_implied = rules.exit.is_some() && self.goal == self.at_exit().as_slice();
        key(
            "goal",
            (self.has_goal() && !is_implied).then(|| drawn(symbols(self.goal()), rules).into()),
        );
        text
    }

    /// A Rush Hour card as one word of 36 cells, which reads back under the same rules.
    pub fn to_card(&self) -> Option<String> {
        let wall = if self.rules.car.as_deref() == Some("x") { "#" } else { "x" };
        let word = self.to_string().replace('\n', "").replace('#', wall);
        let is_plain = self.rules.exit.is_some() && self.goal == self.at_exit().as_slice();
        let is_usual =
            self.rules.car.is_some() || self.goal.iter().all(|car| car.cells.first() / 6 == 2);
        (is_plain
            && is_usual
            && self.doors.is_empty()
            && self.tray.cols == 6
            && card(&word).is_some())
        .then_some(word)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = symbols(self.board());
        for (row, col, symbol) in self.doors() {
            if rows[row][col] == Cell::Empty.symbol() {
                rows[row][col] = symbol;
            }
        }
        f.write_str(&drawn(rows, &self.rules))
    }
}

fn symbols(rows: Vec<Vec<Cell<'_>>>) -> Vec<Vec<&str>> {
    rows.into_iter().map(|row| row.into_iter().map(Cell::symbol).collect()).collect()
}

/// In words if any name is longer than a character, or if a lone row would pass for a card.
fn drawn(rows: Vec<Vec<&str>>, rules: &Rules) -> String {
    let width = rows.iter().flatten().map(|cell| cell.chars().count()).max().unwrap_or(1);
    let is_card =
        rules.exit.is_some() && matches!(&rows[..], [row] if card(&row.concat()).is_some());
    let in_words = width > 1 || is_card;
    let line = |row: &Vec<&str>| {
        let cells: Vec<_> = row.iter().map(|cell| format!("{cell:width$}")).collect();
        cells.join(if in_words { " " } else { "" }).trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
