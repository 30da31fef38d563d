//! A goal and its moves, as a space for core's searches.

use puzzle_toolkit_core::group::{Perm, identity, inverse};
use puzzle_toolkit_core::{Direction, PuzzleSpace};
use smallvec::SmallVec;

use crate::board::{BLANK, Board, Shape};

/// One move: a named one, its inverse, or a slide along a link in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step(pub(crate) u16);

/// What a step does.
#[derive(Clone, Debug)]
pub(crate) struct Action {
    /// The move or the link that it comes from.
    pub(crate) letter: u16,
    pub(crate) is_inverse: bool,
    /// Each cell that it empties, and the cell that it fills from there. A slide's tile is first.
    pub(crate) shifts: Box<[(u8, u8)]>,
}

impl Action {
    fn new(letter: usize, is_inverse: bool, perm: &[u8]) -> Self {
        let shifts = perm.iter().zip(0..=u8::MAX).map(|(&from, to)| (from, to));
        Self {
            letter: letter as u16,
            is_inverse,
            shifts: shifts.filter(|it| it.0 != it.1).collect(),
        }
    }

    pub(crate) fn perm(&self, cells: usize) -> Perm {
        let mut perm = identity(cells);
        self.shifts.iter().for_each(|&(from, to)| perm[usize::from(to)] = from);
        perm
    }
}

/// A goal, without its moves.
#[derive(Clone, Debug)]
pub(crate) struct Goal {
    pub(crate) shape: Shape,
    /// By their numbers.
    pub(crate) labels: Vec<String>,
    pub(crate) board: Board,
}

impl Goal {
    pub(crate) fn listed(&self, labels: &[u8]) -> String {
        labels.iter().map(|&label| &*self.labels[usize::from(label)]).collect::<Vec<_>>().join(" ")
    }
}

/// The goal and the moves of a puzzle.
#[derive(Clone, Debug)]
pub struct Rules {
    pub(crate) goal: Goal,
    /// What each move does; or for each link, the swap of its ends.
    pub(crate) letters: Vec<Perm>,
    /// Those of the moves. Where tiles slide, there are none.
    pub(crate) names: Vec<String>,
    /// The two directions of a link stand together, and so do a move and its inverse.
    pub(crate) actions: Vec<Action>,
    /// Where tiles slide: for each cell, the steps that end on it.
    pub(crate) entering: Vec<Vec<Step>>,
}

impl Rules {
    /// An inverse is added only if no move does the same.
    pub(crate) fn with_moves(goal: Goal, moves: Vec<(String, Perm)>, has_inverses: bool) -> Self {
        let ((names, letters), mut actions): ((_, Vec<_>), _) =
            (moves.into_iter().unzip(), Vec::new());
        for (letter, perm) in letters.iter().enumerate() {
            actions.push(Action::new(letter, false, perm));
            let undone = Some(inverse(perm)).filter(|it| has_inverses && !letters.contains(it));
            actions.extend(undone.map(|perm| Action::new(letter, true, &perm)));
        }
        Self { goal, letters, names, actions, entering: Vec::new() }
    }

    pub(crate) fn with_links(goal: Goal, mut links: Vec<[u8; 2]>) -> Self {
        links.iter_mut().for_each(|link| link.sort_unstable());
        links.sort_unstable();
        links.dedup();
        let cells = goal.board.len();
        let (mut actions, mut entering) = (Vec::new(), vec![Vec::new(); cells]);
        for (letter, &[a, b]) in (0..).zip(&links) {
            for (from, to) in [(a, b), (b, a)] {
                entering[usize::from(to)].push(Step(actions.len() as u16));
                actions.push(Action {
                    letter,
                    is_inverse: false,
                    shifts: [(from, to), (to, from)].into(),
                });
            }
        }
        let letters = actions.iter().step_by(2).map(|action| action.perm(cells)).collect();
        Self { goal, letters, names: Vec::new(), actions, entering }
    }

    /// The same rules with every move turned round, for a search from the goal.
    pub fn backwards(&self) -> Self {
        let mut rules = self.clone();
        let shifts = rules.actions.iter_mut().flat_map(|action| &mut action.shifts);
        shifts.filter(|_| !self.has_blank()).for_each(|shift| *shift = (shift.1, shift.0));
        rules
    }

    /// The board to reach.
    pub fn goal(&self) -> &Board {
        &self.goal.board
    }

    /// Where the cells are drawn.
    pub fn shape(&self) -> &Shape {
        &self.goal.shape
    }

    /// The label with this `number`.
    pub fn label(&self, number: u8) -> &str {
        &self.goal.labels[usize::from(number)]
    }

    /// Whether no two cells of the goal have the same label.
    pub fn are_labels_distinct(&self) -> bool {
        self.goal.labels.len() == self.cells()
    }

    /// Whether tiles slide into a blank. If not, the moves have names.
    pub fn has_blank(&self) -> bool {
        !self.entering.is_empty()
    }

    /// Whether `label` is that of the blank.
    pub fn is_blank(&self, label: u8) -> bool {
        self.has_blank() && label == BLANK
    }

    /// Whether every step is a [`slide`](Self::slide) along the grid.
    pub fn slides_on_grid(&self) -> bool {
        self.steps().all(|step| matches!(self.slide(step), Some((_, Some(_)))))
    }

    /// Some `labels` on one line.
    pub fn listed(&self, labels: &[u8]) -> String {
        self.goal.listed(labels)
    }

    /// The number of named moves without their inverses, or else of links.
    pub fn letter_count(&self) -> usize {
        self.letters.len()
    }

    pub(crate) fn cells(&self) -> usize {
        self.goal.board.len()
    }

    #[inline]
    pub(crate) fn action(&self, step: Step) -> &Action {
        &self.actions[usize::from(step.0)]
    }

    pub(crate) fn steps(&self) -> impl Iterator<Item = Step> + Clone + use<> {
        (0..self.actions.len() as u16).map(Step)
    }

    /// The step that plays `letter`, or undoes it, if there is one. Tiles slide either way.
    pub(crate) fn step_of(&self, letter: u16, is_undone: bool) -> Option<Step> {
        let perm = &self.letters[usize::from(letter)];
        let wanted = Action::new(0, false, &if is_undone { inverse(perm) } else { perm.clone() });
        let mut alike = self.steps().filter(|&step| self.action(step).shifts == wanted.shifts);
        alike.clone().find(|&step| self.action(step).letter == letter).or(alike.next())
    }

    /// The step that undoes `step`, if there is one.
    pub(crate) fn undoing(&self, step: Step) -> Option<Step> {
        let Action { letter, is_inverse, .. } = *self.action(step);
        if self.has_blank() { Some(Step(step.0 ^ 1)) } else { self.step_of(letter, !is_inverse) }
    }

    /// Turns `board` into what it was before `step`.
    #[inline]
    pub(crate) fn take_back(&self, board: &mut Board, step: Step) {
        let after = board.clone();
        for &(from, to) in &self.action(step).shifts {
            board[usize::from(from)] = after[usize::from(to)];
        }
    }

    /// Where tiles slide: the cell of the tile, and the way that it goes if that is along the grid.
    pub fn slide(&self, step: Step) -> Option<(usize, Option<Direction>)> {
        let &(from, to) = self.action(step).shifts.first().filter(|_| self.has_blank())?;
        let ((rows, cols), [start, end]) =
            (self.shape().size(), [from, to].map(|it| self.shape().place(it)));
        let shift = [end.0 as i32 - start.0 as i32, end.1 as i32 - start.1 as i32];
        let leads = |way: &Direction, turns: i32| {
            let (down, right) = way.offset();
            shift == [down * (1 - turns * rows as i32), right * (1 - turns * cols as i32)]
        };
        // On a torus, a tile may leave by one edge and come in at the other.
        let way = [0, 1]
            .into_iter()
            .find_map(|turns| Direction::ALL.into_iter().find(|way| leads(way, turns)));
        Some((from.into(), way))
    }
}

impl PuzzleSpace for Rules {
    type State = Board;
    type Move = Step;

    /// The boards of a pattern database have several blanks.
    #[inline]
    fn moves<'a>(&'a self, board: &Board) -> impl Iterator<Item = Step> + use<'a> {
        let mut slides = SmallVec::<[Step; 8]>::new();
        for (_, steps) in board.iter().zip(&self.entering).filter(|it| *it.0 == BLANK) {
            let has_tile =
                |step: &&Step| board[usize::from(self.action(**step).shifts[0].0)] != BLANK;
            slides.extend(steps.iter().filter(has_tile).copied());
        }
        self.steps().take(if self.has_blank() { 0 } else { usize::MAX }).chain(slides)
    }

    #[inline]
    fn apply(&self, board: &Board, step: Step) -> Board {
        let mut after = board.clone();
        let (old, new) = (&board[..], &mut after[..]);
        for &(from, to) in &self.action(step).shifts {
            new[usize::from(to)] = old[usize::from(from)];
        }
        after
    }

    #[inline]
    fn is_goal(&self, board: &Board) -> bool {
        *board == self.goal.board
    }

    fn heap_bytes(&self, board: &Board) -> usize {
        board.heap_bytes()
    }
}
