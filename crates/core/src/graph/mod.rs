//! Searches that keep every state that they meet, on one thread.

mod a_star;
mod algorithm;
mod best_first;
mod bidirectional;
mod queue;
mod shorten;
#[cfg(test)]
mod tests;
mod tree;

pub use a_star::{a_star, a_star_within};
pub use algorithm::Algorithm;
pub use best_first::{Estimate, Features, greedy, novelty_search};
pub use bidirectional::bidirectional;
pub use shorten::shorten;
pub use tree::moves_along;
