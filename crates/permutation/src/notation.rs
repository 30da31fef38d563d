//! Moves as people write them.

use puzzle_toolkit_core::text::{excerpt, excerpt_up_to, move_words};
use puzzle_toolkit_core::{IllegalMove, InputError, Label, PuzzleSpace, Replay};

use crate::board::{BLANK, Board};
use crate::rules::{Rules, Step};

/// What marks an inverse. Word processors turn the first into the others.
const PRIMES: [char; 3] = ['\'', '’', '′'];

/// A step, or why it cannot be made on this board.
type Attempt = Result<Step, String>;

impl Rules {
    /// The label with this `number`, as a number if it is written as one.
    pub fn typed_label(&self, number: u8) -> Label {
        let text = self.label(number);
        let number = text.parse().ok().filter(|it: &u32| it.to_string() == text);
        number.map_or_else(|| Label::Text(text.into()), Label::Number)
    }

    fn tile(&self, board: &Board, step: Step) -> (u8, usize) {
        let cell = usize::from(self.action(step).shifts[0].0);
        (board[cell], cell + 1)
    }

    /// `A` or `A'`. A slide is its tile's label, or `A@5` if another `A` than that on cell 5 can slide.
    pub fn name(&self, board: &Board, step: Step) -> Label {
        let action = self.action(step);
        if let Some(name) = self.names.get(usize::from(action.letter)) {
            return Label::Text(format!("{name}{}", if action.is_inverse { "'" } else { "" }));
        }
        let (label, cell) = self.tile(board, step);
        match self.moves(board).filter(|&other| self.tile(board, other).0 == label).count() {
            1 => self.typed_label(label),
            _ => Label::Text(format!("{}@{cell}", self.label(label))),
        }
    }

    /// The step that `word` names, whatever the board.
    fn named_step(&self, word: &str) -> Option<Step> {
        let find = |word: &str| {
            let exact = self.names.iter().position(|name| name == word);
            let mut alike =
                (0..self.names.len()).filter(|&it| self.names[it].eq_ignore_ascii_case(word));
            exact.or_else(|| alike.next().filter(|_| alike.next().is_none())).map(|it| it as u16)
        };
        let (name, is_undone) =
            word.strip_suffix(PRIMES).map_or((word, false), |name| (name, true));
        let letter = find(name)?;
        // Most moves are found here, with no permutations to compare.
        let is_it = |step: &Step| {
            (self.action(*step).letter, self.action(*step).is_inverse) == (letter, is_undone)
        };
        self.steps().find(is_it).or_else(|| self.step_of(letter, is_undone))
    }

    fn slide_named(&self, board: &Board, word: &str) -> Result<Attempt, InputError> {
        let (name, cell) = word.split_once('@').map_or((word, None), |it| (it.0, Some(it.1)));
        let label = self.goal.vocabulary().find(name).and_then(|it| u8::try_from(it).ok());
        let Some(label) = label.filter(|&label| label != BLANK) else {
            return Err(InputError::about(word, "is not a tile")
                .with_help("a move is the label of the tile that slides"));
        };
        let is_there = |at: usize| cell.is_none_or(|cell| cell.parse() == Ok(at));
        let fits = |step: &Step| matches!(self.tile(board, *step), (it, at) if it == label && is_there(at));
        match self.moves(board).filter(fits).collect::<Vec<_>>()[..] {
            [] => Ok(Err(format!("{} is not next to the blank", excerpt(word)))),
            [step] => Ok(Ok(step)),
            [a, b, ..] => {
                let help = format!(
                    "add its cell, as in {} or {}",
                    self.name(board, a),
                    self.name(board, b)
                );
                Err(InputError::about(word, "could be either of two tiles").with_help(help))
            }
        }
    }

    /// The step of `word` and how often it is made: `R`, `R'`, `R2` or `R^2`.
    fn repeated_step(&self, word: &str) -> Option<(Step, u8)> {
        let repeated = || {
            let (name, times) =
                word.split_once('^').or_else(|| word.split_at_checked(word.len() - 1))?;
            self.named_step(name).zip(times.parse().ok().filter(|&times| times > 1))
        };
        self.named_step(word).map(|step| (step, 1)).or_else(repeated)
    }

    /// The steps of `word`: those of one move, or of several if all names are letters and run together.
    fn named_steps(&self, word: &str) -> Option<Vec<Step>> {
        let are_short = self.names.iter().all(|name| name.chars().count() == 1);
        let is_start = |c: char| c.is_alphabetic() || self.names.iter().any(|it| it.starts_with(c));
        let starts = word.char_indices().filter(|it| it.0 == 0 || are_short && is_start(it.1));
        let bounds: Vec<_> = starts.map(|it| it.0).chain([word.len()]).collect();
        let runs = bounds.windows(2).map(|it| self.repeated_step(&word[it[0]..it[1]]));
        let runs = runs.collect::<Option<Vec<_>>>()?.into_iter();
        Some(runs.flat_map(|(step, times)| std::iter::repeat_n(step, times.into())).collect())
    }

    fn unknown(&self, word: &str) -> InputError {
        let names: Vec<_> =
            self.steps().map(|step| self.name(self.goal(), step).to_string()).collect();
        let help = format!("the moves are {}", excerpt_up_to(200, &names.join(" ")));
        InputError::about(word, "is not a move").with_help(help)
    }

    /// Plays the moves in `text` from `start`, and calls `made` with each. They are split by spaces,
    /// commas or lines.
    pub fn play(
        &self,
        start: &Board,
        text: &str,
        mut made: impl FnMut(Step),
    ) -> Result<Replay<Board>, InputError> {
        let mut replay = Replay::new(start.clone(), 0, false, None);
        for word in move_words(text, ",;") {
            let attempt = match self.has_blank() {
                true => {
                    self.slide_named(&replay.position, word).map(|it| it.map(|step| vec![step]))
                }
                false => self.named_steps(word).map(Ok).ok_or_else(|| self.unknown(word)),
            };
            // The words after an illegal move are still read, so that a slip is reported as one.
            match attempt.map_err(|error| error.located_in(text))? {
                _ if replay.illegal.is_some() => {}
                Err(reason) => replay.illegal = Some(IllegalMove::new(replay.length + 1, reason)),
                Ok(steps) => steps.into_iter().for_each(|step| {
                    replay.position = self.apply(&replay.position, step);
                    replay.length += 1;
                    made(step);
                }),
            }
        }
        Ok(Replay { has_arrived: self.is_goal(&replay.position), ..replay })
    }
}
