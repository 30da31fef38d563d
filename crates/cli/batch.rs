//! The flags that say how many instances `generate` makes, and where they go.

use std::path::PathBuf;

use crate::failure::Failure;
use crate::files::NewFolder;
use crate::seed::SeedArgs;

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub(crate) struct BatchArgs {
    /// How many to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(crate) count: u64,
    /// Write each to a numbered file in DIR, with its answer in a .rez file
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
    /// Replace files that are in DIR already
    #[arg(long, requires = "out_dir")]
    force: bool,
    #[command(flatten)]
    pub(crate) seed: SeedArgs,
}

impl BatchArgs {
    pub(crate) fn folder(&self) -> Result<Option<NewFolder>, Failure> {
        self.out_dir.as_ref().map(|path| NewFolder::create(path, self.force)).transpose()
    }
}
