//! The flags that sliding tiles add to the shared verbs.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::cli::dialect::{Adjust, Dialect, algorithms};
use crate::cli::{host, input};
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
            Settings { config, size, goal, cache: host::table_cache(), ..Settings::default() };
        adjust(&mut settings);
        Tiles::new(settings)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub(in crate::cli) struct MethodArgs {
    /// How to solve
    #[arg(long, value_enum, default_value_t)]
    method: MethodName,
    /// Solve with a textbook search instead [default with --heuristic: astar]
    #[arg(long, value_parser = algorithms())]
    search: Option<Algorithm>,
    /// The lower bound of that search [default: manhattan]
    #[arg(long, value_parser = heuristics())]
    heuristic: Option<NamedHeuristic>,
}

pub(super) fn heuristics() -> impl TypedValueParser<Value = NamedHeuristic> {
    PossibleValuesParser::new(NamedHeuristic::ALL.iter().map(|it| it.name()))
        .try_map(|name| name.parse::<NamedHeuristic>())
}

#[derive(clap::ValueEnum, Clone, Copy, Default)]
enum MethodName {
    /// Optimal where that takes seconds, else quick
    #[default]
    Auto,
    /// A shortest solution, however long it takes
    Optimal,
    /// A short solution, at any size
    Quick,
    /// Row by row, as people do
    Rows,
}

impl Adjust<Settings> for MethodArgs {
    fn adjust(&self, settings: &mut Settings) {
        settings.method =
            [Method::Auto, Method::Optimal, Method::Quick, Method::Rows][self.method as usize];
        (settings.search, settings.heuristic) = (self.search, self.heuristic);
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub(in crate::cli) struct NotationArgs {
    /// How moves are written
    #[arg(long, value_enum, default_value_t)]
    notation: NotationName,
}

#[derive(clap::ValueEnum, Clone, Copy, Default)]
enum NotationName {
    /// The number of each tile that slides: 12 11 13
    #[default]
    Tiles,
    /// The way the blank goes: U L L
    Blank,
    /// The way the tile goes, with repeats counted: D R2
    Slide,
}

impl Adjust<Settings> for NotationArgs {
    fn adjust(&self, settings: &mut Settings) {
        settings.notation =
            [Notation::Tiles, Notation::Blank, Notation::Slide][self.notation as usize];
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
