//! The screens, as snapshots of whole games played by keys.

use std::time::Duration;

use puzzle_toolkit_core::{Budget, Random};
use puzzle_toolkit_fifteen::{Board, Puzzle, Solver};
use puzzle_toolkit_mastermind::{Config, Player};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::KeyCode;
use ratatui::style::Color;

use super::blocks::Blocks;
use super::game::Game;
use super::pegs::{Mode, Pegs};
use super::screen::Screen;
use super::session::{Command, Job, Session};
use super::sliding::Sliding;
use super::tiles::Tiles;
use crate::blocks::MetricName;

fn pegs(mode: Mode) -> Session<Pegs> {
    let config = Config::from_toml(include_str!("../../../configs/classic.toml")).unwrap();
    Session::new(Pegs::new(config, mode, Player::default(), Random::new(1)))
}

fn tiles(board: &str) -> Session<Sliding<Tiles>> {
    let board: Board = board.parse().unwrap();
    let tiles = Tiles::new(Puzzle::standard(board.size()), board, Solver::new()).unwrap();
    Session::new(Sliding::new(tiles, Random::new(1)))
}

fn blocks(config: &str) -> Session<Sliding<Blocks>> {
    let puzzle = puzzle_toolkit_blocks::Puzzle::from_toml(config).unwrap();
    Session::new(Sliding::new(Blocks::new(puzzle, MetricName::Moves), Random::new(1)))
}

fn ane_rouge() -> Session<Sliding<Blocks>> {
    blocks(include_str!("../../../configs/ane-rouge.toml"))
}

fn press<G: Game>(screen: &mut Screen<'_, G>, keys: &str) {
    let work = |session: &mut Session<G>, job: Option<Job<G>>| {
        job.map(|job| session.finish(job.run(&Budget::unlimited())));
        session.computers_turn().map(|job| session.finish(job.run(&Budget::unlimited())));
    };
    work(screen.session, None);
    for key in keys.chars() {
        let code = match key {
            '\n' => KeyCode::Enter,
            '\t' => KeyCode::Tab,
            '←' => KeyCode::Left,
            '→' => KeyCode::Right,
            '↑' => KeyCode::Up,
            '↓' => KeyCode::Down,
            _ => KeyCode::Char(key),
        };
        let job = screen.press(code.into()).and_then(|command| screen.session.obey(command));
        work(screen.session, job);
    }
}

fn render<G: Game>(screen: &mut Screen<'_, G>, width: u16, height: u16) -> TestBackend {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| screen.render(frame)).unwrap();
    terminal.backend().clone()
}

/// The screen at 80×24 after each run of keys.
fn screens<G: Game>(mut session: Session<G>, runs: &[&str]) -> String {
    let mut screen = Screen::new(&mut session, true);
    let after = |keys: &&str| {
        press(&mut screen, keys);
        let text = render(&mut screen, 80, 24).to_string();
        let lines = text.lines().map(|line| line.trim_matches('"').trim_end().to_owned() + "\n");
        format!("==== {keys:?}\n{}", lines.collect::<String>())
    };
    runs.iter().map(after).collect()
}

#[test]
fn a_person_breaks_the_code() {
    let runs = ["BBGG\nhint\n", "BBX\n", "KYRO\nc\nBG", "KY\nundo\n?\n", " YKOG\n"];
    insta::assert_snapshot!(screens(pegs(Mode::Breaker), &runs));
}

#[test]
fn the_computer_breaks_a_code_despite_a_wrong_answer() {
    // The secret is YGKY, which earns 1 1 in the third row.
    let runs =
        ["", "BBBB 0 0\nBBGG\n0 1\nBBYY 2 0\nBBKK 1 0\nGYKY 2 2\n", "edit 3 1 1\n", "YGKY 4 0\n"];
    insta::assert_snapshot!(screens(pegs(Mode::Maker), &runs));
}

#[test]
fn two_people_swap_roles_and_keep_the_score() {
    let runs = ["GROB", "\nBBRR\nGROB\n", "KKKK\nKKKK\n"];
    insta::assert_snapshot!(screens(pegs(Mode::TwoPlayers), &runs));
}

#[test]
fn tiles_follow_the_arrows() {
    insta::assert_snapshot!(screens(tiles("1 2 3/0 4 6/7 5 8"), &["→", "↓uh", "←↑m"]));
}

#[test]
fn blocks_are_picked_and_slid() {
    insta::assert_snapshot!(screens(ane_rouge(), &["", "\t↓←↓", "rh", &"m".repeat(81), "?"]));
    let corner = blocks(include_str!("../../../examples/corner.toml"));
    insta::assert_snapshot!("walls", screens(corner, &[""]));
}

#[test]
fn a_board_too_large_for_the_screen_keeps_the_gap_in_sight() {
    let mut session = tiles(&Puzzle::standard("40x40".parse().unwrap()).goal().to_string());
    let screen = render(&mut Screen::new(&mut session, true), 80, 24).to_string();
    assert!(screen.contains("1599    ·") && !screen.contains(" 41 "), "{screen}");
}

#[test]
fn any_size_of_screen_will_do_and_no_colour_means_none() {
    fn check<G: Game>(mut session: Session<G>) {
        let mut colours = |has_colour, (width, height)| {
            let backend = render(&mut Screen::new(&mut session, has_colour), width, height);
            backend
                .buffer()
                .content
                .iter()
                .any(|cell| (cell.fg, cell.bg) != (Color::Reset, Color::Reset))
        };
        assert!(colours(true, (80, 24)));
        for size in [(0, 0), (1, 1), (3, 40), (20, 6), (80, 24), (200, 60)] {
            assert!(!colours(false, size));
        }
    }
    check(pegs(Mode::Breaker));
    check(tiles("1 2/0 3"));
    check(ane_rouge());
}

#[test]
fn work_that_reaches_a_limit_leaves_the_game_as_it_was() {
    let mut session = ane_rouge();
    let job = session.obey(Command::Solve).unwrap();
    session.finish(job.run(&Budget::unlimited().with_time_limit(Duration::ZERO)));
    assert!(session.message.starts_with("The time limit was reached"), "{}", session.message);
    assert_eq!((session.game.status().as_str(), session.is_solving), ("0 moves", false));
}

#[test]
fn a_guess_wins_over_the_command_that_it_spells() {
    let config = Config::from_toml("puzzle = 'mastermind'\ncolours = 26").unwrap();
    let session = Session::new(Pegs::new(config, Mode::Breaker, Player::default(), Random::new(1)));
    assert!(matches!(session.interpret("quit"), Command::Act(_)));
    assert_eq!(["/quit", "Q"].map(|line| session.interpret(line)), [Command::Quit, Command::Quit]);
}
