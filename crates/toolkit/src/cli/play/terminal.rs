//! The event loop. Work runs on another thread, so the screen never freezes.

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyModifiers,
};
use ratatui::crossterm::execute;

use super::allowance::Allowance;
use super::screen::Screen;
use crate::Error;
use crate::cli::failure::Failure;
use crate::core::Stop;
use crate::play::{Command, Finished, Job, Session};

/// The maximum time between checks of the keys, the work and the interrupt flag.
const TICK: Duration = Duration::from_millis(40);
/// The stack of a main thread on Linux, which the searches assume.
const STACK_BYTES: usize = 8 << 20;

/// Plays until the player leaves. `ratatui` restores the terminal after a panic.
pub(super) fn play(session: &mut Session, allowance: &Allowance) -> Result<(), Failure> {
    let has_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let terminal = ratatui::try_init().map_err(|error| {
        Error::input(format!("cannot use the terminal: {error}")).with_advice("try --plain")
    });
    let outcome = terminal.map_err(Failure::from).and_then(|terminal| {
        let screen = Screen::new(session, has_colour);
        // Where moves are typed, the mouse is better left to select text.
        let _mouse = screen.has_keys.then(Mouse::capture).transpose()?;
        Console { terminal, screen, allowance, events: VecDeque::new() }.run()
    });
    // If the terminal is gone, there is nothing to restore.
    let _ = ratatui::try_restore();
    outcome
}

/// The terminal reports the mouse until this is dropped.
struct Mouse;

impl Mouse {
    fn capture() -> io::Result<Self> {
        execute!(io::stdout(), EnableMouseCapture).map(|()| Self)
    }
}

impl Drop for Mouse {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
    }
}

/// A job on its own thread, which is told to stop when this is dropped.
struct Worker {
    result: Receiver<Finished>,
    cancel: Arc<AtomicBool>,
}

impl Worker {
    fn start(job: Job, allowance: &Allowance) -> Result<Self, Failure> {
        let (cancel, (sender, result)) = (Arc::new(AtomicBool::new(false)), mpsc::channel());
        let budget = allowance.start().with_cancel_flag(Arc::clone(&cancel));
        let thread = thread::Builder::new().stack_size(STACK_BYTES);
        let started = thread.spawn(move || _ = sender.send(job.run(&budget)));
        started.map_err(|error| Error::input(format!("cannot start a thread: {error}")))?;
        Ok(Self { result, cancel })
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.cancel.store(true, Relaxed);
    }
}

struct Console<'a> {
    terminal: DefaultTerminal,
    screen: Screen<'a>,
    allowance: &'a Allowance,
    /// Not yet obeyed.
    events: VecDeque<Event>,
}

impl Console<'_> {
    fn run(&mut self) -> Result<(), Failure> {
        let mut last_move = Instant::now();
        loop {
            if let Some(job) = self.screen.session.computers_turn() {
                self.work(job)?;
            }
            let command = match self.events.pop_front() {
                Some(Event::Mouse(mouse)) => self.screen.point(mouse),
                Some(event) => event.as_key_press_event().and_then(|key| self.screen.press(key)),
                None if self.screen.session.is_solving()
                    && last_move.elapsed() >= self.screen.pace() =>
                {
                    Some(Command::Solve)
                }
                None => self.draw_and_listen(TICK).map(|()| None)?,
            };
            match command {
                Some(Command::Quit) => return Ok(()),
                Some(command) => {
                    self.screen.session.obey(command).map(|job| self.work(job)).transpose()?;
                    last_move = Instant::now();
                }
                None => {}
            }
        }
    }

    /// Keys are queued, except those that cancel the work.
    fn work(&mut self, job: Job) -> Result<(), Failure> {
        let (worker, start) = (Worker::start(job, self.allowance)?, Instant::now());
        let has_keys = self.screen.has_keys;
        let abandons = |event: &Event| {
            let key = event.as_key_press_event().map(|key| key.code);
            key == Some(KeyCode::Esc) || (has_keys && key == Some(KeyCode::Char('q')))
        };
        let finished = loop {
            match worker.result.recv_timeout(TICK) {
                Ok(finished) => break finished,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Error::input("the calculation stopped unexpectedly").into());
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            let spinner = ['|', '/', '-', '\\'][(start.elapsed().as_millis() / 150 % 4) as usize];
            let seconds = start.elapsed().as_secs();
            self.screen.activity = Some(format!("Thinking {spinner} {seconds} s (Esc stops it)"));
            self.draw_and_listen(Duration::ZERO)?;
            if let Some(at) = self.events.iter().position(abandons) {
                self.events.drain(..at);
                break Error::input("stopped").into();
            }
        };
        self.screen.activity = None;
        self.screen.session.finish(finished);
        Ok(())
    }

    fn draw_and_listen(&mut self, mut patience: Duration) -> Result<(), Failure> {
        self.terminal.draw(|frame| self.screen.render(frame))?;
        while event::poll(std::mem::take(&mut patience))? {
            match event::read()? {
                Event::Key(key)
                    if key.code == KeyCode::Char('c') && key.modifiers == KeyModifiers::CONTROL =>
                {
                    return Err(Stop::Cancelled.into());
                }
                event => self.events.push_back(event),
            }
        }
        Ok(self.allowance.budget.check()?)
    }
}
