//! What the engine takes from the program that it runs in.

use std::path::Path;

use puzzle_toolkit_fifteen::TableCache;

use crate::error::Error;
use crate::input::Input;
use crate::presets::preset;

/// What the engine takes from the program that it runs in. The default touches no file.
#[derive(Clone, Debug)]
pub struct Host {
    /// Reads the config that the option `config` names. By default that is the name of a preset, or
    /// the text of a config.
    pub read_config: fn(&Path) -> Result<Input, Error>,
    /// Where pattern databases are kept between runs. Without it, they are kept in memory only.
    pub table_cache: Option<TableCache>,
}

impl Default for Host {
    fn default() -> Self {
        let read_config = |config: &Path| match config.to_string_lossy() {
            text if text.contains('=') => Ok(Input::named("config.toml", &*text)),
            name => preset(&name),
        };
        Self { read_config, table_cache: None }
    }
}

impl Host {
    pub(crate) fn config(&self, config: Option<&Path>) -> Result<Option<Input>, Error> {
        config.map(self.read_config).transpose()
    }
}
