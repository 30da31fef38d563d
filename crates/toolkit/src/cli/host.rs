//! The configs, the table cache and the memory limit of this computer. Python shares them.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::input::{self, Expected};
use super::{limits, memory};
use crate::fifteen::TableCache;
use crate::options::Host;
use crate::{Budget, Error, Input};

/// Configs from presets and files, and tables in the user's cache.
pub fn host() -> Host {
    Host { read_config: input::config, table_cache: table_cache().ok() }
}

/// The text of a file of up to `max_bytes`.
pub fn read(path: &Path, max_bytes: usize, budget: &Budget) -> Result<Input, Error> {
    Expected { prompt: "the input", max_bytes }.read(path, budget)
}

/// The bytes of a `limit` such as `512M`; with none, half of what the machine allows.
pub fn memory_limit(limit: Option<&str>) -> Result<usize, Error> {
    limit.map_or_else(|| Ok(memory::default_limit()), limits::size).map_err(Error::input)
}

/// Where tables are kept.
pub fn table_cache() -> Result<TableCache, Error> {
    let chosen = std::env::var_os("TOOLKIT_CACHE_DIR").filter(|folder| !folder.is_empty());
    let usual = || etcetera::base_strategy::choose_native_strategy().ok();
    let usual = || usual().map(|folders| folders.cache_dir().join("puzzle-toolkit"));
    chosen.map(PathBuf::from).or_else(usual).map(TableCache::new).ok_or_else(|| {
        Error::input("no cache folder for the tables was found")
            .with_advice("set TOOLKIT_CACHE_DIR to a folder")
    })
}
