//! The flags that sliding tiles add to the shared verbs.

use std::path::PathBuf;

use crate::cli::dialect::{Adjust, Dialect};
use crate::cli::{host, input, values};
use crate::core::Algorithm;
use crate::fifteen::{Method, NamedHeuristic, Notation, Settings, Size};
use crate::{Error, Tiles, Wanted};

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub(in crate::cli) struct RuleArgs {
    /// A preset or a TOML file [default: any size, the standard goal]
    #[arg(long, value_name = "NAME|PATH")]
    config: Option<PathBuf>,
    /// The size of the board, such as 3x5 [default: that of each board; with none, 4x4]
    #[arg(long, value_name = "ROWSxCOLS")]
    size: Option<Size>,
    /// standard, blank-first, spiral, or a board such as '1 2 3/8 0 4/7 6 5' or 'RATE/YOUR/MIND/PAL_'
    #[arg(long, value_name = "GOAL", allow_hyphen_values = true)]
    goal: Option<String>,
}

impl Dialect for RuleArgs {
    type Family = Tiles;
    type Settings = Settings;
    type Method = MethodArgs;
    type Notation = NotationArgs;
    type Replay = ReplayArgs;
    type Wanted = ClassArgs;

    const EXAMPLES: &[&str] = &[
        "solvable --explain --board '1 2 3/4 5 6/8 7 0'",
        "solve --board '8 6 7/2 5 4/3 0 1'",
        "solve board.txt --method rows --explain",
        "solve --goal 'RATE/YOUR/MIND/PAL_' --board 'RATE/YOUR/MIND/PLA_' --steps",
        "solve --board '8 6 7/2 5 4/3 0 1' --search astar --heuristic misplaced --stats",
        "compare boards.txt --search bfs,astar --heuristic misplaced,manhattan --plot nodes.svg",
        "verify --board '1 2 3/4 5 6/0 7 8' --moves '7 8'",
        "census --size 3x3",
        "generate --size 3x5 --count 10 --seed 1",
        "play --size 3x3",
        "play --board '1 2 3 4/5 6 7 8/9 10 11 12/14 15 13 *'",
        "draw --board '1 2 3/4 0 6/7 5 8' -o board.svg",
        "draw board.txt --solve --strip -o solution.svg",
        "validate --config tiles-contest tests/*.dat",
    ];

    fn family(&self, adjust: impl FnOnce(&mut Settings)) -> Result<Tiles, Error> {
        let config = self.config.as_deref().map(input::config).transpose()?;
        let (size, goal) = (self.size, self.goal.clone());
        let mut settings =
            Settings { config, size, goal, cache: host::table_cache().ok(), ..Settings::default() };
        adjust(&mut settings);
        Tiles::new(settings)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub(in crate::cli) struct MethodArgs {
    /// How to solve
    #[arg(long, default_value = "auto", value_parser = values::choice::<Method>())]
    method: Method,
    /// Solve with a textbook search instead [default with --heuristic: astar]
    #[arg(long, value_parser = values::algorithm())]
    search: Option<Algorithm>,
    /// The lower bound of that search [default: manhattan]
    #[arg(long, value_parser = values::heuristic())]
    heuristic: Option<NamedHeuristic>,
}

impl Adjust<Settings> for MethodArgs {
    fn adjust(&self, settings: &mut Settings) {
        settings.method = self.method;
        (settings.search, settings.heuristic) = (self.search, self.heuristic);
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub(in crate::cli) struct NotationArgs {
    /// How moves are written
    #[arg(long, default_value = "tiles", value_parser = values::choice::<Notation>())]
    notation: Notation,
}

impl Adjust<Settings> for NotationArgs {
    fn adjust(&self, settings: &mut Settings) {
        settings.notation = self.notation;
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub(in crate::cli) struct ReplayArgs {
    /// Play the moves backwards from the goal, and expect the board
    #[arg(long)]
    reverse: bool,
}

impl Adjust<Settings> for ReplayArgs {
    fn adjust(&self, settings: &mut Settings) {
        settings.reverse = self.reverse;
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub(in crate::cli) struct ClassArgs {
    /// Draw from the unsolvable boards
    #[arg(long)]
    unsolvable: bool,
    /// Draw from all boards, solvable or not
    #[arg(long, conflicts_with = "unsolvable")]
    any: bool,
    /// Draw boards whose shortest solution has exactly D moves
    #[arg(long, value_name = "D", conflicts_with_all = ["unsolvable", "any"])]
    distance: Option<usize>,
}

impl Adjust<Wanted> for ClassArgs {
    fn adjust(&self, wanted: &mut Wanted) {
        *wanted = match self {
            Self { unsolvable: true, .. } => Wanted::Unsolvable,
            Self { any: true, .. } => Wanted::Any,
            Self { distance, .. } => distance.map_or(Wanted::Solvable, Wanted::Exactly),
        };
    }
}
