//! The screens, as snapshots of whole games played by keys.

use std::time::Duration;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::style::Color;

use super::screen::Screen;
use crate::mastermind::{Mode, PlayOptions, RuleOptions};
use crate::options::Host;
use crate::play::{Command, Session};
use crate::{Blocks, Budget, Family, Mastermind, Tiles};

fn pegs(mode: Mode) -> Session {
    Mastermind::preset("classic")
        .unwrap()
        .play(&PlayOptions { mode, ..Default::default() }, 1)
        .unwrap()
}

fn tiles(board: &str) -> Session {
    Tiles::default().board(board).unwrap().play(1).unwrap()
}

fn blocks(config: &str) -> Session {
    Blocks::default().board(config).unwrap().play(1).unwrap()
}

fn ane_rouge() -> Session {
    blocks(include_str!("../../../../../configs/ane-rouge.toml"))
}

fn press(screen: &mut Screen<'_>, keys: &str) {
    let budget = Budget::unlimited();
    screen.session.computers_turn().map(|job| screen.session.finish(job.run(&budget)));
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
        screen.press(code.into()).map(|command| screen.session.run(command, &budget));
    }
}

fn render(screen: &mut Screen<'_>, width: u16, height: u16) -> TestBackend {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| screen.render(frame)).unwrap();
    terminal.backend().clone()
}

/// The screen at 80×24 after each run of keys.
fn screens(mut session: Session, runs: &[&str]) -> String {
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
fn a_long_step_of_reasoning_is_shown_whole() {
    let lock = Mastermind::preset("lock").unwrap().play(&PlayOptions::default(), 1).unwrap();
    let screen = screens(lock, &["123\n456\n789\nd\nd\nd\nd\n"]);
    let text = screen.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(text.contains("Suppose that the first digit is 8."), "{screen}");
    assert!(text.contains("So the first digit is not 8."), "{screen}");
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
fn colours_whose_names_start_alike_stay_apart() {
    let colours = Some("lightblue,lightgreen".into());
    let rules = Mastermind::new(
        &RuleOptions { colours, length: Some(6), ..Default::default() },
        &Host::default(),
    );
    let session = rules.unwrap().play(&PlayOptions::default(), 1).unwrap();
    let shown = screens(session, &[&("lightblue lightgreen ".repeat(3) + "\n")]);
    assert!(shown.contains("tblue   green   tblue"), "{shown}");
}

#[test]
fn tiles_follow_the_arrows() {
    insta::assert_snapshot!(screens(tiles("1 2 3/0 4 6/7 5 8"), &["→", "↓uh", "←↑m"]));
}

#[test]
fn blocks_are_picked_and_slid() {
    insta::assert_snapshot!(screens(ane_rouge(), &["", "\t↓←↓", "rh", &"m".repeat(81), "?"]));
    let corner = blocks(include_str!("../../../../../examples/corner.toml"));
    insta::assert_snapshot!("walls", screens(corner, &[""]));
}

/// Drags from where the board shows `label`, by some characters right and down.
fn drag(screen: &mut Screen<'_>, label: char, (right, down): (i16, i16)) -> String {
    let shown = render(screen, 80, 24);
    let mut left_half = (2..24).flat_map(|y| (0..36).map(move |x| (x, y)));
    let (x, y) = left_half.find(|&at| shown.buffer()[at].symbol() == label.to_string()).unwrap();
    let release = (
        MouseEventKind::Up(MouseButton::Left),
        x.wrapping_add_signed(right),
        y.wrapping_add_signed(down),
    );
    for (kind, column, row) in [(MouseEventKind::Down(MouseButton::Left), x, y), release] {
        let command = screen.point(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE });
        command.map(|command| screen.session.run(command, &Budget::unlimited()));
    }
    screen.session.describe().split_whitespace().collect()
}

#[test]
fn the_mouse_taps_and_drags() {
    let mut session = tiles("1 2 3/4 0 6/7 5 8");
    let mut screen = Screen::new(&mut session, true);
    assert_eq!(
        ['1', '5', '8'].map(|tile| drag(&mut screen, tile, (0, 0))),
        ["123406758", "123456708", "123456780"]
    );
    let mut session = blocks("X#./...\n..X/...");
    let mut screen = Screen::new(&mut session, true);
    // It goes round the wall, and no further than the edge.
    assert_eq!(drag(&mut screen, 'X', (30, 0)), ".#X...");
    assert_eq!(screen.session.view().status, "1 move, solved");
}

#[test]
fn plus_and_minus_change_the_pace_of_a_solution() {
    let mut session = ane_rouge();
    let mut screen = Screen::new(&mut session, true);
    press(&mut screen, "s");
    let paces =
        ["+", "+++++", "---"].map(|keys| (press(&mut screen, keys), screen.pace().as_millis()).1);
    assert_eq!((paces, screen.session.is_solving()), ([120, 40, 600], true));
}

#[test]
fn a_board_too_large_for_the_screen_keeps_the_gap_in_sight() {
    let mut session = tiles(&Tiles::sized("40x40").unwrap().start().unwrap().to_string());
    let screen = render(&mut Screen::new(&mut session, true), 80, 24).to_string();
    assert!(screen.contains("1599    ·") && !screen.contains(" 41 "), "{screen}");
}

#[test]
fn any_size_of_screen_will_do_and_no_colour_means_none() {
    fn check(mut session: Session) {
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
    assert!(
        session.message().as_str().starts_with("The time limit was reached"),
        "{}",
        session.message()
    );
    assert_eq!((session.view().status.as_str(), session.is_solving()), ("0 moves", false));
}

#[test]
fn a_guess_wins_over_the_command_that_it_spells() {
    let rules = Mastermind::new(
        &RuleOptions { colours: Some("26".into()), ..Default::default() },
        &Host::default(),
    );
    let session = rules.unwrap().play(&PlayOptions::default(), 1).unwrap();
    assert!(matches!(session.interpret("quit"), Command::Enter(_)));
    assert_eq!(["/quit", "Q"].map(|line| session.interpret(line)), [Command::Quit, Command::Quit]);
}
