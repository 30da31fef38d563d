//! Finding a config by its name or path, and `toolkit config`.

use std::path::{Path, PathBuf};

use puzzle_toolkit_core::config::Header;
use puzzle_toolkit_core::{limits, text};
use serde_json::json;

use crate::failure::{Failure, Outcome};
use crate::input::{Expected, Input};
use crate::report::{OutputArgs, Report};
use crate::{blocks, contest, fifteen, mastermind};

/// The files of `configs/`: name and text.
const PRESETS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/presets.rs"));

pub(crate) const PUZZLES: &[&str] = &["mastermind", "fifteen", "blocks"];

const CONFIG: Expected = Expected { prompt: "a config in TOML", limit_bytes: limits::CONFIG_BYTES };

/// The text of a preset or a file. A preset wins, so a stray file cannot change what a name means.
pub(crate) fn load(name: &Path) -> Result<Input, Failure> {
    if let Some(&(name, text)) = PRESETS.iter().find(|preset| Path::new(preset.0) == name) {
        return Ok(Input::new(name, text.to_owned()));
    }
    if name.exists() || crate::input::is_standard_input(name) {
        return Input::read(name, CONFIG);
    }
    let name = name.display().to_string();
    let help = match text::nearest(&name, PRESETS.iter().map(|preset| preset.0)) {
        Some(meant) => format!("did you mean the preset `{meant}`?"),
        None => "`toolkit config list` shows the presets".to_owned(),
    };
    Err(Failure::usage(format!("`{name}` is neither a preset nor a file")).with_help(help))
}

#[derive(clap::Subcommand)]
#[command(after_help = "Example:\n  toolkit config show classic > mine.toml")]
pub(crate) enum Command {
    /// List the presets
    #[command(after_help = "Example:\n  toolkit config list")]
    List {
        #[command(flatten)]
        output: OutputArgs,
    },
    /// Print a config, to read it or to start your own from it
    #[command(after_help = "Example:\n  toolkit config show classic > mine.toml")]
    Show {
        /// A preset or a TOML file
        #[arg(value_name = "NAME|PATH")]
        name: PathBuf,
        #[command(flatten)]
        output: OutputArgs,
    },
    /// Check configs, and say what is wrong with them
    #[command(after_help = "Example:\n  toolkit config check mine.toml")]
    Check {
        /// TOML files or presets [default: standard input]
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        output: OutputArgs,
    },
}

impl Command {
    pub(crate) fn run(self) -> Outcome {
        match self {
            Self::List { output } => Report::run(&output, list),
            Self::Show { name, output } => Report::run(&output, |report| show(report, &name)),
            Self::Check { files, output } => {
                Report::run(&output, |report| report.each_path(&files, check))
            }
        }
    }
}

fn list(report: &mut Report) -> Result<(), Failure> {
    let width = PRESETS.iter().map(|preset| preset.0.len()).max().unwrap_or(0);
    for (name, text) in PRESETS {
        let Header { puzzle, title, .. } = Header::read(text, PUZZLES)?;
        if report.is_json() {
            report.object(json!({ "name": name, "puzzle": puzzle, "title": title }))?;
        } else {
            report
                .line(format_args!("{name:width$}  {puzzle:10}  {}", title.unwrap_or_default()))?;
        }
    }
    Ok(())
}

fn show(report: &mut Report, name: &Path) -> Result<(), Failure> {
    let Input { name, text, .. } = load(name)?;
    if report.is_json() {
        return Ok(report.object(json!({ "name": name, "text": text }))?);
    }
    Ok(report.lines(&text)?)
}

fn check(report: &mut Report, path: &Path) -> Result<(), Failure> {
    let config = load(path)?;
    let puzzle = config.parse(|text| Header::read(text, PUZZLES))?.puzzle;
    let summary = config.parse(match puzzle.as_str() {
        "mastermind" => mastermind::describe_config,
        "fifteen" => fifteen::describe_config,
        _ => blocks::describe_config,
    })?;
    config.parse(contest::check_config)?;
    if report.is_json() {
        return Ok(report.object(json!({ "valid": true, "puzzle": puzzle }))?);
    }
    Ok(report.line(format_args!("valid: {puzzle}, {summary}"))?)
}
