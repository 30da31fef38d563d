//! `toolkit fifteen tables`, and where the tables are kept.

use std::io;
use std::path::PathBuf;

use etcetera::BaseStrategy;
use puzzle_toolkit_fifteen::{CachedTables, Size, Solver, TableCache};
use serde_json::json;

use super::RuleArgs;
use crate::failure::{Failure, Outcome};
use crate::files::unwritable;
use crate::limits::LimitArgs;
use crate::report::{OutputArgs, Report};

/// Build, list and clear the tables that speed up shortest solutions
#[derive(clap::Subcommand)]
#[command(after_help = "Example:\n  toolkit fifteen tables build --size 4x4\n\n\
    Tables are kept in $TOOLKIT_CACHE_DIR, or else in the platform's cache folder.")]
pub(crate) enum Command {
    /// Build and keep the strongest tables for a size (4x4 by default) and goal
    #[command(after_help = "Example:\n  toolkit fifteen tables build --size 4x4")]
    Build {
        #[command(flatten)]
        rules: RuleArgs,
        #[command(flatten)]
        output: OutputArgs,
        #[command(flatten)]
        limits: LimitArgs,
    },
    /// List the tables that are kept
    #[command(after_help = "Example:\n  toolkit fifteen tables list")]
    List(Selection),
    /// Remove tables; they are built again when needed
    #[command(after_help = "Example:\n  toolkit fifteen tables clear --size 4x4")]
    Clear(Selection),
}

#[derive(clap::Args)]
pub(crate) struct Selection {
    /// Only the tables for this size
    #[arg(long, value_name = "ROWSxCOLS")]
    size: Option<Size>,
    #[command(flatten)]
    output: OutputArgs,
}

impl Command {
    pub(crate) fn run(self) -> Outcome {
        match self {
            Self::Build { rules, output, limits } => Report::run(&output, |report| {
                let (budget, puzzle, cache) = (limits.budget()?, rules.puzzle()?, cache()?);
                let built = cache.build(&puzzle, &budget)?;
                let files = built.map_err(|error| unwritable(cache.folder(), &error))?;
                if files.is_empty() {
                    return Err(Failure::usage(format!(
                        "there are no tables for {}",
                        puzzle.size()
                    ))
                    .with_help(
                        "they serve boards from 2x2 up to 25 cells; others are solved without",
                    ));
                }
                Ok(print(report, &files)?)
            }),
            Self::List(selection) => selection.run(TableCache::list),
            Self::Clear(selection) => selection.run(TableCache::clear),
        }
    }
}

impl Selection {
    fn run(
        self,
        action: fn(&TableCache, Option<Size>) -> io::Result<Vec<CachedTables>>,
    ) -> Outcome {
        Report::run(&self.output, |report| {
            let cache = cache()?;
            let folder = cache.folder().display().to_string();
            let unusable =
                |error| Failure::usage(format!("cannot be used: {error}")).in_file(&folder, "");
            let files = action(&cache, self.size).map_err(unusable)?;
            if files.is_empty() {
                report.note(format_args!("no such tables in {folder}"))?;
            }
            Ok(print(report, &files)?)
        })
    }
}

fn print(report: &mut Report, files: &[CachedTables]) -> io::Result<()> {
    files.iter().try_for_each(|CachedTables { path, size, bytes, .. }| {
        let path = path.display().to_string();
        if report.is_json() {
            return report
                .object(json!({ "size": size.to_string(), "bytes": bytes, "path": path }));
        }
        report.line(format_args!("{size} {:6.1} MB  {path}", *bytes as f64 / 1e6))
    })
}

fn cache() -> Result<TableCache, Failure> {
    let chosen = std::env::var_os("TOOLKIT_CACHE_DIR").filter(|folder| !folder.is_empty());
    let usual = || {
        Some(
            etcetera::base_strategy::choose_native_strategy()
                .ok()?
                .cache_dir()
                .join("puzzle-toolkit"),
        )
    };
    let unknown = || {
        Failure::usage("there is no folder for tables").with_help("name one in TOOLKIT_CACHE_DIR")
    };
    chosen.map(PathBuf::from).or_else(usual).map(TableCache::new).ok_or_else(unknown)
}

/// A solver that keeps its tables in the cache, if there is one.
pub(crate) fn solver() -> Solver {
    cache().map_or_else(|_| Solver::new(), Solver::with_cache)
}
