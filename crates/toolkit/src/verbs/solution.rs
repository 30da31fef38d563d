//! A solution that is held whole.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use puzzle_toolkit_core::{Advice, Effort};
use serde::{Serialize, Serializer};

use super::solvable::solvability;
use crate::outcome::{Outcome, decimal};
use crate::puzzle::{Instance, Label, Presentation, Route, Stage, length, moves_of};

/// Someone who follows the steps is shown the board this often, to check the toy against.
const MOVES_PER_BOARD: usize = 10;

/// The result of `solve`.
#[derive(Clone, Debug, Serialize)]
#[serde(bound = "")]
pub struct Solution<P: Presentation> {
    /// Whether there is one.
    pub solvable: bool,
    /// Its moves.
    pub moves: Option<Moves<P>>,
    /// How many they are.
    pub length: Option<u64>,
    /// Whether it is proved that fewer cannot do.
    pub optimal: bool,
    /// If it is explained, and its method has stages: each of those.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stages: Option<Vec<StageReached<P>>>,
    /// If it is explained, and has no stages: the start, and the board after each move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boards: Option<Vec<Instance<P>>>,
    /// If they were asked for: each move in words. They are then what it displays as.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<String>>,
    /// If they were asked for.
    #[serde(flatten)]
    pub stats: Option<Stats>,
    #[serde(skip)]
    pub(super) effort: Option<Effort>,
    #[serde(skip)]
    notes: Vec<Advice>,
}

/// The work of finding a [`Solution`]. Nodes are counted as [`Effort`] defines them, and are
/// missing where no search found a solution.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Stats {
    /// How often a position was taken up to make its successors.
    #[serde(serialize_with = "decimal")]
    pub expanded: Option<u64>,
    /// The successors that were made.
    #[serde(serialize_with = "decimal")]
    pub generated: Option<u64>,
    /// By the clock on the wall.
    pub seconds: f64,
}

impl Stats {
    pub(super) fn new(effort: Option<Effort>, time: Duration) -> Self {
        let (expanded, generated) = effort.map(|it| (it.expanded, it.generated)).unzip();
        Self { expanded, generated, seconds: time.as_secs_f64() }
    }
}

impl Display for Stats {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.expanded.zip(self.generated) {
            Some((expanded, generated)) => write!(f, "{expanded} expanded, {generated} generated")?,
            None => f.write_str("no nodes counted")?,
        }
        write!(f, ", {:.3} s", self.seconds)
    }
}

/// A stage of a [`Solution`].
#[derive(Clone, Debug, Serialize)]
#[serde(bound = "")]
pub struct StageReached<P: Presentation> {
    /// The board after it.
    pub board: Instance<P>,
    /// Its moves.
    pub length: u64,
    /// What it does.
    pub stage: String,
    #[serde(skip)]
    moves: Moves<P>,
}

/// Moves from a position. They display on one line, and serialise as a list of [`Label`]s.
pub struct Moves<P: Presentation> {
    start: Instance<P>,
    steps: Vec<P::Move>,
}

impl<P: Presentation> Moves<P> {
    /// The steps of the puzzle's space.
    pub fn steps(&self) -> &[P::Move] {
        &self.steps
    }

    /// The name of each move.
    pub fn labels(&self) -> impl Iterator<Item = Label> {
        self.each(P::name)
    }

    /// The board after each move.
    pub fn boards(&self) -> impl Iterator<Item = Instance<P>> {
        self.each(|_, before, steps| {
            let mut board = self.start.at(before.clone());
            board.make(steps);
            board
        })
    }

    /// A numbered line for each of `steps`, with the board every so often and at the end.
    fn write_steps(&self, steps: &[String], f: &mut Formatter<'_>) -> fmt::Result {
        let (mut board, runs) = (self.start.clone(), self.each(|_, _, steps| steps.to_vec()));
        for (number, (step, run)) in (1usize..).zip(steps.iter().zip(runs)) {
            write!(f, "{}{number}. {step}", if number > 1 { "\n" } else { "" })?;
            board.make(&run);
            if number.is_multiple_of(MOVES_PER_BOARD) || number == steps.len() {
                format!("{board:#}").lines().try_for_each(|row| write!(f, "\n    {row}"))?;
            }
        }
        Ok(())
    }

    pub(super) fn each<T>(
        &self,
        view: impl FnMut(&P, &P::State, &[P::Move]) -> T,
    ) -> impl Iterator<Item = T> {
        moves_of(self.start.puzzle(), self.start.position(), self.steps.iter().copied(), view)
    }
}

impl<P: Presentation> Clone for Moves<P> {
    fn clone(&self) -> Self {
        Self { start: self.start.clone(), steps: self.steps.clone() }
    }
}

impl<P: Presentation> Display for Moves<P> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.start.puzzle().write_moves(self.start.position(), self.steps.iter().copied(), f)
    }
}

impl<P: Presentation> fmt::Debug for Moves<P> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.labels()).finish()
    }
}

impl<P: Presentation> Serialize for Moves<P> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.labels())
    }
}

impl<P: Presentation> Solution<P> {
    /// The answer that there is none. Exchanging the pieces of `swap` would make it solvable.
    pub(super) fn none(swap: Option<(Label, Label)>) -> Self {
        let note = |(a, b)| {
            format!("lift out {a} and {b} and swap them, and the board can be solved").into()
        };
        Self {
            solvable: false,
            moves: None,
            length: None,
            optimal: false,
            stages: None,
            boards: None,
            steps: None,
            stats: None,
            effort: None,
            notes: swap.into_iter().map(note).collect(),
        }
    }

    pub(super) fn set_stats(&mut self, stats: Stats) {
        self.stats = Some(stats);
        self.notes.push(stats.to_string().into());
    }

    /// `stages` are all those of `route`.
    pub(super) fn new(
        start: &Instance<P>,
        stages: Vec<Stage<P::Move>>,
        route: &Route<'_, P::Move>,
        explain: bool,
    ) -> Self {
        let (mut board, mut steps, mut reached) = (None, Vec::new(), Vec::new());
        for stage in stages {
            steps.extend(&stage.steps);
            if let Some(name) = stage.name.filter(|_| explain) {
                let board: &mut Instance<P> = board.get_or_insert_with(|| start.clone());
                let moves = Moves { start: board.clone(), steps: stage.steps };
                board.make(&moves.steps);
                let length = length(start.puzzle(), &moves.steps);
                reached.push(StageReached { board: board.clone(), length, stage: name, moves });
            }
        }
        let length = length(start.puzzle(), &steps);
        let moves = Moves { start: start.clone(), steps };
        let boards = || [start.clone()].into_iter().chain(moves.boards()).collect();
        Self {
            solvable: true,
            length: Some(length),
            optimal: length <= route.lower_bound,
            boards: (explain && reached.is_empty()).then(boards),
            stages: Some(reached).filter(|stages| !stages.is_empty()),
            moves: Some(moves),
            effort: route.effort,
            ..Self::none(None)
        }
    }
}

impl<P: Presentation> Display for Solution<P> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(moves) = &self.moves else { return f.write_str(solvability(false)) };
        if let Some(steps) = &self.steps {
            return moves.write_steps(steps, f);
        }
        write!(f, "{moves}")?;
        for StageReached { board, length, stage, moves } in self.stages.iter().flatten() {
            write!(f, "\n{stage}: {moves}{}", if *length == 0 { "nothing to do" } else { "" })?;
            format!("{board:#}").lines().try_for_each(|row| write!(f, "\n  {row}"))?;
        }
        let Some(boards) = &self.boards else { return Ok(()) };
        let captions = (1..).zip(moves.labels()).map(|(number, name)| format!("{number}. {name}"));
        let mut frames = ["start".to_owned()].into_iter().chain(captions).zip(boards);
        frames.try_for_each(|(caption, board)| write!(f, "\n\n{caption}\n{board:#}"))
    }
}

impl<P: Presentation> Outcome for Solution<P> {
    fn is_yes(&self) -> bool {
        self.solvable
    }

    fn caption(&self) -> Option<String> {
        Some(caption(self.moves.as_ref()?.start.puzzle(), self.length?, self.optimal))
    }

    fn notes(&self) -> &[Advice] {
        &self.notes
    }
}

pub(crate) fn caption(puzzle: &impl Presentation, length: u64, is_optimal: bool) -> String {
    format!(
        "{}, {} shortest",
        puzzle.count(length),
        if is_optimal { "proved" } else { "not proved" }
    )
}
