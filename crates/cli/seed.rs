//! The `--seed` flag.

use std::time::{SystemTime, UNIX_EPOCH};

use puzzle_toolkit_core::Random;
use rand::TryRngCore;
use rand::rngs::OsRng;

use crate::failure::note;

#[derive(clap::Args, Clone, Copy, Default)]
#[command(next_help_heading = None)]
pub(crate) struct SeedArgs {
    /// Make the random choices repeatable [default: a seed is drawn and reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl SeedArgs {
    /// The stream of the seed given, or of a new seed, which is reported. Call it once.
    pub(crate) fn random(self) -> Random {
        Random::new(self.seed.unwrap_or_else(|| {
            let clock = || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
            // Twelve digits are few enough to type, and a double holds them exactly.
            let seed =
                OsRng.try_next_u64().unwrap_or_else(|_| clock().as_nanos() as u64) % 10u64.pow(12);
            note(format_args!("repeat this with --seed {seed}"));
            seed
        }))
    }
}
