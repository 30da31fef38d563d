//! `toolkit fifteen tables`.

use crate::cli::failure::Exit;
use crate::cli::host::{host, table_cache};
use crate::cli::report::{JobArgs, OutputArgs};
use crate::fifteen::{RuleOptions, Size, StoredTables, TableCache, clear_tables, list_tables};
use crate::options::Configurable;
use crate::{Error, Tiles};

/// Manage the cache of pattern databases (tables), which speed up the search for shortest solutions
#[derive(clap::Subcommand)]
#[command(after_help = "Example:\n  toolkit fifteen tables build --size 4x4\n\n\
    Tables are cached in $TOOLKIT_CACHE_DIR if it is set, otherwise in the platform's cache folder.")]
pub(in crate::cli) enum Command {
    /// Build and cache the largest tables for a board size (4x4 by default) and goal
    #[command(after_help = "Example:\n  toolkit fifteen tables build --size 4x4")]
    Build {
        #[command(flatten)]
        rules: RuleOptions,
        #[command(flatten)]
        job: JobArgs,
    },
    /// List the cached tables
    #[command(after_help = "Example:\n  toolkit fifteen tables list")]
    List(Selection),
    /// Delete cached tables; they are rebuilt when needed
    #[command(after_help = "Example:\n  toolkit fifteen tables clear --size 4x4")]
    Clear(Selection),
}

#[derive(clap::Args)]
pub(in crate::cli) struct Selection {
    /// Only the tables for this size
    #[arg(long, value_name = "ROWSxCOLS")]
    size: Option<Size>,
    #[command(flatten)]
    output: OutputArgs,
}

impl Command {
    pub(super) fn run(self) -> Exit {
        match self {
            Self::Build { rules, job } => job.run(|report, budget| {
                let files = Tiles::new(&rules, &host())?.build_tables(&table_cache()?, budget)?;
                files.iter().try_for_each(|file| report.result(file))
            }),
            Self::List(selection) => selection.run(list_tables),
            Self::Clear(selection) => selection.run(clear_tables),
        }
    }
}

impl Selection {
    fn run(
        self,
        action: impl Fn(&TableCache, Option<Size>) -> Result<Vec<StoredTables>, Error>,
    ) -> Exit {
        self.output.run(|report| {
            let cache = table_cache()?;
            let files = action(&cache, self.size)?;
            if files.is_empty() {
                report.note(format_args!("no such tables in {}", cache.folder().display()))?;
            }
            files.iter().try_for_each(|file| report.result(file))
        })
    }
}
