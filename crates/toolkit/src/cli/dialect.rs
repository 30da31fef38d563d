//! The flags that a puzzle adds to the shared verbs.

use std::marker::PhantomData;

use crate::{Error, Family, Wanted};

/// The flags that state a puzzle's rules, which every verb takes, and those that only some take.
pub(super) trait Dialect: clap::Args {
    type Family: Family;
    type Settings;
    /// For `solve` and `draw`.
    type Method: Adjust<Self::Settings>;
    /// For `solve` and `verify`.
    type Notation: Adjust<Self::Settings>;
    /// For `verify`.
    type Replay: Adjust<Self::Settings>;
    /// For `generate`.
    type Wanted: Adjust<Wanted>;

    /// Commands for the help, each from its verb on.
    const EXAMPLES: &[&str];

    /// The rules, with what `adjust` adds to their settings.
    fn family(&self, adjust: impl FnOnce(&mut Self::Settings)) -> Result<Self::Family, Error>;

    /// The examples of `verb`; for an empty one, the first of all.
    fn examples(verb: &str) -> String {
        let of_verb = Self::EXAMPLES.iter().filter(|line| line.starts_with(verb));
        let lines = of_verb.take(if verb.is_empty() { 1 } else { usize::MAX });
        let lines: Vec<_> =
            lines.map(|line| format!("\n  toolkit {} {line}", Self::Family::NAME)).collect();
        ["", "Example:", "Examples:"][lines.len().min(2)].to_owned() + &lines.concat()
    }
}

/// Flags that change a `T`.
pub(super) trait Adjust<T>: clap::Args {
    fn adjust(&self, _: &mut T) {}
}

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct NoFlags;

impl<T> Adjust<T> for NoFlags {}

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub(super) struct DistanceArgs {
    /// A shortest solution has D moves or more
    #[arg(long, value_name = "D", default_value_t = 1)]
    min_distance: usize,
    /// A shortest solution has exactly D moves
    #[arg(long, value_name = "D", conflicts_with = "min_distance")]
    distance: Option<usize>,
}

impl Adjust<Wanted> for DistanceArgs {
    fn adjust(&self, wanted: &mut Wanted) {
        *wanted = self.distance.map_or(Wanted::AtLeast(self.min_distance), Wanted::Exactly);
    }
}

// A puzzle with no flags of its own.
#[derive(clap::Args)]
pub(super) struct Plain<F> {
    #[arg(skip)]
    family: PhantomData<F>,
}

impl<F: Family + Default> Dialect for Plain<F> {
    type Family = F;
    type Settings = ();
    type Method = NoFlags;
    type Notation = NoFlags;
    type Replay = NoFlags;
    type Wanted = DistanceArgs;

    const EXAMPLES: &[&str] = &[];

    fn family(&self, _: impl FnOnce(&mut ())) -> Result<F, Error> {
        Ok(F::default())
    }
}
