//! `toolkit fifteen solve`.

use std::cell::{Cell, RefCell};
use std::io::{self, Write};

use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Budget, Shortest, Stop};
use puzzle_toolkit_fifteen::{
    Board, Direction, Method, MoveWriter, Notation, Puzzle, Solution, Solver, Stage,
};
use serde::ser::{Serialize, SerializeMap, SerializeSeq, Serializer};
use serde_json::json;

use super::args::{NotationArg, each_of};
use super::{BoardArgs, RuleArgs, tables};
use crate::failure::{Failure, Outcome};
use crate::limits::LimitArgs;
use crate::report::{OutputArgs, Report};
use crate::verdict;

/// A solution of up to this many moves is printed whole or not at all. A longer one is streamed.
const MOST_HELD: u64 = 1 << 22;
/// Moves that are written between two looks at the budget.
const MOVES_A_WRITE: usize = 1 << 16;

/// When time is up, so many boards still get an error each. More get one between them.
const MOST_FAILED_SINGLY: usize = 1000;
/// The goal, and the copies of the board on which moves are replayed.
const BYTES_A_CELL: usize = 24;

/// Find the moves that solve each board
#[derive(clap::Args)]
#[command(after_help = "Example:\n  toolkit fifteen solve --board '8 6 7/2 5 4/3 0 1'")]
pub(crate) struct Solve {
    #[command(flatten)]
    boards: BoardArgs,
    /// How to solve
    #[arg(long, value_enum, default_value_t)]
    method: MethodArg,
    /// How to write the moves
    #[arg(long, value_enum, default_value_t)]
    notation: NotationArg,
    /// Show the board after each stage; best with --method rows
    #[arg(long)]
    explain: bool,
    /// Print how many shortest solutions there are
    #[arg(long, conflicts_with_all = ["notation", "explain"])]
    count_shortest: bool,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(clap::ValueEnum, Clone, Copy, Default)]
enum MethodArg {
    /// Optimal where that takes seconds, else quick
    #[default]
    Auto,
    /// A shortest solution, however long it takes
    Optimal,
    /// A short solution, at any size
    Quick,
    /// Row by row, as people do
    Rows,
}

impl From<MethodArg> for Method {
    fn from(method: MethodArg) -> Self {
        match method {
            MethodArg::Auto => Self::Auto,
            MethodArg::Optimal => Self::Optimal,
            MethodArg::Quick => Self::Quick,
            MethodArg::Rows => Self::Rows,
        }
    }
}

impl Solve {
    pub(crate) fn run(self) -> Outcome {
        Report::run(&self.output, |report| {
            if self.count_shortest && matches!(self.method, MethodArg::Quick | MethodArg::Rows) {
                return Err(Failure::usage("--count-shortest needs the optimal method")
                    .with_help("leave out --method"));
            }
            let (rules, budget) = (self.rules.rules()?, self.limits.budget()?);
            let mut solver = tables::solver();
            self.boards.each_file(report, &rules, |report, boards| {
                let (total, mut to_come) = (boards.iter().len(), boards.iter());
                let is_due = |done| total - done <= MOST_FAILED_SINGLY || budget.check().is_ok();
                each_of(
                    boards
                        .iter()
                        .enumerate()
                        .map_while(|(done, board)| is_due(done).then_some(board)),
                    report,
                    &rules,
                    |report, puzzle, board| {
                        solver.look_ahead(puzzle, to_come.clone(), self.method.into(), &budget);
                        to_come.next();
                        let outcome = if self.count_shortest {
                            count(report, &mut solver, puzzle, &board, &budget)
                        } else {
                            self.solve(report, &mut solver, puzzle, board, &budget)
                        };
                        solver.take_notes().iter().try_for_each(|note| report.note(note))?;
                        report.flush()?;
                        outcome
                    },
                )?;
                match to_come.len() {
                    0 => Ok(()),
                    left => Err(Failure::limit(format!("the last {left} boards were not tried"))
                        .with_help("allow more with --time-limit")),
                }
            })
        })
    }

    fn solve(
        &self,
        report: &mut Report,
        solver: &mut Solver,
        puzzle: &Puzzle,
        board: Board,
        budget: &Budget,
    ) -> Result<(), Failure> {
        let _copies = budget.reserve(board.cells().len() * BYTES_A_CELL)?;
        let Some(mut solution) = solver.solve(puzzle, &board, self.method.into(), budget)? else {
            return Ok(verdict::no_solution(report)?);
        };
        let (mut held, mut memory) = (Vec::new(), budget.reserve(0)?);
        while self.explain || solution.length() < MOST_HELD {
            let Some(stage) = solution.next().transpose()? else { break };
            memory.grow(stage.moves.capacity() + 2 * size_of::<Stage>())?;
            held.push(stage);
        }
        let solution = RefCell::new(solution);
        let moves = Moves { start: &board, held: &held, solution, budget, stop: Cell::new(None) };
        if report.is_json() {
            report.object(Keys { moves: &moves, explain: self.explain })?;
        } else {
            report.stream_line(|out| moves.write(out, self.notation.into()))?;
        }
        if let Some(stop) = moves.stop.get() {
            return Err(stop.into());
        }
        if !report.is_json() {
            if self.explain {
                explain(report, &moves, self.notation.into())?;
            }
            let solution = moves.solution.borrow();
            let proof = if solution.is_optimal() { "proved" } else { "not proved" };
            report.note(format_args!(
                "{}, {proof} shortest",
                plural(solution.length() as usize, "move")
            ))?;
        }
        Ok(())
    }
}

fn count(
    report: &mut Report,
    solver: &mut Solver,
    puzzle: &Puzzle,
    board: &Board,
    budget: &Budget,
) -> Result<(), Failure> {
    let Some(Shortest { length, count, .. }) = solver.count_shortest(puzzle, board, budget)? else {
        report.answer(false);
        if report.is_json() {
            return Ok(report.object(json!({ "solvable": false, "length": null, "count": "0" }))?);
        }
        return Ok(report.line(verdict::solvability(false))?);
    };
    if report.is_json() {
        let count = count.to_string();
        return Ok(report.object(json!({ "solvable": true, "length": length, "count": count }))?);
    }
    report.line(count)?;
    Ok(report.note(format_args!("a shortest solution has {}", plural(length, "move")))?)
}

fn explain(report: &mut Report, moves: &Moves<'_>, notation: Notation) -> io::Result<()> {
    let mut before = moves.start.clone();
    for (stage, after) in moves.stages() {
        report.stream_line(|out| {
            write!(out, "{}: ", stage.kind)?;
            if stage.moves.is_empty() {
                return write!(out, "nothing to do");
            }
            let mut writer = MoveWriter::new(out, notation, before);
            writer.write(&stage.moves)?;
            writer.finish().map(drop)
        })?;
        format!("{after:#}").lines().try_for_each(|row| report.line(format_args!("  {row}")))?;
        before = after;
    }
    Ok(())
}

/// The stages that are held, and then those that are worked out while they are printed.
struct Moves<'a> {
    start: &'a Board,
    held: &'a [Stage],
    solution: RefCell<Solution<'a>>,
    budget: &'a Budget,
    /// Why the moves broke off.
    stop: Cell<Option<Stop>>,
}

impl Moves<'_> {
    fn each<E>(&self, mut take: impl FnMut(&[Direction]) -> Result<(), E>) -> Result<(), E> {
        self.held
            .iter()
            .flat_map(|stage| stage.moves.chunks(MOVES_A_WRITE))
            .try_for_each(&mut take)?;
        for stage in &mut *self.solution.borrow_mut() {
            let Ok(stage) = stage.inspect_err(|&stop| self.stop.set(Some(stop))) else { break };
            for moves in stage.moves.chunks(MOVES_A_WRITE) {
                if let Err(stop) = self.budget.check() {
                    self.stop.set(Some(stop));
                    return Ok(());
                }
                take(moves)?;
            }
        }
        Ok(())
    }

    fn write(&self, out: &mut dyn Write, notation: Notation) -> io::Result<()> {
        let mut writer = MoveWriter::new(out, notation, self.start.clone());
        self.each(|moves| writer.write(moves))?;
        writer.finish().map(drop)
    }

    /// Each held stage, with the board after it.
    fn stages(&self) -> impl Iterator<Item = (&Stage, Board)> {
        self.held.iter().scan(self.start.clone(), |board, stage| {
            stage.moves.iter().for_each(|&way| _ = board.slide(way));
            Some((stage, board.clone()))
        })
    }
}

/// The numbers of the tiles.
impl Serialize for Moves<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut list, mut board) = (serializer.serialize_seq(None)?, self.start.clone());
        self.each(|moves| {
            moves.iter().try_for_each(|&way| list.serialize_element(&board.slide(way)))
        })?;
        list.end()
    }
}

struct Keys<'a> {
    moves: &'a Moves<'a>,
    explain: bool,
}

/// The length is known only after the moves.
impl Serialize for Keys<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut keys = serializer.serialize_map(None)?;
        keys.serialize_entry("solvable", &true)?;
        keys.serialize_entry("moves", self.moves)?;
        if let Some(stop) = self.moves.stop.get() {
            keys.serialize_entry("error", &stop.to_string())?;
            return keys.end();
        }
        keys.serialize_entry("length", &self.moves.solution.borrow().length())?;
        keys.serialize_entry("optimal", &self.moves.solution.borrow().is_optimal())?;
        if self.explain {
            let stage = |(stage, board): (&Stage, Board)| {
                let (name, rows) = (stage.kind.to_string(), board.rows().collect::<Vec<_>>());
                json!({ "stage": name, "length": stage.moves.len(), "board": rows })
            };
            keys.serialize_entry("stages", &self.moves.stages().map(stage).collect::<Vec<_>>())?;
        }
        keys.end()
    }
}
