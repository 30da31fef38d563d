//! The engine for the page. Every job takes a link, which holds the whole position, so a worker that
//! is stopped loses nothing but its caches.

mod batch;
mod bindings;
mod desk;
mod link;
mod mastermind;
mod play;
mod puzzle;
mod sliding;
#[cfg(test)]
mod tests;
mod words;

pub use self::desk::Desk;
pub use self::play::Action;
