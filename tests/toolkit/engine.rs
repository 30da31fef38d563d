//! The library gives what the command gives.

use puzzle_toolkit::blocks::{self, Metric};
use puzzle_toolkit::mastermind::{GenerateOptions, HintOptions};
use puzzle_toolkit::options::{Configurable, Host};
use puzzle_toolkit::play::{Board, Command};
use puzzle_toolkit::verbs::Solved;
use puzzle_toolkit::{
    Blocks, Budget, ErrorKind, Family, Input, Mastermind, Outcome, Tiles, Wanted, config, core,
    fifteen,
};

use crate::sandbox::Sandbox;

#[track_caller]
fn is_printed_by(command: &str, input: &str, result: impl Outcome) {
    let (sandbox, status) = (Sandbox::new(), i32::from(!result.is_yes()));
    sandbox.pipe(command, input).prints(status, &format!("{result}\n"));
    let json = serde_json::to_string(&result).unwrap();
    sandbox.pipe(&format!("{command} --json"), input).prints(status, &format!("{json}\n"));
}

#[test]
fn a_result_displays_as_the_text_and_serialises_as_the_json() -> Result<(), puzzle_toolkit::Error> {
    let (budget, rules, clues) = (&Budget::unlimited(), Mastermind::default(), "ZPMD 2 1\r\n");
    let game = rules.game(clues)?;
    is_printed_by("mastermind count", clues, game.count(budget)?);
    is_printed_by("mastermind count --list --limit 2", clues, game.list(2, budget)?);
    is_printed_by("mastermind hint", clues, game.hint(&HintOptions::default(), 0, budget)?);
    is_printed_by(
        "mastermind break MZBS",
        "",
        rules.break_code("MZBS", &HintOptions::default(), 0, budget)?,
    );
    is_printed_by(
        "mastermind generate --seed 4",
        "",
        rules.generate(&GenerateOptions::default(), 4, drop, budget).next().unwrap()?,
    );

    let (text, eight) = ("4 1 3/7 0 5/8 2 6", Tiles::preset("eight")?);
    is_printed_by("fifteen solvable --explain", text, eight.board(text)?.explain(budget)?);
    is_printed_by("fifteen solve", text, eight.board(text)?.solve(budget)?);
    is_printed_by("fifteen verify --moves 2,3", text, eight.board(text)?.verify("2 3")?);
    let drawn = eight.start()?.generate(Wanted::Any, 1, 9, budget).next().unwrap()?;
    is_printed_by("fifteen generate --config eight --any --seed 9", "", drawn);

    let dads = Blocks::preset("dads")?.start()?;
    is_printed_by("blocks census --config dads", "", dads.census(budget)?);
    is_printed_by("blocks draw --config dads", "", dads.draw(None, None, budget)?);
    is_printed_by(
        "config check -",
        "puzzle = 'fifteen'",
        config::check("puzzle = 'fifteen'", budget)?,
    );
    Ok(())
}

#[test]
fn errors_point_at_settings_and_name_no_flag() {
    let error = Tiles::default().board(Input::named("mine", "1 2 3 4 5 0")).unwrap_err();
    assert_eq!(error.to_string(), "mine: line 1: 6 cells could be 2x3, 3x2, 1x6 or 6x1");
    let settings: Vec<_> = error.advice().unwrap().settings().map(|it| it.name).collect();
    assert_eq!((settings, error.quotation().unwrap().text.as_str()), (vec!["size"], "1 2 3 4 5 0"));

    let little = Budget::unlimited().with_memory_limit(10_000);
    let error = Blocks::preset("dads").unwrap().start().unwrap().solve(&little).unwrap_err();
    assert_eq!(
        (error.kind(), error.advice().unwrap().as_str()),
        (
            ErrorKind::Limit,
            "raise the limit with `memory-limit`, or get a short solution with `method = quick`"
        )
    );
}

#[test]
fn a_streamed_solution_is_the_one_that_is_held() {
    let rows = fifteen::MethodOptions { method: fifteen::Method::Rows, ..Default::default() };
    let model = Tiles::sized("6x7").unwrap().with_method(&rows).unwrap().start().unwrap();
    let budget = Budget::unlimited();
    let board = model.generate(Wanted::Solvable, 1, 1, &budget).next().unwrap().unwrap().board;
    let flag = std::sync::Arc::new(std::sync::atomic::AtomicBool::new(false));
    let cancelled = budget.clone().with_cancel_flag(flag.clone());
    let streamed = |budget| match board.solve_or_stream(10, budget).unwrap() {
        Solved::Long(solution) => solution,
        Solved::Whole(_) => panic!("it has more than ten moves"),
    };
    // One that is under way must not keep the solver from another.
    let (text, held) = (streamed(&budget), board.solve(&budget).unwrap());
    assert_eq!((text.to_string(), text.caption()), (held.to_string(), held.caption()));
    assert_eq!(
        serde_json::to_string(&streamed(&budget)).unwrap(),
        serde_json::to_string(&held).unwrap()
    );

    let cut = streamed(&cancelled);
    flag.store(true, std::sync::atomic::Ordering::Relaxed);
    assert_eq!(serde_json::to_value(&cut).unwrap()["error"], "interrupted");
    assert_eq!(cut.check().unwrap_err().kind(), ErrorKind::Cancelled);
}

#[test]
fn the_kernels_agree_with_the_searches_that_they_replace() {
    fn check<P: puzzle_toolkit::Puzzle<State: std::fmt::Debug>>(
        model: puzzle_toolkit::Instance<P>,
    ) {
        let budget = Budget::unlimited();
        for made in model.generate(Wanted::Solvable, 5, 1, &budget) {
            let board = made.unwrap().board;
            let (space, start) = (board.puzzle(), || board.position().clone());
            core::check_laws(space, start(), 400).unwrap();
            let plain = core::count_shortest(space, start(), &budget).unwrap().unwrap();
            assert_eq!(board.solve(&budget).unwrap().length, Some(plain.length as u64));
            assert_eq!(board.count_shortest(&budget).unwrap().count, plain.count);
            assert_eq!(
                board.census(&budget).unwrap().depths,
                core::census(space, start(), &budget).unwrap().depths
            );
        }
    }
    check(Tiles::sized("2x3").unwrap().start().unwrap());
    for goal in ["ABC/DE_", "ABAC/BC_D", "A_B/_AC"] {
        let rules = fifteen::RuleOptions { goal: Some(goal.into()), ..Default::default() };
        check(Tiles::new(&rules, &Host::default()).unwrap().start().unwrap());
    }
    let config = "puzzle = 'blocks'\nstart = \"XX.\\na..\\na.b\"\ngoal = \"...\\n...\\n.XX\"";
    let rules = blocks::RuleOptions {
        config: Some(config.into()),
        metric: Metric::Steps,
        ..Default::default()
    };
    check(Blocks::new(&rules, &Host::default()).unwrap().start().unwrap());
}

#[test]
fn solve_and_verify_agree_that_there_is_no_solution() {
    let sandbox = Sandbox::new();
    sandbox.write("stuck.toml", "puzzle = 'blocks'\nstart = 'Xa.'\ngoal = '..X'");
    for puzzle in ["fifteen VERB --board 2130", "blocks VERB --config stuck.toml"] {
        let run = |verb, input| {
            sandbox.pipe(&format!("{} --time-limit 60", puzzle.replace("VERB", verb)), input)
        };
        run("solvable", "").prints(1, "unsolvable\n");
        run("solve", "").prints(1, "unsolvable\n");
        assert_eq!(run("verify --moves-file -", "unsolvable\n").status, 1);
    }
}

#[test]
fn a_game_is_played_through_its_view() {
    let budget = Budget::unlimited();
    let mut session = Mastermind::preset("classic").unwrap().play(&Default::default(), 1).unwrap();
    for command in [
        session.interpret("BBGG"),
        session.interpret("RRRR"),
        Command::Undo,
        session.interpret("YKOG"),
    ] {
        session.run(command, &budget);
    }
    let view = session.view();
    let Board::Pegs(board) = &view.board else { panic!("{view:?}") };
    assert!(
        view.is_over && board.rows.len() == 2 && board.secret == Some(board.rows[1].guess.clone())
    );
    assert_eq!(
        serde_json::to_value(&view).unwrap()["board"]["rows"][0]["review"]["guaranteed"],
        "256"
    );
}

#[test]
fn every_puzzle_of_a_preset_is_a_command() {
    for preset in config::presets() {
        let command = format!("{} generate --config {} --seed 1", preset.puzzle, preset.name);
        assert_eq!(Sandbox::new().run(&command).status, 0, "{command}");
    }
}
