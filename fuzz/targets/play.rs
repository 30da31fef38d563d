//! Lines typed in a game. Whatever they do, a restart shows the first board again.
#![no_main]

use std::time::Duration;

use puzzle_toolkit::mastermind::{Mode, PlayOptions, RuleOptions};
use puzzle_toolkit::options::{Configurable, Host};
use puzzle_toolkit::play::{Change, Command, Session};
use puzzle_toolkit::{Blocks, Budget, Error, Family, Mastermind, Tiles, fifteen};

fn codes(colours: &str) -> Result<Mastermind, Error> {
    let rules =
        RuleOptions { colours: Some(colours.into()), length: Some(3), ..Default::default() };
    Mastermind::new(&rules, &Host::default())
}

fn game(kind: u8) -> Result<Session, Error> {
    let mode = [Mode::Breaker, Mode::Maker, Mode::TwoPlayers][usize::from(kind / 8 % 3)];
    let options = PlayOptions { mode, rows: 4.try_into().ok(), ..Default::default() };
    let pegs = |colours| codes(colours)?.play(&options, 1);
    let labelled = fifteen::RuleOptions { goal: Some("AAH/U__".into()), ..Default::default() };
    match kind % 8 {
        0 => pegs("HUNC"),
        1 => pegs("0-3"),
        2 => pegs("red,black,teal"),
        3 => pegs("🔴🟢❤\u{fe0f}"),
        4 => Tiles::default().board("4 1 3/0 2 5")?.play(1),
        5 => Tiles::new(&labelled, &Host::default())?.board("HA_/A_U")?.play(1),
        _ => Blocks::default().board("XXa\nb..\n\n...\n.XX")?.play(1),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&kind, typed)) = bytes.split_first() else { return };
    let mut session = game(kind).unwrap();
    let first = session.view().board;
    for line in String::from_utf8_lossy(typed).lines().take(30) {
        let budget = Budget::unlimited().with_time_limit(Duration::from_millis(20));
        if session.run(session.interpret(line), &budget) == Change::NewGame {
            return;
        }
        let _ = (session.view(), session.describe(), session.record());
    }
    session.obey(Command::Restart);
    assert_eq!(format!("{:?}", session.view().board), format!("{first:?}"));
});
