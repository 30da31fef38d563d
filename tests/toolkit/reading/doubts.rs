//! Particular files: each has its one right answer, or an error that says what is in doubt.

use crate::sandbox::Sandbox;

/// Runs `command` with each case's flags on its text. A case that starts with `!` is refused with those words.
fn check(command: &str, cases: &[(&str, &str, &str)]) {
    let (sandbox, mut faults) = (Sandbox::new(), String::new());
    for (flags, text, due) in cases {
        let run = sandbox.pipe(&format!("{command} {flags} -"), text);
        let output = run.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_right = match due.strip_prefix('!') {
            Some(words) => run.status == 2 && output.is_empty() && run.stderr.contains(words),
            None => run.status < 2 && output == *due,
        };
        if !is_right {
            faults += &format!("{flags} {text:?}: wanted {due}, got {output:?} {:?}\n", run.stderr);
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn clues() {
    let (digits, lock, cows) = ("--colours 1-6", "--config lock", "--config bulls-and-cows");
    check(
        "mastermind count",
        &[
            ("", "| # | Guess | White | Black |\n|--|--|--|--|\n| 1 | `MZBS` | 2 | 1 |", "132"),
            ("", "Guess #\tGuess\twhitePegs\tblackPegs\n1\tMZBS\t2\t1", "132"),
            ("", "Guess,Misplaced,Exact\nMZBS,2,1", "132"),
            ("", "Guess,Wrong position,Correct position\nMZBS,2,1", "132"),
            ("", "Guess   White pegs   Black pegs\nM Z B S   2   1", "132"),
            ("", "Try,White (wrong place),Black (right place)\nMZBS,2,1", "132"),
            ("", "Guess W B\nMZBS 2 1", "132"),
            ("", "Guess (white, black)\nMZBS 2 1", "132"),
            ("", "date,player,guess,black,white\n2024-01-02,Ann,MZBS,1,2", "132"),
            ("", "2024-01-02 10:31 MZBS 1 2", "132"),
            ("", "- MZBS: 1 black, 2 white\nSecret: ZMBB", "132"),
            ("", "**MZBS** ⚫⚪⚪", "132"),
            ("", "clues = [\n  ('MZBS', 1, 2),\n]", "132"),
            ("", "Colours: white, black, green, red\nMZBS 1 2", "132"),
            ("", "Mastermind, 4 pegs, 6 colours\nMZBS 1 2", "132"),
            ("", "Guess the code\nMZBS 1 2", "132"),
            ("", "## Game 1\nMZBS 1 2\n## Game 2\nMMMM 0 0", "132 625"),
            ("", "game;guess;black;white\na;MZBS;1;2\nb;MMMM;0;0", "132 625"),
            (
                "",
                "Minējums;Vietā;Citur\nMZBS;1;2",
                "!line 1: `Minējums;Vietā;Citur` may name the columns",
            ),
            ("", "Versuch Farbe Stelle\nMZBS 2 1", "!may name the columns"),
            ("", "essai mal bien\nM Z B S 2 1", "!may name the columns"),
            ("", "Sunday morning fun\nMZBS 1 2", "132"),
            ("", "Sunday Morning Fun\n\nMZBS 1 2", "132"),
            (cows, "Olympiad 2019, round 2\n1234 0 0", "360"),
            ("", "Guess Colours Places\nMZBS 3 1", "!may name the columns"),
            ("", "# white is worth less, and black more\nMZBS 2 1", "!may name the columns"),
            ("", "MZBS 2 1\nThe first number is the white pegs.", "!may name the columns"),
            ("", "Second number = black pegs\nMZBS 2 1", "!may name the columns"),
            (cows, "Spring 2025 - 1/2\n1234 0 0", "!line 1"),
            (cows, "Bulls and Cows 2026\n1234 0 0", "360"),
            ("", "Guess,Total,Black\nMZBS,3,1", "!may name the columns"),
            (
                "",
                "Monday\nMZBS 1 2\n\nTuesday\nMMMM 0 0",
                "!line 4: `Tuesday` is between two clues, so it may start a new game",
            ),
            ("", "1. MZBS 1 2\n2. MMZZ 1 0\n1. MMMM 0 0", "!line 3"),
            ("", "MZBS 1 2\nMMZX 1 0", "!line 2: X is not one of the colours"),
            ("", "MZBS 1 2\nand MMZZ was useless", "!line 2"),
            ("", "MZBS 1 2 (white, black)", "!line 1"),
            ("", "MZBS 2 black 1 white (so close)\nMMMM 0 0", "!line 1"),
            ("", "MZBSA●○\nMMMM 0 0", "!line 1"),
            ("", "MMMM 0 0\nMlBS 1 ,", "!line 2"),
            (lock, "123Z(1 in place)\n456 0 0", "!line 1"),
            ("--colours 8", "AB CD 1 1", "660"),
            ("", "MZBS12W 1B\nMMMM 0 0", "!line 1"),
            ("", "MZ B S 01 02", "132"),
            ("", "Guess  Wrong place  Right place\nMZBS 2 1", "!may name the columns"),
            ("", "Attempt Near Exact\nMZBS 2 1", "!may name the columns"),
            (cows, "2025/1/2\n1234 0 0", "!could be a date"),
            (cows, "12/03/24\n1234-0-0", "360"),
            ("", "1 2 MZBS\n0 0 MMMM", "!line 1"),
            ("", "No colour repeats\nMZBS 1 2", "!--no-repeats"),
            (digits, "Turn,1,2,3,4,B,W\n1,1,2,3,4,1,2\n2,5,5,5,5,0,0", "96"),
            (digits, "1. 1 2 3 4 1 2\n2. 5 5 5 5 0 0", "96"),
            (digits, "1 1234 1 2\n2 5555 0 0", "96"),
            (digits, "1 1 2 3 4 1 2\n2 5 5 5 5 0 0", "!--length"),
            (digits, "1234 a) 1 b) 2", "!a) and b)"),
            ("--colours 1-6 --length 4", "1 1 2 3 4 1 2\n2 5 5 5 5 0 0", "96"),
            ("--colours 1-6 --length 4", "3 1 2 3 4 1 2\n6 5 5 5 5 0 0", "!line 2"),
            ("--colours 26 --length 4", "My game\nTurn 1: ABCD 4 0\nWell done", "1"),
            (cows, "Played on 5 May 2019\n1234 0 0\n12.03.2024", "360"),
            (cows, "Puzzle 1056\nGuess 1: 1234 → no bulls, no cows", "360"),
            (cows, "#5678 1 0\n1234 0 0", "360"),
            (cows, "1234 0 0\n567 1 0", "!line 2"),
            (lock, "Crack the code!\nHint 1: 123 - Nothing is correct\nWhat is the code?", "343"),
            (lock, "123: None of these numbers is correct", "343"),
            (lock, "[1][2][3] Nothing is correct", "343"),
            (lock, "123\nNothing is correct", "343"),
            (lock, "Nothing is correct: 123\n456 0 0", "!line 1"),
            (lock, "456 0 0\n123 all of them are off", "!line 2"),
            (lock, "456 0 0\nThe answer has nothing from 123", "!line 2"),
            ("", "Guess: B S M P\nBlack: 4\nWhite: 0\nGuess: MMMM\nBlack: 1\nWhite: 0", "1"),
            ("", "Guess: MZBS\nBlqck: 1\nWhite: 2", "!line"),
            ("", "Guess: MZBS\nWhite: 2\nBlqck: 1", "!line 3"),
            ("", "Turn,Guess,Black,White\n#REF!,MZBS,1,2", "132"),
            (digits, "No,P1,P2,P3,P4,B,W\n1,#N/A,2,3,4,1,2\n2,5,5,5,5,0,0", "!line 2"),
            ("", "I played M Z B S and got 1 black, 2 white", "132"),
            ("--colours red,blue,teal", "rod blue blue 1 0", "!rod is not a colour"),
            (digits, "Round 1 1 2 3 4 1 2\nRound 2 5 5 5 5 0 0", "96"),
            (digits, "Turn Guess Black White\n1 1 2 3 4 1 2\n2 5 5 5 5 0 0", "!--length"),
            (digits, "1 2 3 4 4 0", "1"),
            (digits, "1\n4 6 5 1\n1\n0", "108"),
            (digits, "2\n1 2 3 4\n1\n2\n5 5 5 5\n0\n0", "96"),
            (lock, "456 0 0\n6l4 One digit is right but in the wrong place", "!line 2: l is not"),
            (lock, "456 0 0\nseven three eight: nothing is correct", "!line 2"),
            (lock, "[12/03/2025, 10:10] Ann: 123 Nothing is right", "343"),
            (cows, "I tried 1234\n0 bulls, 0 cows", "360"),
            (lock, "123 one is right, but not well placed", "315"),
        ],
    );
}

#[test]
fn boards() {
    check(
        "fifteen solve",
        &[
            ("", "Goal\n0 1/2 3\n\nStart\n1 0/2 3", "1"),
            ("", "What I have:\n1 0/2 3\nWhat it should look like:\n0 1/2 3", "1"),
            (
                "",
                "My toy:\n1 0/2 3\nPicture on the box:\n0 1/2 3",
                "!line 3: `Picture on the box` may",
            ),
            ("", "## Anfang\n1 0/2 3\n## Ziel\n0 1/2 3", "!`Ziel` may mark a goal"),
            ("", "1 0/2 3\n\nMērķis\n0 1/2 3", "!`Mērķis` may mark a goal"),
            ("", "Brett 1\n1 0/2 3\nBrett 2\n2 1/0 3\nZiel\n0 1/2 3", "!`Ziel` may mark a goal"),
            (
                "",
                "{\"input\": [1, 0, 2, 3], \"output\": [0, 1, 2, 3]}",
                "!`output` may mark a goal",
            ),
            ("--goal standard", "Anna\n1 2/0 3\nBen\n1 0/3 2", "3 2"),
            ("", "Anna\n1 2/0 3\nBen\n1 0/3 2\nClara\n1 2/0 3", "3 2 3"),
            ("", "Brett:\n1 2/0 3\nBrett:\n1 0/3 2", "3 2"),
            ("", "Board A\n1 2/0 3\nBoard B\n1 0/3 2", "3 2"),
            ("", "Homework\n1 2/0 3\n\n1 0/3 2", "3 2"),
            ("", "The gap must end up at the top left.\n1 0/2 3", "!may describe a goal"),
            ("", "1 0/2 3\nArrange them in a spiral", "!may describe a goal"),
            ("--goal blank-first", "The gap must end up at the top left.\n1 0/2 3", "1"),
            ("", "0 is the blank\n1 2/0 3", "3"),
            ("", "Can you turn\n1 0/2 3\ninto\n0 1/2 3", "1"),
            ("", "1 0\n2 3\n  ->\n0 1\n2 3", "1"),
            ("", "1 0 2 3  # start\n0 1 2 3  # goal", "1"),
            ("", "initialState = (1, 0, 2, 3)\ngoalState = (0, 1, 2, 3)", "1"),
            ("", "{\n  \"start\": \"1 0/2 3\",\n  \"end\": \"0 1/2 3\",\n  \"id\": 7\n}", "1"),
            ("", "{\"board\": [1, 0, 2, 3], \"goal\": \"blank-first\"}", "1"),
            ("", "{\"board\": [[1, 2], [0, 3]], \"blank\": [1, 0], \"moves\": [1, 2, 3, 0]}", "3"),
            ("", "start:\n  - [1, 0]\n  - [2, 3]\ngoal:\n  - [0, 1]\n  - [2, 3]", "1"),
            ("", "[[1, 2],  # top\n [0, 3]]  # bottom", "3"),
            ("", "[1, 2,  # top\n 0, 3]", "3"),
            ("", "[[1, 2], # a) top\n [0, 3]]", "3"),
            ("", "1 2\n0 3\n1 2 3\n4 5 6\n7 0 8", "3 8"),
            ("", "[[1. 2.]\n [0. 3.]]", "3"),
            ("", "0,1,2\n1,2,3\n4,0,5", "5"),
            ("", "   A B C\n1  1 2 3\n2  4 0 5", "5"),
            ("", "1 0/2 3\nGoal: spirl", "!line 2: `Goal: spirl` may describe a goal"),
            ("", "1 0/2 3\nGoal: 0-3", "!may describe a goal"),
            ("", "1 0/2 3\ngoal = list(range(4))", "!may describe a goal"),
            ("", "Get to the goal from here:\n1 0/2 3\n\nGoal:\n0 1/2 3", "1"),
            ("", "1 2 3\n4 0 6 <- blank here\n7 5 8", "!line 2"),
            ("", "1x3\n425\n786", "2 5 6"),
            ("", "0 1 2\n1 4 3\n2 5 0", "!line 2"),
            ("", "A 1 2 3\nB 4 0 5", "5"),
            ("", "1 2 3 4\n1 2 3 4\n5 6 0 7", "7"),
            ("", "2\n1 2\n0 3\n2\n1 0\n3 2", "3 2"),
            ("--goal blank-first", "01/23/45\n10/23/45", "1"),
            ("", "1 | 1 2 3\n2 | 4 0 5", "5"),
            ("", "- 1 2 3\n- 4 0 5", "5"),
            ("", "1 1 2 0 3\n2 1 0 3 2", "3 2"),
            ("", "id,board\n1,123456708\n2,123456078", "8 7 8"),
            ("", "1\n1 2\n0 3\n\n2\n1 0\n3 2", "3 2"),
            ("", "Case 1: 1 2 0 3\nCase 2: 1 0 3 2", "3 2"),
            ("", "1 2\n0 3\n---\n1 0\n3 2\n-1", "3 2"),
            ("", "Seed: 1230\nThe goal is to sort the tiles.\n1 2\n0 3\nMoves: 1 2 3 0", "3"),
            ("", "# Boards for the usual goal, from a book\n1 2/0 3\n1 0/3 2\n1 2/0 3", "3 2 3"),
            ("", "Start\n1 0\n2 3\n\n0 1\n2 3", "!line 1: `Start` marks a start"),
            ("", "1 0\n2 3\nStart\n\n0 1\n2 3\nGoal", "!could belong to"),
            ("", "Solved\n1 2/0 3\n1 0/3 2\n1 2/0 3", "!line 1: `Solved` is unclear"),
            ("", "Goal 0123\n1023", "!may describe a goal"),
            ("", "# Goal: 0 1 2 3\n1 0 2 3", "1"),
            ("", "Puzzle\n1 0/2 3\nSolution (1 move)\n0 1/2 3", "1"),
            ("", "[1, 0, 2, 3]  # start\n[0, 1, 2, 3]  # goal", "1"),
            ("", "Start and goal:\n1 0/2 3\n0 1/2 3", "!line 1"),
            ("", "The goal has the blank at the top\n1 0\n2 3", "!--goal"),
            ("", "Start      Goal\n1 0        0 1\n2 3        2 3", "!line"),
            ("", "The goal is 0 1 2 3\n1 0 2 3", "!line 1"),
            (
                "",
                "{\"rows\": 2, \"cols\": 8, \"tiles\": [1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15]}",
                "!--size 2x8",
            ),
            ("", "1 2 3\n4 5 0\n7 eight 6", "!line 3: `eight` is not a tile"),
            ("", "1234\n5678\n9AB0\nDEFG", "!line 4"),
            (
                "",
                "1 2 3 4\n5 6 7 8\n9 10 11 0\n13 13 15 12",
                "!13 appears twice, and 14 is missing",
            ),
            ("", "1 2 3\n4 0 6\n7 8 9", "!--goal"),
            ("", "0 1 2\n3 4 5\n6 7 -1", "!two blanks"),
            ("", "1 2 3\n4 5 6\n# 7 0", "!toolkit permutation"),
            ("", "1 2 3\n4 5 0\n# 6 7", "!line 3: `# 6 7` may have a hole"),
            ("", "#,6,7\n1,2,3\n4,5,0", "!toolkit permutation"),
            ("", "1 2 3/4 5 0/# 6 7", "!toolkit permutation"),
            ("", "123\n450\n#67", "!toolkit permutation"),
            ("", "Start\nA B\n_ C\n# D\nGoal\nA B\nC _\n# D", "!line 2"),
            ("--goal '1 2 3/4 5 0/# 6 7'", "1 2 3\n4 0 5", "!toolkit permutation"),
            ("--size 2x3", "1 2 3\n4 0 5\n# 6 7", "5"),
            ("", "# 2 3\n1 2 3\n4 0 5\n// 6 7\n# 6 7 8\n\n# 6 7", "5"),
            ("", "# 17\n1 2\n0 3", "3"),
            ("--goal 1,2,3/4,0,6/7,8,9", "1 2 3\n0 4 6\n7 8 9", "4"),
            ("--goal 0,1/2,_", "0 1\n_ 2", "!0 could be a tile"),
            ("--goal '1 1 2\n2 3 0'", "1 1 2\n2 0 3", "3"),
            ("--goal spiral", "Goal: blank-first\n1 0\n2 3", "!differs"),
        ],
    );
}

#[test]
fn layouts() {
    let card = |rows: &str| format!("{}\n......\n......\n......", rows.replace('/', "\n"));
    let (cars, plain) = ("--config rush-hour", card("..B.../..B.../XXB..."));
    let (due, x) = ("B:DDD X:RRRR", card("..B.../..B.../xxB..."));
    check(
        "blocks solve",
        &[
            (cars, &format!("Puzzle\n{plain}\nAnswer"), due),
            (cars, &format!("EXPERT\n123456\n{plain}\nMoves: 2"), due),
            (cars, &format!("No.123\n{plain}"), due),
            ("--goal ..../XX..", "No.1\nXXab\n....", "X:D"),
            ("--goal ..../XX..", "HARD\nXXab\n....", "X:D"),
            (cars, &format!("No. 12\n\n6 6\n{plain}"), due),
            (cars, &plain.replace("XXB...", "XXB... <- exit"), due),
            (cars, &plain.replace("XXB...", "XXB...>"), due),
            (cars, &plain.replace("XXB...", "XXB... EXIT"), due),
            (
                cars,
                &card("..B.../..B.../XXB...")
                    .replace("", " ")
                    .replace("X B . . . ", "X B . . . -> exit"),
                due,
            ),
            (cars, &plain.replace('.', "-"), due),
            (cars, &plain.replace('.', "_"), due),
            (cars, &plain.replace('.', "o").replace("", ";").replace("\n;", "\n")[1..], due),
            (cars, &format!("Q1\n{plain}\nEOF"), due),
            (cars, "..B...\n..B...\nXXB...\n......\nimggohq\n......", "!too few rows"),
            (cars, &format!("{:?}", plain.lines().collect::<Vec<_>>()), due),
            (cars, &format!("moves,card\n2,{}", plain.replace('\n', "")), due),
            (cars, ",,B,,,\n,,B,,,\nX,X,B,,,\n,,,,,\n,,,,,\n,,,,,", due),
            (cars, &format!("Card 1\n{plain}\nCard 2\n{plain}"), &format!("{due} {due}")),
            (cars, &card("..o.../..o.../XXo..."), "!`o` could be a car"),
            (cars, &card("..B.../..B..W/XXB..."), "!`W` has one cell"),
            (cars, &card("XXX.../....../RR...."), "!--car R"),
            (cars, &card("AA..../....../xx...."), "!--car x"),
            (cars, &card("..B../..B.../XXB..."), "!row 2 has 6 cells"),
            (cars, &x, "!--car"),
            ("--config rush-hour --car x", &x, "B:DDD x:RRRR"),
            ("--config rush-hour --car o", &x.replace('x', "o"), "B:DDD o:RRRR"),
            ("--config rush-hour --car Q", &plain, "!there is no car `Q`"),
            ("--car X", &plain, "!--config rush-hour"),
            ("", "Easy\nX..a\n....\n\n....\nX...", "X:D"),
            ("", "aXXb\n....\n\n....\n.XX.", "X:D"),
            ("", "Xab\n...\n\n...\nX..", "X:D"),
            ("", "## Goal\n..\nX.\n## Start\nXa\n..", "X:D"),
            ("", "1 2\n0 0\n\n0 0\n1 0", "1:D"),
            ("", "car car bus\n. . .\n\n. . .\ncar car .", "car:D"),
            ("", "# # #\n# X .\n\n# # #\n# . X", "X:R"),
            ("", "Level 1\nXa\n..\n\nLevel 2\n..\nX.", "!could be the goal of the one before"),
            ("", "Xa.  ...\n...  X..", "!looks like several cells"),
            ("--goal ../X.", "Xa\n..\n\n.X\n..", "X:D X:DL"),
        ],
    );
}

#[test]
fn a_title_that_could_be_a_row_is_refused_unless_a_goal_confirms_the_size() {
    let (doubt, two_rows) = ("!could be a title or a row", "0 1 1 5 reachable 6");
    check(
        "blocks census",
        &[
            ("", "1234\nXX..\n....", doubt),
            ("", "XX..\n....\n1234", doubt),
            ("", "Easy\nXX..\n....", doubt),
            ("", "XX..\n....\nthx!", doubt),
            ("", "My puzzle\nRound 1\nXX..\n....", two_rows),
            ("", "AXXB\n\nAXXB\nC...", "!line 1"),
            ("", "start_state\nXX..\n....", two_rows),
            ("", "Easy\n\nXX..\n....", two_rows),
            ("", "## Easy\nXX..\n....", two_rows),
            ("", "Simple\nXX..\n....", two_rows),
            ("--goal ..../..XX", "1234\nXX..\n....", two_rows),
        ],
    );
}

#[test]
fn a_word_in_another_encoding_is_refused_only_where_it_is_needed() {
    let sandbox = Sandbox::new();
    let count = |text: &[u8]| sandbox.pipe("mastermind count --colours grün,rot", text);
    count(b"R\xe4tsel\nrot rot 1 0").prints(0, "2\n");
    count(b"gr\xfcn rot 1 0").prints(2, "").says(&["line 1", "save the file as UTF-8"]);
    for (command, text) in
        [("fifteen solve", &b"1\xa02\n3\xa00"[..]), ("blocks census", b"\xe4\xf6.")]
    {
        sandbox.pipe(command, text).prints(2, "").says(&["save the file as UTF-8"]);
    }
}

#[test]
fn what_would_help_is_said() {
    let run = |board: &str| Sandbox::new().run(&format!("fifteen solve --board '{board}'"));
    run("1 2 3/4 5 6/8 7 0").prints(1, "unsolvable\n").says(&["lift out 8 and 7 and swap them"]);
    run("1 2/4 3").prints(0, "3\n").says(&["4 is taken as the blank"]);
}

#[test]
fn a_margin_that_could_be_cells_is_refused_unless_a_goal_confirms_the_size() {
    let doubt = "!line 1: the first column could be row labels";
    check(
        "blocks solve",
        &[
            ("--goal .../.../.XX", "1 a a .\n2 X X .\n3 . . .", "X:DR"),
            ("", "1 X a\n2 . .\n\n. .\nX .", "X:D"),
            ("", "1 X a\n2 . .\n\n1 . .\n2 X .", doubt),
            ("", "1. X a\n2. . .\n\n1. . .\n2. X .", "X:D"),
            ("", "1 | X a\n2 | . .\n\n1 | . .\n2 | X .", "X:D"),
        ],
    );
    check(
        "blocks census",
        &[("", "1 a a .\n2 X X .\n3 . . .", doubt), ("", "- a _\n- X X", doubt)],
    );
    let census = |text| Sandbox::new().pipe("blocks census", text).stdout;
    assert!(census("1 a a ./2 X X ./3 . . .").contains("1680"));
}

#[test]
fn a_line_that_sets_the_goal_is_not_also_called_a_title() {
    for text in ["Goal: blank-first\n1 0\n2 3", "1 0/2 3\nMy own goal\n0 1/2 3"] {
        let run = Sandbox::new().pipe("fifteen solve", text);
        run.prints(0, "1\n").says(&["taken as the goal"]);
        assert!(!run.stderr.contains("skipped"), "{}", run.stderr);
    }
}

#[test]
fn a_card_on_one_line_is_never_a_title() {
    let (card, other) =
        ("AA...O/...Q.O/.XXQ.O/....../....../......", "....../....../XX..../....../....../......");
    let solved = |text: &str| Sandbox::new().pipe("blocks solve --config rush-hour -", text);
    let both = solved(&format!("{card}\n{other}")).stdout;
    assert_eq!(both.lines().count(), 2);
    for (from, to) in [(".", "-"), (".", "_"), (".", "0"), (".", "o"), ("/", " ")] {
        assert_eq!(solved(&format!("{}\n{other}", card.replace(from, to))).stdout, both, "{to}");
    }
    assert_eq!(solved(&format!("{}-\n{other}", card.replace('.', "-"))).status, 2);
}

#[test]
fn a_margin_with_nothing_beside_it_is_no_board() {
    for text in ["[0 1]\n0, \n1, x", "0 x\n1 \"\"", "{\"a\": [[0, 1]], 1],\n [ou 1]])"] {
        let boards = puzzle_toolkit::core::text::grids(text, "01").unwrap_or_default();
        assert!(boards.iter().flatten().all(|row| !row.is_empty()), "{text}");
    }
}

#[test]
fn common_slips_get_advice() {
    let sandbox = Sandbox::new();
    sandbox.run("fifteen solvable '1 2/3 0'").prints(2, "").says(&["after --board"]);
    for (rest, advice) in [
        ("goal = “1 2”", "straight quotes"),
        ("goal = \"1 2\n3 4\"", "round several lines"),
        ("goal = '1 2'\nL = \"(1 2)\"", "a line [moves]"),
    ] {
        sandbox.write("mine.toml", format!("puzzle = 'permutation'\n{rest}"));
        sandbox.run("permutation count --config mine.toml").prints(2, "").says(&[advice]);
    }
    sandbox.run("permutation count --config mine").says(&["did you mean mine.toml?"]);
}
