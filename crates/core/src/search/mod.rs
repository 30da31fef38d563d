//! The searches, one per file, and the data structures that they share.

mod a_star;
mod algorithm;
mod beam;
mod best_first;
mod bidirectional;
mod breadth_first;
mod compact;
mod count;
mod depth_first;
mod fingerprint;
mod frontier;
mod ida_star;
mod instance;
mod iteration;
mod laws;
mod path_counts;
mod pattern_database;
mod perimeter;
mod queue;
mod shard;
mod shorten;
#[cfg(test)]
mod tests;
mod tree;
mod wide_beam;

pub use a_star::{a_star, a_star_within};
pub use algorithm::Algorithm;
pub use beam::Beam;
pub use best_first::{Estimate, Features, greedy, novelty_search};
pub use bidirectional::bidirectional;
pub use breadth_first::{Unfinished, is_solvable, shortest_path, shortest_path_within};
pub use compact::{compact_census, compact_layer};
pub use count::{Census, Shortest, census, count_shortest, count_shortest_within, layer};
pub use depth_first::walk;
pub use ida_star::IdaStar;
pub use instance::{random_at_least, random_farthest, random_instance};
pub use iteration::{Iteration, Subtree};
pub use laws::{LawError, check_laws, check_lower_bound, check_undo};
pub use pattern_database::PatternDatabase;
pub use perimeter::Perimeter;
pub use shorten::shorten;
pub use tree::moves_along;
pub use wide_beam::Scored;
