//! Play in plain lines, for scripts and screen readers.

use std::io::{self, IsTerminal, Read, Write};

use puzzle_toolkit_core::{Stop, text};
use ratatui::crossterm::terminal;

use super::game::{Change, Game};
use super::session::{Allowance, Command, Job, Session};
use crate::failure::Failure;

const LINE_BYTES: usize = 1 << 20;

/// Plays until the input ends or says `quit`.
pub(super) fn play<G: Game>(
    session: &mut Session<G>,
    allowance: &Allowance,
) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    let game = &session.game;
    writeln!(out, "{}\n{}\nType help for the commands.", game.title(), game.instructions(false))?;
    show_board(&mut out, game)?;
    loop {
        if let Some(job) = session.computers_turn() {
            work(&mut out, session, job, allowance)?;
        }
        writeln!(out, "{}", session.game.prompt())?;
        out.flush()?;
        let Some(line) = read_move(session.game.is_secret())? else { return Ok(()) };
        match session.interpret(&line) {
            Command::Quit => return Ok(()),
            Command::Help => write!(out, "{}", session.help(false))?,
            Command::Board => show_board(&mut out, &session.game)?,
            command => match session.obey(command) {
                Some(job) => work(&mut out, session, job, allowance)?,
                None => {
                    writeln!(out, "{}", std::mem::take(&mut session.message))?;
                    show_board(&mut out, &session.game)?;
                }
            },
        }
        while session.is_solving
            && !session.game.is_over()
            && let Some(job) = session.obey(Command::Solve)
        {
            work(&mut out, session, job, allowance)?;
        }
    }
}

fn work<G: Game>(
    out: &mut impl Write,
    session: &mut Session<G>,
    job: Job<G>,
    allowance: &Allowance,
) -> Result<(), Failure> {
    let was_thinking = session.game.must_think();
    let change = session.finish(job.run(&allowance.start()));
    allowance.budget.check()?;
    if !session.message.is_empty() {
        writeln!(out, "{}", std::mem::take(&mut session.message))?;
    }
    let is_reviewed = was_thinking && change == Change::None && session.game.is_over();
    if change == Change::NewGame || (change == Change::Move && G::SLIDES) || is_reviewed {
        show_board(out, &session.game)?;
    }
    Ok(())
}

fn show_board(out: &mut impl Write, game: &impl Game) -> io::Result<()> {
    writeln!(out, "{}{}", game.describe(), game.status())
}

/// The next line that is not empty, or `None` at the end of the input.
fn read_move(is_secret: bool) -> Result<Option<String>, Failure> {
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

fn unreadable(error: io::Error) -> Failure {
    Failure::usage(format!("cannot read the input: {error}"))
}

/// A terminal that `is_raw` shows nothing, but leaves its control keys to us.
fn read_line(is_raw: bool) -> Result<Option<String>, Failure> {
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
                return Err(Failure::usage(
                    "a line of the input is longer than the limit of 1 MiB",
                ));
            }
            byte => line.push(if is_raw { byte.max(b' ') } else { byte }),
        }
    }
    let line = text::decode(line);
    let line = line.map_err(|error| Failure::usage(error.cause()).in_file("standard input", ""))?;
    Ok(Some(line).filter(|line| !line.trim().is_empty()))
}
