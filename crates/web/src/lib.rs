//! The engine for the page. Every job takes a link, which holds the whole position, so a worker that
//! is stopped loses nothing but its caches.

mod api;
mod batch;
mod bindings;
mod keys;
mod link;
mod mastermind;
mod play;
mod puzzle;
mod sliding;
#[cfg(test)]
mod tests;
#[cfg(all(test, feature = "typescript"))]
mod typescript;
mod words;

pub use self::api::Api;
pub use self::play::Action;
