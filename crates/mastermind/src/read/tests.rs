use puzzle_toolkit_core::Random;

use crate::testing::{Style, game, rules};
use crate::{Config, Game, Rules};

fn named() -> Rules {
    let table = |(symbol, names)| format!("{{ symbol = '{symbol}', names = [{names}] }},");
    let colours = [
        ('M', "'black', 'melns'"),
        ('Z', "'zaļš', 'zals'"),
        ('B', "'white', 'balts'"),
        ('S', ""),
        ('P', "'grey'"),
        ('D', "'yellow'"),
    ];
    let colours: String = colours.into_iter().map(table).collect();
    Config::from_toml(&format!("puzzle = 'mastermind'\ncolours = [{colours}]")).unwrap().rules
}

fn any_length(rules: &Rules, text: &str) -> super::Result<super::Reading> {
    Game::read_all_any_length(rules, text).map(|mut all| all.remove(0))
}

#[test]
fn every_ordinary_layout_reads_alike() {
    for (text, skipped) in [
        ("2\nZPMD\n2\n1\nPMDB\n1\n3\n", 0),
        ("\n 2 \n\nzpmd\t\n2 1\n\nPmdb 1\n3", 0),
        ("ZPMD 2 1; PMDB 1 3", 0),
        ("sep=;\nZPMD;2.0;1.0\nPMDB;1.00;3.00", 0),
        ("2 ZPMD 2 1 PMDB 1 3", 0),
        ("# mine\nZ P M D  2 1\nP,M,D,B,1,3 # close", 0),
        ("1. ZPMD -> 2-1\n2) P-M-D-B (1/3)", 0),
        ("\"ZPMD\",\"2\",\"1\"\n\"PMDB\",\"1\",\"3\"\n,,", 0),
        ("Zaļš grey black yellow 2 1\ngrey BLACK D white 1 3", 0),
        ("zal\u{327}s\u{30c} grey black yellow 2 1\nPMDB 1 3", 0),
        ("Guess 1: ZPMD 2 1\nguess 2: PMDB 1 3", 0),
        (",guess,black,white\n0,ZPMD,2,1\n1,PMDB,1,3", 0),
        ("Guess\tBlack\tWhite\nZPMD\t2\t1\nPMDB\t1\t3", 0),
        ("2\nguess,black,white\nZPMD,2,1\nPMDB,1,3", 0),
        ("#,guess,white,black\n1,ZPMD,1,2\n2,PMDB,3,1", 0),
        ("# guess cows bulls\nZPMD 1 2\nPMDB 3 1", 0),
        ("# guess cows bulls\n1 ZPMD 1 2\n2 PMDB 3 1", 0),
        ("Turn,Code,White pegs,Black pegs\n1,ZPMD,1,2\n2,PMDB,3,1", 0),
        ("black,note,white,guess\n2,\"so, close\",1,ZPMD\n1,,3,P M D B", 0),
        ("guess black white note\nZPMD 2 1 a good start\nPMDB 1 3", 0),
        ("guess;balti;melni\nZPMD;1;2\nPMDB;3;1", 0),
        ("code W B\nZ P M D 1 2\nP M D B 3 1", 0),
        ("p1,p2,p3,p4,white,black\nZ,P,M,D,1,2\nP,M,D,B,3,1", 0),
        ("guess white black\nZPMD 1 2 PMDB 3 1", 0),
        ("guess,-,+\nZPMD,1,2\nPMDB,3,1", 0),
        ("Bulls and Cows\nZPMD 2 1\nPMDB 1 3", 1),
        ("Bulls & Cows\nZPMD 2 1\nPMDB 1 3", 1),
        ("Guess: ZPMD 2 1\nThen I tried PMDB: 1 3", 0),
        ("guess,result\nZPMD,2-1\nPMDB,1 3", 1),
        ("first: ZPMD 2 1 hmm\nPMDB 1 3 so close", 0),
        ("ZPMD ２ １\nＰＭＤＢ １，３", 0),
        ("ZPMD 2b 1w\nPMDB 3W 1B", 0),
        ("ZPMD 2A1B\nPMDB 1A3B", 0),
        ("ZPMD: 2 strikes, 1 ball\nPMDB: 1S-3B", 0),
        ("Turn 1: ZPMD -> black: 2, white: 1\nI tried P M D B and got 1 bull and 3 cows.", 0),
        ("ZPMD +2 -1\nPMDB +1-3", 0),
        ("ZPMD ●●○\nPMDB ○○○●", 0),
        ("ZPMD Two are correct and well placed, one is right but in the wrong place\nPMDB 1 3", 0),
        ("{\"clues\":[[\"ZPMD\",2,1],[\"PMDB\",1,3]],\"count\":\"2\"}", 0),
        ("Round 3 of the final\nplayed 2024-05-11\n2\nZPMD 2 1\nPMDB 1 3", 2),
    ] {
        let clean = Ok("2\nZPMD\n2\n1\nPMDB\n1\n3\n".to_owned());
        let reading = Game::read(&named(), text);
        assert_eq!(reading.clone().map(|it| it.game.to_string()), clean, "{text}");
        assert_eq!(reading.unwrap().skipped.len(), skipped, "{text}");
        assert_eq!(any_length(&named(), text).map(|it| it.game.to_string()), clean, "{text}");
    }
}

#[test]
fn damage_is_named_with_its_line() {
    for (text, message) in [
        ("", "the file is empty"),
        (
            "White and black game\nZPMD 1 2",
            "line 1: `White and black game` may name the columns, but they are not clear",
        ),
        ("black,white,guess\n2,1,ZPXD", "line 2: X is not one of the colours MZBSPD"),
        ("guess,white,black\nZPMD,1", "line 2: clue 1 has no white number"),
        ("guess,x,y\nZPMD,2,1", "line 1: `guess,x,y` may name the columns, but they are not clear"),
        ("ZPMD 1B", "line 1: 1B could mean pegs in place (black, bulls) or misplaced (balls)"),
        ("ZPMD two are right", "line 1: \"2 right\" does not say how many are in place"),
        (
            "ZPMD Nothing is in the right place",
            "line 1: this answer is incomplete: it gives only one kind of peg",
        ),
        ("X Z P M D 1 1", "line 1: X is not one of the colours MZBSPD"),
        ("ZPMD 1 black 1 red", "line 1: the answer gives one kind of peg twice"),
        ("ZPMD nekas neder\nPMDB 1 3", "line 1: ZPMD is a guess, but its answer cannot be read"),
        ("I began with ZPMD\nPMDB 1 3", "line 1: ZPMD is a guess, but its answer cannot be read"),
        ("1 white for ZPMD, 2 black", "line 1: ZPMD is a guess, but its answer cannot be read"),
        ("ZPXD 2b 1w\nPMDB 1b 3w", "line 1: X is not one of the colours MZBSPD"),
        ("ZPMD 7 black", "line 1: 7 black is more than 4 pegs"),
        ("3\n1\nZPMD 2 1\n1\nPMDB 1 3", "line 1: 3 games promised, 2 found"),
        ("1\nZPMD 2 1\n1\nPMDB 1 3", "line 3: a second game starts here, and only one can be used"),
        ("{\"clues\": [[\"ZPMD\", 2, null]]}", "line 1: clue 1 has no white number"),
        ("Dear diary", "line 1: no clue was found"),
        ("ZPMD 2\nPMDB 1 3", "line 1: clue 1 has no white number"),
        ("1 ZPMD 2\n2 PMDB 1 3", "line 1: clue 1 has no white number"),
        ("ZPMD 2 1\nPMDB", "line 2: clue 2 has no black number"),
        ("ZPMD 2 1 0\nPMDB 1 3", "line 1: ZPMD is a guess, but its answer cannot be read"),
        ("3\nZPMD 2 1", "line 1: 3 clues promised, 1 found"),
        ("1000000000000000000000\n", "line 1: 18446744073709551615 clues promised, 0 found"),
        ("ZPXD\n2\n1", "line 1: X is not one of the colours MZBSPD"),
        ("RGBY\n1\n1\nZPMD\n2\n1", "line 1: R is not one of the colours MZBSPD"),
        ("ZPMD\nPMDB 1 3", "line 1: clue 1 has no black number"),
        ("ZPMD 2 1\nPMD 1 3", "line 2: the guess has 3 pegs, not 4"),
        ("ZPMD 2 -1", "line 1: ZPMD is a guess, but its answer cannot be read"),
        ("ZPMD 1.5 1", "line 1: ZPMD is a guess, but its answer cannot be read"),
        ("ZPMD 258 1", "line 1: ZPMD is a guess, but its answer cannot be read"),
        ("ZPMD 3 2", "line 1: 3 black + 2 white is more than 4 pegs"),
        ("gray black yellow white 1 3", "line 1: gray is not a colour"),
    ] {
        let error = Game::read(&named(), text).map(drop).map_err(|error| error.to_string());
        assert_eq!(error, Err(message.to_owned()), "{text}");
    }
}

#[test]
fn a_first_clue_with_a_slip_or_a_remark_is_no_title() {
    for first in [
        "ZPND 2 1 ok",
        "RGBY 2 1 ok",
        "ZPM 2 1 (oops)",
        "ZPND 2 l",
        "ZPMD21",
        "gren grey black yellow 2 one",
    ] {
        let reading = Game::read(&named(), &format!("{first}\nPMDB 1 3"));
        assert_eq!(reading.map_err(|error| error.line()), Err(Some(1)), "{first}");
    }
}

#[test]
fn numbered_rows_of_digits_keep_their_length() {
    let rules = Rules::new(4, "123456".parse().unwrap()).unwrap();
    let reading = any_length(&rules, "1. 1 2 3 4 1 1\n2) 2 2 3 3 0 1").unwrap();
    assert_eq!(reading.game.to_string(), "2\n1234\n1\n1\n2233\n0\n1\n");
}

#[test]
fn a_guess_in_black_and_white_is_no_header() {
    let rules = Rules::new(2, "black,white,teal".parse().unwrap()).unwrap();
    let text = "2\nblack white\n1\n0\nwhite black\n0\n1\n";
    assert_eq!(Game::read(&rules, text).unwrap().game.to_string(), text);
    assert_eq!(any_length(&rules, text).unwrap().game.to_string(), text);
}

#[test]
fn a_mistyped_black_only_guess_is_no_title() {
    let rules = named().with_black_only(true);
    for text in ["RGBY\n1\nZPMD\n2", "RGBY 1\nZPMD 2"] {
        assert_eq!(Game::read(&rules, text).unwrap_err().line(), Some(1));
    }
}

#[test]
fn digits_with_a_number_missing_are_not_misread() {
    let rules = Rules::new(2, "0123".parse().unwrap()).unwrap();
    for text in ["12 1\n01 1 0\n", "12 1\n01 1 0\n00 0", "1 2 1\n0 1 1 0"] {
        assert!(Game::read(&rules, text).is_err(), "{text}");
    }
}

#[test]
fn a_game_reads_back_in_every_layout() {
    let mut random = Random::new(1);
    for case in 0..600 {
        let length = [1, 2, 3, 4, 10, 64][random.below(6)];
        let rules = match case % 3 {
            0 => rules(length, 1 + random.below(36)),
            _ => {
                Rules::new(length, ["01", "123456", "0123456789"][random.below(3)].parse().unwrap())
                    .unwrap()
            }
        };
        let rules = rules.with_black_only(random.below(3) == 0);
        let game = game(&rules, 1 + random.below(12), Style::Random, &mut random);
        let lines: Vec<_> = game.clues().iter().map(|clue| rules.show_clue(clue)).collect();
        let spaced = |clue: &crate::Clue| {
            let pegs: String = rules.show(&clue.guess).chars().flat_map(|peg| [peg, ';']).collect();
            format!("{pegs}{}\n", rules.show_answer(clue.answer))
        };
        let header = format!("{}\n{}", lines.len(), lines.join("\n"));
        let other_length = rules.clone().with_length(5).unwrap();
        for text in [
            game.to_string(),
            header,
            lines.join("\n").to_lowercase(),
            game.clues().iter().map(spaced).collect(),
        ] {
            assert_eq!(
                Game::read(&rules, &text).map(|reading| reading.game).as_ref(),
                Ok(&game),
                "{text}"
            );
            match any_length(&other_length, &text) {
                Ok(reading) => assert_eq!(reading.game, game, "{text}"),
                Err(error) => assert!(
                    error.cause().contains("two ways") && text.contains(';') || length == 1,
                    "{text}: {error}"
                ),
            }
        }
    }
}

#[test]
fn a_bad_config_points_at_its_line() {
    for (keys, cause) in [
        ("colours = 37", "1 to 36 colours"),
        ("colours = 'ABa'", "is used for two colours"),
        ("colours = 'A B'", "is not a valid colour"),
        ("colours = true", "expected a count"),
        ("colours = [{ symbol = 'A', name = 'x' }]", "unknown key `name`"),
        ("colours = [{ symbol = 'A', display = 'red' }]", "#d62828"),
        ("length = 65\ncolours = 6", "1 to 64 pegs"),
        ("length = '4'\ncolours = 6", "expected a whole number"),
        ("clues = 5\ncolours = 6", "expected a list"),
        ("repeats = false\ncolours = 3", "need 4 colours"),
        ("clues = [3, 2]\ncolours = 6", "[least, most]"),
        ("output_file = '../x'\ncolours = 6", "not a plain file name"),
    ] {
        let error = Config::from_toml(&format!("puzzle = 'mastermind'\n{keys}")).unwrap_err();
        assert!(error.cause().contains(cause) && error.line() == Some(2), "{error}");
    }
}

#[test]
fn labels_and_headers_work_on_digits() {
    let rules = Rules::new(3, "0-9".parse().unwrap()).unwrap();
    for text in [
        "047 One number is right and in the right place\n936 Nothing is correct\n275 Two are right but wrongly placed",
        "047 1A\n936 0B\n275 2B",
        "0 4 7 1 bull\n9 3 6 0 bulls\n2 7 5 2 cows",
        "047 +1\n936 +0\n275 -2",
        "turn,cows,guess,bulls\n1,0,047,1\n2,0,936,0\n3,2,275,0",
    ] {
        for reading in [Game::read(&rules, text), any_length(&rules, text)] {
            assert_eq!(
                reading.unwrap().game.to_string(),
                "3\n047\n1\n0\n936\n0\n0\n275\n0\n2\n",
                "{text}"
            );
        }
    }
    let black_only = Game::read(&rules.with_black_only(true), "047 ;2 correct").unwrap();
    assert_eq!(black_only.game.to_string(), "1\n047\n2\n");
}

#[test]
fn several_games_read_back_in_any_colours() {
    let mut random = Random::new(2);
    let palettes =
        ["6", "0-9", "36", "red,black,white,teal", "❤️💙👍👍🏽", "1️⃣2️⃣3️⃣", "👩\u{200d}💻🇱🇻x"];
    for palette in palettes.repeat(12) {
        let rules = Rules::new(3 + random.below(3), palette.parse().unwrap()).unwrap();
        let rules = rules.with_black_only(random.below(3) == 0);
        let games: Vec<_> =
            [2, 0, 3].map(|clues| game(&rules, clues, Style::Random, &mut random)).into();
        let olympiad: String = games.iter().map(Game::to_string).collect();
        let json = |game: &Game| {
            let clue = |clue: &crate::Clue| {
                (
                    rules.show(&clue.guess),
                    clue.answer.black,
                    (!rules.black_only()).then_some(clue.answer.white),
                )
            };
            format!(
                "{}\n",
                serde_json::json!({ "clues": game.clues().iter().map(clue).collect::<Vec<_>>() })
            )
        };
        for text in [format!("3\n{olympiad}"), olympiad, games.iter().map(json).collect()] {
            let text = puzzle_toolkit_core::text::decode(text.into_bytes()).unwrap();
            for read in [Game::read_all, Game::read_all_any_length] {
                let found = read(&rules, &text)
                    .map(|all| all.into_iter().map(|reading| reading.game).collect());
                assert_eq!(found, Ok(games.clone()), "{text}");
            }
        }
    }
}

#[test]
fn a_config_may_list_names_and_bar_a_leading_zero() {
    let rules = |keys| Config::from_toml(&format!("puzzle = 'mastermind'\n{keys}")).unwrap().rules;
    assert_eq!(rules("colours = ['red', 'teal']").summary(), "4 pegs, 2 colours (red,teal)");
    assert_eq!(rules("colours = '0-9'\nleading_zero = false").secrets(), 9000u32.into());
}

#[test]
fn the_sentences_of_a_sheet_read_back() {
    let rules =
        Config::from_toml("puzzle = 'mastermind'\ncolours = '0-9'\nlength = 6").unwrap().rules;
    let clues = |answer: &str| {
        Game::read_all(&rules, &format!("012345 {answer}")).map(|all| all[0].game.clone())
    };
    for (black, white) in (0..=6).flat_map(|black| (0..=6 - black).map(move |white| (black, white)))
    {
        let sentence = crate::Words::new(&rules).answer(crate::Answer { black, white });
        assert_eq!(clues(&sentence).ok(), clues(&format!("{black} {white}")).ok(), "{sentence}");
    }
    assert!(clues("two digits are correct, one is well placed").is_err());
}
