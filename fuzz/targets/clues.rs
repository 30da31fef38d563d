//! Clue files: whatever is read is written, read back and counted alike.
#![no_main]

use std::sync::LazyLock;

use puzzle_toolkit_core::{Budget, text};
use puzzle_toolkit_mastermind::{Config, Game, Rules};

static TASK: LazyLock<Config> =
    LazyLock::new(|| Config::from_toml(include_str!("../../configs/krlogika.toml")).unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = puzzle_toolkit_contest::validate_clues(&TASK, bytes, &Budget::unlimited());
    let Ok(text) = text::decode(bytes.to_vec()) else { return };
    let digits = Rules::new(3, "0123".parse().unwrap()).unwrap();
    let named = Rules::new(2, "black,white,teal".parse().unwrap()).unwrap();
    let emoji = Rules::new(3, "🔴🟢❤\u{fe0f}1\u{fe0f}\u{20e3}".parse().unwrap()).unwrap();
    let ranged =
        Rules::new(4, "0-9A-F".parse().unwrap()).unwrap().with_leading_zero(false).unwrap();
    let fixed =
        [TASK.rules.clone(), named, emoji, ranged, digits.clone(), digits.with_black_only(true)];
    // The first line may be the colours of the rest.
    let own = text
        .split_once('\n')
        .and_then(|(colours, rest)| Some((Rules::new(3, colours.parse().ok()?).ok()?, rest)));
    for (rules, text) in fixed.map(|rules| (rules, &*text)).into_iter().chain(own) {
        let files = [Game::read_all(&rules, text), Game::read_all_any_length(&rules, text)];
        for game in files.into_iter().flatten().flatten().map(|reading| reading.game) {
            assert_eq!(Game::read(game.rules(), &game.to_string()).unwrap().game, game);
            if game.rules().secrets().bits() <= 12 {
                let first = game.first_code(&Budget::unlimited()).unwrap();
                assert_eq!(game.count(&Budget::unlimited()).unwrap().bits() > 0, first.is_some());
                assert!(first.is_none_or(|code| game.fits(&code)));
            }
        }
    }
});
