//! The engine for the page. Every job takes a link, which holds the whole position, so a worker that
//! is stopped loses nothing but its caches.

mod api;
mod batch;
mod bindings;
mod blocks;
mod import;
mod keys;
mod kinds;
mod link;
mod mastermind;
mod play;
mod puzzle;
mod sheet;
mod sliding;
#[cfg(test)]
mod tests;
mod twists;
#[cfg(all(test, feature = "typescript"))]
mod typescript;
mod words;

pub use self::api::Api;
pub use self::play::Action;
