//! The WebAssembly module, which exports the library's bindings.
//!
//! Link-time optimisation runs at the level of the last crate, and only levels 2 and 3 vectorise
//! Mastermind's kernels. So `scripts/web` builds this empty crate for speed, and the rest for size.

use puzzle_toolkit_web as _;
