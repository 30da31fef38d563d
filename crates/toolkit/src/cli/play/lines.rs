//! Play in plain lines, for scripts and screen readers.

use std::io::{self, IsTerminal, Read, Write};

use ratatui::crossterm::terminal;

use super::allowance::Allowance;
use super::help;
use crate::Error;
use crate::cli::failure::{Failure, worded};
use crate::core::{Stop, text};
use crate::play::{Board, Change, Command, Job, Session};

const LINE_BYTES: usize = 1 << 20;

/// Plays until the input ends or says `quit`.
pub(super) fn play(session: &mut Session, allowance: &Allowance) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "{}\n{}\nType help for the commands.",
        session.view().title,
        session.instructions(false)
    )?;
    show_board(&mut out, session)?;
    loop {
        if let Some(job) = session.computers_turn() {
            work(&mut out, session, job, allowance)?;
            // That was the review.
            if session.view().is_over {
                show_board(&mut out, session)?;
            }
        }
        let view = session.view();
        writeln!(out, "{}", view.prompt)?;
        out.flush()?;
        let Some(line) = read_move(view.is_secret)? else { return Ok(()) };
        match session.interpret(&line) {
            Command::Quit => return Ok(()),
            Command::Help => write!(out, "{}", help::text(session, false))?,
            Command::Board => show_board(&mut out, session)?,
            command => match session.obey(command) {
                Some(job) => work(&mut out, session, job, allowance)?,
                None => {
                    writeln!(out, "{}", worded(&session.take_message()))?;
                    show_board(&mut out, session)?;
                }
            },
        }
        while session.is_solving()
            && let Some(job) = session.obey(Command::Solve)
        {
            work(&mut out, session, job, allowance)?;
        }
    }
}

fn work(
    out: &mut impl Write,
    session: &mut Session,
    job: Job,
    allowance: &Allowance,
) -> Result<(), Failure> {
    let change = session.finish(job.run(&allowance.start()));
    allowance.budget.check()?;
    let message = worded(&session.take_message());
    if !message.is_empty() {
        writeln!(out, "{message}")?;
    }
    // A row of pegs is told in the message.
    if change == Change::NewGame
        || (change == Change::Move && matches!(session.view().board, Board::Grid(_)))
    {
        show_board(out, session)?;
    }
    Ok(())
}

fn show_board(out: &mut impl Write, session: &Session) -> io::Result<()> {
    writeln!(out, "{}{}", session.describe(), session.view().status)
}

/// The next line that is not empty, or `None` at the end of the input.
fn read_move(is_secret: bool) -> Result<Option<String>, Error> {
    let is_unseen = is_secret && io::stdin().is_terminal();
    if is_unseen {
        terminal::enable_raw_mode().map_err(unreadable)?;
    }
    let line = read_line(is_unseen);
    if is_unseen {
        terminal::disable_raw_mode().map_err(unreadable)?;
    }
    line
}

fn unreadable(error: io::Error) -> Error {
    Error::input(format!("cannot read the input: {error}"))
}

/// A terminal that `is_raw` shows nothing, but leaves its control keys to us.
fn read_line(is_raw: bool) -> Result<Option<String>, Error> {
    const CTRL_C: u8 = 3;
    const CTRL_D: u8 = 4;
    let mut line = Vec::new();
    for byte in io::stdin().lock().bytes() {
        match byte.map_err(unreadable)? {
            b'\n' | b'\r' if line.trim_ascii().is_empty() => line.clear(),
            b'\n' | b'\r' => break,
            CTRL_C if is_raw => return Err(Stop::Cancelled.into()),
            CTRL_D if is_raw => return Ok(None),
            // Backspace takes all the bytes of a character.
            8 | 127 if is_raw => while line.pop().is_some_and(|byte| byte & 0xc0 == 0x80) {},
            _ if line.len() == LINE_BYTES => {
                return Err(Error::input("a line of the input is longer than the limit of 1 MiB"));
            }
            byte => line.push(if is_raw { byte.max(b' ') } else { byte }),
        }
    }
    let line = text::decode(line);
    let line = line.map_err(|error| Error::input(error.cause()).named("standard input"))?;
    Ok(Some(line).filter(|line| !line.trim().is_empty()))
}
