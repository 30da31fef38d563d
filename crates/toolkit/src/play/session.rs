//! The layer that all games share: commands, undo and restart.

use std::collections::VecDeque;
use std::sync::Arc;

use puzzle_toolkit_core::{Advice, Budget};

use super::command::{Command, WORDS, Word};
use super::game::{Change, Game, Reply};
use super::view::View;
use crate::error::Error;

/// Undo goes back this far.
const HISTORY: usize = 2000;

/// A game in progress, with its history.
///
/// [`run`](Self::run) does a command at once. A front end that must not freeze calls
/// [`obey`](Self::obey) and [`computers_turn`](Self::computers_turn), runs their jobs elsewhere, and
/// hands the results to [`finish`](Self::finish).
#[derive(Clone)]
pub struct Session {
    game: Arc<dyn Game>,
    first: Arc<dyn Game>,
    history: VecDeque<Arc<dyn Game>>,
    /// A line for each move of this game, and none for each restart.
    lines: Vec<Option<String>>,
    message: Advice,
    is_solving: bool,
    /// Whether the computer has had its turn since the last change.
    has_thought: bool,
}

/// Work on a copy of the game, which any thread may do.
pub struct Job {
    game: Box<dyn Game>,
    /// None for the computer's turn.
    command: Option<Command>,
}

/// The result of a [`Job`]. An error converts into one, for a job that was abandoned.
pub struct Finished(Result<(Box<dyn Game>, Reply), Error>);

impl From<Error> for Finished {
    fn from(error: Error) -> Self {
        Self(Err(error))
    }
}

impl Job {
    /// Does the work.
    pub fn run(mut self, budget: &Budget) -> Finished {
        let reply = match self.command {
            Some(command) => self.game.act(command, budget),
            None => self.game.think(budget),
        };
        Finished(reply.map(|reply| (self.game, reply)))
    }
}

impl Session {
    pub(super) fn new(game: impl Game + 'static) -> Self {
        let game: Arc<dyn Game> = Arc::new(game);
        let (first, (history, lines, message)) = (game.clone(), Default::default());
        Self { game, first, history, lines, message, is_solving: false, has_thought: false }
    }

    /// The game as it stands.
    pub fn view(&self) -> View {
        self.game.view()
    }

    /// The board in plain text, with a last line break unless it is empty.
    pub fn describe(&self) -> String {
        self.game.describe()
    }

    /// The aim, and how to make a move with the arrow keys or else by typing.
    pub fn instructions(&self, has_keys: bool) -> String {
        self.game.instructions(has_keys)
    }

    /// What there is to say of the last command. It may be empty.
    pub fn message(&self) -> &Advice {
        &self.message
    }

    /// The same, which is then said no more.
    pub fn take_message(&mut self) -> Advice {
        std::mem::take(&mut self.message)
    }

    /// The games played so far, as a file that can be read back. Only Mastermind has one, once a guess is played.
    pub fn record(&self) -> Option<String> {
        self.game.record()
    }

    /// The moves that have not been undone, as lines. Entering them at the start of this game leads back here.
    pub fn transcript(&self) -> Vec<&str> {
        let latest = self.lines.rsplit(Option::is_none).next().unwrap_or_default();
        latest.iter().flatten().map(String::as_str).collect()
    }

    /// Whether a solution is being played, so that [`Command::Solve`] should be sent again.
    pub fn is_solving(&self) -> bool {
        self.is_solving
    }

    /// Stops playing a solution.
    pub fn pause(&mut self) {
        self.is_solving = false;
    }

    /// The commands of this game that have words.
    pub fn words(&self) -> impl Iterator<Item = &'static Word> {
        WORDS.iter().filter(|word| self.game.knows(&word.command))
    }

    /// What a typed line means. A move wins over a command, unless a slash comes first.
    pub fn interpret(&self, line: &str) -> Command {
        let line = line.trim();
        let name = line.strip_prefix('/').unwrap_or(line).to_lowercase();
        match self.words().find(|word| word.name == name || name.chars().eq([word.key])) {
            Some(word) if line.starts_with('/') || !self.game.is_move(line) => word.command.clone(),
            _ => Command::Enter(line.to_owned()),
        }
    }

    /// Does `command` and then the computer's turn, and returns what the command changed.
    pub fn run(&mut self, command: Command, budget: &Budget) -> Change {
        let change = self.obey(command).map_or(Change::None, |job| self.finish(job.run(budget)));
        if let Some(job) = self.computers_turn() {
            self.finish(job.run(budget));
        }
        change
    }

    /// Does a quick command at once, and returns a slow one as a job. The front end handles help and quit.
    pub fn obey(&mut self, command: Command) -> Option<Job> {
        (self.is_solving, self.message) = (command == Command::Solve, Advice::default());
        match command {
            Command::Undo => match self.history.pop_back() {
                Some(earlier) => {
                    self.lines.pop();
                    self.go_back_to(earlier, "Undone.");
                }
                None => self.message = "There is nothing to undo.".into(),
            },
            Command::Restart => {
                self.remember(None);
                self.go_back_to(self.first.clone(), "Back at the start.");
            }
            Command::Board | Command::Help | Command::Quit => {}
            command => return Some(Job { game: self.game.copy(), command: Some(command) }),
        }
        None
    }

    fn go_back_to(&mut self, game: Arc<dyn Game>, message: &str) {
        (self.game, self.message, self.has_thought) = (game, message.into(), false);
    }

    fn remember(&mut self, line: Option<String>) {
        self.lines.push(line);
        self.history.drain(..(self.history.len() + 1).saturating_sub(HISTORY));
        self.history.push_back(self.game.clone());
    }

    /// The computer's move, if it is its turn. One that failed is not tried again unasked.
    pub fn computers_turn(&mut self) -> Option<Job> {
        let is_due = !std::mem::replace(&mut self.has_thought, true) && self.game.must_think();
        is_due.then(|| Job { game: self.game.copy(), command: None })
    }

    /// Takes in the result of a job, and returns what it changed. A failure becomes the message.
    pub fn finish(&mut self, Finished(result): Finished) -> Change {
        let (game, change, message, line) = match result {
            Ok((game, reply)) => (game.into(), reply.change, reply.message.into(), reply.line),
            Err(error) => (self.game.clone(), Change::None, sentence(&error), None),
        };
        match change {
            Change::None => {}
            Change::Move => self.remember(line),
            Change::NewGame => {
                (self.first, (self.history, self.lines)) = (Arc::clone(&game), Default::default());
            }
        }
        self.has_thought &= change == Change::None;
        self.is_solving = self.is_solving && change != Change::None && !game.view().is_over;
        self.game = game;
        let is_second = !self.message.as_str().is_empty() && !message.as_str().is_empty();
        self.message = self.take_message() + if is_second { " " } else { "" } + message;
        change
    }
}

/// What a player types is one line, so its number is left out.
fn sentence(error: &Error) -> Advice {
    let mut letters = error.cause().chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    let cause = Advice::from(first.chain(letters).collect::<String>());
    let clause =
        error.advice().into_iter().fold(cause, |cause, advice| cause + "; " + advice.clone());
    let stop = if clause.as_str().ends_with(['.', '?']) { "" } else { "." };
    clause + stop
}
