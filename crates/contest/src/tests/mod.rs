mod escaping;
mod judging;
mod mistakes;
mod plans;

use std::collections::HashSet;
use std::ops::ControlFlow;

use puzzle_toolkit_core::{Budget, Random};
use puzzle_toolkit_fifteen::Board;
use puzzle_toolkit_mastermind::{Answer, Clue, Code, Config, Game};

use crate::{BoardFormat, Contest, Format, Plan, Test, validate_clues};

const CODES: &str = "puzzle = 'mastermind'\ncolours = 'MZBSPD'\nclues = [1, 8]\n";
const TILES: &str = "puzzle = 'fifteen'\n[contest]\nsides = [1, 12]\n";

fn plan(config: &str, seed: u64) -> Plan {
    Contest::from_toml(config).unwrap().plan(&Random::new(seed), &Budget::unlimited()).unwrap()
}

fn game(config: &str, test: &Test) -> Game {
    validate_clues(&Config::from_toml(config).unwrap(), test.input.as_bytes(), &Budget::unlimited())
        .unwrap()
}

fn board(test: &Test) -> Board {
    BoardFormat::default().validate(test.input.as_bytes()).unwrap()
}

fn group<'a>(plan: &'a Plan, name: &str) -> Vec<&'a Test> {
    let tests: Vec<_> = plan.tests.iter().filter(|test| test.name.starts_with(name)).collect();
    assert!(!tests.is_empty(), "no {name}");
    tests
}
