//! The layer that all puzzles share: commands, undo, restart and help.

use std::collections::VecDeque;
use std::time::Duration;

use puzzle_toolkit_core::Budget;

use super::game::{Action, Change, Game, Reply};
use crate::failure::Failure;

/// Undo goes back this far.
const HISTORY: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Act(Action),
    /// Plays a solution to its end.
    Solve,
    Undo,
    Restart,
    Board,
    Help,
    Quit,
}

/// A command's word, its key or short form, and what it does.
pub(super) struct Word {
    pub(super) name: &'static str,
    pub(super) key: char,
    meaning: &'static str,
    command: Command,
    /// The value of [`Game::SLIDES`] that it needs, if any.
    slides: Option<bool>,
}

const fn word(
    name: &'static str,
    key: char,
    meaning: &'static str,
    command: Command,
    slides: Option<bool>,
) -> Word {
    Word { name, key, meaning, command, slides }
}

static WORDS: [Word; 10] = [
    word("hint", 'h', "suggest a move", Command::Act(Action::Hint), None),
    word("count", 'c', "tell how many codes still fit", Command::Act(Action::Count), Some(false)),
    word("move", 'm', "make the suggested move", Command::Act(Action::Advance), Some(true)),
    word("solve", 's', "play a solution, move by move", Command::Solve, Some(true)),
    word("undo", 'u', "take back a move", Command::Undo, None),
    word("restart", 'r', "begin this game again", Command::Restart, None),
    word("new", 'n', "begin a new game", Command::Act(Action::New), None),
    word("board", 'b', "show the board", Command::Board, None),
    word("help", '?', "show this", Command::Help, None),
    word("quit", 'q', "leave", Command::Quit, None),
];

/// The commands of a game. A screen always shows the board.
pub(super) fn words<G: Game>(has_screen: bool) -> impl Iterator<Item = &'static Word> {
    let applies = |word: &&Word| word.slides.is_none_or(|slides| slides == G::SLIDES);
    WORDS.iter().filter(applies).filter(move |word| !has_screen || word.command != Command::Board)
}

pub(super) fn command_of_key<G: Game>(key: char) -> Option<Command> {
    words::<G>(true)
        .find(|word| word.key == key.to_ascii_lowercase())
        .map(|word| word.command.clone())
}

/// The limits on each piece of work.
#[derive(Clone)]
pub(super) struct Allowance {
    pub(super) budget: Budget,
    pub(super) time: Duration,
}

impl Allowance {
    pub(super) fn start(&self) -> Budget {
        self.budget.clone().with_time_limit(self.time)
    }
}

/// Work on a copy of the game, which any thread may do.
pub(super) struct Job<G> {
    game: G,
    action: Action,
}

pub(super) type Finished<G> = Result<(G, Reply), Failure>;

impl<G: Game> Job<G> {
    pub(super) fn run(mut self, budget: &Budget) -> Finished<G> {
        self.game.act(self.action, budget).map(|reply| (self.game, reply))
    }
}

pub(super) struct Session<G> {
    pub(super) game: G,
    first: G,
    history: VecDeque<G>,
    pub(super) message: String,
    /// Whether a solution is being played.
    pub(super) is_solving: bool,
    /// Whether the computer has had its turn since the last change.
    has_thought: bool,
}

impl<G: Game> Session<G> {
    pub(super) fn new(game: G) -> Self {
        let (first, history, message) = (game.clone(), VecDeque::new(), String::new());
        Self { game, first, history, message, is_solving: false, has_thought: false }
    }

    /// What a typed line means. A move wins over a command, unless a slash comes first.
    pub(super) fn interpret(&self, line: &str) -> Command {
        let line = line.trim();
        let name = line.strip_prefix('/').unwrap_or(line).to_lowercase();
        let named = words::<G>(false).find(|word| word.name == name || name.chars().eq([word.key]));
        match named {
            Some(word) if line.starts_with('/') || !self.game.is_move(line) => word.command.clone(),
            _ => Command::Act(Action::Enter(line.to_owned())),
        }
    }

    /// Does what is quick, and returns what may not be. Showing and leaving are the front end's.
    pub(super) fn obey(&mut self, command: Command) -> Option<Job<G>> {
        self.is_solving = command == Command::Solve;
        self.message.clear();
        match command {
            Command::Act(action) => return Some(self.job(action)),
            Command::Solve => return Some(self.job(Action::Advance)),
            Command::Undo => match self.history.pop_back() {
                Some(earlier) => self.go_back_to(earlier, "Undone."),
                None => self.message = "There is nothing to undo.".to_owned(),
            },
            Command::Restart => {
                self.remember();
                self.go_back_to(self.first.clone(), "Back at the start.");
            }
            Command::Board | Command::Help | Command::Quit => {}
        }
        None
    }

    fn go_back_to(&mut self, game: G, message: &str) {
        (self.game, self.message, self.has_thought) = (game, message.to_owned(), false);
    }

    fn remember(&mut self) {
        self.history.drain(..(self.history.len() + 1).saturating_sub(HISTORY));
        self.history.push_back(self.game.clone());
    }

    fn job(&self, action: Action) -> Job<G> {
        Job { game: self.game.clone(), action }
    }

    /// The computer's turn, if it is due. One that failed is not tried again unasked.
    pub(super) fn computers_turn(&mut self) -> Option<Job<G>> {
        let is_due = !std::mem::replace(&mut self.has_thought, true) && self.game.must_think();
        is_due.then(|| self.job(Action::Think))
    }

    /// Takes in the result of a job, and tells what it changed.
    pub(super) fn finish(&mut self, finished: Finished<G>) -> Change {
        let (game, Reply { change, message }) = finished.unwrap_or_else(|failure| {
            (
                self.game.clone(),
                Reply { change: Change::None, message: sentence(&failure.summary()) },
            )
        });
        match change {
            Change::None => self.is_solving = false,
            Change::Move => self.remember(),
            Change::NewGame => (self.first, self.history) = (game.clone(), VecDeque::new()),
        }
        self.has_thought &= change == Change::None;
        self.game = game;
        if !message.is_empty() {
            self.message = [self.message.as_str(), &message].join(" ").trim_start().to_owned();
        }
        change
    }

    pub(super) fn help(&self, has_screen: bool) -> String {
        let line = |word: &Word| format!("  {}  {:8} {}\n", word.key, word.name, word.meaning);
        let commands: String = words::<G>(has_screen).map(line).collect();
        let how = match has_screen && G::SLIDES {
            true => "Keys:",
            false => "Type a command or its letter, then Enter (/quit, if it spells a move too):",
        };
        let escape =
            if has_screen { "Esc stops the computer's work. Ctrl-C leaves at once.\n" } else { "" };
        format!("{}\n\n{how}\n{commands}{escape}", self.game.instructions(has_screen))
    }
}

fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain((!clause.ends_with(['.', '?'])).then_some('.')).collect()
}
