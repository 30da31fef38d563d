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
        (",guess,black,white\n0,ZPMD,2,1\n1,PMDB,1,3", 1),
        ("Guess\tBlack\tWhite\nZPMD\t2\t1\nPMDB\t1\t3", 1),
        ("2\nguess,black,white\nZPMD,2,1\nPMDB,1,3", 1),
        ("Round 3 of the final\nplayed 2024-05-11\n2\nZPMD 2 1\nPMDB 1 3", 2),
    ] {
        let reading = Game::read(&named(), text).unwrap();
        assert_eq!(reading.game.to_string(), "2\nZPMD\n2\n1\nPMDB\n1\n3\n", "{text}");
        assert_eq!(reading.skipped.len(), skipped, "{text}");
        assert_eq!(Game::read_any_length(&named(), text).map(|any| any.game), Ok(reading.game));
    }
}

#[test]
fn damage_is_named_with_its_line() {
    for (text, message) in [
        ("", "the file is empty"),
        ("Guess,Whites,Blacks\nZPMD,1,2", "line 1: the columns have white before black"),
        ("guess;balti;melni\nZPMD;1;2", "line 1: the columns have white before black"),
        ("code W B\nZPMD 1 2", "line 1: the columns have white before black"),
        ("Dear diary", "line 1: no clue was found"),
        ("ZPMD 2\nPMDB 1 3", "line 1: clue 1 has no white number"),
        ("1 ZPMD 2\n2 PMDB 1 3", "line 1: clue 1 has no white number"),
        ("ZPMD 2 1\nPMDB", "line 2: clue 2 has no black number"),
        ("ZPMD 2 1 0\nPMDB 1 3", "line 1: 0 stands where the guess of clue 2 should"),
        ("3\nZPMD 2 1", "line 1: 3 clues promised, 1 found"),
        (
            "1000000000000000000000\n",
            "line 1: 1000000000000000000000 clues are past the limit of 10000",
        ),
        ("ZPXD\n2\n1", "line 1: X is not one of the colours MZBSPD"),
        ("RGBY\n1\n1\nZPMD\n2\n1", "line 1: R is not one of the colours MZBSPD"),
        ("ZPMD\nPMDB 1 3", "line 1: clue 1 has no black number"),
        ("ZPMD 2 1\nPMD 1 3", "line 2: the guess has 3 pegs, not 4"),
        ("ZPMD 2 -1", "line 1: -1 is not a number of white pegs"),
        ("ZPMD 1.5 1", "line 1: 1.5 is not a number of black pegs"),
        ("ZPMD 258 1", "line 1: 258 black is more than 4 pegs"),
        ("ZPMD 3 2", "line 1: 3 black + 2 white is more than 4 pegs"),
        ("gray black yellow white 1 3", "line 1: gray is not a colour"),
    ] {
        assert_eq!(Game::read(&named(), text).unwrap_err().to_string(), message, "{text}");
    }
}

#[test]
fn a_first_clue_with_a_slip_or_a_remark_is_no_title() {
    for first in [
        "first: ZPMD 2 1 hmm",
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
    let reading = Game::read_any_length(&rules, "1. 1 2 3 4 1 1\n2) 2 2 3 3 0 1").unwrap();
    assert_eq!(reading.game.to_string(), "2\n1234\n1\n1\n2233\n0\n1\n");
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
        let any_length = rules.clone().with_length(5).unwrap();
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
            match Game::read_any_length(&any_length, &text) {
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
        ("colours = 'ABa'", "stands for two colours"),
        ("colours = 'A B'", "cannot stand for a colour"),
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
