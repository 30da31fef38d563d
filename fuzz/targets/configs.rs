//! Configs of Mastermind, of tiles, of blocks and of contests.
#![no_main]

use std::time::Duration;

use puzzle_toolkit_contest::{BoardFormat, Contest};
use puzzle_toolkit_core::{Budget, Random, text};
use puzzle_toolkit_mastermind::{Config, Game, Generated};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = text::decode(bytes.to_vec()) else { return };
    if let Ok(Config { rules, .. }) = Config::from_toml(&text) {
        let game = Generated::random(&rules, 3..=3, &mut Random::new(0)).unwrap().game;
        assert_eq!(Game::read(&rules, &game.to_string()).unwrap().game, game);
    }
    let _ = (puzzle_toolkit_fifteen::Rules::from_toml(&text), BoardFormat::from_toml(&text));
    let _ = puzzle_toolkit_blocks::Config::from_toml(&text);
    let brief =
        || Budget::unlimited().with_time_limit(Duration::from_millis(2)).with_memory_limit(1 << 26);
    if let Ok(contest) = Contest::from_toml(&text) {
        let _ = contest.check_samples(&brief());
        let _ = contest.plan(&Random::new(0), &brief());
    }
});
