//! The `--seed` flag.

use std::time::{SystemTime, UNIX_EPOCH};

use rand::TryRngCore;
use rand::rngs::OsRng;

use crate::cli::failure::note;

#[derive(clap::Args, Clone, Copy, Default)]
#[command(next_help_heading = None)]
pub(crate) struct SeedArgs {
    /// The random seed, for repeatable results [default: a new seed, which is printed in a note]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl SeedArgs {
    /// The seed given, or a new one, which is reported. Call it once.
    pub(crate) fn reported(self) -> u64 {
        let mut seed = self.choose();
        seed.report_if(true);
        seed.value
    }

    /// With `seed` in place of a drawn one, if there is one.
    pub(crate) fn or(self, seed: Option<u64>) -> Self {
        Self { seed: self.seed.or(seed) }
    }

    /// For work that may turn out to need no randomness, and so no note.
    pub(crate) fn choose(self) -> Seed {
        let draw = || {
            let clock = || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
            // Twelve digits are few enough to type, and a double holds them exactly.
            OsRng.try_next_u64().unwrap_or_else(|_| clock().as_nanos() as u64) % 10u64.pow(12)
        };
        Seed { value: self.seed.unwrap_or_else(draw), user_knows: self.seed.is_some() }
    }
}

pub(crate) struct Seed {
    pub(crate) value: u64,
    user_knows: bool,
}

impl Seed {
    /// Tells the user the seed if it `mattered`, unless they know it.
    pub(crate) fn report_if(&mut self, mattered: bool) {
        if mattered && !std::mem::replace(&mut self.user_knows, true) {
            note(format_args!("repeat this with --seed {}", self.value));
        }
    }
}
